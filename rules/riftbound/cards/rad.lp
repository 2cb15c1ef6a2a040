% The set RAD, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Amateur Demolitionist
type(amateur_demolitionist, unit). cost(amateur_demolitionist, 2, 0). printed_might(amateur_demolitionist, 1).
domain(amateur_demolitionist, fury). tag(amateur_demolitionist, (bandle_city; yordle)).
ability(amateur_demolitionist, amateur_demolitionist(1)).
trigger(amateur_demolitionist(1), play, me).
group(amateur_demolitionist(1), 1, battlefield).
effect(amateur_demolitionist(1), 1, play_token(bomb, 1), you).
played_with(amateur_demolitionist(1), 1, to_any(group(1))).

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

% Brawl
type(brawl, spell). cost(brawl, 3, 1). domain(brawl, fury).
keyword(brawl, action).
spell(brawl, brawl(1)).
target(brawl(1), 1, unit).
effect(brawl(1), 1, give(keyword(assault, might_of(target(1))), this_turn), target(1)).

% Lingering Animus
type(lingering_animus, unit). cost(lingering_animus, 2, 0). printed_might(lingering_animus, 2). domain(lingering_animus, fury).
tag(lingering_animus, (shadow_isles; spirit)).
ability(lingering_animus, lingering_animus(1)).
group(lingering_animus(1), 1, (unit; gear)).
such_that(lingering_animus(1), group(1), friendly).
requires(lingering_animus(1), at_least(so_far(die, group(1)), 1)).
works_in(lingering_animus(1), play).
passive(lingering_animus(1), me, enters_ready).

% Scorched Earth
type(scorched_earth, spell). cost(scorched_earth, 4, 1). domain(scorched_earth, fury).
keyword(scorched_earth, action).
spell(scorched_earth, scorched_earth(1)).
target(scorched_earth(1), 1, unit).
quantity(scorched_earth(1), target(1), 0, 5).
such_that(scorched_earth(1), target(1), at_battlefield).
together(scorched_earth(1), target(1), same_place).
effect(scorched_earth(1), 1, split(5), target(1)).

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

% Forbidden Technique
type(forbidden_technique, spell). cost(forbidden_technique, 2, 0). domain(forbidden_technique, fury).
spell(forbidden_technique, forbidden_technique(1)).
target(forbidden_technique(1), 1, unit).
effect(forbidden_technique(1), 1, ready, target(1)).
ability(forbidden_technique, forbidden_technique(2)).
trigger(forbidden_technique(2), play, any).
requires(forbidden_technique(2), (is(it, non(supertype(token))); is(it, has_at_least(energy, 7)); is(by, yours))).
optional(forbidden_technique(2)).
works_in(forbidden_technique(2), trash).
price(forbidden_technique(3), (energy(1); power(fury, 2))).
effect(forbidden_technique(2), 1, play, me).
played_with(forbidden_technique(2), 1, (for(forbidden_technique(3)); then(banishment))).

% Incorrigible Construct
type(incorrigible_construct, unit). cost(incorrigible_construct, 4, 0). printed_might(incorrigible_construct, 4).
domain(incorrigible_construct, fury). tag(incorrigible_construct, (piltover; mech)).
ability(incorrigible_construct, (incorrigible_construct(1); incorrigible_construct(2))).
keyword(incorrigible_construct, show_off).
show_off(incorrigible_construct(1)).
payment(incorrigible_construct(1), 1, (unit; gear; card_in(hand))).
such_that(incorrigible_construct(1), paid(1), (either(type(unit), type(gear)); tag(mech))).
requires(incorrigible_construct(2), showed_off).
works_in(incorrigible_construct(2), play).
passive(incorrigible_construct(2), me, enters_ready).

% Runeblade Anvil
type(runeblade_anvil, gear). cost(runeblade_anvil, 1, 0). domain(runeblade_anvil, fury).
ability(runeblade_anvil, (runeblade_anvil(1); runeblade_anvil(2))).
trigger(runeblade_anvil(1), play, me).
trigger(runeblade_anvil(1), leave, me).
effect(runeblade_anvil(1), 1, put_top_in(banishment, 1), you).
effect(runeblade_anvil(1), 2, give(rule(may_play_from(banishment)), until_your(ending)), affected(1)).
activated(runeblade_anvil(2)).
price(runeblade_anvil(2), (energy(2); power(chaos, 1); do(exhaust, me))).
effect(runeblade_anvil(2), 1, kill, me).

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

% Akali, Brash
type(akali_brash, unit). supertype(akali_brash, champion). cost(akali_brash, 5, 1). printed_might(akali_brash, 5).
domain(akali_brash, fury). tag(akali_brash, (akali; ionia)).
ability(akali_brash, (akali_brash(1); akali_brash(2))).
trigger(akali_brash(1), move, me).
nth_time(akali_brash(1), 1).
effect(akali_brash(1), 1, add(energy, 1), you).
effect(akali_brash(1), 2, add(power(any), 1), you).
trigger(akali_brash(2), move, me).
nth_time(akali_brash(2), 2).
effect(akali_brash(2), 1, put_top_in(banishment, 1), you).
effect(akali_brash(2), 2, give(rule(may_play_from(banishment)), until_your(ending)), affected(1)).

% Coalesced Energy
type(coalesced_energy, unit). cost(coalesced_energy, 4, 2). printed_might(coalesced_energy, 4). domain(coalesced_energy, fury).
tag(coalesced_energy, shurima).
ability(coalesced_energy, coalesced_energy(1)).
trigger(coalesced_energy(1), start_of(ending), you).
group(coalesced_energy(1), 1, rune).
such_that(coalesced_energy(1), group(1), yours).
effect(coalesced_energy(1), 1, recycle, all(group(1))).
effect(coalesced_energy(1), 2, channel(4, exhausted), you).

% Detonation Amplifier
type(detonation_amplifier, gear). cost(detonation_amplifier, 4, 1). domain(detonation_amplifier, fury).
keyword(detonation_amplifier, deploy).
ability(detonation_amplifier, (detonation_amplifier(1); detonation_amplifier(2))).
trigger(detonation_amplifier(1), play, me).
optional(detonation_amplifier(1)).
payment(detonation_amplifier(1), 1, (unit; gear)).
such_that(detonation_amplifier(1), paid(1), (friendly; another)).
price(detonation_amplifier(1), do(kill, paid(1))).
effect(detonation_amplifier(1), 1, draw(1), you).
group(detonation_amplifier(2), 1, (unit; gear)).
such_that(detonation_amplifier(2), group(1), (friendly; here)).
passive(detonation_amplifier(2), all(group(1)), triggers_again(die)).

% Drakehound Packmaster
type(drakehound_packmaster, unit). cost(drakehound_packmaster, 9, 2). printed_might(drakehound_packmaster, 9).
domain(drakehound_packmaster, fury). tag(drakehound_packmaster, noxus).
ability(drakehound_packmaster, drakehound_packmaster(1)).
trigger(drakehound_packmaster(1), play, me).
effect(drakehound_packmaster(1), 1, reveal_top(1), opponents).
group(drakehound_packmaster(1), 1, among(affected(1))).
such_that(drakehound_packmaster(1), group(1), in_zone(deck)).
effect(drakehound_packmaster(1), 2, pick(group(1)), you).
effect(drakehound_packmaster(1), 3, banish, affected(2)).
effect(drakehound_packmaster(1), 4, play, affected(3)).
played_with(drakehound_packmaster(1), 4, ignoring(cost)).
group(drakehound_packmaster(1), 2, among(affected(1))).
such_that(drakehound_packmaster(1), group(2), in_zone(deck)).
effect(drakehound_packmaster(1), 5, recycle, all(group(2))).

