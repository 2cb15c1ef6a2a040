% How a set-up is read and a board is printed. docs/games.md says what each of these tables means.

mode_named("duel", duel).
first_phase(primary).
zone_ordered(deck, each).

shown_zone((ignition; effects; active; exhausted; encounter; shadow; reserve; expended; hand; void; decimated; sideboard)).
shown_tally(damage, "damage", "damage", if_any).
shown_tally(free_zones, "free Effect Zone", "free Effect Zones", always).
unsaid(in_play).

free_step((pass; end_phase)).
