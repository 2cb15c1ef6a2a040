% How the terms that the rules derive are said in English: wording(Name, Arity, Template).
% {0} is the first argument. A term with no wording is printed with spaces for its underscores.

% Evidence for a refusal
wording(has_priority, 1, "{0} has priority").
wording(must_decide, 1, "Nobody has priority: the game is waiting for {0} to decide").
wording(other_question, 1, "The game is waiting for {0} to decide something else").
wording(whose_turn, 1, "It is {0}'s turn").
wording(neutral_open, 0, "There is no chain and no showdown").
wording(lacks, 2, "{0} does not have {1:title}").
wording(has, 2, "{0} has {1:title}").
wording(has_neither, 1, "{0} has neither keyword").
wording(ability_lacks_reaction, 1, "This ability of {0} does not have Reaction").
wording(ability_has_neither, 1, "This ability of {0} has neither keyword").
wording(flow_is_no_timing, 0, "Flow changes the zone and the cost, and not the timing").
wording(hidden_from_hand_only, 0,
    "A card is hidden only from the hand or Champion Zone, and leave to play it from elsewhere is no leave to hide it").
wording(on_chain, 1, "{0} is on the chain").
wording(showdown_at, 1, "A showdown is on at {0}").
wording(not_playable, 1, "{0} is not a unit, gear or spell").
wording(altered_as_assigned, 1, "What doubles or prevents damage to {0} counts already as damage is assigned").
wording(no_ability, 1, "{0} has no activated ability").
wording(triggers_by_itself, 2, "Its {0:title} triggers by itself, and only when it {1}").
wording(no_ability, 2, "{0} has no activated ability {1}").
wording(just_hidden, 1, "{0} was hidden this turn").
wording(hidden_at, 2, "{0} was hidden at {1}").
wording(forbids, 1, "{0} forbids it").
wording(not_a_choice, 1, "No choice is left for {0}").
wording(not_on_offer, 1, "{0} is not one of the options").
wording(is_not, 2, "{0} is not {1}").
wording(nothing_fits, 1, "No {0} fits what the text asks for, or too few do").
wording(off_the_board, 2, "{0} is not on the board, and {1} is one on the board unless the text says otherwise").
wording(too_many_for_split, 2, "{0} has {1} Might to split, and so allows no more targets than that").
wording(is_mandatory, 1, "{0} has no \"may\", and so cannot be declined").
wording(unmet_condition, 1, "Its condition is not met: {0}").
wording(too_few_picks, 0, "The text asks for more than that").
wording(picked_twice, 1, "{0} is named twice, and cannot count twice").
wording(group_breaks, 1, "Together they are not {0}").
wording(would_fit, 1, "{0} would still fit").
wording(spoiled_by_payment, 1, "Paying the cost this way makes {0} an illegal target").
wording(paid_with_target, 1, "Targets are chosen before costs are paid, and {0} is both a target and part of the cost").
wording(has_units_at, 2, "{0} has units at {1}").
wording(does_not_control, 2, "{0} does not control {1}").
wording(must_go, 1, "It must be played to {0}").
wording(would_be_lost, 1, "Paying the cost would leave {0} empty, and control of it would be lost").
wording(is_exhausted, 1, "{0} is exhausted").
wording(has_no_buff, 1, "{0} has no buff").
wording(short_of_energy, 3, "It costs {1} Energy, and {0} can raise {2}").
wording(power_due, 2, "It costs {0} {1:title} Power").
wording(can_raise, 3, "{0} can raise {1} {2:title} Power").
wording(no_power, 1, "{0} can raise no Power").
wording(deflects, 2, "{0} has Deflect {1}").
wording(could_add, 2, "{0} could add {1}, but is used only if a step activates it").
wording(gets, 3, "{0} is assigned {1}, and {2} is lethal").
wording(adds_up_to, 2, "The amounts add up to {0}, not {1}").
wording(is_at, 2, "{0} is at {1}").
wording(is_in, 2, "{0} is {1:zone}").
wording(belongs_to, 2, "{0} is {1}'s").
wording(has_might, 2, "{0} has {1} Might").
wording(does_not_go_with, 1, "{0} does not fit the description, given the other choices").
wording(used_this_turn, 1, "It has been used as often as it may be this turn ({0})").
wording(already_empowered, 1, "{0} is already Empowered").
wording(no_ambush_at, 1, "Ambush does not reach {0}").
wording(mode_taken, 1, "Mode {0} has been chosen already").
wording(changes_cost, 1, "{0} changes the cost").
wording(earmarked, 3, "{1} of {0}'s {2} can be spent only on other things").
wording(short_of_xp, 3, "It costs {1} XP, and {0} has {2}").
wording(nothing_to_pay_with, 0, "What the cost names is not there").
wording(held_by_its_side, 0, "a place where the unit's controller has a unit").

