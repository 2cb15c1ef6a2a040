% Keywords that are triggered abilities: Deathknell, Temporary, Hunt, Disarm and Vision.

% A card gives the instructions of its Deathknell.
% @rule deathknell
known_keyword(deathknell, with_text).
labelled(Ability, deathknell) :- deathknell(Ability).
trigger(Ability, die, me) :- deathknell(Ability).
has(Object, deathknell) :- bears(Object, Ability, _), deathknell(Ability).

% However many instances there are, Temporary triggers once, before its controller scores.
% @rule temporary
known_keyword(temporary, plain).
bears(Object, temporary, Object) :- keyword_instance(Object, temporary, _, _).

% An attached card's own Temporary is inactive, but one that it was given is not.
% @rule temporary
bears(Gear, temporary, given) :- holds(attached(Gear, _)), keyword_instance(Gear, temporary, _, Origin), not switched_off(Gear, Origin).

% @rule temporary
trigger(temporary, start_of(beginning), you).
effect(temporary, 1, kill, me).

% Hunt and Disarm trigger once, with their total value as it is then.
% @rule hunt, disarm
bears(Object, hunt, Object) :- keyword_instance(Object, hunt, _, _).
bears(Object, disarm, Object) :- keyword_instance(Object, disarm, _, _).
note(watch(Text, Verb, Subject), total, Total) :-
    keyword_value(Source, hunt, Total), sees_event(Text, hunt, Source, _, Verb, Subject).
note(watch(Text, Verb, Subject), total, -Total) :-
    keyword_value(Source, disarm, Total), sees_event(Text, disarm, Source, _, Verb, Subject).

% @rule hunt
known_keyword(hunt, plain).
has_value(hunt).
trigger(hunt, (conquer; hold), me).
effect(hunt, 1, gain_xp(total), you).

% @rule disarm
known_keyword(disarm, plain).
has_value(disarm).
trigger(disarm, attack, me).
target(disarm, 1, unit).
such_that(disarm, target(1), (enemy; here)).
effect(disarm, 1, give(might(total), this_turn), target(1)).

% ---- Each instance of Vision triggers by itself

% @rule vision
known_keyword(vision, plain).
bears(Object, vision, Origin) :- keyword_instance(Object, vision, _, Origin).
trigger(vision, play, me).
effect(vision, 1, predict(1), you).
