% Cards of Unleashed, written directly and not by the card-text reader. Model-written.

% Iascylla
type(iascylla, unit). cost(iascylla, 7, 1). printed_might(iascylla, 6). domain(iascylla, calm). tag(iascylla, bilgewater).
ability(iascylla, iascylla(1)).
trigger(iascylla(1), hold, me).
effect(iascylla(1), 1, delay(iascylla(2), for_good), there).
trigger(iascylla(2), start_of(main), you).
once(iascylla(2)).
optional(iascylla(2)).
target(iascylla(2), 1, unit).
such_that(iascylla(2), target(1), enemy).
effect(iascylla(2), 1, move(watched), target(1)).

% Scuttle Crab
type(scuttle_crab, unit). cost(scuttle_crab, 2, 0). printed_might(scuttle_crab, 0). domain(scuttle_crab, calm).
tag(scuttle_crab, bilgewater).
ability(scuttle_crab, (scuttle_crab(1); scuttle_crab(2))).
keyword(scuttle_crab, deathknell).
trigger(scuttle_crab(1), play, me).
effect(scuttle_crab(1), 1, draw(1), you).
deathknell(scuttle_crab(2)).
target(scuttle_crab(2), 1, player).
such_that(scuttle_crab(2), target(1), enemy).
group(scuttle_crab(2), 1, card_in(hand)).
such_that(scuttle_crab(2), group(1), relative(controlled_by, target(1))).
effect(scuttle_crab(2), 1, reveal, all(group(1))).
effect(scuttle_crab(2), 2, delay(scuttle_crab(3), this_turn), target(1)).
effect(scuttle_crab(2), 3, gain_xp(1), you).
group(scuttle_crab(3), 1, facedown). such_that(scuttle_crab(3), group(1), relative(controlled_by, watched)).
passive(scuttle_crab(3), all(group(1)), open_to_you).

% Zilean, Time Mage
type(zilean_time_mage, unit). supertype(zilean_time_mage, champion). cost(zilean_time_mage, 5, 1).
printed_might(zilean_time_mage, 5).
domain(zilean_time_mage, mind). tag(zilean_time_mage, icathia). tag(zilean_time_mage, zilean).
ability(zilean_time_mage, zilean_time_mage(1)).
requires(zilean_time_mage(1), is(me, at_battlefield)).
passive(zilean_time_mage(1), you, may_copy_a_token).

% Call to Battle
type(call_to_battle, spell). cost(call_to_battle, 3, 0). domain(call_to_battle, body).
spell(call_to_battle, call_to_battle(1)).
target(call_to_battle(1), 1, unit).
such_that(call_to_battle(1), target(1), yours).
such_that(call_to_battle(1), destination(1), (at_battlefield; yours)).
target(call_to_battle(1), 2, player).
such_that(call_to_battle(1), target(2), enemy).
effect(call_to_battle(1), 1, move(destination(1)), target(1)).
% Nothing says whether there is a "same battlefield" once the first unit is no longer a legal target.
effect(call_to_battle(1), 2, no_verdict, you).
only_if(call_to_battle(1), 2, equals(size(subject(1)), 0)).
effect(call_to_battle(1), 3, choose, destination(1)).
effect(call_to_battle(1), 4, each(call_to_battle(2)), target(2)).
group(call_to_battle(2), 1, unit).
such_that(call_to_battle(2), group(1), yours).
effect(call_to_battle(2), 1, pick(group(1)), you).
effect(call_to_battle(2), 2, move(earlier(3)), affected(1)).

% Baron Nashor
type(baron_nashor, unit). cost(baron_nashor, 10, 3). printed_might(baron_nashor, 12).
domain(baron_nashor, chaos). tag(baron_nashor, the_void).
ability(baron_nashor, (baron_nashor(1); baron_nashor(2); baron_nashor(3))).
works_in(baron_nashor(1), play).
passive(baron_nashor(1), me, enters_new_battlefield(baron_pit)).
passive(baron_nashor(2), me, cannot(be(chosen, enemy_effects))).
group(baron_nashor(3), 1, unit). such_that(baron_nashor(3), group(1), (friendly; another)).
grants(baron_nashor(3), all(group(1)), might(2)).

% Safety Inspector
type(safety_inspector, unit). cost(safety_inspector, 5, 1). printed_might(safety_inspector, 3). domain(safety_inspector, order).
tag(safety_inspector, yordle). tag(safety_inspector, bandle_city).
ability(safety_inspector, (safety_inspector(1); safety_inspector(2))).
optional_cost(safety_inspector(1), extra).
price(safety_inspector(1), xp(3)).
trigger(safety_inspector(2), play, me).
group(safety_inspector(2), 1, player).
such_that(safety_inspector(2), group(1), relative(different, you)).
effect(safety_inspector(2), 1, each(safety_inspector(3)), players).
only_if(safety_inspector(2), 1, non(paid(extra))).
effect(safety_inspector(2), 2, each(safety_inspector(3)), all(group(1))).
only_if(safety_inspector(2), 2, paid(extra)).
group(safety_inspector(3), 1, unit).
such_that(safety_inspector(3), group(1), yours).
effect(safety_inspector(3), 1, pick(group(1)), you).
effect(safety_inspector(3), 2, kill, affected(1)).

