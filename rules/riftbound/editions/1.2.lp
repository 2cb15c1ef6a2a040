% Core Rules 1.2 (Spiritforged). tables/switches.lp says what each switch means.

edition("1.2", (ogn; ogs; sfd)).

switch("1.2", any_subset_of_targets).
switch("1.2", assignment_ignores_doubling).
switch("1.2", assignment_ignores_prevention).
switch("1.2", attaching_again_counts).
switch("1.2", choosing_triggers_at_once).
switch("1.2", contests_never_lapse).
switch("1.2", deaths_before_designations).
switch("1.2", empty_battlefield_lost_at_once).
switch("1.2", expiration_happens_once).
switch("1.2", focus_passes_after_triggers).
switch("1.2", negative_might_is_zero).
switch("1.2", only_deathknell_comes_first).
switch("1.2", only_its_player_played_it).
switch("1.2", played_means_resolved).
switch("1.2", pools_empty_with_the_draw_phase).
switch("1.2", roles_end_in_combat_cleanup).
switch("1.2", showdown_never_becomes_combat).
switch("1.2", showdown_state_ends_before_damage).
switch("1.2", split_drops_any_targets).
switch("1.2", stun_ends_before_ending_triggers).
switch("1.2", triggers_decided_on_resolution).

% This edition leaves these to rulings. Their numbers are those of the nearest rule.
unstated("1.2", (joins_teammate; teammates_apart; facedown_room)).

