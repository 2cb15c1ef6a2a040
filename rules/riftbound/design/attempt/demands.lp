% What the ability demands of the moment: to be in place, to be set off, and then to change something that matters.

me(Thing) :- tried(Ability), bearer(Ability, Thing).
:- me(Thing), own_thing(Thing), not side(Thing, a).

% ---- To be in place. An attached card's own text is inactive.

in_place :- tried(Ability), origin(Ability, delayed(_, _, _)).
in_place :- tried(Ability), works_in(Ability, Zone), me(Thing), at(Thing, zone(Zone)).
in_place :- tried(Ability), spell(_, Ability), at(x(card), zone(chain)).
in_place :- tried(Ability), passive(Ability, me, _), is_a(spell), at(x(card), zone(chain)).
in_place :- tried(Ability), not works_in(Ability, _), me(Thing), in_play(Thing), not switched_off.
in_place :- me(Thing), subject(Thing), not kind(Thing, legend), event(Event), leaves_in(Event, _).
in_place :- tried(Ability), works_in(Ability, trash), me(Thing), subject(Thing), event((die; leave)).
in_place :- me(Thing), played(Thing), event(play).
in_place :- tried(Ability), activated(Ability), me(Thing), at(Thing, zone(trash)), selector(Ability, _, card_in(trash)).
switched_off :- tried(Ability), origin(Ability, printed), bears(x(card), attached), not as_i_am(Ability, attached), not event(attach).
unmet(in_place) :- not in_place.

unmet(receiver) :- tried(Ability), origin(Ability, given(Maker, Whom, _)), known(Maker, Whom), not received.
received :- tried(Ability), origin(Ability, given(_, me, _)).
received :- tried(Ability), origin(Ability, given(Maker, Whom, _)), means(Maker, Whom, Thing), in_range(Maker, _, Thing).
received :- tried(Ability), origin(Ability, given(Maker, _, _)), not selector(Maker, _, _).
received :- tried(Ability), origin(Ability, given(Maker, _, _)), selector(Maker, _, (card_being_played; card_in(_))).
in_place :- tried(Ability), origin(Ability, given(Maker, Whom, _)), not known(Maker, Whom).

% ---- To be set off

unmet(subject) :- chosen(_, me), me(Thing), not subject(Thing).
unmet(subject) :- chosen(_, you), not subject(a).
unmet(subject) :- chosen(_, gear), not subject(x(card)).
unmet(condition(Test)) :- tried(Ability), requires(Ability, Test), not true(Ability, Test).

% A "can't" of the card's own.
forbids(cannot(move), move).
forbids(cannot(take_damage), damage).
unmet(barred) :- bar(Ban), true(Ban, Test) : requires(Ban, Test).
unmet(forbidden) :- always(Rule), forbids(Rule, Event), happened(Event), subject(x(card)).
unmet(forbidden) :-
    always(cannot(move)), happened((attack; conquer)), subject(x(card)), not quick, not answers, not goes_anywhere.
unmet(forbidden) :- never_dies, chosen(on(die)), subject(x(card)).
unmet(forbidden) :- event(play), subject(Thing), kind(Thing, spell), whose(Player), banned(play_any(spell), Player).
unmet(forbidden) :- event(play), subject(Thing), Thing != x(card), whose(Player), banned(play_any(card), Player), not minted(Thing).
banned(Ban, Player) :-
    origin(Ability, printed), passive(Ability, Whom, cannot(Ban)), not requires(Ability, _), not works_in(Ability, _),
    tried(Tried), origin(Tried, printed), not works_in(Tried, _), not answers, among(Whom, Player).
among(you, a; opponents, (b; d); players, (a; b; c; d)).
never_dies :-
    under_review(Card), ability(Card, Ability), replaces(Ability, die, me), not requires(Ability, _), not optional(Ability),
    not price(Ability, _), not once(Ability), not times_a_turn(Ability, _), not nth_time(Ability, _),
    not effect(Ability, _, kill, _), not only_if(Ability, _, _).
goes_anywhere :- passive(_, me, (may_go_to(_); only_to(_); enters_new_battlefield(_))).
unmet(forbidden) :- always(cannot(move_to_base)), happened(move), subject(x(card)), there(base(_)).
unmet(forbidden) :- always(cannot(be(chosen, enemy_effects))), happened(choose), subject(x(card)), doer(Player), opposed(a, Player).

% ---- To have its targets, and to pay its price

