% The set OGN, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Blazing Scorcher
type(blazing_scorcher, unit). cost(blazing_scorcher, 5, 0). printed_might(blazing_scorcher, 5). domain(blazing_scorcher, fury).
tag(blazing_scorcher, (dragon; noxus)).
keyword(blazing_scorcher, accelerate).

% Brazen Buccaneer
type(brazen_buccaneer, unit). cost(brazen_buccaneer, 6, 0). printed_might(brazen_buccaneer, 5). domain(brazen_buccaneer, fury).
tag(brazen_buccaneer, (pirate; bilgewater)).
ability(brazen_buccaneer, (brazen_buccaneer(1); brazen_buccaneer(2))).
optional_cost(brazen_buccaneer(1), extra).
payment(brazen_buccaneer(1), 1, card_in(hand)).
such_that(brazen_buccaneer(1), paid(1), yours).
price(brazen_buccaneer(1), do(discard, paid(1))).
requires(brazen_buccaneer(2), paid(extra)).
works_in(brazen_buccaneer(2), play).
passive(brazen_buccaneer(2), me, costs_less(2, 0)).

% Chemtech Enforcer
type(chemtech_enforcer, unit). cost(chemtech_enforcer, 2, 0). printed_might(chemtech_enforcer, 2).
domain(chemtech_enforcer, fury). tag(chemtech_enforcer, zaun).
keyword(chemtech_enforcer, assault, 2).
ability(chemtech_enforcer, chemtech_enforcer(1)).
trigger(chemtech_enforcer(1), play, me).
group(chemtech_enforcer(1), 1, card_in(hand)).
such_that(chemtech_enforcer(1), group(1), yours).
effect(chemtech_enforcer(1), 1, pick(group(1)), you).
effect(chemtech_enforcer(1), 2, discard, affected(1)).

% Cleave
type(cleave, spell). cost(cleave, 1, 0). domain(cleave, fury).
keyword(cleave, action).
spell(cleave, cleave(1)).
target(cleave(1), 1, unit).
effect(cleave(1), 1, give(keyword(assault, 3), this_turn), target(1)).

% Disintegrate
type(disintegrate, spell). cost(disintegrate, 4, 0). domain(disintegrate, fury).
keyword(disintegrate, action).
spell(disintegrate, disintegrate(1)).
target(disintegrate(1), 1, unit).
such_that(disintegrate(1), target(1), at_battlefield).
effect(disintegrate(1), 1, deal(3), target(1)).
trigger(disintegrate(2), die, any).
requires(disintegrate(2), (is(it, relative(same, watched)); by_this)).
effect(disintegrate(2), 1, draw(1), you).
effect(disintegrate(1), 2, delay(disintegrate(2), this_cleanup), affected(1)).

% Flame Chompers
type(flame_chompers, unit). cost(flame_chompers, 3, 0). printed_might(flame_chompers, 3). domain(flame_chompers, fury).
tag(flame_chompers, zaun).
ability(flame_chompers, flame_chompers(1)).
trigger(flame_chompers(1), discard, me).
works_in(flame_chompers(1), trash).
optional(flame_chompers(1)).
price(flame_chompers(1), power(fury, 1)).
effect(flame_chompers(1), 1, play, me).
played_with(flame_chompers(1), 1, ignoring(cost)).

% Get Excited!
type(get_excited, spell). cost(get_excited, 2, 1). domain(get_excited, fury).
keyword(get_excited, action).
spell(get_excited, get_excited(1)).
group(get_excited(1), 1, card_in(hand)).
such_that(get_excited(1), group(1), yours).
effect(get_excited(1), 1, pick(group(1)), you).
effect(get_excited(1), 2, discard, affected(1)).
target(get_excited(1), 1, unit).
such_that(get_excited(1), target(1), at_battlefield).
effect(get_excited(1), 3, deal(energy_cost_of(affected(2))), target(1)).

% Hextech Ray
type(hextech_ray, spell). cost(hextech_ray, 1, 1). domain(hextech_ray, fury).
keyword(hextech_ray, action).
spell(hextech_ray, hextech_ray(1)).
target(hextech_ray(1), 1, unit).
such_that(hextech_ray(1), target(1), at_battlefield).
effect(hextech_ray(1), 1, deal(3), target(1)).

% Legion Rearguard
type(legion_rearguard, unit). cost(legion_rearguard, 2, 0). printed_might(legion_rearguard, 2). domain(legion_rearguard, fury).
tag(legion_rearguard, (trifarian; noxus)).
keyword(legion_rearguard, accelerate).

% Magma Wurm
type(magma_wurm, unit). cost(magma_wurm, 8, 1). printed_might(magma_wurm, 8). domain(magma_wurm, fury). tag(magma_wurm, freljord).
ability(magma_wurm, magma_wurm(1)).
group(magma_wurm(1), 1, card_being_played).
such_that(magma_wurm(1), group(1), (type(unit); another; friendly)).
passive(magma_wurm(1), all(group(1)), enters_ready).

% Noxus Hopeful
type(noxus_hopeful, unit). cost(noxus_hopeful, 4, 0). printed_might(noxus_hopeful, 4). domain(noxus_hopeful, fury).
tag(noxus_hopeful, (trifarian; noxus)).
ability(noxus_hopeful, noxus_hopeful(1)).
keyword(noxus_hopeful, legion).
requires(noxus_hopeful(1), legion).
works_in(noxus_hopeful(1), play).
passive(noxus_hopeful(1), me, costs_less(2, 0)).

% Pouty Poro
type(pouty_poro, unit). cost(pouty_poro, 2, 0). printed_might(pouty_poro, 2). domain(pouty_poro, fury). tag(pouty_poro, poro).
keyword(pouty_poro, deflect).

% Sky Splitter
type(sky_splitter, spell). cost(sky_splitter, 8, 1). domain(sky_splitter, fury).
keyword(sky_splitter, action).
ability(sky_splitter, sky_splitter(1)).
works_in(sky_splitter(1), play).
group(sky_splitter(1), 1, unit).
such_that(sky_splitter(1), group(1), yours).
passive(sky_splitter(1), me, costs_less(might_among(highest, group(1)), 0)).
spell(sky_splitter, sky_splitter(2)).
target(sky_splitter(2), 1, unit).
such_that(sky_splitter(2), target(1), at_battlefield).
effect(sky_splitter(2), 1, deal(5), target(1)).

% Captain Farron
type(captain_farron, unit). cost(captain_farron, 4, 1). printed_might(captain_farron, 5). domain(captain_farron, fury).
tag(captain_farron, (trifarian; noxus)).
ability(captain_farron, captain_farron(1)).
group(captain_farron(1), 1, unit).
such_that(captain_farron(1), group(1), (another; friendly; here)).
grants(captain_farron(1), all(group(1)), keyword(assault, 1)).

% Dangerous Duo
type(dangerous_duo, unit). cost(dangerous_duo, 3, 0). printed_might(dangerous_duo, 3). domain(dangerous_duo, fury).
tag(dangerous_duo, (mech; bandle_city)).
ability(dangerous_duo, dangerous_duo(1)).
keyword(dangerous_duo, legion).
requires(dangerous_duo(1), legion).
trigger(dangerous_duo(1), play, me).
target(dangerous_duo(1), 1, unit).
effect(dangerous_duo(1), 1, give(might(2), this_turn), target(1)).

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

% Raging Soul
type(raging_soul, unit). cost(raging_soul, 4, 0). printed_might(raging_soul, 4). domain(raging_soul, fury).
tag(raging_soul, (spirit; shadow_isles)).
ability(raging_soul, raging_soul(1)).
group(raging_soul(1), 1, card_in(hand)).
such_that(raging_soul(1), group(1), non(supertype(token))).
requires(raging_soul(1), at_least(your_deeds(discard, group(1)), 1)).
grants(raging_soul(1), me, (keyword(assault, 1); keyword(ganking, 1))).

% Scrapyard Champion
type(scrapyard_champion, unit). cost(scrapyard_champion, 5, 1). printed_might(scrapyard_champion, 5).
domain(scrapyard_champion, fury). tag(scrapyard_champion, (mech; bandle_city)).
ability(scrapyard_champion, scrapyard_champion(1)).
keyword(scrapyard_champion, legion).
requires(scrapyard_champion(1), legion).
trigger(scrapyard_champion(1), play, me).
group(scrapyard_champion(1), 1, card_in(hand)).
quantity(scrapyard_champion(1), group(1), 2, 2).
such_that(scrapyard_champion(1), group(1), yours).
effect(scrapyard_champion(1), 1, pick(group(1)), you).
effect(scrapyard_champion(1), 2, discard, affected(1)).
effect(scrapyard_champion(1), 3, draw(2), you).

% Sun Disc
type(sun_disc, gear). cost(sun_disc, 2, 1). domain(sun_disc, fury).
ability(sun_disc, sun_disc(1)).
activated(sun_disc(1)).
keyword(sun_disc, legion).
requires(sun_disc(1), legion).
price(sun_disc(1), do(exhaust, me)).
once(sun_disc(2)).
group(sun_disc(2), 1, card_being_played).
such_that(sun_disc(2), group(1), (type(unit); yours)).
passive(sun_disc(2), all(group(1)), enters_ready).
effect(sun_disc(1), 1, delay(sun_disc(2), this_turn), you).

% Thermo Beam
type(thermo_beam, spell). cost(thermo_beam, 5, 2). domain(thermo_beam, fury).
keyword(thermo_beam, action).
spell(thermo_beam, thermo_beam(1)).
group(thermo_beam(1), 1, gear).
effect(thermo_beam(1), 1, kill, all(group(1))).

% Unlicensed Armory
type(unlicensed_armory, gear). cost(unlicensed_armory, 2, 0). domain(unlicensed_armory, fury).
ability(unlicensed_armory, unlicensed_armory(1)).
activated(unlicensed_armory(1)).
payment(unlicensed_armory(1), 1, card_in(hand)).
such_that(unlicensed_armory(1), paid(1), yours).
price(unlicensed_armory(1), (do(discard, paid(1)); do(exhaust, me))).
target(unlicensed_armory(1), 1, unit).
such_that(unlicensed_armory(1), target(1), friendly).
replaces(unlicensed_armory(2), die, any).
once(unlicensed_armory(2)).
requires(unlicensed_armory(2), is(it, relative(same, watched))).
optional(unlicensed_armory(2)).
price(unlicensed_armory(2), power(fury, 1)).
effect(unlicensed_armory(2), 1, heal, it).
effect(unlicensed_armory(2), 2, exhaust, it).
effect(unlicensed_armory(2), 3, recall, it).
effect(unlicensed_armory(1), 1, delay(unlicensed_armory(2), this_turn), target(1)).

% Void Seeker
type(void_seeker, spell). cost(void_seeker, 3, 1). domain(void_seeker, fury).
keyword(void_seeker, action).
spell(void_seeker, void_seeker(1)).
target(void_seeker(1), 1, unit).
such_that(void_seeker(1), target(1), at_battlefield).
effect(void_seeker(1), 1, deal(4), target(1)).
effect(void_seeker(1), 2, draw(1), you).

% Blind Fury
type(blind_fury, spell). cost(blind_fury, 4, 2). domain(blind_fury, fury).
keyword(blind_fury, action).
spell(blind_fury, blind_fury(1)).
effect(blind_fury(1), 1, reveal_top(1), opponents).
group(blind_fury(1), 1, among(affected(1))).
such_that(blind_fury(1), group(1), in_zone(deck)).
effect(blind_fury(1), 2, pick(group(1)), you).
effect(blind_fury(1), 3, banish, affected(2)).
effect(blind_fury(1), 4, play, affected(3)).
played_with(blind_fury(1), 4, ignoring(cost)).
group(blind_fury(1), 2, among(affected(1))).
such_that(blind_fury(1), group(2), in_zone(deck)).
effect(blind_fury(1), 5, recycle, all(group(2))).

% Brynhir Thundersong
type(brynhir_thundersong, unit). cost(brynhir_thundersong, 6, 0). printed_might(brynhir_thundersong, 5).
domain(brynhir_thundersong, fury). tag(brynhir_thundersong, freljord).
ability(brynhir_thundersong, brynhir_thundersong(1)).
trigger(brynhir_thundersong(1), play, me).
passive(brynhir_thundersong(2), opponents, cannot(play_any(card))).
effect(brynhir_thundersong(1), 1, delay(brynhir_thundersong(2), this_turn), you).

% Darius, Trifarian
type(darius_trifarian, unit). supertype(darius_trifarian, champion). cost(darius_trifarian, 5, 1).
printed_might(darius_trifarian, 5). domain(darius_trifarian, fury). tag(darius_trifarian, (trifarian; darius; noxus)).
ability(darius_trifarian, darius_trifarian(1)).
trigger(darius_trifarian(1), play, any).
nth_time(darius_trifarian(1), 2).
requires(darius_trifarian(1), (is(it, non(supertype(token))); is(by, yours))).
effect(darius_trifarian(1), 1, give(might(2), this_turn), me).
effect(darius_trifarian(1), 2, ready, me).

% Draven, Showboat
type(draven_showboat, unit). supertype(draven_showboat, champion). cost(draven_showboat, 5, 1). printed_might(draven_showboat, 3).
domain(draven_showboat, fury). tag(draven_showboat, (draven; noxus)).
ability(draven_showboat, draven_showboat(1)).
grants(draven_showboat(1), me, might(points_of(you))).

% Falling Star
type(falling_star, spell). cost(falling_star, 2, 2). domain(falling_star, fury).
spell(falling_star, falling_star(1)).
target(falling_star(1), 1, unit).
effect(falling_star(1), 1, deal(3), target(1)).
target(falling_star(1), 2, unit).
effect(falling_star(1), 2, deal(3), target(2)).

% Jinx, Demolitionist
type(jinx_demolitionist, unit). supertype(jinx_demolitionist, champion). cost(jinx_demolitionist, 3, 1).
printed_might(jinx_demolitionist, 4). domain(jinx_demolitionist, fury). tag(jinx_demolitionist, (jinx; zaun)).
keyword(jinx_demolitionist, accelerate).
keyword(jinx_demolitionist, assault, 2).
ability(jinx_demolitionist, jinx_demolitionist(1)).
trigger(jinx_demolitionist(1), play, me).
group(jinx_demolitionist(1), 1, card_in(hand)).
quantity(jinx_demolitionist(1), group(1), 2, 2).
such_that(jinx_demolitionist(1), group(1), yours).
effect(jinx_demolitionist(1), 1, pick(group(1)), you).
effect(jinx_demolitionist(1), 2, discard, affected(1)).

% Raging Firebrand
type(raging_firebrand, unit). cost(raging_firebrand, 6, 1). printed_might(raging_firebrand, 4). domain(raging_firebrand, fury).
tag(raging_firebrand, (dragon; mount_targon)).
ability(raging_firebrand, raging_firebrand(1)).
trigger(raging_firebrand(1), play, me).
once(raging_firebrand(2)).
group(raging_firebrand(2), 1, card_being_played).
such_that(raging_firebrand(2), group(1), (type(spell); yours)).
passive(raging_firebrand(2), all(group(1)), costs_less(5, 0)).
effect(raging_firebrand(1), 1, delay(raging_firebrand(2), this_turn), you).

% Ravenborn Tome
type(ravenborn_tome, gear). cost(ravenborn_tome, 3, 0). domain(ravenborn_tome, fury).
ability(ravenborn_tome, ravenborn_tome(1)).
activated(ravenborn_tome(1)).
price(ravenborn_tome(1), do(exhaust, me)).
once(ravenborn_tome(2)).
group(ravenborn_tome(2), 1, card_being_played).
such_that(ravenborn_tome(2), group(1), (type(spell); yours)).
passive(ravenborn_tome(2), all(group(1)), bonus_damage(1)).
effect(ravenborn_tome(1), 1, delay(ravenborn_tome(2), this_turn), you).

% Shakedown
type(shakedown, spell). cost(shakedown, 2, 1). domain(shakedown, fury).
keyword(shakedown, reaction).
spell(shakedown, shakedown(1)).
target(shakedown(1), 1, unit).
such_that(shakedown(1), target(1), enemy).
effect(shakedown(1), 1, offer, controller_of(target(1))).
effect(shakedown(1), 2, draw(2), you).
only_if(shakedown(1), 2, did(1)).
effect(shakedown(1), 3, deal(6), target(1)).
only_if(shakedown(1), 3, non(did(1))).

% Tryndamere, Barbarian
type(tryndamere_barbarian, unit). supertype(tryndamere_barbarian, champion). cost(tryndamere_barbarian, 7, 2).
printed_might(tryndamere_barbarian, 8). domain(tryndamere_barbarian, fury). tag(tryndamere_barbarian, (tryndamere; freljord)).
ability(tryndamere_barbarian, tryndamere_barbarian(1)).
trigger(tryndamere_barbarian(1), conquer, me).
requires(tryndamere_barbarian(1), (after_attack; at_least(excess_damage, 5))).
effect(tryndamere_barbarian(1), 1, gain_points(1), you).

% Vayne, Hunter
type(vayne_hunter, unit). supertype(vayne_hunter, champion). cost(vayne_hunter, 4, 1). printed_might(vayne_hunter, 2).
domain(vayne_hunter, fury). tag(vayne_hunter, (vayne; demacia)).
keyword(vayne_hunter, assault, 3).
ability(vayne_hunter, (vayne_hunter(1); vayne_hunter(2))).
group(vayne_hunter(1), 1, battlefield).
such_that(vayne_hunter(1), group(1), enemy).
requires(vayne_hunter(1), some(group(1))).
works_in(vayne_hunter(1), play).
passive(vayne_hunter(1), me, enters_ready).
trigger(vayne_hunter(2), conquer, me).
optional(vayne_hunter(2)).
price(vayne_hunter(2), energy(1)).
effect(vayne_hunter(2), 1, return_to_hand, me).

% Vi, Destructive
type(vi_destructive, unit). supertype(vi_destructive, champion). cost(vi_destructive, 2, 1). printed_might(vi_destructive, 3).
domain(vi_destructive, fury). tag(vi_destructive, (vi; piltover)).
keyword(vi_destructive, ganking).
ability(vi_destructive, vi_destructive(1)).
activated(vi_destructive(1)).
payment(vi_destructive(1), 1, card_in(trash)).
such_that(vi_destructive(1), paid(1), yours).
price(vi_destructive(1), do(recycle, paid(1))).
effect(vi_destructive(1), 1, give(might(1), this_turn), me).

