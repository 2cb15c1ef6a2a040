% Every rule that riftlogic cites, by its stable name, with our own sentence for it.
% Its number in each edition is in that edition's file. In a scenario, the name is written with hyphens.

% Timing
rule(needs_priority, "Only the player with priority may act.").
rule(needs_reaction, "While a chain exists, only a Reaction can be played or activated.").
rule(needs_action, "In a showdown, only an Action or a Reaction can be played.").
rule(needs_neutral_open, "The Standard Move must wait until no chain or showdown is on.").
rule(ending_the_turn, "The turn can be ended only when no chain or showdown is on.").
rule(inviting_in_main_phase, "A teammate can be invited only when no chain or showdown is on.").
rule(needs_own_turn, "This can be done only on one's own turn.").
rule(not_asked, "A player makes a choice only when the game asks them for it.").
rule(nothing_to_pass, "With no chain and no showdown there is nothing to pass in; the turn player acts or ends the turn.").
rule(game_over, "Once somebody has won, the game is over.").
rule(invite_teammate, "The turn player may lend priority to a teammate, and to nobody else.").
rule(priority, "Priority goes to the controller of the newest item, to the player with focus, or to the turn player.").
rule(passing, "Priority goes round in turn order; when all have passed in a row, the newest item resolves.").
rule(phases, "The turn goes through its phases in a fixed order.").
rule(conceding, "A player who concedes leaves the game, and so does their teammate.").

% Playing cards and abilities
rule(playing_a_card, "A card being played goes on the chain.").
rule(playable_zone, "A player plays cards from their own hand or Champion Zone, unless something allows another zone.").
rule(played_by_effect, "A card that an effect plays waits on the chain until that effect is over.").
rule(activating, "An activated ability goes on the chain.").
rule(needs_ability, "Only an activated ability that the object has can be activated.").
rule(controller_activates, "Only an object's controller may activate its abilities.").
rule(activated_on_board, "An object's abilities are activated while it is in play.").
rule(ability_condition, "An ability that states a condition on its use can be activated only while that holds.").
rule(attached_text_inactive, "An attached card's own rules text does not work.").
rule(needs_target, "Every target must be a legal one.").
rule(targeting, "Targets are chosen as the card or ability is played.").
rule(choosing_modes, "A mode must be one of those that the text lists.").
rule(no_such_choice, "Only the choices that the card or ability offers can be made.").
rule(invalid_destination,
    "A unit is played to its controller's base or to a battlefield that they control, unless something says otherwise.").
rule(effect_destination, "An effect must move a unit to somewhere other than where it is.").
rule(needs_payment, "Every cost must be paid in full.").
rule(forbidden_by_card, "What a card forbids cannot be done.").
rule(legality_check, "A play that cannot be completed legally is undone.").
rule(finalizing, "Pending items are finalized, oldest first.").
rule(permanents_resolve, "A unit or gear resolves as soon as it is finalized, so nobody can answer it.").
rule(resolving, "The newest item resolves, and its instructions are carried out in order.").
rule(targets_checked_again, "A target that is no longer legal on resolution is left alone.").
rule(negated, "An instruction that cannot be followed does nothing.").
rule(narrowing_targets, "When a group of targets no longer fits together, its controller keeps a part of it that does.").
rule(splitting_damage, "Each target of a split gets at least 1 damage, as far as the damage goes.").
rule(picking, "What is not a target is picked on resolution, from what the text describes.").
rule(new_choices, "An effect may have all of an item's choices made anew.").
rule(control_of_spells, "Whoever controls a spell makes its choices and gets its effects.").
rule(repeat, "A spell whose Repeat cost was paid is carried out once more.").

% Triggers, replacements and lasting effects
rule(triggering, "An ability whose trigger condition is met goes on the chain.").
rule(each_targeting_counts,
    "An object that is targeted twice is chosen twice. The rule book is silent, and riftboundfaq rules so.").
