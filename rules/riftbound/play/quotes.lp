% A cost is worked out before resources are added to pay it (356.4.g, 357.1.a), and adding can change what a discount
% counts: Gold is a gear. A script adds on the line before a play, so the discount as it was until then is kept for it.

adds_at_a_price(Player) :-
    does(Root), activating(Root, Ability, _, Player), quick_add(Ability), price(Ability, do(Verb, _)), Verb != exhaust.
own_discount(Ability, Amount) :- works_in(Ability, play), passive(Ability, me, (costs_less(Amount, _); power_less(_, Amount))).
to_quote(Card, Ability, Player, Amount) :-
    own_discount(Ability, Amount), adds_at_a_price(Player), bears(Card, Ability, Card), controller(Card, Player),
    holds(in(Card, (hand; champion; chain))), not holds(quoted(Card, Ability, _)).
context(quote(Card, Ability), Ability, Card, Player) :- to_quote(Card, Ability, Player, _).
needs(quote(Card, Ability), Amount) :- to_quote(Card, Ability, _, Amount).
adds(quoted(Card, Ability, N)) :- to_quote(Card, Ability, _, Amount), value(quote(Card, Ability), Amount, N), N > 0.

only_adds :- does(Root), activating(Root, Ability, _, _), quick_add(Ability).
drops(quoted(Card, Ability, N)) :- holds(quoted(Card, Ability, N)), does(Root), actor(Root, _), not only_adds.
drops(quoted(Card, Ability, N)) :- holds(quoted(Card, Ability, N)), decided(finalize(_)).

% The player may as well have added earlier, so it is a price like any other that is taken if needed.
quote_slot(Root, Ability, extra(quoted, quote(Ability), if_needed(plain))) :-
    holds(quoted(Card, Ability, _)), announced(Root, Card).
offered_by_another(quote(Ability)) :- quote_slot(_, Ability, _).
slot(Root, (13, Ability), Slot) :- quote_slot(Root, Ability, Slot).
fault(Root, Slot, no_such_choice) :- quote_slot(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- quote_slot(Root, _, Slot).

as_quoted(Action, text(Card, Ability, Card), N) :-
    holds(quoted(Card, Ability, N)), quote_slot(Root, Ability, Slot), announced(Root, Card), priced(Root, Action),
    picked(Action, Slot, yes).
as_quoted(Action, text(Card, Ability, Card), N) :-
    holds(quoted(Card, Ability, N)), playing(Root, Card, _), deciding(Root, _), priced(Root, Action).
comes_to(Action, Text, Amount, N) :- wanted_amount(Action, Text, Amount), as_quoted(Action, Text, N).
