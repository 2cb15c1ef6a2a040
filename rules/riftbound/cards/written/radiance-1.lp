% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Bomb
type(bomb, gear). supertype(bomb, token). tag(bomb, bomb).
keyword(bomb, (deploy; deathknell)). ability(bomb, bomb(1)).
deathknell(bomb(1)).
target(bomb(1), 1, unit). such_that(bomb(1), target(1), (enemy; here)).
group(bomb(1), 1, gear). such_that(bomb(1), group(1), (tag(bomb); yours; here)).
effect(bomb(1), 1, deal(2), target(1)).
effect(bomb(1), 2, kill, all(group(1))).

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

% Ahri, Confident
type(ahri_confident, unit). supertype(ahri_confident, champion). cost(ahri_confident, 4, 1). printed_might(ahri_confident, 4).
domain(ahri_confident, calm). tag(ahri_confident, ahri). tag(ahri_confident, ionia).
keyword(ahri_confident, disarm). ability(ahri_confident, ahri_confident(1)).
trigger(ahri_confident(1), lose_might, any).
requires(ahri_confident(1), (is(by, yours); is(it, enemy); is(it, here))).
effect(ahri_confident(1), 1, give(might(1), this_turn), me).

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

% Elnuk Herd
type(elnuk_herd, unit). cost(elnuk_herd, 6, 0). printed_might(elnuk_herd, 5). domain(elnuk_herd, body).
tag(elnuk_herd, freljord).
keyword(elnuk_herd, hidden). ability(elnuk_herd, elnuk_herd(1)).
trigger(elnuk_herd(1), play, me).
target(elnuk_herd(1), 1, unit). such_that(elnuk_herd(1), target(1), friendly).
effect(elnuk_herd(1), 1, give(might(3), this_turn), target(1)).
effect(elnuk_herd(1), 2, recycle, me). only_if(elnuk_herd(1), 2, played_from(facedown)).

% Cataclysm
type(cataclysm, spell). cost(cataclysm, 4, 1). domain(cataclysm, body).
spell(cataclysm, cataclysm(1)).
effect(cataclysm(1), 1, delay(cataclysm(2), this_turn), you).
passive(cataclysm(2), opponents, cannot(play_spells)).
target(cataclysm(1), 1, unit). such_that(cataclysm(1), target(1), friendly).
such_that(cataclysm(1), destination(1), (at_battlefield; occupied; enemy)).
effect(cataclysm(1), 2, move(destination(1)), target(1)).
