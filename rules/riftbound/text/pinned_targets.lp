% "One at each location" is a restriction for each place, so a target that has since gone elsewhere is no longer legal (355.9).

pinned(Ability, target(N)) :- together(Ability, target(N), different_places).

pins(Item, Object) :-
    committing(Item), does(Root), using(Root, Ability, _, _), pinned(Ability, target(N)), chose(target(_, N), Object).
pins(Item, Object) :-
    rechosen(Item), holds(item(Item, _, _, Ability, _)), pinned(Ability, target(N)), chose(target(_, N), Object).

adds(noted(Item, pinned(Object), Place)) :- pins(Item, Object), holds(at(Object, Place)).
drops(noted(Item, pinned(Object), Place)) :- rechosen(Item), holds(noted(Item, pinned(Object), Place)).

strays(Item, target(N), Object) :-
    running(Item), holds(noted(Item, pinned(Object), Place)), context(Item, Ability, _, _), pinned(Ability, target(N)),
    not holds(at(Object, Place)).
