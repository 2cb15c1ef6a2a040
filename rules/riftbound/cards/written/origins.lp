% Cards of Origins and Proving Grounds, written directly and not by the card-text reader. Model-written.

% Brazen Buccaneer
type(brazen_buccaneer, unit). cost(brazen_buccaneer, 6, 0). printed_might(brazen_buccaneer, 5).
domain(brazen_buccaneer, fury). tag(brazen_buccaneer, (pirate; bilgewater)).
ability(brazen_buccaneer, (brazen_buccaneer(1); brazen_buccaneer(2))).
optional_cost(brazen_buccaneer(1), extra).
payment(brazen_buccaneer(1), 1, card_in(hand)).
such_that(brazen_buccaneer(1), paid(1), yours).
price(brazen_buccaneer(1), do(discard, paid(1))).
works_in(brazen_buccaneer(2), play).
requires(brazen_buccaneer(2), paid(extra)).
passive(brazen_buccaneer(2), me, costs_less(2, 0)).

% Flame Chompers
type(flame_chompers, unit). cost(flame_chompers, 3, 0). printed_might(flame_chompers, 3). domain(flame_chompers, fury).
tag(flame_chompers, zaun).
ability(flame_chompers, flame_chompers(1)).
trigger(flame_chompers(1), discard, me).
works_in(flame_chompers(1), trash).
optional(flame_chompers(1)).
price(flame_chompers(1), power(fury, 1)).
effect(flame_chompers(1), 1, play, me). played_with(flame_chompers(1), 1, ignoring(cost)).

% Iron Ballista
type(iron_ballista, gear). cost(iron_ballista, 3, 0). domain(iron_ballista, fury).
ability(iron_ballista, (iron_ballista(1); iron_ballista(2))).
works_in(iron_ballista(1), play).
passive(iron_ballista(1), me, enters_exhausted).
activated(iron_ballista(2)).
price(iron_ballista(2), do(exhaust, me)).
target(iron_ballista(2), 1, unit).
such_that(iron_ballista(2), target(1), at_battlefield).
effect(iron_ballista(2), 1, deal(2), target(1)).

% Noxus Saboteur
type(noxus_saboteur, unit). cost(noxus_saboteur, 3, 0). printed_might(noxus_saboteur, 3). domain(noxus_saboteur, fury).
tag(noxus_saboteur, (trifarian; noxus)).
ability(noxus_saboteur, noxus_saboteur(1)).
group(noxus_saboteur(1), 1, facedown).
such_that(noxus_saboteur(1), group(1), (enemy; here)).
passive(noxus_saboteur(1), all(group(1)), cannot(be_played)).

% Raging Soul
type(raging_soul, unit). cost(raging_soul, 4, 0). printed_might(raging_soul, 4). domain(raging_soul, fury).
tag(raging_soul, (spirit; shadow_isles)).
ability(raging_soul, raging_soul(1)).
group(raging_soul(1), 1, card_in(hand)).
such_that(raging_soul(1), group(1), non(supertype(token))).
requires(raging_soul(1), at_least(your_deeds(discard, group(1)), 1)).
grants(raging_soul(1), me, (keyword(assault, 1); keyword(ganking, 1))).

% Blind Fury
type(blind_fury, spell). cost(blind_fury, 4, 2).
domain(blind_fury, fury).
keyword(blind_fury, action).
spell(blind_fury, blind_fury(1)).
group(blind_fury(1), (1; 2), among(affected(1))). such_that(blind_fury(1), group(2), in_zone(deck)).
effect(blind_fury(1), 1, reveal_top(1), opponents).
effect(blind_fury(1), 2, pick(group(1)), you).
effect(blind_fury(1), 3, banish, affected(2)).
effect(blind_fury(1), 4, play, affected(3)). played_with(blind_fury(1), 4, ignoring(cost)).
effect(blind_fury(1), 5, recycle, all(group(2))).

% Darius, Trifarian
type(darius_trifarian, unit). supertype(darius_trifarian, champion). cost(darius_trifarian, 5, 1).
printed_might(darius_trifarian, 5).
domain(darius_trifarian, fury). tag(darius_trifarian, trifarian). tag(darius_trifarian, darius). tag(darius_trifarian, noxus).
ability(darius_trifarian, darius_trifarian(1)).
trigger(darius_trifarian(1), play, any).
requires(darius_trifarian(1), (is(by, yours); is(it, non(supertype(token))))).
nth_time(darius_trifarian(1), 2).
effect(darius_trifarian(1), 1, give(might(2), this_turn), me).
effect(darius_trifarian(1), 2, ready, me).

% Raging Firebrand
type(raging_firebrand, unit). cost(raging_firebrand, 6, 1). printed_might(raging_firebrand, 4).
domain(raging_firebrand, fury). tag(raging_firebrand, (dragon; mount_targon)).
ability(raging_firebrand, raging_firebrand(1)).
trigger(raging_firebrand(1), play, me).
effect(raging_firebrand(1), 1, delay(raging_firebrand(2), this_turn), you).
once(raging_firebrand(2)).
group(raging_firebrand(2), 1, card_being_played).
such_that(raging_firebrand(2), group(1), (yours; type(spell))).
passive(raging_firebrand(2), all(group(1)), costs_less(5, 0)).

% Ravenborn Tome
type(ravenborn_tome, gear). cost(ravenborn_tome, 3, 0). domain(ravenborn_tome, fury).
ability(ravenborn_tome, ravenborn_tome(1)).
activated(ravenborn_tome(1)).
price(ravenborn_tome(1), do(exhaust, me)).
effect(ravenborn_tome(1), 1, delay(ravenborn_tome(2), this_turn), you).
once(ravenborn_tome(2)).
group(ravenborn_tome(2), 1, card_being_played).
such_that(ravenborn_tome(2), group(1), (yours; type(spell))).
passive(ravenborn_tome(2), all(group(1)), bonus_damage(1)).

% Shakedown
type(shakedown, spell). cost(shakedown, 2, 1).
domain(shakedown, fury).
keyword(shakedown, reaction).
spell(shakedown, shakedown(1)).
target(shakedown(1), 1, unit). such_that(shakedown(1), target(1), enemy).
effect(shakedown(1), 1, offer, controller_of(target(1))).
effect(shakedown(1), 2, draw(2), you). only_if(shakedown(1), 2, did(1)).
effect(shakedown(1), 3, deal(6), target(1)). only_if(shakedown(1), 3, non(did(1))).

% Tryndamere, Barbarian
type(tryndamere_barbarian, unit). supertype(tryndamere_barbarian, champion). cost(tryndamere_barbarian, 7, 2).
printed_might(tryndamere_barbarian, 8).
domain(tryndamere_barbarian, fury). tag(tryndamere_barbarian, tryndamere). tag(tryndamere_barbarian, freljord).
ability(tryndamere_barbarian, tryndamere_barbarian(1)).
trigger(tryndamere_barbarian(1), conquer, me).
requires(tryndamere_barbarian(1), (after_attack; at_least(excess_damage, 5))).
effect(tryndamere_barbarian(1), 1, gain_points(1), you).

