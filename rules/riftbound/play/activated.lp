% Activated abilities (376 to 381). An object's abilities count from 1: first those printed on it, then those it gained.

activatable(Object, (0, Ability, Object)) :- bears(Object, Ability, Object), activated(Ability).
activatable(Object, (1, Ability, Origin)) :- bears(Object, Ability, Origin), activated(Ability), Origin != Object.

numbered(Object, N, Ability, Origin) :-
    activatable(Object, (Gained, Ability, Origin)),
    N = #count { Key : activatable(Object, Key), Key <= (Gained, Ability, Origin) }.

% An ability is used in play, unless it speaks of another zone. There it is its owner's to use (378.1, 381.2).
usable(Object, Ability) :- numbered(Object, _, Ability, _), in_play(Object), not works_in(Ability, _).
usable(Object, Ability) :- works_in(Ability, Zone), numbered(Object, _, Ability, _), holds(in(Object, Zone)).

% Runes are used by paying, so their abilities are legal but never listed.
offered(activate(Player, Object, N)) :-
    may_try(Player), numbered(Object, N, Ability, _), usable(Object, Ability), controller(Object, Player), not rune(Object).
in_reserve(activate(Player, Rune, N)) :- own_rune(Player, Rune), numbered(Rune, N, _, _).

activating(activate(Player, Object, N), Ability, Object, Player) :-
    candidate(activate(Player, Object, N)), numbered(Object, N, Ability, _).
actor(activate(Player, Object, N), Player) :- candidate(activate(Player, Object, N)).
using(Root, Ability, Object, Player) :- activating(Root, Ability, Object, Player).

barred(activate(Player, Object, N), needs_ability) :- candidate(activate(Player, Object, N)), not numbered(Object, N, _, _).
barred(Root, controller_activates) :-
    activating(Root, Ability, Object, Player), not controller(Object, Player), not run_by(Ability, players).
barred(Root, activated_on_board) :- activating(Root, Ability, Object, _), not usable(Object, Ability).

% An attached card's own text is switched off.
barred(activate(Player, Object, N), attached_text_inactive) :-
    candidate(activate(Player, Object, N)), numbered(Object, N, _, Object), holds(attached(Object, _)).

consulted(part(Root, Ability)) :- activating(Root, Ability, _, _), judging.
barred(Root, ability_condition) :- activating(Root, Ability, _, _), unmet(part(Root, Ability)).

% A line of its own about all of an object's abilities stays with the object, when another gains one of them (377.2.b).
barred(Root, ability_condition) :- activating(Root, _, Object, _), ruled(Object, cannot(be(activated, anyone)), _).
because(Root, ability_condition, forbids(Text)) :-
    activating(Root, _, Object, _), ruled(Object, cannot(be(activated, anyone)), Text).

new_item(own, activated, Object, Ability, Player) :- does(Root), activating(Root, Ability, Object, Player).
queued(80, settle) :- does(activate(_, _, _)), not doing(decide(_, _)).
told(activates(Player, Object), activating) :- does(activate(Player, Object, _)).
