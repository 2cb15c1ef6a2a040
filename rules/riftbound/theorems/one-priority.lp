theorem("At most one player has priority.").
assumes("The invariant of world/invariant.lp holds before the step. This is the induction step for its part on priority.").

vary(keywords).

counterexample(Why) :- flaw(next, priority, Why).

example("Priority goes from one player to another.") :- holds(priority(Player)), adds(priority(Other)), Other != Player.
example("A cleanup ends, and somebody gets priority.") :- doing(settle), adds(priority(_)).
