% What an instruction did not do, and why; and how far what it did reaches.

% ---- It does nothing

lost_target(Item, target(N), Object) :-
    reasoning, doing(perform(Item, _, _, _)), needs(Item, target(N)), current_run(Item, Run),
    note(Item, chosen(Run, target(N)), Object), not value(Item, target(N), Object), not passed_by.
unfit_target(Item, Object, Filter) :- lost_target(Item, Name, Object), misses(Item, Name, Object, Filter).
aside(changed_zones(Object), changing_zones) :- lost_target(Item, _, Object), holds(lost(Item, Object)).
aside(no_longer(Object, Filter), targets_checked_again) :-
    unfit_target(Item, Object, Filter), not holds(lost(Item, Object)), not here_is_gone(Item, Filter).
here_is_gone(Item, here) :- unfit_target(Item, _, here), context(Item, _, Source, _), holds(lost(Item, Source)).
aside(no_here(Source), referents) :- here_is_gone(Item, _), context(Item, _, Source, _).
aside(here_is(Source, Place), referents) :-
    unfit_target(Item, _, here), not here_is_gone(Item, here), context(Item, _, Source, _), holds(at(Source, Place)).
aside(has_might(Unit, Might), might) :- unfit_target(_, Unit, (mighty; has_at_most(might, _))), unit(Unit), might(Unit, Might).
aside(is_at(Object, Place), locations) :-
    unfit_target(Item, Object, Filter), Filter = (here; at_battlefield; in_base), not here_is_gone(Item, Filter), holds(at(Object, Place)).
aside(out_of_reach(Object), untargetable) :- lost_target(Item, _, Object), holds(noted(Item, untargetable, Object)).
aside(away_from_hiding_place(Object), hidden_elsewhere) :-
    lost_target(Item, Name, Object), confined(Item, Name), strays(Item, Name, Object).

idle_instruction(Item, Ability, in_words(cost, Ability, do(Verb, Whom))) :-
    reasoning, doing(perform(Item, _, Verb, Whom)), context(Item, Ability, _, _), not put_off, not acts(Item, _, _, _).
aside(does_nothing(Item, Words, Why), conditions) :-
    idle_instruction(Item, Ability, Words), guard(Item, Test), not satisfied(Item, Test), not about_choices(Test), denial(Ability, Test, Why).
about_choices(mode(N)) :- reasoning, guard(_, mode(N)).
about_choices(non(did(Step))) :- reasoning, guard(_, non(did(Step))).
follows_on(did(Step)) :- reasoning, guard(_, did(Step)).
follows_on(is(subject(Step), Filter)) :- reasoning, guard(_, is(subject(Step), Filter)).
aside(checked_on_resolution(Item), conditions) :-
    idle_instruction(Item, _, _), guard(Item, Test), not satisfied(Item, Test), not about_choices(Test), not follows_on(Test).
aside(does_nothing(Item, Words, nothing_to_act_on), linked_instructions) :-
    idle_instruction(Item, Ability, Words), not passed_by, doing(perform(Item, _, _, (subject(Step); affected(Step)))),
    not effect(Ability, Step, pick(_), _).
aside(does_nothing(Item, Words, nobody_is_meant), linked_instructions) :-
    idle_instruction(Item, _, Words), not passed_by, doing(perform(Item, _, _, (controller_of(_); owner_of(_)))).
aside(does_nothing(Item, Words, source_is_gone(Source)), referents) :-
    idle_instruction(Item, _, Words), not passed_by, context(Item, _, Source, _), holds(lost(Item, Source)),
    not lost_target(Item, _, _), not doing(perform(Item, _, _, (subject(_); affected(_)))).
aside(does_nothing(Item, Words, nothing_fits), describing_objects) :-
    idle_instruction(Item, _, Words), not passed_by, doing(perform(Item, _, Verb, all(_))), Verb != recycle.

% It is aimed well, and still changes nothing.
aside(already(Unit, buffed), buffing) :-
    reasoning, acts(_, buff, Unit, _), holds(status(Unit, buffed)), not stacks(Unit, buffed, _, _).
aside(already(Unit, stunned), stunning) :- reasoning, acts(_, stun, Unit, _), holds(status(Unit, stunned)).
aside(already(Object, exhausted), exhausting) :- reasoning, acts(_, exhaust, Object, _), holds(status(Object, exhausted)).
aside(already(Object, ready), readying) :- reasoning, acts(_, ready, Object, _), ready(Object).
aside(shielded(Object, Text, in_words(rule, Text, Rule)), forbidden_by_card) :-
    reasoning, acts(_, _, Object, _), protection(Rule), ruled(Object, Rule, Text), not player(Object).
protection(cannot(be(Done, By))) :- reasoning, ruled(_, cannot(be(Done, By)), _), Done != chosen.
protection(spared(From)) :- reasoning, ruled(_, spared(From), _).

aside(held_at_minimum(Item, Unit, Asked, Floor), snapshotting) :-
    reasoning, acts(Item, give(might(Amount, Floor), _), Unit, _), value(Item, Amount, Asked), adjusts(Item, Unit, Change), Change != Asked.

% It reaches a unit that would mind being targeted, and does not target it.
minds_targeting(Object, deflect) :- reasoning, on_board(Object), has(Object, deflect).
minds_targeting(Object, targeting_triggers) :- reasoning, active(_, Ability, Object, _), trigger(Ability, choose, me).
minds_targeting(Object, untargetable) :- reasoning, ruled(Object, cannot(be(chosen, _)), _), on_board(Object).
was_chosen(Object, Source) :-
    minds_targeting(Object, _), holds(noted(Item, chosen(_, target(_)), Object)), holds(item(Item, _, Source, _, _)).
