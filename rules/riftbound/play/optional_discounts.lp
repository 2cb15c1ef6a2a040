% A discount that its player may take once each turn (356.4).

discount_on_offer(Root, Text, Energy, Power) :-
    ruled(Card, may_cost_less_once(Energy, Power), Text), playing(Root, Card, _), active(Text, _, Source, _),
    not holds(status(Source, this_turn(discounted(Text)))).
discount_slot(Root, Text, extra(extra, Text, if_needed(plain))) :- discount_on_offer(Root, Text, _, _).
offered_by_another(Text) :- discount_on_offer(_, Text, _, _).
slot(Root, (12, Text), Slot) :- discount_slot(Root, Text, Slot).
fault(Root, Slot, no_such_choice) :- discount_slot(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- discount_slot(Root, _, Slot).

takes_discount(Action, Text, Energy, Power) :-
    discount_on_offer(Root, Text, Energy, Power), priced(Root, Action), picked(Action, extra(extra, Text, _), yes).
discount(Action, 0, Energy, Text) :- takes_discount(Action, Text, Energy, _).
power_off(Action, any, Power, Text) :- takes_discount(Action, Text, _, Power), Power > 0.
adds(status(Source, this_turn(discounted(Text)))) :-
    does(_, Action), takes_discount(Action, Text, _, _), active(Text, _, Source, _).
