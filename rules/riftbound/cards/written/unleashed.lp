% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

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

% Vex, Mocking
type(vex_mocking, unit). supertype(vex_mocking, champion). cost(vex_mocking, 5, 1). printed_might(vex_mocking, 5).
domain(vex_mocking, calm). tag(vex_mocking, (yordle; vex; shadow_isles)).
keyword(vex_mocking, (shield; tank)).
ability(vex_mocking, vex_mocking(1)).
trigger(vex_mocking(1), stun, any).
requires(vex_mocking(1), (is(it, type(unit)); is(it, enemy); is(there, at_battlefield); is(by, yours))).
optional(vex_mocking(1)).
effect(vex_mocking(1), 1, move(there), me).

% Evelynn, Entrancing
type(evelynn_entrancing, unit). supertype(evelynn_entrancing, champion). cost(evelynn_entrancing, 2, 0).
printed_might(evelynn_entrancing, 2). domain(evelynn_entrancing, chaos). tag(evelynn_entrancing, (evelynn; demon)).
keyword(evelynn_entrancing, (hidden; backline)).
ability(evelynn_entrancing, evelynn_entrancing(1)).
trigger(evelynn_entrancing(1), play, me).
requires(evelynn_entrancing(1), (played_from(facedown); your_turn)).
optional(evelynn_entrancing(1)).
target(evelynn_entrancing(1), 1, unit).
such_that(evelynn_entrancing(1), target(1), (enemy; relative(different_place, me))).
effect(evelynn_entrancing(1), 1, move(here), target(1)).
only_if(evelynn_entrancing(1), 1, is(me, at_battlefield)).

% Disposal Order
type(disposal_order, spell). cost(disposal_order, 2, 0). domain(disposal_order, body).
keyword(disposal_order, reaction).
spell(disposal_order, disposal_order(1)).
modes(disposal_order(1), 2).
target(disposal_order(1), 1, card_in(trash)).
such_that(disposal_order(1), target(1), enemy).
quantity(disposal_order(1), target(1), 0, 3).
in_mode(disposal_order(1), target(1), 1).
effect(disposal_order(1), 1, choose, target(1)).
effect(disposal_order(1), 2, each(disposal_order(2)), owner_of(subject(1))).
only_if(disposal_order(1), (1; 2), mode(1)).
effect(disposal_order(1), 3, draw(1), you).
only_if(disposal_order(1), 3, mode(2)).
group(disposal_order(2), 1, among(earlier(1))).
such_that(disposal_order(2), group(1), owned).
effect(disposal_order(2), 1, recycle, all(group(1))).

% Shadow Watcher
type(shadow_watcher, unit). cost(shadow_watcher, 4, 1). printed_might(shadow_watcher, 5). domain(shadow_watcher, calm).
tag(shadow_watcher, ionia).
ability(shadow_watcher, shadow_watcher(1)).
works_in(shadow_watcher(1), play).
group(shadow_watcher(1), 1, unit).
such_that(shadow_watcher(1), group(1), (friendly; during(beginning))).
requires(shadow_watcher(1), (your_turn; at_least(so_far(die, group(1)), 1))).
passive(shadow_watcher(1), me, enters_ready).

% Skyward Strike
type(skyward_strike, spell). cost(skyward_strike, 2, 1). domain(skyward_strike, calm).
keyword(skyward_strike, level).
spell(skyward_strike, skyward_strike(1)).
target(skyward_strike(1), (1; 2), unit).
such_that(skyward_strike(1), (target(1); target(2)), enemy).
at_level(skyward_strike(1), target(2), 6).
effect(skyward_strike(1), 1, move(destination(1)), target(1)).
effect(skyward_strike(1), 2, stun, target(2)).
only_if(skyward_strike(1), 2, level(6)).

