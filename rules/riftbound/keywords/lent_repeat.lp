% Repeat that a unit lends to its controller's spells while it is in a showdown. Each such unit lends an instance (820).

lends_repeat(Root, lent(Text), Energy, Domain) :-
    ruling(Text, you, spells_repeat_in_my_showdown(Energy, Domain)), active(Text, _, Unit, Player),
    holds(at(Unit, Place)), holds(showdown(Place)), playing(Root, Card, Player), is_a(Card, spell).
optional_bill(Root, Bill, repeat) :- lends_repeat(Root, Bill, _, _).
mixed_bill(Root, Bill) :- lends_repeat(Root, Bill, _, _).
charge(Action, energy, Energy, Bill) :- lends_repeat(Root, Bill, Energy, _), owes(Root, Action, Bill).
charge(Action, power(Domain), 1, Bill) :- lends_repeat(Root, Bill, _, Domain), owes(Root, Action, Bill).
