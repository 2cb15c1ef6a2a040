% How a set-up is read and a board is printed. docs/games.md says what each of these tables means.

mode_named("duel", duel).
first_phase(main).
zone_ordered(battlefield, all).

shown_zone((battlefield; hand; graveyard)).
shown_tally(life, "life", "life", always).
shown_tally(mana, "mana", "mana", if_any).
said_on((battlefield; stack)).
unsaid(untapped).

free_step(pass).