% Immortal Phoenix
type(immortal_phoenix, unit). cost(immortal_phoenix, 3, 1). printed_might(immortal_phoenix, 3).
domain(immortal_phoenix, fury). tag(immortal_phoenix, spirit).
keyword(immortal_phoenix, assault, 2).
ability(immortal_phoenix, immortal_phoenix(1)).
works_in(immortal_phoenix(1), trash).
trigger(immortal_phoenix(1), die, any).
requires(immortal_phoenix(1), (is(it, type(unit)); is(by, yours); is(with, type(spell)))).
optional(immortal_phoenix(1)).
price(immortal_phoenix(1), (energy(1); power(fury, 1))).
effect(immortal_phoenix(1), 1, play, me).
played_with(immortal_phoenix(1), 1, ignoring(cost)).

% En Garde
type(en_garde, spell). cost(en_garde, 1, 0). domain(en_garde, calm). keyword(en_garde, reaction).
spell(en_garde, en_garde(1)).
target(en_garde(1), 1, unit). such_that(en_garde(1), target(1), friendly).
group(en_garde(1), 1, unit). such_that(en_garde(1), group(1), (yours; relative(same_place, subject(1)))).
effect(en_garde(1), 1, give(might(1), this_turn), target(1)).
effect(en_garde(1), 2, give(might(1), this_turn), subject(1)).
only_if(en_garde(1), 2, (is(subject(1), yours); equals(count(group(1)), 1))).

% Stand United
type(stand_united, spell). cost(stand_united, 3, 0). domain(stand_united, calm). keyword(stand_united, (hidden; action)).
spell(stand_united, stand_united(1)).
target(stand_united(1), 1, unit). such_that(stand_united(1), target(1), friendly).
effect(stand_united(1), 1, buff, target(1)).
effect(stand_united(1), 2, delay(stand_united(2), this_turn), you).
group(stand_united(2), 1, unit). such_that(stand_united(2), group(1), friendly).
grants(stand_united(2), all(group(1)), rule(buffs_give_more(1))).

% Reinforce
type(reinforce, spell). cost(reinforce, 5, 0).
domain(reinforce, calm).
spell(reinforce, reinforce(1)).
group(reinforce(1), (1; 2), among(affected(1))). quantity(reinforce(1), group(1), 0, 1).
such_that(reinforce(1), group(1), type(unit)). such_that(reinforce(1), group(2), in_zone(deck)).
effect(reinforce(1), 1, look(5), you).
effect(reinforce(1), 2, pick(group(1)), you).
effect(reinforce(1), 3, banish, affected(2)).
effect(reinforce(1), 4, play, affected(3)). played_with(reinforce(1), 4, costing_less(5)).
effect(reinforce(1), 5, recycle, all(group(2))).

% Spirit's Refuge
type(spirits_refuge, gear). cost(spirits_refuge, 2, 1). domain(spirits_refuge, calm).
ability(spirits_refuge, (spirits_refuge(1); spirits_refuge(2))).
trigger(spirits_refuge(1), play, me).
target(spirits_refuge(1), 1, unit). such_that(spirits_refuge(1), target(1), friendly).
effect(spirits_refuge(1), 1, buff, target(1)).
group(spirits_refuge(2), 1, unit). such_that(spirits_refuge(2), group(1), (friendly; status(buffed))).
grants(spirits_refuge(2), all(group(1)), rule(has_if_lacking(deflect))).

% Ahri, Alluring
type(ahri_alluring, unit). supertype(ahri_alluring, champion). cost(ahri_alluring, 5, 1). printed_might(ahri_alluring, 4).
domain(ahri_alluring, calm). tag(ahri_alluring, ahri). tag(ahri_alluring, ionia).
ability(ahri_alluring, ahri_alluring(1)).
trigger(ahri_alluring(1), hold, me).
effect(ahri_alluring(1), 1, gain_points(1), you).

% Mageseeker Warden
type(mageseeker_warden, unit). cost(mageseeker_warden, 6, 1). printed_might(mageseeker_warden, 5).
domain(mageseeker_warden, calm). tag(mageseeker_warden, demacia).
ability(mageseeker_warden, (mageseeker_warden(1); mageseeker_warden(2))).
requires((mageseeker_warden(1); mageseeker_warden(2)), is(me, at_battlefield)).
group(mageseeker_warden(1), 1, card_being_played).
such_that(mageseeker_warden(1), group(1), (enemy; type(unit))).
group(mageseeker_warden(1), 2, location).
such_that(mageseeker_warden(1), group(2), in_base).
passive(mageseeker_warden(1), all(group(1)), only_to(group(2))).
group(mageseeker_warden(2), 1, (unit; gear)).
such_that(mageseeker_warden(2), group(1), enemy).
passive(mageseeker_warden(2), all(group(1)), cannot(be_readied_by_effects)).

% Party Favors
type(party_favors, spell). cost(party_favors, 3, 0).
domain(party_favors, calm).
spell(party_favors, party_favors(1)).
group(party_favors(1), (1; 2), player). such_that(party_favors(1), (group(1); group(2)), non(yours)).
such_that(party_favors(1), group(2), non(relative(same, affected(1)))).
effect(party_favors(1), 1, each(party_favors(2)), all(group(1))).
effect(party_favors(1), 2, for_each(party_favors(3)), affected(1)).
effect(party_favors(1), 3, for_each(party_favors(4)), all(group(2))).
effect(party_favors(2), 1, pick_mode(2), you).
effect(party_favors(2), 2, choose, you). only_if(party_favors(2), 2, mode(1)).
effect(party_favors(3), 1, draw(1), you).
effect(party_favors(3), 2, draw(1), it).
effect(party_favors(4), 1, channel(1, exhausted), you).
effect(party_favors(4), 2, channel(1, exhausted), it).

% Lee Sin, Ascetic
type(lee_sin_ascetic, unit). supertype(lee_sin_ascetic, champion). cost(lee_sin_ascetic, 5, 1).
printed_might(lee_sin_ascetic, 5). domain(lee_sin_ascetic, calm). tag(lee_sin_ascetic, (lee_sin; ionia)).
keyword(lee_sin_ascetic, shield).
ability(lee_sin_ascetic, (lee_sin_ascetic(1); lee_sin_ascetic(2))).
activated(lee_sin_ascetic(1)).
price(lee_sin_ascetic(1), do(exhaust, me)).
effect(lee_sin_ascetic(1), 1, buff, me).
passive(lee_sin_ascetic(2), me, many_buffs).

