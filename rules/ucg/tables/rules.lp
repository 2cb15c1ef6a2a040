% Every rule that is cited, with our own sentence for it, and the section or page of the rule book that it comes from.
% "assumed" marks a gap in the sources, and "riftlogic" what is only a way of writing a scenario.

edition("ucg", stand_ins).

rule(ignition_table, "A player may Ignition only in their own Dawn, Primary and Encounter Phases.").
number("ucg", ignition_table, "When Can You Ignition?").
rule(sequence_table, "Either player may Sequence in the Dawn, Primary, Encounter and Dusk Phases, and in no other.").
number("ucg", sequence_table, "When Can You Sequence?").
rule(ignition, "An Ignition is announced in the Ignition Zone and paid for, and then it can be answered.").
number("ucg", ignition, "Ignitions vs Sequences").
rule(sequence, "A Sequence answers what was declared, and starts in an Effect Zone.").
number("ucg", sequence, "Ignitions vs Sequences").
rule(sequence_first, "While something waits to resolve, it can only be answered.").
number("ucg", sequence_first, "Ignitions vs Sequences").
rule(nothing_to_answer, "A Sequence needs something to answer, and a Non-Sequential action gives it nothing.").
number("ucg", nothing_to_answer, "Non-Sequential Actions").
rule(needs_free_zone, "A Sequence needs one of its player's Effect Zones to be free.").
number("ucg", needs_free_zone, "Ignitions vs Sequences").
rule(three_effect_zones, "A player has three Effect Zones.").
number("ucg", three_effect_zones, "In Play").
rule(immediate_at_dawn, "At Dawn, the only cards that may be played are Immediate effects.").
number("ucg", immediate_at_dawn, "Phases and Zones").
rule(one_resource, "One Resource may be played in the Primary Phase.").
number("ucg", one_resource, "Phases and Zones").
rule(phase_triggers, "A phase's abilities resolve as it begins, the turn player's first.").
number("ucg", phase_triggers, "Phases and Zones").
rule(hand_or_active_zone,
    "A player plays a card from their hand, or activates a character of theirs in the Active Zone.").
number("ucg", hand_or_active_zone, "Card Types").
rule(needs_payment, "Every cost must be paid in full.").
number("ucg", needs_payment, "Ignitions vs Sequences").
rule(paying_terra, "Terra is paid by moving Resources from Reserve to Expended.").
number("ucg", paying_terra, "Ignitions vs Sequences").
rule(resolving, "What nobody answers any further resolves, and its card goes where it is headed.").
number("ucg", resolving, "Ignitions vs Sequences").
rule(phase_change, "A change of phase cannot be answered.").
number("ucg", phase_change, "Non-Sequential Actions").
rule(turn_change, "A change of turn cannot be answered.").
number("ucg", turn_change, "Non-Sequential Actions").
rule(dawn_zone_changes, "Cards come back from Exhausted and Expended at Dawn, and that cannot be answered.").
number("ucg", dawn_zone_changes, "Non-Sequential Actions").
rule(drawing, "A draw cannot be answered.").
number("ucg", drawing, "Non-Sequential Actions").
rule(discarding, "A discard cannot be answered.").
number("ucg", discarding, "Non-Sequential Actions").
rule(searching, "A search or a shuffle cannot be answered.").
number("ucg", searching, "Non-Sequential Actions").
rule(other_costs, "The payment of an Additional or Alternate Cost cannot be answered.").
number("ucg", other_costs, "Non-Sequential Actions").
rule(consumed,
    "A character whose damage reaches its Combat goes to the Void, and no card's going there can be answered.").
number("ucg", consumed, "Non-Sequential Actions").
rule(alternate_costs, "A card played for its Alternate Cost resolves at once.").
number("ucg", alternate_costs, "Non-Sequential Actions").
rule(support, "A Support ability resolves at once.").
number("ucg", support, "Non-Sequential Actions").
rule(needs_alternate_cost,
    "Only a card in hand with an Alternate Cost can be played for one. Any other is an Ignition or a Sequence.").
number("ucg", needs_alternate_cost, "Non-Sequential Actions").
rule(needs_support, "Only a player's own Support ability, in the Active Zone, can be used so.").
number("ucg", needs_support, "Non-Sequential Actions").
rule(in_play, "A card is in play in the Active, Reserve, Exhausted, Expended, Shadow, Effect and Encounter Zones.").
number("ucg", in_play, "In Play").
rule(any_target, "Any Target is a player, or a card in play.").
number("ucg", any_target, "Any Target").
rule(needs_combat_or_power, "Damage does not apply to a card with no Combat or Power.").
number("ucg", needs_combat_or_power, "Any Target").
rule(effects_in_effect_zones,
    "A card in an Effect Zone is an Effect, even facedown or put there by an ability, unless it is part of a Sequence.").
number("ucg", effects_in_effect_zones, "Cards in Effect Zones").
rule(newest_resolves_first,
    "Once both players pass, a Sequence resolves whole, newest first. The sources give no order.").
number("ucg", newest_resolves_first, "assumed").
rule(triggers_can_be_answered,
    "A trigger can be answered in any phase that allows a Sequence. The sources do not say so, but Dusk has no Ignition.").
number("ucg", triggers_can_be_answered, "assumed").
rule(slow_cards_in_primary,
    "A card that is not an Immediate effect is played only in the Primary Phase, and not as a Sequence. The sources do not say.").
number("ucg", slow_cards_in_primary, "assumed").
rule(timed_like_an_ignition,
    "An Alternate Cost or Support is used when its player could Ignition. The sources do not say when.").
number("ucg", timed_like_an_ignition, "assumed").
rule(passing, "A player who passes adds nothing to the Sequence as it stands.").
number("ucg", passing, "riftlogic").
rule(has_passed, "A player who has passed waits until something is added.").
number("ucg", has_passed, "riftlogic").
rule(own_turn_ends, "The turn player moves the turn on.").
number("ucg", own_turn_ends, "riftlogic").
rule(in_that_zone, "The card must be in the zone that the text names.").
number("ucg", in_that_zone, "riftlogic").
rule(not_asked, "A player makes a choice only when the game asks them for it.").
number("ucg", not_asked, "riftlogic").
rule(no_such_choice, "The step names a choice that the action does not have.").
number("ucg", no_such_choice, "riftlogic").

wrong_object(hand_or_active_zone).
