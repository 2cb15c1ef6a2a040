% What an object is, where it is, and whose it is.

% A copy reads as the original's print does (layers/copies.lp), but stays a token or a card as it was.
% card(Object, Card): the card that an object reads as: its own, or the one that it copies.
% @rule card_types, copying
card(Object, Card) :- holds(object(Object, Card, _)), not copies(Object, _).
card(Object, Card) :- copies(Object, Original), holds(object(Original, Card, _)).

% owner(Object, Player): who owns it.
% @rule ownership
owner(Object, Player) :- holds(object(Object, _, Player)).

% is_a(Object, Type): it has that type, in whatever zone it is.
% @rule card_types
is_a(Object, Type) :- card(Object, Card), type(Card, Type).

% token(Object): it is a token.
% @rule tokens_are_not_cards
token(Object) :- holds(object(Object, Card, _)), supertype(Card, token).

% Used alone, "unit", "gear" and "rune" mean those on the board.
% on_board(Object): it is in a base or at a battlefield.
% unit(Object): a unit on the board.
% gear(Object): a gear on the board.
% rune(Object): a rune on the board.
% legend(Object): a legend in a Legend Zone.
% @rule on_the_board
on_board(Object) :- holds(at(Object, _)).
unit(Object) :- holds(at(Object, _)), is_a(Object, unit).
gear(Object) :- holds(at(Object, _)), is_a(Object, gear).
rune(Object) :- holds(at(Object, _)), is_a(Object, rune).
legend(Object) :- holds(in(Object, legend)).

% A battlefield is both a place and an object at that place.
% battlefield(Place): a battlefield of this game.
% @rule battlefields
battlefield(Place) :- holds(at(Place, Place)).

% in_play(Object): it is on the board or in a Legend Zone.
% @rule on_the_board
in_play(Object) :- on_board(Object).
in_play(Object) :- legend(Object).

% An object is its owner's unless the position says otherwise. A battlefield is nobody's.
% controller(Thing, Player): who controls an object or an item. A player controls themself.
% @rule controller
controller(Object, Player) :- taken_by(Object, Player).
controller(Object, Player) :- holds(controls(Player, Object)), not taken_by(Object, _).
controller(Object, Player) :-
    owner(Object, Player), not holds(controls(_, Object)), not holds(at(Object, Object)), not taken_by(Object, _).
controller(Item, Player) :- holds(item(Item, _, _, _, Player)).
controller(Player, Player) :- player(Player).

% unit_at(Unit, Player, Place): that player's unit is at that place.
% occupies(Player, Battlefield): the player has a unit there.
% @rule locations
unit_at(Unit, Player, Place) :- unit(Unit), holds(at(Unit, Place)), controller(Unit, Player).
occupies(Player, Battlefield) :- unit_at(_, Player, Battlefield), battlefield(Battlefield).

% ready(Object): it is in play, and not exhausted.
% @rule readying
ready(Object) :- in_play(Object), not holds(status(Object, exhausted)).