% Leona, Zealot
type(leona_zealot, unit). supertype(leona_zealot, champion). cost(leona_zealot, 6, 1). printed_might(leona_zealot, 6).
domain(leona_zealot, calm). tag(leona_zealot, (leona; mount_targon)).
ability(leona_zealot, (leona_zealot(1); leona_zealot(2))).
works_in(leona_zealot(1), play).
requires(leona_zealot(1), at_least(points_of(opponents), minus(victory_score, 3))).
passive(leona_zealot(1), me, enters_ready).
group(leona_zealot(2), 1, unit).
such_that(leona_zealot(2), group(1), (status(stunned); enemy; here)).
grants(leona_zealot(2), all(group(1)), might(-8, 1)).

% Consult the Past
type(consult_the_past, spell). cost(consult_the_past, 4, 0).
domain(consult_the_past, mind).
keyword(consult_the_past, (hidden; reaction)).
spell(consult_the_past, consult_the_past(1)).
effect(consult_the_past(1), 1, draw(2), you).

% Eager Apprentice
type(eager_apprentice, unit). cost(eager_apprentice, 3, 0). printed_might(eager_apprentice, 3).
domain(eager_apprentice, mind). tag(eager_apprentice, piltover).
ability(eager_apprentice, eager_apprentice(1)).
requires(eager_apprentice(1), is(me, at_battlefield)).
group(eager_apprentice(1), 1, card_being_played).
such_that(eager_apprentice(1), group(1), (type(spell); yours)).
passive(eager_apprentice(1), all(group(1)), costs_less(1, 1)).

% Gemcraft Seer
type(gemcraft_seer, unit). cost(gemcraft_seer, 3, 1). printed_might(gemcraft_seer, 3).
domain(gemcraft_seer, mind). tag(gemcraft_seer, mount_targon).
keyword(gemcraft_seer, vision).
ability(gemcraft_seer, gemcraft_seer(1)).
group(gemcraft_seer(1), 1, unit). such_that(gemcraft_seer(1), group(1), (friendly; another)).
grants(gemcraft_seer(1), all(group(1)), keyword(vision, 1)).

% Mushroom Pouch
type(mushroom_pouch, gear). cost(mushroom_pouch, 2, 0).
domain(mushroom_pouch, mind).
ability(mushroom_pouch, mushroom_pouch(1)).
trigger(mushroom_pouch(1), start_of(beginning), you).
group(mushroom_pouch(1), 1, facedown).
such_that(mushroom_pouch(1), group(1), (yours; at_battlefield)).
requires(mushroom_pouch(1), some(group(1))).
effect(mushroom_pouch(1), 1, draw(1), you).

% Retreat
type(retreat, spell). cost(retreat, 1, 0). domain(retreat, mind).
keyword(retreat, reaction).
spell(retreat, retreat(1)).
target(retreat(1), 1, unit).
such_that(retreat(1), target(1), friendly).
effect(retreat(1), 1, return_to_hand, target(1)).
effect(retreat(1), 2, channel(1, exhausted), owner_of(subject(1))).

% Ava Achiever
type(ava_achiever, unit). cost(ava_achiever, 5, 0). printed_might(ava_achiever, 4). domain(ava_achiever, mind). tag(ava_achiever, yordle).
ability(ava_achiever, ava_achiever(1)).
trigger(ava_achiever(1), attack, me). optional(ava_achiever(1)). price(ava_achiever(1), power(mind, 1)).
group(ava_achiever(1), 1, card_in(hand)). such_that(ava_achiever(1), group(1), (yours; keyword(hidden))).
effect(ava_achiever(1), 1, pick(group(1)), you).
effect(ava_achiever(1), 2, play, affected(1)). only_if(ava_achiever(1), 2, is(affected(1), type(unit))).
played_with(ava_achiever(1), 2, (to(here); ignoring(cost))).
effect(ava_achiever(1), 3, play, affected(1)). only_if(ava_achiever(1), 3, is(affected(1), non(type(unit)))).
played_with(ava_achiever(1), 3, ignoring(cost)).

% Convergent Mutation
type(convergent_mutation, spell). cost(convergent_mutation, 2, 1). domain(convergent_mutation, mind).
keyword(convergent_mutation, reaction).
spell(convergent_mutation, convergent_mutation(1)).
target(convergent_mutation(1), (1; 2), unit).
such_that(convergent_mutation(1), (target(1); target(2)), friendly).
such_that(convergent_mutation(1), target(2), relative(different, target(1))).
effect(convergent_mutation(1), 1, raise_might_to(might_of(target(2)), this_turn), target(1)).

% Dr. Mundo, Expert
type(dr_mundo_expert, unit). supertype(dr_mundo_expert, champion). cost(dr_mundo_expert, 8, 2). printed_might(dr_mundo_expert, 6).
domain(dr_mundo_expert, mind). tag(dr_mundo_expert, (dr_mundo; zaun)).
ability(dr_mundo_expert, (dr_mundo_expert(1); dr_mundo_expert(2))).
group(dr_mundo_expert(1), 1, card_in(trash)).
such_that(dr_mundo_expert(1), group(1), yours).
grants(dr_mundo_expert(1), me, might(count(group(1)))).
trigger(dr_mundo_expert(2), start_of(beginning), you).
group(dr_mundo_expert(2), 1, card_in(trash)).
quantity(dr_mundo_expert(2), group(1), 3, 3).
such_that(dr_mundo_expert(2), group(1), yours).
effect(dr_mundo_expert(2), 1, pick(group(1)), you).
effect(dr_mundo_expert(2), 2, recycle, affected(1)).

% Heimerdinger, Inventor
type(heimerdinger_inventor, unit). supertype(heimerdinger_inventor, champion). cost(heimerdinger_inventor, 3, 1).
printed_might(heimerdinger_inventor, 3). domain(heimerdinger_inventor, mind).
tag(heimerdinger_inventor, (yordle; heimerdinger; piltover)).
ability(heimerdinger_inventor, heimerdinger_inventor(1)).
group(heimerdinger_inventor(1), 1, (legend; unit; gear)).
such_that(heimerdinger_inventor(1), group(1), friendly).
grants(heimerdinger_inventor(1), me, exhaust_abilities_of(all(group(1)))).

% Promising Future
type(promising_future, spell). cost(promising_future, 5, 1).
domain(promising_future, mind).
spell(promising_future, promising_future(1)).
effect(promising_future(1), 1, each(promising_future(2)), players).
effect(promising_future(1), 2, each_from_next(promising_future(3)), players).
group(promising_future(2), (1; 2), among(affected(1))). such_that(promising_future(2), group(2), in_zone(deck)).
effect(promising_future(2), 1, look(5), you).
effect(promising_future(2), 2, pick(group(1)), you).
effect(promising_future(2), 3, banish, affected(2)).
effect(promising_future(2), 4, recycle, all(group(2))).
group(promising_future(3), 1, among(banished_with_me)). such_that(promising_future(3), group(1), owned).
effect(promising_future(3), 1, play, all(group(1))). played_with(promising_future(3), 1, ignoring(energy)).