optional(Ability, Name) :- quantity(Ability, Name, 0, _).
optional(Ability, Name) :- in_mode(Ability, Name, _).
optional(Ability, Name) :- at_level(Ability, Name, _).
unmet(choice(target(N))) :-
    tried(Ability), target(Ability, N, _), not optional(Ability, target(N)), not found(Ability, target(N)).
unmet(choice(paid(N))) :- tried(Ability), payment(Ability, N, _), not optional(Ability, paid(N)), not found(Ability, paid(N)).
unmet(price) :- tried(Ability), price(Ability, do(Verb, Whom)), known(Ability, Whom), not payable(Ability, Verb, Whom).
payable(Ability, Verb, Whom) :-
    in_view(Ability), price(Ability, do(Verb, Whom)), means(Ability, Whom, Thing), not unfit(Verb, Thing), not is_so(Verb, Thing).

% ---- What a verb can be done to

verb(Verb) :- in_view(Ability), effect(Ability, _, Verb, _).
verb(Verb) :- in_view(Ability), price(Ability, do(Verb, _)).

done_to_units((buff; spend_buff; stun; heal)).
done_to_units(Verb) :- verb(Verb), Verb = deal(_).
done_to_units(Verb) :- verb(Verb), Verb = double_might(_).
done_to_units(Verb) :- verb(Verb), Verb = struck_by(_).
done_to_units(Verb) :- verb(Verb), Verb = fight(_).
done_in_play((kill; recall)).
done_in_play(Verb) :- done_to_units(Verb).
done_in_play(Verb) :- turns(Verb, _, _).
done_in_play(Verb) :- verb(Verb), Verb = move(_).

unfit(Verb, Thing) :- verb(Verb), done_to_units(Verb), present(Thing), not unit(Thing).
unfit(Verb, Thing) :- verb(Verb), done_in_play(Verb), present(Thing), not in_play(Thing).
unfit(Verb, Thing) :- verb(Verb), turns(Verb, _, _), fixed(Thing).
unfit(Verb, Thing) :- verb(Verb), Verb = (kill; recall; move(_)), kind(Thing, (legend; battlefield)).
unfit(Verb, Thing) :- verb(Verb), Verb = (counter; counter_to(_)), event(play), subject(Thing).
unfit(Verb, x(card)) :- verb(Verb), Verb = move(_), always(cannot(move)).
unfit(Verb, x(card)) :- verb(Verb), Verb = deal(_), always(cannot(take_damage)).

% What an effect plays waits on the chain until the effect is over.
just_played(Ability, affected(Step)) :- tried(Ability), effect(Ability, Step, (play; played_by(_); play_token(_, _)), _).
just_played(Ability, affected(Step)) :-
    effect(Ability, Step, pick(group(N)), _), group(Ability, N, among(Played)), just_played(Ability, Played).
unmet(entered) :- only(Step), effect(Ability, Step, Verb, Played), just_played(Ability, Played), done_in_play(Verb).
unmet(entered) :-
    only(Step), just_played(Ability, Played), effect(Ability, Step, Verb, Whom), Verb = attach_to(To), Played = (Whom; To).
dearness(entered, 0).

% It would change nothing.
is_so(Verb, Thing) :- verb(Verb), turns(Verb, State, on), bears(Thing, State), not stacks(Verb).
is_so(Verb, Thing) :- verb(Verb), turns(Verb, State, off), present(Thing), not bears(Thing, State).
is_so(Verb, Thing) :- verb(Verb), Verb = (recall; move(base)), at(Thing, base(_)).
is_so(move(Where), Thing) :-
    tried(Ability), effect(Ability, _, move(Where), _), Where = (here; there), means(Ability, Where, Place), at(Thing, Place).
is_so(Verb, Thing) :- verb(Verb), leaves_in(Verb, Spot), at(Thing, Spot), Verb != recycle.
stacks(buff) :- passive(_, _, stacks(buffed, _)).
stacks(empower) :- passive(_, _, stacks(empowered, _)).

amount(Verb, Amount) :- verb(Verb), Verb = (deal(Amount); draw(Amount); gain_xp(Amount); gain_points(Amount); burn(Amount)).
amount(Verb, Amount) :- verb(Verb), Verb = (add(_, Amount); channel(Amount, _); play_token(_, Amount); give(might(Amount), _)).
amount(Change, Amount) :- reach(_, Change), Change = (might(Amount); keyword(_, Amount)).

