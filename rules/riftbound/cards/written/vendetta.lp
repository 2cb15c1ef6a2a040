% Cards of Vendetta, written directly and not by the card-text reader. Model-written.

% Baccai Sandspinner
type(baccai_sandspinner, unit). cost(baccai_sandspinner, 6, 0). printed_might(baccai_sandspinner, 6).
domain(baccai_sandspinner, fury). tag(baccai_sandspinner, shurima).
keyword(baccai_sandspinner, (empower; empowered)).
ability(baccai_sandspinner, (baccai_sandspinner(1); baccai_sandspinner(2); baccai_sandspinner(3))).
empower(baccai_sandspinner(1)).
price(baccai_sandspinner(1), energy(5)).
changes_cost_of(baccai_sandspinner(2), baccai_sandspinner(1)).
group(baccai_sandspinner(2), 1, rune).
such_that(baccai_sandspinner(2), group(1), yours).
requires(baccai_sandspinner(2), at_most(count(group(1)), 4)).
passive(baccai_sandspinner(2), me, costs_less(3, 0)).
requires(baccai_sandspinner(3), is(me, status(empowered))).
grants(baccai_sandspinner(3), me, (keyword(deflect, 1); keyword(assault, 2))).

% Dune Surfer
type(dune_surfer, unit). cost(dune_surfer, 3, 0). printed_might(dune_surfer, 3). domain(dune_surfer, fury).
tag(dune_surfer, shurima).
ability(dune_surfer, dune_surfer(1)).
passive(dune_surfer(1), here, ignores_tank).

% Forsaken Baccai
type(forsaken_baccai, unit). cost(forsaken_baccai, 2, 0). printed_might(forsaken_baccai, 2).
domain(forsaken_baccai, fury). tag(forsaken_baccai, shurima).
ability(forsaken_baccai, forsaken_baccai(1)).
trigger(forsaken_baccai(1), start_of(beginning), you).
group(forsaken_baccai(1), 1, rune).
requires(forsaken_baccai(1), at_most(plus(count_for(group(1), you), 1), count_for(group(1), opponents))).
effect(forsaken_baccai(1), 1, give(might(1), this_turn), me).

% Oasis Raider
type(oasis_raider, unit). cost(oasis_raider, 4, 0). printed_might(oasis_raider, 4). domain(oasis_raider, fury).
tag(oasis_raider, shurima).
ability(oasis_raider, oasis_raider(1)).
trigger(oasis_raider(1), start_of(beginning), you).
group(oasis_raider(1), 1, rune).
requires(oasis_raider(1), at_most(plus(count_for(group(1), you), 1), count_for(group(1), opponents))).
effect(oasis_raider(1), 1, give(might(2), this_turn), me).
effect(oasis_raider(1), 2, give(keyword(ganking, 1), this_turn), me).

% Consuming Curse
type(consuming_curse, spell). cost(consuming_curse, 2, 0). domain(consuming_curse, fury).
keyword(consuming_curse, action).
spell(consuming_curse, consuming_curse(1)).
target(consuming_curse(1), 1, unit).
such_that(consuming_curse(1), target(1), at_battlefield).
effect(consuming_curse(1), 1, deal(2), target(1)).
ability(consuming_curse, consuming_curse(2)).
group(consuming_curse(2), 1, card_in(trash)).
such_that(consuming_curse(2), group(1), (yours; relative(same_name, me))).
passive(consuming_curse(2), me, bonus_damage(count(group(1)))).

% Shadow Assassin
type(shadow_assassin, unit). cost(shadow_assassin, 5, 0). printed_might(shadow_assassin, 5).
domain(shadow_assassin, fury). tag(shadow_assassin, ionia).
ability(shadow_assassin, shadow_assassin(1)).
works_in(shadow_assassin(1), play).
group(shadow_assassin(1), 1, card_in(trash)).
such_that(shadow_assassin(1), group(1), (yours; relative(same_name, me))).
requires(shadow_assassin(1), some(group(1))).
passive(shadow_assassin(1), me, enters_ready).

% Decree of Rage
type(decree_of_rage, spell). cost(decree_of_rage, 1, 1). domain(decree_of_rage, fury).
keyword(decree_of_rage, action).
ability(decree_of_rage, decree_of_rage(1)).
passive(decree_of_rage(1), me, cannot(be_countered)).
spell(decree_of_rage, decree_of_rage(2)).
target(decree_of_rage(2), 1, unit).
such_that(decree_of_rage(2), target(1), (enemy; domain(calm))).
effect(decree_of_rage(2), 1, deal(4), target(1)).

% Morgana, Vindictive
type(morgana_vindictive, unit). supertype(morgana_vindictive, champion). cost(morgana_vindictive, 5, 1).
printed_might(morgana_vindictive, 5).
domain(morgana_vindictive, fury). tag(morgana_vindictive, demacia). tag(morgana_vindictive, morgana).
keyword(morgana_vindictive, ambush).
ability(morgana_vindictive, morgana_vindictive(1)).
trigger(morgana_vindictive(1), play, me).
target(morgana_vindictive(1), 1, unit).
effect(morgana_vindictive(1), 1, deal(damage_on(target(1))), target(1)).

