% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Karthus, Eternal
type(karthus_eternal, unit). supertype(karthus_eternal, champion). cost(karthus_eternal, 3, 1).
printed_might(karthus_eternal, 3).
domain(karthus_eternal, order). tag(karthus_eternal, spirit). tag(karthus_eternal, karthus). tag(karthus_eternal, shadow_isles).
ability(karthus_eternal, karthus_eternal(1)).
group(karthus_eternal(1), 1, (unit; gear)).
such_that(karthus_eternal(1), group(1), yours).
passive(karthus_eternal(1), all(group(1)), triggers_again(die)).

% Reckoner's Arena
type(reckoners_arena, battlefield).
ability(reckoners_arena, reckoners_arena(1)).
trigger(reckoners_arena(1), hold, you).
requires(reckoners_arena(1), is(there, here)).
group(reckoners_arena(1), 1, unit).
such_that(reckoners_arena(1), group(1), here).
effect(reckoners_arena(1), 1, set_off(conquer), all(group(1))).

% Skyfall of Areion
type(skyfall_of_areion, gear). cost(skyfall_of_areion, 3, 0). might_bonus(skyfall_of_areion, 2).
domain(skyfall_of_areion, fury). tag(skyfall_of_areion, equipment).
ability(skyfall_of_areion, skyfall_of_areion(1)).
equip(skyfall_of_areion(1)).
price(skyfall_of_areion(1), (energy(1); power(fury, 1))).
effect_text(skyfall_of_areion, skyfall_of_areion(2)).
passive(skyfall_of_areion(2), me, (also_trigger(hold, conquer); also_trigger(conquer, hold))).

% Wraith of Echoes
type(wraith_of_echoes, unit). cost(wraith_of_echoes, 6, 1). printed_might(wraith_of_echoes, 5).
domain(wraith_of_echoes, mind). tag(wraith_of_echoes, spirit). tag(wraith_of_echoes, shadow_isles).
ability(wraith_of_echoes, wraith_of_echoes(1)).
trigger(wraith_of_echoes(1), die, any).
requires(wraith_of_echoes(1), (is(it, type(unit)); is(it, friendly); is(it, another))).
nth_time(wraith_of_echoes(1), 1).
effect(wraith_of_echoes(1), 1, draw(1), you).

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

% Deathgrip
type(deathgrip, spell). cost(deathgrip, 2, 0).
domain(deathgrip, order).
keyword(deathgrip, reaction).
spell(deathgrip, deathgrip(1)).
target(deathgrip(1), 1, unit).
such_that(deathgrip(1), target(1), friendly).
target(deathgrip(1), 2, unit).
such_that(deathgrip(1), target(2), (friendly; relative(different, target(1)))).
effect(deathgrip(1), 1, kill, target(1)).
effect(deathgrip(1), 2, give(might(might_of(subject(1))), this_turn), target(2)).
only_if(deathgrip(1), 2, did(1)).
effect(deathgrip(1), 3, draw(1), you).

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

% Unsung Hero
type(unsung_hero, unit). cost(unsung_hero, 2, 0). printed_might(unsung_hero, 2).
domain(unsung_hero, order). tag(unsung_hero, elite). tag(unsung_hero, demacia).
ability(unsung_hero, unsung_hero(1)).
deathknell(unsung_hero(1)).
requires(unsung_hero(1), is(me, mighty)).
effect(unsung_hero(1), 1, draw(2), you).

% Lonely Poro
type(lonely_poro, unit). cost(lonely_poro, 2, 0). printed_might(lonely_poro, 2).
domain(lonely_poro, calm). tag(lonely_poro, poro). tag(lonely_poro, freljord).
ability(lonely_poro, lonely_poro(1)).
deathknell(lonely_poro(1)).
requires(lonely_poro(1), is(me, alone)).
effect(lonely_poro(1), 1, draw(1), you).

% Blood Money
type(blood_money, spell). cost(blood_money, 2, 0).
domain(blood_money, order).
keyword(blood_money, action).
spell(blood_money, blood_money(1)).
target(blood_money(1), 1, unit).
such_that(blood_money(1), target(1), (at_battlefield; might_at_most(2))).
effect(blood_money(1), 1, kill, target(1)).
effect(blood_money(1), 2, play_token(gold, 1), you).
only_if(blood_money(1), 2, is(subject(1), enemy)).
played_with(blood_money(1), 2, exhausted).
effect(blood_money(1), 3, play_token(gold, 2), you).
only_if(blood_money(1), 3, is(subject(1), friendly)).
played_with(blood_money(1), 3, exhausted).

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

