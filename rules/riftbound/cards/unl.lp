% The set UNL, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Arena Kingpin
type(arena_kingpin, unit). cost(arena_kingpin, 5, 0). printed_might(arena_kingpin, 3). domain(arena_kingpin, fury).
tag(arena_kingpin, (yordle; noxus)).
ability(arena_kingpin, (arena_kingpin(1); arena_kingpin(2))).
works_in(arena_kingpin(1), play).
passive(arena_kingpin(1), me, enters_ready).
activated(arena_kingpin(2)).
price(arena_kingpin(2), do(exhaust, me)).
target(arena_kingpin(2), 1, unit).
effect(arena_kingpin(2), 1, give(might(3), this_turn), target(1)).

% Inferna
type(inferna, unit). cost(inferna, 2, 0). printed_might(inferna, 1). domain(inferna, fury). tag(inferna, bilgewater).
keyword(inferna, ambush).
keyword(inferna, assault, 2).

% Mischievous Marai
type(mischievous_marai, unit). cost(mischievous_marai, 2, 0). printed_might(mischievous_marai, 2).
domain(mischievous_marai, fury). tag(mischievous_marai, bilgewater).
keyword(mischievous_marai, hidden).
ability(mischievous_marai, mischievous_marai(1)).
trigger(mischievous_marai(1), play, me).
requires(mischievous_marai(1), is(there, at_battlefield)).
target(mischievous_marai(1), 1, unit).
such_that(mischievous_marai(1), target(1), (enemy; here)).
effect(mischievous_marai(1), 1, deal(2), target(1)).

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

% Sharkling
type(sharkling, unit). cost(sharkling, 3, 0). printed_might(sharkling, 1). domain(sharkling, fury). tag(sharkling, bilgewater).
keyword(sharkling, accelerate).
keyword(sharkling, assault, 4).

% Smite
type(smite, spell). cost(smite, 2, 1). domain(smite, fury).
keyword(smite, action).
spell(smite, smite(1)).
target(smite(1), 1, unit).
such_that(smite(1), target(1), at_battlefield).
effect(smite(1), 1, deal(3), target(1)).
replaces(smite(2), die, any).
requires(smite(2), is(it, relative(same, watched))).
effect(smite(2), 1, banish, it).
effect(smite(1), 2, delay(smite(2), this_turn), subject(1)).

% Towering Pairofant
type(towering_pairofant, unit). cost(towering_pairofant, 6, 0). printed_might(towering_pairofant, 6).
domain(towering_pairofant, fury). tag(towering_pairofant, shurima).
keyword(towering_pairofant, assault).
ability(towering_pairofant, towering_pairofant(1)).
group(towering_pairofant(1), 1, unit).
requires(towering_pairofant(1), at_least(so_far(die, group(1)), 1)).
works_in(towering_pairofant(1), play).
passive(towering_pairofant(1), me, enters_ready).

% Upstage Comedy
type(upstage_comedy, spell). cost(upstage_comedy, 2, 0). domain(upstage_comedy, fury).
keyword(upstage_comedy, repeat).
ability(upstage_comedy, upstage_comedy(1)).
optional_cost(upstage_comedy(1), repeat).
price(upstage_comedy(1), energy(2)).
spell(upstage_comedy, upstage_comedy(2)).
target(upstage_comedy(2), 1, unit).
effect(upstage_comedy(2), 1, ready, target(1)).

% Vault Breaker
type(vault_breaker, spell). cost(vault_breaker, 1, 1). domain(vault_breaker, fury).
keyword(vault_breaker, action).
spell(vault_breaker, vault_breaker(1)).
target(vault_breaker(1), 1, unit).
effect(vault_breaker(1), 1, give(keyword(assault, 2), this_turn), target(1)).
effect(vault_breaker(1), 2, give(keyword(ganking, 1), this_turn), subject(1)).

% Fresh Beans
type(fresh_beans, gear). cost(fresh_beans, 2, 0). domain(fresh_beans, fury).
ability(fresh_beans, fresh_beans(1)).
trigger(fresh_beans(1), play, any).
requires(fresh_beans(1), (is(it, type(unit)); is(by, yours); showdown)).
optional(fresh_beans(1)).
price(fresh_beans(1), do(exhaust, me)).
effect(fresh_beans(1), 1, draw(1), you).

% Lord Broadmane
type(lord_broadmane, unit). cost(lord_broadmane, 5, 1). printed_might(lord_broadmane, 5). domain(lord_broadmane, fury).
tag(lord_broadmane, noxus).
keyword(lord_broadmane, ambush).
ability(lord_broadmane, lord_broadmane(1)).
trigger(lord_broadmane(1), play, me).
group(lord_broadmane(1), 1, unit).
such_that(lord_broadmane(1), group(1), (yours; another; here)).
effect(lord_broadmane(1), 1, give(keyword(assault, 1), this_turn), all(group(1))).

% Lotus Trap
type(lotus_trap, spell). cost(lotus_trap, 2, 0). domain(lotus_trap, fury).
keyword(lotus_trap, (hidden; reaction)).
spell(lotus_trap, lotus_trap(1)).
target(lotus_trap(1), 1, unit).
effect(lotus_trap(1), 1, give(rule(doubles(damage_taken)), this_turn), target(1)).

% Monster Harpoon
type(monster_harpoon, spell). cost(monster_harpoon, 1, 1). domain(monster_harpoon, fury).
keyword(monster_harpoon, action).
spell(monster_harpoon, monster_harpoon(1)).
target(monster_harpoon(1), 1, unit).
such_that(monster_harpoon(1), target(1), at_battlefield).
effect(monster_harpoon(1), 1, deal(2), target(1)).
group(monster_harpoon(1), 1, facedown).
such_that(monster_harpoon(1), group(1), yours).
only_if(monster_harpoon(1), 1, non(some(group(1)))).
effect(monster_harpoon(1), 2, deal(4), target(1)).
only_if(monster_harpoon(1), 2, (some(group(1)); non(did(1)))).

% Right of Conquest
type(right_of_conquest, spell). cost(right_of_conquest, 3, 1). domain(right_of_conquest, fury).
spell(right_of_conquest, right_of_conquest(1)).
effect(right_of_conquest(1), 1, draw(1), you).
group(right_of_conquest(1), 1, battlefield).
such_that(right_of_conquest(1), group(1), friendly).
effect(right_of_conquest(1), 2, draw(count(group(1))), you).

% Scorchclaw
type(scorchclaw, unit). cost(scorchclaw, 3, 1). printed_might(scorchclaw, 3). domain(scorchclaw, fury).
tag(scorchclaw, (dog; noxus)).
keyword(scorchclaw, hunt, 2).
ability(scorchclaw, (scorchclaw(1); scorchclaw(2))).
keyword(scorchclaw, level).
requires(scorchclaw(1), level(3)).
grants(scorchclaw(1), me, might(1)).
requires(scorchclaw(2), level(3)).
works_in(scorchclaw(2), play).
passive(scorchclaw(2), me, enters_ready).

% Square Up
type(square_up, spell). cost(square_up, 4, 0). domain(square_up, fury).
keyword(square_up, repeat).
ability(square_up, square_up(1)).
optional_cost(square_up(1), repeat).
payment(square_up(1), 1, card_in(hand)).
such_that(square_up(1), paid(1), yours).
price(square_up(1), do(discard, paid(1))).
spell(square_up, square_up(2)).
target(square_up(2), 1, unit).
effect(square_up(2), 1, give(keyword(assault, 4), this_turn), target(1)).

% Yeti Brawler
type(yeti_brawler, unit). cost(yeti_brawler, 6, 0). printed_might(yeti_brawler, 6). domain(yeti_brawler, fury).
tag(yeti_brawler, noxus).
ability(yeti_brawler, yeti_brawler(1)).
trigger(yeti_brawler(1), conquer, me).
requires(yeti_brawler(1), at_least(excess_damage, 3)).
effect(yeti_brawler(1), 1, play_token(gold, 2), you).
played_with(yeti_brawler(1), 1, exhausted).

% Blighted Battleaxe
type(blighted_battleaxe, gear). cost(blighted_battleaxe, 4, 0). might_bonus(blighted_battleaxe, 4).
domain(blighted_battleaxe, fury). tag(blighted_battleaxe, equipment).
keyword(blighted_battleaxe, equip).
ability(blighted_battleaxe, blighted_battleaxe(1)).
equip(blighted_battleaxe(1)).
price(blighted_battleaxe(1), (energy(1); power(fury, 1))).
effect_text(blighted_battleaxe, blighted_battleaxe(2)).
trigger(blighted_battleaxe(2), start_of(ending), you).
requires(blighted_battleaxe(2), non(is(me, this_turn(conquer)))).
effect(blighted_battleaxe(2), 1, detach, this_gear).
effect(blighted_battleaxe(2), 2, deal(4), me).

% Grim Apothecary
type(grim_apothecary, unit). cost(grim_apothecary, 3, 0). printed_might(grim_apothecary, 3). domain(grim_apothecary, fury).
tag(grim_apothecary, noxus).
keyword(grim_apothecary, ambush).
ability(grim_apothecary, grim_apothecary(1)).
trigger(grim_apothecary(1), play, me).
optional(grim_apothecary(1)).
target(grim_apothecary(1), 1, unit).
such_that(grim_apothecary(1), target(1), (friendly; at_battlefield)).
effect(grim_apothecary(1), 1, return_to_hand, target(1)).

% Jhin, Murderous Artist
type(jhin_murderous_artist, unit). supertype(jhin_murderous_artist, champion). cost(jhin_murderous_artist, 4, 1).
printed_might(jhin_murderous_artist, 4). domain(jhin_murderous_artist, fury). tag(jhin_murderous_artist, (jhin; ionia)).
keyword(jhin_murderous_artist, (deflect; ganking)).
ability(jhin_murderous_artist, jhin_murderous_artist(1)).
trigger(jhin_murderous_artist(1), move, me).
effect(jhin_murderous_artist(1), 1, add(energy, 1), you).
effect(jhin_murderous_artist(1), 2, add(power(any), 1), you).

% Katarina, Reckless
type(katarina_reckless, unit). supertype(katarina_reckless, champion). cost(katarina_reckless, 5, 1).
printed_might(katarina_reckless, 5). domain(katarina_reckless, fury). tag(katarina_reckless, (katarina; noxus)).
ability(katarina_reckless, (katarina_reckless(1); katarina_reckless(2))).
trigger(katarina_reckless(1), hide, any).
requires(katarina_reckless(1), is(by, yours)).
effect(katarina_reckless(1), 1, ready, me).
trigger(katarina_reckless(2), play, any).
requires(katarina_reckless(2), (is(it, non(supertype(token))); is(by, yours); played_from(facedown))).
target(katarina_reckless(2), 1, unit).
such_that(katarina_reckless(2), target(1), enemy).
effect(katarina_reckless(2), 1, deal(2), target(1)).

% Rengar, Unseen
type(rengar_unseen, unit). supertype(rengar_unseen, champion). cost(rengar_unseen, 4, 1). printed_might(rengar_unseen, 4).
domain(rengar_unseen, fury). tag(rengar_unseen, (cat; rengar; ixtal)).
keyword(rengar_unseen, (accelerate; deflect; ganking)).
keyword(rengar_unseen, assault, 2).

% Undying Legion
type(undying_legion, unit). cost(undying_legion, 3, 0). printed_might(undying_legion, 3). domain(undying_legion, fury).
tag(undying_legion, (spirit; shadow_isles)).
ability(undying_legion, undying_legion(1)).
keyword(undying_legion, legion).
requires(undying_legion(1), legion).
price(undying_legion(2), (energy(3); power(fury, 1))).
passive(undying_legion(1), me, may_play_from(trash, undying_legion(2))).
works_in(undying_legion(1), trash).

% Xerath, Freed
type(xerath_freed, unit). supertype(xerath_freed, champion). cost(xerath_freed, 5, 0). printed_might(xerath_freed, 5).
domain(xerath_freed, fury). tag(xerath_freed, (shurima; xerath)).
ability(xerath_freed, xerath_freed(1)).
activated(xerath_freed(1)).
price(xerath_freed(1), (power(fury, 1); do(exhaust, me))).
target(xerath_freed(1), 1, unit).
effect(xerath_freed(1), 1, deal(3), target(1)).
requires(xerath_freed(1), is(me, at_battlefield)).

% Inviolus Vox
type(inviolus_vox, unit). cost(inviolus_vox, 8, 2). printed_might(inviolus_vox, 8). domain(inviolus_vox, fury).
tag(inviolus_vox, (dragon; mount_targon)).
ability(inviolus_vox, inviolus_vox(1)).
trigger(inviolus_vox(1), conquer, me).
target(inviolus_vox(1), 1, unit).
such_that(inviolus_vox(1), target(1), friendly).
effect(inviolus_vox(1), 1, give(might(8), this_turn), target(1)).

% Pyke, Dockside Butcher
type(pyke_dockside_butcher, unit). supertype(pyke_dockside_butcher, champion). cost(pyke_dockside_butcher, 3, 0).
printed_might(pyke_dockside_butcher, 2). domain(pyke_dockside_butcher, fury). tag(pyke_dockside_butcher, (pyke; bilgewater)).
keyword(pyke_dockside_butcher, (hidden; ganking)).
ability(pyke_dockside_butcher, (pyke_dockside_butcher(1); pyke_dockside_butcher(2))).
optional_cost(pyke_dockside_butcher(1), extra).
price(pyke_dockside_butcher(1), power(fury, 1)).
trigger(pyke_dockside_butcher(2), play, me).
requires(pyke_dockside_butcher(2), paid(extra)).
effect(pyke_dockside_butcher(2), 1, ready, me).
effect(pyke_dockside_butcher(2), 2, give(might(2), this_turn), me).

% Red Brambleback
type(red_brambleback, unit). cost(red_brambleback, 4, 1). printed_might(red_brambleback, 4). domain(red_brambleback, fury).
tag(red_brambleback, ionia).
keyword(red_brambleback, accelerate).
ability(red_brambleback, (red_brambleback(1); red_brambleback(2))).
passive(red_brambleback(1), you, triggers_again_here(conquer)).
trigger(red_brambleback(2), conquer, me).
target(red_brambleback(2), 1, unit).
such_that(red_brambleback(2), target(1), friendly).
effect(red_brambleback(2), 1, buff, target(1)).

% Vi, Hotheaded
type(vi_hotheaded, unit). supertype(vi_hotheaded, champion). cost(vi_hotheaded, 4, 0). printed_might(vi_hotheaded, 3).
domain(vi_hotheaded, fury). tag(vi_hotheaded, (vi; zaun)).
keyword(vi_hotheaded, deflect).
ability(vi_hotheaded, vi_hotheaded(1)).
activated(vi_hotheaded(1)).
price(vi_hotheaded(1), (energy(2); power(fury, 1))).
effect(vi_hotheaded(1), 1, double_might(this_turn), me).

% Combat Experience
type(combat_experience, spell). cost(combat_experience, 1, 0). domain(combat_experience, calm).
keyword(combat_experience, (reaction; level)).
spell(combat_experience, combat_experience(1)).
target(combat_experience(1), 1, unit).
effect(combat_experience(1), 1, give(might(1), this_turn), target(1)).
only_if(combat_experience(1), 1, non(level(6))).
effect(combat_experience(1), 2, give(might(3), this_turn), target(1)).
only_if(combat_experience(1), 2, (level(6); non(did(1)))).