% Akali, Deadly Weapon
type(akali_deadly_weapon, unit). supertype(akali_deadly_weapon, champion). cost(akali_deadly_weapon, 3, 0).
printed_might(akali_deadly_weapon, 3). domain(akali_deadly_weapon, fury). tag(akali_deadly_weapon, (ionia; akali)).
keyword(akali_deadly_weapon, (empower; empowered)).
ability(akali_deadly_weapon, (akali_deadly_weapon(1); akali_deadly_weapon(2); akali_deadly_weapon(3))).
empower(akali_deadly_weapon(1)).
price(akali_deadly_weapon(1), (energy(2); power(fury, 1))).
trigger(akali_deadly_weapon(2), move, me).
optional(akali_deadly_weapon(2)).
target(akali_deadly_weapon(2), 1, unit).
such_that(akali_deadly_weapon(2), target(1), (at_battlefield; either(relative(same_place, there), relative(same_place, from)))).
effect(akali_deadly_weapon(2), 1, deal(1), target(1)).
only_if(akali_deadly_weapon(2), 1, non(is(me, status(empowered)))).
effect(akali_deadly_weapon(2), 2, deal(2), target(1)).
only_if(akali_deadly_weapon(2), 2, is(me, status(empowered))).
requires(akali_deadly_weapon(3), is(me, status(empowered))).
grants(akali_deadly_weapon(3), me, might(1)).

% Endless Riches
type(endless_riches, gear). cost(endless_riches, 5, 1).
domain(endless_riches, fury).
ability(endless_riches, (endless_riches(1); endless_riches(2); endless_riches(3); endless_riches(4); endless_riches(5))).
trigger(endless_riches(1), play, me).
group(endless_riches(1), 1, (card_in(hand); card_in(trash))). such_that(endless_riches(1), group(1), yours).
effect(endless_riches(1), 1, banish, all(group(1))).
effect(endless_riches(1), 2, burn(7), you).
passive(endless_riches(2), you, skips(draw)).
group(endless_riches(3), 1, card_in(trash)). such_that(endless_riches(3), group(1), yours).
passive(endless_riches(3), all(group(1)), may_play_from(trash)).
replaces(endless_riches(4), (die; discard), any). requires(endless_riches(4), (is(it, owned); is(it, non(supertype(token))))).
effect(endless_riches(4), 1, banish, it).
passive(endless_riches(5), you, banishes_instead_of_trash).

% Affectionate Poro
type(affectionate_poro, unit). cost(affectionate_poro, 3, 0). printed_might(affectionate_poro, 3).
domain(affectionate_poro, calm). tag(affectionate_poro, poro). tag(affectionate_poro, noxus).
ability(affectionate_poro, affectionate_poro(1)).
trigger(affectionate_poro(1), combat_ends, me).
requires(affectionate_poro(1), non(is(me, this_turn(damage)))).
effect(affectionate_poro(1), 1, draw(1), you).

% Esteemed Hierophant
type(esteemed_hierophant, unit). cost(esteemed_hierophant, 5, 0). printed_might(esteemed_hierophant, 5).
domain(esteemed_hierophant, calm). tag(esteemed_hierophant, shurima).
ability(esteemed_hierophant, esteemed_hierophant(1)).
group(esteemed_hierophant(1), 1, rune).
such_that(esteemed_hierophant(1), group(1), yours).
requires(esteemed_hierophant(1), at_least(count(group(1)), 7)).
passive(esteemed_hierophant(1), me, spared_enemy_effect_damage).

% Sandstone Chimera
type(sandstone_chimera, unit). cost(sandstone_chimera, 7, 2). printed_might(sandstone_chimera, 8).
domain(sandstone_chimera, calm). tag(sandstone_chimera, shurima).
ability(sandstone_chimera, sandstone_chimera(1)).
requires(sandstone_chimera(1), is(me, at_battlefield)).
passive(sandstone_chimera(1), players, channels_only(1)).

% Crumbling Sands
type(crumbling_sands, spell). cost(crumbling_sands, 1, 1). domain(crumbling_sands, calm).
keyword(crumbling_sands, reaction).
spell(crumbling_sands, crumbling_sands(1)).
target(crumbling_sands(1), 1, spell).
group(crumbling_sands(1), 1, spell).
such_that(crumbling_sands(1), group(1), (enemy; relative(different, target(1)))).
effect(crumbling_sands(1), 1, counter, target(1)).
only_if(crumbling_sands(1), 1, at_least(so_far(play, group(1)), 1)).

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

