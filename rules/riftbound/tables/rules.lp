% Every rule that riftlogic cites, by its stable name, with our own sentence for it.
% Its number in each edition is in that edition's file. In a scenario, the name is written with hyphens.
% The chapters tag their rules with these names, and book.csv gives the names for every number of the book.

% The golden rules
rule(card_beats_rules, "Where a card's text contradicts the rules, the card is followed.").
rule(forbidden_by_card, "What a card forbids cannot be done.").
rule(only_means_only, "What may be done \"only\" in some way cannot be done in any other.").
rule(own_zones, "A card off the board is in its owner's zone.").

% Decks, and the start of a game
rule(deck_building_choices, "A card may have its player bring further legends, all of different names.").
rule(one_legend, "A player has one Champion Legend.").
rule(domain_identity, "Every domain of every card in a deck must be one of its legend's.").
rule(main_deck_size, "A Main Deck has at least 40 cards, counting the Chosen Champion.").
rule(chosen_champion, "The Chosen Champion is a champion unit with the legend's champion tag; every copy of it counts as chosen.").
rule(three_copies, "A Main Deck has at most three cards of one name, counting the Chosen Champion.").
rule(signature_cards, "A deck has at most three Signature cards in all, each with its legend's champion tag.").
rule(three_battlefields, "A deck has three battlefields.").
rule(different_battlefields, "No two battlefields of a deck have the same name.").
rule(one_facedown_card, "A battlefield has room for one facedown card.").
rule(facedown_room, "Facedown cards for which there is no longer room are trashed by the controller of their battlefield.").
rule(hide_at_own_battlefield, "A facedown card must be at a battlefield that its player controls.").
rule(further_legends, "An effect can add a legend to the Legend Zone for a time.").
rule(one_champion, "The Champion Zone holds one card.").
rule(setting_up_a_game, "A game starts with only the legends, the Chosen Champions and the battlefields set out.").
rule(choosing_battlefields, "Each battlefield is one of its owner's three; with four players, whoever goes first gives none.").
rule(opening_hands, "Everyone starts with four cards.").
rule(mulligan, "In turn order, each player may set aside up to two cards, draw as many, and recycle those set aside.").
rule(play_begins, "After the mulligans, the first player takes a turn.").

% Objects
rule(changing_zones, "An object that goes to or from a zone off the board becomes a new object.").
rule(new_object, "A card off the board has no status.").
rule(ownership, "A card belongs to the player who brought it or made it, whoever controls it.").
rule(secret_cards, "Nobody may see a card in a deck.").
rule(private_cards, "A card in a hand is seen only by its owner, and a facedown one only by its controller.").
rule(public_cards, "Everyone may see a card that is not in a deck, in a hand or facedown.").
rule(hidden_cards_are_deniable, "Nobody can be made to pick a card of some kind from among cards that others cannot see.").
rule(card_types, "An object has the types of its card, in every zone.").
rule(wrong_zone, "Each type of card exists only in certain zones.").
rule(tags, "A tag does nothing by itself, but cards can ask about it.").
rule(domains, "A card has any of six domains, or none.").
rule(how_it_was_played, "A text can ask how its card was played: from where, and with which costs paid.").
rule(any_power, "Power of any domain pays for every Power cost, and every Power pays for a cost in any domain.").
rule(own_power, "A cost in a card's own Power takes any of its domains, or any Power if it has none.").
rule(effect_text, "An attached card's effect text becomes an ability of its unit.").
rule(might_bonus, "An attached card's Might bonus is added to its unit's Might.").
rule(unit_status, "Only a unit on the board can be damaged, buffed or stunned.").
rule(whose_damage, "Damage is that of the player who dealt it, which matters where a card makes any of it lethal.").
rule(might, "A unit's Might starts from what is printed on it.").
rule(negative_might, "Might below 0 is read as 0, but further changes start from its real value.").
rule(entering_exhausted, "Units enter exhausted and gear ready, unless something says otherwise.").
rule(units_are_not_attached, "A unit cannot be attached, and comes off if it becomes one while attached.").
rule(own_unit_moves, "The Standard Move is for the player's own units on the board.").
rule(needs_neutral_open, "The Standard Move must wait until no chain or showdown is on.").
rule(standard_move, "A unit makes its Standard Move by exhausting.").
rule(moving_together, "Several units may make one Standard Move to the same place, from anywhere.").
rule(standard_destination, "A Standard Move goes from the base to a battlefield, or back.").
rule(needs_ganking, "A Standard Move from one battlefield to another takes Ganking.").
rule(locations, "A permanent is at a battlefield or in a base.").
rule(spell_to_trash, "A spell that has resolved goes to its owner's trash.").
rule(twelve_runes, "A player has twelve runes in all.").
rule(basic_runes, "A basic rune exhausts for Energy, and recycles for Power of its domain.").
rule(emptying_pools, "Rune Pools empty before the Main Phase and at the end of the turn.").
rule(battlefield_states, "A battlefield is occupied if it has a unit, and open if it has neither a unit nor a controller.").
rule(multiple_types, "An object of several types has all that each of them has.").
rule(tokens_are_not_cards, "A token is never a card, and a card never a token, whatever it copies.").
rule(tokens, "A token is played like a card.").
rule(tokens_vanish, "A token that leaves the board or the chain ceases to exist.").

