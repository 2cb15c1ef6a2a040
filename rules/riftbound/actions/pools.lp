% Adding resources, emptying Rune Pools, and XP.

% @rule adding
needs(Item, Amount) :- instruction(Item, add(_, Amount)).
adding(Player, Resource, N, Source) :- acts(Item, add(Resource, Amount), Player, by(_, Source, _)), value(Item, Amount, N).

% added(Player, Resource, N): the player Adds that much in this step.
% @rule adding
added(Player, Resource, N) :- adding(Player, Resource, N, _), Resource != power(own).
added(Player, power(Domain), N) :- adding(Player, power(own), N, Source), card(Source, Card), domain(Card, Domain).
unsure(unknown_rune(Player)) :- adding(Player, power(own), _, Source), card(Source, unknown_rune).

% pool_change(Player, Resource, N, Why): the player's Rune Pool goes up or down in this step.
% @rule adding
pool_change(Player, Resource, N, added) :- added(Player, Resource, N).
adds_more(Player, N, Text) :- adding(Player, _, _, Source), card(Source, Card), ruled(Player, adds_more_energy(Card, N), Text).
pool_change(Player, energy, N, Text) :- adds_more(Player, N, Text).
told(adds_to_pool(Player, N, energy), adding) :- adds_more(Player, N, _).
adds(noted(Item, affected(Step), Player)) :- adding(Player, _, N, _), N > 0, doing(perform(Item, Step, _, _)).
told(adds_to_pool(Player, N, Resource), adding) :- added(Player, Resource, N).

% @rule adding
pool_becomes(Player, Resource, Total) :-
    pool_change(Player, Resource, _, _),
    Total = #sum { N, Why : pool_change(Player, Resource, N, Why); N : holds(pool(Player, Resource, N)) }.
adds(pool(Player, Resource, Total)) :- pool_becomes(Player, Resource, Total), Total > 0.
drops(pool(Player, Resource, N)) :- pool_becomes(Player, Resource, _), holds(pool(Player, Resource, N)).

% @rule emptying_pools
drops(pool(Player, Resource, N)) :- pools_empty, holds(pool(Player, Resource, N)).
told(pool_empties(Player), emptying_pools) :- pools_empty, holds(pool(Player, _, _)).

% xp(Player, XP): the player's XP.
% @rule gaining_xp
xp(Player, XP) :- player(Player), XP = #sum { N : holds(xp(Player, N)) }.

% gains_xp(Player, N): the player gains that much XP in this step.
% @rule gaining_xp
needs(Item, Amount) :- instruction(Item, gain_xp(Amount)).
gains_xp(Player, N) :- acts(Item, gain_xp(Amount), Player, _), value(Item, Amount, N), N > 0.
adds(noted(Item, affected(Step), Player)) :- gains_xp(Player, _), doing(perform(Item, Step, gain_xp(_), _)).
adds(xp(Player, XP + N)) :- gains_xp(Player, N), xp(Player, XP).
drops(xp(Player, XP)) :- gains_xp(Player, _), holds(xp(Player, XP)).
board_changed :- gains_xp(_, _).
told(gains_xp(Player, N), gaining_xp) :- gains_xp(Player, N).
