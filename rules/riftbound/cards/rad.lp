% The set RAD, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Banner of Conquest
type(banner_of_conquest, gear). cost(banner_of_conquest, 1, 1). domain(banner_of_conquest, fury).
keyword(banner_of_conquest, deploy).
ability(banner_of_conquest, banner_of_conquest(1)).
group(banner_of_conquest(1), 1, unit).
such_that(banner_of_conquest(1), group(1), (friendly; here)).
grants(banner_of_conquest(1), all(group(1)), keyword(assault, 1)).

% Bilgewater Tracker
type(bilgewater_tracker, unit). cost(bilgewater_tracker, 3, 0). printed_might(bilgewater_tracker, 3).
domain(bilgewater_tracker, fury). tag(bilgewater_tracker, bilgewater).
ability(bilgewater_tracker, bilgewater_tracker(1)).
trigger(bilgewater_tracker(1), play, me).
target(bilgewater_tracker(1), 1, unit).
quantity(bilgewater_tracker(1), target(1), 0, 2).
effect(bilgewater_tracker(1), 1, deal(1), target(1)).

% Lingering Animus
type(lingering_animus, unit). cost(lingering_animus, 2, 0). printed_might(lingering_animus, 2). domain(lingering_animus, fury).
tag(lingering_animus, (shadow_isles; spirit)).
ability(lingering_animus, lingering_animus(1)).
group(lingering_animus(1), 1, (unit; gear)).
such_that(lingering_animus(1), group(1), friendly).
requires(lingering_animus(1), at_least(so_far(die, group(1)), 1)).
works_in(lingering_animus(1), play).
passive(lingering_animus(1), me, enters_ready).

% Rally for War
type(rally_for_war, spell). cost(rally_for_war, 3, 1). domain(rally_for_war, fury).
spell(rally_for_war, rally_for_war(1)).
target(rally_for_war(1), 1, battlefield).
such_that(rally_for_war(1), target(1), (occupied; enemy)).
effect(rally_for_war(1), 1, play_token(recruit, 3), you).
played_with(rally_for_war(1), 1, to(target(1))).

% War Scout
type(war_scout, unit). cost(war_scout, 3, 0). printed_might(war_scout, 2). domain(war_scout, fury).
tag(war_scout, (demacia; yordle)).
keyword(war_scout, accelerate).
ability(war_scout, war_scout(1)).
trigger(war_scout(1), play, me).
target(war_scout(1), 1, unit).
effect(war_scout(1), 1, give(might(2), this_turn), target(1)).

% Antagonistic Apparatus
type(antagonistic_apparatus, unit). cost(antagonistic_apparatus, 6, 1). printed_might(antagonistic_apparatus, 3).
domain(antagonistic_apparatus, fury). tag(antagonistic_apparatus, (bandle_city; yordle; mech)).
ability(antagonistic_apparatus, (antagonistic_apparatus(1); antagonistic_apparatus(2))).
works_in(antagonistic_apparatus(1), play).
passive(antagonistic_apparatus(1), me, enters_ready).
trigger(antagonistic_apparatus(2), play, me).
effect(antagonistic_apparatus(2), 1, play_token(mech, 1), you).
played_with(antagonistic_apparatus(2), 1, (to(here); ready)).

% Lost to the Sands
type(lost_to_the_sands, spell). cost(lost_to_the_sands, 3, 1). domain(lost_to_the_sands, fury).
keyword(lost_to_the_sands, action).
spell(lost_to_the_sands, lost_to_the_sands(1)).
target(lost_to_the_sands(1), 1, unit).
such_that(lost_to_the_sands(1), target(1), at_battlefield).
in_mode(lost_to_the_sands(1), target(1), 1).
effect(lost_to_the_sands(1), 1, deal(4), target(1)).
only_if(lost_to_the_sands(1), 1, mode(1)).
target(lost_to_the_sands(1), 2, gear).
in_mode(lost_to_the_sands(1), target(2), 2).
effect(lost_to_the_sands(1), 2, kill, target(2)).
only_if(lost_to_the_sands(1), 2, mode(2)).
modes(lost_to_the_sands(1), 2).

% Shimmering Swimmer
type(shimmering_swimmer, unit). cost(shimmering_swimmer, 3, 0). printed_might(shimmering_swimmer, 3).
domain(shimmering_swimmer, fury). tag(shimmering_swimmer, bilgewater).
ability(shimmering_swimmer, (shimmering_swimmer(1); shimmering_swimmer(2))).
optional_cost(shimmering_swimmer(1), extra).
payment(shimmering_swimmer(1), 1, (unit; gear)).
such_that(shimmering_swimmer(1), paid(1), friendly).
price(shimmering_swimmer(1), do(kill, paid(1))).
trigger(shimmering_swimmer(2), play, me).
requires(shimmering_swimmer(2), paid(extra)).
target(shimmering_swimmer(2), 1, unit).
effect(shimmering_swimmer(2), 1, deal(2), target(1)).

% Coalesced Energy
type(coalesced_energy, unit). cost(coalesced_energy, 4, 2). printed_might(coalesced_energy, 4). domain(coalesced_energy, fury).
tag(coalesced_energy, shurima).
ability(coalesced_energy, coalesced_energy(1)).
trigger(coalesced_energy(1), start_of(ending), you).
group(coalesced_energy(1), 1, rune).
such_that(coalesced_energy(1), group(1), yours).
effect(coalesced_energy(1), 1, recycle, all(group(1))).
effect(coalesced_energy(1), 2, channel(4, exhausted), you).

% Whirling Twirligig
type(whirling_twirligig, gear). cost(whirling_twirligig, 4, 1). domain(whirling_twirligig, fury).
ability(whirling_twirligig, (whirling_twirligig(1); whirling_twirligig(2); whirling_twirligig(3))).
activated(whirling_twirligig(1)).
price(whirling_twirligig(1), do(exhaust, me)).
effect(whirling_twirligig(1), 1, play_token(gold, 1), you).
played_with(whirling_twirligig(1), 1, exhausted).
activated(whirling_twirligig(2)).
payment(whirling_twirligig(2), 1, gear).
such_that(whirling_twirligig(2), paid(1), friendly).
price(whirling_twirligig(2), (do(kill, paid(1)); do(exhaust, me))).
effect(whirling_twirligig(2), 1, play_token(recruit, 1), you).
activated(whirling_twirligig(3)).
payment(whirling_twirligig(3), 1, unit).
such_that(whirling_twirligig(3), paid(1), friendly).
price(whirling_twirligig(3), (do(kill, paid(1)); do(exhaust, me))).
effect(whirling_twirligig(3), 1, play_token(mech, 1), you).

