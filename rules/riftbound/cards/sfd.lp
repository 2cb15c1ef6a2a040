% The set SFD, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Against the Odds
type(against_the_odds, spell). cost(against_the_odds, 2, 0). domain(against_the_odds, fury).
keyword(against_the_odds, reaction).
spell(against_the_odds, against_the_odds(1)).
target(against_the_odds(1), 1, unit).
such_that(against_the_odds(1), target(1), (friendly; at_battlefield)).
group(against_the_odds(1), 1, unit).
such_that(against_the_odds(1), group(1), (enemy; relative(same_place, target(1)))).
effect(against_the_odds(1), 1, give(might(times(2, count(group(1)))), this_turn), target(1)).

% Armed Assailant
type(armed_assailant, unit). cost(armed_assailant, 6, 1). printed_might(armed_assailant, 6). domain(armed_assailant, fury).
tag(armed_assailant, noxus).
keyword(armed_assailant, (accelerate; weaponmaster)).

% Blood Rush
type(blood_rush, spell). cost(blood_rush, 1, 0). domain(blood_rush, fury).
keyword(blood_rush, (action; repeat)).
ability(blood_rush, blood_rush(1)).
optional_cost(blood_rush(1), repeat).
price(blood_rush(1), energy(1)).
spell(blood_rush, blood_rush(2)).
target(blood_rush(2), 1, unit).
effect(blood_rush(2), 1, give(keyword(assault, 2), this_turn), target(1)).

% Bushwhack
type(bushwhack, spell). cost(bushwhack, 2, 1). domain(bushwhack, fury).
keyword(bushwhack, hidden).
spell(bushwhack, bushwhack(1)).
group(bushwhack(2), 1, card_being_played).
such_that(bushwhack(2), group(1), (type(unit); friendly)).
passive(bushwhack(2), all(group(1)), enters_ready).
effect(bushwhack(1), 1, delay(bushwhack(2), this_turn), you).
effect(bushwhack(1), 2, play_token(gold, 1), you).
played_with(bushwhack(1), 2, exhausted).

% Detonate
type(detonate, spell). cost(detonate, 1, 1). domain(detonate, fury).
spell(detonate, detonate(1)).
target(detonate(1), 1, gear).
effect(detonate(1), 1, kill, target(1)).
effect(detonate(1), 2, draw(2), controller_of(subject(1))).

% Eager Drakehound
type(eager_drakehound, unit). cost(eager_drakehound, 3, 1). printed_might(eager_drakehound, 3). domain(eager_drakehound, fury).
tag(eager_drakehound, (dog; dragon; noxus)).
ability(eager_drakehound, eager_drakehound(1)).
works_in(eager_drakehound(1), play).
passive(eager_drakehound(1), me, enters_ready).

% Gem Jammer
type(gem_jammer, unit). cost(gem_jammer, 2, 0). printed_might(gem_jammer, 2). domain(gem_jammer, fury).
tag(gem_jammer, (mech; bandle_city)).
ability(gem_jammer, gem_jammer(1)).
trigger(gem_jammer(1), play, me).
target(gem_jammer(1), 1, unit).
effect(gem_jammer(1), 1, give(keyword(ganking, 1), this_turn), target(1)).

% Sentinel Adept
type(sentinel_adept, unit). cost(sentinel_adept, 3, 0). printed_might(sentinel_adept, 3). domain(sentinel_adept, fury).
tag(sentinel_adept, (shadow_isles; sentinel)).
keyword(sentinel_adept, weaponmaster).

% Serrated Dirk
type(serrated_dirk, gear). cost(serrated_dirk, 1, 0). might_bonus(serrated_dirk, 0). domain(serrated_dirk, fury).
tag(serrated_dirk, equipment).
keyword(serrated_dirk, equip).
ability(serrated_dirk, serrated_dirk(1)).
equip(serrated_dirk(1)).
price(serrated_dirk(1), power(fury, 1)).
effect_text(serrated_dirk, serrated_dirk(2)).
grants(serrated_dirk(2), me, keyword(assault, 2)).

% Void Drone
type(void_drone, unit). cost(void_drone, 3, 0). printed_might(void_drone, 3). domain(void_drone, fury). tag(void_drone, the_void).
ability(void_drone, void_drone(1)).
works_in(void_drone(1), play).
requires(void_drone(1), non(played_from(hand))).
passive(void_drone(1), me, costs_less(2, 0)).

% Battering Ram
type(battering_ram, unit). cost(battering_ram, 5, 0). printed_might(battering_ram, 5). domain(battering_ram, fury).
tag(battering_ram, (trifarian; noxus)).
ability(battering_ram, battering_ram(1)).
works_in(battering_ram(1), play).
group(battering_ram(1), 1, (unit; gear; spell)).
such_that(battering_ram(1), group(1), non(supertype(token))).
passive(battering_ram(1), me, costs_less(your_deeds(play, group(1)), 1)).

% Blast Corps Cadet
type(blast_corps_cadet, unit). cost(blast_corps_cadet, 2, 0). printed_might(blast_corps_cadet, 2).
domain(blast_corps_cadet, fury). tag(blast_corps_cadet, piltover).
ability(blast_corps_cadet, (blast_corps_cadet(1); blast_corps_cadet(2))).
optional_cost(blast_corps_cadet(1), extra).
price(blast_corps_cadet(1), (energy(1); power(fury, 1))).
trigger(blast_corps_cadet(2), play, me).
requires(blast_corps_cadet(2), paid(extra)).
target(blast_corps_cadet(2), 1, unit).
such_that(blast_corps_cadet(2), target(1), at_battlefield).
effect(blast_corps_cadet(2), 1, deal(2), target(1)).

% Minotaur Reckoner
type(minotaur_reckoner, unit). cost(minotaur_reckoner, 5, 0). printed_might(minotaur_reckoner, 5).
domain(minotaur_reckoner, fury). tag(minotaur_reckoner, noxus).
ability(minotaur_reckoner, minotaur_reckoner(1)).
group(minotaur_reckoner(1), 1, unit).
passive(minotaur_reckoner(1), all(group(1)), cannot(move_to_base)).

% Perched Grimwyrm
type(perched_grimwyrm, unit). cost(perched_grimwyrm, 4, 0). printed_might(perched_grimwyrm, 5). domain(perched_grimwyrm, fury).
tag(perched_grimwyrm, (dragon; shadow_isles)).
ability(perched_grimwyrm, perched_grimwyrm(1)).
works_in(perched_grimwyrm(1), play).
group(perched_grimwyrm(1), 1, battlefield).
such_that(perched_grimwyrm(1), group(1), by_you_this_turn(conquer)).
passive(perched_grimwyrm(1), me, only_to(group(1))).

% Recurve Bow
type(recurve_bow, gear). cost(recurve_bow, 2, 0). might_bonus(recurve_bow, 0). domain(recurve_bow, fury).
tag(recurve_bow, equipment).
keyword(recurve_bow, equip).
ability(recurve_bow, recurve_bow(1)).
equip(recurve_bow(1)).
price(recurve_bow(1), power(fury, 1)).
effect_text(recurve_bow, recurve_bow(2)).
trigger(recurve_bow(2), attack, me).
trigger(recurve_bow(2), defend, me).
target(recurve_bow(2), 1, unit).
such_that(recurve_bow(2), target(1), (enemy; here)).
effect(recurve_bow(2), 1, deal(2), target(1)).

% Sudden Storm
type(sudden_storm, spell). cost(sudden_storm, 3, 0). domain(sudden_storm, fury).
keyword(sudden_storm, (hidden; action)).
spell(sudden_storm, sudden_storm(1)).
target(sudden_storm(1), 1, unit).
such_that(sudden_storm(1), target(1), at_battlefield).
effect(sudden_storm(1), 1, deal(2), target(1)).
only_if(sudden_storm(1), 1, non(is(target(1), status(attacking)))).
effect(sudden_storm(1), 2, deal(4), target(1)).
only_if(sudden_storm(1), 2, (is(target(1), status(attacking)); non(did(1)))).

% Assembly Rig
type(assembly_rig, gear). cost(assembly_rig, 4, 0). domain(assembly_rig, fury).
ability(assembly_rig, assembly_rig(1)).
activated(assembly_rig(1)).
payment(assembly_rig(1), 1, card_in(trash)).
such_that(assembly_rig(1), paid(1), (type(unit); yours)).
price(assembly_rig(1), (energy(1); power(fury, 1); do(recycle, paid(1)); do(exhaust, me))).
effect(assembly_rig(1), 1, play_token(mech, 1), you).
played_with(assembly_rig(1), 1, to(base)).

% Draven, Vanquisher
type(draven_vanquisher, unit). supertype(draven_vanquisher, champion). cost(draven_vanquisher, 4, 0).
printed_might(draven_vanquisher, 4). domain(draven_vanquisher, fury). tag(draven_vanquisher, (draven; noxus)).
ability(draven_vanquisher, (draven_vanquisher(1); draven_vanquisher(2))).
trigger(draven_vanquisher(1), win_combat, me).
effect(draven_vanquisher(1), 1, play_token(gold, 1), you).
played_with(draven_vanquisher(1), 1, exhausted).
trigger(draven_vanquisher(2), attack, me).
trigger(draven_vanquisher(2), defend, me).
optional(draven_vanquisher(2)).
price(draven_vanquisher(2), power(fury, 1)).
effect(draven_vanquisher(2), 1, give(might(2), this_turn), me).

% Ferrous Forerunner
type(ferrous_forerunner, unit). cost(ferrous_forerunner, 6, 1). printed_might(ferrous_forerunner, 6).
domain(ferrous_forerunner, fury). tag(ferrous_forerunner, (mech; yordle; bandle_city)).
keyword(ferrous_forerunner, deathknell).
ability(ferrous_forerunner, ferrous_forerunner(1)).
deathknell(ferrous_forerunner(1)).
effect(ferrous_forerunner(1), 1, play_token(mech, 2), you).
played_with(ferrous_forerunner(1), 1, to(base)).

% Long Sword
type(long_sword, gear). cost(long_sword, 2, 1). might_bonus(long_sword, 2). domain(long_sword, fury). tag(long_sword, equipment).
keyword(long_sword, (quick_draw; equip)).
ability(long_sword, long_sword(1)).
equip(long_sword(1)).
price(long_sword(1), power(fury, 1)).

% Piercing Light
type(piercing_light, spell). cost(piercing_light, 2, 1). domain(piercing_light, fury).
keyword(piercing_light, repeat).
ability(piercing_light, piercing_light(1)).
optional_cost(piercing_light(1), repeat).
price(piercing_light(1), (energy(2); power(fury, 1))).
spell(piercing_light, piercing_light(2)).
target(piercing_light(2), 1, unit).
such_that(piercing_light(2), target(1), at_battlefield).
effect(piercing_light(2), 1, deal(2), target(1)).
target(piercing_light(2), 2, unit).
quantity(piercing_light(2), target(2), 0, 1).
such_that(piercing_light(2), target(2), relative(different, target(1))).
effect(piercing_light(2), 2, deal(2), target(2)).

% Rell, Magnetic
type(rell_magnetic, unit). supertype(rell_magnetic, champion). cost(rell_magnetic, 4, 0). printed_might(rell_magnetic, 4).
domain(rell_magnetic, fury). tag(rell_magnetic, (rell; noxus)).
keyword(rell_magnetic, tank).
ability(rell_magnetic, rell_magnetic(1)).
trigger(rell_magnetic(1), attack, me).
optional(rell_magnetic(1)).
group(rell_magnetic(1), 1, card_in(hand)).
such_that(rell_magnetic(1), group(1), (type(gear); tag(equipment); has_at_most(energy, 2); yours)).
effect(rell_magnetic(1), 1, pick(group(1)), you).
effect(rell_magnetic(1), 2, play, affected(1)).
played_with(rell_magnetic(1), 2, ignoring(cost)).
effect(rell_magnetic(2), 1, attach_to(me), watched).
effect(rell_magnetic(1), 3, do_this(rell_magnetic(2)), affected(2)).
only_if(rell_magnetic(1), 3, did(2)).

% Rengar, Pouncing
type(rengar_pouncing, unit). supertype(rengar_pouncing, champion). cost(rengar_pouncing, 3, 1). printed_might(rengar_pouncing, 3).
domain(rengar_pouncing, fury). tag(rengar_pouncing, (cat; rengar; ixtal)).
keyword(rengar_pouncing, reaction).
keyword(rengar_pouncing, assault, 2).
ability(rengar_pouncing, rengar_pouncing(1)).
works_in(rengar_pouncing(1), play).
group(rengar_pouncing(1), 1, battlefield).
such_that(rengar_pouncing(1), group(1), under_your_attack).
passive(rengar_pouncing(1), me, may_go_to(group(1))).

% Rumble, Hotheaded
type(rumble_hotheaded, unit). supertype(rumble_hotheaded, champion). cost(rumble_hotheaded, 4, 0).
printed_might(rumble_hotheaded, 4). domain(rumble_hotheaded, fury). tag(rumble_hotheaded, (mech; yordle; rumble; bandle_city)).
ability(rumble_hotheaded, (rumble_hotheaded(1); rumble_hotheaded(2))).
group(rumble_hotheaded(1), 1, (unit; gear)).
such_that(rumble_hotheaded(1), group(1), (yours; tag(mech))).
grants(rumble_hotheaded(1), all(group(1)), keyword(assault, 1)).
trigger(rumble_hotheaded(2), conquer, me).
optional(rumble_hotheaded(2)).
payment(rumble_hotheaded(2), 1, unit).
such_that(rumble_hotheaded(2), paid(1), (friendly; another)).
price(rumble_hotheaded(2), do(recycle, paid(1))).
target(rumble_hotheaded(2), 1, card_in(trash)).
such_that(rumble_hotheaded(2), target(1), (tag(mech); yours)).
effect(rumble_hotheaded(2), 1, play, target(1)).
played_with(rumble_hotheaded(2), 1, costing_less(might_of(paid(1)))).

% Dunebreaker
type(dunebreaker, unit). cost(dunebreaker, 7, 1). printed_might(dunebreaker, 7). domain(dunebreaker, fury).
tag(dunebreaker, the_void).
ability(dunebreaker, (dunebreaker(1); dunebreaker(2))).
group(dunebreaker(1), 1, card_in(hand)).
such_that(dunebreaker(1), group(1), yours).
requires(dunebreaker(1), at_most(count(group(1)), 2)).
works_in(dunebreaker(1), play).
passive(dunebreaker(1), me, enters_ready).
trigger(dunebreaker(2), hold, me).
effect(dunebreaker(2), 1, draw(2), you).

% Lucian, Gunslinger
type(lucian_gunslinger, unit). supertype(lucian_gunslinger, champion). cost(lucian_gunslinger, 3, 0).
printed_might(lucian_gunslinger, 2). domain(lucian_gunslinger, fury). tag(lucian_gunslinger, (lucian; demacia; sentinel)).
keyword(lucian_gunslinger, assault).
ability(lucian_gunslinger, lucian_gunslinger(1)).
trigger(lucian_gunslinger(1), attack, me).
target(lucian_gunslinger(1), 1, unit).
such_that(lucian_gunslinger(1), target(1), (enemy; here)).
effect(lucian_gunslinger(1), 1, deal(keyword_of(me, assault)), target(1)).

% Rek'Sai, Breacher
type(reksai_breacher, unit). supertype(reksai_breacher, champion). cost(reksai_breacher, 3, 0). printed_might(reksai_breacher, 3).
domain(reksai_breacher, fury). tag(reksai_breacher, (reksai; the_void)).
keyword(reksai_breacher, (accelerate; assault)).
ability(reksai_breacher, reksai_breacher(1)).
group(reksai_breacher(1), 1, card_being_played).
such_that(reksai_breacher(1), group(1), (type(unit); friendly; non(played_from(hand)))).
grants(reksai_breacher(1), all(group(1)), keyword(accelerate, 1)).

% Skyfall of Areion
type(skyfall_of_areion, gear). cost(skyfall_of_areion, 3, 0). might_bonus(skyfall_of_areion, 2). domain(skyfall_of_areion, fury).
tag(skyfall_of_areion, equipment).
keyword(skyfall_of_areion, equip).
ability(skyfall_of_areion, skyfall_of_areion(1)).
equip(skyfall_of_areion(1)).
price(skyfall_of_areion(1), (energy(1); power(fury, 1))).
effect_text(skyfall_of_areion, skyfall_of_areion(2)).
passive(skyfall_of_areion(2), me, (also_trigger(hold, conquer); also_trigger(conquer, hold))).

