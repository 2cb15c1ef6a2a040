% What makes a deck legal. It is checked only where a set-up is the start of a game, and so has each player's whole deck.
% holds(brought(Player, N, Card)) is one of the battlefields that a player came with.

% @rule none
checking_decks :- checking, starting.

% A Main Deck is the Chosen Champion and the cards that are shuffled.
% @rule main_deck_size
in_main_deck(Player, Object, Card) :- checking_decks, holds(in(Object, (deck; champion))), holds(object(Object, Card, Player)).

% ---- The legend

% @rule one_legend
legend_card(Player, Card) :- checking_decks, legend(Legend), holds(object(Legend, Card, Player)).
impossible(one_legend, deck_lacks(Player, legend)) :- checking_decks, player(Player), not legend_card(Player, _).

% Every domain of every card must be one of the legend's. A card with no domain fits any deck.
% @rule domain_identity
in_deck(Player, Card) :- in_main_deck(Player, _, Card).
in_deck(Player, Card) :- checking_decks, holds((in_rune_deck(Player, _, Card); brought(Player, _, Card))).
impossible(domain_identity, outside_domains(Card, Player, Domain, Legend)) :-
    in_deck(Player, Card), domain(Card, Domain), legend_card(Player, Legend), not domain(Legend, Domain).

% A legend's champion tag names its champion. These tags name a region, a people or a kind of thing.
% @rule chosen_champion, signature_cards
other_tag((bandle_city; bilgewater; demacia; freljord; icathia; ionia; ixtal; kathkan; mount_targon; noxus; piltover)).
other_tag((shadow_isles; shurima; the_void; zaun; bird; bomb; cat; demon; dog; dragon; elite; equipment; fae; mech)).
other_tag((pirate; poro; recruit; sentinel; spider; spirit; trifarian; yordle)).
has_champion_tag(Player, Card) :-
    in_main_deck(Player, _, Card), tag(Card, Tag), legend_card(Player, Legend), tag(Legend, Tag), not other_tag(Tag).

% ---- The Main Deck

% The Chosen Champion is a champion unit with the legend's champion tag.
% @rule chosen_champion
champion_card(Player, Card) :- checking_decks, holds(in(Object, champion)), holds(object(Object, Card, Player)).
impossible(chosen_champion, deck_lacks(Player, chosen_champion)) :- checking_decks, player(Player), not champion_card(Player, _).
impossible(chosen_champion, no_champion_unit(Card, Player)) :- champion_card(Player, Card), not supertype(Card, champion).
impossible(chosen_champion, lacks_champion_tag(Card, Player, Legend)) :-
    champion_card(Player, Card), legend_card(Player, Legend), not has_champion_tag(Player, Card).

% @rule main_deck_size
impossible(main_deck_size, main_deck_has(Player, Size)) :-
    checking_decks, player(Player), Size = #count { Object : in_main_deck(Player, Object, _) }, Size < 40.

% There may be three cards of one name, unless that card allows more.
% @rule three_copies
copies_in_deck(Player, Card, Count) :- in_main_deck(Player, _, Card), Count = #count { Object : in_main_deck(Player, Object, Card) }.
impossible(three_copies, deck_has_copies(Card, Player, Count)) :-
    copies_in_deck(Player, Card, Count), Count > 3, not deck_allows(Card, copies, _).

% @rule unique
known_keyword(unique, plain).
impossible(unique, deck_has_copies(Card, Player, Count)) :- copies_in_deck(Player, Card, Count), Count > 1, keyword(Card, unique).

% There may be three Signature cards in all, each of the legend's champion.
% @rule signature_cards
signature_card(Player, Object, Card) :- in_main_deck(Player, Object, Card), supertype(Card, signature).
impossible(signature_cards, lacks_champion_tag(Card, Player, Legend)) :-
    signature_card(Player, _, Card), legend_card(Player, Legend), not has_champion_tag(Player, Card).
impossible(signature_cards, deck_has_signatures(Card, Player, Count)) :-
    signature_card(Player, _, _), Count = #count { Object : signature_card(Player, Object, _) }, Count > 3,
    Card = #max { Each : signature_card(Player, _, Each) }.

% ---- Runes and battlefields

% @rule twelve_runes
impossible(twelve_runes, rune_deck_has(Player, Size)) :-
    checking_decks, player(Player), Size = #count { N : holds(in_rune_deck(Player, N, _)) }, Size < 12.

% A player comes with three battlefields, no two of one name.
% @rule three_battlefields
impossible(three_battlefields, deck_has_battlefields(Player, Count)) :-
    checking_decks, player(Player), Count = #count { N : holds(brought(Player, N, _)) }, Count != 3.
impossible(wrong_zone, misplaced(Card)) :- checking, holds(brought(_, _, Card)), not type(Card, battlefield).
impossible(wrong_zone, misplaced(Card)) :- checking, holds(brought(_, _, Card)), supertype(Card, token).

% @rule different_battlefields
impossible(different_battlefields, deck_has_copies(Card, Player, Count)) :-
    checking_decks, holds(brought(Player, _, Card)), Count = #count { N : holds(brought(Player, N, Card)) }, Count > 1.

% @rule teammates_same_battlefield
impossible(teammates_same_battlefield, both_bring(Card, Mate, Player)) :-
    checking_decks, holds(brought(Player, _, Card)), teammate(Player, Mate), Player < Mate, holds(brought(Mate, _, Card)).

% ---- Choices that a card asks for

% A card may let its player bring further legends, all of different names.
% @rule deck_building_choices
spare_legend(Player, Object, Card) :- checking_decks, holds(in(Object, spare_legends)), holds(object(Object, Card, Player)).
impossible(deck_building_choices, too_many_legends(Card, Player, Most)) :-
    spare_legend(Player, _, _), Most = #max { 0; N : in_main_deck(Player, _, Each), deck_allows(Each, spare_legends, N) },
    #count { Object : spare_legend(Player, Object, _) } > Most, Card = #max { Each : spare_legend(Player, _, Each) }.
impossible(deck_building_choices, same_legend_twice(Card, Player)) :- spare_legend(Player, _, Card), legend_card(Player, Card).
impossible(deck_building_choices, same_legend_twice(Card, Player)) :-
    spare_legend(Player, Object, Card), spare_legend(Player, Other, Card), Object < Other.
