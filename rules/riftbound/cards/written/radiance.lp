% Cards of Radiance, written directly and not by the card-text reader. Model-written.

% Amateur Demolitionist
type(amateur_demolitionist, unit). cost(amateur_demolitionist, 2, 0). printed_might(amateur_demolitionist, 1).
domain(amateur_demolitionist, fury). tag(amateur_demolitionist, bandle_city). tag(amateur_demolitionist, yordle).
ability(amateur_demolitionist, amateur_demolitionist(1)).
trigger(amateur_demolitionist(1), play, me).
effect(amateur_demolitionist(1), 1, play_token(bomb, 1), you).

% Brawl
type(brawl, spell). cost(brawl, 3, 1). domain(brawl, fury).
keyword(brawl, action). spell(brawl, brawl(1)).
target(brawl(1), 1, unit).
effect(brawl(1), 1, give(keyword(assault, might_of(target(1))), this_turn), target(1)).

% Scorched Earth
type(scorched_earth, spell). cost(scorched_earth, 4, 1). domain(scorched_earth, fury).
keyword(scorched_earth, action). spell(scorched_earth, scorched_earth(1)).
target(scorched_earth(1), 1, unit). such_that(scorched_earth(1), target(1), at_battlefield).
quantity(scorched_earth(1), target(1), 0, 5). together(scorched_earth(1), target(1), same_place).
effect(scorched_earth(1), 1, split(5), target(1)).

% Forbidden Technique
type(forbidden_technique, spell). cost(forbidden_technique, 2, 0). domain(forbidden_technique, fury).
spell(forbidden_technique, forbidden_technique(1)). ability(forbidden_technique, forbidden_technique(2)).
target(forbidden_technique(1), 1, unit).
effect(forbidden_technique(1), 1, ready, target(1)).
trigger(forbidden_technique(2), play, any). works_in(forbidden_technique(2), trash). optional(forbidden_technique(2)).
requires(forbidden_technique(2), (is(it, non(supertype(token))); is(it, energy_at_least(7)); is(by, yours))).
effect(forbidden_technique(2), 1, play, me).
played_with(forbidden_technique(2), 1, (for(forbidden_technique(3)); then(banishment))).
price(forbidden_technique(3), (energy(1); power(fury, 2))).

% Incorrigible Construct
type(incorrigible_construct, unit). cost(incorrigible_construct, 4, 0). printed_might(incorrigible_construct, 4).
domain(incorrigible_construct, fury). tag(incorrigible_construct, piltover). tag(incorrigible_construct, mech).
keyword(incorrigible_construct, show_off).
ability(incorrigible_construct, (incorrigible_construct(1); incorrigible_construct(2))).
show_off(incorrigible_construct(1)).
payment(incorrigible_construct(1), 1, (unit; gear; legend; card_in(hand))).
such_that(incorrigible_construct(1), paid(1), tag(mech)).
works_in(incorrigible_construct(2), play). requires(incorrigible_construct(2), showed_off).
passive(incorrigible_construct(2), me, enters_ready).

% Runeblade Anvil
type(runeblade_anvil, gear). cost(runeblade_anvil, 1, 0). domain(runeblade_anvil, fury).
ability(runeblade_anvil, (runeblade_anvil(1); runeblade_anvil(2))).
trigger(runeblade_anvil(1), (play; leave), me).
effect(runeblade_anvil(1), 1, banish_top(1), you).
effect(runeblade_anvil(1), 2, give(rule(may_play_from(banishment)), until_your_ending), affected(1)).
activated(runeblade_anvil(2)). price(runeblade_anvil(2), (energy(2); power(chaos, 1); do(exhaust, me))).
effect(runeblade_anvil(2), 1, kill, me).

% Akali, Brash
type(akali_brash, unit). supertype(akali_brash, champion). cost(akali_brash, 5, 1). printed_might(akali_brash, 5).
domain(akali_brash, fury). tag(akali_brash, akali). tag(akali_brash, ionia).
ability(akali_brash, (akali_brash(1); akali_brash(2))).
trigger(akali_brash(1), move, me). nth_time(akali_brash(1), 1).
effect(akali_brash(1), 1, add(energy, 1), you).
effect(akali_brash(1), 2, add(power(any), 1), you).
trigger(akali_brash(2), move, me). nth_time(akali_brash(2), 2).
effect(akali_brash(2), 1, banish_top(1), you).
effect(akali_brash(2), 2, give(rule(may_play_from(banishment)), until_your_ending), affected(1)).

% Detonation Amplifier
type(detonation_amplifier, gear). cost(detonation_amplifier, 4, 1). domain(detonation_amplifier, fury).
keyword(detonation_amplifier, deploy). ability(detonation_amplifier, (detonation_amplifier(1); detonation_amplifier(2))).
trigger(detonation_amplifier(1), play, me). optional(detonation_amplifier(1)).
payment(detonation_amplifier(1), 1, (unit; gear)). such_that(detonation_amplifier(1), paid(1), (friendly; another)).
price(detonation_amplifier(1), do(kill, paid(1))).
effect(detonation_amplifier(1), 1, draw(1), you).
group(detonation_amplifier(2), 1, (unit; gear)). such_that(detonation_amplifier(2), group(1), (friendly; here)).
passive(detonation_amplifier(2), all(group(1)), triggers_again(die)).

% Drakehound Packmaster
type(drakehound_packmaster, unit). cost(drakehound_packmaster, 9, 2). printed_might(drakehound_packmaster, 9).
domain(drakehound_packmaster, fury). tag(drakehound_packmaster, noxus).
ability(drakehound_packmaster, drakehound_packmaster(1)).
trigger(drakehound_packmaster(1), play, me).
group(drakehound_packmaster(1), (1; 2), among(affected(1))). such_that(drakehound_packmaster(1), group(2), in_zone(deck)).
effect(drakehound_packmaster(1), 1, reveal_top(1), opponents).
effect(drakehound_packmaster(1), 2, pick(group(1)), you).
effect(drakehound_packmaster(1), 3, banish, affected(2)).
effect(drakehound_packmaster(1), 4, play, affected(3)). played_with(drakehound_packmaster(1), 4, ignoring(cost)).
effect(drakehound_packmaster(1), 5, recycle, all(group(2))).

% Firebrand Raider
type(firebrand_raider, unit). cost(firebrand_raider, 6, 1). printed_might(firebrand_raider, 6).
domain(firebrand_raider, fury). tag(firebrand_raider, freljord).
ability(firebrand_raider, (firebrand_raider(1); firebrand_raider(2); firebrand_raider(3); firebrand_raider(4))).
works_in(firebrand_raider(1), play).
passive(firebrand_raider(1), me, enters_ready).
trigger(firebrand_raider(2), play, me).
group(firebrand_raider(2), 1, unit). such_that(firebrand_raider(2), group(1), enemy).
effect(firebrand_raider(2), 1, ready, all(group(1))).
group(firebrand_raider(3), 1, card_being_played). such_that(firebrand_raider(3), group(1), (type(unit); another)).
passive(firebrand_raider(3), all(group(1)), enters_ready).
group(firebrand_raider(4), 1, unit).
passive(firebrand_raider(4), all(group(1)), sleeps_through_awaken).

