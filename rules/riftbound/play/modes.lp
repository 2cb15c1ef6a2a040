% Modes. To choose two is to run the instructions twice, each time in another mode.

% @rule choosing_modes
modal(Root, Run) :- run(Root, Run), using(Root, Ability, _, _), modes(Ability, _).
slot(Root, (30, Run), mode(Run)) :- modal(Root, Run).
fault(Root, mode(Run), choosing_modes) :- modal(Root, Run).
considers(Root, mode(Run), 1..Count) :- modal(Root, Run), using(Root, Ability, _, _), modes(Ability, Count).
depends(Root, mode(Run), Slot, yes) :- modal(Root, Run), run_bought(Root, Run, Slot).

% @rule choosing_modes
chosen_note(chosen(Nth, mode), Mode) :- chose(mode(Run), Mode), resolves_as(Run, Nth).

% ---- Several modes. They resolve in printed order, in whatever order they were named.

% several_modes(Root, Count): the action chooses so many modes.
% @rule choosing_modes
several_modes(Root, Count) :- using(Root, Ability, _, _), modes_chosen(Ability, Count).
run(Root, 2..Count) :- several_modes(Root, Count).
chosen_note(extra_run, 2..Count) :- does(Root), several_modes(Root, Count).

% @rule choosing_modes
alongside(Root, Run, Other) :-
    several_modes(Root, Count), run(Root, Run), run(Root, Other), (Run - 1) / Count = (Other - 1) / Count.

% resolves_as(Run, Nth): the choices of that run are carried out Nth.
% @rule choosing_modes
reordered(Run, (Run - 1) / Count * Count + Place) :-
    does(Root), several_modes(Root, Count), chose(mode(Run), Mode),
    Place = #count { Other : alongside(Root, Run, Other), chose(mode(Other), Earlier), Earlier <= Mode }.
resolves_as(Run, Nth) :- reordered(Run, Nth).
resolves_as(Run, Run) :- does(Root), run(Root, Run), not reordered(Run, _).

% mode_twice(Action, Mode): the action chooses a mode twice that it may choose only once.
% @rule choosing_modes
must_differ(Root, Run, Other) :- alongside(Root, Run, Other), Other < Run.
mode_twice(with(Action, mode(Run), Mode), Mode) :-
    must_differ(Root, Run, Other), draft(Root, with(Action, mode(Run), Mode)), picked(Action, mode(Other), Mode), judging.
refused(Action, choosing_modes) :- mode_twice(Action, _).

% ---- A mode not yet chosen: by this spell as it repeats, or by this object's ability this turn

% @rule choosing_modes
choosing_afresh(Root, Ability, Source) :- using(Root, Ability, Source, _), fresh_mode(Ability).
must_differ(Root, Run, Other) :- choosing_afresh(Root, _, _), run(Root, Run), run(Root, Other), Other < Run.

% An object that has the ability twice keeps count for each instance.
% @rule choosing_modes
new_note(Key, lent_by, from(Origin)) :-
    fresh_mode(Ability), firing(Key, watch(text(Source, Ability, Origin), _, _), _), Origin != Source.
lent_instance(Root, Origin) :- choosing_afresh(Root, _, _), choosing_for(Root, Item), holds(noted(Item, lent_by, from(Origin))).
keeps_count(Root, Source, (Ability, Origin)) :- choosing_afresh(Root, Ability, Source), lent_instance(Root, Origin).
keeps_count(Root, Source, Ability) :- choosing_afresh(Root, Ability, Source), not lent_instance(Root, _).

% stale_mode(Root, Mode, Source, Status): the mode was chosen earlier this turn, as that status of its source says.
% @rule choosing_modes
stale_mode(Root, Mode, Source, this_turn(mode(Instance, Mode))) :-
    keeps_count(Root, Source, Instance), holds(status(Source, this_turn(mode(Instance, Mode)))).
objection(Root, mode(Run), Mode, choosing_modes) :- stale_mode(Root, Mode, _, _), modal(Root, Run).
adds(status(Source, this_turn(mode(Instance, Mode)))) :-
    does(Root), keeps_count(Root, Source, Instance), in_play(Source), chose(mode(Run), Mode), modal(Root, Run).
