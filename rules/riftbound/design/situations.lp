% What a card asks of the state of the turn, as against what it asks of the board.
%
% Whatever the board must have, some game has it. So the windows are probed with an *outline* of the card, which keeps
% only what it asks of the state. If even the outline is refused in every window, no board would help the card.

% ---- Filters and tests about the state

of_fight((in_combat; in_showdown; under_your_attack; status(attacking); status(defending))).
of_fight(Filter) :- such_that(_, _, Filter), Filter = either(status(attacking), status(defending)).
of_side((yours; friendly; enemy)).

at_odds((yours; friendly), enemy).
at_odds(in_base, (at_battlefield; in_combat; in_showdown; status(attacking); status(defending))).
at_odds(status(attacking), status(defending)).
at_odds(ready, status(exhausted)).
at_odds(might_at_most(Most), mighty) :- such_that(_, _, might_at_most(Most)), Most < 5.
at_odds(might_at_most(Most), might_at_least(Least)) :-
    such_that(Ability, Name, might_at_most(Most)), such_that(Ability, Name, might_at_least(Least)), Most < Least, Least < ().

selector(Ability, target(N), Kind) :- own(Ability), target(Ability, N, Kind).
selector(Ability, group(N), Kind) :- own(Ability), group(Ability, N, Kind).
selector(Ability, paid(N), Kind) :- own(Ability), payment(Ability, N, Kind).

% lives_in(Ability, Selector, State): nothing fits the selector unless that is on.
lives_in(Ability, Name, fight) :- selector(Ability, Name, _), such_that(Ability, Name, Filter), of_fight(Filter).
lives_in(Ability, Name, chain) :-
    selector(Ability, Name, _), #count { Kind : selector(Ability, Name, Kind), Kind != spell, Kind != ability } = 0.
lives_in(Ability, Name, spell) :- lives_in(Ability, Name, chain), not selector(Ability, Name, ability).
lives_in(Ability, Name, nowhere) :-
    selector(Ability, Name, _), such_that(Ability, Name, One), such_that(Ability, Name, Other), at_odds(One, Other).

of_turn((your_turn; opponents_turn; showdown; in_phase(beginning))).
of_turn(non(Test)) :- Test = (your_turn; opponents_turn; showdown).
of_me(is(me, Filter)) :- of_fight(Filter).

% ---- The outline

mandatory(Ability, Name) :-
    selector(Ability, Name, _), Name != group(N) : group(Ability, N, _); not quantity(Ability, Name, 0, _),
    not at_level(Ability, Name, _), not unless_paid(Ability, Name, _).
part_of_use(Ability) :- under_review(Card), spell(Card, Ability).
part_of_use(Ability) :- under_review(Card), ability(Card, Ability), usable(Ability).
part_of_use(Ability) :- under_review(Card), ability(Card, Ability), additional_cost(Ability).

timing_word((action; reaction; hidden; ambush; quick_draw; deploy; equip; empower)).
lends_itself(Ability) :-
    under_review(Card), ability(Card, Ability), grants(Ability, me, keyword(Word, _)), timing_word(Word).
bars_itself(Ability) :-
    under_review(Card), ability(Card, Ability), passive(Ability, me, cannot(be_played)), of_turn(Test) : requires(Ability, Test).
outlined(Ability) :- part_of_use(Ability).
outlined(Ability) :- lends_itself(Ability).
outlined(Ability) :- bars_itself(Ability).

kept(Ability, Name) :- part_of_use(Ability), mandatory(Ability, Name), lives_in(Ability, Name, _).
kept(Ability, Name) :- part_of_use(Ability), requires(Ability, some(Name)), lives_in(Ability, Name, _).

outline(type(Card, Type)) :- under_review(Card), type(Card, Type).
outline(printed_might(Card, 5)) :- under_review(Card), type(Card, unit).
outline(tag(Card, equipment)) :- under_review(Card), tag(Card, equipment).
outline(keyword(Card, Word)) :- under_review(Card), keyword(Card, Word), timing_word(Word).
outline(spell(Card, Ability)) :- spell(Card, Ability), outlined(Ability).
outline(ability(Card, Ability)) :- ability(Card, Ability), outlined(Ability).
outline(activated(Ability)) :- activated(Ability), outlined(Ability).
outline(equip(Ability)) :- equip(Ability), outlined(Ability).
outline(empower(Ability)) :- empower(Ability), outlined(Ability).
outline(additional_cost(Ability)) :- additional_cost(Ability), outlined(Ability).
outline(anyone_activates(Ability)) :- anyone_activates(Ability), outlined(Ability).
outline(speed(Ability, Word)) :- speed(Ability, Word), outlined(Ability).
outline(works_in(Ability, Zone)) :- works_in(Ability, Zone), outlined(Ability).
outline(modes(Ability, Count)) :- modes(Ability, Count), kept(Ability, _).
outline(effect(Ability, 1, add(energy, 1), you)) :- effect(Ability, _, add(_, _), _), part_of_use(Ability).
outline(grants(Ability, me, keyword(Word, N))) :- grants(Ability, me, keyword(Word, N)), lends_itself(Ability), timing_word(Word).
outline(passive(Ability, me, cannot(be_played))) :- bars_itself(Ability).

outline(requires(Ability, Test)) :- outlined(Ability), requires(Ability, Test), of_turn(Test).
outline(requires(Ability, Test)) :- part_of_use(Ability), requires(Ability, Test), of_me(Test).
outline(requires(Ability, some(Name))) :- kept(Ability, Name), requires(Ability, some(Name)).