% Firebrand Raider
type(firebrand_raider, unit). cost(firebrand_raider, 6, 1). printed_might(firebrand_raider, 6). domain(firebrand_raider, fury).
tag(firebrand_raider, freljord).
ability(firebrand_raider, (firebrand_raider(1); firebrand_raider(2); firebrand_raider(3); firebrand_raider(4))).
works_in(firebrand_raider(1), play).
passive(firebrand_raider(1), me, enters_ready).
trigger(firebrand_raider(2), play, me).
group(firebrand_raider(2), 1, unit).
such_that(firebrand_raider(2), group(1), enemy).
effect(firebrand_raider(2), 1, ready, all(group(1))).
group(firebrand_raider(3), 1, card_being_played).
such_that(firebrand_raider(3), group(1), (type(unit); another)).
passive(firebrand_raider(3), all(group(1)), enters_ready).
group(firebrand_raider(4), 1, unit).
passive(firebrand_raider(4), all(group(1)), skips(awaken)).

% Mordekaiser, Twice Slain
type(mordekaiser_twice_slain, unit). supertype(mordekaiser_twice_slain, champion). cost(mordekaiser_twice_slain, 7, 1).
printed_might(mordekaiser_twice_slain, 5). domain(mordekaiser_twice_slain, fury).
tag(mordekaiser_twice_slain, (mordekaiser; noxus; spirit)).
keyword(mordekaiser_twice_slain, accelerate).
keyword(mordekaiser_twice_slain, assault, 3).
ability(mordekaiser_twice_slain, mordekaiser_twice_slain(1)).
replaces(mordekaiser_twice_slain(1), die, me).
times_a_turn(mordekaiser_twice_slain(1), 1).
optional(mordekaiser_twice_slain(1)).
payment(mordekaiser_twice_slain(1), 1, unit).
such_that(mordekaiser_twice_slain(1), paid(1), friendly).
price(mordekaiser_twice_slain(1), do(kill, paid(1))).
effect(mordekaiser_twice_slain(1), 1, heal, me).
effect(mordekaiser_twice_slain(1), 2, exhaust, me).
effect(mordekaiser_twice_slain(1), 3, recall, me).

% Ekko, Revolutionary
type(ekko_revolutionary, unit). supertype(ekko_revolutionary, champion). cost(ekko_revolutionary, 5, 1).
printed_might(ekko_revolutionary, 4). domain(ekko_revolutionary, fury). tag(ekko_revolutionary, (ekko; zaun)).
ability(ekko_revolutionary, (ekko_revolutionary(1); ekko_revolutionary(2))).
works_in(ekko_revolutionary(1), play).
passive(ekko_revolutionary(1), me, enters_ready).
keyword(ekko_revolutionary, assault).
speed(ekko_revolutionary(2), action).
activated(ekko_revolutionary(2)).
payment(ekko_revolutionary(2), 1, card_in(hand)).
such_that(ekko_revolutionary(2), paid(1), yours).
price(ekko_revolutionary(2), (do(discard, paid(1)); energy(1); power(fury, 1))).
effect(ekko_revolutionary(2), 1, banish, me).
effect(ekko_revolutionary(2), 2, play, me).
played_with(ekko_revolutionary(2), 2, (to(base); ignoring(cost))).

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

% Ziggs, Short-Fused
type(ziggs_short_fused, unit). supertype(ziggs_short_fused, champion). cost(ziggs_short_fused, 5, 1).
printed_might(ziggs_short_fused, 5). domain(ziggs_short_fused, fury). tag(ziggs_short_fused, (ziggs; zaun; yordle)).
ability(ziggs_short_fused, (ziggs_short_fused(1); ziggs_short_fused(2))).
trigger(ziggs_short_fused(1), play, me).
group(ziggs_short_fused(1), 1, battlefield).
effect(ziggs_short_fused(1), 1, play_token(bomb, 1), you).
played_with(ziggs_short_fused(1), 1, to_any(group(1))).
group(ziggs_short_fused(2), 1, (gear; ability)).
such_that(ziggs_short_fused(2), group(1), (type(gear); friendly)).
passive(ziggs_short_fused(2), all(group(1)), bonus_damage(1)).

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
requires(sanctum_conservator(1), (is(it, non(supertype(token))); is(it, has_at_least(energy, 7)); is(by, yours))).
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

% Battle Preparations
type(battle_preparations, spell). cost(battle_preparations, 2, 0). domain(battle_preparations, calm).
keyword(battle_preparations, (reaction; show_off)).
ability(battle_preparations, battle_preparations(1)).
show_off(battle_preparations(1)).
payment(battle_preparations(1), 1, (gear; card_in(hand))).
such_that(battle_preparations(1), paid(1), type(gear)).
spell(battle_preparations, battle_preparations(2)).
target(battle_preparations(2), 1, unit).
effect(battle_preparations(2), 1, give(might(2), this_turn), target(1)).
target(battle_preparations(2), 2, rune).
quantity(battle_preparations(2), target(2), 0, 2).
effect(battle_preparations(2), 2, ready, target(2)).
only_if(battle_preparations(2), 2, showed_off).

% Command: Attack
type(command_attack, spell). cost(command_attack, 1, 1). domain(command_attack, calm).
spell(command_attack, command_attack(1)).
target(command_attack(1), 1, gear).
such_that(command_attack(1), target(1), (friendly; keyword(deploy))).
in_mode(command_attack(1), target(1), 1).
in_mode(command_attack(1), destination(1), 1).
such_that(command_attack(1), destination(1), at_battlefield).
effect(command_attack(1), 1, move(destination(1)), target(1)).
only_if(command_attack(1), 1, mode(1)).
effect(command_attack(1), 2, look(5), you).
only_if(command_attack(1), 2, mode(2)).
group(command_attack(1), 1, among(affected(2))).
such_that(command_attack(1), group(1), type(gear)).
effect(command_attack(1), 3, pick(group(1)), you).
only_if(command_attack(1), 3, mode(2)).
quantity(command_attack(1), group(1), 0, 1).
effect(command_attack(1), 4, reveal, affected(3)).
only_if(command_attack(1), 4, (mode(2); did(3))).
effect(command_attack(1), 5, draw_these, affected(3)).
only_if(command_attack(1), 5, (mode(2); did(3))).
group(command_attack(1), 2, among(affected(2))).
such_that(command_attack(1), group(2), in_zone(deck)).
effect(command_attack(1), 6, recycle, all(group(2))).
only_if(command_attack(1), 6, mode(2)).
modes(command_attack(1), 2).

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
requires(storm_raptor(1), (is(it, type(unit)); is(it, status(stunned)); is(it, enemy); is(it, here))).
effect(storm_raptor(1), 1, draw(1), you).

% Watchful Curator
type(watchful_curator, unit). cost(watchful_curator, 3, 1). printed_might(watchful_curator, 4). domain(watchful_curator, calm).
tag(watchful_curator, piltover).
ability(watchful_curator, watchful_curator(1)).
group(watchful_curator(1), 1, gear).
such_that(watchful_curator(1), group(1), yours).
grants(watchful_curator(1), all(group(1)), keyword(deflect, 1)).

% Ahri, Confident
type(ahri_confident, unit). supertype(ahri_confident, champion). cost(ahri_confident, 4, 1). printed_might(ahri_confident, 4).
domain(ahri_confident, calm). tag(ahri_confident, (ahri; ionia)).
keyword(ahri_confident, disarm).
ability(ahri_confident, ahri_confident(1)).
trigger(ahri_confident(1), lose_might, any).
requires(ahri_confident(1), (is(it, type(unit)); is(it, enemy); is(it, here); is(by, yours))).
effect(ahri_confident(1), 1, give(might(1), this_turn), me).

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

