theorem("In a neutral open state, playing a permanent that triggers nothing gives nobody else priority.").
assumes("The turn player plays it in the Main Phase, with no battlefield contested, to where they are in control.").
scope("By induction: each step keeps the play undisturbed, until the same player has priority again.").

% From the play to the next pause.
quiet_task((settle; deaths; designate; lose_control; tidy; close_chain)).
quiet_task(finalize(Item)) :- state(_, item(Item, card, _, none, _)).

disturbed(Time) :- state(Time, (showdown(_); combat(_, _, _); contested(_, _))).
disturbed(Time) :- state(Time, phase(Phase)), Phase != main.
disturbed(Time) :- state(Time, item(_, _, _, Ability, _)), Ability != none.
disturbed(Time) :- state(Time, item(Item, _, _, _, _)), not state(Time, doing(finalize(Item))).
disturbed(Time) :- state(Time, item(_, _, _, _, Player)), not holds(turn(Player)).
disturbed(Time) :- state(Time, doing(Task)), not quiet_task(Task), Task != await.
disturbed(Time) :- state(Time, waiting(Height, Task)), (Height, Task) != (1, settle).
disturbed(Time) :- state(Time, doing((await; settle))), state(Time, waiting(_, _)).
disturbed(Time) :- state(Time, doing(Task)), Task != await, Task != settle, not state(Time, waiting(1, settle)).
disturbed(Time) :- state(Time, noted(_, place, Site)), site(Site), holds(turn(Player)), not state(Time, controls(Player, Site)).
disturbed(Time) :- state(Time, at(Unit, Site)), site(Site), Unit != Site, controller(Unit, Player), not state(Time, controls(Player, Site)).
disturbed(Time) :- state(Time, priority(Player)), not holds(turn(Player)).

:- disturbed(now).
plays_permanent :- does(play(_, Card), _), Card != charm_1.
:- does(_, _), not plays_permanent.

counterexample("Another player gets priority.") :- state(next, priority(Player)), not holds(turn(Player)).
counterexample("The game leaves the quiet course that would lead back to the same player.") :- disturbed(next).

example("A unit is played.") :- does(play(_, knight), _).
example("A gear is played.") :- does(play(_, seal), _).
example("The permanent enters the board.") :- doing(finalize(_)), adds(at(_, _)).
example("Its player gets priority again.") :- doing(settle), adds(priority(_)).
