% Optional costs and discounts that another card offers.

% ---- A battlefield offers one for playing a unit to it

% @rule required_choices, optional_costs
place_for_sale(Root, Bill, Place) :-
    lent_cost(Root, Bill, to(here), Text), active(Text, _, Place, _), playing(Root, Card, _), is_a(Card, unit).
optional_bill(Root, Bill, extra) :- place_for_sale(Root, Bill, _).
offered_by_another(Bill) :- place_for_sale(_, Bill, _).
permitted(Root, Place) :- place_for_sale(Root, _, Place).

% @rule required_choices, optional_costs
free_to_enter(Root, Place) :- place_for_sale(Root, _, Place), usual_place(Root, Place), not must_go(Root, _).
free_to_enter(Root, Place) :- place_for_sale(Root, _, Place), ambush_site(Root, Place), not must_go(Root, _).
free_to_enter(Root, Place) :- place_for_sale(Root, _, Place), required(Root, Place).

% @rule required_choices, optional_costs
refused(Action, invalid_destination) :-
    place_for_sale(Root, Bill, Place), complete(Root, Action), picked(Action, place(card), Place),
    not free_to_enter(Root, Place), not owes(Root, Action, Bill).

% Once it is paid the unit must go there, unless its player follows a requirement that rules that out.
% @rule required_choices, optional_costs
refused(Action, invalid_destination) :-
    place_for_sale(Root, Bill, _), complete(Root, Action), owes(Root, Action, Bill), picked(Action, place(card), Place),
    not place_for_sale(Root, Bill, Place), not required(Root, Place).
refused(Action, invalid_destination) :-
    place_for_sale(Root, Bill, Sold), required(Root, Sold), complete(Root, Action), owes(Root, Action, Bill),
    picked(Action, place(card), Place), Place != Sold.

% ---- Leave to play one card, some time later, ignoring its Energy cost

% @rule ignoring_costs
waiver(Root, Text, extra(extra, waiver(Text), if_needed(plain))) :-
    announced(Root, Card), ruled(Card, one_may_ignore_energy, Text).
offered_by_another(waiver(Text)) :- waiver(_, Text, _).
slot(Root, (8, waiver(Text)), Slot) :- waiver(Root, Text, Slot).
fault(Root, Slot, no_such_choice) :- waiver(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- waiver(Root, _, Slot).

% @rule ignoring_costs
waives(Action, Text) :- priced(Root, Action), waiver(Root, Text, Slot), picked(Action, Slot, yes).
ignores(Action, energy) :- waives(Action, _).
refused(Action, no_such_choice) :- waives(Action, Text), waives(Action, Other), Text < Other.
ends(Text) :- does(_, Action), waives(Action, Text).

% ---- A discount that its player may take once each turn

% @rule once_each_turn, discounts
discount_on_offer(Root, Text, Energy, Power) :-
    ruled(Card, may_cost_less_once(Energy, Power), Text), playing(Root, Card, _), active(Text, _, Source, _),
    not holds(status(Source, this_turn(discounted(Text)))).
discount_slot(Root, Text, extra(extra, Text, if_needed(plain))) :- discount_on_offer(Root, Text, _, _).
offered_by_another(Text) :- discount_on_offer(_, Text, _, _).
slot(Root, (12, Text), Slot) :- discount_slot(Root, Text, Slot).
fault(Root, Slot, no_such_choice) :- discount_slot(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- discount_slot(Root, _, Slot).

% @rule once_each_turn, discounts
takes_discount(Action, Text, Energy, Power) :-
    discount_on_offer(Root, Text, Energy, Power), priced(Root, Action), picked(Action, extra(extra, Text, _), yes).
discount(Action, 0, Energy, Text) :- takes_discount(Action, Text, Energy, _).
power_off(Action, any, Power, Text) :- takes_discount(Action, Text, _, Power), Power > 0.
adds(status(Source, this_turn(discounted(Text)))) :-
    does(_, Action), takes_discount(Action, Text, _, _), active(Text, _, Source, _).

% ---- An optional cost that a player's cards of some type or tag may pay, for a discount or a place

% @rule optional_costs
cost_lent_to(Player, Text, Bill, Kind, Term) :- ruling(Text, you, may_also_pay(Bill, Kind, Term)), active(Text, _, _, Player).
cost_lent_to(Player, Text, Bill, Kind, Term) :- ruling(Text, players, may_also_pay(Bill, Kind, Term)), player(Player).
lent_cost(Root, Bill, Term, Text) :-
    cost_lent_to(Player, Text, Bill, type(Type), Term), playing(Root, Card, Player), is_a(Card, Type).
lent_cost(Root, Bill, Term, Text) :-
    cost_lent_to(Player, Text, Bill, tag(Tag), Term), playing(Root, Object, Player), card(Object, Card), tag(Card, Tag).

% @rule optional_costs
discount_for_sale(Root, Bill, Less, Text) :- lent_cost(Root, Bill, costing_less(Less), Text).
optional_bill(Root, Bill, discount) :- discount_for_sale(Root, Bill, _, _).
discount(Action, 0, Less, Text) :- discount_for_sale(Root, Bill, Less, Text), owes(Root, Action, Bill).
