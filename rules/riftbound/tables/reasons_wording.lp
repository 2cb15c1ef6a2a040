% The wording of explain/asides.lp and explain/accounts.lp, as in tables/wording.lp. Remarks of one step are told in this order.

wording(at_work, 1, "{0} is at work").
wording(event, 2, "{0} {1}").
wording(no_trigger, 3, "{0:card} does not trigger when {1}: {2}").
wording(not_so, 1, "it is not so that {0}").
wording(triggers_when, 2, "{0:card} triggers {1}").
wording(when_so, 2, "when {0} {1}").
wording(triggers_after, 2, "{0:card} triggers only now, since {1} is not \"played\" until it has resolved").
wording(triggers_in_role, 2, "{0} triggers, since it is {1} for the first time in this combat (each combat counts anew)").
wording(judged_on_resolution, 1, "that is judged only once {0} has resolved, since only then is it \"played\"").
wording(own_text_is_off, 2, "{0}'s printed {1:title} is inactive while it is attached, and does not trigger").
wording(given_text_is_on, 1, "that works although {0} is attached, which switches off only its printed text").
wording(sees_its_own_play, 1, "{0} triggers on its own play, being on the board by the time that is judged").
wording(deathknell_waits, 1, "{0}'s Deathknell goes on the chain, to be finalized later, before it reaches the trash").
wording(reflex_of, 1, "the \"do this\" of {0:card} goes on the chain as a trigger of its own").
wording(gained_in_role, 3, "{0} gets {1}'s trigger too late, since that fires only as a unit starts {2}").
wording(entering_is_no_move, 1, "entering the board is a change of zone and no move, so {0} has not moved").
wording(not_looked_at, 1, "{0} leaves the deck without anybody being told to look at it or reveal it").
wording(paid_as_finalized, 1, "the cost that opens {0} is paid now, as it is finalized, before anybody can respond").
wording(cannot_be_paid_for, 2, "{0} is declined, since {1} is exhausted already and its cost cannot be paid").
wording(not_checked_again, 1, "its \"if\" was part of its trigger, was true then, and is not checked again").
wording(never_played, 2, "{0:card} does not trigger for {1}: a spell that is countered never counts as played").
wording(side_taken_once, 2, "{0:card} does not trigger again for {1}: a player attacks or defends once in a combat, as it begins").
wording(another_played_it, 0, "its controller is now a player who did not play it").
wording(no_refund, 1, "what was paid for {0} stays paid").
wording(still_known, 1, "{0} was not killed but is still on the board, so its controller is known").
wording(skipped_for, 1, "that is by {0}'s passive ability, for as long as it is on the board").
wording(kept_from_trash, 2, "{0} has {1} banished in place of going to the trash").
wording(never_for_the_trash, 2, "the terms on which {1} was played send it elsewhere than the trash, so {0} does not banish it").
wording(sent_by_terms, 2, "the terms on which {0} was played put it {1:zone}, in place of any other way of leaving the chain").
wording(paid_first, 1, "{0} is part of the cost, which is paid before anybody gets priority").
wording(out_of_turn, 1, "a trigger needs no Reaction, so {0:card}'s fires on another player's turn too").
wording(when_it, 1, "when it {0}").
wording(nth_this_turn, 2, "that is the {1:ordinal} time this turn, which {0:card} waits for").
wording(leaves_with_it, 0, "it leaves the board at the same time").
wording(other_time, 2, "it waits for the {0:ordinal} time in a turn, and this is the {1:ordinal}").
wording(used_up, 1, "it has triggered as often as it may this turn ({0})").
wording(too_few_together, 1, "it takes {0} at the same time").
wording(not_there, 3, "{0} is {1:zone}, where it does not see that {2}").
wording(attacks_once, 2, "{0} was {1} earlier in this combat, so that triggers nothing again").
wording(changed_zones, 1, "{0} has changed zones since it was chosen, and is a new object").
wording(no_longer, 2, "{0} is no longer {1}").
wording(no_here, 1, "{0} has left the board, so there is no \"here\" when the instruction is read").
wording(here_is, 2, "\"here\" is where {0} is on resolution, which is {1}").
wording(out_of_reach, 1, "{0} can no longer be chosen by it").
wording(away_from_hiding_place, 1, "{0} is no longer at the battlefield where the card was hidden").
wording(does_nothing, 3, "{0} skips \"{1}\": {2}").
wording(checked_on_resolution, 1, "such a condition belongs to the effect, and is checked only on resolution").
wording(nothing_to_act_on, 0, "an earlier instruction left it nothing to act on").
wording(nobody_is_meant, 0, "there is no such player, since what it speaks of was not affected").
wording(held_at_minimum, 4, "{0} would give {1} {2:+} Might, but stops at its minimum of {3}").
wording(untargeted, 3, "{0} affects {1} without targeting it, so {2}").
wording(the_cost, 0, "The cost").
wording(has_no_target, 1, "{0} has no target, and needs none to be played: what it affects is picked as it resolves").
wording(not_yet_there, 2, "{0} is still on the chain, and not on the board, when {1}").
wording(to_split, 2, "{0} has {1} damage to split, its Might as this resolves").
wording(left_behind, 3, "{0} is detached as {1} leaves, and stays at {2}").
wording(strayed, 2, "the cleanup finds {0} unattached at {1}").
wording(no_deflect, 0, "nothing is due for its Deflect").
wording(no_protection, 0, "its \"can't be chosen\" is no help").
wording(picked_off_the_board, 1, "{0}'s \"can't be chosen\" works only on the board, and a card picked on resolution is no target").
wording(only_those_now, 1, "that reaches only what fits as it resolves, and nothing that comes later").
wording(swap_of, 2, "a swap is two separate changes of {1}, the difference at that moment, which stay whatever else changes").
wording(gear_stays_theirs, 2, "{0} stays attached to {1}, and keeps its own controller").
wording(attached_anew, 3, "{0} is detached from {2}, and attached anew to {1}").
wording(recalled_as_it_is, 1, "{0} is recalled, which is no move and neither readies nor exhausts it").
wording(makes_a_rule, 4, "by {0:card}, for {1}, {2} {3}").
wording(sets_a_trigger, 1, "{0:card} sets up a delayed trigger").
wording(sets_a_replacement, 2, "{0:card} sets up a replacement effect for {1}").
wording(sets_for_the_next, 1, "{0:card} sets up an effect for the next such card only").
wording(used_on, 2, "{0}'s effect is used up as {1} is finalized, whatever then becomes of that card").
wording(play_is_skipped, 3, "{2} forbids {1} to play cards, so that instruction is skipped and {0} stays where it is").
wording(rest_goes_on, 1, "the rest of {0} still resolves").
wording(nothing_to_pick, 1, "{0} has nothing to pick, and so does nothing").
wording(keeps_what_was_given, 2, "a copy replaces only printed traits, so {0} keeps the {1:title} that an effect gave it").
wording(runs_out, 1, "{0}'s effect runs out").
wording(ceases, 1, "{0} ceases to exist, as a token off the board").
wording(not_chosen, 0, "it was not chosen").
wording(asked_to_pay, 2, "{0} asks {1} for a payment as it resolves, which is no cost of playing anything").
wording(limited_use, 3, "{1} of {0}'s {2:title} can be spent only on what its source allows").
wording(has_left, 2, "{0} leaves the {1} for the chain first, before its choices and its cost").
wording(keeps_damage, 1, "{0} keeps its damage, since a showdown without a combat heals nothing").
wording(source_is_gone, 1, "{0} is gone").
wording(nothing_fits, 0, "nothing fits").
wording(already, 2, "{0} is {1} already, so that changes nothing").
wording(shielded, 3, "By {1}'s text, {0} {2}").
wording(not_played_there, 1, "{0}'s text restricts where a unit can be played").
wording(decides_that, 1, "the choice here is {0}'s").
wording(orders_triggers, 1, "{0} chooses the order of their own simultaneous triggers, and the last one on resolves first").
wording(goes_below, 3, "{0:card}'s trigger goes on the chain before {1:card}'s, and so resolves after it, since {2}").
wording(starts_the_fight, 0, "what triggers on the start of a fight comes before attack and defend triggers").
wording(attacker_first, 0, "the attacker's go on first and the defender's last").
wording(own_death_first, 0, "a trigger on its own death goes on first").
wording(in_turn_order, 0, "players put theirs on in turn order").
wording(waits_on_the_chain, 2, "{0} puts {1} on the chain, where it is pending until the effect is over").
wording(played_not_hidden, 1, "{0} cannot be hidden instead, since hiding is no way of playing").
wording(finalized_before, 2, "{0} is finalized before {1}, having gone on the chain first").
wording(uses_the_chain, 1, "{0} uses the chain, so it can be responded to").
wording(resolves_at_once, 1, "{0} resolves at once, since it Adds, and nobody gets priority").
wording(resolves_before, 2, "{0} resolves, being newer than {1}").
wording(played_before_the_ban, 2, "{1} forbids only new plays, and {0} was on the chain already").
wording(focus_after_chain, 1, "the chain is empty again, so focus passes to {0}").
wording(replaces_at_once, 2, "{0:card} replaces what would happen to {1}, at once, with no chain and no targeting").
wording(picks_first, 1, "several replacements apply, and {0} picks which comes first").
wording(picks_event, 2, "{1} could apply to several at once, and {0} picks which").
wording(may_replace, 2, "{0} decides there and then whether to use {1}, before anything else happens").
wording(as_finalized, 2, "{0} targets {1}, chosen as it is finalized, before anything more resolves").
wording(by_keyword, 2, "{0}'s {1:title} is a trigger").
wording(keyword_declined, 2, "{0}'s {1:title} is declined").
wording(left_unpaid, 1, "{0} has turned out to cost something, which is not paid, and so it leaves the chain").
wording(joins_showdown, 1, "The showdown at {0} becomes a combat").
wording(controllers_base, 2, "that is the base of {0}'s controller, not its owner").
wording(once_more_for, 1, "{0}, being on the board at that moment, makes it trigger once more").
wording(outlives, 1, "{0} is gone, but its ability is on the chain and goes on without it").
wording(keeps_control, 2, "{0} has no unit at {1}, but keeps it while a chain, showdown or combat is on").
wording(keeps_control_for_now, 2, "{0} has no unit at {1}, but does not lose control of it while a chain exists").
wording(contester_attacks, 3, "Combat begins at {0}: {1} attacks, having contested it, and {2} defends").
wording(damage_reaches_might, 3, "a cleanup finds {0} with {1} damage and {2} Might, which is lethal").
wording(any_damage_kills, 2, "{0} has lethal damage, since {1} is still on the board and makes any of its player's damage lethal").
wording(comes_damaged, 2, "{0} still has its {1} damage, which heals only after a combat's damage or at the end of the turn").
wording(bonus_at_once, 3, "{0} has {1:+} Might from {2:title} at once, before anybody gets priority").
wording(healed_in_cleanup, 1, "{0} heals in the combat cleanup, before any trigger resolves").
wording(fights_again, 1, "both sides have units at {0}, so nobody wins or conquers, and a new combat follows").
wording(contests_for_later, 2, "{0} contests {1}, but no showdown begins until the chain is empty").
wording(no_time_to_flip, 2, "a Standard Move opens no chain, so {0} cannot be played in response to it").
wording(no_combat, 1, "that is damage by an effect: there is no combat, and no combat cleanup to heal it").
wording(no_window_for_damage, 0, "nobody gets priority while combat damage is assigned and dealt, or before the deaths that follow").
wording(still_in_role, 1, "{0} is still an attacker as it conquers, so its Assault still counts").
wording(scored_everywhere, 1, "{0} has scored every battlefield this turn, which is all that the final point asks of a conquest").
wording(no_conquest_needed, 1, "only a conquest has conditions on the final point").
wording(forgets, 1, "{0} loses its damage, statuses and modifications as it leaves").
wording(wears_off, 2, "{0} no longer has {1}").
wording(stops_applying, 3, "{0} no longer gives {1} {2}").
wording(loses_role, 2, "{0} stops {1}").
wording(damage_goes, 1, "{0}'s damage is healed").
wording(comes_exhausted, 1, "{0} enters exhausted").
wording(deals_no_damage, 1, "{0} is stunned, and deals no combat damage").
wording(may_not_score, 3, "{2} keeps {0} from scoring {1}").
wording(may_not_gain, 2, "{1} keeps {0} from gaining points").
wording(card_for_point, 2, "{1} has {0} draw instead").
wording(unscored, 2, "{0} has not scored {1} this turn").
wording(no_conquest, 2, "{0} controls {1} already, so that is no conquest").

