% More evidence for refusals (see explain/evidence.lp): bans, places, modes and costs that come from card text.

because(Root, forbidden_by_card, forbids(Text)) :- play_forbidden(Root, Text).
because(Action, Rule, forbids(Text)) :- objected(Action, Root, Slot, Object, Rule), out_of_bounds(Root, Slot, Object, Text).
whose(Action, needs_payment, Object) :- objected(Action, Root, Slot, Object, _), not_to_show(Root, Slot, Object).

because(Root, ability_condition, unmet_condition(in_words(test, Ability, Test))) :-
    barred(Root, ability_condition), activating(Root, Ability, _, _), requires(Ability, Test), not satisfied(part(Root, Ability), Test).
because(Action, needs_target, too_many_for_split(Dealer, Might)) :- splits_too_thin(Action, Dealer, Might).

% ---- Places

because(Action, Rule, forbids(Text)) :-
    objected(Action, Root, place(card), Place, Rule), off_limits(Root, Place, Text), Text != deploy.
because(Action, invalid_destination, has(Card, deploy)) :- objected(Action, Root, place(card), base, _), deploying(Root, Card).
because(Action, Rule, no_ambush_at(Place)) :- objected(Action, Root, place(card), Place, Rule), too_slow(Root, Rule).
because(Action, Rule, no_ambush_at(Place)) :- ambush_lapses(Root, Action, Place), too_slow(Root, Rule).
because(Action, invalid_destination, no_ambush_at(Place)) :- ambush_lapses(Root, Action, Place), not usual_place(Root, Place).
because(Action, effect_destination, is_not(Place, Filter)) :- wrong_way(Action, Place, Filter).

% ---- Modes

because(Action, choosing_modes, mode_taken(Mode)) :- mode_twice(Action, Mode).
because(Action, choosing_modes, mode_taken(Mode)) :-
    objected(Action, Root, mode(_), Mode, choosing_modes), stale_mode(Root, Mode, _, _).
since(mode_taken(Mode), status(Source, Status)) :- because(_, _, mode_taken(Mode)), stale_mode(_, Mode, Source, Status).

% ---- Costs

falls_short(Action) :- short_of_energy(Action, _, _, _).
falls_short(Action) :- short_of_power(Action, _).
because(Action, needs_payment, changes_cost(Text)) :- falls_short(Action), cost_change(Action, Text, _).
because(Action, needs_payment, changes_cost(Text)) :- falls_short(Action), fare_due(Action, Text, _, _).
because(Action, needs_payment, earmarked(Player, N, Resource)) :-
    falls_short(Action), counted(Action, Player), holds(earmark(Player, Resource, Ability, N)),
    not spendable(Action, Resource, Ability, N).
since(earmarked(Player, N, Resource), earmark(Player, Resource, Ability, N)) :-
    because(_, _, earmarked(Player, N, Resource)), holds(earmark(Player, Resource, Ability, N)).

because(Action, needs_payment, short_of_xp(Player, Due, XP)) :- short_of_xp(Action, Player, Due, XP).
since(short_of_xp(Player, Due, XP), xp(Player, XP)) :- because(_, _, short_of_xp(Player, Due, XP)), holds(xp(Player, XP)).
because(Action, needs_payment, is_not(Object, status(empowered))) :- cannot_pay(Action, disempower, Object).
because(Action, needs_payment, picked_twice(Object)) :- spent_twice(Action, Object).
because(Action, needs_payment, nothing_to_pay_with) :- nothing_to_pay_with(Action).

% ---- Moves

because(Action, forbidden_by_card, forbids(Text)) :-
    mover(_, Action, Unit), ruled(Unit, cannot(be(moved, its_controller)), Text).
