theorem("Nobody has focus in a neutral state, and at most one player ever has it.").
assumes("The invariant of world/invariant.lp holds before the step. This is the induction step for its part on focus.").

% A state with a showdown on is never neutral, so it is enough that focus comes with a showdown.
counterexample(Why) :- flaw(next, focus, Why).
counterexample("The state is neutral, although a showdown is on.") :- holds(showdown(_)), not showdown_state.

example("A showdown opens, and somebody gets focus.") :- not holds(focus(_)), state(next, focus(_)).
example("A showdown closes.") :- holds(focus(_)), not state(next, showdown(_)).