% Control, winning and costs
rule(contesting, "A unit contests a battlefield that its controller does not control.").
rule(contest_lapses, "A contest ends if the units that made it leave before a showdown begins.").
rule(establishing_control, "The only player with units left after a showdown or combat takes control.").
rule(losing_control, "A player with no units at a battlefield loses control of it.").
rule(battlefield_abilities,
    "A battlefield's ability is its controller's, or that of the player whom it has choose, or else the turn player's.").
rule(controller, "An object is controlled by whoever played, hid or created it, and an ability by its source's controller.").
rule(control_of_spells, "Whoever controls a spell makes its choices and gets its effects.").
rule(points_by_effect, "An effect can give a player points.").
rule(victory_score, "The Victory Score is 8, or 11 for teams, unless a card changes it.").
rule(winning_by_effect, "A player also wins when an effect says so, or when no opponent is left.").
rule(game_over, "Once somebody has won, the game is over.").
rule(battlefields, "A battlefield is both a place and an object at that place.").
rule(needs_payment, "Every cost must be paid in full.").
rule(choice_of_costs, "Where an ability has a choice of costs, its player picks one.").
rule(paying_on_resolution, "A cost within an instruction is paid as it resolves, and may be refused.").
rule(applied_costs, "A cost that a card puts on moving is paid as the move is made, without the chain.").
rule(printed_cost, "Effects read a card's printed or copied cost, whatever was paid; a token's is 0.").

% The turn
rule(phases, "The turn goes through its phases in a fixed order.").
rule(turn_order, "Where several players would act at once, they do so in turn order, from the turn player.").
rule(ending_the_turn, "The turn can be ended only when no chain or showdown is on.").
rule(next_turn, "When a turn is over, the next player in turn order takes one.").
rule(showdown_state, "The turn is in a Showdown State during a showdown or combat, and otherwise Neutral.").
rule(needs_action, "In a showdown, only an Action or a Reaction can be played.").
rule(closed_state, "The turn is Closed while a chain exists, and otherwise Open.").
rule(needs_reaction, "While a chain exists, only a Reaction can be played or activated.").
rule(needs_priority, "Only the player with priority may act.").
rule(priority, "In their Main Phase, with no chain or showdown on, the turn player has priority.").
rule(priority_with_focus, "In a showdown with no chain, the player with focus has priority.").
rule(priority_on_chain, "Once every item is finalized, the controller of the newest has priority.").
rule(awaken_phase, "The turn player readies all that they control.").
rule(beginning_step, "What happens at the start of the Beginning Phase comes before scoring.").
rule(channel_phase, "The turn player channels two runes.").
rule(draw_phase, "The turn player draws a card.").
rule(main_phase, "The Main Phase follows the start of the turn, and what happens at its start comes first.").
rule(inviting_in_main_phase, "A teammate can be invited only when no chain or showdown is on.").
rule(invite_teammate, "The turn player may lend priority to a teammate, and to nobody else.").
rule(nothing_to_pass, "With no chain and no showdown there is nothing to pass in; the turn player acts or ends the turn.").
rule(ending_step, "What happens at the end of the turn does so as the Ending Phase begins.").
rule(expiration_step, "Units heal, and effects for this turn run out, at the same moment.").
rule(expiring_again, "If that leads to a chain, things expire once more.").