% Frigid Jewel
type(frigid_jewel, gear). cost(frigid_jewel, 2, 0).
domain(frigid_jewel, mind).
ability(frigid_jewel, frigid_jewel(1)).
trigger(frigid_jewel(1), draw, you).
nth_time(frigid_jewel(1), 2).
target(frigid_jewel(1), 1, unit).
such_that(frigid_jewel(1), target(1), friendly).
effect(frigid_jewel(1), 1, give(might(2), this_turn), target(1)).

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

% Hungry Wolf
type(hungry_wolf, unit). cost(hungry_wolf, 4, 0). printed_might(hungry_wolf, 4).
domain(hungry_wolf, order). tag(hungry_wolf, dog). tag(hungry_wolf, freljord).
ability(hungry_wolf, hungry_wolf(1)).
activated(hungry_wolf(1)).
price(hungry_wolf(1), power(order, 1)).
times_a_turn(hungry_wolf(1), 1).
group(hungry_wolf(1), 1, unit).
such_that(hungry_wolf(1), group(1), enemy).
requires(hungry_wolf(1), at_least(your_deeds(choose, group(1)), 1)).
effect(hungry_wolf(1), 1, ready, me).
effect(hungry_wolf(1), 2, give(might(1), this_turn), me).

% Fiora, Worthy
type(fiora_worthy, unit). supertype(fiora_worthy, champion). cost(fiora_worthy, 3, 0). printed_might(fiora_worthy, 3).
domain(fiora_worthy, order). tag(fiora_worthy, fiora). tag(fiora_worthy, demacia).
ability(fiora_worthy, fiora_worthy(1)).
trigger(fiora_worthy(1), become_mighty, any).
requires(fiora_worthy(1), is(it, yours)).
optional(fiora_worthy(1)).
price(fiora_worthy(1), power(order, 1)).
effect(fiora_worthy(1), 1, ready, it).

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

% Clanging Sentry
type(clanging_sentry, unit). cost(clanging_sentry, 3, 0). printed_might(clanging_sentry, 2).
domain(clanging_sentry, mind). tag(clanging_sentry, piltover). tag(clanging_sentry, mech).
ability(clanging_sentry, clanging_sentry(1)).
group(clanging_sentry(1), 1, unit).
such_that(clanging_sentry(1), group(1), (yours; tag(mech))).
grants(clanging_sentry(1), all(group(1)), keyword(disarm, 1)).

% Towering Pairofant
type(towering_pairofant, unit). cost(towering_pairofant, 6, 0). printed_might(towering_pairofant, 6).
domain(towering_pairofant, fury). tag(towering_pairofant, shurima).
keyword(towering_pairofant, assault).
ability(towering_pairofant, towering_pairofant(1)).
works_in(towering_pairofant(1), play).
group(towering_pairofant(1), 1, unit).
requires(towering_pairofant(1), at_least(so_far(die, group(1)), 1)).
passive(towering_pairofant(1), me, enters_ready).

% Siren's Song
type(sirens_song, spell). cost(sirens_song, 2, 0).
domain(sirens_song, chaos).
keyword(sirens_song, reaction).
spell(sirens_song, sirens_song(1)).
target(sirens_song(1), 1, unit).
such_that(sirens_song(1), target(1), (enemy; this_turn(move))).
effect(sirens_song(1), 1, move(destination(1)), target(1)).

% Tryndamere, Barbarian
type(tryndamere_barbarian, unit). supertype(tryndamere_barbarian, champion). cost(tryndamere_barbarian, 7, 2).
printed_might(tryndamere_barbarian, 8).
domain(tryndamere_barbarian, fury). tag(tryndamere_barbarian, tryndamere). tag(tryndamere_barbarian, freljord).
ability(tryndamere_barbarian, tryndamere_barbarian(1)).
trigger(tryndamere_barbarian(1), conquer, me).
requires(tryndamere_barbarian(1), (after_attack; at_least(excess_damage, 5))).
effect(tryndamere_barbarian(1), 1, gain_points(1), you).