% Double Trouble
type(double_trouble, spell). cost(double_trouble, 2, 0). domain(double_trouble, calm).
keyword(double_trouble, repeat).
ability(double_trouble, double_trouble(1)).
optional_cost(double_trouble(1), repeat).
price(double_trouble(1), energy(2)).
spell(double_trouble, double_trouble(2)).
effect(double_trouble(2), 1, look(3), you).
group(double_trouble(2), 1, among(affected(1))).
such_that(double_trouble(2), group(1), type(unit)).
effect(double_trouble(2), 2, pick(group(1)), you).
quantity(double_trouble(2), group(1), 0, 1).
effect(double_trouble(2), 3, reveal, affected(2)).
only_if(double_trouble(2), 3, did(2)).
effect(double_trouble(2), 4, draw_these, affected(2)).
only_if(double_trouble(2), 4, did(2)).
group(double_trouble(2), 2, among(affected(1))).
such_that(double_trouble(2), group(2), in_zone(deck)).
effect(double_trouble(2), 5, recycle, all(group(2))).

% Frisky Hunter
type(frisky_hunter, unit). cost(frisky_hunter, 4, 0). printed_might(frisky_hunter, 3). domain(frisky_hunter, calm).
tag(frisky_hunter, (cat; zaun)).
ability(frisky_hunter, frisky_hunter(1)).
trigger(frisky_hunter(1), play, me).
effect(frisky_hunter(1), 1, play_token(bird, 1), you).
played_with(frisky_hunter(1), 1, to(here)).

% Herald of Spring
type(herald_of_spring, unit). cost(herald_of_spring, 4, 1). printed_might(herald_of_spring, 4). domain(herald_of_spring, calm).
tag(herald_of_spring, ionia).
keyword(herald_of_spring, hunt).
ability(herald_of_spring, herald_of_spring(1)).
trigger(herald_of_spring(1), play, me).
effect(herald_of_spring(1), 1, gain_xp(2), you).

% Monch
type(monch, unit). cost(monch, 6, 0). printed_might(monch, 6). domain(monch, calm). tag(monch, bandle_city).
ability(monch, monch(1)).
group(monch(1), 1, unit).
such_that(monch(1), group(1), (status(stunned); enemy)).
requires(monch(1), some(group(1))).
works_in(monch(1), play).
passive(monch(1), me, (costs_less(2, 0); enters_ready)).

% Mutated Mouser
type(mutated_mouser, unit). cost(mutated_mouser, 2, 0). printed_might(mutated_mouser, 1). domain(mutated_mouser, calm).
tag(mutated_mouser, (cat; bilgewater)).
keyword(mutated_mouser, shield, 2).
keyword(mutated_mouser, tank).

% Shadow Watcher
type(shadow_watcher, unit). cost(shadow_watcher, 4, 1). printed_might(shadow_watcher, 5). domain(shadow_watcher, calm).
tag(shadow_watcher, ionia).
ability(shadow_watcher, shadow_watcher(1)).
group(shadow_watcher(1), 1, unit).
such_that(shadow_watcher(1), group(1), (friendly; during(beginning))).
requires(shadow_watcher(1), (your_turn; at_least(so_far(die, group(1)), 1))).
works_in(shadow_watcher(1), play).
passive(shadow_watcher(1), me, enters_ready).

% Skyward Strike
type(skyward_strike, spell). cost(skyward_strike, 2, 1). domain(skyward_strike, calm).
spell(skyward_strike, skyward_strike(1)).
target(skyward_strike(1), 1, unit).
such_that(skyward_strike(1), target(1), enemy).
effect(skyward_strike(1), 1, move(destination(1)), target(1)).
keyword(skyward_strike, level).
target(skyward_strike(1), 2, unit).
such_that(skyward_strike(1), target(2), enemy).
effect(skyward_strike(1), 2, stun, target(2)).
only_if(skyward_strike(1), 2, level(6)).
at_level(skyward_strike(1), target(2), 6).

% Soul Sword
type(soul_sword, gear). cost(soul_sword, 1, 0). might_bonus(soul_sword, 1). domain(soul_sword, calm). tag(soul_sword, equipment).
keyword(soul_sword, equip).
ability(soul_sword, soul_sword(1)).
equip(soul_sword(1)).
price(soul_sword(1), power(calm, 1)).
effect_text(soul_sword, soul_sword(2)).
requires(soul_sword(2), level(3)).
grants(soul_sword(2), me, might(1)).

% Wuju Apprentice
type(wuju_apprentice, unit). cost(wuju_apprentice, 2, 0). printed_might(wuju_apprentice, 2). domain(wuju_apprentice, calm).
tag(wuju_apprentice, ionia).
keyword(wuju_apprentice, (hunt; level)).
ability(wuju_apprentice, wuju_apprentice(1)).
requires(wuju_apprentice(1), level(6)).
trigger(wuju_apprentice(1), play, me).
effect(wuju_apprentice(1), 1, draw(1), you).

% Allay, Eager Admirer
type(allay_eager_admirer, unit). cost(allay_eager_admirer, 3, 0). printed_might(allay_eager_admirer, 3).
domain(allay_eager_admirer, calm). tag(allay_eager_admirer, (yordle; bandle_city)).
keyword(allay_eager_admirer, deflect).
ability(allay_eager_admirer, allay_eager_admirer(1)).
requires(allay_eager_admirer(1), is(me, at_battlefield)).
group(allay_eager_admirer(1), 1, unit).
such_that(allay_eager_admirer(1), group(1), (yours; another; here)).
grants(allay_eager_admirer(1), all(group(1)), keyword(deflect, 1)).

% Back Off
type(back_off, spell). cost(back_off, 3, 0). domain(back_off, calm).
keyword(back_off, (hidden; action)).
spell(back_off, back_off(1)).
target(back_off(1), 1, unit).
effect(back_off(1), 1, stun, target(1)).
effect(back_off(1), 2, draw(1), you).
only_if(back_off(1), 2, played_from(hand)).

% Enthusiastic Promoter
type(enthusiastic_promoter, unit). cost(enthusiastic_promoter, 3, 0). printed_might(enthusiastic_promoter, 2).
domain(enthusiastic_promoter, calm). tag(enthusiastic_promoter, (yordle; bandle_city)).
keyword(enthusiastic_promoter, backline).
ability(enthusiastic_promoter, enthusiastic_promoter(1)).
trigger(enthusiastic_promoter(1), hold, me).
group(enthusiastic_promoter(1), 1, unit).
such_that(enthusiastic_promoter(1), group(1), here).
effect(enthusiastic_promoter(1), 1, buff, all(group(1))).

% Flurry of Feathers
type(flurry_of_feathers, spell). cost(flurry_of_feathers, 4, 2). domain(flurry_of_feathers, calm).
keyword(flurry_of_feathers, reaction).
spell(flurry_of_feathers, flurry_of_feathers(1)).
target(flurry_of_feathers(1), 1, spell).
in_mode(flurry_of_feathers(1), target(1), 1).
effect(flurry_of_feathers(1), 1, counter, target(1)).
only_if(flurry_of_feathers(1), 1, mode(1)).
effect(flurry_of_feathers(1), 2, play_token(bird, 4), you).
only_if(flurry_of_feathers(1), 2, mode(2)).
modes(flurry_of_feathers(1), 2).

% Forgotten Signpost
type(forgotten_signpost, gear). cost(forgotten_signpost, 2, 0). domain(forgotten_signpost, calm).
ability(forgotten_signpost, forgotten_signpost(1)).
speed(forgotten_signpost(1), action).
activated(forgotten_signpost(1)).
payment(forgotten_signpost(1), 1, unit).
such_that(forgotten_signpost(1), paid(1), yours).
price(forgotten_signpost(1), (do(exhaust, paid(1)); do(exhaust, me))).
target(forgotten_signpost(1), 1, unit).
such_that(forgotten_signpost(1), target(1), (relative(different, paid(1)); yours)).
effect(forgotten_signpost(1), 1, move(place_of(paid(1))), target(1)).

% Friendship
type(friendship, spell). cost(friendship, 1, 0). domain(friendship, calm).
keyword(friendship, reaction).
spell(friendship, friendship(1)).
target(friendship(1), 1, unit).
group(friendship(1), 1, unit).
such_that(friendship(1), group(1), (yours; either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))))).
effect(friendship(1), 1, give(might(tags_among(group(1))), this_turn), target(1)).

% Mosstomper
type(mosstomper, unit). cost(mosstomper, 3, 1). printed_might(mosstomper, 3). domain(mosstomper, calm).
tag(mosstomper, (dog; ixtal)).
keyword(mosstomper, hunt, 2).
ability(mosstomper, mosstomper(1)).
keyword(mosstomper, level).
requires(mosstomper(1), level(3)).
grants(mosstomper(1), me, (might(1); keyword(deflect, 1))).

% Trevor Snoozebottom
type(trevor_snoozebottom, unit). cost(trevor_snoozebottom, 3, 0). printed_might(trevor_snoozebottom, 3).
domain(trevor_snoozebottom, calm). tag(trevor_snoozebottom, (yordle; ionia)).
keyword(trevor_snoozebottom, shield).
ability(trevor_snoozebottom, trevor_snoozebottom(1)).
trigger(trevor_snoozebottom(1), hold, me).
effect(trevor_snoozebottom(1), 1, play_token(sprite, 1), you).
played_with(trevor_snoozebottom(1), 1, (to(here); ready)).

% Honeyfruit
type(honeyfruit, gear). cost(honeyfruit, 2, 0). domain(honeyfruit, calm).
ability(honeyfruit, (honeyfruit(1); honeyfruit(2); honeyfruit(3))).
works_in(honeyfruit(1), play).
passive(honeyfruit(1), me, enters_exhausted).
speed(honeyfruit(2), reaction).
activated(honeyfruit(2)).
price(honeyfruit(2), do(exhaust, me)).
effect(honeyfruit(2), 1, add(power(any), 1), you).
keyword(honeyfruit, level).
requires(honeyfruit(3), level(6)).
speed(honeyfruit(3), reaction).
activated(honeyfruit(3)).
price(honeyfruit(3), do(exhaust, me)).
effect(honeyfruit(3), 1, add(energy, 1), you).
effect(honeyfruit(3), 2, add(power(any), 1), you).

% Ivern, Nurturer
type(ivern_nurturer, unit). supertype(ivern_nurturer, champion). cost(ivern_nurturer, 5, 1). printed_might(ivern_nurturer, 4).
domain(ivern_nurturer, calm). tag(ivern_nurturer, (ivern; ionia)).
ability(ivern_nurturer, ivern_nurturer(1)).
trigger(ivern_nurturer(1), play, me).
trigger(ivern_nurturer(1), hold, me).
effect(ivern_nurturer(1), 1, look(3), you).
group(ivern_nurturer(1), 1, among(affected(1))).
such_that(ivern_nurturer(1), group(1), type(unit)).
effect(ivern_nurturer(1), 2, pick(group(1)), you).
quantity(ivern_nurturer(1), group(1), 0, 1).
effect(ivern_nurturer(1), 3, reveal, affected(2)).
only_if(ivern_nurturer(1), 3, did(2)).
effect(ivern_nurturer(1), 4, draw_these, affected(2)).
only_if(ivern_nurturer(1), 4, did(2)).
group(ivern_nurturer(1), 2, among(affected(1))).
such_that(ivern_nurturer(1), group(2), in_zone(deck)).
effect(ivern_nurturer(1), 5, recycle, all(group(2))).
check_before(ivern_nurturer(1), 4, is(affected(3), either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))))).
target(ivern_nurturer(2), 1, unit).
such_that(ivern_nurturer(2), target(1), friendly).
effect(ivern_nurturer(2), 1, buff, target(1)).
effect(ivern_nurturer(1), 6, do_this(ivern_nurturer(2)), you).
only_if(ivern_nurturer(1), 6, was(4, is(affected(3), either(tag(bird), either(tag(cat), either(tag(dog), tag(poro))))))).

% Nami, Headstrong
type(nami_headstrong, unit). supertype(nami_headstrong, champion). cost(nami_headstrong, 3, 0). printed_might(nami_headstrong, 3).
domain(nami_headstrong, calm). tag(nami_headstrong, (mount_targon; nami)).
ability(nami_headstrong, (nami_headstrong(1); nami_headstrong(2); nami_headstrong(3))).
optional_cost(nami_headstrong(1), extra).
price(nami_headstrong(1), power(calm, 1)).
trigger(nami_headstrong(2), play, me).
requires(nami_headstrong(2), paid(extra)).
target(nami_headstrong(2), 1, unit).
such_that(nami_headstrong(2), target(1), enemy).
effect(nami_headstrong(2), 1, stun, target(1)).
trigger(nami_headstrong(3), hold, me).
trigger(nami_headstrong(4), play, any).
once(nami_headstrong(4)).
requires(nami_headstrong(4), (is(it, type(unit)); is(by, yours))).
effect(nami_headstrong(4), 1, ready, it).
effect(nami_headstrong(4), 2, buff, it).
effect(nami_headstrong(3), 1, delay(nami_headstrong(4), this_turn), you).

% Tricksy Tentacles
type(tricksy_tentacles, spell). cost(tricksy_tentacles, 4, 1). domain(tricksy_tentacles, calm).
spell(tricksy_tentacles, tricksy_tentacles(1)).
target(tricksy_tentacles(1), 1, unit).
quantity(tricksy_tentacles(1), target(1), 0, 1000).
such_that(tricksy_tentacles(1), target(1), enemy).
together(tricksy_tentacles(1), target(1), (total_might_at_most(8); same_controller)).
effect(tricksy_tentacles(1), 1, move(destination(1)), target(1)).

% Vex, Mocking
type(vex_mocking, unit). supertype(vex_mocking, champion). cost(vex_mocking, 5, 1). printed_might(vex_mocking, 5).
domain(vex_mocking, calm). tag(vex_mocking, (yordle; vex; shadow_isles)).
keyword(vex_mocking, (shield; tank)).
ability(vex_mocking, vex_mocking(1)).
trigger(vex_mocking(1), stun, any).
requires(vex_mocking(1), (is(it, type(unit)); is(it, enemy); is(it, at_battlefield); is(by, yours))).
optional(vex_mocking(1)).
effect(vex_mocking(1), 1, move(there), me).

% Yuumi, Magical Cat
type(yuumi_magical_cat, unit). supertype(yuumi_magical_cat, champion). cost(yuumi_magical_cat, 3, 1).
printed_might(yuumi_magical_cat, 1). domain(yuumi_magical_cat, calm). tag(yuumi_magical_cat, (fae; cat; bandle_city; yuumi)).
ability(yuumi_magical_cat, yuumi_magical_cat(1)).
trigger(yuumi_magical_cat(1), attack, me).
trigger(yuumi_magical_cat(1), defend, me).
target(yuumi_magical_cat(1), 1, unit).
such_that(yuumi_magical_cat(1), target(1), (yours; another; here)).
effect(yuumi_magical_cat(1), 1, give(might(3), this_turn), target(1)).
effect(yuumi_magical_cat(1), 2, give(keyword(tank, 1), this_turn), subject(1)).

% Alpha Wildclaw
type(alpha_wildclaw, unit). cost(alpha_wildclaw, 6, 2). printed_might(alpha_wildclaw, 7). domain(alpha_wildclaw, calm).
tag(alpha_wildclaw, (cat; freljord)).
keyword(alpha_wildclaw, tank).
ability(alpha_wildclaw, alpha_wildclaw(1)).
group(alpha_wildclaw(1), 1, unit).
such_that(alpha_wildclaw(1), group(1), (yours; here; relative(weaker, me))).
passive(alpha_wildclaw(1), all(group(1)), cannot(be(chosen, enemy_effects))).

% Lillia, Protector of Dreams
type(lillia_protector_of_dreams, unit). supertype(lillia_protector_of_dreams, champion). cost(lillia_protector_of_dreams, 5, 0).
printed_might(lillia_protector_of_dreams, 4). domain(lillia_protector_of_dreams, calm).
tag(lillia_protector_of_dreams, (fae; lillia; ionia)).
ability(lillia_protector_of_dreams, (lillia_protector_of_dreams(1); lillia_protector_of_dreams(2))).
trigger(lillia_protector_of_dreams(1), play, any).
requires(lillia_protector_of_dreams(1), (is(it, type(unit)); is(it, supertype(token)); is(by, yours))).
effect(lillia_protector_of_dreams(1), 1, give(might(1), this_turn), me).
group(lillia_protector_of_dreams(2), 1, unit).
such_that(lillia_protector_of_dreams(2), group(1), (yours; supertype(token))).
grants(lillia_protector_of_dreams(2), all(group(1)), keyword(tank, 1)).

