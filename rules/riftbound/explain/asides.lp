% What did not happen in a step, and why not; and what a cost was made of. `why` and `answer` read these, and no trace does.
% behind(Remark, Fact) names a fact of the position, which the driver traces to the line that made it so.

aside(at_work(Source), resolving) :- reasoning, doing(perform(Item, _, _, _)), holds(item(Item, _, Source, _, _)).

% How to say that a test is false.
tested(Ability, Test) :- reasoning, asks(Context, Test), context(Context, Ability, _, _).
is_denial(non(Test)) :- tested(_, non(Test)).
denial(Ability, non(Test), in_words(test, Ability, Test)) :- tested(Ability, non(Test)).
denial(Ability, Test, not_so(in_words(test, Ability, Test))) :- tested(Ability, Test), not is_denial(Test), not taken_over(Test).
taken_over(played_from(Zone)) :- reasoning, asks(Item, played_from(Zone)), played_by_another(Item).
denial(Ability, Test, another_played_it) :- tested(Ability, Test), taken_over(Test).

% ---- An ability that saw its event, and did not trigger

judged(watch(Text, Verb, Subject), Ability, Source) :-
    reasoning, sees_event(Text, Ability, Source, _, Verb, Subject), trigger(Ability, Verb, _), doing(notice).
judged(watch(Text, Verb, Subject), Ability, Source) :-
    reasoning, sees_event(Text, Ability, Source, _, Verb, Subject), trigger(Ability, Verb, _), carried_out(_).
failed_test(Watch, Test, Why) :-
    judged(Watch, Ability, _), requires(Ability, Test), not satisfied(Watch, Test), denial(Ability, Test, Why), not for_a_unit(Watch).
for_a_unit(watch(Text, Verb, Player)) :-
    judged(watch(Text, Verb, Player), Ability, _), Verb = (attack; defend), player(Player), requires(Ability, is(it, _)).
describes_event(Test) :- failed_test(_, Test, _), Test = is(Who, _), Who = (it; by).
of_a_role(watch(Text, Verb, Subject)) :- failed_test(watch(Text, Verb, Subject), _, _), Verb = (attack; defend).
near_miss(Watch, Why, triggering) :- failed_test(Watch, Test, Why), describes_event(Test), not of_a_role(Watch).
near_miss(Watch, Why, attack_triggers) :- failed_test(Watch, Test, Why), describes_event(Test), of_a_role(Watch).
near_miss(Watch, Why, if_in_a_trigger) :- failed_test(Watch, Test, Why), not describes_event(Test).
near_miss(watch(Text, Verb, Subject), leaves_with_it, leaving_together) :-
    judged(watch(Text, Verb, Subject), _, _), carried_out(_), misses_event(Text, Subject), not unmet(watch(Text, Verb, Subject)).

stopped(Watch, Ability, Source) :- reasoning, would_trigger(Watch, Ability, Source, _), kept_from_triggering(Watch).
near_miss(Watch, other_time(Nth, Earlier + Place), nth_time) :-
    stopped(Watch, Ability, _), nth_time(Ability, Nth), place_in_moment(Watch, Place),
    Earlier = #sum { N, Deed : precedent(Watch, Deed), not unlike(Watch, Deed), weight(Deed, N) }, Earlier + Place != Nth.
near_miss(watch(Text, Verb, Subject), used_up(Most), once_each_turn) :-
    stopped(watch(Text, Verb, Subject), Ability, _), times_a_turn(Ability, Most), uses(Text, _).
near_miss(Watch, too_few_together(Least), trigger_condition) :-
    stopped(Watch, Ability, _), at_least_together(Ability, Least), same_moment(Watch, Moment),
    #count { Other : same_moment(Other, Moment) } < Least.
near_miss(Watch, forbids(Text), forbidden_by_card) :- stopped(Watch, Keyword, Source), ruled(Source, idle(Keyword), Text).

missed(watch(Text, Verb, Subject), no_trigger(Source, event(It, in_words(event, Ability, Verb)), Why), Rule) :-
    near_miss(watch(Text, Verb, Subject), Why, Rule), judged(watch(Text, Verb, Subject), Ability, Source),
    incident(Verb, Subject, it, It).
aside(Remark, Rule) :- missed(_, Remark, Rule).
counted_before(Remark, Verb, Deed, Player) :-
    missed(watch(Text, Verb, Subject), Remark, nth_time), precedent(watch(Text, Verb, Subject), Deed),
    not unlike(watch(Text, Verb, Subject), Deed), holds(deed(Deed, controller(Player))).