% Blossoming Dreamroot
type(blossoming_dreamroot, gear). cost(blossoming_dreamroot, 2, 0). domain(blossoming_dreamroot, calm).
keyword(blossoming_dreamroot, deploy).
ability(blossoming_dreamroot, blossoming_dreamroot(1)).
trigger(blossoming_dreamroot(1), win_combat, you).
requires(blossoming_dreamroot(1), is(there, here)).
effect(blossoming_dreamroot(1), 1, draw(1), you).

% Consult the Heavens
type(consult_the_heavens, spell). cost(consult_the_heavens, 1, 0). domain(consult_the_heavens, calm).
keyword(consult_the_heavens, reaction).
spell(consult_the_heavens, consult_the_heavens(1)).
target(consult_the_heavens(1), 1, unit).
effect(consult_the_heavens(1), 1, give(keyword(shield, 2), this_turn), target(1)).
effect(consult_the_heavens(1), 2, predict(1), you).

% Iridescent Avian
type(iridescent_avian, unit). cost(iridescent_avian, 3, 0). printed_might(iridescent_avian, 3). domain(iridescent_avian, calm).
tag(iridescent_avian, (ixtal; bird)).
ability(iridescent_avian, iridescent_avian(1)).
activated(iridescent_avian(1)).
price(iridescent_avian(1), do(exhaust, me)).
target(iridescent_avian(1), 1, unit).
effect(iridescent_avian(1), 1, buff, target(1)).
only_if(iridescent_avian(1), 1, non(is(target(1), status(buffed)))).
effect(iridescent_avian(1), 2, give(might(2), this_turn), target(1)).
only_if(iridescent_avian(1), 2, (is(target(1), status(buffed)); non(did(1)))).

% Ki Burst
type(ki_burst, spell). cost(ki_burst, 1, 0). domain(ki_burst, calm).
keyword(ki_burst, action).
ability(ki_burst, ki_burst(1)).
additional_cost(ki_burst(1)).
payment(ki_burst(1), 1, unit).
such_that(ki_burst(1), paid(1), friendly).
price(ki_burst(1), do(exhaust, paid(1))).
spell(ki_burst, ki_burst(2)).
target(ki_burst(2), 1, unit).
effect(ki_burst(2), 1, stun, target(1)).

% Life from Stone
type(life_from_stone, spell). cost(life_from_stone, 1, 0). domain(life_from_stone, calm).
keyword(life_from_stone, reaction).
ability(life_from_stone, life_from_stone(1)).
additional_cost(life_from_stone(1)).
payment(life_from_stone(1), 1, unit).
such_that(life_from_stone(1), paid(1), friendly).
price(life_from_stone(1), do(exhaust, paid(1))).
spell(life_from_stone, life_from_stone(2)).
effect(life_from_stone(2), 1, draw(1), you).
effect(life_from_stone(2), 2, channel(1, exhausted), you).

% Sanctum Conservator
type(sanctum_conservator, unit). cost(sanctum_conservator, 5, 0). printed_might(sanctum_conservator, 5).
domain(sanctum_conservator, calm). tag(sanctum_conservator, shurima).
ability(sanctum_conservator, sanctum_conservator(1)).
trigger(sanctum_conservator(1), play, any).
requires(sanctum_conservator(1), (is(it, non(supertype(token))); is(it, energy_at_least(7)); is(by, yours))).
effect(sanctum_conservator(1), 1, ready, me).

% Stoic Ferryman
type(stoic_ferryman, unit). cost(stoic_ferryman, 4, 0). printed_might(stoic_ferryman, 2). domain(stoic_ferryman, calm).
tag(stoic_ferryman, (bilgewater; sentinel)).
keyword(stoic_ferryman, shield, 3).
ability(stoic_ferryman, stoic_ferryman(1)).
trigger(stoic_ferryman(1), play, me).
requires(stoic_ferryman(1), is(there, at_battlefield)).
optional(stoic_ferryman(1)).
target(stoic_ferryman(1), 1, unit).
such_that(stoic_ferryman(1), target(1), (another; yours; here)).
effect(stoic_ferryman(1), 1, move(base), target(1)).

% Hunker Down
type(hunker_down, spell). cost(hunker_down, 1, 0). domain(hunker_down, calm).
keyword(hunker_down, reaction).
spell(hunker_down, hunker_down(1)).
target(hunker_down(1), 1, unit).
such_that(hunker_down(1), target(1), friendly).
effect(hunker_down(1), 1, ready, target(1)).
effect(hunker_down(1), 2, give(rule(cannot(move)), this_turn), subject(1)).
effect(hunker_down(1), 3, draw(1), you).

% Invigorating Bloom
type(invigorating_bloom, gear). cost(invigorating_bloom, 3, 0). domain(invigorating_bloom, calm).
ability(invigorating_bloom, (invigorating_bloom(1); invigorating_bloom(2))).
trigger(invigorating_bloom(1), play, me).
target(invigorating_bloom(1), 1, unit).
such_that(invigorating_bloom(1), target(1), friendly).
effect(invigorating_bloom(1), 1, give(might(3), this_turn), target(1)).
activated(invigorating_bloom(2)).
payment(invigorating_bloom(2), 1, unit).
such_that(invigorating_bloom(2), paid(1), (friendly; mighty)).
price(invigorating_bloom(2), (do(exhaust, paid(1)); do(exhaust, me))).
effect(invigorating_bloom(2), 1, draw(1), you).

% Storm Raptor
type(storm_raptor, unit). cost(storm_raptor, 6, 0). printed_might(storm_raptor, 6). domain(storm_raptor, calm).
tag(storm_raptor, (freljord; bird)).
keyword(storm_raptor, deflect).
ability(storm_raptor, storm_raptor(1)).
trigger(storm_raptor(1), die, any).
requires(storm_raptor(1), (is(it, type(unit)); is(it, status(stunned)); is(it, enemy); is(there, here))).
effect(storm_raptor(1), 1, draw(1), you).

