% Cards of Unleashed, written directly and not by the card-text reader. Model-written.

% Prepared Neophyte
type(prepared_neophyte, unit). cost(prepared_neophyte, 3, 0). printed_might(prepared_neophyte, 1).
domain(prepared_neophyte, fury). tag(prepared_neophyte, shadow_isles).
ability(prepared_neophyte, prepared_neophyte(1)).
group(prepared_neophyte(1), 1, spell).
such_that(prepared_neophyte(1), group(1), spent_at_least(4)).
requires(prepared_neophyte(1), at_least(your_deeds(play, group(1)), 1)).
grants(prepared_neophyte(1), me, might(4)).

% Revna the Lorekeeper
type(revna_the_lorekeeper, unit). cost(revna_the_lorekeeper, 7, 1). printed_might(revna_the_lorekeeper, 7).
domain(revna_the_lorekeeper, fury). tag(revna_the_lorekeeper, freljord).
keyword(revna_the_lorekeeper, ganking).
ability(revna_the_lorekeeper, revna_the_lorekeeper(1)).
trigger(revna_the_lorekeeper(1), play, any).
requires(revna_the_lorekeeper(1), (is(it, type(spell)); is(by, yours); at_least(energy_spent, 4))).
effect(revna_the_lorekeeper(1), 1, ready, me).

% Smite
type(smite, spell). cost(smite, 2, 1). domain(smite, fury).
keyword(smite, action).
spell(smite, smite(1)).
target(smite(1), 1, unit).
such_that(smite(1), target(1), at_battlefield).
effect(smite(1), 1, deal(3), target(1)).
effect(smite(1), 2, delay(smite(2), this_turn), subject(1)).
replaces(smite(2), die, any).
requires(smite(2), is(it, relative(same, watched))).
effect(smite(2), 1, banish, it).

% Towering Pairofant
type(towering_pairofant, unit). cost(towering_pairofant, 6, 0). printed_might(towering_pairofant, 6).
domain(towering_pairofant, fury). tag(towering_pairofant, shurima).
keyword(towering_pairofant, assault).
ability(towering_pairofant, towering_pairofant(1)).
works_in(towering_pairofant(1), play).
group(towering_pairofant(1), 1, unit).
requires(towering_pairofant(1), at_least(so_far(die, group(1)), 1)).
passive(towering_pairofant(1), me, enters_ready).

% Lotus Trap
type(lotus_trap, spell). cost(lotus_trap, 2, 0). domain(lotus_trap, fury).
keyword(lotus_trap, (hidden; reaction)).
spell(lotus_trap, lotus_trap(1)).
target(lotus_trap(1), 1, unit).
effect(lotus_trap(1), 1, give(rule(takes_double_damage), this_turn), target(1)).

% Scorchclaw
type(scorchclaw, unit). cost(scorchclaw, 3, 1). printed_might(scorchclaw, 3).
domain(scorchclaw, fury). tag(scorchclaw, dog). tag(scorchclaw, noxus).
keyword(scorchclaw, hunt, 2).
keyword(scorchclaw, level).
ability(scorchclaw, scorchclaw(1)).
requires(scorchclaw(1), level(3)).
grants(scorchclaw(1), me, might(1)).
ability(scorchclaw, scorchclaw(2)).
works_in(scorchclaw(2), play).
requires(scorchclaw(2), level(3)).
passive(scorchclaw(2), me, enters_ready).

% Jhin, Murderous Artist
type(jhin_murderous_artist, unit). supertype(jhin_murderous_artist, champion). cost(jhin_murderous_artist, 4, 1).
printed_might(jhin_murderous_artist, 4). domain(jhin_murderous_artist, fury). tag(jhin_murderous_artist, (jhin; ionia)).
keyword(jhin_murderous_artist, (deflect; ganking)).
ability(jhin_murderous_artist, jhin_murderous_artist(1)).
trigger(jhin_murderous_artist(1), move, me).
effect(jhin_murderous_artist(1), 1, add(energy, 1), you).
effect(jhin_murderous_artist(1), 2, add(power(any), 1), you).

% Undying Legion
type(undying_legion, unit). cost(undying_legion, 3, 0). printed_might(undying_legion, 3). domain(undying_legion, fury).
tag(undying_legion, (spirit; shadow_isles)).
keyword(undying_legion, legion).
ability(undying_legion, undying_legion(1)).
works_in(undying_legion(1), trash).
requires(undying_legion(1), legion).
passive(undying_legion(1), me, may_play_from(trash, undying_legion(2))).
price(undying_legion(2), (energy(3); power(fury, 1))).