% Immortal Phoenix
type(immortal_phoenix, unit). cost(immortal_phoenix, 3, 1). printed_might(immortal_phoenix, 3). domain(immortal_phoenix, fury).
tag(immortal_phoenix, spirit).
keyword(immortal_phoenix, assault, 2).
ability(immortal_phoenix, immortal_phoenix(1)).
trigger(immortal_phoenix(1), die, any).
requires(immortal_phoenix(1), (is(it, type(unit)); is(by, yours); is(with, type(spell)))).
optional(immortal_phoenix(1)).
price(immortal_phoenix(1), (energy(1); power(fury, 1))).
works_in(immortal_phoenix(1), trash).
effect(immortal_phoenix(1), 1, play, me).
played_with(immortal_phoenix(1), 1, ignoring(cost)).

% Kadregrin the Infernal
type(kadregrin_the_infernal, unit). cost(kadregrin_the_infernal, 9, 2). printed_might(kadregrin_the_infernal, 9).
domain(kadregrin_the_infernal, fury). tag(kadregrin_the_infernal, (dragon; demacia)).
ability(kadregrin_the_infernal, kadregrin_the_infernal(1)).
trigger(kadregrin_the_infernal(1), play, me).
group(kadregrin_the_infernal(1), 1, unit).
such_that(kadregrin_the_infernal(1), group(1), (yours; mighty)).
effect(kadregrin_the_infernal(1), 1, draw(count(group(1))), you).

% Kai'Sa, Survivor
type(kaisa_survivor, unit). supertype(kaisa_survivor, champion). cost(kaisa_survivor, 4, 0). printed_might(kaisa_survivor, 4).
domain(kaisa_survivor, fury). tag(kaisa_survivor, (kaisa; the_void)).
keyword(kaisa_survivor, accelerate).
ability(kaisa_survivor, kaisa_survivor(1)).
trigger(kaisa_survivor(1), conquer, me).
effect(kaisa_survivor(1), 1, draw(1), you).

% Seal of Rage
type(seal_of_rage, gear). cost(seal_of_rage, 0, 1). domain(seal_of_rage, fury).
ability(seal_of_rage, seal_of_rage(1)).
activated(seal_of_rage(1)).
speed(seal_of_rage(1), reaction).
price(seal_of_rage(1), do(exhaust, me)).
effect(seal_of_rage(1), 1, add(power(fury), 1), you).

% Volibear, Furious
type(volibear_furious, unit). supertype(volibear_furious, champion). cost(volibear_furious, 10, 2).
printed_might(volibear_furious, 9). domain(volibear_furious, fury). tag(volibear_furious, (volibear; freljord)).
keyword(volibear_furious, deflect, 2).
ability(volibear_furious, volibear_furious(1)).
trigger(volibear_furious(1), attack, me).
target(volibear_furious(1), 1, unit).
quantity(volibear_furious(1), target(1), 0, 5).
such_that(volibear_furious(1), target(1), (enemy; here)).
effect(volibear_furious(1), 1, split(5), target(1)).

% Charm
type(charm, spell). cost(charm, 1, 1). domain(charm, calm).
spell(charm, charm(1)).
target(charm(1), 1, unit).
such_that(charm(1), target(1), enemy).
effect(charm(1), 1, move(destination(1)), target(1)).

% Clockwork Keeper
type(clockwork_keeper, unit). cost(clockwork_keeper, 2, 0). printed_might(clockwork_keeper, 2). domain(clockwork_keeper, calm).
tag(clockwork_keeper, shurima).
ability(clockwork_keeper, (clockwork_keeper(1); clockwork_keeper(2))).
optional_cost(clockwork_keeper(1), extra).
price(clockwork_keeper(1), power(calm, 1)).
trigger(clockwork_keeper(2), play, me).
requires(clockwork_keeper(2), paid(extra)).
effect(clockwork_keeper(2), 1, draw(1), you).

% Defy
type(defy, spell). cost(defy, 1, 1). domain(defy, calm).
keyword(defy, reaction).
spell(defy, defy(1)).
target(defy(1), 1, spell).
such_that(defy(1), target(1), costs_at_most(4, 1)).
effect(defy(1), 1, counter, target(1)).

% En Garde
type(en_garde, spell). cost(en_garde, 1, 0). domain(en_garde, calm).
keyword(en_garde, reaction).
spell(en_garde, en_garde(1)).
target(en_garde(1), 1, unit).
such_that(en_garde(1), target(1), friendly).
effect(en_garde(1), 1, give(might(1), this_turn), target(1)).
group(en_garde(1), 1, unit).
such_that(en_garde(1), group(1), (yours; relative(same_place, subject(1)); relative(different, subject(1)))).
effect(en_garde(1), 2, give(might(1), this_turn), subject(1)).
only_if(en_garde(1), 2, (is(subject(1), both(type(unit), both(yours, relative(same_place, subject(1))))); non(some(group(1))))).

% Find Your Center
type(find_your_center, spell). cost(find_your_center, 3, 0). domain(find_your_center, calm).
keyword(find_your_center, action).
ability(find_your_center, find_your_center(1)).
requires(find_your_center(1), at_least(points_of(opponents), minus(victory_score, 3))).
works_in(find_your_center(1), play).
passive(find_your_center(1), me, costs_less(2, 0)).
spell(find_your_center, find_your_center(2)).
effect(find_your_center(2), 1, draw(1), you).
effect(find_your_center(2), 2, channel(1, exhausted), you).

% Meditation
type(meditation, spell). cost(meditation, 2, 0). domain(meditation, calm).
keyword(meditation, reaction).
ability(meditation, meditation(1)).
optional_cost(meditation(1), extra).
payment(meditation(1), 1, unit).
such_that(meditation(1), paid(1), friendly).
price(meditation(1), do(exhaust, paid(1))).
spell(meditation, meditation(2)).
effect(meditation(2), 1, draw(2), you).
only_if(meditation(2), 1, paid(extra)).
effect(meditation(2), 2, draw(1), you).
only_if(meditation(2), 2, non(paid(extra))).

% Playful Phantom
type(playful_phantom, unit). cost(playful_phantom, 5, 0). printed_might(playful_phantom, 5). domain(playful_phantom, calm).
tag(playful_phantom, (spirit; shadow_isles)).

% Rune Prison
type(rune_prison, spell). cost(rune_prison, 2, 1). domain(rune_prison, calm).
keyword(rune_prison, action).
spell(rune_prison, rune_prison(1)).
target(rune_prison(1), 1, unit).
effect(rune_prison(1), 1, stun, target(1)).

% Solari Shieldbearer
type(solari_shieldbearer, unit). cost(solari_shieldbearer, 3, 0). printed_might(solari_shieldbearer, 2).
domain(solari_shieldbearer, calm). tag(solari_shieldbearer, mount_targon).
ability(solari_shieldbearer, solari_shieldbearer(1)).
trigger(solari_shieldbearer(1), play, me).
target(solari_shieldbearer(1), 1, unit).
effect(solari_shieldbearer(1), 1, stun, target(1)).

% Stalwart Poro
type(stalwart_poro, unit). cost(stalwart_poro, 2, 0). printed_might(stalwart_poro, 2). domain(stalwart_poro, calm).
tag(stalwart_poro, poro).
keyword(stalwart_poro, shield).

% Stand United
type(stand_united, spell). cost(stand_united, 3, 0). domain(stand_united, calm).
keyword(stand_united, (hidden; action)).
spell(stand_united, stand_united(1)).
target(stand_united(1), 1, unit).
such_that(stand_united(1), target(1), friendly).
effect(stand_united(1), 1, buff, target(1)).
group(stand_united(2), 1, unit).
such_that(stand_united(2), group(1), friendly).
grants(stand_united(2), all(group(1)), rule(buffs_give_more(1))).
effect(stand_united(1), 2, delay(stand_united(2), this_turn), you).

% Sunlit Guardian
type(sunlit_guardian, unit). cost(sunlit_guardian, 3, 0). printed_might(sunlit_guardian, 3). domain(sunlit_guardian, calm).
tag(sunlit_guardian, shurima).
keyword(sunlit_guardian, (shield; tank)).

% Wielder of Water
type(wielder_of_water, unit). cost(wielder_of_water, 3, 0). printed_might(wielder_of_water, 2). domain(wielder_of_water, calm).
tag(wielder_of_water, ionia).
ability(wielder_of_water, wielder_of_water(1)).
requires(wielder_of_water(1), (is(me, either(status(attacking), status(defending))); is(me, alone))).
grants(wielder_of_water(1), me, might(2)).

% Adaptatron
type(adaptatron, unit). cost(adaptatron, 4, 0). printed_might(adaptatron, 3). domain(adaptatron, calm).
tag(adaptatron, (mech; piltover)).
ability(adaptatron, adaptatron(1)).
trigger(adaptatron(1), conquer, me).
optional(adaptatron(1)).
target(adaptatron(1), 1, gear).
effect(adaptatron(1), 1, kill, target(1)).
effect(adaptatron(1), 2, buff, me).
only_if(adaptatron(1), 2, did(1)).

% Block
type(block, spell). cost(block, 2, 0). domain(block, calm).
keyword(block, (hidden; action)).
spell(block, block(1)).
target(block(1), 1, unit).
effect(block(1), 1, give(keyword(shield, 3), this_turn), target(1)).
effect(block(1), 2, give(keyword(tank, 1), this_turn), subject(1)).

% Discipline
type(discipline, spell). cost(discipline, 2, 0). domain(discipline, calm).
keyword(discipline, reaction).
spell(discipline, discipline(1)).
target(discipline(1), 1, unit).
effect(discipline(1), 1, give(might(2), this_turn), target(1)).
effect(discipline(1), 2, draw(1), you).

% Eclipse Herald
type(eclipse_herald, unit). cost(eclipse_herald, 7, 1). printed_might(eclipse_herald, 7). domain(eclipse_herald, calm).
tag(eclipse_herald, (bird; mount_targon)).
ability(eclipse_herald, eclipse_herald(1)).
trigger(eclipse_herald(1), stun, any).
requires(eclipse_herald(1), (is(it, type(unit)); is(it, enemy); is(by, yours))).
effect(eclipse_herald(1), 1, ready, me).
effect(eclipse_herald(1), 2, give(might(1), this_turn), me).

% Mask of Foresight
type(mask_of_foresight, gear). cost(mask_of_foresight, 2, 0). domain(mask_of_foresight, calm).
ability(mask_of_foresight, mask_of_foresight(1)).
trigger(mask_of_foresight(1), attack, any).
trigger(mask_of_foresight(1), defend, any).
requires(mask_of_foresight(1), (is(it, type(unit)); is(it, friendly); is(it, alone))).
effect(mask_of_foresight(1), 1, give(might(1), this_turn), it).

% Poro Herder
type(poro_herder, unit). cost(poro_herder, 3, 1). printed_might(poro_herder, 3). domain(poro_herder, calm).
tag(poro_herder, freljord).
ability(poro_herder, poro_herder(1)).
trigger(poro_herder(1), play, me).
group(poro_herder(1), 1, (unit; gear)).
such_that(poro_herder(1), group(1), (tag(poro); yours)).
requires(poro_herder(1), some(group(1))).
effect(poro_herder(1), 1, buff, me).
effect(poro_herder(1), 2, draw(1), you).

% Reinforce
type(reinforce, spell). cost(reinforce, 5, 0). domain(reinforce, calm).
spell(reinforce, reinforce(1)).
effect(reinforce(1), 1, look(5), you).
group(reinforce(1), 1, among(affected(1))).
such_that(reinforce(1), group(1), type(unit)).
effect(reinforce(1), 2, pick(group(1)), you).
quantity(reinforce(1), group(1), 0, 1).
effect(reinforce(1), 3, banish, affected(2)).
only_if(reinforce(1), 3, did(2)).
effect(reinforce(1), 4, play, affected(3)).
only_if(reinforce(1), 4, did(2)).
played_with(reinforce(1), 4, costing_less(5)).
group(reinforce(1), 2, among(affected(1))).
such_that(reinforce(1), group(2), in_zone(deck)).
effect(reinforce(1), 5, recycle, all(group(2))).

% Spirit's Refuge
type(spirits_refuge, gear). cost(spirits_refuge, 2, 1). domain(spirits_refuge, calm).
ability(spirits_refuge, (spirits_refuge(1); spirits_refuge(2))).
trigger(spirits_refuge(1), play, me).
target(spirits_refuge(1), 1, unit).
such_that(spirits_refuge(1), target(1), friendly).
effect(spirits_refuge(1), 1, buff, target(1)).
group(spirits_refuge(2), 1, unit).
such_that(spirits_refuge(2), group(1), (friendly; status(buffed))).
grants(spirits_refuge(2), all(group(1)), rule(has_if_lacking(deflect))).

% Wind Wall
type(wind_wall, spell). cost(wind_wall, 3, 2). domain(wind_wall, calm).
keyword(wind_wall, reaction).
spell(wind_wall, wind_wall(1)).
target(wind_wall(1), 1, spell).
effect(wind_wall(1), 1, counter, target(1)).

% Wizened Elder
type(wizened_elder, unit). cost(wizened_elder, 4, 0). printed_might(wizened_elder, 4). domain(wizened_elder, calm).
tag(wizened_elder, ionia).
ability(wizened_elder, wizened_elder(1)).
requires(wizened_elder(1), is(me, status(buffed))).
grants(wizened_elder(1), me, might(1)).

% Ahri, Alluring
type(ahri_alluring, unit). supertype(ahri_alluring, champion). cost(ahri_alluring, 5, 1). printed_might(ahri_alluring, 4).
domain(ahri_alluring, calm). tag(ahri_alluring, (ahri; ionia)).
ability(ahri_alluring, ahri_alluring(1)).
trigger(ahri_alluring(1), hold, me).
effect(ahri_alluring(1), 1, gain_points(1), you).

% Blitzcrank, Impassive
type(blitzcrank_impassive, unit). supertype(blitzcrank_impassive, champion). cost(blitzcrank_impassive, 5, 1).
printed_might(blitzcrank_impassive, 5). domain(blitzcrank_impassive, calm). tag(blitzcrank_impassive, (mech; blitzcrank; zaun)).
keyword(blitzcrank_impassive, tank).
ability(blitzcrank_impassive, (blitzcrank_impassive(1); blitzcrank_impassive(2))).
trigger(blitzcrank_impassive(1), play, me).
requires(blitzcrank_impassive(1), is(there, at_battlefield)).
optional(blitzcrank_impassive(1)).
target(blitzcrank_impassive(1), 1, unit).
such_that(blitzcrank_impassive(1), target(1), enemy).
effect(blitzcrank_impassive(1), 1, move(here), target(1)).
trigger(blitzcrank_impassive(2), hold, me).
effect(blitzcrank_impassive(2), 1, return_to_hand, me).

% Caitlyn, Patrolling
type(caitlyn_patrolling, unit). supertype(caitlyn_patrolling, champion). cost(caitlyn_patrolling, 3, 1).
printed_might(caitlyn_patrolling, 3). domain(caitlyn_patrolling, calm). tag(caitlyn_patrolling, (caitlyn; piltover)).
ability(caitlyn_patrolling, (caitlyn_patrolling(1); caitlyn_patrolling(2))).
grants(caitlyn_patrolling(1), me, keyword(backline, 1)).
activated(caitlyn_patrolling(2)).
price(caitlyn_patrolling(2), do(exhaust, me)).
target(caitlyn_patrolling(2), 1, unit).
such_that(caitlyn_patrolling(2), target(1), at_battlefield).
effect(caitlyn_patrolling(2), 1, deal(might_of(me)), target(1)).
requires(caitlyn_patrolling(2), is(me, at_battlefield)).

% Last Stand
type(last_stand, spell). cost(last_stand, 3, 1). domain(last_stand, calm).
keyword(last_stand, action).
spell(last_stand, last_stand(1)).
target(last_stand(1), 1, unit).
such_that(last_stand(1), target(1), friendly).
effect(last_stand(1), 1, double_might(this_turn), target(1)).
effect(last_stand(1), 2, give(keyword(temporary, 1), for_good), subject(1)).

% Mageseeker Warden
type(mageseeker_warden, unit). cost(mageseeker_warden, 6, 1). printed_might(mageseeker_warden, 5).
domain(mageseeker_warden, calm). tag(mageseeker_warden, demacia).
ability(mageseeker_warden, (mageseeker_warden(1); mageseeker_warden(2))).
requires(mageseeker_warden(1), is(me, at_battlefield)).
group(mageseeker_warden(1), 1, card_being_played).
such_that(mageseeker_warden(1), group(1), (type(unit); enemy)).
group(mageseeker_warden(1), 2, location).
such_that(mageseeker_warden(1), group(2), in_base).
passive(mageseeker_warden(1), all(group(1)), only_to(group(2))).
requires(mageseeker_warden(2), is(me, at_battlefield)).
group(mageseeker_warden(2), 1, (unit; gear)).
such_that(mageseeker_warden(2), group(1), enemy).
passive(mageseeker_warden(2), all(group(1)), cannot(be(readied, effects))).

% Solari Shrine
type(solari_shrine, gear). cost(solari_shrine, 3, 0). domain(solari_shrine, calm).
ability(solari_shrine, solari_shrine(1)).
trigger(solari_shrine(1), die, any).
requires(solari_shrine(1), (is(it, type(unit)); is(it, status(stunned)); is(it, enemy); is(by, yours))).
optional(solari_shrine(1)).
price(solari_shrine(1), do(exhaust, me)).
effect(solari_shrine(1), 1, draw(1), you).

% Sona, Harmonious
type(sona_harmonious, unit). supertype(sona_harmonious, champion). cost(sona_harmonious, 4, 1). printed_might(sona_harmonious, 4).
domain(sona_harmonious, calm). tag(sona_harmonious, (sona; demacia)).
ability(sona_harmonious, sona_harmonious(1)).
trigger(sona_harmonious(1), start_of(ending), you).
requires(sona_harmonious(1), is(me, at_battlefield)).
target(sona_harmonious(1), 1, rune).
quantity(sona_harmonious(1), target(1), 0, 4).
such_that(sona_harmonious(1), target(1), friendly).
effect(sona_harmonious(1), 1, ready, target(1)).

% Taric, Protector
type(taric_protector, unit). supertype(taric_protector, champion). cost(taric_protector, 4, 1). printed_might(taric_protector, 4).
domain(taric_protector, calm). tag(taric_protector, (taric; mount_targon)).
keyword(taric_protector, (shield; tank)).
ability(taric_protector, taric_protector(1)).
group(taric_protector(1), 1, unit).
such_that(taric_protector(1), group(1), (another; friendly; here)).
grants(taric_protector(1), all(group(1)), keyword(shield, 1)).