% Master Yi, Unstoppable
type(master_yi_unstoppable, unit). supertype(master_yi_unstoppable, champion). cost(master_yi_unstoppable, 12, 3).
printed_might(master_yi_unstoppable, 12). domain(master_yi_unstoppable, calm). tag(master_yi_unstoppable, (master_yi; ionia)).
ability(master_yi_unstoppable, master_yi_unstoppable(1)).
ability(master_yi_unstoppable, master_yi_unstoppable(2)).
ability(master_yi_unstoppable, master_yi_unstoppable(3)).
ability(master_yi_unstoppable, master_yi_unstoppable(4)).
keyword(master_yi_unstoppable, level).
requires(master_yi_unstoppable(1), (level(3); non(level(6)); non(level(11)))).
works_in(master_yi_unstoppable(1), play).
passive(master_yi_unstoppable(1), me, (costs_less(2, 0); power_less(calm, 1))).
requires(master_yi_unstoppable(2), (level(6); non(level(11)))).
works_in(master_yi_unstoppable(2), play).
passive(master_yi_unstoppable(2), me, (costs_less(4, 0); power_less(calm, 2))).
requires(master_yi_unstoppable(3), level(11)).
works_in(master_yi_unstoppable(3), play).
passive(master_yi_unstoppable(3), me, (costs_less(6, 0); power_less(calm, 3))).
requires(master_yi_unstoppable(4), level(16)).
passive(master_yi_unstoppable(4), me, cannot(be(chosen, enemy_effects))).

% Vilemaw
type(vilemaw, unit). cost(vilemaw, 8, 2). printed_might(vilemaw, 8). domain(vilemaw, calm). tag(vilemaw, (shadow_isles; spider)).
keyword(vilemaw, ambush).
ability(vilemaw, (vilemaw(1); vilemaw(2))).
group(vilemaw(1), 1, unit).
such_that(vilemaw(1), group(1), (enemy; here; relative(weaker, me))).
passive(vilemaw(1), all(group(1)), cannot(deal_combat_damage)).
trigger(vilemaw(2), hold, me).
effect(vilemaw(2), 1, draw(1), you).

% Downstage Dramatics
type(downstage_dramatics, spell). cost(downstage_dramatics, 2, 0). domain(downstage_dramatics, mind).
keyword(downstage_dramatics, (reaction; repeat)).
ability(downstage_dramatics, downstage_dramatics(1)).
optional_cost(downstage_dramatics(1), repeat).
price(downstage_dramatics(1), energy(2)).
spell(downstage_dramatics, downstage_dramatics(2)).
effect(downstage_dramatics(2), 1, draw(1), you).

% Dramatic Visionary
type(dramatic_visionary, unit). cost(dramatic_visionary, 4, 0). printed_might(dramatic_visionary, 4).
domain(dramatic_visionary, mind). tag(dramatic_visionary, ionia).
keyword(dramatic_visionary, deathknell).
ability(dramatic_visionary, dramatic_visionary(1)).
deathknell(dramatic_visionary(1)).
effect(dramatic_visionary(1), 1, predict(2), you).

% Eclipse
type(eclipse, spell). cost(eclipse, 3, 0). domain(eclipse, mind).
keyword(eclipse, reaction).
spell(eclipse, eclipse(1)).
target(eclipse(1), 1, unit).
effect(eclipse(1), 1, give(might(-4), this_turn), target(1)).
effect(eclipse(1), 2, predict(1), you).

% Fate Weaver
type(fate_weaver, unit). cost(fate_weaver, 5, 0). printed_might(fate_weaver, 4). domain(fate_weaver, mind).
tag(fate_weaver, ionia).
ability(fate_weaver, fate_weaver(1)).
trigger(fate_weaver(1), play, me).
effect(fate_weaver(1), 1, look(4), you).
group(fate_weaver(1), 1, among(affected(1))).
such_that(fate_weaver(1), group(1), (type(spell); has_at_least(energy, 4))).
effect(fate_weaver(1), 2, pick(group(1)), you).
quantity(fate_weaver(1), group(1), 0, 1).
effect(fate_weaver(1), 3, reveal, affected(2)).
only_if(fate_weaver(1), 3, did(2)).
effect(fate_weaver(1), 4, draw_these, affected(2)).
only_if(fate_weaver(1), 4, did(2)).
group(fate_weaver(1), 2, among(affected(1))).
such_that(fate_weaver(1), group(2), in_zone(deck)).
effect(fate_weaver(1), 5, recycle, all(group(2))).

% Icevale Archer
type(icevale_archer, unit). cost(icevale_archer, 2, 0). printed_might(icevale_archer, 2). domain(icevale_archer, mind).
tag(icevale_archer, freljord).
ability(icevale_archer, icevale_archer(1)).
trigger(icevale_archer(1), attack, me).
optional(icevale_archer(1)).
price(icevale_archer(1), energy(1)).
target(icevale_archer(1), 1, unit).
such_that(icevale_archer(1), target(1), here).
effect(icevale_archer(1), 1, give(might(-1), this_turn), target(1)).

% Moonlight Affliction
type(moonlight_affliction, spell). cost(moonlight_affliction, 7, 0). domain(moonlight_affliction, mind).
keyword(moonlight_affliction, reaction).
spell(moonlight_affliction, moonlight_affliction(1)).
target(moonlight_affliction(1), 1, unit).
effect(moonlight_affliction(1), 1, give(might(-10), this_turn), target(1)).

% Ruined Rex
type(ruined_rex, unit). cost(ruined_rex, 6, 1). printed_might(ruined_rex, 6). domain(ruined_rex, mind).
tag(ruined_rex, bilgewater).
keyword(ruined_rex, deathknell).
ability(ruined_rex, ruined_rex(1)).
deathknell(ruined_rex(1)).
target(ruined_rex(1), 1, unit).
such_that(ruined_rex(1), target(1), enemy).
effect(ruined_rex(1), 1, deal(4), target(1)).

% Spectral Centaur
type(spectral_centaur, unit). cost(spectral_centaur, 6, 0). printed_might(spectral_centaur, 5). domain(spectral_centaur, mind).
tag(spectral_centaur, (spirit; shadow_isles)).
ability(spectral_centaur, spectral_centaur(1)).
trigger(spectral_centaur(1), die, any).
requires(spectral_centaur(1), (is(it, type(unit)); is(it, friendly); is(it, another))).
effect(spectral_centaur(1), 1, give(might(2), this_turn), me).

% Sprite Burst
type(sprite_burst, spell). cost(sprite_burst, 5, 0). domain(sprite_burst, mind).
spell(sprite_burst, sprite_burst(1)).
effect(sprite_burst(1), 1, play_token(sprite, 2), you).
played_with(sprite_burst(1), 1, ready).

% Turn to Dust
type(turn_to_dust, spell). cost(turn_to_dust, 2, 0). domain(turn_to_dust, mind).
spell(turn_to_dust, turn_to_dust(1)).
target(turn_to_dust(1), 1, gear).
effect(turn_to_dust(1), 1, give(keyword(temporary, 1), for_good), target(1)).

% Chakram Dancer
type(chakram_dancer, unit). cost(chakram_dancer, 3, 0). printed_might(chakram_dancer, 3). domain(chakram_dancer, mind).
tag(chakram_dancer, bilgewater).
keyword(chakram_dancer, ambush).
ability(chakram_dancer, chakram_dancer(1)).
trigger(chakram_dancer(1), play, me).
group(chakram_dancer(1), 1, unit).
such_that(chakram_dancer(1), group(1), (yours; another; here)).
effect(chakram_dancer(1), 1, give(keyword(shield, 1), this_turn), all(group(1))).

% Crescent Strike
type(crescent_strike, spell). cost(crescent_strike, 3, 1). domain(crescent_strike, mind).
keyword(crescent_strike, action).
spell(crescent_strike, crescent_strike(1)).
target(crescent_strike(1), 1, battlefield).
target(crescent_strike(1), 2, unit).
such_that(crescent_strike(1), target(2), (enemy; relative(same_place, target(1)))).
effect(crescent_strike(1), 1, deal(4), target(2)).
group(crescent_strike(1), 1, unit).
such_that(crescent_strike(1), group(1), (relative(different, subject(1)); enemy; relative(same_place, target(1)))).
effect(crescent_strike(1), 2, deal(1), all(group(1))).

% Deadly Flourish
type(deadly_flourish, spell). cost(deadly_flourish, 4, 0). domain(deadly_flourish, mind).
spell(deadly_flourish, deadly_flourish(1)).
target(deadly_flourish(1), 1, unit).
such_that(deadly_flourish(1), target(1), enemy).
effect(deadly_flourish(1), 1, deal(3), target(1)).
trigger(deadly_flourish(2), die, any).
requires(deadly_flourish(2), is(it, relative(same, watched))).
effect(deadly_flourish(2), 1, play_token(gold, 1), you).
played_with(deadly_flourish(2), 1, exhausted).
effect(deadly_flourish(1), 2, delay(deadly_flourish(2), this_turn), subject(1)).

% Frigid Jewel
type(frigid_jewel, gear). cost(frigid_jewel, 2, 0). domain(frigid_jewel, mind).
ability(frigid_jewel, frigid_jewel(1)).
trigger(frigid_jewel(1), draw, you).
nth_time(frigid_jewel(1), 2).
target(frigid_jewel(1), 1, unit).
such_that(frigid_jewel(1), target(1), friendly).
effect(frigid_jewel(1), 1, give(might(2), this_turn), target(1)).

% Gustwalker
type(gustwalker, unit). cost(gustwalker, 3, 1). printed_might(gustwalker, 3). domain(gustwalker, mind).
tag(gustwalker, (dog; ionia)).
keyword(gustwalker, hunt, 2).
ability(gustwalker, gustwalker(1)).
keyword(gustwalker, level).
requires(gustwalker(1), level(3)).
grants(gustwalker(1), me, (might(1); keyword(ganking, 1))).

% Petal Pixie
type(petal_pixie, unit). cost(petal_pixie, 2, 0). printed_might(petal_pixie, 2). domain(petal_pixie, mind).
tag(petal_pixie, (fae; ionia)).
ability(petal_pixie, petal_pixie(1)).
group(petal_pixie(1), 1, unit).
such_that(petal_pixie(1), group(1), (yours; keyword(temporary); here; at_battlefield)).
grants(petal_pixie(1), me, might(count(group(1)))).

% Soul Shepherd
type(soul_shepherd, unit). cost(soul_shepherd, 5, 0). printed_might(soul_shepherd, 3). domain(soul_shepherd, mind).
tag(soul_shepherd, shadow_isles).
ability(soul_shepherd, soul_shepherd(1)).
group(soul_shepherd(1), 1, unit).
such_that(soul_shepherd(1), group(1), (yours; supertype(token))).
grants(soul_shepherd(1), all(group(1)), might(1)).

% Sprite Fountain
type(sprite_fountain, gear). cost(sprite_fountain, 2, 1). domain(sprite_fountain, mind).
keyword(sprite_fountain, (temporary; deathknell)).
ability(sprite_fountain, (sprite_fountain(1); sprite_fountain(2))).
trigger(sprite_fountain(1), play, me).
effect(sprite_fountain(1), 1, play_token(sprite, 1), you).
played_with(sprite_fountain(1), 1, (to(base); ready)).
deathknell(sprite_fountain(2)).
effect(sprite_fountain(2), 1, set_off(play), me).

% Diana, Lunari
type(diana_lunari, unit). supertype(diana_lunari, champion). cost(diana_lunari, 3, 0). printed_might(diana_lunari, 3).
domain(diana_lunari, mind). tag(diana_lunari, (diana; mount_targon)).
ability(diana_lunari, diana_lunari(1)).
trigger(diana_lunari(1), showdown_begins, any).
requires(diana_lunari(1), is(there, here)).
optional(diana_lunari(1)).
price(diana_lunari(1), energy(1)).
effect(diana_lunari(1), 1, predict(1), you).
effect(diana_lunari(1), 2, reveal_top(1), you).
effect(diana_lunari(1), 3, draw_these, affected(2)).
only_if(diana_lunari(1), 3, is(affected(2), type(spell))).

% Hwei, Brooding Painter
type(hwei_brooding_painter, unit). supertype(hwei_brooding_painter, champion). cost(hwei_brooding_painter, 5, 1).
printed_might(hwei_brooding_painter, 5). domain(hwei_brooding_painter, mind). tag(hwei_brooding_painter, (ionia; hwei)).
ability(hwei_brooding_painter, hwei_brooding_painter(1)).
trigger(hwei_brooding_painter(1), move, me).
effect(hwei_brooding_painter(1), 1, draw(1), you).
group(hwei_brooding_painter(1), 1, card_in(hand)).
such_that(hwei_brooding_painter(1), group(1), yours).
effect(hwei_brooding_painter(1), 2, pick(group(1)), you).
effect(hwei_brooding_painter(1), 3, discard, affected(2)).
check_before(hwei_brooding_painter(1), 3, is(affected(2), type(spell))).
check_before(hwei_brooding_painter(1), 3, is(affected(2), type(gear))).
check_before(hwei_brooding_painter(1), 3, is(affected(2), type(unit))).
effect(hwei_brooding_painter(2), 1, draw(1), you).
effect(hwei_brooding_painter(1), 4, do_this(hwei_brooding_painter(2)), you).
only_if(hwei_brooding_painter(1), 4, was(3, is(affected(2), type(spell)))).
target(hwei_brooding_painter(3), 1, rune).
quantity(hwei_brooding_painter(3), target(1), 0, 2).
effect(hwei_brooding_painter(3), 1, ready, target(1)).
effect(hwei_brooding_painter(1), 5, do_this(hwei_brooding_painter(3)), you).
only_if(hwei_brooding_painter(1), 5, was(3, is(affected(2), type(gear)))).
effect(hwei_brooding_painter(4), 1, give(might(3), this_turn), me).
effect(hwei_brooding_painter(1), 6, do_this(hwei_brooding_painter(4)), you).
only_if(hwei_brooding_painter(1), 6, was(3, is(affected(2), type(unit)))).
effect(hwei_brooding_painter(1), 7, in_any_order, you).

% Keeper of Masks
type(keeper_of_masks, unit). cost(keeper_of_masks, 2, 0). printed_might(keeper_of_masks, 1). domain(keeper_of_masks, mind).
tag(keeper_of_masks, ionia).
keyword(keeper_of_masks, (hidden; temporary)).
ability(keeper_of_masks, keeper_of_masks(1)).
trigger(keeper_of_masks(1), play, me).
effect(keeper_of_masks(1), 1, play_token(reflection, 2), you).
played_with(keeper_of_masks(1), 1, to(here)).
effect(keeper_of_masks(2), 1, copy(me, for_good), watched).
effect(keeper_of_masks(1), 2, do_this(keeper_of_masks(2)), affected(1)).

% Lillia, Fae Fawn
type(lillia_fae_fawn, unit). supertype(lillia_fae_fawn, champion). cost(lillia_fae_fawn, 3, 0). printed_might(lillia_fae_fawn, 3).
domain(lillia_fae_fawn, mind). tag(lillia_fae_fawn, (fae; lillia; ionia)).
keyword(lillia_fae_fawn, accelerate).
ability(lillia_fae_fawn, lillia_fae_fawn(1)).
trigger(lillia_fae_fawn(1), move, me).
effect(lillia_fae_fawn(1), 1, play_token(sprite, 1), you).
played_with(lillia_fae_fawn(1), 1, to(from)).

