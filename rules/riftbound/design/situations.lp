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
at_odds(has_at_most(might, Most), mighty) :- such_that(_, _, has_at_most(might, Most)), Most < 5.
at_odds(has_at_most(might, Most), has_at_least(might, Least)) :-
    such_that(Ability, Name, has_at_most(might, Most)), such_that(Ability, Name, has_at_least(might, Least)), Most < Least, Least < ().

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
outline(run_by(Ability, players)) :- run_by(Ability, players), outlined(Ability).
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

% ---- Cards that lend timing to others

lender(Other) :-
    top(Other, Top), under(Top, Ability), grants(Ability, all(_), keyword((action; reaction; quick_draw; ambush), _)),
    not under_review(Other).

#show outline/1.
#show lender/1.