% Desert's Call
type(deserts_call, spell). cost(deserts_call, 2, 0). domain(deserts_call, calm).
keyword(deserts_call, repeat).
ability(deserts_call, deserts_call(1)).
optional_cost(deserts_call(1), repeat).
price(deserts_call(1), energy(2)).
spell(deserts_call, deserts_call(2)).
effect(deserts_call(2), 1, play_token(sand_soldier, 1), you).

% Disarming Rake
type(disarming_rake, unit). cost(disarming_rake, 3, 1). printed_might(disarming_rake, 2). domain(disarming_rake, calm).
tag(disarming_rake, demacia).
ability(disarming_rake, disarming_rake(1)).
trigger(disarming_rake(1), play, me).
optional(disarming_rake(1)).
target(disarming_rake(1), 1, gear).
effect(disarming_rake(1), 1, kill, target(1)).

% Doran's Shield
type(dorans_shield, gear). cost(dorans_shield, 1, 0). might_bonus(dorans_shield, 1). domain(dorans_shield, calm).
tag(dorans_shield, equipment).
keyword(dorans_shield, equip).
ability(dorans_shield, dorans_shield(1)).
equip(dorans_shield(1)).
price(dorans_shield(1), power(calm, 1)).
effect_text(dorans_shield, dorans_shield(2)).
grants(dorans_shield(2), me, keyword(tank, 1)).

% Feral Strength
type(feral_strength, spell). cost(feral_strength, 2, 0). domain(feral_strength, calm).
keyword(feral_strength, (reaction; repeat)).
ability(feral_strength, feral_strength(1)).
optional_cost(feral_strength(1), repeat).
price(feral_strength(1), energy(2)).
spell(feral_strength, feral_strength(2)).
target(feral_strength(2), 1, unit).
effect(feral_strength(2), 1, give(might(2), this_turn), target(1)).

% Guardian of the Passage
type(guardian_of_the_passage, unit). cost(guardian_of_the_passage, 6, 0). printed_might(guardian_of_the_passage, 6).
domain(guardian_of_the_passage, calm). tag(guardian_of_the_passage, (spirit; shadow_isles)).
ability(guardian_of_the_passage, guardian_of_the_passage(1)).
trigger(guardian_of_the_passage(1), hold, me).
optional(guardian_of_the_passage(1)).
target(guardian_of_the_passage(1), 1, card_in(trash)).
such_that(guardian_of_the_passage(1), target(1), (either(type(unit), type(gear)); yours)).
effect(guardian_of_the_passage(1), 1, return_to_hand, target(1)).

% Lonely Poro
type(lonely_poro, unit). cost(lonely_poro, 2, 0). printed_might(lonely_poro, 2). domain(lonely_poro, calm).
tag(lonely_poro, (poro; freljord)).
keyword(lonely_poro, deathknell).
ability(lonely_poro, lonely_poro(1)).
deathknell(lonely_poro(1)).
requires(lonely_poro(1), is(me, alone)).
effect(lonely_poro(1), 1, draw(1), you).

% Navori Scout
type(navori_scout, unit). cost(navori_scout, 4, 0). printed_might(navori_scout, 4). domain(navori_scout, calm).
tag(navori_scout, (yordle; ionia)).
keyword(navori_scout, deflect).

% Ribbon Dancer
type(ribbon_dancer, unit). cost(ribbon_dancer, 3, 0). printed_might(ribbon_dancer, 3). domain(ribbon_dancer, calm).
tag(ribbon_dancer, ionia).
ability(ribbon_dancer, ribbon_dancer(1)).
trigger(ribbon_dancer(1), move, me).
requires(ribbon_dancer(1), is(there, at_battlefield)).
target(ribbon_dancer(1), 1, unit).
such_that(ribbon_dancer(1), target(1), (friendly; another)).
effect(ribbon_dancer(1), 1, give(might(1), this_turn), target(1)).

% Royal Entourage
type(royal_entourage, unit). cost(royal_entourage, 3, 1). printed_might(royal_entourage, 4). domain(royal_entourage, calm).
tag(royal_entourage, shurima).
ability(royal_entourage, royal_entourage(1)).
trigger(royal_entourage(1), play, me).
target(royal_entourage(1), 1, legend).
effect(royal_entourage(1), 1, pick_mode(2), you).
effect(royal_entourage(1), 2, ready, target(1)).
only_if(royal_entourage(1), 2, mode(1)).
effect(royal_entourage(1), 3, exhaust, target(1)).
only_if(royal_entourage(1), 3, mode(2)).

% Thwonk!
type(thwonk, spell). cost(thwonk, 2, 0). domain(thwonk, calm).
keyword(thwonk, (action; repeat)).
ability(thwonk, thwonk(1)).
optional_cost(thwonk(1), repeat).
price(thwonk(1), energy(2)).
spell(thwonk, thwonk(2)).
target(thwonk(2), 1, unit).
such_that(thwonk(2), target(1), status(attacking)).
effect(thwonk(2), 1, stun, target(1)).

% Apprentice Smith
type(apprentice_smith, unit). cost(apprentice_smith, 2, 0). printed_might(apprentice_smith, 2). domain(apprentice_smith, calm).
tag(apprentice_smith, freljord).
ability(apprentice_smith, apprentice_smith(1)).
trigger(apprentice_smith(1), move, me).
effect(apprentice_smith(1), 1, reveal_top(1), you).
effect(apprentice_smith(1), 2, draw_these, affected(1)).
only_if(apprentice_smith(1), 2, is(affected(1), type(gear))).
effect(apprentice_smith(1), 3, recycle, affected(1)).
only_if(apprentice_smith(1), 3, (non(is(affected(1), type(gear))); non(did(2)))).

% Brutalizer
type(brutalizer, gear). cost(brutalizer, 2, 0). might_bonus(brutalizer, 1). domain(brutalizer, calm). tag(brutalizer, equipment).
keyword(brutalizer, equip).
ability(brutalizer, brutalizer(1)).
equip(brutalizer(1)).
price(brutalizer(1), power(calm, 1)).
effect_text(brutalizer, brutalizer(2)).
requires(brutalizer(2), is(this_gear, this_turn(attach))).
grants(brutalizer(2), me, might(2)).

% Emperor's Divide
type(emperors_divide, spell). cost(emperors_divide, 2, 0). domain(emperors_divide, calm).
keyword(emperors_divide, (hidden; action)).
spell(emperors_divide, emperors_divide(1)).
target(emperors_divide(1), 1, unit).
quantity(emperors_divide(1), target(1), 0, 1000).
such_that(emperors_divide(1), target(1), (friendly; at_battlefield)).
together(emperors_divide(1), target(1), same_place).
effect(emperors_divide(1), 1, move(base), target(1)).

% Legion Quartermaster
type(legion_quartermaster, unit). cost(legion_quartermaster, 3, 0). printed_might(legion_quartermaster, 4).
domain(legion_quartermaster, calm). tag(legion_quartermaster, (trifarian; noxus)).
ability(legion_quartermaster, legion_quartermaster(1)).
additional_cost(legion_quartermaster(1)).
payment(legion_quartermaster(1), 1, gear).
such_that(legion_quartermaster(1), paid(1), friendly).
price(legion_quartermaster(1), do(return_to_hand, paid(1))).

% Not So Fast
type(not_so_fast, spell). cost(not_so_fast, 2, 1). domain(not_so_fast, calm).
keyword(not_so_fast, reaction).
spell(not_so_fast, not_so_fast(1)).
group(not_so_fast(1), 1, (unit; gear)).
such_that(not_so_fast(1), group(1), friendly).
target(not_so_fast(1), 1, (spell; ability)).
such_that(not_so_fast(1), target(1), (enemy; targets(group(1)))).
effect(not_so_fast(1), 1, counter, target(1)).

% Poro Snax
type(poro_snax, gear). cost(poro_snax, 1, 1). domain(poro_snax, calm).
ability(poro_snax, (poro_snax(1); poro_snax(2))).
trigger(poro_snax(1), play, me).
effect(poro_snax(1), 1, draw(1), you).
activated(poro_snax(2)).
price(poro_snax(2), (energy(1); power(calm, 1); do(exhaust, me); do(kill, me))).
effect(poro_snax(2), 1, draw(1), you).

% Simian Ancestor
type(simian_ancestor, unit). cost(simian_ancestor, 5, 1). printed_might(simian_ancestor, 5). domain(simian_ancestor, calm).
tag(simian_ancestor, ionia).
ability(simian_ancestor, simian_ancestor(1)).
trigger(simian_ancestor(1), buff, me).
requires(simian_ancestor(1), is(by, yours)).
effect(simian_ancestor(1), 1, ready, me).

% Stellacorn Herder
type(stellacorn_herder, unit). cost(stellacorn_herder, 4, 0). printed_might(stellacorn_herder, 3).
domain(stellacorn_herder, calm). tag(stellacorn_herder, mount_targon).
ability(stellacorn_herder, stellacorn_herder(1)).
trigger(stellacorn_herder(1), move, me).
effect(stellacorn_herder(1), 1, draw(1), you).

% Aphelios, Exalted
type(aphelios_exalted, unit). supertype(aphelios_exalted, champion). cost(aphelios_exalted, 4, 1).
printed_might(aphelios_exalted, 4). domain(aphelios_exalted, calm). tag(aphelios_exalted, (aphelios; mount_targon)).
ability(aphelios_exalted, aphelios_exalted(1)).
trigger(aphelios_exalted(1), attach, any).
requires(aphelios_exalted(1), (is(it, type(gear)); is(it, tag(equipment)); is(by, yours); is(there, relative(same, me)))).
fresh_mode(aphelios_exalted(1)).
target(aphelios_exalted(1), 1, rune).
quantity(aphelios_exalted(1), target(1), 2, 2).
in_mode(aphelios_exalted(1), target(1), 1).
effect(aphelios_exalted(1), 1, ready, target(1)).
only_if(aphelios_exalted(1), 1, mode(1)).
effect(aphelios_exalted(1), 2, channel(1, exhausted), you).
only_if(aphelios_exalted(1), 2, mode(2)).
target(aphelios_exalted(1), 2, unit).
such_that(aphelios_exalted(1), target(2), friendly).
in_mode(aphelios_exalted(1), target(2), 3).
effect(aphelios_exalted(1), 3, buff, target(2)).
only_if(aphelios_exalted(1), 3, mode(3)).
modes(aphelios_exalted(1), 3).

% Azir, Ascendant
type(azir_ascendant, unit). supertype(azir_ascendant, champion). cost(azir_ascendant, 6, 1). printed_might(azir_ascendant, 6).
domain(azir_ascendant, calm). tag(azir_ascendant, (bird; azir; shurima)).
ability(azir_ascendant, azir_ascendant(1)).
activated(azir_ascendant(1)).
speed(azir_ascendant(1), action).
price(azir_ascendant(1), power(calm, 1)).
target(azir_ascendant(1), 1, unit).
such_that(azir_ascendant(1), target(1), yours).
effect(azir_ascendant(1), 1, swap_places(target(1)), me).
effect(azir_ascendant(1), 2, may, target(2)).
only_if(azir_ascendant(1), 2, is(target(1), equipped)).
target(azir_ascendant(1), 2, gear).
such_that(azir_ascendant(1), target(2), (relative(attached_to, target(1)); tag(equipment))).
effect(azir_ascendant(1), 3, attach_to(me), target(2)).
only_if(azir_ascendant(1), 3, (is(target(1), equipped); did(2))).
quantity(azir_ascendant(1), target(2), 0, 1).
times_a_turn(azir_ascendant(1), 1).

% Guardian Angel
type(guardian_angel, gear). cost(guardian_angel, 2, 0). might_bonus(guardian_angel, 1). domain(guardian_angel, calm).
tag(guardian_angel, equipment).
keyword(guardian_angel, equip).
ability(guardian_angel, guardian_angel(1)).
equip(guardian_angel(1)).
price(guardian_angel(1), power(calm, 1)).
effect_text(guardian_angel, guardian_angel(2)).
replaces(guardian_angel(2), die, me).
effect(guardian_angel(2), 1, kill, this_gear).
effect(guardian_angel(2), 2, heal, me).
effect(guardian_angel(2), 3, exhaust, me).
effect(guardian_angel(2), 4, recall, me).

% Heart of Dark Ice
type(heart_of_dark_ice, gear). cost(heart_of_dark_ice, 3, 1). domain(heart_of_dark_ice, calm).
ability(heart_of_dark_ice, heart_of_dark_ice(1)).
activated(heart_of_dark_ice(1)).
price(heart_of_dark_ice(1), do(exhaust, me)).
target(heart_of_dark_ice(1), 1, unit).
effect(heart_of_dark_ice(1), 1, give(might(3), this_turn), target(1)).

% Janna, Savior
type(janna_savior, unit). supertype(janna_savior, champion). cost(janna_savior, 3, 1). printed_might(janna_savior, 3).
domain(janna_savior, calm). tag(janna_savior, (janna; zaun)).
keyword(janna_savior, reaction).
ability(janna_savior, janna_savior(1)).
trigger(janna_savior(1), play, me).
group(janna_savior(1), 1, unit).
such_that(janna_savior(1), group(1), (yours; here)).
effect(janna_savior(1), 1, heal, all(group(1))).
target(janna_savior(1), 1, unit).
quantity(janna_savior(1), target(1), 0, 1).
such_that(janna_savior(1), target(1), (enemy; here)).
effect(janna_savior(1), 2, move(base), target(1)).

% Jax, Unmatched
type(jax_unmatched, unit). supertype(jax_unmatched, champion). cost(jax_unmatched, 5, 1). printed_might(jax_unmatched, 5).
domain(jax_unmatched, calm). tag(jax_unmatched, (jax; icathia)).
keyword(jax_unmatched, deflect).
ability(jax_unmatched, jax_unmatched(1)).
group(jax_unmatched(1), 1, gear).
group(jax_unmatched(1), 1, facedown).
group(jax_unmatched(1), 1, card_being_played).
group(jax_unmatched(1), 1, card_in(hand)).
group(jax_unmatched(1), 1, card_in(deck)).
group(jax_unmatched(1), 1, card_in(trash)).
group(jax_unmatched(1), 1, card_in(banishment)).
such_that(jax_unmatched(1), group(1), (type(gear); yours; tag(equipment))).
grants(jax_unmatched(1), all(group(1)), keyword(quick_draw, 1)).

% Needlessly Large Yordle
type(needlessly_large_yordle, unit). cost(needlessly_large_yordle, 10, 3). printed_might(needlessly_large_yordle, 5).
domain(needlessly_large_yordle, calm). tag(needlessly_large_yordle, (yordle; bandle_city)).
keyword(needlessly_large_yordle, shield, 5).
keyword(needlessly_large_yordle, tank).
ability(needlessly_large_yordle, needlessly_large_yordle(1)).
works_in(needlessly_large_yordle(1), play).
passive(needlessly_large_yordle(1), me, costs_less(times(2, tally(points_held, you)), 0)).
passive(needlessly_large_yordle(1), me, power_less(calm, tally(points_held, you))).

% Sterak's Gage
type(steraks_gage, gear). cost(steraks_gage, 3, 2). might_bonus(steraks_gage, 3). domain(steraks_gage, calm).
tag(steraks_gage, equipment).
keyword(steraks_gage, (quick_draw; equip)).
ability(steraks_gage, steraks_gage(1)).
equip(steraks_gage(1)).
price(steraks_gage(1), power(calm, 1)).

% Irelia, Fervent
type(irelia_fervent, unit). supertype(irelia_fervent, champion). cost(irelia_fervent, 5, 0). printed_might(irelia_fervent, 4).
domain(irelia_fervent, calm). tag(irelia_fervent, (irelia; ionia)).
keyword(irelia_fervent, deflect).
ability(irelia_fervent, irelia_fervent(1)).
trigger(irelia_fervent(1), choose, me).
trigger(irelia_fervent(1), ready, me).
requires(irelia_fervent(1), is(by, yours)).
effect(irelia_fervent(1), 1, give(might(1), this_turn), me).

