% When a question reaches the cards of a Main Deck.
%
% The driver first asks with only the top and the bottom card of a whole deck, and any card that another fact speaks of.
% This is tested against asking with all of them, and is not trusted under a proposed rule change.

reaches_decks :- decks_left_out, setting_up.
reaches_decks :- decks_left_out, checking.

% Cards are taken from the top, or are looked through, or are put in order.
reaches_decks :- decks_left_out, doing(dig(_, _, _, _, _)).
reaches_decks :- decks_left_out, searching(_, _, _, _).
reaches_decks :- decks_left_out, doing(decide(_, (predict(_, _); arrange(_); shuffle(_, _)))).

% A description ranges over a deck, or any card of the game could be meant.
reaches_decks :- decks_left_out, sought(_, _, card_in(deck)).
reaches_decks :- decks_left_out, doing(decide(_, name_spell(_))).
reaches_decks :- decks_left_out, champion_of(_, _, Player, _), not holds(chosen_champion(Player, _)).

% An ability works in a deck, or a player's cards leave the game.
adds(keeps(deck_abilities)) :- in_game(Ability), works_in(Ability, deck).
reaches_decks :- decks_left_out, holds(keeps(deck_abilities)).
reaches_decks :- decks_left_out, does(concede(_)).
