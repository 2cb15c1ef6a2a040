% Where a spell or ability will move its target.

% @rule effect_destination
steering(Root, Run, N) :- run(Root, Run), using(Root, Ability, _, _), effect(Ability, _, move(destination(N)), _).

% @rule effect_destination
slot(Root, (60, (Run, N)), place(Run, N)) :- steering(Root, Run, N).
fault(Root, place(Run, N), effect_destination) :- steering(Root, Run, N).
considers(Root, place(Run, N), Place) :- steering(Root, Run, N), destination(Place).

% @rule effect_destination
own_mode(Root, N, Mode) :- using(Root, Ability, _, _), in_mode(Ability, destination(N), Mode).
depends(Root, place(Run, N), mode(Run), Mode) :- steering(Root, Run, N), own_mode(Root, N, Mode).
depends(Root, place(Run, N), Slot, Pick) :-
    steering(Root, Run, N), depends(Root, target(Run, N), Slot, Pick), not own_mode(Root, N, _).

% @rule effect_destination
chosen_note(chosen(Nth, destination(N)), Place) :- chose(place(Run, N), Place), resolves_as(Run, Nth).

% @rule effect_destination
steers(with(Action, place(Run, N), Place), Ability, N, Object, Place) :-
    draft(Root, with(Action, place(Run, N), Place)), using(Root, Ability, _, _), picked(Action, target(Run, N), Object), judging.
steers(with(Action, place(Run, N), Place), Ability, N, Source, Place) :-
    draft(Root, with(Action, place(Run, N), Place)), using(Root, Ability, Source, _),
    effect(Ability, _, move(destination(N)), me), judging.

% ---- It must be somewhere else, and a place where a unit may be

% goes_nowhere(Action, Object): the action would move the object to where it is.
% @rule effect_destination
heading(Action, Object, To) :- steers(Action, _, _, Object, Place), controller(Object, Player), means(Player, Place, To).
goes_nowhere(Action, Object) :- heading(Action, Object, From), holds(at(Object, From)).
refused(Action, effect_destination) :- goes_nowhere(Action, _).

% bound_for(Action, Unit, Player, Place): the action would move that player's unit there.
% @rule effect_destination
bound_for(Action, Unit, Player, Place) :- steers(Action, _, _, Unit, Place), unit(Unit), controller(Unit, Player).
refused(Action, Rule) :- bound_for(Action, _, Player, Place), shut_out(Player, Place, Rule).

% ---- And it must be what the text asks for

% @rule effect_destination
described(Ability, destination(N), location) :- such_that(Ability, destination(N), _).
seeks(part(Root, Ability), destination(N)) :-
    steering(Root, _, N), using(Root, Ability, _, _), such_that(Ability, destination(N), _), judging.

% wrong_way(Action, To, Filter): the action's destination fails that filter of the text.
% @rule effect_destination
wrong_way(Action, To, Filter) :-
    steers(Action, Ability, N, _, _), draft(Root, Action), heading(Action, _, To),
    misses(part(Root, Ability), destination(N), To, Filter).
wrong_way(Action, To, relative(Relation, Other)) :-
    steers(Action, Ability, N, _, _), such_that(Ability, destination(N), relative(Relation, target(M))), heading(Action, _, To),
    Action = with(_, place(Run, N), _), picked(Action, target(Run, M), Other), not relates(Relation, To, Other).
wrong_way(Action, To, in_base) :-
    steers(Action, Ability, N, Object, To), to_or_from_base(Ability, N), battlefield(To), holds(at(Object, From)),
    battlefield(From).
wrong_way(Action, To, held_by_its_side) :-
    steers(Action, Ability, N, Object, _), joins_its_side(Ability, N), heading(Action, Object, To), controller(Object, Player),
    not unit_at(_, Player, To).
refused(Action, effect_destination) :- wrong_way(Action, _, _).
unreadable(nested_too_deep) :- steering(Root, _, N), using(Root, Ability, _, _), speaks_of(Ability, destination(N), _).

% ---- A further target may have to be there. Both are chosen at once

% @rule effect_destination
fits(Context, Thing, relative(same_place, destination(N))) :-
    probe(Context, Thing, relative(same_place, destination(N))), unchosen(Context).
mover(Action, Run, N, Object) :- complete(Root, Action), steering(Root, Run, N), picked(Action, target(Run, N), Object).
mover(Action, Run, N, Source) :-
    complete(Root, Action), steering(Root, Run, N), using(Root, Ability, Source, _), effect(Ability, _, move(destination(N)), me).
ill_matched(Action, Object, same_place, To) :-
    such_that(Ability, target(M), relative(same_place, destination(N))), aiming(Root, target(Run, M), Ability, _),
    complete(Root, Action), picked(Action, target(Run, M), Object), picked(Action, place(Run, N), Place),
    mover(Action, Run, N, Mover), controller(Mover, Player), means(Player, Place, To), not holds(at(Object, To)).
unreadable(nested_too_deep) :-
    using(_, Ability, _, _), stated_filter(Ability, target(M), relative(_, destination(N))),
    not such_that(Ability, target(M), relative(same_place, destination(N))).

% The rules do not say what comes of a move whose destination has stopped fitting the text.
% stopped_short(Object): its move is given up, since the destination no longer fits the text.
% @rule targets_checked_again
on_its_way(Item, Ability, N, Object, To) :-
    acts(Item, move(destination(N)), Object, Cause), heads_for(Object, To, Cause), context(Item, Ability, _, _).
seeks(Item, destination(N)) :-
    instruction(Item, move(destination(N))), context(Item, Ability, _, _), such_that(Ability, destination(N), _).
off_course(Object, To) :- on_its_way(Item, _, N, Object, To), misses(Item, destination(N), To, _).
off_course(Object, To) :-
    on_its_way(_, Ability, N, Object, To), joins_its_side(Ability, N), controller(Object, Player), not unit_at(_, Player, To).
off_course(Object, To) :-
    on_its_way(_, Ability, N, Object, To), to_or_from_base(Ability, N), battlefield(To), holds(at(Object, From)),
    battlefield(From).
unsure(destination_changed(To)) :- off_course(_, To), not holds(reading(destination_changed, _)).
stopped_short(Object) :- off_course(Object, _), holds(reading(destination_changed, (negated; ignored))).
unlinked(Object) :- off_course(Object, _), holds(reading(destination_changed, ignored)).