% Revna the Lorekeeper
type(revna_the_lorekeeper, unit). cost(revna_the_lorekeeper, 7, 1). printed_might(revna_the_lorekeeper, 7).
domain(revna_the_lorekeeper, fury). tag(revna_the_lorekeeper, freljord).
keyword(revna_the_lorekeeper, ganking).
ability(revna_the_lorekeeper, revna_the_lorekeeper(1)).
trigger(revna_the_lorekeeper(1), play, any).
requires(revna_the_lorekeeper(1), (is(it, type(spell)); is(by, yours); at_least(energy_spent, 4))).
effect(revna_the_lorekeeper(1), 1, ready, me).

% Prepared Neophyte
type(prepared_neophyte, unit). cost(prepared_neophyte, 3, 0). printed_might(prepared_neophyte, 1).
domain(prepared_neophyte, fury). tag(prepared_neophyte, shadow_isles).
ability(prepared_neophyte, prepared_neophyte(1)).
group(prepared_neophyte(1), 1, spell).
such_that(prepared_neophyte(1), group(1), spent_at_least(4)).
requires(prepared_neophyte(1), at_least(your_deeds(play, group(1)), 1)).
grants(prepared_neophyte(1), me, might(4)).

% Prize of Progress
type(prize_of_progress, unit). cost(prize_of_progress, 4, 1). printed_might(prize_of_progress, 3).
domain(prize_of_progress, mind). tag(prize_of_progress, mech). tag(prize_of_progress, piltover).
ability(prize_of_progress, prize_of_progress(1)).
trigger(prize_of_progress(1), activate, any).
requires(prize_of_progress(1), (is(it, type(gear)); is(by, yours))).
effect(prize_of_progress(1), 1, give(might(1), this_turn), me).

% Sumpworks Map
type(sumpworks_map, gear). cost(sumpworks_map, 2, 0).
domain(sumpworks_map, mind).
keyword(sumpworks_map, (reaction; temporary)).
ability(sumpworks_map, sumpworks_map(1)).
trigger(sumpworks_map(1), score, any).
requires(sumpworks_map(1), is(it, both(enemy, relative(same, by)))).
effect(sumpworks_map(1), 1, draw(1), you).

% Affectionate Poro
type(affectionate_poro, unit). cost(affectionate_poro, 3, 0). printed_might(affectionate_poro, 3).
domain(affectionate_poro, calm). tag(affectionate_poro, poro). tag(affectionate_poro, noxus).
ability(affectionate_poro, affectionate_poro(1)).
trigger(affectionate_poro(1), combat_ends, me).
requires(affectionate_poro(1), non(is(me, this_turn(damage)))).
effect(affectionate_poro(1), 1, draw(1), you).

% Wily Newtfish
type(wily_newtfish, unit). cost(wily_newtfish, 4, 0). printed_might(wily_newtfish, 4).
domain(wily_newtfish, body). tag(wily_newtfish, bilgewater).
ability(wily_newtfish, wily_newtfish(1)).
requires(wily_newtfish(1), is(you, this_turn(gain_xp))).
grants(wily_newtfish(1), me, (might(1); keyword(ganking, 1))).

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

% Public Execution
type(public_execution, spell). supertype(public_execution, signature). cost(public_execution, 2, 1).
domain(public_execution, body). domain(public_execution, order). tag(public_execution, ambessa).
spell(public_execution, public_execution(1)).
target(public_execution(1), 1, unit).
such_that(public_execution(1), target(1), friendly).
target(public_execution(1), 2, unit).
such_that(public_execution(1), target(2), (enemy; relative(weaker, target(1)))).
effect(public_execution(1), 1, kill, target(2)).
ability(public_execution, public_execution(2)).
flow(public_execution(2)).
price(public_execution(2), (energy(5); power(any, 2))).

