% Showdowns and focus.

% combat_staged(Battlefield): opposing units are at that contested battlefield.
% @rule staging
staged(Battlefield) :- holds(contested(Battlefield, Player)), occupies(Player, Battlefield).
combat_staged(Battlefield) :-
    holds(contested(Battlefield, _)), occupies(Player, Battlefield), occupies(Other, Battlefield), opposed(Player, Other).

% With no chain and no fight going on, the turn player opens a staged showdown: first those without a combat.
% between_fights: a battlefield is contested, and no chain or fight is on.
% may_open(Battlefield): a showdown or combat may begin there now.
% @rule showdown_begins
between_fights :- holds(contested(_, _)), not closed, not fight_at(_).
peaceful(Battlefield) :- staged(Battlefield), not combat_staged(Battlefield).
may_open(Battlefield) :- between_fights, peaceful(Battlefield).
may_open(Battlefield) :- between_fights, combat_staged(Battlefield), not peaceful(_).

% @rule showdown_begins
slot(Root, (1, 0), place(showdown)) :- deciding(Root, open_showdown).
fault(Root, place(showdown), showdown_begins) :- deciding(Root, open_showdown).
considers(Root, place(showdown), Battlefield) :- deciding(Root, open_showdown), may_open(Battlefield).

% showdown_opens(Battlefield): a showdown begins there in this step.
% combat_opens(Battlefield): a combat begins there in this step.
% @rule showdown_begins
showdown_opens(Battlefield) :- decided(open_showdown), chose(place(showdown), Battlefield).
adds(showdown(Battlefield)) :- showdown_opens(Battlefield).
adds(focus(Player)) :- showdown_opens(Battlefield), holds(contested(Battlefield, Player)).
combat_opens(Battlefield) :- showdown_opens(Battlefield), combat_staged(Battlefield).
occurs(showdown_begins, Battlefield) :- showdown_opens(Battlefield).
board_changed :- showdown_opens(_).
told(showdown_begins(Battlefield, Player), showdown_begins) :- showdown_opens(Battlefield), holds(contested(Battlefield, Player)).

% When an opponent's unit turns up, the showdown becomes a combat, and focus stays where it is.
% becomes_combat(Battlefield): the showdown there is due to become a combat.
% @rule showdown_becomes_combat
becomes_combat(Battlefield) :-
    holds(showdown(Battlefield)), combat_staged(Battlefield), not holds(combat(_, _, _)), not closed,
    not in_force(showdown_never_becomes_combat).
combat_opens(Battlefield) :- doing(open_combat(Battlefield)).

% ---- Focus

% Focus moves on when a chain closes, unless a trigger or an Add ability opened that chain.
% @rule focus_passes, focus_stays
focus_moves :- doing(close_chain), holds(opened_by(play)).
focus_moves :- doing(close_chain), holds(opened_by(trigger)), in_force(focus_passes_after_triggers).
focus_moves :- passes_focus(_), not all_passed_focus.

% @rule focus_passes, focus_stays
adds(focus(Next)) :- focus_moves, holds(focus(Player)), next_player(Player, Next).
drops(focus(Player)) :- focus_moves, holds(focus(Player)).
told(gains_focus(Next), focus_passes) :- focus_moves, holds(focus(Player)), next_player(Player, Next).
told(keeps_focus(Player), focus_stays) :- doing(close_chain), holds(focus(Player)), not focus_moves.

% all_passed_focus: everyone has passed focus in a row.
% @rule passing_focus
passes_focus(Player) :- taken(pass(Player)), not closed, holds(showdown(_)).
has_passed_focus(Player) :- passes_focus(Player).
has_passed_focus(Player) :- holds(passed_focus(Player)).
all_passed_focus :- has_passed_focus(_), has_passed_focus(Player) : player(Player).

% @rule passing_focus
adds(passed_focus(Player)) :- passes_focus(Player), not all_passed_focus.
gets_priority(Next) :- passes_focus(Player), not all_passed_focus, next_player(Player, Next).
drops(passed_focus(Player)) :- joins_chain(_), holds(passed_focus(Player)).
told(passes_focus(Player), passing_focus) :- passes_focus(Player).

% ---- The end of a showdown

% showdown_closes: the showdown is to close.
% @rule showdown_closes
showdown_closes :- passes_focus(_), all_passed_focus.
queued(chores, close_showdown) :- showdown_closes.

% closing(Battlefield): the showdown there closes in this step.
% @rule showdown_closes
closing(Battlefield) :- doing(close_showdown), holds(showdown(Battlefield)).
drops(showdown(Battlefield)) :- closing(Battlefield).
drops(focus(Player)) :- closing(_), holds(focus(Player)).
drops(passed_focus(Player)) :- closing(_), holds(passed_focus(Player)).
told(showdown_closes(Battlefield), showdown_closes) :- closing(Battlefield).

% Without a combat, whoever is left there takes control.
% @rule establishing_control
claimed(Battlefield) :- closing(Battlefield), not holds(combat(_, _, _)).
queued(cleanup, settle) :- closing(_), not holds(combat(_, _, _)).
board_changed :- closing(_).
