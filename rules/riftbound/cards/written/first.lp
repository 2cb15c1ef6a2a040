% The first cards to be modelled. Model-written facts; docs/cards.md explains the vocabulary.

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
effect(disintegrate(1), 2, delay(disintegrate(2), this_cleanup), affected(1)).
trigger(disintegrate(2), die, any).
requires(disintegrate(2), (is(it, relative(same, watched)); by_this)).
effect(disintegrate(2), 1, draw(1), you).

% Fury Rune
type(fury_rune, rune). supertype(fury_rune, basic). domain(fury_rune, fury).
ability(fury_rune, (basic_rune(1); basic_rune(2))).

% Get Excited!
type(get_excited, spell). cost(get_excited, 2, 1). domain(get_excited, fury).
keyword(get_excited, action).
spell(get_excited, get_excited(1)).
group(get_excited(1), 1, card_in(hand)).
such_that(get_excited(1), group(1), yours).
target(get_excited(1), 1, unit).
such_that(get_excited(1), target(1), at_battlefield).
effect(get_excited(1), 1, pick(group(1)), you).
effect(get_excited(1), 2, discard, affected(1)).
effect(get_excited(1), 3, deal(energy_cost_of(affected(2))), target(1)).

% Hextech Ray
type(hextech_ray, spell). cost(hextech_ray, 1, 1). domain(hextech_ray, fury).
keyword(hextech_ray, action).
spell(hextech_ray, hextech_ray(1)).
target(hextech_ray(1), 1, unit).
such_that(hextech_ray(1), target(1), at_battlefield).
effect(hextech_ray(1), 1, deal(3), target(1)).

% Legion Rearguard
type(legion_rearguard, unit). cost(legion_rearguard, 2, 0). printed_might(legion_rearguard, 2).
domain(legion_rearguard, fury). tag(legion_rearguard, (trifarian; noxus)).
keyword(legion_rearguard, accelerate).

% Noxus Hopeful
type(noxus_hopeful, unit). cost(noxus_hopeful, 4, 0). printed_might(noxus_hopeful, 4). domain(noxus_hopeful, fury).
tag(noxus_hopeful, (trifarian; noxus)).
keyword(noxus_hopeful, legion).
ability(noxus_hopeful, noxus_hopeful(1)).
works_in(noxus_hopeful(1), play).
requires(noxus_hopeful(1), legion).
passive(noxus_hopeful(1), me, costs_less(2, 0)).

% Pouty Poro
type(pouty_poro, unit). cost(pouty_poro, 2, 0). printed_might(pouty_poro, 2). domain(pouty_poro, fury).
tag(pouty_poro, poro).
keyword(pouty_poro, deflect).

% Sky Splitter
type(sky_splitter, spell). cost(sky_splitter, 8, 1). domain(sky_splitter, fury).
keyword(sky_splitter, action).
ability(sky_splitter, sky_splitter(1)).
works_in(sky_splitter(1), play).
group(sky_splitter(1), 1, unit).
such_that(sky_splitter(1), group(1), yours).
passive(sky_splitter(1), me, costs_less(highest_might(group(1)), 0)).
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

% Void Seeker
type(void_seeker, spell). cost(void_seeker, 3, 1). domain(void_seeker, fury).
keyword(void_seeker, action).
spell(void_seeker, void_seeker(1)).
target(void_seeker(1), 1, unit).
such_that(void_seeker(1), target(1), at_battlefield).
effect(void_seeker(1), 1, deal(4), target(1)).
effect(void_seeker(1), 2, draw(1), you).

% Brynhir Thundersong
type(brynhir_thundersong, unit). cost(brynhir_thundersong, 6, 0). printed_might(brynhir_thundersong, 5).
domain(brynhir_thundersong, fury). tag(brynhir_thundersong, freljord).
ability(brynhir_thundersong, brynhir_thundersong(1)).
trigger(brynhir_thundersong(1), play, me).
effect(brynhir_thundersong(1), 1, delay(brynhir_thundersong(2), this_turn), you).
passive(brynhir_thundersong(2), opponents, cannot(play_cards)).

