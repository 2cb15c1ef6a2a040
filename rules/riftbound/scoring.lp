% Conquering, holding, points and winning.

% points(Player, Points): the player's points.
% @rule gaining_points
points(Player, Points) :- holds(points(Player, Points)).
points(Player, 0) :- player(Player), not holds(points(Player, _)).

% A team cannot score this turn where the turn player's teammate was in control as the turn was scored.
% @rule teammates_battlefield
adds(out_of_reach(Battlefield)) :-
    doing(step(scoring)), holds(turn(Player)), teammate(Player, Mate), battlefield(Battlefield),
    holds(controls(Mate, Battlefield)).

% A side scores each battlefield once a turn.
% used_up(Player, Battlefield): the player's side cannot score it again this turn.
% @rule scoring_once
used_up(Player, Battlefield) :- holds(scored(Ally, Battlefield)), allied(Player, Ally).
used_up(Player, Battlefield) :- holds(out_of_reach(Battlefield)), holds(turn(Ally)), allied(Player, Ally).

% scored(Player, Battlefield, How): the player really scores it in this step, by `conquer` or `hold`.
% scores(Player, Battlefield, How): the player conquers or holds it in this step, and scores it if they still can.
% @rule scoring
kept_from_scoring(Player, Battlefield) :- ruled(Player, cannot(score_here), Text), points_to(Text, here, Battlefield).
scored(Player, Battlefield, How) :-
    scores(Player, Battlefield, How), not used_up(Player, Battlefield), not kept_from_scoring(Player, Battlefield).
adds(scored(Player, Battlefield)) :- scored(Player, Battlefield, _).
told(scores(Player, Battlefield, conquer), conquering) :- scored(Player, Battlefield, conquer).
told(scores(Player, Battlefield, hold), holding) :- scored(Player, Battlefield, hold).
told(already_scored(Player, Battlefield), scoring_once) :- scores(Player, Battlefield, _), used_up(Player, Battlefield).

% The player scores, and so does each of their units there. A player can hold several battlefields at once.
% @rule scoring_triggers
occurs(How, at(Player, Battlefield)) :- scored(Player, Battlefield, How).
detail(How, at(Player, Battlefield), it, Player) :- scored(Player, Battlefield, How).
detail(How, at(Player, Battlefield), there, Battlefield) :- scored(Player, Battlefield, How).
occurs(How, Unit) :- scored(Player, Battlefield, How), unit_at(Unit, Player, Battlefield).
detail(How, Unit, there, Battlefield) :- scored(Player, Battlefield, How), unit_at(Unit, Player, Battlefield).

% A conquest gives the final point only to a side that has scored everywhere this turn. Otherwise it gives a card.
% denied(Player): their conquest would give the final point, but they have not scored every battlefield this turn.
% @rule final_point
denied(Player) :-
    scored(Player, Battlefield, conquer), points(Player, Points), victory_score(Goal), Points >= Goal - 1,
    battlefield(Other), Other != Battlefield, not used_up(Player, Other).
proposed(draw(Player, 1), game) :- denied(Player).
told(final_point_denied(Player), final_point) :- denied(Player).

% earns(Player, Count): what they score in this step is worth so many points.
% @rule gaining_points
earns(Player, Count) :- scored(Player, _, _), not denied(Player), Count = #count { Battlefield : scored(Player, Battlefield, _) }.
proposed(gain_points(Player, Count), game) :- earns(Player, Count), not ruled(Player, draws_instead_of_scoring, _).
proposed(draw(Player, Count), game) :- earns(Player, Count), ruled(Player, draws_instead_of_scoring, _), not empty_handed(Player).

% The rules do not say whether a point that can't be gained is still there to be replaced.
% @rule gaining_points
pointless(Player) :- ruled(Player, draws_instead_of_scoring, _), earns(Player, _), ruled(Player, cannot(gain_points), _).
unsure(point_or_card(Player)) :- pointless(Player), not holds(reading(point_or_card, _)).
empty_handed(Player) :- pointless(Player), holds(reading(point_or_card, nothing)).

% @rule points_by_effect
needs(Item, Amount) :- instruction(Item, gain_points(Amount)).
proposed(gain_points(Player, N), Cause) :- acts(Item, gain_points(Amount), Player, Cause), value(Item, Amount, N), N > 0.
adds(noted(Item, affected(Step), Player)) :- happens(gain_points(Player, _), by(_, _, step(Item, Step))), gains_points(Player, _).

% Teammates share their points.
% gains_points(Player, Count): the player's points go up in this step.
% @rule points_shared
gains_points(Ally, Count) :-
    happens(gain_points(Player, Count), _), allied(Player, Ally), not ruled(Player, cannot(gain_points), _).
adds(points(Player, Points + Count)) :- gains_points(Player, Count), points(Player, Points).
drops(points(Player, Points)) :- gains_points(Player, _), holds(points(Player, Points)).
told(has_points(Player, Points + Count), gaining_points) :- gains_points(Player, Count), points(Player, Points).

% ---- Winning

% leads_to_win(Player): the player has the Victory Score, and more than every opponent.
% @rule victory
matched(Player) :- holds(points(Player, Points)), opposed(Player, Other), holds(points(Other, More)), More >= Points.
leads_to_win(Player) :- holds(points(Player, Points)), player(Player), victory_score(Goal), Points >= Goal, not matched(Player).

% wins(Player): the player wins in this step.
% @rule victory
wins(Player) :- doing(win), leads_to_win(Player).

% @rule winning_by_effect
wins(Ally) :- acts(_, win, Player, _), allied(Player, Ally).

% @rule victory
adds(winner(Player)) :- wins(Player).
told(wins(Player), victory) :- wins(Player), doing(win).
told(wins(Player), winning_by_effect) :- wins(Player), not doing(win).

% The game then waits for ever, with priority for nobody.
% @rule game_over
queued(end_of_game, await) :- wins(_).
drops(focus(Player)) :- wins(_), holds(focus(Player)).
