% Which events explain which claim, and the wording of explain/asides.lp and explain/accounts.lp.

% bears_on(Topic, Event). A topic is a kind of fact of the view, or what is counted of a player.
bears_on((where; hidden; died; trash; units), (enters; plays_token; takes_damage; has_lethal_damage; dies; goes_to; replaces)).
bears_on((where; hidden; trash; hand; deck; banishment), (discarded; recycled; goes_to; burns; hides; countered)).
bears_on((where; hidden), (moves; held_back; recalled; repelled; facedown_without_control; is_replaced_with; controllers_base)).
bears_on((where; died; damage), (damage_prevented; damage_doubled; deals_no_damage; is_given; passive_applies; role_bonus)).
bears_on(damage, (takes_damage; healed; damage_goes; keeps_damage; replaces; forgets)).
bears_on((might; has), (wears_off; stops_applying; loses_role; buff_spent; attached; detached; forgets)).
bears_on(status, (becomes; buff_spent; disempowered; stacks; takes_role; loses_role; comes_exhausted; forgets)).
bears_on((status; controls), (contests; takes_control; loses_control; replaces)).
bears_on((status; sees), (is_revealed; looks_at)).
bears_on(attached, (attached; detached; dies; goes_to)).
bears_on(triggered, (triggers; nth_this_turn; declined; cannot_finalize; attacks_once; not_there; not_yet_there; never_played; side_taken_once; replaces; untargeted)).
bears_on((points; wins), (scores; has_points; wins; burns_out; concedes; takes_control; wins_combat; no_conquest)).
bears_on((hand; deck), (draws; burns_out)).
bears_on(xp, (gains_xp; spends_xp)).
bears_on((runes; ready_runes; rune_deck), channels).
bears_on((runes; ready_runes; rune_deck; energy; power), (costs; adds_to_pool; pool_empties)).
bears_on((chain; state), (plays; activates; triggers; resolves; countered; declined; cannot_finalize; enters; replaces; hides)).
bears_on((state; showdown; combat), (contests; showdown_begins; showdown_closes; combat_begins; combat_ends)).
bears_on(priority, (invites; no_window; adds_to_pool; passes_priority)).
bears_on(chain, (no_window; out_of_turn)).
bears_on(focus, (showdown_begins; gains_focus; keeps_focus; passes_focus; showdown_closes)).
bears_on((turn; phase), (phase_begins; gets_extra_turn; skips_phase)).

% Of these, only the last few events matter.
latest(priority, 1).
latest((focus; turn; phase; state), 2).
latest(chain, 4).

% setback(Event): something did not go as it might have. It bears on any claim about what it names.
setback((mistargets; changed_zones; no_longer; has_might; is_at; out_of_reach; away_from_hiding_place; does_nothing; already)).
setback((not_played_there; shielded; no_trigger; attacks_once; countered; not_countered; cannot_finalize; declined; held_back)).
setback((already_scored; final_point_denied; unscored; may_not_score; may_not_gain; card_for_point; held_at_minimum)).

% An answer tells these whatever was asked, and opens a new line at the second kind.
notable((triggers; replaces; repeats; delays; chosen_again; damage_prevented; damage_doubled; burns_out; wins; skips_phase)).
notable((dies; goes_to; countered; gets_extra_turn; plays_token; recalled; decides_that; as_finalized; by_keyword; joins_showdown)).
notable((once_more_for; outlives; untargeted; nth_this_turn; asked_to_pay; limited_use; has_left; detached)).
notable((has_no_target; not_yet_there; to_split; strayed; left_behind; with_bonus; comes_ready; comes_accelerated)).
notable((enters_instead; not_controlled; after_the_trigger; after_the_start; forbids; never_played; side_taken_once)).
notable((no_refund; still_known; skipped_for; kept_from_trash; never_for_the_trash; sent_by_terms; paid_first)).
opens((resolves; phase_begins; combat_begins; showdown_closes)).

% These too, if there is room, except where they are a phase's own business.
result((is_given; moves; draws; channels; becomes; takes_damage; healed; attached; gains_xp; discarded; scores; takes_control; targets)).
routine(phase_begins).

% What is told of the step before one that is refused for want of priority.
explains_refusal(needs_priority, no_window).

% The order in which the parts of a cost are applied.
cost_step(base_cost, 1). cost_step(ignoring_costs, 2). cost_step((optional_costs; deflect), 3). cost_step(cost_increases, 4).
cost_step(partial_discounts, 5). cost_step(discounts, 6).

% With no claim, an answer tells what bears on these.
outcome((where; damage; attached; points; xp)).

% The rules whose sentences an answer spells out only if it has no better.
everyday((playing_a_card; activating; resolving; triggering; targeting; killing; dealing_damage; changing_zones; drawing; moving)).
everyday((gaining_points; arithmetic; lasting_effects; permanents_resolve; contesting; designations; might; locations; keywords)).
everyday((total_cost; base_cost; priority; passing; all_passed; priority_on_chain; priority_with_focus; main_phase; draw_phase)).
everyday((channel_phase; awaken_phase; readying; exhausting; buffing; channeling; combat_begins; tokens; showdown_closes)).
everyday((entering_exhausted; conditions; banishing; recycling; recalling; delayed_abilities; stunning)).

% A refusal by the second rule is one by the first too, if there is evidence for that.
supports(deflect, needs_payment).