rule(picking_an_incident, "Where several events at once could be the one that an ability triggers on, its controller picks.").
rule(ordering_triggers, "A player puts their own simultaneous triggers on the chain in the order that they choose.").
rule(optional_triggers, "A trigger that opens with a choice or a cost can be declined.").
rule(trigger_without_choices, "A trigger with no legal choices leaves the chain.").
rule(delayed_abilities, "An effect can set up an ability that works for a stated time.").
rule(replacing, "A replacement effect takes the place of an event that it applies to, without using the chain.").
rule(ordering_replacements, "When several replacements apply, the affected object's controller says which comes first.").
rule(lasting_effects, "An effect that changes an object lasts as long as it says.").
rule(layers, "Passive abilities apply all the time, without using the chain.").

% Hidden
rule(hiding, "Hiding a card opens no chain.").
rule(needs_hidden, "Only a card with Hidden can be hidden.").
rule(hide_in_open_state, "A card can be hidden only while no chain exists.").
rule(hide_at_own_battlefield, "A facedown card must be at a battlefield that its player controls.").
rule(hiding_place, "A card is hidden at a battlefield that its player controls, and that has room for it.").
rule(facedown_room, "Facedown cards for which there is no longer room are trashed by the controller of their battlefield.").
rule(one_facedown_card, "A battlefield has room for one facedown card.").
rule(hidden_this_turn, "A hidden card can be played only from the next turn on.").
rule(hidden_elsewhere, "A card played from facedown makes its choices at its own battlefield.").

% Moving, showdowns and combat
rule(moving, "A move happens at once and does not use the chain.").
rule(own_unit_moves, "The Standard Move is for the player's own units on the board.").
rule(needs_ganking, "A Standard Move from one battlefield to another takes Ganking.").
rule(standard_destination, "A Standard Move goes from the base to a battlefield, or back.").
rule(joins_teammate, "A unit cannot go to a battlefield where a teammate has units.").
rule(joins_two_others, "A unit cannot go to a battlefield where two other players have units or are fighting.").
rule(recalling, "A recall sends a permanent to its base, and is not a move.").
rule(teammates_apart, "Teammates never have units at the same battlefield.").
rule(contesting, "A unit contests a battlefield that its controller does not control.").
rule(showdown_begins, "A showdown begins at a contested battlefield, and whoever contested it gets focus.").
rule(passing_focus, "A player who passes hands focus on.").
rule(focus_passes, "Focus goes to the next player after a pass, and when a chain closes.").
rule(focus_stays, "Focus stays put when the chain was opened by the game and not by a play.").
rule(showdown_closes, "A showdown closes when everyone passes focus in a row.").
rule(combat_staged, "Units of two opponents at one battlefield fight at once, so the Main Phase cannot be quiet.").
rule(combat_begins, "Whoever contested the battlefield attacks, and the other player defends.").
rule(designations, "Units in a combat are attackers or defenders, like their controller.").
rule(assigning_damage, "Damage is shared out among the units that can take it, once each.").
rule(assign_all_damage, "All of the damage must be assigned, and no more.").
rule(lethal_first, "One unit must be assigned lethal damage before the next is assigned any.").
rule(excess_damage, "Only the last unit in line may be assigned more than lethal damage.").
rule(tank_first, "Units with Tank must be assigned lethal damage before the others get any.").
rule(backline_last, "Units with Backline get damage only when all the others have lethal.").
rule(attackers_recalled, "Attackers go home if a defender survives.").
rule(combat_result, "The only player with units left wins the combat.").
rule(combat_ends, "When combat ends, nobody is attacking or defending.").

% Control and scoring
rule(establishing_control, "The only player with units left after a showdown or combat takes control.").
rule(losing_control, "A player with no units at a battlefield loses control of it.").
rule(scoring, "A player scores a battlefield by conquering it or by holding it.").
rule(scoring_once, "A side scores each battlefield once a turn.").
rule(final_point, "A conquest gives the final point only if every battlefield was scored this turn; otherwise it gives a card.").
rule(gaining_points, "Scoring a battlefield is worth a point.").
rule(points_shared, "Teammates share their points.").
rule(victory, "A player who has reached the Victory Score, and leads, wins.").