% Mordekaiser, Twice Slain
type(mordekaiser_twice_slain, unit). supertype(mordekaiser_twice_slain, champion). cost(mordekaiser_twice_slain, 7, 1).
printed_might(mordekaiser_twice_slain, 5). domain(mordekaiser_twice_slain, fury).
tag(mordekaiser_twice_slain, (mordekaiser; noxus; spirit)).
keyword(mordekaiser_twice_slain, accelerate). keyword(mordekaiser_twice_slain, assault, 3).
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
printed_might(ekko_revolutionary, 4). domain(ekko_revolutionary, fury). tag(ekko_revolutionary, ekko).
tag(ekko_revolutionary, zaun).
keyword(ekko_revolutionary, assault). ability(ekko_revolutionary, (ekko_revolutionary(1); ekko_revolutionary(2))).
works_in(ekko_revolutionary(1), play). passive(ekko_revolutionary(1), me, enters_ready).
activated(ekko_revolutionary(2)). speed(ekko_revolutionary(2), action).
payment(ekko_revolutionary(2), 1, card_in(hand)). such_that(ekko_revolutionary(2), paid(1), yours).
price(ekko_revolutionary(2), (do(discard, paid(1)); energy(1); power(fury, 1))).
effect(ekko_revolutionary(2), 1, banish, me).
effect(ekko_revolutionary(2), 2, play, affected(1)).
played_with(ekko_revolutionary(2), 2, (to(base); ignoring(cost))).

% Ziggs, Short-Fused
type(ziggs_short_fused, unit). supertype(ziggs_short_fused, champion). cost(ziggs_short_fused, 5, 1).
printed_might(ziggs_short_fused, 5). domain(ziggs_short_fused, fury). tag(ziggs_short_fused, ziggs).
tag(ziggs_short_fused, zaun). tag(ziggs_short_fused, yordle).
ability(ziggs_short_fused, (ziggs_short_fused(1); ziggs_short_fused(2))).
trigger(ziggs_short_fused(1), play, me).
effect(ziggs_short_fused(1), 1, play_token(bomb, 1), you).
% An ability on the chain is still a gear's when that gear has gone.
group(ziggs_short_fused(2), 1, (gear; ability)). such_that(ziggs_short_fused(2), group(1), (friendly; type(gear))).
passive(ziggs_short_fused(2), all(group(1)), bonus_damage(1)).

% Entrenched Boar
type(entrenched_boar, unit). cost(entrenched_boar, 2, 0). printed_might(entrenched_boar, 2). domain(entrenched_boar, calm).
tag(entrenched_boar, freljord).
ability(entrenched_boar, entrenched_boar(1)).
as_played(entrenched_boar(1)).
effect(entrenched_boar(1), 1, may, me).
effect(entrenched_boar(1), 2, give(rule(enters_ready), this_turn), me).
effect(entrenched_boar(1), 3, give(rule(cannot(move)), this_turn), me).
only_if(entrenched_boar(1), (2; 3), did(1)).

% Battle Preparations
type(battle_preparations, spell). cost(battle_preparations, 2, 0). domain(battle_preparations, calm).
keyword(battle_preparations, (reaction; show_off)). ability(battle_preparations, battle_preparations(1)).
show_off(battle_preparations(1)).
payment(battle_preparations(1), 1, (gear; card_in(hand))). such_that(battle_preparations(1), paid(1), type(gear)).
spell(battle_preparations, battle_preparations(2)).
target(battle_preparations(2), 1, unit).
target(battle_preparations(2), 2, rune). quantity(battle_preparations(2), target(2), 0, 2).
effect(battle_preparations(2), 1, give(might(2), this_turn), target(1)).
effect(battle_preparations(2), 2, ready, target(2)). only_if(battle_preparations(2), 2, showed_off).

% Command: Attack
type(command_attack, spell). cost(command_attack, 1, 1). domain(command_attack, calm).
spell(command_attack, command_attack(1)).
modes(command_attack(1), 2).
target(command_attack(1), 1, gear).
such_that(command_attack(1), target(1), (friendly; keyword(deploy))).
in_mode(command_attack(1), target(1), 1).
such_that(command_attack(1), destination(1), at_battlefield).
effect(command_attack(1), 1, move(destination(1)), target(1)).
only_if(command_attack(1), 1, mode(1)).
group(command_attack(1), (1; 2), among(affected(2))).
such_that(command_attack(1), group(1), type(gear)).
quantity(command_attack(1), group(1), 0, 1).
such_that(command_attack(1), group(2), in_zone(deck)).
effect(command_attack(1), 2, look(5), you).
effect(command_attack(1), 3, pick(group(1)), you).
effect(command_attack(1), 4, reveal, affected(3)).
effect(command_attack(1), 5, draw_these, affected(3)).
effect(command_attack(1), 6, recycle, all(group(2))).
only_if(command_attack(1), (2; 3; 4; 5; 6), mode(2)).

% Ahri, Confident
type(ahri_confident, unit). supertype(ahri_confident, champion). cost(ahri_confident, 4, 1). printed_might(ahri_confident, 4).
domain(ahri_confident, calm). tag(ahri_confident, ahri). tag(ahri_confident, ionia).
keyword(ahri_confident, disarm). ability(ahri_confident, ahri_confident(1)).
trigger(ahri_confident(1), lose_might, any).
requires(ahri_confident(1), (is(by, yours); is(it, enemy); is(it, here))).
effect(ahri_confident(1), 1, give(might(1), this_turn), me).

% Hush
type(hush, spell). cost(hush, 1, 2).
domain(hush, calm).
keyword(hush, reaction).
spell(hush, hush(1)).
target(hush(1), 1, spell).
such_that(hush(1), target(1), power_at_least(2)).
effect(hush(1), 1, counter, target(1)).

% Riven, Broken Blade
type(riven_broken_blade, unit). supertype(riven_broken_blade, champion). cost(riven_broken_blade, 4, 0).
printed_might(riven_broken_blade, 4). domain(riven_broken_blade, calm). tag(riven_broken_blade, riven).
tag(riven_broken_blade, noxus).
ability(riven_broken_blade, riven_broken_blade(1)).
trigger(riven_broken_blade(1), exhaust, me). modes(riven_broken_blade(1), 3). fresh_mode(riven_broken_blade(1)).
target(riven_broken_blade(1), 1, unit). such_that(riven_broken_blade(1), target(1), enemy).
in_mode(riven_broken_blade(1), target(1), 2).
price(riven_broken_blade(2), do(spend_buff, me)).
effect(riven_broken_blade(1), 1, buff, me). only_if(riven_broken_blade(1), 1, mode(1)).
effect(riven_broken_blade(1), 2, pay(riven_broken_blade(2)), you). only_if(riven_broken_blade(1), 2, non(mode(1))).
effect(riven_broken_blade(1), 3, stun, target(1)). only_if(riven_broken_blade(1), 3, (mode(2); did(2))).
effect(riven_broken_blade(1), 4, ready, me). only_if(riven_broken_blade(1), 4, (mode(3); did(2))).

% K'Sante, Dauntless
type(ksante_dauntless, unit). supertype(ksante_dauntless, champion). cost(ksante_dauntless, 4, 1).
printed_might(ksante_dauntless, 4). domain(ksante_dauntless, calm). tag(ksante_dauntless, ksante).
tag(ksante_dauntless, shurima).
keyword(ksante_dauntless, shield). ability(ksante_dauntless, ksante_dauntless(1)).
trigger(ksante_dauntless(1), (attack; defend), me).
target(ksante_dauntless(1), 1, unit). such_that(ksante_dauntless(1), target(1), (yours; here)).
effect(ksante_dauntless(1), 1, give(keyword(shield, keyword_of(target(1), shield)), this_turn), target(1)).

% Fanfare
type(fanfare, spell). cost(fanfare, 3, 0). domain(fanfare, mind).
spell(fanfare, fanfare(1)).
effect(fanfare(1), 1, delay(fanfare(2), this_turn), you).
trigger(fanfare(2), play, any). requires(fanfare(2), (is(it, type(unit)); is(by, yours))). times_a_turn(fanfare(2), 3).
effect(fanfare(2), 1, draw(1), you).