% Vi, Destructive
type(vi_destructive, unit). supertype(vi_destructive, champion). cost(vi_destructive, 2, 1).
printed_might(vi_destructive, 3). domain(vi_destructive, fury). tag(vi_destructive, (vi; piltover)).
keyword(vi_destructive, ganking).
ability(vi_destructive, vi_destructive(1)).
activated(vi_destructive(1)).
payment(vi_destructive(1), 1, card_in(trash)).
such_that(vi_destructive(1), paid(1), yours).
price(vi_destructive(1), do(recycle, paid(1))).
effect(vi_destructive(1), 1, give(might(1), this_turn), me).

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

% Calm Rune
type(calm_rune, rune). supertype(calm_rune, basic). domain(calm_rune, calm).
ability(calm_rune, (basic_rune(1); basic_rune(2))).

% Charm
type(charm, spell). cost(charm, 1, 1). domain(charm, calm).
spell(charm, charm(1)).
target(charm(1), 1, unit).
such_that(charm(1), target(1), enemy).
effect(charm(1), 1, move(destination(1)), target(1)).

% Defy
type(defy, spell). cost(defy, 1, 1). domain(defy, calm).
keyword(defy, reaction).
spell(defy, defy(1)).
target(defy(1), 1, spell).
such_that(defy(1), target(1), costs_at_most(4, 1)).
effect(defy(1), 1, counter, target(1)).

% Playful Phantom
type(playful_phantom, unit). cost(playful_phantom, 5, 0). printed_might(playful_phantom, 5).
domain(playful_phantom, calm). tag(playful_phantom, (spirit; shadow_isles)).

% Rune Prison
type(rune_prison, spell). cost(rune_prison, 2, 1). domain(rune_prison, calm).
keyword(rune_prison, action).
spell(rune_prison, rune_prison(1)).
target(rune_prison(1), 1, unit).
effect(rune_prison(1), 1, stun, target(1)).

% Stalwart Poro
type(stalwart_poro, unit). cost(stalwart_poro, 2, 0). printed_might(stalwart_poro, 2). domain(stalwart_poro, calm).
tag(stalwart_poro, poro).
keyword(stalwart_poro, shield).

% Wielder of Water
type(wielder_of_water, unit). cost(wielder_of_water, 3, 0). printed_might(wielder_of_water, 2).
domain(wielder_of_water, calm). tag(wielder_of_water, ionia).
ability(wielder_of_water, wielder_of_water(1)).
requires(wielder_of_water(1), (is(me, either(status(attacking), status(defending))); is(me, alone))).
grants(wielder_of_water(1), me, might(2)).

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

% Blitzcrank, Impassive
type(blitzcrank_impassive, unit). supertype(blitzcrank_impassive, champion). cost(blitzcrank_impassive, 5, 1).
printed_might(blitzcrank_impassive, 5). domain(blitzcrank_impassive, calm).
tag(blitzcrank_impassive, (mech; blitzcrank; zaun)).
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

% Sona, Harmonious
type(sona_harmonious, unit). supertype(sona_harmonious, champion). cost(sona_harmonious, 4, 1).
printed_might(sona_harmonious, 4). domain(sona_harmonious, calm). tag(sona_harmonious, (sona; demacia)).
ability(sona_harmonious, sona_harmonious(1)).
trigger(sona_harmonious(1), start_of(ending), you).
requires(sona_harmonious(1), is(me, at_battlefield)).
target(sona_harmonious(1), 1, rune).
quantity(sona_harmonious(1), target(1), 0, 4).
such_that(sona_harmonious(1), target(1), friendly).
effect(sona_harmonious(1), 1, ready, target(1)).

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

% Mystic Reversal
type(mystic_reversal, spell). cost(mystic_reversal, 4, 3). domain(mystic_reversal, calm).
keyword(mystic_reversal, reaction).
spell(mystic_reversal, mystic_reversal(1)).
target(mystic_reversal(1), 1, spell).
effect(mystic_reversal(1), 1, take_control, target(1)).
effect(mystic_reversal(1), 2, rechoose, subject(1)).

