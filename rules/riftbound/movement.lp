% The Standard Move, moves of every kind, and recalls.
%
% In an action, the place `base` is the base of whoever controls the unit.

% destination(Place): a place as an action names it: `base`, or a battlefield.
% @rule locations
destination(base).
destination(Battlefield) :- battlefield(Battlefield).

% means(Player, Place, To): the place that such a name stands for, for that player.
% @rule locations
means(Player, base, base(Player)) :- player(Player).
means(Player, base(Player), base(Player)) :- player(Player).
means(Player, Battlefield, Battlefield) :- player(Player), battlefield(Battlefield).

% Nobody may join a teammate, or two other players.
% shut_out(Player, Battlefield, Rule): that rule keeps the player's units from going there.
% @rule joins_teammate, joins_two_others
shut_out(Player, Battlefield, joins_teammate) :- teammate(Player, Mate), occupies(Mate, Battlefield).
shut_out(Player, Battlefield, joins_two_others) :-
    player(Player), occupies(First, Battlefield), occupies(Second, Battlefield), First < Second, Player != First,
    Player != Second.
shut_out(Player, Battlefield, joins_two_others) :-
    player(Player), holds(combat(Battlefield, Attacker, Defender)), Player != Attacker, Player != Defender.

% forbidden_move(Unit, Place, Text): a card forbids the unit to move there.
% @rule forbidden_by_card
forbidden_move(Unit, Place, Text) :- ruled(Unit, cannot(move), Text), destination(Place).
forbidden_move(Unit, base, Text) :- ruled(Unit, cannot(move_to_base), Text).

% ---- The Standard Move. More units join it as remarks: with(move(a, Unit, left), remark(along), Other).

% @rule standard_move
offered(move(Player, Unit, Place)) :-
    may_try(Player), unit_at(Unit, Player, From), destination(Place), not means(Player, Place, From).

% moving(Root, Player, Place): the action is a Standard Move to that place.
% @rule standard_move
moving(move(Player, Unit, Place), Player, Place) :- candidate(move(Player, Unit, Place)).
actor(Root, Player) :- moving(Root, Player, _).
own_turn_only(Root) :- moving(Root, _, _).

% @rule needs_neutral_open
barred(Root, needs_neutral_open) :- moving(Root, _, _), not neutral_open.

% @rule joins_teammate, joins_two_others
barred(Root, Rule) :- moving(Root, Player, Place), shut_out(Player, Place, Rule).

% @rule standard_destination
barred(Root, standard_destination) :- moving(Root, _, Place), not destination(Place).

% mover(Root, Action, Unit): the unit takes part in that Standard Move.
% @rule moving_together
mover(move(Player, Unit, Place), move(Player, Unit, Place), Unit) :- candidate(move(Player, Unit, Place)).
mover(Root, with(Action, remark(along), Unit), Unit) :- moving(Root, _, _), asked(Root, with(Action, remark(along), Unit)).

% @rule own_unit_moves
refused(Action, own_unit_moves) :- mover(Root, Action, Unit), moving(Root, Player, _), not unit_at(Unit, Player, _).

% Exhausting the unit is the cost.
% moves_twice(Action, Unit): the Standard Move names the unit twice.
% @rule standard_move, needs_payment
refused(Action, needs_payment) :- mover(_, Action, Unit), holds(status(Unit, exhausted)).
moves_twice(Action, Unit) :- mover(Root, Action, Unit), Action != Root, mover(Root, Root, Unit).
moves_twice(with(Action, remark(along), Unit), Unit) :-
    mover(_, with(Action, remark(along), Unit), _), picked(Action, remark(along), Unit).
refused(Action, needs_payment) :- moves_twice(Action, _).

% stays_put(Action, Unit): the Standard Move would take the unit to where it is.
% @rule standard_destination
stays_put(Action, Unit) :-
    mover(Root, Action, Unit), moving(Root, Player, Place), means(Player, Place, From), holds(at(Unit, From)).
refused(Action, standard_destination) :- stays_put(Action, _).

% crosses(Action, Unit): the Standard Move takes the unit from one battlefield to another.
% @rule needs_ganking
crosses(Action, Unit) :-
    mover(Root, Action, Unit), moving(Root, _, Place), battlefield(Place), holds(at(Unit, From)), battlefield(From),
    From != Place,
    not ruled(Place, reached_from_anywhere, _).

% @rule forbidden_by_card
refused(Action, forbidden_by_card) :- mover(Root, Action, Unit), moving(Root, _, Place), forbidden_move(Unit, Place, _).
refused(Action, forbidden_by_card) :- mover(_, Action, Unit), ruled(Unit, cannot(be(moved, its_controller)), _).

