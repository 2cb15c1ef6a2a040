% Who controls a battlefield and who contests it, and taking control of a permanent.

% A unit that arrives where its controller is not in control contests the battlefield.
% @rule contesting
turns_up(Player, Battlefield) :- placed(Unit, Battlefield), battlefield(Battlefield), unit(Unit), controller(Unit, Player).
turns_up(Player, Battlefield) :- enters(Unit, Battlefield, Player), battlefield(Battlefield), is_a(Unit, unit).

% intrudes(Player, Battlefield): the player has units at another's battlefield, which is not yet contested.
% @rule contesting
intrudes(Player, Battlefield) :-
    occupies(Player, Battlefield), not holds(controls(Player, Battlefield)), not holds(contested(Battlefield, _)).
turns_up(Player, Battlefield) :- doing(contest), intrudes(Player, Battlefield).

% @rule contesting
challenges(Player, Battlefield) :-
    turns_up(Player, Battlefield), not holds(controls(Player, Battlefield)), not holds(contested(Battlefield, _)).
contests(Player, Battlefield) :-
    challenges(_, Battlefield), (_, Player) = #min { (Seats, P) : challenges(P, Battlefield), turn_order(P, Seats) }.
adds(contested(Battlefield, Player)) :- contests(Player, Battlefield).
told(contests(Player, Battlefield), contesting) :- contests(Player, Battlefield).

% A contest lapses when its units have gone before any showdown began.
% contest_lapsed(Battlefield, Player): the player's units left before a showdown began.
% @rule contest_lapses
contest_lapsed(Battlefield, Player) :-
    holds(contested(Battlefield, Player)), not fight_at(Battlefield), not occupies(Player, Battlefield),
    not in_force(contests_never_lapse).
drops(contested(Battlefield, Player)) :- doing(contest), contest_lapsed(Battlefield, Player).

% Where it does not lapse, nothing says how another player's units could ever start a showdown there.
% @rule contest_lapses
unsure(left_contested(Battlefield)) :-
    in_force(contests_never_lapse), settled, between_fights, holds(contested(Battlefield, _)), occupies(Player, Battlefield),
    not holds(controls(Player, Battlefield)).

% Control is lost with the last unit, but not during a chain, nor during a fight there.
% abandoned(Player, Battlefield): the player has no unit there, and is due to lose control.
% @rule losing_control
deserted(Player, Battlefield) :-
    holds(controls(Player, Battlefield)), battlefield(Battlefield), not occupies(Player, Battlefield).
abandoned(Player, Battlefield) :-
    deserted(Player, Battlefield), not closed, not fight_at(Battlefield), not in_force(empty_battlefield_lost_at_once).
abandoned(Player, Battlefield) :-
    deserted(Player, Battlefield), not holds(contested(Battlefield, _)), in_force(empty_battlefield_lost_at_once).

% @rule losing_control
loses_control(Player, Battlefield) :- doing(lose_control), abandoned(Player, Battlefield).

% ---- At the end of a showdown or combat, the only player with units there takes control

% claimed(Battlefield): a fight there is over, and control is settled in this step.
% @rule establishing_control
decided_at(Battlefield) :- claimed(Battlefield), not combat_staged(Battlefield).
drops(contested(Battlefield, Player)) :- decided_at(Battlefield), holds(contested(Battlefield, Player)).

% @rule establishing_control
takes_control(Player, Battlefield) :-
    decided_at(Battlefield), occupies(Player, Battlefield), not holds(controls(Player, Battlefield)).
adds(controls(Player, Battlefield)) :- takes_control(Player, Battlefield).

% @rule conquering
scores(Player, Battlefield, conquer) :- takes_control(Player, Battlefield).
told(takes_control(Player, Battlefield), establishing_control) :- takes_control(Player, Battlefield).

% @rule losing_control
loses_control(Player, Battlefield) :- decided_at(Battlefield), deserted(Player, Battlefield).

% @rule losing_control
drops(controls(Player, Battlefield)) :- loses_control(Player, Battlefield).
told(loses_control(Player, Battlefield), losing_control) :- loses_control(Player, Battlefield).
board_changed :- loses_control(_, _).
board_changed :- takes_control(_, _).

% ---- Taking control of a permanent. The latest effect wins, and when it ends control falls back to the one before.

% @rule taking_control
needs(Item, Taker) :- instruction(Item, give_control(Taker, _)).
confers(Item, Object, control(Player, Source)) :-
    acts(Item, give_control(Taker, _), Object, by(_, Source, _)), value(Item, Taker, Player), on_board(Object).

% taken_by(Object, Player): an effect has given that player control of it.
% @rule taking_control
taken_by(Object, Player) :-
    holds(lasting(N, Object, control(Player, _), _)), N = #max { K : holds(lasting(K, Object, control(_, _), _)) }.

% Losing control ends the effect by which the same card took it.
% @rule taking_control
gives_back(N, Object, Player, Source) :-
    acts(_, lose_control, Object, by(Player, Source, _)), holds(lasting(N, Object, control(Player, Source), _)).
drops(lasting(N, Object, control(Player, Source), Until)) :-
    gives_back(N, Object, Player, Source), holds(lasting(N, Object, _, Until)).
board_changed :- gives_back(_, _, _, _).
told(loses_control(Player, Object), taking_control) :- gives_back(_, Object, Player, _).