% Watchful Curator
type(watchful_curator, unit). cost(watchful_curator, 3, 1). printed_might(watchful_curator, 4). domain(watchful_curator, calm).
tag(watchful_curator, piltover).
ability(watchful_curator, watchful_curator(1)).
group(watchful_curator(1), 1, gear).
such_that(watchful_curator(1), group(1), yours).
grants(watchful_curator(1), all(group(1)), keyword(deflect, 1)).

% Ephemeral Ward
type(ephemeral_ward, gear). cost(ephemeral_ward, 4, 2). domain(ephemeral_ward, calm).
ability(ephemeral_ward, (ephemeral_ward(1); ephemeral_ward(2))).
group(ephemeral_ward(1), 1, unit).
such_that(ephemeral_ward(1), group(1), yours).
grants(ephemeral_ward(1), all(group(1)), might(2)).
trigger(ephemeral_ward(2), play, any).
requires(ephemeral_ward(2), (is(it, type(unit)); is(by, yours))).
effect(ephemeral_ward(2), 1, kill, me).

% Heartening Soul
type(heartening_soul, unit). cost(heartening_soul, 7, 1). printed_might(heartening_soul, 7). domain(heartening_soul, calm).
tag(heartening_soul, (shadow_isles; spirit)).
ability(heartening_soul, (heartening_soul(1); heartening_soul(2))).
trigger(heartening_soul(1), play, me).
target(heartening_soul(1), 1, legend).
such_that(heartening_soul(1), target(1), friendly).
effect(heartening_soul(1), 1, ready, target(1)).
group(heartening_soul(2), 1, legend).
such_that(heartening_soul(2), group(1), friendly).
activated(heartening_soul(3)).
price(heartening_soul(3), do(exhaust, me)).
target(heartening_soul(3), 1, unit).
effect(heartening_soul(3), 1, give(might(3), this_turn), target(1)).
grants(heartening_soul(2), all(group(1)), ability(heartening_soul(3))).

% Orianna, Exquisite
type(orianna_exquisite, unit). supertype(orianna_exquisite, champion). cost(orianna_exquisite, 3, 0).
printed_might(orianna_exquisite, 4). domain(orianna_exquisite, calm). tag(orianna_exquisite, (orianna; piltover)).
keyword(orianna_exquisite, shield).
ability(orianna_exquisite, orianna_exquisite(1)).
group(orianna_exquisite(1), 1, gear).
such_that(orianna_exquisite(1), group(1), (friendly; here)).
requires(orianna_exquisite(1), non(some(group(1)))).
passive(orianna_exquisite(1), me, cannot(deal_combat_damage)).

% Hunting Blind
type(hunting_blind, gear). cost(hunting_blind, 4, 2). domain(hunting_blind, calm).
keyword(hunting_blind, deploy).
ability(hunting_blind, (hunting_blind(1); hunting_blind(2))).
trigger(hunting_blind(1), play, me).
optional(hunting_blind(1)).
target(hunting_blind(1), 1, unit).
such_that(hunting_blind(1), target(1), enemy).
effect(hunting_blind(1), 1, move(here), target(1)).
group(hunting_blind(2), 1, unit).
such_that(hunting_blind(2), group(1), (friendly; here)).
grants(hunting_blind(2), all(group(1)), keyword(shield, 2)).

% Resplendent Rostrum
type(resplendent_rostrum, gear). cost(resplendent_rostrum, 8, 1). domain(resplendent_rostrum, calm).
ability(resplendent_rostrum, (resplendent_rostrum(1); resplendent_rostrum(2))).
activated(resplendent_rostrum(1)).
price(resplendent_rostrum(1), do(exhaust, me)).
effect(resplendent_rostrum(1), 1, draw(1), you).
effect(resplendent_rostrum(1), 2, channel(1, exhausted), you).
trigger(resplendent_rostrum(2), exhaust, me).
target(resplendent_rostrum(2), 1, unit).
such_that(resplendent_rostrum(2), target(1), friendly).
effect(resplendent_rostrum(2), 1, give(might(3), this_turn), target(1)).

% Industrious Mechsmith
type(industrious_mechsmith, unit). cost(industrious_mechsmith, 4, 0). printed_might(industrious_mechsmith, 1).
domain(industrious_mechsmith, mind). tag(industrious_mechsmith, zaun).
ability(industrious_mechsmith, industrious_mechsmith(1)).
trigger(industrious_mechsmith(1), play, me).
effect(industrious_mechsmith(1), 1, play_token(mech, 1), you).
played_with(industrious_mechsmith(1), 1, to(here)).

% Mysterious Chronomancer
type(mysterious_chronomancer, unit). cost(mysterious_chronomancer, 5, 0). printed_might(mysterious_chronomancer, 4).
domain(mysterious_chronomancer, mind). tag(mysterious_chronomancer, shurima).
ability(mysterious_chronomancer, mysterious_chronomancer(1)).
trigger(mysterious_chronomancer(1), play, me).
effect(mysterious_chronomancer(1), 1, predict(2), you).
keyword(mysterious_chronomancer, disarm, 2).

% Parallel Convergence
type(parallel_convergence, spell). cost(parallel_convergence, 2, 1). domain(parallel_convergence, mind).
ability(parallel_convergence, parallel_convergence(1)).
additional_cost(parallel_convergence(1)).
payment(parallel_convergence(1), 1, unit).
such_that(parallel_convergence(1), paid(1), friendly).
price(parallel_convergence(1), do(return_to_hand, paid(1))).
spell(parallel_convergence, parallel_convergence(2)).
target(parallel_convergence(2), 1, unit).
such_that(parallel_convergence(2), target(1), at_battlefield).
effect(parallel_convergence(2), 1, deal(5), target(1)).

% Strigian Oracle
type(strigian_oracle, unit). cost(strigian_oracle, 2, 0). printed_might(strigian_oracle, 2). domain(strigian_oracle, mind).
tag(strigian_oracle, (freljord; bird)).
ability(strigian_oracle, strigian_oracle(1)).
trigger(strigian_oracle(1), exhaust, me).
effect(strigian_oracle(1), 1, predict(1), you).

