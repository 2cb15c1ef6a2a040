% Core Rules 1.3 (Unleashed). Its behaviour is not modelled, so a scenario gets no verdict under it.
% A scenario whose `rules` line starts here may still cite these numbers, and run under a later edition.

edition_not_modelled("1.3").

restated("1.3", needs_priority, ("312.1.a"; "312.1.b"; "313.4"; "310.1.a")).
restated("1.3", needs_reaction, ("309.1.a"; "331.1.a"; "331.1.b"; "358.3")).
restated("1.3", needs_action, ("308.1.a"; "313.1.a"; "343.1.a"; "343.1.b"; "358.3")).
restated("1.3", needs_target, ("355.8"; "355.9.b"; "402.2")).
restated("1.3", needs_payment, ("357.1"; "144.2"; "414.4"; "416.3")).
restated("1.3", needs_neutral_open, ("144.1"; "144.1.b"; "144.1.c")).
restated("1.3", invalid_destination, "355.2.a").
restated("1.3", needs_ganking, ("144.4.c"; "810.1.b")).
restated("1.3", hidden_this_turn, ("811.1.b"; "811.6")).
restated("1.3", hidden_elsewhere, ("811.1.d"; "811.1.d.1"; "811.1.d.2")).
restated("1.3", lethal_first, "460.2.c.3").
restated("1.3", excess_damage, "460.2.c.4").
restated("1.3", tank_first, ("815.1.b"; "815.1.c.2")).
restated("1.3", forbidden_by_card, ("054.1"; "002")).
restated("1.3", standard_destination, "144.4").
restated("1.3", effect_destination, "355.4.a").
restated("1.3", joins_teammate, "442.2.b").
restated("1.3", joins_two_others, ("444.2"; "144.4.a.1"; "457.1")).
restated("1.3", hiding_place, "107.3.c").
restated("1.3", hiding_place, "107.3.b").
restated("1.3", ending_the_turn, "305").
restated("1.3", inviting_in_main_phase, "316.2.b").