% Hush
type(hush, spell). cost(hush, 1, 2). domain(hush, calm).
keyword(hush, reaction).
spell(hush, hush(1)).
target(hush(1), 1, spell).
such_that(hush(1), target(1), has_at_least(power, 2)).
effect(hush(1), 1, counter, target(1)).

% Orianna, Exquisite
type(orianna_exquisite, unit). supertype(orianna_exquisite, champion). cost(orianna_exquisite, 3, 0).
printed_might(orianna_exquisite, 4). domain(orianna_exquisite, calm). tag(orianna_exquisite, (orianna; piltover)).
keyword(orianna_exquisite, shield).
ability(orianna_exquisite, orianna_exquisite(1)).
group(orianna_exquisite(1), 1, gear).
such_that(orianna_exquisite(1), group(1), (friendly; here)).
requires(orianna_exquisite(1), non(some(group(1)))).
passive(orianna_exquisite(1), me, cannot(deal_combat_damage)).

% Riven, Broken Blade
type(riven_broken_blade, unit). supertype(riven_broken_blade, champion). cost(riven_broken_blade, 4, 0).
printed_might(riven_broken_blade, 4). domain(riven_broken_blade, calm). tag(riven_broken_blade, (riven; noxus)).
ability(riven_broken_blade, riven_broken_blade(1)).
trigger(riven_broken_blade(1), exhaust, me).
fresh_mode(riven_broken_blade(1)).
effect(riven_broken_blade(1), 1, buff, me).
only_if(riven_broken_blade(1), 1, mode(1)).
price(riven_broken_blade(2), do(spend_buff, me)).
effect(riven_broken_blade(1), 2, pay(riven_broken_blade(2)), you).
only_if(riven_broken_blade(1), 2, mode(2)).
target(riven_broken_blade(1), 1, unit).
such_that(riven_broken_blade(1), target(1), enemy).
in_mode(riven_broken_blade(1), target(1), 2).
effect(riven_broken_blade(1), 3, stun, target(1)).
only_if(riven_broken_blade(1), 3, (mode(2); did(2))).
price(riven_broken_blade(3), do(spend_buff, me)).
effect(riven_broken_blade(1), 4, pay(riven_broken_blade(3)), you).
only_if(riven_broken_blade(1), 4, mode(3)).
effect(riven_broken_blade(1), 5, ready, me).
only_if(riven_broken_blade(1), 5, (mode(3); did(4))).
modes(riven_broken_blade(1), 3).

% Hunting Blind
type(hunting_blind, gear). cost(hunting_blind, 4, 2). domain(hunting_blind, calm).
keyword(hunting_blind, deploy).
ability(hunting_blind, (hunting_blind(1); hunting_blind(2))).
trigger(hunting_blind(1), play, me).
optional(hunting_blind(1)).
target(hunting_blind(1), 1, unit).
such_that(hunting_blind(1), target(1), enemy).
effect(hunting_blind(1), 1, move(here), target(1)).
only_if(hunting_blind(1), 1, is(me, at_battlefield)).
group(hunting_blind(2), 1, unit).
such_that(hunting_blind(2), group(1), (friendly; here)).
grants(hunting_blind(2), all(group(1)), keyword(shield, 2)).

% K'Sante, Dauntless
type(ksante_dauntless, unit). supertype(ksante_dauntless, champion). cost(ksante_dauntless, 4, 1).
printed_might(ksante_dauntless, 4). domain(ksante_dauntless, calm). tag(ksante_dauntless, (ksante; shurima)).
keyword(ksante_dauntless, shield).
ability(ksante_dauntless, ksante_dauntless(1)).
trigger(ksante_dauntless(1), attack, me).
trigger(ksante_dauntless(1), defend, me).
target(ksante_dauntless(1), 1, unit).
such_that(ksante_dauntless(1), target(1), (yours; here)).
effect(ksante_dauntless(1), 1, give(keyword(shield, keyword_of(target(1), shield)), this_turn), target(1)).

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

% Fanfare
type(fanfare, spell). cost(fanfare, 3, 0). domain(fanfare, mind).
spell(fanfare, fanfare(1)).
trigger(fanfare(2), play, any).
times_a_turn(fanfare(2), 3).
requires(fanfare(2), (is(it, type(unit)); is(by, yours))).
effect(fanfare(2), 1, draw(1), you).
effect(fanfare(1), 1, delay(fanfare(2), this_turn), you).

% High Note
type(high_note, spell). cost(high_note, 3, 0). domain(high_note, mind).
keyword(high_note, reaction).
spell(high_note, high_note(1)).
target(high_note(1), 1, unit).
group(high_note(1), 1, unit).
such_that(high_note(1), group(1), (status(exhausted); yours)).
effect(high_note(1), 1, give(might(minus(0, count(group(1)))), this_turn), target(1)).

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

% Resource Extractor
type(resource_extractor, gear). cost(resource_extractor, 1, 0). domain(resource_extractor, mind).
keyword(resource_extractor, deploy).
ability(resource_extractor, resource_extractor(1)).
trigger(resource_extractor(1), start_of(ending), you).
requires(resource_extractor(1), (is(me, at_battlefield); is(here, yours))).
effect(resource_extractor(1), 1, play_token(gold, 1), you).
played_with(resource_extractor(1), 1, exhausted).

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

% Clanging Sentry
type(clanging_sentry, unit). cost(clanging_sentry, 3, 0). printed_might(clanging_sentry, 2). domain(clanging_sentry, mind).
tag(clanging_sentry, (piltover; mech)).
ability(clanging_sentry, clanging_sentry(1)).
group(clanging_sentry(1), 1, (unit; gear)).
such_that(clanging_sentry(1), group(1), (yours; tag(mech))).
grants(clanging_sentry(1), all(group(1)), keyword(disarm, 1)).

% Improvised Projectile
type(improvised_projectile, spell). cost(improvised_projectile, 3, 1). domain(improvised_projectile, mind).
keyword(improvised_projectile, action).
spell(improvised_projectile, improvised_projectile(1)).
target(improvised_projectile(1), 1, gear).
such_that(improvised_projectile(1), target(1), friendly).
target(improvised_projectile(1), 2, unit).
such_that(improvised_projectile(1), target(2), at_battlefield).
effect(improvised_projectile(1), 1, deal(energy_cost_of(target(1))), target(2)).

% Piltovan Guidebot
type(piltovan_guidebot, unit). cost(piltovan_guidebot, 4, 0). printed_might(piltovan_guidebot, 3).
domain(piltovan_guidebot, mind). tag(piltovan_guidebot, (piltover; mech)).
ability(piltovan_guidebot, piltovan_guidebot(1)).
trigger(piltovan_guidebot(1), play, any).
requires(piltovan_guidebot(1), (is(it, non(supertype(token))); is(by, yours))).
optional(piltovan_guidebot(1)).
effect(piltovan_guidebot(1), 1, give(base_might(energy_cost_of(it)), this_turn), me).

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

% The Empyrean
type(the_empyrean, unit). cost(the_empyrean, 8, 0). printed_might(the_empyrean, 8). domain(the_empyrean, mind).
tag(the_empyrean, (ionia; dragon)).
ability(the_empyrean, (the_empyrean(1); the_empyrean(2))).
keyword(the_empyrean, show_off).
show_off(the_empyrean(1)).
payment(the_empyrean(1), 1, (unit; gear; facedown; card_in(hand))).
such_that(the_empyrean(1), paid(1), non(supertype(token))).
trigger(the_empyrean(2), play, me).
requires(the_empyrean(2), showed_off).
effect(the_empyrean(2), 1, predict(power_cost_of(paid(1))), you).
effect(the_empyrean(2), 2, draw(2), you).