% Helm of Suppression
type(helm_of_suppression, gear). cost(helm_of_suppression, 4, 1). domain(helm_of_suppression, calm).
keyword(helm_of_suppression, empower).
ability(helm_of_suppression, (helm_of_suppression(1); helm_of_suppression(2); helm_of_suppression(3))).
empower(helm_of_suppression(1)).
price(helm_of_suppression(1), (energy(4); power(calm, 1))).
group((helm_of_suppression(2); helm_of_suppression(3)), 1, card_being_played).
such_that((helm_of_suppression(2); helm_of_suppression(3)), group(1), (enemy; type(spell))).
passive(helm_of_suppression(2), all(group(1)), costs_more(1)).
requires(helm_of_suppression(3), is(me, status(empowered))).
passive(helm_of_suppression(3), all(group(1)), power_more(any, 1)).

% Decree of Insight
type(decree_of_insight, spell). cost(decree_of_insight, 1, 0). domain(decree_of_insight, mind).
keyword(decree_of_insight, reaction).
ability(decree_of_insight, decree_of_insight(1)).
works_in(decree_of_insight(1), play).
passive(decree_of_insight(1), me, ignores_deflect).
spell(decree_of_insight, decree_of_insight(2)).
target(decree_of_insight(2), 1, unit).
such_that(decree_of_insight(2), target(1), (enemy; domain(body))).
effect(decree_of_insight(2), 1, give(might(-5), this_turn), target(1)).

% Swain, Visionary
type(swain_visionary, unit). supertype(swain_visionary, champion). cost(swain_visionary, 6, 1).
printed_might(swain_visionary, 6). domain(swain_visionary, mind). tag(swain_visionary, (noxus; swain; demon)).
keyword(swain_visionary, vision).
ability(swain_visionary, swain_visionary(1)).
trigger(swain_visionary(1), conquer, me).
group(swain_visionary(1), 1, unit).
group(swain_visionary(1), 2, gear).
group(swain_visionary(1), 3, spell).
such_that(swain_visionary(1), (group(1); group(2)), non(supertype(token))).
requires(swain_visionary(1), at_least(your_deeds(play, (group(1); group(2); group(3))), 1)).
effect(swain_visionary(1), 1, gain_points(1), you).

% Temporal Breach
type(temporal_breach, spell). cost(temporal_breach, 2, 1).
domain(temporal_breach, mind).
keyword(temporal_breach, hidden).
spell(temporal_breach, temporal_breach(1)).
target(temporal_breach(1), 1, unit).
effect(temporal_breach(1), 1, banish, target(1)).
effect(temporal_breach(1), 2, played_by(owner_of(subject(1))), affected(1)).
played_with(temporal_breach(1), 2, (to(place_of(subject(1))); ignoring(cost))).

% Jayce, Brilliant Inventor
type(jayce_brilliant_inventor, unit). supertype(jayce_brilliant_inventor, champion). cost(jayce_brilliant_inventor, 6, 1).
printed_might(jayce_brilliant_inventor, 6). domain(jayce_brilliant_inventor, mind).
tag(jayce_brilliant_inventor, (jayce; piltover)).
ability(jayce_brilliant_inventor, (jayce_brilliant_inventor(1); jayce_brilliant_inventor(2))).
trigger(jayce_brilliant_inventor(1), play, me).
trigger(jayce_brilliant_inventor(2), play, any).
nth_time(jayce_brilliant_inventor(2), 1).
requires(jayce_brilliant_inventor(2), (is(it, type(gear)); is(it, non(supertype(token))); is(by, yours))).
optional((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2))).
target((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2)), 1, (unit; gear; rune; legend)).
such_that((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2)), target(1), (another; status(exhausted))).
effect((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2)), 1, ready, target(1)).

% Mel, Newly Awakened
type(mel_newly_awakened, unit). supertype(mel_newly_awakened, champion). cost(mel_newly_awakened, 4, 1).
printed_might(mel_newly_awakened, 4). domain(mel_newly_awakened, mind). tag(mel_newly_awakened, (noxus; mel)).
keyword(mel_newly_awakened, (empower; empowered)).
ability(mel_newly_awakened, (mel_newly_awakened(1); mel_newly_awakened(2); mel_newly_awakened(3); mel_newly_awakened(4))).
trigger(mel_newly_awakened(1), play, me).
effect(mel_newly_awakened(1), 1, draw(1), you).
empower(mel_newly_awakened(2)).
price(mel_newly_awakened(2), energy(3)).
requires((mel_newly_awakened(3); mel_newly_awakened(4)), is(me, status(empowered))).
group(mel_newly_awakened(3), 1, (spell; ability)).
such_that(mel_newly_awakened(3), group(1), yours).
passive(mel_newly_awakened(3), all(group(1)), cannot(be_countered)).
passive(mel_newly_awakened(4), you, weakens_more(1)).

% Jagged Cutlass
type(jagged_cutlass, gear). cost(jagged_cutlass, 3, 0). domain(jagged_cutlass, body). tag(jagged_cutlass, equipment).
might_bonus(jagged_cutlass, 2).
keyword(jagged_cutlass, equip).
ability(jagged_cutlass, jagged_cutlass(1)).
equip(jagged_cutlass(1)).
price(jagged_cutlass(1), power(body, 1)).
effect_text(jagged_cutlass, jagged_cutlass(2)).
passive(jagged_cutlass(2), me, cannot(be_moved_by_enemies)).