% What is wrong with a set-up
wording(together, 3, "{0} and {1} are both at {2}").
wording(already_lethal, 1, "{0} already has lethal damage").
wording(already_won, 1, "{0} has already won").
wording(points_differ, 2, "{0} and {1} are given different points").
wording(misplaced, 1, "{0} cannot be there").
wording(in_another_zone, 2, "{0} is in a zone of {1}'s, who does not own it").
wording(two_in_zone, 2, "{0} and {1} are in the same zone").
wording(not_a_unit_on_board, 1, "{0} is not a unit on the board").
wording(not_in_play, 1, "{0} is not on the board").
wording(cannot_attach, 2, "{0} cannot be attached to {1}").
wording(apart, 2, "{0} is attached to {1}, which is somewhere else").
wording(facedown_without_control, 2, "{0} is facedown at {1}, which its player does not control").
wording(too_many_runes, 2, "{0} has {1} runes").
wording(same_card, 2, "{0} and {1} are the same card").
wording(turn_not_begun, 1, "it is {0}'s turn, but {0} has begun none").
wording(both_from, 3, "{0} and {1} both come from {2}").
wording(not_yet, 1, "{0} cannot be there, or be so, when a game starts").
wording(deck_not_whole, 1, "{0} has no `deck only` line").
wording(has_played, 1, "{0} is given points, resources or a past, and the game has not begun").
wording(not_brought, 1, "{0} is not among the `battlefields` of the player it is `owned by`").
wording(from_first_player, 2, "{0} comes from {1}, who goes first").

% What is wrong with a deck
wording(deck_lacks, 2, "{0}'s deck has no {1:title}").
wording(outside_domains, 4, "{0} is {2:title}, and {1}'s legend, {3}, is not").
wording(no_champion_unit, 2, "{1}'s Chosen Champion, {0}, is not a champion unit").
wording(lacks_champion_tag, 3, "{0} does not have the champion tag of {1}'s legend, {2}").
wording(main_deck_has, 2, "{0}'s Main Deck has {1} cards, counting the Chosen Champion").
wording(deck_has_copies, 3, "{1}'s deck has {2} copies of {0}").
wording(deck_has_signatures, 3, "{1}'s deck has {2} Signature cards, counting {0}").
wording(rune_deck_has, 2, "{0}'s Rune Deck has {1} runes").
wording(deck_has_battlefields, 2, "{0}'s deck has {1} battlefields").
wording(both_bring, 3, "{2} and {1} both bring {0}").
wording(too_many_legends, 3, "{1}'s deck allows {2} further legends, and {0} is beyond that").
wording(same_legend_twice, 2, "{1}'s deck has the legend {0} twice").

% Why there is no verdict
wording(unknown_rune, 1,
    "it depends on the domain of a rune that {0} channeled; list it on a `rune deck` line, unless an effect recycled it with others").