% Eager Apprentice
type(eager_apprentice, unit). cost(eager_apprentice, 3, 0). printed_might(eager_apprentice, 3).
domain(eager_apprentice, mind). tag(eager_apprentice, piltover).
ability(eager_apprentice, eager_apprentice(1)).
requires(eager_apprentice(1), is(me, at_battlefield)).
group(eager_apprentice(1), 1, card_being_played).
such_that(eager_apprentice(1), group(1), (type(spell); yours)).
passive(eager_apprentice(1), all(group(1)), costs_less(1, 1)).

% Mega-Mech
type(mega_mech, unit). cost(mega_mech, 7, 0). printed_might(mega_mech, 8). domain(mega_mech, mind).
tag(mega_mech, (mech; bandle_city)).

% Mind Rune
type(mind_rune, rune). supertype(mind_rune, basic). domain(mind_rune, mind).
ability(mind_rune, (basic_rune(1); basic_rune(2))).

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
type(watchful_sentry, unit). cost(watchful_sentry, 2, 0). printed_might(watchful_sentry, 1).
domain(watchful_sentry, mind). tag(watchful_sentry, freljord).
keyword(watchful_sentry, deathknell).
ability(watchful_sentry, watchful_sentry(1)).
deathknell(watchful_sentry(1)).
effect(watchful_sentry(1), 1, draw(1), you).

% Ravenbloom Student
type(ravenbloom_student, unit). cost(ravenbloom_student, 2, 0). printed_might(ravenbloom_student, 2).
domain(ravenbloom_student, mind). tag(ravenbloom_student, noxus).
ability(ravenbloom_student, ravenbloom_student(1)).
trigger(ravenbloom_student(1), play, any).
requires(ravenbloom_student(1), (is(it, type(spell)); is(by, yours))).
effect(ravenbloom_student(1), 1, give(might(1), this_turn), me).

% Singularity
type(singularity, spell). cost(singularity, 6, 2). domain(singularity, mind).
spell(singularity, singularity(1)).
target(singularity(1), 1, unit).
quantity(singularity(1), target(1), 0, 2).
effect(singularity(1), 1, deal(6), target(1)).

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

% Ahri, Inquisitive
type(ahri_inquisitive, unit). supertype(ahri_inquisitive, champion). cost(ahri_inquisitive, 3, 1).
printed_might(ahri_inquisitive, 3). domain(ahri_inquisitive, mind). tag(ahri_inquisitive, (ahri; ionia)).
ability(ahri_inquisitive, ahri_inquisitive(1)).
trigger(ahri_inquisitive(1), (attack; defend), me).
target(ahri_inquisitive(1), 1, unit).
such_that(ahri_inquisitive(1), target(1), (enemy; here)).
effect(ahri_inquisitive(1), 1, give(might(-2, 1), this_turn), target(1)).

% Body Rune
type(body_rune, rune). supertype(body_rune, basic). domain(body_rune, body).
ability(body_rune, (basic_rune(1); basic_rune(2))).

% Challenge
type(challenge, spell). cost(challenge, 2, 1). domain(challenge, body).
keyword(challenge, action).
spell(challenge, challenge(1)).
target(challenge(1), (1; 2), unit).
such_that(challenge(1), target(1), friendly).
such_that(challenge(1), target(2), enemy).
effect(challenge(1), 1, fight(target(2)), target(1)).

% Pit Rookie
type(pit_rookie, unit). cost(pit_rookie, 2, 0). printed_might(pit_rookie, 2). domain(pit_rookie, body).
tag(pit_rookie, bilgewater).
ability(pit_rookie, pit_rookie(1)).
trigger(pit_rookie(1), play, me).
target(pit_rookie(1), 1, unit).
such_that(pit_rookie(1), target(1), (another; friendly)).
effect(pit_rookie(1), 1, buff, target(1)).