behind(Remark, deed(Deed, controller(Player))) :- counted_before(Remark, Verb, Deed, Player), Verb != play.
behind(Remark, played(Player, N, Card)) :-
    counted_before(Remark, play, Deed, Player), holds(deed(Deed, card(Card))), holds(played(Player, N, Card)).
behind(Remark, used(Text, N)) :- missed(watch(Text, _, _), Remark, once_each_turn), holds(used(Text, N)).

% A spell that is countered is never seen to be played.
aside(never_played(Source, Card), countering) :-
    reasoning, countered(Item), holds(item(Item, card, Card, _, _)), active(_, Ability, Source, _), trigger(Ability, play, (any; you)).

% One that was not there to see it.
absent(Object, Zone, event(Subject, in_words(event, Ability, Verb))) :-
    reasoning, occurs(Verb, Subject), card(Subject, _), holds(in(Object, Zone)), Zone != deck, Object != Subject,
    card(Object, Card), ability(Card, Ability), trigger(Ability, Verb, any), not works_in(Ability, _).
aside(not_there(Object, Zone, Event), triggers_off_the_board) :- absent(Object, Zone, Event), Zone != chain.
aside(not_yet_there(Object, Event), trigger_condition) :- absent(Object, chain, Event).

% A unit that is back in the same combat.
aside(attacks_once(Unit, Role), attack_triggers) :- reasoning, takes_role(Unit, Role), holds(status(Unit, this_combat(Role))).

% A player's side of a combat is taken once, whatever units come later.
aside(side_taken_once(Source, Unit), attack_triggers) :-
    reasoning, takes_role(Unit, Role), holds(status(_, (attacking; defending))), controller(Unit, Player), role_event(Role, Verb),
    active(_, Ability, Source, Player), trigger(Ability, Verb, you).
role_event(attacking, attack) :- reasoning.
role_event(defending, defend) :- reasoning.

% ---- An instruction that does nothing

lost_target(Item, target(N), Object) :-
    reasoning, doing(perform(Item, _, _, _)), needs(Item, target(N)), current_run(Item, Run),
    note(Item, chosen(Run, target(N)), Object), not value(Item, target(N), Object), not passed_by.
unfit_target(Item, Object, Filter) :- lost_target(Item, Name, Object), misses(Item, Name, Object, Filter).
aside(changed_zones(Object), changing_zones) :- lost_target(Item, _, Object), holds(lost(Item, Object)).
aside(no_longer(Object, Filter), targets_checked_again) :- unfit_target(Item, Object, Filter), not holds(lost(Item, Object)).
aside(has_might(Unit, Might), might) :- unfit_target(_, Unit, (mighty; has_at_most(might, _))), unit(Unit), might(Unit, Might).
aside(is_at(Object, Place), locations) :- unfit_target(_, Object, (here; at_battlefield; in_base)), holds(at(Object, Place)).
aside(out_of_reach(Object), untargetable) :- lost_target(Item, _, Object), holds(noted(Item, untargetable, Object)).
aside(away_from_hiding_place(Object), hidden_elsewhere) :-
    lost_target(Item, Name, Object), confined(Item, Name), strays(Item, Name, Object).

idle_instruction(Item, Ability, in_words(cost, Ability, do(Verb, Whom))) :-
    reasoning, doing(perform(Item, _, Verb, Whom)), context(Item, Ability, _, _), not put_off, not acts(Item, _, _, _).
aside(does_nothing(Item, Words, Why), conditions) :-
    idle_instruction(Item, Ability, Words), guard(Item, Test), not satisfied(Item, Test), not about_choices(Test), denial(Ability, Test, Why).
about_choices(mode(N)) :- reasoning, guard(_, mode(N)).
aside(does_nothing(Item, Words, nothing_to_act_on), linked_instructions) :-
    idle_instruction(Item, Ability, Words), not passed_by, doing(perform(Item, _, _, (subject(Step); affected(Step)))),
    not effect(Ability, Step, pick(_), _).
aside(does_nothing(Item, Words, nobody_is_meant), linked_instructions) :-
    idle_instruction(Item, _, Words), not passed_by, doing(perform(Item, _, _, (controller_of(_); owner_of(_)))).
aside(does_nothing(Item, Words, source_is_gone(Source)), referents) :-
    idle_instruction(Item, _, Words), not passed_by, context(Item, _, Source, _), holds(lost(Item, Source)),
    not lost_target(Item, _, _), not doing(perform(Item, _, _, (subject(_); affected(_)))).