% Tasty Faefolk
type(tasty_faefolk, unit). cost(tasty_faefolk, 7, 0). printed_might(tasty_faefolk, 6). domain(tasty_faefolk, calm).
tag(tasty_faefolk, (fae; bandle_city)).
keyword(tasty_faefolk, (accelerate; deathknell)).
ability(tasty_faefolk, tasty_faefolk(1)).
deathknell(tasty_faefolk(1)).
effect(tasty_faefolk(1), 1, channel(2, exhausted), you).
effect(tasty_faefolk(1), 2, draw(1), you).

% Yasuo, Remorseful
type(yasuo_remorseful, unit). supertype(yasuo_remorseful, champion). cost(yasuo_remorseful, 6, 2).
printed_might(yasuo_remorseful, 6). domain(yasuo_remorseful, calm). tag(yasuo_remorseful, (yasuo; ionia)).
ability(yasuo_remorseful, yasuo_remorseful(1)).
trigger(yasuo_remorseful(1), attack, me).
target(yasuo_remorseful(1), 1, unit).
such_that(yasuo_remorseful(1), target(1), (enemy; here)).
effect(yasuo_remorseful(1), 1, deal(might_of(me)), target(1)).

% Zhonya's Hourglass
type(zhonyas_hourglass, gear). cost(zhonyas_hourglass, 2, 0). domain(zhonyas_hourglass, calm).
keyword(zhonyas_hourglass, hidden).
ability(zhonyas_hourglass, zhonyas_hourglass(1)).
replaces(zhonyas_hourglass(1), die, any).
requires(zhonyas_hourglass(1), (is(it, type(unit)); is(it, friendly))).
effect(zhonyas_hourglass(1), 1, kill, me).
effect(zhonyas_hourglass(1), 2, heal, it).
effect(zhonyas_hourglass(1), 3, exhaust, it).
effect(zhonyas_hourglass(1), 4, recall, it).

% Lee Sin, Ascetic
type(lee_sin_ascetic, unit). supertype(lee_sin_ascetic, champion). cost(lee_sin_ascetic, 5, 1). printed_might(lee_sin_ascetic, 5).
domain(lee_sin_ascetic, calm). tag(lee_sin_ascetic, (lee_sin; ionia)).
keyword(lee_sin_ascetic, shield).
ability(lee_sin_ascetic, (lee_sin_ascetic(1); lee_sin_ascetic(2))).
activated(lee_sin_ascetic(1)).
price(lee_sin_ascetic(1), do(exhaust, me)).
effect(lee_sin_ascetic(1), 1, buff, me).
passive(lee_sin_ascetic(2), me, stacks(buffed, 1000)).

% Leona, Zealot
type(leona_zealot, unit). supertype(leona_zealot, champion). cost(leona_zealot, 6, 1). printed_might(leona_zealot, 6).
domain(leona_zealot, calm). tag(leona_zealot, (leona; mount_targon)).
ability(leona_zealot, (leona_zealot(1); leona_zealot(2))).
requires(leona_zealot(1), at_least(points_of(opponents), minus(victory_score, 3))).
works_in(leona_zealot(1), play).
passive(leona_zealot(1), me, enters_ready).
group(leona_zealot(2), 1, unit).
such_that(leona_zealot(2), group(1), (status(stunned); enemy; here)).
grants(leona_zealot(2), all(group(1)), might(-8, 1)).

% Mystic Reversal
type(mystic_reversal, spell). cost(mystic_reversal, 4, 3). domain(mystic_reversal, calm).
keyword(mystic_reversal, reaction).
spell(mystic_reversal, mystic_reversal(1)).
target(mystic_reversal(1), 1, spell).
effect(mystic_reversal(1), 1, take_control, target(1)).
effect(mystic_reversal(1), 2, rechoose, subject(1)).

% Seal of Focus
type(seal_of_focus, gear). cost(seal_of_focus, 0, 1). domain(seal_of_focus, calm).
ability(seal_of_focus, seal_of_focus(1)).
activated(seal_of_focus(1)).
speed(seal_of_focus(1), reaction).
price(seal_of_focus(1), do(exhaust, me)).
effect(seal_of_focus(1), 1, add(power(calm), 1), you).

% Whiteflame Protector
type(whiteflame_protector, unit). cost(whiteflame_protector, 8, 2). printed_might(whiteflame_protector, 8).
domain(whiteflame_protector, calm). tag(whiteflame_protector, (dragon; mount_targon)).
ability(whiteflame_protector, whiteflame_protector(1)).
trigger(whiteflame_protector(1), play, me).
target(whiteflame_protector(1), 1, unit).
effect(whiteflame_protector(1), 1, give(might(8), this_turn), target(1)).

% Consult the Past
type(consult_the_past, spell). cost(consult_the_past, 4, 0). domain(consult_the_past, mind).
keyword(consult_the_past, (hidden; reaction)).
spell(consult_the_past, consult_the_past(1)).
effect(consult_the_past(1), 1, draw(2), you).

% Eager Apprentice
type(eager_apprentice, unit). cost(eager_apprentice, 3, 0). printed_might(eager_apprentice, 3). domain(eager_apprentice, mind).
tag(eager_apprentice, piltover).
ability(eager_apprentice, eager_apprentice(1)).
requires(eager_apprentice(1), is(me, at_battlefield)).
group(eager_apprentice(1), 1, card_being_played).
such_that(eager_apprentice(1), group(1), (type(spell); yours)).
passive(eager_apprentice(1), all(group(1)), costs_less(1, 1)).

% Falling Comet
type(falling_comet, spell). cost(falling_comet, 5, 0). domain(falling_comet, mind).
keyword(falling_comet, action).
spell(falling_comet, falling_comet(1)).
target(falling_comet(1), 1, unit).
such_that(falling_comet(1), target(1), at_battlefield).
effect(falling_comet(1), 1, deal(6), target(1)).

% Jeweled Colossus
type(jeweled_colossus, unit). cost(jeweled_colossus, 5, 0). printed_might(jeweled_colossus, 5). domain(jeweled_colossus, mind).
tag(jeweled_colossus, mount_targon).
keyword(jeweled_colossus, (vision; shield)).

% Lecturing Yordle
type(lecturing_yordle, unit). cost(lecturing_yordle, 3, 0). printed_might(lecturing_yordle, 2). domain(lecturing_yordle, mind).
tag(lecturing_yordle, (yordle; bandle_city)).
keyword(lecturing_yordle, tank).
ability(lecturing_yordle, lecturing_yordle(1)).
trigger(lecturing_yordle(1), play, me).
effect(lecturing_yordle(1), 1, draw(1), you).

% Mega-Mech
type(mega_mech, unit). cost(mega_mech, 7, 0). printed_might(mega_mech, 8). domain(mega_mech, mind).
tag(mega_mech, (mech; bandle_city)).

% Orb of Regret
type(orb_of_regret, gear). cost(orb_of_regret, 1, 0). domain(orb_of_regret, mind).
ability(orb_of_regret, orb_of_regret(1)).
activated(orb_of_regret(1)).
price(orb_of_regret(1), do(exhaust, me)).
target(orb_of_regret(1), 1, unit).
effect(orb_of_regret(1), 1, give(might(-1, 1), this_turn), target(1)).

% Pit Crew
type(pit_crew, unit). cost(pit_crew, 3, 0). printed_might(pit_crew, 3). domain(pit_crew, mind). tag(pit_crew, bandle_city).
ability(pit_crew, pit_crew(1)).
trigger(pit_crew(1), play, any).
requires(pit_crew(1), (is(it, type(gear)); is(by, yours))).
effect(pit_crew(1), 1, ready, me).

% Riptide Rex
type(riptide_rex, unit). cost(riptide_rex, 6, 2). printed_might(riptide_rex, 6). domain(riptide_rex, mind).
tag(riptide_rex, (pirate; bilgewater)).
ability(riptide_rex, riptide_rex(1)).
trigger(riptide_rex(1), play, me).
target(riptide_rex(1), 1, unit).
such_that(riptide_rex(1), target(1), (enemy; at_battlefield)).
effect(riptide_rex(1), 1, deal(6), target(1)).

% Smoke Screen
type(smoke_screen, spell). cost(smoke_screen, 2, 1). domain(smoke_screen, mind).
keyword(smoke_screen, reaction).
spell(smoke_screen, smoke_screen(1)).
target(smoke_screen(1), 1, unit).
effect(smoke_screen(1), 1, give(might(-4, 1), this_turn), target(1)).

% Sprite Call
type(sprite_call, spell). cost(sprite_call, 3, 0). domain(sprite_call, mind).
keyword(sprite_call, (hidden; action)).
spell(sprite_call, sprite_call(1)).
effect(sprite_call(1), 1, play_token(sprite, 1), you).
played_with(sprite_call(1), 1, ready).

% Stupefy
type(stupefy, spell). cost(stupefy, 1, 0). domain(stupefy, mind).
keyword(stupefy, reaction).
spell(stupefy, stupefy(1)).
target(stupefy(1), 1, unit).
effect(stupefy(1), 1, give(might(-1, 1), this_turn), target(1)).
effect(stupefy(1), 2, draw(1), you).

% Watchful Sentry
type(watchful_sentry, unit). cost(watchful_sentry, 2, 0). printed_might(watchful_sentry, 1). domain(watchful_sentry, mind).
tag(watchful_sentry, freljord).
keyword(watchful_sentry, deathknell).
ability(watchful_sentry, watchful_sentry(1)).
deathknell(watchful_sentry(1)).
effect(watchful_sentry(1), 1, draw(1), you).

% Blastcone Fae
type(blastcone_fae, unit). cost(blastcone_fae, 2, 1). printed_might(blastcone_fae, 2). domain(blastcone_fae, mind).
tag(blastcone_fae, (fae; bandle_city)).
keyword(blastcone_fae, hidden).
ability(blastcone_fae, blastcone_fae(1)).
trigger(blastcone_fae(1), play, me).
target(blastcone_fae(1), 1, unit).
effect(blastcone_fae(1), 1, give(might(-2, 1), this_turn), target(1)).

% Energy Conduit
type(energy_conduit, gear). cost(energy_conduit, 3, 0). domain(energy_conduit, mind).
ability(energy_conduit, energy_conduit(1)).
activated(energy_conduit(1)).
speed(energy_conduit(1), reaction).
price(energy_conduit(1), do(exhaust, me)).
effect(energy_conduit(1), 1, add(energy, 1), you).

% Garbage Grabber
type(garbage_grabber, gear). cost(garbage_grabber, 2, 0). domain(garbage_grabber, mind).
ability(garbage_grabber, garbage_grabber(1)).
activated(garbage_grabber(1)).
payment(garbage_grabber(1), 1, card_in(trash)).
quantity(garbage_grabber(1), paid(1), 3, 3).
such_that(garbage_grabber(1), paid(1), yours).
price(garbage_grabber(1), (do(recycle, paid(1)); energy(1); do(exhaust, me))).
effect(garbage_grabber(1), 1, draw(1), you).

% Gemcraft Seer
type(gemcraft_seer, unit). cost(gemcraft_seer, 3, 1). printed_might(gemcraft_seer, 3). domain(gemcraft_seer, mind).
tag(gemcraft_seer, mount_targon).
keyword(gemcraft_seer, vision).
ability(gemcraft_seer, gemcraft_seer(1)).
group(gemcraft_seer(1), 1, unit).
such_that(gemcraft_seer(1), group(1), (another; friendly)).
grants(gemcraft_seer(1), all(group(1)), keyword(vision, 1)).

% Mushroom Pouch
type(mushroom_pouch, gear). cost(mushroom_pouch, 2, 0). domain(mushroom_pouch, mind).
ability(mushroom_pouch, mushroom_pouch(1)).
trigger(mushroom_pouch(1), start_of(beginning), you).
group(mushroom_pouch(1), 1, facedown).
such_that(mushroom_pouch(1), group(1), (at_battlefield; yours)).
requires(mushroom_pouch(1), some(group(1))).
effect(mushroom_pouch(1), 1, draw(1), you).

% Portal Rescue
type(portal_rescue, spell). cost(portal_rescue, 3, 1). domain(portal_rescue, mind).
keyword(portal_rescue, action).
spell(portal_rescue, portal_rescue(1)).
target(portal_rescue(1), 1, unit).
such_that(portal_rescue(1), target(1), friendly).
effect(portal_rescue(1), 1, banish, target(1)).
effect(portal_rescue(1), 2, played_by(owner_of(affected(1))), affected(1)).
played_with(portal_rescue(1), 2, (to(base); ignoring(cost))).

% Ravenbloom Student
type(ravenbloom_student, unit). cost(ravenbloom_student, 2, 0). printed_might(ravenbloom_student, 2).
domain(ravenbloom_student, mind). tag(ravenbloom_student, noxus).
ability(ravenbloom_student, ravenbloom_student(1)).
trigger(ravenbloom_student(1), play, any).
requires(ravenbloom_student(1), (is(it, type(spell)); is(by, yours))).
effect(ravenbloom_student(1), 1, give(might(1), this_turn), me).

% Retreat
type(retreat, spell). cost(retreat, 1, 0). domain(retreat, mind).
keyword(retreat, reaction).
spell(retreat, retreat(1)).
target(retreat(1), 1, unit).
such_that(retreat(1), target(1), friendly).
effect(retreat(1), 1, return_to_hand, target(1)).
effect(retreat(1), 2, channel(1, exhausted), owner_of(affected(1))).

% Singularity
type(singularity, spell). cost(singularity, 6, 2). domain(singularity, mind).
spell(singularity, singularity(1)).
target(singularity(1), 1, unit).
quantity(singularity(1), target(1), 0, 2).
effect(singularity(1), 1, deal(6), target(1)).

% Sprite Mother
type(sprite_mother, unit). cost(sprite_mother, 4, 1). printed_might(sprite_mother, 3). domain(sprite_mother, mind).
tag(sprite_mother, fae).
ability(sprite_mother, sprite_mother(1)).
trigger(sprite_mother(1), play, me).
effect(sprite_mother(1), 1, play_token(sprite, 1), you).
played_with(sprite_mother(1), 1, (to(here); ready)).

% Ava Achiever
type(ava_achiever, unit). cost(ava_achiever, 5, 0). printed_might(ava_achiever, 4). domain(ava_achiever, mind).
tag(ava_achiever, yordle).
ability(ava_achiever, ava_achiever(1)).
trigger(ava_achiever(1), attack, me).
optional(ava_achiever(1)).
price(ava_achiever(1), power(mind, 1)).
group(ava_achiever(1), 1, card_in(hand)).
such_that(ava_achiever(1), group(1), (keyword(hidden); yours)).
effect(ava_achiever(1), 1, pick(group(1)), you).
effect(ava_achiever(1), 2, play, affected(1)).
played_with(ava_achiever(1), 2, (ignoring(cost); to(here))).
effect(ava_achiever(1), 3, play, affected(1)).
played_with(ava_achiever(1), 3, ignoring(cost)).
only_if(ava_achiever(1), 2, is(affected(1), type(unit))).
only_if(ava_achiever(1), 3, non(is(affected(1), type(unit)))).

% Convergent Mutation
type(convergent_mutation, spell). cost(convergent_mutation, 2, 1). domain(convergent_mutation, mind).
keyword(convergent_mutation, reaction).
spell(convergent_mutation, convergent_mutation(1)).
target(convergent_mutation(1), 1, unit).
such_that(convergent_mutation(1), target(1), friendly).
target(convergent_mutation(1), 2, unit).
such_that(convergent_mutation(1), target(2), (friendly; relative(different, target(1)))).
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

% Ekko, Recurrent
type(ekko_recurrent, unit). supertype(ekko_recurrent, champion). cost(ekko_recurrent, 5, 1). printed_might(ekko_recurrent, 5).
domain(ekko_recurrent, mind). tag(ekko_recurrent, (ekko; zaun)).
keyword(ekko_recurrent, (accelerate; deathknell)).
ability(ekko_recurrent, ekko_recurrent(1)).
deathknell(ekko_recurrent(1)).
price(ekko_recurrent(1), do(recycle, me)).
group(ekko_recurrent(1), 1, rune).
such_that(ekko_recurrent(1), group(1), yours).
effect(ekko_recurrent(1), 1, ready, all(group(1))).

% Heimerdinger, Inventor
type(heimerdinger_inventor, unit). supertype(heimerdinger_inventor, champion). cost(heimerdinger_inventor, 3, 1).
printed_might(heimerdinger_inventor, 3). domain(heimerdinger_inventor, mind).
tag(heimerdinger_inventor, (yordle; heimerdinger; piltover)).
ability(heimerdinger_inventor, heimerdinger_inventor(1)).
group(heimerdinger_inventor(1), 1, (legend; unit; gear)).
such_that(heimerdinger_inventor(1), group(1), friendly).
grants(heimerdinger_inventor(1), me, borrows(exhaust_abilities, all(group(1)))).

% Kai'Sa, Evolutionary
type(kaisa_evolutionary, unit). supertype(kaisa_evolutionary, champion). cost(kaisa_evolutionary, 6, 1).
printed_might(kaisa_evolutionary, 6). domain(kaisa_evolutionary, mind). tag(kaisa_evolutionary, (kaisa; the_void)).
keyword(kaisa_evolutionary, ganking).
ability(kaisa_evolutionary, kaisa_evolutionary(1)).
trigger(kaisa_evolutionary(1), conquer, me).
optional(kaisa_evolutionary(1)).
target(kaisa_evolutionary(1), 1, card_in(trash)).
such_that(kaisa_evolutionary(1), target(1), (type(spell); yours; has_at_most(energy, minus(points_of(you), 1)))).
effect(kaisa_evolutionary(1), 1, play, target(1)).
played_with(kaisa_evolutionary(1), 1, (ignoring(energy); then(deck))).

% Malzahar, Fanatic
type(malzahar_fanatic, unit). supertype(malzahar_fanatic, champion). cost(malzahar_fanatic, 4, 0).
printed_might(malzahar_fanatic, 3). domain(malzahar_fanatic, mind). tag(malzahar_fanatic, (malzahar; the_void)).
ability(malzahar_fanatic, malzahar_fanatic(1)).
activated(malzahar_fanatic(1)).
speed(malzahar_fanatic(1), action).
payment(malzahar_fanatic(1), 1, (unit; gear)).
such_that(malzahar_fanatic(1), paid(1), friendly).
price(malzahar_fanatic(1), (do(kill, paid(1)); do(exhaust, me))).
effect(malzahar_fanatic(1), 1, add(power(any), 2), you).

