% Modes of play: who plays, on which side, and for how many points.

% @rule modes_of_play
seat((duel; ffa3; ffa4; teams), a, 0).
seat((duel; ffa3; ffa4; teams), b, 1).
seat((ffa3; ffa4; teams), c, 2).
seat((ffa4; teams), d, 3).

% @rule modes_of_play
field(duel, (left; right)).
field((ffa3; ffa4; teams), (left; middle; right)).

% A place that a card can add to the board.
% @rule creating
further_field(baron_pit).

% usual_victory_score(Score): the Victory Score of the mode.
% @rule victory_score
usual_victory_score(8) :- holds(mode(Mode)), Mode != teams.
usual_victory_score(11) :- holds(mode(teams)).

% Card text may read the Victory Score, so what raises it cannot wait for a condition to be judged.
% victory_score(Score): the Victory Score, with what cards add to it.
% @rule victory_score
raises_victory_score(Text, Ability, Whom, More) :- active(Text, Ability, _, _), passive(Ability, Whom, raises(victory_score, More)).
victory_score(Usual + Raised) :-
    usual_victory_score(Usual), Raised = #sum { More, Text : raises_victory_score(Text, _, _, More) }.
unsure(victory_score_varies(Text)) :- raises_victory_score(Text, Ability, _, _), requires(Ability, _).
unsure(victory_score_varies(Text)) :- raises_victory_score(Text, _, Whom, _), Whom != players.

% seated(Player, Seat): the player began the game, and sits there.
% player(Player): a player who is still in the game.
% @rule modes_of_play
seated(Player, Seat) :- holds(mode(Mode)), seat(Mode, Player, Seat).
player(Player) :- seated(Player, _), not holds(out(Player)).

% teammate(Player, Mate): the other player of a team.
% allied(Player, Ally): the player themself, or their teammate.
% opposed(Player, Other): the two are opponents.
% @rule teams
teammate(Player, Mate) :- holds(mode(teams)), seated(Player, Seat), seated(Mate, (Seat + 2) \ 4).
allied(Player, Player) :- seated(Player, _).
allied(Player, Mate) :- teammate(Player, Mate).
opposed(Player, Other) :- player(Player), player(Other), not allied(Player, Other).

% How many seats further on in turn order another player sits.
% seats_on(Player, Other, Seats): the other sits so many seats further on in turn order.
% next_player(Player, Next): who comes next in turn order.
% turn_order(Player, Seats): the player comes so many seats after the turn player.
% @rule turn_order
seats_on(Player, Other, (There - Here + 4) \ 4) :- seated(Player, Here), seated(Other, There).
next_player(Player, Next) :-
    seated(Player, _), (_, Next) = #min { (Seats, Other) : seats_on(Player, Other, Seats), Seats > 0, player(Other) }.
turn_order(Player, Seats) :- holds(turn(First)), seats_on(First, Player, Seats).