% Game actions
rule(lethal_damage, "A unit with damage that reaches its Might dies in a cleanup.").
rule(killing, "A killed permanent goes to the trash.").
rule(changing_zones, "An object that goes to or from a zone off the board becomes a new object.").
rule(discarding, "A discarded card goes from hand to trash.").
rule(recycling, "A recycled card goes under its deck.").
rule(drawing, "Drawn cards come from the top of the Main Deck.").
rule(channeling, "Channeled runes come from the top of the Rune Deck.").
rule(exhausting, "Exhausting marks an object as spent.").
rule(readying, "Readying makes an exhausted object available again.").
rule(buffing, "A unit without a buff gets one, worth 1 Might.").
rule(spending_a_buff, "Spending a buff removes it.").
rule(stunning, "A stunned unit deals no combat damage this turn.").
rule(dealing_damage, "Damage stays marked on a unit until it heals.").
rule(healing, "Healing clears a unit's damage.").
rule(countering, "A countered item leaves the chain and does nothing.").
rule(adding, "Added resources go to the Rune Pool.").
rule(adding_while_paying, "An Add ability with Reaction may be used whenever a payment is asked for.").
rule(emptying_pools, "Rune Pools empty before the Main Phase and at the end of the turn.").
rule(gaining_xp, "A player's XP goes up by what they gain.").
rule(attaching, "An attached card lends its bonus and its effect text to the unit that it is on.").
rule(tokens, "A token is played like a card.").
rule(revealing, "A card that is looked at or revealed stays where it is.").
rule(burning, "A burned card goes from the top of the Main Deck to the trash.").
rule(burning_out, "A player whose deck runs out recycles their trash and gives an opponent a point.").
rule(predicting, "A player may recycle any of the cards that they predict, and puts the others back in any order.").
rule(creating, "An effect can make an object that was not in the game.").
rule(replacing_with_token, "A token that replaces an object carries on as that object.").
rule(skipping, "What is skipped does not happen, and triggers nothing.").
rule(additional_turns, "An additional turn comes right after this one, and leaves the turn order as it was.").
rule(doubling, "Doubled damage is dealt twice over, by the same source.").
rule(detaching, "A detached card stays where it is, and its own text works again.").
rule(preventing, "Prevented damage is never dealt.").
rule(empowering, "An object that is not Empowered becomes so.").
rule(disempowering, "Disempowering removes one Empowered status.").
rule(empower_once, "Empower can be activated only while its object is not Empowered.").

% Set-up
rule(wrong_zone, "Each type of card exists only in certain zones.").
rule(own_zones, "A card off the board is in its owner's zone.").
rule(one_legend, "A player has one Champion Legend.").
rule(one_champion, "The Champion Zone holds one card.").
rule(gear_recalled, "Gear that is not attached is recalled from a battlefield at once.").
rule(unit_status, "Only a unit on the board can be damaged, buffed or stunned.").
rule(new_object, "A card off the board has no status.").
rule(attached_together, "An attached card is wherever its unit is.").
rule(twelve_runes, "A player has twelve runes in all.").
rule(teammates_same_legend, "Teammates may not use the same legend.").
rule(teammates_same_battlefield, "Teammates may not bring the same battlefield.").
rule(one_battlefield_each, "Each player contributes at most one battlefield.").

% These are cited under their own numbers, but reported under one of the names that the language fixes.
goes_by((standard_destination; effect_destination; joins_teammate; joins_two_others), invalid_destination).
goes_by(hiding_place, invalid_destination).
goes_by((ending_the_turn; inviting_in_main_phase), needs_neutral_open).

% Where several objects share a name, a refusal for one of these only shows that another of them was meant.
wrong_object((playable_zone; controller_activates; activated_on_board; own_unit_moves; needs_ability)).
