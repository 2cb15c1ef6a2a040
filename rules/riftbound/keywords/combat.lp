% Keywords about fighting and moving: Assault, Shield, Tank, Backline and Ganking.

% Assault counts while the unit attacks.
% @rule assault
known_keyword(assault, plain).
has_value(assault).
might_change(Unit, Value, assault) :- holds(status(Unit, attacking)), keyword_value(Unit, assault, Value).
told(role_bonus(Unit, Value, assault), assault) :- takes_role(Unit, attacking), keyword_value(Unit, assault, Value).

% Shield counts while it defends.
% @rule shield
known_keyword(shield, plain).
has_value(shield).
might_change(Unit, Value, shield) :- holds(status(Unit, defending)), keyword_value(Unit, shield, Value).
told(role_bonus(Unit, Value, shield), shield) :- takes_role(Unit, defending), keyword_value(Unit, shield, Value).

% Tanks take combat damage first and Backline units last. A unit with both goes wherever the assigning player likes,
% so long as that is the front or the back.
% in_line(Unit): it can be assigned some of the combat damage in hand.
% @rule tank_first, backline_last
known_keyword((tank; backline), plain).
in_line(Unit) :- assigning(Root, _), may_take(Root, Unit).
tank(Unit) :- in_line(Unit), has(Unit, tank), not tank_ignored.

% @rule ignoring_effects
tank_ignored :-
    assigning(answer(Player, _), _), holds(combat(Battlefield, _, _)), ruled(Battlefield, ignores(tank), Text),
    context(Text, _, _, Player).

% front(Unit): it must be assigned damage first.
% back(Unit): it must be assigned damage last.
% @rule tank_first, backline_last
front(Unit) :- tank(Unit), not has(Unit, backline).
back(Unit) :- in_line(Unit), has(Unit, backline), not tank(Unit).
either_end(Unit) :- tank(Unit), has(Unit, backline).

% must_precede(Unit, Other): the one must have lethal damage before the other gets any.
% @rule tank_first, backline_last
must_precede(Unit, Other) :- front(Unit), in_line(Other), not tank(Other).
must_precede(Unit, Other) :- back(Other), in_line(Unit), not has(Unit, backline).

% jumps_queue(Action, Other, Unit): the assignment gives damage to one unit, while another that comes first lacks lethal.
% @rule tank_first, backline_last
jumps_queue(Action, Other, Unit) :- must_precede(Unit, Other), hit(Action, Other), short_of_lethal(Action, Unit).
refused(Action, tank_first) :- jumps_queue(Action, _, Unit), front(Unit).
refused(Action, backline_last) :- jumps_queue(Action, Other, _), back(Other).

% @rule tank_and_backline
refused(Action, tank_first) :-
    either_end(Unit), wounded(Action, Unit), hit(Action, Before), not tank(Before), short_of_lethal(Action, After),
    not has(After, backline).

% ---- Ganking lets a Standard Move go from one battlefield to another

% @rule needs_ganking
known_keyword(ganking, plain).
refused(Action, needs_ganking) :- crosses(Action, Unit), not has(Unit, ganking).