% @rule standard_move
takes_standard_move(Unit, Player, Place) :- does(move(Player, First, Place)), mover(move(Player, First, Place), _, Unit).
proposed(exhaust(Unit), by(Player, game, none)) :- takes_standard_move(Unit, Player, _).
proposed(move(Unit, To), by(Player, game, none)) :- takes_standard_move(Unit, Player, Place), means(Player, Place, To), not exhausts_first.
queued(cleanup, settle) :- does(move(_, _, _)).

% ---- Moves by an effect

% @rule moving_by_effect
needs(Item, Where) :- instruction(Item, move(Where)).
sent_toward(Unit, Place, Cause) :- acts(Item, move(Where), Unit, Cause), on_board(Unit), value(Item, Where, Place).

% Two that trade places must both be there to do it.
% @rule moving_by_effect
needs(Item, Other) :- instruction(Item, swap_places(Other)).
trading(((Unit, Partner); (Partner, Unit)), Cause) :- acts(Item, swap_places(Other), Unit, Cause), value(Item, Other, Partner).
sent_toward(Unit, Place, Cause) :- trading((Unit, Partner), Cause), on_board(Unit), holds(at(Partner, Place)).

% heads_for(Unit, To, Cause): an instruction would move the unit there in this step.
% @rule moving_by_effect
heads_for(Unit, To, Cause) :-
    sent_toward(Unit, Place, Cause), controller(Unit, Player), means(Player, Place, To), not holds(at(Unit, To)).

% A card that forbids the move makes the instruction do nothing.
% held_back(Unit, Text): a card keeps that instruction from moving it.
% @rule negated
held_back(Unit, Text) :- heads_for(Unit, base(_), _), forbidden_move(Unit, base, Text).
held_back(Unit, Text) :- heads_for(Unit, To, _), forbidden_move(Unit, To, Text).
held_back(Unit, Text) :- heads_for(Unit, _, by(Player, _, _)), protected(Unit, moved, Player, Text).
told(held_back(Unit, Text), negated) :- held_back(Unit, Text).

% A unit that may not be there is recalled instead.
% @rule recalled_instead
turned_away(Unit) :- heads_for(Unit, To, _), unit(Unit), controller(Unit, Player), shut_out(Player, To, _).
proposed(recall(Unit), Cause) :- heads_for(Unit, _, Cause), turned_away(Unit), not held_back(Unit, _).

% sets_out(Unit, To, Cause): nothing stops that move, except perhaps a cost.
% @rule moving_by_effect
sets_out(Unit, To, Cause) :- heads_for(Unit, To, Cause), not turned_away(Unit), not held_back(Unit, _), not stopped_short(Unit).
proposed(move(Unit, To), Cause) :- sets_out(Unit, To, Cause), not awaits_fare(Unit, To, Cause).

% @rule recalling
proposed(recall(Object), Cause) :- acts(_, recall, Object, Cause).

% ---- What they do

% placed(Object, Place): it goes to that place on the board in this step.
% @rule moving
about(move(Unit, To), move, Unit) :- event(move(Unit, To)).
placed(Unit, To) :- happens(move(Unit, To), _), on_board(Unit).
occurs(move, Unit) :- happens(move(Unit, _), _).
detail(move, Unit, there, To) :- happens(move(Unit, To), _).
detail(move, Unit, from, From) :- happens(move(Unit, _), _), holds(at(Unit, From)).
told(moves(Unit, To), moving) :- happens(move(Unit, To), _).

% A recall is not a move, and triggers nothing that a move would.
% @rule recalling
placed(Object, base(Player)) :- happens(recall(Object), _), on_board(Object), controller(Object, Player).
told(recalled(Object), recalling) :- happens(recall(Object), _), on_board(Object).

% What is attached goes along.
% @rule attached_together
placed(Gear, To) :- placed(Unit, To), holds(attached(Gear, Unit)).

% @rule moving
adds(at(Object, To)) :- placed(Object, To).
drops(at(Object, From)) :- placed(Object, _), holds(at(Object, From)).

% A Standard Move is paid for before it is made, so what the exhausting triggers goes on the chain first (the Radiance FAQ).
% @rule standard_move
exhausts_first :- trigger(Ability, exhaust, _), active(_, Ability, _, _), takes_standard_move(_, _, _).
adds(marching(Unit, To, Player)) :- exhausts_first, takes_standard_move(Unit, Player, Place), means(Player, Place, To).
queued(standard_move, march) :- exhausts_first.
proposed(move(Unit, To), by(Player, game, none)) :- doing(march), holds(marching(Unit, To, Player)).
drops(marching(Unit, To, Player)) :- doing(march), holds(marching(Unit, To, Player)).
