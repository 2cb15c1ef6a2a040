% Empower is an activated ability that empowers its own object. A card gives only its price.

% @rule empower
known_keyword(empower, with_text).
labelled(Ability, empower) :- empower(Ability).
activated(Ability) :- empower(Ability).
effect(Ability, 1, empower, me) :- empower(Ability).

% @rule empower_once
barred(Root, empower_once) :-
    activating(Root, Ability, Object, _), empower(Ability), holds(status(Object, empowered)),
    not ruled(Object, stacks(empowered, _), _).
because(Root, empower_once, already_empowered(Object)) :- barred(Root, empower_once), activating(Root, _, Object, _).
