% How the rules are cited.

% book.csv has the numbers of this edition.
book_accounts_for("1.5").

% A scenario with no `rules` line cites the numbers of this one, whatever editions come later.
numbers_default_to("1.5").

% These are cited under their own numbers, but reported under one of the names that the language fixes.
goes_by((standard_destination; effect_destination; joins_teammate; joins_two_others), invalid_destination).
goes_by(hiding_place, invalid_destination).
goes_by((ending_the_turn; inviting_in_main_phase), needs_neutral_open).

% Where several objects share a name, a refusal for one of these only shows that another of them was meant.
wrong_object((playable_zone; controller_activates; activated_on_board; own_unit_moves; needs_ability)).
