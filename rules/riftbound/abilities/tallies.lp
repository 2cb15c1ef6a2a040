% What some cards ask about this turn's scoring, spending and targeting. Each is kept only for such a card.

% ---- Points gained by holding

% @rule holding, looking_back_on_the_turn
adds(keeps(holding)) :- stated_amount(tally(points_held, _)).
adds(held_for_point(Player, Battlefield)) :-
    holds(keeps(holding)), scored(Player, Battlefield, hold), not ruled(Player, cannot(gain_points), _),
    not ruled(Player, draws_instead_of_scoring, _).
drops(held_for_point(Player, Battlefield)) :- turn_passes, holds(held_for_point(Player, Battlefield)).
value(Context, tally(points_held, Whom), Count) :-
    needs(Context, tally(points_held, Whom)), value(Context, Whom, Player),
    Count = #sum { 1, Battlefield : holds(held_for_point(Player, Battlefield));
                   N, effects : holds(from_hold_effects(Player, N)), holds(reading(points_from_hold_effect, count)) }.

% A set-up does not say how a battlefield was scored, and the rules do not say whether a hold effect's points count.
% @rule holding, looking_back_on_the_turn
adds(holding_in_doubt(Player, conquered_or_held)) :-
    stated_amount(tally(points_held, _)), holds(scored(Player, _)), holds(turn(Player)).
hold_effect_gives(Player, N) :-
    holds(keeps(holding)), happens(gain_points(Player, N), by(_, _, step(Item, _))), holds(item(Item, _, _, Ability, _)),
    trigger(Ability, (hold; conquer), _), holds(held_for_point(Player, _)), holds(phase(beginning)).
adds(holding_in_doubt(Player, points_from_hold_effect)) :- hold_effect_gives(Player, _).
adds(from_hold_effects(Player, N + Earlier)) :-
    hold_effect_gives(Player, N), Earlier = #sum { K : holds(from_hold_effects(Player, K)) }.
drops(from_hold_effects(Player, N)) :- hold_effect_gives(Player, _), holds(from_hold_effects(Player, N)).
drops(from_hold_effects(Player, N)) :- turn_passes, holds(from_hold_effects(Player, N)).
drops(holding_in_doubt(Player, Why)) :- turn_passes, holds(holding_in_doubt(Player, Why)).
unreadable(Why) :-
    needs(Context, tally(points_held, Whom)), value(Context, Whom, Player), holds(holding_in_doubt(Player, Why)),
    not holds(reading(Why, _)).

% ---- A conquest of a battlefield that nobody controlled. To a trigger, "instruction 0" is its event.

% @rule battlefield_states
adds(keeps(vacancy)) :- stated_test(was(0, is(there, uncontrolled))).
detail(conquer, Unit, checked(0), is(there, uncontrolled)) :-
    holds(keeps(vacancy)), scored(Player, Battlefield, conquer), not holds(controls(_, Battlefield)),
    unit_at(Unit, Player, Battlefield).
detail(conquer, at(Player, Battlefield), checked(0), is(there, uncontrolled)) :-
    holds(keeps(vacancy)), scored(Player, Battlefield, conquer), not holds(controls(_, Battlefield)).

% ---- A move or a play to a battlefield that was open, or occupied, until then

% @rule battlefield_states
adds(keeps(vacancy)) :- stated_test(was(0, is(there, (open; occupied)))).
arrival(move, Unit, To) :- holds(keeps(vacancy)), happens(move(Unit, To), _), battlefield(To).
arrival(play, Card, To) :- holds(keeps(vacancy)), enters(Card, To, _), battlefield(To).
detail(Verb, Object, checked(0), is(there, occupied)) :- arrival(Verb, Object, To), occupies(_, To).
detail(Verb, Object, checked(0), is(there, open)) :- arrival(Verb, Object, To), not occupies(_, To), not holds(controls(_, To)).

% ---- Power spent. What a discount takes off was never spent.

% @rule looking_back_on_the_turn
adds(keeps(power)) :- stated_amount(tally(power_spent, _)).
spends_power(Player, Amount) :-
    holds(keeps(power)), does(Root, Action), payer(Root, Player), power_due(Action, _, _),
    Amount = #sum { N, Kind : power_due(Action, Kind, N); -N, off, Why : wild_off(Action, N, Why) }, Amount > 0.
adds(power_spent(Player, Amount + Earlier)) :-
    spends_power(Player, Amount), Earlier = #sum { N : holds(power_spent(Player, N)) }.
drops(power_spent(Player, N)) :- spends_power(Player, _), holds(power_spent(Player, N)).
drops(power_spent(Player, N)) :- turn_passes, holds(power_spent(Player, N)).
slight_change :- spends_power(_, _).

% @rule looking_back_on_the_turn
value(Context, tally(power_spent, Whom), Spent) :-
    needs(Context, tally(power_spent, Whom)), value(Context, Whom, Player), Spent = #sum { N : holds(power_spent(Player, N)) }.

% A set-up says which cards were played, but not what was paid for them.
% @rule looking_back_on_the_turn
adds(spending_in_doubt(Player)) :-
    stated_amount(tally(power_spent, _)), holds(played(Player, _, Card)), cost(Card, _, Power), Power > 0.
drops(spending_in_doubt(Player)) :- turn_passes, holds(spending_in_doubt(Player)).
spent_enough_since(Context, Whom) :- true(Context, at_least(tally(power_spent, Whom), _)).
unreadable(spent_earlier) :-
    needs(Context, tally(power_spent, Whom)), value(Context, Whom, Player), holds(spending_in_doubt(Player)),
    not spent_enough_since(Context, Whom).

% ---- An item that targets an object twice chooses it twice. The rule book is silent, and riftboundfaq rules so.

% @rule each_targeting_counts
assumption(each_targeting_counts).
aims_again(Object, 2..Times) :-
    asked_about(choose), aims_at(Item, Object), Times = #count { Slot : aimed_in(Item, Slot, Object) }.
aimed_in(Item, target(Run, N), Object) :- doing(finalize(Item)), holds(noted(Item, chosen(Run, target(N)), Object)).
aimed_in(Item, target(Run, N), Object) :- rechosen(Item), chose(target(Run, N), Object).
occurs(choose, again(Object, N)) :- aims_again(Object, N).
detail(choose, again(Object, N), it, Object) :- aims_again(Object, N).
aims_twice(Object, Player) :- aims_again(Object, _), aims_at(Item, Object), controller(Item, Player).
detail(choose, again(Object, N), by, Player) :- aims_again(Object, N), aims_twice(Object, Player).
detail(choose, again(Object, N), with, Source) :-
    aims_again(Object, N), aims_at(Item, Object), holds(item(Item, _, Source, _, _)).
detail(choose, again(Object, N), there, Place) :- aims_again(Object, N), holds(at(Object, Place)).
detail(choose, again(Object, N), targeter, card) :-
    holds(keeps(targeters)), aims_again(Object, N), aims_at(Item, Object), holds(item(Item, card, _, _, _)).

% @rule each_targeting_counts
adds(keeps(choices)) :- stated_amount((so_far(choose, _); your_deeds(choose, _))).
counts_again(Object) :- fires(watch(_, choose, again(Object, _)), _, _, _).
counts_again(Object) :- holds(keeps(choices)), aims_again(Object, _).
follows_a_ruling(each_targeting_counts) :- counts_again(_).
told(chosen_again(Object), each_targeting_counts) :- counts_again(Object).