% Red Brambleback
type(red_brambleback, unit). cost(red_brambleback, 4, 1). printed_might(red_brambleback, 4).
domain(red_brambleback, fury). tag(red_brambleback, ionia).
keyword(red_brambleback, accelerate).
ability(red_brambleback, red_brambleback(1)).
passive(red_brambleback(1), you, triggers_again_here(conquer)).
ability(red_brambleback, red_brambleback(2)).
trigger(red_brambleback(2), conquer, me).
target(red_brambleback(2), 1, unit).
such_that(red_brambleback(2), target(1), friendly).
effect(red_brambleback(2), 1, buff, target(1)).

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

% Back Off
type(back_off, spell). cost(back_off, 3, 0).
domain(back_off, calm).
keyword(back_off, (hidden; action)).
spell(back_off, back_off(1)).
target(back_off(1), 1, unit).
effect(back_off(1), 1, stun, target(1)).
effect(back_off(1), 2, draw(1), you).
only_if(back_off(1), 2, played_from(hand)).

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

% Friendship
type(friendship, spell). cost(friendship, 1, 0).
domain(friendship, calm).
keyword(friendship, reaction).
spell(friendship, friendship(1)).
target(friendship(1), 1, unit).
group(friendship(1), 1, unit).
such_that(friendship(1), group(1), (yours; either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
effect(friendship(1), 1, give(might(tags_among(group(1))), this_turn), target(1)).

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

% Vex, Mocking
type(vex_mocking, unit). supertype(vex_mocking, champion). cost(vex_mocking, 5, 1). printed_might(vex_mocking, 5).
domain(vex_mocking, calm). tag(vex_mocking, (yordle; vex; shadow_isles)).
keyword(vex_mocking, (shield; tank)).
ability(vex_mocking, vex_mocking(1)).
trigger(vex_mocking(1), stun, any).
requires(vex_mocking(1), (is(it, type(unit)); is(it, enemy); is(there, at_battlefield); is(by, yours))).
optional(vex_mocking(1)).
effect(vex_mocking(1), 1, move(there), me).

% Alpha Wildclaw
type(alpha_wildclaw, unit). cost(alpha_wildclaw, 6, 2). printed_might(alpha_wildclaw, 7). domain(alpha_wildclaw, calm).
tag(alpha_wildclaw, (cat; freljord)).
keyword(alpha_wildclaw, tank).
ability(alpha_wildclaw, alpha_wildclaw(1)).
group(alpha_wildclaw(1), 1, unit).
such_that(alpha_wildclaw(1), group(1), (yours; here; relative(weaker, me))).
passive(alpha_wildclaw(1), all(group(1)), cannot(be_chosen_by_enemies)).

% Frigid Jewel
type(frigid_jewel, gear). cost(frigid_jewel, 2, 0).
domain(frigid_jewel, mind).
ability(frigid_jewel, frigid_jewel(1)).
trigger(frigid_jewel(1), draw, you).
nth_time(frigid_jewel(1), 2).
target(frigid_jewel(1), 1, unit).
such_that(frigid_jewel(1), target(1), friendly).
effect(frigid_jewel(1), 1, give(might(2), this_turn), target(1)).

% Sprite Fountain
type(sprite_fountain, gear). cost(sprite_fountain, 2, 1).
domain(sprite_fountain, mind).
keyword(sprite_fountain, temporary).
ability(sprite_fountain, sprite_fountain(1)).
trigger(sprite_fountain(1), play, me).
effect(sprite_fountain(1), 1, play_token(sprite, 1), you).
played_with(sprite_fountain(1), 1, (ready; to(base))).
ability(sprite_fountain, sprite_fountain(2)).
deathknell(sprite_fountain(2)).
effect(sprite_fountain(2), 1, set_off(play), me).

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
effect(hwei_brooding_painter(1), 10, in_any_order, you).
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

% Sumpworks Map
type(sumpworks_map, gear). cost(sumpworks_map, 2, 0).
domain(sumpworks_map, mind).
keyword(sumpworks_map, (reaction; temporary)).
ability(sumpworks_map, sumpworks_map(1)).
trigger(sumpworks_map(1), score, any).
requires(sumpworks_map(1), is(it, both(enemy, relative(same, by)))).
effect(sumpworks_map(1), 1, draw(1), you).

% Zilean, Time Mage
type(zilean_time_mage, unit). supertype(zilean_time_mage, champion). cost(zilean_time_mage, 5, 1).
printed_might(zilean_time_mage, 5).
domain(zilean_time_mage, mind). tag(zilean_time_mage, icathia). tag(zilean_time_mage, zilean).
ability(zilean_time_mage, zilean_time_mage(1)).
requires(zilean_time_mage(1), is(me, at_battlefield)).
passive(zilean_time_mage(1), you, may_copy_a_token).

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

% Jhin, Meticulous Killer
type(jhin_meticulous_killer, unit). supertype(jhin_meticulous_killer, champion). cost(jhin_meticulous_killer, 4, 0).
printed_might(jhin_meticulous_killer, 4). domain(jhin_meticulous_killer, mind). tag(jhin_meticulous_killer, (jhin; ionia)).
keyword(jhin_meticulous_killer, vision).
ability(jhin_meticulous_killer, jhin_meticulous_killer(1)).
works_in(jhin_meticulous_killer(1), play).
group(jhin_meticulous_killer(1), 1, card_being_played).
such_that(jhin_meticulous_killer(1), group(1), (type(spell); spent_at_least(4))).
requires(jhin_meticulous_killer(1), at_least(your_deeds(play, group(1)), 1)).
passive(jhin_meticulous_killer(1), me, may_play_for(jhin_meticulous_killer(2))).
price(jhin_meticulous_killer(2), power(mind, 1)).

% LeBlanc, Everywhere at Once
type(leblanc_everywhere_at_once, unit). supertype(leblanc_everywhere_at_once, champion). cost(leblanc_everywhere_at_once, 4, 0).
printed_might(leblanc_everywhere_at_once, 4).
domain(leblanc_everywhere_at_once, mind). tag(leblanc_everywhere_at_once, noxus). tag(leblanc_everywhere_at_once, leblanc).
keyword(leblanc_everywhere_at_once, backline).
ability(leblanc_everywhere_at_once, leblanc_everywhere_at_once(1)).
group(leblanc_everywhere_at_once(1), 1, (unit; gear)).
such_that(leblanc_everywhere_at_once(1), group(1), (yours; here; at_battlefield)).
passive(leblanc_everywhere_at_once(1), all(group(1)), never_triggers(temporary)).

% Kinkou Initiate
type(kinkou_initiate, unit). cost(kinkou_initiate, 3, 0). printed_might(kinkou_initiate, 3).
domain(kinkou_initiate, body). tag(kinkou_initiate, ionia).
ability(kinkou_initiate, kinkou_initiate(1)).
trigger(kinkou_initiate(1), play, me).
group(kinkou_initiate(1), 1, unit).
such_that(kinkou_initiate(1), group(1), (yours; another)).
effect(kinkou_initiate(1), 1, draw(1), you).
only_if(kinkou_initiate(1), 1, at_least(total_might(group(1)), 5)).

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

% Repulse
type(repulse, spell). cost(repulse, 1, 1).
domain(repulse, body).
keyword(repulse, reaction).
spell(repulse, repulse(1)).
target(repulse(1), 1, unit).
such_that(repulse(1), target(1), (friendly; at_battlefield)).
target(repulse(1), 2, (spell; ability)).
such_that(repulse(1), target(2), (enemy; targets(target(1)); non(targets(group(1))))).
group(repulse(1), 1, unit).
such_that(repulse(1), group(1), (friendly; relative(different, target(1)))).
effect(repulse(1), 1, counter, target(2)).

% Wily Newtfish
type(wily_newtfish, unit). cost(wily_newtfish, 4, 0). printed_might(wily_newtfish, 4).
domain(wily_newtfish, body). tag(wily_newtfish, bilgewater).
ability(wily_newtfish, wily_newtfish(1)).
requires(wily_newtfish(1), is(you, this_turn(gain_xp))).
grants(wily_newtfish(1), me, (might(1); keyword(ganking, 1))).

% Clash of Giants
type(clash_of_giants, spell). cost(clash_of_giants, 6, 2). domain(clash_of_giants, body).
spell(clash_of_giants, clash_of_giants(1)).
target(clash_of_giants(1), (1; 2), unit).
such_that(clash_of_giants(1), target(2), relative(different, target(1))).
effect(clash_of_giants(1), 1, fight(target(2)), target(1)).

% Poppy, Paragon
type(poppy_paragon, unit). supertype(poppy_paragon, champion). cost(poppy_paragon, 5, 0). printed_might(poppy_paragon, 5).
domain(poppy_paragon, body). tag(poppy_paragon, yordle). tag(poppy_paragon, demacia). tag(poppy_paragon, poppy).
keyword(poppy_paragon, deflect).
ability(poppy_paragon, poppy_paragon(1)).
trigger(poppy_paragon(1), play, me).
requires(poppy_paragon(1), at_least(points_of(opponents), minus(victory_score, 3))).
effect(poppy_paragon(1), 1, ready, me).
effect(poppy_paragon(1), 2, gain_xp(3), you).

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

% Elder Dragon
type(elder_dragon, unit). cost(elder_dragon, 12, 4). printed_might(elder_dragon, 10). domain(elder_dragon, body).
tag(elder_dragon, (dragon; demacia)).
ability(elder_dragon, (elder_dragon(1); elder_dragon(2))).
passive(elder_dragon(1), you, any_damage_lethal).
trigger(elder_dragon(2), play, me).
target(elder_dragon(2), 1, unit).
such_that(elder_dragon(2), target(1), enemy).
quantity(elder_dragon(2), target(1), 0, 1000).
together(elder_dragon(2), target(1), different_places).
pinned(elder_dragon(2), target(1)).
effect(elder_dragon(2), 1, deal(1), target(1)).

% Rengar, Trophy Hunter
type(rengar_trophy_hunter, unit). supertype(rengar_trophy_hunter, champion). cost(rengar_trophy_hunter, 5, 1).
printed_might(rengar_trophy_hunter, 6). domain(rengar_trophy_hunter, body). tag(rengar_trophy_hunter, (cat; rengar; ixtal)).
keyword(rengar_trophy_hunter, ambush).
ability(rengar_trophy_hunter, rengar_trophy_hunter(1)).
works_in(rengar_trophy_hunter(1), play).
group(rengar_trophy_hunter(1), 1, battlefield).
such_that(rengar_trophy_hunter(1), group(1), has_here(group(2))).
group(rengar_trophy_hunter(1), 2, unit).
such_that(rengar_trophy_hunter(1), group(2), enemy).
passive(rengar_trophy_hunter(1), me, may_ambush_to(group(1))).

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

% Abandon
type(abandon, spell). cost(abandon, 2, 0). domain(abandon, chaos).
keyword(abandon, reaction).
spell(abandon, abandon(1)).
target(abandon(1), 1, spell).
effect(abandon(1), 1, counter_to(hand), target(1)).
effect(abandon(1), 2, predict(1), you).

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

% Bone Skewer
type(bone_skewer, spell). cost(bone_skewer, 2, 1). domain(bone_skewer, chaos).
keyword(bone_skewer, hidden).
spell(bone_skewer, bone_skewer(1)).
target(bone_skewer(1), 1, battlefield).
target(bone_skewer(1), 2, player).
such_that(bone_skewer(1), target(2), enemy).
group(bone_skewer(1), (1; 2), card_in(hand)).
such_that(bone_skewer(1), (group(1); group(2)), relative(controlled_by, target(2))).
such_that(bone_skewer(1), group(2), type(unit)).
quantity(bone_skewer(1), group(2), 0, 1).
effect(bone_skewer(1), 1, reveal, all(group(1))).
effect(bone_skewer(1), 2, pick(group(2)), you).
effect(bone_skewer(1), 3, played_by(target(2)), affected(2)).
played_with(bone_skewer(1), 3, (to(target(1)); ignoring(all))).
effect(bone_skewer(1), 4, do_this(bone_skewer(2)), you).
only_if(bone_skewer(1), 4, did(3)).
effect(bone_skewer(2), 1, stun, earlier(3)).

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

% Heedless Resurrection
type(heedless_resurrection, spell). cost(heedless_resurrection, 2, 1).
domain(heedless_resurrection, chaos).
keyword(heedless_resurrection, reaction).
ability(heedless_resurrection, heedless_resurrection(1)).
additional_cost(heedless_resurrection(1)).
payment(heedless_resurrection(1), 1, unit).
such_that(heedless_resurrection(1), paid(1), friendly).
price(heedless_resurrection(1), do(kill, paid(1))).
spell(heedless_resurrection, heedless_resurrection(2)).
target(heedless_resurrection(2), 1, card_in(trash)).
such_that(heedless_resurrection(2), target(1), (yours; type(unit))).
such_that(heedless_resurrection(2), target(1), (energy_at_most(energy_cost_of(paid(1))); power_at_most(power_cost_of(paid(1))))).
effect(heedless_resurrection(2), 1, play, target(1)).
played_with(heedless_resurrection(2), 1, ignoring(cost)).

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

% Pyke, Returned
type(pyke_returned, unit). supertype(pyke_returned, champion). cost(pyke_returned, 3, 0). printed_might(pyke_returned, 3).
domain(pyke_returned, chaos). tag(pyke_returned, pyke). tag(pyke_returned, bilgewater).
keyword(pyke_returned, (hidden; backline)).
ability(pyke_returned, pyke_returned(1)).
trigger(pyke_returned(1), die, any).
requires(pyke_returned(1), (is(it, type(unit)); is(it, enemy); is(me, at_battlefield))).
times_a_turn(pyke_returned(1), 1).
effect(pyke_returned(1), 1, play_token(gold, 1), you).
played_with(pyke_returned(1), 1, exhausted).

% Syndra, Transcendent
type(syndra_transcendent, unit). supertype(syndra_transcendent, champion). cost(syndra_transcendent, 6, 1).
printed_might(syndra_transcendent, 6). domain(syndra_transcendent, chaos). tag(syndra_transcendent, ionia).
tag(syndra_transcendent, syndra).
ability(syndra_transcendent, syndra_transcendent(1)).
passive(syndra_transcendent(1), you, spells_repeat_in_my_showdown(2, chaos)).

% Baron Nashor
type(baron_nashor, unit). cost(baron_nashor, 10, 3). printed_might(baron_nashor, 12).
domain(baron_nashor, chaos). tag(baron_nashor, the_void).
ability(baron_nashor, (baron_nashor(1); baron_nashor(2); baron_nashor(3))).
works_in(baron_nashor(1), play).
passive(baron_nashor(1), me, enters_new_battlefield(baron_pit)).
passive(baron_nashor(2), me, cannot(be_chosen_by_enemies)).
group(baron_nashor(3), 1, unit). such_that(baron_nashor(3), group(1), (friendly; another)).
grants(baron_nashor(3), all(group(1)), might(2)).

% Cursed Sarcophagus
type(cursed_sarcophagus, gear). cost(cursed_sarcophagus, 4, 1).
domain(cursed_sarcophagus, chaos).
ability(cursed_sarcophagus, (cursed_sarcophagus(1); cursed_sarcophagus(2))).
trigger(cursed_sarcophagus(1), play, me).
group(cursed_sarcophagus(1), 1, card_in(trash)). such_that(cursed_sarcophagus(1), group(1), (yours; type(unit))).
effect(cursed_sarcophagus(1), 1, banish, all(group(1))).
activated(cursed_sarcophagus(2)).
price(cursed_sarcophagus(2), do(exhaust, me)).
group(cursed_sarcophagus(2), 1, among(banished_with_me)). such_that(cursed_sarcophagus(2), group(1), type(unit)).
effect(cursed_sarcophagus(2), 1, pick(group(1)), you).
effect(cursed_sarcophagus(2), 2, play, affected(1)).

% Vex, Apathetic
type(vex_apathetic, unit). supertype(vex_apathetic, champion). cost(vex_apathetic, 4, 0). printed_might(vex_apathetic, 4).
domain(vex_apathetic, chaos). tag(vex_apathetic, (yordle; vex; shadow_isles)).
keyword(vex_apathetic, deflect).
ability(vex_apathetic, vex_apathetic(1)).
trigger(vex_apathetic(1), play, any).
requires(vex_apathetic(1), (is(it, type(unit)); is(by, enemy); is(me, at_battlefield))).
effect(vex_apathetic(1), 1, stun, it).
effect(vex_apathetic(1), 2, give(rule(cannot(be_moved_by_its_controller)), this_turn), it).

% Crimson Pigeons
type(crimson_pigeons, unit). cost(crimson_pigeons, 3, 0). printed_might(crimson_pigeons, 3). domain(crimson_pigeons, order).
tag(crimson_pigeons, bird). tag(crimson_pigeons, noxus).
ability(crimson_pigeons, crimson_pigeons(1)).
group(crimson_pigeons(1), 1, unit).
such_that(crimson_pigeons(1), group(1), (another; status(attacking))).
requires(crimson_pigeons(1), (is(me, status(attacking)); some(group(1)))).
grants(crimson_pigeons(1), me, might(2)).

% Mageseeker Investigator
type(mageseeker_investigator, unit). cost(mageseeker_investigator, 4, 0). printed_might(mageseeker_investigator, 4).
domain(mageseeker_investigator, order). tag(mageseeker_investigator, demacia).
ability(mageseeker_investigator, mageseeker_investigator(1)).
passive(mageseeker_investigator(1), opponents, pays_for_each_further_unit(mageseeker_investigator(2))).
price(mageseeker_investigator(2), power(any, 1)).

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

% Stalking Wolf
type(stalking_wolf, unit). cost(stalking_wolf, 4, 1). printed_might(stalking_wolf, 6). domain(stalking_wolf, order).
tag(stalking_wolf, (dog; freljord)).
keyword(stalking_wolf, ambush).
ability(stalking_wolf, (stalking_wolf(1); stalking_wolf(2))).
additional_cost(stalking_wolf(1)).
payment(stalking_wolf(1), 1, unit).
such_that(stalking_wolf(1), paid(1), (yours; either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
price(stalking_wolf(1), do(kill, paid(1))).
works_in(stalking_wolf(2), play).
passive(stalking_wolf(2), me, ambushes_where_paid).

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

% Galio, Indefatigable
type(galio_indefatigable, unit). supertype(galio_indefatigable, champion). cost(galio_indefatigable, 3, 1).
printed_might(galio_indefatigable, 6). domain(galio_indefatigable, order). tag(galio_indefatigable, (demacia; galio)).
keyword(galio_indefatigable, (deflect; tank)).
ability(galio_indefatigable, galio_indefatigable(1)).
passive(galio_indefatigable(1), me, cannot(deal_combat_damage)).

% Ivern, Friend to All
type(ivern_friend_to_all, unit). supertype(ivern_friend_to_all, champion). cost(ivern_friend_to_all, 6, 0).
printed_might(ivern_friend_to_all, 6). domain(ivern_friend_to_all, order). tag(ivern_friend_to_all, (ivern; ionia)).
ability(ivern_friend_to_all, (ivern_friend_to_all(1); ivern_friend_to_all(2))).
as_played(ivern_friend_to_all(1)).
effect(ivern_friend_to_all(1), 1, pick_mode(4), you).
effect(ivern_friend_to_all(1), 2, give(tag(bird), for_good), me).
only_if(ivern_friend_to_all(1), 2, mode(1)).
effect(ivern_friend_to_all(1), 3, give(tag(cat), for_good), me).
only_if(ivern_friend_to_all(1), 3, mode(2)).
effect(ivern_friend_to_all(1), 4, give(tag(dog), for_good), me).
only_if(ivern_friend_to_all(1), 4, mode(3)).
effect(ivern_friend_to_all(1), 5, give(tag(poro), for_good), me).
only_if(ivern_friend_to_all(1), 5, mode(4)).
trigger(ivern_friend_to_all(2), (conquer; hold), me).
group(ivern_friend_to_all(2), (1; 2; 3; 4), unit).
such_that(ivern_friend_to_all(2), (group(1); group(2); group(3); group(4)), yours).
such_that(ivern_friend_to_all(2), group(1), tag(bird)).
such_that(ivern_friend_to_all(2), group(2), tag(cat)).
such_that(ivern_friend_to_all(2), group(3), tag(dog)).
such_that(ivern_friend_to_all(2), group(4), tag(poro)).
effect(ivern_friend_to_all(2), 1, gain_points(1), you).
only_if(ivern_friend_to_all(2), 1, (some(group(1)); some(group(2)); some(group(3)); some(group(4)))).

% Poppy, Defender of the Meek
type(poppy_defender_of_the_meek, unit). supertype(poppy_defender_of_the_meek, champion).
cost(poppy_defender_of_the_meek, 6, 1). printed_might(poppy_defender_of_the_meek, 5).
domain(poppy_defender_of_the_meek, order). tag(poppy_defender_of_the_meek, (yordle; demacia; poppy)).
keyword(poppy_defender_of_the_meek, (ambush; tank)).
ability(poppy_defender_of_the_meek, (poppy_defender_of_the_meek(1); poppy_defender_of_the_meek(2))).
optional_cost(poppy_defender_of_the_meek(1), extra).
price(poppy_defender_of_the_meek(1), xp(3)).
works_in(poppy_defender_of_the_meek(2), play).
requires(poppy_defender_of_the_meek(2), paid(extra)).
passive(poppy_defender_of_the_meek(2), me, costs_less(3, 0)).

% Rift Herald
type(rift_herald, unit). cost(rift_herald, 8, 1). printed_might(rift_herald, 7).
domain(rift_herald, order). tag(rift_herald, the_void).
keyword(rift_herald, deathknell).
ability(rift_herald, (rift_herald(1); rift_herald(2))).
trigger(rift_herald(1), move, me). requires(rift_herald(1), is(there, at_battlefield)).
group(rift_herald(1), (1; 2), among(affected(1))). quantity(rift_herald(1), group(1), 0, 1).
such_that(rift_herald(1), group(1), type(unit)). such_that(rift_herald(1), group(2), in_zone(deck)).
effect(rift_herald(1), 1, look(3), you).
effect(rift_herald(1), 2, pick(group(1)), you).
effect(rift_herald(1), 3, reveal, affected(2)).
effect(rift_herald(1), 4, draw_these, affected(2)).
effect(rift_herald(1), 5, recycle, all(group(2))).
deathknell(rift_herald(2)).
group(rift_herald(2), 1, card_in(hand)). such_that(rift_herald(2), group(1), (yours; type(unit))).
effect(rift_herald(2), 1, pick(group(1)), you).
effect(rift_herald(2), 2, play, affected(1)). played_with(rift_herald(2), 2, (to(base); ignoring(energy))).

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

% Curtain Call
type(curtain_call, spell). supertype(curtain_call, signature). cost(curtain_call, 4, 0). domain(curtain_call, (fury; mind)).
tag(curtain_call, jhin).
keyword(curtain_call, repeat).
ability(curtain_call, (curtain_call(1); curtain_call(2); curtain_call(3))).
optional_cost((curtain_call(1); curtain_call(2); curtain_call(3)), repeat).
price((curtain_call(1); curtain_call(3)), energy(1)).
price((curtain_call(2); curtain_call(3)), power(any, 1)).
spell(curtain_call, curtain_call(4)).
modes(curtain_call(4), 4).
fresh_mode(curtain_call(4)).
target(curtain_call(4), (1; 2; 3), unit).
such_that(curtain_call(4), (target(1); target(3)), at_battlefield).
such_that(curtain_call(4), target(2), in_base).
in_mode(curtain_call(4), target(1), 2).
in_mode(curtain_call(4), target(2), 3).
in_mode(curtain_call(4), target(3), 4).
effect(curtain_call(4), 1, draw(1), you).
only_if(curtain_call(4), 1, mode(1)).
effect(curtain_call(4), 2, deal(2), target(1)).
only_if(curtain_call(4), 2, mode(2)).
effect(curtain_call(4), 3, deal(3), target(2)).
only_if(curtain_call(4), 3, mode(3)).
effect(curtain_call(4), 4, give(might(-4), this_turn), target(3)).
only_if(curtain_call(4), 4, mode(4)).

% Thrill of the Hunt
type(thrill_of_the_hunt, spell). supertype(thrill_of_the_hunt, signature). cost(thrill_of_the_hunt, 2, 1).
domain(thrill_of_the_hunt, fury). domain(thrill_of_the_hunt, body). tag(thrill_of_the_hunt, rengar).
keyword(thrill_of_the_hunt, reaction).
spell(thrill_of_the_hunt, thrill_of_the_hunt(1)).
target(thrill_of_the_hunt(1), 1, unit). such_that(thrill_of_the_hunt(1), target(1), friendly).
group(thrill_of_the_hunt(1), 1, battlefield).
effect(thrill_of_the_hunt(1), 1, banish, target(1)).
effect(thrill_of_the_hunt(1), 2, played_by(owner_of(subject(1))), affected(1)).
played_with(thrill_of_the_hunt(1), 2, (to_any(group(1)); ignoring(cost))).

% Hextech Gauntlets
type(hextech_gauntlets, gear). supertype(hextech_gauntlets, signature). cost(hextech_gauntlets, 3, 0).
domain(hextech_gauntlets, (fury; order)). tag(hextech_gauntlets, (vi; equipment)).
might_bonus(hextech_gauntlets, 3).
keyword(hextech_gauntlets, equip).
ability(hextech_gauntlets, hextech_gauntlets(1)).
equip(hextech_gauntlets(1)).
price(hextech_gauntlets(1), (energy(3); power(any, 1))).
passive(hextech_gauntlets(1), me, costs_less(might_of(target(1)), 0)).
effect_text(hextech_gauntlets, hextech_gauntlets(2)).
trigger(hextech_gauntlets(2), conquer, me).
requires(hextech_gauntlets(2), at_least(excess_damage, 3)).
effect(hextech_gauntlets(2), 1, draw(1), you).

% Lilting Lullaby
type(lilting_lullaby, spell). supertype(lilting_lullaby, signature). cost(lilting_lullaby, 2, 2).
domain(lilting_lullaby, (calm; mind)). tag(lilting_lullaby, lillia).
keyword(lilting_lullaby, reaction).
spell(lilting_lullaby, lilting_lullaby(1)).
target(lilting_lullaby(1), 1, spell).
effect(lilting_lullaby(1), 1, counter, target(1)).
effect(lilting_lullaby(1), 2, delay(lilting_lullaby(2), this_turn), controller_of(subject(1))).
passive(lilting_lullaby(2), watched, cannot(play_spells)).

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

% Vex, Gloomist
type(vex_gloomist, legend). domain(vex_gloomist, calm). domain(vex_gloomist, chaos). tag(vex_gloomist, vex).
ability(vex_gloomist, vex_gloomist(1)).
trigger(vex_gloomist(1), hold, any).
requires(vex_gloomist(1), is(it, both(friendly, relative(same, by)))).
optional(vex_gloomist(1)).
price(vex_gloomist(1), do(exhaust, me)).
effect(vex_gloomist(1), 1, draw(1), you).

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

% Green Father
type(ivern_green_father, legend).
domain(ivern_green_father, calm). domain(ivern_green_father, order). tag(ivern_green_father, ivern).
ability(ivern_green_father, ivern_green_father(1)).
trigger(ivern_green_father(1), (conquer; hold), you).
optional(ivern_green_father(1)).
price(ivern_green_father(1), do(exhaust, me)).
effect(ivern_green_father(1), 1, replace_with(brush), there).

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

% Diana, Scorn of the Moon
type(diana_scorn_of_the_moon, legend). domain(diana_scorn_of_the_moon, (mind; chaos)). tag(diana_scorn_of_the_moon, diana).
ability(diana_scorn_of_the_moon, diana_scorn_of_the_moon(1)).
activated(diana_scorn_of_the_moon(1)).
speed(diana_scorn_of_the_moon(1), reaction).
price(diana_scorn_of_the_moon(1), do(exhaust, me)).
effect(diana_scorn_of_the_moon(1), 1, add(energy, 1), you).
spent_only_if(diana_scorn_of_the_moon(1), showdown).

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

% Mirror Image
type(mirror_image, spell). supertype(mirror_image, signature). cost(mirror_image, 3, 2).
domain(mirror_image, (mind; order)). tag(mirror_image, leblanc).
spell(mirror_image, mirror_image(1)).
target(mirror_image(1), 1, unit).
effect(mirror_image(1), 1, choose, target(1)).
effect(mirror_image(1), 2, play_token(reflection, 1), you).
played_with(mirror_image(1), 2, (ready; to(base))).
effect(mirror_image(1), 3, choose, affected(2)).
effect(mirror_image(1), 4, do_this(mirror_image(2)), you).
effect(mirror_image(2), 1, copy(earlier(1), for_good), earlier(3)).
effect(mirror_image(2), 2, give(keyword(temporary, 1), for_good), earlier(3)).

% Keeper's Verdict
type(keepers_verdict, spell). supertype(keepers_verdict, signature). cost(keepers_verdict, 2, 2).
domain(keepers_verdict, body). domain(keepers_verdict, order). tag(keepers_verdict, poppy).
keyword(keepers_verdict, action).
spell(keepers_verdict, keepers_verdict(1)).
target(keepers_verdict(1), 1, unit). such_that(keepers_verdict(1), target(1), (enemy; at_battlefield)).
effect(keepers_verdict(1), 1, pick_mode(2), owner_of(target(1))).
effect(keepers_verdict(1), 2, put_on_top, target(1)). only_if(keepers_verdict(1), 2, mode(1)).
effect(keepers_verdict(1), 3, put_in(deck), target(1)). only_if(keepers_verdict(1), 3, mode(2)).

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

% Altar of Blood
type(altar_of_blood, battlefield).
ability(altar_of_blood, altar_of_blood(1)).
replaces(altar_of_blood(1), die, any).
requires(altar_of_blood(1), (is(it, type(unit)); is(it, here); is(here, in_combat))).
its_controller_decides(altar_of_blood(1)).
optional(altar_of_blood(1)).
price(altar_of_blood(1), power(any, 3)).
effect(altar_of_blood(1), 1, heal, it).
effect(altar_of_blood(1), 2, exhaust, it).
effect(altar_of_blood(1), 3, recall, it).

% Forbidding Waste
type(forbidding_waste, battlefield).
ability(forbidding_waste, forbidding_waste(1)).
group(forbidding_waste(1), 1, unit).
such_that(forbidding_waste(1), group(1), (here; status(defending); alone)).
grants(forbidding_waste(1), all(group(1)), might(-2)).

% Forgotten Library
type(forgotten_library, battlefield).
ability(forgotten_library, forgotten_library(1)).
trigger(forgotten_library(1), play, any).
requires(forgotten_library(1), (is(it, type(spell)); is(by, yours); at_least(energy_spent, 4))).
effect(forgotten_library(1), 1, predict(1), you).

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
not_the_first(Watch, Spring) :-
    roused(Watch, star_spring(1), Spring, _), whose_incident(Watch, Player), precedent(Watch, Deed),
    holds(deed(Deed, detail(there, Spring))), not holds(deed(Deed, detail(by, Player))).
unsure(open_question(Spring)) :- not_the_first(Watch, Spring), fires(Watch, _, _, _), not holds(reading(open_question, _)).
held_off(Watch) :- not_the_first(Watch, _), holds(reading(open_question, stops)).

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

% Dancing Grenade
type(dancing_grenade, spell). cost(dancing_grenade, 2, 1). domain(dancing_grenade, fury).
spell(dancing_grenade, dancing_grenade(1)).
target(dancing_grenade(1), 1, unit).
effect(dancing_grenade(1), 1, deal(2), target(1)).
effect(dancing_grenade(1), 2, offer, controller_of(subject(1))).
effect(dancing_grenade(1), 3, play_again(dancing_grenade(2), 1), affected(2)).
price(dancing_grenade(2), power(any, 1)).

% The List
type(the_list, gear). cost(the_list, 1, 0). domain(the_list, chaos).
ability(the_list, (the_list(1); the_list(2))).
as_played(the_list(1)).
effect(the_list(1), 1, name_a_tag, you).
activated(the_list(2)). price(the_list(2), do(exhaust, me)).
target(the_list(2), 1, unit). such_that(the_list(2), target(1), tagged_as_named).
effect(the_list(2), 1, give(might(-2), this_turn), target(1)).