% Smoke and Mirrors
type(smoke_and_mirrors, spell). cost(smoke_and_mirrors, 2, 0). domain(smoke_and_mirrors, mind).
keyword(smoke_and_mirrors, (hidden; action)).
spell(smoke_and_mirrors, smoke_and_mirrors(1)).
target(smoke_and_mirrors(1), 1, unit).
such_that(smoke_and_mirrors(1), target(1), yours).
target(smoke_and_mirrors(1), 2, unit).
such_that(smoke_and_mirrors(1), target(2), (relative(different, target(1)); yours; relative(different_place, target(1)))).
effect(smoke_and_mirrors(1), 1, swap_places(target(2)), target(1)).
only_if(smoke_and_mirrors(1), 1, either(is(target(1), keyword(temporary)), is(target(2), keyword(temporary)))).
effect(smoke_and_mirrors(1), 2, draw(1), you).

% Sprite Queen
type(sprite_queen, unit). cost(sprite_queen, 7, 1). printed_might(sprite_queen, 6). domain(sprite_queen, mind).
tag(sprite_queen, (fae; ionia)).
ability(sprite_queen, sprite_queen(1)).
trigger(sprite_queen(1), play, me).
trigger(sprite_queen(1), start_of(beginning), you).
effect(sprite_queen(1), 1, play_token(sprite, 1), you).
played_with(sprite_queen(1), 1, (to(base); ready)).

% Sumpworks Map
type(sumpworks_map, gear). cost(sumpworks_map, 2, 0). domain(sumpworks_map, mind).
keyword(sumpworks_map, (reaction; temporary)).
ability(sumpworks_map, sumpworks_map(1)).
trigger(sumpworks_map(1), score, any).
requires(sumpworks_map(1), (is(it, non(type(unit))); is(it, enemy))).
effect(sumpworks_map(1), 1, draw(1), you).

% Blue Sentinel
type(blue_sentinel, unit). cost(blue_sentinel, 4, 1). printed_might(blue_sentinel, 4). domain(blue_sentinel, mind).
tag(blue_sentinel, mount_targon).
keyword(blue_sentinel, shield, 2).
ability(blue_sentinel, (blue_sentinel(1); blue_sentinel(2))).
passive(blue_sentinel(1), you, triggers_again_here(hold)).
trigger(blue_sentinel(2), hold, me).
trigger(blue_sentinel(3), start_of(main), you).
once(blue_sentinel(3)).
effect(blue_sentinel(3), 1, add(power(any), 1), you).
effect(blue_sentinel(2), 1, delay(blue_sentinel(3), for_good), you).

% Gutter Palace
type(gutter_palace, gear). cost(gutter_palace, 4, 0). domain(gutter_palace, mind).
ability(gutter_palace, (gutter_palace(1); gutter_palace(2))).
trigger(gutter_palace(1), start_of(beginning), you).
group(gutter_palace(1), 1, card_in(hand)).
such_that(gutter_palace(1), group(1), yours).
group(gutter_palace(1), 2, unit).
such_that(gutter_palace(1), group(2), (at_battlefield; yours)).
requires(gutter_palace(1), (equals(count(group(1)), 4); equals(count(group(2)), 4))).
effect(gutter_palace(1), 1, win, you).
activated(gutter_palace(2)).
payment(gutter_palace(2), 1, card_in(hand)).
such_that(gutter_palace(2), paid(1), yours).
price(gutter_palace(2), (do(discard, paid(1)); do(exhaust, me))).
effect(gutter_palace(2), 1, play_token(bird, 1), you).

% Jhin, Meticulous Killer
type(jhin_meticulous_killer, unit). supertype(jhin_meticulous_killer, champion). cost(jhin_meticulous_killer, 4, 0).
printed_might(jhin_meticulous_killer, 4). domain(jhin_meticulous_killer, mind). tag(jhin_meticulous_killer, (jhin; ionia)).
keyword(jhin_meticulous_killer, vision).
ability(jhin_meticulous_killer, jhin_meticulous_killer(1)).
group(jhin_meticulous_killer(1), 1, spell).
such_that(jhin_meticulous_killer(1), group(1), spent_at_least(4)).
requires(jhin_meticulous_killer(1), at_least(your_deeds(play, group(1)), 1)).
price(jhin_meticulous_killer(2), power(mind, 1)).
works_in(jhin_meticulous_killer(1), play).
passive(jhin_meticulous_killer(1), me, may_play_for(jhin_meticulous_killer(2))).

% LeBlanc, Everywhere at Once
type(leblanc_everywhere_at_once, unit). supertype(leblanc_everywhere_at_once, champion). cost(leblanc_everywhere_at_once, 4, 0).
printed_might(leblanc_everywhere_at_once, 4). domain(leblanc_everywhere_at_once, mind).
tag(leblanc_everywhere_at_once, (noxus; leblanc)).
keyword(leblanc_everywhere_at_once, backline).
ability(leblanc_everywhere_at_once, leblanc_everywhere_at_once(1)).
group(leblanc_everywhere_at_once(1), 1, (unit; gear)).
such_that(leblanc_everywhere_at_once(1), group(1), (yours; here; at_battlefield)).
passive(leblanc_everywhere_at_once(1), all(group(1)), idle(temporary)).

% Concentrate
type(concentrate, spell). cost(concentrate, 5, 0). domain(concentrate, body).
spell(concentrate, concentrate(1)).
effect(concentrate(1), 1, draw(2), you).
ability(concentrate, (concentrate(2); concentrate(3))).
keyword(concentrate, level).
requires(concentrate(2), (level(6); non(level(11)))).
works_in(concentrate(2), play).
passive(concentrate(2), me, costs_less(2, 0)).
requires(concentrate(3), level(11)).
works_in(concentrate(3), play).
passive(concentrate(3), me, costs_less(4, 0)).

% Demacian Diplomat
type(demacian_diplomat, unit). cost(demacian_diplomat, 2, 0). printed_might(demacian_diplomat, 2).
domain(demacian_diplomat, body). tag(demacian_diplomat, demacia).
ability(demacian_diplomat, demacian_diplomat(1)).
trigger(demacian_diplomat(1), play, me).
effect(demacian_diplomat(1), 1, gain_xp(1), you).

% Dragonsoul Sage
type(dragonsoul_sage, unit). cost(dragonsoul_sage, 2, 0). printed_might(dragonsoul_sage, 1). domain(dragonsoul_sage, body).
tag(dragonsoul_sage, ionia).
ability(dragonsoul_sage, dragonsoul_sage(1)).
speed(dragonsoul_sage(1), reaction).
activated(dragonsoul_sage(1)).
price(dragonsoul_sage(1), do(exhaust, me)).
effect(dragonsoul_sage(1), 1, add(energy, 1), you).

% Grim Resolve
type(grim_resolve, spell). cost(grim_resolve, 2, 0). domain(grim_resolve, body).
keyword(grim_resolve, action).
spell(grim_resolve, grim_resolve(1)).
target(grim_resolve(1), 1, unit).
such_that(grim_resolve(1), target(1), friendly).
effect(grim_resolve(1), 1, give(might(3), this_turn), target(1)).
trigger(grim_resolve(2), win_combat, any).
requires(grim_resolve(2), is(it, relative(same, watched))).
effect(grim_resolve(2), 1, gain_xp(2), you).
effect(grim_resolve(1), 2, delay(grim_resolve(2), this_turn), subject(1)).

% Hunter's Machete
type(hunters_machete, gear). cost(hunters_machete, 3, 0). might_bonus(hunters_machete, 2). domain(hunters_machete, body).
tag(hunters_machete, equipment).
keyword(hunters_machete, equip).
ability(hunters_machete, hunters_machete(1)).
equip(hunters_machete(1)).
price(hunters_machete(1), power(body, 1)).
effect_text(hunters_machete, hunters_machete(2)).
grants(hunters_machete(2), me, keyword(hunt, 1)).

% Kinkou Initiate
type(kinkou_initiate, unit). cost(kinkou_initiate, 3, 0). printed_might(kinkou_initiate, 3). domain(kinkou_initiate, body).
tag(kinkou_initiate, ionia).
ability(kinkou_initiate, kinkou_initiate(1)).
trigger(kinkou_initiate(1), play, me).
group(kinkou_initiate(1), 1, unit).
such_that(kinkou_initiate(1), group(1), (yours; another)).
effect(kinkou_initiate(1), 1, draw(1), you).
only_if(kinkou_initiate(1), 1, at_least(might_among(total, group(1)), 5)).

% Targonian Visionary
type(targonian_visionary, unit). cost(targonian_visionary, 6, 0). printed_might(targonian_visionary, 6).
domain(targonian_visionary, body). tag(targonian_visionary, mount_targon).
ability(targonian_visionary, targonian_visionary(1)).
keyword(targonian_visionary, level).
requires(targonian_visionary(1), level(11)).
grants(targonian_visionary(1), me, might(4)).

% Towering Combatant
type(towering_combatant, unit). cost(towering_combatant, 4, 0). printed_might(towering_combatant, 3).
domain(towering_combatant, body). tag(towering_combatant, shurima).
keyword(towering_combatant, shield, 2).
keyword(towering_combatant, tank).

% Voracious Gromp
type(voracious_gromp, unit). cost(voracious_gromp, 5, 0). printed_might(voracious_gromp, 5). domain(voracious_gromp, body).
tag(voracious_gromp, freljord).
keyword(voracious_gromp, hunt, 3).

% Crowd Favorite
type(crowd_favorite, unit). cost(crowd_favorite, 3, 0). printed_might(crowd_favorite, 3). domain(crowd_favorite, body).
tag(crowd_favorite, noxus).
keyword(crowd_favorite, hunt).
ability(crowd_favorite, crowd_favorite(1)).
activated(crowd_favorite(1)).
price(crowd_favorite(1), xp(2)).
effect(crowd_favorite(1), 1, buff, me).

% Disposal Order
type(disposal_order, spell). cost(disposal_order, 2, 0). domain(disposal_order, body).
keyword(disposal_order, reaction).
spell(disposal_order, disposal_order(1)).
target(disposal_order(1), 1, card_in(trash)).
quantity(disposal_order(1), target(1), 0, 3).
such_that(disposal_order(1), target(1), enemy).
in_mode(disposal_order(1), target(1), 1).
group(disposal_order(2), 1, among(earlier(1))).
such_that(disposal_order(2), group(1), owned).
effect(disposal_order(2), 1, recycle, all(group(1))).
effect(disposal_order(1), 1, choose, target(1)).
only_if(disposal_order(1), 1, mode(1)).
effect(disposal_order(1), 2, each(disposal_order(2)), owner_of(target(1))).
only_if(disposal_order(1), 2, mode(1)).
effect(disposal_order(1), 3, draw(1), you).
only_if(disposal_order(1), 3, mode(2)).
modes(disposal_order(1), 2).

% Gentle Gemdragon
type(gentle_gemdragon, unit). cost(gentle_gemdragon, 8, 0). printed_might(gentle_gemdragon, 8). domain(gentle_gemdragon, body).
tag(gentle_gemdragon, (dragon; mount_targon)).
ability(gentle_gemdragon, (gentle_gemdragon(1); gentle_gemdragon(2))).
trigger(gentle_gemdragon(1), play, me).
target(gentle_gemdragon(1), 1, rune).
quantity(gentle_gemdragon(1), target(1), 0, 2).
effect(gentle_gemdragon(1), 1, ready, target(1)).
trigger(gentle_gemdragon(2), play, any).
requires(gentle_gemdragon(2), (is(it, either(type(unit), type(gear))); is(it, another); is(it, tag(dragon)); is(by, yours))).
target(gentle_gemdragon(2), 1, rune).
quantity(gentle_gemdragon(2), target(1), 0, 2).
effect(gentle_gemdragon(2), 1, ready, target(1)).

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
type(repulse, spell). cost(repulse, 1, 1). domain(repulse, body).
keyword(repulse, reaction).
spell(repulse, repulse(1)).
target(repulse(1), 1, unit).
such_that(repulse(1), target(1), (friendly; at_battlefield)).
group(repulse(1), 1, unit).
such_that(repulse(1), group(1), (friendly; relative(different, target(1)))).
target(repulse(1), 2, (spell; ability)).
such_that(repulse(1), target(2), (enemy; targets(target(1)); non(targets(group(1))))).
effect(repulse(1), 1, counter, target(2)).

% Stare Down
type(stare_down, spell). cost(stare_down, 2, 0). domain(stare_down, body).
spell(stare_down, stare_down(1)).
target(stare_down(1), 1, unit).
such_that(stare_down(1), target(1), friendly).
target(stare_down(1), 2, battlefield).
group(stare_down(1), 1, unit).
such_that(stare_down(1), group(1), (enemy; relative(same_place, target(2)); relative(weaker, target(1)))).
effect(stare_down(1), 1, move(base), all(group(1))).
effect(stare_down(1), 2, gain_xp(1), you).

% Wily Newtfish
type(wily_newtfish, unit). cost(wily_newtfish, 4, 0). printed_might(wily_newtfish, 4). domain(wily_newtfish, body).
tag(wily_newtfish, bilgewater).
ability(wily_newtfish, wily_newtfish(1)).
requires(wily_newtfish(1), is(you, this_turn(gain_xp))).
grants(wily_newtfish(1), me, (might(1); keyword(ganking, 1))).

% Blood Rose
type(blood_rose, gear). cost(blood_rose, 1, 0). domain(blood_rose, body).
ability(blood_rose, (blood_rose(1); blood_rose(2))).
trigger(blood_rose(1), play, any).
requires(blood_rose(1), (is(it, type(unit)); is(by, yours))).
optional(blood_rose(1)).
price(blood_rose(1), energy(1)).
effect(blood_rose(1), 1, gain_xp(1), you).
activated(blood_rose(2)).
price(blood_rose(2), (xp(3); do(exhaust, me))).
target(blood_rose(2), 1, unit).
effect(blood_rose(2), 1, ready, target(1)).

% Clash of Giants
type(clash_of_giants, spell). cost(clash_of_giants, 6, 2). domain(clash_of_giants, body).
spell(clash_of_giants, clash_of_giants(1)).
target(clash_of_giants(1), 1, unit).
target(clash_of_giants(1), 2, unit).
such_that(clash_of_giants(1), target(2), relative(different, target(1))).
effect(clash_of_giants(1), 1, fight(target(2)), target(1)).

% Determined Sentry
type(determined_sentry, unit). cost(determined_sentry, 1, 0). printed_might(determined_sentry, 1).
domain(determined_sentry, body). tag(determined_sentry, (yordle; bandle_city)).
ability(determined_sentry, determined_sentry(1)).
passive(determined_sentry(1), me, cannot(move_to_base)).

% Irresistible Faefolk
type(irresistible_faefolk, unit). cost(irresistible_faefolk, 2, 0). printed_might(irresistible_faefolk, 1).
domain(irresistible_faefolk, body). tag(irresistible_faefolk, (fae; ionia)).
ability(irresistible_faefolk, irresistible_faefolk(1)).
trigger(irresistible_faefolk(1), move, me).
requires(irresistible_faefolk(1), is(there, at_battlefield)).
optional(irresistible_faefolk(1)).
target(irresistible_faefolk(1), 1, unit).
such_that(irresistible_faefolk(1), target(1), enemy).
effect(irresistible_faefolk(1), 1, move(there), target(1)).

% Master Yi, Tempered
type(master_yi_tempered, unit). supertype(master_yi_tempered, champion). cost(master_yi_tempered, 4, 0).
printed_might(master_yi_tempered, 4). domain(master_yi_tempered, body). tag(master_yi_tempered, (master_yi; ionia)).
keyword(master_yi_tempered, hunt, 2).
ability(master_yi_tempered, master_yi_tempered(1)).
keyword(master_yi_tempered, level).
requires(master_yi_tempered(1), level(6)).
grants(master_yi_tempered(1), me, (keyword(deflect, 1); keyword(ganking, 1))).

