% How the terms of costs, permissions and movement are said in English (see wording.lp).

% Evidence for a refusal
wording(no_ambush_at, 1, "Ambush does not reach {0}").
wording(mode_taken, 1, "Mode {0} has been chosen already").
wording(changes_cost, 1, "{0} changes the cost").
wording(earmarked, 3, "{1} of {0}'s {2} can be spent only on other things").
wording(short_of_xp, 3, "It costs {1} XP, and {0} has {2}").
wording(nothing_to_pay_with, 0, "What the cost names is not there").
wording(held_by_its_side, 0, "a place where the unit's controller has a unit").

% Why there is no verdict
wording(destination_changed, 1, "{0} no longer fits the text that moves something there, and the rules do not say what follows").
wording(discount_of_other_domain, 0, "the rules do not say whether a discount in one domain lowers a cost in Power of any domain").
wording(earmarked_domain, 0, "Power of one domain with a limit on its use is not modelled").
wording(which_earmark, 0, "choosing between two kinds of resources with limits on their use is not modelled").
wording(unpaid_party, 1, "the rules do not say whether one unit still moves to {0} when the cost for the others is not paid").
wording(facedown_overflow, 1, "{0} has more facedown cards than room, and choosing which to trash is not modelled").

% What happens
wording(spends_xp, 2, "{0} spends {1} XP").
wording(not_countered, 2, "{1} keeps {0} from being countered").
