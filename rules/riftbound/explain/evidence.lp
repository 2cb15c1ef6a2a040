% The facts that made a refusal apply: because(Action, Rule, Evidence).
% since(Evidence, Fact) names the fact of the position behind it, which the driver traces to the line that made it so.

% ---- Timing

because(Action, needs_priority, has_priority(Player)) :- barred(Action, needs_priority), holds(priority(Player)).
because(Action, needs_priority, must_decide(Player)) :- barred(Action, needs_priority), doing(decide(Player, _)).
because(Action, not_asked, has_priority(Player)) :- barred(Action, not_asked), holds(priority(Player)).
because(Action, not_asked, other_question(Player)) :- barred(Action, not_asked), doing(decide(Player, _)).
because(answer(Player, Decision), not_asked, is_mandatory(Item)) :-
    barred(answer(Player, Decision), not_asked), doing(decide(Player, finalize(Item))), holds(item(Item, triggered, _, Ability, _)),
    not declinable(Ability).
because(Action, game_over, wins(Player)) :- barred(Action, game_over), holds(winner(Player)).
because(Action, needs_own_turn, whose_turn(Player)) :- barred(Action, needs_own_turn), holds(turn(Player)).
because(Action, nothing_to_pass, neutral_open) :- barred(Action, nothing_to_pass).

because(Action, needs_reaction, lacks(Card, reaction)) :- barred(Action, needs_reaction), announced(Action, Card).
because(Action, needs_reaction, ability_lacks_reaction(Object)) :-
    barred(Action, needs_reaction), activating(Action, _, Object, _).
because(Action, Rule, flow_is_no_timing) :-
    barred(Action, Rule), Rule = (needs_reaction; needs_action), announced(Action, Card), holds(in(Card, trash)), has(Card, flow).
because(Action, needs_action, has_neither(Card)) :- barred(Action, needs_action), announced(Action, Card).
because(Action, needs_action, ability_has_neither(Object)) :- barred(Action, needs_action), activating(Action, _, Object, _).

wants_quiet((needs_neutral_open; ending_the_turn; inviting_in_main_phase)).
wants_no_chain((needs_reaction; hide_in_open_state)).
wants_no_chain(Rule) :- wants_quiet(Rule).
wants_no_showdown(needs_action).
wants_no_showdown(Rule) :- wants_quiet(Rule).
because(Action, Rule, on_chain(Item)) :- barred(Action, Rule), wants_no_chain(Rule), newest(Item).
because(Action, Rule, showdown_at(Battlefield)) :- barred(Action, Rule), wants_no_showdown(Rule), fight_at(Battlefield).

since(has_priority(Player), priority(Player)) :- because(_, _, has_priority(Player)).
since(must_decide(Player), doing(Task)) :- because(_, _, must_decide(Player)), doing(Task).
since(wins(Player), winner(Player)) :- because(_, _, wins(Player)).
since(whose_turn(Player), turn(Player)) :- because(_, _, whose_turn(Player)).
since(on_chain(Item), rank(Item, Rank)) :- because(_, _, on_chain(Item)), holds(rank(Item, Rank)).
since(showdown_at(Place), showdown(Place)) :- because(_, _, showdown_at(Place)), holds(showdown(Place)).
since(showdown_at(Place), combat(Place, Attacker, Defender)) :-
    because(_, _, showdown_at(Place)), holds(combat(Place, Attacker, Defender)), not holds(showdown(Place)).

% ---- The card or ability itself

% These are worked out below into where the object is, and whose it is.
% whose(Action, Rule, Object): the refusal should say whose the object is.
whereabouts(Action, playable_zone, Card) :- refused(Action, playable_zone), announced(Action, Card).
whereabouts(Action, playable_zone, Card) :- refused(Action, playable_zone), hiding(Action, Card, _).
because(Action, playable_zone, hidden_from_hand_only) :- refused(Action, playable_zone), hiding(Action, _, _).
whereabouts(Action, playable_zone, Card) :- false_remark(Action, from, _), draft(Root, Action), announced(Root, Card).
whereabouts(Action, activated_on_board, Object) :- barred(Action, activated_on_board), activating(Action, _, Object, _).
whose(Action, playable_zone, Card) :-
    barred(Action, playable_zone), actor(Action, Player), whereabouts(Action, _, Card), not controller(Card, Player).