% Progress Day
type(progress_day, spell). cost(progress_day, 6, 1). domain(progress_day, mind).
spell(progress_day, progress_day(1)).
effect(progress_day(1), 1, draw(4), you).

% Thousand-Tailed Watcher
type(thousand_tailed_watcher, unit). cost(thousand_tailed_watcher, 7, 1). printed_might(thousand_tailed_watcher, 7).
domain(thousand_tailed_watcher, mind). tag(thousand_tailed_watcher, ionia).
keyword(thousand_tailed_watcher, accelerate).
ability(thousand_tailed_watcher, thousand_tailed_watcher(1)).
trigger(thousand_tailed_watcher(1), play, me).
group(thousand_tailed_watcher(1), 1, unit).
such_that(thousand_tailed_watcher(1), group(1), enemy).
effect(thousand_tailed_watcher(1), 1, give(might(-3, 1), this_turn), all(group(1))).

% Viktor, Innovator
type(viktor_innovator, unit). supertype(viktor_innovator, champion). cost(viktor_innovator, 4, 1).
printed_might(viktor_innovator, 3). domain(viktor_innovator, mind). tag(viktor_innovator, (viktor; zaun)).
ability(viktor_innovator, viktor_innovator(1)).
trigger(viktor_innovator(1), play, any).
requires(viktor_innovator(1), (is(it, non(supertype(token))); is(by, yours); opponents_turn)).
effect(viktor_innovator(1), 1, play_token(recruit, 1), you).
played_with(viktor_innovator(1), 1, to(base)).

% Ahri, Inquisitive
type(ahri_inquisitive, unit). supertype(ahri_inquisitive, champion). cost(ahri_inquisitive, 3, 1).
printed_might(ahri_inquisitive, 3). domain(ahri_inquisitive, mind). tag(ahri_inquisitive, (ahri; ionia)).
ability(ahri_inquisitive, ahri_inquisitive(1)).
trigger(ahri_inquisitive(1), attack, me).
trigger(ahri_inquisitive(1), defend, me).
target(ahri_inquisitive(1), 1, unit).
such_that(ahri_inquisitive(1), target(1), (enemy; here)).
effect(ahri_inquisitive(1), 1, give(might(-2, 1), this_turn), target(1)).

% Seal of Insight
type(seal_of_insight, gear). cost(seal_of_insight, 0, 1). domain(seal_of_insight, mind).
ability(seal_of_insight, seal_of_insight(1)).
activated(seal_of_insight(1)).
speed(seal_of_insight(1), reaction).
price(seal_of_insight(1), do(exhaust, me)).
effect(seal_of_insight(1), 1, add(power(mind), 1), you).

% Teemo, Strategist
type(teemo_strategist, unit). supertype(teemo_strategist, champion). cost(teemo_strategist, 2, 1).
printed_might(teemo_strategist, 2). domain(teemo_strategist, mind). tag(teemo_strategist, (yordle; teemo; bandle_city)).
keyword(teemo_strategist, hidden).
ability(teemo_strategist, teemo_strategist(1)).
trigger(teemo_strategist(1), defend, me).
target(teemo_strategist(1), 1, unit).
such_that(teemo_strategist(1), target(1), (enemy; here)).
effect(teemo_strategist(1), 1, reveal_top(5), you).
group(teemo_strategist(1), 1, among(affected(1))).
such_that(teemo_strategist(1), group(1), keyword(hidden)).
effect(teemo_strategist(1), 2, deal(count(group(1))), target(1)).
group(teemo_strategist(1), 2, among(affected(1))).
such_that(teemo_strategist(1), group(2), in_zone(deck)).
effect(teemo_strategist(1), 3, recycle, all(group(2))).

% Time Warp
type(time_warp, spell). cost(time_warp, 10, 4). domain(time_warp, mind).
spell(time_warp, time_warp(1)).
effect(time_warp(1), 1, extra_turn, you).
effect(time_warp(1), 2, banish, me).

% Unchecked Power
type(unchecked_power, spell). cost(unchecked_power, 7, 2). domain(unchecked_power, mind).
spell(unchecked_power, unchecked_power(1)).
group(unchecked_power(1), 1, unit).
such_that(unchecked_power(1), group(1), friendly).
effect(unchecked_power(1), 1, exhaust, all(group(1))).
group(unchecked_power(1), 2, unit).
such_that(unchecked_power(1), group(2), at_battlefield).
effect(unchecked_power(1), 2, deal(12), all(group(2))).

% Arena Bar
type(arena_bar, gear). cost(arena_bar, 3, 0). domain(arena_bar, body).
ability(arena_bar, arena_bar(1)).
activated(arena_bar(1)).
price(arena_bar(1), do(exhaust, me)).
target(arena_bar(1), 1, unit).
such_that(arena_bar(1), target(1), (status(exhausted); friendly)).
effect(arena_bar(1), 1, buff, target(1)).

% Bilgewater Bully
type(bilgewater_bully, unit). cost(bilgewater_bully, 6, 0). printed_might(bilgewater_bully, 6). domain(bilgewater_bully, body).
tag(bilgewater_bully, bilgewater).
ability(bilgewater_bully, bilgewater_bully(1)).
requires(bilgewater_bully(1), is(me, status(buffed))).
grants(bilgewater_bully(1), me, keyword(ganking, 1)).

% Cannon Barrage
type(cannon_barrage, spell). cost(cannon_barrage, 2, 1). domain(cannon_barrage, body).
keyword(cannon_barrage, reaction).
spell(cannon_barrage, cannon_barrage(1)).
group(cannon_barrage(1), 1, unit).
such_that(cannon_barrage(1), group(1), (enemy; in_combat)).
effect(cannon_barrage(1), 1, deal(2), all(group(1))).

% Challenge
type(challenge, spell). cost(challenge, 2, 1). domain(challenge, body).
keyword(challenge, action).
spell(challenge, challenge(1)).
target(challenge(1), 1, unit).
such_that(challenge(1), target(1), friendly).
target(challenge(1), 2, unit).
such_that(challenge(1), target(2), enemy).
effect(challenge(1), 1, fight(target(2)), target(1)).

% Confront
type(confront, spell). cost(confront, 2, 0). domain(confront, body).
keyword(confront, action).
spell(confront, confront(1)).
group(confront(2), 1, card_being_played).
such_that(confront(2), group(1), (type(unit); yours)).
passive(confront(2), all(group(1)), enters_ready).
effect(confront(1), 1, delay(confront(2), this_turn), you).
effect(confront(1), 2, draw(1), you).

% Crackshot Corsair
type(crackshot_corsair, unit). cost(crackshot_corsair, 3, 0). printed_might(crackshot_corsair, 3).
domain(crackshot_corsair, body). tag(crackshot_corsair, (pirate; bilgewater)).
ability(crackshot_corsair, crackshot_corsair(1)).
trigger(crackshot_corsair(1), attack, me).
target(crackshot_corsair(1), 1, unit).
such_that(crackshot_corsair(1), target(1), (enemy; here)).
effect(crackshot_corsair(1), 1, deal(1), target(1)).

% Dune Drake
type(dune_drake, unit). cost(dune_drake, 5, 0). printed_might(dune_drake, 5). domain(dune_drake, body).
tag(dune_drake, (dragon; shurima)).
ability(dune_drake, dune_drake(1)).
trigger(dune_drake(1), attack, me).
group(dune_drake(1), 1, unit).
such_that(dune_drake(1), group(1), (ready; enemy; here)).
effect(dune_drake(1), 1, give(might(2), this_turn), me).
only_if(dune_drake(1), 1, some(group(1))).

% First Mate
type(first_mate, unit). cost(first_mate, 3, 0). printed_might(first_mate, 3). domain(first_mate, body).
tag(first_mate, (pirate; bilgewater)).
ability(first_mate, first_mate(1)).
trigger(first_mate(1), play, me).
target(first_mate(1), 1, unit).
such_that(first_mate(1), target(1), another).
effect(first_mate(1), 1, ready, target(1)).

% Flurry of Blades
type(flurry_of_blades, spell). cost(flurry_of_blades, 1, 0). domain(flurry_of_blades, body).
keyword(flurry_of_blades, reaction).
spell(flurry_of_blades, flurry_of_blades(1)).
group(flurry_of_blades(1), 1, unit).
such_that(flurry_of_blades(1), group(1), at_battlefield).
effect(flurry_of_blades(1), 1, deal(1), all(group(1))).

% Mobilize
type(mobilize, spell). cost(mobilize, 2, 0). domain(mobilize, body).
spell(mobilize, mobilize(1)).
effect(mobilize(1), 1, channel(1, exhausted), you).
effect(mobilize(1), 2, draw(1), you).
only_if(mobilize(1), 2, non(did(1))).

% Pakaa Cub
type(pakaa_cub, unit). cost(pakaa_cub, 3, 0). printed_might(pakaa_cub, 3). domain(pakaa_cub, body). tag(pakaa_cub, (cat; ixtal)).
keyword(pakaa_cub, hidden).

% Pit Rookie
type(pit_rookie, unit). cost(pit_rookie, 2, 0). printed_might(pit_rookie, 2). domain(pit_rookie, body).
tag(pit_rookie, bilgewater).
ability(pit_rookie, pit_rookie(1)).
trigger(pit_rookie(1), play, me).
target(pit_rookie(1), 1, unit).
such_that(pit_rookie(1), target(1), (friendly; another)).
effect(pit_rookie(1), 1, buff, target(1)).

% Stormclaw Ursine
type(stormclaw_ursine, unit). cost(stormclaw_ursine, 7, 0). printed_might(stormclaw_ursine, 6). domain(stormclaw_ursine, body).
tag(stormclaw_ursine, freljord).
keyword(stormclaw_ursine, tank).
ability(stormclaw_ursine, stormclaw_ursine(1)).
trigger(stormclaw_ursine(1), play, me).
effect(stormclaw_ursine(1), 1, channel(1, exhausted), you).

% Catalyst of Aeons
type(catalyst_of_aeons, spell). cost(catalyst_of_aeons, 4, 0). domain(catalyst_of_aeons, body).
spell(catalyst_of_aeons, catalyst_of_aeons(1)).
effect(catalyst_of_aeons(1), 1, channel(2, exhausted), you).
effect(catalyst_of_aeons(1), 2, draw(1), you).
only_if(catalyst_of_aeons(1), 2, non(at_least(size(affected(1)), 2))).

% Cithria of Cloudfield
type(cithria_of_cloudfield, unit). cost(cithria_of_cloudfield, 2, 0). printed_might(cithria_of_cloudfield, 1).
domain(cithria_of_cloudfield, body). tag(cithria_of_cloudfield, (elite; demacia)).
ability(cithria_of_cloudfield, cithria_of_cloudfield(1)).
trigger(cithria_of_cloudfield(1), play, any).
requires(cithria_of_cloudfield(1), (is(it, type(unit)); is(it, another); is(by, yours))).
effect(cithria_of_cloudfield(1), 1, buff, me).

% Herald of Scales
type(herald_of_scales, unit). cost(herald_of_scales, 4, 0). printed_might(herald_of_scales, 3). domain(herald_of_scales, body).
tag(herald_of_scales, mount_targon).
ability(herald_of_scales, herald_of_scales(1)).
group(herald_of_scales(1), 1, card_being_played).
such_that(herald_of_scales(1), group(1), (either(type(unit), type(gear)); yours; tag(dragon))).
passive(herald_of_scales(1), all(group(1)), costs_less(2, 1)).

% Kinkou Monk
type(kinkou_monk, unit). cost(kinkou_monk, 4, 1). printed_might(kinkou_monk, 4). domain(kinkou_monk, body).
tag(kinkou_monk, ionia).
ability(kinkou_monk, kinkou_monk(1)).
trigger(kinkou_monk(1), play, me).
target(kinkou_monk(1), 1, unit).
quantity(kinkou_monk(1), target(1), 0, 2).
such_that(kinkou_monk(1), target(1), (another; friendly)).
effect(kinkou_monk(1), 1, buff, target(1)).

% Mountain Drake
type(mountain_drake, unit). cost(mountain_drake, 9, 0). printed_might(mountain_drake, 10). domain(mountain_drake, body).
tag(mountain_drake, dragon).

% Pirate's Haven
type(pirates_haven, gear). cost(pirates_haven, 3, 0). domain(pirates_haven, body).
ability(pirates_haven, pirates_haven(1)).
trigger(pirates_haven(1), ready, any).
requires(pirates_haven(1), (is(it, type(unit)); is(it, friendly); is(by, yours))).
effect(pirates_haven(1), 1, give(might(1), this_turn), it).

% Spoils of War
type(spoils_of_war, spell). cost(spoils_of_war, 4, 1). domain(spoils_of_war, body).
keyword(spoils_of_war, reaction).
ability(spoils_of_war, spoils_of_war(1)).
group(spoils_of_war(1), 1, unit).
such_that(spoils_of_war(1), group(1), enemy).
requires(spoils_of_war(1), at_least(so_far(die, group(1)), 1)).
works_in(spoils_of_war(1), play).
passive(spoils_of_war(1), me, costs_less(2, 0)).
spell(spoils_of_war, spoils_of_war(2)).
effect(spoils_of_war(2), 1, draw(2), you).

% Unyielding Spirit
type(unyielding_spirit, spell). cost(unyielding_spirit, 1, 1). domain(unyielding_spirit, body).
keyword(unyielding_spirit, reaction).
spell(unyielding_spirit, unyielding_spirit(1)).
group(unyielding_spirit(2), 1, unit).
passive(unyielding_spirit(2), all(group(1)), spared(effects)).
effect(unyielding_spirit(1), 1, delay(unyielding_spirit(2), this_turn), you).

% Wallop
type(wallop, spell). cost(wallop, 2, 0). domain(wallop, body).
keyword(wallop, action).
ability(wallop, wallop(1)).
optional_cost(wallop(1), extra).
payment(wallop(1), 1, unit).
such_that(wallop(1), paid(1), yours).
price(wallop(1), do(spend_buff, paid(1))).
replaces_cost(wallop(1)).
spell(wallop, wallop(2)).
target(wallop(2), 1, unit).
effect(wallop(2), 1, ready, target(1)).

% Wildclaw Shaman
type(wildclaw_shaman, unit). cost(wildclaw_shaman, 4, 0). printed_might(wildclaw_shaman, 3). domain(wildclaw_shaman, body).
tag(wildclaw_shaman, freljord).
ability(wildclaw_shaman, wildclaw_shaman(1)).
trigger(wildclaw_shaman(1), play, me).
optional(wildclaw_shaman(1)).
payment(wildclaw_shaman(1), 1, unit).
such_that(wildclaw_shaman(1), paid(1), yours).
price(wildclaw_shaman(1), do(spend_buff, paid(1))).
effect(wildclaw_shaman(1), 1, buff, me).
effect(wildclaw_shaman(1), 2, ready, me).

% Anivia, Primal
type(anivia_primal, unit). supertype(anivia_primal, champion). cost(anivia_primal, 7, 2). printed_might(anivia_primal, 8).
domain(anivia_primal, body). tag(anivia_primal, (bird; anivia; freljord)).
ability(anivia_primal, anivia_primal(1)).
trigger(anivia_primal(1), attack, me).
group(anivia_primal(1), 1, unit).
such_that(anivia_primal(1), group(1), (enemy; here)).
effect(anivia_primal(1), 1, deal(3), all(group(1))).

% Carnivorous Snapvine
type(carnivorous_snapvine, unit). cost(carnivorous_snapvine, 5, 2). printed_might(carnivorous_snapvine, 6).
domain(carnivorous_snapvine, body). tag(carnivorous_snapvine, shadow_isles).
ability(carnivorous_snapvine, carnivorous_snapvine(1)).
trigger(carnivorous_snapvine(1), play, me).
target(carnivorous_snapvine(1), 1, unit).
such_that(carnivorous_snapvine(1), target(1), (enemy; at_battlefield)).
effect(carnivorous_snapvine(1), 1, fight(target(1)), me).

% Kraken Hunter
type(kraken_hunter, unit). cost(kraken_hunter, 3, 2). printed_might(kraken_hunter, 5). domain(kraken_hunter, body).
tag(kraken_hunter, (pirate; bilgewater)).
keyword(kraken_hunter, (accelerate; assault)).
ability(kraken_hunter, (kraken_hunter(1); kraken_hunter(2))).
optional_cost(kraken_hunter(1), extra).
payment(kraken_hunter(1), 1, unit).
quantity(kraken_hunter(1), paid(1), 0, 1000).
such_that(kraken_hunter(1), paid(1), yours).
price(kraken_hunter(1), do(spend_buff, paid(1))).
works_in(kraken_hunter(2), play).
passive(kraken_hunter(2), me, power_less(body, size(paid(1)))).

% Lee Sin, Centered
type(lee_sin_centered, unit). supertype(lee_sin_centered, champion). cost(lee_sin_centered, 6, 0).
printed_might(lee_sin_centered, 6). domain(lee_sin_centered, body). tag(lee_sin_centered, (lee_sin; ionia)).
keyword(lee_sin_centered, accelerate).
ability(lee_sin_centered, lee_sin_centered(1)).
group(lee_sin_centered(1), 1, unit).
such_that(lee_sin_centered(1), group(1), (another; status(buffed); friendly; here; at_battlefield)).
grants(lee_sin_centered(1), all(group(1)), might(2)).

% Mistfall
type(mistfall, gear). cost(mistfall, 3, 0). domain(mistfall, body).
ability(mistfall, mistfall(1)).
trigger(mistfall(1), buff, any).
requires(mistfall(1), (is(it, type(unit)); is(it, friendly); is(by, yours))).
optional(mistfall(1)).
price(mistfall(1), (power(body, 1); do(exhaust, me))).
effect(mistfall(1), 1, ready, it).

% Primal Strength
type(primal_strength, spell). cost(primal_strength, 4, 1). domain(primal_strength, body).
keyword(primal_strength, action).
spell(primal_strength, primal_strength(1)).
target(primal_strength(1), 1, unit).
effect(primal_strength(1), 1, give(might(7), this_turn), target(1)).

