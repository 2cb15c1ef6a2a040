% The shortcuts of a script, in which everyone passes until something has happened.
% A shortcut stops at the first pause after its milestone, or when it has nothing to pass on.

passing_on :- shortcut(resolve), closed.
passing_on :- shortcut(resolve_all), closed.
passing_on :- shortcut(finish_showdown), holds(showdown(_)).
passing_on :- shortcut(finish_showdown), closed.

taken(pass(Player)) :- passing_on, holds(priority(Player)).

idle(Shortcut) :- shortcut(Shortcut), not taken(pass(_)).
milestone(resolve) :- resolves_next.
milestone(finish_showdown) :- showdown_opens(_).