% By the time that it resolves, the price has been paid and the event is over.
paid_with(Thing, Verb) :- tried(Ability), price(Ability, do(Verb, Whom)), means(Ability, Whom, Thing).
gone(Thing) :- paid_with(Thing, (kill; banish; recycle; return_to_hand)).
gone(Thing) :- happened((die; leave)), subject(Thing).
altered(Thing, State) :- paid_with(Thing, Verb), turns(Verb, State, _).

% ---- To change something. Until one instruction does, the table stays as it is, so each is judged at the same moment.

allowed(Ability, Step) :-
    in_view(Ability), effect(Ability, Step, _, _), not spoiled(Ability, Step), true(Ability, Test) : only_if(Ability, Step, Test).
spoiled(Ability, Step) :- only_if(Ability, Step, is(Whom, Filter)), price(Ability, do(Verb, Whom)), undoes(Verb, Filter).
undoes(exhaust, ready).
undoes(Verb, State) :- turns(Verb, State, off).
aimed(Ability, Step, Thing) :-
    allowed(Ability, Step), effect(Ability, Step, _, Whom), means(Ability, Whom, Thing), not misses(Ability, Whom).
misses(Ability, (Name; all(Name))) :- selector(Ability, Name, _), not found(Ability, Name).
misses(Ability, subject(Step)) :- effect(Ability, Step, _, Whom), misses(Ability, Whom).
misses(Ability, affected(Step)) :- in_view(Ability), effect(Ability, Step, pick(Name), _), not found(Ability, Name).

% Its subject is not one that this table speaks of.
blind(Ability, Step) :-
    allowed(Ability, Step), effect(Ability, Step, Verb, Whom), not known(Ability, Whom), not misses(Ability, Whom),
    not void(Ability, Verb).
carried_out(Ability, Step) :- blind(Ability, Step).
carried_out(Ability, Step) :- aimed(Ability, Step, _), not misses(Ability, affected(Step)).

no_use(Verb, Thing) :- unfit(Verb, Thing).
no_use(Verb, Thing) :- is_so(Verb, Thing), not altered(Thing, State) : turns(Verb, State, _).
no_use(Verb, Thing) :- gone(Thing), verb(Verb), done_in_play(Verb).
no_use(Verb, Thing) :- paid_with(Thing, Verb), turns(Verb, _, _), not stacks(Verb).
no_use(Verb, Player) :- verb(Verb), Verb = gain_points(_), banned(gain_points, Player), me(Card), in_play(Card), not gone(Card).
no_use(Verb, Thing) :- verb(Verb), amount(Verb, 0), present(Thing).
no_use(give(might(N, Least), Until), Thing) :- verb(give(might(N, Least), Until)), N < 0, might(Thing, Might), Might <= Least.
might_step(Least + 1) :- verb(give(might(_, Least), _)).

bites(Ability, Step, Thing) :-
    aimed(Ability, Step, Thing), effect(Ability, Step, Verb, _), not no_use(Verb, Thing), not void(Ability, Verb).

% It is for each of something, and there is none.
void(Ability, Verb) :-
    selector(Ability, Name, _), amount(Verb, Amount), Amount = (count(Name); times(_, count(Name))), not fits(Ability, Name, _).

% A reflexive trigger, or what each player is to do, is as good as its own instructions. An earlier instruction that
% changed the table is enough by itself.
stands_for(Verb, Part) :- verb(Verb), Verb = (do_this(Part); each(Part); each_from_next(Part)).
void(Ability, Verb) :-
    in_view(Ability), effect(Ability, _, Verb, _), stands_for(Verb, Part), acts_in(Part, _),
    not works(Part, Step) : acts_in(Part, Step).
works(Ability, Step) :- bites(Ability, Step, _).
works(Ability, Step) :- blind(Ability, Step).

deed(Step) :- tried(Ability), acts_in(Ability, Step), not only(_).
deed(Step) :- only(Step).
changes :- tried(Ability), deed(Step), works(Ability, Step).
changes :- not chosen(standing), not deed(_).
changes :- chosen(instead_of(_)).

% An instruction that is tried by itself may find that earlier ones have changed the table, but not the moment.
follows_an_instruction(Step) :- only(Step), tried(Ability), acts_in(Ability, Earlier), Earlier < Step, not rival(Earlier, Step).
rival(One, Other) :- tried(Ability), only_if(Ability, One, mode(M)), only_if(Ability, Other, mode(N)), M != N.
momentary(Test) :- of_the_moment(Test).
momentary(non(Test)) :- of_the_moment(Test).
blind(Ability, Step) :-
    tried(Ability), follows_an_instruction(Step), true(Ability, Test) : only_if(Ability, Step, Test), momentary(Test).

