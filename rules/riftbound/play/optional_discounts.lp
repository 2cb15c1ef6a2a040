% A discount that its player may take once each turn (356.4). A script takes it as it would an optional cost.
discount_on_offer(Root, Text, Energy, Power) :-
    ruled(Card, may_cost_less_once(Energy, Power), Text), playing(Root, Card, _), active(Text, _, Source, _),
    not holds(status(Source, this_turn(discounted(Text)))).
discount_slot(Root, Text, extra(extra, Text, plain)) :- discount_on_offer(Root, Text, _, _).
slot(Root, (12, Text), Slot) :- discount_slot(Root, Text, Slot).
fault(Root, Slot, no_such_choice) :- discount_slot(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- discount_slot(Root, _, Slot).

takes_discount(Action, Text, Energy, Power) :-
    discount_on_offer(Root, Text, Energy, Power), priced(Root, Action), picked(Action, extra(extra, Text, plain), yes).
discount(Action, 0, Energy, Text) :- takes_discount(Action, Text, Energy, _).
power_off(Action, any, Power, Text) :- takes_discount(Action, Text, _, Power), Power > 0.
adds(status(Source, this_turn(discounted(Text)))) :-
    does(_, Action), takes_discount(Action, Text, _, _), active(Text, _, Source, _).

% The card's own optional cost goes by the same word, so the two could not be told apart.
doubtful(Action, discount_or_extra_cost) :-
    discount_slot(Root, _, _), optional_bill(Root, _, extra), complete(Root, Action), picked(Action, extra(extra, _, _), yes).
