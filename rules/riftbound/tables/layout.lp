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
zone_marks((runes; pool), limited).
zone_marks(deck_only, no_filler).
zone_means(deck_only, deck).
zone_ordered(deck, each).

shown_zone((legend; champion; base; hand; trash; banishment)).
shown_tally(points, "point", "points", always).
shown_tally(xp, "XP", "XP", if_any).
shown_tally(energy, "Energy", "Energy", if_any).
shown_tally(power, "Power", "Power", if_any).
said_on(chain).
unsaid(ready).

free_step((pass; end_turn; invite)).