% A passive ability has something to apply to.
reach(Whom, Change) :- tried(Ability), grants(Ability, Whom, Change).
reach(Whom, rule(Rule)) :- tried(Ability), passive(Ability, Whom, Rule).
applies(Change, Thing) :- tried(Ability), reach(Whom, Change), means(Ability, Whom, Thing), not misses(Ability, Whom).
changes :- applies(Change, _), tried(Ability), not void(Ability, Change).
changes :- tried(Ability), reach(Whom, _), not known(Ability, Whom).
unmet(change) :- not changes.

% A second instance of these keywords adds nothing to the printed one.
unmet(meaning) :-
    tried(Ability), under_review(Card), ability(Card, Ability), grants(Ability, me, keyword(Word, _)), keyword(Card, Word),
    Word = (tank; backline; ganking; temporary),
    #count { Whom, Change : grants(Ability, Whom, Change) } = 1.

% Where two demands clash, the attempt keeps the one that comes first in play.
dearness((in_place; receiver), 7).
dearness(subject, 6).
dearness(condition(Test), 4) :- tried(Ability), requires(Ability, Test).
dearness(choice(Name), 3) :- selector(_, Name, _).
dearness(price, 3).
dearness(barred, 0).
dearness(change, 2).
dearness(meaning, 1).
dearness(forbidden, 0).

% ---- What would help it, without being needed

missed(choice(Ability, Name)) :- selector(Ability, Name, _), not found(Ability, Name), not unwanted(Ability, Name).
missed(choice(Ability, Name), 3) :- missed(choice(Ability, Name)).
unwanted(Ability, Name) :- questioned(Ability, at_most((so_far(_, Name); your_deeds(_, Name)), _)).
missed(enough(Ability, Name)) :-
    quantity(Ability, Name, Least, _), cast(sought(Ability, Name), Thing), copies(Thing, Many), Many < Least.
missed(step(Ability, Step)) :- in_view(Ability), effect(Ability, Step, _, _), not works(Ability, Step).
missed(step(Ability, Step)) :- aimed(Ability, Step, _), not bites(Ability, Step, _).
missed(condition(Ability, Test)) :- in_view(Ability), requires(Ability, Test), not true(Ability, Test).
missed(price(Ability, Verb)) :- in_view(Ability), price(Ability, do(Verb, Whom)), not payable(Ability, Verb, Whom).
missed(apart(Ability, Name)) :-
    cast(sought(Ability, Name), Thing), own_thing(Thing), Thing != x(sought(Ability, Name)), not hands_on(Ability, Name).
hands_on(Maker, Name) :- tried(Ability), maker(Ability, Maker), selector(Maker, Name, _).
missed(swap(Ability)) :-
    in_view(Ability), effect(Ability, _, swap_places(One), Other), means(Ability, One, This), means(Ability, Other, That),
    at(This, Place), at(That, Place).
missed(journey(Ability)) :-
    in_view(Ability), effect(Ability, _, move(place_of(One)), Other), means(Ability, One, This), means(Ability, Other, That),
    at(This, Place), at(That, Place).
missed(unequal(Ability)) :-
    in_view(Ability), effect(Ability, _, (raise_might_to(_, _); swap_might(_)), _),
    #count { N : cast(sought(Ability, _), Thing), might(Thing, N) } < 2.
missed(company(Ability)) :- in_view(Ability), joins_its_side(Ability, N), not has_somewhere_to_go(Ability, N).
has_somewhere_to_go(Ability, N) :-
    joins_its_side(Ability, N), cast(sought(Ability, target(N)), Thing), side(Thing, Player), at(Thing, Place), unit(Other),
    side(Other, Player), not at(Other, Place).
missed(amount(Ability, Name)) :- selector(Ability, Name, _), questioned(Ability, at_least(might_among(total, Name), N)), N < (),
    #sum { Might, Thing : fits(Ability, Name, Thing), might(Thing, Might) } < N.
missed(wound(Thing)) :- in_view(Ability), amount(_, tally(damage, Whom)), means(Ability, Whom, Thing), not bears(Thing, has_at_least(damage, 1)).
missed(worth(Thing)) :- in_view(Ability), amount(_, energy_cost_of(Whom)), means(Ability, Whom, Thing), costs(Thing, energy, 0).
cost_step(energy, 2) :- amount(_, energy_cost_of(_)).
missed(combat) :- verb(give(_, this_combat)), not fight(combat).
missed(apart) :- chosen(_, any), subject(x(card)).
