% What some cards ask about this turn's scoring, spending and targeting. Each is kept only for such a card.

% ---- Points gained by holding

adds(keeps(holding)) :- stated_amount(points_from_holding).
adds(held_for_point(Player, Battlefield)) :-
    holds(keeps(holding)), scored(Player, Battlefield, hold), not ruled(Player, cannot(gain_points), _),
    not ruled(Player, draws_instead_of_scoring, _).
drops(held_for_point(Player, Battlefield)) :- turn_passes, holds(held_for_point(Player, Battlefield)).
value(Context, points_from_holding, Count) :-
    needs(Context, points_from_holding), context(Context, _, _, Player),
    Count = #count { Battlefield : holds(held_for_point(Player, Battlefield)) }.

% A set-up does not say how a battlefield was scored, and the rules do not say whether a hold effect's points count.
adds(holding_in_doubt(Player, conquered_or_held)) :-
    stated_amount(points_from_holding), holds(scored(Player, _)), holds(turn(Player)).
adds(holding_in_doubt(Player, points_from_hold_effect)) :-
    holds(keeps(holding)), happens(gain_points(Player, _), by(_, _, step(Item, _))), holds(item(Item, _, _, Ability, _)),
    trigger(Ability, (hold; conquer), _), holds(held_for_point(Player, _)), holds(phase(beginning)).
drops(holding_in_doubt(Player, Why)) :- turn_passes, holds(holding_in_doubt(Player, Why)).
unreadable(Why) :- needs(Context, points_from_holding), context(Context, _, _, Player), holds(holding_in_doubt(Player, Why)).

% ---- A conquest of a battlefield that nobody controlled

adds(keeps(vacancy)) :- stated_test(was_uncontrolled).
detail(conquer, Unit, was_uncontrolled, yes) :-
    holds(keeps(vacancy)), scored(Player, Battlefield, conquer), not holds(controls(_, Battlefield)),
    unit_at(Unit, Player, Battlefield).
detail(conquer, at(Player, Battlefield), was_uncontrolled, yes) :-
    holds(keeps(vacancy)), scored(Player, Battlefield, conquer), not holds(controls(_, Battlefield)).
true(Context, was_uncontrolled) :- asks(Context, was_uncontrolled), note(Context, was_uncontrolled, yes).

% ---- Power spent. What a discount takes off was never spent.

adds(keeps(power)) :- stated_test(spent_power(_)).
spends_power(Player, Amount) :-
    holds(keeps(power)), does(Root, Action), payer(Root, Player), power_due(Action, _, _),
    Amount = #sum { N, Kind : power_due(Action, Kind, N); -N, off, Why : wild_off(Action, N, Why) }, Amount > 0.
adds(power_spent(Player, Amount + Earlier)) :-
    spends_power(Player, Amount), Earlier = #sum { N : holds(power_spent(Player, N)) }.
drops(power_spent(Player, N)) :- spends_power(Player, _), holds(power_spent(Player, N)).
drops(power_spent(Player, N)) :- turn_passes, holds(power_spent(Player, N)).
nudged :- spends_power(_, _).

has_spent(Context, Least) :-
    asks(Context, spent_power(Least)), context(Context, _, _, Player), holds(power_spent(Player, N)), N >= Least.
true(Context, spent_power(Least)) :- has_spent(Context, Least).

% A set-up says which cards were played, but not what was paid for them.
adds(spending_in_doubt(Player)) :- stated_test(spent_power(_)), holds(played(Player, _, Card)), cost(Card, _, Power), Power > 0.
drops(spending_in_doubt(Player)) :- turn_passes, holds(spending_in_doubt(Player)).
unreadable(spent_earlier) :-
    asks(Context, spent_power(Least)), context(Context, _, _, Player), holds(spending_in_doubt(Player)),
    not has_spent(Context, Least).

% ---- One item that targets an object twice is announced once. Where twice would differ, there is no verdict.

adds(keeps(choices)) :- stated_amount((so_far(choose, _); your_deeds(choose, _))).
aims_twice(Object, Player) :-
    minded(choose), aims_at(Item, Object), controller(Item, Player),
    #count { Run, N : holds(noted(Item, chosen(Run, target(N)), Object)) } > 1.
unsure(chosen_twice(Object)) :- holds(keeps(choices)), aims_twice(Object, Player), not controller(Object, Player).
unsure(chosen_twice(Object)) :-
    aims_twice(Object, Player), active(_, Ability, Object, Player), trigger(Ability, choose, me), not rationed(Ability).