% Ornn, Blacksmith
type(ornn_blacksmith, unit). supertype(ornn_blacksmith, champion). cost(ornn_blacksmith, 5, 1). printed_might(ornn_blacksmith, 5).
domain(ornn_blacksmith, calm). tag(ornn_blacksmith, (ornn; freljord)).
ability(ornn_blacksmith, ornn_blacksmith(1)).
trigger(ornn_blacksmith(1), play, me).
trigger(ornn_blacksmith(1), hold, me).
effect(ornn_blacksmith(1), 1, look(4), you).
group(ornn_blacksmith(1), 1, among(affected(1))).
such_that(ornn_blacksmith(1), group(1), type(gear)).
effect(ornn_blacksmith(1), 2, pick(group(1)), you).
quantity(ornn_blacksmith(1), group(1), 0, 1).
effect(ornn_blacksmith(1), 3, reveal, affected(2)).
only_if(ornn_blacksmith(1), 3, did(2)).
effect(ornn_blacksmith(1), 4, draw_these, affected(2)).
only_if(ornn_blacksmith(1), 4, did(2)).
group(ornn_blacksmith(1), 2, among(affected(1))).
such_that(ornn_blacksmith(1), group(2), in_zone(deck)).
effect(ornn_blacksmith(1), 5, recycle, all(group(2))).

% Tianna Crownguard
type(tianna_crownguard, unit). cost(tianna_crownguard, 7, 2). printed_might(tianna_crownguard, 4).
domain(tianna_crownguard, calm). tag(tianna_crownguard, (elite; demacia)).
keyword(tianna_crownguard, deflect).
ability(tianna_crownguard, tianna_crownguard(1)).
requires(tianna_crownguard(1), is(me, at_battlefield)).
passive(tianna_crownguard(1), opponents, cannot(gain_points)).

% Aspiring Engineer
type(aspiring_engineer, unit). cost(aspiring_engineer, 3, 1). printed_might(aspiring_engineer, 3).
domain(aspiring_engineer, mind). tag(aspiring_engineer, piltover).
ability(aspiring_engineer, aspiring_engineer(1)).
trigger(aspiring_engineer(1), play, me).
target(aspiring_engineer(1), 1, card_in(trash)).
such_that(aspiring_engineer(1), target(1), (type(gear); yours)).
effect(aspiring_engineer(1), 1, return_to_hand, target(1)).

% Bubble Bot
type(bubble_bot, unit). cost(bubble_bot, 3, 0). printed_might(bubble_bot, 3). domain(bubble_bot, mind).
tag(bubble_bot, (mech; yordle; bandle_city)).
ability(bubble_bot, bubble_bot(1)).
trigger(bubble_bot(1), play, me).
target(bubble_bot(1), 1, (unit; gear)).
such_that(bubble_bot(1), target(1), (friendly; another; tag(mech))).
effect(bubble_bot(1), 1, ready, target(1)).

% Chemtech Cask
type(chemtech_cask, gear). cost(chemtech_cask, 1, 0). domain(chemtech_cask, mind).
ability(chemtech_cask, chemtech_cask(1)).
trigger(chemtech_cask(1), play, any).
requires(chemtech_cask(1), (is(it, type(spell)); is(by, yours); opponents_turn)).
optional(chemtech_cask(1)).
price(chemtech_cask(1), do(exhaust, me)).
effect(chemtech_cask(1), 1, play_token(gold, 1), you).
played_with(chemtech_cask(1), 1, exhausted).

% Cloth Armor
type(cloth_armor, gear). cost(cloth_armor, 1, 0). might_bonus(cloth_armor, 0). domain(cloth_armor, mind).
tag(cloth_armor, equipment).
keyword(cloth_armor, (quick_draw; equip)).
ability(cloth_armor, cloth_armor(1)).
equip(cloth_armor(1)).
price(cloth_armor(1), power(mind, 1)).
effect_text(cloth_armor, cloth_armor(2)).
grants(cloth_armor(2), me, keyword(shield, 2)).

% Forecaster
type(forecaster, unit). cost(forecaster, 2, 0). printed_might(forecaster, 2). domain(forecaster, mind).
tag(forecaster, (mech; yordle; bandle_city)).
ability(forecaster, forecaster(1)).
group(forecaster(1), 1, (unit; gear)).
such_that(forecaster(1), group(1), (yours; tag(mech))).
grants(forecaster(1), all(group(1)), keyword(vision, 1)).

% Frigid Touch
type(frigid_touch, spell). cost(frigid_touch, 2, 0). domain(frigid_touch, mind).
keyword(frigid_touch, (reaction; repeat)).
ability(frigid_touch, frigid_touch(1)).
optional_cost(frigid_touch(1), repeat).
price(frigid_touch(1), energy(2)).
spell(frigid_touch, frigid_touch(2)).
target(frigid_touch(2), 1, unit).
effect(frigid_touch(2), 1, give(might(-2), this_turn), target(1)).

% Frostcoat Cub
type(frostcoat_cub, unit). cost(frostcoat_cub, 3, 0). printed_might(frostcoat_cub, 3). domain(frostcoat_cub, mind).
tag(frostcoat_cub, (dog; freljord)).
ability(frostcoat_cub, (frostcoat_cub(1); frostcoat_cub(2))).
optional_cost(frostcoat_cub(1), extra).
price(frostcoat_cub(1), power(mind, 1)).
trigger(frostcoat_cub(2), play, me).
requires(frostcoat_cub(2), paid(extra)).
target(frostcoat_cub(2), 1, unit).
effect(frostcoat_cub(2), 1, give(might(-2), this_turn), target(1)).

% Gearhead
type(gearhead, unit). cost(gearhead, 5, 0). printed_might(gearhead, 3). domain(gearhead, mind). tag(gearhead, zaun).
keyword(gearhead, accelerate).
ability(gearhead, gearhead(1)).
grants(gearhead(1), me, rule(doubles(equipment_bonus))).

% Plundering Poro
type(plundering_poro, unit). cost(plundering_poro, 2, 0). printed_might(plundering_poro, 2). domain(plundering_poro, mind).
tag(plundering_poro, (poro; pirate; bilgewater)).
ability(plundering_poro, plundering_poro(1)).
trigger(plundering_poro(1), conquer, me).
effect(plundering_poro(1), 1, play_token(gold, 1), you).
played_with(plundering_poro(1), 1, exhausted).

% Wages of Pain
type(wages_of_pain, spell). cost(wages_of_pain, 3, 0). domain(wages_of_pain, mind).
keyword(wages_of_pain, (hidden; action)).
spell(wages_of_pain, wages_of_pain(1)).
target(wages_of_pain(1), 1, unit).
such_that(wages_of_pain(1), target(1), at_battlefield).
effect(wages_of_pain(1), 1, deal(3), target(1)).
effect(wages_of_pain(1), 2, play_token(gold, 1), you).
played_with(wages_of_pain(1), 2, exhausted).

% Breakneck Mech
type(breakneck_mech, unit). cost(breakneck_mech, 8, 2). printed_might(breakneck_mech, 7). domain(breakneck_mech, mind).
tag(breakneck_mech, (mech; yordle; bandle_city)).
ability(breakneck_mech, (breakneck_mech(1); breakneck_mech(2))).
group(breakneck_mech(1), 1, (unit; gear)).
such_that(breakneck_mech(1), group(1), (yours; tag(mech))).
grants(breakneck_mech(1), all(group(1)), (keyword(deflect, 1); keyword(ganking, 1))).
group(breakneck_mech(2), 1, (unit; gear)).
such_that(breakneck_mech(2), group(1), (another; tag(mech); yours)).
requires(breakneck_mech(2), some(group(1))).
works_in(breakneck_mech(2), play).
passive(breakneck_mech(2), me, enters_ready).

% Dropboarder
type(dropboarder, unit). cost(dropboarder, 4, 0). printed_might(dropboarder, 4). domain(dropboarder, mind).
tag(dropboarder, zaun).
ability(dropboarder, dropboarder(1)).
trigger(dropboarder(1), play, me).
group(dropboarder(1), 1, gear).
such_that(dropboarder(1), group(1), yours).
requires(dropboarder(1), at_least(count(group(1)), 2)).
effect(dropboarder(1), 1, ready, me).

% Experimental Hexplate
type(experimental_hexplate, gear). cost(experimental_hexplate, 1, 0). might_bonus(experimental_hexplate, 1).
domain(experimental_hexplate, mind). tag(experimental_hexplate, equipment).
keyword(experimental_hexplate, equip).
ability(experimental_hexplate, experimental_hexplate(1)).
equip(experimental_hexplate(1)).
price(experimental_hexplate(1), power(mind, 1)).
effect_text(experimental_hexplate, experimental_hexplate(2)).
grants(experimental_hexplate(2), me, tag(mech)).

% Pickpocket
type(pickpocket, unit). cost(pickpocket, 3, 0). printed_might(pickpocket, 3). domain(pickpocket, mind). tag(pickpocket, zaun).
ability(pickpocket, pickpocket(1)).
trigger(pickpocket(1), play, me).
optional(pickpocket(1)).
target(pickpocket(1), 1, gear).
such_that(pickpocket(1), target(1), has_at_most(energy, 1)).
effect(pickpocket(1), 1, kill, target(1)).
effect(pickpocket(1), 2, play_token(gold, 1), you).
only_if(pickpocket(1), 2, did(1)).
played_with(pickpocket(1), 2, exhausted).

% Prize of Progress
type(prize_of_progress, unit). cost(prize_of_progress, 4, 1). printed_might(prize_of_progress, 3).
domain(prize_of_progress, mind). tag(prize_of_progress, (mech; piltover)).
ability(prize_of_progress, prize_of_progress(1)).
trigger(prize_of_progress(1), activate, any).
requires(prize_of_progress(1), (is(it, type(gear)); is(by, yours))).
effect(prize_of_progress(1), 1, give(might(1), this_turn), me).

% Production Surge
type(production_surge, spell). cost(production_surge, 4, 1). domain(production_surge, mind).
ability(production_surge, production_surge(1)).
group(production_surge(1), 1, (unit; gear)).
such_that(production_surge(1), group(1), (tag(mech); yours)).
requires(production_surge(1), some(group(1))).
works_in(production_surge(1), play).
passive(production_surge(1), me, costs_less(2, 0)).
spell(production_surge, production_surge(2)).
effect(production_surge(2), 1, play_token(mech, 1), you).
played_with(production_surge(2), 1, to(base)).
effect(production_surge(2), 2, draw(1), you).

% Rocket Barrage
type(rocket_barrage, spell). cost(rocket_barrage, 4, 1). domain(rocket_barrage, mind).
keyword(rocket_barrage, repeat).
ability(rocket_barrage, rocket_barrage(1)).
optional_cost(rocket_barrage(1), repeat).
price(rocket_barrage(1), (energy(4); power(mind, 1))).
spell(rocket_barrage, rocket_barrage(2)).
target(rocket_barrage(2), 1, unit).
such_that(rocket_barrage(2), target(1), in_base).
in_mode(rocket_barrage(2), target(1), 1).
effect(rocket_barrage(2), 1, deal(4), target(1)).
only_if(rocket_barrage(2), 1, mode(1)).
target(rocket_barrage(2), 2, gear).
in_mode(rocket_barrage(2), target(2), 2).
effect(rocket_barrage(2), 2, kill, target(2)).
only_if(rocket_barrage(2), 2, mode(2)).
modes(rocket_barrage(2), 2).

% Temporal Portal
type(temporal_portal, gear). cost(temporal_portal, 3, 0). domain(temporal_portal, mind).
ability(temporal_portal, temporal_portal(1)).
activated(temporal_portal(1)).
price(temporal_portal(1), (power(any, 1); do(exhaust, me))).
once(temporal_portal(2)).
passive(temporal_portal(2), you, has_for_its_cost(repeat)).
effect(temporal_portal(1), 1, delay(temporal_portal(2), this_turn), you).

% Bard, Mercurial
type(bard_mercurial, unit). supertype(bard_mercurial, champion). cost(bard_mercurial, 4, 1). printed_might(bard_mercurial, 4).
domain(bard_mercurial, mind). tag(bard_mercurial, bard).
ability(bard_mercurial, (bard_mercurial(1); bard_mercurial(2))).
optional_cost(bard_mercurial(1), extra).
price(bard_mercurial(1), do(exhaust, legend_of(you))).
trigger(bard_mercurial(2), play, me).
requires(bard_mercurial(2), paid(extra)).
target(bard_mercurial(2), 1, unit).
quantity(bard_mercurial(2), target(1), 0, 1000).
such_that(bard_mercurial(2), target(1), yours).
such_that(bard_mercurial(2), destination(1), open).
effect(bard_mercurial(2), 1, move(destination(1)), target(1)).

% Bellows Breath
type(bellows_breath, spell). cost(bellows_breath, 1, 1). domain(bellows_breath, mind).
keyword(bellows_breath, (action; repeat)).
ability(bellows_breath, bellows_breath(1)).
optional_cost(bellows_breath(1), repeat).
price(bellows_breath(1), (energy(1); power(mind, 1))).
spell(bellows_breath, bellows_breath(2)).
target(bellows_breath(2), 1, unit).
quantity(bellows_breath(2), target(1), 0, 3).
together(bellows_breath(2), target(1), same_place).
effect(bellows_breath(2), 1, deal(1), target(1)).

% Card Sharp
type(card_sharp, unit). cost(card_sharp, 3, 0). printed_might(card_sharp, 3). domain(card_sharp, mind).
tag(card_sharp, bilgewater).
ability(card_sharp, card_sharp(1)).
trigger(card_sharp(1), play, me).
group(card_sharp(1), 1, player).
such_that(card_sharp(1), group(1), either(yours, enemy)).
effect(card_sharp(2), 1, may, you).
effect(card_sharp(2), 2, play_token(gold, 1), you).
only_if(card_sharp(2), 2, did(1)).
played_with(card_sharp(2), 2, exhausted).
effect(card_sharp(1), 1, each(card_sharp(2)), all(group(1))).
group(card_sharp(1), 2, player).
such_that(card_sharp(1), group(2), (relative(same, affected(1)); enemy)).
effect(card_sharp(1), 2, play_token(gold, count(group(2))), you).
played_with(card_sharp(1), 2, exhausted).

% Ezreal, Dashing
type(ezreal_dashing, unit). supertype(ezreal_dashing, champion). cost(ezreal_dashing, 4, 1). printed_might(ezreal_dashing, 3).
domain(ezreal_dashing, mind). tag(ezreal_dashing, (ezreal; piltover)).
ability(ezreal_dashing, (ezreal_dashing(1); ezreal_dashing(2); ezreal_dashing(3))).
trigger(ezreal_dashing(1), attack, me).
trigger(ezreal_dashing(1), defend, me).
target(ezreal_dashing(1), 1, unit).
such_that(ezreal_dashing(1), target(1), (enemy; here)).
effect(ezreal_dashing(1), 1, deal(might_of(me)), target(1)).
passive(ezreal_dashing(2), me, cannot(deal_combat_damage)).
activated(ezreal_dashing(3)).
speed(ezreal_dashing(3), action).
price(ezreal_dashing(3), power(mind, 1)).
effect(ezreal_dashing(3), 1, move(base), me).

% Hextech Anomaly
type(hextech_anomaly, gear). cost(hextech_anomaly, 3, 1). domain(hextech_anomaly, mind).
ability(hextech_anomaly, hextech_anomaly(1)).
activated(hextech_anomaly(1)).
speed(hextech_anomaly(1), reaction).
price(hextech_anomaly(1), do(exhaust, me)).
effect(hextech_anomaly(1), 1, pay_any(power(any)), you).
effect(hextech_anomaly(1), 2, add(energy, amount(1)), you).
only_if(hextech_anomaly(1), 2, did(1)).

% Jayce, Man of Progress
type(jayce_man_of_progress, unit). supertype(jayce_man_of_progress, champion). cost(jayce_man_of_progress, 4, 0).
printed_might(jayce_man_of_progress, 4). domain(jayce_man_of_progress, mind). tag(jayce_man_of_progress, (jayce; piltover)).
ability(jayce_man_of_progress, jayce_man_of_progress(1)).
trigger(jayce_man_of_progress(1), play, me).
optional(jayce_man_of_progress(1)).
target(jayce_man_of_progress(1), 1, gear).
such_that(jayce_man_of_progress(1), target(1), friendly).
effect(jayce_man_of_progress(1), 1, kill, target(1)).
group(jayce_man_of_progress(2), 1, card_in(hand)).
such_that(jayce_man_of_progress(2), group(1), (type(gear); has_at_most(energy, 7); yours)).
passive(jayce_man_of_progress(2), all(group(1)), one_may_ignore_energy).
effect(jayce_man_of_progress(1), 2, delay(jayce_man_of_progress(2), this_turn), you).
only_if(jayce_man_of_progress(1), 2, did(1)).

