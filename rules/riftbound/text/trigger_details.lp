% Finer points of some triggers: how many at once, what is read as they trigger, and which of two comes first.

% "Three or more at the same time"
held_off(Watch) :-
    at_least_together(Ability, Least), roused(Watch, Ability, _, _), crowd(Watch, Crowd),
    #count { Other : crowd(Other, Crowd) } < Least.

% A spell's reflexive or delayed trigger has that spell for its source, but it is an ability that targets (355.5.b).
detail(choose, Object, targeter, card) :-
    holds(keeps(targeters)), aims_at(Item, Object), holds(item(Item, card, _, _, _)).
adds(keeps(targeters)) :- stated_test(targeted_by_spell).
true(Context, targeted_by_spell) :- asks(Context, targeted_by_spell), note(Context, targeter, card).
about_event(targeted_by_spell) :- nth_test(targeted_by_spell).

% What the condition speaks of is read as it is met, so it is still known when that card has gone (359.3.f.3).
detail(play, Card, cost_when_played, Energy) :-
    effect(Ability, _, give(base_might(cost_when_played), _), _), bears(_, Ability, _), fully_played(_, Card, _),
    card(Card, Printed), printed_cost(Printed, Energy, _).

% A Standard Move is paid for before it is made, so what the exhausting triggers goes on the chain first (the Radiance FAQ).
exhausts_first :- trigger(Ability, exhaust, _), active(_, Ability, _, _), marches(_, _, _).
adds(marching(Unit, To, Player)) :- exhausts_first, marches(Unit, Player, Place), means(Player, Place, To).
queued(32, march) :- exhausts_first.
proposed(move(Unit, To), by(Player, game, none)) :- doing(march), holds(marching(Unit, To, Player)).
drops(marching(Unit, To, Player)) :- doing(march), holds(marching(Unit, To, Player)).
