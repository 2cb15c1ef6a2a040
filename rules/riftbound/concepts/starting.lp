% The start of a game. The set-up gives each deck as it lies after shuffling, and its turn player goes first.

% starting: the game is being set up, and nobody has taken a turn.
% @rule setting_up_a_game
phase(setup).
starting :- holds(phase(setup)).

% Nobody has begun a turn, or can pay for anything yet.
% @rule setting_up_a_game
adds((limited(Player); turns(Player, 0))) :- setting_up, starting, player(Player).

% Only the legend and the Chosen Champion are set out.
% @rule setting_up_a_game
set_out(Object) :- starting, holds(in(Object, (legend; champion; deck; spare_legends))), not holds(status(Object, _)).
impossible(setting_up_a_game, not_yet(Object)) :- checking, starting, card(Object, _), not set_out(Object), not battlefield(Object).
impossible(setting_up_a_game, not_yet(Object)) :- checking, starting, card(Object, stand_in).
impossible(setting_up_a_game, deck_not_whole(Player)) :- checking, starting, player(Player), not holds(no_filler(Player)).
impossible(setting_up_a_game, has_played(Player)) :-
    checking, starting, holds((points(Player, N); xp(Player, N); turns(Player, N); pool(Player, _, N); played(Player, N, _))), N > 0.
impossible(setting_up_a_game, has_played(Player)) :- checking, starting, holds(scored(Player, _)).

% Each battlefield is one that its owner came with. With four players, whoever goes first gives none.
% @rule choosing_battlefields
brought_by_owner(Place) :- starting, battlefield(Place), holds(object(Place, Card, Player)), holds(brought(Player, _, Card)).
impossible(choosing_battlefields, not_brought(Place)) :- checking, starting, battlefield(Place), not brought_by_owner(Place).
impossible(choosing_battlefields, from_first_player(Place, Player)) :-
    checking, starting, seated(d, _), battlefield(Place), owner(Place, Player), holds(turn(Player)).
drops(brought(Player, N, Card)) :- checking, holds(brought(Player, N, Card)).

% @rule opening_hands
queued(consequences, opening_hands) :- checking, starting.
proposed(draw(Player, 4), game) :- doing(opening_hands), player(Player).
told(opening_hands, opening_hands) :- doing(opening_hands).

% ---- In turn order, each player sets aside up to two cards, draws as many, and then recycles them

% @rule mulligan
queued(later(consequences, Seats), decide(Player, mulligan)) :- doing(opening_hands), turn_order(Player, Seats).
slot(Root, (1, 0), pick) :- deciding(Root, mulligan).
fault(Root, pick, mulligan) :- deciding(Root, mulligan).
how_many(Root, pick, 0, 2) :- deciding(Root, mulligan).
considers(answer(Player, mulligan), pick, Card) :- candidate(answer(Player, mulligan)), holds(in(Card, hand)), owner(Card, Player).

% @rule mulligan
adds(mulliganed(Card)) :- decided(mulligan), chose(pick, Card).
proposed(draw(Player, Count), game) :- does(answer(Player, mulligan)), Count = #count { Card : chose(pick, Card) }, Count > 0.
told(sets_aside(Player, Card), mulligan) :- does(answer(Player, mulligan)), chose(pick, Card).
told(keeps_hand(Player), mulligan) :- does(answer(Player, mulligan)), not chose(pick, _).
queued(consequences, end_mulligan) :- decided(mulligan).
proposed(recycle(Card), game) :- doing(end_mulligan), holds(mulliganed(Card)).
drops(mulliganed(Card)) :- doing(end_mulligan), holds(mulliganed(Card)).

% The first turn then begins. Nothing before it has happened "this turn".
% @rule play_begins
queued(next_step, begin_play) :- doing(opening_hands).
queued(next_step, step(awaken)) :- doing(begin_play).
drops(deed(Deed, Trait)) :- doing(begin_play), holds(deed(Deed, Trait)).
told(goes_first(Player), play_begins) :- doing(begin_play), holds(turn(Player)).