% Qiyana, Victorious
type(qiyana_victorious, unit). supertype(qiyana_victorious, champion). cost(qiyana_victorious, 4, 1).
printed_might(qiyana_victorious, 4). domain(qiyana_victorious, body). tag(qiyana_victorious, (qiyana; ixtal)).
keyword(qiyana_victorious, deflect).
ability(qiyana_victorious, qiyana_victorious(1)).
trigger(qiyana_victorious(1), conquer, me).
effect(qiyana_victorious(1), 1, pick_mode(2), you).
effect(qiyana_victorious(1), 2, draw(1), you).
only_if(qiyana_victorious(1), 2, mode(1)).
effect(qiyana_victorious(1), 3, channel(1, exhausted), you).
only_if(qiyana_victorious(1), 3, mode(2)).

% Sabotage
type(sabotage, spell). cost(sabotage, 1, 1). domain(sabotage, body).
spell(sabotage, sabotage(1)).
target(sabotage(1), 1, player).
such_that(sabotage(1), target(1), enemy).
group(sabotage(1), 1, card_in(hand)).
such_that(sabotage(1), group(1), relative(controlled_by, target(1))).
effect(sabotage(1), 1, reveal, all(group(1))).
group(sabotage(1), 2, among(subject(1))).
such_that(sabotage(1), group(2), non(type(unit))).
effect(sabotage(1), 2, pick(group(2)), you).
effect(sabotage(1), 3, recycle, affected(2)).

% Udyr, Wildman
type(udyr_wildman, unit). supertype(udyr_wildman, champion). cost(udyr_wildman, 6, 1). printed_might(udyr_wildman, 6).
domain(udyr_wildman, body). tag(udyr_wildman, (udyr; freljord)).
ability(udyr_wildman, udyr_wildman(1)).
activated(udyr_wildman(1)).
price(udyr_wildman(1), do(spend_buff, me)).
fresh_mode(udyr_wildman(1)).
target(udyr_wildman(1), 1, unit).
such_that(udyr_wildman(1), target(1), at_battlefield).
in_mode(udyr_wildman(1), target(1), 1).
effect(udyr_wildman(1), 1, deal(2), target(1)).
only_if(udyr_wildman(1), 1, mode(1)).
target(udyr_wildman(1), 2, unit).
such_that(udyr_wildman(1), target(2), at_battlefield).
in_mode(udyr_wildman(1), target(2), 2).
effect(udyr_wildman(1), 2, stun, target(2)).
only_if(udyr_wildman(1), 2, mode(2)).
effect(udyr_wildman(1), 3, ready, me).
only_if(udyr_wildman(1), 3, mode(3)).
effect(udyr_wildman(1), 4, give(keyword(ganking, 1), this_turn), me).
only_if(udyr_wildman(1), 4, mode(4)).
modes(udyr_wildman(1), 4).

% Volibear, Imposing
type(volibear_imposing, unit). supertype(volibear_imposing, champion). cost(volibear_imposing, 12, 2).
printed_might(volibear_imposing, 10). domain(volibear_imposing, body). tag(volibear_imposing, (volibear; freljord)).
keyword(volibear_imposing, shield, 3).
keyword(volibear_imposing, tank).
ability(volibear_imposing, volibear_imposing(1)).
trigger(volibear_imposing(1), move, any).
at_least_together(volibear_imposing(1), 1).
requires(volibear_imposing(1), (is(it, type(unit)); is(it, enemy); is(there, at_battlefield); is(there, non(here)))).
effect(volibear_imposing(1), 1, draw(1), you).

% Warwick, Hunter
type(warwick_hunter, unit). supertype(warwick_hunter, champion). cost(warwick_hunter, 6, 1). printed_might(warwick_hunter, 5).
domain(warwick_hunter, body). tag(warwick_hunter, (dog; warwick; zaun)).
ability(warwick_hunter, (warwick_hunter(1); warwick_hunter(2))).
works_in(warwick_hunter(1), play).
passive(warwick_hunter(1), me, enters_ready).
trigger(warwick_hunter(2), attack, me).
group(warwick_hunter(2), 1, unit).
such_that(warwick_hunter(2), group(1), (has_at_least(damage, 1); enemy; here)).
effect(warwick_hunter(2), 1, kill, all(group(1))).

% Dazzling Aurora
type(dazzling_aurora, gear). cost(dazzling_aurora, 9, 2). domain(dazzling_aurora, body).
ability(dazzling_aurora, dazzling_aurora(1)).
trigger(dazzling_aurora(1), start_of(ending), you).
group(dazzling_aurora(1), 1, card_in(deck)).
such_that(dazzling_aurora(1), group(1), type(unit)).
effect(dazzling_aurora(1), 1, reveal_until(group(1)), you).
group(dazzling_aurora(1), 2, among(affected(1))).
such_that(dazzling_aurora(1), group(2), type(unit)).
effect(dazzling_aurora(1), 2, banish, all(group(2))).
effect(dazzling_aurora(1), 3, play, affected(2)).
played_with(dazzling_aurora(1), 3, ignoring(cost)).
group(dazzling_aurora(1), 3, among(affected(1))).
such_that(dazzling_aurora(1), group(3), in_zone(deck)).
effect(dazzling_aurora(1), 4, recycle, all(group(3))).

% Deadbloom Predator
type(deadbloom_predator, unit). cost(deadbloom_predator, 8, 2). printed_might(deadbloom_predator, 8).
domain(deadbloom_predator, body). tag(deadbloom_predator, shadow_isles).
keyword(deadbloom_predator, deflect).
ability(deadbloom_predator, deadbloom_predator(1)).
group(deadbloom_predator(1), 1, battlefield).
such_that(deadbloom_predator(1), group(1), (occupied; enemy)).
works_in(deadbloom_predator(1), play).
passive(deadbloom_predator(1), me, may_go_to(group(1))).

% Miss Fortune, Captain
type(miss_fortune_captain, unit). supertype(miss_fortune_captain, champion). cost(miss_fortune_captain, 5, 1).
printed_might(miss_fortune_captain, 5). domain(miss_fortune_captain, body).
tag(miss_fortune_captain, (pirate; miss_fortune; bilgewater)).
keyword(miss_fortune_captain, (accelerate; ganking)).
ability(miss_fortune_captain, miss_fortune_captain(1)).
trigger(miss_fortune_captain(1), move, me).
nth_time(miss_fortune_captain(1), 1).
optional(miss_fortune_captain(1)).
target(miss_fortune_captain(1), 1, (unit; gear; rune; legend)).
such_that(miss_fortune_captain(1), target(1), (another; status(exhausted))).
effect(miss_fortune_captain(1), 1, ready, target(1)).

% Seal of Strength
type(seal_of_strength, gear). cost(seal_of_strength, 0, 1). domain(seal_of_strength, body).
ability(seal_of_strength, seal_of_strength(1)).
activated(seal_of_strength(1)).
speed(seal_of_strength(1), reaction).
price(seal_of_strength(1), do(exhaust, me)).
effect(seal_of_strength(1), 1, add(power(body), 1), you).

% Sett, Brawler
type(sett_brawler, unit). supertype(sett_brawler, champion). cost(sett_brawler, 5, 1). printed_might(sett_brawler, 4).
domain(sett_brawler, body). tag(sett_brawler, (sett; ionia)).
ability(sett_brawler, (sett_brawler(1); sett_brawler(2))).
trigger(sett_brawler(1), play, me).
trigger(sett_brawler(1), conquer, me).
effect(sett_brawler(1), 1, buff, me).
activated(sett_brawler(2)).
price(sett_brawler(2), do(spend_buff, me)).
effect(sett_brawler(2), 1, give(might(4), this_turn), me).

% Cemetery Attendant
type(cemetery_attendant, unit). cost(cemetery_attendant, 3, 1). printed_might(cemetery_attendant, 3).
domain(cemetery_attendant, chaos). tag(cemetery_attendant, (dog; shadow_isles)).
ability(cemetery_attendant, cemetery_attendant(1)).
trigger(cemetery_attendant(1), play, me).
target(cemetery_attendant(1), 1, card_in(trash)).
such_that(cemetery_attendant(1), target(1), (type(unit); yours)).
effect(cemetery_attendant(1), 1, return_to_hand, target(1)).

% Ember Monk
type(ember_monk, unit). cost(ember_monk, 4, 0). printed_might(ember_monk, 4). domain(ember_monk, chaos).
tag(ember_monk, bandle_city).
ability(ember_monk, ember_monk(1)).
trigger(ember_monk(1), play, any).
requires(ember_monk(1), (is(it, non(supertype(token))); is(by, yours); played_from(facedown))).
effect(ember_monk(1), 1, give(might(2), this_turn), me).

% Fight or Flight
type(fight_or_flight, spell). cost(fight_or_flight, 2, 0). domain(fight_or_flight, chaos).
keyword(fight_or_flight, (hidden; action)).
spell(fight_or_flight, fight_or_flight(1)).
target(fight_or_flight(1), 1, unit).
such_that(fight_or_flight(1), target(1), at_battlefield).
effect(fight_or_flight(1), 1, move(base), target(1)).

% Gust
type(gust, spell). cost(gust, 1, 0). domain(gust, chaos).
keyword(gust, reaction).
spell(gust, gust(1)).
target(gust(1), 1, unit).
such_that(gust(1), target(1), (at_battlefield; has_at_most(might, 3))).
effect(gust(1), 1, return_to_hand, target(1)).

% Morbid Return
type(morbid_return, spell). cost(morbid_return, 2, 0). domain(morbid_return, chaos).
keyword(morbid_return, action).
spell(morbid_return, morbid_return(1)).
target(morbid_return(1), 1, card_in(trash)).
such_that(morbid_return(1), target(1), (type(unit); yours)).
effect(morbid_return(1), 1, return_to_hand, target(1)).

% Mystic Poro
type(mystic_poro, unit). cost(mystic_poro, 2, 0). printed_might(mystic_poro, 2). domain(mystic_poro, chaos).
tag(mystic_poro, poro).
keyword(mystic_poro, vision).

% Rebuke
type(rebuke, spell). cost(rebuke, 2, 2). domain(rebuke, chaos).
keyword(rebuke, action).
spell(rebuke, rebuke(1)).
target(rebuke(1), 1, unit).
such_that(rebuke(1), target(1), at_battlefield).
effect(rebuke(1), 1, return_to_hand, target(1)).

% Ride the Wind
type(ride_the_wind, spell). cost(ride_the_wind, 2, 1). domain(ride_the_wind, chaos).
keyword(ride_the_wind, action).
spell(ride_the_wind, ride_the_wind(1)).
target(ride_the_wind(1), 1, unit).
such_that(ride_the_wind(1), target(1), friendly).
effect(ride_the_wind(1), 1, move(destination(1)), target(1)).
effect(ride_the_wind(1), 2, ready, subject(1)).

% Sai Scout
type(sai_scout, unit). cost(sai_scout, 6, 0). printed_might(sai_scout, 5). domain(sai_scout, chaos). tag(sai_scout, shurima).
keyword(sai_scout, vision).
ability(sai_scout, sai_scout(1)).
group(sai_scout(1), 1, battlefield).
such_that(sai_scout(1), group(1), open).
works_in(sai_scout(1), play).
passive(sai_scout(1), me, may_go_to(group(1))).

% Shipyard Skulker
type(shipyard_skulker, unit). cost(shipyard_skulker, 3, 0). printed_might(shipyard_skulker, 3). domain(shipyard_skulker, chaos).
tag(shipyard_skulker, (pirate; bilgewater)).

% Sneaky Deckhand
type(sneaky_deckhand, unit). cost(sneaky_deckhand, 3, 0). printed_might(sneaky_deckhand, 2). domain(sneaky_deckhand, chaos).
tag(sneaky_deckhand, (pirate; bilgewater)).
ability(sneaky_deckhand, sneaky_deckhand(1)).
group(sneaky_deckhand(1), 1, battlefield).
such_that(sneaky_deckhand(1), group(1), open).
works_in(sneaky_deckhand(1), play).
passive(sneaky_deckhand(1), me, may_go_to(group(1))).

% Stealthy Pursuer
type(stealthy_pursuer, unit). cost(stealthy_pursuer, 4, 1). printed_might(stealthy_pursuer, 4). domain(stealthy_pursuer, chaos).
tag(stealthy_pursuer, shurima).
ability(stealthy_pursuer, stealthy_pursuer(1)).
trigger(stealthy_pursuer(1), move, any).
requires(stealthy_pursuer(1), (is(it, type(unit)); is(it, friendly); is(from, here))).
optional(stealthy_pursuer(1)).
effect(stealthy_pursuer(1), 1, move(there), me).

% Undercover Agent
type(undercover_agent, unit). cost(undercover_agent, 5, 1). printed_might(undercover_agent, 5). domain(undercover_agent, chaos).
keyword(undercover_agent, deathknell).
ability(undercover_agent, undercover_agent(1)).
deathknell(undercover_agent(1)).
group(undercover_agent(1), 1, card_in(hand)).
quantity(undercover_agent(1), group(1), 2, 2).
such_that(undercover_agent(1), group(1), yours).
effect(undercover_agent(1), 1, pick(group(1)), you).
effect(undercover_agent(1), 2, discard, affected(1)).
effect(undercover_agent(1), 3, draw(2), you).

% Acceptable Losses
type(acceptable_losses, spell). cost(acceptable_losses, 1, 0). domain(acceptable_losses, chaos).
keyword(acceptable_losses, action).
spell(acceptable_losses, acceptable_losses(1)).
group(acceptable_losses(2), 1, gear).
such_that(acceptable_losses(2), group(1), yours).
effect(acceptable_losses(2), 1, pick(group(1)), you).
effect(acceptable_losses(2), 2, kill, affected(1)).
effect(acceptable_losses(1), 1, each(acceptable_losses(2)), players).

% Fading Memories
type(fading_memories, spell). cost(fading_memories, 4, 1). domain(fading_memories, chaos).
spell(fading_memories, fading_memories(1)).
target(fading_memories(1), 1, (unit; gear)).
such_that(fading_memories(1), target(1), either(both(type(unit), at_battlefield), type(gear))).
effect(fading_memories(1), 1, give(keyword(temporary, 1), for_good), target(1)).

% Pack of Wonders
type(pack_of_wonders, gear). cost(pack_of_wonders, 2, 0). domain(pack_of_wonders, chaos).
ability(pack_of_wonders, pack_of_wonders(1)).
activated(pack_of_wonders(1)).
price(pack_of_wonders(1), do(exhaust, me)).
target(pack_of_wonders(1), 1, (gear; unit; facedown)).
such_that(pack_of_wonders(1), target(1), (friendly; another)).
effect(pack_of_wonders(1), 1, return_to_hand, target(1)).

% Scrapheap
type(scrapheap, gear). cost(scrapheap, 2, 0). domain(scrapheap, chaos).
ability(scrapheap, (scrapheap(1); scrapheap(2))).
trigger(scrapheap(1), play, me).
trigger(scrapheap(1), die, me).
effect(scrapheap(1), 1, draw(1), you).
trigger(scrapheap(2), discard, me).
works_in(scrapheap(2), trash).
effect(scrapheap(2), 1, draw(1), you).

% Stacked Deck
type(stacked_deck, spell). cost(stacked_deck, 1, 0). domain(stacked_deck, chaos).
keyword(stacked_deck, action).
spell(stacked_deck, stacked_deck(1)).
effect(stacked_deck(1), 1, look(3), you).
group(stacked_deck(1), 1, among(affected(1))).
such_that(stacked_deck(1), group(1), in_zone(deck)).
effect(stacked_deck(1), 2, pick(group(1)), you).
effect(stacked_deck(1), 3, return_to_hand, affected(2)).
group(stacked_deck(1), 2, among(affected(1))).
such_that(stacked_deck(1), group(2), in_zone(deck)).
effect(stacked_deck(1), 4, recycle, all(group(2))).

% The Syren
type(the_syren, gear). cost(the_syren, 2, 0). domain(the_syren, chaos).
ability(the_syren, the_syren(1)).
activated(the_syren(1)).
price(the_syren(1), (energy(1); do(exhaust, me))).
target(the_syren(1), 1, unit).
such_that(the_syren(1), target(1), (friendly; at_battlefield)).
effect(the_syren(1), 1, move(base), target(1)).

% Traveling Merchant
type(traveling_merchant, unit). cost(traveling_merchant, 2, 0). printed_might(traveling_merchant, 2).
domain(traveling_merchant, chaos). tag(traveling_merchant, bilgewater).
ability(traveling_merchant, traveling_merchant(1)).
trigger(traveling_merchant(1), move, me).
group(traveling_merchant(1), 1, card_in(hand)).
such_that(traveling_merchant(1), group(1), yours).
effect(traveling_merchant(1), 1, pick(group(1)), you).
effect(traveling_merchant(1), 2, discard, affected(1)).
effect(traveling_merchant(1), 3, draw(1), you).

% Treasure Trove
type(treasure_trove, gear). cost(treasure_trove, 2, 0). domain(treasure_trove, chaos).
ability(treasure_trove, (treasure_trove(1); treasure_trove(2))).
trigger(treasure_trove(1), leave, me).
effect(treasure_trove(1), 1, draw(1), you).
effect(treasure_trove(1), 2, channel(1, exhausted), you).
activated(treasure_trove(2)).
price(treasure_trove(2), (power(chaos, 1); do(exhaust, me))).
effect(treasure_trove(2), 1, kill, me).

% Zaunite Bouncer
type(zaunite_bouncer, unit). cost(zaunite_bouncer, 4, 2). printed_might(zaunite_bouncer, 2). domain(zaunite_bouncer, chaos).
tag(zaunite_bouncer, zaun).
ability(zaunite_bouncer, zaunite_bouncer(1)).
trigger(zaunite_bouncer(1), play, me).
target(zaunite_bouncer(1), 1, unit).
such_that(zaunite_bouncer(1), target(1), (another; at_battlefield)).
effect(zaunite_bouncer(1), 1, return_to_hand, target(1)).

% Kayn, Unleashed
type(kayn_unleashed, unit). supertype(kayn_unleashed, champion). cost(kayn_unleashed, 6, 1). printed_might(kayn_unleashed, 6).
domain(kayn_unleashed, chaos). tag(kayn_unleashed, (kayn; ionia)).
keyword(kayn_unleashed, ganking).
ability(kayn_unleashed, kayn_unleashed(1)).
group(kayn_unleashed(1), 1, unit).
such_that(kayn_unleashed(1), group(1), relative(same, me)).
requires(kayn_unleashed(1), at_least(so_far(move, group(1)), 2)).
passive(kayn_unleashed(1), me, cannot(take_damage)).

