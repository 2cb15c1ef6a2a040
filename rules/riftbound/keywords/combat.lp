% Assault (807), Shield (814), Tank (815) and Backline (826). Ganking (810) is in movement.lp.

might_change(Unit, Value, assault) :- holds(status(Unit, attacking)), keyword_value(Unit, assault, Value).
might_change(Unit, Value, shield) :- holds(status(Unit, defending)), keyword_value(Unit, shield, Value).

% Tanks take combat damage first and Backline units last. A unit with both goes wherever the assigning player likes,
% so long as that is the front or the back (467.2.c.8).
in_line(Unit) :- assigning(Root, _), may_take(Root, Unit).
tank(Unit) :- in_line(Unit), has(Unit, tank), not tank_ignored.
tank_ignored :-
    assigning(answer(Player, _), _), holds(combat(Battlefield, _, _)), ruled(Battlefield, ignores(tank), Text),
    context(Text, _, _, Player).

front(Unit) :- tank(Unit), not has(Unit, backline).
back(Unit) :- in_line(Unit), has(Unit, backline), not tank(Unit).
either_end(Unit) :- tank(Unit), has(Unit, backline).

must_precede(Unit, Other) :- front(Unit), in_line(Other), not tank(Other).
must_precede(Unit, Other) :- back(Other), in_line(Unit), not has(Unit, backline).

jumps_queue(Action, Other, Unit) :- must_precede(Unit, Other), hit(Action, Other), short_of_lethal(Action, Unit).
refused(Action, tank_first) :- jumps_queue(Action, _, Unit), front(Unit).
refused(Action, backline_last) :- jumps_queue(Action, Other, _), back(Other).

refused(Action, tank_first) :-
    either_end(Unit), wounded(Action, Unit), hit(Action, Before), not tank(Before), short_of_lethal(Action, After),
    not has(After, backline).
