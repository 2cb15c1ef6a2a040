theorem("The newest item on the chain resolves first.").
assumes("An ability that Adds, a unit and a gear resolve as they are finalized (337.2, 430.2), and never wait on the chain.").

about_to_resolve(Item) :- queued(_, resolve(Item)), not doing(finalize(Item)).

counterexample("An item resolves while a newer one waits.") :-
    about_to_resolve(Item), holds(rank(Item, Rank)), holds(rank(_, Later)), Later > Rank.
counterexample("A new item does not go on top.") :-
    adds(rank(Item, Rank)), not holds(rank(Item, _)), holds(rank(_, Other)), Other >= Rank.

example("The last of three items resolves.") :- about_to_resolve(Item), holds(rank(Item, 3)), holds(rank(_, 1)), holds(rank(_, 2)).