% Viktor, Innovator
type(viktor_innovator, unit). supertype(viktor_innovator, champion). cost(viktor_innovator, 4, 1).
printed_might(viktor_innovator, 3).
domain(viktor_innovator, mind). tag(viktor_innovator, viktor). tag(viktor_innovator, zaun).
ability(viktor_innovator, viktor_innovator(1)).
trigger(viktor_innovator(1), play, any).
requires(viktor_innovator(1), (is(by, yours); is(it, non(supertype(token))); opponents_turn)).
effect(viktor_innovator(1), 1, play_token(recruit, 1), you).
played_with(viktor_innovator(1), 1, to(base)).

% Wraith of Echoes
type(wraith_of_echoes, unit). cost(wraith_of_echoes, 6, 1). printed_might(wraith_of_echoes, 5).
domain(wraith_of_echoes, mind). tag(wraith_of_echoes, spirit). tag(wraith_of_echoes, shadow_isles).
ability(wraith_of_echoes, wraith_of_echoes(1)).
trigger(wraith_of_echoes(1), die, any).
requires(wraith_of_echoes(1), (is(it, type(unit)); is(it, friendly); is(it, another))).
nth_time(wraith_of_echoes(1), 1).
effect(wraith_of_echoes(1), 1, draw(1), you).

% Time Warp
type(time_warp, spell). cost(time_warp, 10, 4).
domain(time_warp, mind).
spell(time_warp, time_warp(1)).
effect(time_warp(1), 1, extra_turn, you).
effect(time_warp(1), 2, banish, me).

% Flurry of Blades
type(flurry_of_blades, spell). cost(flurry_of_blades, 1, 0).
domain(flurry_of_blades, body).
keyword(flurry_of_blades, reaction).
spell(flurry_of_blades, flurry_of_blades(1)).
group(flurry_of_blades(1), 1, unit).
such_that(flurry_of_blades(1), group(1), at_battlefield).
effect(flurry_of_blades(1), 1, deal(1), all(group(1))).

% Mobilize
type(mobilize, spell). cost(mobilize, 2, 0).
domain(mobilize, body).
spell(mobilize, mobilize(1)).
effect(mobilize(1), 1, channel(1, exhausted), you).
effect(mobilize(1), 2, draw(1), you). only_if(mobilize(1), 2, non(did(1))).

% Catalyst of Aeons
type(catalyst_of_aeons, spell). cost(catalyst_of_aeons, 4, 0). domain(catalyst_of_aeons, body).
spell(catalyst_of_aeons, catalyst_of_aeons(1)).
effect(catalyst_of_aeons(1), 1, channel(2, exhausted), you).
effect(catalyst_of_aeons(1), 2, draw(1), you). only_if(catalyst_of_aeons(1), 2, at_most(size(affected(1)), 1)).

% Unyielding Spirit
type(unyielding_spirit, spell). cost(unyielding_spirit, 1, 1). domain(unyielding_spirit, body).
keyword(unyielding_spirit, reaction).
spell(unyielding_spirit, unyielding_spirit(1)).
effect(unyielding_spirit(1), 1, delay(unyielding_spirit(2), this_turn), you).
group(unyielding_spirit(2), 1, unit).
passive(unyielding_spirit(2), all(group(1)), spared_effect_damage).

% Kraken Hunter
type(kraken_hunter, unit). cost(kraken_hunter, 3, 2). printed_might(kraken_hunter, 5). domain(kraken_hunter, body).
tag(kraken_hunter, (pirate; bilgewater)).
keyword(kraken_hunter, (accelerate; assault)).
ability(kraken_hunter, (kraken_hunter(1); kraken_hunter(2))).
optional_cost(kraken_hunter(1), extra).
payment(kraken_hunter(1), 1, unit).
such_that(kraken_hunter(1), paid(1), yours).
quantity(kraken_hunter(1), paid(1), 0, 1000).
price(kraken_hunter(1), do(spend_buff, paid(1))).
works_in(kraken_hunter(2), play).
passive(kraken_hunter(2), me, power_less(body, size(paid(1)))).

% Overt Operation
type(overt_operation, spell). cost(overt_operation, 5, 2).
domain(overt_operation, body).
keyword(overt_operation, action).
spell(overt_operation, overt_operation(1)).
group(overt_operation(1), (1; 2), unit).
such_that(overt_operation(1), (group(1); group(2)), friendly).
such_that(overt_operation(1), group(1), (yours; status(buffed))).
effect(overt_operation(1), 1, for_each(overt_operation(2)), all(group(1))).
effect(overt_operation(1), 2, buff, all(group(2))).
effect(overt_operation(2), 1, may, it).
effect(overt_operation(2), 2, spend_buff, it). only_if(overt_operation(2), 2, did(1)).
effect(overt_operation(2), 3, ready, it). only_if(overt_operation(2), 3, did(2)).

% Sabotage
type(sabotage, spell). cost(sabotage, 1, 1).
domain(sabotage, body).
spell(sabotage, sabotage(1)).
target(sabotage(1), 1, player). such_that(sabotage(1), target(1), enemy).
group(sabotage(1), 1, card_in(hand)). such_that(sabotage(1), group(1), relative(controlled_by, target(1))).
group(sabotage(1), 2, among(affected(1))). such_that(sabotage(1), group(2), non(type(unit))).
effect(sabotage(1), 1, reveal, all(group(1))).
effect(sabotage(1), 2, pick(group(2)), you).
effect(sabotage(1), 3, recycle, affected(2)).

% Udyr, Wildman
type(udyr_wildman, unit). supertype(udyr_wildman, champion). cost(udyr_wildman, 6, 1). printed_might(udyr_wildman, 6).
domain(udyr_wildman, body). tag(udyr_wildman, (udyr; freljord)).
ability(udyr_wildman, udyr_wildman(1)).
activated(udyr_wildman(1)).
price(udyr_wildman(1), do(spend_buff, me)).
modes(udyr_wildman(1), 4).
fresh_mode(udyr_wildman(1)).
target(udyr_wildman(1), (1; 2), unit).
such_that(udyr_wildman(1), (target(1); target(2)), at_battlefield).
in_mode(udyr_wildman(1), target(1), 1).
in_mode(udyr_wildman(1), target(2), 2).
effect(udyr_wildman(1), 1, deal(2), target(1)).
only_if(udyr_wildman(1), 1, mode(1)).
effect(udyr_wildman(1), 2, stun, target(2)).
only_if(udyr_wildman(1), 2, mode(2)).
effect(udyr_wildman(1), 3, ready, me).
only_if(udyr_wildman(1), 3, mode(3)).
effect(udyr_wildman(1), 4, give(keyword(ganking, 1), this_turn), me).
only_if(udyr_wildman(1), 4, mode(4)).