% Cleanups, chains and showdowns
rule(cleanups, "After every change, and never during a resolution, a cleanup does its tasks in order until none is left.").
rule(victory, "A player who has reached the Victory Score, and leads, wins.").
rule(designations, "Units in a combat are attackers or defenders, like their controller.").
rule(lethal_damage, "A unit with damage that reaches its Might dies in a cleanup.").
rule(gear_recalled, "Gear that is not attached is recalled from a battlefield at once.").
rule(staging, "A showdown is staged at a contested battlefield, and a combat too if opposing units are there.").
rule(showdown_becomes_combat, "A showdown becomes a combat when an opposing unit arrives, and focus stays where it is.").
rule(the_chain, "There is one chain, which exists for as long as an item is on it.").
rule(finalizing, "Pending items are finalized, oldest first.").
rule(permanents_resolve, "A unit or gear resolves as soon as it is finalized, so nobody can answer it.").
rule(all_passed, "When everyone has passed in a row, the newest item resolves.").
rule(passing, "A player who passes hands priority to the next in turn order.").
rule(resolving, "The newest item resolves, and its instructions are carried out in order.").
rule(showdown_begins, "A showdown begins at a contested battlefield, and whoever contested it gets focus.").
rule(focus_passes, "Focus goes to the next player after a pass, and when a chain closes.").
rule(focus_stays, "Focus stays put when the chain was opened by the game and not by a play.").
rule(passing_focus, "A player who passes hands focus on.").
rule(showdown_closes, "A showdown closes when everyone passes focus in a row.").

% Playing cards
rule(playing_a_card, "A card being played goes on the chain.").
rule(no_such_choice, "Only the choices that the card or ability offers can be made.").
rule(as_you_play, "What a card says to do as it is played is done with its other choices, without the chain.").
rule(invalid_destination,
    "A unit is played to its controller's base or to a battlefield that they control, unless something says otherwise.").
rule(further_places, "A card may allow a unit to be played to more places.").
rule(choosing_modes, "A mode must be one of those that the text lists.").
rule(effect_destination, "An effect must move a unit to somewhere other than where it is.").
rule(targeting, "Targets are chosen as the card or ability is played.").
rule(needs_target, "Every target must be a legal one.").
rule(on_the_board, "Said alone, a unit, gear or rune is one on the board, and a legend one in a Legend Zone.").
rule(describing_objects, "A description picks out the objects of its kind that fit all that it says.").
rule(not_itself, "A spell or ability cannot target itself.").
rule(not_targeted, "What a text affects without any choice is not a target.").
rule(your_legend, "\"Your legend\" is no target; a player who has several picks one.").
rule(group_targets, "Targets that must fit together are chosen so that they do.").
rule(narrowing_targets, "When a group of targets no longer fits together, its controller keeps a part of it that does.").
rule(any_number_of_targets, "\"Up to\" and \"any number\" allow no target at all.").
rule(targets_of_a_split, "A split has no more targets than it has damage.").
rule(splitting_damage, "Each target of a split gets at least 1 damage, as far as the damage goes.").
rule(required_choices, "A requirement on a choice is followed if it can be; of two that conflict, the player follows either.").
rule(picking, "What is not a target is picked on resolution, from what the text describes.").
rule(base_cost, "A cost starts from what is printed on the card or ability.").
rule(other_prices, "A card that may be played for another price has that in place of its own cost.").
rule(ignoring_costs, "An ignored cost is 0, but additional costs are still paid unless all costs are ignored.").
rule(additional_costs, "An additional cost without \"may\" must be paid to play the card.").
rule(optional_costs, "An optional cost is paid only if its player chose it, and then counts as paid even at 0.").
rule(cost_increases, "Increases are added before any discount.").
rule(partial_discounts, "A discount on one part of a cost comes first, and takes that part no lower than 0.").
rule(discounts, "Discounts on the total apply in any order, and a minimum binds only its own discount.").
rule(discount_is_fixed, "A discount is worked out before anything is paid.").
rule(total_cost, "The total cost is the base cost, plus additions, less discounts, and never below 0.").
rule(paying_resources, "Energy and Power are paid from the Rune Pool, which runes fill.").
rule(paying_other_costs, "Costs that are not resources are paid too, are no targets, and count as paid if replaced.").
rule(paying_with_targets, "A cost may not be paid in a way that makes a target illegal.").
rule(legality_check, "A play that cannot be completed legally is undone.").
rule(targets_checked_again, "A target that is no longer legal on resolution is left alone.").
rule(negated, "An instruction that cannot be followed does nothing.").
rule(still_targeted, "An item still targets what has become illegal for it, but not what has changed zones.").
rule(missing_information, "An instruction that needs to know about an illegal target, or about what is gone, is ignored.").
rule(looking_back, "An item knows how an object was before that item sent it to another zone.").
rule(linked_instructions, "An instruction about an earlier one's object is ignored along with that one, but not if that one merely failed.").
rule(if_you_do, "\"If you do\" is true only if the earlier instruction really did it.").
rule(leaving_while_resolving, "A spell that leaves the chain as it resolves does nothing more.").
rule(referents, "\"Here\", \"my\" and amounts are read as the instruction is carried out; facts of a trigger's event are fixed as it triggers.").

