theorem("Whoever has priority can always pass or end the turn.").
assumes("Nobody has won.").

vary(no_step).

considered(Root, Root) :- holds(priority(Player)), Root = (pass(Player); end_turn(Player)).

counterexample("The player with priority can do neither.") :-
    holds(priority(Player)), not legal(pass(Player)), not legal(end_turn(Player)).

example("A player can pass.") :- legal(pass(_)).
example("A player can end the turn.") :- legal(end_turn(_)).
example("A teammate who was invited can pass.") :- legal(pass(Player)), neutral_open, not holds(turn(Player)).