wording(with_bonus, 2, "{1} of that is Bonus Damage, from {0}").
wording(no_window, 1, "{0} resolves as soon as it is finalized, and nobody gets priority before it enters").
wording(comes_ready, 2, "{0} enters ready by {1}'s text, which changes only how a unit enters").
wording(comes_accelerated, 1, "{0} enters ready, since Accelerate was paid").
wording(enters_instead, 3, "{0} is played to {1}, but adds {2}, and so by its own text enters there instead").
wording(by_its_leave, 3, "{2}'s text lets {0} be played to {1}, whatever plays it").
wording(not_controlled, 2, "{0} has units at {1} but does not control it, which a unit played there would need").
wording(after_the_trigger, 2, "{0} was not on the board when {1} triggered, so its passive ability did not count").
wording(after_the_start, 2, "{0} comes to its controller after the {1:title} Phase began, too late to trigger on that").

wording(in_steps, 0, "the base cost comes first, then additional costs, then increases, and discounts on the total last").
wording(payment_for, 1, "the payment for {0}").
wording(costs, 3, "{0} costs {1} {2}").
wording(cost_part, 4, "{1:+} {2}  {3}").
wording(cost_ignored, 2, "its printed cost in {1:title} is ignored").
wording(power_waived, 2, "less {1} Power of any domain").
wording(optional_costs_only, 1, "{0} lowers only optional additional costs, and none of this is one").
wording(counts_as_paid, 1, "its optional cost counts as paid, since it was chosen, though nothing is due").
wording(printed_cost_counts, 1, "only the printed cost of {0} counts, whatever more was paid").
wording(printed_cost, 0, "printed").
wording(deflect_of, 3, "Deflect, for choosing {0}").
wording(optional, 2, "an optional cost ({0})").
wording(its_price, 1, "the price in the text").
wording(discount_by, 1, "by a discount from {0}").
wording(discount_by, 2, "by a discount from {0}, as far as its minimum of {1} allows").
wording(off_one_part, 1, "by {0}'s discount on an optional cost").
wording(either, 1, "{0}").
wording(keyword, 0, "its keyword").
wording(terms, 0, "the effect that plays it").

