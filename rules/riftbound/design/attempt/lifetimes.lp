% What time allows: when a card can be used, how long it stays, and whether a change lasts until it can matter.

% ---- By its own timing

pace(Ability, Word) :- speed(Ability, Word).
pace(Ability, Word) :- comes_with_play(Ability), can_have(Word), Word = (action; reaction).
pace(Ability, reaction) :- comes_with_play(Ability), answers.
pace(Ability, reaction) :- comes_with_play(Ability), plays_itself.
comes_with_play(Ability) :- spell(_, Ability).
comes_with_play(Ability) :- origin(Ability, printed), occasion(Ability, on(play), me).
plays_itself :- effect(_, _, play, me).

% Another card may play it from elsewhere, at any time.
timed(Ability) :- tried(Ability), chosen(use), not comes_with_play(Ability).
timed(Ability) :- tried(Ability), comes_with_play(Ability), chosen((use; on(play))), not elsewhere.
elsewhere :- came_from(zone(Zone)), Zone != hand, asks_where_from.
asks_where_from :- questioned(_, played_from(_)).
asks_where_from :- asked(_, played_from(_)).

unmet(timing) :- timed(Ability), not pace(Ability, reaction), on_chain(_).
unmet(timing) :- timed(Ability), not pace(Ability, _), not at_leisure.
at_leisure :- turn(a), phase(main), not fight(_), not unrest.
unrest :- mixed(_), not invades.
invades :- event(play), goes_anywhere.
dearness(timing, 5).

% ---- Temporary kills the card as its controller's turn begins, before they score

fleeting(printed) :- has_keyword(temporary).
fleeting(How) :-
    origin(Ability, How), grants(Ability, me, keyword(temporary, _)), not requires(Ability, _), How = (printed; worn).
fleeting(printed) :-
    trigger(Ability, play, me), makes_temporary(Ability, me, for_good), not optional(Ability), not requires(Ability, _).
fleeting(given(Maker, Whom, Until)) :- makes_temporary(Maker, Whom, Until).
makes_temporary(Ability, Whom, Until) :-
    effect(Ability, Step, give(keyword(temporary, _), Until), Whom), not only_if(Ability, Step, _).
fleeting(given(Maker, subject(Step), Until)) :-
    effect(Maker, Step, give(keyword(temporary, _), Until), _), not only_if(Maker, Step, _).

% One that can be played in answer to another trigger comes after that.
spared :- answers.
spared :- passive(_, _, idle(temporary)).
spared :- replaces(_, die, _).
unmet(survival(temporary)) :- stays_for(How), fleeting(How), not spared, next_turn.
stays_for(How) :- tried(Ability), origin(Ability, How), not works_in(Ability, _).
next_turn :- turn(a), event((hold; start_of(main))).
dearness(survival((temporary; own_text)), 0).

% ---- Its own text may take the card away as surely, between one turn's Main Phase and the next one's scoring

undergoes(Verb) :-
    origin(Ability, printed), trigger(Ability, start_of((beginning; ending)), (you; any)), effect(Ability, Step, Verb, me),
    not only_if(Ability, Step, _), not requires(Ability, _), not optional(Ability), not price(Ability, _),
    not target(Ability, _, _), not nth_time(Ability, _), not effect(_, _, (play; play_back; played_by(_)), _).
departs :- undergoes((banish; return_to_hand; recycle)).
departs :- undergoes(kill), not replaces(_, die, _).
unmet(survival(own_text)) :- stays_for(printed), departs, not answers, next_turn.

% ---- An ability that is made for this turn sees only the rest of it

made_until(Maker, Until) :- tried(Ability), origin(Ability, (given(Maker, _, Until); delayed(Maker, _, Until))).
made_in_main(Maker) :- occasion(Maker, use, _), not pace(Maker, reaction).
made_in_main(Maker) :- comes_with_play(Maker), not pace(Maker, reaction), Occasion = on(play) : occasion(Maker, Occasion, _).
made_in_main(Maker) :- trigger(Maker, _, _), after_a_move(Event) : trigger(Maker, Event, _).
after_a_move((move; attack; defend; win_combat; conquer; combat_ends)).
unmet(in_time) :- made_until(Maker, this_turn), made_in_main(Maker), phase(beginning).
unmet(in_time) :- made_until(Maker, this_turn), made_in_main(Maker), event(start_of(main)).
unmet(in_time) :- made_until(Maker, this_turn), made_in_main(Maker), not after_any(Maker), not pace(Maker, _), not turn(a).
after_any(Maker) :- trigger(Maker, Event, _), after_a_move(Event).
unmet(in_time) :- made_until(_, this_combat), calm.
dearness(in_time, 0).

