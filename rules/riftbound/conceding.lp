% Conceding. It needs no priority, and is never listed among a player's actions.

% @rule conceding
barred(concede(Player), game_over) :- candidate(concede(Player)), game_over.
barred(concede(Player), conceding) :- candidate(concede(Player)), not player(Player).

% @rule conceding
quits(Ally) :- does(concede(Player)), allied(Player, Ally).
adds(out(Player)) :- quits(Player).
told(concedes(Player), conceding) :- does(concede(Player)).

% @rule conceding
stays(Player) :- quits(_), player(Player), not quits(Player).
game_goes_on :- stays(Player), stays(Other), opposed(Player, Other).
wins(Player) :- stays(Player), not game_goes_on.

% ---- With two or more left, the player is removed

% @rule removing_a_player
removed(Player) :- quits(Player), game_goes_on.
queued(cleanup, settle) :- removed(_).
board_changed :- removed(_).

% @rule removing_a_player
sent(Object, gone) :- removed(Player), owner(Object, Player), not battlefield(Object).
sent(Object, banishment) :-
    removed(Player), holds(controls(Player, Object)), not owner(Object, Player), not battlefield(Object),
    not holds(in(Object, chain)).
sent(Card, trash) :- removed(Player), holds(item(_, card, Card, _, Player)), not owner(Card, Player).
leaves(Item) :- removed(Player), holds(item(Item, _, _, _, Player)).
leaves(Item) :- removed(Player), holds(item(Item, card, Card, _, _)), owner(Card, Player).
ends(Text) :- removed(Player), holds(delayed(Text, _, _, Player, _)).
drops(controls(Player, Battlefield)) :- removed(Player), battlefield(Battlefield), holds(controls(Player, Battlefield)).

% Their battlefield stays as a blank one.
% @rule removing_a_player
adds(object(Battlefield, blank_battlefield, nobody)) :- removed(Player), battlefield(Battlefield), owner(Battlefield, Player).
drops(object(Battlefield, Card, Player)) :- removed(Player), battlefield(Battlefield), holds(object(Battlefield, Card, Player)).
unsure(whose_battlefield(Battlefield)) :-
    removed(_), battlefield(Battlefield), holds(object(Battlefield, Card, nobody)), Card != blank_battlefield.

% Focus and priority stay where they are, or go to the next player.
% @rule removing_a_player
adds(focus(Next)) :- removed(Player), holds(focus(Player)), next_player(Player, Next).
drops(focus(Player)) :- removed(Player), holds(focus(Player)).
adds(keeps_priority(Holder)) :- removed(Player), holds(priority(Holder)), Holder != Player.
adds(keeps_priority(Next)) :- removed(Player), holds(priority(Player)), next_player(Player, Next).