% Abilities
rule(abilities, "An object has every ability that is printed on it.").
rule(conditions, "What hangs on \"if\" or \"while\" applies only when that is true.").
rule(passive_abilities, "A passive ability works while its permanent is on the board.").
rule(passives_off_the_board, "A passive ability works off the board only where it says so.").
rule(cost_changes, "A passive ability can change what a card or ability costs as it is played.").
rule(replacing, "A replacement effect takes the place of an event that it applies to, without using the chain.").
rule(events, "Each action or change is an event, and only those of one action happen together.").
rule(looking_back_on_the_turn, "A card can ask what has happened this turn.").
rule(as_it_happens, "What a card does \"as\" something happens is part of that event, and uses no chain.").
rule(replacing_once, "A replacement applies only once to an event, and not to what replaces it.").
rule(optional_replacements, "The controller of a replacement with \"may\" says whether to use it.").
rule(ordering_replacements, "When several replacements apply, the affected object's controller says which comes first.").
rule(one_sequence, "Among events of one moment, a replacement is applied in one unbroken run.").
rule(token_replacements, "A token that is played in place of another, or beside it, is played on the same terms.").
rule(needs_ability, "Only an activated ability that the object has can be activated.").
rule(using_an_ability, "An ability counts as used, for triggers, once it resolves.").
rule(ability_condition, "An ability that states a condition on its use can be activated only while that holds.").
rule(activating, "An activated ability goes on the chain.").
rule(controller_activates, "Only an object's controller may activate its abilities.").
rule(others_may_activate, "Some abilities say that other players may activate them.").
rule(activated_on_board, "An object's abilities are activated while it is in play.").
rule(picking_an_incident, "Where several events at once could be the one that an ability triggers on, its controller picks.").
rule(nth_time, "\"The first time\" and the like count the whole turn, and trigger once.").
rule(if_in_a_trigger, "An \"if\" right after a trigger must be true as it triggers, and is not checked again.").
rule(trigger_condition, "An ability on the board is judged just after an event of the kind that it waits for.").
rule(triggers_off_the_board, "An ability that works in another zone sees the event that puts its card there.").
rule(leaving_together, "An object does not see what leaves the board together with it.").
rule(leaving_triggers, "A trigger on its own object's leaving is judged just before that, once nothing replaces it.").
rule(triggering, "An ability whose trigger condition is met goes on the chain.").
rule(optional_triggers, "A trigger that opens with a choice or a cost is accepted and paid for, or is declined.").
rule(ordering_triggers, "A player puts their own simultaneous triggers on the chain in the order that they choose.").
rule(targeting_triggers, "\"When you choose\" triggers when its object is targeted.").
rule(each_targeting_counts, "An object that is targeted twice is chosen twice. The rule book is silent, and riftboundfaq rules so.").
rule(attack_triggers, "A unit attacks or defends only the first time that it takes the role in a combat.").
rule(activating_triggers, "An effect can set off a named trigger although its event has not happened.").
rule(once_each_turn, "An ability that works once each turn is used up only when it is performed.").
rule(reflexive_triggers, "\"Do this\" puts a new ability on the chain.").
rule(delayed_abilities, "An effect can set up an ability that works for a stated time.").
rule(then_recycle_it, "A spell played with \"then recycle it\" or \"then banish it\" goes there however it leaves the chain.").
rule(delayed_passives, "A passive ability for \"the next\" card applies to the next one that is played.").
rule(following_a_card, "An effect can find again a card that it has itself moved to another zone.").
rule(linked_abilities, "An ability about what \"this\" banished knows only what its own object did.").
rule(trigger_without_choices, "A trigger with no legal choices leaves the chain.").
rule(declining_to_pay, "A trigger that turns out to cost something may be given up.").