% Volibear, Imposing
% A tournament ruling reads "an opponent moves" as "one or more enemy units move", whoever moves them.
type(volibear_imposing, unit). supertype(volibear_imposing, champion). cost(volibear_imposing, 12, 2).
printed_might(volibear_imposing, 10). domain(volibear_imposing, body). tag(volibear_imposing, (volibear; freljord)).
keyword(volibear_imposing, shield, 3). keyword(volibear_imposing, tank).
ability(volibear_imposing, volibear_imposing(1)).
trigger(volibear_imposing(1), move, any). once_for_all(volibear_imposing(1)).
requires(volibear_imposing(1), (is(it, type(unit)); is(it, enemy); is(there, at_battlefield); is(there, non(here)))).
effect(volibear_imposing(1), 1, draw(1), you).

% Warwick, Hunter
type(warwick_hunter, unit). supertype(warwick_hunter, champion). cost(warwick_hunter, 6, 1). printed_might(warwick_hunter, 5).
domain(warwick_hunter, body). tag(warwick_hunter, dog). tag(warwick_hunter, warwick). tag(warwick_hunter, zaun).
ability(warwick_hunter, warwick_hunter(1)).
works_in(warwick_hunter(1), play).
passive(warwick_hunter(1), me, enters_ready).
ability(warwick_hunter, warwick_hunter(2)).
trigger(warwick_hunter(2), attack, me).
group(warwick_hunter(2), 1, unit).
such_that(warwick_hunter(2), group(1), (damaged; enemy; here)).
effect(warwick_hunter(2), 1, kill, all(group(1))).

% Dazzling Aurora
type(dazzling_aurora, gear). cost(dazzling_aurora, 9, 2).
domain(dazzling_aurora, body).
ability(dazzling_aurora, dazzling_aurora(1)).
trigger(dazzling_aurora(1), start_of(ending), you).
group(dazzling_aurora(1), 1, card_in(deck)). group(dazzling_aurora(1), (2; 3), among(affected(1))).
such_that(dazzling_aurora(1), (group(1); group(2)), type(unit)). such_that(dazzling_aurora(1), group(3), in_zone(deck)).
effect(dazzling_aurora(1), 1, reveal_until(group(1)), you).
effect(dazzling_aurora(1), 2, banish, all(group(2))).
effect(dazzling_aurora(1), 3, play, affected(2)). played_with(dazzling_aurora(1), 3, ignoring(cost)).
effect(dazzling_aurora(1), 4, recycle, all(group(3))).

% Sneaky Deckhand
type(sneaky_deckhand, unit). cost(sneaky_deckhand, 3, 0). printed_might(sneaky_deckhand, 2). domain(sneaky_deckhand, chaos).
tag(sneaky_deckhand, (pirate; bilgewater)).
ability(sneaky_deckhand, sneaky_deckhand(1)).
works_in(sneaky_deckhand(1), play).
group(sneaky_deckhand(1), 1, battlefield).
such_that(sneaky_deckhand(1), group(1), open).
passive(sneaky_deckhand(1), me, may_go_to(group(1))).

% Stealthy Pursuer
type(stealthy_pursuer, unit). cost(stealthy_pursuer, 4, 1). printed_might(stealthy_pursuer, 4).
domain(stealthy_pursuer, chaos). tag(stealthy_pursuer, shurima).
ability(stealthy_pursuer, stealthy_pursuer(1)).
trigger(stealthy_pursuer(1), move, any). optional(stealthy_pursuer(1)).
requires(stealthy_pursuer(1), (is(it, type(unit)); is(it, friendly); is(from, here))).
effect(stealthy_pursuer(1), 1, move(there), me).

% Fading Memories
type(fading_memories, spell). cost(fading_memories, 4, 1). domain(fading_memories, chaos).
spell(fading_memories, fading_memories(1)).
target(fading_memories(1), 1, (unit; gear)). such_that(fading_memories(1), target(1), either(at_battlefield, type(gear))).
effect(fading_memories(1), 1, give(keyword(temporary, 1), for_good), target(1)).

% Pack of Wonders
type(pack_of_wonders, gear). cost(pack_of_wonders, 2, 0). domain(pack_of_wonders, chaos).
ability(pack_of_wonders, pack_of_wonders(1)).
activated(pack_of_wonders(1)). price(pack_of_wonders(1), do(exhaust, me)).
target(pack_of_wonders(1), 1, (gear; unit; facedown)). such_that(pack_of_wonders(1), target(1), (another; friendly)).
effect(pack_of_wonders(1), 1, return_to_hand, target(1)).

% Scrapheap
type(scrapheap, gear). cost(scrapheap, 2, 0). domain(scrapheap, chaos).
ability(scrapheap, (scrapheap(1); scrapheap(2))).
trigger(scrapheap(1), (play; die), me).
effect(scrapheap(1), 1, draw(1), you).
trigger(scrapheap(2), discard, me). works_in(scrapheap(2), trash).
effect(scrapheap(2), 1, draw(1), you).

% Whirlwind
type(whirlwind, spell). cost(whirlwind, 3, 1).
domain(whirlwind, chaos).
spell(whirlwind, whirlwind(1)).
effect(whirlwind(1), 1, each_from_next(whirlwind(2)), players).
group(whirlwind(2), 1, unit). quantity(whirlwind(2), group(1), 0, 1).
effect(whirlwind(2), 1, pick(group(1)), you).
effect(whirlwind(2), 2, return_to_hand, affected(1)).

% Kayn, Unleashed
type(kayn_unleashed, unit). supertype(kayn_unleashed, champion). cost(kayn_unleashed, 6, 1).
printed_might(kayn_unleashed, 6). domain(kayn_unleashed, chaos). tag(kayn_unleashed, (kayn; ionia)).
keyword(kayn_unleashed, ganking).
ability(kayn_unleashed, kayn_unleashed(1)).
group(kayn_unleashed(1), 1, unit).
such_that(kayn_unleashed(1), group(1), relative(same, me)).
requires(kayn_unleashed(1), at_least(so_far(move, group(1)), 2)).
passive(kayn_unleashed(1), me, cannot(take_damage)).

% Nocturne, Horrifying
type(nocturne_horrifying, unit). supertype(nocturne_horrifying, champion). cost(nocturne_horrifying, 4, 1).
printed_might(nocturne_horrifying, 4).
domain(nocturne_horrifying, chaos). tag(nocturne_horrifying, nocturne).
keyword(nocturne_horrifying, ganking).
ability(nocturne_horrifying, nocturne_horrifying(1)).
as_looked_at(nocturne_horrifying(1)). as_revealed(nocturne_horrifying(1)).
effect(nocturne_horrifying(1), 1, may, me).
effect(nocturne_horrifying(1), 2, banish, me). only_if(nocturne_horrifying(1), 2, did(1)).
effect(nocturne_horrifying(1), 3, may, you). only_if(nocturne_horrifying(1), 3, did(2)).
effect(nocturne_horrifying(1), 4, play, me). only_if(nocturne_horrifying(1), 4, did(3)).
played_with(nocturne_horrifying(1), 4, for(nocturne_horrifying(2))).
price(nocturne_horrifying(2), power(any, 1)).