% Trinket Peddler
type(trinket_peddler, unit). cost(trinket_peddler, 3, 0). printed_might(trinket_peddler, 3). domain(trinket_peddler, mind).
tag(trinket_peddler, (bandle_city; yordle)).
keyword(trinket_peddler, disarm).

% Improvised Projectile
type(improvised_projectile, spell). cost(improvised_projectile, 3, 1). domain(improvised_projectile, mind).
keyword(improvised_projectile, action).
spell(improvised_projectile, improvised_projectile(1)).
target(improvised_projectile(1), 1, gear).
such_that(improvised_projectile(1), target(1), friendly).
target(improvised_projectile(1), 2, unit).
such_that(improvised_projectile(1), target(2), at_battlefield).
effect(improvised_projectile(1), 1, deal(energy_cost_of(target(1))), target(2)).

% Riptide Mage
type(riptide_mage, unit). cost(riptide_mage, 4, 1). printed_might(riptide_mage, 3). domain(riptide_mage, mind).
tag(riptide_mage, bilgewater).
keyword(riptide_mage, accelerate).
ability(riptide_mage, riptide_mage(1)).
trigger(riptide_mage(1), play, me).
target(riptide_mage(1), 1, unit).
such_that(riptide_mage(1), target(1), enemy).
effect(riptide_mage(1), 1, give(might(-3), this_turn), target(1)).

% Supernova
type(supernova, spell). cost(supernova, 9, 1). domain(supernova, mind).
spell(supernova, supernova(1)).
target(supernova(1), 1, unit).
effect(supernova(1), 1, deal(10), target(1)).
effect(supernova(1), 2, draw(2), you).

% Ekko, Ingenious
type(ekko_ingenious, unit). supertype(ekko_ingenious, champion). cost(ekko_ingenious, 3, 0). printed_might(ekko_ingenious, 4).
domain(ekko_ingenious, mind). tag(ekko_ingenious, (ekko; zaun)).
ability(ekko_ingenious, ekko_ingenious(1)).
additional_cost(ekko_ingenious(1)).
payment(ekko_ingenious(1), 1, unit).
such_that(ekko_ingenious(1), paid(1), friendly).
price(ekko_ingenious(1), do(return_to_hand, paid(1))).
keyword(ekko_ingenious, ganking).

% Nazuman Ntofo
type(nazuman_ntofo, gear). cost(nazuman_ntofo, 1, 0). might_bonus(nazuman_ntofo, 0). domain(nazuman_ntofo, body).
tag(nazuman_ntofo, equipment).
keyword(nazuman_ntofo, equip).
ability(nazuman_ntofo, nazuman_ntofo(1)).
equip(nazuman_ntofo(1)).
price(nazuman_ntofo(1), energy(1)).
effect_text(nazuman_ntofo, nazuman_ntofo(2)).
grants(nazuman_ntofo(2), me, keyword(shield, 2)).

% Overloaded Traveler
type(overloaded_traveler, unit). cost(overloaded_traveler, 2, 0). printed_might(overloaded_traveler, 2).
domain(overloaded_traveler, body). tag(overloaded_traveler, (bandle_city; yordle)).
ability(overloaded_traveler, overloaded_traveler(1)).
group(overloaded_traveler(1), 1, gear).
such_that(overloaded_traveler(1), group(1), (friendly; keyword(deploy); here; at_battlefield)).
requires(overloaded_traveler(1), some(group(1))).
grants(overloaded_traveler(1), me, might(1)).

% Raving Witness
type(raving_witness, unit). cost(raving_witness, 3, 0). printed_might(raving_witness, 3). domain(raving_witness, body).
tag(raving_witness, freljord).
ability(raving_witness, raving_witness(1)).
trigger(raving_witness(1), move, me).
effect(raving_witness(1), 1, reveal_top(1), you).
effect(raving_witness(1), 2, draw_these, affected(1)).
only_if(raving_witness(1), 2, is(affected(1), mighty)).
effect(raving_witness(1), 3, recycle, affected(1)).
only_if(raving_witness(1), 3, (non(is(affected(1), mighty)); non(did(2)))).

% Skystrike Squadron
type(skystrike_squadron, unit). cost(skystrike_squadron, 5, 0). printed_might(skystrike_squadron, 4).
domain(skystrike_squadron, body). tag(skystrike_squadron, (demacia; elite; bird)).
ability(skystrike_squadron, (skystrike_squadron(1); skystrike_squadron(2))).
optional_cost(skystrike_squadron(1), extra).
payment(skystrike_squadron(1), 1, gear).
such_that(skystrike_squadron(1), paid(1), friendly).
price(skystrike_squadron(1), do(return_to_hand, paid(1))).
requires(skystrike_squadron(2), paid(extra)).
works_in(skystrike_squadron(2), play).
passive(skystrike_squadron(2), me, costs_less(2, 0)).
keyword(skystrike_squadron, deflect).

% Sneaky Zeebles
type(sneaky_zeebles, unit). cost(sneaky_zeebles, 2, 0). printed_might(sneaky_zeebles, 1). domain(sneaky_zeebles, body).
tag(sneaky_zeebles, mount_targon).
ability(sneaky_zeebles, sneaky_zeebles(1)).
trigger(sneaky_zeebles(1), conquer, me).
effect(sneaky_zeebles(1), 1, add(power(any), 1), you).

% Wrath of the Freljord
type(wrath_of_the_freljord, unit). cost(wrath_of_the_freljord, 9, 0). printed_might(wrath_of_the_freljord, 7).
domain(wrath_of_the_freljord, body). tag(wrath_of_the_freljord, (freljord; spirit)).
ability(wrath_of_the_freljord, wrath_of_the_freljord(1)).
works_in(wrath_of_the_freljord(1), play).
passive(wrath_of_the_freljord(1), me, enters_ready).
keyword(wrath_of_the_freljord, shield, 3).

% Armored Tusker
type(armored_tusker, unit). cost(armored_tusker, 6, 1). printed_might(armored_tusker, 4). domain(armored_tusker, body).
tag(armored_tusker, noxus).
keyword(armored_tusker, shield, 3).
keyword(armored_tusker, tank).
ability(armored_tusker, armored_tusker(1)).
trigger(armored_tusker(1), move, me).
optional(armored_tusker(1)).
target(armored_tusker(1), 1, unit).
such_that(armored_tusker(1), target(1), at_battlefield).
effect(armored_tusker(1), 1, deal(keyword_of(me, shield)), target(1)).