whose(Action, controller_activates, Object) :- barred(Action, controller_activates), activating(Action, _, Object, _).

because(Action, playable_zone, not_playable(Card)) :- announced(Action, Card), not playable_type(Card).
lacks_ability(activate(Player, Object, N), Object, N) :- barred(activate(Player, Object, N), needs_ability).
because(Action, needs_ability, no_ability(Object, N)) :- lacks_ability(Action, Object, N), numbered(Object, _, _, _).
because(Action, needs_ability, no_ability(Object)) :- lacks_ability(Action, Object, _), not numbered(Object, _, _, _).
because(Action, needs_ability, triggers_by_itself(Keyword, in_words(event, Keyword, Verb))) :-
    lacks_ability(Action, Object, _), has(Object, Keyword), trigger(Keyword, Verb, me).
because(Action, attached_text_inactive, attached(Gear, Unit)) :-
    barred(Action, attached_text_inactive), activating(Action, _, Gear, _), holds(attached(Gear, Unit)).
because(Action, needs_hidden, lacks(Card, hidden)) :- barred(Action, needs_hidden), hiding(Action, Card, _).
because(Action, hidden_this_turn, just_hidden(Card)) :- barred(Action, hidden_this_turn), announced(Action, Card).
because(Action, forbidden_by_card, forbids(Text)) :-
    barred(Action, forbidden_by_card), playing(Action, _, Player), ruled(Player, cannot(play_any(card)), Text).
because(Action, Rule, not_a_choice(Value)) :- false_remark(Action, Clause, Value), remark_fault(Clause, Rule), Clause != from.
because(Action, no_such_choice, not_a_choice(Value)) :- false_remark(Action, Clause, Value), not remark_fault(Clause, _).

since(attached(Gear, Unit), attached(Gear, Unit)) :- because(_, _, attached(Gear, Unit)).
since(just_hidden(Card), status(Card, this_turn(hidden))) :- because(_, _, just_hidden(Card)).
since(forbids(Text), delayed(Text, Source, Ability, Player, Until)) :-
    because(_, _, forbids(Text)), holds(delayed(Text, Source, Ability, Player, Until)).
since(forbids(text(Source, Ability, Origin)), at(Source, Place)) :-
    because(_, _, forbids(text(Source, Ability, Origin))), holds(at(Source, Place)).

% ---- Picks

% objected(Action, Root, Slot, Pick, Rule): the draft's last pick is forbidden by that rule.
objected(with(Action, Slot, Pick), Root, Slot, Pick, Rule) :-
    draft(Root, with(Action, Slot, Pick)), objection(Root, Slot, Pick, Rule).

describes(Root, Slot, part(Root, Ability), target(N)) :- aiming(Root, Slot, Ability, N).
describes(Root, Slot, part(Root, Bill), paid(N)) :- paying(Root, Slot, Bill, N).

unfit(Action, Rule, Object, Filter) :-
    objected(Action, Root, Slot, Object, Rule), Rule != hidden_elsewhere, describes(Root, Slot, Context, Name),
    misses(Context, Name, Object, Filter).
because(Action, Rule, is_not(Object, Filter)) :- unfit(Action, Rule, Object, Filter), Filter != relative(different_place, me).
because(Action, Rule, is_not(Object, elsewhere_than(the_source))) :- unfit(Action, Rule, Object, relative(different_place, me)).
whereabouts(Action, Rule, Object) :- unfit(Action, Rule, Object, (here; at_battlefield; in_base)).
whose(Action, Rule, Object) :- unfit(Action, Rule, Object, (yours; friendly; enemy)).
how_mighty(Action, Rule, Object) :- unfit(Action, Rule, Object, (mighty; has_at_most(might, _))).

wrong_kind(Action, Rule, Object, Kind) :-
    objected(Action, Root, Slot, Object, Rule), describes(Root, Slot, Context, Name), not in_range(Context, Name, Object),
    sought(Context, Name, Kind).
would_do_on_board(Object, Kind) :- wrong_kind(_, _, Object, Kind), Kind = (unit; gear), is_a(Object, Kind), holds(in(Object, _)).
because(Action, Rule, off_the_board(Object, kind(Kind))) :- wrong_kind(Action, Rule, Object, Kind), would_do_on_board(Object, Kind).
because(Action, Rule, is_not(Object, kind(Kind))) :- wrong_kind(Action, Rule, Object, Kind), not would_do_on_board(Object, Kind).
whereabouts(Action, Rule, Object) :- wrong_kind(Action, Rule, Object, _), holds(in(Object, _)).