% Tideturner
type(tideturner, unit). cost(tideturner, 2, 0). printed_might(tideturner, 2). domain(tideturner, chaos).
tag(tideturner, bilgewater).
keyword(tideturner, hidden).
ability(tideturner, tideturner(1)).
trigger(tideturner(1), play, me).
optional(tideturner(1)).
target(tideturner(1), 1, unit).
such_that(tideturner(1), target(1), (yours; relative(different_place, me))).
effect(tideturner(1), 1, swap_places(target(1)), me).

% Twisted Fate, Gambler
type(twisted_fate_gambler, unit). supertype(twisted_fate_gambler, champion). cost(twisted_fate_gambler, 4, 0).
printed_might(twisted_fate_gambler, 4).
domain(twisted_fate_gambler, chaos). tag(twisted_fate_gambler, twisted_fate). tag(twisted_fate_gambler, bilgewater).
ability(twisted_fate_gambler, twisted_fate_gambler(1)).
trigger(twisted_fate_gambler(1), attack, me).
effect(twisted_fate_gambler(1), 1, reveal_top_rune, you).
effect(twisted_fate_gambler(1), 2, recycle, affected(1)).
effect(twisted_fate_gambler(1), 3, do_this(twisted_fate_gambler(2)), you).
only_if(twisted_fate_gambler(1), 3, is(affected(1), domain(fury))).
effect(twisted_fate_gambler(1), 4, do_this(twisted_fate_gambler(3)), you).
only_if(twisted_fate_gambler(1), 4, is(affected(1), domain(mind))).
effect(twisted_fate_gambler(1), 5, do_this(twisted_fate_gambler(4)), you).
only_if(twisted_fate_gambler(1), 5, is(affected(1), domain(order))).
target(twisted_fate_gambler(2), 1, unit). such_that(twisted_fate_gambler(2), target(1), (enemy; here)).
group(twisted_fate_gambler(2), 1, unit).
such_that(twisted_fate_gambler(2), group(1), (enemy; here; non(relative(same, target(1))))).
effect(twisted_fate_gambler(2), 1, deal(2), target(1)).
effect(twisted_fate_gambler(2), 2, deal(1), all(group(1))).
effect(twisted_fate_gambler(3), 1, draw(1), you).
target(twisted_fate_gambler(4), 1, unit). such_that(twisted_fate_gambler(4), target(1), enemy).
effect(twisted_fate_gambler(4), 1, stun, target(1)).

% Cull the Weak
type(cull_the_weak, spell). cost(cull_the_weak, 2, 1).
domain(cull_the_weak, order).
spell(cull_the_weak, cull_the_weak(1)).
effect(cull_the_weak(1), 1, each(cull_the_weak(2)), players).
group(cull_the_weak(2), 1, unit). such_that(cull_the_weak(2), group(1), yours).
effect(cull_the_weak(2), 1, pick(group(1)), you).
effect(cull_the_weak(2), 2, kill, affected(1)).

% Facebreaker
type(facebreaker, spell). cost(facebreaker, 2, 0). domain(facebreaker, order).
keyword(facebreaker, (hidden; action)).
spell(facebreaker, facebreaker(1)).
target(facebreaker(1), 1, unit).
such_that(facebreaker(1), target(1), (friendly; at_battlefield)).
target(facebreaker(1), 2, unit).
such_that(facebreaker(1), target(2), (enemy; at_battlefield; relative(same_place, target(1)))).
two_together(facebreaker(1), 1, 2).
effect(facebreaker(1), 1, stun, target(1)).
effect(facebreaker(1), 2, stun, target(2)).

% Imperial Decree
type(imperial_decree, spell). cost(imperial_decree, 5, 2). domain(imperial_decree, order).
keyword(imperial_decree, action).
spell(imperial_decree, imperial_decree(1)).
effect(imperial_decree(1), 1, delay(imperial_decree(2), this_turn), you).
trigger(imperial_decree(2), damage, any).
effect(imperial_decree(2), 1, kill, it).

% Symbol of the Solari
type(symbol_of_the_solari, gear). cost(symbol_of_the_solari, 1, 0). domain(symbol_of_the_solari, order).
ability(symbol_of_the_solari, symbol_of_the_solari(1)).
passive(symbol_of_the_solari(1), you, ties_recall_all).

% Albus Ferros
type(albus_ferros, unit). cost(albus_ferros, 4, 0). printed_might(albus_ferros, 3). domain(albus_ferros, order).
tag(albus_ferros, piltover).
ability(albus_ferros, albus_ferros(1)).
trigger(albus_ferros(1), play, me).
group(albus_ferros(1), 1, unit). such_that(albus_ferros(1), group(1), (yours; status(buffed))).
quantity(albus_ferros(1), group(1), 0, 1000).
effect(albus_ferros(1), 1, pick(group(1)), you).
effect(albus_ferros(1), 2, spend_buff, affected(1)).
effect(albus_ferros(1), 3, channel(size(affected(2)), exhausted), you).

% Karma, Channeler
type(karma_channeler, unit). supertype(karma_channeler, champion). cost(karma_channeler, 6, 1). printed_might(karma_channeler, 6).
domain(karma_channeler, order). tag(karma_channeler, (vi; ionia)).
keyword(karma_channeler, vision).
ability(karma_channeler, karma_channeler(1)).
trigger(karma_channeler(1), recycle, any).
once_for_all(karma_channeler(1)).
requires(karma_channeler(1), (is(by, yours); is(it, non(type(rune))); is(it, owned))).
requires(karma_channeler(1), is(it, non(supertype(token)))).
target(karma_channeler(1), 1, unit).
such_that(karma_channeler(1), target(1), friendly).
effect(karma_channeler(1), 1, buff, target(1)).

% Karthus, Eternal
type(karthus_eternal, unit). supertype(karthus_eternal, champion). cost(karthus_eternal, 3, 1).
printed_might(karthus_eternal, 3).
domain(karthus_eternal, order). tag(karthus_eternal, spirit). tag(karthus_eternal, karthus). tag(karthus_eternal, shadow_isles).
ability(karthus_eternal, karthus_eternal(1)).
group(karthus_eternal(1), 1, (unit; gear)).
such_that(karthus_eternal(1), group(1), yours).
passive(karthus_eternal(1), all(group(1)), triggers_again(die)).

