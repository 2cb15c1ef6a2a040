% Each player's first turns, for a set-up that says how many a player has begun.
% A player for whom it does not is past the third, which is the last that any card asks about.

% @rule first_turn
turn_begun(Player, Count) :- doing(step(awaken)), holds(turn(Player)), holds(turns(Player, Count)).
adds(turns(Player, Count + 1)) :- turn_begun(Player, Count).
drops(turns(Player, Count)) :- turn_begun(Player, Count).
impossible(phases, turn_not_begun(Player)) :- checking, holds(turn(Player)), holds(turns(Player, 0)), not starting.

% @rule first_turn
on_first_turn(Player) :- holds(turns(Player, 1)), holds(turn(Player)).
true(Context, first_turn) :- asks(Context, first_turn), on_first_turn(_).
fits(Context, Player, turns_at_most(Most)) :-
    probe(Context, Player, turns_at_most(Most)), holds(turns(Player, Count)), Count <= Most.

% The player who goes last channels one more rune on their first turn.
% extra_rune(Player): the player channels one more rune in this Channel Phase.
% @rule last_players_rune
goes_last(Player) :- on_first_turn(Player), not holds(turns(_, 0)).
extra_rune(Player) :- goes_last(Player), not ruled(Player, channels_only(_), _).
extra_rune(Player) :- goes_last(Player), holds(reading(first_turn_channel, 2)).
unsure(first_turn_channel(Player)) :-
    doing(step(channel)), goes_last(Player), ruled(Player, channels_only(_), _), not holds(reading(first_turn_channel, _)).

% With more than two players, the one who goes first does not draw.
% no_first_draw: it is the first turn of a game of three or four, whose player does not draw.
% @rule first_players_draw
no_first_draw :- on_first_turn(Player), not holds(mode(duel)), next_player(Player, Next), holds(turns(Next, 0)),
    next_player(Last, Player), holds(turns(Last, 0)).