% Game actions
rule(needs_own_turn, "This can be done only on one's own turn.").
rule(not_asked, "A player makes a choice only when the game asks them for it.").
rule(responsibility, "An action is the doing of the player who performs it, and that of the game is nobody's.").
rule(drawing, "Drawn cards come from the top of the Main Deck.").
rule(top_of_the_deck, "Cards are taken from the top of a deck, and looking at too many burns nobody out.").
rule(exhausting, "Exhausting marks an object as spent.").
rule(readying, "Readying makes an exhausted object available again.").
rule(recycling, "A recycled card goes under its deck.").
rule(recycling_runes, "A recycled rune goes under its owner's Rune Deck.").
rule(random_order, "Cards that are recycled together lie in a random order.").
rule(dealing_damage, "Damage stays marked on a unit until it heals.").
rule(source_of_damage, "When a spell has a unit deal damage, that unit is the source, and not the spell.").
rule(healing, "Healing clears a unit's damage.").
rule(playable_zone, "A player plays cards from their own hand or Champion Zone, unless something allows another zone.").
rule(played_by_effect, "A card that an effect plays waits on the chain until that effect is over.").
rule(terms_of_play, "An effect that plays a card or token may say where, how, and at what cost.").
rule(play_triggers, "A trigger on playing a card waits until that card has resolved.").
rule(counts_as_played, "For conditions, a card counts as played once it is finalized, even if it is countered.").
rule(facedown_revealed, "A facedown card is shown to everyone when it changes zones, and when the game ends.").
rule(discarding, "A discarded card goes from hand to trash.").
rule(stunning, "A stunned unit deals no combat damage this turn.").
rule(stun_ends, "Stun wears off as effects for this turn run out.").
rule(revealing, "A card that is looked at or revealed stays where it is.").
rule(staying_revealed, "Everyone sees a revealed card until the spell or ability that revealed it is over.").
rule(countering, "A countered item leaves the chain and does nothing.").
rule(buffing, "A unit without a buff gets one, worth 1 Might.").
rule(stacking_statuses, "A card may let an object be buffed or empowered several times over.").
rule(banishing, "A banished card goes straight to banishment, and is neither killed nor discarded.").
rule(killing, "A killed permanent goes to the trash.").
rule(kill_credit, "A kill is put down to what instructed it, or to what dealt the damage just before.").
rule(adding, "Added resources go to the Rune Pool.").
rule(adding_at_once, "An ability that Adds resolves at once, and priority and focus stay put.").
rule(adding_while_paying, "An Add ability with Reaction may be used whenever a payment is asked for.").
rule(channeling, "Channeled runes come from the top of the Rune Deck.").
rule(looking_at_cards, "A player who is told to look at cards sees them, and they stay where they are.").
rule(burning_out, "A player whose deck runs out recycles their trash and gives an opponent a point.").
rule(burning_out_again, "From the second burn out in a row, nothing stops the point, and it wins at once.").
rule(doubling, "Doubling adds as much again, and never less than nothing.").
rule(doubling_damage, "Doubled damage is twice as much, and has the same source.").
rule(swapping, "A swap raises the lower Might and lowers the higher, by their difference.").
rule(attaching, "An attached card lends its bonus and its effect text to the unit that it is on.").
rule(detaching, "A detached card stays where it is, and its own text works again.").
rule(predicting, "A player may recycle any of the cards that they predict, and puts the others back in any order.").
rule(preventing, "Prevented damage is never dealt.").
rule(replacing_with_token, "A token that replaces an object carries on as that object.").
rule(swapping_back, "A token can be swapped back for the card that it replaced, which carries on as it.").
rule(creating, "An effect can make an object that was not in the game.").
rule(burning, "A burned card goes from the top of the Main Deck to the trash.").
rule(empowering, "An object that is not Empowered becomes so.").
rule(disempowering, "Disempowering removes one Empowered status.").
rule(skipping, "What is skipped does not happen, and triggers nothing.").

