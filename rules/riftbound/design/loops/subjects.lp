% What a lap can act on: the(Card) for a card that is known to be there, other(N) for one that the search picks,
% `foe` for an enemy unit, and `you`.

slot(1..2) :- eligible(_).

% Any deck can have these. They come on the table only if a lap needs one, and are not counted as partners.
plain(Plain) :- cheapest(Plain), type(Plain, unit).
plain(Plain) :- cheapest(Plain), type(Plain, Type), present(Card), brings_back(Card, Type).
plain(Card) :- tagged(Card).
type(stand_in, unit; some_rune, rune).

subject(the(Card)) :- present(Card), not type(Card, battlefield).
subject(the(Card)) :- plain(Card).
subject(the(stand_in); the(filler); foe).
subject(the(some_rune)) :- demands(_, it, type(rune)).
subject(other(Slot)) :- slot(Slot).

% Where each can ever be. A token is gone once it leaves the board.
may_be(the(Card), (hand; deck; trash; banishment; play)) :- subject(the(Card)), cost(Card, _, _).
may_be(the(Card), board) :- subject(the(Card)), type(Card, (unit; gear; legend; rune)).
may_be(the(Card), play) :- subject(the(Card)), supertype(Card, token).
may_be(the(filler), (hand; deck; trash); foe, board).
may_be(other(Slot), (board; hand; deck; trash; banishment; play)) :- slot(Slot).

% ---- What each instruction is aimed at

selects(Ability, target(N), Kind) :- part(_, Ability), target(Ability, N, Kind).
selects(Ability, group(N), Kind) :- part(_, Ability), group(Ability, N, Kind).
selects(Ability, paid(N), Kind) :- part(_, Ability), payment(Ability, N, Kind).

% refers(Ability, Step, Whom), followed back to me, it, a selector, the(Card) or cards_in(Zone).
earlier_step(subject(Step), Step; affected(Step), Step) :- said(_, Step, _, _).
sets_subject(Ability, Step, Selector) :- said(Ability, Step, pick(Selector), _).
sets_subject(Ability, Step, the(Card)) :- entry(way(Ability, Step, _), on(Card, _)), present(Card).

% A Recruit stands for the unit tokens that only a partner makes.
sets_subject(Ability, Step, the(recruit)) :- entry(way(Ability, Step, _), on(Card, _)), type(Card, unit), not present(Card).
sets_subject(Ability, Step, the(Card)) :- entry(way(Ability, Step, _), on(Card, _)), type(Card, gear).
sets_subject(Ability, Step, cards_in(deck)) :- entry(way(Ability, Step, _), (on(cards, _); finds(deck))).

refers(Ability, Step, Whom) :- sets_subject(Ability, Step, Whom).
refers(Ability, Step, Whom) :- said(Ability, Step, _, (Whom; all(Whom))), not sets_subject(Ability, Step, _).
refers(Ability, Step, Whom) :- refers(Ability, Step, Back), earlier_step(Back, Earlier), Earlier < Step, refers(Ability, Earlier, Whom).
refers(Ability, Step, Whom) :- refers(Ability, Step, Selector), selects(Ability, Selector, among(Whom)).
refers(Ability, Step, cards_in(banishment)) :- refers(Ability, Step, banished_with_me).
refers(Ability, Step, anything) :- refers(Ability, Step, (watched; earlier(_); this_gear)).
refers(Ability, Step, anything) :- refers(Ability, Step, it), not waits(Ability, _, _).
refers(Ability, Step, legend) :- refers(Ability, Step, legend_of(_)).

% A passive that acts as a trigger acts on the subject of its event.
bound(Ability, Step, me) :- refers(Ability, Step, me).
bound(Ability, Step, it) :- refers(Ability, Step, it), waits(Ability, _, _).
bound(Ability, passive, it) :- waits(Ability, _, any), said(Ability, passive, _, _).

% aims(Ability, Step, Zone, Trait): where a freely chosen subject may be found, and what it is.
found_in(unit, board, type(unit); gear, board, type(gear); legend, board, type(legend); spell, trash, type(spell)).
found_in(card_in(Zone), Zone, anything) :- Zone = (hand; deck; trash; banishment).
aims(Ability, Step, Zone, Trait) :- refers(Ability, Step, Selector), selects(Ability, Selector, Kind), found_in(Kind, Zone, Trait).
aims(Ability, Step, Zone, anything) :- refers(Ability, Step, cards_in(Zone)).
aims(Ability, Step, board, anything) :- refers(Ability, Step, anything).
aims(Ability, Step, board, type(legend)) :- refers(Ability, Step, legend).

may_reach(Ability, Step, Type) :- aims(Ability, Step, _, type(Type)).
may_reach(Ability, Step, Type) :- demands(Ability, Step, type(Type)).
may_reach(Ability, Step, (unit; gear; spell)) :- aims(Ability, Step, _, anything), not demands(Ability, Step, type(_)).
may_reach(Ability, Step, (unit; gear; spell)) :- bound(Ability, Step, it), not demands(Ability, it, type(_)).
may_reach(Ability, Step, Type) :- bound(Ability, Step, it), demands(Ability, it, type(Type)).

for_an_opponent(Ability, Step) :- said(Ability, Step, play_token(_, _), opponents).
for_an_opponent(Ability, Step) :- said(Ability, Step, play_token(_, _), Whom), such_that(Ability, Whom, enemy).

on_runes(Ability, Step) :- refers(Ability, Step, Selector), selects(Ability, Selector, rune).

