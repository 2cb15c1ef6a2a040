% When one more card, in a zone off the board, can change nothing (`riftlogic which`).
%
% The game is first played and searched without it. If nothing ever looks into that zone, and the card does nothing from
% there, and its owner could use it at no pause, then the game with the card has the very same lines.
% This is tested against searching with each card, and is not trusted under a proposed rule change.

% ---- Does anything look into the zone? eyeing(Player, Zone) comes with every question about the game without the card.

off_the_board(Zone) :- eyeing(_, Zone), Zone = (hand; deck; trash; banishment; champion).
looked_into :- eyeing(_, Zone), not off_the_board(Zone).

% An expectation counts its cards.
looked_into :- eyeing(Player, Zone), counts_cards(Player, Zone).

% A description ranges over it, unless that is of somebody else's own cards, or is for a play that comes at the wrong time.
looked_into :-
    eyeing(Player, Zone), sought(Context, Name, card_in(Zone)), not only_their_own(Context, Name, Player),
    not never_announced(Context).
only_their_own(Context, Name, Player) :-
    eyeing(Player, Zone), sought(Context, Name, card_in(Zone)), context(Context, Ability, _, Other), Other != Player,
    such_that(Ability, Name, yours).
never_announced(part(Root, Ability)) :-
    eyeing(_, Zone), sought(part(Root, Ability), _, card_in(Zone)), barred(Root, (needs_reaction; needs_action)).

% A passive ability changes cards before they are played (layers/played_cards.lp).
looked_into :- eyeing(_, _), awaits_plays(_, _).

% Any card of the game can be named, have its tag named, or be a Chosen Champion.
looked_into :- eyeing(_, _), naming_spell(_).
looked_into :- eyeing(_, _), naming_tag(_).
looked_into :- eyeing(_, _), holds(keeps(champions)).

looked_into :- eyeing(Player, deck), deck_in_use(Player).
looked_into :- eyeing(Player, deck), searching(Player, _, _, _).
looked_into :- eyeing(Player, trash), doing(burn_out(Player, _)).

% There is no room for a second card.
looked_into :- eyeing(Player, champion), checking, holds(in(Card, champion)), owner(Card, Player).

% ---- The pauses at which the player may act. Two with the same window allow the same cards, as far as timing goes.

window(when(Fight, Chain, Turn)) :- eyeing(Player, _), listing(_), may_try(Player), seen(state(Fight, Chain)), holds(turn(Turn)).

% ---- All the cards at once, in one pause of each window. Each is holds(newcomer(Card)).

newcomer(Card) :- sorting_out, holds(newcomer(Card)).

out_of_place(Card, wrong_zone) :- newcomer(Card), not belongs(Card).

acts_unplayed(Card) :- newcomer(Card), holds(in(Card, Zone)), bears(Card, Ability, _), works_in(Ability, Zone).
acts_unplayed(Card) :- newcomer(Card), holds(in(Card, trash)), bears(Card, Ability, _), flow(Ability).
acts_unplayed(Card) :-
    newcomer(Card), holds(in(Card, Zone)), bears(Card, Ability, _),
    passive(Ability, _, (may_play_from(Zone); may_play_from(Zone, _); has_for_its_cost(flow))).

use_of(Card, play(Player, Card)) :- newcomer(Card), offered(play(Player, Card)).
use_of(Card, hide(Player, Card)) :- newcomer(Card), offered(hide(Player, Card)).

% Whether Ambush saves a card depends on more than the window.
mistimed(Card, Root, Rule) :- use_of(Card, Root), too_slow(Root, Rule), not has(Card, ambush).
mistimed(Card, Root, hide_in_open_state) :- use_of(Card, Root), barred(Root, hide_in_open_state).
mistimed(Card, Root, needs_own_turn) :- use_of(Card, Root), barred(Root, needs_own_turn).

worth_trying(Card, Root) :- use_of(Card, Root), not mistimed(Card, Root, _).

kept_out(Card, Rule) :- mistimed(Card, _, Rule).
kept_out(Card, playable_zone) :- newcomer(Card), listing(_), not use_of(Card, _).
kept_out(Card, needs_priority) :- newcomer(Card), never_to_act, not lines_were_left.

% The search stopped before the player could act, since too few points can still be scored (search/prospects.lp).
kept_out(Card, scoring_once) :- newcomer(Card), never_to_act, lines_were_left.

% ---- One card, judged by the rules themselves at every pause of the game without it
%
% brings(Fact) is what the set-up has only with the card. Those pauses will do unless the card would have had more
% written down on the way to them, or more lines followed.

leaves_no_trace(object(Card, Printed, Player)) :- brings(object(Card, Printed, Player)).
leaves_no_trace(in(Card, Zone)) :- brings(in(Card, Zone)).
leaves_no_trace(depth(Card, Depth)) :- brings(depth(Card, Depth)).
leaves_no_trace(defines(Printed, Facts)) :- brings(defines(Printed, Facts)).
leaves_no_trace(heard(Verb)) :- brings(heard(Verb)).
leaves_no_trace(steady(Ability)) :- brings(steady(Ability)).
leaves_no_trace(rule_in_game(Rule)) :- brings(rule_in_game(Rule)).
leaves_no_trace(keeps(rune_order)) :- brings(keeps(rune_order)).
leaves_no_trace(keeps(other_points)) :- brings(keeps(other_points)), not lines_were_left.

needs_own_game :- brings(Fact), not leaves_no_trace(Fact).

brought_text(Ability) :- brings(object(_, Printed, _)), ability(Printed, Ability).
brought_text(Ability) :- brings(object(_, Printed, _)), spell(Printed, Ability).
needs_own_game :- brought_text(Ability), own_discount(Ability, _).
needs_own_game :- brought_text(Ability), stated_filter(Ability, _, during(_)).