% Ornn, Forge God
type(ornn_forge_god, unit). supertype(ornn_forge_god, champion). cost(ornn_forge_god, 6, 0). printed_might(ornn_forge_god, 4).
domain(ornn_forge_god, mind). tag(ornn_forge_god, (ornn; freljord)).
keyword(ornn_forge_god, deflect, 2).
keyword(ornn_forge_god, weaponmaster).
ability(ornn_forge_god, ornn_forge_god(1)).
group(ornn_forge_god(1), 1, gear).
such_that(ornn_forge_god(1), group(1), friendly).
grants(ornn_forge_god(1), me, might(count(group(1)))).

% World Atlas
type(world_atlas, gear). cost(world_atlas, 3, 0). might_bonus(world_atlas, 2). domain(world_atlas, mind).
tag(world_atlas, equipment).
keyword(world_atlas, equip).
ability(world_atlas, world_atlas(1)).
equip(world_atlas(1)).
price(world_atlas(1), power(mind, 1)).
effect_text(world_atlas, world_atlas(2)).
trigger(world_atlas(2), hold, me).
effect(world_atlas(2), 1, play_token(gold, 2), you).
played_with(world_atlas(2), 1, exhausted).

% Premonition
type(premonition, spell). cost(premonition, 2, 3). domain(premonition, mind).
keyword(premonition, reaction).
spell(premonition, premonition(1)).
effect(premonition(1), 1, draw(3), you).

% Renata Glasc, Mastermind
type(renata_glasc_mastermind, unit). supertype(renata_glasc_mastermind, champion). cost(renata_glasc_mastermind, 5, 0).
printed_might(renata_glasc_mastermind, 4). domain(renata_glasc_mastermind, mind).
tag(renata_glasc_mastermind, (renata_glasc; zaun)).
ability(renata_glasc_mastermind, (renata_glasc_mastermind(1); renata_glasc_mastermind(2); renata_glasc_mastermind(3))).
activated(renata_glasc_mastermind(1)).
price(renata_glasc_mastermind(1), (energy(1); power(mind, 1))).
effect(renata_glasc_mastermind(1), 1, draw(1), you).
activated(renata_glasc_mastermind(2)).
price(renata_glasc_mastermind(2), (energy(4); power(mind, 4); do(exhaust, me))).
effect(renata_glasc_mastermind(2), 1, gain_points(1), you).
requires(renata_glasc_mastermind(3), non(is(me, at_battlefield))).
passive(renata_glasc_mastermind(3), me, cannot(be(activated, anyone))).

% Rumble, Scrapper
type(rumble_scrapper, unit). supertype(rumble_scrapper, champion). cost(rumble_scrapper, 5, 1). printed_might(rumble_scrapper, 4).
domain(rumble_scrapper, mind). tag(rumble_scrapper, (mech; yordle; rumble; bandle_city)).
ability(rumble_scrapper, (rumble_scrapper(1); rumble_scrapper(2))).
group(rumble_scrapper(1), 1, (unit; gear)).
such_that(rumble_scrapper(1), group(1), (yours; tag(mech))).
grants(rumble_scrapper(1), all(group(1)), might(1)).
trigger(rumble_scrapper(2), hold, me).
effect(rumble_scrapper(2), 1, play_token(mech, 1), you).
played_with(rumble_scrapper(2), 1, to(base)).

% The Zero Drive
type(the_zero_drive, gear). cost(the_zero_drive, 3, 0). might_bonus(the_zero_drive, 2). domain(the_zero_drive, mind).
tag(the_zero_drive, equipment).
keyword(the_zero_drive, equip).
ability(the_zero_drive, (the_zero_drive(1); the_zero_drive(2))).
equip(the_zero_drive(1)).
price(the_zero_drive(1), (energy(1); power(mind, 1))).
activated(the_zero_drive(2)).
price(the_zero_drive(2), (energy(3); power(mind, 1); do(banish, me))).
group(the_zero_drive(2), 1, among(banished_with_me)).
such_that(the_zero_drive(2), group(1), type(unit)).
effect(the_zero_drive(2), 1, play, all(group(1))).
played_with(the_zero_drive(2), 1, ignoring(cost)).
effect_text(the_zero_drive, the_zero_drive(3)).
deathknell(the_zero_drive(3)).
effect(the_zero_drive(3), 1, banish, me).

% Buhru Captain
type(buhru_captain, unit). cost(buhru_captain, 3, 1). printed_might(buhru_captain, 3). domain(buhru_captain, body).
tag(buhru_captain, bilgewater).
ability(buhru_captain, buhru_captain(1)).
trigger(buhru_captain(1), play, me).
optional(buhru_captain(1)).
effect(buhru_captain(1), 1, pick_mode(2), you).
effect(buhru_captain(1), 2, draw(1), you).
only_if(buhru_captain(1), 2, mode(1)).
effect(buhru_captain(1), 3, buff, me).
only_if(buhru_captain(1), 3, mode(2)).

% Combat Chef
type(combat_chef, unit). cost(combat_chef, 5, 0). printed_might(combat_chef, 5). domain(combat_chef, body).
tag(combat_chef, demacia).
keyword(combat_chef, weaponmaster).

% Dauntless Vanguard
type(dauntless_vanguard, unit). cost(dauntless_vanguard, 4, 1). printed_might(dauntless_vanguard, 4).
domain(dauntless_vanguard, body). tag(dauntless_vanguard, (elite; demacia)).
ability(dauntless_vanguard, dauntless_vanguard(1)).
group(dauntless_vanguard(1), 1, battlefield).
such_that(dauntless_vanguard(1), group(1), (occupied; enemy)).
works_in(dauntless_vanguard(1), play).
passive(dauntless_vanguard(1), me, may_go_to(group(1))).

% Direwing
type(direwing, unit). cost(direwing, 7, 0). printed_might(direwing, 7). domain(direwing, body). tag(direwing, (dragon; demacia)).
ability(direwing, direwing(1)).
group(direwing(1), 1, (unit; gear)).
such_that(direwing(1), group(1), (another; tag(dragon); yours)).
requires(direwing(1), some(group(1))).
works_in(direwing(1), play).
passive(direwing(1), me, enters_ready).

% Doran's Blade
type(dorans_blade, gear). cost(dorans_blade, 2, 0). might_bonus(dorans_blade, 2). domain(dorans_blade, body).
tag(dorans_blade, equipment).
keyword(dorans_blade, equip).
ability(dorans_blade, dorans_blade(1)).
equip(dorans_blade(1)).
price(dorans_blade(1), power(body, 1)).

% Laurent Bladekeeper
type(laurent_bladekeeper, unit). cost(laurent_bladekeeper, 3, 0). printed_might(laurent_bladekeeper, 3).
domain(laurent_bladekeeper, body). tag(laurent_bladekeeper, demacia).
keyword(laurent_bladekeeper, ganking).

% Punch First
type(punch_first, spell). cost(punch_first, 1, 2). domain(punch_first, body).
keyword(punch_first, action).
spell(punch_first, punch_first(1)).
target(punch_first(1), 1, unit).
effect(punch_first(1), 1, give(might(5), this_turn), target(1)).

% Sea Monkey
type(sea_monkey, unit). cost(sea_monkey, 2, 0). printed_might(sea_monkey, 2). domain(sea_monkey, body).
tag(sea_monkey, (pirate; bilgewater)).
ability(sea_monkey, (sea_monkey(1); sea_monkey(2))).
optional_cost(sea_monkey(1), extra).
price(sea_monkey(1), energy(1)).
trigger(sea_monkey(2), play, me).
requires(sea_monkey(2), paid(extra)).
effect(sea_monkey(2), 1, buff, me).

% Veteran Poro
type(veteran_poro, unit). cost(veteran_poro, 2, 0). printed_might(veteran_poro, 2). domain(veteran_poro, body).
tag(veteran_poro, (poro; freljord)).
keyword(veteran_poro, weaponmaster).

% Yordle Explorer
type(yordle_explorer, unit). cost(yordle_explorer, 4, 0). printed_might(yordle_explorer, 4). domain(yordle_explorer, body).
tag(yordle_explorer, (yordle; bandle_city)).
ability(yordle_explorer, yordle_explorer(1)).
trigger(yordle_explorer(1), play, any).
requires(yordle_explorer(1), (is(it, non(supertype(token))); is(it, has_at_least(power, 2)); is(by, yours))).
effect(yordle_explorer(1), 1, draw(1), you).

% Fae Dragon
type(fae_dragon, unit). cost(fae_dragon, 7, 1). printed_might(fae_dragon, 7). domain(fae_dragon, body).
tag(fae_dragon, (fae; dragon; bandle_city)).
ability(fae_dragon, (fae_dragon(1); fae_dragon(2))).
trigger(fae_dragon(1), play, me).
target(fae_dragon(1), 1, unit).
quantity(fae_dragon(1), target(1), 0, 4).
such_that(fae_dragon(1), target(1), friendly).
effect(fae_dragon(1), 1, buff, target(1)).
trigger(fae_dragon(2), spend_buff, any).
requires(fae_dragon(2), is(by, yours)).
effect(fae_dragon(2), 1, play_token(gold, 1), you).
played_with(fae_dragon(2), 1, exhausted).

% Hexdrinker
type(hexdrinker, gear). cost(hexdrinker, 2, 0). might_bonus(hexdrinker, 1). domain(hexdrinker, body). tag(hexdrinker, equipment).
keyword(hexdrinker, equip).
ability(hexdrinker, hexdrinker(1)).
equip(hexdrinker(1)).
price(hexdrinker(1), power(body, 1)).
effect_text(hexdrinker, hexdrinker(2)).
grants(hexdrinker(2), me, keyword(deflect, 1)).

% Jaull-Fish
type(jaull_fish, unit). cost(jaull_fish, 7, 2). printed_might(jaull_fish, 6). domain(jaull_fish, body).
tag(jaull_fish, bilgewater).
keyword(jaull_fish, accelerate).
ability(jaull_fish, jaull_fish(1)).
works_in(jaull_fish(1), play).
group(jaull_fish(1), 1, unit).
such_that(jaull_fish(1), group(1), (yours; mighty)).
passive(jaull_fish(1), me, costs_less(times(2, count(group(1))), 0)).

% Petricite Monument
type(petricite_monument, gear). cost(petricite_monument, 2, 0). domain(petricite_monument, body).
keyword(petricite_monument, temporary).
ability(petricite_monument, petricite_monument(1)).
group(petricite_monument(1), 1, unit).
such_that(petricite_monument(1), group(1), friendly).
grants(petricite_monument(1), all(group(1)), keyword(deflect, 1)).

% Ruin Runner
type(ruin_runner, unit). cost(ruin_runner, 6, 0). printed_might(ruin_runner, 5). domain(ruin_runner, body).
tag(ruin_runner, shurima).
ability(ruin_runner, ruin_runner(1)).
passive(ruin_runner(1), me, cannot(be(chosen, enemy_effects))).

% Show of Strength
type(show_of_strength, spell). cost(show_of_strength, 2, 1). domain(show_of_strength, body).
keyword(show_of_strength, reaction).
spell(show_of_strength, show_of_strength(1)).
group(show_of_strength(1), 1, unit).
such_that(show_of_strength(1), group(1), (yours; mighty)).
effect(show_of_strength(1), 1, draw(count(group(1))), you).

% Strike Down
type(strike_down, spell). cost(strike_down, 3, 1). domain(strike_down, body).
spell(strike_down, strike_down(1)).
target(strike_down(1), 1, unit).
such_that(strike_down(1), target(1), (equipped; friendly)).
target(strike_down(1), 2, unit).
such_that(strike_down(1), target(2), enemy).
effect(strike_down(1), 1, struck_by(target(1)), target(2)).
target(strike_down(1), 3, gear).
such_that(strike_down(1), target(3), (tag(equipment); relative(attached_to, target(1)))).
effect(strike_down(1), 2, detach, target(3)).

% Warmog's Armor
type(warmogs_armor, gear). cost(warmogs_armor, 1, 0). might_bonus(warmogs_armor, 1). domain(warmogs_armor, body).
tag(warmogs_armor, equipment).
keyword(warmogs_armor, equip).
ability(warmogs_armor, warmogs_armor(1)).
equip(warmogs_armor(1)).
price(warmogs_armor(1), power(body, 1)).
effect_text(warmogs_armor, warmogs_armor(2)).
trigger(warmogs_armor(2), conquer, me).
effect(warmogs_armor(2), 1, buff, me).

% Fiora, Peerless
type(fiora_peerless, unit). supertype(fiora_peerless, champion). cost(fiora_peerless, 3, 1). printed_might(fiora_peerless, 3).
domain(fiora_peerless, body). tag(fiora_peerless, (fiora; demacia)).
ability(fiora_peerless, fiora_peerless(1)).
trigger(fiora_peerless(1), attack, me).
trigger(fiora_peerless(1), defend, me).
requires(fiora_peerless(1), is(it, one_on_one)).
effect(fiora_peerless(1), 1, double_might(this_combat), me).

% Here to Help
type(here_to_help, spell). cost(here_to_help, 2, 1). domain(here_to_help, body).
keyword(here_to_help, (hidden; action)).
spell(here_to_help, here_to_help(1)).
effect(here_to_help(1), 1, may, you).
group(here_to_help(1), 1, card_in(hand)).
such_that(here_to_help(1), group(1), (type(unit); yours)).
effect(here_to_help(1), 2, pick(group(1)), you).
only_if(here_to_help(1), 2, did(1)).
group(here_to_help(1), 2, battlefield).
such_that(here_to_help(1), group(2), yours).
effect(here_to_help(1), 3, play, affected(2)).
only_if(here_to_help(1), 3, did(1)).
played_with(here_to_help(1), 3, (to_any(group(2)); costing_less(3))).

% Kato the Arm
type(kato_the_arm, unit). cost(kato_the_arm, 4, 1). printed_might(kato_the_arm, 3). domain(kato_the_arm, body).
tag(kato_the_arm, noxus).
keyword(kato_the_arm, deflect).
ability(kato_the_arm, kato_the_arm(1)).
trigger(kato_the_arm(1), move, me).
requires(kato_the_arm(1), is(there, at_battlefield)).
target(kato_the_arm(1), 1, unit).
such_that(kato_the_arm(1), target(1), (friendly; another)).
effect(kato_the_arm(1), 1, give(borrows(keywords, me), this_turn), target(1)).
effect(kato_the_arm(1), 2, give(might(might_of(me)), this_turn), subject(1)).

% Lucian, Merciless
type(lucian_merciless, unit). supertype(lucian_merciless, champion). cost(lucian_merciless, 3, 0).
printed_might(lucian_merciless, 3). domain(lucian_merciless, body). tag(lucian_merciless, (lucian; demacia; sentinel)).
keyword(lucian_merciless, weaponmaster).
ability(lucian_merciless, lucian_merciless(1)).
trigger(lucian_merciless(1), conquer, me).
nth_time(lucian_merciless(1), 1).
effect(lucian_merciless(1), 1, ready, me).

% Marching Orders
type(marching_orders, spell). cost(marching_orders, 3, 0). domain(marching_orders, body).
keyword(marching_orders, (action; repeat)).
ability(marching_orders, marching_orders(1)).
optional_cost(marching_orders(1), repeat).
price(marching_orders(1), energy(3)).
spell(marching_orders, marching_orders(2)).
target(marching_orders(2), 1, unit).
such_that(marching_orders(2), target(1), friendly).
target(marching_orders(2), 2, unit).
such_that(marching_orders(2), target(2), (enemy; at_battlefield)).
effect(marching_orders(2), 1, fight(target(2)), target(1)).

% Trinity Force
type(trinity_force, gear). cost(trinity_force, 4, 0). might_bonus(trinity_force, 2). domain(trinity_force, body).
tag(trinity_force, equipment).
keyword(trinity_force, equip).
ability(trinity_force, trinity_force(1)).
equip(trinity_force(1)).
price(trinity_force(1), power(body, 1)).
effect_text(trinity_force, trinity_force(2)).
trigger(trinity_force(2), hold, me).
effect(trinity_force(2), 1, gain_points(1), you).

% Yone, Blademaster
type(yone_blademaster, unit). supertype(yone_blademaster, champion). cost(yone_blademaster, 5, 1).
printed_might(yone_blademaster, 5). domain(yone_blademaster, body). tag(yone_blademaster, (yone; ionia; demon)).
keyword(yone_blademaster, weaponmaster).
ability(yone_blademaster, yone_blademaster(1)).
trigger(yone_blademaster(1), conquer, me).
requires(yone_blademaster(1), was(0, is(there, uncontrolled))).
target(yone_blademaster(1), 1, unit).
such_that(yone_blademaster(1), target(1), (enemy; in_base)).
effect(yone_blademaster(1), 1, deal(might_of(me)), target(1)).

