% How a card is played, enters and leaves, and what ends with that.

% ---- Playing

aside(has_left(Card, trash), playing_a_card) :- reasoning, does(play(_, Card)), holds(in(Card, trash)).
aside(has_left(Card, trash), playing_a_card) :- reasoning, effect_plays(_, Card, _), holds(in(Card, trash)).
aside(not_played_there(Text), forbidden_by_card) :-
    reasoning, stalled(finalize(Item)), holds(item(Item, card, _, _, _)), ruling(Text, _, only_to(_)).
aside(play_is_skipped(Card, Player, Text), forbidden_by_card) :-
    reasoning, told_to_play(Card, Player), ruled(Player, cannot(play_any(card)), Text).
aside(used_on(Text, Card), delayed_passives) :-
    reasoning, doing(finalize(Item)), holds(item(Item, card, Card, _, _)), ends(Text), holds(delayed(Text, _, Ability, _, _)),
    passive(Ability, _, _).
aside(by_its_leave(Card, Place, Text), further_places) :-
    reasoning, does(Root), entering(Root, Card, Player), chose(place(card), Place), not holds(controls(Player, Place)),
    ruled(Card, may_go_to(Places), Text), matches(Text, Places, Place).

% ---- Entering

aside(no_window(Card), permanents_resolve) :- reasoning, lands(_, Card, _).
aside(comes_exhausted(Unit), entering_exhausted) :- reasoning, enters(Unit, _, _), adds(status(Unit, exhausted)).
aside(comes_ready(Card, Text), entering_exhausted) :-
    reasoning, lands(Item, Card, _), ruled(Card, enters_ready, Text), not holds(noted(Item, terms, ready)).
aside(comes_accelerated(Card), accelerate) :- reasoning, lands(Item, Card, _), holds(noted(Item, paid, accelerate)).
aside(enters_instead(Card, To, Place), replacing) :- reasoning, founds(Card, Place, _), played_to(Card, _, To).
aside(not_controlled(Player, Place), invalid_destination) :-
    reasoning, lands(Item, Card, Player), is_a(Card, unit), holds(noted(Item, from, gone)), holds(noted(Item, place, base)),
    occupies(Player, Place), battlefield(Place), not holds(controls(Player, Place)).

% It comes after the moment at which its ability would have counted.
latecomer(Object, Ability) :- reasoning, lands(_, Object, _), card(Object, Card), ability(Card, Ability).
latecomer(Object, Ability) :- reasoning, given(Object, control(_, _), _), bears(Object, Ability, _).
aside(after_the_trigger(Object, Item), passive_abilities) :-
    latecomer(Object, Ability), passive(Ability, _, triggers_again(_)), holds(item(Item, triggered, _, _, _)).
aside(after_the_start(Object, Phase), trigger_condition) :-
    latecomer(Object, Ability), trigger(Ability, start_of(Phase), _), holds(phase(Phase)), Phase != main.

% ---- Leaving, and a change that ends

aside(forgets(Object), changing_zones) :- reasoning, departs(Object), on_board(Object), was_changed(Object).
was_changed(Object) :- reasoning, holds((damage(Object, _); lasting(_, Object, _, _); status(Object, (buffed; stunned; empowered)))).
wearing_off(Object, Change, Until) :-
    reasoning, drops(lasting(N, Object, Change, Until)), holds(lasting(N, Object, Change, Until)), not departs(Object).
aside(wears_off(Object, Change), expiration_step) :- wearing_off(Object, Change, this_turn).
aside(wears_off(Object, Change), lasting_effects) :- wearing_off(Object, Change, Until), Until != this_turn.
aside(stops_applying(Text, Object, Change), passive_abilities) :-
    reasoning, drops(applied(Text, Object, Change)), not adds(applied(Text, Object, Change)), not departs(Object).
aside(loses_role(Unit, Role), designations) :-
    reasoning, drops(status(Unit, Role)), holds(status(Unit, Role)), Role = (attacking; defending), not departs(Unit).
aside(damage_goes(Unit), healing) :-
    reasoning, drops(damage(Unit, _)), not adds(damage(Unit, _)), not departs(Unit), not happens(heal(Unit), _).
aside(left_behind(Gear, Unit, Place), detaching) :-
    reasoning, departs(Unit), holds(attached(Gear, Unit)), holds(at(Unit, Place)), not departs(Gear).
aside(runs_out(Text), delayed_abilities) :-
    reasoning, expires(Until), holds(delayed(Text, _, Ability, _, Until)), passive(Ability, _, _), not once(Ability).
aside(ceases(Token), tokens_vanish) :- reasoning, vanishes(Token), on_board(Token).
aside(strayed(Gear, Place), gear_recalled) :-
    reasoning, doing(tidy), to_be_recalled(Gear), gear(Gear), holds(at(Gear, Place)), battlefield(Place).
aside(no_refund(Card), countering) :- reasoning, countered(Item), holds(item(Item, card, Card, _, _)).
aside(kept_from_trash(Text, Card), replacing) :-
    reasoning, put_away(Item, Card), not holds(noted(Item, terms, then(_))), owner(Card, Player), ruled(Player, banishes_instead_of_trash, Text).
aside(never_for_the_trash(Text, Card), replacing) :-
    reasoning, put_away(Item, Card), holds(noted(Item, terms, then(_))), owner(Card, Player), ruled(Player, banishes_instead_of_trash, Text).
aside(sent_by_terms(Card, Zone), then_recycle_it) :- reasoning, sent_on(Card, Zone, _).
