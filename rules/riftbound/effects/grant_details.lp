% Grants whose worth depends on what the object already has. They are read straight from the layers (479).

% Each buff counts, where a unit can have several.
might_change(Unit, More, buff(Text, 1)) :- holds(applied(Text, Unit, rule(buffs_give_more(More)))), holds(status(Unit, buffed)).
might_change(Unit, More, buff(Text, N)) :-
    holds(applied(Text, Unit, rule(buffs_give_more(More)))), holds(status(Unit, again(buffed, N))).

% "If it didn't already" depends on every other grant of that keyword, so it comes last and never adds to one (481).
fills_in(Object, Keyword) :- holds(applied(_, Object, rule(has_if_lacking(Keyword)))), not keyword_instance(Object, Keyword, _, _).
has(Object, Keyword) :- fills_in(Object, Keyword).
keyword_value(Object, Keyword, 1) :- fills_in(Object, Keyword).