% Ancient Henge
type(ancient_henge, gear). cost(ancient_henge, 2, 1). domain(ancient_henge, body).
ability(ancient_henge, ancient_henge(1)).
activated(ancient_henge(1)).
speed(ancient_henge(1), reaction).
price(ancient_henge(1), do(exhaust, me)).
effect(ancient_henge(1), 1, pay_any(energy), you).
effect(ancient_henge(1), 2, add(power(any), amount(1)), you).
only_if(ancient_henge(1), 2, did(1)).

% Boneshiver
type(boneshiver, gear). cost(boneshiver, 3, 0). might_bonus(boneshiver, 2). domain(boneshiver, body). tag(boneshiver, equipment).
keyword(boneshiver, equip).
ability(boneshiver, boneshiver(1)).
equip(boneshiver(1)).
price(boneshiver(1), (energy(1); power(body, 1))).
effect_text(boneshiver, boneshiver(2)).
trigger(boneshiver(2), conquer, me).
effect(boneshiver(2), 1, channel(1, exhausted), you).

% Jax, Unrelenting
type(jax_unrelenting, unit). supertype(jax_unrelenting, champion). cost(jax_unrelenting, 4, 1). printed_might(jax_unrelenting, 3).
domain(jax_unrelenting, body). tag(jax_unrelenting, (jax; icathia)).
keyword(jax_unrelenting, weaponmaster).
ability(jax_unrelenting, jax_unrelenting(1)).
trigger(jax_unrelenting(1), attach, any).
requires(jax_unrelenting(1), (is(it, type(gear)); is(it, tag(equipment)); is(by, yours); is(there, relative(same, me)))).
optional(jax_unrelenting(1)).
price(jax_unrelenting(1), energy(1)).
effect(jax_unrelenting(1), 1, draw(1), you).

% Sivir, Ambitious
type(sivir_ambitious, unit). supertype(sivir_ambitious, champion). cost(sivir_ambitious, 6, 3). printed_might(sivir_ambitious, 7).
domain(sivir_ambitious, body). tag(sivir_ambitious, (sivir; shurima)).
keyword(sivir_ambitious, deflect, 2).
ability(sivir_ambitious, sivir_ambitious(1)).
trigger(sivir_ambitious(1), conquer, me).
requires(sivir_ambitious(1), (after_attack; at_least(excess_damage, 5))).
optional(sivir_ambitious(1)).
target(sivir_ambitious(1), 1, unit).
such_that(sivir_ambitious(1), target(1), enemy).
effect(sivir_ambitious(1), 1, deal(excess_damage), target(1)).

% Black Market Broker
type(black_market_broker, unit). cost(black_market_broker, 3, 0). printed_might(black_market_broker, 3).
domain(black_market_broker, chaos). tag(black_market_broker, zaun).
ability(black_market_broker, black_market_broker(1)).
trigger(black_market_broker(1), play, any).
requires(black_market_broker(1), (is(it, non(supertype(token))); is(by, yours); played_from(facedown))).
effect(black_market_broker(1), 1, play_token(gold, 1), you).
played_with(black_market_broker(1), 1, exhausted).

% Called Shot
type(called_shot, spell). cost(called_shot, 0, 1). domain(called_shot, chaos).
keyword(called_shot, (action; repeat)).
ability(called_shot, called_shot(1)).
optional_cost(called_shot(1), repeat).
price(called_shot(1), power(chaos, 1)).
spell(called_shot, called_shot(2)).
effect(called_shot(2), 1, look(2), you).
group(called_shot(2), 1, among(affected(1))).
such_that(called_shot(2), group(1), in_zone(deck)).
effect(called_shot(2), 2, pick(group(1)), you).
effect(called_shot(2), 3, draw_these, affected(2)).
group(called_shot(2), 2, among(affected(1))).
such_that(called_shot(2), group(2), in_zone(deck)).
effect(called_shot(2), 4, recycle, all(group(2))).

% Corrupt Enforcer
type(corrupt_enforcer, unit). cost(corrupt_enforcer, 3, 1). printed_might(corrupt_enforcer, 4). domain(corrupt_enforcer, chaos).
tag(corrupt_enforcer, piltover).
ability(corrupt_enforcer, (corrupt_enforcer(1); corrupt_enforcer(2))).
trigger(corrupt_enforcer(1), move, me).
requires(corrupt_enforcer(1), is(there, at_battlefield)).
group(corrupt_enforcer(1), 1, card_in(hand)).
such_that(corrupt_enforcer(1), group(1), yours).
effect(corrupt_enforcer(1), 1, pick(group(1)), you).
effect(corrupt_enforcer(1), 2, discard, affected(1)).
trigger(corrupt_enforcer(2), win_combat, me).
effect(corrupt_enforcer(2), 1, draw(1), you).

% Doran's Ring
type(dorans_ring, gear). cost(dorans_ring, 1, 0). might_bonus(dorans_ring, 1). domain(dorans_ring, chaos).
tag(dorans_ring, equipment).
keyword(dorans_ring, equip).
ability(dorans_ring, dorans_ring(1)).
equip(dorans_ring(1)).
price(dorans_ring(1), power(chaos, 1)).
effect_text(dorans_ring, dorans_ring(2)).
trigger(dorans_ring(2), conquer, me).
group(dorans_ring(2), 1, card_in(hand)).
such_that(dorans_ring(2), group(1), yours).
effect(dorans_ring(2), 1, pick(group(1)), you).
effect(dorans_ring(2), 2, discard, affected(1)).
effect(dorans_ring(2), 3, draw(1), you).

% Fae Porter
type(fae_porter, unit). cost(fae_porter, 4, 0). printed_might(fae_porter, 4). domain(fae_porter, chaos).
tag(fae_porter, (fae; ionia)).
ability(fae_porter, fae_porter(1)).
trigger(fae_porter(1), move, me).
requires(fae_porter(1), is(there, at_battlefield)).
optional(fae_porter(1)).
price(fae_porter(1), power(chaos, 1)).
target(fae_porter(1), 1, unit).
such_that(fae_porter(1), target(1), yours).
effect(fae_porter(1), 1, move(there), target(1)).

% Loyal Pup
type(loyal_pup, unit). cost(loyal_pup, 3, 0). printed_might(loyal_pup, 3). domain(loyal_pup, chaos).
tag(loyal_pup, (dog; bandle_city)).
ability(loyal_pup, loyal_pup(1)).
trigger(loyal_pup(1), defend, you).
requires(loyal_pup(1), is(there, at_battlefield)).
optional(loyal_pup(1)).
effect(loyal_pup(1), 1, move(there), me).

% Master Bingwen
type(master_bingwen, unit). cost(master_bingwen, 6, 0). printed_might(master_bingwen, 6). domain(master_bingwen, chaos).
tag(master_bingwen, ionia).
keyword(master_bingwen, weaponmaster).

% Overzealous Fan
type(overzealous_fan, unit). cost(overzealous_fan, 2, 0). printed_might(overzealous_fan, 2). domain(overzealous_fan, chaos).
tag(overzealous_fan, noxus).
ability(overzealous_fan, overzealous_fan(1)).
trigger(overzealous_fan(1), defend, me).
optional(overzealous_fan(1)).
price(overzealous_fan(1), do(kill, me)).
target(overzealous_fan(1), 1, unit).
such_that(overzealous_fan(1), target(1), status(attacking)).
effect(overzealous_fan(1), 1, move(base), target(1)).

% Temptation
type(temptation, spell). cost(temptation, 2, 0). domain(temptation, chaos).
keyword(temptation, repeat).
ability(temptation, temptation(1)).
optional_cost(temptation(1), repeat).
price(temptation(1), energy(2)).
spell(temptation, temptation(2)).
target(temptation(2), 1, unit).
such_that(temptation(2), target(1), enemy).
joins_its_side(temptation(2), 1).
effect(temptation(2), 1, move(destination(1)), target(1)).

% Treasure Hunter
type(treasure_hunter, unit). cost(treasure_hunter, 2, 0). printed_might(treasure_hunter, 1). domain(treasure_hunter, chaos).
tag(treasure_hunter, shurima).
ability(treasure_hunter, treasure_hunter(1)).
trigger(treasure_hunter(1), move, me).
effect(treasure_hunter(1), 1, play_token(gold, 1), you).
played_with(treasure_hunter(1), 1, exhausted).

% Ancient Warmonger
type(ancient_warmonger, unit). cost(ancient_warmonger, 5, 0). printed_might(ancient_warmonger, 4).
domain(ancient_warmonger, chaos). tag(ancient_warmonger, (spirit; noxus)).
keyword(ancient_warmonger, accelerate).
ability(ancient_warmonger, ancient_warmonger(1)).
group(ancient_warmonger(1), 1, unit).
such_that(ancient_warmonger(1), group(1), (enemy; here)).
grants(ancient_warmonger(1), me, keyword(assault, count(group(1)))).

% Beast Below
type(beast_below, unit). cost(beast_below, 7, 2). printed_might(beast_below, 8). domain(beast_below, chaos).
tag(beast_below, bilgewater).
ability(beast_below, beast_below(1)).
trigger(beast_below(1), play, me).
target(beast_below(1), 1, unit).
such_that(beast_below(1), target(1), (friendly; another)).
target(beast_below(1), 2, unit).
such_that(beast_below(1), target(2), enemy).
effect(beast_below(1), 1, return_to_hand, target(1)).
effect(beast_below(1), 2, return_to_hand, target(2)).

% Boots of Swiftness
type(boots_of_swiftness, gear). cost(boots_of_swiftness, 3, 0). might_bonus(boots_of_swiftness, 2).
domain(boots_of_swiftness, chaos). tag(boots_of_swiftness, equipment).
keyword(boots_of_swiftness, equip).
ability(boots_of_swiftness, boots_of_swiftness(1)).
equip(boots_of_swiftness(1)).
price(boots_of_swiftness(1), power(chaos, 1)).
effect_text(boots_of_swiftness, boots_of_swiftness(2)).
grants(boots_of_swiftness(2), me, keyword(ganking, 1)).

% Cull
type(cull, gear). cost(cull, 1, 0). might_bonus(cull, 1). domain(cull, chaos). tag(cull, equipment).
keyword(cull, equip).
ability(cull, cull(1)).
equip(cull(1)).
price(cull(1), power(chaos, 1)).
effect_text(cull, cull(2)).
trigger(cull(2), conquer, me).
effect(cull(2), 1, play_token(gold, 1), you).
played_with(cull(2), 1, exhausted).

% Factory Recall
type(factory_recall, spell). cost(factory_recall, 1, 0). domain(factory_recall, chaos).
keyword(factory_recall, action).
spell(factory_recall, factory_recall(1)).
target(factory_recall(1), 1, gear).
effect(factory_recall(1), 1, return_to_hand, target(1)).

% Hard Bargain
type(hard_bargain, spell). cost(hard_bargain, 2, 0). domain(hard_bargain, chaos).
keyword(hard_bargain, (reaction; repeat)).
ability(hard_bargain, hard_bargain(1)).
optional_cost(hard_bargain(1), repeat).
price(hard_bargain(1), energy(2)).
spell(hard_bargain, hard_bargain(2)).
target(hard_bargain(2), 1, spell).
price(hard_bargain(3), energy(2)).
effect(hard_bargain(2), 1, pay(hard_bargain(3)), controller_of(target(1))).
effect(hard_bargain(2), 2, counter, target(1)).
only_if(hard_bargain(2), 2, non(did(1))).

% Harpoon Squad
type(harpoon_squad, unit). cost(harpoon_squad, 4, 0). printed_might(harpoon_squad, 4). domain(harpoon_squad, chaos).
tag(harpoon_squad, (pirate; bilgewater)).
ability(harpoon_squad, harpoon_squad(1)).
trigger(harpoon_squad(1), move, me).
requires(harpoon_squad(1), is(from, at_battlefield)).
effect(harpoon_squad(1), 1, give(might(2), this_turn), me).

% Windsinger
type(windsinger, unit). cost(windsinger, 2, 0). printed_might(windsinger, 1). domain(windsinger, chaos). tag(windsinger, ionia).
keyword(windsinger, hidden).
ability(windsinger, windsinger(1)).
trigger(windsinger(1), play, me).
optional(windsinger(1)).
target(windsinger(1), 1, unit).
such_that(windsinger(1), target(1), (another; at_battlefield; has_at_most(might, 3))).
effect(windsinger(1), 1, return_to_hand, target(1)).

% Edge of Night
type(edge_of_night, gear). cost(edge_of_night, 3, 0). might_bonus(edge_of_night, 2). domain(edge_of_night, chaos).
tag(edge_of_night, equipment).
keyword(edge_of_night, (hidden; equip)).
ability(edge_of_night, (edge_of_night(1); edge_of_night(2))).
trigger(edge_of_night(1), play, me).
requires(edge_of_night(1), played_from(facedown)).
target(edge_of_night(1), 1, unit).
such_that(edge_of_night(1), target(1), yours).
effect(edge_of_night(1), 1, attach_to(target(1)), me).
equip(edge_of_night(2)).
price(edge_of_night(2), power(chaos, 1)).

% Fizz, Trickster
type(fizz_trickster, unit). supertype(fizz_trickster, champion). cost(fizz_trickster, 3, 1). printed_might(fizz_trickster, 3).
domain(fizz_trickster, chaos). tag(fizz_trickster, (yordle; fizz; bilgewater)).
ability(fizz_trickster, fizz_trickster(1)).
trigger(fizz_trickster(1), play, me).
optional(fizz_trickster(1)).
target(fizz_trickster(1), 1, card_in(trash)).
such_that(fizz_trickster(1), target(1), (type(spell); yours; has_at_most(energy, 3))).
effect(fizz_trickster(1), 1, play, target(1)).
played_with(fizz_trickster(1), 1, (ignoring(energy); then(deck))).

% Irelia, Graceful
type(irelia_graceful, unit). supertype(irelia_graceful, champion). cost(irelia_graceful, 4, 1). printed_might(irelia_graceful, 4).
domain(irelia_graceful, chaos). tag(irelia_graceful, (irelia; ionia)).
ability(irelia_graceful, irelia_graceful(1)).
group(irelia_graceful(1), 1, among(me)).
group(irelia_graceful(1), 2, card_being_played).
such_that(irelia_graceful(1), group(2), (type(spell); yours; targets(group(1)))).
passive(irelia_graceful(1), all(group(2)), energy_or_power_less).

% Jae Medarda
type(jae_medarda, unit). cost(jae_medarda, 5, 2). printed_might(jae_medarda, 5). domain(jae_medarda, chaos).
tag(jae_medarda, noxus).
ability(jae_medarda, jae_medarda(1)).
trigger(jae_medarda(1), choose, me).
requires(jae_medarda(1), (is(by, yours); chosen_by(spell))).
effect(jae_medarda(1), 1, draw(1), you).

% Sivir, Mercenary
type(sivir_mercenary, unit). supertype(sivir_mercenary, champion). cost(sivir_mercenary, 4, 1). printed_might(sivir_mercenary, 4).
domain(sivir_mercenary, chaos). tag(sivir_mercenary, (sivir; shurima)).
keyword(sivir_mercenary, accelerate).
ability(sivir_mercenary, sivir_mercenary(1)).
requires(sivir_mercenary(1), at_least(tally(power_spent, you), 2)).
grants(sivir_mercenary(1), me, (might(2); keyword(ganking, 1))).

% Spirit Wheel
type(spirit_wheel, gear). cost(spirit_wheel, 2, 0). domain(spirit_wheel, chaos).
ability(spirit_wheel, spirit_wheel(1)).
trigger(spirit_wheel(1), choose, any).
requires(spirit_wheel(1), (is(it, type(unit)); is(it, friendly); is(it, either(in_base, at_battlefield)); is(by, yours))).
optional(spirit_wheel(1)).
price(spirit_wheel(1), (energy(1); do(exhaust, me))).
effect(spirit_wheel(1), 1, draw(1), you).

% Switcheroo
type(switcheroo, spell). cost(switcheroo, 2, 2). domain(switcheroo, chaos).
keyword(switcheroo, (hidden; action)).
spell(switcheroo, switcheroo(1)).
target(switcheroo(1), 1, unit).
quantity(switcheroo(1), target(1), 2, 2).
such_that(switcheroo(1), target(1), at_battlefield).
together(switcheroo(1), target(1), same_place).
effect(switcheroo(1), 1, swap_might(this_turn), target(1)).

