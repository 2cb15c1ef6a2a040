% Cleanups, and what comes after them.
%
% The task `settle` picks the first chore that is due and then comes round again. With no chore due, play goes on.

% settling: this step is a cleanup, which looks for a chore.
% @rule cleanups
settling :- doing(settle).

% due(Order, Task): a chore of the cleanup; the lowest Order is done first.
% @rule cleanups
due(1, win) :- settling, leads_to_win(_).
due(2, designate) :- settling, designation_wrong, not in_force(deaths_before_designations).
due(3, deaths) :- settling, lethally_damaged(_).
due(4, designate) :- settling, designation_wrong.
due(5, lose_control) :- settling, abandoned(_, _).
due(6, tidy) :- settling, to_be_recalled(_).
due(6, tidy) :- settling, exposed(_, _).
due(7, contest) :- settling, contest_lapsed(_, _).
due(7, contest) :- settling, intrudes(_, _).
due(8, close_chain) :- settling, holds(opened_by(_)), not closed.
due(9, decide(Player, open_showdown)) :- settling, may_open(_), holds(turn(Player)).
due(9, open_combat(Battlefield)) :- settling, becomes_combat(Battlefield).
due(10, decide(Player, order_triggers(Batch))) :-
    settling, holds(unordered(Item, Batch)), controller(Item, Player), Batch = #min { B : holds(unordered(_, B)) }.
due(11, decide(Player, finalize(Item))) :- settling, oldest_pending(Item), controller(Item, Player).

% @rule cleanups
chore(Task) :- (_, Task) = #min { (Order, T) : due(Order, T) }.
queued(chores, Task) :- chore(Task).
queued(cleanup, settle) :- chore(Task), Task != win.

% settled: the cleanup has no chore left, so play goes on.
% @rule cleanups
settled :- settling, not chore(_).

% ---- Who acts next

% On a chain it is the controller of the newest item, unless somebody kept priority through an Add ability.
% @rule priority_on_chain
resolves_next :- settled, closed, all_passed.
gets_priority(Player) :- settled, closed, not all_passed, holds(keeps_priority(Player)).
gets_priority(Player) :- settled, closed, not all_passed, not holds(keeps_priority(_)), newest(Item), controller(Item, Player).
drops(keeps_priority(Player)) :- settled, holds(keeps_priority(Player)).

% @rule priority_with_focus
gets_priority(Player) :- settled, not closed, holds(focus(Player)), not all_passed_focus.

% @rule showdown_closes
showdown_closes :- settled, not closed, all_passed_focus.

% Otherwise the turn or the combat goes on to its next step; in the Main Phase there is none, and the turn player acts.
% @rule priority
free_play :- settled, not closed, not holds(showdown(_)), not holds(waiting(_, _)).
gets_priority(Player) :- free_play, holds(turn(Player)), player(Player).
queued(next_step, step(ending)) :- free_play, holds(turn(Player)), not player(Player).

% @rule priority
told(gets_priority(Player), priority) :- settled, gets_priority(Player), neutral_open.
told(gets_priority(Player), priority_with_focus) :- settled, gets_priority(Player), not closed, showdown_state.
told(gets_priority(Player), priority_on_chain) :- settled, gets_priority(Player), closed.

% ---- Deaths

% A death in a cleanup is put down to whatever has just damaged the unit.
% @rule kill_credit, lethal_damage
proposed(kill(Unit), by(Player, Source, none)) :- doing(deaths), lethally_damaged(Unit), holds(hurt(Unit, Player, Source)).
proposed(kill(Unit), game) :- doing(deaths), lethally_damaged(Unit), not holds(hurt(Unit, _, _)).
told(has_lethal_damage(Unit), lethal_damage) :- doing(deaths), lethally_damaged(Unit).

% @rule kill_credit, lethal_damage
deaths_done :- settling, not lethally_damaged(_).
drops(hurt(Unit, Player, Source)) :- deaths_done, holds(hurt(Unit, Player, Source)).
expires(this_cleanup) :- deaths_done.

% ---- Things in the wrong place

% to_be_recalled(Object): it is where a cleanup recalls it from.
% @rule gear_recalled
to_be_recalled(Gear) :-
    gear(Gear), not unit(Gear), holds(at(Gear, Place)), battlefield(Place), not holds(attached(Gear, _)), not has(Gear, deploy).
to_be_recalled(Object) :- holds(at(Object, base(Player))), not controller(Object, Player), not holds(attached(Object, _)).
proposed(recall(Object), game) :- doing(tidy), to_be_recalled(Object).

% exposed(Card, Battlefield): it is facedown at a battlefield that its player does not control.
% @rule hide_at_own_battlefield
exposed(Card, Battlefield) :-
    holds(in(Card, facedown(Battlefield))), controller(Card, Player), not holds(controls(Player, Battlefield)).
proposed(send(Card, trash), game) :- doing(tidy), exposed(Card, _).
told(facedown_without_control(Card, Battlefield), hide_at_own_battlefield) :- doing(tidy), exposed(Card, Battlefield).
