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

number("1.2", needs_priority, "312.1.a").
number("1.2", needs_reaction, "309.1.a").
number("1.2", needs_action, "308.1.a").
number("1.2", needs_neutral_open, "143.1").
number("1.2", ending_the_turn, "305").
number("1.2", inviting_in_main_phase, "316.2.b").
number("1.2", needs_own_turn, "397").
number("1.2", not_asked, "398.2.b").
number("1.2", nothing_to_pass, "316.6").
number("1.2", game_over, "449").
number("1.2", invite_teammate, "316.2.b.1").
number("1.2", priority, "312.2").
number("1.2", passing, "335").
number("1.2", phases, "314").
number("1.2", conceding, "651").
number("1.2", playing_a_card, "351").
number("1.2", playable_zone, "406.1").
number("1.2", played_by_effect, "406.3").
number("1.2", activating, "370.2").
number("1.2", needs_ability, "370").
number("1.2", controller_activates, "371").
number("1.2", activated_on_board, "373").
number("1.2", ability_condition, "370").
number("1.2", attached_text_inactive, "718.2").
number("1.2", needs_target, "352.7").
number("1.2", targeting, "352.4").
number("1.2", choosing_modes, "352.1").
number("1.2", no_such_choice, "352").
number("1.2", invalid_destination, "352.2.a").
number("1.2", effect_destination, "352.3").
number("1.2", needs_payment, "354").
number("1.2", forbidden_by_card, "002").
number("1.2", legality_check, "355.3").
number("1.2", finalizing, "333.1").
number("1.2", permanents_resolve, "333.1.c").
number("1.2", resolving, "336.1").
number("1.2", targets_checked_again, "356.3.e.5").
number("1.2", negated, "356.3.e.6").
number("1.2", narrowing_targets, "352.11.b").
number("1.2", splitting_damage, "352.14.f").
number("1.2", picking, "352.9").
number("1.2", new_choices, "352.15").
number("1.2", control_of_spells, "185").
number("1.2", repeat, "746.1").
number("1.2", triggering, "376.3").
number("1.2", each_targeting_counts, "352.4").
number("1.2", picking_an_incident, "376.1.b").
number("1.2", ordering_triggers, "376.3.b").
number("1.2", optional_triggers, "392.2").
number("1.2", trigger_without_choices, "390.3").
number("1.2", delayed_abilities, "383").
number("1.2", replacing, "366").
number("1.2", ordering_replacements, "368").
number("1.2", lasting_effects, "454").
number("1.2", layers, "453").
number("1.2", hiding, "737.1.c").
number("1.2", needs_hidden, "737.1").
number("1.2", hide_in_open_state, "737.1.b").
number("1.2", hide_at_own_battlefield, "106.4.c").
number("1.2", hiding_place, "737.1.b").
number("1.2", facedown_room, "106.4.b").
number("1.2", one_facedown_card, "106.4.b").
number("1.2", hidden_this_turn, "737.1.b").
number("1.2", hidden_elsewhere, "737.1.d").
number("1.2", moving, "424").
number("1.2", own_unit_moves, "143").
number("1.2", needs_ganking, "143.4.c").
number("1.2", standard_destination, "143.4").
number("1.2", joins_teammate, "440.3").
number("1.2", joins_two_others, "427.2").
number("1.2", recalling, "433").
number("1.2", teammates_apart, "440.3").
number("1.2", contesting, "184.3.a").
number("1.2", showdown_begins, "340").
number("1.2", passing_focus, "344.3").
number("1.2", focus_passes, "343").
number("1.2", focus_stays, "343.1").
number("1.2", showdown_closes, "345").
number("1.2", combat_staged, "438").
number("1.2", combat_begins, "442.1.a").
number("1.2", designations, "322.5").
number("1.2", assigning_damage, "443.1.d").
number("1.2", assign_all_damage, "443.1.d").
number("1.2", lethal_first, "443.1.d.3").
number("1.2", excess_damage, "443.1.d.4").
number("1.2", tank_first, "741.1.b").
number("1.2", backline_last, "443.1.d.5").
number("1.2", attackers_recalled, "444.1.a.2").
number("1.2", combat_result, "444").
number("1.2", combat_ends, "444").
number("1.2", establishing_control, "184.4").
number("1.2", losing_control, "184.4.c").
number("1.2", scoring, "446").
number("1.2", scoring_once, "447").
number("1.2", final_point, "448.1.b").
number("1.2", gaining_points, "448.1").
number("1.2", points_shared, "466.8").
number("1.2", victory, "322.1").
number("1.2", lethal_damage, "322.4").
number("1.2", killing, "415.1").
number("1.2", changing_zones, "109").
number("1.2", discarding, "409.1").
number("1.2", recycling, "403.1").
number("1.2", drawing, "400.1").
number("1.2", channeling, "417.1").
number("1.2", exhausting, "401.1").
number("1.2", readying, "402.1").
number("1.2", buffing, "413.1").
number("1.2", spending_a_buff, "702.2.b").
number("1.2", stunning, "410.1").
number("1.2", dealing_damage, "404.1").
number("1.2", healing, "405.1").
number("1.2", countering, "412.1.a").
number("1.2", adding, "416.1").
number("1.2", adding_while_paying, "416.3").
number("1.2", emptying_pools, "317.3.b").
number("1.2", attaching, "421.1").
number("1.2", tokens, "347.2").
number("1.2", wrong_zone, "132").
number("1.2", own_zones, "107.1").
number("1.2", one_legend, "103.1").
number("1.2", one_champion, "103.2.a").
number("1.2", gear_recalled, "322.7").
number("1.2", unit_status, "142").
number("1.2", new_object, "109").
number("1.2", attached_together, "719.3").
number("1.2", twelve_runes, "157.2.a").
number("1.2", teammates_same_legend, "466.8.g").
number("1.2", teammates_same_battlefield, "466.8.h").
number("1.2", one_battlefield_each, "462.4.a").
number("1.2", revealing, "411.1").
number("1.2", burning_out, "418.2").
number("1.2", predicting, "743.1.b").
number("1.2", doubling, "419").
number("1.2", detaching, "422").

% Other places where the book says the same. A scenario may cite these too.
restated("1.2", needs_reaction, ("330.1.a"; "330.1.b"; "334.1.a.1")).
restated("1.2", needs_action, ("339.1.a"; "339.1.b")).
restated("1.2", needs_neutral_open, ("143.1.b"; "143.1.c")).
restated("1.2", needs_target, ("352.8.b"; "355.1"; "390.2")).
restated("1.2", invalid_destination, ("352.16")).
restated("1.2", hidden_elsewhere, ("737.1.d.1"; "737.1.d.2")).