% Cithria of Cloudfield
type(cithria_of_cloudfield, unit). cost(cithria_of_cloudfield, 2, 0). printed_might(cithria_of_cloudfield, 1).
domain(cithria_of_cloudfield, body). tag(cithria_of_cloudfield, (elite; demacia)).
ability(cithria_of_cloudfield, cithria_of_cloudfield(1)).
trigger(cithria_of_cloudfield(1), play, any).
requires(cithria_of_cloudfield(1), (is(it, type(unit)); is(it, another); is(by, yours))).
effect(cithria_of_cloudfield(1), 1, buff, me).

% Mountain Drake
type(mountain_drake, unit). cost(mountain_drake, 9, 0). printed_might(mountain_drake, 10).
domain(mountain_drake, body). tag(mountain_drake, dragon).

% Primal Strength
type(primal_strength, spell). cost(primal_strength, 4, 1). domain(primal_strength, body).
keyword(primal_strength, action).
spell(primal_strength, primal_strength(1)).
target(primal_strength(1), 1, unit).
effect(primal_strength(1), 1, give(might(7), this_turn), target(1)).

% Sett, Brawler
type(sett_brawler, unit). supertype(sett_brawler, champion). cost(sett_brawler, 5, 1). printed_might(sett_brawler, 4).
domain(sett_brawler, body). tag(sett_brawler, (sett; ionia)).
ability(sett_brawler, (sett_brawler(1); sett_brawler(2))).
trigger(sett_brawler(1), (play; conquer), me).
effect(sett_brawler(1), 1, buff, me).
activated(sett_brawler(2)).
price(sett_brawler(2), do(spend_buff, me)).
effect(sett_brawler(2), 1, give(might(4), this_turn), me).

% Chaos Rune
type(chaos_rune, rune). supertype(chaos_rune, basic). domain(chaos_rune, chaos).
ability(chaos_rune, (basic_rune(1); basic_rune(2))).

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
such_that(gust(1), target(1), (at_battlefield; might_at_most(3))).
effect(gust(1), 1, return_to_hand, target(1)).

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

% Shipyard Skulker
type(shipyard_skulker, unit). cost(shipyard_skulker, 3, 0). printed_might(shipyard_skulker, 3).
domain(shipyard_skulker, chaos). tag(shipyard_skulker, (pirate; bilgewater)).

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

% Teemo, Scout
type(teemo_scout, unit). supertype(teemo_scout, champion). cost(teemo_scout, 2, 0). printed_might(teemo_scout, 1).
domain(teemo_scout, chaos). tag(teemo_scout, (yordle; teemo; bandle_city)).
keyword(teemo_scout, hidden).
ability(teemo_scout, teemo_scout(1)).
trigger(teemo_scout(1), play, me).
effect(teemo_scout(1), 1, give(might(3), this_turn), me).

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

% Order Rune
type(order_rune, rune). supertype(order_rune, basic). domain(order_rune, order).
ability(order_rune, (basic_rune(1); basic_rune(2))).

% Trifarian Gloryseeker
type(trifarian_gloryseeker, unit). cost(trifarian_gloryseeker, 2, 0). printed_might(trifarian_gloryseeker, 2).
domain(trifarian_gloryseeker, order). tag(trifarian_gloryseeker, (trifarian; noxus)).
keyword(trifarian_gloryseeker, legion).
ability(trifarian_gloryseeker, trifarian_gloryseeker(1)).
trigger(trifarian_gloryseeker(1), play, me).
requires(trifarian_gloryseeker(1), legion).
effect(trifarian_gloryseeker(1), 1, buff, me).

% Vanguard Sergeant
type(vanguard_sergeant, unit). cost(vanguard_sergeant, 4, 0). printed_might(vanguard_sergeant, 4).
domain(vanguard_sergeant, order). tag(vanguard_sergeant, (elite; demacia)).

% Imperial Decree
type(imperial_decree, spell). cost(imperial_decree, 5, 2). domain(imperial_decree, order).
keyword(imperial_decree, action).
spell(imperial_decree, imperial_decree(1)).
effect(imperial_decree(1), 1, delay(imperial_decree(2), this_turn), you).
trigger(imperial_decree(2), damage, any).
effect(imperial_decree(2), 1, kill, it).