% Friendship
type(friendship, spell). cost(friendship, 1, 0).
domain(friendship, calm).
keyword(friendship, reaction).
spell(friendship, friendship(1)).
target(friendship(1), 1, unit).
group(friendship(1), 1, unit).
such_that(friendship(1), group(1), (yours; either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
effect(friendship(1), 1, give(might(tags_among(group(1))), this_turn), target(1)).

% Forsaken Baccai
type(forsaken_baccai, unit). cost(forsaken_baccai, 2, 0). printed_might(forsaken_baccai, 2).
domain(forsaken_baccai, fury). tag(forsaken_baccai, shurima).
ability(forsaken_baccai, forsaken_baccai(1)).
trigger(forsaken_baccai(1), start_of(beginning), you).
group(forsaken_baccai(1), 1, rune).
requires(forsaken_baccai(1), at_most(plus(count_for(group(1), you), 1), count_for(group(1), opponents))).
effect(forsaken_baccai(1), 1, give(might(1), this_turn), me).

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

% LeBlanc, Everywhere at Once
type(leblanc_everywhere_at_once, unit). supertype(leblanc_everywhere_at_once, champion). cost(leblanc_everywhere_at_once, 4, 0).
printed_might(leblanc_everywhere_at_once, 4).
domain(leblanc_everywhere_at_once, mind). tag(leblanc_everywhere_at_once, noxus). tag(leblanc_everywhere_at_once, leblanc).
keyword(leblanc_everywhere_at_once, backline).
ability(leblanc_everywhere_at_once, leblanc_everywhere_at_once(1)).
group(leblanc_everywhere_at_once(1), 1, (unit; gear)).
such_that(leblanc_everywhere_at_once(1), group(1), (yours; here; at_battlefield)).
passive(leblanc_everywhere_at_once(1), all(group(1)), never_triggers(temporary)).

% Decree of Focus
type(decree_of_focus, spell). cost(decree_of_focus, 1, 0).
domain(decree_of_focus, calm).
keyword(decree_of_focus, reaction).
spell(decree_of_focus, decree_of_focus(1)).
target(decree_of_focus(1), 1, unit).
such_that(decree_of_focus(1), target(1), (friendly; either(both(in_combat, has_here(group(1))), targeted_by(group(2))))).
group(decree_of_focus(1), 1, unit).
such_that(decree_of_focus(1), group(1), (enemy; domain(fury); in_combat)).
group(decree_of_focus(1), 2, spell).
such_that(decree_of_focus(1), group(2), (enemy; domain(fury))).
effect(decree_of_focus(1), 1, give(might(4), this_turn), target(1)).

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

% Morgana, Vindictive
type(morgana_vindictive, unit). supertype(morgana_vindictive, champion). cost(morgana_vindictive, 5, 1).
printed_might(morgana_vindictive, 5).
domain(morgana_vindictive, fury). tag(morgana_vindictive, demacia). tag(morgana_vindictive, morgana).
keyword(morgana_vindictive, ambush).
ability(morgana_vindictive, morgana_vindictive(1)).
trigger(morgana_vindictive(1), play, me).
target(morgana_vindictive(1), 1, unit).
effect(morgana_vindictive(1), 1, deal(damage_on(target(1))), target(1)).

% Back Off
type(back_off, spell). cost(back_off, 3, 0).
domain(back_off, calm).
keyword(back_off, (hidden; action)).
spell(back_off, back_off(1)).
target(back_off(1), 1, unit).
effect(back_off(1), 1, stun, target(1)).
effect(back_off(1), 2, draw(1), you).
only_if(back_off(1), 2, played_from(hand)).

% Fiora, Peerless
type(fiora_peerless, unit). supertype(fiora_peerless, champion). cost(fiora_peerless, 3, 1). printed_might(fiora_peerless, 3).
domain(fiora_peerless, body). tag(fiora_peerless, fiora). tag(fiora_peerless, demacia).
ability(fiora_peerless, fiora_peerless(1)).
trigger(fiora_peerless(1), (attack; defend), me).
requires(fiora_peerless(1), is(me, one_on_one)).
effect(fiora_peerless(1), 1, double_might(this_combat), me).

% Jae Medarda
type(jae_medarda, unit). cost(jae_medarda, 5, 2). printed_might(jae_medarda, 5).
domain(jae_medarda, chaos). tag(jae_medarda, noxus).
ability(jae_medarda, jae_medarda(1)).
trigger(jae_medarda(1), choose, me).
requires(jae_medarda(1), (is(by, yours); is(with, type(spell)))).
effect(jae_medarda(1), 1, draw(1), you).

% Keeper of Law
type(keeper_of_law, unit). cost(keeper_of_law, 5, 1). printed_might(keeper_of_law, 5).
domain(keeper_of_law, order). tag(keeper_of_law, shurima).
ability(keeper_of_law, keeper_of_law(1)).
works_in(keeper_of_law(1), play).
group(keeper_of_law(1), 1, battlefield).
such_that(keeper_of_law(1), group(1), (yours; has_exactly(2, group(2)))).
group(keeper_of_law(1), 2, unit).
requires(keeper_of_law(1), some(group(1))).
passive(keeper_of_law(1), me, (costs_less(2, 0); power_less(order, 1))).

% Brutalizer
type(brutalizer, gear). cost(brutalizer, 2, 0). might_bonus(brutalizer, 1).
domain(brutalizer, calm). tag(brutalizer, equipment).
ability(brutalizer, brutalizer(1)).
equip(brutalizer(1)).
price(brutalizer(1), power(calm, 1)).
effect_text(brutalizer, brutalizer(2)).
requires(brutalizer(2), is(this_gear, this_turn(attach))).
grants(brutalizer(2), me, might(2)).

% Kinkou Initiate
type(kinkou_initiate, unit). cost(kinkou_initiate, 3, 0). printed_might(kinkou_initiate, 3).
domain(kinkou_initiate, body). tag(kinkou_initiate, ionia).
ability(kinkou_initiate, kinkou_initiate(1)).
trigger(kinkou_initiate(1), play, me).
group(kinkou_initiate(1), 1, unit).
such_that(kinkou_initiate(1), group(1), (yours; another)).
effect(kinkou_initiate(1), 1, draw(1), you).
only_if(kinkou_initiate(1), 1, at_least(total_might(group(1)), 5)).

% Poppy, Paragon
type(poppy_paragon, unit). supertype(poppy_paragon, champion). cost(poppy_paragon, 5, 0). printed_might(poppy_paragon, 5).
domain(poppy_paragon, body). tag(poppy_paragon, yordle). tag(poppy_paragon, demacia). tag(poppy_paragon, poppy).
keyword(poppy_paragon, deflect).
ability(poppy_paragon, poppy_paragon(1)).
trigger(poppy_paragon(1), play, me).
requires(poppy_paragon(1), at_least(points_of(opponents), minus(victory_score, 3))).
effect(poppy_paragon(1), 1, ready, me).
effect(poppy_paragon(1), 2, gain_xp(3), you).

% Bloodscent Swarm
type(bloodscent_swarm, unit). cost(bloodscent_swarm, 8, 2). printed_might(bloodscent_swarm, 8).
domain(bloodscent_swarm, body). tag(bloodscent_swarm, shurima).
ability(bloodscent_swarm, bloodscent_swarm(1)).
works_in(bloodscent_swarm(1), play).
group(bloodscent_swarm(1), 1, battlefield).
passive(bloodscent_swarm(1), me, costs_less(times(2, your_deeds(conquer, group(1))), 0)).

% Viktor, Innovator
type(viktor_innovator, unit). supertype(viktor_innovator, champion). cost(viktor_innovator, 4, 1).
printed_might(viktor_innovator, 3).
domain(viktor_innovator, mind). tag(viktor_innovator, viktor). tag(viktor_innovator, zaun).
ability(viktor_innovator, viktor_innovator(1)).
trigger(viktor_innovator(1), play, any).
requires(viktor_innovator(1), (is(by, yours); is(it, non(supertype(token))); opponents_turn)).
effect(viktor_innovator(1), 1, play_token(recruit, 1), you).
played_with(viktor_innovator(1), 1, to(base)).

% Flurry of Blades
type(flurry_of_blades, spell). cost(flurry_of_blades, 1, 0).
domain(flurry_of_blades, body).
keyword(flurry_of_blades, reaction).
spell(flurry_of_blades, flurry_of_blades(1)).
group(flurry_of_blades(1), 1, unit).
such_that(flurry_of_blades(1), group(1), at_battlefield).
effect(flurry_of_blades(1), 1, deal(1), all(group(1))).

% Consult the Past
type(consult_the_past, spell). cost(consult_the_past, 4, 0).
domain(consult_the_past, mind).
keyword(consult_the_past, (hidden; reaction)).
spell(consult_the_past, consult_the_past(1)).
effect(consult_the_past(1), 1, draw(2), you).

% Renekton, Brute
type(renekton_brute, unit). supertype(renekton_brute, champion). cost(renekton_brute, 5, 0). printed_might(renekton_brute, 4).
domain(renekton_brute, body). tag(renekton_brute, shurima). tag(renekton_brute, renekton).
ability(renekton_brute, renekton_brute(1)).
activated(renekton_brute(1)).
price(renekton_brute(1), energy(1)).
effect(renekton_brute(1), 1, give(might(1), this_turn), me).
ability(renekton_brute, renekton_brute(2)).
trigger(renekton_brute(2), reach_might(10), me).
effect(renekton_brute(2), 1, empower, me).
keyword(renekton_brute, empowered).
ability(renekton_brute, renekton_brute(3)).
requires(renekton_brute(3), is(me, status(empowered))).
grants(renekton_brute(3), me, (keyword(deflect, 1); keyword(ganking, 1))).

% Black Rose Sanctum
type(black_rose_sanctum, battlefield).
ability(black_rose_sanctum, black_rose_sanctum(1)).
trigger(black_rose_sanctum(1), die, any).
requires(black_rose_sanctum(1), (is(it, type(unit)); is(it, non(supertype(token))); is(it, here))).
nth_time(black_rose_sanctum(1), 1).
per_player(black_rose_sanctum(1)).
effect(black_rose_sanctum(1), 1, play_token(recruit, 1), controller_of(it)).
played_with(black_rose_sanctum(1), 1, to(base)).

% Spiderling
type(spiderling, unit). cost(spiderling, 3, 0). printed_might(spiderling, 1).
domain(spiderling, chaos). tag(spiderling, shadow_isles). tag(spiderling, spider).
keyword(spiderling, hidden).
ability(spiderling, spiderling(1)).
group(spiderling(1), 1, unit).
such_that(spiderling(1), group(1), (yours; another; here; relative(same_name, me))).
grants(spiderling(1), me, might(count(group(1)))).

% Riven, Shattered
type(riven_shattered, unit). supertype(riven_shattered, champion). cost(riven_shattered, 3, 1).
printed_might(riven_shattered, 3).
domain(riven_shattered, calm). tag(riven_shattered, noxus). tag(riven_shattered, riven).
keyword(riven_shattered, weaponmaster).
ability(riven_shattered, riven_shattered(1)).
trigger(riven_shattered(1), attack, me).
target(riven_shattered(1), 1, unit).
such_that(riven_shattered(1), target(1), (enemy; here)).
group(riven_shattered(1), 1, gear).
such_that(riven_shattered(1), group(1), (tag(equipment); relative(attached_to, me))).
effect(riven_shattered(1), 1, deal(times(2, count(group(1)))), target(1)).

% Lucian, Gunslinger
type(lucian_gunslinger, unit). supertype(lucian_gunslinger, champion). cost(lucian_gunslinger, 3, 0).
printed_might(lucian_gunslinger, 2).
domain(lucian_gunslinger, fury). tag(lucian_gunslinger, lucian). tag(lucian_gunslinger, demacia).
tag(lucian_gunslinger, sentinel).
keyword(lucian_gunslinger, assault).
ability(lucian_gunslinger, lucian_gunslinger(1)).
trigger(lucian_gunslinger(1), attack, me).
target(lucian_gunslinger(1), 1, unit).
such_that(lucian_gunslinger(1), target(1), (enemy; here)).
effect(lucian_gunslinger(1), 1, deal(keyword_of(me, assault)), target(1)).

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

% Hall of Legends
type(hall_of_legends, battlefield).
ability(hall_of_legends, hall_of_legends(1)).
trigger(hall_of_legends(1), conquer, you).
requires(hall_of_legends(1), is(there, here)).
optional(hall_of_legends(1)).
price(hall_of_legends(1), energy(1)).
effect(hall_of_legends(1), 1, ready, legend_of(you)).

% Hush
type(hush, spell). cost(hush, 1, 2).
domain(hush, calm).
keyword(hush, reaction).
spell(hush, hush(1)).
target(hush(1), 1, spell).
such_that(hush(1), target(1), power_at_least(2)).
effect(hush(1), 1, counter, target(1)).

% Shadow Assassin
type(shadow_assassin, unit). cost(shadow_assassin, 5, 0). printed_might(shadow_assassin, 5).
domain(shadow_assassin, fury). tag(shadow_assassin, ionia).
ability(shadow_assassin, shadow_assassin(1)).
works_in(shadow_assassin(1), play).
group(shadow_assassin(1), 1, card_in(trash)).
such_that(shadow_assassin(1), group(1), (yours; relative(same_name, me))).
requires(shadow_assassin(1), some(group(1))).
passive(shadow_assassin(1), me, enters_ready).

% Mushroom Pouch
type(mushroom_pouch, gear). cost(mushroom_pouch, 2, 0).
domain(mushroom_pouch, mind).
ability(mushroom_pouch, mushroom_pouch(1)).
trigger(mushroom_pouch(1), start_of(beginning), you).
group(mushroom_pouch(1), 1, facedown).
such_that(mushroom_pouch(1), group(1), (yours; at_battlefield)).
requires(mushroom_pouch(1), some(group(1))).
effect(mushroom_pouch(1), 1, draw(1), you).