% High Note
type(high_note, spell). cost(high_note, 3, 0). domain(high_note, mind).
keyword(high_note, reaction). spell(high_note, high_note(1)).
target(high_note(1), 1, unit).
group(high_note(1), 1, unit). such_that(high_note(1), group(1), (yours; status(exhausted))).
effect(high_note(1), 1, give(might(minus(0, count(group(1)))), this_turn), target(1)).

% Resource Extractor
type(resource_extractor, gear). cost(resource_extractor, 1, 0). domain(resource_extractor, mind).
keyword(resource_extractor, deploy). ability(resource_extractor, resource_extractor(1)).
trigger(resource_extractor(1), start_of(ending), you).
requires(resource_extractor(1), (is(here, at_battlefield); is(here, yours))).
effect(resource_extractor(1), 1, play_token(gold, 1), you). played_with(resource_extractor(1), 1, exhausted).

% Clanging Sentry
type(clanging_sentry, unit). cost(clanging_sentry, 3, 0). printed_might(clanging_sentry, 2).
domain(clanging_sentry, mind). tag(clanging_sentry, piltover). tag(clanging_sentry, mech).
ability(clanging_sentry, clanging_sentry(1)).
group(clanging_sentry(1), 1, unit).
such_that(clanging_sentry(1), group(1), (yours; tag(mech))).
grants(clanging_sentry(1), all(group(1)), keyword(disarm, 1)).

% Piltovan Guidebot
type(piltovan_guidebot, unit). cost(piltovan_guidebot, 4, 0). printed_might(piltovan_guidebot, 3).
domain(piltovan_guidebot, mind). tag(piltovan_guidebot, piltover). tag(piltovan_guidebot, mech).
ability(piltovan_guidebot, piltovan_guidebot(1)).
trigger(piltovan_guidebot(1), play, any). optional(piltovan_guidebot(1)).
requires(piltovan_guidebot(1), (is(by, yours); is(it, non(supertype(token))))).
effect(piltovan_guidebot(1), 1, give(base_might(cost_when_played), this_turn), me).

% The Empyrean
type(the_empyrean, unit). cost(the_empyrean, 8, 0). printed_might(the_empyrean, 8). domain(the_empyrean, mind).
tag(the_empyrean, ionia). tag(the_empyrean, dragon).
keyword(the_empyrean, show_off). ability(the_empyrean, (the_empyrean(1); the_empyrean(2))).
show_off(the_empyrean(1)).
payment(the_empyrean(1), 1, (unit; gear; facedown; card_in(hand))).
such_that(the_empyrean(1), paid(1), (friendly; non(supertype(token)))).
trigger(the_empyrean(2), play, me). requires(the_empyrean(2), showed_off).
effect(the_empyrean(2), 1, predict(power_cost_of(paid(1))), you).
effect(the_empyrean(2), 2, draw(2), you).

% Gravity Field
type(gravity_field, gear). cost(gravity_field, 5, 1). domain(gravity_field, mind).
keyword(gravity_field, (deploy; deathknell)).
ability(gravity_field, (gravity_field(1); gravity_field(2))).
passive(gravity_field(1), opponents, pays_to_move_here(gravity_field(3))).
price(gravity_field(3), (energy(1); power(any, 1))).
deathknell(gravity_field(2)).
effect(gravity_field(2), 1, draw(1), you).

% Kai'Sa, Rebel
type(kaisa_rebel, unit). supertype(kaisa_rebel, champion). cost(kaisa_rebel, 5, 1). printed_might(kaisa_rebel, 5).
domain(kaisa_rebel, mind). tag(kaisa_rebel, kaisa). tag(kaisa_rebel, the_void).
keyword(kaisa_rebel, disarm). ability(kaisa_rebel, kaisa_rebel(1)).
requires(kaisa_rebel(1), is(me, in_showdown)).
group(kaisa_rebel(1), 1, card_being_played). such_that(kaisa_rebel(1), group(1), (yours; type(spell))).
grants(kaisa_rebel(1), all(group(1)), keyword(reaction, 1)).

% Scrutinizing Scope
type(scrutinizing_scope, gear). cost(scrutinizing_scope, 2, 0). domain(scrutinizing_scope, mind).
% The guess is a mode: 1 is unit, 2 gear, 3 spell, and 4 any type that no Main Deck card has.
ability(scrutinizing_scope, scrutinizing_scope(1)).
activated(scrutinizing_scope(1)). price(scrutinizing_scope(1), (energy(1); do(exhaust, me))).
target(scrutinizing_scope(1), 1, player). such_that(scrutinizing_scope(1), target(1), enemy).
effect(scrutinizing_scope(1), 1, pick_mode(4), target(1)).
effect(scrutinizing_scope(1), 2, reveal_top(1), you).
effect(scrutinizing_scope(1), 3, recycle, affected(2)).
only_if(scrutinizing_scope(1), 3, either(both(mode(1), is(affected(2), type(unit))),
    either(both(mode(2), is(affected(2), type(gear))), both(mode(3), is(affected(2), type(spell)))))).
effect(scrutinizing_scope(1), 4, draw_these, affected(2)). only_if(scrutinizing_scope(1), 4, non(did(3))).

% Seraphine, Inspiring
type(seraphine_inspiring, unit). supertype(seraphine_inspiring, champion). cost(seraphine_inspiring, 4, 1).
printed_might(seraphine_inspiring, 3). domain(seraphine_inspiring, mind). tag(seraphine_inspiring, seraphine).
tag(seraphine_inspiring, piltover).
keyword(seraphine_inspiring, disarm, 2). ability(seraphine_inspiring, seraphine_inspiring(1)).
trigger(seraphine_inspiring(1), exhaust, any).
requires(seraphine_inspiring(1), (is(by, yours); is(it, friendly); is(it, type(unit)))).
once_for_all(seraphine_inspiring(1)). at_least_together(seraphine_inspiring(1), 3).
times_a_turn(seraphine_inspiring(1), 1). optional(seraphine_inspiring(1)).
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
keyword(clocktower_guardian, deathknell).
ability(clocktower_guardian, (clocktower_guardian(1); clocktower_guardian(2))).
trigger(clocktower_guardian(1), (play; hold), me).
effect(clocktower_guardian(1), 1, predict(3), you).
deathknell(clocktower_guardian(2)).
effect(clocktower_guardian(2), 1, banish_top(1), you).
effect(clocktower_guardian(2), 2, may, affected(1)).
effect(clocktower_guardian(2), 3, play, affected(1)).
only_if(clocktower_guardian(2), 3, did(2)).
played_with(clocktower_guardian(2), 3, ignoring(energy)).

% Orianna, Mechanical Marvel
type(orianna_mechanical_marvel, unit). supertype(orianna_mechanical_marvel, champion). cost(orianna_mechanical_marvel, 5, 0).
printed_might(orianna_mechanical_marvel, 5). domain(orianna_mechanical_marvel, mind). tag(orianna_mechanical_marvel, orianna).
tag(orianna_mechanical_marvel, piltover).
ability(orianna_mechanical_marvel, orianna_mechanical_marvel(1)).
requires(orianna_mechanical_marvel(1), is(me, at_battlefield)).
group(orianna_mechanical_marvel(1), 1, card_being_played).
such_that(orianna_mechanical_marvel(1), group(1), (yours; type(gear))).
passive(orianna_mechanical_marvel(1), all(group(1)), may_cost_less_once(1, 1)).

