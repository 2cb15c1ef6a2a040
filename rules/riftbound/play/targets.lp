% Targets. They are checked here as they are chosen, and again on resolution
% (abilities/references.lp). A spell's instructions run once, or more often with Repeat; each run has its own choices.

% using(Root, Ability, Source, Player): the action makes the choices for that ability.
% choosing_for(Root, Item): the answer makes the choices of an item that is on the chain.
% @rule targeting
using(Root, Ability, Source, Player) :- choosing_for(Root, Item), holds(item(Item, _, Source, Ability, Player)), Ability != none.
choosing_for(Root, Item) :- deciding(Root, finalize(Item)).
choosing_for(Root, Item) :- deciding(Root, rechoose(Item)).

% unchosen(Context): its targets are still being chosen.
% @rule targeting
context(part(Root, Ability), Ability, Source, Player) :- using(Root, Ability, Source, Player).
recalls(part(Root, Ability), Item) :- using(Root, Ability, _, _), choosing_for(Root, Item).
unchosen(part(Root, Ability)) :- using(Root, Ability, _, _).

% run(Root, Run): the action makes choices for that run of the instructions.
% @rule targeting
run(Root, 1) :- using(Root, _, _, _).

% aiming(Root, Slot, Ability, N): the slot is for the ability's Nth target.
% @rule targeting
aiming(Root, target(Run, N), Ability, N) :-
    run(Root, Run), using(Root, Ability, _, _), target(Ability, N, _), not dormant_target(Root, Ability, N).

% @rule targeting
slot(Root, (50, (Run, N)), target(Run, N)) :- aiming(Root, target(Run, N), _, _).
fault(Root, Slot, needs_target) :- aiming(Root, Slot, _, _).

% @rule any_number_of_targets
how_many(Root, Slot, Least, Most + Further) :-
    aiming(Root, Slot, Ability, N), quantity(Ability, target(N), Least, Most),
    Further = #sum { More, Text : more_targets(Root, N, More, Text) }.

% @rule targeting
depends(Root, target(Run, N), mode(Run), Mode) :- aiming(Root, target(Run, N), Ability, _), in_mode(Ability, target(N), Mode).
depends(Root, target(Run, N), Slot, yes) :-
    aiming(Root, target(Run, N), Ability, _), run_bought(Root, Run, Slot), not in_mode(Ability, target(N), _).

% @rule needs_target
seeks(part(Root, Ability), target(N)) :- aiming(Root, _, Ability, N), judging.
considers(Root, Slot, Object) :- aiming(Root, Slot, Ability, N), in_range(part(Root, Ability), target(N), Object).

% @rule needs_target
objection(Root, Slot, Object, needs_target) :- aiming(Root, Slot, Ability, N), misses(part(Root, Ability), target(N), Object, _).

% Nothing targets itself.
% @rule not_itself
objection(Root, Slot, Item, needs_target) :- aiming(Root, Slot, _, _), choosing_for(Root, Item), considers(Root, Slot, Item).

% Some targets are described by another one: "another unit", "at its location".
% ill_matched(Action, Object, Relation, Other): two of the action's choices do not stand to each other as the text says.
% @rule needs_target
ill_matched(Action, Object, Relation, Other) :-
    complete(Root, Action), aiming(Root, target(Run, N), Ability, _),
    such_that(Ability, target(N), relative(Relation, target(M))),
    picked(Action, target(Run, N), Object), picked(Action, target(Run, M), Other), not relates(Relation, Object, Other).
refused(Action, needs_target) :- ill_matched(Action, _, _, _).

% targeted(Action, Object): the action targets it.
% @rule targeting
targeted(Action, Object) :- picked(Action, target(_, _), Object).

% @rule targeting
chosen_note(chosen(Nth, target(N)), Object) :- chose(target(Run, N), Object), resolves_as(Run, Nth).

% ---- A restriction that an optional cost lifts

% @rule needs_target
restricted(Context, N, Object, Filter) :-
    context(Context, Ability, _, _), unless_paid(Ability, target(N), Filter), in_range(Context, target(N), Object),
    not note(Context, paid, extra).
probe(Context, Object, Filter) :- restricted(Context, _, Object, Filter).
needs_the_extra(Context, N, Object) :- restricted(Context, N, Object, Filter), not meets(Context, Object, Filter).

% @rule needs_target
lifts_restriction(Action) :- unless_paid(_, _, _), own_extra(Action, extra).
refused(Action, needs_target) :-
    complete(Root, Action), needs_the_extra(part(Root, _), N, Object), picked(Action, target(_, N), Object),
    not lifts_restriction(Action).
strays(Item, target(N), Object) :- running(Item), needs_the_extra(Item, N, Object).
