% Targets (355.5 to 355.13). They are checked here as they are chosen, and again on resolution
% (text/references.lp). A spell's instructions run once, or more often with Repeat; each run has its own choices.

using(Root, Ability, Source, Player) :- choosing_for(Root, Item), holds(item(Item, _, Source, Ability, Player)), Ability != none.
choosing_for(Root, Item) :- deciding(Root, finalize(Item)).
choosing_for(Root, Item) :- deciding(Root, rechoose(Item)).

context(part(Root, Ability), Ability, Source, Player) :- using(Root, Ability, Source, Player).
recalls(part(Root, Ability), Item) :- using(Root, Ability, _, _), choosing_for(Root, Item).
unchosen(part(Root, Ability)) :- using(Root, Ability, _, _).

run(Root, 1) :- using(Root, _, _, _).

% ---- Targets

aiming(Root, target(Run, N), Ability, N) :-
    run(Root, Run), using(Root, Ability, _, _), target(Ability, N, _), not dormant_target(Root, Ability, N).

slot(Root, (50, (Run, N)), target(Run, N)) :- aiming(Root, target(Run, N), _, _).
fault(Root, Slot, needs_target) :- aiming(Root, Slot, _, _).
how_many(Root, Slot, Least, Most + Further) :-
    aiming(Root, Slot, Ability, N), quantity(Ability, target(N), Least, Most),
    Further = #sum { More, Text : more_targets(Root, N, More, Text) }.

depends(Root, target(Run, N), mode(Run), Mode) :- aiming(Root, target(Run, N), Ability, _), in_mode(Ability, target(N), Mode).
depends(Root, target(Run, N), Slot, yes) :-
    aiming(Root, target(Run, N), Ability, _), run_bought(Root, Run, Slot), not in_mode(Ability, target(N), _).

seeks(part(Root, Ability), target(N)) :- aiming(Root, _, Ability, N), judging.
considers(Root, Slot, Object) :- aiming(Root, Slot, Ability, N), in_range(part(Root, Ability), target(N), Object).

objection(Root, Slot, Object, needs_target) :- aiming(Root, Slot, Ability, N), misses(part(Root, Ability), target(N), Object, _).

% Nothing targets itself.
objection(Root, Slot, Item, needs_target) :- aiming(Root, Slot, _, _), choosing_for(Root, Item), considers(Root, Slot, Item).

% Some targets are described by another one: "another unit", "at its location".
ill_matched(Action, Object, Relation, Other) :-
    complete(Root, Action), aiming(Root, target(Run, N), Ability, _),
    such_that(Ability, target(N), relative(Relation, target(M))),
    picked(Action, target(Run, N), Object), picked(Action, target(Run, M), Other), not relates(Relation, Object, Other).
refused(Action, needs_target) :- ill_matched(Action, _, _, _).

targeted(Action, Object) :- picked(Action, target(_, _), Object).

chosen_note(chosen(Nth, target(N)), Object) :- chose(target(Run, N), Object), resolves_as(Run, Nth).