% Zero Point Inflection
type(zero_point_inflection, gear). cost(zero_point_inflection, 9, 2). domain(zero_point_inflection, mind).
ability(zero_point_inflection, (zero_point_inflection(1); zero_point_inflection(2))).
trigger(zero_point_inflection(1), play, any).
requires(zero_point_inflection(1), (is(by, yours); is(it, non(supertype(token))))).
effect(zero_point_inflection(1), 1, draw(2), you).
trigger(zero_point_inflection(2), draw, you).
group(zero_point_inflection(2), 1, card_in(hand)). such_that(zero_point_inflection(2), group(1), yours).
requires(zero_point_inflection(2), at_least(minus(count(group(1)), event_amount), 9)).
target(zero_point_inflection(2), 1, player). such_that(zero_point_inflection(2), target(1), enemy).
effect(zero_point_inflection(2), 1, discard, all(group(1))).
effect(zero_point_inflection(2), 2, kill, me).
effect(zero_point_inflection(2), 3, gain_points(1), target(1)).

% Hold 'Em
type(hold_em, spell). cost(hold_em, 3, 0). domain(hold_em, body).
keyword(hold_em, action). ability(hold_em, hold_em(1)). spell(hold_em, hold_em(2)).
works_in(hold_em(1), play).
group(hold_em(1), 1, (unit; gear)). such_that(hold_em(1), group(1), at_battlefield).
requires(hold_em(1), at_least(your_deeds(play, group(1)), 1)).
passive(hold_em(1), me, costs_less(2, 0)).
target(hold_em(2), 1, unit).
effect(hold_em(2), 1, give(might(3), this_turn), target(1)).

% Pillaged Armory
type(pillaged_armory, gear). cost(pillaged_armory, 1, 0). domain(pillaged_armory, body).
keyword(pillaged_armory, deploy). ability(pillaged_armory, (pillaged_armory(1); pillaged_armory(2))).
trigger(pillaged_armory(1), play, me).
trigger(pillaged_armory(2), conquer, you). requires(pillaged_armory(2), is(there, here)).
target((pillaged_armory(1); pillaged_armory(2)), 1, unit).
such_that((pillaged_armory(1); pillaged_armory(2)), target(1), friendly).
effect((pillaged_armory(1); pillaged_armory(2)), 1, buff, target(1)).

% Bloodscent Swarm
type(bloodscent_swarm, unit). cost(bloodscent_swarm, 8, 2). printed_might(bloodscent_swarm, 8).
domain(bloodscent_swarm, body). tag(bloodscent_swarm, shurima).
ability(bloodscent_swarm, bloodscent_swarm(1)).
works_in(bloodscent_swarm(1), play).
group(bloodscent_swarm(1), 1, battlefield).
passive(bloodscent_swarm(1), me, costs_less(times(2, your_deeds(conquer, group(1))), 0)).

% Elnuk Herd
type(elnuk_herd, unit). cost(elnuk_herd, 6, 0). printed_might(elnuk_herd, 5). domain(elnuk_herd, body).
tag(elnuk_herd, freljord).
keyword(elnuk_herd, hidden). ability(elnuk_herd, elnuk_herd(1)).
trigger(elnuk_herd(1), play, me).
target(elnuk_herd(1), 1, unit). such_that(elnuk_herd(1), target(1), friendly).
effect(elnuk_herd(1), 1, give(might(3), this_turn), target(1)).
effect(elnuk_herd(1), 2, recycle, me). only_if(elnuk_herd(1), 2, played_from(facedown)).

% Primordial Roar
type(primordial_roar, spell). cost(primordial_roar, 4, 2). domain(primordial_roar, body).
keyword(primordial_roar, show_off).
ability(primordial_roar, primordial_roar(1)).
show_off(primordial_roar(1)).
payment(primordial_roar(1), 1, (unit; card_in(hand))).
such_that(primordial_roar(1), paid(1), type(unit)).
spell(primordial_roar, primordial_roar(2)).
target(primordial_roar(2), 1, unit).
effect(primordial_roar(2), 1, deal(might_of(paid(1))), target(1)).
only_if(primordial_roar(2), 1, showed_off).

% Cataclysm
type(cataclysm, spell). cost(cataclysm, 4, 1). domain(cataclysm, body).
spell(cataclysm, cataclysm(1)).
effect(cataclysm(1), 1, delay(cataclysm(2), this_turn), you).
passive(cataclysm(2), opponents, cannot(play_spells)).
target(cataclysm(1), 1, unit). such_that(cataclysm(1), target(1), friendly).
such_that(cataclysm(1), destination(1), (at_battlefield; occupied; enemy)).
effect(cataclysm(1), 2, move(destination(1)), target(1)).

% Titanic Shrine
type(titanic_shrine, gear). cost(titanic_shrine, 3, 0). domain(titanic_shrine, body).
ability(titanic_shrine, titanic_shrine(1)).
trigger(titanic_shrine(1), play, any).
group(titanic_shrine(1), 1, unit).
such_that(titanic_shrine(1), group(1), (relative(different, it); might_at_least(might_of(it)))).
requires(titanic_shrine(1), (is(it, type(unit)); is(by, yours); non(some(group(1))))).
price(titanic_shrine(1), do(exhaust, me)).
effect(titanic_shrine(1), 1, draw(1), you).

% Jarvan IV, Martial Paragon
type(jarvan_iv_martial_paragon, unit). supertype(jarvan_iv_martial_paragon, champion). cost(jarvan_iv_martial_paragon, 4, 1).
printed_might(jarvan_iv_martial_paragon, 4). domain(jarvan_iv_martial_paragon, body).
tag(jarvan_iv_martial_paragon, (jarvan_iv; demacia)).
ability(jarvan_iv_martial_paragon, (jarvan_iv_martial_paragon(1); jarvan_iv_martial_paragon(2))).
group(jarvan_iv_martial_paragon(1), 1, card_being_played).
such_that(jarvan_iv_martial_paragon(1), group(1), (yours; type(gear); keyword(deploy))).
grants(jarvan_iv_martial_paragon(1), all(group(1)), keyword(action, 1)).
trigger(jarvan_iv_martial_paragon(2), conquer, me).
group(jarvan_iv_martial_paragon(2), 1, gear).
such_that(jarvan_iv_martial_paragon(2), group(1), (friendly; keyword(deploy); here)).
requires(jarvan_iv_martial_paragon(2), some(group(1))).
effect(jarvan_iv_martial_paragon(2), 1, channel(1, exhausted), you).

% Seraphic Wyvern
type(seraphic_wyvern, unit). cost(seraphic_wyvern, 7, 0). printed_might(seraphic_wyvern, 7).
domain(seraphic_wyvern, body). tag(seraphic_wyvern, mount_targon). tag(seraphic_wyvern, dragon).
ability(seraphic_wyvern, seraphic_wyvern(1)).
passive(seraphic_wyvern(1), you, channels_one_more).

% Explosimian
type(explosimian, unit). cost(explosimian, 6, 0). printed_might(explosimian, 6). domain(explosimian, chaos).
tag(explosimian, zaun).
ability(explosimian, explosimian(1)).
trigger(explosimian(1), hold, me).
group(explosimian(1), 1, battlefield).
effect(explosimian(1), 1, pick(group(1)), you).
effect(explosimian(1), 2, play_token(bomb, 3), you).
played_with(explosimian(1), 2, to(affected(1))).

% Satchel Charge
type(satchel_charge, spell). cost(satchel_charge, 3, 1). domain(satchel_charge, chaos).
keyword(satchel_charge, action).
spell(satchel_charge, satchel_charge(1)).
target(satchel_charge(1), 1, unit). such_that(satchel_charge(1), target(1), friendly).
effect(satchel_charge(1), 1, move(destination(1)), target(1)).
effect(satchel_charge(1), 2, play_token(bomb, 1), you).

% Siren's Song
type(sirens_song, spell). cost(sirens_song, 2, 0).
domain(sirens_song, chaos).
keyword(sirens_song, reaction).
spell(sirens_song, sirens_song(1)).
target(sirens_song(1), 1, unit).
such_that(sirens_song(1), target(1), (enemy; this_turn(move))).
effect(sirens_song(1), 1, move(destination(1)), target(1)).