% Kog'Maw, Caustic
type(kogmaw_caustic, unit). supertype(kogmaw_caustic, champion). cost(kogmaw_caustic, 3, 1). printed_might(kogmaw_caustic, 1).
domain(kogmaw_caustic, chaos). tag(kogmaw_caustic, (kogmaw; the_void)).
keyword(kogmaw_caustic, deathknell).
ability(kogmaw_caustic, kogmaw_caustic(1)).
deathknell(kogmaw_caustic(1)).
group(kogmaw_caustic(1), 1, unit).
such_that(kogmaw_caustic(1), group(1), (here; at_battlefield)).
effect(kogmaw_caustic(1), 1, deal(4), all(group(1))).

% Maddened Marauder
type(maddened_marauder, unit). cost(maddened_marauder, 5, 0). printed_might(maddened_marauder, 4).
domain(maddened_marauder, chaos). tag(maddened_marauder, (pirate; bilgewater)).
keyword(maddened_marauder, tank).
ability(maddened_marauder, maddened_marauder(1)).
trigger(maddened_marauder(1), play, me).
target(maddened_marauder(1), 1, unit).
such_that(maddened_marauder(1), target(1), at_battlefield).
effect(maddened_marauder(1), 1, move(base), target(1)).

% Mindsplitter
type(mindsplitter, unit). cost(mindsplitter, 7, 2). printed_might(mindsplitter, 7). domain(mindsplitter, chaos).
tag(mindsplitter, (dragon; mount_targon)).
ability(mindsplitter, mindsplitter(1)).
trigger(mindsplitter(1), play, me).
target(mindsplitter(1), 1, player).
such_that(mindsplitter(1), target(1), enemy).
group(mindsplitter(1), 1, card_in(hand)).
such_that(mindsplitter(1), group(1), relative(controlled_by, target(1))).
effect(mindsplitter(1), 1, reveal, all(group(1))).
group(mindsplitter(1), 2, among(subject(1))).
effect(mindsplitter(1), 2, pick(group(2)), you).
effect(mindsplitter(1), 3, discard, affected(2)).

% Miss Fortune, Buccaneer
type(miss_fortune_buccaneer, unit). supertype(miss_fortune_buccaneer, champion). cost(miss_fortune_buccaneer, 4, 1).
printed_might(miss_fortune_buccaneer, 4). domain(miss_fortune_buccaneer, chaos).
tag(miss_fortune_buccaneer, (pirate; miss_fortune; bilgewater)).
ability(miss_fortune_buccaneer, (miss_fortune_buccaneer(1); miss_fortune_buccaneer(2))).
group(miss_fortune_buccaneer(1), 1, battlefield).
such_that(miss_fortune_buccaneer(1), group(1), open).
works_in(miss_fortune_buccaneer(1), play).
passive(miss_fortune_buccaneer(1), me, may_go_to(group(1))).
group(miss_fortune_buccaneer(2), 1, card_being_played).
such_that(miss_fortune_buccaneer(2), group(1), (type(unit); friendly)).
group(miss_fortune_buccaneer(2), 2, battlefield).
such_that(miss_fortune_buccaneer(2), group(2), open).
passive(miss_fortune_buccaneer(2), all(group(1)), may_go_to(group(2))).

% Nocturne, Horrifying
type(nocturne_horrifying, unit). supertype(nocturne_horrifying, champion). cost(nocturne_horrifying, 4, 1).
printed_might(nocturne_horrifying, 4). domain(nocturne_horrifying, chaos). tag(nocturne_horrifying, nocturne).
keyword(nocturne_horrifying, ganking).
ability(nocturne_horrifying, nocturne_horrifying(1)).
as_i_am(nocturne_horrifying(1), (looked_at; revealed)).
effect(nocturne_horrifying(1), 1, may, you).
effect(nocturne_horrifying(1), 2, banish, me).
only_if(nocturne_horrifying(1), 2, did(1)).
effect(nocturne_horrifying(1), 3, may, you).
only_if(nocturne_horrifying(1), 3, did(2)).
price(nocturne_horrifying(2), power(any, 1)).
effect(nocturne_horrifying(1), 4, play, me).
only_if(nocturne_horrifying(1), 4, (did(2); did(3))).
played_with(nocturne_horrifying(1), 4, for(nocturne_horrifying(2))).

% Rhasa the Sunderer
type(rhasa_the_sunderer, unit). cost(rhasa_the_sunderer, 10, 1). printed_might(rhasa_the_sunderer, 6).
domain(rhasa_the_sunderer, chaos). tag(rhasa_the_sunderer, (spirit; shadow_isles)).
ability(rhasa_the_sunderer, rhasa_the_sunderer(1)).
works_in(rhasa_the_sunderer(1), play).
group(rhasa_the_sunderer(1), 1, card_in(trash)).
such_that(rhasa_the_sunderer(1), group(1), yours).
passive(rhasa_the_sunderer(1), me, costs_less(count(group(1)), 0)).

% Soulgorger
type(soulgorger, unit). cost(soulgorger, 8, 2). printed_might(soulgorger, 5). domain(soulgorger, chaos).
tag(soulgorger, (spirit; shadow_isles)).
ability(soulgorger, soulgorger(1)).
trigger(soulgorger(1), play, me).
optional(soulgorger(1)).
target(soulgorger(1), 1, card_in(trash)).
such_that(soulgorger(1), target(1), (type(unit); yours)).
effect(soulgorger(1), 1, play, target(1)).
played_with(soulgorger(1), 1, ignoring(energy)).

% Teemo, Scout
type(teemo_scout, unit). supertype(teemo_scout, champion). cost(teemo_scout, 2, 0). printed_might(teemo_scout, 1).
domain(teemo_scout, chaos). tag(teemo_scout, (yordle; teemo; bandle_city)).
keyword(teemo_scout, hidden).
ability(teemo_scout, teemo_scout(1)).
trigger(teemo_scout(1), play, me).
effect(teemo_scout(1), 1, give(might(3), this_turn), me).

% The Harrowing
type(the_harrowing, spell). cost(the_harrowing, 6, 2). domain(the_harrowing, chaos).
spell(the_harrowing, the_harrowing(1)).
target(the_harrowing(1), 1, card_in(trash)).
such_that(the_harrowing(1), target(1), (type(unit); yours)).
effect(the_harrowing(1), 1, play, target(1)).
played_with(the_harrowing(1), 1, ignoring(energy)).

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
printed_might(twisted_fate_gambler, 4). domain(twisted_fate_gambler, chaos).
tag(twisted_fate_gambler, (twisted_fate; bilgewater)).
ability(twisted_fate_gambler, twisted_fate_gambler(1)).
trigger(twisted_fate_gambler(1), attack, me).
effect(twisted_fate_gambler(1), 1, reveal_top_rune, you).
effect(twisted_fate_gambler(1), 2, recycle, affected(1)).
check_before(twisted_fate_gambler(1), 2, is(affected(1), domain(fury))).
check_before(twisted_fate_gambler(1), 2, is(affected(1), domain(mind))).
check_before(twisted_fate_gambler(1), 2, is(affected(1), domain(order))).
target(twisted_fate_gambler(2), 1, unit).
such_that(twisted_fate_gambler(2), target(1), (enemy; here)).
effect(twisted_fate_gambler(2), 1, deal(2), target(1)).
group(twisted_fate_gambler(2), 1, unit).
such_that(twisted_fate_gambler(2), group(1), (relative(different, subject(1)); enemy; here)).
effect(twisted_fate_gambler(2), 2, deal(1), all(group(1))).
effect(twisted_fate_gambler(1), 3, do_this(twisted_fate_gambler(2)), you).
only_if(twisted_fate_gambler(1), 3, was(2, is(affected(1), domain(fury)))).
effect(twisted_fate_gambler(3), 1, draw(1), you).
effect(twisted_fate_gambler(1), 4, do_this(twisted_fate_gambler(3)), you).
only_if(twisted_fate_gambler(1), 4, was(2, is(affected(1), domain(mind)))).
target(twisted_fate_gambler(4), 1, unit).
such_that(twisted_fate_gambler(4), target(1), enemy).
effect(twisted_fate_gambler(4), 1, stun, target(1)).
effect(twisted_fate_gambler(1), 5, do_this(twisted_fate_gambler(4)), you).
only_if(twisted_fate_gambler(1), 5, was(2, is(affected(1), domain(order)))).
effect(twisted_fate_gambler(1), 6, in_any_order, you).

% Invert Timelines
type(invert_timelines, spell). cost(invert_timelines, 3, 1). domain(invert_timelines, chaos).
spell(invert_timelines, invert_timelines(1)).
group(invert_timelines(2), 1, card_in(hand)).
such_that(invert_timelines(2), group(1), yours).
effect(invert_timelines(2), 1, discard, all(group(1))).
effect(invert_timelines(2), 2, draw(4), you).
effect(invert_timelines(1), 1, each(invert_timelines(2)), players).

% Jinx, Rebel
type(jinx_rebel, unit). supertype(jinx_rebel, champion). cost(jinx_rebel, 5, 1). printed_might(jinx_rebel, 5).
domain(jinx_rebel, chaos). tag(jinx_rebel, (jinx; zaun)).
ability(jinx_rebel, jinx_rebel(1)).
trigger(jinx_rebel(1), discard, any).
at_least_together(jinx_rebel(1), 1).
requires(jinx_rebel(1), is(by, yours)).
effect(jinx_rebel(1), 1, ready, me).
effect(jinx_rebel(1), 2, give(might(1), this_turn), me).

% Possession
type(possession, spell). cost(possession, 8, 3). domain(possession, chaos).
keyword(possession, action).
spell(possession, possession(1)).
target(possession(1), 1, unit).
such_that(possession(1), target(1), (enemy; at_battlefield)).
effect(possession(1), 1, give_control(you, for_good), target(1)).
effect(possession(1), 2, recall, subject(1)).

% Seal of Discord
type(seal_of_discord, gear). cost(seal_of_discord, 0, 1). domain(seal_of_discord, chaos).
ability(seal_of_discord, seal_of_discord(1)).
activated(seal_of_discord(1)).
speed(seal_of_discord(1), reaction).
price(seal_of_discord(1), do(exhaust, me)).
effect(seal_of_discord(1), 1, add(power(chaos), 1), you).

% Yasuo, Windrider
type(yasuo_windrider, unit). supertype(yasuo_windrider, champion). cost(yasuo_windrider, 5, 1). printed_might(yasuo_windrider, 4).
domain(yasuo_windrider, chaos). tag(yasuo_windrider, (yasuo; ionia)).
keyword(yasuo_windrider, ganking).
ability(yasuo_windrider, yasuo_windrider(1)).
trigger(yasuo_windrider(1), move, me).
nth_time(yasuo_windrider(1), 3).
effect(yasuo_windrider(1), 1, gain_points(1), you).

% Back to Back
type(back_to_back, spell). cost(back_to_back, 3, 0). domain(back_to_back, order).
keyword(back_to_back, reaction).
spell(back_to_back, back_to_back(1)).
target(back_to_back(1), 1, unit).
quantity(back_to_back(1), target(1), 2, 2).
such_that(back_to_back(1), target(1), friendly).
effect(back_to_back(1), 1, give(might(2), this_turn), target(1)).

% Call to Glory
type(call_to_glory, spell). cost(call_to_glory, 3, 0). domain(call_to_glory, order).
keyword(call_to_glory, reaction).
ability(call_to_glory, call_to_glory(1)).
optional_cost(call_to_glory(1), extra).
payment(call_to_glory(1), 1, unit).
such_that(call_to_glory(1), paid(1), yours).
price(call_to_glory(1), do(spend_buff, paid(1))).
replaces_cost(call_to_glory(1)).
spell(call_to_glory, call_to_glory(2)).
target(call_to_glory(2), 1, unit).
effect(call_to_glory(2), 1, give(might(3), this_turn), target(1)).

% Cruel Patron
type(cruel_patron, unit). cost(cruel_patron, 4, 0). printed_might(cruel_patron, 6). domain(cruel_patron, order).
tag(cruel_patron, noxus).
ability(cruel_patron, cruel_patron(1)).
additional_cost(cruel_patron(1)).
payment(cruel_patron(1), 1, unit).
such_that(cruel_patron(1), paid(1), friendly).
price(cruel_patron(1), do(kill, paid(1))).

% Cull the Weak
type(cull_the_weak, spell). cost(cull_the_weak, 2, 1). domain(cull_the_weak, order).
spell(cull_the_weak, cull_the_weak(1)).
group(cull_the_weak(2), 1, unit).
such_that(cull_the_weak(2), group(1), yours).
effect(cull_the_weak(2), 1, pick(group(1)), you).
effect(cull_the_weak(2), 2, kill, affected(1)).
effect(cull_the_weak(1), 1, each(cull_the_weak(2)), players).

% Daring Poro
type(daring_poro, unit). cost(daring_poro, 2, 0). printed_might(daring_poro, 2). domain(daring_poro, order).
tag(daring_poro, poro).
keyword(daring_poro, assault).

% Faithful Manufactor
type(faithful_manufactor, unit). cost(faithful_manufactor, 3, 0). printed_might(faithful_manufactor, 2).
domain(faithful_manufactor, order). tag(faithful_manufactor, piltover).
ability(faithful_manufactor, faithful_manufactor(1)).
trigger(faithful_manufactor(1), play, me).
effect(faithful_manufactor(1), 1, play_token(recruit, 1), you).
played_with(faithful_manufactor(1), 1, to(here)).

% Forge of the Future
type(forge_of_the_future, gear). cost(forge_of_the_future, 2, 0). domain(forge_of_the_future, order).
ability(forge_of_the_future, (forge_of_the_future(1); forge_of_the_future(2))).
trigger(forge_of_the_future(1), play, me).
effect(forge_of_the_future(1), 1, play_token(recruit, 1), you).
played_with(forge_of_the_future(1), 1, to(base)).
activated(forge_of_the_future(2)).
price(forge_of_the_future(2), do(kill, me)).
target(forge_of_the_future(2), 1, card_in(trash)).
quantity(forge_of_the_future(2), target(1), 0, 4).
effect(forge_of_the_future(2), 1, recycle, target(1)).

% Hidden Blade
type(hidden_blade, spell). cost(hidden_blade, 2, 1). domain(hidden_blade, order).
keyword(hidden_blade, (hidden; action)).
spell(hidden_blade, hidden_blade(1)).
target(hidden_blade(1), 1, unit).
such_that(hidden_blade(1), target(1), at_battlefield).
effect(hidden_blade(1), 1, kill, target(1)).
effect(hidden_blade(1), 2, draw(2), controller_of(subject(1))).

% Petty Officer
type(petty_officer, unit). cost(petty_officer, 5, 0). printed_might(petty_officer, 5). domain(petty_officer, order).
tag(petty_officer, (pirate; bilgewater)).
keyword(petty_officer, assault).

% Soaring Scout
type(soaring_scout, unit). cost(soaring_scout, 2, 0). printed_might(soaring_scout, 1). domain(soaring_scout, order).
tag(soaring_scout, (bird; freljord)).
keyword(soaring_scout, deathknell).
ability(soaring_scout, soaring_scout(1)).
deathknell(soaring_scout(1)).
effect(soaring_scout(1), 1, channel(1, exhausted), you).

% Trifarian Gloryseeker
type(trifarian_gloryseeker, unit). cost(trifarian_gloryseeker, 2, 0). printed_might(trifarian_gloryseeker, 2).
domain(trifarian_gloryseeker, order). tag(trifarian_gloryseeker, (trifarian; noxus)).
ability(trifarian_gloryseeker, trifarian_gloryseeker(1)).
keyword(trifarian_gloryseeker, legion).
requires(trifarian_gloryseeker(1), legion).
trigger(trifarian_gloryseeker(1), play, me).
effect(trifarian_gloryseeker(1), 1, buff, me).

% Vanguard Captain
type(vanguard_captain, unit). cost(vanguard_captain, 3, 1). printed_might(vanguard_captain, 3). domain(vanguard_captain, order).
tag(vanguard_captain, (elite; demacia)).
ability(vanguard_captain, vanguard_captain(1)).
keyword(vanguard_captain, legion).
requires(vanguard_captain(1), legion).
trigger(vanguard_captain(1), play, me).
effect(vanguard_captain(1), 1, play_token(recruit, 2), you).
played_with(vanguard_captain(1), 1, to(here)).

% Vanguard Sergeant
type(vanguard_sergeant, unit). cost(vanguard_sergeant, 4, 0). printed_might(vanguard_sergeant, 4).
domain(vanguard_sergeant, order). tag(vanguard_sergeant, (elite; demacia)).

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
trigger(imperial_decree(2), damage, any).
requires(imperial_decree(2), is(it, type(unit))).
effect(imperial_decree(2), 1, kill, it).
effect(imperial_decree(1), 1, delay(imperial_decree(2), this_turn), you).

% Noxian Drummer
type(noxian_drummer, unit). cost(noxian_drummer, 3, 0). printed_might(noxian_drummer, 3). domain(noxian_drummer, order).
tag(noxian_drummer, (trifarian; noxus)).
ability(noxian_drummer, noxian_drummer(1)).
trigger(noxian_drummer(1), move, me).
requires(noxian_drummer(1), is(there, at_battlefield)).
effect(noxian_drummer(1), 1, play_token(recruit, 1), you).
played_with(noxian_drummer(1), 1, to(here)).

% Peak Guardian
type(peak_guardian, unit). cost(peak_guardian, 6, 1). printed_might(peak_guardian, 5). domain(peak_guardian, order).
tag(peak_guardian, mount_targon).
ability(peak_guardian, peak_guardian(1)).
trigger(peak_guardian(1), play, me).
effect(peak_guardian(1), 1, buff, me).
group(peak_guardian(1), 1, unit).
such_that(peak_guardian(1), group(1), (another; friendly; here)).
effect(peak_guardian(1), 2, buff, all(group(1))).
only_if(peak_guardian(1), 2, is(me, at_battlefield)).

% Salvage
type(salvage, spell). cost(salvage, 2, 1). domain(salvage, order).
keyword(salvage, action).
spell(salvage, salvage(1)).
effect(salvage(1), 1, may, target(1)).
target(salvage(1), 1, gear).
quantity(salvage(1), target(1), 0, 1).
effect(salvage(1), 2, kill, target(1)).
only_if(salvage(1), 2, did(1)).
effect(salvage(1), 3, draw(1), you).