% Movement and combat
rule(moving, "A move happens at once and does not use the chain.").
rule(joins_teammate, "A unit cannot go to a battlefield where a teammate has units.").
rule(teammates_apart, "Teammates never have units at the same battlefield.").
rule(recalled_instead, "A unit that must move to where it may not be is recalled instead.").
rule(moving_by_effect, "A spell or ability can move a permanent, without exhausting it.").
rule(joins_two_others, "A unit cannot go to a battlefield where two other players have units or are fighting.").
rule(recalling, "A recall sends a permanent to its base, and is not a move.").
rule(combat_staged, "Units of two opponents at one battlefield fight at once, so the Main Phase cannot be quiet.").
rule(combat_begins, "Whoever contested the battlefield attacks, and the other player defends.").
rule(combat_chain, "As a combat opens, start-of-combat triggers go on the chain first, then the attacker's, and the defender's last.").
rule(combat_damage_step, "Combat damage is dealt only if both sides still have units when the showdown closes.").
rule(summing_might, "Each side deals the total Might of its units.").
rule(assigning_damage, "Damage is shared out among the units that can take it, once each.").
rule(assign_all_damage, "All of the damage must be assigned, and no more.").
rule(lethal_first, "One unit must be assigned lethal damage before the next is assigned any.").
rule(excess_damage, "Only the last unit in line may be assigned more than lethal damage.").
rule(assigning_with_replacements, "What is lethal in combat allows for prevention and doubling.").
rule(tank_and_backline, "A unit with Tank and Backline takes damage first or last, as the assigning player likes.").
rule(cannot_be_damaged, "A unit that cannot take damage is left out of the assignment.").
rule(dealing_combat_damage, "All assigned damage is then dealt at once.").
rule(combat_cleanup, "After combat damage, every unit heals.").
rule(attackers_recalled, "Attackers go home if a defender survives.").
rule(combat_result, "The only player with units left wins the combat.").
rule(combat_ends, "When combat ends, nobody is attacking or defending.").

% Scoring
rule(scoring, "A player scores a battlefield by conquering it or by holding it.").
rule(conquering, "Taking control of a battlefield that one has not scored this turn scores it.").
rule(teammates_battlefield, "A team cannot score what the turn player's teammate controlled as the turn was scored.").
rule(holding, "The turn player scores each battlefield that they control in their Beginning Phase.").
rule(scoring_once, "A side scores each battlefield once a turn.").
rule(gaining_points, "Scoring a battlefield is worth a point.").
rule(final_point, "A conquest gives the final point only if every battlefield was scored this turn; otherwise it gives a card.").
rule(scoring_triggers, "Conquer and hold effects trigger when the battlefield is scored, whether or not that gives a point.").

% Layers
rule(layers, "Passive abilities apply all the time, without using the chain.").
rule(copying, "A copy has the printed traits of the original, or those that it had itself copied.").
rule(trait_effects, "An effect can give an object a tag or another trait.").
rule(base_might, "An effect can set a unit's base Might, to which all other changes are added.").
rule(taking_control, "An effect can change who controls a permanent; the latest one wins.").
rule(ability_effects, "An effect can give an object keywords and abilities.").
rule(arithmetic, "Increases and decreases of Might are added to the base Might.").
rule(snapshotting, "A change with a limit that is not passive is worked out once, and stays that size.").
rule(dependency, "An effect whose outcome hangs on another is applied after it.").
rule(timestamps, "Effects that do not hang on each other apply from the oldest to the newest.").

% Modes of play
rule(first_turn, "A player's first turns are counted, for the rules and cards that treat them apart.").
rule(modes_of_play, "The mode says how many play, and with how many battlefields.").
rule(one_battlefield_each, "Each player contributes at most one battlefield.").
rule(last_players_rune, "The player who goes last channels one more rune on their first turn.").
rule(first_players_draw, "With more than two players, whoever goes first does not draw on their first turn.").
rule(teams, "Teammates sit alternately with their opponents.").
rule(points_shared, "Teammates share their points.").
rule(teammates_same_legend, "Teammates may not use the same legend.").
rule(teammates_same_battlefield, "Teammates may not bring the same battlefield.").
rule(conceding, "A player who concedes leaves the game, and so does their teammate.").
rule(removing_a_player, "A player who leaves a game that goes on takes their cards and items with them.").