% Vex, Cheerless
type(vex_cheerless, unit). supertype(vex_cheerless, champion). cost(vex_cheerless, 5, 1). printed_might(vex_cheerless, 5).
domain(vex_cheerless, chaos). tag(vex_cheerless, (yordle; vex; shadow_isles)).
ability(vex_cheerless, (vex_cheerless(1); vex_cheerless(2))).
requires(vex_cheerless(1), is(me, in_combat)).
group(vex_cheerless(1), 1, card_being_played).
such_that(vex_cheerless(1), group(1), (type(spell); friendly)).
passive(vex_cheerless(1), all(group(1)), (costs_less(1, 1); power_less(any, 1))).
requires(vex_cheerless(2), is(me, in_combat)).
group(vex_cheerless(2), 1, card_being_played).
such_that(vex_cheerless(2), group(1), (type(spell); enemy)).
passive(vex_cheerless(2), all(group(1)), (costs_more(1); power_more(any, 1))).

% Downwell
type(downwell, spell). cost(downwell, 8, 2). domain(downwell, chaos).
spell(downwell, downwell(1)).
group(downwell(1), 1, (unit; gear)).
effect(downwell(1), 1, return_to_hand, all(group(1))).

% Draven, Audacious
type(draven_audacious, unit). supertype(draven_audacious, champion). cost(draven_audacious, 6, 1).
printed_might(draven_audacious, 6). domain(draven_audacious, chaos). tag(draven_audacious, (draven; noxus)).
keyword(draven_audacious, deflect).
ability(draven_audacious, (draven_audacious(1); draven_audacious(2))).
trigger(draven_audacious(1), win_combat, me).
nth_time(draven_audacious(1), 1).
effect(draven_audacious(1), 1, gain_points(1), you).
trigger(draven_audacious(2), die, me).
requires(draven_audacious(2), is(it, in_combat)).
target(draven_audacious(2), 1, player).
such_that(draven_audacious(2), target(1), enemy).
effect(draven_audacious(2), 1, gain_points(1), target(1)).

% Ezreal, Prodigy
type(ezreal_prodigy, unit). supertype(ezreal_prodigy, champion). cost(ezreal_prodigy, 3, 1). printed_might(ezreal_prodigy, 3).
domain(ezreal_prodigy, chaos). tag(ezreal_prodigy, (ezreal; piltover)).
ability(ezreal_prodigy, (ezreal_prodigy(1); ezreal_prodigy(2))).
trigger(ezreal_prodigy(1), play, me).
group(ezreal_prodigy(1), 1, card_in(hand)).
such_that(ezreal_prodigy(1), group(1), yours).
effect(ezreal_prodigy(1), 1, pick(group(1)), you).
effect(ezreal_prodigy(1), 2, discard, affected(1)).
effect(ezreal_prodigy(1), 3, draw(2), you).
group(ezreal_prodigy(2), 1, card_being_played).
such_that(ezreal_prodigy(2), group(1), yours).
passive(ezreal_prodigy(2), all(group(1)), cost_of(optional, energy_or_power_less)).

% Last Rites
type(last_rites, gear). cost(last_rites, 3, 0). might_bonus(last_rites, 2). domain(last_rites, chaos). tag(last_rites, equipment).
keyword(last_rites, equip).
ability(last_rites, last_rites(1)).
equip(last_rites(1)).
payment(last_rites(1), 1, card_in(trash)).
quantity(last_rites(1), paid(1), 2, 2).
such_that(last_rites(1), paid(1), yours).
price(last_rites(1), (power(chaos, 1); do(recycle, paid(1)))).
effect_text(last_rites, last_rites(2)).
trigger(last_rites(2), conquer, me).
trigger(last_rites(2), hold, me).
optional(last_rites(2)).
target(last_rites(2), 1, card_in(trash)).
such_that(last_rites(2), target(1), (type(unit); yours)).
effect(last_rites(2), 1, play, target(1)).

% Bonds of Strength
type(bonds_of_strength, spell). cost(bonds_of_strength, 2, 0). domain(bonds_of_strength, order).
keyword(bonds_of_strength, (reaction; repeat)).
ability(bonds_of_strength, bonds_of_strength(1)).
optional_cost(bonds_of_strength(1), repeat).
price(bonds_of_strength(1), energy(2)).
spell(bonds_of_strength, bonds_of_strength(2)).
target(bonds_of_strength(2), 1, unit).
quantity(bonds_of_strength(2), target(1), 2, 2).
such_that(bonds_of_strength(2), target(1), friendly).
effect(bonds_of_strength(2), 1, give(might(1), this_turn), target(1)).

% Eminent Benefactor
type(eminent_benefactor, unit). cost(eminent_benefactor, 6, 0). printed_might(eminent_benefactor, 5).
domain(eminent_benefactor, order). tag(eminent_benefactor, piltover).
ability(eminent_benefactor, eminent_benefactor(1)).
trigger(eminent_benefactor(1), hold, me).
effect(eminent_benefactor(1), 1, play_token(gold, 2), you).
played_with(eminent_benefactor(1), 1, exhausted).

% Eye of the Herald
type(eye_of_the_herald, gear). cost(eye_of_the_herald, 1, 0). might_bonus(eye_of_the_herald, 0). domain(eye_of_the_herald, order).
tag(eye_of_the_herald, equipment).
keyword(eye_of_the_herald, equip).
ability(eye_of_the_herald, eye_of_the_herald(1)).
equip(eye_of_the_herald(1)).
price(eye_of_the_herald(1), power(order, 1)).
effect_text(eye_of_the_herald, eye_of_the_herald(2)).
trigger(eye_of_the_herald(2), move, me).
effect(eye_of_the_herald(2), 1, play_token(recruit, 1), you).
played_with(eye_of_the_herald(2), 1, to(here)).

% Guards!
type(guards, spell). cost(guards, 3, 0). domain(guards, order).
keyword(guards, hidden).
spell(guards, guards(1)).
effect(guards(1), 1, play_token(sand_soldier, 1), you).
optional(guards(2)).
price(guards(2), power(order, 1)).
effect(guards(2), 1, ready, watched).
effect(guards(1), 2, do_this(guards(2)), affected(1)).

% Honest Broker
type(honest_broker, unit). cost(honest_broker, 2, 0). printed_might(honest_broker, 2). domain(honest_broker, order).
tag(honest_broker, ionia).
keyword(honest_broker, deathknell).
ability(honest_broker, honest_broker(1)).
deathknell(honest_broker(1)).
effect(honest_broker(1), 1, play_token(gold, 1), you).
played_with(honest_broker(1), 1, exhausted).

% Laurent Duelist
type(laurent_duelist, unit). cost(laurent_duelist, 4, 0). printed_might(laurent_duelist, 3). domain(laurent_duelist, order).
tag(laurent_duelist, demacia).
keyword(laurent_duelist, assault, 2).

% Royal Guard
type(royal_guard, unit). cost(royal_guard, 4, 0). printed_might(royal_guard, 2). domain(royal_guard, order).
tag(royal_guard, shurima).
ability(royal_guard, royal_guard(1)).
trigger(royal_guard(1), play, me).
effect(royal_guard(1), 1, play_token(sand_soldier, 1), you).
played_with(royal_guard(1), 1, to(here)).

% Sandshifter
type(sandshifter, unit). cost(sandshifter, 5, 2). printed_might(sandshifter, 6). domain(sandshifter, order).
tag(sandshifter, shurima).
ability(sandshifter, sandshifter(1)).
trigger(sandshifter(1), play, me).
target(sandshifter(1), 1, unit).
such_that(sandshifter(1), target(1), (enemy; has_at_most(might, 3))).
effect(sandshifter(1), 1, kill, target(1)).

% Trusty Ramhound
type(trusty_ramhound, unit). cost(trusty_ramhound, 2, 0). printed_might(trusty_ramhound, 2). domain(trusty_ramhound, order).
tag(trusty_ramhound, (dog; elite; demacia)).
ability(trusty_ramhound, trusty_ramhound(1)).
group(trusty_ramhound(1), 1, unit).
such_that(trusty_ramhound(1), group(1), (another; here; yours)).
requires(trusty_ramhound(1), some(group(1))).
grants(trusty_ramhound(1), me, might(1)).

% Zaun Punk
type(zaun_punk, unit). cost(zaun_punk, 3, 0). printed_might(zaun_punk, 3). domain(zaun_punk, order). tag(zaun_punk, zaun).
ability(zaun_punk, (zaun_punk(1); zaun_punk(2))).
optional_cost(zaun_punk(1), extra).
payment(zaun_punk(1), 1, gear).
such_that(zaun_punk(1), paid(1), friendly).
price(zaun_punk(1), do(kill, paid(1))).
trigger(zaun_punk(2), play, me).
requires(zaun_punk(2), paid(extra)).
target(zaun_punk(2), 1, gear).
effect(zaun_punk(2), 1, kill, target(1)).

% B.F. Sword
type(b_f_sword, gear). cost(b_f_sword, 4, 0). might_bonus(b_f_sword, 3). domain(b_f_sword, order). tag(b_f_sword, equipment).
keyword(b_f_sword, equip).
ability(b_f_sword, b_f_sword(1)).
equip(b_f_sword(1)).
price(b_f_sword(1), power(order, 1)).

% Blood Money
type(blood_money, spell). cost(blood_money, 2, 0). domain(blood_money, order).
keyword(blood_money, action).
spell(blood_money, blood_money(1)).
target(blood_money(1), 1, unit).
such_that(blood_money(1), target(1), (at_battlefield; has_at_most(might, 2))).
effect(blood_money(1), 1, kill, target(1)).
effect(blood_money(1), 2, play_token(gold, 1), you).
only_if(blood_money(1), 2, is(subject(1), both(type(unit), enemy))).
played_with(blood_money(1), 2, exhausted).
effect(blood_money(1), 3, play_token(gold, 2), you).
only_if(blood_money(1), 3, is(subject(1), both(type(unit), friendly))).
played_with(blood_money(1), 3, exhausted).

% Deathgrip
type(deathgrip, spell). cost(deathgrip, 2, 0). domain(deathgrip, order).
keyword(deathgrip, reaction).
spell(deathgrip, deathgrip(1)).
target(deathgrip(1), 1, unit).
such_that(deathgrip(1), target(1), friendly).
effect(deathgrip(1), 1, kill, target(1)).
target(deathgrip(1), 2, unit).
such_that(deathgrip(1), target(2), (friendly; relative(different, target(1)))).
effect(deathgrip(1), 2, give(might(might_of(subject(1))), this_turn), target(2)).
only_if(deathgrip(1), 2, did(1)).
effect(deathgrip(1), 3, draw(1), you).

% Drag Under
type(drag_under, spell). cost(drag_under, 5, 1). domain(drag_under, order).
keyword(drag_under, action).
ability(drag_under, drag_under(1)).
works_in(drag_under(1), play).
requires(drag_under(1), non(played_from(hand))).
passive(drag_under(1), me, costs_less(2, 0)).
spell(drag_under, drag_under(2)).
target(drag_under(2), 1, unit).
such_that(drag_under(2), target(1), at_battlefield).
effect(drag_under(2), 1, kill, target(1)).

% Glasc Mixologist
type(glasc_mixologist, unit). cost(glasc_mixologist, 5, 1). printed_might(glasc_mixologist, 5). domain(glasc_mixologist, order).
tag(glasc_mixologist, zaun).
keyword(glasc_mixologist, deathknell).
ability(glasc_mixologist, glasc_mixologist(1)).
deathknell(glasc_mixologist(1)).
optional(glasc_mixologist(1)).
target(glasc_mixologist(1), 1, card_in(trash)).
such_that(glasc_mixologist(1), target(1), (type(unit); costs_at_most(3, 1); yours)).
effect(glasc_mixologist(1), 1, play, target(1)).
played_with(glasc_mixologist(1), 1, ignoring(cost)).

% Rally the Troops
type(rally_the_troops, spell). cost(rally_the_troops, 2, 0). domain(rally_the_troops, order).
keyword(rally_the_troops, action).
spell(rally_the_troops, rally_the_troops(1)).
trigger(rally_the_troops(2), play, any).
requires(rally_the_troops(2), (is(it, type(unit)); is(it, friendly))).
effect(rally_the_troops(2), 1, buff, it).
effect(rally_the_troops(1), 1, delay(rally_the_troops(2), this_turn), you).
effect(rally_the_troops(1), 2, draw(1), you).

% Unsung Hero
type(unsung_hero, unit). cost(unsung_hero, 2, 0). printed_might(unsung_hero, 2). domain(unsung_hero, order).
tag(unsung_hero, (elite; demacia)).
keyword(unsung_hero, deathknell).
ability(unsung_hero, unsung_hero(1)).
deathknell(unsung_hero(1)).
requires(unsung_hero(1), is(me, mighty)).
effect(unsung_hero(1), 1, draw(2), you).

% Vanguard Armory
type(vanguard_armory, gear). cost(vanguard_armory, 7, 1). domain(vanguard_armory, order).
ability(vanguard_armory, vanguard_armory(1)).
activated(vanguard_armory(1)).
price(vanguard_armory(1), do(exhaust, me)).
effect(vanguard_armory(1), 1, play_token(recruit, 3), you).

% Altar of Memories
type(altar_of_memories, gear). cost(altar_of_memories, 2, 0). domain(altar_of_memories, order).
ability(altar_of_memories, altar_of_memories(1)).
trigger(altar_of_memories(1), die, any).
requires(altar_of_memories(1), (is(it, type(unit)); is(it, friendly))).
optional(altar_of_memories(1)).
price(altar_of_memories(1), do(exhaust, me)).
effect(altar_of_memories(1), 1, draw(1), you).
group(altar_of_memories(1), 1, card_in(hand)).
such_that(altar_of_memories(1), group(1), yours).
effect(altar_of_memories(1), 2, pick(group(1)), you).
effect(altar_of_memories(1), 3, pick_mode(2), you).
effect(altar_of_memories(1), 4, put_on_top, affected(2)).
only_if(altar_of_memories(1), 4, mode(1)).
effect(altar_of_memories(1), 5, put_in(deck), affected(2)).
only_if(altar_of_memories(1), 5, mode(2)).

% Rek'Sai, Swarm Queen
type(reksai_swarm_queen, unit). supertype(reksai_swarm_queen, champion). cost(reksai_swarm_queen, 5, 1).
printed_might(reksai_swarm_queen, 5). domain(reksai_swarm_queen, order). tag(reksai_swarm_queen, (reksai; the_void)).
ability(reksai_swarm_queen, reksai_swarm_queen(1)).
trigger(reksai_swarm_queen(1), attack, me).
optional(reksai_swarm_queen(1)).
effect(reksai_swarm_queen(1), 1, reveal_top(2), you).
group(reksai_swarm_queen(1), 1, among(affected(1))).
such_that(reksai_swarm_queen(1), group(1), in_zone(deck)).
effect(reksai_swarm_queen(1), 2, pick(group(1)), you).
quantity(reksai_swarm_queen(1), group(1), 0, 1).
effect(reksai_swarm_queen(1), 3, banish, affected(2)).
only_if(reksai_swarm_queen(1), 3, did(2)).
effect(reksai_swarm_queen(1), 4, play, affected(3)).
only_if(reksai_swarm_queen(1), 4, did(2)).
played_with(reksai_swarm_queen(1), 4, or_to(here)).
group(reksai_swarm_queen(1), 2, among(affected(1))).
such_that(reksai_swarm_queen(1), group(2), in_zone(deck)).
effect(reksai_swarm_queen(1), 5, recycle, all(group(2))).

% Renata Glasc, Industrialist
type(renata_glasc_industrialist, unit). supertype(renata_glasc_industrialist, champion). cost(renata_glasc_industrialist, 4, 1).
printed_might(renata_glasc_industrialist, 4). domain(renata_glasc_industrialist, order).
tag(renata_glasc_industrialist, (renata_glasc; zaun)).
ability(renata_glasc_industrialist, renata_glasc_industrialist(1)).
group(renata_glasc_industrialist(1), 1, card_being_played).
such_that(renata_glasc_industrialist(1), group(1), (either(type(unit), type(gear)); yours; supertype(token))).
passive(renata_glasc_industrialist(1), all(group(1)), enters_ready).

