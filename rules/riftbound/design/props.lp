% What a card needs around it to do anything, as lines of a set-up. P is the card's player, and Q the other one.

seeks(Card, Kind) :- shown(Card), has_part(Card, Ability), target(Ability, _, Kind).
seeks(Card, Kind) :- shown(Card), has_part(Card, Ability), group(Ability, _, Kind).
seeks(Card, Kind) :- shown(Card), has_part(Card, Ability), payment(Ability, _, Kind).
asks(Card, Test) :- shown(Card), has_part(Card, Ability), requires(Ability, Test).

prop(Card, "P base: \"Long Sword\"") :- seeks(Card, gear).
prop(Card, "Q base: \"Iron Ballista\"") :- seeks(Card, gear).
prop(Card, "P trash: \"Stalwart Poro\", Discipline") :- seeks(Card, card_in(trash)).
prop(Card, "P hand: \"Pouty Poro\"") :- seeks(Card, card_in(hand)).
prop(Card, "P played: Cleave") :- asks(Card, legion).
prop(Card, "P played: Cleave") :- shown(Card), has_part(Card, Ability), nth_time(Ability, 2), fires_on(Ability, play, _).
prop(Card, "P xp: 12") :- asks(Card, level(_)).
prop(Card, "P xp: 12") :- shown(Card), has_part(Card, Ability), price(Ability, xp(_)).

% The state that the card itself must be in, and the optional cost that it must be played with.
state(Card, empowered) :- asks(Card, is(me, status(empowered))).
state(Card, buffed) :- asks(Card, is(me, status(buffed))), type(Card, unit).
state(Card, buffed) :- shown(Card), ability(Card, Ability), price(Ability, do(spend_buff, me)), type(Card, unit).
pays_extra(Card) :- asks(Card, paid(extra)).

% A trigger that waits for a unit with some tag gets the plainest printed one as its Subject.
weight(Card, Count) :- type(Card, unit), cost(Card, _, _), Count = #count { Ability : ability(Card, Ability) }.
subject_for(Card, Plainest) :-
    asks(Card, is(it, tag(Tag))), (_, Plainest) = #min { (Count, Unit) : weight(Unit, Count), tag(Unit, Tag), Unit != Card }.

#show prop/2.
#show state/2.
#show pays_extra/1.
#show subject_for/2.
