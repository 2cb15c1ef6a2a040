rule(wounded-stay-home, "A unit with damage cannot take a Standard Move.").

% Every unit that goes along is a mover.
refused(Action, wounded-stay-home) :- mover(_, Action, Unit), holds(damage(Unit, _)).
