% Terms of play that one card lends to another, or to other players.

% ---- An optional cost that a player's cards of some type or tag may pay, for a discount (356.4) or a place (paid_places.lp)

cost_lent_to(Player, Text, Bill, Kind, Term) :- ruling(Text, you, may_also_pay(Bill, Kind, Term)), active(Text, _, _, Player).
cost_lent_to(Player, Text, Bill, Kind, Term) :- ruling(Text, players, may_also_pay(Bill, Kind, Term)), player(Player).
lent_cost(Root, Bill, Term, Text) :-
    cost_lent_to(Player, Text, Bill, type(Type), Term), playing(Root, Card, Player), is_a(Card, Type).
lent_cost(Root, Bill, Term, Text) :-
    cost_lent_to(Player, Text, Bill, tag(Tag), Term), playing(Root, Object, Player), card(Object, Card), tag(Card, Tag).

discount_for_sale(Root, Bill, Less, Text) :- lent_cost(Root, Bill, costing_less(Less), Text).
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
    ruling(Text, you, ignores(hidden)), active(Text, _, _, Player), playing(Root, Card, Player), is_a(Card, unit),
    played_from(Root, facedown(_)), battlefield(Battlefield).
must_go(Root, Battlefield) :- let_out(Root, Battlefield).

% ---- A battlefield's ability that is for every player (190.6.a)

offered(activate(Player, Object, N)) :-
    run_by(Ability, players), numbered(Object, N, Ability, _), in_play(Object), may_try(Player).

fits(Context, Thing, turn_players) :-
    probe(Context, Thing, turn_players), holds(turn(Player)), trait(Context, Thing, controller(Player)).