% Ekko, Ingenious
type(ekko_ingenious, unit). supertype(ekko_ingenious, champion). cost(ekko_ingenious, 3, 0). printed_might(ekko_ingenious, 4).
domain(ekko_ingenious, mind). tag(ekko_ingenious, (ekko; zaun)).
ability(ekko_ingenious, ekko_ingenious(1)).
additional_cost(ekko_ingenious(1)).
payment(ekko_ingenious(1), 1, unit).
such_that(ekko_ingenious(1), paid(1), friendly).
price(ekko_ingenious(1), do(return_to_hand, paid(1))).
keyword(ekko_ingenious, ganking).

% Gravity Field
type(gravity_field, gear). cost(gravity_field, 5, 1). domain(gravity_field, mind).
keyword(gravity_field, (deploy; deathknell)).
ability(gravity_field, (gravity_field(1); gravity_field(3))).
price(gravity_field(2), (energy(1); power(any, 1))).
passive(gravity_field(1), opponents, pays_to_move_here(gravity_field(2), once)).
deathknell(gravity_field(3)).
effect(gravity_field(3), 1, draw(1), you).

% Kai'Sa, Rebel
type(kaisa_rebel, unit). supertype(kaisa_rebel, champion). cost(kaisa_rebel, 5, 1). printed_might(kaisa_rebel, 5).
domain(kaisa_rebel, mind). tag(kaisa_rebel, (kaisa; the_void)).
keyword(kaisa_rebel, disarm).
ability(kaisa_rebel, kaisa_rebel(1)).
requires(kaisa_rebel(1), is(me, in_showdown)).
group(kaisa_rebel(1), 1, card_being_played).
such_that(kaisa_rebel(1), group(1), (type(spell); yours)).
grants(kaisa_rebel(1), all(group(1)), keyword(reaction, 1)).

% Seraphine, Inspiring
type(seraphine_inspiring, unit). supertype(seraphine_inspiring, champion). cost(seraphine_inspiring, 4, 1).
printed_might(seraphine_inspiring, 3). domain(seraphine_inspiring, mind). tag(seraphine_inspiring, (seraphine; piltover)).
keyword(seraphine_inspiring, disarm, 2).
ability(seraphine_inspiring, seraphine_inspiring(1)).
trigger(seraphine_inspiring(1), exhaust, any).
at_least_together(seraphine_inspiring(1), 3).
times_a_turn(seraphine_inspiring(1), 1).
requires(seraphine_inspiring(1), (is(it, type(unit)); is(it, friendly); is(by, yours))).
optional(seraphine_inspiring(1)).
effect(seraphine_inspiring(1), 1, draw(1), you).

% Spirit of the Forge
type(spirit_of_the_forge, unit). cost(spirit_of_the_forge, 6, 1). printed_might(spirit_of_the_forge, 4).
domain(spirit_of_the_forge, mind). tag(spirit_of_the_forge, (freljord; spirit)).
ability(spirit_of_the_forge, (spirit_of_the_forge(1); spirit_of_the_forge(2))).
optional_cost(spirit_of_the_forge(1), extra).
payment(spirit_of_the_forge(1), 1, gear).
such_that(spirit_of_the_forge(1), paid(1), friendly).
price(spirit_of_the_forge(1), do(return_to_hand, paid(1))).
trigger(spirit_of_the_forge(2), play, me).
requires(spirit_of_the_forge(2), paid(extra)).
effect(spirit_of_the_forge(2), 1, ready, me).
effect(spirit_of_the_forge(2), 2, give(might(energy_cost_of(paid(1))), this_turn), me).

% Clocktower Guardian
type(clocktower_guardian, unit). cost(clocktower_guardian, 8, 2). printed_might(clocktower_guardian, 8).
domain(clocktower_guardian, mind). tag(clocktower_guardian, shurima).
ability(clocktower_guardian, (clocktower_guardian(1); clocktower_guardian(2))).
trigger(clocktower_guardian(1), play, me).
trigger(clocktower_guardian(1), hold, me).
effect(clocktower_guardian(1), 1, predict(3), you).
keyword(clocktower_guardian, deathknell).
deathknell(clocktower_guardian(2)).
effect(clocktower_guardian(2), 1, put_top_in(banishment, 1), you).
effect(clocktower_guardian(2), 2, may, affected(1)).
effect(clocktower_guardian(2), 3, play, affected(1)).
only_if(clocktower_guardian(2), 3, did(2)).
played_with(clocktower_guardian(2), 3, ignoring(energy)).

% Orianna, Mechanical Marvel
type(orianna_mechanical_marvel, unit). supertype(orianna_mechanical_marvel, champion). cost(orianna_mechanical_marvel, 5, 0).
printed_might(orianna_mechanical_marvel, 5). domain(orianna_mechanical_marvel, mind).
tag(orianna_mechanical_marvel, (orianna; piltover)).
ability(orianna_mechanical_marvel, orianna_mechanical_marvel(1)).
requires(orianna_mechanical_marvel(1), is(me, at_battlefield)).
group(orianna_mechanical_marvel(1), 1, card_being_played).
such_that(orianna_mechanical_marvel(1), group(1), (type(gear); yours)).
passive(orianna_mechanical_marvel(1), all(group(1)), may_cost_less_once(1, 1)).

% Hold 'Em
type(hold_em, spell). cost(hold_em, 3, 0). domain(hold_em, body).
keyword(hold_em, action).
ability(hold_em, hold_em(1)).
group(hold_em(1), 1, (unit; gear)).
such_that(hold_em(1), group(1), at_battlefield).
requires(hold_em(1), at_least(your_deeds(play, group(1)), 1)).
works_in(hold_em(1), play).
passive(hold_em(1), me, costs_less(2, 0)).
spell(hold_em, hold_em(2)).
target(hold_em(2), 1, unit).
effect(hold_em(2), 1, give(might(3), this_turn), target(1)).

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

% Pillaged Armory
type(pillaged_armory, gear). cost(pillaged_armory, 1, 0). domain(pillaged_armory, body).
keyword(pillaged_armory, deploy).
ability(pillaged_armory, (pillaged_armory(1); pillaged_armory(2))).
trigger(pillaged_armory(1), play, me).
target(pillaged_armory(1), 1, unit).
such_that(pillaged_armory(1), target(1), friendly).
effect(pillaged_armory(1), 1, buff, target(1)).
trigger(pillaged_armory(2), conquer, you).
requires(pillaged_armory(2), is(there, here)).
target(pillaged_armory(2), 1, unit).
such_that(pillaged_armory(2), target(1), friendly).
effect(pillaged_armory(2), 1, buff, target(1)).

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

% Bloodscent Swarm
type(bloodscent_swarm, unit). cost(bloodscent_swarm, 8, 2). printed_might(bloodscent_swarm, 8). domain(bloodscent_swarm, body).
tag(bloodscent_swarm, shurima).
ability(bloodscent_swarm, bloodscent_swarm(1)).
works_in(bloodscent_swarm(1), play).
group(bloodscent_swarm(1), 1, battlefield).
passive(bloodscent_swarm(1), me, costs_less(times(2, your_deeds(conquer, group(1))), 0)).