% Nidalee, Cat Form
type(nidalee_cat_form, unit). supertype(nidalee_cat_form, champion). cost(nidalee_cat_form, 3, 1).
printed_might(nidalee_cat_form, 4). domain(nidalee_cat_form, body). tag(nidalee_cat_form, (cat; ixtal; nidalee)).
keyword(nidalee_cat_form, ambush).
ability(nidalee_cat_form, nidalee_cat_form(1)).
trigger(nidalee_cat_form(1), win_combat, me).
effect(nidalee_cat_form(1), 1, draw(1), you).

% Nilah, Joyful Ascetic
type(nilah_joyful_ascetic, unit). supertype(nilah_joyful_ascetic, champion). cost(nilah_joyful_ascetic, 3, 1).
printed_might(nilah_joyful_ascetic, 4). domain(nilah_joyful_ascetic, body). tag(nilah_joyful_ascetic, (nilah; kathkan; demon)).
keyword(nilah_joyful_ascetic, (accelerate; ganking)).
ability(nilah_joyful_ascetic, nilah_joyful_ascetic(1)).
trigger(nilah_joyful_ascetic(1), move, me).
effect(nilah_joyful_ascetic(1), 1, gain_xp(1), you).

% Poppy, Paragon
type(poppy_paragon, unit). supertype(poppy_paragon, champion). cost(poppy_paragon, 5, 0). printed_might(poppy_paragon, 5).
domain(poppy_paragon, body). tag(poppy_paragon, (yordle; demacia; poppy)).
keyword(poppy_paragon, deflect).
ability(poppy_paragon, poppy_paragon(1)).
trigger(poppy_paragon(1), play, me).
requires(poppy_paragon(1), at_least(points_of(opponents), minus(victory_score, 3))).
effect(poppy_paragon(1), 1, ready, me).
effect(poppy_paragon(1), 2, gain_xp(3), you).

% Arachnoid Horror
type(arachnoid_horror, unit). cost(arachnoid_horror, 6, 1). printed_might(arachnoid_horror, 6). domain(arachnoid_horror, body).
tag(arachnoid_horror, (shadow_isles; spider)).
keyword(arachnoid_horror, hunt, 2).
ability(arachnoid_horror, (arachnoid_horror(1); arachnoid_horror(2))).
works_in(arachnoid_horror(1), play).
group(arachnoid_horror(1), 1, unit).
such_that(arachnoid_horror(1), group(1), (enemy; alone)).
group(arachnoid_horror(1), 2, battlefield).
such_that(arachnoid_horror(1), group(2), (occupied; has_here(group(1), 1, 1000))).
passive(arachnoid_horror(1), me, may_go_to(group(2))).
group(arachnoid_horror(2), 1, card_being_played).
such_that(arachnoid_horror(2), group(1), (type(unit); friendly)).
group(arachnoid_horror(2), 2, unit).
such_that(arachnoid_horror(2), group(2), (enemy; alone)).
group(arachnoid_horror(2), 3, battlefield).
such_that(arachnoid_horror(2), group(3), (occupied; has_here(group(2), 1, 1000))).
passive(arachnoid_horror(2), all(group(1)), may_go_to(group(3))).

% Elder Dragon
type(elder_dragon, unit). cost(elder_dragon, 12, 4). printed_might(elder_dragon, 10). domain(elder_dragon, body).
tag(elder_dragon, (dragon; demacia)).
ability(elder_dragon, (elder_dragon(1); elder_dragon(2))).
passive(elder_dragon(1), you, any_damage_lethal).
trigger(elder_dragon(2), play, me).
target(elder_dragon(2), 1, unit).
quantity(elder_dragon(2), target(1), 0, 1000).
such_that(elder_dragon(2), target(1), enemy).
together(elder_dragon(2), target(1), different_places).
effect(elder_dragon(2), 1, deal(1), target(1)).

% Kha'Zix, Evolving Hunter
type(khazix_evolving_hunter, unit). supertype(khazix_evolving_hunter, champion). cost(khazix_evolving_hunter, 5, 1).
printed_might(khazix_evolving_hunter, 5). domain(khazix_evolving_hunter, body). tag(khazix_evolving_hunter, (khazix; the_void)).
keyword(khazix_evolving_hunter, hunt).
ability(khazix_evolving_hunter, khazix_evolving_hunter(1)).
trigger(khazix_evolving_hunter(1), attack, me).
optional(khazix_evolving_hunter(1)).
price(khazix_evolving_hunter(1), xp(3)).
target(khazix_evolving_hunter(1), 1, unit).
such_that(khazix_evolving_hunter(1), target(1), (enemy; here)).
effect(khazix_evolving_hunter(1), 1, deal(might_of(me)), target(1)).

% Rengar, Trophy Hunter
type(rengar_trophy_hunter, unit). supertype(rengar_trophy_hunter, champion). cost(rengar_trophy_hunter, 5, 1).
printed_might(rengar_trophy_hunter, 6). domain(rengar_trophy_hunter, body). tag(rengar_trophy_hunter, (cat; rengar; ixtal)).
keyword(rengar_trophy_hunter, ambush).
ability(rengar_trophy_hunter, rengar_trophy_hunter(1)).
works_in(rengar_trophy_hunter(1), play).
group(rengar_trophy_hunter(1), 1, unit).
such_that(rengar_trophy_hunter(1), group(1), enemy).
group(rengar_trophy_hunter(1), 2, battlefield).
such_that(rengar_trophy_hunter(1), group(2), has_here(group(1), 1, 1000)).
passive(rengar_trophy_hunter(1), me, may_ambush_to(group(2))).

% Bewitching Spirit
type(bewitching_spirit, unit). cost(bewitching_spirit, 3, 0). printed_might(bewitching_spirit, 2).
domain(bewitching_spirit, chaos). tag(bewitching_spirit, (spirit; shadow_isles)).
ability(bewitching_spirit, bewitching_spirit(1)).
trigger(bewitching_spirit(1), play, me).
target(bewitching_spirit(1), 1, player).
group(bewitching_spirit(2), 1, card_in(hand)).
such_that(bewitching_spirit(2), group(1), yours).
effect(bewitching_spirit(2), 1, pick(group(1)), you).
effect(bewitching_spirit(2), 2, discard, affected(1)).
effect(bewitching_spirit(1), 1, each(bewitching_spirit(2)), target(1)).

% Crescent Guardian
type(crescent_guardian, unit). cost(crescent_guardian, 4, 0). printed_might(crescent_guardian, 4).
domain(crescent_guardian, chaos). tag(crescent_guardian, mount_targon).
ability(crescent_guardian, (crescent_guardian(1); crescent_guardian(2))).
optional_cost(crescent_guardian(1), extra).
group(crescent_guardian(1), 1, spell).
requires(crescent_guardian(1), at_least(your_deeds(play, group(1)), 1)).
price(crescent_guardian(1), power(chaos, 1)).
requires(crescent_guardian(2), paid(extra)).
works_in(crescent_guardian(2), play).
passive(crescent_guardian(2), me, enters_ready).

% Evershade Stalker
type(evershade_stalker, unit). cost(evershade_stalker, 3, 0). printed_might(evershade_stalker, 3).
domain(evershade_stalker, chaos). tag(evershade_stalker, shadow_isles).
ability(evershade_stalker, evershade_stalker(1)).
trigger(evershade_stalker(1), play, me).
group(evershade_stalker(1), 1, card_in(hand)).
such_that(evershade_stalker(1), group(1), yours).
effect(evershade_stalker(1), 1, pick(group(1)), you).
effect(evershade_stalker(1), 2, discard, affected(1)).
effect(evershade_stalker(1), 3, draw(1), you).

% Isolate
type(isolate, spell). cost(isolate, 2, 0). domain(isolate, chaos).
spell(isolate, isolate(1)).
target(isolate(1), 1, unit).
such_that(isolate(1), target(1), (enemy; at_battlefield)).
effect(isolate(1), 1, choose, place_of(target(1))).
effect(isolate(1), 2, move(base), target(1)).
group(isolate(1), 1, unit).
such_that(isolate(1), group(1), (enemy; alone; relative(same_place, subject(1)))).
effect(isolate(1), 3, draw(1), you).
only_if(isolate(1), 3, some(group(1))).

% Lunar Boon
type(lunar_boon, spell). cost(lunar_boon, 3, 0). domain(lunar_boon, chaos).
keyword(lunar_boon, reaction).
spell(lunar_boon, lunar_boon(1)).
group(lunar_boon(1), 1, card_in(hand)).
such_that(lunar_boon(1), group(1), yours).
effect(lunar_boon(1), 1, pick(group(1)), you).
effect(lunar_boon(1), 2, discard, affected(1)).
effect(lunar_boon(1), 3, draw(2), you).

% Megatusk
type(megatusk, unit). cost(megatusk, 6, 0). printed_might(megatusk, 6). domain(megatusk, chaos). tag(megatusk, bilgewater).
ability(megatusk, megatusk(1)).
activated(megatusk(1)).
price(megatusk(1), xp(3)).
group(megatusk(1), 1, unit).
such_that(megatusk(1), group(1), (yours; here)).
effect(megatusk(1), 1, give(keyword(ganking, 1), this_turn), all(group(1))).

% Mister Root
type(mister_root, unit). cost(mister_root, 2, 0). printed_might(mister_root, 1). domain(mister_root, chaos).
tag(mister_root, (fae; ionia)).
keyword(mister_root, accelerate).
ability(mister_root, mister_root(1)).
trigger(mister_root(1), move, me).
requires(mister_root(1), is(there, at_battlefield)).
effect(mister_root(1), 1, gain_xp(2), you).

% Star-Crossed
type(star_crossed, spell). cost(star_crossed, 3, 1). domain(star_crossed, chaos).
keyword(star_crossed, reaction).
spell(star_crossed, star_crossed(1)).
target(star_crossed(1), 1, unit).
such_that(star_crossed(1), target(1), friendly).
target(star_crossed(1), 2, unit).
such_that(star_crossed(1), target(2), enemy).
effect(star_crossed(1), 1, return_to_hand, target(1)).
effect(star_crossed(1), 2, return_to_hand, target(2)).

% Vicious Snapjaws
type(vicious_snapjaws, unit). cost(vicious_snapjaws, 5, 0). printed_might(vicious_snapjaws, 5). domain(vicious_snapjaws, chaos).
tag(vicious_snapjaws, bilgewater).
ability(vicious_snapjaws, vicious_snapjaws(1)).
trigger(vicious_snapjaws(1), die, any).
requires(vicious_snapjaws(1), (is(it, type(unit)); is(it, friendly); is(it, another))).
effect(vicious_snapjaws(1), 1, gain_xp(1), you).

% Walking Roost
type(walking_roost, unit). cost(walking_roost, 5, 0). printed_might(walking_roost, 6). domain(walking_roost, chaos).
tag(walking_roost, shadow_isles).
keyword(walking_roost, deflect).
ability(walking_roost, walking_roost(1)).
trigger(walking_roost(1), play, me).
target(walking_roost(1), 1, player).
such_that(walking_roost(1), target(1), enemy).
effect(walking_roost(1), 1, play_token(bird, 1), target(1)).

% Abandon
type(abandon, spell). cost(abandon, 2, 0). domain(abandon, chaos).
keyword(abandon, reaction).
spell(abandon, abandon(1)).
target(abandon(1), 1, spell).
effect(abandon(1), 1, counter_to(hand), target(1)).
effect(abandon(1), 2, predict(1), you).

% Angler Beast
type(angler_beast, unit). cost(angler_beast, 5, 1). printed_might(angler_beast, 5). domain(angler_beast, chaos).
tag(angler_beast, bilgewater).
ability(angler_beast, angler_beast(1)).
trigger(angler_beast(1), play, me).
group(angler_beast(1), 1, unit).
such_that(angler_beast(1), group(1), has_at_most(might, 2)).
effect(angler_beast(1), 1, return_to_hand, all(group(1))).

% Blast Cone
type(blast_cone, gear). cost(blast_cone, 4, 1). domain(blast_cone, chaos).
ability(blast_cone, (blast_cone(1); blast_cone(2))).
trigger(blast_cone(1), play, me).
optional(blast_cone(1)).
target(blast_cone(1), 1, unit).
such_that(blast_cone(1), target(1), enemy).
effect(blast_cone(1), 1, move(destination(1)), target(1)).
trigger(blast_cone(2), move, any).
requires(blast_cone(2), (is(it, type(unit)); is(it, enemy); is(by, yours))).
optional(blast_cone(2)).
price(blast_cone(2), do(exhaust, me)).
effect(blast_cone(2), 1, stun, it).

% Existential Dread
type(existential_dread, spell). cost(existential_dread, 1, 1). domain(existential_dread, chaos).
keyword(existential_dread, (action; repeat)).
ability(existential_dread, existential_dread(1)).
optional_cost(existential_dread(1), repeat).
price(existential_dread(1), energy(2)).
spell(existential_dread, existential_dread(2)).
target(existential_dread(2), 1, unit).
such_that(existential_dread(2), target(1), (status(attacking); enemy)).
effect(existential_dread(2), 1, stun, target(1)).
only_if(existential_dread(2), 1, non(is(target(1), status(stunned)))).
effect(existential_dread(2), 2, return_to_hand, target(1)).
only_if(existential_dread(2), 2, (is(target(1), status(stunned)); non(did(1)))).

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
price(insightful_investigator(2), xp(2)).
effect(insightful_investigator(1), 2, pay(insightful_investigator(2)), you).
group(insightful_investigator(1), 2, card_in(hand)).
such_that(insightful_investigator(1), group(2), relative(controlled_by, target(1))).
effect(insightful_investigator(1), 3, pick(group(2)), you).
only_if(insightful_investigator(1), 3, did(2)).
effect(insightful_investigator(1), 4, discard, affected(3)).
only_if(insightful_investigator(1), 4, did(2)).
effect(insightful_investigator(1), 5, draw(1), target(1)).
only_if(insightful_investigator(1), 5, did(2)).

% Scryer's Bloom
type(scryers_bloom, gear). cost(scryers_bloom, 1, 0). domain(scryers_bloom, chaos).
ability(scryers_bloom, (scryers_bloom(1); scryers_bloom(2))).
works_in(scryers_bloom(1), play).
passive(scryers_bloom(1), me, enters_exhausted).
activated(scryers_bloom(2)).
price(scryers_bloom(2), (do(kill, me); energy(1); do(exhaust, me))).
effect(scryers_bloom(2), 1, predict(2), you).
effect(scryers_bloom(2), 2, draw(1), you).
effect(scryers_bloom(2), 3, gain_xp(1), you).

% Sinister Poro
type(sinister_poro, unit). cost(sinister_poro, 2, 1). printed_might(sinister_poro, 1). domain(sinister_poro, chaos).
tag(sinister_poro, (poro; shadow_isles)).
ability(sinister_poro, sinister_poro(1)).
trigger(sinister_poro(1), attack, me).
optional(sinister_poro(1)).
price(sinister_poro(1), energy(1)).
target(sinister_poro(1), 1, unit).
such_that(sinister_poro(1), target(1), (enemy; here)).
effect(sinister_poro(1), 1, move(base), target(1)).

% The List
type(the_list, gear). cost(the_list, 1, 0). domain(the_list, chaos).
ability(the_list, (the_list(1); the_list(2))).
as_played(the_list(1)).
effect(the_list(1), 1, name_a(tag), you).
activated(the_list(2)).
price(the_list(2), do(exhaust, me)).
target(the_list(2), 1, unit).
such_that(the_list(2), target(1), as_named(tag)).
effect(the_list(2), 1, give(might(-2), this_turn), target(1)).