% Avalanche
type(avalanche, spell). cost(avalanche, 5, 2). domain(avalanche, body).
spell(avalanche, avalanche(1)).
group(avalanche(1), 1, unit).
such_that(avalanche(1), group(1), in_base).
effect(avalanche(1), 1, deal(3), all(group(1))).

% Stalwart Goatherd
type(stalwart_goatherd, unit). cost(stalwart_goatherd, 4, 0). printed_might(stalwart_goatherd, 2).
domain(stalwart_goatherd, body). tag(stalwart_goatherd, mount_targon).
keyword(stalwart_goatherd, shield, 2).
ability(stalwart_goatherd, stalwart_goatherd(1)).
trigger(stalwart_goatherd(1), play, me).
optional(stalwart_goatherd(1)).
target(stalwart_goatherd(1), 1, gear).
such_that(stalwart_goatherd(1), target(1), energy_at_most(4)).
effect(stalwart_goatherd(1), 1, kill, target(1)).

% Graves, Blasting Through
type(graves_blasting_through, unit). supertype(graves_blasting_through, champion). cost(graves_blasting_through, 5, 1).
printed_might(graves_blasting_through, 4). domain(graves_blasting_through, body).
tag(graves_blasting_through, (graves; bilgewater)).
ability(graves_blasting_through, (graves_blasting_through(1); graves_blasting_through(2))).
trigger(graves_blasting_through(1), attack, me).
trigger(graves_blasting_through(1), defend, me).
group(graves_blasting_through(1), 1, unit).
such_that(graves_blasting_through(1), group(1), (enemy; here)).
effect(graves_blasting_through(1), 1, deal(might_of(me)), all(group(1))).
passive(graves_blasting_through(2), me, cannot(deal_combat_damage)).

% K'Sante, Courageous
type(ksante_courageous, unit). supertype(ksante_courageous, champion). cost(ksante_courageous, 5, 0).
printed_might(ksante_courageous, 4). domain(ksante_courageous, body). tag(ksante_courageous, (ksante; shurima)).
keyword(ksante_courageous, accelerate).
keyword(ksante_courageous, shield, 2).
ability(ksante_courageous, ksante_courageous(1)).
trigger(ksante_courageous(1), hold, me).
effect(ksante_courageous(1), 1, channel(1, ready), you).

% Portable Portal
type(portable_portal, gear). cost(portable_portal, 2, 0). domain(portable_portal, body).
keyword(portable_portal, deploy).
ability(portable_portal, (portable_portal(1); portable_portal(2))).
trigger(portable_portal(1), play, me).
optional(portable_portal(1)).
price(portable_portal(1), power(body, 1)).
target(portable_portal(1), 1, unit).
such_that(portable_portal(1), target(1), here).
effect(portable_portal(1), 1, ready, target(1)).
group(portable_portal(2), 1, unit).
such_that(portable_portal(2), group(1), (friendly; here)).
grants(portable_portal(2), all(group(1)), keyword(ganking, 1)).

% Staunch Survivor
type(staunch_survivor, unit). cost(staunch_survivor, 2, 1). printed_might(staunch_survivor, 2). domain(staunch_survivor, body).
tag(staunch_survivor, freljord).
keyword(staunch_survivor, assault, 2).
keyword(staunch_survivor, shield, 2).

% Evelynn, Consuming
type(evelynn_consuming, unit). supertype(evelynn_consuming, champion). cost(evelynn_consuming, 5, 1).
printed_might(evelynn_consuming, 5). domain(evelynn_consuming, body). tag(evelynn_consuming, (evelynn; demon)).
keyword(evelynn_consuming, ambush).
ability(evelynn_consuming, evelynn_consuming(1)).
trigger(evelynn_consuming(1), play, any).
requires(evelynn_consuming(1), (is(it, non(supertype(token))); is(by, yours); played_from(facedown))).
effect(evelynn_consuming(1), 1, ready, me).
effect(evelynn_consuming(1), 2, give(might(1), this_turn), me).

% Disposal Expert
type(disposal_expert, unit). cost(disposal_expert, 4, 0). printed_might(disposal_expert, 3). domain(disposal_expert, chaos).
tag(disposal_expert, (bandle_city; yordle)).
ability(disposal_expert, disposal_expert(1)).
group(disposal_expert(1), 1, unit).
such_that(disposal_expert(1), group(1), (another; yours)).
requires(disposal_expert(1), non(some(group(1)))).
works_in(disposal_expert(1), play).
passive(disposal_expert(1), me, enters_ready).
keyword(disposal_expert, disarm, 2).

% Momentary Companion
type(momentary_companion, unit). cost(momentary_companion, 4, 0). printed_might(momentary_companion, 4).
domain(momentary_companion, chaos). tag(momentary_companion, (shadow_isles; demon)).
keyword(momentary_companion, hidden).
ability(momentary_companion, momentary_companion(1)).
trigger(momentary_companion(1), play, me).
requires(momentary_companion(1), non(your_turn)).
effect(momentary_companion(1), 1, give(keyword(temporary, 1), for_good), me).

% Siren of the Shallows
type(siren_of_the_shallows, unit). cost(siren_of_the_shallows, 2, 0). printed_might(siren_of_the_shallows, 1).
domain(siren_of_the_shallows, chaos). tag(siren_of_the_shallows, bilgewater).
keyword(siren_of_the_shallows, (disarm; ganking)).

% The Waters' Wage
type(the_waters_wage, spell). cost(the_waters_wage, 1, 0). domain(the_waters_wage, chaos).
keyword(the_waters_wage, hidden).
spell(the_waters_wage, the_waters_wage(1)).
effect(the_waters_wage(1), 1, play_token(gold, 1), you).
played_with(the_waters_wage(1), 1, exhausted).
only_if(the_waters_wage(1), 1, either(non(your_turn), non(played_from(facedown)))).
effect(the_waters_wage(1), 2, play_token(gold, 3), you).
only_if(the_waters_wage(1), 2, (your_turn; played_from(facedown))).
played_with(the_waters_wage(1), 2, ready).