% Salvage
type(salvage, spell). cost(salvage, 2, 1). domain(salvage, order).
keyword(salvage, action).
spell(salvage, salvage(1)).
target(salvage(1), 1, gear).
quantity(salvage(1), target(1), 0, 1).
effect(salvage(1), 1, may, target(1)).
effect(salvage(1), 2, kill, target(1)).
only_if(salvage(1), 2, did(1)).
effect(salvage(1), 3, draw(1), you).

% Vengeance
type(vengeance, spell). cost(vengeance, 4, 2). domain(vengeance, order).
spell(vengeance, vengeance(1)).
target(vengeance(1), 1, unit).
effect(vengeance(1), 1, kill, target(1)).

% Fiora, Victorious
type(fiora_victorious, unit). supertype(fiora_victorious, champion). cost(fiora_victorious, 4, 0).
printed_might(fiora_victorious, 4). domain(fiora_victorious, order). tag(fiora_victorious, (fiora; demacia)).
ability(fiora_victorious, fiora_victorious(1)).
requires(fiora_victorious(1), is(me, mighty)).
grants(fiora_victorious(1), me, keyword((deflect; ganking; shield), 1)).

% Shen, Kinkou
type(shen_kinkou, unit). supertype(shen_kinkou, champion). cost(shen_kinkou, 3, 1). printed_might(shen_kinkou, 3).
domain(shen_kinkou, order). tag(shen_kinkou, (shen; ionia)).
keyword(shen_kinkou, (reaction; tank)).
keyword(shen_kinkou, shield, 2).

% Volibear, Relentless Storm
type(volibear_relentless_storm, legend). domain(volibear_relentless_storm, (fury; body)).
tag(volibear_relentless_storm, volibear).
ability(volibear_relentless_storm, volibear_relentless_storm(1)).
trigger(volibear_relentless_storm(1), play, any).
requires(volibear_relentless_storm(1), (is(it, type(unit)); is(it, mighty); is(by, yours))).
optional(volibear_relentless_storm(1)).
price(volibear_relentless_storm(1), do(exhaust, me)).
effect(volibear_relentless_storm(1), 1, channel(1, exhausted), you).

% Fox-Fire
type(fox_fire, spell). supertype(fox_fire, signature). cost(fox_fire, 3, 0). domain(fox_fire, (calm; mind)).
tag(fox_fire, ahri).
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

% Last Breath
type(last_breath, spell). supertype(last_breath, signature). cost(last_breath, 3, 2).
domain(last_breath, (calm; chaos)). tag(last_breath, yasuo).
keyword(last_breath, action).
spell(last_breath, last_breath(1)).
target(last_breath(1), (1; 2), unit).
such_that(last_breath(1), target(1), friendly).
such_that(last_breath(1), target(2), (enemy; at_battlefield)).
effect(last_breath(1), 1, ready, target(1)).
effect(last_breath(1), 2, struck_by(subject(1)), target(2)).

% Siphon Power
type(siphon_power, spell). supertype(siphon_power, signature). cost(siphon_power, 2, 1).
domain(siphon_power, (mind; order)). tag(siphon_power, viktor).
keyword(siphon_power, reaction).
spell(siphon_power, siphon_power(1)).
target(siphon_power(1), 1, battlefield).
group(siphon_power(1), (1; 2), unit).
such_that(siphon_power(1), group(1), (friendly; relative(same_place, target(1)))).
such_that(siphon_power(1), group(2), (enemy; relative(same_place, target(1)))).
effect(siphon_power(1), 1, give(might(1), this_turn), all(group(1))).
effect(siphon_power(1), 2, give(might(-1, 1), this_turn), all(group(2))).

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

% Reaver's Row
type(reavers_row, battlefield).
ability(reavers_row, reavers_row(1)).
trigger(reavers_row(1), defend, you).
requires(reavers_row(1), is(there, here)).
optional(reavers_row(1)).
target(reavers_row(1), 1, unit).
such_that(reavers_row(1), target(1), (friendly; here)).
effect(reavers_row(1), 1, move(base), target(1)).