% Solari Chief
type(solari_chief, unit). cost(solari_chief, 5, 1). printed_might(solari_chief, 4). domain(solari_chief, order).
tag(solari_chief, mount_targon).
ability(solari_chief, solari_chief(1)).
trigger(solari_chief(1), play, me).
target(solari_chief(1), 1, unit).
such_that(solari_chief(1), target(1), enemy).
effect(solari_chief(1), 1, kill, target(1)).
only_if(solari_chief(1), 1, is(target(1), status(stunned))).
effect(solari_chief(1), 2, stun, target(1)).
only_if(solari_chief(1), 2, (non(is(target(1), status(stunned))); non(did(1)))).

% Spectral Matron
type(spectral_matron, unit). cost(spectral_matron, 4, 2). printed_might(spectral_matron, 4). domain(spectral_matron, order).
tag(spectral_matron, (spirit; shadow_isles)).
ability(spectral_matron, spectral_matron(1)).
trigger(spectral_matron(1), play, me).
optional(spectral_matron(1)).
target(spectral_matron(1), 1, card_in(trash)).
such_that(spectral_matron(1), target(1), (type(unit); costs_at_most(3, 1); yours)).
effect(spectral_matron(1), 1, play, target(1)).
played_with(spectral_matron(1), 1, ignoring(cost)).

% Vanguard Helm
type(vanguard_helm, gear). cost(vanguard_helm, 2, 0). domain(vanguard_helm, order).
ability(vanguard_helm, vanguard_helm(1)).
trigger(vanguard_helm(1), die, any).
requires(vanguard_helm(1), (is(it, type(unit)); is(it, status(buffed)); is(it, friendly))).
target(vanguard_helm(1), 1, unit).
such_that(vanguard_helm(1), target(1), (friendly; relative(different, it))).
effect(vanguard_helm(1), 1, buff, target(1)).

% Vengeance
type(vengeance, spell). cost(vengeance, 4, 2). domain(vengeance, order).
spell(vengeance, vengeance(1)).
target(vengeance(1), 1, unit).
effect(vengeance(1), 1, kill, target(1)).

% Albus Ferros
type(albus_ferros, unit). cost(albus_ferros, 4, 0). printed_might(albus_ferros, 3). domain(albus_ferros, order).
tag(albus_ferros, piltover).
ability(albus_ferros, albus_ferros(1)).
trigger(albus_ferros(1), play, me).
group(albus_ferros(1), 1, unit).
quantity(albus_ferros(1), group(1), 0, 1000).
such_that(albus_ferros(1), group(1), (yours; status(buffed))).
effect(albus_ferros(1), 1, pick(group(1)), you).
effect(albus_ferros(1), 2, spend_buff, affected(1)).
effect(albus_ferros(1), 3, channel(size(affected(2)), exhausted), you).

% Commander Ledros
type(commander_ledros, unit). cost(commander_ledros, 6, 4). printed_might(commander_ledros, 8). domain(commander_ledros, order).
tag(commander_ledros, (spirit; shadow_isles)).
ability(commander_ledros, (commander_ledros(1); commander_ledros(2))).
optional_cost(commander_ledros(1), extra).
payment(commander_ledros(1), 1, unit).
quantity(commander_ledros(1), paid(1), 0, 1000).
such_that(commander_ledros(1), paid(1), friendly).
price(commander_ledros(1), do(kill, paid(1))).
works_in(commander_ledros(2), play).
passive(commander_ledros(2), me, power_less(order, size(paid(1)))).
keyword(commander_ledros, (deflect; ganking)).

% Fiora, Victorious
type(fiora_victorious, unit). supertype(fiora_victorious, champion). cost(fiora_victorious, 4, 0).
printed_might(fiora_victorious, 4). domain(fiora_victorious, order). tag(fiora_victorious, (fiora; demacia)).
ability(fiora_victorious, fiora_victorious(1)).
requires(fiora_victorious(1), is(me, mighty)).
grants(fiora_victorious(1), me, (keyword(deflect, 1); keyword(ganking, 1); keyword(shield, 1))).

% Grand Strategem
type(grand_strategem, spell). cost(grand_strategem, 6, 3). domain(grand_strategem, order).
keyword(grand_strategem, action).
spell(grand_strategem, grand_strategem(1)).
group(grand_strategem(1), 1, unit).
such_that(grand_strategem(1), group(1), friendly).
effect(grand_strategem(1), 1, give(might(5), this_turn), all(group(1))).

% Harnessed Dragon
type(harnessed_dragon, unit). cost(harnessed_dragon, 8, 2). printed_might(harnessed_dragon, 6). domain(harnessed_dragon, order).
tag(harnessed_dragon, (dragon; demacia)).
ability(harnessed_dragon, harnessed_dragon(1)).
trigger(harnessed_dragon(1), play, me).
target(harnessed_dragon(1), 1, unit).
such_that(harnessed_dragon(1), target(1), enemy).
effect(harnessed_dragon(1), 1, kill, target(1)).

% Karma, Channeler
type(karma_channeler, unit). supertype(karma_channeler, champion). cost(karma_channeler, 6, 1). printed_might(karma_channeler, 6).
domain(karma_channeler, order). tag(karma_channeler, (vi; ionia)).
keyword(karma_channeler, vision).
ability(karma_channeler, karma_channeler(1)).
trigger(karma_channeler(1), recycle, any).
at_least_together(karma_channeler(1), 1).
requires(karma_channeler(1), (is(it, non(supertype(token))); is(by, yours); is(it, non(type(rune))); is(it, owned))).
target(karma_channeler(1), 1, unit).
such_that(karma_channeler(1), target(1), friendly).
effect(karma_channeler(1), 1, buff, target(1)).

% Karthus, Eternal
type(karthus_eternal, unit). supertype(karthus_eternal, champion). cost(karthus_eternal, 3, 1). printed_might(karthus_eternal, 3).
domain(karthus_eternal, order). tag(karthus_eternal, (spirit; karthus; shadow_isles)).
ability(karthus_eternal, karthus_eternal(1)).
group(karthus_eternal(1), 1, (unit; gear)).
such_that(karthus_eternal(1), group(1), yours).
passive(karthus_eternal(1), all(group(1)), triggers_again(die)).

% Leona, Determined
type(leona_determined, unit). supertype(leona_determined, champion). cost(leona_determined, 4, 1).
printed_might(leona_determined, 4). domain(leona_determined, order). tag(leona_determined, (leona; mount_targon)).
keyword(leona_determined, shield).
ability(leona_determined, leona_determined(1)).
trigger(leona_determined(1), attack, me).
target(leona_determined(1), 1, unit).
such_that(leona_determined(1), target(1), (enemy; here)).
effect(leona_determined(1), 1, stun, target(1)).

% Machine Evangel
type(machine_evangel, unit). cost(machine_evangel, 5, 1). printed_might(machine_evangel, 4). domain(machine_evangel, order).
tag(machine_evangel, piltover).
keyword(machine_evangel, deathknell).
ability(machine_evangel, machine_evangel(1)).
deathknell(machine_evangel(1)).
effect(machine_evangel(1), 1, play_token(recruit, 3), you).
played_with(machine_evangel(1), 1, to(base)).

% Sett, Kingpin
type(sett_kingpin, unit). supertype(sett_kingpin, champion). cost(sett_kingpin, 4, 1). printed_might(sett_kingpin, 5).
domain(sett_kingpin, order). tag(sett_kingpin, (sett; ionia)).
keyword(sett_kingpin, tank).
ability(sett_kingpin, sett_kingpin(1)).
group(sett_kingpin(1), 1, unit).
such_that(sett_kingpin(1), group(1), (status(buffed); friendly; here; at_battlefield)).
grants(sett_kingpin(1), me, might(count(group(1)))).

% Shen, Kinkou
type(shen_kinkou, unit). supertype(shen_kinkou, champion). cost(shen_kinkou, 3, 1). printed_might(shen_kinkou, 3).
domain(shen_kinkou, order). tag(shen_kinkou, (shen; ionia)).
keyword(shen_kinkou, (reaction; tank)).
keyword(shen_kinkou, shield, 2).

% Baited Hook
type(baited_hook, gear). cost(baited_hook, 3, 0). domain(baited_hook, order).
ability(baited_hook, baited_hook(1)).
activated(baited_hook(1)).
price(baited_hook(1), (energy(1); power(order, 1); do(exhaust, me))).
target(baited_hook(1), 1, unit).
such_that(baited_hook(1), target(1), friendly).
effect(baited_hook(1), 1, kill, target(1)).
effect(baited_hook(1), 2, look(5), you).
group(baited_hook(1), 1, among(affected(2))).
such_that(baited_hook(1), group(1), (type(unit); has_at_most(might, plus(might_of(subject(1)), 1)))).
effect(baited_hook(1), 3, pick(group(1)), you).
quantity(baited_hook(1), group(1), 0, 1).
effect(baited_hook(1), 4, banish, affected(3)).
only_if(baited_hook(1), 4, did(3)).
effect(baited_hook(1), 5, play, affected(4)).
only_if(baited_hook(1), 5, did(3)).
played_with(baited_hook(1), 5, ignoring(cost)).
group(baited_hook(1), 2, among(affected(2))).
such_that(baited_hook(1), group(2), in_zone(deck)).
effect(baited_hook(1), 6, recycle, all(group(2))).

% Darius, Executioner
type(darius_executioner, unit). supertype(darius_executioner, champion). cost(darius_executioner, 6, 1).
printed_might(darius_executioner, 6). domain(darius_executioner, order). tag(darius_executioner, (trifarian; darius; noxus)).
ability(darius_executioner, (darius_executioner(1); darius_executioner(2))).
keyword(darius_executioner, legion).
requires(darius_executioner(1), legion).
trigger(darius_executioner(1), play, me).
effect(darius_executioner(1), 1, ready, me).
group(darius_executioner(2), 1, unit).
such_that(darius_executioner(2), group(1), (another; friendly; here)).
grants(darius_executioner(2), all(group(1)), might(1)).

% Divine Judgment
type(divine_judgment, spell). cost(divine_judgment, 7, 2). domain(divine_judgment, order).
spell(divine_judgment, divine_judgment(1)).
group(divine_judgment(2), 1, unit).
quantity(divine_judgment(2), group(1), 2, 2).
effect(divine_judgment(2), 1, pick(group(1)), you).
group(divine_judgment(2), 2, gear).
quantity(divine_judgment(2), group(2), 2, 2).
effect(divine_judgment(2), 2, pick(group(2)), you).
group(divine_judgment(2), 3, rune).
quantity(divine_judgment(2), group(3), 2, 2).
effect(divine_judgment(2), 3, pick(group(3)), you).
group(divine_judgment(2), 4, card_in(hand)).
quantity(divine_judgment(2), group(4), 2, 2).
such_that(divine_judgment(2), group(4), yours).
effect(divine_judgment(2), 4, pick(group(4)), you).
effect(divine_judgment(1), 1, each(divine_judgment(2)), players).
group(divine_judgment(1), 1, (unit; gear; rune; card_in(hand))).
such_that(divine_judgment(1), group(1), relative(different, affected(1))).
effect(divine_judgment(1), 2, recycle, all(group(1))).

% Seal of Unity
type(seal_of_unity, gear). cost(seal_of_unity, 0, 1). domain(seal_of_unity, order).
ability(seal_of_unity, seal_of_unity(1)).
activated(seal_of_unity(1)).
speed(seal_of_unity(1), reaction).
price(seal_of_unity(1), do(exhaust, me)).
effect(seal_of_unity(1), 1, add(power(order), 1), you).

% Viktor, Leader
type(viktor_leader, unit). supertype(viktor_leader, champion). cost(viktor_leader, 4, 1). printed_might(viktor_leader, 4).
domain(viktor_leader, order). tag(viktor_leader, (viktor; zaun)).
ability(viktor_leader, viktor_leader(1)).
trigger(viktor_leader(1), die, any).
requires(viktor_leader(1), (is(it, type(unit)); is(it, non(tag(recruit))); is(it, another); is(it, yours))).
effect(viktor_leader(1), 1, play_token(recruit, 1), you).
played_with(viktor_leader(1), 1, to(base)).

% Kai'Sa, Daughter of the Void
type(kaisa_daughter_of_the_void, legend). domain(kaisa_daughter_of_the_void, (fury; mind)).
tag(kaisa_daughter_of_the_void, kaisa).
ability(kaisa_daughter_of_the_void, kaisa_daughter_of_the_void(1)).
activated(kaisa_daughter_of_the_void(1)).
speed(kaisa_daughter_of_the_void(1), reaction).
price(kaisa_daughter_of_the_void(1), do(exhaust, me)).
effect(kaisa_daughter_of_the_void(1), 1, add(power(any), 1), you).
spent_only_on(kaisa_daughter_of_the_void(1), type(spell)).

% Icathian Rain
type(icathian_rain, spell). supertype(icathian_rain, signature). cost(icathian_rain, 7, 3). domain(icathian_rain, (fury; mind)).
tag(icathian_rain, kaisa).
spell(icathian_rain, icathian_rain(1)).
target(icathian_rain(1), 1, unit).
effect(icathian_rain(1), 1, deal(2), target(1)).
target(icathian_rain(1), 2, unit).
effect(icathian_rain(1), 2, deal(2), target(2)).
target(icathian_rain(1), 3, unit).
effect(icathian_rain(1), 3, deal(2), target(3)).
target(icathian_rain(1), 4, unit).
effect(icathian_rain(1), 4, deal(2), target(4)).
target(icathian_rain(1), 5, unit).
effect(icathian_rain(1), 5, deal(2), target(5)).
target(icathian_rain(1), 6, unit).
effect(icathian_rain(1), 6, deal(2), target(6)).

% Volibear, Relentless Storm
type(volibear_relentless_storm, legend). domain(volibear_relentless_storm, (fury; body)).
tag(volibear_relentless_storm, volibear).
ability(volibear_relentless_storm, volibear_relentless_storm(1)).
trigger(volibear_relentless_storm(1), play, any).
requires(volibear_relentless_storm(1), (is(it, type(unit)); is(it, mighty); is(by, yours))).
optional(volibear_relentless_storm(1)).
price(volibear_relentless_storm(1), do(exhaust, me)).
effect(volibear_relentless_storm(1), 1, channel(1, exhausted), you).

% Stormbringer
type(stormbringer, spell). supertype(stormbringer, signature). cost(stormbringer, 6, 2). domain(stormbringer, (fury; body)).
tag(stormbringer, volibear).
spell(stormbringer, stormbringer(1)).
target(stormbringer(1), 1, unit).
such_that(stormbringer(1), target(1), (friendly; in_base; yours)).
target(stormbringer(1), 2, battlefield).
group(stormbringer(1), 1, unit).
such_that(stormbringer(1), group(1), (enemy; relative(same_place, target(2)))).
effect(stormbringer(1), 1, deal(might_of(target(1))), all(group(1))).
effect(stormbringer(1), 2, move(target(2)), target(1)).

% Jinx, Loose Cannon
type(jinx_loose_cannon, legend). domain(jinx_loose_cannon, (fury; chaos)). tag(jinx_loose_cannon, jinx).
ability(jinx_loose_cannon, jinx_loose_cannon(1)).
trigger(jinx_loose_cannon(1), start_of(beginning), you).
group(jinx_loose_cannon(1), 1, card_in(hand)).
such_that(jinx_loose_cannon(1), group(1), yours).
effect(jinx_loose_cannon(1), 1, draw(1), you).
only_if(jinx_loose_cannon(1), 1, at_most(count(group(1)), 1)).

% Super Mega Death Rocket!
type(super_mega_death_rocket, spell). supertype(super_mega_death_rocket, signature). cost(super_mega_death_rocket, 4, 1).
domain(super_mega_death_rocket, (fury; chaos)). tag(super_mega_death_rocket, jinx).
spell(super_mega_death_rocket, super_mega_death_rocket(1)).
target(super_mega_death_rocket(1), 1, unit).
effect(super_mega_death_rocket(1), 1, deal(5), target(1)).
ability(super_mega_death_rocket, super_mega_death_rocket(2)).
trigger(super_mega_death_rocket(2), conquer, you).
optional(super_mega_death_rocket(2)).
payment(super_mega_death_rocket(2), 1, card_in(hand)).
such_that(super_mega_death_rocket(2), paid(1), yours).
price(super_mega_death_rocket(2), do(discard, paid(1))).
works_in(super_mega_death_rocket(2), trash).
effect(super_mega_death_rocket(2), 1, return_to_hand, me).

% Darius, Hand of Noxus
type(darius_hand_of_noxus, legend). domain(darius_hand_of_noxus, (fury; order)). tag(darius_hand_of_noxus, darius).
ability(darius_hand_of_noxus, darius_hand_of_noxus(1)).
activated(darius_hand_of_noxus(1)).
keyword(darius_hand_of_noxus, legion).
requires(darius_hand_of_noxus(1), legion).
speed(darius_hand_of_noxus(1), reaction).
price(darius_hand_of_noxus(1), do(exhaust, me)).
effect(darius_hand_of_noxus(1), 1, add(energy, 1), you).

% Noxian Guillotine
type(noxian_guillotine, spell). supertype(noxian_guillotine, signature). cost(noxian_guillotine, 4, 1).
domain(noxian_guillotine, (fury; order)). tag(noxian_guillotine, darius).
keyword(noxian_guillotine, (action; legion)).
spell(noxian_guillotine, noxian_guillotine(1)).
target(noxian_guillotine(1), 1, unit).
trigger(noxian_guillotine(2), damage, any).
once(noxian_guillotine(2)).
requires(noxian_guillotine(2), is(it, relative(same, watched))).
effect(noxian_guillotine(2), 1, kill, it).
effect(noxian_guillotine(1), 1, delay(noxian_guillotine(2), this_turn), target(1)).
only_if(noxian_guillotine(1), 1, non(legion)).
effect(noxian_guillotine(1), 2, kill, target(1)).
only_if(noxian_guillotine(1), 2, (legion; non(did(1)))).

% Ahri, Nine-Tailed Fox
type(ahri_nine_tailed_fox, legend). domain(ahri_nine_tailed_fox, (calm; mind)). tag(ahri_nine_tailed_fox, ahri).
ability(ahri_nine_tailed_fox, ahri_nine_tailed_fox(1)).
trigger(ahri_nine_tailed_fox(1), attack, any).
requires(ahri_nine_tailed_fox(1), (is(it, type(unit)); is(it, enemy); is(there, yours))).
effect(ahri_nine_tailed_fox(1), 1, give(might(-1, 1), this_turn), it).