% Ashe, Focused
type(ashe_focused, unit). supertype(ashe_focused, champion). cost(ashe_focused, 5, 1). printed_might(ashe_focused, 4).
domain(ashe_focused, order). tag(ashe_focused, freljord). tag(ashe_focused, ashe).
ability(ashe_focused, ashe_focused(1)).
trigger(ashe_focused(1), play, me).
target(ashe_focused(1), 1, player).
such_that(ashe_focused(1), target(1), enemy).
group(ashe_focused(1), 1, card_in(hand)).
such_that(ashe_focused(1), group(1), relative(controlled_by, target(1))).
effect(ashe_focused(1), 1, choose, target(1)).
effect(ashe_focused(1), 2, reveal, all(group(1))).
effect(ashe_focused(1), 3, pick(group(1)), you).
effect(ashe_focused(1), 4, banish, affected(3)).
effect(ashe_focused(1), 5, delay(ashe_focused(2), for_good), affected(4)).
trigger(ashe_focused(2), hold, any).
once(ashe_focused(2)).
requires(ashe_focused(2), is(it, relative(same, earlier(1)))).
effect(ashe_focused(2), 1, return_to_hand, watched).

% Jhin, Virtuoso
type(jhin_virtuoso, legend). domain(jhin_virtuoso, fury). domain(jhin_virtuoso, mind). tag(jhin_virtuoso, jhin).
ability(jhin_virtuoso, jhin_virtuoso(1)).
trigger(jhin_virtuoso(1), play, any).
requires(jhin_virtuoso(1), (is(it, type(spell)); is(by, yours); at_least(energy_spent, 4))).
optional(jhin_virtuoso(1)).
group(jhin_virtuoso(1), 1, among(banished_with_me)).
such_that(jhin_virtuoso(1), group(1), type(spell)).
% Nothing says whether it can find a spell that went somewhere other than the trash.
effect(jhin_virtuoso(1), 1, no_verdict, it).
only_if(jhin_virtuoso(1), 1, non(is(it, in_zone(trash)))).
effect(jhin_virtuoso(1), 2, banish, it).
effect(jhin_virtuoso(1), 3, choose, you).
only_if(jhin_virtuoso(1), 3, equals(count(group(1)), 4)).
effect(jhin_virtuoso(1), 4, put_in(trash), all(group(1))).
effect(jhin_virtuoso(1), 5, channel(4, ready), you).
effect(jhin_virtuoso(1), 6, draw(1), you).
only_if(jhin_virtuoso(1), (4; 5; 6), did(3)).

% Star Spring
type(star_spring, battlefield).
ability(star_spring, star_spring(1)).
trigger(star_spring(1), play, any).
requires(star_spring(1), (is(it, type(unit)); is(it, non(supertype(token))); is(there, here))).
nth_time(star_spring(1), 1).
per_player(star_spring(1)).
run_by(star_spring(1), by).
optional(star_spring(1)).
target(star_spring(1), 1, unit).
such_that(star_spring(1), target(1), (yours; here; relative(different, it))).
effect(star_spring(1), 1, move(base), target(1)).
% Nothing says whether each player has a first time of their own.
not_the_first(Watch, Spring) :-
    would_trigger(Watch, star_spring(1), Spring, _), whose_incident(Watch, Player), precedent(Watch, Deed),
    holds(deed(Deed, detail(there, Spring))), not holds(deed(Deed, detail(by, Player))).
unsure(open_question(Spring)) :- not_the_first(Watch, Spring), fires(Watch, _, _, _), not holds(reading(open_question, _)).
kept_from_triggering(Watch) :- not_the_first(Watch, _), holds(reading(open_question, stops)).

% Dancing Grenade
type(dancing_grenade, spell). cost(dancing_grenade, 2, 1). domain(dancing_grenade, fury).
spell(dancing_grenade, dancing_grenade(1)).
target(dancing_grenade(1), 1, unit).
effect(dancing_grenade(1), 1, deal(2), target(1)).
effect(dancing_grenade(1), 2, offer, controller_of(subject(1))).
effect(dancing_grenade(1), 3, play_again(dancing_grenade(2), 1), affected(2)).
price(dancing_grenade(2), power(any, 1)).
