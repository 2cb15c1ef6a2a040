% Terms of play that one card lends to another, or to other players.

% ---- An optional cost that any of a player's spells may pay, for a discount (356.4)

discount_for_sale(Root, Bill, Less, Text) :-
    ruling(Text, you, buys_spell_discount(Bill, Less)), active(Text, _, _, Player), playing(Root, Card, Player), is_a(Card, spell).
optional_bill(Root, Bill, discount) :- discount_for_sale(Root, Bill, _, _).
discount(Action, 0, Less, Text) :- discount_for_sale(Root, Bill, Less, Text), owes(Root, Action, Bill).

% ---- To pay any amount of Power for that many targets is to pay one for each. A repeated spell would have to match them.

charge(Action, power(any), Count, Bill) :-
    price(Bill, power_for_each_target), owes(_, Action, Bill),
    Count = #count { Object : picked(Action, target(1, _), Object) }, Count > 0.
doubtful(Action, amount_paid_unclear) :-
    price(Bill, power_for_each_target), owes(_, Action, Bill), picked(Action, extra(repeat, _, _), yes).

% ---- A unit that is played from facedown to another battlefield

let_out(Root, Battlefield) :-
    ruling(Text, you, unhides_anywhere), active(Text, _, _, Player), playing(Root, Card, Player), is_a(Card, unit),
    played_from(Root, facedown(_)), battlefield(Battlefield).
must_go(Root, Battlefield) :- let_out(Root, Battlefield).

% ---- Units that enter ready if they are played to where their player is in control, wherever they then enter

enters_ready(Card) :-
    ruled(Player, reinforces_ready, _), lands(Item, Card, Player), is_a(Card, unit), holds(noted(Item, place, Place)),
    holds(controls(Player, Place)).

% ---- A battlefield's ability that is for every player (190.6.a)

offered(activate(Player, Object, N)) :- anyone_activates(Ability), numbered(Object, N, Ability, _), in_play(Object), may_try(Player).

fits(Context, Thing, turn_players) :-
    probe(Context, Thing, turn_players), holds(turn(Player)), trait(Context, Thing, controller(Player)).