% ---- When a change matters

change(Change) :- reach(_, Change).
change(Change) :- verb(give(Change, _)).

% It is of no use to this thing, at any time.
only_for_units(keyword(Word, N)) :- change(keyword(Word, N)), for_units(Word).
only_for_units(Change) :- change(Change), Change = (might(_); might(_, _); base_might(_)).
only_for_units(rule(cannot((move_to_base; take_damage; deal_combat_damage)))).
wasted(Change, Thing) :- change(Change), only_for_units(Change), present(Thing), not kind(Thing, unit).
wasted(keyword(Word, 1), Thing) :- tried(printed(Word)), me(Thing).
wasted(Change, Thing) :- change(Change), Change = might(0), present(Thing).
wasted(Change, Thing) :-
    change(Change), only_for_units(Change), at(Thing, zone((trash; deck; banishment))), not effect(_, _, play, _).
wasted(rule(enters_ready), x(card)) :- not is_a(unit), not passive(_, me, enters_exhausted).
wasted(keyword(Word, N), Thing) :- change(keyword(Word, N)), Word = (accelerate; ambush; hidden), in_play(Thing).

% counts_while(Keyword, Filter): the keyword does something only to a unit that is so.
counts_while((assault; disarm), status(attacking)).
counts_while(shield, status(defending)).
counts_while((tank; backline), in_combat).
counts_while(hunt, at_battlefield).
counts_while(ganking, (at_battlefield; ready; free_to_move)).
is(Thing, free_to_move) :- side(Thing, Player), turn(Player), phase(main), not fight(_).
idle(keyword(Word, N), Thing) :- change(keyword(Word, N)), counts_while(Word, Filter), present(Thing), not is(Thing, Filter).
idle(rule(cannot(deal_combat_damage)), Thing) :-
    change(rule(cannot(deal_combat_damage))), present(Thing), not is(Thing, in_combat).
idle(rule(cannot(move_to_base)), Thing) :- change(rule(cannot(move_to_base))), at(Thing, base(_)).

matters :- applies(Change, Thing), not wasted(Change, Thing), not idle(Change, Thing).
matters :- tried(Ability), reach(Whom, _), not known(Ability, Whom).

in_vain(give(Change, Until), Thing) :- verb(give(Change, Until)), wasted(Change, Thing).
in_vain(give(Change, Until), Thing) :- verb(give(Change, Until)), gone(Thing), not effect(_, _, play, _).
in_vain(give(Change, this_combat), Thing) :- verb(give(Change, this_combat)), is(Thing, in_combat), idle(Change, Thing).

% As a turn ends, nothing is left but for its effects to expire and its pools to empty. Less Might may still kill.
for_the_turn((stun; heal)).
for_the_turn(Verb) :- verb(Verb), Verb = (give(_, this_turn); delay(_, this_turn); double_might(this_turn); add(_, _)).
for_the_turn(Verb) :- verb(Verb), Verb = (prevent(_, this_turn); prevent_next(this_turn); raise_might_to(_, this_turn)).
may_weaken(give(Change, Until)) :- verb(give(Change, Until)), Change = (might(N); might(N, _)), N < 0.
may_weaken(give(Change, Until)) :-
    verb(give(Change, Until)), Change = (might(N); might(N, _)), N >= (), N != count(Name) : selector(_, Name, _).
may_weaken(give(base_might(N), Until)) :- verb(give(base_might(N), Until)).
too_late(Verb) :- event(start_of(ending)), for_the_turn(Verb), not may_weaken(Verb), not heeded(Verb).

% The card has another ability that could make something of it.
heeded(Verb) :- for_the_turn(Verb), trigger(_, (Verb; choose), _).
heeded(Verb) :- for_the_turn(Verb), Verb = (give(might(_), _); double_might(_)), trigger(_, (become_mighty; reach_might(_)), _).
heeded(Verb) :- for_the_turn(Verb), trigger(Other, start_of(ending), _), not tried(Other).