was_chosen(Object, game) :- minds_targeting(Object, _), chose(target(_, _), Object).
reached(Object, Source) :-
    minds_targeting(Object, _), acts(_, _, Object, by(_, Source, _)), Source != Object, not was_chosen(Object, Source).
untargeted(Source, Object) :- reached(Object, Source), Source != game.
untargeted(the_cost, Object) :- reached(Object, game).
aside(untargeted(Source, Object, no_deflect), deflect) :-
    untargeted(Source, Object), minds_targeting(Object, deflect), controller(Object, Player), not on_its_own_side(Source, Player).
on_its_own_side(Source, Player) :- untargeted(Source, _), controller(Source, Ally), allied(Ally, Player).
on_its_own_side(the_cost, Player) :- untargeted(the_cost, _), player(Player).
aside(untargeted(Source, Object, no_protection), not_targeted) :- untargeted(Source, Object), minds_targeting(Object, untargetable).
aside(untargeted(Source, Object, not_chosen), not_targeted) :-
    untargeted(Source, Object), minds_targeting(Object, targeting_triggers), Source != the_cost.
aside(untargeted(the_cost, Object, not_chosen), paying_other_costs) :-
    untargeted(the_cost, Object), minds_targeting(Object, targeting_triggers).
aside(has_no_target(Card), picking) :-
    paid_for(_, Card), card(Card, Name), spell(Name, Ability), not target(Ability, _, _), effect(Ability, _, each(Part), _),
    effect(Part, _, pick(Group), _), group(Part, N, (unit; gear)), Group = group(N).
aside(nothing_to_pick(Player), picking) :- reasoning, does(answer(Player, pick(_, _, _))), not considers(_, pick, _).
aside(picked_off_the_board(Card), passive_abilities) :-
    reasoning, decided(pick(_, _, _)), chose(pick, Card), holds(in(Card, _)), card(Card, Name), ability(Name, Ability),
    passive(Ability, me, cannot(be(chosen, _))).

% ---- How it is worked out

aside(with_bonus(Text, More), bonus_damage) :- reasoning, acts(Item, deal(_), _, _), dealt_bonus(Item, More, Text).
aside(with_bonus(Text, More), bonus_damage) :- reasoning, acts(_, deal(_), Unit, _), taken_bonus(Unit, More, Text).
aside(to_split(Dealer, Might), targets_of_a_split) :- reasoning, splits(Dealer, Might, _, _).
aside(still_known(Object), referents) :-
    reasoning, doing(perform(Item, _, _, controller_of(subject(Step)))), context(Item, Ability, _, _), effect(Ability, Step, kill, _),
    value(Item, subject(Step), Object), on_board(Object).
aside(controllers_base(Unit, Player), effect_destination) :-
    reasoning, happens(move(Unit, base(Player)), _), not owner(Unit, Player).
aside(asked_to_pay(Source, Player), paying_on_resolution) :- reasoning, acts(_, pay(_), Player, by(_, Source, _)).
aside(limited_use(Player, N, Resource), paying_resources) :-
    reasoning, acts(_, pay(_), Player, _), holds(earmark(Player, Resource, _, N)).
aside(skipped_for(Text), skipping) :-
    reasoning, step_skipped(Phase), phase(Phase), holds(turn(Player)), ruled(Player, skips(Phase), Text).
next_is_about(Item, Whom) :-
    reasoning, doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), effect(Ability, Step + 1, _, Whom).
aside(rest_goes_on(Item), negated) :- lost_target(Item, _, _), next_is_about(Item, you).
aside(rest_goes_on(Item), negated) :- lost_target(Item, Name, _), next_is_about(Item, target(N)), Name != target(N).
aside(rest_goes_on(Item), replacing) :-
    reasoning, new_note(instead, interrupts, Item), holds(waiting(_, perform(Item, _, _, _))).
aside(keeps_what_was_given(Unit, Keyword), copying) :-
    reasoning, given(Unit, copy(_), _), holds(lasting(_, Unit, keyword(Keyword, _), _)).
aside(only_those_now(Item), lasting_effects) :- reasoning, doing(perform(Item, _, give(_, _), all(_))), not passed_by.
aside(swap_of(Item, Change), swapping) :- reasoning, instruction(Item, swap_might(_)), adjusts(Item, _, Change), Change > 0.
aside(gear_stays_theirs(Gear, Unit), controller) :- reasoning, given(Unit, control(_, _), _), holds(attached(Gear, Unit)).
in_full(attached(Gear, Unit), attached_anew(Gear, Unit, Old), attaching) :-
    reasoning, attaches(Gear, Unit), holds(attached(Gear, Old)).
in_full(recalled(Unit), recalled_as_it_is(Unit), recalling) :- reasoning, happens(recall(Unit), game), unit(Unit).
in_full(delays(Source, Until), makes_a_rule(Source, Until, in_words(expression, Ability, Whom), in_words(rule, Ability, Rule)),
        delayed_abilities) :-
    reasoning, delays(_, _, Source, Ability, _, Until), passive(Ability, Whom, Rule), not once(Ability).
in_full(delays(Source, Until), sets_a_trigger(Source), delayed_abilities) :-
    reasoning, delays(_, _, Source, Ability, _, Until), trigger(Ability, _, _).
in_full(delays(Source, Until), sets_a_replacement(Source, Until), delayed_abilities) :-
    reasoning, delays(_, _, Source, Ability, _, Until), replaces(Ability, _, _).
in_full(delays(Source, Until), sets_for_the_next(Source), delayed_passives) :-
    reasoning, delays(_, _, Source, Ability, _, Until), passive(Ability, _, _), once(Ability).
