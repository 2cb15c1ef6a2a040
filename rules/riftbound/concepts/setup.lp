% A scenario's set-up: what follows from it, and what makes it impossible.

% setting_up: this is the first step, which reads the set-up.
% @rule none
setting_up :- doing(set_up).
queued(layers, layers(0)) :- setting_up, granting(_, _, _).
queued(chores, check_set_up) :- setting_up.

% A battlefield starts under the control of the player whose units stand there.
% @rule establishing_control
adds(controls(Player, Battlefield)) :- setting_up, occupies(Player, Battlefield).

% Whatever a teammate controls now is taken to have been theirs when this turn was scored.
% @rule teammates_battlefield
adds(out_of_reach(Battlefield)) :- setting_up, holds(turn(Player)), teammate(Player, Mate), occupies(Mate, Battlefield).

% @rule points_shared
adds(points(Mate, Points)) :- setting_up, holds(points(Player, Points)), teammate(Player, Mate).

% A Rune Deck holds twelve, less the runes on the board.
% @rule twelve_runes
runes_out(Player, Count) :- player(Player), Count = #count { Rune : rune(Rune), owner(Rune, Player) }.
adds(rune_deck(Player, 1, 13 - Count)) :- setting_up, runes_out(Player, Count).

% ---- Impossible positions

% checking: this step checks that the set-up is possible.
% @rule none
checking :- doing(check_set_up).
queued(cleanup, settle) :- checking, not starting.

% @rule teammates_apart, combat_staged
sharing(Battlefield, Unit, Other) :-
    checking, battlefield(Battlefield), unit_at(Unit, Player, Battlefield), unit_at(Other, Second, Battlefield), Player < Second.
impossible(teammates_apart, together(Other, Unit, Battlefield)) :-
    sharing(Battlefield, Unit, Other), controller(Unit, Player), controller(Other, Mate), teammate(Player, Mate).
impossible(combat_staged, together(Other, Unit, Battlefield)) :-
    sharing(Battlefield, Unit, Other), controller(Unit, Player), controller(Other, Second), opposed(Player, Second).

% @rule lethal_damage
impossible(lethal_damage, already_lethal(Unit)) :- checking, lethally_damaged(Unit).

% @rule victory
impossible(victory, already_won(Player)) :- checking, leads_to_win(Player).

% @rule points_shared
impossible(points_shared, points_differ(Player, Mate)) :-
    checking, teammate(Player, Mate), Player < Mate, holds(points(Player, Points)), holds(points(Player, Other)), Points < Other.

% belongs(Object): a set-up may have it where it is.
% @rule wrong_zone
belongs(Object) :- unit(Object).
belongs(Object) :- gear(Object).
belongs(Object) :- rune(Object), holds(at(Object, base(_))).
belongs(Object) :- battlefield(Object), is_a(Object, battlefield).
belongs(Object) :- legend(Object), is_a(Object, legend).
belongs(Object) :- holds(in(Object, champion)), card(Object, Card), supertype(Card, champion).
belongs(Object) :- holds(in(Object, champion)), card(Object, stand_in).
belongs(Object) :- holds(in(Object, Zone)), Zone != legend, Zone != champion, Zone != spare_legends,
    playable_type(Object), not token(Object).
impossible(wrong_zone, misplaced(Object)) :- checking, card(Object, _), not belongs(Object).
impossible(wrong_zone, misplaced(Object)) :- checking, battlefield(Object), not is_a(Object, battlefield).
impossible(wrong_zone, misplaced(Object)) :- checking, holds(in_rune_deck(_, _, Object)), not type(Object, rune).

% @rule own_zones
impossible(own_zones, in_another_zone(Object, Player)) :-
    checking, holds(in(Object, Zone)), holds(controls(Player, Object)), not holds(in(Object, facedown(_))), Zone != chain.

% @rule one_legend
impossible(one_legend, two_in_zone(Other, Object)) :-
    checking, holds(in(Object, legend)), holds(in(Other, legend)), Object < Other, owner(Object, Player), owner(Other, Player).

% @rule one_champion
impossible(one_champion, two_in_zone(Other, Object)) :-
    checking, holds(in(Object, champion)), holds(in(Other, champion)), Object < Other, owner(Object, Player),
    owner(Other, Player).

% @rule gear_recalled
impossible(gear_recalled, misplaced(Object)) :- checking, to_be_recalled(Object).

% @rule unit_status
only_for_units((buffed; stunned)).
impossible(unit_status, not_a_unit_on_board(Object)) :-
    checking, holds(status(Object, Status)), only_for_units(Status), not unit(Object).
impossible(unit_status, not_a_unit_on_board(Object)) :- checking, holds(damage(Object, _)), not unit(Object).

% @rule new_object
impossible(new_object, not_in_play(Object)) :- checking, holds(status(Object, _)), not in_play(Object).

% @rule attaching
impossible(attaching, cannot_attach(Gear, Unit)) :- checking, holds(attached(Gear, Unit)), not attachable(Gear, Unit).

% @rule attached_together
impossible(attached_together, apart(Gear, Unit)) :-
    checking, holds(attached(Gear, Unit)), holds(at(Gear, Place)), not holds(at(Unit, Place)), on_board(Unit).

% @rule needs_hidden
impossible(needs_hidden, lacks(Card, hidden)) :- checking, holds(in(Card, facedown(_))), not has(Card, hidden).

% @rule hide_at_own_battlefield
impossible(hide_at_own_battlefield, facedown_without_control(Card, Battlefield)) :- checking, exposed(Card, Battlefield).

% @rule one_facedown_card
impossible(one_facedown_card, two_in_zone(Other, Card)) :-
    checking, holds(in(Card, facedown(Battlefield))), holds(in(Other, facedown(Battlefield))), Card < Other.

% @rule twelve_runes
impossible(twelve_runes, too_many_runes(Player, Out + Listed)) :-
    checking, runes_out(Player, Out), Listed = #count { N : holds(in_rune_deck(Player, N, _)) }, Out + Listed > 12.

% @rule teammates_same_legend
impossible(teammates_same_legend, same_card(Other, Legend)) :-
    checking, legend(Legend), legend(Other), Legend < Other, card(Legend, Card), card(Other, Card),
    owner(Legend, Player), owner(Other, Mate), teammate(Player, Mate).

% @rule teammates_same_battlefield
same_battlefield(Place, Other) :-
    checking, battlefield(Place), battlefield(Other), Place < Other, card(Place, Card), card(Other, Card),
    Card != blank_battlefield.
impossible(teammates_same_battlefield, same_card(Other, Place)) :-
    same_battlefield(Place, Other), owner(Place, Player), owner(Other, Mate), teammate(Player, Mate).

% Of three battlefields, two come from one team.
% @rule teammates_same_battlefield
impossible(teammates_same_battlefield, same_card(right, middle)) :-
    holds(mode(teams)), same_battlefield(left, middle), same_battlefield(middle, right).

% @rule one_battlefield_each
impossible(one_battlefield_each, both_from(Other, Place, Player)) :-
    checking, battlefield(Place), battlefield(Other), Place < Other, owner(Place, Player), owner(Other, Player), player(Player).