aside(does_nothing(Item, Words, nothing_fits), describing_objects) :-
    idle_instruction(Item, _, Words), not passed_by, doing(perform(Item, _, _, all(_))).

% It is aimed well, and still changes nothing.
aside(already(Unit, buffed), buffing) :- reasoning, acts(_, buff, Unit, _), holds(status(Unit, buffed)), not stacks(Unit, buffed, _, _).
aside(already(Unit, stunned), stunning) :- reasoning, acts(_, stun, Unit, _), holds(status(Unit, stunned)).
aside(already(Object, exhausted), exhausting) :- reasoning, acts(_, exhaust, Object, _), holds(status(Object, exhausted)).
aside(already(Object, ready), readying) :- reasoning, acts(_, ready, Object, _), ready(Object).
aside(shielded(Object, Text, in_words(rule, Text, Rule)), forbidden_by_card) :-
    reasoning, acts(_, _, Object, _), protection(Rule), ruled(Object, Rule, Text), not player(Object).
protection(cannot(be(Done, By))) :- reasoning, ruled(_, cannot(be(Done, By)), _).
protection(spared(From)) :- reasoning, ruled(_, spared(From), _).

aside(held_at_minimum(Item, Unit, Asked, Floor), snapshotting) :-
    reasoning, acts(Item, give(might(Amount, Floor), _), Unit, _), value(Item, Amount, Asked), adjusts(Item, Unit, Change), Change != Asked.

% It reaches a unit that would mind being targeted, and does not target it.
minds_targeting(Object, deflect) :- reasoning, on_board(Object), has(Object, deflect).
minds_targeting(Object, targeting_triggers) :- reasoning, active(_, Ability, Object, _), trigger(Ability, choose, me).
was_chosen(Object) :- minds_targeting(Object, _), holds(noted(_, chosen(_, target(_)), Object)).
reached(Object, Source) :- minds_targeting(Object, _), acts(_, _, Object, by(_, Source, _)), Source != Object, not was_chosen(Object).
untargeted(Source, Object) :- reached(Object, Source), Source != game.
untargeted(the_cost, Object) :- reached(Object, game).
aside(untargeted(Source, Object, no_deflect), deflect) :- untargeted(Source, Object), minds_targeting(Object, deflect).
aside(untargeted(Source, Object, not_chosen), not_targeted) :-
    untargeted(Source, Object), minds_targeting(Object, targeting_triggers), Source != the_cost.
aside(untargeted(the_cost, Object, not_chosen), paying_other_costs) :-
    untargeted(the_cost, Object), minds_targeting(Object, targeting_triggers).
aside(has_no_target(Card), picking) :-
    minds_targeting(_, _), paid_for(_, Card), card(Card, Name), spell(Name, Ability), not target(Ability, _, _), effect(Ability, _, each(_), _).

% A play that is undone.
aside(not_played_there(Text), forbidden_by_card) :-
    reasoning, stalled(finalize(Item)), holds(item(Item, card, _, _, _)), ruling(Text, _, only_to(_)).
aside(forbids(Text), forbidden_by_card) :- reasoning, told_to_play(_, Player), ruled(Player, cannot(play_any(card)), Text).

% ---- Why a step goes as it does

aside(decides_that(Player), Rule) :-
    reasoning, does(answer(Player, Decision)), fault(answer(Player, Decision), _, Rule), worth_telling(Rule).
worth_telling((ordering_replacements; optional_replacements; ordering_triggers; picking_an_incident; narrowing_targets; new_choices)).
aside(as_finalized(Item, Object), targeting) :-
    reasoning, committing(Item), holds(item(Item, triggered, _, _, _)), chose(target(_, _), Object).
aside(by_keyword(Source, Keyword), Keyword) :- reasoning, new_item(_, triggered, Source, Ability, _), labelled(Ability, Keyword).
aside(by_keyword(Source, Keyword), Keyword) :- reasoning, new_item(_, triggered, Source, Keyword, _), known_keyword(Keyword, _).
aside(nth_this_turn(Source, Nth), nth_time) :- reasoning, new_item(_, triggered, Source, Ability, _), nth_time(Ability, Nth).
aside(asked_to_pay(Source, Player), paying_on_resolution) :- reasoning, acts(_, pay(_), Player, by(_, Source, _)).
aside(limited_use(Player, N, Resource), paying_resources) :-
    reasoning, acts(_, pay(_), Player, _), holds(earmark(Player, Resource, _, N)).