% Elnuk Herd
type(elnuk_herd, unit). cost(elnuk_herd, 6, 0). printed_might(elnuk_herd, 5). domain(elnuk_herd, body). tag(elnuk_herd, freljord).
keyword(elnuk_herd, hidden).
ability(elnuk_herd, elnuk_herd(1)).
trigger(elnuk_herd(1), play, me).
target(elnuk_herd(1), 1, unit).
such_that(elnuk_herd(1), target(1), friendly).
effect(elnuk_herd(1), 1, give(might(3), this_turn), target(1)).
effect(elnuk_herd(1), 2, recycle, me).
only_if(elnuk_herd(1), 2, played_from(facedown)).

% Primordial Roar
type(primordial_roar, spell). cost(primordial_roar, 4, 2). domain(primordial_roar, body).
ability(primordial_roar, primordial_roar(1)).
keyword(primordial_roar, show_off).
show_off(primordial_roar(1)).
payment(primordial_roar(1), 1, (unit; card_in(hand))).
such_that(primordial_roar(1), paid(1), type(unit)).
spell(primordial_roar, primordial_roar(2)).
target(primordial_roar(2), 1, unit).
effect(primordial_roar(2), 1, deal(might_of(paid(1))), target(1)).
only_if(primordial_roar(2), 1, showed_off).

% Stalwart Goatherd
type(stalwart_goatherd, unit). cost(stalwart_goatherd, 4, 0). printed_might(stalwart_goatherd, 2).
domain(stalwart_goatherd, body). tag(stalwart_goatherd, mount_targon).
keyword(stalwart_goatherd, shield, 2).
ability(stalwart_goatherd, stalwart_goatherd(1)).
trigger(stalwart_goatherd(1), play, me).
optional(stalwart_goatherd(1)).
target(stalwart_goatherd(1), 1, gear).
such_that(stalwart_goatherd(1), target(1), has_at_most(energy, 4)).
effect(stalwart_goatherd(1), 1, kill, target(1)).

% Cataclysm
type(cataclysm, spell). cost(cataclysm, 4, 1). domain(cataclysm, body).
spell(cataclysm, cataclysm(1)).
passive(cataclysm(2), opponents, cannot(play_any(spell))).
effect(cataclysm(1), 1, delay(cataclysm(2), this_turn), you).
target(cataclysm(1), 1, unit).
such_that(cataclysm(1), target(1), friendly).
such_that(cataclysm(1), destination(1), (occupied; enemy; at_battlefield)).
effect(cataclysm(1), 2, move(destination(1)), target(1)).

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

% Jarvan IV, Martial Paragon
type(jarvan_iv_martial_paragon, unit). supertype(jarvan_iv_martial_paragon, champion). cost(jarvan_iv_martial_paragon, 4, 1).
printed_might(jarvan_iv_martial_paragon, 4). domain(jarvan_iv_martial_paragon, body).
tag(jarvan_iv_martial_paragon, (jarvan_iv; demacia)).
ability(jarvan_iv_martial_paragon, (jarvan_iv_martial_paragon(1); jarvan_iv_martial_paragon(2))).
group(jarvan_iv_martial_paragon(1), 1, card_being_played).
such_that(jarvan_iv_martial_paragon(1), group(1), (type(gear); yours; keyword(deploy))).
grants(jarvan_iv_martial_paragon(1), all(group(1)), keyword(action, 1)).
trigger(jarvan_iv_martial_paragon(2), conquer, me).
group(jarvan_iv_martial_paragon(2), 1, gear).
such_that(jarvan_iv_martial_paragon(2), group(1), (friendly; keyword(deploy); here)).
requires(jarvan_iv_martial_paragon(2), some(group(1))).
effect(jarvan_iv_martial_paragon(2), 1, channel(1, exhausted), you).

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

% Explosimian
type(explosimian, unit). cost(explosimian, 6, 0). printed_might(explosimian, 6). domain(explosimian, chaos).
tag(explosimian, zaun).
ability(explosimian, explosimian(1)).
trigger(explosimian(1), hold, me).
group(explosimian(1), 1, battlefield).
effect(explosimian(1), 1, pick(group(1)), you).
effect(explosimian(1), 2, play_token(bomb, 3), you).
played_with(explosimian(1), 2, to(affected(1))).

% Momentary Companion
type(momentary_companion, unit). cost(momentary_companion, 4, 0). printed_might(momentary_companion, 4).
domain(momentary_companion, chaos). tag(momentary_companion, (shadow_isles; demon)).
keyword(momentary_companion, hidden).
ability(momentary_companion, momentary_companion(1)).
trigger(momentary_companion(1), play, me).
requires(momentary_companion(1), non(your_turn)).
effect(momentary_companion(1), 1, give(keyword(temporary, 1), for_good), me).

% Satchel Charge
type(satchel_charge, spell). cost(satchel_charge, 3, 1). domain(satchel_charge, chaos).
keyword(satchel_charge, action).
spell(satchel_charge, satchel_charge(1)).
target(satchel_charge(1), 1, unit).
such_that(satchel_charge(1), target(1), friendly).
effect(satchel_charge(1), 1, move(destination(1)), target(1)).
group(satchel_charge(1), 1, battlefield).
effect(satchel_charge(1), 2, play_token(bomb, 1), you).
played_with(satchel_charge(1), 2, to_any(group(1))).

% Siren of the Shallows
type(siren_of_the_shallows, unit). cost(siren_of_the_shallows, 2, 0). printed_might(siren_of_the_shallows, 1).
domain(siren_of_the_shallows, chaos). tag(siren_of_the_shallows, bilgewater).
keyword(siren_of_the_shallows, (disarm; ganking)).

% Siren's Song
type(sirens_song, spell). cost(sirens_song, 2, 0). domain(sirens_song, chaos).
keyword(sirens_song, reaction).
spell(sirens_song, sirens_song(1)).
target(sirens_song(1), 1, unit).
such_that(sirens_song(1), target(1), (enemy; this_turn(move))).
effect(sirens_song(1), 1, move(destination(1)), target(1)).

% Suave Negotiator
type(suave_negotiator, unit). cost(suave_negotiator, 3, 0). printed_might(suave_negotiator, 3). domain(suave_negotiator, chaos).
tag(suave_negotiator, (bilgewater; demon)).
ability(suave_negotiator, suave_negotiator(1)).
trigger(suave_negotiator(1), play, me).
target(suave_negotiator(1), 1, player).
such_that(suave_negotiator(1), target(1), enemy).
effect(suave_negotiator(1), 1, draw(1), you).
effect(suave_negotiator(1), 2, draw(1), target(1)).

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

% Demon Shade
type(demon_shade, spell). cost(demon_shade, 3, 0). domain(demon_shade, chaos).
keyword(demon_shade, hidden).
spell(demon_shade, demon_shade(1)).
target(demon_shade(1), 1, unit).
such_that(demon_shade(1), target(1), friendly).
in_mode(demon_shade(1), destination(1), 1).
such_that(demon_shade(1), destination(1), open).
effect(demon_shade(1), 1, move(destination(1)), target(1)).
only_if(demon_shade(1), 1, mode(1)).
group(demon_shade(1), 1, battlefield).
such_that(demon_shade(1), group(1), open).
effect(demon_shade(1), 2, give(keyword(ganking, 1), this_turn), target(1)).
only_if(demon_shade(1), 2, (mode(2); non(some(group(1))))).
modes(demon_shade(1), 2).

% Gutter Guardian
type(gutter_guardian, unit). cost(gutter_guardian, 3, 0). printed_might(gutter_guardian, 3). domain(gutter_guardian, chaos).
tag(gutter_guardian, zaun).
keyword(gutter_guardian, (hidden; show_off)).
ability(gutter_guardian, (gutter_guardian(1); gutter_guardian(2))).
show_off(gutter_guardian(1)).
payment(gutter_guardian(1), 1, (unit; gear; card_in(hand))).
such_that(gutter_guardian(1), paid(1), (non(supertype(token)); keyword(hidden))).
trigger(gutter_guardian(2), play, me).
requires(gutter_guardian(2), showed_off).
effect(gutter_guardian(2), 1, add(power(any), 1), you).