number("1.2", card_beats_rules, "002").
number("1.2", forbidden_by_card, "002").
number("1.2", own_zones, "107.1").
number("1.2", one_legend, "103.1").
number("1.2", domain_identity, "103.1.b.1").
number("1.2", main_deck_size, "103.2").
number("1.2", chosen_champion, "103.2.a.2").
number("1.2", three_copies, "103.2.b").
number("1.2", signature_cards, "103.2.d").
number("1.2", three_battlefields, "103.4.a").
number("1.2", different_battlefields, "103.4.c").
number("1.2", one_facedown_card, "106.4.b").
number("1.2", facedown_room, "106.4.b").
number("1.2", hide_at_own_battlefield, "106.4.c").
number("1.2", one_champion, "103.2.a").
number("1.2", setting_up_a_game, "111").
number("1.2", choosing_battlefields, "113.1").
number("1.2", opening_hands, "116").
number("1.2", mulligan, "117.1").
number("1.2", play_begins, "118").
number("1.2", changing_zones, "109").
number("1.2", new_object, "109").
number("1.2", ownership, "126.1").
number("1.2", secret_cards, "127.3").
number("1.2", private_cards, "127.4").
number("1.2", public_cards, "127.5").
number("1.2", card_types, "132.2").
number("1.2", wrong_zone, "132.4").
number("1.2", tags, "132.8.a").
number("1.2", domains, "133.1").
number("1.2", any_power, "134.2.e.5.b").
number("1.2", effect_text, "135.2.c").
number("1.2", might_bonus, "136.3").
number("1.2", unit_status, "142").
number("1.2", might, "142.2").
number("1.2", negative_might, "142.2.b").
number("1.2", entering_exhausted, "142.4").
number("1.2", own_unit_moves, "143").
number("1.2", needs_neutral_open, "143.1").
number("1.2", standard_move, "143.2").
number("1.2", moving_together, "143.3").
number("1.2", standard_destination, "143.4").
number("1.2", needs_ganking, "143.4.c").
number("1.2", spell_to_trash, "153").
number("1.2", twelve_runes, "157.2.a").
number("1.2", basic_runes, "160.2").
number("1.2", emptying_pools, "317.3.b").
number("1.2", tokens, "347.2").
number("1.2", tokens_vanish, "180.1").
number("1.2", contesting, "184.3.a").
number("1.2", establishing_control, "184.4").
number("1.2", losing_control, "184.4.c").
number("1.2", battlefield_abilities, "184.6").
number("1.2", controller, "185.1").
number("1.2", control_of_spells, "185").
number("1.2", winning_by_effect, "322.1").
number("1.2", game_over, "449").
number("1.2", needs_payment, "354").
number("1.2", printed_cost, "130.4").
number("1.2", phases, "303").
number("1.2", turn_order, "303.2.a").
number("1.2", ending_the_turn, "305").
number("1.2", next_turn, "306").
number("1.2", showdown_state, "308.1").
number("1.2", needs_action, "308.1.a").
number("1.2", closed_state, "309.1").
number("1.2", needs_reaction, "309.1.a").
number("1.2", needs_priority, "312.1.a").
number("1.2", priority, "312.2.a").
number("1.2", priority_with_focus, "312.2.b").
number("1.2", priority_on_chain, "312.2.c").
number("1.2", awaken_phase, "315.1.a").
number("1.2", beginning_step, "315.2.a.1").
number("1.2", channel_phase, "315.3.b").
number("1.2", draw_phase, "315.4.b").
number("1.2", main_phase, "316.1").
number("1.2", inviting_in_main_phase, "316.2.b").
number("1.2", invite_teammate, "316.2.b.1").
number("1.2", nothing_to_pass, "316.6").
number("1.2", ending_step, "317.1.a").
number("1.2", expiration_step, "317.3.a").
number("1.2", cleanups, "322").
number("1.2", victory, "322.1").
number("1.2", designations, "322.5").
number("1.2", lethal_damage, "322.4").
number("1.2", gear_recalled, "322.7").
number("1.2", staging, "322.8").
number("1.2", the_chain, "329").
number("1.2", finalizing, "333.1").
number("1.2", permanents_resolve, "333.1.c").
number("1.2", all_passed, "335.1").
number("1.2", passing, "335.2").
number("1.2", resolving, "336.1").
number("1.2", showdown_begins, "340").
number("1.2", focus_passes, "343").
number("1.2", focus_stays, "343.1").
number("1.2", passing_focus, "344.3").
number("1.2", showdown_closes, "345").
number("1.2", playing_a_card, "351").
number("1.2", no_such_choice, "352").
number("1.2", as_you_play, "352.1").
number("1.2", invalid_destination, "352.2.a").
number("1.2", further_places, "352.2.b").
number("1.2", choosing_modes, "352.1").
number("1.2", effect_destination, "352.3").
number("1.2", targeting, "352.4").
number("1.2", needs_target, "352.7").
number("1.2", on_the_board, "352.8.a.1").
number("1.2", describing_objects, "352.8.b").
number("1.2", not_itself, "352.8.c").
number("1.2", not_targeted, "352.10.d").
number("1.2", group_targets, "352.11.a").
number("1.2", narrowing_targets, "352.11.b").
number("1.2", any_number_of_targets, "352.13").
number("1.2", targets_of_a_split, "352.14.c").
number("1.2", splitting_damage, "352.14.f").
number("1.2", picking, "352.9").
number("1.2", ignoring_costs, "353.1").
number("1.2", additional_costs, "353.2.a.1").
number("1.2", optional_costs, "353.2.b.1").
number("1.2", cost_increases, "353.3").
number("1.2", discounts, "353.4.c").
number("1.2", total_cost, "353.5").
number("1.2", paying_resources, "354.1").
number("1.2", paying_other_costs, "354.2").
number("1.2", paying_with_targets, "354.3").
number("1.2", legality_check, "355.3").
number("1.2", targets_checked_again, "356.3.e.5").
number("1.2", negated, "356.3.e.6").
number("1.2", missing_information, "356.3.e.12").
number("1.2", looking_back, "356.3.e.13").
number("1.2", abilities, "359").
number("1.2", conditions, "361.3").
number("1.2", passive_abilities, "362.1").
number("1.2", passives_off_the_board, "363.1").
number("1.2", cost_changes, "363.2").
number("1.2", replacing, "366").
number("1.2", ordering_replacements, "368").
number("1.2", needs_ability, "370").
number("1.2", ability_condition, "370").
number("1.2", activating, "370.2").
number("1.2", controller_activates, "371").
number("1.2", activated_on_board, "373").
number("1.2", picking_an_incident, "376.1.b").
number("1.2", nth_time, "376.1.b").
number("1.2", trigger_condition, "376.2.c").
number("1.2", triggers_off_the_board, "376.2.c.1").
number("1.2", leaving_together, "376.2.c.2").
number("1.2", triggering, "376.3").
number("1.2", optional_triggers, "392.2").
number("1.2", ordering_triggers, "376.3.b").
number("1.2", each_targeting_counts, "352.4").
number("1.2", attack_triggers, "376.4.d.2.a").
number("1.2", reflexive_triggers, "381.1").
number("1.2", delayed_abilities, "383").
number("1.2", delayed_passives, "383.4").
number("1.2", trigger_without_choices, "390.3").
number("1.2", declining_to_pay, "392.2").
number("1.2", needs_own_turn, "397").
number("1.2", not_asked, "398.2.b").
number("1.2", drawing, "400.1").
number("1.2", exhausting, "401.1").
number("1.2", readying, "402.1").
number("1.2", recycling, "403.1").
number("1.2", recycling_runes, "403.1.b").
number("1.2", random_order, "403.5").
number("1.2", dealing_damage, "404.1").
number("1.2", source_of_damage, "404.6.b.3").
number("1.2", healing, "405.1").
number("1.2", playable_zone, "406.1").
number("1.2", played_by_effect, "406.3").
number("1.2", play_triggers, "406.4.a").
number("1.2", facedown_revealed, "408.4").
number("1.2", discarding, "409.1").
number("1.2", stunning, "410.1").
number("1.2", stun_ends, "410.1.a.2").
number("1.2", revealing, "411.1").
number("1.2", countering, "412.1.a").
number("1.2", buffing, "413.1").
number("1.2", stacking_statuses, "453").
number("1.2", banishing, "414.1").
number("1.2", killing, "415.1").
number("1.2", kill_credit, "415.5.c").
number("1.2", adding, "416.1").
number("1.2", adding_at_once, "416.2").
number("1.2", adding_while_paying, "416.3").
number("1.2", channeling, "417.1").
number("1.2", looking_at_cards, "418.1.c").
number("1.2", burning_out, "418.2").
number("1.2", doubling, "419.1").
number("1.2", doubling_damage, "419").
number("1.2", swapping, "420.1").
number("1.2", attaching, "421.1").
number("1.2", detaching, "422.1").
number("1.2", predicting, "743.1.b").
number("1.2", moving, "424.1").
number("1.2", joins_teammate, "440.3").
number("1.2", teammates_apart, "440.3").
number("1.2", recalled_instead, "425.2.b").
number("1.2", moving_by_effect, "427").
number("1.2", joins_two_others, "427.2").
number("1.2", recalling, "433").
number("1.2", combat_staged, "438").
number("1.2", combat_begins, "442.1.a").
number("1.2", combat_chain, "442.1.b.1").
number("1.2", summing_might, "443.1.b").
number("1.2", assigning_damage, "443.1.d").
number("1.2", assign_all_damage, "443.1.d").
number("1.2", lethal_first, "443.1.d.3").
number("1.2", excess_damage, "443.1.d.4").
number("1.2", tank_and_backline, "443.1.d.7").
number("1.2", cannot_be_damaged, "443.1.d.9").
number("1.2", dealing_combat_damage, "443.1.e").
number("1.2", combat_cleanup, "444.1.a.1").
number("1.2", attackers_recalled, "444.1.a.2").
number("1.2", combat_result, "444").
number("1.2", combat_ends, "444").
number("1.2", scoring, "446").
number("1.2", conquering, "446.1").
number("1.2", teammates_battlefield, "446.1.a").
number("1.2", holding, "446.2").
number("1.2", scoring_once, "447").
number("1.2", gaining_points, "448.1").
number("1.2", final_point, "448.1.b").
number("1.2", scoring_triggers, "448.2").
number("1.2", layers, "453").
number("1.2", copying, "454.1.b.1").
number("1.2", trait_effects, "454.1.a").
number("1.2", base_might, "454.1.a").
number("1.2", taking_control, "454.1.a").
number("1.2", ability_effects, "454.2.a").
number("1.2", arithmetic, "454.3.a").
number("1.2", snapshotting, "454.3.b").
number("1.2", dependency, "456.1").
number("1.2", timestamps, "457.3").
number("1.2", first_turn, "460.7").
number("1.2", modes_of_play, "462.1").
number("1.2", one_battlefield_each, "462.4.a").
number("1.2", last_players_rune, "462.7").
number("1.2", first_players_draw, "464.7").
number("1.2", teams, "466.5.b").
number("1.2", points_shared, "466.8").
number("1.2", teammates_same_legend, "466.8.g").
number("1.2", teammates_same_battlefield, "466.8.h").
number("1.2", conceding, "651").
number("1.2", removing_a_player, "652").
number("1.2", spending_a_buff, "702.2.b").
number("1.2", buff_might, "703").
number("1.2", mighty, "708").
number("1.2", becoming_mighty, "709").
number("1.2", bonus_damage, "715").
number("1.2", bonus_on_a_split, "715.3").
number("1.2", attached_text_inactive, "718.2").
number("1.2", attached_together, "719.3").
number("1.2", inactive_text, "722").
number("1.2", new_choices, "352.15").
number("1.2", keywords, "727.1").
number("1.2", checking_keywords, "727.3").
number("1.2", keywords_add_up, "727.3.a.1").
number("1.2", lasting_effects, "727.3.a.2").
number("1.2", accelerate, "731.1.a").
number("1.2", action, "732.1.b").
number("1.2", assault, "733.1.c").
number("1.2", deathknell, "734.1.c").
number("1.2", deflect, "735.1.c").
number("1.2", needs_hidden, "737.1").
number("1.2", hide_in_open_state, "737.1.b").
number("1.2", hiding_place, "737.1.b").
number("1.2", hidden_this_turn, "737.1.b").
number("1.2", hiding, "737.1.c").
number("1.2", hidden_elsewhere, "737.1.d").
number("1.2", playing_from_hidden, "737.6").
number("1.2", legion, "738.1.c.1").
number("1.2", reaction, "739.1.c").
number("1.2", shield, "740.1.c").
number("1.2", tank_first, "741.1.b").
number("1.2", temporary, "742.1.b").
number("1.2", vision, "743.1.b").
number("1.2", equip, "744.1.c.2").
number("1.2", equipped, "744.3").
number("1.2", quick_draw, "745.1.d").
number("1.2", repeat, "746.1").
number("1.2", weaponmaster, "747.1.c").
number("1.2", backline_last, "443.1.d.5").

% Other places where the book says the same. A scenario may cite these too.
restated("1.2", needs_reaction, ("330.1.a"; "330.1.b"; "334.1.a.1")).
restated("1.2", needs_action, ("339.1.a"; "339.1.b")).
restated("1.2", needs_neutral_open, ("143.1.b"; "143.1.c")).
restated("1.2", needs_target, ("352.8.b"; "355.1"; "390.2")).
restated("1.2", invalid_destination, ("352.16")).
restated("1.2", hidden_elsewhere, ("737.1.d.1"; "737.1.d.2")).
restated("1.2", phases, ("314")).
restated("1.2", lasting_effects, ("454")).