% King's Edict
type(kings_edict, spell). cost(kings_edict, 6, 2).
domain(kings_edict, order).
spell(kings_edict, kings_edict(1)).
group(kings_edict(1), 1, player). such_that(kings_edict(1), group(1), non(yours)).
effect(kings_edict(1), 1, choose, you).
effect(kings_edict(1), 2, each_from_next(kings_edict(2)), all(group(1))).
effect(kings_edict(1), 3, kill, affected(2)).
group(kings_edict(2), 1, unit).
such_that(kings_edict(2), group(1), (non(relative(controlled_by, earlier(1))); non(relative(same, chosen_so_far)))).
effect(kings_edict(2), 1, pick(group(1)), you).

% Baited Hook
type(baited_hook, gear). cost(baited_hook, 3, 0).
domain(baited_hook, order).
ability(baited_hook, baited_hook(1)).
activated(baited_hook(1)).
price(baited_hook(1), (energy(1); power(order, 1); do(exhaust, me))).
target(baited_hook(1), 1, unit). such_that(baited_hook(1), target(1), friendly).
group(baited_hook(1), (1; 2), among(affected(2))). quantity(baited_hook(1), group(1), 0, 1).
such_that(baited_hook(1), group(1), (type(unit); might_at_most(plus(might_of(affected(1)), 1)))).
such_that(baited_hook(1), group(2), in_zone(deck)).
effect(baited_hook(1), 1, kill, target(1)).
effect(baited_hook(1), 2, look(5), you).
effect(baited_hook(1), 3, pick(group(1)), you).
effect(baited_hook(1), 4, banish, affected(3)).
effect(baited_hook(1), 5, play, affected(4)). played_with(baited_hook(1), 5, ignoring(cost)).
effect(baited_hook(1), 6, recycle, all(group(2))).

% Divine Judgment
% Only the cards in hand must be a player's own: the text does not limit whose units, gear and runes are picked.
type(divine_judgment, spell). cost(divine_judgment, 7, 2). domain(divine_judgment, order).
spell(divine_judgment, divine_judgment(1)).
group(divine_judgment(1), 1, (unit; gear; rune; card_in(hand))).
such_that(divine_judgment(1), group(1), non(relative(same, affected(1)))).
effect(divine_judgment(1), 1, each(divine_judgment(2)), players).
effect(divine_judgment(1), 2, recycle, all(group(1))).
group(divine_judgment(2), 1, unit). group(divine_judgment(2), 2, gear). group(divine_judgment(2), 3, rune).
group(divine_judgment(2), 4, card_in(hand)). such_that(divine_judgment(2), group(4), yours).
quantity(divine_judgment(2), (group(1); group(2); group(3); group(4)), 2, 2).
effect(divine_judgment(2), 1, pick(group(1)), you).
effect(divine_judgment(2), 2, pick(group(2)), you).
effect(divine_judgment(2), 3, pick(group(3)), you).
effect(divine_judgment(2), 4, pick(group(4)), you).

% Stormbringer
type(stormbringer, spell). supertype(stormbringer, signature). cost(stormbringer, 6, 2). domain(stormbringer, (fury; body)).
tag(stormbringer, volibear).
spell(stormbringer, stormbringer(1)).
target(stormbringer(1), 1, unit). such_that(stormbringer(1), target(1), (yours; in_base)).
target(stormbringer(1), 2, battlefield).
group(stormbringer(1), 1, unit). such_that(stormbringer(1), group(1), (enemy; relative(same_place, target(2)))).
effect(stormbringer(1), 1, deal(might_of(target(1))), all(group(1))).
effect(stormbringer(1), 2, move(target(2)), target(1)).

% Noxian Guillotine
type(noxian_guillotine, spell). supertype(noxian_guillotine, signature). cost(noxian_guillotine, 4, 1).
domain(noxian_guillotine, (fury; order)). tag(noxian_guillotine, darius). keyword(noxian_guillotine, (action; legion)).
spell(noxian_guillotine, noxian_guillotine(1)).
target(noxian_guillotine(1), 1, unit).
effect(noxian_guillotine(1), 1, delay(noxian_guillotine(2), this_turn), target(1)).
only_if(noxian_guillotine(1), 1, non(legion)).
effect(noxian_guillotine(1), 2, kill, target(1)). only_if(noxian_guillotine(1), 2, legion).
trigger(noxian_guillotine(2), damage, any). once(noxian_guillotine(2)).
requires(noxian_guillotine(2), is(it, relative(same, watched))).
effect(noxian_guillotine(2), 1, kill, it).

% Dragon's Rage
% Instruction 2 keeps the destination, which stays the same if the unit moves on.
type(dragons_rage, spell). supertype(dragons_rage, signature). cost(dragons_rage, 4, 1). domain(dragons_rage, (calm; body)).
tag(dragons_rage, lee_sin).
spell(dragons_rage, dragons_rage(1)).
target(dragons_rage(1), 1, unit). such_that(dragons_rage(1), target(1), enemy).
effect(dragons_rage(1), 1, move(destination(1)), target(1)).
effect(dragons_rage(1), 2, choose, place_of(affected(1))).
effect(dragons_rage(1), 3, do_this(dragons_rage(2)), affected(1)).
target(dragons_rage(2), 1, unit).
such_that(dragons_rage(2), target(1), (enemy; relative(different, watched); relative(same_place, earlier(2)))).
effect(dragons_rage(2), 1, fight(watched), target(1)).

% Yasuo, Unforgiven
type(yasuo_unforgiven, legend). domain(yasuo_unforgiven, (calm; chaos)). tag(yasuo_unforgiven, yasuo).
ability(yasuo_unforgiven, yasuo_unforgiven(1)).
activated(yasuo_unforgiven(1)).
price(yasuo_unforgiven(1), (energy(2); do(exhaust, me))).
target(yasuo_unforgiven(1), 1, unit).
such_that(yasuo_unforgiven(1), target(1), friendly).
to_or_from_base(yasuo_unforgiven(1), 1).
effect(yasuo_unforgiven(1), 1, move(destination(1)), target(1)).

% Teemo, Swift Scout
type(teemo_swift_scout, legend). domain(teemo_swift_scout, (mind; chaos)). tag(teemo_swift_scout, teemo).
ability(teemo_swift_scout, (teemo_swift_scout(1); teemo_swift_scout(2))).
passive(teemo_swift_scout(1), you, may_hide_for(teemo_swift_scout(3))).
price(teemo_swift_scout(3), energy(1)).
activated(teemo_swift_scout(2)).
price(teemo_swift_scout(2), (energy(1); do(exhaust, me))).
target(teemo_swift_scout(2), 1, (unit; card_in(champion))).
such_that(teemo_swift_scout(2), target(1), (owned; type(unit); tag(teemo))).
effect(teemo_swift_scout(2), 1, return_to_hand, target(1)).