% An Offer You Can't Refuse
type(an_offer_you_cant_refuse, spell). cost(an_offer_you_cant_refuse, 2, 0). domain(an_offer_you_cant_refuse, chaos).
keyword(an_offer_you_cant_refuse, action).
spell(an_offer_you_cant_refuse, an_offer_you_cant_refuse(1)).
target(an_offer_you_cant_refuse(1), 1, gear).
effect(an_offer_you_cant_refuse(1), 1, kill, target(1)).
effect(an_offer_you_cant_refuse(1), 2, play_token(gold, 1), controller_of(subject(1))).
played_with(an_offer_you_cant_refuse(1), 2, exhausted).

% Pitiless Stalker
type(pitiless_stalker, unit). cost(pitiless_stalker, 5, 1). printed_might(pitiless_stalker, 5). domain(pitiless_stalker, chaos).
tag(pitiless_stalker, (shadow_isles; cat)).
ability(pitiless_stalker, pitiless_stalker(1)).
activated(pitiless_stalker(1)).
price(pitiless_stalker(1), do(exhaust, me)).
target(pitiless_stalker(1), 1, unit).
such_that(pitiless_stalker(1), target(1), enemy).
effect(pitiless_stalker(1), 1, stun, target(1)).

% The Good Stuff
type(the_good_stuff, gear). cost(the_good_stuff, 3, 1). domain(the_good_stuff, chaos).
keyword(the_good_stuff, deploy).
ability(the_good_stuff, (the_good_stuff(1); the_good_stuff(2))).
trigger(the_good_stuff(1), play, me).
group(the_good_stuff(1), 1, card_in(hand)).
such_that(the_good_stuff(1), group(1), yours).
effect(the_good_stuff(1), 1, pick(group(1)), you).
effect(the_good_stuff(1), 2, discard, affected(1)).
effect(the_good_stuff(1), 3, draw(3), you).
trigger(the_good_stuff(2), hold, you).
requires(the_good_stuff(2), is(there, here)).
effect(the_good_stuff(2), 1, return_to_hand, me).

% Bedeviling Stranger
type(bedeviling_stranger, unit). cost(bedeviling_stranger, 2, 0). printed_might(bedeviling_stranger, 2).
domain(bedeviling_stranger, chaos). tag(bedeviling_stranger, (shadow_isles; demon)).
keyword(bedeviling_stranger, hidden).
ability(bedeviling_stranger, bedeviling_stranger(1)).
trigger(bedeviling_stranger(1), play, me).
target(bedeviling_stranger(1), 1, battlefield).
group(bedeviling_stranger(1), 1, unit).
such_that(bedeviling_stranger(1), group(1), relative(same_place, target(1))).
effect(bedeviling_stranger(1), 1, may, target(2)).
only_if(bedeviling_stranger(1), 1, at_least(count(group(1)), 4)).
target(bedeviling_stranger(1), 2, unit).
such_that(bedeviling_stranger(1), target(2), (enemy; relative(same_place, target(1)))).
effect(bedeviling_stranger(1), 2, return_to_hand, target(2)).
only_if(bedeviling_stranger(1), 2, (at_least(count(group(1)), 4); did(1))).

% Evelynn, In Control
type(evelynn_in_control, unit). supertype(evelynn_in_control, champion). cost(evelynn_in_control, 4, 1).
printed_might(evelynn_in_control, 4). domain(evelynn_in_control, chaos). tag(evelynn_in_control, (evelynn; demon)).
keyword(evelynn_in_control, disarm).
ability(evelynn_in_control, evelynn_in_control(1)).
trigger(evelynn_in_control(1), hold, me).
group(evelynn_in_control(1), 1, facedown).
such_that(evelynn_in_control(1), group(1), (here; yours)).
requires(evelynn_in_control(1), some(group(1))).
effect(evelynn_in_control(1), 1, gain_points(1), you).

% Riven, Deserter
type(riven_deserter, unit). supertype(riven_deserter, champion). cost(riven_deserter, 5, 1). printed_might(riven_deserter, 5).
domain(riven_deserter, chaos). tag(riven_deserter, (riven; noxus)).
ability(riven_deserter, (riven_deserter(1); riven_deserter(2))).
trigger(riven_deserter(1), exhaust, any).
requires(riven_deserter(1), (is(it, type(unit)); is(it, friendly); is(it, another))).
effect(riven_deserter(1), 1, give(might(1), this_turn), me).
activated(riven_deserter(2)).
payment(riven_deserter(2), 1, unit).
such_that(riven_deserter(2), paid(1), friendly).
price(riven_deserter(2), do(exhaust, paid(1))).
target(riven_deserter(2), 1, unit).
effect(riven_deserter(2), 1, ready, target(1)).
times_a_turn(riven_deserter(2), 1).

% For Demacia!
type(for_demacia, spell). cost(for_demacia, 3, 0). domain(for_demacia, order).
keyword(for_demacia, reaction).
spell(for_demacia, for_demacia(1)).
target(for_demacia(1), 1, battlefield).
group(for_demacia(1), 1, unit).
such_that(for_demacia(1), group(1), (friendly; relative(same_place, target(1)))).
effect(for_demacia(1), 1, give(keyword(shield, 2), this_turn), all(group(1))).

% Herald of the Emperor
type(herald_of_the_emperor, unit). cost(herald_of_the_emperor, 5, 0). printed_might(herald_of_the_emperor, 3).
domain(herald_of_the_emperor, order). tag(herald_of_the_emperor, shurima).
ability(herald_of_the_emperor, herald_of_the_emperor(1)).
trigger(herald_of_the_emperor(1), play, me).
target(herald_of_the_emperor(1), 1, unit).
such_that(herald_of_the_emperor(1), target(1), friendly).
effect(herald_of_the_emperor(1), 1, give(base_might(5), this_turn), target(1)).

% Hunting Dog
type(hunting_dog, unit). cost(hunting_dog, 3, 0). printed_might(hunting_dog, 3). domain(hunting_dog, order).
tag(hunting_dog, (demacia; dog)).
keyword(hunting_dog, deathknell).
ability(hunting_dog, hunting_dog(1)).
deathknell(hunting_dog(1)).
effect(hunting_dog(1), 1, play_token(bird, 1), you).
played_with(hunting_dog(1), 1, to(base)).