% Pitiless Stalker
type(pitiless_stalker, unit). cost(pitiless_stalker, 5, 1). printed_might(pitiless_stalker, 5). domain(pitiless_stalker, chaos).
tag(pitiless_stalker, (shadow_isles; cat)).
ability(pitiless_stalker, pitiless_stalker(1)).
activated(pitiless_stalker(1)).
price(pitiless_stalker(1), do(exhaust, me)).
target(pitiless_stalker(1), 1, unit).
such_that(pitiless_stalker(1), target(1), enemy).
effect(pitiless_stalker(1), 1, stun, target(1)).

% Reckless Innovator
type(reckless_innovator, unit). cost(reckless_innovator, 3, 0). printed_might(reckless_innovator, 3).
domain(reckless_innovator, chaos). tag(reckless_innovator, piltover).
keyword(reckless_innovator, accelerate).
ability(reckless_innovator, reckless_innovator(1)).
trigger(reckless_innovator(1), exhaust, me).
effect(reckless_innovator(1), 1, play_token(gold, 1), you).
only_if(reckless_innovator(1), 1, mode(1)).
played_with(reckless_innovator(1), 1, exhausted).
price(reckless_innovator(2), power(chaos, 1)).
effect(reckless_innovator(1), 2, pay(reckless_innovator(2)), you).
only_if(reckless_innovator(1), 2, mode(2)).
effect(reckless_innovator(1), 3, draw(1), you).
only_if(reckless_innovator(1), 3, (mode(2); did(2))).
modes(reckless_innovator(1), 2).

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

% Lulu, Whimsical
type(lulu_whimsical, unit). supertype(lulu_whimsical, champion). cost(lulu_whimsical, 3, 0). printed_might(lulu_whimsical, 3).
domain(lulu_whimsical, chaos). tag(lulu_whimsical, (lulu; bandle_city; yordle)).
ability(lulu_whimsical, lulu_whimsical(1)).
trigger(lulu_whimsical(1), move, me).
optional(lulu_whimsical(1)).
target(lulu_whimsical(1), 1, unit).
such_that(lulu_whimsical(1), target(1), another).
effect(lulu_whimsical(1), 1, give(base_might(4), this_turn), target(1)).

% Ziggs, Explosive
type(ziggs_explosive, unit). supertype(ziggs_explosive, champion). cost(ziggs_explosive, 4, 0). printed_might(ziggs_explosive, 4).
domain(ziggs_explosive, chaos). tag(ziggs_explosive, (ziggs; zaun; yordle)).
ability(ziggs_explosive, (ziggs_explosive(1); ziggs_explosive(2))).
activated(ziggs_explosive(1)).
price(ziggs_explosive(1), (energy(1); do(exhaust, me))).
group(ziggs_explosive(1), 1, battlefield).
effect(ziggs_explosive(1), 1, play_token(bomb, 1), you).
played_with(ziggs_explosive(1), 1, to_any(group(1))).
trigger(ziggs_explosive(2), defend, me).
optional(ziggs_explosive(2)).
payment(ziggs_explosive(2), 1, gear).
such_that(ziggs_explosive(2), paid(1), friendly).
price(ziggs_explosive(2), do(kill, paid(1))).
effect(ziggs_explosive(2), 1, give(might(2), this_turn), me).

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

% Concert Poster
type(concert_poster, gear). cost(concert_poster, 1, 0). domain(concert_poster, order).
keyword(concert_poster, deploy).
ability(concert_poster, (concert_poster(1); concert_poster(2))).
trigger(concert_poster(1), play, me).
optional(concert_poster(1)).
price(concert_poster(1), energy(1)).
effect(concert_poster(1), 1, play_token(recruit, 1), you).
played_with(concert_poster(1), 1, to(base)).
trigger(concert_poster(2), conquer, you).
requires(concert_poster(2), is(there, here)).
optional(concert_poster(2)).
price(concert_poster(2), energy(1)).
effect(concert_poster(2), 1, play_token(recruit, 1), you).
played_with(concert_poster(2), 1, to(base)).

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

% Meticulous Restorationist
type(meticulous_restorationist, unit). cost(meticulous_restorationist, 2, 0). printed_might(meticulous_restorationist, 2).
domain(meticulous_restorationist, order). tag(meticulous_restorationist, piltover).
ability(meticulous_restorationist, meticulous_restorationist(1)).
trigger(meticulous_restorationist(1), play, any).
requires(meticulous_restorationist(1), (is(it, non(supertype(token))); is(it, has_at_least(energy, 7)); is(by, yours))).
optional(meticulous_restorationist(1)).
works_in(meticulous_restorationist(1), trash).
price(meticulous_restorationist(2), power(order, 1)).
effect(meticulous_restorationist(1), 1, play, me).
played_with(meticulous_restorationist(1), 1, for(meticulous_restorationist(2))).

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

% Burn Away
type(burn_away, spell). cost(burn_away, 3, 1). domain(burn_away, order).
spell(burn_away, burn_away(1)).
target(burn_away(1), 1, (unit; gear)).
such_that(burn_away(1), target(1), either(both(type(unit), has_at_most(might, 3)), type(gear))).
effect(burn_away(1), 1, banish, target(1)).
effect(burn_away(1), 2, burn(2), you).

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

% Rousing Display
type(rousing_display, spell). cost(rousing_display, 5, 0). domain(rousing_display, order).
ability(rousing_display, rousing_display(1)).
keyword(rousing_display, show_off).
show_off(rousing_display(1)).
payment(rousing_display(1), 1, (unit; gear; card_in(hand))).
such_that(rousing_display(1), paid(1), (non(supertype(token)); has_at_least(energy, 7))).
spell(rousing_display, rousing_display(2)).
effect(rousing_display(2), 1, play_token(recruit, 2), you).
played_with(rousing_display(2), 1, to(base)).
only_if(rousing_display(2), 1, non(showed_off)).
effect(rousing_display(2), 2, play_token(recruit, 4), you).
only_if(rousing_display(2), 2, showed_off).
played_with(rousing_display(2), 2, to(base)).

% Steadfast Outrider
type(steadfast_outrider, unit). cost(steadfast_outrider, 4, 0). printed_might(steadfast_outrider, 3).
domain(steadfast_outrider, order). tag(steadfast_outrider, demacia).
keyword(steadfast_outrider, tank).
ability(steadfast_outrider, steadfast_outrider(1)).
group(steadfast_outrider(1), 1, (unit; gear)).
such_that(steadfast_outrider(1), group(1), (another; friendly; here; at_battlefield)).
requires(steadfast_outrider(1), at_least(count(group(1)), 2)).
grants(steadfast_outrider(1), me, might(2)).

% Trifarian Captain
type(trifarian_captain, unit). cost(trifarian_captain, 2, 0). printed_might(trifarian_captain, 1).
domain(trifarian_captain, order). tag(trifarian_captain, (noxus; trifarian)).
ability(trifarian_captain, trifarian_captain(1)).
trigger(trifarian_captain(1), play, me).
effect(trifarian_captain(1), 1, look(4), you).
group(trifarian_captain(1), 1, among(affected(1))).
such_that(trifarian_captain(1), group(1), (either(type(unit), type(gear)); costs_at_most(3, 1))).
effect(trifarian_captain(1), 2, pick(group(1)), you).
quantity(trifarian_captain(1), group(1), 0, 1).
effect(trifarian_captain(1), 3, reveal, affected(2)).
only_if(trifarian_captain(1), 3, did(2)).
effect(trifarian_captain(1), 4, draw_these, affected(2)).
only_if(trifarian_captain(1), 4, did(2)).
group(trifarian_captain(1), 2, among(affected(1))).
such_that(trifarian_captain(1), group(2), in_zone(deck)).
effect(trifarian_captain(1), 5, recycle, all(group(2))).