% Sacred Shears
type(sacred_shears, gear). cost(sacred_shears, 2, 1). might_bonus(sacred_shears, 1). domain(sacred_shears, order).
tag(sacred_shears, equipment).
keyword(sacred_shears, equip).
ability(sacred_shears, sacred_shears(1)).
equip(sacred_shears(1)).
price(sacred_shears(1), power(order, 1)).
effect_text(sacred_shears, sacred_shears(2)).
deathknell(sacred_shears(2)).
effect(sacred_shears(2), 1, draw(1), you).

% Soraka, Wanderer
type(soraka_wanderer, unit). supertype(soraka_wanderer, champion). cost(soraka_wanderer, 4, 1). printed_might(soraka_wanderer, 4).
domain(soraka_wanderer, order). tag(soraka_wanderer, (soraka; mount_targon)).
ability(soraka_wanderer, (soraka_wanderer(1); soraka_wanderer(2))).
grants(soraka_wanderer(1), me, keyword(backline, 1)).
replaces(soraka_wanderer(2), die, any).
requires(soraka_wanderer(2), (is(it, type(unit)); is(it, another); is(it, yours); is(it, here); is(it, relative(weaker, me)))).
effect(soraka_wanderer(2), 1, heal, it).
effect(soraka_wanderer(2), 2, exhaust, it).
effect(soraka_wanderer(2), 3, recall, it).

% Trove Golem
type(trove_golem, unit). cost(trove_golem, 8, 2). printed_might(trove_golem, 9). domain(trove_golem, order).
tag(trove_golem, freljord).
ability(trove_golem, trove_golem(1)).
trigger(trove_golem(1), play, me).
effect(trove_golem(1), 1, play_token(gold, 4), you).
played_with(trove_golem(1), 1, exhausted).

% Undertitan
type(undertitan, unit). cost(undertitan, 6, 1). printed_might(undertitan, 5). domain(undertitan, order).
tag(undertitan, the_void).
ability(undertitan, (undertitan(1); undertitan(2))).
trigger(undertitan(1), play, me).
group(undertitan(1), 1, unit).
such_that(undertitan(1), group(1), (yours; another)).
effect(undertitan(1), 1, give(might(2), this_turn), all(group(1))).
as_i_am(undertitan(2), revealed).
effect(undertitan(2), 1, add(energy, 2), you).

% Xin Zhao, Vigilant
type(xin_zhao_vigilant, unit). supertype(xin_zhao_vigilant, champion). cost(xin_zhao_vigilant, 3, 1).
printed_might(xin_zhao_vigilant, 4). domain(xin_zhao_vigilant, order). tag(xin_zhao_vigilant, (demacia; xin_zhao)).
keyword(xin_zhao_vigilant, tank).
ability(xin_zhao_vigilant, xin_zhao_vigilant(1)).
group(xin_zhao_vigilant(1), 1, unit).
such_that(xin_zhao_vigilant(1), group(1), (another; in_base; yours)).
requires(xin_zhao_vigilant(1), at_least(count(group(1)), 2)).
works_in(xin_zhao_vigilant(1), play).
passive(xin_zhao_vigilant(1), me, enters_ready).

% Azir, Sovereign
type(azir_sovereign, unit). supertype(azir_sovereign, champion). cost(azir_sovereign, 4, 0). printed_might(azir_sovereign, 4).
domain(azir_sovereign, order). tag(azir_sovereign, (bird; azir; shurima)).
keyword(azir_sovereign, accelerate).
ability(azir_sovereign, azir_sovereign(1)).
trigger(azir_sovereign(1), attack, me).
optional(azir_sovereign(1)).
target(azir_sovereign(1), 1, unit).
quantity(azir_sovereign(1), target(1), 0, 1000).
such_that(azir_sovereign(1), target(1), (yours; supertype(token))).
effect(azir_sovereign(1), 1, move(here), target(1)).
only_if(azir_sovereign(1), 1, is(me, at_battlefield)).

% Blade of the Ruined King
type(blade_of_the_ruined_king, gear). cost(blade_of_the_ruined_king, 3, 1). might_bonus(blade_of_the_ruined_king, 4).
domain(blade_of_the_ruined_king, order). tag(blade_of_the_ruined_king, equipment).
keyword(blade_of_the_ruined_king, equip).
ability(blade_of_the_ruined_king, blade_of_the_ruined_king(1)).
equip(blade_of_the_ruined_king(1)).
payment(blade_of_the_ruined_king(1), 1, unit).
such_that(blade_of_the_ruined_king(1), paid(1), friendly).
price(blade_of_the_ruined_king(1), (power(order, 1); do(kill, paid(1)))).

% Corina Veraza
type(corina_veraza, unit). cost(corina_veraza, 7, 1). printed_might(corina_veraza, 6). domain(corina_veraza, order).
tag(corina_veraza, zaun).
keyword(corina_veraza, accelerate).
ability(corina_veraza, corina_veraza(1)).
trigger(corina_veraza(1), move, me).
requires(corina_veraza(1), is(there, at_battlefield)).
effect(corina_veraza(1), 1, play_token(recruit, 3), you).
played_with(corina_veraza(1), 1, to(here)).

% Fiora, Worthy
type(fiora_worthy, unit). supertype(fiora_worthy, champion). cost(fiora_worthy, 3, 0). printed_might(fiora_worthy, 3).
domain(fiora_worthy, order). tag(fiora_worthy, (fiora; demacia)).
ability(fiora_worthy, fiora_worthy(1)).
trigger(fiora_worthy(1), become_mighty, any).
requires(fiora_worthy(1), (is(it, type(unit)); is(it, yours))).
optional(fiora_worthy(1)).
price(fiora_worthy(1), power(order, 1)).
effect(fiora_worthy(1), 1, ready, it).

% Rumble, Mechanized Menace
type(rumble_mechanized_menace, legend). domain(rumble_mechanized_menace, (fury; mind)). tag(rumble_mechanized_menace, rumble).
ability(rumble_mechanized_menace, rumble_mechanized_menace(1)).
group(rumble_mechanized_menace(1), 1, (unit; gear)).
such_that(rumble_mechanized_menace(1), group(1), (yours; tag(mech))).
grants(rumble_mechanized_menace(1), all(group(1)), keyword(shield, 1)).

% Danger Zone
type(danger_zone, spell). supertype(danger_zone, signature). cost(danger_zone, 1, 1). domain(danger_zone, (fury; mind)).
tag(danger_zone, rumble).
keyword(danger_zone, (reaction; repeat)).
ability(danger_zone, danger_zone(1)).
optional_cost(danger_zone(1), repeat).
price(danger_zone(1), (energy(1); power(any, 1))).
spell(danger_zone, danger_zone(2)).
group(danger_zone(2), 1, (unit; gear)).
such_that(danger_zone(2), group(1), (yours; tag(mech))).
effect(danger_zone(2), 1, give(might(1), this_turn), all(group(1))).

% Lucian, Purifier
type(lucian_purifier, legend). domain(lucian_purifier, (fury; body)). tag(lucian_purifier, lucian).
ability(lucian_purifier, lucian_purifier(1)).
group(lucian_purifier(1), 1, gear).
such_that(lucian_purifier(1), group(1), (yours; tag(equipment))).
grants(lucian_purifier(1), all(group(1)), rule(gives_its_wearer(assault))).

% Relentless Pursuit
type(relentless_pursuit, spell). supertype(relentless_pursuit, signature). cost(relentless_pursuit, 2, 1).
domain(relentless_pursuit, (fury; body)). tag(relentless_pursuit, lucian).
keyword(relentless_pursuit, action).
spell(relentless_pursuit, relentless_pursuit(1)).
target(relentless_pursuit(1), 1, unit).
such_that(relentless_pursuit(1), target(1), friendly).
effect(relentless_pursuit(1), 1, move(destination(1)), target(1)).
effect(relentless_pursuit(1), 2, may, target(2)).
target(relentless_pursuit(1), 2, gear).
quantity(relentless_pursuit(1), target(2), 0, 1).
such_that(relentless_pursuit(1), target(2), (tag(equipment); relative(same_controller, target(1)))).
effect(relentless_pursuit(1), 3, attach_to(subject(1)), target(2)).
only_if(relentless_pursuit(1), 3, did(2)).
trigger(relentless_pursuit(2), conquer, me).
optional(relentless_pursuit(2)).
effect(relentless_pursuit(2), 1, move(base), me).
effect(relentless_pursuit(1), 4, give(ability(relentless_pursuit(2)), this_turn), subject(1)).

% Draven, Glorious Executioner
type(draven_glorious_executioner, legend). domain(draven_glorious_executioner, (fury; chaos)).
tag(draven_glorious_executioner, draven).
ability(draven_glorious_executioner, draven_glorious_executioner(1)).
trigger(draven_glorious_executioner(1), win_combat, you).
effect(draven_glorious_executioner(1), 1, draw(1), you).

% Spinning Axe
type(spinning_axe, gear). supertype(spinning_axe, signature). cost(spinning_axe, 2, 1). might_bonus(spinning_axe, 3).
domain(spinning_axe, (fury; chaos)). tag(spinning_axe, (draven; equipment)).
keyword(spinning_axe, (quick_draw; equip; temporary)).
ability(spinning_axe, spinning_axe(1)).
equip(spinning_axe(1)).
price(spinning_axe(1), power(any, 1)).

% Rek'Sai, Void Burrower
type(reksai_void_burrower, legend). domain(reksai_void_burrower, (fury; order)). tag(reksai_void_burrower, reksai).
ability(reksai_void_burrower, reksai_void_burrower(1)).
trigger(reksai_void_burrower(1), conquer, you).
optional(reksai_void_burrower(1)).
price(reksai_void_burrower(1), do(exhaust, me)).
effect(reksai_void_burrower(1), 1, reveal_top(2), you).
group(reksai_void_burrower(1), 1, among(affected(1))).
such_that(reksai_void_burrower(1), group(1), in_zone(deck)).
effect(reksai_void_burrower(1), 2, pick(group(1)), you).
quantity(reksai_void_burrower(1), group(1), 0, 1).
effect(reksai_void_burrower(1), 3, banish, affected(2)).
only_if(reksai_void_burrower(1), 3, did(2)).
effect(reksai_void_burrower(1), 4, play, affected(3)).
only_if(reksai_void_burrower(1), 4, did(2)).
group(reksai_void_burrower(1), 2, among(affected(1))).
such_that(reksai_void_burrower(1), group(2), in_zone(deck)).
effect(reksai_void_burrower(1), 5, recycle, all(group(2))).

% Void Rush
type(void_rush, spell). supertype(void_rush, signature). cost(void_rush, 2, 1). domain(void_rush, (fury; order)).
tag(void_rush, reksai).
spell(void_rush, void_rush(1)).
effect(void_rush(1), 1, reveal_top(2), you).
group(void_rush(1), 1, among(affected(1))).
such_that(void_rush(1), group(1), in_zone(deck)).
effect(void_rush(1), 2, pick(group(1)), you).
quantity(void_rush(1), group(1), 0, 1).
effect(void_rush(1), 3, banish, affected(2)).
only_if(void_rush(1), 3, did(2)).
effect(void_rush(1), 4, play, affected(3)).
only_if(void_rush(1), 4, did(2)).
played_with(void_rush(1), 4, costing_less(2)).
group(void_rush(1), 2, among(affected(1))).
such_that(void_rush(1), group(2), in_zone(deck)).
effect(void_rush(1), 5, draw_these, all(group(2))).

% Ornn, Fire Below the Mountain
type(ornn_fire_below_the_mountain, legend). domain(ornn_fire_below_the_mountain, (calm; mind)).
tag(ornn_fire_below_the_mountain, ornn).
ability(ornn_fire_below_the_mountain, ornn_fire_below_the_mountain(1)).
activated(ornn_fire_below_the_mountain(1)).
speed(ornn_fire_below_the_mountain(1), reaction).
price(ornn_fire_below_the_mountain(1), do(exhaust, me)).
effect(ornn_fire_below_the_mountain(1), 1, add(power(any), 1), you).
spent_only_on(ornn_fire_below_the_mountain(1), type(gear)).
spent_on_abilities_of(ornn_fire_below_the_mountain(1), type(gear)).

% Forgefire Cape
type(forgefire_cape, gear). supertype(forgefire_cape, signature). cost(forgefire_cape, 4, 2). might_bonus(forgefire_cape, 3).
domain(forgefire_cape, (calm; mind)). tag(forgefire_cape, (ornn; equipment)).
keyword(forgefire_cape, (unique; equip)).
ability(forgefire_cape, forgefire_cape(1)).
equip(forgefire_cape(1)).
price(forgefire_cape(1), power(any, 1)).
effect_text(forgefire_cape, forgefire_cape(2)).
trigger(forgefire_cape(2), attack, me).
trigger(forgefire_cape(2), defend, me).
group(forgefire_cape(2), 1, unit).
such_that(forgefire_cape(2), group(1), (enemy; here)).
effect(forgefire_cape(2), 1, deal(2), all(group(1))).

% Rabadon's Deathcrown
type(rabadons_deathcrown, gear). supertype(rabadons_deathcrown, signature). cost(rabadons_deathcrown, 4, 2).
might_bonus(rabadons_deathcrown, 3). domain(rabadons_deathcrown, (calm; mind)). tag(rabadons_deathcrown, (ornn; equipment)).
keyword(rabadons_deathcrown, (unique; equip)).
ability(rabadons_deathcrown, rabadons_deathcrown(1)).
equip(rabadons_deathcrown(1)).
price(rabadons_deathcrown(1), power(any, 1)).
effect_text(rabadons_deathcrown, rabadons_deathcrown(2)).
passive(rabadons_deathcrown(2), you, bonus_damage(3)).

% Shurelya's Requiem
type(shurelyas_requiem, gear). supertype(shurelyas_requiem, signature). cost(shurelyas_requiem, 4, 2).
might_bonus(shurelyas_requiem, 2). domain(shurelyas_requiem, (calm; mind)). tag(shurelyas_requiem, (ornn; equipment)).
keyword(shurelyas_requiem, (unique; equip)).
ability(shurelyas_requiem, (shurelyas_requiem(1); shurelyas_requiem(2))).
equip(shurelyas_requiem(1)).
price(shurelyas_requiem(1), power(any, 1)).
trigger(shurelyas_requiem(2), play, me).
group(shurelyas_requiem(2), 1, unit).
such_that(shurelyas_requiem(2), group(1), yours).
effect(shurelyas_requiem(2), 1, ready, all(group(1))).
effect_text(shurelyas_requiem, shurelyas_requiem(3)).
group(shurelyas_requiem(3), 1, unit).
such_that(shurelyas_requiem(3), group(1), (yours; here)).
grants(shurelyas_requiem(3), all(group(1)), keyword(ganking, 1)).

% Jax, Grandmaster at Arms
type(jax_grandmaster_at_arms, legend). domain(jax_grandmaster_at_arms, (calm; body)). tag(jax_grandmaster_at_arms, jax).
ability(jax_grandmaster_at_arms, (jax_grandmaster_at_arms(1); jax_grandmaster_at_arms(2))).
activated(jax_grandmaster_at_arms(1)).
price(jax_grandmaster_at_arms(1), (energy(1); do(exhaust, me))).
target(jax_grandmaster_at_arms(1), 1, gear).
such_that(jax_grandmaster_at_arms(1), target(1), (non(attached); tag(equipment); yours)).
target(jax_grandmaster_at_arms(1), 2, unit).
such_that(jax_grandmaster_at_arms(1), target(2), yours).
effect(jax_grandmaster_at_arms(1), 1, attach_to(target(2)), target(1)).
activated(jax_grandmaster_at_arms(2)).
price(jax_grandmaster_at_arms(2), do(exhaust, me)).
target(jax_grandmaster_at_arms(2), 1, gear).
such_that(jax_grandmaster_at_arms(2), target(1), (attached; tag(equipment); yours)).
target(jax_grandmaster_at_arms(2), 2, unit).
such_that(jax_grandmaster_at_arms(2), target(2), yours).
effect(jax_grandmaster_at_arms(2), 1, attach_to(target(2)), target(1)).

% Counter Strike
type(counter_strike, spell). supertype(counter_strike, signature). cost(counter_strike, 2, 1).
domain(counter_strike, (calm; body)). tag(counter_strike, jax).
keyword(counter_strike, reaction).
spell(counter_strike, counter_strike(1)).
target(counter_strike(1), 1, unit).
effect(counter_strike(1), 1, prevent_next(this_turn), target(1)).
effect(counter_strike(1), 2, draw(1), you).

