% The questions that the rules leave open, and their readings (docs/questions.md). What comes out the same under every
% reading is a verdict. A question that has none listed here never gets one.

can_be_read(burned_or_not, (burned; not_burned)).
can_be_read(damage_of_a_gear, (stays; goes)).
can_be_read(destination_changed, (moves; negated; ignored)).
can_be_read(discount_of_other_domain, (lowers; is_lost)).
can_be_read(doubled_twice, (2; 3; 4)).
can_be_read(first_turn_channel, (1; 2)).
can_be_read(flow_left_behind, (lasts; is_gone)).
can_be_read(keyword_with_text, (whole; bare)).
can_be_read(open_question, (goes_on; stops)).
can_be_read(pair_parted, (legal; illegal)).
can_be_read(past_the_minimum, (goes_past; stops_there)).
can_be_read(place_of_ignored_move, (counts; ignored)).
can_be_read(point_or_card, (draws; nothing)).
can_be_read(points_from_hold_effect, (count; do_not_count)).
can_be_read(same_timestamp, (highest_first; lowest_first)).
can_be_read(split_with_bonus, (whole; each)).
can_be_read(unpaid_party, (none_moves; one_moves)).
can_be_read(whose_damage, (theirs; not_theirs)).

% Other names that `expect no verdict because` accepts for them.
also_called((doubled_twice; past_the_minimum; point_or_card; same_timestamp), effects_in_unknown_order).
also_called((damage_of_a_gear; keyword_with_text), change_not_modelled).
also_called(first_turn_channel, channel_changes_meet).
also_called(spoiled_after_deciding, spoiled_by_payment).
