% "If you played this from" asks how the spell was played, and no longer by whom.
% @rule how-it-was-played
replace(played_by_another, 1).