aside(has_left(Card, trash), playing_a_card) :- reasoning, does(play(_, Card)), holds(in(Card, trash)).
aside(has_left(Card, trash), playing_a_card) :- reasoning, effect_plays(_, Card, _), holds(in(Card, trash)).
aside(with_bonus(Text, More), bonus_damage) :- reasoning, acts(Item, deal(_), _, _), dealt_bonus(Item, More, Text).
aside(with_bonus(Text, More), bonus_damage) :- reasoning, acts(_, deal(_), Unit, _), taken_bonus(Unit, More, Text).
aside(to_split(Dealer, Might), targets_of_a_split) :- reasoning, splits(Dealer, Might, _, _).
aside(strayed(Gear, Place), gear_recalled) :-
    reasoning, doing(tidy), to_be_recalled(Gear), gear(Gear), holds(at(Gear, Place)), battlefield(Place).
aside(no_refund(Card), countering) :- reasoning, countered(Item), holds(item(Item, card, Card, _, _)).
aside(still_known(Object), referents) :-
    reasoning, doing(perform(Item, _, _, controller_of(subject(Step)))), context(Item, Ability, _, _), effect(Ability, Step, kill, _),
    value(Item, subject(Step), Object), on_board(Object).
aside(skipped_for(Text), skipping) :- reasoning, step_skipped(Phase), phase(Phase), holds(turn(Player)), ruled(Player, skips(Phase), Text).
aside(kept_from_trash(Text, Card), replacing) :-
    reasoning, put_away(Item, Card), not holds(noted(Item, terms, then(_))), owner(Card, Player), ruled(Player, banishes_instead_of_trash, Text).
aside(never_for_the_trash(Text, Card), replacing) :-
    reasoning, put_away(Item, Card), holds(noted(Item, terms, then(_))), owner(Card, Player), ruled(Player, banishes_instead_of_trash, Text).
aside(sent_by_terms(Card), replacing) :- reasoning, put_away(Item, Card), holds(noted(Item, terms, then(_))).
aside(paid_first(Object), paying_other_costs) :- paid_for(Action, _), spends(Action, Verb, Object), Verb != exhaust.
aside(out_of_turn(Source), triggering) :-
    reasoning, new_item(_, triggered, Source, _, Player), not holds(turn(Player)), not showdown_state.
aside(joins_showdown(Place), showdown_becomes_combat) :- reasoning, becomes_combat(Place).
aside(once_more_for(Text), triggering) :- reasoning, triggers_twice(_, Text).
aside(outlives(Source), resolving) :-
    reasoning, doing(resolve(Item)), holds(item(Item, (activated; triggered), Source, Ability, _)), holds(lost(Item, Source)),
    not trigger(Ability, die, _), not trigger(Ability, leave, _).
aside(controllers_base(Unit, Player), effect_destination) :-
    reasoning, happens(move(Unit, base(Player)), _), not owner(Unit, Player).

% ---- How a permanent enters

aside(no_window(Card), permanents_resolve) :- reasoning, lands(_, Card, _).
aside(comes_exhausted(Unit), entering_exhausted) :- reasoning, enters(Unit, _, _), adds(status(Unit, exhausted)).
aside(comes_ready(Card, Text), entering_exhausted) :- reasoning, lands(_, Card, _), ruled(Card, enters_ready, Text).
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

% ---- A change that ends

aside(forgets(Object), changing_zones) :- reasoning, departs(Object), on_board(Object), was_changed(Object).
was_changed(Object) :- reasoning, holds((damage(Object, _); lasting(_, Object, _, _); status(Object, (buffed; stunned; empowered)))).
aside(wears_off(Object, Change), lasting_effects) :-
    reasoning, drops(lasting(N, Object, Change, Until)), holds(lasting(N, Object, Change, Until)), not departs(Object).
aside(stops_applying(Text, Object, Change), passive_abilities) :-
    reasoning, drops(applied(Text, Object, Change)), not adds(applied(Text, Object, Change)), not departs(Object).
aside(loses_role(Unit, Role), designations) :-
    reasoning, drops(status(Unit, Role)), holds(status(Unit, Role)), Role = (attacking; defending), not departs(Unit).
aside(damage_goes(Unit), healing) :-
    reasoning, drops(damage(Unit, _)), not adds(damage(Unit, _)), not departs(Unit), not happens(heal(Unit), _).