% Guerilla Warfare
type(guerilla_warfare, spell). supertype(guerilla_warfare, signature). cost(guerilla_warfare, 2, 1).
domain(guerilla_warfare, (mind; chaos)). tag(guerilla_warfare, teemo).
spell(guerilla_warfare, guerilla_warfare(1)).
target(guerilla_warfare(1), 1, card_in(trash)).
such_that(guerilla_warfare(1), target(1), (yours; keyword(hidden))).
quantity(guerilla_warfare(1), target(1), 0, 2).
effect(guerilla_warfare(1), 1, return_to_hand, target(1)).
effect(guerilla_warfare(1), 2, delay(guerilla_warfare(2), this_turn), you).
passive(guerilla_warfare(2), you, hides_free).

% Bullet Time
type(bullet_time, spell). supertype(bullet_time, signature). cost(bullet_time, 1, 0).
domain(bullet_time, body). domain(bullet_time, chaos). tag(bullet_time, miss_fortune).
keyword(bullet_time, action).
spell(bullet_time, bullet_time(1)).
target(bullet_time(1), 1, battlefield).
group(bullet_time(1), 1, unit). such_that(bullet_time(1), group(1), (enemy; relative(same_place, target(1)))).
effect(bullet_time(1), 1, pay_any(power(any)), you).
effect(bullet_time(1), 2, deal(amount(1)), all(group(1))). only_if(bullet_time(1), 2, did(1)).

% Showstopper
type(showstopper, spell). supertype(showstopper, signature). cost(showstopper, 1, 1). domain(showstopper, (body; order)).
tag(showstopper, sett).
spell(showstopper, showstopper(1)).
target(showstopper(1), 1, unit).
such_that(showstopper(1), target(1), (friendly; in_base)).
such_that(showstopper(1), destination(1), at_battlefield).
effect(showstopper(1), 1, buff, target(1)).
effect(showstopper(1), 2, move(destination(1)), subject(1)).

% Aspirant's Climb
type(aspirants_climb, battlefield).
ability(aspirants_climb, aspirants_climb(1)).
passive(aspirants_climb(1), players, victory_score_up(1)).

% Back-Alley Bar
type(back_alley_bar, battlefield).
ability(back_alley_bar, back_alley_bar(1)).
trigger(back_alley_bar(1), move, any).
requires(back_alley_bar(1), (is(it, type(unit)); is(from, here))).
effect(back_alley_bar(1), 1, give(might(1), this_turn), it).

% Bandle Tree
type(bandle_tree, battlefield).
ability(bandle_tree, bandle_tree(1)).
passive(bandle_tree(1), me, hides_more(1)).

% Hallowed Tomb
type(hallowed_tomb, battlefield).
ability(hallowed_tomb, hallowed_tomb(1)).
trigger(hallowed_tomb(1), hold, you).
requires(hallowed_tomb(1), is(there, here)).
optional(hallowed_tomb(1)).
target(hallowed_tomb(1), 1, card_in(trash)).
such_that(hallowed_tomb(1), target(1), (yours; chosen_champion)).
group(hallowed_tomb(1), 1, card_in(champion)).
such_that(hallowed_tomb(1), group(1), yours).
effect(hallowed_tomb(1), 1, put_in(champion), target(1)).
only_if(hallowed_tomb(1), 1, non(some(group(1)))).

% Obelisk of Power
type(obelisk_of_power, battlefield).
ability(obelisk_of_power, obelisk_of_power(1)).
trigger(obelisk_of_power(1), start_of(beginning), any). requires(obelisk_of_power(1), first_turn).
effect(obelisk_of_power(1), 1, channel(1, ready), it).

% Reckoner's Arena
type(reckoners_arena, battlefield).
ability(reckoners_arena, reckoners_arena(1)).
trigger(reckoners_arena(1), hold, you).
requires(reckoners_arena(1), is(there, here)).
group(reckoners_arena(1), 1, unit).
such_that(reckoners_arena(1), group(1), here).
effect(reckoners_arena(1), 1, set_off(conquer), all(group(1))).

% The Arena's Greatest
type(the_arenas_greatest, battlefield).
ability(the_arenas_greatest, the_arenas_greatest(1)).
trigger(the_arenas_greatest(1), start_of(beginning), any). requires(the_arenas_greatest(1), first_turn).
effect(the_arenas_greatest(1), 1, gain_points(1), it).

% The Candlelit Sanctum
% Its text spells out what predicting 2 is (437).
type(the_candlelit_sanctum, battlefield).
ability(the_candlelit_sanctum, the_candlelit_sanctum(1)).
trigger(the_candlelit_sanctum(1), conquer, you). requires(the_candlelit_sanctum(1), is(there, here)).
effect(the_candlelit_sanctum(1), 1, predict(2), you).

% The Dreaming Tree
type(the_dreaming_tree, battlefield).
ability(the_dreaming_tree, the_dreaming_tree(1)).
trigger(the_dreaming_tree(1), choose, any). nth_time(the_dreaming_tree(1), 1). per_player(the_dreaming_tree(1)).
requires(the_dreaming_tree(1), (is(it, type(unit)); is(it, relative(friendly_to, by)); is(there, here); targeted_by_spell)).
effect(the_dreaming_tree(1), 1, draw(1), by).

% The Grand Plaza
type(the_grand_plaza, battlefield).
ability(the_grand_plaza, the_grand_plaza(1)).
trigger(the_grand_plaza(1), hold, you). requires(the_grand_plaza(1), (is(there, here); at_least(count(group(1)), 7))).
group(the_grand_plaza(1), 1, unit). such_that(the_grand_plaza(1), group(1), (yours; here)).
effect(the_grand_plaza(1), 1, win, you).

% Void Gate
type(void_gate, battlefield).
ability(void_gate, void_gate(1)).
group(void_gate(1), 1, unit).
such_that(void_gate(1), group(1), here).
passive(void_gate(1), all(group(1)), takes_bonus_damage(1)).

% Annie, Fiery
type(annie_fiery, unit). supertype(annie_fiery, champion). cost(annie_fiery, 5, 1). printed_might(annie_fiery, 4).
domain(annie_fiery, fury). tag(annie_fiery, (annie; noxus)).
ability(annie_fiery, annie_fiery(1)).
passive(annie_fiery(1), you, bonus_damage(1)).

% Lux, Crownguard
type(lux_crownguard, unit). supertype(lux_crownguard, champion). cost(lux_crownguard, 4, 0).
printed_might(lux_crownguard, 2). domain(lux_crownguard, order). tag(lux_crownguard, (lux; demacia)).
ability(lux_crownguard, lux_crownguard(1)).
activated(lux_crownguard(1)).
speed(lux_crownguard(1), reaction).
price(lux_crownguard(1), do(exhaust, me)).
effect(lux_crownguard(1), 1, add(energy, 2), you).
spent_only_on(lux_crownguard(1), type(spell)).
