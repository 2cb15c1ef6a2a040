% The Standard Move (144), moves of every kind (447 to 455), and recalls (456 to 460).
%
% In an action, the place `base` is the base of whoever controls the unit.

destination(base).
destination(Battlefield) :- battlefield(Battlefield).

means(Player, base, base(Player)) :- player(Player).
means(Player, base(Player), base(Player)) :- player(Player).
means(Player, Battlefield, Battlefield) :- player(Player), battlefield(Battlefield).

% Nobody may join a teammate, or two other players.
shut_out(Player, Battlefield, joins_teammate) :- teammate(Player, Mate), occupies(Mate, Battlefield).
shut_out(Player, Battlefield, joins_two_others) :-
    player(Player), occupies(First, Battlefield), occupies(Second, Battlefield), First < Second, Player != First,
    Player != Second.
shut_out(Player, Battlefield, joins_two_others) :-
    player(Player), holds(combat(Battlefield, Attacker, Defender)), Player != Attacker, Player != Defender.

forbidden_move(Unit, Place, Text) :- ruled(Unit, cannot(move), Text), destination(Place).
forbidden_move(Unit, base, Text) :- ruled(Unit, cannot(move_to_base), Text).

% ---- The Standard Move. More units join it as remarks: with(move(a, Unit, left), remark(along), Other).

offered(move(Player, Unit, Place)) :-
    may_try(Player), unit_at(Unit, Player, From), destination(Place), not means(Player, Place, From).

moving(move(Player, Unit, Place), Player, Place) :- candidate(move(Player, Unit, Place)).
actor(Root, Player) :- moving(Root, Player, _).
own_turn_only(Root) :- moving(Root, _, _).
barred(Root, needs_neutral_open) :- moving(Root, _, _), not neutral_open.
barred(Root, Rule) :- moving(Root, Player, Place), shut_out(Player, Place, Rule).
barred(Root, standard_destination) :- moving(Root, _, Place), not destination(Place).

mover(move(Player, Unit, Place), move(Player, Unit, Place), Unit) :- candidate(move(Player, Unit, Place)).
mover(Root, with(Action, remark(along), Unit), Unit) :- moving(Root, _, _), asked(Root, with(Action, remark(along), Unit)).

refused(Action, own_unit_moves) :- mover(Root, Action, Unit), moving(Root, Player, _), not unit_at(Unit, Player, _).

% Exhausting the unit is the cost.
refused(Action, needs_payment) :- mover(_, Action, Unit), holds(status(Unit, exhausted)).
moves_twice(Action, Unit) :- mover(Root, Action, Unit), Action != Root, mover(Root, Root, Unit).
moves_twice(with(Action, remark(along), Unit), Unit) :-
    mover(_, with(Action, remark(along), Unit), _), picked(Action, remark(along), Unit).
refused(Action, needs_payment) :- moves_twice(Action, _).

stays_put(Action, Unit) :-
    mover(Root, Action, Unit), moving(Root, Player, Place), means(Player, Place, From), holds(at(Unit, From)).
refused(Action, standard_destination) :- stays_put(Action, _).

crosses(Action, Unit) :-
    mover(Root, Action, Unit), moving(Root, _, Place), battlefield(Place), holds(at(Unit, From)), battlefield(From),
    From != Place,
    not ruled(Place, reached_from_anywhere, _).
refused(Action, needs_ganking) :- crosses(Action, Unit), not has(Unit, ganking).

refused(Action, forbidden_by_card) :- mover(Root, Action, Unit), moving(Root, _, Place), forbidden_move(Unit, Place, _).
refused(Action, forbidden_by_card) :- mover(_, Action, Unit), ruled(Unit, cannot(be(moved, its_controller)), _).

marches(Unit, Player, Place) :- does(move(Player, First, Place)), mover(move(Player, First, Place), _, Unit).
proposed(exhaust(Unit), by(Player, game, none)) :- marches(Unit, Player, _).
proposed(move(Unit, To), by(Player, game, none)) :- marches(Unit, Player, Place), means(Player, Place, To), not exhausts_first.
queued(80, settle) :- does(move(_, _, _)).

% ---- Moves by an effect

needs(Item, Where) :- instruction(Item, move(Where)).
sent_toward(Unit, Place, Cause) :- acts(Item, move(Where), Unit, Cause), on_board(Unit), value(Item, Where, Place).

% Two that trade places must both be there to do it.
needs(Item, Other) :- instruction(Item, swap_places(Other)).
trading(((Unit, Partner); (Partner, Unit)), Cause) :- acts(Item, swap_places(Other), Unit, Cause), value(Item, Other, Partner).
sent_toward(Unit, Place, Cause) :- trading((Unit, Partner), Cause), on_board(Unit), holds(at(Partner, Place)).

heads_for(Unit, To, Cause) :-
    sent_toward(Unit, Place, Cause), controller(Unit, Player), means(Player, Place, To), not holds(at(Unit, To)).

% A card that forbids the move makes the instruction do nothing (359.3.e.6).
held_back(Unit, Text) :- heads_for(Unit, base(_), _), forbidden_move(Unit, base, Text).
held_back(Unit, Text) :- heads_for(Unit, To, _), forbidden_move(Unit, To, Text).
held_back(Unit, Text) :- heads_for(Unit, _, by(Player, _, _)), protected(Unit, moved, Player, Text).
told(held_back(Unit, Text), negated) :- held_back(Unit, Text).

% A unit that may not be there is recalled instead (449.2.c).
turned_away(Unit) :- heads_for(Unit, To, _), unit(Unit), controller(Unit, Player), shut_out(Player, To, _).
proposed(recall(Unit), Cause) :- heads_for(Unit, _, Cause), turned_away(Unit), not held_back(Unit, _).
sets_out(Unit, To, Cause) :- heads_for(Unit, To, Cause), not turned_away(Unit), not held_back(Unit, _), not stopped_short(Unit).
proposed(move(Unit, To), Cause) :- sets_out(Unit, To, Cause), not awaits_fare(Unit, To, Cause).

proposed(recall(Object), Cause) :- acts(_, recall, Object, Cause).

% ---- What they do

about(move(Unit, To), move, Unit) :- event(move(Unit, To)).
placed(Unit, To) :- happens(move(Unit, To), _), on_board(Unit).
occurs(move, Unit) :- happens(move(Unit, _), _).
detail(move, Unit, there, To) :- happens(move(Unit, To), _).
detail(move, Unit, from, From) :- happens(move(Unit, _), _), holds(at(Unit, From)).
told(moves(Unit, To), moving) :- happens(move(Unit, To), _).

% A recall is not a move, and triggers nothing that a move would.
placed(Object, base(Player)) :- happens(recall(Object), _), on_board(Object), controller(Object, Player).
told(recalled(Object), recalling) :- happens(recall(Object), _), on_board(Object).

% What is attached goes along (719.3.a).
placed(Gear, To) :- placed(Unit, To), holds(attached(Gear, Unit)).

adds(at(Object, To)) :- placed(Object, To).
drops(at(Object, From)) :- placed(Object, _), holds(at(Object, From)).