% Legion Marauder
type(legion_marauder, unit). cost(legion_marauder, 2, 0). printed_might(legion_marauder, 2). domain(legion_marauder, body).
tag(legion_marauder, (trifarian; noxus)).
keyword(legion_marauder, (empower; empowered)).
ability(legion_marauder, (legion_marauder(1); legion_marauder(2))).
empower(legion_marauder(1)).
price(legion_marauder(1), one_of(legion_marauder(3), legion_marauder(4))).
price(legion_marauder(3), energy(1)).
price(legion_marauder(4), power(body, 1)).
requires(legion_marauder(2), is(me, status(empowered))).
grants(legion_marauder(2), me, might(1)).

% Ambessa, The Wolf
type(ambessa_the_wolf, unit). supertype(ambessa_the_wolf, champion). cost(ambessa_the_wolf, 4, 0).
printed_might(ambessa_the_wolf, 4). domain(ambessa_the_wolf, body). tag(ambessa_the_wolf, (noxus; ambessa)).
keyword(ambessa_the_wolf, (empower; empowered)).
ability(ambessa_the_wolf, (ambessa_the_wolf(1); ambessa_the_wolf(2); ambessa_the_wolf(3))).
empower(ambessa_the_wolf(1)).
price(ambessa_the_wolf(1), (energy(3); power(body, 1))).
requires((ambessa_the_wolf(2); ambessa_the_wolf(3)), is(me, status(empowered))).
grants(ambessa_the_wolf(2), me, might(3)).
requires(ambessa_the_wolf(3), is(me, non(in_combat))).
passive(ambessa_the_wolf(3), me, cannot(take_damage)).

% Decree of Strength
type(decree_of_strength, spell). cost(decree_of_strength, 1, 0). domain(decree_of_strength, body).
spell(decree_of_strength, decree_of_strength(1)).
target(decree_of_strength(1), 1, player).
such_that(decree_of_strength(1), target(1), enemy).
group(decree_of_strength(1), 1, card_in(hand)).
such_that(decree_of_strength(1), group(1), relative(controlled_by, target(1))).
effect(decree_of_strength(1), 1, reveal, all(group(1))).
group(decree_of_strength(1), 2, among(subject(1))).
such_that(decree_of_strength(1), group(2), domain(mind)).
effect(decree_of_strength(1), 2, pick(group(2)), you).
effect(decree_of_strength(1), 3, choose, affected(2)).
effect(decree_of_strength(1), 4, each(decree_of_strength(2)), target(1)).
effect(decree_of_strength(2), 1, recycle, earlier(3)).

% Gangplank, Naval
type(gangplank_naval, unit). supertype(gangplank_naval, champion). cost(gangplank_naval, 6, 0).
printed_might(gangplank_naval, 6). domain(gangplank_naval, body). tag(gangplank_naval, (bilgewater; gangplank)).
keyword(gangplank_naval, (empower; empowered)).
ability(gangplank_naval, (gangplank_naval(1); gangplank_naval(2))).
empower(gangplank_naval(1)).
price(gangplank_naval(1), power(body, 2)).
replaces(gangplank_naval(2), (stun; lose_might; return_to_hand), me).
requires(gangplank_naval(2), (is(me, status(empowered)); chosen_by_cause)).
effect(gangplank_naval(2), 1, give(might(3), this_turn), me).

% Jayce, Hammer in Hand
type(jayce_hammer_in_hand, unit). supertype(jayce_hammer_in_hand, champion). cost(jayce_hammer_in_hand, 4, 1).
printed_might(jayce_hammer_in_hand, 5). domain(jayce_hammer_in_hand, body). tag(jayce_hammer_in_hand, (jayce; piltover)).
ability(jayce_hammer_in_hand, jayce_hammer_in_hand(1)).
trigger(jayce_hammer_in_hand(1), ready, me).
modes(jayce_hammer_in_hand(1), 3).
effect(jayce_hammer_in_hand(1), 1, give(keyword(assault, 2), this_turn), me).
only_if(jayce_hammer_in_hand(1), 1, mode(1)).
effect(jayce_hammer_in_hand(1), 2, give(keyword(deflect, 2), this_turn), me).
only_if(jayce_hammer_in_hand(1), 2, mode(2)).
effect(jayce_hammer_in_hand(1), 3, give(keyword(ganking, 1), this_turn), me).
only_if(jayce_hammer_in_hand(1), 3, mode(3)).

