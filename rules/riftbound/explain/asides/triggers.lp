% Why an ability triggered, or did not.

% ---- It saw its event, and did not trigger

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
aside(judged_on_resolution(Card), play_triggers) :-
    missed(watch(_, play, Card), _, if_in_a_trigger), is_a(Card, spell).
counted_before(Remark, Verb, Deed, Player) :-
    missed(watch(Text, Verb, Subject), Remark, nth_time), precedent(watch(Text, Verb, Subject), Deed),
    not unlike(watch(Text, Verb, Subject), Deed), holds(deed(Deed, controller(Player))).
behind(Remark, deed(Deed, controller(Player))) :- counted_before(Remark, Verb, Deed, Player), Verb != play.
behind(Remark, played(Player, N, Card)) :-
    counted_before(Remark, play, Deed, Player), holds(deed(Deed, card(Card))), holds(played(Player, N, Card)).
behind(Remark, used(Text, N)) :- missed(watch(Text, _, _), Remark, once_each_turn), holds(used(Text, N)).

% A spell that is countered is never seen to be played.
aside(never_played(Source, Card), countering) :-
    reasoning, countered(Item), holds(item(Item, card, Card, _, _)), active(_, Ability, Source, _), trigger(Ability, play, (any; you)),
    not past_its_time(Ability).
past_its_time(Ability) :-
    reasoning, countered(Item), holds(item(Item, card, _, _, Player)), nth_time(Ability, Nth), holds(played(Player, Nth + 1, _)).

% One that was not there to see it.
absent(Object, Zone, event(Subject, in_words(event, Ability, Verb))) :-
    reasoning, occurs(Verb, Subject), card(Subject, _), holds(in(Object, Zone)), Zone != deck, Object != Subject,
    card(Object, Card), ability(Card, Ability), trigger(Ability, Verb, any), not works_in(Ability, _),
    is_a(Subject, Type) : requires(Ability, is(it, type(Type))).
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

% What is easily taken for its event, and is not.
aside(gained_in_role(Unit, Gear, Role), attack_triggers) :-
    reasoning, attaches(Gear, Unit), card(Gear, Card), effect_text(Card, Ability), trigger(Ability, Verb, me),
    role_event(Role, Verb), holds(status(Unit, Role)).
aside(entering_is_no_move(Unit), moving) :-
    reasoning, enters(Unit, Place, _), battlefield(Place), card(Unit, Card), ability(Card, Ability), trigger(Ability, move, _).
aside(not_looked_at(Card), looking_at_cards) :-
    reasoning, dug(_, Card, (draw; burn; trash; banish), _), bears(Card, Ability, _), as_i_am(Ability, looked_at).
aside(already(Object, ready), readying) :-
    reasoning, doing(step(awaken)), holds(turn(Player)), active(_, Ability, Object, Player), trigger(Ability, ready, me), ready(Object).

aside(own_text_is_off(Gear, Keyword), attached_text_inactive) :-
    reasoning, doing(step(beginning)), holds(turn(Player)), holds(attached(Gear, _)), controller(Gear, Player), card(Gear, Card),
    keyword(Card, Keyword), trigger(Keyword, start_of(beginning), _).
aside(given_text_is_on(Gear), attached_text_inactive) :- reasoning, given(Gear, keyword(_, _), _), holds(attached(Gear, _)).

% ---- It triggered

fired_on(Key, Source, Ability, Verb, It) :-
    reasoning, firing(Key, watch(Text, Verb, Subject), _), fires(watch(Text, Verb, Subject), Ability, Source, _),
    incident(Verb, Subject, it, It).
plainly_fired(triggers(Source, Player, Key), Source, It, in_words(event, Ability, Verb)) :-
    fired_on(Key, Source, Ability, Verb, It), new_item(Key, _, _, _, Player), not waited_for_resolution(Key), not deathknell(Ability).
in_full(Event, triggers_when(Source, when_so(It, Words)), triggering) :- plainly_fired(Event, Source, It, Words), It != Source.
in_full(Event, triggers_when(Source, when_it(Words)), triggering) :-
    plainly_fired(Event, Source, Source, Words), Words = in_words(_, _, Verb), not role_event(_, Verb).
