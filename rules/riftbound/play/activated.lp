% Activated abilities. An object's abilities count from 1: first those printed on it, then those it gained.

% @rule needs_ability
activatable(Object, (0, Ability, Object)) :- bears(Object, Ability, Object), activated(Ability).
activatable(Object, (1, Ability, Origin)) :- bears(Object, Ability, Origin), activated(Ability), Origin != Object.

% numbered(Object, N, Ability, Origin): the object's Nth activated ability.
% @rule needs_ability
numbered(Object, N, Ability, Origin) :-
    activatable(Object, (Gained, Ability, Origin)),
    N = #count { Key : activatable(Object, Key), Key <= (Gained, Ability, Origin) }.

% An ability is used in play, unless it speaks of another zone. There it is its owner's to use.
% usable(Object, Ability): the object is in a zone where that ability can be activated.
% @rule activated_on_board
usable(Object, Ability) :- numbered(Object, _, Ability, _), in_play(Object), not works_in(Ability, _).
usable(Object, Ability) :- works_in(Ability, Zone), numbered(Object, _, Ability, _), holds(in(Object, Zone)).

% Runes are used by paying, so their abilities are legal but never listed.
% @rule activating
offered(activate(Player, Object, N)) :-
    may_try(Player), numbered(Object, N, Ability, _), usable(Object, Ability), controller(Object, Player), not rune(Object).
in_reserve(activate(Player, Rune, N)) :- own_rune(Player, Rune), numbered(Rune, N, _, _).

% activating(Root, Ability, Object, Player): the action activates that ability of the object.
% @rule activating
activating(activate(Player, Object, N), Ability, Object, Player) :-
    candidate(activate(Player, Object, N)), numbered(Object, N, Ability, _).
actor(activate(Player, Object, N), Player) :- candidate(activate(Player, Object, N)).
using(Root, Ability, Object, Player) :- activating(Root, Ability, Object, Player).

% @rule needs_ability
barred(activate(Player, Object, N), needs_ability) :- candidate(activate(Player, Object, N)), not numbered(Object, N, _, _).

% @rule controller_activates
barred(Root, controller_activates) :-
    activating(Root, Ability, Object, Player), not controller(Object, Player), not for_every_player(Ability).

% @rule activated_on_board
barred(Root, activated_on_board) :- activating(Root, Ability, Object, _), not usable(Object, Ability).

% An attached card's own text is switched off.
% @rule attached_text_inactive
barred(activate(Player, Object, N), attached_text_inactive) :-
    candidate(activate(Player, Object, N)), numbered(Object, N, _, Object), holds(attached(Object, _)).

% @rule ability_condition
consulted(part(Root, Ability)) :- activating(Root, Ability, _, _), judging.
barred(Root, ability_condition) :- activating(Root, Ability, _, _), unmet(part(Root, Ability)).

% A line of its own about all of an object's abilities stays with the object, when another gains one of them.
% @rule ability_condition
barred(Root, ability_condition) :- activating(Root, _, Object, _), ruled(Object, cannot(be(activated, anyone)), _).
because(Root, ability_condition, forbids(Text)) :-
    activating(Root, _, Object, _), ruled(Object, cannot(be(activated, anyone)), Text).

% @rule activating
new_item(own, activated, Object, Ability, Player) :- does(Root), activating(Root, Ability, Object, Player).
queued(cleanup, settle) :- does(activate(_, _, _)), not doing(decide(_, _)).
told(activates(Player, Object), activating) :- does(activate(Player, Object, _)).

% ---- A battlefield's ability that is for every player

% @rule others_may_activate
for_every_player(Ability) :- run_by(Ability, players).
offered(activate(Player, Object, N)) :-
    for_every_player(Ability), numbered(Object, N, Ability, _), in_play(Object), may_try(Player).