% Wild Claw
type(wild_claw, spell). cost(wild_claw, 7, 1). domain(wild_claw, body).
spell(wild_claw, wild_claw(1)).
effect(wild_claw(1), 1, look(5), you).
group(wild_claw(1), (1; 2), among(affected(1))).
such_that(wild_claw(1), group(1), either(type(unit), type(gear))).
quantity(wild_claw(1), group(1), 0, 1).
effect(wild_claw(1), 2, pick(group(1)), you).
effect(wild_claw(1), 3, banish, affected(2)).
effect(wild_claw(1), 4, play, affected(3)).
played_with(wild_claw(1), 4, costing_less(5)).
such_that(wild_claw(1), group(2), in_zone(deck)).
effect(wild_claw(1), 5, recycle, all(group(2))).
effect(wild_claw(1), 6, may, affected(4)).
effect(wild_claw(1), 7, do_this(wild_claw(2)), affected(4)).
only_if(wild_claw(1), 7, did(6)).
effect(wild_claw(2), 1, empower, watched).

% Cataclysmic Duel
type(cataclysmic_duel, spell). cost(cataclysmic_duel, 8, 3).
domain(cataclysmic_duel, body).
spell(cataclysmic_duel, cataclysmic_duel(1)).
group(cataclysmic_duel(1), 1, unit). such_that(cataclysmic_duel(1), group(1), non(relative(same, affected(1)))).
effect(cataclysmic_duel(1), 1, each(cataclysmic_duel(2)), players).
effect(cataclysmic_duel(1), 2, kill, all(group(1))).
group(cataclysmic_duel(2), 1, unit). such_that(cataclysmic_duel(2), group(1), yours).
effect(cataclysmic_duel(2), 1, pick(group(1)), you).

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

% Shadow Order Disciple
type(shadow_order_disciple, unit). cost(shadow_order_disciple, 2, 0). printed_might(shadow_order_disciple, 2).
domain(shadow_order_disciple, chaos). tag(shadow_order_disciple, ionia).
ability(shadow_order_disciple, shadow_order_disciple(1)).
trigger(shadow_order_disciple(1), move, me).
price(shadow_order_disciple(1), do(burn(1), you)).
effect(shadow_order_disciple(1), 1, give(might(1), this_turn), me).

% Spiderling
type(spiderling, unit). cost(spiderling, 3, 0). printed_might(spiderling, 1).
domain(spiderling, chaos). tag(spiderling, shadow_isles). tag(spiderling, spider).
keyword(spiderling, hidden).
ability(spiderling, spiderling(1)).
group(spiderling(1), 1, unit).
such_that(spiderling(1), group(1), (yours; another; here; relative(same_name, me))).
grants(spiderling(1), me, might(count(group(1)))).

% Stargazer
type(stargazer, unit). cost(stargazer, 5, 0). printed_might(stargazer, 4). domain(stargazer, chaos).
tag(stargazer, mount_targon).
ability(stargazer, stargazer(1)).
group(stargazer(1), 1, card_being_played).
such_that(stargazer(1), group(1), (yours; type(spell); keyword(flow))).
requires(stargazer(1), played_from(trash)).
passive(stargazer(1), all(group(1)), costs_less(2, 1)).

% Forgotten Relic
type(forgotten_relic, gear). cost(forgotten_relic, 5, 0). domain(forgotten_relic, chaos).
ability(forgotten_relic, forgotten_relic(1)).
trigger(forgotten_relic(1), play, me).
trigger(forgotten_relic(1), start_of(beginning), you).
effect(forgotten_relic(1), 1, burn(1), you).
effect(forgotten_relic(1), 2, do_this(forgotten_relic(2)), affected(1)).
only_if(forgotten_relic(1), 2, is(affected(1), type(unit))).
target(forgotten_relic(2), 1, unit).
such_that(forgotten_relic(2), target(1), friendly).
effect(forgotten_relic(2), 1, give(might(might_of(watched)), this_turn), target(1)).
% The Might comes from the trigger condition, so it is known even if the card then leaves the trash (359.3.f.3).
new_note(reflex, last(Object), might(Might)) :-
    acts(_, do_this(forgotten_relic(2)), Object, _), card(Object, Card), printed_might(Card, Might).
new_note(reflex, last(Object), might(Might)) :-
    acts(_, do_this(forgotten_relic(2)), Object, _), holds(printed_might(Object, Might)).

% Zed, Without a Sound
type(zed_without_a_sound, unit). supertype(zed_without_a_sound, champion). cost(zed_without_a_sound, 5, 0).
printed_might(zed_without_a_sound, 5). domain(zed_without_a_sound, chaos). tag(zed_without_a_sound, (ionia; zed)).
ability(zed_without_a_sound, (zed_without_a_sound(1); zed_without_a_sound(2))).
trigger(zed_without_a_sound(1), conquer, me).
effect(zed_without_a_sound(1), 1, play_token(shadow_clone, 1), you).
played_with(zed_without_a_sound(1), 1, to(base)).
activated(zed_without_a_sound(2)).
speed(zed_without_a_sound(2), action).
price(zed_without_a_sound(2), (energy(1); power(chaos, 1))).
target(zed_without_a_sound(2), 1, unit).
such_that(zed_without_a_sound(2), target(1), (yours; called(shadow_clone))).
effect(zed_without_a_sound(2), 1, swap_places(target(1)), me).

