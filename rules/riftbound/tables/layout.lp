% How a set-up is read and a board is printed. docs/games.md says what each of these tables means.

mode_named("duel", duel).
mode_named("ffa3", ffa3).
mode_named("ffa4", ffa4).
mode_named("2v2", teams).
first_phase(main).
blank_field(blank_battlefield).

zone_holds(battlefield, field).
zone_holds((base; at), located).
zone_holds(runes, located(rune)).
zone_holds(pool, resources).
zone_holds(scored, places).
zone_holds(played, names(card, played)).
zone_holds(rune_deck, names(rune, in_rune_deck)).
zone_holds(battlefields, names(card, brought)).
zone_marks((runes; pool), limited).
zone_marks(deck_only, no_filler).
zone_means(deck_only, deck).
zone_ordered(deck, each).

shown_zone((legend; champion; base; hand; trash; banishment)).
set_aside(spare_legends).
shown_tally(points, "point", "points", always).
shown_tally(xp, "XP", "XP", if_any).
shown_tally(energy, "Energy", "Energy", if_any).
shown_tally(power, "Power", "Power", if_any).
said_on(chain).
unsaid((ready; token)).

% A decklist's cards go by their type. All others are shuffled.
dealt_to(legend, legend; rune, rune_deck; battlefield, battlefields).

free_step((pass; end_turn; invite)).
names_a_player(invite, teams).
taken_together(move, along).

% Where a name in an answer is a tag: in these decisions, which these instructions lead to.
asks_for_tag((name_tag; pick_mode)).
leads_to_tag((name_a(tag); give(tag(any), any))).

% In a card's windows: the refusals that are not about timing, and the rules that say whether it can be answered.
not_of_timing((needs_target; needs_payment; ability_condition; forbidden_by_card)).
window_after(passing).
no_window_after((hiding; permanents_resolve; adding)).

% The claims that are about the past. A scenario that makes one is `recording` it.
recorded_if_asked((triggered; died)).

% A trace tells a run of these on one line.
in_passing((passes_priority; passes_focus; gets_priority; gains_focus)).