% Bone Skewer
type(bone_skewer, spell). cost(bone_skewer, 2, 1). domain(bone_skewer, chaos).
keyword(bone_skewer, hidden).
spell(bone_skewer, bone_skewer(1)).
target(bone_skewer(1), 1, battlefield).
target(bone_skewer(1), 2, player).
such_that(bone_skewer(1), target(2), enemy).
group(bone_skewer(1), 1, card_in(hand)).
such_that(bone_skewer(1), group(1), relative(controlled_by, target(2))).
effect(bone_skewer(1), 1, reveal, all(group(1))).
group(bone_skewer(1), 2, among(subject(1))).
such_that(bone_skewer(1), group(2), type(unit)).
effect(bone_skewer(1), 2, pick(group(2)), you).
quantity(bone_skewer(1), group(2), 0, 1).
effect(bone_skewer(1), 3, played_by(target(2)), affected(2)).
played_with(bone_skewer(1), 3, (to(target(1)); ignoring(all))).
effect(bone_skewer(2), 1, stun, watched).
effect(bone_skewer(1), 4, do_this(bone_skewer(2)), affected(3)).
only_if(bone_skewer(1), 4, did(3)).

% Conscription
type(conscription, spell). cost(conscription, 5, 2). domain(conscription, chaos).
ability(conscription, conscription(1)).
optional_cost(conscription(1), extra).
price(conscription(1), xp(5)).
spell(conscription, conscription(2)).
target(conscription(2), 1, unit).
such_that(conscription(2), target(1), (enemy; at_battlefield)).
unless_paid(conscription(2), target(1), has_at_most(might, 3)).
effect(conscription(2), 1, give_control(you, for_good), target(1)).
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
type(heedless_resurrection, spell). cost(heedless_resurrection, 2, 1). domain(heedless_resurrection, chaos).
keyword(heedless_resurrection, reaction).
ability(heedless_resurrection, heedless_resurrection(1)).
additional_cost(heedless_resurrection(1)).
payment(heedless_resurrection(1), 1, unit).
such_that(heedless_resurrection(1), paid(1), friendly).
price(heedless_resurrection(1), do(kill, paid(1))).
spell(heedless_resurrection, heedless_resurrection(2)).
target(heedless_resurrection(2), 1, card_in(trash)).
such_that(heedless_resurrection(2), target(1), type(unit)).
such_that(heedless_resurrection(2), target(1), yours).
such_that(heedless_resurrection(2), target(1), has_at_most(energy, energy_cost_of(paid(1)))).
such_that(heedless_resurrection(2), target(1), has_at_most(power, power_cost_of(paid(1)))).
effect(heedless_resurrection(2), 1, play, target(1)).
played_with(heedless_resurrection(2), 1, ignoring(cost)).

% Kha'Zix, Mutating Horror
type(khazix_mutating_horror, unit). supertype(khazix_mutating_horror, champion). cost(khazix_mutating_horror, 4, 1).
printed_might(khazix_mutating_horror, 4). domain(khazix_mutating_horror, chaos). tag(khazix_mutating_horror, (khazix; the_void)).
keyword(khazix_mutating_horror, ambush).
ability(khazix_mutating_horror, khazix_mutating_horror(1)).
trigger(khazix_mutating_horror(1), attack, me).
trigger(khazix_mutating_horror(1), defend, me).
group(khazix_mutating_horror(1), 1, unit).
such_that(khazix_mutating_horror(1), group(1), (enemy; alone; here)).
requires(khazix_mutating_horror(1), some(group(1))).
effect(khazix_mutating_horror(1), 1, give(might(2), this_turn), me).
effect(khazix_mutating_horror(1), 2, gain_xp(2), you).

% Maduli the Gatekeeper
type(maduli_the_gatekeeper, unit). cost(maduli_the_gatekeeper, 7, 1). printed_might(maduli_the_gatekeeper, 6).
domain(maduli_the_gatekeeper, chaos). tag(maduli_the_gatekeeper, bandle_city).
ability(maduli_the_gatekeeper, (maduli_the_gatekeeper(1); maduli_the_gatekeeper(2))).
passive(maduli_the_gatekeeper(1), me, (cannot(be(readied, effects)); skips(awaken))).
activated(maduli_the_gatekeeper(2)).
price(maduli_the_gatekeeper(2), power(chaos, 1)).
such_that(maduli_the_gatekeeper(2), destination(1), (occupied; enemy; at_battlefield)).
group(maduli_the_gatekeeper(2), 1, unit).
such_that(maduli_the_gatekeeper(2), group(1), (enemy; relative(same_place, destination(1)))).
effect(maduli_the_gatekeeper(2), 1, move(destination(1)), me).
only_if(maduli_the_gatekeeper(2), 1, at_least(might_of(me), plus(might_among(total, group(1)), 1))).

% Pyke, Returned
type(pyke_returned, unit). supertype(pyke_returned, champion). cost(pyke_returned, 3, 0). printed_might(pyke_returned, 3).
domain(pyke_returned, chaos). tag(pyke_returned, (pyke; bilgewater)).
keyword(pyke_returned, (hidden; backline)).
ability(pyke_returned, pyke_returned(1)).
trigger(pyke_returned(1), die, any).
times_a_turn(pyke_returned(1), 1).
requires(pyke_returned(1), (is(it, type(unit)); is(it, enemy); is(me, at_battlefield))).
effect(pyke_returned(1), 1, play_token(gold, 1), you).
played_with(pyke_returned(1), 1, exhausted).

% Syndra, Transcendent
type(syndra_transcendent, unit). supertype(syndra_transcendent, champion). cost(syndra_transcendent, 6, 1).
printed_might(syndra_transcendent, 6). domain(syndra_transcendent, chaos). tag(syndra_transcendent, (ionia; syndra)).
ability(syndra_transcendent, syndra_transcendent(1)).
passive(syndra_transcendent(1), you, spells_repeat_in_my_showdown(2, chaos)).

% Cursed Sarcophagus
type(cursed_sarcophagus, gear). cost(cursed_sarcophagus, 4, 1). domain(cursed_sarcophagus, chaos).
ability(cursed_sarcophagus, (cursed_sarcophagus(1); cursed_sarcophagus(2))).
trigger(cursed_sarcophagus(1), play, me).
group(cursed_sarcophagus(1), 1, card_in(trash)).
such_that(cursed_sarcophagus(1), group(1), (type(unit); yours)).
effect(cursed_sarcophagus(1), 1, banish, all(group(1))).
activated(cursed_sarcophagus(2)).
price(cursed_sarcophagus(2), do(exhaust, me)).
group(cursed_sarcophagus(2), 1, among(banished_with_me)).
such_that(cursed_sarcophagus(2), group(1), type(unit)).
effect(cursed_sarcophagus(2), 1, pick(group(1)), you).
effect(cursed_sarcophagus(2), 2, play, affected(1)).

% Diana, No Longer Human
type(diana_no_longer_human, unit). supertype(diana_no_longer_human, champion). cost(diana_no_longer_human, 4, 1).
printed_might(diana_no_longer_human, 3). domain(diana_no_longer_human, chaos). tag(diana_no_longer_human, (diana; mount_targon)).
keyword(diana_no_longer_human, ambush).
ability(diana_no_longer_human, diana_no_longer_human(1)).
trigger(diana_no_longer_human(1), play, any).
requires(diana_no_longer_human(1), (is(it, type(spell)); is(by, yours))).
effect(diana_no_longer_human(1), 1, give(might(2), this_turn), me).

% Vex, Apathetic
type(vex_apathetic, unit). supertype(vex_apathetic, champion). cost(vex_apathetic, 4, 0). printed_might(vex_apathetic, 4).
domain(vex_apathetic, chaos). tag(vex_apathetic, (yordle; vex; shadow_isles)).
keyword(vex_apathetic, deflect).
ability(vex_apathetic, vex_apathetic(1)).
trigger(vex_apathetic(1), play, any).
requires(vex_apathetic(1), (is(it, type(unit)); is(by, enemy); is(me, at_battlefield))).
effect(vex_apathetic(1), 1, stun, it).
effect(vex_apathetic(1), 2, give(rule(cannot(be(moved, its_controller))), this_turn), it).

% Bandle Soldier
type(bandle_soldier, unit). cost(bandle_soldier, 4, 1). printed_might(bandle_soldier, 5). domain(bandle_soldier, order).
tag(bandle_soldier, (yordle; bandle_city)).
ability(bandle_soldier, bandle_soldier(1)).
keyword(bandle_soldier, level).
requires(bandle_soldier(1), level(3)).
works_in(bandle_soldier(1), play).
passive(bandle_soldier(1), me, enters_ready).

% Black Rose Dignitary
type(black_rose_dignitary, unit). cost(black_rose_dignitary, 3, 0). printed_might(black_rose_dignitary, 2).
domain(black_rose_dignitary, order). tag(black_rose_dignitary, noxus).
keyword(black_rose_dignitary, (assault; deathknell)).
ability(black_rose_dignitary, black_rose_dignitary(1)).
deathknell(black_rose_dignitary(1)).
effect(black_rose_dignitary(1), 1, channel(1, exhausted), you).

% Carrion Dredger
type(carrion_dredger, unit). cost(carrion_dredger, 2, 0). printed_might(carrion_dredger, 1). domain(carrion_dredger, order).
tag(carrion_dredger, (mech; zaun)).
keyword(carrion_dredger, deathknell).
ability(carrion_dredger, carrion_dredger(1)).
deathknell(carrion_dredger(1)).
effect(carrion_dredger(1), 1, play_token(bird, 1), you).
played_with(carrion_dredger(1), 1, to(base)).

% Crimson Pigeons
type(crimson_pigeons, unit). cost(crimson_pigeons, 3, 0). printed_might(crimson_pigeons, 3). domain(crimson_pigeons, order).
tag(crimson_pigeons, (bird; noxus)).
ability(crimson_pigeons, crimson_pigeons(1)).
group(crimson_pigeons(1), 1, unit).
such_that(crimson_pigeons(1), group(1), (another; status(attacking))).
requires(crimson_pigeons(1), (is(me, status(attacking)); some(group(1)))).
grants(crimson_pigeons(1), me, might(2)).

% Heroic Charge
type(heroic_charge, spell). cost(heroic_charge, 3, 0). domain(heroic_charge, order).
keyword(heroic_charge, action).
spell(heroic_charge, heroic_charge(1)).
target(heroic_charge(1), 1, unit).
such_that(heroic_charge(1), target(1), friendly).
effect(heroic_charge(1), 1, give(might(1), this_turn), target(1)).
target(heroic_charge(1), 2, unit).
such_that(heroic_charge(1), target(2), (enemy; relative(same_place, target(1)))).
effect(heroic_charge(1), 2, stun, target(2)).

% Loyal Poro
type(loyal_poro, unit). cost(loyal_poro, 3, 0). printed_might(loyal_poro, 3). domain(loyal_poro, order).
tag(loyal_poro, (poro; freljord)).
keyword(loyal_poro, deathknell).
ability(loyal_poro, loyal_poro(1)).
deathknell(loyal_poro(1)).
requires(loyal_poro(1), non(is(me, alone))).
effect(loyal_poro(1), 1, draw(1), you).

% Scrutinizing Sergeant
type(scrutinizing_sergeant, unit). cost(scrutinizing_sergeant, 6, 0). printed_might(scrutinizing_sergeant, 6).
domain(scrutinizing_sergeant, order). tag(scrutinizing_sergeant, (elite; demacia)).
ability(scrutinizing_sergeant, scrutinizing_sergeant(1)).
trigger(scrutinizing_sergeant(1), play, me).
group(scrutinizing_sergeant(1), 1, unit).
such_that(scrutinizing_sergeant(1), group(1), friendly).
effect(scrutinizing_sergeant(1), 1, gain_xp(count(group(1))), you).

% Shepherd's Heirloom
type(shepherds_heirloom, gear). cost(shepherds_heirloom, 2, 0). might_bonus(shepherds_heirloom, 2).
domain(shepherds_heirloom, order). tag(shepherds_heirloom, equipment).
ability(shepherds_heirloom, (shepherds_heirloom(1); shepherds_heirloom(2))).
trigger(shepherds_heirloom(1), play, me).
effect(shepherds_heirloom(1), 1, gain_xp(1), you).
keyword(shepherds_heirloom, equip).
equip(shepherds_heirloom(2)).
price(shepherds_heirloom(2), xp(1)).

% Soul Harvest
type(soul_harvest, spell). cost(soul_harvest, 2, 1). domain(soul_harvest, order).
spell(soul_harvest, soul_harvest(1)).
target(soul_harvest(1), 1, unit).
such_that(soul_harvest(1), target(1), (at_battlefield; has_at_most(might, 3))).
effect(soul_harvest(1), 1, kill, target(1)).

% Ultrasoft Poro
type(ultrasoft_poro, unit). cost(ultrasoft_poro, 5, 0). printed_might(ultrasoft_poro, 5). domain(ultrasoft_poro, order).
tag(ultrasoft_poro, (poro; freljord)).
ability(ultrasoft_poro, ultrasoft_poro(1)).
activated(ultrasoft_poro(1)).
price(ultrasoft_poro(1), do(exhaust, me)).
effect(ultrasoft_poro(1), 1, play_token(bird, 2), you).
requires(ultrasoft_poro(1), is(me, at_battlefield)).

% Divining Shells
type(divining_shells, gear). cost(divining_shells, 2, 0). domain(divining_shells, order).
keyword(divining_shells, vision).
ability(divining_shells, divining_shells(1)).
speed(divining_shells(1), action).
activated(divining_shells(1)).
price(divining_shells(1), (do(kill, me); do(exhaust, me))).
target(divining_shells(1), 1, unit).
effect(divining_shells(1), 1, give(might(2), this_turn), target(1)).

% Enthralling Protector
type(enthralling_protector, unit). cost(enthralling_protector, 2, 0). printed_might(enthralling_protector, 2).
domain(enthralling_protector, order). tag(enthralling_protector, (fae; ionia)).
keyword(enthralling_protector, hunt).
ability(enthralling_protector, enthralling_protector(1)).
activated(enthralling_protector(1)).
price(enthralling_protector(1), xp(2)).
effect(enthralling_protector(1), 1, buff, me).

% Mageseeker Investigator
type(mageseeker_investigator, unit). cost(mageseeker_investigator, 4, 0). printed_might(mageseeker_investigator, 4).
domain(mageseeker_investigator, order). tag(mageseeker_investigator, demacia).
ability(mageseeker_investigator, mageseeker_investigator(1)).
price(mageseeker_investigator(2), power(any, 1)).
passive(mageseeker_investigator(1), opponents, pays_to_move_here(mageseeker_investigator(2), for_each_further_unit)).

% Shadow's Call
type(shadows_call, spell). cost(shadows_call, 2, 0). domain(shadows_call, order).
spell(shadows_call, shadows_call(1)).
target(shadows_call(1), 1, unit).
such_that(shadows_call(1), target(1), (friendly; non(keyword(temporary)))).
effect(shadows_call(1), 1, give(keyword(temporary, 1), for_good), target(1)).
effect(shadows_call(1), 2, draw(2), you).

% Stalking Wolf
type(stalking_wolf, unit). cost(stalking_wolf, 4, 1). printed_might(stalking_wolf, 6). domain(stalking_wolf, order).
tag(stalking_wolf, (dog; freljord)).
keyword(stalking_wolf, ambush).
ability(stalking_wolf, (stalking_wolf(1); stalking_wolf(2))).
additional_cost(stalking_wolf(1)).
payment(stalking_wolf(1), 1, (unit; gear)).
such_that(stalking_wolf(1), paid(1), (either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))); yours)).
price(stalking_wolf(1), do(kill, paid(1))).
works_in(stalking_wolf(2), play).
passive(stalking_wolf(2), me, may_ambush_to(paid(1))).

% Starhound
type(starhound, unit). cost(starhound, 5, 1). printed_might(starhound, 6). domain(starhound, order).
tag(starhound, (dog; mount_targon)).
ability(starhound, starhound(1)).
trigger(starhound(1), play, me).
target(starhound(1), 1, card_in(trash)).
such_that(starhound(1), target(1), (either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))); yours)).
effect(starhound(1), 1, return_to_hand, target(1)).