% Battlefield Armorer
type(battlefield_armorer, unit). cost(battlefield_armorer, 3, 0). printed_might(battlefield_armorer, 3).
domain(battlefield_armorer, order). tag(battlefield_armorer, demacia).
ability(battlefield_armorer, battlefield_armorer(1)).
trigger(battlefield_armorer(1), die, any).
requires(battlefield_armorer(1), (is(it, type(gear)); is(it, friendly); is(it, at_battlefield))).
optional(battlefield_armorer(1)).
price(battlefield_armorer(1), energy(1)).
effect(battlefield_armorer(1), 1, return_to_hand, it).

% Demacian Illuminators
type(demacian_illuminators, unit). cost(demacian_illuminators, 3, 1). printed_might(demacian_illuminators, 3).
domain(demacian_illuminators, order). tag(demacian_illuminators, demacia).
ability(demacian_illuminators, demacian_illuminators(1)).
trigger(demacian_illuminators(1), die, any).
at_least_together(demacian_illuminators(1), 1).
requires(demacian_illuminators(1), (is(it, type(unit)); is(it, friendly))).
target(demacian_illuminators(1), 1, unit).
such_that(demacian_illuminators(1), target(1), friendly).
effect(demacian_illuminators(1), 1, buff, target(1)).

% Jarvan IV, Royal Heir
type(jarvan_iv_royal_heir, unit). supertype(jarvan_iv_royal_heir, champion). cost(jarvan_iv_royal_heir, 7, 1).
printed_might(jarvan_iv_royal_heir, 7). domain(jarvan_iv_royal_heir, order). tag(jarvan_iv_royal_heir, (jarvan_iv; demacia)).
keyword(jarvan_iv_royal_heir, (assault; tank)).
ability(jarvan_iv_royal_heir, jarvan_iv_royal_heir(1)).
trigger(jarvan_iv_royal_heir(1), attack, me).
optional(jarvan_iv_royal_heir(1)).
target(jarvan_iv_royal_heir(1), 1, unit).
such_that(jarvan_iv_royal_heir(1), target(1), yours).
effect(jarvan_iv_royal_heir(1), 1, move(here), target(1)).
only_if(jarvan_iv_royal_heir(1), 1, is(me, at_battlefield)).

% Raucous Anthem
type(raucous_anthem, spell). cost(raucous_anthem, 7, 1). domain(raucous_anthem, order).
spell(raucous_anthem, raucous_anthem(1)).
group(raucous_anthem(1), 1, unit).
such_that(raucous_anthem(1), group(1), yours).
effect(raucous_anthem(1), 1, ready, all(group(1))).
effect(raucous_anthem(1), 2, give(might(3), this_turn), subject(1)).

% Remember the Fallen
type(remember_the_fallen, spell). cost(remember_the_fallen, 8, 2). domain(remember_the_fallen, order).
spell(remember_the_fallen, remember_the_fallen(1)).
target(remember_the_fallen(1), 1, card_in(trash)).
quantity(remember_the_fallen(1), target(1), 0, 3).
such_that(remember_the_fallen(1), target(1), (either(type(unit), type(gear)); yours; costs_at_most(3, 1))).
effect(remember_the_fallen(1), 1, play, target(1)).
played_with(remember_the_fallen(1), 1, ignoring(cost)).

% Dockside Lock-Up
type(dockside_lock_up, gear). cost(dockside_lock_up, 6, 2). domain(dockside_lock_up, order).
keyword(dockside_lock_up, deploy).
ability(dockside_lock_up, (dockside_lock_up(1); dockside_lock_up(2))).
trigger(dockside_lock_up(1), play, me).
target(dockside_lock_up(1), 1, unit).
such_that(dockside_lock_up(1), target(1), here).
effect(dockside_lock_up(1), 1, banish, target(1)).
trigger(dockside_lock_up(2), hold, you).
requires(dockside_lock_up(2), is(there, here)).
price(dockside_lock_up(2), do(kill, me)).
effect(dockside_lock_up(2), 1, play, banished_with_me).
played_with(dockside_lock_up(2), 1, ignoring(cost)).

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

% Ziggs, Hexplosives Expert
type(ziggs_hexplosives_expert, legend). domain(ziggs_hexplosives_expert, (fury; chaos)).
tag(ziggs_hexplosives_expert, (yordle; ziggs)).
ability(ziggs_hexplosives_expert, ziggs_hexplosives_expert(1)).
activated(ziggs_hexplosives_expert(1)).
price(ziggs_hexplosives_expert(1), (energy(1); power(any, 1); do(exhaust, me))).
group(ziggs_hexplosives_expert(1), 1, battlefield).
effect(ziggs_hexplosives_expert(1), 1, play_token(bomb, 1), you).
played_with(ziggs_hexplosives_expert(1), 1, to_any(group(1))).

% Hexplosive Minefield
type(hexplosive_minefield, spell). supertype(hexplosive_minefield, signature). cost(hexplosive_minefield, 2, 1).
domain(hexplosive_minefield, (fury; chaos)). tag(hexplosive_minefield, ziggs).
keyword(hexplosive_minefield, action).
spell(hexplosive_minefield, hexplosive_minefield(1)).
target(hexplosive_minefield(1), 1, gear).
quantity(hexplosive_minefield(1), target(1), 0, 1000).
such_that(hexplosive_minefield(1), target(1), (friendly; tag(bomb); supertype(token))).
effect(hexplosive_minefield(1), 1, kill, target(1)).
trigger(hexplosive_minefield(2), start_of(ending), any).
once(hexplosive_minefield(2)).
group(hexplosive_minefield(2), 1, battlefield).
effect(hexplosive_minefield(2), 1, pick(group(1)), you).
only_if(hexplosive_minefield(2), 1, at_least(size(earlier_result(1)), 1)).
effect(hexplosive_minefield(2), 2, play_token(bomb, size(earlier_result(1))), you).
played_with(hexplosive_minefield(2), 2, to(affected(1))).
effect(hexplosive_minefield(1), 2, delay(hexplosive_minefield(2), this_turn), you).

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

% Riven, The Exile
type(riven_the_exile, legend). domain(riven_the_exile, (calm; chaos)). tag(riven_the_exile, riven).
ability(riven_the_exile, riven_the_exile(1)).
group(riven_the_exile(1), 1, card_being_played).
such_that(riven_the_exile(1), group(1), (type(unit); yours)).
passive(riven_the_exile(1), all(group(1)), enters_ready_at(both(at_battlefield, yours))).

% Blade of the Exile
type(blade_of_the_exile, gear). supertype(blade_of_the_exile, signature). cost(blade_of_the_exile, 3, 1).
might_bonus(blade_of_the_exile, 3). domain(blade_of_the_exile, (calm; chaos)). tag(blade_of_the_exile, (riven; equipment)).
keyword(blade_of_the_exile, equip).
ability(blade_of_the_exile, blade_of_the_exile(1)).
equip(blade_of_the_exile(1)).
price(blade_of_the_exile(2), power(any, 1)).
payment(blade_of_the_exile(3), 1, unit).
such_that(blade_of_the_exile(3), paid(1), friendly).
price(blade_of_the_exile(3), do(exhaust, paid(1))).
price(blade_of_the_exile(1), one_of(blade_of_the_exile(2), blade_of_the_exile(3))).
effect_text(blade_of_the_exile, blade_of_the_exile(4)).
grants(blade_of_the_exile(4), me, keyword(ganking, 1)).

