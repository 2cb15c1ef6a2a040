% A scenario's set-up: what follows from it, and what makes it impossible.

setting_up :- doing(set_up).
queued(20, layers(0)) :- setting_up, granting(_, _, _).
queued(70, check_set_up) :- setting_up.

% A battlefield starts under the control of the player whose units stand there.
adds(controls(Player, Battlefield)) :- setting_up, occupies(Player, Battlefield).

% Whatever a teammate controls now is taken to have been theirs when this turn was scored.
adds(out_of_reach(Battlefield)) :- setting_up, holds(turn(Player)), teammate(Player, Mate), occupies(Mate, Battlefield).

adds(points(Mate, Points)) :- setting_up, holds(points(Player, Points)), teammate(Player, Mate).

% A Rune Deck holds twelve, less the runes on the board.
runes_out(Player, Count) :- player(Player), Count = #count { Rune : rune(Rune), owner(Rune, Player) }.
adds(rune_deck(Player, 1, 13 - Count)) :- setting_up, runes_out(Player, Count).

% ---- Impossible positions

checking :- doing(check_set_up).
queued(80, settle) :- checking.

sharing(Battlefield, Unit, Other) :-
    checking, battlefield(Battlefield), unit_at(Unit, Player, Battlefield), unit_at(Other, Second, Battlefield), Player < Second.
impossible(teammates_apart, together(Other, Unit, Battlefield)) :-
    sharing(Battlefield, Unit, Other), controller(Unit, Player), controller(Other, Mate), teammate(Player, Mate).
impossible(combat_staged, together(Other, Unit, Battlefield)) :-
    sharing(Battlefield, Unit, Other), controller(Unit, Player), controller(Other, Second), opposed(Player, Second).

impossible(lethal_damage, already_lethal(Unit)) :- checking, lethally_damaged(Unit).

impossible(victory, already_won(Player)) :- checking, leads_to_win(Player).
impossible(points_shared, points_differ(Player, Mate)) :-
    checking, teammate(Player, Mate), Player < Mate, holds(points(Player, Points)), holds(points(Player, Other)), Points < Other.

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

impossible(own_zones, in_another_zone(Object, Player)) :-
    checking, holds(in(Object, Zone)), holds(controls(Player, Object)), not holds(in(Object, facedown(_))), Zone != chain.

impossible(one_legend, two_in_zone(Other, Object)) :-
    checking, holds(in(Object, legend)), holds(in(Other, legend)), Object < Other, owner(Object, Player), owner(Other, Player).
impossible(one_champion, two_in_zone(Other, Object)) :-
    checking, holds(in(Object, champion)), holds(in(Other, champion)), Object < Other, owner(Object, Player),
    owner(Other, Player).

impossible(gear_recalled, misplaced(Object)) :- checking, astray(Object).

only_for_units((buffed; stunned)).
impossible(unit_status, not_a_unit_on_board(Object)) :-
    checking, holds(status(Object, Status)), only_for_units(Status), not unit(Object).
impossible(unit_status, not_a_unit_on_board(Object)) :- checking, holds(damage(Object, _)), not unit(Object).
impossible(new_object, not_in_play(Object)) :- checking, holds(status(Object, _)), not in_play(Object).

impossible(attaching, cannot_attach(Gear, Unit)) :- checking, holds(attached(Gear, Unit)), not attachable(Gear, Unit).
impossible(attached_together, apart(Gear, Unit)) :-
    checking, holds(attached(Gear, Unit)), holds(at(Gear, Place)), not holds(at(Unit, Place)), on_board(Unit).

impossible(needs_hidden, lacks(Card, hidden)) :- checking, holds(in(Card, facedown(_))), not has(Card, hidden).
impossible(hide_at_own_battlefield, facedown_without_control(Card, Battlefield)) :- checking, exposed(Card, Battlefield).
impossible(one_facedown_card, two_in_zone(Other, Card)) :-
    checking, holds(in(Card, facedown(Battlefield))), holds(in(Other, facedown(Battlefield))), Card < Other.

impossible(twelve_runes, too_many_runes(Player, Out + Listed)) :-
    checking, runes_out(Player, Out), Listed = #count { N : holds(in_rune_deck(Player, N, _)) }, Out + Listed > 12.

impossible(teammates_same_legend, same_card(Other, Legend)) :-
    checking, legend(Legend), legend(Other), Legend < Other, card(Legend, Card), card(Other, Card),
    owner(Legend, Player), owner(Other, Mate), teammate(Player, Mate).

same_battlefield(Place, Other) :-
    checking, battlefield(Place), battlefield(Other), Place < Other, card(Place, Card), card(Other, Card),
    Card != blank_battlefield.
impossible(teammates_same_battlefield, same_card(Other, Place)) :-
    same_battlefield(Place, Other), owner(Place, Player), owner(Other, Mate), teammate(Player, Mate).

% Of three battlefields, two come from one team.
impossible(teammates_same_battlefield, same_card(right, middle)) :-
    holds(mode(teams)), same_battlefield(left, middle), same_battlefield(middle, right).

impossible(one_battlefield_each, both_from(Other, Place, Player)) :-
    checking, battlefield(Place), battlefield(Other), Place < Other, owner(Place, Player), owner(Other, Player), player(Player).
