% Deathknell (808) and Temporary (816).

% A card gives the instructions of its Deathknell.
trigger(Ability, die, me) :- deathknell(Ability).

% However many instances there are, Temporary triggers once, before its controller scores.
bears(Object, temporary, Object) :- keyword_instance(Object, temporary, _, _).

trigger(temporary, start_of(beginning), you).
effect(temporary, 1, kill, me).
