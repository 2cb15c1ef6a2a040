theorem("There is one turn, one showdown at most, one order on the chain, and nobody acts while an item is pending.").
assumes("The invariant of world/invariant.lp holds before the step. This is the induction step for the rest of it.").

vary(keywords).

counterexample(Why) :- flaw(next, form, Why).

example("An item joins a chain.") :- closed, adds(rank(_, _)).
example("The turn passes.") :- adds(turn(_)).
