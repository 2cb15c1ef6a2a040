% Deathknell (808), Temporary (816), Hunt (823) and Disarm (831).

% A card gives the instructions of its Deathknell.
trigger(Ability, die, me) :- deathknell(Ability).
has(Object, deathknell) :- bears(Object, Ability, _), deathknell(Ability).

% However many instances there are, Temporary triggers once, before its controller scores.
bears(Object, temporary, Object) :- keyword_instance(Object, temporary, _, _).

% An attached card's own Temporary is inactive, but one that it was given is not (718.2).
bears(Gear, temporary, given) :- holds(attached(Gear, _)), keyword_instance(Gear, temporary, _, Origin), not switched_off(Gear, Origin).

trigger(temporary, start_of(beginning), you).
effect(temporary, 1, kill, me).

% Hunt and Disarm trigger once, with their total value as it is then.
bears(Object, hunt, Object) :- keyword_instance(Object, hunt, _, _).
bears(Object, disarm, Object) :- keyword_instance(Object, disarm, _, _).
note(watch(Text, Verb, Subject), total, Total) :-
    keyword_value(Source, hunt, Total), watches(Text, hunt, Source, _, Verb, Subject).
note(watch(Text, Verb, Subject), total, -Total) :-
    keyword_value(Source, disarm, Total), watches(Text, disarm, Source, _, Verb, Subject).

trigger(hunt, (conquer; hold), me).
effect(hunt, 1, gain_xp(total), you).

trigger(disarm, attack, me).
target(disarm, 1, unit).
such_that(disarm, target(1), (enemy; here)).
effect(disarm, 1, give(might(total), this_turn), target(1)).