% Vilemaw's Lair
type(vilemaws_lair, battlefield).
ability(vilemaws_lair, vilemaws_lair(1)).
group(vilemaws_lair(1), 1, unit).
such_that(vilemaws_lair(1), group(1), here).
passive(vilemaws_lair(1), all(group(1)), cannot(move_to_base)).

% Incinerate
type(incinerate, spell). cost(incinerate, 2, 0). domain(incinerate, fury).
keyword(incinerate, action).
spell(incinerate, incinerate(1)).
target(incinerate(1), 1, unit).
such_that(incinerate(1), target(1), at_battlefield).
effect(incinerate(1), 1, deal(2), target(1)).

% Yi, Honed
type(yi_honed, unit). supertype(yi_honed, champion). cost(yi_honed, 7, 1). printed_might(yi_honed, 6).
domain(yi_honed, body). tag(yi_honed, (master_yi; ionia)).
keyword(yi_honed, ganking).
ability(yi_honed, yi_honed(1)).
works_in(yi_honed(1), play).
passive(yi_honed(1), me, enters_ready).

% Flash
type(flash, spell). cost(flash, 2, 0). domain(flash, chaos).
keyword(flash, reaction).
spell(flash, flash(1)).
target(flash(1), 1, unit).
quantity(flash(1), target(1), 0, 2).
such_that(flash(1), target(1), friendly).
effect(flash(1), 1, move(base), target(1)).

% Annie, Dark Child
type(annie_dark_child, legend). domain(annie_dark_child, (fury; chaos)). tag(annie_dark_child, annie).
ability(annie_dark_child, annie_dark_child(1)).
trigger(annie_dark_child(1), start_of(ending), you).
target(annie_dark_child(1), 1, rune).
quantity(annie_dark_child(1), target(1), 0, 2).
effect(annie_dark_child(1), 1, ready, target(1)).

% Highlander
type(highlander, spell). supertype(highlander, signature). cost(highlander, 4, 0). domain(highlander, (calm; body)).
tag(highlander, master_yi).
keyword(highlander, reaction).
spell(highlander, highlander(1)).
target(highlander(1), 1, unit).
such_that(highlander(1), target(1), friendly).
effect(highlander(1), 1, delay(highlander(2), this_turn), target(1)).
replaces(highlander(2), die, any).
once(highlander(2)).
requires(highlander(2), is(it, relative(same, watched))).
effect(highlander(2), 1, heal, it).
effect(highlander(2), 2, exhaust, it).
effect(highlander(2), 3, recall, it).

% Long Sword
type(long_sword, gear). cost(long_sword, 2, 1). might_bonus(long_sword, 2). domain(long_sword, fury).
tag(long_sword, equipment).
keyword(long_sword, (quick_draw; equip)).
ability(long_sword, long_sword(1)).
equip(long_sword(1)).
price(long_sword(1), power(fury, 1)).

% Feral Strength
type(feral_strength, spell). cost(feral_strength, 2, 0). domain(feral_strength, calm).
keyword(feral_strength, (reaction; repeat)).
ability(feral_strength, feral_strength(1)).
optional_cost(feral_strength(1), repeat).
price(feral_strength(1), energy(2)).
spell(feral_strength, feral_strength(2)).
target(feral_strength(2), 1, unit).
effect(feral_strength(2), 1, give(might(2), this_turn), target(1)).

% Rocket Barrage
type(rocket_barrage, spell). cost(rocket_barrage, 4, 1). domain(rocket_barrage, mind).
keyword(rocket_barrage, repeat).
ability(rocket_barrage, rocket_barrage(1)).
optional_cost(rocket_barrage(1), repeat).
price(rocket_barrage(1), (energy(4); power(mind, 1))).
spell(rocket_barrage, rocket_barrage(2)).
modes(rocket_barrage(2), 2).
target(rocket_barrage(2), 1, unit).
such_that(rocket_barrage(2), target(1), in_base).
in_mode(rocket_barrage(2), target(1), 1).
target(rocket_barrage(2), 2, gear).
in_mode(rocket_barrage(2), target(2), 2).
effect(rocket_barrage(2), 1, deal(4), target(1)).
only_if(rocket_barrage(2), 1, mode(1)).
effect(rocket_barrage(2), 2, kill, target(2)).
only_if(rocket_barrage(2), 2, mode(2)).

