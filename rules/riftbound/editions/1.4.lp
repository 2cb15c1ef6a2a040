% Core Rules 1.4 (Vendetta). tables/switches.lp says what each switch means.

edition("1.4", (ogn; ogs; sfd; unl; ven)).

switch("1.4", add_triggers_wait).
switch("1.4", any_subset_of_targets).
switch("1.4", only_its_player_played_it).

number("1.4", needs_priority, "312.1.a").
number("1.4", needs_reaction, "309.1.a").
number("1.4", needs_action, "308.1.a").
number("1.4", needs_neutral_open, "144.1").
number("1.4", ending_the_turn, "305").
number("1.4", inviting_in_main_phase, "316.5.b").
number("1.4", needs_own_turn, "409").
number("1.4", not_asked, "410.2.b").
number("1.4", nothing_to_pass, "316.9").
number("1.4", game_over, "196").
number("1.4", invite_teammate, "316.5.b.1").
number("1.4", priority, "312.2").
number("1.4", passing, "339").
number("1.4", phases, "314").
number("1.4", conceding, "651").
number("1.4", playing_a_card, "354").
number("1.4", playable_zone, "419.1.a").
number("1.4", played_by_effect, "419.3").
number("1.4", activating, "377.3").
number("1.4", needs_ability, "377").
number("1.4", controller_activates, "378").
number("1.4", activated_on_board, "380").
number("1.4", ability_condition, "377.2.b").
number("1.4", attached_text_inactive, "718.2").
number("1.4", needs_target, "355.8").
number("1.4", targeting, "355.5").
number("1.4", choosing_modes, "355.3").
number("1.4", no_such_choice, "355").
number("1.4", invalid_destination, "355.2.a").
number("1.4", effect_destination, "355.4.a").
number("1.4", needs_payment, "203.3").
number("1.4", forbidden_by_card, "054.1").
number("1.4", legality_check, "358.5").
number("1.4", finalizing, "337.1").
number("1.4", permanents_resolve, "337.2").
number("1.4", resolving, "340.1").
number("1.4", targets_checked_again, "359.3.e.5").
number("1.4", negated, "359.3.e.6").
number("1.4", narrowing_targets, "355.11.b").
number("1.4", splitting_damage, "355.14.f").
number("1.4", picking, "355.17").
number("1.4", new_choices, "753").
number("1.4", control_of_spells, "191.2").
number("1.4", repeat, "820.1.d").
number("1.4", triggering, "383.3").
number("1.4", each_targeting_counts, "383.4.b.3").
number("1.4", picking_an_incident, "383.1.b").
number("1.4", ordering_triggers, "383.3.d").
number("1.4", optional_triggers, "383.3.a").
number("1.4", trigger_without_choices, "402.4").
number("1.4", delayed_abilities, "390").
number("1.4", replacing, "370.1").
number("1.4", ordering_replacements, "372").
number("1.4", lasting_effects, "477").
number("1.4", layers, "476").
number("1.4", hiding, "811.1.c").
number("1.4", needs_hidden, "811.1").
number("1.4", hide_in_open_state, "811.1.b").
number("1.4", hide_at_own_battlefield, "107.3.c").
number("1.4", hiding_place, "811.1.b").
number("1.4", facedown_room, "107.3.b.2").
number("1.4", one_facedown_card, "107.3.b").
number("1.4", hidden_this_turn, "811.1.b").
number("1.4", hidden_elsewhere, "811.1.d").
number("1.4", moving, "446").
number("1.4", own_unit_moves, "144").
number("1.4", needs_ganking, "144.4.c").
number("1.4", standard_destination, "144.4").
number("1.4", joins_teammate, "447.2.b").
number("1.4", joins_two_others, "449.2").
number("1.4", recalling, "455").
number("1.4", teammates_apart, "447.2.b").
number("1.4", contesting, "190.3.a").
number("1.4", showdown_begins, "344").
number("1.4", passing_focus, "347.2").
number("1.4", focus_passes, "346").
number("1.4", focus_stays, "346.1").
number("1.4", showdown_closes, "348").
number("1.4", combat_staged, "460").
number("1.4", combat_begins, "464.2.c").
number("1.4", designations, "323.2").
number("1.4", assigning_damage, "465.2.c").
number("1.4", assign_all_damage, "465.2.c").
number("1.4", lethal_first, "465.2.c.3").
number("1.4", excess_damage, "465.2.c.4").
number("1.4", tank_first, "815.1.b").
number("1.4", backline_last, "826.3").
number("1.4", attackers_recalled, "466.1.a.2").
number("1.4", combat_result, "466.3.a").
number("1.4", combat_ends, "466.7").
number("1.4", establishing_control, "190.4").
number("1.4", losing_control, "190.4.c").
number("1.4", scoring, "469").
number("1.4", scoring_once, "470").
number("1.4", final_point, "471.1.b").
number("1.4", gaining_points, "471.1").
number("1.4", points_shared, "489.8.d").
number("1.4", victory, "323.1").
number("1.4", lethal_damage, "323.5").
number("1.4", killing, "428.1").
number("1.4", changing_zones, "124").
number("1.4", discarding, "422.1").
number("1.4", recycling, "416.1").
number("1.4", drawing, "413.1").
number("1.4", channeling, "430.1").
number("1.4", exhausting, "414.1").
number("1.4", readying, "415.1").
number("1.4", buffing, "426.1").
number("1.4", spending_a_buff, "702.2.b").
number("1.4", stunning, "423.1").
number("1.4", dealing_damage, "417.1").
number("1.4", healing, "418.1").
number("1.4", countering, "425.1.a").
number("1.4", adding, "429.1").
number("1.4", adding_while_paying, "429.3").
number("1.4", emptying_pools, "167").
number("1.4", gaining_xp, "730.1").
number("1.4", attaching, "434.1").
number("1.4", tokens, "185.2.a").
number("1.4", wrong_zone, "133").
number("1.4", own_zones, "056").
number("1.4", one_legend, "103.1").
number("1.4", one_champion, "108.3.c.1").
number("1.4", gear_recalled, "323.7").
number("1.4", unit_status, "142").
number("1.4", new_object, "124.1").
number("1.4", attached_together, "719.3").
number("1.4", twelve_runes, "161.2.a").
number("1.4", teammates_same_legend, "489.8.h").
number("1.4", teammates_same_battlefield, "489.8.i").
number("1.4", one_battlefield_each, "485.4.a").
number("1.4", revealing, "424.1").
number("1.4", burning, "440.1").
number("1.4", burning_out, "431.2").
number("1.4", predicting, "436.1").
number("1.4", creating, "439.1").
number("1.4", replacing_with_token, "438.1").
number("1.4", skipping, "443.2").
number("1.4", additional_turns, "737").
number("1.4", doubling, "432").
number("1.4", detaching, "435").
number("1.4", preventing, "437").
number("1.4", empowering, "441").
number("1.4", disempowering, "442").
number("1.4", empower_once, "827.1.c.1").

% Other places where the book says the same. A scenario may cite these too.
restated("1.4", needs_priority, ("312.1.b"; "313.4"; "310.1.a")).
restated("1.4", needs_reaction, ("331.1.a"; "331.1.b"; "338.1.a.1"; "358.4")).
restated("1.4", needs_action, ("313.1.a"; "343.1.a"; "343.1.b"; "358.4")).
restated("1.4", needs_target, ("355.9.b"; "402.3"; "358.1")).
restated("1.4", needs_payment, ("357.1"; "358.2"; "144.2"; "414.4"; "416.3")).
restated("1.4", needs_neutral_open, ("144.1.b"; "144.1.c")).
restated("1.4", needs_ganking, ("810.1.b")).
restated("1.4", hidden_this_turn, ("811.6")).
restated("1.4", hidden_elsewhere, ("811.1.d.1"; "811.1.d.2"; "811.1.d.3")).
restated("1.4", tank_first, ("815.1.c.2")).
restated("1.4", forbidden_by_card, ("002")).
restated("1.4", joins_two_others, ("144.4.a.1"; "447.2.a"; "462.1")).
restated("1.4", hiding_place, ("107.3.c"; "107.3.b"; "421.1")).