% Kennen, Storm of Shuriken
type(kennen_storm_of_shuriken, unit). supertype(kennen_storm_of_shuriken, champion). cost(kennen_storm_of_shuriken, 3, 1).
printed_might(kennen_storm_of_shuriken, 4). domain(kennen_storm_of_shuriken, chaos).
tag(kennen_storm_of_shuriken, (yordle; kennen)).
ability(kennen_storm_of_shuriken, (kennen_storm_of_shuriken(1); kennen_storm_of_shuriken(2))).
trigger(kennen_storm_of_shuriken(1), play, me).
effect(kennen_storm_of_shuriken(1), 1, burn(2), you).
trigger(kennen_storm_of_shuriken(2), conquer, me).
target(kennen_storm_of_shuriken(2), 1, card_in(trash)).
such_that(kennen_storm_of_shuriken(2), target(1), (yours; type(spell))).
effect(kennen_storm_of_shuriken(2), 1, give(rule(flows_for_its_cost), this_turn), target(1)).

% Kharox
type(kharox, unit). cost(kharox, 6, 0). printed_might(kharox, 5). domain(kharox, chaos). tag(kharox, (spirit; shadow_isles)).
keyword(kharox, empower).
ability(kharox, (kharox(1); kharox(2))).
empower(kharox(1)).
price(kharox(1), (energy(6); power(chaos, 2))).
trigger(kharox(2), empower, me).
target(kharox(2), 1, player).
such_that(kharox(2), target(1), enemy).
effect(kharox(2), 1, burn(3), target(1)).
effect(kharox(2), 2, may, subject(1)).
effect(kharox(2), 3, do_this(kharox(3)), subject(1)).
only_if(kharox(2), 3, did(2)).
target(kharox(3), 1, card_in(trash)).
such_that(kharox(3), target(1), (type(unit); relative(controlled_by, watched))).
effect(kharox(3), 1, play, target(1)).
played_with(kharox(3), 1, ignoring(cost)).

% Dragon Form
type(dragon_form, spell). cost(dragon_form, 3, 0). domain(dragon_form, order).
keyword(dragon_form, flow).
spell(dragon_form, dragon_form(1)).
target(dragon_form(1), 1, unit).
effect(dragon_form(1), 1, give(base_might(5), this_turn), target(1)).
ability(dragon_form, dragon_form(2)).
flow(dragon_form(2)).
price(dragon_form(2), energy(3)).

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

% Ki Barrier
type(ki_barrier, spell). cost(ki_barrier, 2, 1). domain(ki_barrier, order).
keyword(ki_barrier, reaction).
spell(ki_barrier, ki_barrier(1)).
target(ki_barrier(1), 1, unit).
effect(ki_barrier(1), 1, prevent(7, this_turn), target(1)).

% Fallen Feline
type(fallen_feline, unit). cost(fallen_feline, 2, 1). printed_might(fallen_feline, 3). domain(fallen_feline, order).
tag(fallen_feline, (cat; piltover)).
ability(fallen_feline, (fallen_feline(1); fallen_feline(2))).
trigger(fallen_feline(1), play, me).
effect(fallen_feline(1), 1, name_a_spell, you).
requires(fallen_feline(2), is(me, at_battlefield)).
group(fallen_feline(2), 1, card_being_played).
such_that(fallen_feline(2), group(1), (enemy; type(spell); called_as_named)).
passive(fallen_feline(2), all(group(1)), cannot(be_played)).

% Glowstone
type(glowstone, gear). cost(glowstone, 2, 0). domain(glowstone, order).
keyword(glowstone, empower).
ability(glowstone, (glowstone(1); glowstone(2); glowstone(3))).
empower(glowstone(1)).
price(glowstone(1), power(any, 2)).
activated(glowstone(2)).
price(glowstone(2), (do(disempower, me); do(exhaust, me))).
target(glowstone(2), 1, player).
effect(glowstone(2), 1, give_control(target(1), for_good), me).
effect(glowstone(2), 2, recall, me).
trigger(glowstone(3), start_of(ending), you).
group(glowstone(3), 1, unit).
such_that(glowstone(3), group(1), yours).
effect(glowstone(3), 1, kill, me).
effect(glowstone(3), 2, deal(5), all(group(1))).

% Kayle, Justified
type(kayle_justified, unit). supertype(kayle_justified, champion). cost(kayle_justified, 3, 0).
printed_might(kayle_justified, 3). domain(kayle_justified, order). tag(kayle_justified, (mount_targon; kayle)).
keyword(kayle_justified, empower).
ability(kayle_justified, (kayle_justified(1); kayle_justified(2); kayle_justified(3); kayle_justified(4))).
empower(kayle_justified(1)).
price(kayle_justified(1), energy(3)).
passive(kayle_justified(2), me, empowered_up_to(3)).
grants(kayle_justified(3), me, might(times(2, times_over(me, empowered)))).
requires(kayle_justified(4), at_least(times_over(me, empowered), 3)).
grants(kayle_justified(4), me, (keyword(deflect, 3); keyword(ganking, 1))).