% Suave Negotiator
type(suave_negotiator, unit). cost(suave_negotiator, 3, 0). printed_might(suave_negotiator, 3). domain(suave_negotiator, chaos).
tag(suave_negotiator, bilgewater). tag(suave_negotiator, demon).
ability(suave_negotiator, suave_negotiator(1)).
trigger(suave_negotiator(1), play, me).
target(suave_negotiator(1), 1, player). such_that(suave_negotiator(1), target(1), enemy).
effect(suave_negotiator(1), 1, draw(1), you).
effect(suave_negotiator(1), 2, draw(1), target(1)).

% Demon Shade
type(demon_shade, spell). cost(demon_shade, 3, 0). domain(demon_shade, chaos).
keyword(demon_shade, hidden).
spell(demon_shade, demon_shade(1)).
modes(demon_shade(1), 2).
target(demon_shade(1), 1, unit). such_that(demon_shade(1), target(1), friendly).
in_mode(demon_shade(1), destination(1), 1). such_that(demon_shade(1), destination(1), open).
effect(demon_shade(1), 1, move(destination(1)), target(1)).
only_if(demon_shade(1), 1, mode(1)).
group(demon_shade(1), 1, battlefield). such_that(demon_shade(1), group(1), open).
effect(demon_shade(1), 2, give(keyword(ganking, 1), this_turn), target(1)).
only_if(demon_shade(1), 2, (mode(2); non(some(group(1))))).

% Gutter Guardian
type(gutter_guardian, unit). cost(gutter_guardian, 3, 0). printed_might(gutter_guardian, 3). domain(gutter_guardian, chaos).
tag(gutter_guardian, zaun).
keyword(gutter_guardian, hidden).
ability(gutter_guardian, (gutter_guardian(1); gutter_guardian(2))).
show_off(gutter_guardian(1)).
payment(gutter_guardian(1), 1, (unit; gear; card_in(hand))).
such_that(gutter_guardian(1), paid(1), (keyword(hidden); non(supertype(token)))).
trigger(gutter_guardian(2), play, me).
requires(gutter_guardian(2), showed_off).
effect(gutter_guardian(2), 1, add(power(any), 1), you).

% Reckless Innovator
type(reckless_innovator, unit). cost(reckless_innovator, 3, 0). printed_might(reckless_innovator, 3).
domain(reckless_innovator, chaos). tag(reckless_innovator, piltover).
keyword(reckless_innovator, accelerate).
ability(reckless_innovator, reckless_innovator(1)).
trigger(reckless_innovator(1), exhaust, me).
modes(reckless_innovator(1), 2).
effect(reckless_innovator(1), 1, play_token(gold, 1), you).
played_with(reckless_innovator(1), 1, exhausted). only_if(reckless_innovator(1), 1, mode(1)).
effect(reckless_innovator(1), 2, pay(reckless_innovator(2)), you). only_if(reckless_innovator(1), 2, mode(2)).
price(reckless_innovator(2), power(chaos, 1)).
effect(reckless_innovator(1), 3, draw(1), you). only_if(reckless_innovator(1), 3, did(2)).

% Bushwhack Trap
type(bushwhack_trap, gear). cost(bushwhack_trap, 1, 0). domain(bushwhack_trap, chaos).
keyword(bushwhack_trap, deploy).
ability(bushwhack_trap, bushwhack_trap(1)).
requires(bushwhack_trap(1), (is(me, at_battlefield); is(here, friendly))).
passive(bushwhack_trap(1), here, hides_more(1)).

% Lulu, Whimsical
type(lulu_whimsical, unit). supertype(lulu_whimsical, champion). cost(lulu_whimsical, 3, 0). printed_might(lulu_whimsical, 3).
domain(lulu_whimsical, chaos). tag(lulu_whimsical, lulu). tag(lulu_whimsical, bandle_city). tag(lulu_whimsical, yordle).
ability(lulu_whimsical, lulu_whimsical(1)).
trigger(lulu_whimsical(1), move, me). optional(lulu_whimsical(1)).
target(lulu_whimsical(1), 1, unit). such_that(lulu_whimsical(1), target(1), another).
effect(lulu_whimsical(1), 1, give(base_might(4), this_turn), target(1)).

% Mechanical Bandit
type(mechanical_bandit, gear). cost(mechanical_bandit, 4, 1). domain(mechanical_bandit, chaos).
ability(mechanical_bandit, mechanical_bandit(1)).
trigger(mechanical_bandit(1), start_of(beginning), you).
group(mechanical_bandit(1), (1; 2; 3), among(affected(1))).
effect(mechanical_bandit(1), 1, reveal_top(1), players).
such_that(mechanical_bandit(1), group(1), owned).
effect(mechanical_bandit(1), 2, choose, all(group(1))).
such_that(mechanical_bandit(1), group(2), non(energy_at_least(energy_cost_of(affected(2))))).
effect(mechanical_bandit(1), 3, draw_these, affected(2)). only_if(mechanical_bandit(1), 3, non(some(group(2)))).
such_that(mechanical_bandit(1), group(3), in_zone(deck)).
effect(mechanical_bandit(1), 4, recycle, all(group(3))).
compares_revealed(mechanical_bandit(1)).

% Ziggs, Explosive
type(ziggs_explosive, unit). supertype(ziggs_explosive, champion). cost(ziggs_explosive, 4, 0).
printed_might(ziggs_explosive, 4). domain(ziggs_explosive, chaos). tag(ziggs_explosive, ziggs). tag(ziggs_explosive, zaun).
tag(ziggs_explosive, yordle).
ability(ziggs_explosive, (ziggs_explosive(1); ziggs_explosive(2))).
activated(ziggs_explosive(1)).
price(ziggs_explosive(1), (energy(1); do(exhaust, me))).
effect(ziggs_explosive(1), 1, play_token(bomb, 1), you).
trigger(ziggs_explosive(2), defend, me). optional(ziggs_explosive(2)).
payment(ziggs_explosive(2), 1, gear). such_that(ziggs_explosive(2), paid(1), friendly).
price(ziggs_explosive(2), do(kill, paid(1))).
effect(ziggs_explosive(2), 1, give(might(2), this_turn), me).

% Angler Wyrm
type(angler_wyrm, unit). cost(angler_wyrm, 8, 0). printed_might(angler_wyrm, 8). domain(angler_wyrm, chaos).
tag(angler_wyrm, (bilgewater; dragon)).
keyword(angler_wyrm, deflect).
ability(angler_wyrm, angler_wyrm(1)).
activated(angler_wyrm(1)). price(angler_wyrm(1), do(exhaust, me)).
target(angler_wyrm(1), 1, player). such_that(angler_wyrm(1), target(1), enemy).
effect(angler_wyrm(1), 1, each(angler_wyrm(2)), target(1)). only_if(angler_wyrm(1), 1, is(me, at_battlefield)).
group(angler_wyrm(2), 1, unit). such_that(angler_wyrm(2), group(1), (yours; non(here))).
effect(angler_wyrm(2), 1, pick(group(1)), you).
effect(angler_wyrm(2), 2, move(here), affected(1)).

% Transpositionist
type(transpositionist, unit). cost(transpositionist, 6, 0). printed_might(transpositionist, 4). domain(transpositionist, chaos).
tag(transpositionist, bilgewater).
ability(transpositionist, transpositionist(1)).
activated(transpositionist(1)).
price(transpositionist(1), (power(chaos, 1); do(exhaust, me))).
target(transpositionist(1), 1, unit). such_that(transpositionist(1), target(1), friendly).
effect(transpositionist(1), 1, return_to_hand, target(1)).
group(transpositionist(1), 1, (card_in(hand); card_in(champion))). quantity(transpositionist(1), group(1), 0, 1).
such_that(transpositionist(1), group(1), (yours; type(unit); relative(weaker, subject(1)))).
effect(transpositionist(1), 2, pick(group(1)), you).
effect(transpositionist(1), 3, play, affected(2)).
played_with(transpositionist(1), 3, ignoring(cost)).