outline(target(Ability, N, Kind)) :- kept(Ability, target(N)), target(Ability, N, Kind).
outline(group(Ability, N, Kind)) :- kept(Ability, group(N)), group(Ability, N, Kind).
outline(payment(Ability, N, Kind)) :- kept(Ability, paid(N)), payment(Ability, N, Kind).
outline(price(Ability, do(kill, paid(N)))) :- kept(Ability, paid(N)).
outline(in_mode(Ability, Name, Mode)) :- kept(Ability, Name), in_mode(Ability, Name, Mode).
outline(such_that(Ability, Name, Filter)) :- kept(Ability, Name), such_that(Ability, Name, Filter), of_fight(Filter).
outline(such_that(Ability, Name, Filter)) :- kept(Ability, Name), such_that(Ability, Name, Filter), of_side(Filter).
outline(such_that(Ability, Name, (One; Other))) :-
    kept(Ability, Name), such_that(Ability, Name, One), such_that(Ability, Name, Other), at_odds(One, Other).

% ---- An ability that does nothing unless a fight or a chain is on

aimed(Ability, Step, Name) :- own(Ability), effect(Ability, Step, _, (all(Name); Name)), selector(Ability, Name, _).
idle_step(Ability, Step, State) :- aimed(Ability, Step, Name), lives_in(Ability, Name, State).
idle_step(Ability, Step, fight) :- own(Ability), only_if(Ability, Step, (showdown; is(_, Filter))), of_fight(Filter), not_past(Ability).
idle_step(Ability, Step, State) :-
    effect(Ability, Step, _, (subject(Earlier); affected(Earlier))), idle_step(Ability, Earlier, State).
not_past(Ability) :- own(Ability), not fires_on(Ability, (die; leave), _) : fires_on(Ability, (die; leave), _).

futile_unless(Ability, State) :-
    idle_step(Ability, _, State), idle_step(Ability, Step, State) : effect(Ability, Step, _, _).
futile_unless(Ability, State) :-
    own(Ability), mandatory(Ability, Name), lives_in(Ability, Name, State), not in_mode(Ability, Name, _).
futile_unless(Ability, fight) :- own(Ability), requires(Ability, (showdown; is(_, Filter))), of_fight(Filter).
futile_unless(Ability, State) :- own(Ability), requires(Ability, some(Name)), lives_in(Ability, Name, State).

% ---- Triggers that the turn's own order rules out

% These come only while the chain is empty (315, 317, 344, 468), and the first two with no fight on.
never_with((start_of(beginning); start_of(main); start_of(ending); hold), (fight; spell)).
never_with((conquer; score; win_combat; showdown_begins; combat_begins; combat_ends), spell).
never_with(Event, nowhere) :- fires_on(_, Event, _).

% A permanent's own play is as quick as the card is.
quick(Card, (fight; spell)) :- keyword(Card, (reaction; hidden; ambush; quick_draw)).
quick(Card, (fight; spell)) :- ability(Card, Ability), lends_itself(Ability).
quick(Card, fight) :- keyword(Card, action).

of_units((attack; defend; win_combat; damage; stun; buff; become_mighty; lose_might)).

% What is left of a permanent once it has died cannot be changed by these.
on_board_only((ready; exhaust; buff; stun; heal; recall; kill; empower)).
on_board_only(Verb) :- effect(_, _, Verb, me), Verb = (give(_, _); deal(_); move(_); double_might(_)).

blocked(Ability, Event, Whom, State) :- fires_on(Ability, Event, Whom), futile_unless(Ability, State), never_with(Event, State).
blocked(Ability, play, me, State) :-
    under_review(Card), ability(Card, Ability), fires_on(Ability, play, me), futile_unless(Ability, State),
    State = (fight; spell), not quick(Card, State).
blocked(Ability, Event, me, not_a_unit) :-
    under_review(Card), ability(Card, Ability), fires_on(Ability, Event, me), of_units(Event), not type(Card, unit),
    not tag(Card, equipment).
blocked(Ability, Event, me, nowhere) :-
    own(Ability), fires_on(Ability, Event, me), Event = (attack; defend), requires(Ability, is(me, in_base)).
blocked(Ability, Event, Whom, nowhere) :-
    own(Ability), fires_on(Ability, Event, Whom), (Event, Whom) = ((hold, (me; you)); (start_of(_), you)),
    requires(Ability, (opponents_turn; non(your_turn))).
blocked(Ability, die, me, gone) :-
    under_review(Card), ability(Card, Ability), fires_on(Ability, die, me), effect(Ability, _, _, _),
    #count { Step : effect(Ability, Step, Verb, _), not on_board_only(Verb); Step : effect(Ability, Step, _, Whom), Whom != me } = 0.

stillborn(Ability, Why) :-
    under_review(Card), top(Card, Ability), blocked(Ability, _, _, Why),
    blocked(Ability, Event, Whom, _) : fires_on(Ability, Event, Whom).

% ---- Cards that lend timing to others

lender(Other) :-
    top(Other, Top), under(Top, Ability), grants(Ability, all(_), keyword((action; reaction; quick_draw; ambush), _)),
    not under_review(Other).

#show outline/1.
#show futile_unless/2.
#show stillborn/2.
#show lender/1.