% Pools empty as the Main Phase begins, too.
too_late(add(What, N)) :- verb(add(What, N)), event((hold; start_of(beginning))).

% These come when the damage of a combat has been dealt.
too_late(give(keyword(Word, N), this_combat)) :-
    verb(give(keyword(Word, N), this_combat)), counts_while(Word, _), Word != hunt, event((conquer; win_combat; combat_ends)).

matters :- tried(Ability), deed(Step), effect(Ability, Step, Verb, _), not too_late(Verb), blind(Ability, Step).
matters :-
    tried(Ability), deed(Step), effect(Ability, Step, Verb, _), not too_late(Verb), bites(Ability, Step, Thing),
    not in_vain(Verb, Thing).
matters :- not chosen(standing), not deed(_).
matters :- chosen(instead_of(_)).
unmet(meaning) :- changes, not matters.

% ---- What it can do only if another card lends a hand. These make notes, and not conflicts.

dearness(help((second_fight; exhausting; readying; empowering; attaching; moving; dearer; longer_game)), -1).

% Short of being moved by an effect, a player's units attack on their own turn, and defend on an opponent's.
other_role(attack, shield).
other_role(defend, (assault; disarm)).
for_another_fight(Step) :-
    tried(Ability), effect(Ability, Step, give(keyword(Word, _), this_turn), _), event(Event), other_role(Event, Word), whose(a),
    bites(Ability, Step, Thing), side(Thing, a), not effect(_, _, move(_), _).
unmet(help(second_fight)) :- for_another_fight(_), for_another_fight(Step) : deed(Step).

% The turn has only just readied its player's things.
unmet(help(exhausting)) :-
    event((hold; start_of(main))), bears(Thing, status(exhausted)), side(Thing, Player), turn(Player),
    not passive(_, _, skips(awaken)), not tires.
tires :- effect(_, _, (exhaust; channel(_, exhausted)), _).
tires :- price(Other, do(exhaust, _)), speed(Other, reaction).
tires :- price(Other, do(exhaust, _)), trigger(Other, _, _).
tires :- tried(Ability), price(Ability, _).

% The attempt goes without the help, to show what happens then.
unmet(help(empowering)) :- bears(x(card), status(empowered)), not effect(_, _, empower, _), not price(_, do(empower, _)), not event(empower).
unmet(help(attaching)) :- role(wearer), kind(x(card), gear), not effect(_, _, attach_to(_), _), not has_keyword(quick_draw).
brought_about(x(card), status(empowered)) :- unmet(help(empowering)).
brought_about(x(card), attached) :- unmet(help(attaching)).

unmet(help(readying)) :-
    tried(Ability), origin(Ability, printed), activated(Ability), price(Ability, do(exhaust, me)), not pace(Ability, reaction),
    fleeting(printed), not spared, arrives_exhausted, not effect(_, _, ready, _).
arrives_exhausted :- always(enters_exhausted).
arrives_exhausted :- is_a(unit), not can_have(accelerate), not passive(_, _, (enters_ready; enters_ready_at(_))).
starts_with(x(card), status(exhausted)) :- unmet(help(readying)).

unmet(help(moving)) :- stays_for(printed), undergoes((recall; move(base))), event(hold), subject(x(card)), not answers.

unmet(help(longer_game)) :- hoped(at_least(points_of(_), N)), value(victory_score, Most), Most <= N, N < ().

% A discount on a cost that only another card could raise above its floor.
unmet(help(dearer)) :- applies(Change, Thing), at_its_floor(Change, Thing), not surcharged.
at_its_floor(rule(costs_less(N, Least)), Thing) :- reach(_, rule(costs_less(N, Least))), costs(Thing, energy, Cost), Cost <= Least.
at_its_floor(rule(power_less(Domain, N)), x(card)) :- reach(me, rule(power_less(Domain, N))), costs(x(card), power, 0).
surcharged :- has_keyword((accelerate; repeat; flow)).
surcharged :- additional_cost(_).
surcharged :- optional_cost(_, _).
surcharged :- passive(_, _, (costs_more(_); power_more(_, _))).
surcharged :- selector(_, _, ability_being_played).
