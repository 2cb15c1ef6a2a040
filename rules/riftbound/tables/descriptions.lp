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