wording(layers_never_settle, 0, "the passive abilities in play never settle").
wording(spoiled_after_deciding, 1, "a replacement of the cost made {0} an illegal target, and undoing that is not modelled").
wording(whose_battlefield, 1, "it depends on who brought {0}; say so with `owned by`").
wording(nested_too_deep, 0, "a card's description is nested more deeply than the rules can follow").
wording(not_remembered, 0, "a card looks back on something that the rules did not keep").
wording(conquered_or_held, 0, "the set-up does not say whether the battlefield was conquered or held").
wording(points_from_hold_effect, 0, "the rules do not say whether points from a hold effect were scored from holding").
wording(burned_or_not, 0, "the rules do not say whether putting cards from a deck in the trash is burning them").
wording(spent_earlier, 0, "the set-up does not say what was spent on the cards played earlier").
wording(flow_left_behind, 0, "the rules do not say whether Flow given in the trash lasts until the cost is worked out").
wording(place_of_ignored_move, 0, "the rules do not say whether the destination of an ignored move still counts").
wording(played_where, 0, "the set-up does not say where the cards played earlier went").
wording(named_in_setup, 1, "it depends on the tag that was named as {0} was played; play it with a step").
wording(left_contested, 1, "this edition does not say what follows at {0}, which is still contested by a player who has left").
wording(facedown_shown_off, 1, "the rules do not say what is known of {0} when it is shown off facedown").
wording(which_champion, 0, "the set-up does not show which card is the Chosen Champion").
wording(open_question, 1, "neither the rules nor a ruling say what {0} does in this case").
wording(found_in_filler, 1, "no card listed in {0}'s deck ends the search; list one, or write `deck only`").
wording(revealed_filler, 1, "it depends on the cost of the top card of {0}'s deck; list one").
wording(amount_paid_unclear, 0, "a repeated spell whose targets hang on the amount paid is not modelled").
wording(found_in_shuffled_cards, 1, "the search ends among cards of {0}'s deck that are in random order").
wording(victory_score_varies, 1, "{0} changes the Victory Score only for some players, or only at times").
wording(second_battlefield_token, 1, "a second {0} beside a replaced one is not modelled").
wording(top_rune_unknown, 1, "the top rune of {0}'s Rune Deck is not known; give a `rune deck` line").
wording(peek_unclear, 1, "the rules do not say how {0} applies to this reveal").
wording(change_not_modelled, 1, "this kind of change to {0} is not modelled").
wording(replacement_not_modelled, 1, "{0} replaces a kind of event for which that is not modelled").
wording(attached_in_setup, 1, "it depends on what was chosen as {0} was attached; attach it with a step").
wording(pair_parted, 1, "the rules do not say whether {0} is still a legal target without the other one").
wording(whose_damage, 1, "it depends on who dealt the damage that {0} starts with; deal it with a step").
wording(assigned_in_vain, 1, "the rules do not say whether {0}, which cannot take damage, may be assigned some").
wording(destination_changed, 1, "{0} no longer fits the text that moves something there, and the rules do not say what follows").
wording(discount_of_other_domain, 0,
    "the rules do not say whether a discount in one domain lowers a cost in Power of any domain").
wording(earmarked_domain, 0, "Power of one domain with a limit on its use is not modelled").
wording(unpaid_party, 1, "the rules do not say whether one unit still moves to {0} when the cost for the others is not paid").
wording(split_with_bonus, 1, "the rules do not say how Bonus Damage for {0}, and not for every target, fits into a split").
wording(lethal_unknown, 1, "what is lethal to {0} depends on what a card does instead of the damage, which is not modelled").
wording(doubled_twice, 1, "the rules do not say what twice doubling the base Might bonus of {0}'s Equipment comes to").
wording(past_the_minimum, 1, "the rules do not say whether a further loss of Might takes {0} below the effect's minimum").
wording(point_or_card, 1, "the rules do not say whether {0}, who can't gain the point, still draws in its place").
wording(first_turn_channel, 1, "the rules do not say whether {0}'s extra first rune is subject to a limit on channeling").
wording(same_timestamp, 1, "it depends on which of several passive abilities on {0} began first; play one with a step").
wording(damage_of_a_gear, 1, "the rules do not say what comes of damage or a buff on {0} once it is no unit").
wording(keyword_with_text, 1, "the rules do not say whether a keyword that is given to {0} brings its text or price along").