% Concert Poster
type(concert_poster, gear). cost(concert_poster, 1, 0). domain(concert_poster, order).
keyword(concert_poster, deploy).
ability(concert_poster, (concert_poster(1); concert_poster(2))).
trigger(concert_poster(1), play, me).
trigger(concert_poster(2), conquer, you). requires(concert_poster(2), is(there, here)).
optional(concert_poster(1)). price(concert_poster(1), energy(1)).
effect(concert_poster(1), 1, play_token(recruit, 1), you). played_with(concert_poster(1), 1, to(base)).
optional(concert_poster(2)). price(concert_poster(2), energy(1)).
effect(concert_poster(2), 1, play_token(recruit, 1), you). played_with(concert_poster(2), 1, to(base)).

% Meticulous Restorationist
type(meticulous_restorationist, unit). cost(meticulous_restorationist, 2, 0). printed_might(meticulous_restorationist, 2).
domain(meticulous_restorationist, order). tag(meticulous_restorationist, piltover).
ability(meticulous_restorationist, meticulous_restorationist(1)).
works_in(meticulous_restorationist(1), trash).
trigger(meticulous_restorationist(1), play, any).
requires(meticulous_restorationist(1), (is(by, yours); is(it, energy_at_least(7)))).
optional(meticulous_restorationist(1)).
effect(meticulous_restorationist(1), 1, play, me).
played_with(meticulous_restorationist(1), 1, for(meticulous_restorationist(2))).
price(meticulous_restorationist(2), power(order, 1)).

% Burn Away
type(burn_away, spell). cost(burn_away, 3, 1). domain(burn_away, order).
spell(burn_away, burn_away(1)).
target(burn_away(1), 1, (unit; gear)).
such_that(burn_away(1), target(1), either(type(gear), might_at_most(3))).
effect(burn_away(1), 1, banish, target(1)).
effect(burn_away(1), 2, burn(2), you).

% Rousing Display
type(rousing_display, spell). cost(rousing_display, 5, 0). domain(rousing_display, order).
ability(rousing_display, rousing_display(1)).
show_off(rousing_display(1)).
payment(rousing_display(1), 1, (unit; gear; card_in(hand))).
such_that(rousing_display(1), paid(1), (energy_at_least(7); non(supertype(token)))).
spell(rousing_display, rousing_display(2)).
effect(rousing_display(2), 1, play_token(recruit, 2), you). only_if(rousing_display(2), 1, non(showed_off)).
effect(rousing_display(2), 2, play_token(recruit, 4), you). only_if(rousing_display(2), 2, showed_off).
played_with(rousing_display(2), (1; 2), to(base)).

% Trifarian Captain
type(trifarian_captain, unit). cost(trifarian_captain, 2, 0). printed_might(trifarian_captain, 1).
domain(trifarian_captain, order). tag(trifarian_captain, noxus). tag(trifarian_captain, trifarian).
ability(trifarian_captain, trifarian_captain(1)).
trigger(trifarian_captain(1), play, me).
effect(trifarian_captain(1), 1, look(4), you).
group(trifarian_captain(1), (1; 2), among(affected(1))). quantity(trifarian_captain(1), group(1), 0, 1).
such_that(trifarian_captain(1), group(1), (either(type(unit), type(gear)); costs_at_most(3, 1))).
effect(trifarian_captain(1), 2, pick(group(1)), you).
effect(trifarian_captain(1), 3, reveal, affected(2)).
effect(trifarian_captain(1), 4, draw_these, affected(2)).
such_that(trifarian_captain(1), group(2), in_zone(deck)).
effect(trifarian_captain(1), 5, recycle, all(group(2))).

% Demacian Illuminators
type(demacian_illuminators, unit). cost(demacian_illuminators, 3, 1). printed_might(demacian_illuminators, 3).
domain(demacian_illuminators, order). tag(demacian_illuminators, demacia).
ability(demacian_illuminators, demacian_illuminators(1)).
trigger(demacian_illuminators(1), die, any).
requires(demacian_illuminators(1), (is(it, type(unit)); is(it, friendly))).
once_for_all(demacian_illuminators(1)).
target(demacian_illuminators(1), 1, unit).
such_that(demacian_illuminators(1), target(1), friendly).
effect(demacian_illuminators(1), 1, buff, target(1)).

% Heimerdinger, Academy Instructor
type(heimerdinger_academy_instructor, unit). supertype(heimerdinger_academy_instructor, champion).
cost(heimerdinger_academy_instructor, 6, 1). printed_might(heimerdinger_academy_instructor, 5).
domain(heimerdinger_academy_instructor, order). tag(heimerdinger_academy_instructor, heimerdinger).
tag(heimerdinger_academy_instructor, piltover). tag(heimerdinger_academy_instructor, yordle).
ability(heimerdinger_academy_instructor, heimerdinger_academy_instructor(1)).
requires(heimerdinger_academy_instructor(1), is(me, at_battlefield)).
passive(heimerdinger_academy_instructor(1), you, may_swap_tokens_for(mech)).

% Jarvan IV, Royal Heir
type(jarvan_iv_royal_heir, unit). supertype(jarvan_iv_royal_heir, champion). cost(jarvan_iv_royal_heir, 7, 1).
printed_might(jarvan_iv_royal_heir, 7). domain(jarvan_iv_royal_heir, order). tag(jarvan_iv_royal_heir, (jarvan_iv; demacia)).
keyword(jarvan_iv_royal_heir, (assault; tank)).
ability(jarvan_iv_royal_heir, jarvan_iv_royal_heir(1)).
trigger(jarvan_iv_royal_heir(1), attack, me). optional(jarvan_iv_royal_heir(1)).
target(jarvan_iv_royal_heir(1), 1, unit). such_that(jarvan_iv_royal_heir(1), target(1), yours).
effect(jarvan_iv_royal_heir(1), 1, move(here), target(1)). only_if(jarvan_iv_royal_heir(1), 1, is(me, at_battlefield)).

% Remember the Fallen
type(remember_the_fallen, spell). cost(remember_the_fallen, 8, 2). domain(remember_the_fallen, order).
spell(remember_the_fallen, remember_the_fallen(1)).
target(remember_the_fallen(1), 1, card_in(trash)). quantity(remember_the_fallen(1), target(1), 0, 3).
such_that(remember_the_fallen(1), target(1), (yours; either(type(unit), type(gear)); costs_at_most(3, 1))).
effect(remember_the_fallen(1), 1, play, target(1)).
played_with(remember_the_fallen(1), 1, ignoring(cost)).

% Dockside Lock-Up
type(dockside_lock_up, gear). cost(dockside_lock_up, 6, 2). domain(dockside_lock_up, order).
keyword(dockside_lock_up, deploy).
ability(dockside_lock_up, (dockside_lock_up(1); dockside_lock_up(2))).
trigger(dockside_lock_up(1), play, me).
target(dockside_lock_up(1), 1, unit). such_that(dockside_lock_up(1), target(1), here).
effect(dockside_lock_up(1), 1, banish, target(1)).
trigger(dockside_lock_up(2), hold, you). requires(dockside_lock_up(2), is(there, here)).
price(dockside_lock_up(2), do(kill, me)).
effect(dockside_lock_up(2), 1, play, banished_with_me).
played_with(dockside_lock_up(2), 1, ignoring(cost)).