% Shady Spectacles
type(shady_spectacles, gear). cost(shady_spectacles, 4, 0). might_bonus(shady_spectacles, 0).
domain(shady_spectacles, order). tag(shady_spectacles, equipment).
keyword(shady_spectacles, equip).
ability(shady_spectacles, (shady_spectacles(1); shady_spectacles(2))).
equip(shady_spectacles(1)).
price(shady_spectacles(1), (energy(1); power(order, 1))).
as_attached(shady_spectacles(2)).
group(shady_spectacles(2), 1, unit).
such_that(shady_spectacles(2), group(1), (friendly; non(relative(same, it)))).
effect(shady_spectacles(2), 1, pick(group(1)), you).
effect(shady_spectacles(2), 2, copy(affected(1), while_attached), it).

% Akali, Rogue Assassin
type(akali_rogue_assassin, legend). domain(akali_rogue_assassin, (fury; calm)). tag(akali_rogue_assassin, akali).
keyword(akali_rogue_assassin, empower).
ability(akali_rogue_assassin, (akali_rogue_assassin(1); akali_rogue_assassin(2))).
empower(akali_rogue_assassin(1)).
price(akali_rogue_assassin(1), (energy(3); power(any, 1))).
activated(akali_rogue_assassin(2)).
speed(akali_rogue_assassin(2), action).
price(akali_rogue_assassin(2), do(exhaust, me)).
target(akali_rogue_assassin(2), 1, unit).
such_that(akali_rogue_assassin(2), target(1), (friendly; in_showdown)).
effect(akali_rogue_assassin(2), 1, move(base), target(1)).
only_if(akali_rogue_assassin(2), 1, your_turn).
effect(akali_rogue_assassin(2), 2, ready, subject(1)).
only_if(akali_rogue_assassin(2), 2, is(me, status(empowered))).

% Dominus
type(dominus, spell). supertype(dominus, signature). cost(dominus, 4, 0). domain(dominus, (fury; body)).
tag(dominus, renekton).
keyword(dominus, action).
spell(dominus, dominus(1)).
target(dominus(1), 1, unit).
effect(dominus(1), 1, double_might(this_turn), target(1)).
effect(dominus(1), 2, give(ability(dominus(2)), this_turn), subject(1)).
activated(dominus(2)).
price(dominus(2), power(any, 2)).
effect(dominus(2), 1, ready, me).

% Zed, Master of Shadows
type(zed_master_of_shadows, legend). domain(zed_master_of_shadows, (fury; chaos)). tag(zed_master_of_shadows, zed).
ability(zed_master_of_shadows, (zed_master_of_shadows(1); zed_master_of_shadows(2))).
trigger(zed_master_of_shadows(1), banish, any).
requires(zed_master_of_shadows(1), (is(it, owned); is(it, non(supertype(token))); is(by, yours))).
effect(zed_master_of_shadows(1), 1, empower, me).
activated(zed_master_of_shadows(2)).
speed(zed_master_of_shadows(2), action).
price(zed_master_of_shadows(2), (do(disempower, me); do(exhaust, me))).
group(zed_master_of_shadows(2), 1, card_in(hand)).
such_that(zed_master_of_shadows(2), group(1), yours).
effect(zed_master_of_shadows(2), 1, pick(group(1)), you).
effect(zed_master_of_shadows(2), 2, discard, affected(1)).
effect(zed_master_of_shadows(2), 3, draw(1), you).

% Nasus, Curator of the Sands
type(nasus_curator_of_the_sands, legend). domain(nasus_curator_of_the_sands, (calm; mind)).
tag(nasus_curator_of_the_sands, nasus).
ability(nasus_curator_of_the_sands, (nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2))).
trigger(nasus_curator_of_the_sands(1), play, any).
requires(nasus_curator_of_the_sands(1), (is(it, either(type(unit), type(gear))); is(it, energy_at_least(7)))).
trigger(nasus_curator_of_the_sands(2), activate, any).
requires(nasus_curator_of_the_sands(2), at_least(event_amount, 7)).
requires((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), is(by, yours)).
optional((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2))).
price((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), do(exhaust, me)).
target((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), 1, rune).
quantity((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), target(1), 0, 2).
effect((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), 1, ready, target(1)).

% Shadow Dash
type(shadow_dash, spell). supertype(shadow_dash, signature). cost(shadow_dash, 2, 1). domain(shadow_dash, (calm; order)).
tag(shadow_dash, shen).
spell(shadow_dash, shadow_dash(1)).
target(shadow_dash(1), 1, unit).
such_that(shadow_dash(1), target(1), enemy).
group(shadow_dash(1), (1; 2), unit).
such_that(shadow_dash(1), (group(1); group(2)), yours).
such_that(shadow_dash(1), destination(1), (at_battlefield; has_here(group(1)))).
effect(shadow_dash(1), 1, move(destination(1)), target(1)).
such_that(shadow_dash(1), group(2), relative(same_place, destination(1))).
effect(shadow_dash(1), 2, give(might(1), this_turn), all(group(2))).
only_if(shadow_dash(1), 2, equals(count(group(2)), 2)).
keyword(shadow_dash, flow).
ability(shadow_dash, shadow_dash(2)).
flow(shadow_dash(2)).
price(shadow_dash(2), (energy(5); power(any, 2))).

