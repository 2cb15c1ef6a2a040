% Our sentences and wording for what cards describe, count and wait for.

wording(does_not_go_with, 1, "{0} does not fit the description, given the other choices").
wording(nested_too_deep, 0, "a card's description is nested more deeply than the rules can follow").
wording(both, 2, "{0} and {1}").
wording(owned, 0, "owned by that player").
wording(in_zone, 1, "in the {0}").
wording(supertype, 1, "a {0}").
wording(domain, 1, "of the domain {0:title}").
wording(keyword, 1, "a card with {0:title}").
wording(in_showdown, 0, "in a showdown").
wording(might_at_least, 1, "of {0} Might or more").
wording(energy_at_most, 1, "of Energy cost {0} or less").
wording(energy_at_least, 1, "of Energy cost {0} or more").
wording(power_at_most, 1, "of Power cost {0} or less").
wording(power_at_least, 1, "of Power cost {0} or more").
wording(might_of, 1, "the Might of {0}").
wording(has_here, 1, "a place with what the card asks for").
wording(has_exactly, 2, "a place with exactly {0} of what the card asks for").
wording(targets, 1, "targeting what the card asks for").
wording(targeted_by, 1, "targeted by what the card asks for").
wording(different_places, 0, "each at a different place").
wording(same_controller, 0, "under the same control").
wording(this_turn, 1, "something that did this ({0}) this turn").
wording(by_you_this_turn, 1, "something that the player did this to ({0}) this turn").
wording(used_this_turn, 1, "It has been used as often as it may be this turn ({0})").
wording(not_remembered, 0, "a card looks back on something that the rules did not keep").
wording(conquered_or_held, 0, "the set-up does not say whether the battlefield was conquered or held").
wording(spent_earlier, 0, "the set-up does not say what was spent on the cards played earlier").
wording(which_champion, 0, "the set-up does not show which card is the Chosen Champion").
wording(which_incident, 0, "a player would pick one of several simultaneous events for a trigger").
