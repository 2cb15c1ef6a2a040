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

% Sharkling
type(sharkling, unit). cost(sharkling, 3, 0). printed_might(sharkling, 1). domain(sharkling, fury). tag(sharkling, bilgewater).
keyword(sharkling, accelerate).
keyword(sharkling, assault, 4).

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
passive(master_yi_unstoppable(4), me, cannot(be_chosen_by_enemies)).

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
such_that(fate_weaver(1), group(1), (type(spell); energy_at_least(4))).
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
such_that(crescent_strike(1), group(1), (non(relative(same, subject(1))); enemy; relative(same_place, target(1)))).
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

% Sprite Queen
type(sprite_queen, unit). cost(sprite_queen, 7, 1). printed_might(sprite_queen, 6). domain(sprite_queen, mind).
tag(sprite_queen, (fae; ionia)).
ability(sprite_queen, sprite_queen(1)).
trigger(sprite_queen(1), play, me).
trigger(sprite_queen(1), start_of(beginning), you).
effect(sprite_queen(1), 1, play_token(sprite, 1), you).
played_with(sprite_queen(1), 1, (to(base); ready)).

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

% Angler Beast
type(angler_beast, unit). cost(angler_beast, 5, 1). printed_might(angler_beast, 5). domain(angler_beast, chaos).
tag(angler_beast, bilgewater).
ability(angler_beast, angler_beast(1)).
trigger(angler_beast(1), play, me).
group(angler_beast(1), 1, unit).
such_that(angler_beast(1), group(1), might_at_most(2)).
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

% Diana, No Longer Human
type(diana_no_longer_human, unit). supertype(diana_no_longer_human, champion). cost(diana_no_longer_human, 4, 1).
printed_might(diana_no_longer_human, 3). domain(diana_no_longer_human, chaos). tag(diana_no_longer_human, (diana; mount_targon)).
keyword(diana_no_longer_human, ambush).
ability(diana_no_longer_human, diana_no_longer_human(1)).
trigger(diana_no_longer_human(1), play, any).
requires(diana_no_longer_human(1), (is(it, type(spell)); is(by, yours))).
effect(diana_no_longer_human(1), 1, give(might(2), this_turn), me).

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
such_that(soul_harvest(1), target(1), (at_battlefield; might_at_most(3))).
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

% Shadow's Call
type(shadows_call, spell). cost(shadows_call, 2, 0). domain(shadows_call, order).
spell(shadows_call, shadows_call(1)).
target(shadows_call(1), 1, unit).
such_that(shadows_call(1), target(1), (friendly; non(keyword(temporary)))).
effect(shadows_call(1), 1, give(keyword(temporary, 1), for_good), target(1)).
effect(shadows_call(1), 2, draw(2), you).

% Starhound
type(starhound, unit). cost(starhound, 5, 1). printed_might(starhound, 6). domain(starhound, order).
tag(starhound, (dog; mount_targon)).
ability(starhound, starhound(1)).
trigger(starhound(1), play, me).
target(starhound(1), 1, card_in(trash)).
such_that(starhound(1), target(1), (either(tag(bird), either(tag(cat), either(tag(dog), tag(poro)))); yours)).
effect(starhound(1), 1, return_to_hand, target(1)).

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

% The Ruination
type(the_ruination, spell). cost(the_ruination, 9, 3). domain(the_ruination, order).
spell(the_ruination, the_ruination(1)).
group(the_ruination(1), 1, unit).
effect(the_ruination(1), 1, kill, all(group(1))).

% Rengar, Pridestalker
type(rengar_pridestalker, legend). domain(rengar_pridestalker, (fury; body)). tag(rengar_pridestalker, rengar).
ability(rengar_pridestalker, rengar_pridestalker(1)).
trigger(rengar_pridestalker(1), play, any).
requires(rengar_pridestalker(1), (is(it, type(unit)); is(by, yours))).
target(rengar_pridestalker(1), 1, unit).
effect(rengar_pridestalker(1), 1, give(might(1), this_turn), target(1)).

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
only_if(death_from_below(1), 2, is(subject(1), might_at_most(3))).

% Vi, Piltover Enforcer
type(vi_piltover_enforcer, legend). domain(vi_piltover_enforcer, (fury; order)). tag(vi_piltover_enforcer, vi).
ability(vi_piltover_enforcer, vi_piltover_enforcer(1)).
trigger(vi_piltover_enforcer(1), conquer, you).
requires(vi_piltover_enforcer(1), at_least(excess_damage, 3)).
optional(vi_piltover_enforcer(1)).
price(vi_piltover_enforcer(1), do(exhaust, me)).
target(vi_piltover_enforcer(1), 1, unit).
effect(vi_piltover_enforcer(1), 1, ready, target(1)).

% Lillia, Bashful Bloom
type(lillia_bashful_bloom, legend). domain(lillia_bashful_bloom, (calm; mind)). tag(lillia_bashful_bloom, lillia).
ability(lillia_bashful_bloom, lillia_bashful_bloom(1)).
activated(lillia_bashful_bloom(1)).
price(lillia_bashful_bloom(1), (energy(4); do(exhaust, me))).
effect(lillia_bashful_bloom(1), 1, play_token(sprite, 1), you).
played_with(lillia_bashful_bloom(1), 1, ready).
group(lillia_bashful_bloom(1), 1, unit).
such_that(lillia_bashful_bloom(1), group(1), (friendly; keyword(temporary))).
passive(lillia_bashful_bloom(1), me, costs_less(count(group(1)), 0)).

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

% Moonfall
type(moonfall, spell). supertype(moonfall, signature). cost(moonfall, 3, 1). domain(moonfall, (mind; chaos)).
tag(moonfall, diana).
keyword(moonfall, action).
spell(moonfall, moonfall(1)).
group(moonfall(1), 1, unit).
such_that(moonfall(1), group(1), yours).
target(moonfall(1), 1, battlefield).
such_that(moonfall(1), target(1), has_here(group(1))).
effect(moonfall(1), 1, may, target(2)).
target(moonfall(1), 2, unit).
quantity(moonfall(1), target(2), 0, 1).
such_that(moonfall(1), target(2), enemy).
effect(moonfall(1), 2, move(target(1)), target(2)).
only_if(moonfall(1), 2, did(1)).
group(moonfall(1), 2, unit).
such_that(moonfall(1), group(2), (enemy; relative(same_place, target(1)))).
effect(moonfall(1), 3, give(might(-2), this_turn), all(group(2))).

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

% Trapping Grounds
type(trapping_grounds, battlefield).
ability(trapping_grounds, trapping_grounds(1)).
trigger(trapping_grounds(1), conquer, you).
requires(trapping_grounds(1), (is(there, here); at_least(excess_damage, 3))).
effect(trapping_grounds(1), 1, play_token(bird, 1), you).

% Vaults of Helia
type(vaults_of_helia, battlefield).
ability(vaults_of_helia, vaults_of_helia(1)).
trigger(vaults_of_helia(1), hold, you).
requires(vaults_of_helia(1), is(there, here)).
group(vaults_of_helia(2), 1, card_being_played).
such_that(vaults_of_helia(2), group(1), (type(unit); yours; non(supertype(token)))).
passive(vaults_of_helia(2), all(group(1)), costs_more(1)).
effect(vaults_of_helia(1), 1, delay(vaults_of_helia(2), this_turn), you).