% One-Two Punch
type(one_two_punch, spell). cost(one_two_punch, 3, 0). domain(one_two_punch, order).
keyword(one_two_punch, action).
spell(one_two_punch, one_two_punch(1)).
target(one_two_punch(1), 1, unit).
such_that(one_two_punch(1), target(1), friendly).
effect(one_two_punch(1), 1, buff, target(1)).
target(one_two_punch(1), 2, unit).
such_that(one_two_punch(1), target(2), enemy).
effect(one_two_punch(1), 2, stun, target(2)).

% Party Crasher
type(party_crasher, unit). cost(party_crasher, 9, 1). printed_might(party_crasher, 6). domain(party_crasher, order).
tag(party_crasher, zaun).
ability(party_crasher, party_crasher(1)).
works_in(party_crasher(1), play).
group(party_crasher(1), 1, unit).
such_that(party_crasher(1), group(1), (status(exhausted); yours)).
passive(party_crasher(1), me, costs_less(count(group(1)), 0)).
keyword(party_crasher, tank).

% Protector's Shield
type(protectors_shield, gear). cost(protectors_shield, 2, 1). might_bonus(protectors_shield, 1). domain(protectors_shield, order).
tag(protectors_shield, equipment).
keyword(protectors_shield, (quick_draw; equip)).
ability(protectors_shield, protectors_shield(1)).
equip(protectors_shield(1)).
price(protectors_shield(1), energy(1)).
effect_text(protectors_shield, protectors_shield(2)).
grants(protectors_shield(2), me, keyword(tank, 1)).

% Dune Devourer
type(dune_devourer, unit). cost(dune_devourer, 7, 1). printed_might(dune_devourer, 7). domain(dune_devourer, order).
tag(dune_devourer, the_void).
ability(dune_devourer, (dune_devourer(1); dune_devourer(2))).
optional_cost(dune_devourer(1), extra).
payment(dune_devourer(1), 1, unit).
such_that(dune_devourer(1), paid(1), friendly).
price(dune_devourer(1), do(kill, paid(1))).
requires(dune_devourer(2), paid(extra)).
works_in(dune_devourer(2), play).
passive(dune_devourer(2), me, costs_less(2, 0)).
keyword(dune_devourer, deflect).

% Mournful Spirit
type(mournful_spirit, unit). cost(mournful_spirit, 4, 0). printed_might(mournful_spirit, 1). domain(mournful_spirit, order).
tag(mournful_spirit, (shadow_isles; spirit)).
keyword(mournful_spirit, deathknell).
ability(mournful_spirit, mournful_spirit(1)).
deathknell(mournful_spirit(1)).
optional(mournful_spirit(1)).
target(mournful_spirit(1), 1, (unit; gear)).
such_that(mournful_spirit(1), target(1), here).
effect(mournful_spirit(1), 1, kill, target(1)).

% Steadfast Outrider
type(steadfast_outrider, unit). cost(steadfast_outrider, 4, 0). printed_might(steadfast_outrider, 3).
domain(steadfast_outrider, order). tag(steadfast_outrider, demacia).
keyword(steadfast_outrider, tank).
ability(steadfast_outrider, steadfast_outrider(1)).
group(steadfast_outrider(1), 1, (unit; gear)).
such_that(steadfast_outrider(1), group(1), (another; friendly; here; at_battlefield)).
requires(steadfast_outrider(1), at_least(count(group(1)), 2)).
grants(steadfast_outrider(1), me, might(2)).

% Raucous Anthem
type(raucous_anthem, spell). cost(raucous_anthem, 7, 1). domain(raucous_anthem, order).
spell(raucous_anthem, raucous_anthem(1)).
group(raucous_anthem(1), 1, unit).
such_that(raucous_anthem(1), group(1), yours).
effect(raucous_anthem(1), 1, ready, all(group(1))).
effect(raucous_anthem(1), 2, give(might(3), this_turn), subject(1)).

% Mordekaiser, Dominating
type(mordekaiser_dominating, unit). supertype(mordekaiser_dominating, champion). cost(mordekaiser_dominating, 9, 2).
printed_might(mordekaiser_dominating, 8). domain(mordekaiser_dominating, order).
tag(mordekaiser_dominating, (mordekaiser; noxus; spirit)).
ability(mordekaiser_dominating, mordekaiser_dominating(1)).
trigger(mordekaiser_dominating(1), play, me).
trigger(mordekaiser_dominating(1), attack, me).
optional(mordekaiser_dominating(1)).
payment(mordekaiser_dominating(1), 1, card_in(hand)).
such_that(mordekaiser_dominating(1), paid(1), yours).
price(mordekaiser_dominating(1), do(discard, paid(1))).
target(mordekaiser_dominating(1), 1, (unit; gear)).
effect(mordekaiser_dominating(1), 1, kill, target(1)).

% Seraphine, Not Alone
type(seraphine_not_alone, unit). supertype(seraphine_not_alone, champion). cost(seraphine_not_alone, 5, 1).
printed_might(seraphine_not_alone, 1). domain(seraphine_not_alone, order). tag(seraphine_not_alone, (seraphine; piltover)).
ability(seraphine_not_alone, (seraphine_not_alone(1); seraphine_not_alone(2))).
trigger(seraphine_not_alone(1), play, me).
trigger(seraphine_not_alone(1), exhaust, me).
effect(seraphine_not_alone(1), 1, play_token(recruit, 1), you).
played_with(seraphine_not_alone(1), 1, to(base)).
group(seraphine_not_alone(2), 1, unit).
such_that(seraphine_not_alone(2), group(1), (another; status(exhausted); yours)).
grants(seraphine_not_alone(2), me, might(count(group(1)))).

% Mordekaiser, Iron Revenant
type(mordekaiser_iron_revenant, legend). domain(mordekaiser_iron_revenant, (fury; order)).
tag(mordekaiser_iron_revenant, mordekaiser).
ability(mordekaiser_iron_revenant, mordekaiser_iron_revenant(1)).
speed(mordekaiser_iron_revenant(1), reaction).
activated(mordekaiser_iron_revenant(1)).
payment(mordekaiser_iron_revenant(1), 1, card_in(trash)).
such_that(mordekaiser_iron_revenant(1), paid(1), (either(type(unit), type(gear)); yours)).
price(mordekaiser_iron_revenant(1), (do(banish, paid(1)); do(exhaust, me))).
effect(mordekaiser_iron_revenant(1), 1, add(power(any), 1), you).
spent_only_on(mordekaiser_iron_revenant(1), either(type(unit), type(gear))).

