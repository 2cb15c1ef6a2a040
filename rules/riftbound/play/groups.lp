% Targets that must fit together, as "at one battlefield" or "with total Might 4 or less".

% breaks(Group, Rule): the objects of a group do not fit together.
% @rule group_targets
breaks(Group, same_place) :-
    must_keep(Group, same_place), #count { Place : member_of(Group, Object), place_of(Object, Place) } > 1.
breaks(Group, different_places) :-
    must_keep(Group, different_places), member_of(Group, Object), member_of(Group, Other), Object < Other,
    place_of(Object, Place), place_of(Other, Place).
breaks(Group, same_controller) :-
    must_keep(Group, same_controller), #count { Player : member_of(Group, Object), controller(Object, Player) } > 1.
breaks(Group, total_might_at_most(Limit)) :-
    must_keep(Group, total_might_at_most(Limit)), #sum { Might, Unit : member_of(Group, Unit), might(Unit, Might) } > Limit.

% ---- As they are chosen

% must_keep(Group, Rule): the objects of the group must fit together so.
% @rule group_targets
must_keep(picks(Action, Slot), Rule) :-
    draft(Root, Action), aiming(Root, Slot, Ability, N), together(Ability, target(N), Rule), judging.
member_of(picks(Action, Slot), Object) :- must_keep(picks(Action, Slot), _), picked(Action, Slot, Object).
refused(Action, needs_target) :- breaks(picks(Action, _), _).

% ---- On resolution, a group that no longer fits is narrowed by its controller

% @rule narrowing_targets
must_keep(targets(Item, N), Rule) :-
    doing(perform(Item, _, _, target(N))), context(Item, Ability, _, _), together(Ability, target(N), Rule).
member_of(targets(Item, N), Object) :- must_keep(targets(Item, N), _), value(Item, target(N), Object).

% @rule narrowing_targets
put_off :- breaks(targets(_, _), _).
queued(consequences, decide(Player, narrow(Item, N))) :- breaks(targets(Item, N), _), controller(Item, Player).
queued(instruction_again, perform(Item, Step, Verb, Whom)) :- breaks(targets(_, _), _), doing(perform(Item, Step, Verb, Whom)).

% @rule narrowing_targets
narrowing(Root, Item, N) :- deciding(Root, narrow(Item, N)).
running(Item) :- narrowing(_, Item, _).
needs(Item, target(N)) :- narrowing(_, Item, N).

% @rule narrowing_targets
slot(Root, (1, 0), pick) :- narrowing(Root, _, _).
how_many(Root, pick, 0, 1000) :- narrowing(Root, _, _).
fault(Root, pick, narrowing_targets) :- narrowing(Root, _, _).
considers(Root, pick, Object) :- narrowing(Root, Item, N), value(Item, target(N), Object).

% @rule narrowing_targets
narrowed_by(Root, Rule) :- narrowing(Root, Item, N), context(Item, Ability, _, _), together(Ability, target(N), Rule).
must_keep(kept(Action), Rule) :- draft(Root, Action), narrowed_by(Root, Rule), judging.
member_of(kept(Action), Object) :- must_keep(kept(Action), _), picked(Action, pick, Object).
refused(Action, narrowing_targets) :- breaks(kept(Action), _).

% No target may be left out that would still fit.
% left_out(Action, Object): the narrowed group leaves out that target.
% @rule narrowing_targets
left_out(Action, Object) :-
    complete(Root, Action), narrowing(Root, _, _), considers(Root, pick, Object), not picked(Action, pick, Object),
    not in_force(any_subset_of_targets).
must_keep(widened(Action, Object), Rule) :- left_out(Action, Object), must_keep(kept(Action), Rule).
member_of(widened(Action, Object), Object) :- left_out(Action, Object).
member_of(widened(Action, Object), Other) :- left_out(Action, Object), picked(Action, pick, Other).
refused(Action, narrowing_targets) :- left_out(Action, Object), not breaks(widened(Action, Object), _).

% @rule narrowing_targets
drops(noted(Item, chosen(Run, target(N)), Object)) :-
    decided(narrow(Item, N)), current_run(Item, Run), holds(noted(Item, chosen(Run, target(N)), Object)), not chose(pick, Object).

% ---- The rules do not say whether one of two that are to be together is still a legal target once they have parted

% @rule targets_checked_again
of_a_pair(Item, Object) :-
    doing(resolve(Item)), holds(item(Item, _, _, Ability, _)), two_together(Ability, First, Second),
    holds(noted(Item, chosen(_, target(N)), Object)), N = (First; Second), still_targets(Item, Object), holds(at(Object, Place)),
    battlefield(Place) : such_that(Ability, target(N), at_battlefield).
left_alone(Item, Object) :-
    of_a_pair(Item, Object), holds(at(Object, Place)), #count { Other : of_a_pair(Item, Other), holds(at(Other, Place)) } = 1.
unsure(pair_parted(Object)) :- left_alone(_, Object), not holds(reading(pair_parted, _)).
adds(noted(Item, stopped, yes)) :- left_alone(Item, _), holds(reading(pair_parted, illegal)).
adds(noted(Item, alone, Object)) :- left_alone(Item, Object), holds(reading(pair_parted, legal)).
value(Item, target(N), Object) :- holds(noted(Item, alone, Object)), needs(Item, target(N)), points_to(Item, target(N), Object).

% ---- "One at each location" is a restriction for each place, so a target that has gone elsewhere is no longer legal

% @rule group_targets
pinned(Ability, target(N)) :- together(Ability, target(N), different_places).

% @rule group_targets
pins(Item, Object) :-
    committing(Item), does(Root), using(Root, Ability, _, _), pinned(Ability, target(N)), chose(target(_, N), Object).
pins(Item, Object) :-
    rechosen(Item), holds(item(Item, _, _, Ability, _)), pinned(Ability, target(N)), chose(target(_, N), Object).

% @rule group_targets
adds(noted(Item, pinned(Object), Place)) :- pins(Item, Object), holds(at(Object, Place)).
drops(noted(Item, pinned(Object), Place)) :- rechosen(Item), holds(noted(Item, pinned(Object), Place)).

% @rule group_targets
strays(Item, target(N), Object) :-
    running(Item), holds(noted(Item, pinned(Object), Place)), context(Item, Ability, _, _), pinned(Ability, target(N)),
    not holds(at(Object, Place)).