% What happens
wording(opening_hands, 0, "Each player takes an opening hand").
wording(sets_aside, 2, "{0} sets {1} aside").
wording(keeps_hand, 1, "{0} keeps their hand").
wording(goes_first, 1, "{0} takes the first turn").
wording(phase_begins, 2, "{1}'s {0:title} Phase begins").
wording(gets_priority, 1, "{0} gets priority").
wording(passes_priority, 1, "{0} passes priority").
wording(passes_focus, 1, "{0} passes focus").
wording(gains_focus, 1, "{0} gains focus").
wording(keeps_focus, 1, "{0} keeps focus").
wording(invites, 2, "{0} invites {1}").
wording(joins_legends, 1, "{0} is added to the Legend Zone").
wording(visiting, 0, "a place in the Legend Zone").
wording(concedes, 1, "{0} concedes").
wording(plays, 2, "{0} puts {1} on the chain").
wording(plays_token, 2, "{0} plays a {1} token").
wording(activates, 2, "{0} activates an ability of {1}").
wording(adds_while_paying, 1, "The payment waits while {0} adds resources").
wording(targets, 2, "{0} targets {1}").
wording(chosen_again, 1, "{0} counts as chosen each time that it is targeted").
wording(finalized, 1, "{0} is finalized").
wording(cannot_finalize, 1, "{0} has no legal choices, and leaves the chain").
wording(declined, 1, "{0} is declined").
wording(resolves, 1, "{0} resolves").
wording(repeats, 1, "{0} is carried out again").
wording(mistargets, 2, "{1} is no longer a legal target for {0}").
wording(countered, 1, "{0} is countered").
wording(enters, 2, "{0} enters at {1}").
wording(triggers, 2, "An ability of {0:card} triggers for {1}").
wording(triggers, 3, "An ability of {0:card} triggers for {1}").
wording(delays, 2, "{0} sets up an ability for {1}").
wording(replaces, 2, "{0} replaces what would happen to {1}").
wording(passive_applies, 3, "{0} gives {1} {2}").
wording(is_given, 3, "{0} gets {1} for {2}").
wording(hides, 2, "{0} is hidden at {1}").
wording(moves, 2, "{0} moves to {1}").
wording(held_back, 2, "{1} keeps {0} from moving").
wording(recalled, 1, "{0} is recalled").
wording(contests, 2, "{0} contests {1}").
wording(showdown_begins, 2, "A showdown begins at {0}, and {1} has focus").
wording(showdown_closes, 1, "The showdown at {0} closes").
wording(combat_begins, 3, "Combat begins at {0}: {1} attacks and {2} defends").
wording(takes_role, 2, "{0} is {1}").
wording(role_bonus, 3, "{0} has {1:+} Might from {2:title}").
wording(assigns, 3, "{0} assigns {1} to {2}").
wording(repelled, 1, "{0} is driven back").
wording(wins_combat, 2, "{0} wins the combat at {1}").
wording(combat_ends, 1, "The combat at {0} ends").
wording(takes_control, 2, "{0} takes control of {1}").
wording(loses_control, 2, "{0} loses control of {1}").
wording(scores, 3, "{0} scores {1} ({2})").
wording(already_scored, 2, "{0} cannot score {1} again this turn").
wording(final_point_denied, 1, "{0} does not get the final point").
wording(has_points, 2, "{0}'s points go to {1}").
wording(wins, 1, "{0} wins the game").
wording(takes_damage, 2, "{0} takes {1} damage").
wording(has_lethal_damage, 1, "{0} has lethal damage").
wording(healed, 1, "{0} heals").
wording(dies, 1, "{0} is killed").
wording(goes_to, 2, "{0} goes to its owner's {1}").
wording(discarded, 1, "{0} is discarded").
wording(recycled, 1, "{0} is recycled").
wording(draws, 2, "{0} draws {1}").
wording(channels, 2, "{0} channels {1}").
wording(becomes, 2, "{0} becomes {1}").
wording(buff_spent, 1, "{0}'s buff is spent").
wording(adds_to_pool, 3, "{0} adds {1} {2}").
wording(pool_empties, 1, "{0}'s Rune Pool empties").
wording(gains_xp, 2, "{0} gains {1} XP").
wording(attached, 2, "{0} is attached to {1}").
wording(looks_at, 2, "{0} looks at {1}").
wording(is_revealed, 1, "{0} is revealed").
wording(picks_out, 2, "{0} picks {1}").
wording(burns, 2, "{0} burns {1}").
wording(burns_out, 1, "{0} burns out").
wording(skips_phase, 2, "{0} skips the {1} phase").
wording(gets_extra_turn, 1, "{0} will take a turn after this one").
wording(creates, 2, "{0} adds {1} to the board").
wording(is_replaced_with, 2, "{0} is replaced with {1}").
wording(detached, 2, "{0} is detached from {1}").
wording(disempowered, 1, "{0} is disempowered").
wording(stacks, 3, "{0} is now {1} {2} times").
wording(damage_doubled, 2, "The damage to {1} is doubled").
wording(damage_prevented, 2, "{0} prevents damage to {1}").
wording(spends_xp, 2, "{0} spends {1} XP").
wording(not_countered, 2, "{1} keeps {0} from being countered").

