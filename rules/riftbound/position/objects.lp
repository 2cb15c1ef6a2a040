% What an object is, where it is, and whose it is (119 to 199).

% A copy reads as the original's print does (effects/copies.lp), but stays a token or a card as it was (185.1).
card(Object, Card) :- holds(object(Object, Card, _)), not copies(Object, _).
card(Object, Card) :- copies(Object, Original), holds(object(Original, Card, _)).
owner(Object, Player) :- holds(object(Object, _, Player)).

is_a(Object, Type) :- card(Object, Card), type(Card, Type).
token(Object) :- holds(object(Object, Card, _)), supertype(Card, token).

% Used alone, "unit", "gear" and "rune" mean those on the board.
on_board(Object) :- holds(at(Object, _)).
unit(Object) :- holds(at(Object, _)), is_a(Object, unit).
gear(Object) :- holds(at(Object, _)), is_a(Object, gear).
rune(Object) :- holds(at(Object, _)), is_a(Object, rune).
legend(Object) :- holds(in(Object, legend)).

% A battlefield is both a place and an object at that place.
battlefield(Place) :- holds(at(Place, Place)).

in_play(Object) :- on_board(Object).
in_play(Object) :- legend(Object).

% An object is its owner's unless the position says otherwise. A battlefield is nobody's.
controller(Object, Player) :- taken_by(Object, Player).
controller(Object, Player) :- holds(controls(Player, Object)), not taken_by(Object, _).
controller(Object, Player) :-
    owner(Object, Player), not holds(controls(_, Object)), not holds(at(Object, Object)), not taken_by(Object, _).
controller(Item, Player) :- holds(item(Item, _, _, _, Player)).
controller(Player, Player) :- player(Player).

unit_at(Unit, Player, Place) :- unit(Unit), holds(at(Unit, Place)), controller(Unit, Player).
occupies(Player, Battlefield) :- unit_at(_, Player, Battlefield), battlefield(Battlefield).

ready(Object) :- in_play(Object), not holds(status(Object, exhausted)).
