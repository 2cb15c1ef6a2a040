% Core Rules 1.5 (Radiance). The chapters describe this edition, so it turns on no switch.

edition("1.5", (ogn; ogs; sfd; unl; ven; rad)).

number("1.5", needs_priority, "312.1.a").
number("1.5", needs_reaction, "309.1.a").
number("1.5", needs_action, "308.1.a").
number("1.5", needs_neutral_open, "144.1").
number("1.5", ending_the_turn, "305").
number("1.5", inviting_in_main_phase, "316.5.b").
number("1.5", needs_own_turn, "410").
number("1.5", not_asked, "411.2.b").
number("1.5", nothing_to_pass, "316.9").
number("1.5", game_over, "196").
number("1.5", invite_teammate, "316.5.b.1").
number("1.5", priority, "312.2").
number("1.5", passing, "339").
number("1.5", phases, "314").
number("1.5", conceding, "651").
number("1.5", playing_a_card, "354").
number("1.5", playable_zone, "420.1.a").
number("1.5", played_by_effect, "420.3").
number("1.5", activating, "377.3").
number("1.5", needs_ability, "377").
number("1.5", controller_activates, "378").
number("1.5", activated_on_board, "380").
number("1.5", ability_condition, "377.2.b").
number("1.5", attached_text_inactive, "718.2").
number("1.5", needs_target, "355.8").
number("1.5", targeting, "355.5").
number("1.5", choosing_modes, "355.3").
number("1.5", no_such_choice, "355").
number("1.5", invalid_destination, "355.2.a").
number("1.5", effect_destination, "355.4.a").
number("1.5", needs_payment, "203.3").
number("1.5", forbidden_by_card, "054.1").
number("1.5", legality_check, "358.5").
number("1.5", finalizing, "337.1").
number("1.5", permanents_resolve, "337.2").
number("1.5", resolving, "340.1").
number("1.5", targets_checked_again, "359.3.e.5").
number("1.5", negated, "359.3.e.6").
number("1.5", narrowing_targets, "355.11.b").
number("1.5", splitting_damage, "355.14.f").
number("1.5", picking, "355.18").
number("1.5", new_choices, "753").
number("1.5", control_of_spells, "191.3").
number("1.5", repeat, "820.1.d").
number("1.5", triggering, "383.3").
number("1.5", ordering_triggers, "383.3.d").
number("1.5", optional_triggers, "383.3.a").
number("1.5", trigger_without_choices, "403.4").
number("1.5", delayed_abilities, "391").
number("1.5", replacing, "370.1").
number("1.5", ordering_replacements, "372").
number("1.5", lasting_effects, "479").
number("1.5", layers, "478").
number("1.5", hiding, "811.1.c").
number("1.5", needs_hidden, "811.1").
number("1.5", hide_in_open_state, "811.1.b").
number("1.5", hide_at_own_battlefield, "107.3.c").
number("1.5", one_facedown_card, "107.3.b").
number("1.5", hidden_this_turn, "811.1.b").
number("1.5", hidden_elsewhere, "811.1.d").
number("1.5", moving, "448").
number("1.5", own_unit_moves, "144").
number("1.5", needs_ganking, "144.4.c").
number("1.5", standard_destination, "144.4").
number("1.5", joins_teammate, "449.2.b").
number("1.5", joins_two_others, "451.2").
number("1.5", recalling, "457").
number("1.5", teammates_apart, "449.2.b").
number("1.5", contesting, "190.3.a").
number("1.5", showdown_begins, "344").
number("1.5", passing_focus, "347.2").
number("1.5", focus_passes, "346").
number("1.5", focus_stays, "346.1").
number("1.5", showdown_closes, "348").
number("1.5", combat_staged, "462").
number("1.5", combat_begins, "466.2.c").
number("1.5", designations, "323.2").
number("1.5", assigning_damage, "467.2.c").
number("1.5", assign_all_damage, "467.2.c").
number("1.5", lethal_first, "467.2.c.3").
number("1.5", excess_damage, "467.2.c.4").
number("1.5", tank_first, "815.1.b").
number("1.5", backline_last, "826.3").
number("1.5", attackers_recalled, "468.1.a.2").
number("1.5", combat_result, "468.3.a").
number("1.5", combat_ends, "468.7").
number("1.5", establishing_control, "190.4").
number("1.5", losing_control, "190.4.c").
number("1.5", scoring, "471").
number("1.5", scoring_once, "472").
number("1.5", final_point, "473.1.b").
number("1.5", gaining_points, "473.1").
number("1.5", points_shared, "491.8.d").
number("1.5", victory, "323.1").
number("1.5", lethal_damage, "323.4").
number("1.5", killing, "429.1").
number("1.5", changing_zones, "124").
number("1.5", discarding, "423.1").
number("1.5", recycling, "417.1").
number("1.5", drawing, "414.1").
number("1.5", channeling, "431.1").
number("1.5", exhausting, "415.1").
number("1.5", readying, "416.1").
number("1.5", buffing, "427.1").
number("1.5", spending_a_buff, "702.2.b").
number("1.5", stunning, "424.1").
number("1.5", dealing_damage, "418.1").
number("1.5", healing, "419.1").
number("1.5", countering, "426.1.a").
number("1.5", adding, "430.1").
number("1.5", emptying_pools, "167").
number("1.5", gaining_xp, "730.1").
number("1.5", attaching, "435.1").
number("1.5", tokens, "185.2.a").
number("1.5", wrong_zone, "133").
number("1.5", own_zones, "056").
number("1.5", one_legend, "103.2").
number("1.5", one_champion, "108.3.c.1").
number("1.5", gear_recalled, "323.6").
number("1.5", unit_status, "142").
number("1.5", new_object, "124.1").
number("1.5", attached_together, "719.3").
number("1.5", twelve_runes, "161.2.a").
number("1.5", teammates_same_legend, "491.8.h").
number("1.5", teammates_same_battlefield, "491.8.i").
number("1.5", one_battlefield_each, "487.4.a").

% Other places where the book says the same. A scenario may cite these too.
restated("1.5", needs_reaction, ("331.1.a"; "331.1.b"; "338.1.a.1"; "358.4")).
restated("1.5", needs_action, ("313.1.a"; "343.1.a"; "343.1.b"; "358.4")).
restated("1.5", needs_priority, ("312.1.b"; "313.4"; "310.1.a")).
restated("1.5", needs_neutral_open, ("144.1.b"; "144.1.c")).
restated("1.5", needs_target, ("355.9.b"; "358.1"; "403.3")).
restated("1.5", needs_payment, ("357.1"; "358.2"; "144.2"; "415.4"; "417.3")).
restated("1.5", needs_ganking, ("810.1.b")).
restated("1.5", hidden_elsewhere, ("811.1.d.1"; "811.1.d.2"; "811.1.d.3")).
restated("1.5", hidden_this_turn, ("811.6")).
restated("1.5", tank_first, ("815.1.c.2")).
restated("1.5", joins_two_others, ("144.4.a.1"; "449.2.a"; "464.1")).
restated("1.5", forbidden_by_card, ("002")).