% Ekko, Boy Who Shattered Time
type(ekko_boy_who_shattered_time, legend). domain(ekko_boy_who_shattered_time, fury). domain(ekko_boy_who_shattered_time, mind).
tag(ekko_boy_who_shattered_time, ekko).
keyword(ekko_boy_who_shattered_time, empower).
ability(ekko_boy_who_shattered_time, (ekko_boy_who_shattered_time(1); ekko_boy_who_shattered_time(2))).
empower(ekko_boy_who_shattered_time(1)).
price(ekko_boy_who_shattered_time(1), (energy(1); do(exhaust, me))).
activated(ekko_boy_who_shattered_time(2)).
price(ekko_boy_who_shattered_time(2), (do(disempower, me); do(exhaust, me))).
effect(ekko_boy_who_shattered_time(2), 1, delay(ekko_boy_who_shattered_time(3), this_turn), you).
effect(ekko_boy_who_shattered_time(2), 2, delay(ekko_boy_who_shattered_time(4), this_turn), you).
once(ekko_boy_who_shattered_time(3)).
group(ekko_boy_who_shattered_time(3), 1, card_being_played).
such_that(ekko_boy_who_shattered_time(3), group(1), (yours; type(unit))).
passive(ekko_boy_who_shattered_time(3), all(group(1)), (costs_less(2, 0); power_less(any, 1))).
once(ekko_boy_who_shattered_time(4)).
group(ekko_boy_who_shattered_time(4), 1, card_being_played).
such_that(ekko_boy_who_shattered_time(4), group(1), (yours; type(unit))).
grants(ekko_boy_who_shattered_time(4), all(group(1)), ability(ekko_boy_who_shattered_time(5))).
trigger(ekko_boy_who_shattered_time(5), start_of(ending), any).
requires(ekko_boy_who_shattered_time(5), is(me, this_turn(play))).
effect(ekko_boy_who_shattered_time(5), 1, kill, me).

% Chronobreak
type(chronobreak, spell). supertype(chronobreak, signature). cost(chronobreak, 2, 0). domain(chronobreak, fury).
domain(chronobreak, mind). tag(chronobreak, ekko).
ability(chronobreak, chronobreak(1)).
additional_cost(chronobreak(1)). price(chronobreak(1), power_for_each_target).
spell(chronobreak, chronobreak(2)).
target(chronobreak(2), 1, unit). such_that(chronobreak(2), target(1), yours). quantity(chronobreak(2), target(1), 0, 1000).
effect(chronobreak(2), 1, banish, target(1)).
effect(chronobreak(2), 2, play_back, affected(1)).
played_with(chronobreak(2), 2, ignoring(cost)).

% Ziggs, Hexplosives Expert
type(ziggs_hexplosives_expert, legend). domain(ziggs_hexplosives_expert, fury). domain(ziggs_hexplosives_expert, chaos).
tag(ziggs_hexplosives_expert, yordle). tag(ziggs_hexplosives_expert, ziggs).
ability(ziggs_hexplosives_expert, ziggs_hexplosives_expert(1)).
activated(ziggs_hexplosives_expert(1)).
price(ziggs_hexplosives_expert(1), (energy(1); power(any, 1); do(exhaust, me))).
effect(ziggs_hexplosives_expert(1), 1, play_token(bomb, 1), you).

% Hexplosive Minefield
type(hexplosive_minefield, spell). supertype(hexplosive_minefield, signature). cost(hexplosive_minefield, 2, 1).
domain(hexplosive_minefield, fury). domain(hexplosive_minefield, chaos). tag(hexplosive_minefield, ziggs).
keyword(hexplosive_minefield, action).
spell(hexplosive_minefield, hexplosive_minefield(1)).
target(hexplosive_minefield(1), 1, gear). quantity(hexplosive_minefield(1), target(1), 0, 1000).
such_that(hexplosive_minefield(1), target(1), (friendly; tag(bomb); supertype(token))).
effect(hexplosive_minefield(1), 1, kill, target(1)).
effect(hexplosive_minefield(1), 2, delay(hexplosive_minefield(2), this_turn), you).
trigger(hexplosive_minefield(2), start_of(ending), any). once(hexplosive_minefield(2)).
group(hexplosive_minefield(2), 1, battlefield).
effect(hexplosive_minefield(2), 1, pick(group(1)), you). only_if(hexplosive_minefield(2), 1, at_least(earlier_count(1), 1)).
effect(hexplosive_minefield(2), 2, play_token(bomb, earlier_count(1)), you).
played_with(hexplosive_minefield(2), 2, to(affected(1))).

% Orianna, Lady of Clockwork
type(orianna_lady_of_clockwork, legend). domain(orianna_lady_of_clockwork, (calm; mind)). tag(orianna_lady_of_clockwork, orianna).
ability(orianna_lady_of_clockwork, orianna_lady_of_clockwork(1)).
trigger(orianna_lady_of_clockwork(1), start_of(main), you).
optional(orianna_lady_of_clockwork(1)). price(orianna_lady_of_clockwork(1), energy(1)).
target(orianna_lady_of_clockwork(1), 1, gear). such_that(orianna_lady_of_clockwork(1), target(1), friendly).
effect(orianna_lady_of_clockwork(1), 1, animate(energy_cost_of(target(1))), target(1)).

% Riven, The Exile
type(riven_the_exile, legend). domain(riven_the_exile, calm). domain(riven_the_exile, chaos). tag(riven_the_exile, riven).
ability(riven_the_exile, riven_the_exile(1)).
passive(riven_the_exile(1), you, reinforces_ready).

% Blade of the Exile
type(blade_of_the_exile, gear). supertype(blade_of_the_exile, signature). cost(blade_of_the_exile, 3, 1).
might_bonus(blade_of_the_exile, 3). domain(blade_of_the_exile, calm). domain(blade_of_the_exile, chaos).
tag(blade_of_the_exile, riven). tag(blade_of_the_exile, equipment).
keyword(blade_of_the_exile, equip).
ability(blade_of_the_exile, blade_of_the_exile(1)).
equip(blade_of_the_exile(1)).
price(blade_of_the_exile(1), one_of(blade_of_the_exile(3), blade_of_the_exile(4))).
price(blade_of_the_exile(3), power(any, 1)).
payment(blade_of_the_exile(4), 1, unit). such_that(blade_of_the_exile(4), paid(1), friendly).
price(blade_of_the_exile(4), do(exhaust, paid(1))).
effect_text(blade_of_the_exile, blade_of_the_exile(2)).
grants(blade_of_the_exile(2), me, keyword(ganking, 1)).

% Seraphine, Starry-Eyed Songstress
type(seraphine_starry_eyed_songstress, legend). domain(seraphine_starry_eyed_songstress, mind).
domain(seraphine_starry_eyed_songstress, order). tag(seraphine_starry_eyed_songstress, seraphine).
ability(seraphine_starry_eyed_songstress, seraphine_starry_eyed_songstress(1)).
passive(seraphine_starry_eyed_songstress(1), you, buys_spell_discount(seraphine_starry_eyed_songstress(2), 2)).
% The spell remembers its payments by number, so this one has a number that no spell uses.
payment(seraphine_starry_eyed_songstress(2), 9, unit). quantity(seraphine_starry_eyed_songstress(2), paid(9), 3, 3).
such_that(seraphine_starry_eyed_songstress(2), paid(9), friendly).
price(seraphine_starry_eyed_songstress(2), (do(exhaust, legend_of(you)); do(exhaust, paid(9)))).

