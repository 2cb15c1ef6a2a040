% Leave to play one card, some time later, ignoring its Energy cost (356.1.b).

waiver(Root, Text, extra(extra, waiver(Text), if_needed(plain))) :-
    announced(Root, Card), ruled(Card, one_may_ignore_energy, Text).
offered_by_another(waiver(Text)) :- waiver(_, Text, _).
slot(Root, (8, waiver(Text)), Slot) :- waiver(Root, Text, Slot).
fault(Root, Slot, no_such_choice) :- waiver(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- waiver(Root, _, Slot).

waives(Action, Text) :- priced(Root, Action), waiver(Root, Text, Slot), picked(Action, Slot, yes).
ignores(Action, energy) :- waives(Action, _).
refused(Action, no_such_choice) :- waives(Action, Text), waives(Action, Other), Text < Other.
ends(Text) :- does(_, Action), waives(Action, Text).