because(Action, Rule, not_on_offer(Pick)) :-
    objected(Action, Root, Slot, Pick, Rule), not considers(Root, Slot, Pick), not describes(Root, Slot, _, _).
because(Action, Rule, nothing_fits(Kind)) :-
    open(Root, Action, Slot, 0), too_few(Root, Slot), fault(Root, Slot, Rule), describes(Root, Slot, Context, Name),
    sought(Context, Name, Kind).
because(Action, Rule, too_few_picks) :- stops_short(Root, Action, Slot), fault(Root, Slot, Rule).
because(Action, Rule, picked_twice(Pick)) :- picks_twice(Root, Action, Slot, Pick), fault(Root, Slot, Rule).

because(Action, needs_target, is_not(Object, other_than(Other))) :- ill_matched(Action, Object, different, Other).
because(Action, needs_target, is_not(Object, elsewhere_than(Other))) :- ill_matched(Action, Object, different_place, Other).
because(Action, needs_target, is_not(Object, relative(Relation, Other))) :-
    ill_matched(Action, Object, Relation, Other), Relation != different, Relation != different_place.
because(Action, needs_target, group_breaks(Rule)) :- breaks(picks(Action, _), Rule).
because(Action, narrowing_targets, group_breaks(Rule)) :- breaks(kept(Action), Rule).
because(Action, narrowing_targets, would_fit(Object)) :- left_out(Action, Object), not breaks(widened(Action, Object), _).
how_mighty(Action, needs_target, Unit) :- breaks(picks(Action, Slot), total_might_at_most(_)), picked(Action, Slot, Unit).
whereabouts(Action, needs_target, Unit) :- breaks(picks(Action, Slot), same_place), picked(Action, Slot, Unit).
because(Action, needs_target, paid_with_target(Object)) :- gives_up(Action, Object), targeted(Action, Object).
because(Action, needs_target, paid_with_target(Rune)) :- must_recycle(Action, Rune).

because(Action, hidden_elsewhere, hidden_at(Card, Battlefield)) :-
    objected(Action, Root, _, _, hidden_elsewhere), playing(Root, Card, _), played_from(Root, facedown(Battlefield)).
because(Action, hidden_elsewhere, hidden_at(Card, Battlefield)) :-
    objected(Action, Root, _, _, hidden_elsewhere), play_effect_from_hidden(part(Root, Ability), Card),
    tied_to(part(Root, Ability), Battlefield).
whereabouts(Action, hidden_elsewhere, Object) :- objected(Action, _, target(_, _), Object, hidden_elsewhere).
since(hidden_at(Card, Battlefield), in(Card, facedown(Battlefield))) :- because(_, _, hidden_at(Card, Battlefield)).

% ---- Places

going(Action, Player, Place) :- moving(Action, Player, Place).
going(Action, Player, Place) :- bound_for(Action, _, Player, Place).
going(Action, Player, Place) :- objected(Action, Root, place(card), Place, _), entering(Root, _, Player).
because(Action, Rule, has_units_at(Other, Place)) :-
    going(Action, Player, Place), shut_out(Player, Place, Rule), occupies(Other, Place), Other != Player.
because(Action, joins_two_others, showdown_at(Place)) :-
    going(Action, Player, Place), shut_out(Player, Place, joins_two_others), fight_at(Place).
since(has_units_at(Player, Place), at(Unit, Place)) :- because(_, _, has_units_at(Player, Place)), unit_at(Unit, Player, Place).

because(Action, Rule, does_not_control(Player, Place)) :-
    objected(Action, Root, place(_), Place, Rule), Rule = (invalid_destination; hiding_place), payer(Root, Player),
    battlefield(Place), not holds(controls(Player, Place)), not must_go(Root, _).
because(Action, invalid_destination, must_go(Place)) :-
    objected(Action, Root, place(card), _, invalid_destination), must_go(Root, Place).
because(Action, hiding_place, hidden_at(Card, Place)) :-
    objected(Action, _, place(facedown), Place, hiding_place), holds(in(Card, facedown(Place))).
because(Action, invalid_destination, would_be_lost(Battlefield)) :- empties(Action, Battlefield).