% Encore
type(encore, spell). supertype(encore, signature). cost(encore, 3, 1). domain(encore, (mind; order)). tag(encore, seraphine).
spell(encore, encore(1)).
modes_chosen(encore(1), 2).
target(encore(1), 1, unit).
in_mode(encore(1), target(1), 1).
effect(encore(1), 1, deal(2), target(1)).
only_if(encore(1), 1, mode(1)).
effect(encore(1), 2, play_token(recruit, 2), you).
only_if(encore(1), 2, mode(2)).
target(encore(1), 2, unit).
quantity(encore(1), target(2), 0, 2).
in_mode(encore(1), target(2), 3).
effect(encore(1), 3, give(might(1), this_turn), target(2)).
only_if(encore(1), 3, mode(3)).
effect(encore(1), 4, look(2), you).
only_if(encore(1), 4, mode(4)).
group(encore(1), 1, among(affected(4))).
such_that(encore(1), group(1), in_zone(deck)).
effect(encore(1), 5, pick(group(1)), you).
only_if(encore(1), 5, mode(4)).
effect(encore(1), 6, draw_these, affected(5)).
only_if(encore(1), 6, mode(4)).
group(encore(1), 2, among(affected(4))).
such_that(encore(1), group(2), in_zone(deck)).
effect(encore(1), 7, recycle, all(group(2))).
only_if(encore(1), 7, mode(4)).
modes(encore(1), 4).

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

% Jarvan IV, Exemplar of Demacia
type(jarvan_iv_exemplar_of_demacia, legend). domain(jarvan_iv_exemplar_of_demacia, (body; order)).
tag(jarvan_iv_exemplar_of_demacia, jarvan_iv).
ability(jarvan_iv_exemplar_of_demacia, jarvan_iv_exemplar_of_demacia(1)).
trigger(jarvan_iv_exemplar_of_demacia(1), play, any).
requires(jarvan_iv_exemplar_of_demacia(1), (is(it, type(gear)); is(it, keyword(deploy)); is(by, yours))).
optional(jarvan_iv_exemplar_of_demacia(1)).
price(jarvan_iv_exemplar_of_demacia(1), (do(exhaust, me); power(any, 1))).
target(jarvan_iv_exemplar_of_demacia(1), 1, unit).
such_that(jarvan_iv_exemplar_of_demacia(1), target(1), friendly).
effect(jarvan_iv_exemplar_of_demacia(1), 1, move(there), target(1)).

% Demacian Standard
type(demacian_standard, gear). supertype(demacian_standard, signature). cost(demacian_standard, 2, 1).
domain(demacian_standard, (body; order)). tag(demacian_standard, jarvan_iv).
keyword(demacian_standard, deploy).
ability(demacian_standard, (demacian_standard(1); demacian_standard(2))).
trigger(demacian_standard(1), attack, any).
at_least_together(demacian_standard(1), 1).
requires(demacian_standard(1), (is(it, type(unit)); is(it, friendly); is(there, here))).
target(demacian_standard(1), 1, unit).
such_that(demacian_standard(1), target(1), relative(same, it)).
effect(demacian_standard(1), 1, give(might(2), this_turn), target(1)).
trigger(demacian_standard(2), hold, you).
requires(demacian_standard(2), is(there, here)).
optional(demacian_standard(2)).
effect(demacian_standard(2), 1, return_to_hand, me).

% Bandle Scouts' Academy
type(bandle_scouts_academy, battlefield).
ability(bandle_scouts_academy, bandle_scouts_academy(1)).
trigger(bandle_scouts_academy(1), hide, any).
requires(bandle_scouts_academy(1), (is(it, here); is(by, yours))).
effect(bandle_scouts_academy(1), 1, play_token(gold, 1), you).
played_with(bandle_scouts_academy(1), 1, exhausted).

% Black Market
type(black_market, battlefield).
ability(black_market, black_market(1)).
activated(black_market(1)).
price(black_market(1), power(any, 2)).
effect(black_market(1), 1, draw(1), you).
run_by(black_market(1), players).
requires(black_market(1), your_turn).
times_a_turn(black_market(1), 1).

% Black Rose Sanctum
type(black_rose_sanctum, battlefield).
ability(black_rose_sanctum, black_rose_sanctum(1)).
trigger(black_rose_sanctum(1), die, any).
per_player(black_rose_sanctum(1)).
nth_time(black_rose_sanctum(1), 1).
requires(black_rose_sanctum(1), (is(it, type(unit)); is(it, non(supertype(token))); is(it, here))).
effect(black_rose_sanctum(1), 1, play_token(recruit, 1), controller_of(it)).
played_with(black_rose_sanctum(1), 1, to(base)).

% Cosmic Vista
type(cosmic_vista, battlefield).
ability(cosmic_vista, cosmic_vista(1)).
trigger(cosmic_vista(1), hold, you).
requires(cosmic_vista(1), (is(there, here); at_most(tally(rune_deck, you), 0))).
effect(cosmic_vista(1), 1, gain_points(1), you).

% Durand Memorial
type(durand_memorial, battlefield).
ability(durand_memorial, durand_memorial(1)).
trigger(durand_memorial(1), defend, you).
requires(durand_memorial(1), is(there, here)).
target(durand_memorial(1), 1, unit).
such_that(durand_memorial(1), target(1), (yours; here)).
effect(durand_memorial(1), 1, give(keyword(tank, 1), this_combat), target(1)).

% Firelights' Hideout
type(firelights_hideout, battlefield).
ability(firelights_hideout, firelights_hideout(1)).
trigger(firelights_hideout(1), conquer, you).
requires(firelights_hideout(1), is(there, here)).
once(firelights_hideout(2)).
group(firelights_hideout(2), 1, card_being_played).
such_that(firelights_hideout(2), group(1), (type(unit); yours)).
grants(firelights_hideout(2), all(group(1)), keyword(accelerate, 1)).
effect(firelights_hideout(1), 1, delay(firelights_hideout(2), this_turn), you).

% Hunters' Circle
type(hunters_circle, battlefield).
ability(hunters_circle, hunters_circle(1)).
group(hunters_circle(1), 1, card_being_played).
such_that(hunters_circle(1), group(1), (either(type(unit), type(gear)); here; turn_players)).
group(hunters_circle(1), 2, (unit; gear)).
such_that(hunters_circle(1), group(2), (here; turn_players)).
requires(hunters_circle(1), equals(so_far(play, group(2)), 0)).
passive(hunters_circle(1), all(group(1)), costs_less(1, 0)).

% Packed Amphitheater
type(packed_amphitheater, battlefield).
ability(packed_amphitheater, packed_amphitheater(1)).
group(packed_amphitheater(1), 1, unit).
such_that(packed_amphitheater(1), group(1), (supertype(champion); here)).
grants(packed_amphitheater(1), all(group(1)), might(1)).

% Rakelstake
type(rakelstake, battlefield).
ability(rakelstake, rakelstake(1)).
trigger(rakelstake(1), play, any).
per_player(rakelstake(1)).
nth_time(rakelstake(1), 1).
requires(rakelstake(1), (is(it, either(type(unit), type(gear))); is(there, here))).
run_by(rakelstake(1), by).
effect(rakelstake(1), 1, predict(1), you).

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