wording(starts_at, 2, "{0} {1}").
wording(set_by, 1, "as its base Might, from {0}").
wording(adds_up, 3, "{0:+}  {1}").
wording(counts_as_zero, 0, "Might below 0 is read as 0").
wording(given_by, 2, "{0:card}, for {1}").
wording(passive_of, 1, "{0}").
wording(passive_of, 2, "{0}, {1}").
wording(down_to, 2, "{0}, to a minimum of {1}").
wording(while_in_role, 2, "{0:title}, while it is {1}").
wording(out_of_role, 2, "{0:title} adds nothing, since it is not {1}").
wording(its_buff, 0, "a buff").
wording(more_from_buff, 1, "{0}, for a buff").
wording(bonus_of, 1, "the Might Bonus of {0}").
wording(bonus_doubled, 1, "the Might Bonus of {0}, doubled").
wording(its_cause, 0, "an effect").
wording(keyword_from, 4, "{0:title}{1:value}: {2}").
wording(does_not_apply, 2, "{0} adds nothing: {1}").
wording(only, 1, "it works only {0}").
wording(survives, 3, "{0} has {1} damage, short of its {2} Might").
wording(waits_for, 2, "{0:card} triggers only {1}, and that has not happened while it had the ability and was there to see it").
wording(never_triggers, 1, "{0} has no triggered ability").
wording(priority_for, 2, "{0} has priority {1}").
wording(in_an_open_turn, 0, "in the Main Phase, with no chain or showdown").
wording(with_focus, 0, "because they have focus and no chain exists").
wording(with_the_newest, 1, "first, as the controller of {0}, the newest item on the chain").
wording(after_a_pass, 1, "because it was passed to them with {0} on the chain").
wording(unresolved, 1, "{0} has yet to resolve (try `resolve all`), and is on the chain").
wording(undecided_at, 1, "The showdown at {0} has yet to be played out (try `finish showdown`), and is on").