% Rebuttal
type(rebuttal, spell). supertype(rebuttal, signature). cost(rebuttal, 1, 1). domain(rebuttal, (mind; chaos)).
tag(rebuttal, mel).
keyword(rebuttal, reaction).
spell(rebuttal, rebuttal(1)).
target(rebuttal(1), 1, spell).
such_that(rebuttal(1), target(1), energy_at_most(4)).
effect(rebuttal(1), 1, pay(rebuttal(2)), you).
price(rebuttal(2), power(any, 1)).
effect(rebuttal(1), 2, take_control, target(1)).
effect(rebuttal(1), 3, rechoose, target(1)).
only_if(rebuttal(1), (2; 3), did(1)).
effect(rebuttal(1), 4, counter, target(1)).
only_if(rebuttal(1), 4, non(did(1))).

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

% Dragon Roost
type(dragon_roost, battlefield).
ability(dragon_roost, dragon_roost(1)).
passive(dragon_roost(1), players, may_pay_to_play_here(dragon, dragon_roost(2))).
price(dragon_roost(2), power(any, 2)).

% Heisho, Shell of the World
type(heisho_shell_of_the_world, battlefield).
ability(heisho_shell_of_the_world, heisho_shell_of_the_world(1)).
group(heisho_shell_of_the_world(1), 1, (unit; gear)).
such_that(heisho_shell_of_the_world(1), group(1), here).
passive(heisho_shell_of_the_world(1), all(group(1)), waives_deflect).

% Mystic Vortex
type(mystic_vortex, battlefield).
ability(mystic_vortex, mystic_vortex(1)).
requires(mystic_vortex(1), is(me, in_showdown)).
group(mystic_vortex(1), 1, card_being_played).
such_that(mystic_vortex(1), group(1), (keyword(reaction); non(supertype(token)))).
passive(mystic_vortex(1), all(group(1)), power_more(any, 1)).

% Piltovan Forge
type(piltovan_forge, battlefield).
ability(piltovan_forge, piltovan_forge(1)).
group(piltovan_forge(1), 1, ability_being_played).
such_that(piltovan_forge(1), group(1), (friendly; type(gear))).
group(piltovan_forge(1), 2, gear).
such_that(piltovan_forge(1), group(2), friendly).
requires(piltovan_forge(1), at_most(so_far(activate, group(2)), 0)).
passive(piltovan_forge(1), all(group(1)), costs_less(1, 0)).

% Risen Altar
type(risen_altar, battlefield).
ability(risen_altar, risen_altar(1)).
group(risen_altar(1), 1, ability_being_played).
such_that(risen_altar(1), group(1), (yours; type(unit); here)).
passive(risen_altar(1), all(group(1)), empower_costs(energy_or_power_less)).

% Sandswept Tomb
type(sandswept_tomb, battlefield).
ability(sandswept_tomb, sandswept_tomb(1)).
group(sandswept_tomb(1), 1, card_being_played).
such_that(sandswept_tomb(1), group(1), (type(spell); targets_its_friend(group(2)))).
group(sandswept_tomb(1), 2, unit).
such_that(sandswept_tomb(1), group(2), here).
passive(sandswept_tomb(1), all(group(1)), power_less(any, 1)).

% Shadow Temple
type(shadow_temple, battlefield).
ability(shadow_temple, shadow_temple(1)).
trigger(shadow_temple(1), hold, you). requires(shadow_temple(1), is(there, here)).
effect(shadow_temple(1), 1, burn(3), you).

% Threshold of the Gray
type(threshold_of_the_gray, battlefield).
ability(threshold_of_the_gray, threshold_of_the_gray(1)).
trigger(threshold_of_the_gray(1), combat_begins, me).
effect(threshold_of_the_gray(1), 1, add(energy, 1), combatants).

% Ol' Poro
type(ol_poro, unit). cost(ol_poro, 2, 0). printed_might(ol_poro, 4). domain(ol_poro, calm). tag(ol_poro, (poro; bandle_city)).
ability(ol_poro, ol_poro(1)).
works_in(ol_poro(1), play). requires(ol_poro(1), (your_turn; is(you, turns_at_most(3)))).
passive(ol_poro(1), me, cannot(be_played)).

% Otterpus
type(otterpus, unit). cost(otterpus, 2, 0). printed_might(otterpus, 2). domain(otterpus, mind). tag(otterpus, bandle_city).
ability(otterpus, otterpus(1)).
group(otterpus(1), 1, player). such_that(otterpus(1), group(1), (turn_players; turns_at_most(2))).
passive(otterpus(1), all(group(1)), draws_instead_of_scoring).