% Undying Loyalty
type(undying_loyalty, spell). cost(undying_loyalty, 2, 1). domain(undying_loyalty, order).
ability(undying_loyalty, undying_loyalty(1)).
requires(undying_loyalty(1), is(target(1), either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))))).
works_in(undying_loyalty(1), play).
passive(undying_loyalty(1), me, costs_less(2, 0)).
spell(undying_loyalty, undying_loyalty(2)).
target(undying_loyalty(2), 1, card_in(trash)).
such_that(undying_loyalty(2), target(1), (type(unit); costs_at_most(2, 1); yours)).
effect(undying_loyalty(2), 1, play, target(1)).
played_with(undying_loyalty(2), 1, ignoring(cost)).

% Atakhan
type(atakhan, unit). cost(atakhan, 10, 3). printed_might(atakhan, 7). domain(atakhan, order). tag(atakhan, (noxus; demon)).
ability(atakhan, (atakhan(1); atakhan(2); atakhan(3))).
optional_cost(atakhan(1), extra).
payment(atakhan(1), 1, unit).
such_that(atakhan(1), paid(1), friendly).
price(atakhan(1), do(kill, paid(1))).
requires(atakhan(2), paid(extra)).
works_in(atakhan(2), play).
passive(atakhan(2), me, (costs_less(energy_cost_of(paid(1)), 0); power_less(order, power_cost_of(paid(1))))).
keyword(atakhan, ganking).
trigger(atakhan(3), attack, me).
group(atakhan(4), 1, unit).
such_that(atakhan(4), group(1), (yours; here)).
effect(atakhan(4), 1, pick(group(1)), you).
effect(atakhan(4), 2, kill, affected(1)).
effect(atakhan(3), 1, each(atakhan(4)), players_who(status(defending))).

% Galio, Indefatigable
type(galio_indefatigable, unit). supertype(galio_indefatigable, champion). cost(galio_indefatigable, 3, 1).
printed_might(galio_indefatigable, 6). domain(galio_indefatigable, order). tag(galio_indefatigable, (demacia; galio)).
keyword(galio_indefatigable, (deflect; tank)).
ability(galio_indefatigable, galio_indefatigable(1)).
passive(galio_indefatigable(1), me, cannot(deal_combat_damage)).

% LeBlanc, Fragmented
type(leblanc_fragmented, unit). supertype(leblanc_fragmented, champion). cost(leblanc_fragmented, 3, 1).
printed_might(leblanc_fragmented, 3). domain(leblanc_fragmented, order). tag(leblanc_fragmented, (noxus; leblanc)).
keyword(leblanc_fragmented, (assault; deathknell)).
ability(leblanc_fragmented, leblanc_fragmented(1)).
deathknell(leblanc_fragmented(1)).
effect(leblanc_fragmented(1), 1, draw(1), you).
only_if(leblanc_fragmented(1), 1, either(non(your_turn), non(in_phase(beginning)))).
effect(leblanc_fragmented(1), 2, draw(2), you).
only_if(leblanc_fragmented(1), 2, (your_turn; in_phase(beginning))).

% Sacrifice
type(sacrifice, spell). cost(sacrifice, 1, 0). domain(sacrifice, order).
keyword(sacrifice, reaction).
ability(sacrifice, sacrifice(1)).
additional_cost(sacrifice(1)).
payment(sacrifice(1), 1, unit).
such_that(sacrifice(1), paid(1), (friendly; mighty)).
price(sacrifice(1), do(kill, paid(1))).
spell(sacrifice, sacrifice(2)).
effect(sacrifice(2), 1, draw(2), you).
effect(sacrifice(2), 2, channel(1, exhausted), you).

% Shard of Undoing
type(shard_of_undoing, gear). cost(shard_of_undoing, 6, 0). domain(shard_of_undoing, order).
ability(shard_of_undoing, shard_of_undoing(1)).
trigger(shard_of_undoing(1), die, any).
nth_time(shard_of_undoing(1), 1).
requires(shard_of_undoing(1), (is(it, type(unit)); is(it, friendly); your_turn; in_phase(beginning))).
group(shard_of_undoing(2), 1, unit).
such_that(shard_of_undoing(2), group(1), yours).
effect(shard_of_undoing(2), 1, pick(group(1)), you).
effect(shard_of_undoing(2), 2, kill, affected(1)).
effect(shard_of_undoing(1), 1, each(shard_of_undoing(2)), opponents).

% Tactical Retreat
type(tactical_retreat, spell). cost(tactical_retreat, 2, 0). domain(tactical_retreat, order).
keyword(tactical_retreat, reaction).
spell(tactical_retreat, tactical_retreat(1)).
target(tactical_retreat(1), 1, unit).
such_that(tactical_retreat(1), target(1), friendly).
replaces(tactical_retreat(2), die, any).
once(tactical_retreat(2)).
requires(tactical_retreat(2), is(it, relative(same, watched))).
effect(tactical_retreat(2), 1, heal, it).
effect(tactical_retreat(2), 2, exhaust, it).
effect(tactical_retreat(2), 3, recall, it).
effect(tactical_retreat(1), 1, delay(tactical_retreat(2), this_turn), target(1)).

% Vi, Peacekeeper
type(vi_peacekeeper, unit). supertype(vi_peacekeeper, champion). cost(vi_peacekeeper, 5, 1). printed_might(vi_peacekeeper, 5).
domain(vi_peacekeeper, order). tag(vi_peacekeeper, (vi; piltover)).
keyword(vi_peacekeeper, ambush).
ability(vi_peacekeeper, vi_peacekeeper(1)).
trigger(vi_peacekeeper(1), attack, me).
target(vi_peacekeeper(1), 1, unit).
such_that(vi_peacekeeper(1), target(1), (enemy; here)).
effect(vi_peacekeeper(1), 1, stun, target(1)).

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
trigger(ivern_friend_to_all(2), conquer, me).
trigger(ivern_friend_to_all(2), hold, me).
group(ivern_friend_to_all(2), 1, unit).
such_that(ivern_friend_to_all(2), group(1), (yours; either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))))).
effect(ivern_friend_to_all(2), 1, gain_points(1), you).
only_if(ivern_friend_to_all(2), 1, equals(tags_among(group(1)), 4)).

% Poppy, Defender of the Meek
type(poppy_defender_of_the_meek, unit). supertype(poppy_defender_of_the_meek, champion). cost(poppy_defender_of_the_meek, 6, 1).
printed_might(poppy_defender_of_the_meek, 5). domain(poppy_defender_of_the_meek, order).
tag(poppy_defender_of_the_meek, (yordle; demacia; poppy)).
ability(poppy_defender_of_the_meek, (poppy_defender_of_the_meek(1); poppy_defender_of_the_meek(2))).
optional_cost(poppy_defender_of_the_meek(1), extra).
price(poppy_defender_of_the_meek(1), xp(3)).
requires(poppy_defender_of_the_meek(2), paid(extra)).
works_in(poppy_defender_of_the_meek(2), play).
passive(poppy_defender_of_the_meek(2), me, costs_less(3, 0)).
keyword(poppy_defender_of_the_meek, (ambush; tank)).

% Rift Herald
type(rift_herald, unit). cost(rift_herald, 8, 1). printed_might(rift_herald, 7). domain(rift_herald, order).
tag(rift_herald, the_void).
ability(rift_herald, (rift_herald(1); rift_herald(2))).
trigger(rift_herald(1), move, me).
requires(rift_herald(1), is(there, at_battlefield)).
effect(rift_herald(1), 1, look(3), you).
group(rift_herald(1), 1, among(affected(1))).
such_that(rift_herald(1), group(1), type(unit)).
effect(rift_herald(1), 2, pick(group(1)), you).
quantity(rift_herald(1), group(1), 0, 1).
effect(rift_herald(1), 3, reveal, affected(2)).
only_if(rift_herald(1), 3, did(2)).
effect(rift_herald(1), 4, draw_these, affected(2)).
only_if(rift_herald(1), 4, did(2)).
group(rift_herald(1), 2, among(affected(1))).
such_that(rift_herald(1), group(2), in_zone(deck)).
effect(rift_herald(1), 5, recycle, all(group(2))).
keyword(rift_herald, deathknell).
deathknell(rift_herald(2)).
group(rift_herald(2), 1, card_in(hand)).
such_that(rift_herald(2), group(1), (type(unit); yours)).
effect(rift_herald(2), 1, pick(group(1)), you).
effect(rift_herald(2), 2, play, affected(1)).
played_with(rift_herald(2), 2, (to(base); ignoring(energy))).

% The Ruination
type(the_ruination, spell). cost(the_ruination, 9, 3). domain(the_ruination, order).
spell(the_ruination, the_ruination(1)).
group(the_ruination(1), 1, unit).
effect(the_ruination(1), 1, kill, all(group(1))).

% Curtain Call
type(curtain_call, spell). supertype(curtain_call, signature). cost(curtain_call, 4, 0). domain(curtain_call, (fury; mind)).
tag(curtain_call, jhin).
keyword(curtain_call, repeat).
ability(curtain_call, (curtain_call(1); curtain_call(2); curtain_call(3))).
optional_cost(curtain_call(1), repeat).
price(curtain_call(1), energy(1)).
optional_cost(curtain_call(2), repeat).
price(curtain_call(2), power(any, 1)).
optional_cost(curtain_call(3), repeat).
price(curtain_call(3), (energy(1); power(any, 1))).
spell(curtain_call, curtain_call(4)).
fresh_mode(curtain_call(4)).
effect(curtain_call(4), 1, draw(1), you).
only_if(curtain_call(4), 1, mode(1)).
target(curtain_call(4), 1, unit).
such_that(curtain_call(4), target(1), at_battlefield).
in_mode(curtain_call(4), target(1), 2).
effect(curtain_call(4), 2, deal(2), target(1)).
only_if(curtain_call(4), 2, mode(2)).
target(curtain_call(4), 2, unit).
such_that(curtain_call(4), target(2), in_base).
in_mode(curtain_call(4), target(2), 3).
effect(curtain_call(4), 3, deal(3), target(2)).
only_if(curtain_call(4), 3, mode(3)).
target(curtain_call(4), 3, unit).
such_that(curtain_call(4), target(3), at_battlefield).
in_mode(curtain_call(4), target(3), 4).
effect(curtain_call(4), 4, give(might(-4), this_turn), target(3)).
only_if(curtain_call(4), 4, mode(4)).
modes(curtain_call(4), 4).

% Rengar, Pridestalker
type(rengar_pridestalker, legend). domain(rengar_pridestalker, (fury; body)). tag(rengar_pridestalker, rengar).
ability(rengar_pridestalker, rengar_pridestalker(1)).
trigger(rengar_pridestalker(1), play, any).
requires(rengar_pridestalker(1), (is(it, type(unit)); is(by, yours))).
target(rengar_pridestalker(1), 1, unit).
effect(rengar_pridestalker(1), 1, give(might(1), this_turn), target(1)).

% Thrill of the Hunt
type(thrill_of_the_hunt, spell). supertype(thrill_of_the_hunt, signature). cost(thrill_of_the_hunt, 2, 1).
domain(thrill_of_the_hunt, (fury; body)). tag(thrill_of_the_hunt, rengar).
keyword(thrill_of_the_hunt, reaction).
spell(thrill_of_the_hunt, thrill_of_the_hunt(1)).
target(thrill_of_the_hunt(1), 1, unit).
such_that(thrill_of_the_hunt(1), target(1), friendly).
effect(thrill_of_the_hunt(1), 1, banish, target(1)).
group(thrill_of_the_hunt(1), 1, battlefield).
effect(thrill_of_the_hunt(1), 2, played_by(owner_of(affected(1))), affected(1)).
played_with(thrill_of_the_hunt(1), 2, (to_any(group(1)); ignoring(cost))).

% Pyke, Bloodharbor Ripper
type(pyke_bloodharbor_ripper, legend). domain(pyke_bloodharbor_ripper, (fury; chaos)). tag(pyke_bloodharbor_ripper, pyke).
ability(pyke_bloodharbor_ripper, pyke_bloodharbor_ripper(1)).
activated(pyke_bloodharbor_ripper(1)).
price(pyke_bloodharbor_ripper(1), (energy(1); do(exhaust, me))).
target(pyke_bloodharbor_ripper(1), 1, unit).
such_that(pyke_bloodharbor_ripper(1), target(1), (friendly; at_battlefield)).
effect(pyke_bloodharbor_ripper(1), 1, return_to_hand, target(1)).
effect(pyke_bloodharbor_ripper(1), 2, play_token(gold, 1), you).
played_with(pyke_bloodharbor_ripper(1), 2, exhausted).

% Death from Below
type(death_from_below, spell). supertype(death_from_below, signature). cost(death_from_below, 4, 1).
domain(death_from_below, (fury; chaos)). tag(death_from_below, pyke).
spell(death_from_below, death_from_below(1)).
target(death_from_below(1), 1, unit).
such_that(death_from_below(1), target(1), at_battlefield).
effect(death_from_below(1), 1, kill, target(1)).
optional(death_from_below(2)).
works_in(death_from_below(2), trash).
price(death_from_below(3), power(any, 1)).
effect(death_from_below(2), 1, play, me).
played_with(death_from_below(2), 1, for(death_from_below(3))).
effect(death_from_below(1), 2, do_this(death_from_below(2)), you).
only_if(death_from_below(1), 2, is(subject(1), has_at_most(might, 3))).

% Vi, Piltover Enforcer
type(vi_piltover_enforcer, legend). domain(vi_piltover_enforcer, (fury; order)). tag(vi_piltover_enforcer, vi).
ability(vi_piltover_enforcer, vi_piltover_enforcer(1)).
trigger(vi_piltover_enforcer(1), conquer, you).
requires(vi_piltover_enforcer(1), at_least(excess_damage, 3)).
optional(vi_piltover_enforcer(1)).
price(vi_piltover_enforcer(1), do(exhaust, me)).
target(vi_piltover_enforcer(1), 1, unit).
effect(vi_piltover_enforcer(1), 1, ready, target(1)).

% Hextech Gauntlets
type(hextech_gauntlets, gear). supertype(hextech_gauntlets, signature). cost(hextech_gauntlets, 3, 0).
might_bonus(hextech_gauntlets, 3). domain(hextech_gauntlets, (fury; order)). tag(hextech_gauntlets, (vi; equipment)).
keyword(hextech_gauntlets, equip).
ability(hextech_gauntlets, (hextech_gauntlets(1); hextech_gauntlets(2))).
equip(hextech_gauntlets(1)).
price(hextech_gauntlets(1), (energy(3); power(any, 1))).
changes_cost_of(hextech_gauntlets(2), hextech_gauntlets(1)).
passive(hextech_gauntlets(2), me, costs_less(might_of(target(1)), 0)).
effect_text(hextech_gauntlets, hextech_gauntlets(3)).
trigger(hextech_gauntlets(3), conquer, me).
requires(hextech_gauntlets(3), at_least(excess_damage, 3)).
effect(hextech_gauntlets(3), 1, draw(1), you).

% Lillia, Bashful Bloom
type(lillia_bashful_bloom, legend). domain(lillia_bashful_bloom, (calm; mind)). tag(lillia_bashful_bloom, lillia).
ability(lillia_bashful_bloom, (lillia_bashful_bloom(1); lillia_bashful_bloom(2))).
activated(lillia_bashful_bloom(1)).
price(lillia_bashful_bloom(1), (energy(4); do(exhaust, me))).
effect(lillia_bashful_bloom(1), 1, play_token(sprite, 1), you).
played_with(lillia_bashful_bloom(1), 1, ready).
changes_cost_of(lillia_bashful_bloom(2), lillia_bashful_bloom(1)).
group(lillia_bashful_bloom(2), 1, unit).
such_that(lillia_bashful_bloom(2), group(1), (friendly; keyword(temporary))).
passive(lillia_bashful_bloom(2), me, costs_less(count(group(1)), 0)).