% Realm of Death
type(realm_of_death, spell). supertype(realm_of_death, signature). cost(realm_of_death, 2, 1).
domain(realm_of_death, (fury; order)). tag(realm_of_death, mordekaiser).
spell(realm_of_death, realm_of_death(1)).
target(realm_of_death(1), 1, unit).
such_that(realm_of_death(1), target(1), enemy).
effect(realm_of_death(1), 1, give(might(-2), this_turn), target(1)).
target(realm_of_death(1), 2, unit).
such_that(realm_of_death(1), target(2), friendly).
effect(realm_of_death(1), 2, give(might(2), this_turn), target(2)).
effect(realm_of_death(1), 3, fight(subject(2)), subject(1)).

% The Ball
type(the_ball, gear). supertype(the_ball, signature). cost(the_ball, 5, 1). domain(the_ball, (calm; mind)).
tag(the_ball, orianna).
keyword(the_ball, (deploy; ganking)).
ability(the_ball, the_ball(1)).
trigger(the_ball(1), play, me).
trigger(the_ball(1), move, me).
requires(the_ball(1), is(by, yours)).
effect(the_ball(1), 1, draw(1), you).
only_if(the_ball(1), 1, mode(1)).
group(the_ball(1), 1, unit).
such_that(the_ball(1), group(1), (enemy; here)).
effect(the_ball(1), 2, deal(2), all(group(1))).
only_if(the_ball(1), 2, mode(2)).
modes(the_ball(1), 2).

% K'Sante, Pride of Nazumah
type(ksante_pride_of_nazumah, legend). domain(ksante_pride_of_nazumah, (calm; body)). tag(ksante_pride_of_nazumah, ksante).
ability(ksante_pride_of_nazumah, ksante_pride_of_nazumah(1)).
activated(ksante_pride_of_nazumah(1)).
price(ksante_pride_of_nazumah(1), (energy(1); do(exhaust, me))).
target(ksante_pride_of_nazumah(1), 1, unit).
such_that(ksante_pride_of_nazumah(1), target(1), friendly).
grants(ksante_pride_of_nazumah(2), me, keyword(assault, keyword_of(me, shield))).
effect(ksante_pride_of_nazumah(1), 1, give(ability(ksante_pride_of_nazumah(2)), this_turn), target(1)).

% Ntofo Strikes
type(ntofo_strikes, spell). supertype(ntofo_strikes, signature). cost(ntofo_strikes, 2, 1). domain(ntofo_strikes, (calm; body)).
tag(ntofo_strikes, ksante).
keyword(ntofo_strikes, action).
spell(ntofo_strikes, ntofo_strikes(1)).
target(ntofo_strikes(1), 1, unit).
such_that(ntofo_strikes(1), target(1), friendly).
effect(ntofo_strikes(1), 1, give(keyword(shield, 2), this_turn), target(1)).
target(ntofo_strikes(1), 2, unit).
such_that(ntofo_strikes(1), target(2), enemy).
effect(ntofo_strikes(1), 2, deal(keyword_of(subject(1), shield)), target(2)).

% Evelynn, Agony's Embrace
type(evelynn_agonys_embrace, legend). domain(evelynn_agonys_embrace, (body; chaos)). tag(evelynn_agonys_embrace, evelynn).
ability(evelynn_agonys_embrace, evelynn_agonys_embrace(1)).
trigger(evelynn_agonys_embrace(1), play, any).
times_a_turn(evelynn_agonys_embrace(1), 1).
requires(evelynn_agonys_embrace(1), (is(it, non(supertype(token))); is(by, yours); played_from(facedown))).
effect(evelynn_agonys_embrace(1), 1, draw(1), you).
group(evelynn_agonys_embrace(1), 1, card_in(hand)).
such_that(evelynn_agonys_embrace(1), group(1), yours).
effect(evelynn_agonys_embrace(1), 2, pick(group(1)), you).
only_if(evelynn_agonys_embrace(1), 2, non(your_turn)).
effect(evelynn_agonys_embrace(1), 3, discard, affected(2)).
only_if(evelynn_agonys_embrace(1), 3, non(your_turn)).

% Bandle Scouts' Academy
type(bandle_scouts_academy, battlefield).
ability(bandle_scouts_academy, bandle_scouts_academy(1)).
trigger(bandle_scouts_academy(1), hide, any).
requires(bandle_scouts_academy(1), (is(it, here); is(by, yours))).
effect(bandle_scouts_academy(1), 1, play_token(gold, 1), you).
played_with(bandle_scouts_academy(1), 1, exhausted).

% Durand Memorial
type(durand_memorial, battlefield).
ability(durand_memorial, durand_memorial(1)).
trigger(durand_memorial(1), defend, you).
requires(durand_memorial(1), is(there, here)).
target(durand_memorial(1), 1, unit).
such_that(durand_memorial(1), target(1), (yours; here)).
effect(durand_memorial(1), 1, give(keyword(tank, 1), this_combat), target(1)).

% Packed Amphitheater
type(packed_amphitheater, battlefield).
ability(packed_amphitheater, packed_amphitheater(1)).
group(packed_amphitheater(1), 1, unit).
such_that(packed_amphitheater(1), group(1), (supertype(champion); here)).
grants(packed_amphitheater(1), all(group(1)), might(1)).

% Ruined Monastery
type(ruined_monastery, battlefield).
ability(ruined_monastery, ruined_monastery(1)).
trigger(ruined_monastery(1), conquer, you).
requires(ruined_monastery(1), is(there, here)).
optional(ruined_monastery(1)).
group(ruined_monastery(1), 1, card_in(hand)).
such_that(ruined_monastery(1), group(1), yours).
effect(ruined_monastery(1), 1, pick(group(1)), you).
effect(ruined_monastery(1), 2, discard, affected(1)).
effect(ruined_monastery(1), 3, channel(1, exhausted), you).
