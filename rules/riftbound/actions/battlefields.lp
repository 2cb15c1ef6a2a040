% Battlefield tokens: creating one, and replacing a battlefield with one.

% ---- A unit that brings its own battlefield. It is played to some place as usual, and enters the new one instead.

% founds(Card, Place, Player): the unit creates a battlefield in this step, and enters there.
% @rule creating
founds(Card, Place, Player) :- lands(_, Card, Player), ruled(Card, enters_new_battlefield(Place), _), not battlefield(Place).
adds(object(Place, Place, Player)) :- founds(_, Place, Player).
adds(at(Place, Place)) :- founds(_, Place, _).
enters(Card, Place, Player) :- founds(Card, Place, Player).
told(creates(Player, Place), creating) :- founds(_, Place, Player).

% A place has one name, so a second token beside the replaced first is beyond the model.
% @rule creating
unsure(second_battlefield_token(Place)) :-
    lands(_, Card, _), ruled(Card, enters_new_battlefield(Place), _), battlefield(Place), not card(Place, Place).

% ---- The token is the same object as what it replaced. That waits in banishment, unless it was a token too.

% @rule replacing_with_token
field_becomes(Place, Token, Player) :- acts(_, replace_with(Token), Place, by(Player, _, _)), battlefield(Place).
set_aside(Place, Card, Owner) :-
    field_becomes(Place, _, _), holds(object(Place, Card, Owner)), not supertype(Card, token), not swaps_back(Place).
adds(object(replaced(Place), Card, Owner)) :- set_aside(Place, Card, Owner).
adds(in(replaced(Place), banishment)) :- set_aside(Place, _, _).

% @rule swapping_back
swaps_back(Place) :- acts(_, swap_back, Place, _), holds(in(replaced(Place), banishment)).
field_becomes(Place, Card, Owner) :- swaps_back(Place), holds(object(replaced(Place), Card, Owner)).
drops(object(replaced(Place), Card, Owner)) :- swaps_back(Place), holds(object(replaced(Place), Card, Owner)).
drops(in(replaced(Place), banishment)) :- swaps_back(Place).

% @rule replacing_with_token
adds(object(Place, Card, Owner)) :- field_becomes(Place, Card, Owner).
drops(object(Place, Card, Owner)) :- field_becomes(Place, _, _), holds(object(Place, Card, Owner)).
adds(noted(Item, affected(Step), Place)) :- field_becomes(Place, _, _), doing(perform(Item, Step, _, _)).
queued(layers, layers(0)) :- field_becomes(_, Card, _), ability(Card, Ability), grants(Ability, _, _).
board_changed :- field_becomes(_, _, _).
told(is_replaced_with(Place, Card), replacing_with_token) :- field_becomes(Place, Card, _).
