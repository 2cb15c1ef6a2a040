% How the terms that the rules derive are said in English: wording(Name, Arity, Template).

wording(chain, 0, "stack").
wording(size, 2, "{0}/{1}").
wording(loyalty, 1, "{0} loyalty").
wording(paying, 2, "{0} is paying {1} mana").
wording(has, 1, "has {0}").
wording(colour, 1, "is {0}").
wording(loses_abilities, 0, "loses all abilities").
wording(unblockable, 0, "cannot be blocked").
wording(any, 0, "creature, planeswalker or player").

% Evidence for a refusal
wording(has_priority, 1, "{0} has priority").
wording(now, 2, "It is {0}'s {1} phase").
wording(on_stack, 1, "{0} is on the stack").
wording(loyalty_used, 1, "A loyalty ability of {0} was activated this turn").
wording(controls, 2, "{0} controls {1}").
wording(stripped, 1, "{0} has lost its abilities").
wording(is_of_type, 2, "This ability of {0} is a {1} ability").
wording(tapped, 1, "{0} is tapped").
wording(short_of, 2, "It costs {0} mana, and at most {1} can be raised").
wording(has_loyalty, 2, "{0} has {1} loyalty").
wording(nothing_fits, 1, "There is no {0} to target").

% Impossible set-ups
wording(already_dead, 1, "{0} would already be in the graveyard").
wording(misplaced, 1, "{0} cannot be so where it is").

% Why there is no verdict
wording(payment_fails, 1, "{0} can no longer pay, and taking back an action is not modelled").
wording(ends_with_the_turn, 1, "an upkeep trigger of {0}, which lost its abilities for the turn, is not modelled").
wording(two_targets, 1, "an ability of {0} has two sorts of target, and a stand-in's may have only one").
wording(mana_for_mana, 1, "a mana ability of {0} costs mana, which is not modelled").
wording(two_like_costs, 1, "{0} has two costs of one sort").
wording(bare_instructions, 1, "{0} has instructions with no cost or trigger; only an instant or sorcery may, on one line").
wording(static_ability_lost, 1, "{0} loses a static ability, and the order of layers is not modelled").

% Events, in the order in which one step tells them
wording(passes, 1, "{0} passes").
wording(turn_begins, 1, "{0}'s turn begins").
wording(phase_begins, 1, "The {0} phase begins").
wording(casts, 2, "{0} puts {1} on the stack").
wording(activates, 2, "{0} puts an ability of {1} on the stack").
wording(resolves_at_once, 1, "A mana ability of {0} resolves at once").
wording(pays, 2, "{0} pays {1} mana").
wording(resolves, 1, "{0} resolves").
wording(fizzles, 1, "{0} has no legal target, and does nothing").
wording(gets_mana, 2, "{0} adds {1} mana").
wording(takes, 2, "{0} takes {1} damage").
wording(gains_life, 2, "{0} gains {1} life").
wording(countered, 1, "{0} is countered").
wording(changes, 2, "For this turn, {0} {1}").
wording(triggers, 1, "{0} triggers").
wording(goes, 2, "{0} is now {1:zone}").
wording(loses, 1, "{0} has no life left").