% Doran's Blade
type(dorans_blade, gear). cost(dorans_blade, 2, 0). might_bonus(dorans_blade, 2). domain(dorans_blade, body).
tag(dorans_blade, equipment).
keyword(dorans_blade, equip).
ability(dorans_blade, dorans_blade(1)).
equip(dorans_blade(1)).
price(dorans_blade(1), power(body, 1)).

% Veteran Poro
type(veteran_poro, unit). cost(veteran_poro, 2, 0). printed_might(veteran_poro, 2). domain(veteran_poro, body).
tag(veteran_poro, (poro; freljord)).
keyword(veteran_poro, weaponmaster).

% Last Rites
type(last_rites, gear). cost(last_rites, 3, 0). might_bonus(last_rites, 2). domain(last_rites, chaos).
tag(last_rites, equipment).
keyword(last_rites, equip).
ability(last_rites, last_rites(1)).
equip(last_rites(1)).
payment(last_rites(1), 1, card_in(trash)).
quantity(last_rites(1), paid(1), 2, 2).
such_that(last_rites(1), paid(1), yours).
price(last_rites(1), (power(chaos, 1); do(recycle, paid(1)))).
effect_text(last_rites, last_rites(2)).
trigger(last_rites(2), (conquer; hold), me).
optional(last_rites(2)).
target(last_rites(2), 1, card_in(trash)).
such_that(last_rites(2), target(1), (type(unit); yours)).
effect(last_rites(2), 1, play, target(1)).

% Blade of the Ruined King
type(blade_of_the_ruined_king, gear). cost(blade_of_the_ruined_king, 3, 1). might_bonus(blade_of_the_ruined_king, 4).
domain(blade_of_the_ruined_king, order). tag(blade_of_the_ruined_king, equipment).
keyword(blade_of_the_ruined_king, equip).
ability(blade_of_the_ruined_king, blade_of_the_ruined_king(1)).
equip(blade_of_the_ruined_king(1)).
payment(blade_of_the_ruined_king(1), 1, unit).
such_that(blade_of_the_ruined_king(1), paid(1), friendly).
price(blade_of_the_ruined_king(1), (power(order, 1); do(kill, paid(1)))).

% Flurry of Feathers
type(flurry_of_feathers, spell). cost(flurry_of_feathers, 4, 2). domain(flurry_of_feathers, calm).
keyword(flurry_of_feathers, reaction).
spell(flurry_of_feathers, flurry_of_feathers(1)).
modes(flurry_of_feathers(1), 2).
target(flurry_of_feathers(1), 1, spell).
in_mode(flurry_of_feathers(1), target(1), 1).
effect(flurry_of_feathers(1), 1, counter, target(1)).
only_if(flurry_of_feathers(1), 1, mode(1)).
effect(flurry_of_feathers(1), 2, play_token(bird, 4), you).
only_if(flurry_of_feathers(1), 2, mode(2)).

% Gardens of Becoming
type(gardens_of_becoming, battlefield).
ability(gardens_of_becoming, gardens_of_becoming(1)).
group(gardens_of_becoming(1), 1, unit).
such_that(gardens_of_becoming(1), group(1), here).
grants(gardens_of_becoming(1), all(group(1)), ability(gardens_of_becoming(2))).
activated(gardens_of_becoming(2)).
price(gardens_of_becoming(2), do(exhaust, me)).
effect(gardens_of_becoming(2), 1, gain_xp(1), you).

% Perfect Execution
type(perfect_execution, spell). cost(perfect_execution, 3, 1). domain(perfect_execution, fury).
keyword(perfect_execution, flow).
spell(perfect_execution, perfect_execution(1)).
target(perfect_execution(1), 1, unit).
effect(perfect_execution(1), 1, ready, target(1)).
effect(perfect_execution(1), 2, give(keyword(assault, 3), this_turn), subject(1)).
ability(perfect_execution, perfect_execution(2)).
flow(perfect_execution(2)).
price(perfect_execution(2), (energy(3); power(fury, 1))).