whereabouts(Action, standard_destination, Unit) :- stays_put(Action, Unit).
whereabouts(Action, effect_destination, Unit) :- goes_nowhere(Action, Unit).
because(Action, needs_ganking, lacks(Unit, ganking)) :- crosses(Action, Unit), not has(Unit, ganking).
whereabouts(Action, needs_ganking, Unit) :- crosses(Action, Unit), not has(Unit, ganking).
because(Action, forbidden_by_card, forbids(Text)) :-
    mover(Root, Action, Unit), moving(Root, _, Place), forbidden_move(Unit, Place, Text).

not_own_unit(Action, Unit) :- mover(Root, Action, Unit), moving(Root, Player, _), not unit_at(Unit, Player, _).
whose(Action, own_unit_moves, Unit) :- not_own_unit(Action, Unit), unit(Unit).
because(Action, own_unit_moves, is_not(Object, kind(unit))) :- not_own_unit(Action, Object), not unit(Object).
whereabouts(Action, own_unit_moves, Object) :- not_own_unit(Action, Object), not unit(Object).

% ---- Costs

% cannot_pay(Action, Verb, Object): the cost fails, since that cannot be done to the object.
cannot_pay(Action, exhaust, Unit) :- mover(_, Action, Unit), holds(status(Unit, exhausted)).
cannot_pay(Action, Verb, Object) :- unpayable(Action, Verb, Object).
cannot_pay(Action, Verb, Object) :-
    objected(Action, Root, paying(Bill, N), Object, _), considers(Root, paying(Bill, N), Object), price(Bill, do(Verb, paid(N))),
    cannot_undergo(Verb, Object).
because(Action, needs_payment, is_exhausted(Object)) :- cannot_pay(Action, exhaust, Object), holds(status(Object, exhausted)).
because(Action, needs_payment, has_no_buff(Object)) :- cannot_pay(Action, spend_buff, Object).
whereabouts(Action, needs_payment, Object) :- cannot_pay(Action, _, Object), not in_play(Object).
because(Action, needs_payment, picked_twice(Unit)) :- moves_twice(Action, Unit).
since(is_exhausted(Object), status(Object, exhausted)) :- because(_, _, is_exhausted(Object)).

because(Action, needs_payment, short_of_energy(Player, Due, Total)) :- short_of_energy(Action, Player, Due, Total).
because(Action, needs_payment, power_due(Due, Kind)) :- short_of_power(Action, _), power_due(Action, Kind, Due).
because(Action, needs_payment, can_raise(Player, Total, Domain)) :-
    short_of_power(Action, Player), power_to_hand(Player, Domain, Total), Total > 0.
because(Action, needs_payment, can_raise(Player, Total, any)) :-
    short_of_power(Action, Player), floating(Player, power(any), Total).
because(Action, needs_payment, no_power(Player)) :-
    short_of_power(Action, Player), not own_rune(Player, _), not floating(Player, power(_), _).
because(Action, deflect, deflects(Object, Value)) :-
    short_of_power(Action, _), charge(Action, _, Value, deflect(_, _, Object)).

% Other Add abilities are never used unasked, so a refusal points to any that would help.
could_add(Player, Object, Resource) :-
    counted(_, Player), bears(Object, Ability, _), activated(Ability), effect(Ability, _, add(Resource, _), _),
    controller(Object, Player), ready(Object), not rune(Object), not doing(decide(_, _)).
could_add(Player, Object, Resource) :- at_the_ready(Player, Object, Ability), effect(Ability, _, add(Resource, _), _).
because(Action, needs_payment, could_add(Object, energy)) :-
    short_of_energy(Action, Player, _, _), could_add(Player, Object, energy).
because(Action, needs_payment, could_add(Object, power(Kind))) :-
    short_of_power(Action, Player), could_add(Player, Object, power(Kind)),
    power_due(Action, (Kind; any; either(Kind, _); either(_, Kind)), _).
because(Action, needs_payment, could_add(Object, power(any))) :-
    short_of_power(Action, Player), could_add(Player, Object, power(any)).

