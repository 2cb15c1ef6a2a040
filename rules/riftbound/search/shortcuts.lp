% The shortcuts of a script, in which everyone passes until something has happened.
% A shortcut stops at the first pause after its milestone, or when it has nothing to pass on.

passing_on :- shortcut(resolve), closed.
passing_on :- shortcut(resolve_all), closed.
passing_on :- shortcut(finish_showdown), holds(showdown(_)).
passing_on :- shortcut(finish_showdown), closed.
passing_on :- shortcut(yield_to(Player)), not holds(priority(Player)), closed, not holds(passed(Player)).
passing_on :-
    shortcut(yield_to(Player)), not holds(priority(Player)), not closed, holds(showdown(_)), not holds(passed_focus(Player)).

taken(pass(Player)) :- passing_on, holds(priority(Player)).

idle(Shortcut) :- shortcut(Shortcut), not taken(pass(_)).
milestone(resolve) :- resolves_next.
milestone(finish_showdown) :- showdown_opens(_).

% ---- Searches

% A search stays within the turn.
milestone(turn) :- turn_passes.

% Paying uses runes by itself, so a search tries their abilities only if using one early could make a difference.
adds(keeps(reserves)) :- in_game(Ability), described(Ability, _, rune).
adds(keeps(reserves)) :- in_game(Ability), trigger(Ability, (recycle; exhaust; activate), any).
adds(keeps(reserves)) :- stated_verb(channel(_, _)), player(Player), #count { Rune : own_rune(Player, Rune) } >= 10.

% The order in which these came about is never read, so positions that differ only in it are one.
serial(played(any, serial, any)).
serial(lasting(serial, any, (might(any); keyword(any, any)), any)).