demands(Ability, Step, Filter) :- refers(Ability, Step, Selector), such_that(Ability, Selector, Filter).
demands(Ability, it, Filter) :- waits(Ability, _, _), requires(Ability, is(it, Filter)).
demands(Ability, it, Filter) :- bound(Ability, passive, it), demands(Ability, passive, Filter).
demands(Ability, it, has_at_least(energy, Least + 1)) :- said(Ability, passive, costs_less(_, Least), _).
demands(Ability, it, has_at_least(power, 1)) :- said(Ability, passive, power_less(_, _), _).
demands(Ability, it, has_at_least(might, 5 - N); Ability, it, has_at_most(might, 4)) :-
    said(Ability, passive, (might_here; might_on_attack), _), grants(Ability, _, (might(N); keyword(_, N))).

% ---- Filters that a card's face settles. Any other is taken to be met.

filter(Filter) :- demands(_, _, Filter).
filter(type((unit; gear; spell; legend; rune)); keyword(accelerate); has_at_most(might, 4)).
filter(Filter) :- filter(non(Filter)).
filter(One; Other) :- filter((either(One, Other); both(One, Other))).

number(0..12).
face(Card) :- subject(the(Card)).
face(Card) :- personal(Card).
energy_of(Card, Energy) :- face(Card), cost(Card, Energy, _).
energy_of(Card, 0) :- face(Card), not cost(Card, _, _).

on_face(type(Type)) :- filter(type(Type)).
on_face(supertype(Type)) :- filter(supertype(Type)).
on_face(tag(Tag)) :- filter(tag(Tag)).
on_face(called(Name)) :- filter(called(Name)).
on_face(keyword(accelerate)).
on_face(Filter) :- filter(Filter), number(N), Filter = (has_at_most(might, N); has_at_least(might, N); has_at_most(energy, N); has_at_least(energy, N)).
on_face(Filter) :- filter(Filter), number(N), Filter = has_at_least(power, N).
on_face(costs_at_most(Energy, Power)) :- filter(costs_at_most(Energy, Power)).
on_face(non(Filter)) :- filter(non(Filter)), on_face(Filter), @name(Filter) != non.
on_face(either(One, Other)) :- filter(either(One, Other)), on_face(One), on_face(Other).

shows(Card, type(Type)) :- face(Card), type(Card, Type).
shows(Card, supertype(Type)) :- face(Card), supertype(Card, Type).
shows(Card, tag(Tag)) :- face(Card), tag(Card, Tag), on_face(tag(Tag)).
shows(Card, called(Card)) :- face(Card), on_face(called(Card)).
shows(Card, keyword(accelerate)) :- face(Card), keyword(Card, accelerate).
shows(Card, has_at_most(might, N)) :- on_face(has_at_most(might, N)), face(Card), printed_might(Card, Might), Might <= N.
shows(Card, has_at_least(might, N)) :- on_face(has_at_least(might, N)), face(Card), printed_might(Card, Might), Might >= N.
shows(stand_in, has_at_most(might, N)) :- on_face(has_at_most(might, N)), N >= 4.
shows(stand_in, has_at_least(might, N)) :- on_face(has_at_least(might, N)), N <= 4.
shows(Card, has_at_most(energy, N)) :- on_face(has_at_most(energy, N)), energy_of(Card, Energy), Energy <= N.
shows(Card, has_at_least(energy, N)) :- on_face(has_at_least(energy, N)), energy_of(Card, Energy), Energy >= N.
shows(Card, has_at_least(power, N)) :- on_face(has_at_least(power, N)), face(Card), cost(Card, _, Power), Power >= N.
shows(Card, costs_at_most(E, P)) :- on_face(costs_at_most(E, P)), face(Card), cost(Card, Energy, Power), Energy <= E, Power <= P.

meets(Card, Filter) :- shows(Card, Filter), on_face(Filter).
meets(Card, non(Filter)) :- on_face(non(Filter)), face(Card), not shows(Card, Filter).
meets(Card, either(One, Other)) :- on_face(either(One, Other)), meets(Card, (One; Other)).

% unfit(Subject, Filter) is what is known before any card is picked.
unfit(the(Card), Filter) :- subject(the(Card)), on_face(Filter), not meets(Card, Filter), not stands_for_others(Card, Filter).
stands_for_others(recruit, tag(Tag)) :- eligible(_), on_face(tag(Tag)), tag(Token, Tag), supertype(Token, token).
unfit(foe, Filter) :- unfit(the(stand_in), Filter), on_face(Filter).
unfit(foe, (yours; friendly; owned)).
unfit(Subject, enemy) :- subject(Subject), Subject != foe.
unfit(other(Slot), supertype(token)) :- slot(Slot).

% ---- Whose ability it is

worn(Ability) :- standing(Ability), effect_text(_, Ability).
worn(Inner) :- given(_, Inner).

about_itself(Ability) :- waits(Ability, _, me), not on_battlefield(Ability).
about_itself(Ability) :- within(Ability, Inner), bound(Inner, _, me).
on_battlefield(Ability) :- part(Card, Ability), type(Card, battlefield), not worn(Ability).

riding(Ability) :- rider(Card), part(Card, Ability).

% Only a card that has such an ability is followed as a subject.
personal(Card) :- eligible(Card), part(Card, Ability), repeats(Ability), about_itself(Ability), not worn(Ability).

bearer(Ability, the(Card)) :- present(Card), part(Card, Ability), about_itself(Ability), not worn(Ability).
bearer(Ability, other(Slot)) :- eligible(Card), part(Card, Ability), about_itself(Ability), not worn(Ability), slot(Slot).
bearer(Ability, Subject) :- worn(Ability), not riding(Ability), about_itself(Ability), subject(Subject), not unfit(Subject, type(unit)),
    Subject != foe, not in_numbers(Subject).
bearer(Ability, nobody) :- standing(Ability), not about_itself(Ability), not riding(Ability).
