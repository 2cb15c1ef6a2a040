% Which cards each player can see. No other rule reads this: a scenario itself knows every card.

% Nobody sees a card in a deck. Only its owner sees a card in a hand, and only its controller a facedown one.
% @rule secret_cards
concealed(Card) :- holds(in(Card, (deck; rune_deck))).

% can_see(Player, Object): the player may look at its face.
% @rule private_cards
concealed(Card) :- holds(in(Card, (hand; spare_legends; facedown(_)))).
can_see(Player, Card) :- holds(in(Card, (hand; spare_legends))), owner(Card, Player).
can_see(Player, Card) :- holds(in(Card, facedown(_))), controller(Card, Player).

% Everything else is public.
% @rule public_cards
can_see(Player, Object) :- seated(Player, _), holds(object(Object, _, _)), not concealed(Object).

% A card stays revealed until the spell or ability that revealed it is over, or until it changes zones.
% revealed(Card): it is shown to everyone, although its zone is not public.
% @rule staying_revealed
revealed(Card) :- holds(noted(Item, revealed, Card)), not holds(lost(Item, Card)).
revealed(Card) :- holds(found(_, revealed, Card)).
can_see(Player, Card) :- seated(Player, _), revealed(Card).

% So does a card that is shown off from a hand.
% @rule show_off, staying_revealed
chosen_note(revealed, Card) :- chose(paying(Bill, _), Card), show_off(Bill), holds(in(Card, hand)).

% A facedown card is shown to everyone as it leaves, and when the game ends.
% @rule facedown_revealed
told(is_revealed(Card), facedown_revealed) :- departs(Card), holds(in(Card, facedown(_))), not sent(Card, chain).
revealed(Card) :- game_over, holds(in(Card, facedown(_))).

% A player who is told to look at cards sees them, for as long as that instruction's item resolves.
% @rule looking_at_cards
adds(noted(Item, looked_at(Player), Card)) :- dug(Player, Card, look, by(_, _, step(Item, _))).
can_see(Player, Card) :- holds(noted(Item, looked_at(Player), Card)), not holds(lost(Item, Card)).
can_see(Player, Card) :-
    doing(decide(Player, (predict(Count, _); arrange(Count)))), holds(depth(Card, Depth)), owner(Card, Player),
    #count { Other : holds(depth(Other, D)), owner(Other, Player), D <= Depth } <= Count.
can_see(Player, Card) :- ruled(Card, open_to_you, Text), context(Text, _, _, Player).