% Forgotten Signpost
type(forgotten_signpost, gear). cost(forgotten_signpost, 2, 0). domain(forgotten_signpost, calm).
ability(forgotten_signpost, forgotten_signpost(1)).
activated(forgotten_signpost(1)).
speed(forgotten_signpost(1), action).
payment(forgotten_signpost(1), 1, unit).
such_that(forgotten_signpost(1), paid(1), yours).
price(forgotten_signpost(1), (do(exhaust, paid(1)); do(exhaust, me))).
target(forgotten_signpost(1), 1, unit).
such_that(forgotten_signpost(1), target(1), (yours; relative(different, paid(1)))).
effect(forgotten_signpost(1), 1, move(place_of(paid(1))), target(1)).

% Ivern, Nurturer
type(ivern_nurturer, unit). supertype(ivern_nurturer, champion). cost(ivern_nurturer, 5, 1). printed_might(ivern_nurturer, 4).
domain(ivern_nurturer, calm). tag(ivern_nurturer, ivern). tag(ivern_nurturer, ionia).
ability(ivern_nurturer, ivern_nurturer(1)).
trigger(ivern_nurturer(1), (play; hold), me).
group(ivern_nurturer(1), (1; 2), among(affected(1))).
such_that(ivern_nurturer(1), group(1), type(unit)).
quantity(ivern_nurturer(1), group(1), 0, 1).
such_that(ivern_nurturer(1), group(2), in_zone(deck)).
effect(ivern_nurturer(1), 1, look(3), you).
effect(ivern_nurturer(1), 2, pick(group(1)), you).
effect(ivern_nurturer(1), 3, reveal, affected(2)).
% The tags are read before the card is drawn out of sight.
effect(ivern_nurturer(1), 4, choose, you).
only_if(ivern_nurturer(1), 4, is(affected(2), either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
effect(ivern_nurturer(1), 5, draw_these, affected(2)).
effect(ivern_nurturer(1), 6, recycle, all(group(2))).
effect(ivern_nurturer(1), 7, do_this(ivern_nurturer(2)), you).
only_if(ivern_nurturer(1), 7, did(4)).
target(ivern_nurturer(2), 1, unit).
such_that(ivern_nurturer(2), target(1), friendly).
effect(ivern_nurturer(2), 1, buff, target(1)).

% Scuttle Crab
type(scuttle_crab, unit). cost(scuttle_crab, 2, 0). printed_might(scuttle_crab, 0). domain(scuttle_crab, calm).
tag(scuttle_crab, bilgewater).
ability(scuttle_crab, (scuttle_crab(1); scuttle_crab(2))).
keyword(scuttle_crab, deathknell).
trigger(scuttle_crab(1), play, me).
effect(scuttle_crab(1), 1, draw(1), you).
% Leave to look at facedown cards changes nothing where every card is known.
deathknell(scuttle_crab(2)).
target(scuttle_crab(2), 1, player).
such_that(scuttle_crab(2), target(1), enemy).
group(scuttle_crab(2), 1, card_in(hand)).
such_that(scuttle_crab(2), group(1), relative(controlled_by, target(1))).
effect(scuttle_crab(2), 1, reveal, all(group(1))).
effect(scuttle_crab(2), 2, gain_xp(1), you).

% Tricksy Tentacles
type(tricksy_tentacles, spell). cost(tricksy_tentacles, 4, 1). domain(tricksy_tentacles, calm).
spell(tricksy_tentacles, tricksy_tentacles(1)).
target(tricksy_tentacles(1), 1, unit).
such_that(tricksy_tentacles(1), target(1), enemy).
quantity(tricksy_tentacles(1), target(1), 0, 1000).
together(tricksy_tentacles(1), target(1), (same_controller; total_might_at_most(8))).
effect(tricksy_tentacles(1), 1, move(destination(1)), target(1)).

% Hwei, Brooding Painter
type(hwei_brooding_painter, unit). supertype(hwei_brooding_painter, champion). cost(hwei_brooding_painter, 5, 1).
printed_might(hwei_brooding_painter, 5). domain(hwei_brooding_painter, mind). tag(hwei_brooding_painter, ionia).
tag(hwei_brooding_painter, hwei).
ability(hwei_brooding_painter, hwei_brooding_painter(1)).
trigger(hwei_brooding_painter(1), move, me).
group(hwei_brooding_painter(1), 1, card_in(hand)).
such_that(hwei_brooding_painter(1), group(1), yours).
effect(hwei_brooding_painter(1), 1, draw(1), you).
effect(hwei_brooding_painter(1), 2, pick(group(1)), you).
% The types are read before the card changes zones. With two types, its player would order the two triggers.
effect(hwei_brooding_painter(1), (3; 4; 5), choose, you).
only_if(hwei_brooding_painter(1), 3, is(affected(2), type(spell))).
only_if(hwei_brooding_painter(1), 4, is(affected(2), type(gear))).
only_if(hwei_brooding_painter(1), 5, is(affected(2), type(unit))).
effect(hwei_brooding_painter(1), 6, discard, affected(2)).
effect(hwei_brooding_painter(1), 7, do_this(hwei_brooding_painter(2)), you).
only_if(hwei_brooding_painter(1), 7, did(3)).
effect(hwei_brooding_painter(1), 8, do_this(hwei_brooding_painter(3)), you).
only_if(hwei_brooding_painter(1), 8, did(4)).
effect(hwei_brooding_painter(1), 9, do_this(hwei_brooding_painter(4)), you).
only_if(hwei_brooding_painter(1), 9, did(5)).
effect(hwei_brooding_painter(1), 10, no_verdict, me).
only_if(hwei_brooding_painter(1), 10, (did(4); did(5))).
effect(hwei_brooding_painter(2), 1, draw(1), you).
target(hwei_brooding_painter(3), 1, rune).
quantity(hwei_brooding_painter(3), target(1), 0, 2).
effect(hwei_brooding_painter(3), 1, ready, target(1)).
effect(hwei_brooding_painter(4), 1, give(might(3), this_turn), me).

% Smoke and Mirrors
type(smoke_and_mirrors, spell). cost(smoke_and_mirrors, 2, 0). domain(smoke_and_mirrors, mind).
keyword(smoke_and_mirrors, (hidden; action)).
spell(smoke_and_mirrors, smoke_and_mirrors(1)).
target(smoke_and_mirrors(1), (1; 2), unit).
such_that(smoke_and_mirrors(1), (target(1); target(2)), yours).
such_that(smoke_and_mirrors(1), target(2), relative(different_place, target(1))).
effect(smoke_and_mirrors(1), 1, swap_places(target(2)), target(1)).
only_if(smoke_and_mirrors(1), 1, either(is(target(1), keyword(temporary)), is(target(2), keyword(temporary)))).
effect(smoke_and_mirrors(1), 2, draw(1), you).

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

% Gentle Gemdragon
type(gentle_gemdragon, unit). cost(gentle_gemdragon, 8, 0). printed_might(gentle_gemdragon, 8). domain(gentle_gemdragon, body).
tag(gentle_gemdragon, dragon). tag(gentle_gemdragon, mount_targon).
ability(gentle_gemdragon, (gentle_gemdragon(1); gentle_gemdragon(2))).
trigger(gentle_gemdragon(1), play, me).
trigger(gentle_gemdragon(2), play, any).
requires(gentle_gemdragon(2), (is(it, tag(dragon)); is(it, another); is(by, yours))).
target((gentle_gemdragon(1); gentle_gemdragon(2)), 1, rune).
quantity((gentle_gemdragon(1); gentle_gemdragon(2)), target(1), 0, 2).
effect((gentle_gemdragon(1); gentle_gemdragon(2)), 1, ready, target(1)).

% Imposing Challenger
type(imposing_challenger, unit). cost(imposing_challenger, 5, 0). printed_might(imposing_challenger, 5).
domain(imposing_challenger, body). tag(imposing_challenger, ionia).
ability(imposing_challenger, imposing_challenger(1)).
trigger(imposing_challenger(1), move, me).
optional(imposing_challenger(1)).
target(imposing_challenger(1), 1, unit).
such_that(imposing_challenger(1), target(1), (enemy; here; relative(weaker, me))).
such_that(imposing_challenger(1), destination(1), at_battlefield).
effect(imposing_challenger(1), 1, move(destination(1)), target(1)).

% Clash of Giants
type(clash_of_giants, spell). cost(clash_of_giants, 6, 2). domain(clash_of_giants, body).
spell(clash_of_giants, clash_of_giants(1)).
target(clash_of_giants(1), (1; 2), unit).
such_that(clash_of_giants(1), target(2), relative(different, target(1))).
effect(clash_of_giants(1), 1, fight(target(2)), target(1)).

% Arachnoid Horror
type(arachnoid_horror, unit). cost(arachnoid_horror, 6, 1). printed_might(arachnoid_horror, 6). domain(arachnoid_horror, body).
tag(arachnoid_horror, shadow_isles). tag(arachnoid_horror, spider).
keyword(arachnoid_horror, hunt, 2).
ability(arachnoid_horror, (arachnoid_horror(1); arachnoid_horror(2))).
works_in(arachnoid_horror(1), play).
group(arachnoid_horror(1), 1, battlefield).
such_that(arachnoid_horror(1), group(1), has_here(group(2))).
group(arachnoid_horror(1), 2, unit).
such_that(arachnoid_horror(1), group(2), (enemy; alone)).
passive(arachnoid_horror(1), me, may_go_to(group(1))).
group(arachnoid_horror(2), 1, battlefield).
such_that(arachnoid_horror(2), group(1), has_here(group(2))).
group(arachnoid_horror(2), 2, unit).
such_that(arachnoid_horror(2), group(2), (enemy; alone)).
group(arachnoid_horror(2), 3, card_being_played).
such_that(arachnoid_horror(2), group(3), (friendly; type(unit))).
passive(arachnoid_horror(2), all(group(3)), may_go_to(group(1))).

% Isolate
type(isolate, spell). cost(isolate, 2, 0). domain(isolate, chaos).
spell(isolate, isolate(1)).
target(isolate(1), 1, unit).
such_that(isolate(1), target(1), (enemy; at_battlefield)).
group(isolate(1), 1, unit).
such_that(isolate(1), group(1), (enemy; alone; relative(same_place, subject(1)))).
effect(isolate(1), 1, choose, place_of(target(1))).
effect(isolate(1), 2, move(base), target(1)).
effect(isolate(1), 3, draw(1), you).
only_if(isolate(1), 3, some(group(1))).

% Insightful Investigator
type(insightful_investigator, unit). cost(insightful_investigator, 3, 0). printed_might(insightful_investigator, 3).
domain(insightful_investigator, chaos). tag(insightful_investigator, piltover).
ability(insightful_investigator, insightful_investigator(1)).
trigger(insightful_investigator(1), play, me).
target(insightful_investigator(1), 1, player).
such_that(insightful_investigator(1), target(1), enemy).
group(insightful_investigator(1), 1, card_in(hand)).
such_that(insightful_investigator(1), group(1), relative(controlled_by, target(1))).
effect(insightful_investigator(1), 1, reveal, all(group(1))).
effect(insightful_investigator(1), 2, pay(insightful_investigator(2)), you).
effect(insightful_investigator(1), 3, pick(group(1)), you).
only_if(insightful_investigator(1), 3, did(2)).
effect(insightful_investigator(1), 4, discard, affected(3)).
effect(insightful_investigator(1), 5, draw(1), target(1)).
only_if(insightful_investigator(1), 5, did(3)).
price(insightful_investigator(2), xp(2)).

% Conscription
type(conscription, spell). cost(conscription, 5, 2). domain(conscription, chaos).
ability(conscription, conscription(1)).
optional_cost(conscription(1), extra).
price(conscription(1), xp(5)).
spell(conscription, conscription(2)).
target(conscription(2), 1, unit).
such_that(conscription(2), target(1), (enemy; at_battlefield)).
unless_paid(conscription(2), target(1), might_at_most(3)).
effect(conscription(2), 1, gain_control(for_good), target(1)).
effect(conscription(2), 2, exhaust, subject(1)).
effect(conscription(2), 3, recall, subject(1)).

% Maduli the Gatekeeper
type(maduli_the_gatekeeper, unit). cost(maduli_the_gatekeeper, 7, 1). printed_might(maduli_the_gatekeeper, 6).
domain(maduli_the_gatekeeper, chaos). tag(maduli_the_gatekeeper, bandle_city).
ability(maduli_the_gatekeeper, (maduli_the_gatekeeper(1); maduli_the_gatekeeper(2))).
passive(maduli_the_gatekeeper(1), me, (cannot(be_readied_by_effects); sleeps_through_awaken)).
activated(maduli_the_gatekeeper(2)).
price(maduli_the_gatekeeper(2), power(chaos, 1)).
such_that(maduli_the_gatekeeper(2), destination(1), (occupied; enemy)).
group(maduli_the_gatekeeper(2), 1, unit).
such_that(maduli_the_gatekeeper(2), group(1), (enemy; relative(same_place, destination(1)))).
effect(maduli_the_gatekeeper(2), 1, move(destination(1)), me).
only_if(maduli_the_gatekeeper(2), 1, at_least(might_of(me), plus(total_might(group(1)), 1))).

% Syndra, Transcendent
type(syndra_transcendent, unit). supertype(syndra_transcendent, champion). cost(syndra_transcendent, 6, 1).
printed_might(syndra_transcendent, 6). domain(syndra_transcendent, chaos). tag(syndra_transcendent, ionia).
tag(syndra_transcendent, syndra).
ability(syndra_transcendent, syndra_transcendent(1)).
passive(syndra_transcendent(1), you, spells_repeat_in_my_showdown(2, chaos)).

% Crimson Pigeons
type(crimson_pigeons, unit). cost(crimson_pigeons, 3, 0). printed_might(crimson_pigeons, 3). domain(crimson_pigeons, order).
tag(crimson_pigeons, bird). tag(crimson_pigeons, noxus).
ability(crimson_pigeons, crimson_pigeons(1)).
group(crimson_pigeons(1), 1, unit).
such_that(crimson_pigeons(1), group(1), (another; status(attacking))).
requires(crimson_pigeons(1), (is(me, status(attacking)); some(group(1)))).
grants(crimson_pigeons(1), me, might(2)).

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

% Undying Loyalty
type(undying_loyalty, spell). cost(undying_loyalty, 2, 1). domain(undying_loyalty, order).
ability(undying_loyalty, undying_loyalty(1)).
works_in(undying_loyalty(1), play).
requires(undying_loyalty(1), is(target(1), either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
passive(undying_loyalty(1), me, costs_less(2, 0)).
spell(undying_loyalty, undying_loyalty(2)).
target(undying_loyalty(2), 1, card_in(trash)).
such_that(undying_loyalty(2), target(1), (yours; type(unit); costs_at_most(2, 1))).
effect(undying_loyalty(2), 1, play, target(1)).
played_with(undying_loyalty(2), 1, ignoring(cost)).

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

% Atakhan
type(atakhan, unit). cost(atakhan, 10, 3). printed_might(atakhan, 7). domain(atakhan, order). tag(atakhan, noxus).
tag(atakhan, demon).
keyword(atakhan, ganking).
ability(atakhan, (atakhan(1); atakhan(2); atakhan(3))).
optional_cost(atakhan(1), extra).
payment(atakhan(1), 1, unit).
such_that(atakhan(1), paid(1), friendly).
price(atakhan(1), do(kill, paid(1))).
works_in(atakhan(2), play).
requires(atakhan(2), paid(extra)).
passive(atakhan(2), me, (costs_less(energy_cost_of(paid(1)), 0); power_less(order, power_cost_of(paid(1))))).
trigger(atakhan(3), attack, me).
group(atakhan(3), 1, unit).
such_that(atakhan(3), group(1), status(defending)).
effect(atakhan(3), 1, each(atakhan(4)), controller_of(all(group(1)))).
group(atakhan(4), 1, unit).
such_that(atakhan(4), group(1), (yours; here)).
effect(atakhan(4), 1, pick(group(1)), you).
effect(atakhan(4), 2, kill, affected(1)).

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

% Alpha Strike
type(alpha_strike, spell). supertype(alpha_strike, signature). cost(alpha_strike, 3, 1). domain(alpha_strike, calm).
domain(alpha_strike, body). tag(alpha_strike, master_yi).
keyword(alpha_strike, action).
spell(alpha_strike, alpha_strike(1)).
target(alpha_strike(1), (1; 2), unit).
such_that(alpha_strike(1), target(1), friendly).
such_that(alpha_strike(1), target(2), (enemy; at_battlefield)).
quantity(alpha_strike(1), target(2), 0, 1000).
effect(alpha_strike(1), 1, split_by(target(1)), target(2)).
effect(alpha_strike(1), 2, delay(alpha_strike(2), this_cleanup), affected(1)).
trigger(alpha_strike(2), die, any).
requires(alpha_strike(2), is(it, relative(same, watched))).
effect(alpha_strike(2), 1, gain_xp(1), you).

% Shadow
type(shadow, unit). supertype(shadow, signature). cost(shadow, 3, 0). printed_might(shadow, 3). domain(shadow, calm).
domain(shadow, chaos). tag(shadow, vex). tag(shadow, shadow_isles).
ability(shadow, (shadow(1); shadow(2))).
works_in(shadow(1), play).
passive(shadow(1), me, enters_battlefields_ready).
activated(shadow(2)).
speed(shadow(2), action).
price(shadow(2), (energy(1); power(any, 1); do(exhaust, me))).
target(shadow(2), 1, unit).
such_that(shadow(2), target(1), (enemy; status(attacking); here)).
effect(shadow(2), 1, stun, target(1)).

% Daisy!
type(daisy, unit). supertype(daisy, signature). cost(daisy, 9, 2). printed_might(daisy, 8). domain(daisy, calm).
domain(daisy, order). tag(daisy, ivern). tag(daisy, ionia).
ability(daisy, (daisy(1); daisy(2))).
works_in(daisy(1), play).
group((daisy(1); daisy(2)), 1, unit).
such_that((daisy(1); daisy(2)), group(1), (yours; either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
passive(daisy(1), me, (enters_ready; costs_less(tags_among(group(1)), 0))).
trigger(daisy(2), attack, me).
requires(daisy(2), equals(tags_among(group(1)), 4)).
target(daisy(2), 1, unit).
such_that(daisy(2), target(1), (enemy; here)).
effect(daisy(2), 1, stun, target(1)).

% LeBlanc, Deceiver
type(leblanc_deceiver, legend). domain(leblanc_deceiver, mind). domain(leblanc_deceiver, order). tag(leblanc_deceiver, leblanc).
ability(leblanc_deceiver, leblanc_deceiver(1)).
trigger(leblanc_deceiver(1), (conquer; hold), you).
optional(leblanc_deceiver(1)).
payment(leblanc_deceiver(1), 1, card_in(hand)).
such_that(leblanc_deceiver(1), paid(1), yours).
price(leblanc_deceiver(1), (do(discard, paid(1)); do(exhaust, me))).
effect(leblanc_deceiver(1), 1, play_token(reflection, 1), you).
played_with(leblanc_deceiver(1), 1, (ready; to(there))).
effect(leblanc_deceiver(1), 2, do_this(leblanc_deceiver(2)), affected(1)).
target(leblanc_deceiver(2), 1, unit).
such_that(leblanc_deceiver(2), target(1), (relative(same_place, there); relative(different, watched))).
effect(leblanc_deceiver(2), 1, copy(target(1), for_good), watched).
effect(leblanc_deceiver(2), 2, give(keyword(temporary, 1), for_good), watched).

% Abandoned Hall
type(abandoned_hall, battlefield).
ability(abandoned_hall, abandoned_hall(1)).
trigger(abandoned_hall(1), play, any).
requires(abandoned_hall(1), is(it, type(spell))).
run_by(abandoned_hall(1), by).
optional(abandoned_hall(1)).
target(abandoned_hall(1), 1, unit).
such_that(abandoned_hall(1), target(1), (yours; here)).
effect(abandoned_hall(1), 1, give(might(1), this_turn), target(1)).

% Ripper's Bay
type(rippers_bay, battlefield).
ability(rippers_bay, rippers_bay(1)).
trigger(rippers_bay(1), return_to_hand, any).
requires(rippers_bay(1), is(from, here)).
run_by(rippers_bay(1), owner_of(it)).
optional(rippers_bay(1)).
price(rippers_bay(1), energy(1)).
effect(rippers_bay(1), 1, channel(1, exhausted), you).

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
unsure(open_question(Spring)) :- fires(Watch, star_spring(1), Spring, _), whose_incident(Watch, Player), precedent(Watch,
    Deed), holds(deed(Deed, detail(there, Spring))), not holds(deed(Deed, detail(by, Player))).

% The Academy
type(the_academy, battlefield).
ability(the_academy, the_academy(1)).
trigger(the_academy(1), hold, you).
requires(the_academy(1), is(there, here)).
effect(the_academy(1), 1, delay(the_academy(2), this_turn), you).
once(the_academy(2)).
passive(the_academy(2), you, spells_repeat).

% Valley of Idols
type(valley_of_idols, battlefield).
ability(valley_of_idols, valley_of_idols(1)).
trigger(valley_of_idols(1), play, any).
requires(valley_of_idols(1), (is(it, type(unit)); is(there, here))).
run_by(valley_of_idols(1), by).
optional(valley_of_idols(1)).
price(valley_of_idols(1), energy(1)).
effect(valley_of_idols(1), 1, buff, it).

% Blue Sentinel
type(blue_sentinel, unit). cost(blue_sentinel, 4, 1). printed_might(blue_sentinel, 4). domain(blue_sentinel, mind).
tag(blue_sentinel, mount_targon).
keyword(blue_sentinel, shield, 2).
ability(blue_sentinel, (blue_sentinel(1); blue_sentinel(2))).
passive(blue_sentinel(1), you, triggers_again_here(hold)).
trigger(blue_sentinel(2), hold, me).
effect(blue_sentinel(2), 1, delay(blue_sentinel(3), for_good), you).
trigger(blue_sentinel(3), start_of(main), you).
once(blue_sentinel(3)).
effect(blue_sentinel(3), 1, add(power(any), 1), you).

% Vex, Gloomist
type(vex_gloomist, legend). domain(vex_gloomist, calm). domain(vex_gloomist, chaos). tag(vex_gloomist, vex).
ability(vex_gloomist, vex_gloomist(1)).
trigger(vex_gloomist(1), hold, any).
requires(vex_gloomist(1), is(it, both(friendly, relative(same, by)))).
optional(vex_gloomist(1)).
price(vex_gloomist(1), do(exhaust, me)).
effect(vex_gloomist(1), 1, draw(1), you).

% Forgotten Library
type(forgotten_library, battlefield).
ability(forgotten_library, forgotten_library(1)).
trigger(forgotten_library(1), play, any).
requires(forgotten_library(1), (is(it, type(spell)); is(by, yours); at_least(energy_spent, 4))).
effect(forgotten_library(1), 1, predict(1), you).
