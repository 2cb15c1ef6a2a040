theorem("A change of phase alone opens no window: from the end of a turn, nobody has priority until the next Main Phase.").
assumes("Nothing triggers, and no battlefield is contested.").
scope("By induction: each step keeps the turn on its course, until the turn player has priority in the Main Phase.").

quiet_task((await; settle; deaths; designate; lose_control; tidy; close_chain)).
quiet_task(step(Step)) :- task(step(Step)).

more_to_come(Time) :- state(Time, (doing(step(_)); waiting(_, step(_)))).

off_course(Time) :- state(Time, (showdown(_); combat(_, _, _); contested(_, _); rank(_, _))).
off_course(Time) :- state(Time, (doing(Task); waiting(_, Task))), not quiet_task(Task).
off_course(Time) :- moment(Time), not state(Time, phase(main)), not more_to_come(Time).
off_course(Time) :- state(Time, doing((await; step(_)))), state(Time, waiting(_, _)).
off_course(Time) :- state(Time, doing(await)), not state(Time, phase(main)).
off_course(Time) :- state(Time, doing(settle)), state(Time, waiting(_, settle)).
off_course(Time) :- state(Time, waiting(Height, step(_))), Height > 1.
off_course(Time) :- state(Time, waiting(1, settle)), state(Time, waiting(2, _)).
off_course(Time) :- state(Time, at(Unit, Site)), site(Site), Unit != Site, controller(Unit, Player), not state(Time, controls(Player, Site)).

:- off_course(now).
:- does(_, _), not does(end_turn(_), _).

counterexample("Somebody gets priority between phases.") :- state(next, priority(_)), more_to_come(next).
counterexample("Somebody other than the turn player gets priority.") :- state(next, priority(Player)), not state(next, turn(Player)).
counterexample("The turn leaves its course.") :- off_course(next).

example("The turn is ended.") :- does(end_turn(_), _).
example("The turn passes.") :- adds(turn(_)).
example("The Main Phase begins.") :- adds(phase(main)).
example("The turn player gets priority.") :- adds(priority(_)).
