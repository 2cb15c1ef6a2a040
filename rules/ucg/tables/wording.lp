% How the terms that the rules derive are said in English: wording(Name, Arity, Template).

wording(chain, 0, "Sequence").
wording(combat, 1, "{0} Combat").
wording(power, 1, "{0} Power").
wording(may_answer, 1, "{0} may Sequence").
wording(ignition, 0, "Ignition Zone").
wording(effects, 0, "Effect Zones").
wording(active, 0, "Active Zone").
wording(reserve, 0, "Reserve Zone").
wording(exhausted, 0, "Exhausted Zone").
wording(expended, 0, "Expended Zone").
wording(shadow, 0, "Shadow Zone").
wording(void, 0, "Void").

% Evidence for a refusal
wording(now, 2, "It is {0}'s {1:title} Phase").
wording(waits, 1, "{0} is waiting to resolve").
wording(not_immediate, 1, "{0} is not an Immediate effect").
wording(nothing_waits, 0, "Nothing is waiting for an answer").
wording(takes_zone, 1, "{0} takes up an Effect Zone").
wording(passed, 1, "{0} has passed").
wording(lies, 2, "{0} is {1:zone}").
wording(in_sequence, 1, "{0} is part of a Sequence").
wording(too_little, 0, "Nothing, or too little, fits what is asked for").

% Impossible set-ups
wording(too_many_effects, 1, "{0} has more than three cards in Effect Zones").
wording(already_lethal, 1, "{0} has as much damage as Combat").
wording(facedown_elsewhere, 1, "{0} is facedown outside the Effect Zones").

% Why there is no verdict
wording(not_modelled, 1, "playing {0} is not modelled").
wording(damage_lasts, 1, "the sources do not say whether the damage on {0} outlasts the turn").
wording(assimilates, 1, "the Assimilate ability of {0} is not modelled").
wording(order_of_triggers, 1, "the sources do not say in which order two of {0}'s triggers come").
wording(trigger_left_play, 1, "the sources do not say whether {0} still triggers, having left play").
wording(stat_in_effect_zone, 1, "the sources do not say whether {0} keeps its Combat or Power in an Effect Zone").
wording(power_used_up, 1, "the sources do not say what happens when damage reaches the Power of {0}").
wording(no_room, 1, "the sources do not say what happens to {0} when no Effect Zone is free").
wording(shuffled, 1, "{0}'s deck was shuffled, so its top card is unknown").
wording(two_abilities, 1, "{0} has two abilities of one sort, and a stand-in may have only one").
wording(two_targets, 1, "an ability of {0} has two sorts of target, and a stand-in's may have only one").
wording(two_prices, 1, "{0} has two Terra costs").
wording(two_like_costs, 1, "the Additional and Alternate Costs of {0} are the same").
wording(targeted_trigger, 1, "a trigger of {0} has a target, which is not modelled").

% Events, in the order in which one step tells them
wording(turn_begins, 1, "{0}'s turn begins").
wording(phase_begins, 1, "The {0:title} Phase begins").
wording(ignites, 2, "{0} declares {1} as an Ignition").
wording(sequences, 2, "{0} answers with {1}").
wording(at_once, 1, "{0} opens no Sequence").
wording(triggers, 1, "{0} triggers").
wording(opens_sequence, 1, "The trigger of {0} can be answered").
wording(passes, 1, "{0} passes").
wording(in_assumed_order, 0, "The Sequence resolves, newest first").
wording(resolves, 1, "{0} resolves").
wording(misses, 2, "{1} is no longer a target for {0}").
wording(takes, 2, "{0} takes {1} damage").
wording(no_stat, 1, "{0} has no Combat or Power, and takes no damage").
wording(draws, 1, "{0} draws a card").
wording(shuffles, 2, "{0} shuffles their {1}").
wording(goes, 2, "{0} is now {1:zone}").