in_full(Event, triggers_in_role(Source, Role), attack_triggers) :-
    plainly_fired(Event, Source, Source, in_words(_, _, Verb)), role_event(Role, Verb).
in_full(triggers(Source, Player, Key), deathknell_waits(Source), deathknell) :-
    fired_on(Key, Source, Ability, _, _), new_item(Key, _, _, _, Player), deathknell(Ability).
waited_for_resolution(Key) :- fired_on(Key, _, _, play, Card), is_a(Card, spell).
waited_for_resolution(Key) :- fired_on(Key, _, Ability, play, _), not trigger(Ability, play, me), not deathknell(Ability).
in_full(triggers(Source, Player, Key), triggers_after(Source, Card), play_triggers) :-
    fired_on(Key, Source, _, play, Card), new_item(Key, _, _, _, Player), waited_for_resolution(Key), Card != Source.
in_full(triggers(Source, Player, Key), sees_its_own_play(Source), trigger_condition) :-
    fired_on(Key, Source, _, play, Source), new_item(Key, _, _, _, Player), waited_for_resolution(Key).
in_full(triggers(Source, Player, reflex), reflex_of(Source), reflexive_triggers) :-
    reasoning, new_item(reflex, triggered, Source, _, Player).

aside(by_keyword(Source, Keyword), Keyword) :-
    reasoning, new_item(_, triggered, Source, Ability, _), labelled(Ability, Keyword), not deathknell(Ability).
aside(by_keyword(Source, Keyword), Keyword) :- reasoning, new_item(_, triggered, Source, Keyword, _), known_keyword(Keyword, _).
aside(nth_this_turn(Source, Nth), nth_time) :- reasoning, new_item(_, triggered, Source, Ability, _), nth_time(Ability, Nth).
aside(out_of_turn(Source), triggering) :-
    reasoning, new_item(_, triggered, Source, _, Player), not holds(turn(Player)), not showdown_state.
aside(once_more_for(Text), triggering) :- reasoning, triggers_twice(_, Text).

% ---- As it is finalized, and as it resolves

aside(as_finalized(Item, Object), targeting) :-
    reasoning, committing(Item), holds(item(Item, triggered, _, _, _)), chose(target(_, _), Object).
% paying_to_finalize(Item, Ability, Source, Answer): the trigger opens with a cost, and its player says yes or no to it.
paying_to_finalize(Item, Ability, Source, Answer) :-
    reasoning, decided(finalize(Item)), holds(item(Item, triggered, Source, Ability, _)), price(Ability, _), chose(may, Answer).
aside(paid_as_finalized(Item), optional_triggers) :- paying_to_finalize(Item, _, _, yes).
in_full(declined(Item), cannot_be_paid_for(Item, Source), optional_triggers) :-
    paying_to_finalize(Item, Ability, Source, no), price(Ability, do(exhaust, me)), holds(status(Source, exhausted)).
in_full(declined(Item), keyword_declined(Source, Keyword), optional_triggers) :-
    reasoning, declined(Item), holds(item(Item, _, Source, Keyword, _)), known_keyword(Keyword, _).
in_full(declined(Item), left_unpaid(Item), declining_to_pay) :-
    reasoning, declined(Item), holds(item(Item, _, _, Ability, _)), not declinable(Ability).

is_about_the_event(Test) :-
    reasoning, doing(resolve(Item)), holds(item(Item, _, _, Ability, _)), requires(Ability, Test), Test = is((it; by; there; with), _).
aside(not_checked_again(Item), if_in_a_trigger) :-
    reasoning, doing(resolve(Item)), holds(item(Item, triggered, _, Ability, _)), requires(Ability, Test), not is_about_the_event(Test),
    Test != paid(extra).
aside(outlives(Source), resolving) :-
    reasoning, doing(resolve(Item)), holds(item(Item, (activated; triggered), Source, Ability, _)), holds(lost(Item, Source)),
    not trigger(Ability, die, _), not trigger(Ability, leave, _), not is_a(Source, spell).
