% Which events explain which claim.

% bears_on(Topic, Event). A topic is a kind of fact of the view, or what is counted of a player.
bears_on((where; hidden; died; trash; units), (enters; plays_token; takes_damage; has_lethal_damage; dies; goes_to; replaces)).
bears_on((where; hidden; trash; hand; deck; banishment), (discarded; goes_to; burns; hides; countered)).
bears_on((where; trash; deck), recycled).
bears_on((where; hidden), (moves; held_back; recalled; repelled; facedown_without_control; is_replaced_with; controllers_base)).
bears_on((where; died; damage), (damage_prevented; damage_doubled; deals_no_damage; is_given; passive_applies; role_bonus)).
bears_on((damage; died; where), comes_damaged).
bears_on(damage, (takes_damage; healed; damage_goes; keeps_damage; replaces; forgets)).
bears_on((might; has), (role_bonus; wears_off; stops_applying; loses_role; buff_spent; attached; detached; forgets)).
bears_on(status, (becomes; buff_spent; disempowered; stacks; takes_role; loses_role; comes_exhausted; forgets)).
bears_on(status, recalled).
bears_on((controls; points), keeps_control_for_now).
bears_on((status; controls), (contests; takes_control; loses_control; replaces)).
bears_on((status; sees), (is_revealed; looks_at)).
bears_on(attached, (attached; detached; dies; goes_to)).
bears_on(triggered, (triggers; nth_this_turn; declined; cannot_finalize; attacks_once; not_there; not_yet_there)).
bears_on(triggered, (never_played; side_taken_once; judged_on_resolution; own_text_is_off; replaces; untargeted)).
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
setback((no_here; here_is; gained_in_role; entering_is_no_move; not_looked_at; ceases; cannot_be_paid_for)).
setback((not_played_there; shielded; no_trigger; attacks_once; countered; not_countered; cannot_finalize; declined; held_back)).
setback((already_scored; final_point_denied; unscored; may_not_score; may_not_gain; card_for_point; held_at_minimum)).

% An answer tells these whatever was asked, and opens a new line at the second kind.
notable((triggers; replaces; repeats; delays; chosen_again; damage_prevented; damage_doubled; burns_out; wins; skips_phase)).
notable((dies; goes_to; countered; gets_extra_turn; plays_token; recalled; detached; facedown_without_control)).
opens((resolves; phase_begins; combat_begins; showdown_closes)).

% Of explain/asides/triggers.lp
notable((as_finalized; by_keyword; once_more_for; outlives; nth_this_turn; not_yet_there; never_played; side_taken_once)).
notable((paid_as_finalized; not_checked_again; judged_on_resolution; own_text_is_off; given_text_is_on)).
% Of explain/asides/order.lp
notable((decides_that; goes_below; orders_triggers; waits_on_the_chain; played_not_hidden; finalized_before)).
notable((played_before_the_ban; picks_first; picks_event; may_replace; uses_the_chain)).
% Of explain/asides/instructions.lp
notable((untargeted; asked_to_pay; limited_use; has_no_target; to_split; with_bonus; still_known; skipped_for)).
notable((checked_on_resolution; picked_off_the_board; only_those_now; swap_of; gear_stays_theirs; rest_goes_on)).
notable((nothing_to_pick; keeps_what_was_given)).
% Of explain/asides/zones.lp
notable((has_left; strayed; left_behind; comes_ready; comes_accelerated; enters_instead; not_controlled; after_the_trigger)).
notable((after_the_start; play_is_skipped; no_refund; kept_from_trash; never_for_the_trash; sent_by_terms; runs_out)).
notable((by_its_leave; used_on)).
% Of explain/asides/fights.lp
notable((joins_showdown; no_combat; no_window_for_damage; still_in_role; scored_everywhere; no_conquest_needed)).
notable((any_damage_kills; fights_again; contests_for_later; no_time_to_flip)).
% Of explain/asides/costs.lp
notable((paid_first; counts_as_paid; printed_cost_counts; optional_costs_only)).

% An aside follows the events of its step, unless it leads to them.
leads((strayed; may_replace; picks_event; finalized_before; paid_as_finalized; no_window_for_damage)).

% These too, if there is room, except where they are a phase's own business.
result((is_given; moves; draws; channels; becomes; takes_damage; healed; attached; gains_xp; discarded; scores; takes_control; targets)).
routine(phase_begins).

% The rules by which a player has priority. An answer does not repeat them for each step that the player may take.
gives_priority((priority; priority_with_focus; priority_on_chain; passing)).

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
everyday((losing_control; entering_exhausted; conditions; banishing; recycling; recalling; delayed_abilities; stunning)).

% Evidence for a refusal that is given only where there is no other.
last_resort(not_a_choice).

% A refusal by the second rule is one by the first too, if there is evidence for that.
supports(deflect, needs_payment).