% Lilting Lullaby
type(lilting_lullaby, spell). supertype(lilting_lullaby, signature). cost(lilting_lullaby, 2, 2).
domain(lilting_lullaby, (calm; mind)). tag(lilting_lullaby, lillia).
keyword(lilting_lullaby, reaction).
spell(lilting_lullaby, lilting_lullaby(1)).
target(lilting_lullaby(1), 1, spell).
effect(lilting_lullaby(1), 1, counter, target(1)).
passive(lilting_lullaby(2), watched, cannot(play_any(spell))).
effect(lilting_lullaby(1), 2, delay(lilting_lullaby(2), this_turn), controller_of(subject(1))).

% Master Yi, Wuju Master
type(master_yi_wuju_master, legend). domain(master_yi_wuju_master, (calm; body)). tag(master_yi_wuju_master, master_yi).
ability(master_yi_wuju_master, (master_yi_wuju_master(1); master_yi_wuju_master(2))).
keyword(master_yi_wuju_master, level).
requires(master_yi_wuju_master(1), level(6)).
group(master_yi_wuju_master(1), 1, unit).
such_that(master_yi_wuju_master(1), group(1), yours).
grants(master_yi_wuju_master(1), all(group(1)), might(1)).
requires(master_yi_wuju_master(2), level(11)).
group(master_yi_wuju_master(2), 1, card_being_played).
such_that(master_yi_wuju_master(2), group(1), (type(unit); yours)).
passive(master_yi_wuju_master(2), all(group(1)), enters_ready).

% Alpha Strike
type(alpha_strike, spell). supertype(alpha_strike, signature). cost(alpha_strike, 3, 1). domain(alpha_strike, (calm; body)).
tag(alpha_strike, master_yi).
keyword(alpha_strike, action).
spell(alpha_strike, alpha_strike(1)).
target(alpha_strike(1), 1, unit).
such_that(alpha_strike(1), target(1), friendly).
target(alpha_strike(1), 2, unit).
quantity(alpha_strike(1), target(2), 0, 1000).
such_that(alpha_strike(1), target(2), (enemy; at_battlefield)).
effect(alpha_strike(1), 1, split_by(target(1)), target(2)).
trigger(alpha_strike(2), die, any).
requires(alpha_strike(2), is(it, relative(same, watched))).
effect(alpha_strike(2), 1, gain_xp(1), you).
effect(alpha_strike(1), 2, delay(alpha_strike(2), this_cleanup), affected(1)).

% Vex, Gloomist
type(vex_gloomist, legend). domain(vex_gloomist, (calm; chaos)). tag(vex_gloomist, vex).
ability(vex_gloomist, vex_gloomist(1)).
trigger(vex_gloomist(1), hold, any).
requires(vex_gloomist(1), (is(it, non(type(unit))); is(it, friendly))).
optional(vex_gloomist(1)).
price(vex_gloomist(1), do(exhaust, me)).
effect(vex_gloomist(1), 1, draw(1), you).

% Shadow
type(shadow, unit). supertype(shadow, signature). cost(shadow, 3, 0). printed_might(shadow, 3). domain(shadow, (calm; chaos)).
tag(shadow, (vex; shadow_isles)).
ability(shadow, (shadow(1); shadow(2))).
works_in(shadow(1), play).
passive(shadow(1), me, enters_ready_at(at_battlefield)).
speed(shadow(2), action).
activated(shadow(2)).
price(shadow(2), (energy(1); power(any, 1); do(exhaust, me))).
target(shadow(2), 1, unit).
such_that(shadow(2), target(1), (enemy; status(attacking); here)).
effect(shadow(2), 1, stun, target(1)).

% Ivern, Green Father
type(ivern_green_father, legend). domain(ivern_green_father, (calm; order)). tag(ivern_green_father, ivern).
ability(ivern_green_father, ivern_green_father(1)).
trigger(ivern_green_father(1), conquer, you).
trigger(ivern_green_father(1), hold, you).
optional(ivern_green_father(1)).
price(ivern_green_father(1), do(exhaust, me)).
effect(ivern_green_father(1), 1, replace_with(brush), there).

% Daisy!
type(daisy, unit). supertype(daisy, signature). cost(daisy, 9, 2). printed_might(daisy, 8). domain(daisy, (calm; order)).
tag(daisy, (ivern; ionia)).
ability(daisy, (daisy(1); daisy(2); daisy(3))).
works_in(daisy(1), play).
passive(daisy(1), me, enters_ready).
works_in(daisy(2), play).
group(daisy(2), 1, unit).
such_that(daisy(2), group(1), (yours; either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))))).
passive(daisy(2), me, costs_less(tags_among(group(1)), 0)).
group(daisy(3), 1, unit).
such_that(daisy(3), group(1), (yours; either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))))).
trigger(daisy(3), attack, me).
requires(daisy(3), equals(tags_among(group(1)), 4)).
target(daisy(3), 1, unit).
such_that(daisy(3), target(1), (enemy; here)).
effect(daisy(3), 1, stun, target(1)).

% Diana, Scorn of the Moon
type(diana_scorn_of_the_moon, legend). domain(diana_scorn_of_the_moon, (mind; chaos)). tag(diana_scorn_of_the_moon, diana).
ability(diana_scorn_of_the_moon, diana_scorn_of_the_moon(1)).
speed(diana_scorn_of_the_moon(1), reaction).
activated(diana_scorn_of_the_moon(1)).
price(diana_scorn_of_the_moon(1), do(exhaust, me)).
effect(diana_scorn_of_the_moon(1), 1, add(energy, 1), you).
spent_only_if(diana_scorn_of_the_moon(1), showdown).

% Moonfall
type(moonfall, spell). supertype(moonfall, signature). cost(moonfall, 3, 1). domain(moonfall, (mind; chaos)).
tag(moonfall, diana).
keyword(moonfall, action).
spell(moonfall, moonfall(1)).
group(moonfall(1), 1, unit).
such_that(moonfall(1), group(1), yours).
target(moonfall(1), 1, battlefield).
such_that(moonfall(1), target(1), has_here(group(1), 1, 1000)).
effect(moonfall(1), 1, may, target(2)).
target(moonfall(1), 2, unit).
quantity(moonfall(1), target(2), 0, 1).
such_that(moonfall(1), target(2), enemy).
effect(moonfall(1), 2, move(target(1)), target(2)).
only_if(moonfall(1), 2, did(1)).
group(moonfall(1), 2, unit).
such_that(moonfall(1), group(2), (enemy; relative(same_place, target(1)))).
effect(moonfall(1), 3, give(might(-2), this_turn), all(group(2))).

% LeBlanc, Deceiver
type(leblanc_deceiver, legend). domain(leblanc_deceiver, (mind; order)). tag(leblanc_deceiver, leblanc).
ability(leblanc_deceiver, leblanc_deceiver(1)).
trigger(leblanc_deceiver(1), conquer, you).
trigger(leblanc_deceiver(1), hold, you).
optional(leblanc_deceiver(1)).
payment(leblanc_deceiver(1), 1, card_in(hand)).
such_that(leblanc_deceiver(1), paid(1), yours).
price(leblanc_deceiver(1), (do(discard, paid(1)); do(exhaust, me))).
effect(leblanc_deceiver(1), 1, play_token(reflection, 1), you).
played_with(leblanc_deceiver(1), 1, (to(there); ready)).
target(leblanc_deceiver(2), 1, unit).
such_that(leblanc_deceiver(2), target(1), (relative(different, watched); relative(same_place, there))).
effect(leblanc_deceiver(2), 1, copy(target(1), for_good), watched).
effect(leblanc_deceiver(1), 2, do_this(leblanc_deceiver(2)), affected(1)).
effect(leblanc_deceiver(2), 2, give(keyword(temporary, 1), for_good), watched).

% Mirror Image
type(mirror_image, spell). supertype(mirror_image, signature). cost(mirror_image, 3, 2). domain(mirror_image, (mind; order)).
tag(mirror_image, leblanc).
spell(mirror_image, mirror_image(1)).
target(mirror_image(1), 1, unit).
effect(mirror_image(1), 1, play_token(reflection, 1), you).
played_with(mirror_image(1), 1, (to(base); ready)).
effect(mirror_image(2), 1, copy(earlier(2), for_good), watched).
effect(mirror_image(1), 2, choose, target(1)).
effect(mirror_image(1), 3, do_this(mirror_image(2)), affected(1)).
effect(mirror_image(2), 2, give(keyword(temporary, 1), for_good), watched).

% Kha'Zix, Voidreaver
type(khazix_voidreaver, legend). domain(khazix_voidreaver, (body; chaos)). tag(khazix_voidreaver, khazix).
ability(khazix_voidreaver, (khazix_voidreaver(1); khazix_voidreaver(2); khazix_voidreaver(3))).
trigger(khazix_voidreaver(1), win_combat, you).
effect(khazix_voidreaver(1), 1, gain_xp(1), you).
activated(khazix_voidreaver(2)).
price(khazix_voidreaver(2), (xp(1); do(exhaust, me))).
target(khazix_voidreaver(2), 1, unit).
effect(khazix_voidreaver(2), 1, buff, target(1)).
activated(khazix_voidreaver(3)).
price(khazix_voidreaver(3), (xp(2); do(exhaust, me))).
target(khazix_voidreaver(3), 1, unit).
such_that(khazix_voidreaver(3), target(1), (status(exhausted); friendly; at_battlefield)).
effect(khazix_voidreaver(3), 1, move(base), target(1)).

% Void Assault
type(void_assault, spell). supertype(void_assault, signature). cost(void_assault, 2, 1). domain(void_assault, (body; chaos)).
tag(void_assault, khazix).
spell(void_assault, void_assault(1)).
target(void_assault(1), 1, unit).
such_that(void_assault(1), target(1), friendly).
effect(void_assault(1), 1, move(destination(1)), target(1)).
target(void_assault(1), 2, unit).
such_that(void_assault(1), target(2), enemy).
effect(void_assault(1), 2, move(destination(2)), target(2)).

% Poppy, Keeper of the Hammer
type(poppy_keeper_of_the_hammer, legend). domain(poppy_keeper_of_the_hammer, (body; order)).
tag(poppy_keeper_of_the_hammer, poppy).
ability(poppy_keeper_of_the_hammer, (poppy_keeper_of_the_hammer(1); poppy_keeper_of_the_hammer(2))).
trigger(poppy_keeper_of_the_hammer(1), hold, you).
effect(poppy_keeper_of_the_hammer(1), 1, gain_xp(1), you).
activated(poppy_keeper_of_the_hammer(2)).
price(poppy_keeper_of_the_hammer(2), (xp(3); do(exhaust, me))).
effect(poppy_keeper_of_the_hammer(2), 1, draw(1), you).

% Keeper's Verdict
type(keepers_verdict, spell). supertype(keepers_verdict, signature). cost(keepers_verdict, 2, 2).
domain(keepers_verdict, (body; order)). tag(keepers_verdict, poppy).
keyword(keepers_verdict, action).
spell(keepers_verdict, keepers_verdict(1)).
target(keepers_verdict(1), 1, unit).
such_that(keepers_verdict(1), target(1), (enemy; at_battlefield)).
effect(keepers_verdict(1), 1, pick_mode(2), owner_of(target(1))).
effect(keepers_verdict(1), 2, put_on_top, target(1)).
only_if(keepers_verdict(1), 2, mode(1)).
effect(keepers_verdict(1), 3, put_in(deck), target(1)).
only_if(keepers_verdict(1), 3, mode(2)).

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
run_by(altar_of_blood(1), controller_of(it)).
optional(altar_of_blood(1)).
price(altar_of_blood(1), power(any, 3)).
effect(altar_of_blood(1), 1, heal, it).
effect(altar_of_blood(1), 2, exhaust, it).
effect(altar_of_blood(1), 3, recall, it).

% Amateur Recital
type(amateur_recital, battlefield).
ability(amateur_recital, amateur_recital(1)).
trigger(amateur_recital(1), hold, you).
requires(amateur_recital(1), is(there, here)).
optional(amateur_recital(1)).
target(amateur_recital(1), 1, unit).
such_that(amateur_recital(1), target(1), at_battlefield).
effect(amateur_recital(1), 1, move(base), target(1)).

% Black Flame Altar
type(black_flame_altar, battlefield).
ability(black_flame_altar, black_flame_altar(1)).
group(black_flame_altar(1), 1, unit).
such_that(black_flame_altar(1), group(1), (here; keyword(temporary))).
grants(black_flame_altar(1), all(group(1)), keyword(shield, 1)).

% Dusk Rose Lab
type(dusk_rose_lab, battlefield).
ability(dusk_rose_lab, dusk_rose_lab(1)).
trigger(dusk_rose_lab(1), start_of(beginning), you).
optional(dusk_rose_lab(1)).
payment(dusk_rose_lab(1), 1, unit).
such_that(dusk_rose_lab(1), paid(1), (yours; here)).
price(dusk_rose_lab(1), do(kill, paid(1))).
effect(dusk_rose_lab(1), 1, draw(1), you).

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
requires(forgotten_library(1), (is(it, type(spell)); is(by, yours); is(me, yours); at_least(energy_spent, 4))).
effect(forgotten_library(1), 1, predict(1), you).

% Frozen Fortress
type(frozen_fortress, battlefield).
ability(frozen_fortress, frozen_fortress(1)).
trigger(frozen_fortress(1), start_of(beginning), any).
group(frozen_fortress(1), 1, unit).
such_that(frozen_fortress(1), group(1), here).
effect(frozen_fortress(1), 1, deal(1), all(group(1))).

% Gardens of Becoming
type(gardens_of_becoming, battlefield).
ability(gardens_of_becoming, gardens_of_becoming(1)).
group(gardens_of_becoming(1), 1, unit).
such_that(gardens_of_becoming(1), group(1), here).
activated(gardens_of_becoming(2)).
price(gardens_of_becoming(2), do(exhaust, me)).
effect(gardens_of_becoming(2), 1, gain_xp(1), you).
grants(gardens_of_becoming(1), all(group(1)), ability(gardens_of_becoming(2))).

% Ripper's Bay
type(rippers_bay, battlefield).
ability(rippers_bay, rippers_bay(1)).
trigger(rippers_bay(1), return_to_hand, any).
requires(rippers_bay(1), (is(from, here); is(it, type(unit)))).
run_by(rippers_bay(1), owner_of(it)).
optional(rippers_bay(1)).
price(rippers_bay(1), energy(1)).
effect(rippers_bay(1), 1, channel(1, exhausted), you).

% The Academy
type(the_academy, battlefield).
ability(the_academy, the_academy(1)).
trigger(the_academy(1), hold, you).
requires(the_academy(1), is(there, here)).
once(the_academy(2)).
passive(the_academy(2), you, has_for_its_cost(repeat)).
effect(the_academy(1), 1, delay(the_academy(2), this_turn), you).

% Trapping Grounds
type(trapping_grounds, battlefield).
ability(trapping_grounds, trapping_grounds(1)).
trigger(trapping_grounds(1), conquer, you).
requires(trapping_grounds(1), (is(there, here); at_least(excess_damage, 3))).
effect(trapping_grounds(1), 1, play_token(bird, 1), you).

% Valley of Idols
type(valley_of_idols, battlefield).
ability(valley_of_idols, valley_of_idols(1)).
trigger(valley_of_idols(1), play, any).
requires(valley_of_idols(1), (is(it, type(unit)); is(there, here))).
run_by(valley_of_idols(1), by).
optional(valley_of_idols(1)).
price(valley_of_idols(1), energy(1)).
effect(valley_of_idols(1), 1, buff, it).

% Vaults of Helia
type(vaults_of_helia, battlefield).
ability(vaults_of_helia, vaults_of_helia(1)).
trigger(vaults_of_helia(1), hold, you).
requires(vaults_of_helia(1), is(there, here)).
group(vaults_of_helia(2), 1, card_being_played).
such_that(vaults_of_helia(2), group(1), (type(unit); yours; non(supertype(token)))).
passive(vaults_of_helia(2), all(group(1)), costs_more(1)).
effect(vaults_of_helia(1), 1, delay(vaults_of_helia(2), this_turn), you).
