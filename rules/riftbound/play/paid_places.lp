% An optional cost that a battlefield offers for playing a unit to it (355.17, 356.2.b.1).

place_for_sale(Root, Bill, Place) :-
    lent_cost(Root, Bill, to(here), Text), active(Text, _, Place, _), playing(Root, Card, _), is_a(Card, unit).
optional_bill(Root, Bill, extra) :- place_for_sale(Root, Bill, _).
offered_by_another(Bill) :- place_for_sale(_, Bill, _).
permitted(Root, Place) :- place_for_sale(Root, _, Place).

free_to_enter(Root, Place) :- place_for_sale(Root, _, Place), usual_place(Root, Place), not must_go(Root, _).
free_to_enter(Root, Place) :- place_for_sale(Root, _, Place), ambush_site(Root, Place), not must_go(Root, _).
free_to_enter(Root, Place) :- place_for_sale(Root, _, Place), required(Root, Place).

refused(Action, invalid_destination) :-
    place_for_sale(Root, Bill, Place), complete(Root, Action), picked(Action, place(card), Place),
    not free_to_enter(Root, Place), not owes(Root, Action, Bill).

% Once it is paid the unit must go there, unless its player follows a requirement that rules that out (355.17.a).
refused(Action, invalid_destination) :-
    place_for_sale(Root, Bill, _), complete(Root, Action), owes(Root, Action, Bill), picked(Action, place(card), Place),
    not place_for_sale(Root, Bill, Place), not required(Root, Place).
refused(Action, invalid_destination) :-
    place_for_sale(Root, Bill, Sold), required(Root, Sold), complete(Root, Action), owes(Root, Action, Bill),
    picked(Action, place(card), Place), Place != Sold.