wording(at_work, 1, "{0} is at work").
wording(event, 2, "{0} {1}").
wording(no_trigger, 3, "{0} does not trigger when {1}: {2}").
wording(not_so, 1, "it is not so that {0}").
wording(never_played, 2, "{0:card} does not trigger for {1}: a spell that is countered never counts as played").
wording(side_taken_once, 2, "{0:card} does not trigger again for {1}: a player attacks or defends once in a combat, as it begins").
wording(another_played_it, 0, "its controller is now a player who did not play it").
wording(no_refund, 1, "what was paid for {0} stays paid").
wording(still_known, 1, "{0} was not killed but is still on the board, so its controller is known").
wording(skipped_for, 1, "that is by {0}'s passive ability, for as long as it is on the board").
wording(kept_from_trash, 2, "{0} has {1} banished in place of going to the trash").
wording(never_for_the_trash, 2, "the terms on which {1} was played send it elsewhere than the trash, so {0} does not banish it").
wording(sent_by_terms, 1, "the terms on which {0} was played say where it goes, in place of any other way of leaving the chain").
wording(paid_first, 1, "{0} is part of the cost, which is paid before anybody gets priority").
wording(out_of_turn, 1, "a trigger needs no Reaction, so {0:card}'s fires on another player's turn too").
wording(when_it, 1, "when it {0}").
wording(nth_this_turn, 2, "that is the {1:ordinal} time this turn, which {0} waits for").
wording(leaves_with_it, 0, "it leaves the board at the same time").
wording(other_time, 2, "it waits for the {0:ordinal} time in a turn, and this is the {1:ordinal}").
wording(used_up, 1, "it has triggered as often as it may this turn ({0})").
wording(too_few_together, 1, "it takes {0} at the same time").
wording(not_there, 3, "{0} is {1:zone}, where it does not see that {2}").
wording(attacks_once, 2, "{0} was {1} earlier in this combat, so that triggers nothing again").
wording(changed_zones, 1, "{0} has changed zones since it was chosen, and is a new object").
wording(no_longer, 2, "{0} is no longer {1}").
wording(out_of_reach, 1, "{0} can no longer be chosen by it").
wording(away_from_hiding_place, 1, "{0} is no longer at the battlefield where the card was hidden").
wording(does_nothing, 3, "{0} skips \"{1}\": {2}").
wording(nothing_to_act_on, 0, "an earlier instruction left it nothing to act on").
wording(nobody_is_meant, 0, "there is no such player, since what it speaks of was not affected").
wording(held_at_minimum, 4, "{0} would give {1} {2:+} Might, but stops at its minimum of {3}").
wording(untargeted, 3, "{0} affects {1} without targeting it, so {2}").
wording(the_cost, 0, "The cost").
wording(has_no_target, 1, "{0} has no target: what it affects is picked as it resolves").
wording(not_yet_there, 2, "{0} is still on the chain, and not on the board, when {1}").
wording(to_split, 2, "{0} has {1} damage to split, its Might as this resolves").
wording(left_behind, 3, "{0} is detached as {1} leaves, and stays at {2}").
wording(strayed, 2, "the cleanup finds {0} unattached at {1}").
wording(no_deflect, 0, "nothing is due for its Deflect").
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
wording(as_finalized, 2, "{0} targets {1}, chosen as it is finalized").
wording(by_keyword, 2, "{0}'s trigger is its {1:title}").
wording(joins_showdown, 1, "The showdown at {0} becomes a combat").
wording(controllers_base, 2, "that is the base of {0}'s controller, not its owner").
wording(once_more_for, 1, "{0}, being on the board at that moment, makes it trigger once more").
wording(outlives, 1, "{0} is gone, but its ability is on the chain and goes on without it").
wording(keeps_control, 2, "{0} has no unit at {1}, but keeps it while a chain, showdown or combat is on").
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
wording(not_controlled, 2, "{0} has units at {1} but does not control it, which a unit played there would need").
wording(after_the_trigger, 2, "{0} was not on the board when {1} triggered, so its passive ability did not count").
wording(after_the_start, 2, "{0} comes to its controller after the {1:title} Phase began, too late to trigger on that").

wording(in_steps, 0, "the base cost comes first, then additional costs, then increases, and discounts last").
wording(costs, 3, "{0} costs {1} {2}").
wording(cost_part, 4, "{1:+} {2}  {3}").
wording(cost_ignored, 2, "its printed cost in {1:title} is ignored").
wording(power_waived, 2, "less {1} Power of any domain").
wording(printed_cost, 0, "printed").
wording(deflect_of, 3, "Deflect, for choosing {0}").
wording(optional, 2, "an optional cost ({0})").
wording(its_price, 1, "the price in the text").
wording(discount_by, 1, "by a discount from {0}").
wording(discount_by, 2, "by a discount from {0}, as far as its minimum of {1} allows").
wording(off_one_part, 1, "a discount on an optional cost").
wording(either, 1, "{0}").
wording(terms, 0, "the effect that plays it").

wording(starts_at, 2, "{0} {1}").
wording(set_by, 1, "as its base Might, from {0}").
wording(adds_up, 3, "{0:+}  {1}").
wording(counts_as_zero, 0, "Might below 0 is read as 0").
wording(given_by, 2, "{0}, for {1}").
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
wording(waits_for, 2, "{0} triggers only {1}, and that has not happened while it had the ability and was there to see it").
wording(never_triggers, 1, "{0} has no triggered ability").
wording(priority_for, 2, "{0} has priority {1}").
wording(in_an_open_turn, 0, "in the Main Phase, with no chain or showdown").
wording(with_focus, 0, "because they have focus and no chain exists").
wording(with_the_newest, 1, "first, as the controller of {0}, the newest item on the chain").
wording(after_a_pass, 1, "because it was passed to them with {0} on the chain").
wording(unresolved, 1, "{0} has yet to resolve (try `resolve all`), and is on the chain").
wording(undecided_at, 1, "The showdown at {0} has yet to be played out (try `finish showdown`), and is on").
