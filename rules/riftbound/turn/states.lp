% The four states of the turn, and the chain that decides between open and closed.

% closed: a chain exists.
% @rule closed_state
closed :- holds(rank(_, _)).

% showdown_state: a showdown or combat is on.
% @rule showdown_state
showdown_state :- holds(showdown(_)).
showdown_state :- holds(combat(_, _, _)), not in_force(showdown_state_ends_before_damage).

% neutral_open: there is no chain, showdown or combat.
% @rule closed_state, showdown_state
neutral_open :- not closed, not showdown_state.

% fight_at(Battlefield): a showdown or combat is on there.
% @rule closed_state, showdown_state
fight_at(Battlefield) :- holds(showdown(Battlefield)).
fight_at(Battlefield) :- holds(combat(Battlefield, _, _)).

% finalized(Item): it is on the chain, and no longer pending.
% newest(Item): the top item of the chain.
% @rule finalizing
finalized(Item) :- holds(rank(Item, _)), not holds(pending(Item)).
newest(Item) :- holds(rank(Item, Rank)), Rank = #max { R : holds(rank(_, R)) }.

% game_over: somebody has won.
% @rule game_over
game_over :- holds(winner(_)).
