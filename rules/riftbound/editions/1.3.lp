% Core Rules 1.3 (Unleashed). tables/switches.lp says what each switch means.

edition("1.3", (ogn; ogs; sfd; unl)).

switch("1.3", any_subset_of_targets).
switch("1.3", assignment_ignores_doubling).
switch("1.3", contests_never_lapse).
switch("1.3", forbidden_move_is_ignored).
switch("1.3", only_deathknell_comes_first).
switch("1.3", only_its_player_played_it).
switch("1.3", pools_empty_with_the_draw_phase).
switch("1.3", split_drops_any_targets).
switch("1.3", stun_ends_before_ending_triggers).

number("1.3", needs_priority, "312.1.a").
number("1.3", needs_reaction, "309.1.a").
number("1.3", needs_action, "308.1.a").
number("1.3", needs_neutral_open, "144.1").
number("1.3", ending_the_turn, "305").
number("1.3", inviting_in_main_phase, "316.2.b").
number("1.3", needs_own_turn, "409").
number("1.3", not_asked, "410.2.b").
number("1.3", nothing_to_pass, "316.6").
number("1.3", game_over, "467").
number("1.3", invite_teammate, "316.2.b.1").
number("1.3", priority, "312.2").
number("1.3", passing, "339").
number("1.3", phases, "314").
number("1.3", conceding, "651").
number("1.3", playing_a_card, "354").
number("1.3", playable_zone, "419.1.a").
number("1.3", played_by_effect, "419.3").
number("1.3", activating, "377.3").
number("1.3", needs_ability, "377").
number("1.3", controller_activates, "378").
number("1.3", activated_on_board, "380").
number("1.3", ability_condition, "377.2.b").
number("1.3", attached_text_inactive, "718.2").
number("1.3", needs_target, "355.8").
number("1.3", targeting, "355.5").
number("1.3", choosing_modes, "355.3").
number("1.3", no_such_choice, "355").
number("1.3", invalid_destination, "355.2.a").
number("1.3", effect_destination, "355.4.a").
number("1.3", needs_payment, "357.1").
number("1.3", forbidden_by_card, "054.1").
number("1.3", legality_check, "358.4").
number("1.3", finalizing, "337.1").
number("1.3", permanents_resolve, "337.1.c").
number("1.3", resolving, "340.1").
number("1.3", targets_checked_again, "359.3.e.5").
number("1.3", negated, "359.3.e.6").
number("1.3", narrowing_targets, "355.11.b").
number("1.3", splitting_damage, "355.14.f").
number("1.3", picking, "355.17").
number("1.3", new_choices, "355.15").
number("1.3", control_of_spells, "188.2").
number("1.3", repeat, "820.1.d").
number("1.3", triggering, "383.3").
number("1.3", each_targeting_counts, "383.4.b.3").
number("1.3", picking_an_incident, "383.1.b").
number("1.3", ordering_triggers, "383.3.d").
number("1.3", optional_triggers, "383.3.a").
number("1.3", trigger_without_choices, "402.3").
number("1.3", delayed_abilities, "390").
number("1.3", replacing, "370.1").
number("1.3", ordering_replacements, "372").
number("1.3", lasting_effects, "472").
number("1.3", layers, "471").
number("1.3", hiding, "811.1.c").
number("1.3", needs_hidden, "811.1").
number("1.3", hide_in_open_state, "811.1.b").
number("1.3", hide_at_own_battlefield, "107.3.c").
number("1.3", hiding_place, "811.1.b").
number("1.3", facedown_room, "107.3.b.2").
number("1.3", one_facedown_card, "107.3.b").
number("1.3", hidden_this_turn, "811.1.b").
number("1.3", hidden_elsewhere, "811.1.d").
number("1.3", moving, "441").
number("1.3", own_unit_moves, "144").
number("1.3", needs_ganking, "144.4.c").
number("1.3", standard_destination, "144.4").
number("1.3", joins_teammate, "442.2.b").
number("1.3", joins_two_others, "444.2").
number("1.3", recalling, "450").
number("1.3", teammates_apart, "442.2.b").
number("1.3", contesting, "187.3.a").
number("1.3", showdown_begins, "344").
number("1.3", passing_focus, "347.3").
number("1.3", focus_passes, "346").
number("1.3", focus_stays, "346.1").
number("1.3", showdown_closes, "348").
number("1.3", combat_staged, "455").
number("1.3", combat_begins, "459.2.b").
number("1.3", designations, "323.2").
number("1.3", assigning_damage, "460.2.c").
number("1.3", assign_all_damage, "460.2.c").
number("1.3", lethal_first, "460.2.c.3").
number("1.3", excess_damage, "460.2.c.4").
number("1.3", tank_first, "815.1.b").
number("1.3", backline_last, "826.3").
number("1.3", attackers_recalled, "461.1.a.2").
number("1.3", combat_result, "461.3.a").
number("1.3", combat_ends, "461.7").
number("1.3", establishing_control, "187.4").
number("1.3", losing_control, "187.4.c").
number("1.3", scoring, "464").
number("1.3", scoring_once, "465").
number("1.3", final_point, "466.1.b").
number("1.3", gaining_points, "466.1").
number("1.3", points_shared, "484.8").
number("1.3", victory, "323.1").
number("1.3", lethal_damage, "323.5").
number("1.3", killing, "428.1").
number("1.3", changing_zones, "110").
number("1.3", discarding, "422.1").
number("1.3", recycling, "416.1").
number("1.3", drawing, "413.1").
number("1.3", channeling, "430.1").
number("1.3", exhausting, "414.1").
number("1.3", readying, "415.1").
number("1.3", buffing, "426.1").
number("1.3", spending_a_buff, "702.2.b").
number("1.3", stunning, "423.1").
number("1.3", dealing_damage, "417.1").
number("1.3", healing, "418.1").
number("1.3", countering, "425.1.a").
number("1.3", adding, "429.1").
number("1.3", adding_while_paying, "429.3").
number("1.3", emptying_pools, "166").
number("1.3", gaining_xp, "730.1").
number("1.3", attaching, "434.1").
number("1.3", tokens, "182.1.a").
number("1.3", wrong_zone, "133").
number("1.3", own_zones, "056").
number("1.3", one_legend, "103.1").
number("1.3", one_champion, "108.3.c.1").
number("1.3", gear_recalled, "323.7").
number("1.3", unit_status, "142").
number("1.3", new_object, "110").
number("1.3", attached_together, "719.3").
number("1.3", twelve_runes, "160.2.a").
number("1.3", teammates_same_legend, "484.8.g").
number("1.3", teammates_same_battlefield, "484.8.h").
number("1.3", one_battlefield_each, "480.4.a").
number("1.3", revealing, "424.1").
number("1.3", burning_out, "431.2").
number("1.3", predicting, "436.1").
number("1.3", creating, "439.1").
number("1.3", replacing_with_token, "438.1").
number("1.3", additional_turns, "737").
number("1.3", doubling, "432").
number("1.3", detaching, "435").
number("1.3", preventing, "437").

% Other places where the book says the same. A scenario may cite these too.
restated("1.3", needs_priority, ("312.1.b"; "313.4"; "310.1.a")).
restated("1.3", needs_reaction, ("331.1.a"; "331.1.b"; "358.3"; "338.1.a.1")).
restated("1.3", needs_action, ("313.1.a"; "343.1.a"; "343.1.b"; "358.3")).
restated("1.3", needs_target, ("355.9.b"; "402.2"; "358.1")).
restated("1.3", needs_payment, ("144.2"; "414.4"; "416.3")).
restated("1.3", needs_neutral_open, ("144.1.b"; "144.1.c")).
restated("1.3", needs_ganking, ("810.1.b")).
restated("1.3", hidden_this_turn, ("811.6")).
restated("1.3", hidden_elsewhere, ("811.1.d.1"; "811.1.d.2"; "811.1.d.3")).
restated("1.3", tank_first, ("815.1.c.2")).
restated("1.3", forbidden_by_card, ("002")).
restated("1.3", joins_two_others, ("144.4.a.1"; "457.1"; "442.2.a")).
restated("1.3", hiding_place, ("107.3.c"; "107.3.b"; "421.1")).