means_of(Player, pool(Player, Resource, N)) :- holds(pool(Player, Resource, N)).
means_of(Player, at(Rune, Place)) :- own_rune(Player, Rune), holds(at(Rune, Place)).
means_of(Player, status(Rune, exhausted)) :- own_rune(Player, Rune), holds(status(Rune, exhausted)).
means_of(Player, rune_deck(Player, Top, End)) :- holds(rune_deck(Player, Top, End)), holds(in_rune_deck(Player, End - 1, _)).
means_of(Player, limited(Player)) :- holds(limited(Player)).
since(short_of_energy(Player, Due, Total), Fact) :- because(_, _, short_of_energy(Player, Due, Total)), means_of(Player, Fact).
since(can_raise(Player, Total, Kind), Fact) :- because(_, _, can_raise(Player, Total, Kind)), means_of(Player, Fact).
since(no_power(Player), Fact) :- because(_, _, no_power(Player)), means_of(Player, Fact).

% ---- Damage

share_of(Action, lethal_first, Unit) :- refused(Action, lethal_first), wounded(Action, Unit).
share_of(Action, excess_damage, (Unit; Other)) :- comes_after(Action, Unit, Other).
share_of(Action, tank_first, (Unit; Other)) :- jumps_queue(Action, Other, Unit), front(Unit).
share_of(Action, backline_last, (Unit; Other)) :- jumps_queue(Action, Other, Unit), back(Other).
because(Action, Rule, gets(Unit, Amount, Lethal)) :-
    share_of(Action, Rule, Unit), gets(Action, Unit, Amount), lethal(Unit, Lethal).
because(Action, Rule, altered_as_assigned(Unit)) :- share_of(Action, Rule, Unit), alters_assignment(Unit, _, _).
because(Action, Rule, has(Unit, tank)) :- share_of(Action, Rule, Unit), front(Unit).
because(Action, Rule, has(Unit, backline)) :- share_of(Action, Rule, Unit), back(Unit).
because(Action, assign_all_damage, adds_up_to(Given, Total)) :- miscounted(Action, Given, Total).
because(Action, assigning_damage, picked_twice(Unit)) :- shared_twice(Action, Unit).

since(gets(Unit, Amount, Lethal), Fact) :- because(_, _, gets(Unit, Amount, Lethal)), shapes(Unit, Fact).
since(gets(Unit, Amount, Lethal), damage(Unit, Damage)) :- because(_, _, gets(Unit, Amount, Lethal)), holds(damage(Unit, Damage)).
since(has(Unit, Keyword), object(Unit, Card, Owner)) :- because(_, _, has(Unit, Keyword)), holds(object(Unit, Card, Owner)).
since(has(Unit, Keyword), lasting(N, Unit, keyword(Keyword, Value), Until)) :-
    because(_, _, has(Unit, Keyword)), holds(lasting(N, Unit, keyword(Keyword, Value), Until)).

% ---- Where an object is, whose it is, and its Might

because(Action, Rule, is_at(Object, Place)) :- whereabouts(Action, Rule, Object), holds(at(Object, Place)).
because(Action, Rule, is_in(Object, Zone)) :- whereabouts(Action, Rule, Object), holds(in(Object, Zone)).
because(Action, Rule, belongs_to(Object, Player)) :- whose(Action, Rule, Object), controller(Object, Player).
because(Action, Rule, has_might(Unit, Might)) :- how_mighty(Action, Rule, Unit), might(Unit, Might).

since(is_at(Object, Place), at(Object, Place)) :- because(_, _, is_at(Object, Place)).
since(is_in(Object, Zone), in(Object, Zone)) :- because(_, _, is_in(Object, Zone)).
since(belongs_to(Object, Player), object(Object, Card, Owner)) :-
    because(_, _, belongs_to(Object, Player)), holds(object(Object, Card, Owner)).
since(belongs_to(Object, Player), controls(Player, Object)) :-
    because(_, _, belongs_to(Object, Player)), holds(controls(Player, Object)).
since(has_might(Unit, Might), Fact) :- because(_, _, has_might(Unit, Might)), shapes(Unit, Fact).

shapes(Unit, object(Unit, Card, Owner)) :- unit(Unit), holds(object(Unit, Card, Owner)).
shapes(Unit, lasting(N, Unit, Change, Until)) :- holds(lasting(N, Unit, Change, Until)).
shapes(Unit, applied(Text, Unit, Change)) :- holds(applied(Text, Unit, Change)).
shapes(Unit, status(Unit, buffed)) :- holds(status(Unit, buffed)).
shapes(Unit, attached(Gear, Unit)) :- holds(attached(Gear, Unit)).