% Parts of sentences
wording(again, 2, "{0} once more").
wording(base, 1, "{0}'s base").
wording(facedown, 1, "facedown at {0}").
wording(energy, 0, "Energy").
wording(power, 1, "{0:title} Power").
wording(any, 0, "any-domain").
wording(either, 2, "{0} or {1}").
wording(might, 1, "{0:+} Might").
wording(keyword, 2, "{0:title}{1:value}").
wording(quick_draw, 0, "Quick-Draw").
wording(champion_zone, 0, "Champion Zone").
wording(legend_zone, 0, "Legend Zone").
wording(ability, 1, "an ability").
wording(share, 2, "{1} to {0}").
wording(kind, 1, "a {0}").
wording(card_in, 1, "card in the {0}").
wording(type, 1, "a {0}").
wording(tag, 1, "tagged {0:title}").
wording(status, 1, "{0}").
wording(non, 1, "other than {0}").
wording(yours, 0, "that player's own").
wording(enemy, 0, "an enemy").
wording(here, 0, "at the same place as the source").
wording(at_battlefield, 0, "at a battlefield").
wording(in_base, 0, "in a base").
wording(another, 0, "another object than the source").
wording(mighty, 0, "Mighty").
wording(has_at_most, 2, "of {1} {0:title} or less").
wording(has_at_least, 2, "of {1} {0:title} or more").
wording(costs_at_most, 2, "a card costing at most {0} Energy and {1} Power").
wording(relative, 2, "{0} as {1}").
wording(other_than, 1, "another object than {0}").
wording(elsewhere_than, 1, "at another place than {0}").
wording(same_place, 0, "at the same place").
wording(total_might_at_most, 1, "of {0} total Might or less").
wording(both, 2, "{0} and {1}").
wording(owned, 0, "owned by that player").
wording(in_zone, 1, "in the {0}").
wording(supertype, 1, "a {0}").
wording(domain, 1, "of the domain {0:title}").
wording(keyword, 1, "a card with {0:title}").
wording(in_showdown, 0, "in a showdown").
wording(might_of, 1, "the Might of {0}").
wording(has_here, 3, "a place with as many as the card asks for").
wording(targets, 1, "targeting what the card asks for").
wording(targeted_by, 1, "targeted by what the card asks for").
wording(different_places, 0, "each at a different place").
wording(same_controller, 0, "under the same control").
wording(this_turn, 1, "something that did this ({0}) this turn").
wording(by_you_this_turn, 1, "something that the player did this to ({0}) this turn").
wording(might, 2, "{0:+} Might, to a minimum of {1}").
wording(base_might, 1, "base Might {0}").
wording(copy, 1, "the traits of {0}").
wording(control, 2, "{0} as its controller").
wording(rule, 1, "the rule \"{0}\"").
wording(rule, 2, "the rule \"{0}\"").
wording(has_for_its_cost, 1, "has {0:title}, for its own cost").
wording(cannot, 1, "can't {0}").
wording(bonus_damage, 1, "deals {0} Bonus Damage").
wording(prevention, 2, "prevention of {0} damage").
wording(up_to, 1, "up to {0}").
wording(borrowed, 3, "an ability of {1}").
wording(doubles, 1, "double {0}").
wording(be, 2, "be {0} by {1}").
wording(play_any, 1, "play any {0}").
wording(for_good, 0, "good").
wording(while_here, 1, "as long as {0} stays on the board").
wording(until_ending, 1, "the time until {0}'s next Ending Phase").
wording(until_turn, 1, "the time until {0}'s next turn").
wording(while_attached, 1, "as long as {0} stays attached").
wording(until_another, 1, "as long as {0} targets no other gear").
wording(also_unit, 0, "the type unit").