% Fox-Fire
type(fox_fire, spell). supertype(fox_fire, signature). cost(fox_fire, 3, 0). domain(fox_fire, (calm; mind)). tag(fox_fire, ahri).
keyword(fox_fire, (hidden; action)).
spell(fox_fire, fox_fire(1)).
target(fox_fire(1), 1, unit).
quantity(fox_fire(1), target(1), 0, 1000).
such_that(fox_fire(1), target(1), at_battlefield).
together(fox_fire(1), target(1), (same_place; total_might_at_most(4))).
effect(fox_fire(1), 1, kill, target(1)).

% Lee Sin, Blind Monk
type(lee_sin_blind_monk, legend). domain(lee_sin_blind_monk, (calm; body)). tag(lee_sin_blind_monk, lee_sin).
ability(lee_sin_blind_monk, lee_sin_blind_monk(1)).
activated(lee_sin_blind_monk(1)).
price(lee_sin_blind_monk(1), (energy(1); do(exhaust, me))).
target(lee_sin_blind_monk(1), 1, unit).
such_that(lee_sin_blind_monk(1), target(1), friendly).
effect(lee_sin_blind_monk(1), 1, buff, target(1)).

% Dragon's Rage
type(dragons_rage, spell). supertype(dragons_rage, signature). cost(dragons_rage, 4, 1). domain(dragons_rage, (calm; body)).
tag(dragons_rage, lee_sin).
spell(dragons_rage, dragons_rage(1)).
target(dragons_rage(1), 1, unit).
such_that(dragons_rage(1), target(1), enemy).
effect(dragons_rage(1), 1, move(destination(1)), target(1)).
effect(dragons_rage(1), 2, choose, place_of(affected(1))).
target(dragons_rage(2), 1, unit).
such_that(dragons_rage(2), target(1), (enemy; relative(different, watched); relative(same_place, earlier(2)))).
effect(dragons_rage(1), 3, do_this(dragons_rage(2)), affected(1)).
effect(dragons_rage(2), 1, fight(target(1)), watched).

% Yasuo, Unforgiven
type(yasuo_unforgiven, legend). domain(yasuo_unforgiven, (calm; chaos)). tag(yasuo_unforgiven, yasuo).
ability(yasuo_unforgiven, yasuo_unforgiven(1)).
activated(yasuo_unforgiven(1)).
price(yasuo_unforgiven(1), (energy(2); do(exhaust, me))).
target(yasuo_unforgiven(1), 1, unit).
such_that(yasuo_unforgiven(1), target(1), friendly).
to_or_from_base(yasuo_unforgiven(1), 1).
effect(yasuo_unforgiven(1), 1, move(destination(1)), target(1)).

% Last Breath
type(last_breath, spell). supertype(last_breath, signature). cost(last_breath, 3, 2). domain(last_breath, (calm; chaos)).
tag(last_breath, yasuo).
keyword(last_breath, action).
spell(last_breath, last_breath(1)).
target(last_breath(1), 1, unit).
such_that(last_breath(1), target(1), friendly).
effect(last_breath(1), 1, ready, target(1)).
target(last_breath(1), 2, unit).
such_that(last_breath(1), target(2), (enemy; at_battlefield)).
effect(last_breath(1), 2, struck_by(subject(1)), target(2)).

% Leona, Radiant Dawn
type(leona_radiant_dawn, legend). domain(leona_radiant_dawn, (calm; order)). tag(leona_radiant_dawn, leona).
ability(leona_radiant_dawn, leona_radiant_dawn(1)).
trigger(leona_radiant_dawn(1), stun, any).
at_least_together(leona_radiant_dawn(1), 1).
requires(leona_radiant_dawn(1), (is(it, type(unit)); is(it, enemy); is(by, yours))).
target(leona_radiant_dawn(1), 1, unit).
such_that(leona_radiant_dawn(1), target(1), friendly).
effect(leona_radiant_dawn(1), 1, buff, target(1)).

% Zenith Blade
type(zenith_blade, spell). supertype(zenith_blade, signature). cost(zenith_blade, 3, 2). domain(zenith_blade, (calm; order)).
tag(zenith_blade, leona).
keyword(zenith_blade, action).
spell(zenith_blade, zenith_blade(1)).
target(zenith_blade(1), 1, unit).
such_that(zenith_blade(1), target(1), (enemy; at_battlefield)).
effect(zenith_blade(1), 1, stun, target(1)).
effect(zenith_blade(1), 2, may, target(2)).
target(zenith_blade(1), 2, unit).
such_that(zenith_blade(1), target(2), friendly).
effect(zenith_blade(1), 3, move(place_of(subject(1))), target(2)).
only_if(zenith_blade(1), 3, did(2)).

% Teemo, Swift Scout
type(teemo_swift_scout, legend). domain(teemo_swift_scout, (mind; chaos)). tag(teemo_swift_scout, teemo).
ability(teemo_swift_scout, (teemo_swift_scout(1); teemo_swift_scout(3))).
price(teemo_swift_scout(2), energy(1)).
passive(teemo_swift_scout(1), you, may_hide_for(teemo_swift_scout(2))).
activated(teemo_swift_scout(3)).
price(teemo_swift_scout(3), (energy(1); do(exhaust, me))).
target(teemo_swift_scout(3), 1, (unit; card_in(champion))).
such_that(teemo_swift_scout(3), target(1), (type(unit); tag(teemo); owned)).
effect(teemo_swift_scout(3), 1, return_to_hand, target(1)).

% Guerilla Warfare
type(guerilla_warfare, spell). supertype(guerilla_warfare, signature). cost(guerilla_warfare, 2, 1).
domain(guerilla_warfare, (mind; chaos)). tag(guerilla_warfare, teemo).
spell(guerilla_warfare, guerilla_warfare(1)).
target(guerilla_warfare(1), 1, card_in(trash)).
quantity(guerilla_warfare(1), target(1), 0, 2).
such_that(guerilla_warfare(1), target(1), (keyword(hidden); yours)).
effect(guerilla_warfare(1), 1, return_to_hand, target(1)).
passive(guerilla_warfare(2), you, may_hide_for(no_price(1))).
effect(guerilla_warfare(1), 2, delay(guerilla_warfare(2), this_turn), you).

% Viktor, Herald of the Arcane
type(viktor_herald_of_the_arcane, legend). domain(viktor_herald_of_the_arcane, (mind; order)).
tag(viktor_herald_of_the_arcane, viktor).
ability(viktor_herald_of_the_arcane, viktor_herald_of_the_arcane(1)).
activated(viktor_herald_of_the_arcane(1)).
price(viktor_herald_of_the_arcane(1), (energy(1); do(exhaust, me))).
effect(viktor_herald_of_the_arcane(1), 1, play_token(recruit, 1), you).

% Siphon Power
type(siphon_power, spell). supertype(siphon_power, signature). cost(siphon_power, 2, 1). domain(siphon_power, (mind; order)).
tag(siphon_power, viktor).
keyword(siphon_power, reaction).
spell(siphon_power, siphon_power(1)).
target(siphon_power(1), 1, battlefield).
group(siphon_power(1), 1, unit).
such_that(siphon_power(1), group(1), (friendly; relative(same_place, target(1)))).
effect(siphon_power(1), 1, give(might(1), this_turn), all(group(1))).
group(siphon_power(1), 2, unit).
such_that(siphon_power(1), group(2), (enemy; relative(same_place, target(1)))).
effect(siphon_power(1), 2, give(might(-1, 1), this_turn), all(group(2))).

% Miss Fortune, Bounty Hunter
type(miss_fortune_bounty_hunter, legend). domain(miss_fortune_bounty_hunter, (body; chaos)).
tag(miss_fortune_bounty_hunter, miss_fortune).
ability(miss_fortune_bounty_hunter, miss_fortune_bounty_hunter(1)).
activated(miss_fortune_bounty_hunter(1)).
price(miss_fortune_bounty_hunter(1), do(exhaust, me)).
target(miss_fortune_bounty_hunter(1), 1, unit).
effect(miss_fortune_bounty_hunter(1), 1, give(keyword(ganking, 1), this_turn), target(1)).

% Bullet Time
type(bullet_time, spell). supertype(bullet_time, signature). cost(bullet_time, 1, 0). domain(bullet_time, (body; chaos)).
tag(bullet_time, miss_fortune).
keyword(bullet_time, action).
spell(bullet_time, bullet_time(1)).
effect(bullet_time(1), 1, pay_any(power(any)), you).
target(bullet_time(1), 1, battlefield).
group(bullet_time(1), 1, unit).
such_that(bullet_time(1), group(1), (enemy; relative(same_place, target(1)))).
effect(bullet_time(1), 2, deal(amount(1)), all(group(1))).
only_if(bullet_time(1), 2, did(1)).

% Sett, The Boss
type(sett_the_boss, legend). domain(sett_the_boss, (body; order)). tag(sett_the_boss, sett).
ability(sett_the_boss, (sett_the_boss(1); sett_the_boss(2))).
replaces(sett_the_boss(1), die, any).
requires(sett_the_boss(1), (is(it, type(unit)); is(it, status(buffed)); is(it, yours))).
optional(sett_the_boss(1)).
price(sett_the_boss(1), (power(any, 1); do(exhaust, me); do(spend_buff, it))).
effect(sett_the_boss(1), 1, heal, it).
effect(sett_the_boss(1), 2, exhaust, it).
effect(sett_the_boss(1), 3, recall, it).
trigger(sett_the_boss(2), conquer, you).
effect(sett_the_boss(2), 1, ready, me).

% Showstopper
type(showstopper, spell). supertype(showstopper, signature). cost(showstopper, 1, 1). domain(showstopper, (body; order)).
tag(showstopper, sett).
spell(showstopper, showstopper(1)).
target(showstopper(1), 1, unit).
such_that(showstopper(1), target(1), (friendly; in_base; yours)).
effect(showstopper(1), 1, buff, target(1)).
such_that(showstopper(1), destination(1), at_battlefield).
effect(showstopper(1), 2, move(destination(1)), subject(1)).

% Altar to Unity
type(altar_to_unity, battlefield).
ability(altar_to_unity, altar_to_unity(1)).
trigger(altar_to_unity(1), hold, you).
requires(altar_to_unity(1), is(there, here)).
effect(altar_to_unity(1), 1, play_token(recruit, 1), you).
played_with(altar_to_unity(1), 1, to(base)).

% Aspirant's Climb
type(aspirants_climb, battlefield).
ability(aspirants_climb, aspirants_climb(1)).
passive(aspirants_climb(1), players, raises(victory_score, 1)).

% Back-Alley Bar
type(back_alley_bar, battlefield).
ability(back_alley_bar, back_alley_bar(1)).
trigger(back_alley_bar(1), move, any).
requires(back_alley_bar(1), (is(it, type(unit)); is(from, here))).
effect(back_alley_bar(1), 1, give(might(1), this_turn), it).

% Bandle Tree
type(bandle_tree, battlefield).
ability(bandle_tree, bandle_tree(1)).
passive(bandle_tree(1), me, raises(facedown_limit, 1)).

% Fortified Position
type(fortified_position, battlefield).
ability(fortified_position, fortified_position(1)).
trigger(fortified_position(1), defend, you).
requires(fortified_position(1), is(there, here)).
target(fortified_position(1), 1, unit).
effect(fortified_position(1), 1, give(keyword(shield, 2), this_combat), target(1)).

% Grove of the God-Willow
type(grove_of_the_god_willow, battlefield).
ability(grove_of_the_god_willow, grove_of_the_god_willow(1)).
trigger(grove_of_the_god_willow(1), hold, you).
requires(grove_of_the_god_willow(1), is(there, here)).
effect(grove_of_the_god_willow(1), 1, draw(1), you).

% Monastery of Hirana
type(monastery_of_hirana, battlefield).
ability(monastery_of_hirana, monastery_of_hirana(1)).
trigger(monastery_of_hirana(1), conquer, you).
requires(monastery_of_hirana(1), is(there, here)).
optional(monastery_of_hirana(1)).
payment(monastery_of_hirana(1), 1, unit).
such_that(monastery_of_hirana(1), paid(1), yours).
price(monastery_of_hirana(1), do(spend_buff, paid(1))).
effect(monastery_of_hirana(1), 1, draw(1), you).

% Navori Fighting Pit
type(navori_fighting_pit, battlefield).
ability(navori_fighting_pit, navori_fighting_pit(1)).
trigger(navori_fighting_pit(1), hold, you).
requires(navori_fighting_pit(1), is(there, here)).
target(navori_fighting_pit(1), 1, unit).
such_that(navori_fighting_pit(1), target(1), here).
effect(navori_fighting_pit(1), 1, buff, target(1)).

% Obelisk of Power
type(obelisk_of_power, battlefield).
ability(obelisk_of_power, obelisk_of_power(1)).
trigger(obelisk_of_power(1), start_of(beginning), any).
requires(obelisk_of_power(1), first_turn).
effect(obelisk_of_power(1), 1, channel(1, ready), it).

% Reaver's Row
type(reavers_row, battlefield).
ability(reavers_row, reavers_row(1)).
trigger(reavers_row(1), defend, you).
requires(reavers_row(1), is(there, here)).
optional(reavers_row(1)).
target(reavers_row(1), 1, unit).
such_that(reavers_row(1), target(1), (friendly; here)).
effect(reavers_row(1), 1, move(base), target(1)).

% Reckoner's Arena
type(reckoners_arena, battlefield).
ability(reckoners_arena, reckoners_arena(1)).
trigger(reckoners_arena(1), hold, you).
requires(reckoners_arena(1), is(there, here)).
group(reckoners_arena(1), 1, unit).
such_that(reckoners_arena(1), group(1), here).
effect(reckoners_arena(1), 1, set_off(conquer), all(group(1))).

% Sigil of the Storm
type(sigil_of_the_storm, battlefield).
ability(sigil_of_the_storm, sigil_of_the_storm(1)).
trigger(sigil_of_the_storm(1), conquer, you).
requires(sigil_of_the_storm(1), is(there, here)).
group(sigil_of_the_storm(1), 1, rune).
such_that(sigil_of_the_storm(1), group(1), yours).
effect(sigil_of_the_storm(1), 1, pick(group(1)), you).
effect(sigil_of_the_storm(1), 2, recycle, affected(1)).

% Startipped Peak
type(startipped_peak, battlefield).
ability(startipped_peak, startipped_peak(1)).
trigger(startipped_peak(1), hold, you).
requires(startipped_peak(1), is(there, here)).
optional(startipped_peak(1)).
effect(startipped_peak(1), 1, channel(1, exhausted), you).

% Targon's Peak
type(targons_peak, battlefield).
ability(targons_peak, targons_peak(1)).
trigger(targons_peak(1), conquer, you).
requires(targons_peak(1), is(there, here)).
trigger(targons_peak(2), start_of(ending), any).
once(targons_peak(2)).
target(targons_peak(2), 1, rune).
quantity(targons_peak(2), target(1), 0, 2).
effect(targons_peak(2), 1, ready, target(1)).
effect(targons_peak(1), 1, delay(targons_peak(2), this_turn), you).

% The Arena's Greatest
type(the_arenas_greatest, battlefield).
ability(the_arenas_greatest, the_arenas_greatest(1)).
trigger(the_arenas_greatest(1), start_of(beginning), any).
requires(the_arenas_greatest(1), first_turn).
effect(the_arenas_greatest(1), 1, gain_points(1), it).

% The Candlelit Sanctum
type(the_candlelit_sanctum, battlefield).
ability(the_candlelit_sanctum, the_candlelit_sanctum(1)).
trigger(the_candlelit_sanctum(1), conquer, you).
requires(the_candlelit_sanctum(1), is(there, here)).
effect(the_candlelit_sanctum(1), 1, predict(2), you).

% The Dreaming Tree
type(the_dreaming_tree, battlefield).
ability(the_dreaming_tree, the_dreaming_tree(1)).
trigger(the_dreaming_tree(1), choose, any).
per_player(the_dreaming_tree(1)).
nth_time(the_dreaming_tree(1), 1).
requires(the_dreaming_tree(1), (is(it, type(unit)); is(it, relative(friendly_to, by)); is(there, here); chosen_by(spell))).
effect(the_dreaming_tree(1), 1, draw(1), by).

% The Grand Plaza
type(the_grand_plaza, battlefield).
ability(the_grand_plaza, the_grand_plaza(1)).
trigger(the_grand_plaza(1), hold, you).
requires(the_grand_plaza(1), (is(there, here); at_least(count(group(1)), 7))).
group(the_grand_plaza(1), 1, unit).
such_that(the_grand_plaza(1), group(1), (here; yours)).
effect(the_grand_plaza(1), 1, win, you).

% Trifarian War Camp
type(trifarian_war_camp, battlefield).
ability(trifarian_war_camp, trifarian_war_camp(1)).
group(trifarian_war_camp(1), 1, unit).
such_that(trifarian_war_camp(1), group(1), here).
grants(trifarian_war_camp(1), all(group(1)), might(1)).

% Vilemaw's Lair
type(vilemaws_lair, battlefield).
ability(vilemaws_lair, vilemaws_lair(1)).
group(vilemaws_lair(1), 1, unit).
such_that(vilemaws_lair(1), group(1), here).
passive(vilemaws_lair(1), all(group(1)), cannot(move_to_base)).

% Void Gate
type(void_gate, battlefield).
ability(void_gate, void_gate(1)).
group(void_gate(1), 1, unit).
such_that(void_gate(1), group(1), here).
passive(void_gate(1), all(group(1)), takes_bonus_damage(1)).

% Windswept Hillock
type(windswept_hillock, battlefield).
ability(windswept_hillock, windswept_hillock(1)).
group(windswept_hillock(1), 1, unit).
such_that(windswept_hillock(1), group(1), here).
grants(windswept_hillock(1), all(group(1)), keyword(ganking, 1)).

% Zaun Warrens
type(zaun_warrens, battlefield).
ability(zaun_warrens, zaun_warrens(1)).
trigger(zaun_warrens(1), conquer, you).
requires(zaun_warrens(1), is(there, here)).
group(zaun_warrens(1), 1, card_in(hand)).
such_that(zaun_warrens(1), group(1), yours).
effect(zaun_warrens(1), 1, pick(group(1)), you).
effect(zaun_warrens(1), 2, discard, affected(1)).
effect(zaun_warrens(1), 3, draw(1), you).