% Encore
type(encore, spell). supertype(encore, signature). cost(encore, 3, 1). domain(encore, (mind; order)). tag(encore, seraphine).
spell(encore, encore(1)).
modes(encore(1), 4).
modes_chosen(encore(1), 2).
target(encore(1), (1; 2), unit).
in_mode(encore(1), target(1), 1).
in_mode(encore(1), target(2), 3).
quantity(encore(1), target(2), 0, 2).
effect(encore(1), 1, deal(2), target(1)).
only_if(encore(1), 1, mode(1)).
effect(encore(1), 2, play_token(recruit, 2), you).
only_if(encore(1), 2, mode(2)).
effect(encore(1), 3, give(might(1), this_turn), target(2)).
only_if(encore(1), 3, mode(3)).
group(encore(1), (1; 2), among(affected(4))).
such_that(encore(1), group(2), in_zone(deck)).
effect(encore(1), 4, look(2), you).
effect(encore(1), 5, pick(group(1)), you).
effect(encore(1), 6, draw_these, affected(5)).
effect(encore(1), 7, recycle, all(group(2))).
only_if(encore(1), (4; 5; 6; 7), mode(4)).

% Last Caress
type(last_caress, spell). supertype(last_caress, signature). cost(last_caress, 2, 0). domain(last_caress, body).
domain(last_caress, chaos). tag(last_caress, evelynn).
keyword(last_caress, reaction).
spell(last_caress, last_caress(1)).
effect(last_caress(1), 1, delay(last_caress(2), this_turn), you).
effect(last_caress(1), 2, delay(last_caress(3), this_turn), you).
once(last_caress(2)).
group(last_caress(2), 1, card_being_played). such_that(last_caress(2), group(1), (yours; type(unit))).
group(last_caress(2), 2, battlefield).
passive(last_caress(2), all(group(1)), may_go_to(group(2))).
passive(last_caress(2), you, unhides_anywhere).
trigger(last_caress(3), play, any). once(last_caress(3)).
requires(last_caress(3), (is(it, type(unit)); is(by, yours))).
effect(last_caress(3), 1, buff, it).

% Jarvan IV, Exemplar of Demacia
type(jarvan_iv_exemplar_of_demacia, legend). domain(jarvan_iv_exemplar_of_demacia, (body; order)).
tag(jarvan_iv_exemplar_of_demacia, jarvan_iv).
ability(jarvan_iv_exemplar_of_demacia, jarvan_iv_exemplar_of_demacia(1)).
trigger(jarvan_iv_exemplar_of_demacia(1), play, any). optional(jarvan_iv_exemplar_of_demacia(1)).
requires(jarvan_iv_exemplar_of_demacia(1), (is(it, type(gear)); is(it, keyword(deploy)); is(by, yours))).
price(jarvan_iv_exemplar_of_demacia(1), (do(exhaust, me); power(any, 1))).
target(jarvan_iv_exemplar_of_demacia(1), 1, unit). such_that(jarvan_iv_exemplar_of_demacia(1), target(1), friendly).
effect(jarvan_iv_exemplar_of_demacia(1), 1, move(there), target(1)).

% Demacian Standard
type(demacian_standard, gear). supertype(demacian_standard, signature). cost(demacian_standard, 2, 1).
domain(demacian_standard, body). domain(demacian_standard, order). tag(demacian_standard, jarvan_iv).
keyword(demacian_standard, deploy).
ability(demacian_standard, (demacian_standard(1); demacian_standard(2))).
trigger(demacian_standard(1), attack, any). once_for_all(demacian_standard(1)).
requires(demacian_standard(1), (is(it, type(unit)); is(it, friendly); is(it, here))).
target(demacian_standard(1), 1, among(it)).
effect(demacian_standard(1), 1, give(might(2), this_turn), target(1)).
trigger(demacian_standard(2), hold, you). requires(demacian_standard(2), is(there, here)). optional(demacian_standard(2)).
effect(demacian_standard(2), 1, return_to_hand, me).

% Black Market
type(black_market, battlefield).
ability(black_market, black_market(1)).
activated(black_market(1)). anyone_activates(black_market(1)).
requires(black_market(1), your_turn). times_a_turn(black_market(1), 1).
price(black_market(1), power(any, 2)).
effect(black_market(1), 1, draw(1), you).

% Black Rose Sanctum
type(black_rose_sanctum, battlefield).
ability(black_rose_sanctum, black_rose_sanctum(1)).
trigger(black_rose_sanctum(1), die, any).
requires(black_rose_sanctum(1), (is(it, type(unit)); is(it, non(supertype(token))); is(it, here))).
nth_time(black_rose_sanctum(1), 1).
per_player(black_rose_sanctum(1)).
effect(black_rose_sanctum(1), 1, play_token(recruit, 1), controller_of(it)).
played_with(black_rose_sanctum(1), 1, to(base)).

% Cosmic Vista
type(cosmic_vista, battlefield).
ability(cosmic_vista, cosmic_vista(1)).
trigger(cosmic_vista(1), hold, you).
requires(cosmic_vista(1), (is(there, here); rune_deck_empty)).
effect(cosmic_vista(1), 1, gain_points(1), you).

% Firelights' Hideout
type(firelights_hideout, battlefield).
ability(firelights_hideout, firelights_hideout(1)).
trigger(firelights_hideout(1), conquer, you).
requires(firelights_hideout(1), is(there, here)).
effect(firelights_hideout(1), 1, delay(firelights_hideout(2), this_turn), you).
once(firelights_hideout(2)).
group(firelights_hideout(2), 1, card_being_played).
such_that(firelights_hideout(2), group(1), (yours; type(unit))).
grants(firelights_hideout(2), all(group(1)), keyword(accelerate, 1)).

% Hunters' Circle
type(hunters_circle, battlefield).
ability(hunters_circle, hunters_circle(1)).
group(hunters_circle(1), 1, card_being_played). group(hunters_circle(1), 2, (unit; gear)).
such_that(hunters_circle(1), group(1), (either(type(unit), type(gear)); here; turn_players)).
such_that(hunters_circle(1), group(2), (here; turn_players)).
requires(hunters_circle(1), at_most(so_far(play, group(2)), 0)).
passive(hunters_circle(1), all(group(1)), costs_less(1, 0)).

% Rakelstake
type(rakelstake, battlefield).
ability(rakelstake, rakelstake(1)).
trigger(rakelstake(1), play, any). nth_time(rakelstake(1), 1). per_player(rakelstake(1)).
requires(rakelstake(1), (is(it, either(type(unit), type(gear))); is(there, here))).
run_by(rakelstake(1), by).
effect(rakelstake(1), 1, predict(1), you).

% Battlefield Armorer
type(battlefield_armorer, unit). cost(battlefield_armorer, 3, 0). printed_might(battlefield_armorer, 3).
domain(battlefield_armorer, order). tag(battlefield_armorer, demacia).
ability(battlefield_armorer, battlefield_armorer(1)).
trigger(battlefield_armorer(1), die, any).
requires(battlefield_armorer(1), (is(it, type(gear)); is(it, friendly); is(it, at_battlefield))).
optional(battlefield_armorer(1)). price(battlefield_armorer(1), energy(1)).
effect(battlefield_armorer(1), 1, return_to_hand, it).

% Neeko, Blending In
type(neeko_blending_in, unit). supertype(neeko_blending_in, champion). cost(neeko_blending_in, 6, 1).
printed_might(neeko_blending_in, 4). tag(neeko_blending_in, (neeko; ixtal)).
ability(neeko_blending_in, neeko_blending_in(1)).
trigger(neeko_blending_in(1), play, me).
group(neeko_blending_in(1), 1, card_in(spare_legends)). such_that(neeko_blending_in(1), group(1), yours).
effect(neeko_blending_in(1), 1, pick(group(1)), you).
effect(neeko_blending_in(1), 2, add_legend(while_here), affected(1)).
