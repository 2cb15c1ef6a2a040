% Where a permanent is played (355.2), and where a spell or ability will move its target (355.4).

% ---- Playing a permanent

entering(Root, Card, Player) :- playing(Root, Card, Player), is_a(Card, unit).
entering(Root, Card, Player) :- playing(Root, Card, Player), is_a(Card, gear), must_go(Root, _).

must_go(Root, Place) :- terms(Root, to(Place)).

slot(Root, (20, 0), place(card)) :- entering(Root, _, _).
fault(Root, place(card), invalid_destination) :- entering(Root, _, _).
considers(Root, place(card), Place) :- entering(Root, _, _), destination(Place).

% A unit goes to its controller's base or to a battlefield that they control, unless it is told where to go.
% Told to join a fight between two others, it goes to the base (464.2.a).
permitted(Root, base) :- entering(Root, _, _), not must_go(Root, _).
permitted(Root, Battlefield) :-
    entering(Root, _, Player), holds(controls(Player, Battlefield)), battlefield(Battlefield), not must_go(Root, _).
permitted(Root, base) :- must_go(Root, base).
permitted(Root, base) :- must_go(Root, base(_)).
permitted(Root, Battlefield) :- must_go(Root, Battlefield), battlefield(Battlefield).
permitted(Root, base) :- must_go(Root, Battlefield), entering(Root, _, Player), shut_out(Player, Battlefield, _).

objection(Root, place(card), Place, invalid_destination) :- considers(Root, place(card), Place), not permitted(Root, Place).
objection(Root, place(card), Place, Rule) :- entering(Root, Card, Player), is_a(Card, unit), shut_out(Player, Place, Rule).

% Where an empty battlefield is lost at once, paying with one's last unit there makes it no place to play to.
empties(Action, Battlefield) :-
    in_force(empty_battlefield_lost_at_once), complete(Root, Action), entering(Root, _, Player),
    picked(Action, place(card), Battlefield), occupies(Player, Battlefield), not holds(contested(Battlefield, _)),
    gives_up(Action, Unit) : unit_at(Unit, Player, Battlefield).
refused(Action, invalid_destination) :- empties(Action, _).

chosen_note(place, Place) :- chose(place(card), Place).

% ---- Moving a target

steering(Root, Run, N) :- aiming(Root, target(Run, N), Ability, _), effect(Ability, _, move(destination(N)), _).

slot(Root, (60, (Run, N)), place(Run, N)) :- steering(Root, Run, N).
fault(Root, place(Run, N), effect_destination) :- steering(Root, Run, N).
considers(Root, place(Run, N), Place) :- steering(Root, Run, N), destination(Place).
depends(Root, place(Run, N), Slot, Pick) :- steering(Root, Run, N), depends(Root, target(Run, N), Slot, Pick).

% It must be somewhere else, and a place where the unit may be.
bound_for(with(Action, place(Run, N), Place), Unit, Player, Place) :-
    draft(_, with(Action, place(Run, N), Place)), picked(Action, target(Run, N), Unit), controller(Unit, Player), judging.
goes_nowhere(Action, Unit) :- bound_for(Action, Unit, Player, Place), means(Player, Place, From), holds(at(Unit, From)).
refused(Action, effect_destination) :- goes_nowhere(Action, _).
refused(Action, Rule) :- bound_for(Action, _, Player, Place), shut_out(Player, Place, Rule).

chosen_note(chosen(Run, destination(N)), Place) :- chose(place(Run, N), Place).
