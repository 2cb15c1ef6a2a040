% Costs that a passive ability puts on moving. They are paid as the move is made, and use no chain.

% @rule applied_costs
fare(Player, Place, Text, Bill, How) :-
    ruled(Player, pays_to_move_here(Bill, How), Text), points_to(Text, here, Place), battlefield(Place).

% party(Action, Player, Place, Count) is a move of so many units.
% fare_due(Action, Text, Bill, Times): the move must pay that applied cost so many times.
% @rule applied_costs
fare_due(Action, Text, Bill, 1) :- party(Action, Player, Place, _), fare(Player, Place, Text, Bill, once).
fare_due(Action, Text, Bill, Count - 1) :-
    party(Action, Player, Place, Count), fare(Player, Place, Text, Bill, for_each_further_unit), Count > 1.
charge(Action, energy, Amount * Times, fare(Text)) :- fare_due(Action, Text, Bill, Times), price(Bill, energy(Amount)).
charge(Action, power(Kind), Amount * Times, fare(Text)) :- fare_due(Action, Text, Bill, Times), price(Bill, power(Kind, Amount)).

% @rule applied_costs
fares_exist :- rule_in_game(pays_to_move_here(_, _)).

% ---- On the Standard Move

% @rule applied_costs
payer(Root, Player) :- moving(Root, Player, _), fares_exist.
party(Action, Player, Place, Others + 1) :-
    priced(Root, Action), moving(Root, Player, Place), Others = #count { Unit : picked(Action, remark(along), Unit) }.

% ---- On a move by an effect, whose controller may refuse to pay

% awaits_fare(Unit, To, Cause): the move waits for its player to pay an applied cost.
% @rule applied_costs
moved_at_a_price(Unit, To, by(Player, Source, Step)) :-
    sets_out(Unit, To, by(Player, Source, Step)), unit(Unit), fare(Player, To, _, _, _).
awaits_fare(Unit, To, by(Player, Source, Step)) :- moved_at_a_price(Unit, To, by(Player, Source, Step)), fare(Player, To, _, _, once).
awaits_fare(Unit, To, Cause) :- moved_at_a_price(Unit, To, Cause), moved_at_a_price(Other, To, Cause), Other != Unit.

% @rule applied_costs
adds(awaiting_fare(Unit, To, Cause)) :- awaits_fare(Unit, To, Cause).
queued(consequences, decide(Player, fare(To))) :- awaits_fare(_, To, by(Player, _, _)).

% @rule applied_costs
yes_or_no(Root) :- deciding(Root, fare(_)).
payer(answer(Player, fare(To)), Player) :- candidate(answer(Player, fare(To))).
party(Action, Player, To, Count) :-
    priced(Root, Action), deciding(Root, fare(To)), payer(Root, Player),
    Count = #count { Unit : holds(awaiting_fare(Unit, To, _)) }.

% @rule applied_costs
proposed(move(Unit, To), Cause) :- decided(fare(To)), chose(may, yes), holds(awaiting_fare(Unit, To, Cause)).
drops(awaiting_fare(Unit, To, Cause)) :- decided(fare(To)), holds(awaiting_fare(Unit, To, Cause)), not one_may_go(_, To).

% One of them could have gone for nothing, and the rules do not say whether it does.
% @rule applied_costs
unpaid_party(Player, To) :- does(answer(Player, fare(To))), chose(may, no), not fare(Player, To, _, _, once).
unsure(unpaid_party(To)) :- unpaid_party(_, To), not holds(reading(unpaid_party, _)).
one_may_go(Player, To) :- unpaid_party(Player, To), holds(reading(unpaid_party, one_moves)).
queued(consequences, decide(Player, goes_alone(To))) :- one_may_go(Player, To).
slot(Root, (1, 0), pick) :- deciding(Root, goes_alone(_)).
fault(Root, pick, picking) :- deciding(Root, goes_alone(_)).
considers(Root, pick, Unit) :- deciding(Root, goes_alone(To)), holds(awaiting_fare(Unit, To, _)).
proposed(move(Unit, To), Cause) :- decided(goes_alone(To)), chose(pick, Unit), holds(awaiting_fare(Unit, To, Cause)).
drops(awaiting_fare(Unit, To, Cause)) :- decided(goes_alone(To)), holds(awaiting_fare(Unit, To, Cause)).
