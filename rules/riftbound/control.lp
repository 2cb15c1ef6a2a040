% Who controls a battlefield, and who contests it (190, 323.5, 323.10).

% A unit that arrives where its controller is not in control contests the battlefield.
turns_up(Player, Battlefield) :- placed(Unit, Battlefield), battlefield(Battlefield), unit(Unit), controller(Unit, Player).
turns_up(Player, Battlefield) :- enters(Unit, Battlefield, Player), battlefield(Battlefield), is_a(Unit, unit).

intrudes(Player, Battlefield) :-
    occupies(Player, Battlefield), not holds(controls(Player, Battlefield)), not holds(contested(Battlefield, _)).
turns_up(Player, Battlefield) :- doing(contest), intrudes(Player, Battlefield).

challenges(Player, Battlefield) :-
    turns_up(Player, Battlefield), not holds(controls(Player, Battlefield)), not holds(contested(Battlefield, _)).
contests(Player, Battlefield) :-
    challenges(_, Battlefield), (_, Player) = #min { (Seats, P) : challenges(P, Battlefield), turn_order(P, Seats) }.
adds(contested(Battlefield, Player)) :- contests(Player, Battlefield).
told(contests(Player, Battlefield), contesting) :- contests(Player, Battlefield).

% A contest lapses when its units have gone before any showdown began.
contest_lapsed(Battlefield, Player) :-
    holds(contested(Battlefield, Player)), not fight_at(Battlefield), not occupies(Player, Battlefield),
    not in_force(contests_never_lapse).
drops(contested(Battlefield, Player)) :- doing(contest), contest_lapsed(Battlefield, Player).

% Where it does not lapse, nothing says how another player's units could ever start a showdown there.
unsure(left_contested(Battlefield)) :-
    in_force(contests_never_lapse), settled, between_fights, holds(contested(Battlefield, _)), occupies(Player, Battlefield),
    not holds(controls(Player, Battlefield)).

% Control is lost with the last unit, but not during a chain, nor during a fight there.
deserted(Player, Battlefield) :-
    holds(controls(Player, Battlefield)), battlefield(Battlefield), not occupies(Player, Battlefield).
abandoned(Player, Battlefield) :-
    deserted(Player, Battlefield), not closed, not fight_at(Battlefield), not in_force(empty_battlefield_lost_at_once).
abandoned(Player, Battlefield) :-
    deserted(Player, Battlefield), not holds(contested(Battlefield, _)), in_force(empty_battlefield_lost_at_once).

loses_control(Player, Battlefield) :- doing(lose_control), abandoned(Player, Battlefield).

% ---- At the end of a showdown or combat, the only player with units there takes control

decided_at(Battlefield) :- claimed(Battlefield), not combat_staged(Battlefield).
drops(contested(Battlefield, Player)) :- decided_at(Battlefield), holds(contested(Battlefield, Player)).

takes_control(Player, Battlefield) :-
    decided_at(Battlefield), occupies(Player, Battlefield), not holds(controls(Player, Battlefield)).
adds(controls(Player, Battlefield)) :- takes_control(Player, Battlefield).
scores(Player, Battlefield, conquer) :- takes_control(Player, Battlefield).
told(takes_control(Player, Battlefield), establishing_control) :- takes_control(Player, Battlefield).

loses_control(Player, Battlefield) :- decided_at(Battlefield), deserted(Player, Battlefield).

drops(controls(Player, Battlefield)) :- loses_control(Player, Battlefield).
told(loses_control(Player, Battlefield), losing_control) :- loses_control(Player, Battlefield).
stirred :- loses_control(_, _).
stirred :- takes_control(_, _).