aside(keeps_damage(Unit), healing) :- reasoning, closing(_), not holds(combat(_, _, _)), holds(damage(Unit, _)).
aside(left_behind(Gear, Unit, Place), detaching) :-
    reasoning, departs(Unit), holds(attached(Gear, Unit)), holds(at(Unit, Place)), not departs(Gear).
aside(deals_no_damage(Unit), stunning) :-
    reasoning, doing(decide(_, assign(_))), holds(status(Unit, stunned)), holds(status(Unit, (attacking; defending))).

% ---- A point that is not scored

aside(may_not_score(Player, Place, Text), forbidden_by_card) :-
    reasoning, scores(Player, Place, _), ruled(Player, cannot(score_here), Text), points_to(Text, here, Place).
aside(may_not_gain(Player, Text), forbidden_by_card) :-
    reasoning, happens(gain_points(Player, _), _), ruled(Player, cannot(gain_points), Text).
aside(card_for_point(Player, Text), replacing) :- reasoning, earns(Player, _), ruled(Player, draws_instead_of_scoring, Text).
aside(unscored(Player, Other), final_point) :-
    reasoning, denied(Player), battlefield(Other), not used_up(Player, Other), not scored(Player, Other, _).
aside(no_conquest(Player, Place), conquering) :- reasoning, wins_combat(Player, Place), holds(controls(Player, Place)).
behind(already_scored(Player, Place), scored(Ally, Place)) :- reasoning, scores(Player, Place, _), holds(scored(Ally, Place)).

% ---- A cost, part by part

paid_for(Action, Object) :- reasoning, does(Root, Action), priced(Root, Action), playing(Root, Object, _).
paid_for(Action, Object) :- reasoning, does(Root, Action), priced(Root, Action), bill(Root, _, Object, _).
paid_for(Action, Card) :- reasoning, does(Root, Action), priced(Root, Action), hiding(Root, Card, _).

aside(costs(Object, Energy, energy), total_cost) :- paid_for(Action, Object), energy_cost(Action, Energy).
aside(costs(Object, Power, power(Kind)), total_cost) :- paid_for(Action, Object), power_due(Action, Kind, Power).
aside(costs(Object, 0, energy), ignoring_costs) :- paid_for(Action, Object), ignores_all_costs(Action).
aside(cost_part(Object, N, Resource, Why), Rule) :- paid_for(Action, Object), cost_line(Action, N, Resource, Why, Rule), N != 0.
aside(cost_ignored(Object, Resource), ignoring_costs) :- paid_for(Action, Object), ignores(Action, Resource).

charged(Action, N, Resource, What) :- paid_for(Action, _), charge(Action, Resource, N, What), not ignores_all_costs(Action).
cost_line(Action, N, Resource, printed_cost, base_cost) :- charged(Action, N, Resource, card).
cost_line(Action, N, Resource, deflect_of(Object, Run, K), deflect) :- charged(Action, N, Resource, deflect(Run, K, Object)).
cost_line(Action, N, Resource, Text, cost_increases) :- charged(Action, N, Resource, Text), cost_change(Action, Text, _).
cost_line(Action, N, Resource, optional(Word, What), optional_costs) :-
    charged(Action, N, Resource, What), picked(Action, extra(Word, What, _), yes).
cost_line(Action, N, Resource, its_price(What), base_cost) :-
    charged(Action, N, Resource, What), What != card, not cost_change(Action, What, _),
    not picked(Action, extra(_, What, _), yes), not for_deflect(What).
for_deflect(deflect(Run, K, Object)) :- charged(_, _, _, deflect(Run, K, Object)).

cost_line(Action, -Less, energy, discount_by(Text), discounts) :- paid_for(Action, _), discount(Action, 0, Less, Text).
cost_line(Action, -Less, energy, discount_by(Text, Floor), discounts) :-
    paid_for(Action, _), discount(Action, Floor, Less, Text), Floor > 0.
cost_line(Action, -Less, power(Kind), discount_by(Text), discounts) :-
    paid_for(Action, _), power_off(Action, Kind, Less, Text), Kind != any.
cost_line(Action, -Less, power(any), discount_by(Why), discounts) :- paid_for(Action, _), wild_off(Action, Less, Why).
cost_line(Action, -Less, Resource, off_one_part(Bill), partial_discounts) :- paid_for(Action, _), rebate(Action, Resource, Less, Bill).
aside(power_waived(Object, Less), discounts) :-
    paid_for(Action, Object), power_due(Action, _, _), Less = #sum { N, Why : wild_off(Action, N, Why) }, Less > 0.
