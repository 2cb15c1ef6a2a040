% The four states of the turn (307 to 310), and the chain that decides between open and closed.

closed :- holds(rank(_, _)).

showdown_state :- holds(showdown(_)).
showdown_state :- holds(combat(_, _, _)), not in_force(showdown_state_ends_before_damage).

neutral_open :- not closed, not showdown_state.

fight_at(Battlefield) :- holds(showdown(Battlefield)).
fight_at(Battlefield) :- holds(combat(Battlefield, _, _)).

finalized(Item) :- holds(rank(Item, _)), not holds(pending(Item)).
newest(Item) :- holds(rank(Item, Rank)), Rank = #max { R : holds(rank(_, R)) }.

game_over :- holds(winner(_)).