% Further rules
rule(spending_a_buff, "Spending a buff removes it.").
rule(buff_might, "Each buff gives 1 Might.").
rule(mighty, "A unit is Mighty while it has 5 Might or more.").
rule(becoming_mighty, "A unit becomes Mighty when its Might goes from less than 5 to 5 or more.").
rule(bonus_damage, "Bonus Damage is added to each target of a spell's or ability's damage, if it deals any.").
rule(bonus_on_a_split, "Bonus Damage adds to a split as a whole, which may then have more targets.").
rule(attached_text_inactive, "An attached card's own rules text does not work.").
rule(attached_together, "An attached card is wherever its unit is.").
rule(inactive_text, "Inactive text is still on its card, where other effects can read it.").
rule(gaining_xp, "A player's XP goes up by what they gain.").
rule(spending_xp, "XP that is spent is gone, and nobody can spend more than they have.").
rule(additional_turns, "An additional turn comes right after this one, and leaves the turn order as it was.").
rule(friendly_and_enemy, "What a player or their teammate controls is friendly, and what an opponent controls is an enemy.").
rule(alone, "A unit is alone with no other friendly unit at its place, and one on one if its enemy is too.").
rule(in_combat, "A unit is in combat while it is an attacker or a defender.").
rule(new_choices, "An effect may have all of an item's choices made anew.").
rule(untargetable, "What can't be chosen is no legal target, whether that was so from the start or came later.").
rule(naming, "A player may be told to name a card or a tag.").
rule(ignoring_effects, "An ignored ability is inactive for that one action, and for that player alone.").

% Keywords
rule(keywords, "An object has each keyword that is printed on it or given to it.").
rule(checking_keywords, "A text can ask whether an object has a keyword.").
rule(keywords_add_up, "The values of several instances of a keyword add up.").
rule(lasting_effects, "An effect that changes an object lasts as long as it says.").
rule(accelerate, "Accelerate: its player may pay 1 Energy and 1 Power of its domain more, and it then enters ready.").
rule(action, "Action: it can also be played in a showdown, on any player's turn.").
rule(assault, "Assault: the unit has that much more Might while it attacks.").
rule(deathknell, "Deathknell: its effect triggers when the permanent dies.").
rule(deflect, "Deflect: an opponent pays that much more Power, of any domain, each time that they target it.").
rule(needs_hidden, "Only a card with Hidden can be hidden.").
rule(hide_in_open_state, "A card can be hidden only while no chain exists.").
rule(hiding_place, "A card is hidden at a battlefield that its player controls, and that has room for it.").
rule(hidden_this_turn, "A hidden card can be played only from the next turn on.").
rule(hiding, "Hiding a card opens no chain.").
rule(hidden_elsewhere, "A card played from facedown makes its choices at its own battlefield.").
rule(playing_from_hidden, "Hidden: from the next turn on, a facedown card can be played as a Reaction, without its base cost.").
rule(legion, "Legion: the text works if its player has played another card this turn.").
rule(reaction, "Reaction: it can also be played while a chain exists, and whenever an Action could.").
rule(shield, "Shield: the unit has that much more Might while it defends.").
rule(tank_first, "Units with Tank must be assigned lethal damage before the others get any.").
rule(temporary, "Temporary: it is killed as its controller's Beginning Phase starts, before scoring.").
rule(vision, "Vision: when it is played, its player predicts, once for each instance.").
rule(equip, "Equip: pay its cost to attach the gear to a unit that one controls.").
rule(equipped, "A unit is equipped while an Equipment is attached to it.").
rule(quick_draw, "Quick-Draw: the gear has Reaction, and is attached to one's own unit when it is played.").
rule(repeat, "A spell whose Repeat cost was paid is carried out once more.").
rule(weaponmaster, "Weaponmaster: when the unit is played, one's own Equipment may be attached to it for 1 Power less.").
rule(ambush, "Ambush: the unit can be played to a battlefield where its player has units, and then as a Reaction.").
rule(hunt, "Hunt: when the unit conquers or holds, its controller gains that much XP.").
rule(level, "Level: the text works while its controller has at least that much XP.").
rule(unique, "Unique: a deck has at most one card of that name.").
rule(backline_last, "Units with Backline get damage only when all the others have lethal.").
rule(empower, "Empower: pay its cost to empower its own object.").
rule(empower_once, "Empower can be activated only while its object is not Empowered.").
rule(empowered, "Empowered: the text works while its object is Empowered.").
rule(flow, "Flow: the spell can be played from the trash for that price, and is then banished.").
rule(deploy, "Deploy: the gear is played to any battlefield, stays there, and is killed when an opponent holds there.").
rule(disarm, "Disarm: when the unit attacks, an enemy unit there has that much less Might this turn.").
rule(show_off, "Show Off: as it is played, its player may reveal such a card from hand, or pick such a friendly object.").
