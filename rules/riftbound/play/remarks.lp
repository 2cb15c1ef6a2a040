% A script may spell out what was never a choice. That is fine if it is true.

% @rule no_such_choice
remarked(Root, with(Action, remark(Clause), Value), Clause, Value) :-
    asked(Root, with(Action, remark(Clause), Value)), Clause != along, judging.

% @rule no_such_choice
true_remark(Action, from, Zone) :- remarked(Root, Action, from, Zone), played_from(Root, Zone).
true_remark(Action, from, hidden) :- remarked(Root, Action, from, hidden), played_from(Root, facedown(_)).
true_remark(Action, place, base) :-
    remarked(Root, Action, place, base), playing(Root, Card, _), is_a(Card, gear), not must_go(Root, _).
true_remark(Action, place, base) :-
    remarked(Root, Action, place, base), using(Root, Ability, _, _), effect(Ability, _, move(base), _).
true_remark(Action, paying, Object) :-
    remarked(_, Action, paying, Object), spends(Action, _, Object), not picked(Action, paying(_, _), Object).
true_remark(Action, extra, Word) :- remarked(Root, Action, extra, Word), permission_cost(Root, _, Word).
true_remark(Action, extra, Unpaid) :-
    remarked(Root, Action, extra, Unpaid), unpaid(Word, Unpaid), not permission_cost(Root, _, Word).
true_remark(Action, first, Text) :- remarked(Root, Action, first, Text), considers(Root, first, Text).

% @rule no_such_choice
unpaid(accelerate, no_accelerate). unpaid(repeat, no_repeat). unpaid(flow, no_flow). unpaid(extra, no_extra).

% false_remark(Action, Clause, Value): the script spells out something that is not so.
% @rule no_such_choice
false_remark(Action, Clause, Value) :- remarked(_, Action, Clause, Value), not true_remark(Action, Clause, Value).

% remark_fault(Clause, Rule): the rule that a false remark of that kind breaks.
% @rule no_such_choice
remark_fault(from, playable_zone).
remark_fault(target, needs_target).
remark_fault(place, invalid_destination).
remark_fault(paying, needs_payment).

% @rule no_such_choice
refused(Action, Rule) :- false_remark(Action, Clause, _), remark_fault(Clause, Rule).
refused(Action, no_such_choice) :- false_remark(Action, Clause, _), not remark_fault(Clause, _).