% Irelia, Blade Dancer
type(irelia_blade_dancer, legend). domain(irelia_blade_dancer, (calm; chaos)). tag(irelia_blade_dancer, irelia).
ability(irelia_blade_dancer, (irelia_blade_dancer(1); irelia_blade_dancer(2))).
trigger(irelia_blade_dancer(1), choose, any).
requires(irelia_blade_dancer(1), (is(it, type(unit)); is(it, friendly); is(it, either(in_base, at_battlefield)); is(by, yours))).
optional(irelia_blade_dancer(1)).
price(irelia_blade_dancer(1), (do(exhaust, me); power(any, 1))).
effect(irelia_blade_dancer(1), 1, ready, it).
trigger(irelia_blade_dancer(2), conquer, you).
optional(irelia_blade_dancer(2)).
price(irelia_blade_dancer(2), energy(1)).
effect(irelia_blade_dancer(2), 1, ready, me).

% Defiant Dance
type(defiant_dance, spell). supertype(defiant_dance, signature). cost(defiant_dance, 1, 1). domain(defiant_dance, (calm; chaos)).
tag(defiant_dance, irelia).
keyword(defiant_dance, reaction).
spell(defiant_dance, defiant_dance(1)).
target(defiant_dance(1), 1, unit).
effect(defiant_dance(1), 1, give(might(2), this_turn), target(1)).
target(defiant_dance(1), 2, unit).
such_that(defiant_dance(1), target(2), relative(different, target(1))).
effect(defiant_dance(1), 2, give(might(-2), this_turn), target(2)).

% Azir, Emperor of the Sands
type(azir_emperor_of_the_sands, legend). domain(azir_emperor_of_the_sands, (calm; order)). tag(azir_emperor_of_the_sands, azir).
ability(azir_emperor_of_the_sands, (azir_emperor_of_the_sands(1); azir_emperor_of_the_sands(2))).
group(azir_emperor_of_the_sands(1), 1, unit).
such_that(azir_emperor_of_the_sands(1), group(1), (yours; called(sand_soldier))).
grants(azir_emperor_of_the_sands(1), all(group(1)), keyword(weaponmaster, 1)).
activated(azir_emperor_of_the_sands(2)).
price(azir_emperor_of_the_sands(2), (energy(1); do(exhaust, me))).
effect(azir_emperor_of_the_sands(2), 1, play_token(sand_soldier, 1), you).
played_with(azir_emperor_of_the_sands(2), 1, to(base)).
group(azir_emperor_of_the_sands(2), 1, gear).
such_that(azir_emperor_of_the_sands(2), group(1), tag(equipment)).
requires(azir_emperor_of_the_sands(2), at_least(your_deeds(play, group(1)), 1)).

% Arise!
type(arise, spell). supertype(arise, signature). cost(arise, 6, 1). domain(arise, (calm; order)). tag(arise, azir).
spell(arise, arise(1)).
group(arise(1), 1, gear).
such_that(arise(1), group(1), (tag(equipment); yours)).
effect(arise(1), 1, play_token(sand_soldier, count(group(1))), you).
target(arise(2), 1, unit).
quantity(arise(2), target(1), 0, 2).
such_that(arise(2), target(1), relative(same, watched)).
effect(arise(2), 1, ready, target(1)).
effect(arise(1), 2, do_this(arise(2)), affected(1)).

% Ezreal, Prodigal Explorer
type(ezreal_prodigal_explorer, legend). domain(ezreal_prodigal_explorer, (mind; chaos)). tag(ezreal_prodigal_explorer, ezreal).
ability(ezreal_prodigal_explorer, ezreal_prodigal_explorer(1)).
activated(ezreal_prodigal_explorer(1)).
speed(ezreal_prodigal_explorer(1), reaction).
price(ezreal_prodigal_explorer(1), do(exhaust, me)).
effect(ezreal_prodigal_explorer(1), 1, draw(1), you).
group(ezreal_prodigal_explorer(1), 1, (unit; gear)).
such_that(ezreal_prodigal_explorer(1), group(1), enemy).
such_that(ezreal_prodigal_explorer(1), group(1), either(done_with(type(spell)), done_with(type(unit)))).
such_that(ezreal_prodigal_explorer(1), group(1), either(in_base, at_battlefield)).
requires(ezreal_prodigal_explorer(1), at_least(your_deeds(choose, group(1)), 2)).

% Arcane Shift
type(arcane_shift, spell). supertype(arcane_shift, signature). cost(arcane_shift, 3, 1). domain(arcane_shift, (mind; chaos)).
tag(arcane_shift, ezreal).
keyword(arcane_shift, action).
spell(arcane_shift, arcane_shift(1)).
target(arcane_shift(1), 1, unit).
such_that(arcane_shift(1), target(1), friendly).
effect(arcane_shift(1), 1, banish, target(1)).
effect(arcane_shift(1), 2, played_by(owner_of(affected(1))), affected(1)).
played_with(arcane_shift(1), 2, ignoring(cost)).
target(arcane_shift(1), 2, unit).
such_that(arcane_shift(1), target(2), (enemy; at_battlefield)).
effect(arcane_shift(1), 3, deal(3), target(2)).
effect(arcane_shift(1), 4, banish, me).

% Renata Glasc, Chem-Baroness
type(renata_glasc_chem_baroness, legend). domain(renata_glasc_chem_baroness, (mind; order)).
tag(renata_glasc_chem_baroness, renata_glasc).
ability(renata_glasc_chem_baroness, (renata_glasc_chem_baroness(1); renata_glasc_chem_baroness(2))).
trigger(renata_glasc_chem_baroness(1), hold, any).
requires(renata_glasc_chem_baroness(1), (is(it, non(type(unit))); is(it, friendly))).
optional(renata_glasc_chem_baroness(1)).
price(renata_glasc_chem_baroness(1), do(exhaust, me)).
effect(renata_glasc_chem_baroness(1), 1, play_token(gold, 1), you).
played_with(renata_glasc_chem_baroness(1), 1, exhausted).
requires(renata_glasc_chem_baroness(2), at_least(points_of(you), minus(victory_score, 3))).
passive(renata_glasc_chem_baroness(2), you, adds_more_energy(gold, 1)).

% Hostile Takeover
type(hostile_takeover, spell). supertype(hostile_takeover, signature). cost(hostile_takeover, 5, 2).
domain(hostile_takeover, (mind; order)). tag(hostile_takeover, renata_glasc).
keyword(hostile_takeover, hidden).
spell(hostile_takeover, hostile_takeover(1)).
target(hostile_takeover(1), 1, unit).
such_that(hostile_takeover(1), target(1), (enemy; at_battlefield)).
effect(hostile_takeover(1), 1, give_control(you, for_good), target(1)).
effect(hostile_takeover(1), 2, ready, subject(1)).
trigger(hostile_takeover(2), start_of(ending), any).
once(hostile_takeover(2)).
effect(hostile_takeover(2), 1, lose_control, watched).
effect(hostile_takeover(2), 2, recall, watched).
effect(hostile_takeover(1), 3, delay(hostile_takeover(2), this_turn), subject(1)).

% Sivir, Battle Mistress
type(sivir_battle_mistress, legend). domain(sivir_battle_mistress, (body; chaos)). tag(sivir_battle_mistress, sivir).
ability(sivir_battle_mistress, (sivir_battle_mistress(1); sivir_battle_mistress(2))).
trigger(sivir_battle_mistress(1), recycle, any).
requires(sivir_battle_mistress(1), (is(it, type(rune)); is(by, yours))).
optional(sivir_battle_mistress(1)).
price(sivir_battle_mistress(1), do(exhaust, me)).
effect(sivir_battle_mistress(1), 1, play_token(gold, 1), you).
played_with(sivir_battle_mistress(1), 1, exhausted).
trigger(sivir_battle_mistress(2), die, any).
at_least_together(sivir_battle_mistress(2), 1).
requires(sivir_battle_mistress(2), (is(it, type(unit)); is(it, enemy))).
effect(sivir_battle_mistress(2), 1, ready, me).

% On the Hunt
type(on_the_hunt, spell). supertype(on_the_hunt, signature). cost(on_the_hunt, 1, 2). domain(on_the_hunt, (body; chaos)).
tag(on_the_hunt, sivir).
spell(on_the_hunt, on_the_hunt(1)).
group(on_the_hunt(1), 1, unit).
such_that(on_the_hunt(1), group(1), yours).
effect(on_the_hunt(1), 1, ready, all(group(1))).

% Fiora, Grand Duelist
type(fiora_grand_duelist, legend). domain(fiora_grand_duelist, (body; order)). tag(fiora_grand_duelist, fiora).
ability(fiora_grand_duelist, fiora_grand_duelist(1)).
trigger(fiora_grand_duelist(1), become_mighty, any).
requires(fiora_grand_duelist(1), (is(it, type(unit)); is(it, yours))).
optional(fiora_grand_duelist(1)).
price(fiora_grand_duelist(1), do(exhaust, me)).
effect(fiora_grand_duelist(1), 1, channel(1, exhausted), you).

% Riposte
type(riposte, spell). supertype(riposte, signature). cost(riposte, 2, 2). domain(riposte, (body; order)). tag(riposte, fiora).
keyword(riposte, reaction).
spell(riposte, riposte(1)).
target(riposte(1), 1, unit).
such_that(riposte(1), target(1), friendly).
target(riposte(1), 2, spell).
effect(riposte(1), 1, counter, target(2)).
effect(riposte(1), 2, give(might(energy_cost_of(subject(1))), this_turn), target(1)).

% Emperor's Dais
type(emperors_dais, battlefield).
ability(emperors_dais, emperors_dais(1)).
trigger(emperors_dais(1), conquer, you).
requires(emperors_dais(1), is(there, here)).
optional(emperors_dais(1)).
payment(emperors_dais(1), 1, unit).
such_that(emperors_dais(1), paid(1), (yours; here)).
price(emperors_dais(1), (energy(1); do(return_to_hand, paid(1)))).
effect(emperors_dais(1), 1, play_token(sand_soldier, 1), you).
played_with(emperors_dais(1), 1, to(here)).

% Forge of the Fluft
type(forge_of_the_fluft, battlefield).
ability(forge_of_the_fluft, forge_of_the_fluft(1)).
requires(forge_of_the_fluft(1), is(me, yours)).
group(forge_of_the_fluft(1), 1, legend).
such_that(forge_of_the_fluft(1), group(1), friendly).
activated(forge_of_the_fluft(2)).
price(forge_of_the_fluft(2), do(exhaust, me)).
target(forge_of_the_fluft(2), 1, gear).
such_that(forge_of_the_fluft(2), target(1), (tag(equipment); yours)).
target(forge_of_the_fluft(2), 2, unit).
such_that(forge_of_the_fluft(2), target(2), yours).
effect(forge_of_the_fluft(2), 1, attach_to(target(2)), target(1)).
grants(forge_of_the_fluft(1), all(group(1)), ability(forge_of_the_fluft(2))).

% Forgotten Monument
type(forgotten_monument, battlefield).
ability(forgotten_monument, forgotten_monument(1)).
group(forgotten_monument(1), 1, player).
such_that(forgotten_monument(1), group(1), turns_at_most(2)).
passive(forgotten_monument(1), all(group(1)), cannot(score_here)).

% Hall of Legends
type(hall_of_legends, battlefield).
ability(hall_of_legends, hall_of_legends(1)).
trigger(hall_of_legends(1), conquer, you).
requires(hall_of_legends(1), is(there, here)).
optional(hall_of_legends(1)).
price(hall_of_legends(1), energy(1)).
effect(hall_of_legends(1), 1, ready, legend_of(you)).

% Marai Spire
type(marai_spire, battlefield).
ability(marai_spire, marai_spire(1)).
requires(marai_spire(1), is(me, yours)).
group(marai_spire(1), 1, card_being_played).
such_that(marai_spire(1), group(1), friendly).
passive(marai_spire(1), all(group(1)), cost_of(repeat, costs_less(1, 0))).

% Minefield
type(minefield, battlefield).
ability(minefield, minefield(1)).
trigger(minefield(1), conquer, you).
requires(minefield(1), is(there, here)).
effect(minefield(1), 1, put_top_in(trash, 2), you).

% Ornn's Forge
type(ornns_forge, battlefield).
ability(ornns_forge, ornns_forge(1)).
requires(ornns_forge(1), (is(me, yours); equals(so_far(play, group(2)), 0))).
group(ornns_forge(1), 1, card_being_played).
such_that(ornns_forge(1), group(1), (type(gear); friendly; non(supertype(token)))).
group(ornns_forge(1), 2, gear).
such_that(ornns_forge(1), group(2), (friendly; non(supertype(token)))).
passive(ornns_forge(1), all(group(1)), costs_less(1, 0)).

% Power Nexus
type(power_nexus, battlefield).
ability(power_nexus, power_nexus(1)).
trigger(power_nexus(1), hold, you).
requires(power_nexus(1), is(there, here)).
optional(power_nexus(1)).
price(power_nexus(1), power(any, 4)).
effect(power_nexus(1), 1, gain_points(1), you).

% Ravenbloom Conservatory
type(ravenbloom_conservatory, battlefield).
ability(ravenbloom_conservatory, ravenbloom_conservatory(1)).
trigger(ravenbloom_conservatory(1), defend, you).
requires(ravenbloom_conservatory(1), is(there, here)).
effect(ravenbloom_conservatory(1), 1, reveal_top(1), you).
effect(ravenbloom_conservatory(1), 2, return_to_hand, affected(1)).
only_if(ravenbloom_conservatory(1), 2, is(affected(1), type(spell))).
effect(ravenbloom_conservatory(1), 3, recycle, affected(1)).
only_if(ravenbloom_conservatory(1), 3, (non(is(affected(1), type(spell))); non(did(2)))).

% Rockfall Path
type(rockfall_path, battlefield).
ability(rockfall_path, rockfall_path(1)).
group(rockfall_path(1), 1, card_being_played).
such_that(rockfall_path(1), group(1), type(unit)).
group(rockfall_path(1), 2, location).
such_that(rockfall_path(1), group(2), non(here)).
passive(rockfall_path(1), all(group(1)), only_to(group(2))).

% Seat of Power
type(seat_of_power, battlefield).
ability(seat_of_power, seat_of_power(1)).
trigger(seat_of_power(1), conquer, you).
requires(seat_of_power(1), is(there, here)).
group(seat_of_power(1), 1, battlefield).
such_that(seat_of_power(1), group(1), (another; friendly)).
effect(seat_of_power(1), 1, draw(count(group(1))), you).

% Sunken Temple
type(sunken_temple, battlefield).
ability(sunken_temple, sunken_temple(1)).
group(sunken_temple(1), 1, unit).
such_that(sunken_temple(1), group(1), (yours; here; mighty)).
trigger(sunken_temple(1), conquer, you).
requires(sunken_temple(1), (is(there, here); at_least(count(group(1)), 1))).
optional(sunken_temple(1)).
price(sunken_temple(1), energy(1)).
effect(sunken_temple(1), 1, draw(1), you).

% The Papertree
type(the_papertree, battlefield).
ability(the_papertree, the_papertree(1)).
trigger(the_papertree(1), hold, you).
requires(the_papertree(1), is(there, here)).
effect(the_papertree(1), 1, channel(1, exhausted), players).

% Treasure Hoard
type(treasure_hoard, battlefield).
ability(treasure_hoard, treasure_hoard(1)).
trigger(treasure_hoard(1), conquer, you).
requires(treasure_hoard(1), is(there, here)).
optional(treasure_hoard(1)).
price(treasure_hoard(1), energy(1)).
effect(treasure_hoard(1), 1, play_token(gold, 1), you).
played_with(treasure_hoard(1), 1, exhausted).

% Veiled Temple
type(veiled_temple, battlefield).
ability(veiled_temple, veiled_temple(1)).
trigger(veiled_temple(1), conquer, you).
requires(veiled_temple(1), is(there, here)).
optional(veiled_temple(1)).
target(veiled_temple(1), 1, gear).
such_that(veiled_temple(1), target(1), friendly).
effect(veiled_temple(1), 1, ready, target(1)).
effect(veiled_temple(1), 2, may, you).
only_if(veiled_temple(1), 2, is(subject(1), both(type(gear), tag(equipment)))).
effect(veiled_temple(1), 3, detach, subject(1)).
only_if(veiled_temple(1), 3, (is(subject(1), both(type(gear), tag(equipment))); did(2))).
