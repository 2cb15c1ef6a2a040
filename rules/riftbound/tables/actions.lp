% Our sentences for the rules about decks, turns and battlefield tokens, and the wording of what they report.

rule(revealing, "A card that is looked at or revealed stays where it is.").
rule(burning, "A burned card goes from the top of the Main Deck to the trash.").
rule(burning_out, "A player whose deck runs out recycles their trash and gives an opponent a point.").
rule(predicting, "A player may recycle any of the cards that they predict, and puts the others back in any order.").
rule(creating, "An effect can make an object that was not in the game.").
rule(replacing_with_token, "A token that replaces an object carries on as that object.").
rule(skipping, "What is skipped does not happen, and triggers nothing.").
rule(additional_turns, "An additional turn comes right after this one, and leaves the turn order as it was.").

wording(looks_at, 2, "{0} looks at {1}").
wording(is_revealed, 1, "{0} is revealed").
wording(picks_out, 2, "{0} picks {1}").
wording(burns, 2, "{0} burns {1}").
wording(burns_out, 1, "{0} burns out").
wording(skips_phase, 2, "{0} skips the {1} phase").
wording(gets_extra_turn, 1, "{0} will take a turn after this one").
wording(creates, 2, "{0} adds {1} to the board").
wording(is_replaced_with, 2, "{0} is replaced with {1}").

% Why there is no verdict
wording(found_in_filler, 1, "no card listed in {0}'s deck ends the search; list one, or write `deck only`").
wording(found_in_shuffled_cards, 1, "the search ends among cards of {0}'s deck that are in random order").
wording(victory_score_varies, 1, "{0} changes the Victory Score only for some players, or only at times").
wording(second_battlefield_token, 1, "a second {0} beside a replaced one is not modelled").
wording(top_rune_unknown, 1, "the top rune of {0}'s Rune Deck is not known; give a `rune deck` line").
wording(peek_unclear, 1, "how {0} applies to this reveal is not modelled").
wording(token_replacements_meet, 1, "the order of different replacements on {0}'s token is not modelled").
wording(channel_changes_meet, 1, "the order of different replacements on {0}'s channeling is not modelled").
