% What is lethal in combat, where damage would be prevented or doubled (actions/prevention.lp).

% alters_assignment(Unit, Text, How): prevention or doubling changes what is lethal to that unit.
% @rule assigning_with_replacements
shapes_assignment(Unit, Text, double) :- alters(Text, Unit, double), not in_force(assignment_ignores_doubling).
shapes_assignment(Unit, Text, next) :- alters(Text, Unit, next), not in_force(assignment_ignores_prevention).
shapes_assignment(Unit, Text, up_to(Value)) :- alters(Text, Unit, up_to(Value)), not in_force(assignment_ignores_prevention).
alters_assignment(Unit, Text, How) :- shapes_assignment(Unit, Text, How), in_line(Unit).

% No amount is lethal if all of it would be prevented.
% @rule assigning_with_replacements
lethal(Unit, 1000) :- alters_assignment(Unit, _, next).
lethal(Unit, (Amount + Prevented + 2 ** Doublings - 1) / 2 ** Doublings) :-
    to_kill(Unit, Amount), alters_assignment(Unit, _, _), not alters_assignment(Unit, _, next),
    not holds(applies_nth(Unit, _, _)),
    Prevented = #sum { Value, Text : alters_assignment(Unit, Text, up_to(Value)) },
    Doublings = #count { Text : alters_assignment(Unit, Text, double) }.

% ---- With both kinds it hangs on their order, which the unit's controller then chooses before the damage is assigned

% @rule assigning_with_replacements
one_of_several(Unit) :- to_assign(Player, _), exposed_to(Player, Unit), exposed_to(Player, Other), Other != Unit.
queued(chores, decide(Player, next_on_assignment(Unit, 1))) :-
    shapes_assignment(Unit, _, double), shapes_assignment(Unit, _, up_to(_)), not shapes_assignment(Unit, _, next),
    one_of_several(Unit), controller(Unit, Player).

% @rule assigning_with_replacements
unplaced(Root, Text) :-
    deciding(Root, next_on_assignment(Unit, _)), shapes_assignment(Unit, Text, _), not holds(applies_nth(Unit, _, Text)).
slot(Root, (1, 0), first) :- unplaced(Root, _).
fault(Root, first, ordering_replacements) :- unplaced(Root, _).
considers(Root, first, Text) :- unplaced(Root, Text).
adds(applies_nth(Unit, N, Text)) :- decided(next_on_assignment(Unit, N)), chose(first, Text).
queued(chores, decide(Player, next_on_assignment(Unit, N + 1))) :-
    does(answer(Player, next_on_assignment(Unit, N))), unplaced(_, Text), not chose(first, Text).

% How much must reach the Nth of them, worked out from the last.
% @rule assigning_with_replacements
must_reach(Unit, Last + 1, Amount) :-
    holds(applies_nth(Unit, Last, _)), not holds(applies_nth(Unit, Last + 1, _)), to_kill(Unit, Amount).
must_reach(Unit, N, (Amount + 1) / 2) :-
    holds(applies_nth(Unit, N, Text)), must_reach(Unit, N + 1, Amount), alters(Text, Unit, double).
must_reach(Unit, N, Amount + Value) :-
    holds(applies_nth(Unit, N, Text)), must_reach(Unit, N + 1, Amount), alters(Text, Unit, up_to(Value)).
lethal(Unit, Amount) :- must_reach(Unit, 1, Amount).

% That order stands as the damage is dealt.
% @rule assigning_with_replacements
objection(Root, first, Text, ordering_replacements) :-
    deciding(Root, first_replacement(_)), holds(applies_nth(Unit, N, Text)), holds(applies_nth(Unit, Earlier, Other)),
    Earlier < N,
    holds(applicable(Other, Unit)), holds(applicable(Text, Unit)).
drops(applies_nth(Unit, N, Text)) :- holds(applies_nth(Unit, N, Text)), settling.

% ---- What a card does in place of damage is known only once it is dealt

% @rule assigning_with_replacements
lethal_unknown(Player, Unit) :-
    early_watcher(Text, damage, me), active(Text, _, Unit, _), to_assign(Player, _), exposed_to(Player, Unit).
lethal_unknown(Player, Unit) :- early_watcher(_, damage, Whom), Whom != me, to_assign(Player, _), exposed_to(Player, Unit).
unsure(lethal_unknown(Unit)) :- lethal_unknown(_, Unit), one_of_several(Unit).
