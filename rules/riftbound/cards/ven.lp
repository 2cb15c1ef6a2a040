% The set VEN, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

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

% Blade Twirler
type(blade_twirler, unit). cost(blade_twirler, 4, 0). printed_might(blade_twirler, 4). domain(blade_twirler, fury).
tag(blade_twirler, (yordle; ionia)).
ability(blade_twirler, blade_twirler(1)).
trigger(blade_twirler(1), move, me).
nth_time(blade_twirler(1), 1).
target(blade_twirler(1), 1, player).
effect(blade_twirler(1), 1, burn(1), target(1)).

% Brittle Steel
type(brittle_steel, spell). cost(brittle_steel, 2, 1). domain(brittle_steel, fury).
spell(brittle_steel, brittle_steel(1)).
target(brittle_steel(1), 1, gear).
effect(brittle_steel(1), 1, kill, target(1)).
keyword(brittle_steel, flow).
ability(brittle_steel, brittle_steel(2)).
flow(brittle_steel(2)).
price(brittle_steel(2), (energy(4); power(fury, 1))).

% Dune Surfer
type(dune_surfer, unit). cost(dune_surfer, 3, 0). printed_might(dune_surfer, 3). domain(dune_surfer, fury).
tag(dune_surfer, shurima).
ability(dune_surfer, dune_surfer(1)).
passive(dune_surfer(1), here, ignores(tank)).

% Forsaken Baccai
type(forsaken_baccai, unit). cost(forsaken_baccai, 2, 0). printed_might(forsaken_baccai, 2). domain(forsaken_baccai, fury).
tag(forsaken_baccai, shurima).
ability(forsaken_baccai, forsaken_baccai(1)).
group(forsaken_baccai(1), 1, rune).
trigger(forsaken_baccai(1), start_of(beginning), you).
requires(forsaken_baccai(1), at_most(plus(count_for(group(1), you), 1), count_for(group(1), opponents))).
effect(forsaken_baccai(1), 1, give(might(1), this_turn), me).

% Oasis Raider
type(oasis_raider, unit). cost(oasis_raider, 4, 0). printed_might(oasis_raider, 4). domain(oasis_raider, fury).
tag(oasis_raider, shurima).
ability(oasis_raider, oasis_raider(1)).
group(oasis_raider(1), 1, rune).
trigger(oasis_raider(1), start_of(beginning), you).
requires(oasis_raider(1), at_most(plus(count_for(group(1), you), 1), count_for(group(1), opponents))).
effect(oasis_raider(1), 1, give(might(2), this_turn), me).
effect(oasis_raider(1), 2, give(keyword(ganking, 1), this_turn), me).

% Punching Poro
type(punching_poro, unit). cost(punching_poro, 2, 0). printed_might(punching_poro, 2). domain(punching_poro, fury).
tag(punching_poro, (poro; ionia)).
keyword(punching_poro, (empower; empowered)).
ability(punching_poro, (punching_poro(1); punching_poro(2))).
empower(punching_poro(1)).
payment(punching_poro(1), 1, card_in(hand)).
such_that(punching_poro(1), paid(1), yours).
price(punching_poro(1), do(discard, paid(1))).
requires(punching_poro(2), is(me, status(empowered))).
grants(punching_poro(2), me, might(1)).

% Ruthless Strike
type(ruthless_strike, spell). cost(ruthless_strike, 3, 0). domain(ruthless_strike, fury).
keyword(ruthless_strike, action).
ability(ruthless_strike, ruthless_strike(1)).
optional_cost(ruthless_strike(1), extra).
payment(ruthless_strike(1), 1, card_in(hand)).
such_that(ruthless_strike(1), paid(1), yours).
price(ruthless_strike(1), do(discard, paid(1))).
spell(ruthless_strike, ruthless_strike(2)).
target(ruthless_strike(2), 1, unit).
such_that(ruthless_strike(2), target(1), at_battlefield).
effect(ruthless_strike(2), 1, deal(3), target(1)).
only_if(ruthless_strike(2), 1, non(paid(extra))).
effect(ruthless_strike(2), 2, deal(5), target(1)).
only_if(ruthless_strike(2), 2, paid(extra)).

% Baccai Reaper
type(baccai_reaper, unit). cost(baccai_reaper, 3, 1). printed_might(baccai_reaper, 4). domain(baccai_reaper, fury).
tag(baccai_reaper, shurima).
ability(baccai_reaper, baccai_reaper(1)).
trigger(baccai_reaper(1), attack, me).
optional(baccai_reaper(1)).
price(baccai_reaper(1), power(fury, 1)).
effect(baccai_reaper(1), 1, give(keyword(assault, 2), this_turn), me).

% Consuming Curse
type(consuming_curse, spell). cost(consuming_curse, 2, 0). domain(consuming_curse, fury).
keyword(consuming_curse, action).
spell(consuming_curse, consuming_curse(1)).
target(consuming_curse(1), 1, unit).
such_that(consuming_curse(1), target(1), at_battlefield).
effect(consuming_curse(1), 1, deal(2), target(1)).
ability(consuming_curse, consuming_curse(2)).
group(consuming_curse(2), 1, card_in(trash)).
such_that(consuming_curse(2), group(1), (relative(same_name, me); yours)).
passive(consuming_curse(2), me, bonus_damage(count(group(1)))).

% Pendulum Blade
type(pendulum_blade, gear). cost(pendulum_blade, 3, 0). might_bonus(pendulum_blade, 1). domain(pendulum_blade, fury).
tag(pendulum_blade, equipment).
keyword(pendulum_blade, equip).
ability(pendulum_blade, pendulum_blade(1)).
equip(pendulum_blade(1)).
price(pendulum_blade(1), power(fury, 1)).
effect_text(pendulum_blade, pendulum_blade(2)).
trigger(pendulum_blade(2), move, me).
requires(pendulum_blade(2), is(there, at_battlefield)).
effect(pendulum_blade(2), 1, give(might(2), this_turn), me).

% Perfect Execution
type(perfect_execution, spell). cost(perfect_execution, 3, 1). domain(perfect_execution, fury).
spell(perfect_execution, perfect_execution(1)).
target(perfect_execution(1), 1, unit).
effect(perfect_execution(1), 1, ready, target(1)).
effect(perfect_execution(1), 2, give(keyword(assault, 3), this_turn), subject(1)).
keyword(perfect_execution, flow).
ability(perfect_execution, perfect_execution(2)).
flow(perfect_execution(2)).
price(perfect_execution(2), (energy(3); power(fury, 1))).

% Shadow Assassin
type(shadow_assassin, unit). cost(shadow_assassin, 5, 0). printed_might(shadow_assassin, 5). domain(shadow_assassin, fury).
tag(shadow_assassin, ionia).
ability(shadow_assassin, shadow_assassin(1)).
group(shadow_assassin(1), 1, card_in(trash)).
such_that(shadow_assassin(1), group(1), (relative(same_name, me); yours)).
requires(shadow_assassin(1), some(group(1))).
works_in(shadow_assassin(1), play).
passive(shadow_assassin(1), me, enters_ready).

% Shadow Fiend
type(shadow_fiend, unit). cost(shadow_fiend, 2, 0). printed_might(shadow_fiend, 2). domain(shadow_fiend, fury).
tag(shadow_fiend, ionia).
keyword(shadow_fiend, (empower; empowered)).
ability(shadow_fiend, (shadow_fiend(1); shadow_fiend(2))).
empower(shadow_fiend(1)).
price(shadow_fiend(1), (energy(2); power(fury, 1))).
requires(shadow_fiend(2), is(me, status(empowered))).
grants(shadow_fiend(2), me, keyword(assault, 3)).

% Decree of Rage
type(decree_of_rage, spell). cost(decree_of_rage, 1, 1). domain(decree_of_rage, fury).
keyword(decree_of_rage, action).
ability(decree_of_rage, decree_of_rage(1)).
passive(decree_of_rage(1), me, cannot(be_countered)).
spell(decree_of_rage, decree_of_rage(2)).
target(decree_of_rage(2), 1, unit).
such_that(decree_of_rage(2), target(1), (enemy; domain(calm))).
effect(decree_of_rage(2), 1, deal(4), target(1)).

% Eclipse Dragon
type(eclipse_dragon, unit). cost(eclipse_dragon, 8, 0). printed_might(eclipse_dragon, 8). domain(eclipse_dragon, fury).
tag(eclipse_dragon, (dragon; mount_targon)).
keyword(eclipse_dragon, accelerate).
ability(eclipse_dragon, eclipse_dragon(1)).
trigger(eclipse_dragon(1), move, me).
group(eclipse_dragon(1), 1, rune).
such_that(eclipse_dragon(1), group(1), yours).
requires(eclipse_dragon(1), at_most(count(group(1)), 4)).
effect(eclipse_dragon(1), 1, draw(1), you).

% Morgana, Vindictive
type(morgana_vindictive, unit). supertype(morgana_vindictive, champion). cost(morgana_vindictive, 5, 1).
printed_might(morgana_vindictive, 5). domain(morgana_vindictive, fury). tag(morgana_vindictive, (demacia; morgana)).
keyword(morgana_vindictive, ambush).
ability(morgana_vindictive, morgana_vindictive(1)).
trigger(morgana_vindictive(1), play, me).
target(morgana_vindictive(1), 1, unit).
effect(morgana_vindictive(1), 1, deal(tally(damage, target(1))), target(1)).

% Rage Amplifier
type(rage_amplifier, gear). cost(rage_amplifier, 4, 1). domain(rage_amplifier, fury).
keyword(rage_amplifier, empower).
ability(rage_amplifier, (rage_amplifier(1); rage_amplifier(2); rage_amplifier(3))).
empower(rage_amplifier(1)).
price(rage_amplifier(1), (energy(6); power(fury, 1))).
group(rage_amplifier(2), 1, unit).
such_that(rage_amplifier(2), group(1), yours).
grants(rage_amplifier(2), all(group(1)), might(1)).
requires(rage_amplifier(2), non(is(me, status(empowered)))).
requires(rage_amplifier(3), is(me, status(empowered))).
group(rage_amplifier(3), 1, unit).
such_that(rage_amplifier(3), group(1), yours).
grants(rage_amplifier(3), all(group(1)), might(2)).

% Renekton, Rage Fueled
type(renekton_rage_fueled, unit). supertype(renekton_rage_fueled, champion). cost(renekton_rage_fueled, 6, 0).
printed_might(renekton_rage_fueled, 6). domain(renekton_rage_fueled, fury). tag(renekton_rage_fueled, (shurima; renekton)).
keyword(renekton_rage_fueled, accelerate).
ability(renekton_rage_fueled, renekton_rage_fueled(1)).
trigger(renekton_rage_fueled(1), attack, me).
group(renekton_rage_fueled(1), 1, rune).
such_that(renekton_rage_fueled(1), group(1), yours).
requires(renekton_rage_fueled(1), at_most(count(group(1)), 4)).
group(renekton_rage_fueled(1), 2, unit).
such_that(renekton_rage_fueled(1), group(2), (enemy; here)).
effect(renekton_rage_fueled(1), 1, deal(2), all(group(2))).

% Twilight Reveler
type(twilight_reveler, unit). cost(twilight_reveler, 3, 0). printed_might(twilight_reveler, 3). domain(twilight_reveler, fury).
tag(twilight_reveler, ionia).
ability(twilight_reveler, twilight_reveler(1)).
trigger(twilight_reveler(1), attack, me).
target(twilight_reveler(1), 1, unit).
such_that(twilight_reveler(1), target(1), (friendly; another)).
effect(twilight_reveler(1), 1, ready, target(1)).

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
only_if(akali_deadly_weapon(2), 2, (is(me, status(empowered)); non(did(1)))).
requires(akali_deadly_weapon(3), is(me, status(empowered))).
grants(akali_deadly_weapon(3), me, might(1)).

% Zed, From the Shadows
type(zed_from_the_shadows, unit). supertype(zed_from_the_shadows, champion). cost(zed_from_the_shadows, 4, 1).
printed_might(zed_from_the_shadows, 4). domain(zed_from_the_shadows, fury). tag(zed_from_the_shadows, (ionia; zed)).
ability(zed_from_the_shadows, (zed_from_the_shadows(1); zed_from_the_shadows(2))).
optional_cost(zed_from_the_shadows(1), extra).
payment(zed_from_the_shadows(1), 1, card_in(hand)).
such_that(zed_from_the_shadows(1), paid(1), yours).
price(zed_from_the_shadows(1), do(discard, paid(1))).
trigger(zed_from_the_shadows(2), play, me).
requires(zed_from_the_shadows(2), paid(extra)).
effect(zed_from_the_shadows(2), 1, play_token(shadow_clone, 1), you).

% Affectionate Poro
type(affectionate_poro, unit). cost(affectionate_poro, 3, 0). printed_might(affectionate_poro, 3).
domain(affectionate_poro, calm). tag(affectionate_poro, (poro; noxus)).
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
passive(esteemed_hierophant(1), me, spared(enemy_effects)).

% Field Musicians
type(field_musicians, unit). cost(field_musicians, 4, 0). printed_might(field_musicians, 3). domain(field_musicians, calm).
tag(field_musicians, ionia).
ability(field_musicians, field_musicians(1)).
trigger(field_musicians(1), play, me).
target(field_musicians(1), 1, unit).
effect(field_musicians(1), 1, give(might(3), this_turn), target(1)).

% Hand Hammer
type(hand_hammer, gear). cost(hand_hammer, 2, 0). might_bonus(hand_hammer, 1). domain(hand_hammer, calm).
tag(hand_hammer, equipment).
keyword(hand_hammer, equip).
ability(hand_hammer, hand_hammer(1)).
equip(hand_hammer(1)).
price(hand_hammer(1), power(calm, 1)).
effect_text(hand_hammer, hand_hammer(2)).
group(hand_hammer(2), 1, unit).
such_that(hand_hammer(2), group(1), (another; yours; here)).
requires(hand_hammer(2), (is(me, at_battlefield); equals(count(group(1)), 1))).
grants(hand_hammer(2), me, might(2)).

% Mournful Witness
type(mournful_witness, unit). cost(mournful_witness, 2, 0). printed_might(mournful_witness, 2). domain(mournful_witness, calm).
tag(mournful_witness, (fae; ionia)).
ability(mournful_witness, (mournful_witness(1); mournful_witness(2))).
trigger(mournful_witness(1), combat_ends, me).
effect(mournful_witness(1), 1, empower, me).
keyword(mournful_witness, empowered).
requires(mournful_witness(2), is(me, status(empowered))).
grants(mournful_witness(2), me, might(2)).

% Ol' Poro
type(ol_poro, unit). cost(ol_poro, 2, 0). printed_might(ol_poro, 4). domain(ol_poro, calm). tag(ol_poro, (poro; bandle_city)).
ability(ol_poro, ol_poro(1)).
works_in(ol_poro(1), play).
requires(ol_poro(1), (your_turn; is(you, turns_at_most(3)))).
passive(ol_poro(1), me, cannot(be_played)).

% Serene Ascetic
type(serene_ascetic, unit). cost(serene_ascetic, 3, 0). printed_might(serene_ascetic, 3). domain(serene_ascetic, calm).
tag(serene_ascetic, ionia).
keyword(serene_ascetic, (empower; empowered)).
ability(serene_ascetic, (serene_ascetic(1); serene_ascetic(2))).
empower(serene_ascetic(1)).
price(serene_ascetic(1), energy(3)).
requires(serene_ascetic(2), is(me, status(empowered))).
grants(serene_ascetic(2), me, (keyword(deflect, 1); keyword(shield, 3))).

% Twilight Shroud
type(twilight_shroud, spell). cost(twilight_shroud, 1, 0). domain(twilight_shroud, calm).
spell(twilight_shroud, twilight_shroud(1)).
target(twilight_shroud(1), 1, unit).
such_that(twilight_shroud(1), target(1), friendly).
effect(twilight_shroud(1), 1, give(might(1), this_turn), target(1)).
effect(twilight_shroud(1), 2, give(rule(cannot(be(chosen, enemy_effects))), this_turn), subject(1)).
keyword(twilight_shroud, flow).
ability(twilight_shroud, twilight_shroud(2)).
flow(twilight_shroud(2)).
price(twilight_shroud(2), energy(2)).

% Frostcoat Mother
type(frostcoat_mother, unit). cost(frostcoat_mother, 3, 0). printed_might(frostcoat_mother, 3). domain(frostcoat_mother, calm).
tag(frostcoat_mother, (dog; freljord)).
keyword(frostcoat_mother, (empower; empowered)).
ability(frostcoat_mother, (frostcoat_mother(1); frostcoat_mother(2); frostcoat_mother(3))).
empower(frostcoat_mother(1)).
price(frostcoat_mother(1), energy(12)).
changes_cost_of(frostcoat_mother(2), frostcoat_mother(1)).
group(frostcoat_mother(2), 1, rune).
such_that(frostcoat_mother(2), group(1), yours).
passive(frostcoat_mother(2), me, costs_less(count(group(1)), 0)).
requires(frostcoat_mother(3), is(me, status(empowered))).
grants(frostcoat_mother(3), me, might(3)).

% Pakaa Protector
type(pakaa_protector, unit). cost(pakaa_protector, 5, 0). printed_might(pakaa_protector, 4). domain(pakaa_protector, calm).
tag(pakaa_protector, (cat; shurima)).
ability(pakaa_protector, pakaa_protector(1)).
trigger(pakaa_protector(1), move, me).
effect(pakaa_protector(1), 1, reveal_top(1), you).
effect(pakaa_protector(1), 2, draw_these, affected(1)).
only_if(pakaa_protector(1), 2, is(affected(1), type(unit))).
effect(pakaa_protector(1), 3, put_in(trash), affected(1)).
only_if(pakaa_protector(1), 3, (non(is(affected(1), type(unit))); non(did(2)))).
effect(pakaa_protector(1), 4, give(might(2), this_turn), me).
only_if(pakaa_protector(1), 4, (either(non(is(affected(1), type(unit))), did(3)); non(did(2)))).

% Resonating Strike
type(resonating_strike, spell). cost(resonating_strike, 2, 1). domain(resonating_strike, calm).
keyword(resonating_strike, (hidden; reaction)).
spell(resonating_strike, resonating_strike(1)).
target(resonating_strike(1), 1, battlefield).
such_that(resonating_strike(1), target(1), yours).
target(resonating_strike(1), 2, unit).
such_that(resonating_strike(1), target(2), (yours; relative(different_place, target(1)))).
effect(resonating_strike(1), 1, move(target(1)), target(2)).
effect(resonating_strike(1), 2, give(might(2), this_turn), subject(1)).

% Sanction
type(sanction, spell). cost(sanction, 3, 1). domain(sanction, calm).
keyword(sanction, reaction).
spell(sanction, sanction(1)).
target(sanction(1), 1, unit).
in_mode(sanction(1), target(1), 1).
effect(sanction(1), 1, empower, target(1)).
only_if(sanction(1), 1, mode(1)).
trigger(sanction(2), start_of(ending), any).
once(sanction(2)).
effect(sanction(2), 1, disempower, watched).
effect(sanction(1), 2, delay(sanction(2), this_turn), subject(1)).
only_if(sanction(1), 2, mode(1)).
target(sanction(1), 2, unit).
such_that(sanction(1), target(2), status(empowered)).
in_mode(sanction(1), target(2), 2).
effect(sanction(1), 3, disempower, target(2)).
only_if(sanction(1), 3, mode(2)).
trigger(sanction(3), start_of(ending), any).
once(sanction(3)).
effect(sanction(3), 1, empower, watched).
effect(sanction(1), 4, delay(sanction(3), this_turn), subject(3)).
only_if(sanction(1), 4, mode(2)).
modes(sanction(1), 2).

% Sandstone Chimera
type(sandstone_chimera, unit). cost(sandstone_chimera, 7, 2). printed_might(sandstone_chimera, 8).
domain(sandstone_chimera, calm). tag(sandstone_chimera, shurima).
ability(sandstone_chimera, sandstone_chimera(1)).
requires(sandstone_chimera(1), is(me, at_battlefield)).
passive(sandstone_chimera(1), players, channels_only(1)).

% Tomb-Raider Barbara
type(tomb_raider_barbara, unit). cost(tomb_raider_barbara, 4, 0). printed_might(tomb_raider_barbara, 4).
domain(tomb_raider_barbara, calm). tag(tomb_raider_barbara, shurima).
ability(tomb_raider_barbara, tomb_raider_barbara(1)).
trigger(tomb_raider_barbara(1), play, me).
group(tomb_raider_barbara(1), 1, rune).
such_that(tomb_raider_barbara(1), group(1), yours).
requires(tomb_raider_barbara(1), at_least(count(group(1)), 7)).
target(tomb_raider_barbara(1), 1, gear).
such_that(tomb_raider_barbara(1), target(1), enemy).
effect(tomb_raider_barbara(1), 1, disempower, target(1)).
only_if(tomb_raider_barbara(1), 1, is(target(1), status(empowered))).
effect(tomb_raider_barbara(1), 2, kill, target(1)).
only_if(tomb_raider_barbara(1), 2, (non(is(target(1), status(empowered))); non(did(1)))).

% Akali, Silent
type(akali_silent, unit). supertype(akali_silent, champion). cost(akali_silent, 4, 1). printed_might(akali_silent, 4).
domain(akali_silent, calm). tag(akali_silent, (ionia; akali)).
ability(akali_silent, (akali_silent(1); akali_silent(2))).
requires(akali_silent(1), non(is(me, in_combat))).
passive(akali_silent(1), me, cannot(be(chosen, enemy_effects))).
trigger(akali_silent(2), move, me).
requires(akali_silent(2), is(there, at_battlefield)).
effect(akali_silent(2), 1, give(might(2), this_turn), me).

% Crumbling Sands
type(crumbling_sands, spell). cost(crumbling_sands, 1, 1). domain(crumbling_sands, calm).
keyword(crumbling_sands, reaction).
spell(crumbling_sands, crumbling_sands(1)).
target(crumbling_sands(1), 1, spell).
group(crumbling_sands(1), 1, spell).
such_that(crumbling_sands(1), group(1), (relative(different, target(1)); enemy)).
effect(crumbling_sands(1), 1, counter, target(1)).
only_if(crumbling_sands(1), 1, at_least(so_far(play, group(1)), 1)).

% Decree of Focus
type(decree_of_focus, spell). cost(decree_of_focus, 1, 0). domain(decree_of_focus, calm).
keyword(decree_of_focus, reaction).
spell(decree_of_focus, decree_of_focus(1)).
group(decree_of_focus(1), 1, unit).
such_that(decree_of_focus(1), group(1), (enemy; domain(fury); in_combat)).
group(decree_of_focus(1), 2, spell).
such_that(decree_of_focus(1), group(2), (enemy; domain(fury))).
target(decree_of_focus(1), 1, unit).
such_that(decree_of_focus(1), target(1), (friendly; either(both(in_combat, has_here(group(1), 1, 1000)), targeted_by(group(2))))).
effect(decree_of_focus(1), 1, give(might(4), this_turn), target(1)).

% Riven, Shattered
type(riven_shattered, unit). supertype(riven_shattered, champion). cost(riven_shattered, 3, 1). printed_might(riven_shattered, 3).
domain(riven_shattered, calm). tag(riven_shattered, (noxus; riven)).
keyword(riven_shattered, weaponmaster).
ability(riven_shattered, riven_shattered(1)).
trigger(riven_shattered(1), attack, me).
target(riven_shattered(1), 1, unit).
such_that(riven_shattered(1), target(1), (enemy; here)).
group(riven_shattered(1), 1, gear).
such_that(riven_shattered(1), group(1), (tag(equipment); relative(attached_to, me))).
effect(riven_shattered(1), 1, deal(times(2, count(group(1)))), target(1)).

% Shen, Scourge of Shadows
type(shen_scourge_of_shadows, unit). supertype(shen_scourge_of_shadows, champion). cost(shen_scourge_of_shadows, 5, 1).
printed_might(shen_scourge_of_shadows, 6). domain(shen_scourge_of_shadows, calm). tag(shen_scourge_of_shadows, (shen; ionia)).
ability(shen_scourge_of_shadows, shen_scourge_of_shadows(1)).
trigger(shen_scourge_of_shadows(1), hold, me).
group(shen_scourge_of_shadows(1), 1, unit).
such_that(shen_scourge_of_shadows(1), group(1), (another; yours; here)).
requires(shen_scourge_of_shadows(1), equals(count(group(1)), 1)).
effect(shen_scourge_of_shadows(1), 1, draw(1), you).

% Steel Paws
type(steel_paws, unit). cost(steel_paws, 1, 0). printed_might(steel_paws, 0). domain(steel_paws, calm).
tag(steel_paws, (cat; piltover)).
keyword(steel_paws, (deflect; empower; empowered)).
ability(steel_paws, (steel_paws(1); steel_paws(2))).
empower(steel_paws(1)).
price(steel_paws(1), energy(7)).
requires(steel_paws(2), is(me, status(empowered))).
grants(steel_paws(2), me, might(7)).

% Astral Heron
type(astral_heron, unit). cost(astral_heron, 7, 0). printed_might(astral_heron, 7). domain(astral_heron, calm).
tag(astral_heron, (bird; mount_targon)).
ability(astral_heron, astral_heron(1)).
trigger(astral_heron(1), play, any).
nth_time(astral_heron(1), 1).
requires(astral_heron(1), (is(it, non(supertype(token))); is(by, yours); is(me, at_battlefield))).
once(astral_heron(2)).
group(astral_heron(2), 1, card_being_played).
such_that(astral_heron(2), group(1), (non(supertype(token)); yours)).
passive(astral_heron(2), all(group(1)), (costs_less(2, 0); power_less(any, 2))).
effect(astral_heron(1), 1, delay(astral_heron(2), this_turn), you).

% Helm of Suppression
type(helm_of_suppression, gear). cost(helm_of_suppression, 4, 1). domain(helm_of_suppression, calm).
keyword(helm_of_suppression, empower).
ability(helm_of_suppression, (helm_of_suppression(1); helm_of_suppression(2); helm_of_suppression(3))).
empower(helm_of_suppression(1)).
price(helm_of_suppression(1), (energy(4); power(calm, 1))).
group(helm_of_suppression(2), 1, card_being_played).
such_that(helm_of_suppression(2), group(1), (type(spell); enemy)).
passive(helm_of_suppression(2), all(group(1)), costs_more(1)).
requires(helm_of_suppression(2), non(is(me, status(empowered)))).
requires(helm_of_suppression(3), is(me, status(empowered))).
group(helm_of_suppression(3), 1, card_being_played).
such_that(helm_of_suppression(3), group(1), (type(spell); enemy)).
passive(helm_of_suppression(3), all(group(1)), (costs_more(1); power_more(any, 1))).

% Nasus, Ascended
type(nasus_ascended, unit). supertype(nasus_ascended, champion). cost(nasus_ascended, 8, 1). printed_might(nasus_ascended, 8).
domain(nasus_ascended, calm). tag(nasus_ascended, (dog; shurima; nasus)).
keyword(nasus_ascended, deflect, 2).
keyword(nasus_ascended, (empower; empowered)).
ability(nasus_ascended, (nasus_ascended(1); nasus_ascended(2))).
empower(nasus_ascended(1)).
price(nasus_ascended(1), energy(8)).
requires(nasus_ascended(2), is(me, status(empowered))).
trigger(nasus_ascended(2), conquer, me).
effect(nasus_ascended(2), 1, gain_points(1), you).

% Apprentice Mage
type(apprentice_mage, unit). cost(apprentice_mage, 3, 0). printed_might(apprentice_mage, 3). domain(apprentice_mage, mind).
tag(apprentice_mage, bilgewater).
keyword(apprentice_mage, (empower; empowered)).
ability(apprentice_mage, (apprentice_mage(1); apprentice_mage(2); apprentice_mage(3))).
empower(apprentice_mage(1)).
price(apprentice_mage(1), energy(2)).
trigger(apprentice_mage(2), empower, me).
effect(apprentice_mage(2), 1, predict(2), you).
requires(apprentice_mage(3), is(me, status(empowered))).
grants(apprentice_mage(3), me, might(1)).

% Cloud Drake
type(cloud_drake, unit). cost(cloud_drake, 6, 0). printed_might(cloud_drake, 5). domain(cloud_drake, mind).
tag(cloud_drake, (dragon; demacia)).
ability(cloud_drake, cloud_drake(1)).
trigger(cloud_drake(1), play, me).
effect(cloud_drake(1), 1, draw(1), you).

% Dredge Up
type(dredge_up, spell). cost(dredge_up, 2, 0). domain(dredge_up, mind).
spell(dredge_up, dredge_up(1)).
effect(dredge_up(1), 1, draw(1), you).
keyword(dredge_up, flow).
ability(dredge_up, dredge_up(2)).
flow(dredge_up(2)).
price(dredge_up(2), energy(2)).

% Grumpy Rockbear
type(grumpy_rockbear, unit). cost(grumpy_rockbear, 4, 0). printed_might(grumpy_rockbear, 4). domain(grumpy_rockbear, mind).
tag(grumpy_rockbear, shurima).
keyword(grumpy_rockbear, (empower; empowered)).
ability(grumpy_rockbear, (grumpy_rockbear(1); grumpy_rockbear(2); grumpy_rockbear(3))).
empower(grumpy_rockbear(1)).
price(grumpy_rockbear(1), energy(12)).
changes_cost_of(grumpy_rockbear(2), grumpy_rockbear(1)).
group(grumpy_rockbear(2), 1, rune).
such_that(grumpy_rockbear(2), group(1), yours).
passive(grumpy_rockbear(2), me, costs_less(count(group(1)), 0)).
requires(grumpy_rockbear(3), is(me, status(empowered))).
grants(grumpy_rockbear(3), me, (keyword(deflect, 1); keyword(shield, 3))).

% Iterative Design
type(iterative_design, spell). cost(iterative_design, 4, 0). domain(iterative_design, mind).
spell(iterative_design, iterative_design(1)).
effect(iterative_design(1), 1, play_token(mech, 1), you).
keyword(iterative_design, flow).
ability(iterative_design, iterative_design(2)).
flow(iterative_design(2)).
price(iterative_design(2), (energy(2); power(mind, 1))).

% Mesmerize
type(mesmerize, spell). cost(mesmerize, 1, 1). domain(mesmerize, mind).
keyword(mesmerize, reaction).
spell(mesmerize, mesmerize(1)).
target(mesmerize(1), 1, unit).
such_that(mesmerize(1), target(1), friendly).
in_mode(mesmerize(1), target(1), 1).
effect(mesmerize(1), 1, return_to_hand, target(1)).
only_if(mesmerize(1), 1, mode(1)).
target(mesmerize(1), 2, unit).
such_that(mesmerize(1), target(2), enemy).
in_mode(mesmerize(1), target(2), 2).
effect(mesmerize(1), 2, give(might(-2), this_turn), target(2)).
only_if(mesmerize(1), 2, mode(2)).
modes(mesmerize(1), 2).

% Questionable Tome
type(questionable_tome, gear). cost(questionable_tome, 3, 0). domain(questionable_tome, mind).
keyword(questionable_tome, empower).
ability(questionable_tome, (questionable_tome(1); questionable_tome(2))).
empower(questionable_tome(1)).
price(questionable_tome(1), do(exhaust, me)).
activated(questionable_tome(2)).
price(questionable_tome(2), (do(disempower, me); energy(1); do(exhaust, me))).
effect(questionable_tome(2), 1, draw(1), you).

% Applied Researchers
type(applied_researchers, unit). cost(applied_researchers, 4, 0). printed_might(applied_researchers, 4).
domain(applied_researchers, mind). tag(applied_researchers, shurima).
keyword(applied_researchers, (empower; empowered)).
ability(applied_researchers, (applied_researchers(1); applied_researchers(2))).
empower(applied_researchers(1)).
price(applied_researchers(1), energy(3)).
requires(applied_researchers(2), is(me, status(empowered))).
group(applied_researchers(2), 1, card_being_played).
such_that(applied_researchers(2), group(1), (type(spell); yours)).
passive(applied_researchers(2), all(group(1)), (costs_less(1, 1); power_less(any, 1))).

% Clairvoyance
type(clairvoyance, spell). cost(clairvoyance, 7, 0). domain(clairvoyance, mind).
keyword(clairvoyance, reaction).
spell(clairvoyance, clairvoyance(1)).
effect(clairvoyance(1), 1, predict(5), you).
effect(clairvoyance(1), 2, draw(2), you).

% Covert Informant
type(covert_informant, unit). cost(covert_informant, 3, 1). printed_might(covert_informant, 4). domain(covert_informant, mind).
tag(covert_informant, noxus).
keyword(covert_informant, (empower; empowered)).
ability(covert_informant, (covert_informant(1); covert_informant(2))).
empower(covert_informant(1)).
price(covert_informant(1), energy(3)).
requires(covert_informant(2), is(me, status(empowered))).
trigger(covert_informant(2), move, me).
effect(covert_informant(2), 1, draw(1), you).

% Patched Porobot
type(patched_porobot, (unit; gear)). cost(patched_porobot, 2, 0). printed_might(patched_porobot, 2).
domain(patched_porobot, mind). tag(patched_porobot, (mech; poro; piltover)).
ability(patched_porobot, patched_porobot(1)).
trigger(patched_porobot(1), play, me).
group(patched_porobot(1), 1, gear).
such_that(patched_porobot(1), group(1), (another; yours)).
requires(patched_porobot(1), at_least(count(group(1)), 3)).
effect(patched_porobot(1), 1, draw(1), you).

% Shock Blast
type(shock_blast, spell). cost(shock_blast, 3, 1). domain(shock_blast, mind).
keyword(shock_blast, action).
ability(shock_blast, shock_blast(1)).
group(shock_blast(1), 1, (unit; gear; rune; legend)).
such_that(shock_blast(1), group(1), (status(empowered); yours)).
requires(shock_blast(1), some(group(1))).
works_in(shock_blast(1), play).
passive(shock_blast(1), me, costs_less(2, 0)).
spell(shock_blast, shock_blast(2)).
target(shock_blast(2), 1, unit).
such_that(shock_blast(2), target(1), at_battlefield).
effect(shock_blast(2), 1, deal(4), target(1)).

% Sky Cruiser
type(sky_cruiser, unit). cost(sky_cruiser, 4, 1). printed_might(sky_cruiser, 3). domain(sky_cruiser, mind).
tag(sky_cruiser, piltover).
ability(sky_cruiser, sky_cruiser(1)).
activated(sky_cruiser(1)).
payment(sky_cruiser(1), 1, card_in(hand)).
such_that(sky_cruiser(1), paid(1), (type(gear); yours)).
price(sky_cruiser(1), (do(discard, paid(1)); energy(1); do(exhaust, me))).
target(sky_cruiser(1), 1, unit).
such_that(sky_cruiser(1), target(1), at_battlefield).
effect(sky_cruiser(1), 1, deal(4), target(1)).

% Decree of Insight
type(decree_of_insight, spell). cost(decree_of_insight, 1, 0). domain(decree_of_insight, mind).
keyword(decree_of_insight, reaction).
ability(decree_of_insight, decree_of_insight(1)).
works_in(decree_of_insight(1), play).
passive(decree_of_insight(1), me, ignores(deflect)).
spell(decree_of_insight, decree_of_insight(2)).
target(decree_of_insight(2), 1, unit).
such_that(decree_of_insight(2), target(1), (enemy; domain(body))).
effect(decree_of_insight(2), 1, give(might(-5), this_turn), target(1)).

% Hextech Formula
type(hextech_formula, gear). cost(hextech_formula, 2, 0). domain(hextech_formula, mind).
ability(hextech_formula, (hextech_formula(1); hextech_formula(2))).
works_in(hextech_formula(1), play).
passive(hextech_formula(1), me, enters_exhausted).
activated(hextech_formula(2)).
price(hextech_formula(2), do(exhaust, me)).
target(hextech_formula(2), 1, gear).
such_that(hextech_formula(2), target(1), another).
effect(hextech_formula(2), 1, empower, target(1)).

% Nasus, Guardian of Knowledge
type(nasus_guardian_of_knowledge, unit). supertype(nasus_guardian_of_knowledge, champion).
cost(nasus_guardian_of_knowledge, 5, 1). printed_might(nasus_guardian_of_knowledge, 6). domain(nasus_guardian_of_knowledge, mind).
tag(nasus_guardian_of_knowledge, (dog; shurima; nasus)).
ability(nasus_guardian_of_knowledge, nasus_guardian_of_knowledge(1)).
trigger(nasus_guardian_of_knowledge(1), die, any).
times_a_turn(nasus_guardian_of_knowledge(1), 1).
requires(nasus_guardian_of_knowledge(1), (is(it, type(unit)); is(it, enemy); is(it, here))).
effect(nasus_guardian_of_knowledge(1), 1, channel(1, exhausted), you).

% Plaza Guardian
type(plaza_guardian, unit). cost(plaza_guardian, 10, 0). printed_might(plaza_guardian, 8). domain(plaza_guardian, mind).
tag(plaza_guardian, (mech; piltover)).
ability(plaza_guardian, plaza_guardian(1)).
works_in(plaza_guardian(1), play).
group(plaza_guardian(1), 1, gear).
such_that(plaza_guardian(1), group(1), yours).
passive(plaza_guardian(1), me, costs_less(count(group(1)), 0)).
keyword(plaza_guardian, deflect).

% Swain, Visionary
type(swain_visionary, unit). supertype(swain_visionary, champion). cost(swain_visionary, 6, 1). printed_might(swain_visionary, 6).
domain(swain_visionary, mind). tag(swain_visionary, (noxus; swain; demon)).
keyword(swain_visionary, vision).
ability(swain_visionary, swain_visionary(1)).
trigger(swain_visionary(1), conquer, me).
group(swain_visionary(1), 1, unit).
such_that(swain_visionary(1), group(1), non(supertype(token))).
group(swain_visionary(1), 2, gear).
such_that(swain_visionary(1), group(2), non(supertype(token))).
group(swain_visionary(1), 3, spell).
requires(swain_visionary(1), at_least(your_deeds(play, group(1)), 1)).
requires(swain_visionary(1), at_least(your_deeds(play, group(2)), 1)).
requires(swain_visionary(1), at_least(your_deeds(play, group(3)), 1)).
effect(swain_visionary(1), 1, gain_points(1), you).

% Temporal Breach
type(temporal_breach, spell). cost(temporal_breach, 2, 1). domain(temporal_breach, mind).
keyword(temporal_breach, hidden).
spell(temporal_breach, temporal_breach(1)).
target(temporal_breach(1), 1, unit).
effect(temporal_breach(1), 1, banish, target(1)).
effect(temporal_breach(1), 2, played_by(owner_of(affected(1))), affected(1)).
played_with(temporal_breach(1), 2, (to(place_of(subject(1))); ignoring(cost))).

% Bottled Constellation
type(bottled_constellation, gear). cost(bottled_constellation, 10, 2). domain(bottled_constellation, mind).
ability(bottled_constellation, bottled_constellation(1)).
trigger(bottled_constellation(1), start_of(main), you).
optional(bottled_constellation(1)).
payment(bottled_constellation(1), 1, (unit; gear)).
quantity(bottled_constellation(1), paid(1), 3, 3).
such_that(bottled_constellation(1), paid(1), (another; friendly)).
price(bottled_constellation(1), do(kill, paid(1))).
effect(bottled_constellation(1), 1, gain_points(1), you).

% Jayce, Brilliant Inventor
type(jayce_brilliant_inventor, unit). supertype(jayce_brilliant_inventor, champion). cost(jayce_brilliant_inventor, 6, 1).
printed_might(jayce_brilliant_inventor, 6). domain(jayce_brilliant_inventor, mind).
tag(jayce_brilliant_inventor, (jayce; piltover)).
ability(jayce_brilliant_inventor, (jayce_brilliant_inventor(1); jayce_brilliant_inventor(2))).
trigger(jayce_brilliant_inventor(1), play, me).
optional(jayce_brilliant_inventor(1)).
target(jayce_brilliant_inventor(1), 1, (unit; gear; rune; legend)).
such_that(jayce_brilliant_inventor(1), target(1), (another; status(exhausted))).
effect(jayce_brilliant_inventor(1), 1, ready, target(1)).
trigger(jayce_brilliant_inventor(2), play, any).
nth_time(jayce_brilliant_inventor(2), 1).
requires(jayce_brilliant_inventor(2), (is(it, type(gear)); is(it, non(supertype(token))); is(by, yours))).
optional(jayce_brilliant_inventor(2)).
target(jayce_brilliant_inventor(2), 1, (unit; gear; rune; legend)).
such_that(jayce_brilliant_inventor(2), target(1), (another; status(exhausted))).
effect(jayce_brilliant_inventor(2), 1, ready, target(1)).

% Brutal Hunter
type(brutal_hunter, unit). cost(brutal_hunter, 3, 1). printed_might(brutal_hunter, 4). domain(brutal_hunter, body).
tag(brutal_hunter, noxus).
keyword(brutal_hunter, (empower; empowered)).
ability(brutal_hunter, (brutal_hunter(1); brutal_hunter(2))).
empower(brutal_hunter(1)).
price(brutal_hunter(1), energy(3)).
requires(brutal_hunter(2), is(me, status(empowered))).
grants(brutal_hunter(2), me, (might(2); keyword(ganking, 1))).

% Fretful Feline
type(fretful_feline, unit). cost(fretful_feline, 6, 0). printed_might(fretful_feline, 5). domain(fretful_feline, body).
tag(fretful_feline, (cat; piltover)).
ability(fretful_feline, fretful_feline(1)).
trigger(fretful_feline(1), ready, me).
effect(fretful_feline(1), 1, give(might(2), this_turn), me).

% Guttural Roar
type(guttural_roar, spell). cost(guttural_roar, 2, 0). domain(guttural_roar, body).
keyword(guttural_roar, action).
spell(guttural_roar, guttural_roar(1)).
target(guttural_roar(1), 1, unit).
effect(guttural_roar(1), 1, give(might(2), this_turn), target(1)).
only_if(guttural_roar(1), 1, non(is(target(1), status(empowered)))).
effect(guttural_roar(1), 2, give(might(4), this_turn), target(1)).
only_if(guttural_roar(1), 2, (is(target(1), status(empowered)); non(did(1)))).

% Jagged Cutlass
type(jagged_cutlass, gear). cost(jagged_cutlass, 3, 0). might_bonus(jagged_cutlass, 2). domain(jagged_cutlass, body).
tag(jagged_cutlass, equipment).
keyword(jagged_cutlass, equip).
ability(jagged_cutlass, jagged_cutlass(1)).
equip(jagged_cutlass(1)).
price(jagged_cutlass(1), power(body, 1)).
effect_text(jagged_cutlass, jagged_cutlass(2)).
passive(jagged_cutlass(2), me, cannot(be(moved, enemy_effects))).

% Legion Marauder
type(legion_marauder, unit). cost(legion_marauder, 2, 0). printed_might(legion_marauder, 2). domain(legion_marauder, body).
tag(legion_marauder, (trifarian; noxus)).
keyword(legion_marauder, (empower; empowered)).
ability(legion_marauder, (legion_marauder(1); legion_marauder(4))).
empower(legion_marauder(1)).
price(legion_marauder(2), energy(1)).
price(legion_marauder(3), power(body, 1)).
price(legion_marauder(1), one_of(legion_marauder(2), legion_marauder(3))).
requires(legion_marauder(4), is(me, status(empowered))).
grants(legion_marauder(4), me, might(1)).

% Platewyrm Egg
type(platewyrm_egg, gear). cost(platewyrm_egg, 3, 0). domain(platewyrm_egg, body).
ability(platewyrm_egg, (platewyrm_egg(1); platewyrm_egg(2); platewyrm_egg(3))).
works_in(platewyrm_egg(1), play).
passive(platewyrm_egg(1), me, enters_exhausted).
keyword(platewyrm_egg, empower).
empower(platewyrm_egg(2)).
price(platewyrm_egg(2), (energy(1); do(exhaust, me))).
speed(platewyrm_egg(3), reaction).
activated(platewyrm_egg(3)).
price(platewyrm_egg(3), do(exhaust, me)).
effect(platewyrm_egg(3), 1, add(energy, 1), you).
only_if(platewyrm_egg(3), 1, non(is(me, status(empowered)))).
effect(platewyrm_egg(3), 2, add(energy, 2), you).
only_if(platewyrm_egg(3), 2, (is(me, status(empowered)); non(did(1)))).

% Repair Specialist
type(repair_specialist, unit). cost(repair_specialist, 3, 0). printed_might(repair_specialist, 3).
domain(repair_specialist, body). tag(repair_specialist, zaun).
ability(repair_specialist, repair_specialist(1)).
group(repair_specialist(1), 1, gear).
such_that(repair_specialist(1), group(1), yours).
grants(repair_specialist(1), me, keyword(assault, count(group(1)))).

% Tools of Empire
type(tools_of_empire, gear). cost(tools_of_empire, 4, 0). domain(tools_of_empire, body).
keyword(tools_of_empire, empower).
ability(tools_of_empire, (tools_of_empire(1); tools_of_empire(2))).
empower(tools_of_empire(1)).
price(tools_of_empire(1), energy(2)).
activated(tools_of_empire(2)).
price(tools_of_empire(2), do(exhaust, me)).
target(tools_of_empire(2), 1, unit).
effect(tools_of_empire(2), 1, give(might(2), this_turn), target(1)).
only_if(tools_of_empire(2), 1, non(is(me, status(empowered)))).
effect(tools_of_empire(2), 2, give(might(4), this_turn), target(1)).
only_if(tools_of_empire(2), 2, (is(me, status(empowered)); non(did(1)))).

% Baccai Witherclaw
type(baccai_witherclaw, unit). cost(baccai_witherclaw, 4, 0). printed_might(baccai_witherclaw, 4).
domain(baccai_witherclaw, body). tag(baccai_witherclaw, shurima).
keyword(baccai_witherclaw, (empower; empowered; deathknell)).
ability(baccai_witherclaw, (baccai_witherclaw(1); baccai_witherclaw(2); baccai_witherclaw(3))).
empower(baccai_witherclaw(1)).
price(baccai_witherclaw(1), (energy(1); power(any, 2))).
requires(baccai_witherclaw(2), is(me, status(empowered))).
grants(baccai_witherclaw(2), me, might(2)).
requires(baccai_witherclaw(3), is(me, status(empowered))).
deathknell(baccai_witherclaw(3)).
effect(baccai_witherclaw(3), 1, channel(2, exhausted), you).

% Dame the Despoiler
type(dame_the_despoiler, unit). cost(dame_the_despoiler, 5, 0). printed_might(dame_the_despoiler, 5).
domain(dame_the_despoiler, body). tag(dame_the_despoiler, noxus).
keyword(dame_the_despoiler, (empower; empowered)).
ability(dame_the_despoiler, (dame_the_despoiler(1); dame_the_despoiler(2))).
empower(dame_the_despoiler(1)).
price(dame_the_despoiler(1), (energy(5); power(body, 1))).
requires(dame_the_despoiler(2), is(me, status(empowered))).
trigger(dame_the_despoiler(2), attack, me).
trigger(dame_the_despoiler(2), defend, me).
target(dame_the_despoiler(2), 1, unit).
such_that(dame_the_despoiler(2), target(1), here).
effect(dame_the_despoiler(2), 1, raise_might_to(might_of(target(1)), this_turn), me).
effect(dame_the_despoiler(2), 2, give(might(1), this_turn), me).

% Noxian Demolitionist
type(noxian_demolitionist, unit). cost(noxian_demolitionist, 2, 0). printed_might(noxian_demolitionist, 1).
domain(noxian_demolitionist, body). tag(noxian_demolitionist, noxus).
ability(noxian_demolitionist, noxian_demolitionist(1)).
trigger(noxian_demolitionist(1), conquer, me).
optional(noxian_demolitionist(1)).
target(noxian_demolitionist(1), 1, gear).
such_that(noxian_demolitionist(1), target(1), has_at_most(energy, might_of(me))).
effect(noxian_demolitionist(1), 1, kill, target(1)).

% Onslaught
type(onslaught, spell). cost(onslaught, 4, 0). domain(onslaught, body).
spell(onslaught, onslaught(1)).
target(onslaught(1), 1, unit).
effect(onslaught(1), 1, give(might(6), this_turn), target(1)).
keyword(onslaught, flow).
ability(onslaught, onslaught(2)).
flow(onslaught(2)).
price(onslaught(2), energy(4)).

% Profiteer
type(profiteer, unit). cost(profiteer, 4, 0). printed_might(profiteer, 4). domain(profiteer, body). tag(profiteer, shurima).
ability(profiteer, profiteer(1)).
trigger(profiteer(1), play, me).
optional(profiteer(1)).
payment(profiteer(1), 1, (unit; gear; rune; legend)).
such_that(profiteer(1), paid(1), yours).
price(profiteer(1), do(disempower, paid(1))).
target(profiteer(1), 1, (legend; unit; gear)).
effect(profiteer(1), 1, empower, target(1)).

% Rampage
type(rampage, spell). cost(rampage, 3, 0). domain(rampage, body).
ability(rampage, rampage(1)).
optional_cost(rampage(1), extra).
price(rampage(1), power(body, 1)).
spell(rampage, rampage(2)).
target(rampage(2), 1, unit).
such_that(rampage(2), target(1), friendly).
target(rampage(2), 2, unit).
such_that(rampage(2), target(2), enemy).
effect(rampage(2), 1, give(might(2), this_turn), target(1)).
only_if(rampage(2), 1, paid(extra)).
effect(rampage(2), 2, fight(target(2)), target(1)).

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
effect(decree_of_strength(2), 1, recycle, earlier(3)).
effect(decree_of_strength(1), 3, choose, affected(2)).
effect(decree_of_strength(1), 4, each(decree_of_strength(2)), target(1)).

% Hextech Disc
type(hextech_disc, gear). cost(hextech_disc, 4, 1). domain(hextech_disc, body).
keyword(hextech_disc, empower).
ability(hextech_disc, (hextech_disc(1); hextech_disc(2))).
empower(hextech_disc(1)).
price(hextech_disc(1), do(exhaust, me)).
activated(hextech_disc(2)).
price(hextech_disc(2), (do(disempower, me); energy(1); do(exhaust, me))).
effect(hextech_disc(2), 1, play_token(mech, 1), you).
played_with(hextech_disc(2), 1, to(base)).

% Jayce, Hammer in Hand
type(jayce_hammer_in_hand, unit). supertype(jayce_hammer_in_hand, champion). cost(jayce_hammer_in_hand, 4, 1).
printed_might(jayce_hammer_in_hand, 5). domain(jayce_hammer_in_hand, body). tag(jayce_hammer_in_hand, (jayce; piltover)).
ability(jayce_hammer_in_hand, jayce_hammer_in_hand(1)).
trigger(jayce_hammer_in_hand(1), ready, me).
effect(jayce_hammer_in_hand(1), 1, give(keyword(assault, 2), this_turn), me).
only_if(jayce_hammer_in_hand(1), 1, mode(1)).
effect(jayce_hammer_in_hand(1), 2, give(keyword(deflect, 2), this_turn), me).
only_if(jayce_hammer_in_hand(1), 2, mode(2)).
effect(jayce_hammer_in_hand(1), 3, give(keyword(ganking, 1), this_turn), me).
only_if(jayce_hammer_in_hand(1), 3, mode(3)).
modes(jayce_hammer_in_hand(1), 3).

% Wild Claw
type(wild_claw, spell). cost(wild_claw, 7, 1). domain(wild_claw, body).
spell(wild_claw, wild_claw(1)).
effect(wild_claw(1), 1, look(5), you).
group(wild_claw(1), 1, among(affected(1))).
such_that(wild_claw(1), group(1), either(type(unit), type(gear))).
effect(wild_claw(1), 2, pick(group(1)), you).
quantity(wild_claw(1), group(1), 0, 1).
effect(wild_claw(1), 3, banish, affected(2)).
only_if(wild_claw(1), 3, did(2)).
effect(wild_claw(1), 4, play, affected(3)).
only_if(wild_claw(1), 4, did(2)).
played_with(wild_claw(1), 4, costing_less(5)).
group(wild_claw(1), 2, among(affected(1))).
such_that(wild_claw(1), group(2), in_zone(deck)).
effect(wild_claw(1), 5, recycle, all(group(2))).
effect(wild_claw(1), 6, may, you).
effect(wild_claw(2), 1, empower, earlier(7)).
effect(wild_claw(1), 7, choose, affected(4)).
only_if(wild_claw(1), 7, did(6)).
effect(wild_claw(1), 8, do_this(wild_claw(2)), you).
only_if(wild_claw(1), 8, did(6)).

% Cataclysmic Duel
type(cataclysmic_duel, spell). cost(cataclysmic_duel, 8, 3). domain(cataclysmic_duel, body).
spell(cataclysmic_duel, cataclysmic_duel(1)).
group(cataclysmic_duel(2), 1, unit).
such_that(cataclysmic_duel(2), group(1), yours).
effect(cataclysmic_duel(2), 1, pick(group(1)), you).
effect(cataclysmic_duel(1), 1, each(cataclysmic_duel(2)), players).
group(cataclysmic_duel(1), 1, unit).
such_that(cataclysmic_duel(1), group(1), relative(different, affected(1))).
effect(cataclysmic_duel(1), 2, kill, all(group(1))).

% Corrupted Dragon
type(corrupted_dragon, unit). cost(corrupted_dragon, 10, 2). printed_might(corrupted_dragon, 10). domain(corrupted_dragon, body).
tag(corrupted_dragon, (dragon; shadow_isles)).
ability(corrupted_dragon, (corrupted_dragon(1); corrupted_dragon(2))).
requires(corrupted_dragon(1), non(at_least(points_of(you), minus(victory_score, 3)))).
works_in(corrupted_dragon(1), play).
passive(corrupted_dragon(1), me, enters_ready).
trigger(corrupted_dragon(2), attack, me).
optional(corrupted_dragon(2)).
target(corrupted_dragon(2), 1, unit).
quantity(corrupted_dragon(2), target(1), 0, 1000).
such_that(corrupted_dragon(2), target(1), (enemy; here; has_at_most(might, 5))).
effect(corrupted_dragon(2), 1, move(base), target(1)).

% Renekton, Brute
type(renekton_brute, unit). supertype(renekton_brute, champion). cost(renekton_brute, 5, 0). printed_might(renekton_brute, 4).
domain(renekton_brute, body). tag(renekton_brute, (shurima; renekton)).
ability(renekton_brute, (renekton_brute(1); renekton_brute(2); renekton_brute(3))).
activated(renekton_brute(1)).
price(renekton_brute(1), energy(1)).
effect(renekton_brute(1), 1, give(might(1), this_turn), me).
trigger(renekton_brute(2), reach_might(10), me).
effect(renekton_brute(2), 1, empower, me).
keyword(renekton_brute, empowered).
requires(renekton_brute(3), is(me, status(empowered))).
grants(renekton_brute(3), me, (keyword(deflect, 1); keyword(ganking, 1))).

% Kinkou Lifeblade
type(kinkou_lifeblade, unit). cost(kinkou_lifeblade, 4, 0). printed_might(kinkou_lifeblade, 4). domain(kinkou_lifeblade, chaos).
tag(kinkou_lifeblade, ionia).
keyword(kinkou_lifeblade, (empower; empowered)).
ability(kinkou_lifeblade, (kinkou_lifeblade(1); kinkou_lifeblade(2))).
empower(kinkou_lifeblade(1)).
price(kinkou_lifeblade(1), energy(2)).
requires(kinkou_lifeblade(2), is(me, status(empowered))).
grants(kinkou_lifeblade(2), me, (might(1); keyword(ganking, 1))).

% Mask Mother
type(mask_mother, unit). cost(mask_mother, 3, 0). printed_might(mask_mother, 3). domain(mask_mother, chaos).
tag(mask_mother, (spirit; shadow_isles)).
ability(mask_mother, mask_mother(1)).
trigger(mask_mother(1), discard, me).
works_in(mask_mother(1), trash).
optional(mask_mother(1)).
price(mask_mother(1), energy(1)).
target(mask_mother(1), 1, unit).
such_that(mask_mother(1), target(1), friendly).
effect(mask_mother(1), 1, give(might(2), this_turn), target(1)).

% Shadow Order Disciple
type(shadow_order_disciple, unit). cost(shadow_order_disciple, 2, 0). printed_might(shadow_order_disciple, 2).
domain(shadow_order_disciple, chaos). tag(shadow_order_disciple, ionia).
ability(shadow_order_disciple, shadow_order_disciple(1)).
trigger(shadow_order_disciple(1), move, me).
optional(shadow_order_disciple(1)).
price(shadow_order_disciple(1), do(burn(1), you)).
effect(shadow_order_disciple(1), 1, give(might(1), this_turn), me).

% Shadowblade Lurker
type(shadowblade_lurker, unit). cost(shadowblade_lurker, 5, 0). printed_might(shadowblade_lurker, 5).
domain(shadowblade_lurker, chaos). tag(shadowblade_lurker, ionia).
ability(shadowblade_lurker, shadowblade_lurker(1)).
works_in(shadowblade_lurker(1), play).
group(shadowblade_lurker(1), 1, card_in(trash)).
such_that(shadowblade_lurker(1), group(1), (relative(same_name, me); yours)).
passive(shadowblade_lurker(1), me, costs_less(times(2, count(group(1))), 0)).

% Spiderling
type(spiderling, unit). cost(spiderling, 3, 0). printed_might(spiderling, 1). domain(spiderling, chaos).
tag(spiderling, (shadow_isles; spider)).
keyword(spiderling, hidden).
ability(spiderling, spiderling(1)).
group(spiderling(1), 1, unit).
such_that(spiderling(1), group(1), (another; yours; here; relative(same_name, me))).
grants(spiderling(1), me, might(count(group(1)))).
deck_allows(spiderling, copies, 1000).

% Stargazer
type(stargazer, unit). cost(stargazer, 5, 0). printed_might(stargazer, 4). domain(stargazer, chaos). tag(stargazer, mount_targon).
ability(stargazer, stargazer(1)).
requires(stargazer(1), played_from(trash)).
group(stargazer(1), 1, card_being_played).
such_that(stargazer(1), group(1), (type(spell); keyword(flow); yours)).
passive(stargazer(1), all(group(1)), costs_less(2, 1)).

% Tornado Warrior
type(tornado_warrior, unit). cost(tornado_warrior, 3, 0). printed_might(tornado_warrior, 3). domain(tornado_warrior, chaos).
tag(tornado_warrior, (yordle; bandle_city)).
keyword(tornado_warrior, hidden).
ability(tornado_warrior, tornado_warrior(1)).
trigger(tornado_warrior(1), play, me).
requires(tornado_warrior(1), played_from(facedown)).
optional(tornado_warrior(1)).
target(tornado_warrior(1), 1, (unit; gear; rune; legend)).
such_that(tornado_warrior(1), target(1), here).
effect(tornado_warrior(1), 1, empower, target(1)).
trigger(tornado_warrior(2), start_of(ending), any).
once(tornado_warrior(2)).
effect(tornado_warrior(2), 1, disempower, watched).
effect(tornado_warrior(1), 2, delay(tornado_warrior(2), this_turn), subject(1)).

% Up from the Deep
type(up_from_the_deep, spell). cost(up_from_the_deep, 3, 0). domain(up_from_the_deep, chaos).
spell(up_from_the_deep, up_from_the_deep(1)).
effect(up_from_the_deep(1), 1, play_token(tentacle, 2), you).
keyword(up_from_the_deep, flow).
ability(up_from_the_deep, up_from_the_deep(2)).
flow(up_from_the_deep(2)).
price(up_from_the_deep(2), energy(3)).

% Gust Monk
type(gust_monk, unit). cost(gust_monk, 2, 0). printed_might(gust_monk, 2). domain(gust_monk, chaos).
tag(gust_monk, (yordle; bandle_city)).
ability(gust_monk, (gust_monk(1); gust_monk(2))).
optional_cost(gust_monk(1), extra).
price(gust_monk(1), energy(1)).
trigger(gust_monk(2), play, me).
requires(gust_monk(2), paid(extra)).
payment(gust_monk(2), 1, card_in(trash)).
price(gust_monk(2), do(banish, paid(1))).
target(gust_monk(2), 1, unit).
effect(gust_monk(2), 1, give(keyword(assault, 2), this_turn), target(1)).

% Ravenbloom Prefect
type(ravenbloom_prefect, unit). cost(ravenbloom_prefect, 3, 0). printed_might(ravenbloom_prefect, 3).
domain(ravenbloom_prefect, chaos). tag(ravenbloom_prefect, noxus).
ability(ravenbloom_prefect, ravenbloom_prefect(1)).
trigger(ravenbloom_prefect(1), play, any).
requires(ravenbloom_prefect(1), (is(it, type(gear)); is(by, enemy))).
optional(ravenbloom_prefect(1)).
price(ravenbloom_prefect(1), do(banish, me)).
effect(ravenbloom_prefect(1), 1, banish, it).

% Shadows of the Past
type(shadows_of_the_past, spell). cost(shadows_of_the_past, 3, 1). domain(shadows_of_the_past, chaos).
spell(shadows_of_the_past, shadows_of_the_past(1)).
target(shadows_of_the_past(1), 1, card_in(trash)).
quantity(shadows_of_the_past(1), target(1), 0, 2).
such_that(shadows_of_the_past(1), target(1), type(unit)).
effect(shadows_of_the_past(1), 1, return_to_hand, target(1)).

% Tail-Cloaked Matriarch
type(tail_cloaked_matriarch, unit). cost(tail_cloaked_matriarch, 4, 0). printed_might(tail_cloaked_matriarch, 4).
domain(tail_cloaked_matriarch, chaos). tag(tail_cloaked_matriarch, ionia).
keyword(tail_cloaked_matriarch, empower).
ability(tail_cloaked_matriarch, (tail_cloaked_matriarch(1); tail_cloaked_matriarch(2))).
empower(tail_cloaked_matriarch(1)).
price(tail_cloaked_matriarch(1), (energy(2); power(chaos, 1))).
trigger(tail_cloaked_matriarch(2), empower, me).
optional(tail_cloaked_matriarch(2)).
target(tail_cloaked_matriarch(2), 1, card_in(trash)).
such_that(tail_cloaked_matriarch(2), target(1), (type(unit); yours; costs_at_most(3, 1))).
effect(tail_cloaked_matriarch(2), 1, play, target(1)).
played_with(tail_cloaked_matriarch(2), 1, (to(base); ignoring(cost))).

% Twilight Step
type(twilight_step, spell). cost(twilight_step, 2, 1). domain(twilight_step, chaos).
spell(twilight_step, twilight_step(1)).
target(twilight_step(1), 1, unit).
such_that(twilight_step(1), target(1), has_at_most(might, 3)).
effect(twilight_step(1), 1, move(destination(1)), target(1)).
keyword(twilight_step, flow).
ability(twilight_step, twilight_step(2)).
flow(twilight_step(2)).
price(twilight_step(2), (energy(4); power(chaos, 1))).

% Wind and Ghosts
type(wind_and_ghosts, spell). cost(wind_and_ghosts, 3, 1). domain(wind_and_ghosts, chaos).
keyword(wind_and_ghosts, action).
spell(wind_and_ghosts, wind_and_ghosts(1)).
target(wind_and_ghosts(1), 1, unit).
such_that(wind_and_ghosts(1), target(1), at_battlefield).
effect(wind_and_ghosts(1), 1, banish, target(1)).
only_if(wind_and_ghosts(1), 1, is(target(1), has_at_most(might, 3))).
effect(wind_and_ghosts(1), 2, return_to_hand, target(1)).
only_if(wind_and_ghosts(1), 2, (non(is(target(1), has_at_most(might, 3))); non(did(1)))).

% Decree of Discord
type(decree_of_discord, spell). cost(decree_of_discord, 1, 1). domain(decree_of_discord, chaos).
spell(decree_of_discord, decree_of_discord(1)).
target(decree_of_discord(1), 1, unit).
quantity(decree_of_discord(1), target(1), 0, 1000).
such_that(decree_of_discord(1), target(1), (enemy; domain(order))).
together(decree_of_discord(1), target(1), total_might_at_most(5)).
effect(decree_of_discord(1), 1, return_to_hand, target(1)).

% Forgotten Relic
type(forgotten_relic, gear). cost(forgotten_relic, 5, 0). domain(forgotten_relic, chaos).
ability(forgotten_relic, forgotten_relic(1)).
trigger(forgotten_relic(1), play, me).
trigger(forgotten_relic(1), start_of(beginning), you).
effect(forgotten_relic(1), 1, burn(1), you).
target(forgotten_relic(2), 1, unit).
such_that(forgotten_relic(2), target(1), friendly).
effect(forgotten_relic(2), 1, give(might(might_of(watched)), this_turn), target(1)).
effect(forgotten_relic(1), 2, do_this(forgotten_relic(2)), affected(1)).
only_if(forgotten_relic(1), 2, is(affected(1), type(unit))).

% Illaoi, Prophet of the Great Kraken
type(illaoi_prophet_of_the_great_kraken, unit). supertype(illaoi_prophet_of_the_great_kraken, champion).
cost(illaoi_prophet_of_the_great_kraken, 6, 0). printed_might(illaoi_prophet_of_the_great_kraken, 4).
domain(illaoi_prophet_of_the_great_kraken, chaos). tag(illaoi_prophet_of_the_great_kraken, (bilgewater; illaoi)).
ability(illaoi_prophet_of_the_great_kraken, (illaoi_prophet_of_the_great_kraken(1); illaoi_prophet_of_the_great_kraken(2))).
trigger(illaoi_prophet_of_the_great_kraken(1), play, me).
trigger(illaoi_prophet_of_the_great_kraken(1), score, me).
effect(illaoi_prophet_of_the_great_kraken(1), 1, play_token(tentacle, 1), you).
group(illaoi_prophet_of_the_great_kraken(2), 1, unit).
such_that(illaoi_prophet_of_the_great_kraken(2), group(1), (supertype(token); yours)).
grants(illaoi_prophet_of_the_great_kraken(2), me, might(count(group(1)))).

% Mel, Defiant Soul
type(mel_defiant_soul, unit). supertype(mel_defiant_soul, champion). cost(mel_defiant_soul, 5, 0).
printed_might(mel_defiant_soul, 4). domain(mel_defiant_soul, chaos). tag(mel_defiant_soul, (noxus; mel)).
keyword(mel_defiant_soul, empower).
ability(mel_defiant_soul, (mel_defiant_soul(1); mel_defiant_soul(2))).
empower(mel_defiant_soul(1)).
payment(mel_defiant_soul(1), 1, card_in(hand)).
such_that(mel_defiant_soul(1), paid(1), (type(spell); yours)).
price(mel_defiant_soul(1), do(discard, paid(1))).
trigger(mel_defiant_soul(2), empower, me).
target(mel_defiant_soul(2), 1, unit).
such_that(mel_defiant_soul(2), target(1), (enemy; at_battlefield; has_at_most(might, 3))).
effect(mel_defiant_soul(2), 1, banish, target(1)).

% Minah Swiftfoot
type(minah_swiftfoot, unit). cost(minah_swiftfoot, 6, 1). printed_might(minah_swiftfoot, 6). domain(minah_swiftfoot, chaos).
tag(minah_swiftfoot, ionia).
ability(minah_swiftfoot, minah_swiftfoot(1)).
trigger(minah_swiftfoot(1), move, me).
requires(minah_swiftfoot(1), is(there, at_battlefield)).
group(minah_swiftfoot(2), 1, card_in(hand)).
such_that(minah_swiftfoot(2), group(1), yours).
effect(minah_swiftfoot(2), 1, pick(group(1)), you).
effect(minah_swiftfoot(2), 2, discard, affected(1)).
effect(minah_swiftfoot(1), 1, each(minah_swiftfoot(2)), players).
only_if(minah_swiftfoot(1), 1, mode(1)).
effect(minah_swiftfoot(1), 2, draw(1), players).
only_if(minah_swiftfoot(1), 2, mode(2)).
modes(minah_swiftfoot(1), 2).

% Zed, Without a Sound
type(zed_without_a_sound, unit). supertype(zed_without_a_sound, champion). cost(zed_without_a_sound, 5, 0).
printed_might(zed_without_a_sound, 5). domain(zed_without_a_sound, chaos). tag(zed_without_a_sound, (ionia; zed)).
ability(zed_without_a_sound, (zed_without_a_sound(1); zed_without_a_sound(2))).
trigger(zed_without_a_sound(1), conquer, me).
effect(zed_without_a_sound(1), 1, play_token(shadow_clone, 1), you).
played_with(zed_without_a_sound(1), 1, to(base)).
speed(zed_without_a_sound(2), action).
activated(zed_without_a_sound(2)).
price(zed_without_a_sound(2), (energy(1); power(chaos, 1))).
target(zed_without_a_sound(2), 1, unit).
such_that(zed_without_a_sound(2), target(1), (called(shadow_clone); yours)).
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
such_that(kennen_storm_of_shuriken(2), target(1), (type(spell); yours)).
effect(kennen_storm_of_shuriken(2), 1, give(rule(has_for_its_cost(flow)), this_turn), target(1)).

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
effect(kharox(2), 2, may, you).
target(kharox(3), 1, card_in(trash)).
such_that(kharox(3), target(1), (type(unit); relative(controlled_by, earlier(3)))).
effect(kharox(3), 1, play, target(1)).
played_with(kharox(3), 1, ignoring(cost)).
effect(kharox(2), 3, choose, target(1)).
only_if(kharox(2), 3, did(2)).
effect(kharox(2), 4, do_this(kharox(3)), you).
only_if(kharox(2), 4, did(2)).

% Ocean Drake
type(ocean_drake, unit). cost(ocean_drake, 8, 2). printed_might(ocean_drake, 7). domain(ocean_drake, chaos).
tag(ocean_drake, (dragon; ionia)).
ability(ocean_drake, (ocean_drake(1); ocean_drake(2))).
group(ocean_drake(1), 1, battlefield).
such_that(ocean_drake(1), group(1), open).
works_in(ocean_drake(1), play).
passive(ocean_drake(1), me, may_go_to(group(1))).
trigger(ocean_drake(2), play, me).
optional(ocean_drake(2)).
target(ocean_drake(2), 1, unit).
such_that(ocean_drake(2), target(1), non(tag(dragon))).
effect(ocean_drake(2), 1, return_to_hand, target(1)).

% Dragon Form
type(dragon_form, spell). cost(dragon_form, 3, 0). domain(dragon_form, order).
spell(dragon_form, dragon_form(1)).
target(dragon_form(1), 1, unit).
effect(dragon_form(1), 1, give(base_might(5), this_turn), target(1)).
keyword(dragon_form, flow).
ability(dragon_form, dragon_form(2)).
flow(dragon_form(2)).
price(dragon_form(2), energy(3)).

% Disciple of Shen
type(disciple_of_shen, unit). cost(disciple_of_shen, 2, 0). printed_might(disciple_of_shen, 1). domain(disciple_of_shen, order).
tag(disciple_of_shen, ionia).
keyword(disciple_of_shen, hidden).
ability(disciple_of_shen, disciple_of_shen(1)).
group(disciple_of_shen(1), 1, unit).
such_that(disciple_of_shen(1), group(1), (another; yours; here)).
requires(disciple_of_shen(1), (is(me, at_battlefield); equals(count(group(1)), 1))).
grants(disciple_of_shen(1), me, keyword(shield, 3)).

% Horns of the Dragon
type(horns_of_the_dragon, unit). cost(horns_of_the_dragon, 6, 0). printed_might(horns_of_the_dragon, 6).
domain(horns_of_the_dragon, order). tag(horns_of_the_dragon, ionia).
keyword(horns_of_the_dragon, tank).

% Keeper of Law
type(keeper_of_law, unit). cost(keeper_of_law, 5, 1). printed_might(keeper_of_law, 5). domain(keeper_of_law, order).
tag(keeper_of_law, shurima).
ability(keeper_of_law, keeper_of_law(1)).
group(keeper_of_law(1), 1, unit).
group(keeper_of_law(1), 2, battlefield).
such_that(keeper_of_law(1), group(2), (has_here(group(1), 2, 2); yours)).
requires(keeper_of_law(1), some(group(2))).
works_in(keeper_of_law(1), play).
passive(keeper_of_law(1), me, (costs_less(2, 0); power_less(order, 1))).

% Masa, Crashing Thunder
type(masa_crashing_thunder, unit). cost(masa_crashing_thunder, 4, 0). printed_might(masa_crashing_thunder, 4).
domain(masa_crashing_thunder, order). tag(masa_crashing_thunder, (yordle; bandle_city)).
ability(masa_crashing_thunder, (masa_crashing_thunder(1); masa_crashing_thunder(2))).
optional_cost(masa_crashing_thunder(1), extra).
price(masa_crashing_thunder(1), power(order, 1)).
trigger(masa_crashing_thunder(2), play, me).
requires(masa_crashing_thunder(2), paid(extra)).
target(masa_crashing_thunder(2), 1, unit).
such_that(masa_crashing_thunder(2), target(1), (enemy; at_battlefield)).
effect(masa_crashing_thunder(2), 1, stun, target(1)).

% Reluctant Leader
type(reluctant_leader, unit). cost(reluctant_leader, 4, 1). printed_might(reluctant_leader, 3). domain(reluctant_leader, order).
tag(reluctant_leader, ionia).
ability(reluctant_leader, reluctant_leader(1)).
trigger(reluctant_leader(1), play, any).
requires(reluctant_leader(1), (is(it, type(unit)); is(it, another); is(by, yours))).
effect(reluctant_leader(1), 1, give(might(2), this_turn), me).

% Solari Sunhawk
type(solari_sunhawk, unit). cost(solari_sunhawk, 3, 0). printed_might(solari_sunhawk, 3). domain(solari_sunhawk, order).
tag(solari_sunhawk, (bird; mount_targon)).
keyword(solari_sunhawk, (empower; empowered)).
ability(solari_sunhawk, (solari_sunhawk(1); solari_sunhawk(2))).
empower(solari_sunhawk(1)).
price(solari_sunhawk(1), energy(2)).
requires(solari_sunhawk(2), is(me, status(empowered))).
grants(solari_sunhawk(2), me, (might(1); keyword(deflect, 2))).

% Soulspinner
type(soulspinner, unit). cost(soulspinner, 3, 0). printed_might(soulspinner, 3). domain(soulspinner, order).
tag(soulspinner, (shadow_isles; spider)).
keyword(soulspinner, ambush).

% Escaped Grayback
type(escaped_grayback, unit). cost(escaped_grayback, 3, 0). printed_might(escaped_grayback, 3). domain(escaped_grayback, order).
tag(escaped_grayback, noxus).
keyword(escaped_grayback, (empower; empowered)).
ability(escaped_grayback, (escaped_grayback(1); escaped_grayback(2))).
empower(escaped_grayback(1)).
payment(escaped_grayback(1), 1, unit).
such_that(escaped_grayback(1), paid(1), friendly).
price(escaped_grayback(1), do(kill, paid(1))).
requires(escaped_grayback(2), is(me, status(empowered))).
grants(escaped_grayback(2), me, might(2)).

% Hungry Wolf
type(hungry_wolf, unit). cost(hungry_wolf, 4, 0). printed_might(hungry_wolf, 4). domain(hungry_wolf, order).
tag(hungry_wolf, (dog; freljord)).
ability(hungry_wolf, hungry_wolf(1)).
activated(hungry_wolf(1)).
price(hungry_wolf(1), power(order, 1)).
effect(hungry_wolf(1), 1, ready, me).
effect(hungry_wolf(1), 2, give(might(1), this_turn), me).
group(hungry_wolf(1), 1, unit).
such_that(hungry_wolf(1), group(1), (enemy; either(in_base, at_battlefield))).
requires(hungry_wolf(1), at_least(your_deeds(choose, group(1)), 1)).
times_a_turn(hungry_wolf(1), 1).

% Ki Barrier
type(ki_barrier, spell). cost(ki_barrier, 2, 1). domain(ki_barrier, order).
keyword(ki_barrier, reaction).
spell(ki_barrier, ki_barrier(1)).
target(ki_barrier(1), 1, unit).
effect(ki_barrier(1), 1, prevent(7, this_turn), target(1)).

% Lacerate
type(lacerate, spell). cost(lacerate, 2, 1). domain(lacerate, order).
spell(lacerate, lacerate(1)).
target(lacerate(1), 1, unit).
effect(lacerate(1), 1, disempower, target(1)).
only_if(lacerate(1), 1, is(target(1), status(empowered))).
effect(lacerate(1), 2, kill, target(1)).
only_if(lacerate(1), 2, is(target(1), has_at_most(might, 3))).
keyword(lacerate, flow).
ability(lacerate, lacerate(2)).
flow(lacerate(2)).
price(lacerate(2), (energy(4); power(order, 2))).

% Noxian Emissary
type(noxian_emissary, unit). cost(noxian_emissary, 2, 0). printed_might(noxian_emissary, 2). domain(noxian_emissary, order).
tag(noxian_emissary, noxus).
keyword(noxian_emissary, (empower; deathknell; empowered)).
ability(noxian_emissary, (noxian_emissary(1); noxian_emissary(2))).
empower(noxian_emissary(1)).
price(noxian_emissary(1), (energy(1); power(order, 1))).
requires(noxian_emissary(2), is(me, status(empowered))).
deathknell(noxian_emissary(2)).
effect(noxian_emissary(2), 1, play_token(recruit, 2), you).
played_with(noxian_emissary(2), 1, to(base)).

% Sacred Protector
type(sacred_protector, unit). cost(sacred_protector, 4, 1). printed_might(sacred_protector, 6). domain(sacred_protector, order).
tag(sacred_protector, (fae; ionia)).
ability(sacred_protector, sacred_protector(1)).
group(sacred_protector(1), 1, unit).
such_that(sacred_protector(1), group(1), (another; yours; here)).
requires(sacred_protector(1), either(non(is(me, at_battlefield)), non(equals(count(group(1)), 1)))).
passive(sacred_protector(1), me, cannot(deal_combat_damage)).

% Aurok General
type(aurok_general, unit). cost(aurok_general, 5, 0). printed_might(aurok_general, 5). domain(aurok_general, order).
tag(aurok_general, (trifarian; noxus)).
keyword(aurok_general, (empower; empowered)).
ability(aurok_general, (aurok_general(1); aurok_general(2))).
empower(aurok_general(1)).
price(aurok_general(1), (energy(3); power(order, 1))).
requires(aurok_general(2), is(me, status(empowered))).
group(aurok_general(2), 1, unit).
such_that(aurok_general(2), group(1), (yours; status(empowered))).
grants(aurok_general(2), all(group(1)), might(2)).

% Decree of Unity
type(decree_of_unity, spell). cost(decree_of_unity, 2, 1). domain(decree_of_unity, order).
spell(decree_of_unity, decree_of_unity(1)).
target(decree_of_unity(1), 1, (unit; gear)).
such_that(decree_of_unity(1), target(1), (enemy; domain(chaos))).
effect(decree_of_unity(1), 1, kill, target(1)).

% Fallen Feline
type(fallen_feline, unit). cost(fallen_feline, 2, 1). printed_might(fallen_feline, 3). domain(fallen_feline, order).
tag(fallen_feline, (cat; piltover)).
ability(fallen_feline, (fallen_feline(1); fallen_feline(2))).
trigger(fallen_feline(1), play, me).
effect(fallen_feline(1), 1, name_a(spell), you).
requires(fallen_feline(2), is(me, at_battlefield)).
group(fallen_feline(2), 1, card_being_played).
such_that(fallen_feline(2), group(1), (type(spell); as_named(spell); enemy)).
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
effect(glowstone(3), 1, kill, me).
group(glowstone(3), 1, unit).
such_that(glowstone(3), group(1), yours).
effect(glowstone(3), 2, deal(5), all(group(1))).

% Kayle, Justified
type(kayle_justified, unit). supertype(kayle_justified, champion). cost(kayle_justified, 3, 0). printed_might(kayle_justified, 3).
domain(kayle_justified, order). tag(kayle_justified, (mount_targon; kayle)).
keyword(kayle_justified, empower).
ability(kayle_justified, (kayle_justified(1); kayle_justified(2); kayle_justified(3); kayle_justified(4))).
empower(kayle_justified(1)).
price(kayle_justified(1), energy(3)).
passive(kayle_justified(2), me, stacks(empowered, 3)).
grants(kayle_justified(3), me, might(times(2, tally(empowered, me)))).
requires(kayle_justified(4), at_least(tally(empowered, me), 3)).
grants(kayle_justified(4), me, (keyword(deflect, 3); keyword(ganking, 1))).

% Kennen, Keeper of Balance
type(kennen_keeper_of_balance, unit). supertype(kennen_keeper_of_balance, champion). cost(kennen_keeper_of_balance, 3, 0).
printed_might(kennen_keeper_of_balance, 2). domain(kennen_keeper_of_balance, order).
tag(kennen_keeper_of_balance, (yordle; ionia; kennen)).
keyword(kennen_keeper_of_balance, hidden).
ability(kennen_keeper_of_balance, (kennen_keeper_of_balance(1); kennen_keeper_of_balance(2))).
trigger(kennen_keeper_of_balance(1), play, me).
trigger(kennen_keeper_of_balance(1), attack, me).
optional(kennen_keeper_of_balance(1)).
price(kennen_keeper_of_balance(1), energy(2)).
target(kennen_keeper_of_balance(1), 1, unit).
effect(kennen_keeper_of_balance(1), 1, stun, target(1)).
group(kennen_keeper_of_balance(2), 1, unit).
such_that(kennen_keeper_of_balance(2), group(1), (status(stunned); enemy; here)).
requires(kennen_keeper_of_balance(2), some(group(1))).
grants(kennen_keeper_of_balance(2), me, might(2)).

% Ambessa, Respected and Feared
type(ambessa_respected_and_feared, unit). supertype(ambessa_respected_and_feared, champion).
cost(ambessa_respected_and_feared, 5, 0). printed_might(ambessa_respected_and_feared, 5).
domain(ambessa_respected_and_feared, order). tag(ambessa_respected_and_feared, (noxus; ambessa)).
keyword(ambessa_respected_and_feared, (empower; empowered)).
ability(ambessa_respected_and_feared, ambessa_respected_and_feared(1)).
ability(ambessa_respected_and_feared, ambessa_respected_and_feared(2)).
ability(ambessa_respected_and_feared, ambessa_respected_and_feared(3)).
empower(ambessa_respected_and_feared(1)).
price(ambessa_respected_and_feared(1), (energy(1); power(order, 2))).
requires(ambessa_respected_and_feared(2), is(me, status(empowered))).
grants(ambessa_respected_and_feared(2), me, keyword(assault, 2)).
requires(ambessa_respected_and_feared(3), is(me, status(empowered))).
trigger(ambessa_respected_and_feared(3), attack, me).
target(ambessa_respected_and_feared(3), 1, unit).
such_that(ambessa_respected_and_feared(3), target(1), (enemy; here; relative(weaker, me))).
effect(ambessa_respected_and_feared(3), 1, kill, target(1)).

% Shady Spectacles
type(shady_spectacles, gear). cost(shady_spectacles, 4, 0). might_bonus(shady_spectacles, 0). domain(shady_spectacles, order).
tag(shady_spectacles, equipment).
keyword(shady_spectacles, equip).
ability(shady_spectacles, (shady_spectacles(1); shady_spectacles(2))).
equip(shady_spectacles(1)).
price(shady_spectacles(1), (energy(1); power(order, 1))).
as_i_am(shady_spectacles(2), attached).
group(shady_spectacles(2), 1, unit).
such_that(shady_spectacles(2), group(1), (friendly; relative(different, it))).
effect(shady_spectacles(2), 1, pick(group(1)), you).
effect(shady_spectacles(2), 2, copy(affected(1), while_i_am(attached)), it).

% Shen, Leader of the Kinkou Order
type(shen_leader_of_the_kinkou_order, unit). supertype(shen_leader_of_the_kinkou_order, champion).
cost(shen_leader_of_the_kinkou_order, 6, 2). printed_might(shen_leader_of_the_kinkou_order, 7).
domain(shen_leader_of_the_kinkou_order, order). tag(shen_leader_of_the_kinkou_order, (shen; ionia)).
keyword(shen_leader_of_the_kinkou_order, shield).
ability(shen_leader_of_the_kinkou_order, shen_leader_of_the_kinkou_order(1)).
trigger(shen_leader_of_the_kinkou_order(1), hold, me).
group(shen_leader_of_the_kinkou_order(1), 1, unit).
such_that(shen_leader_of_the_kinkou_order(1), group(1), (another; yours; here)).
requires(shen_leader_of_the_kinkou_order(1), equals(count(group(1)), 1)).
effect(shen_leader_of_the_kinkou_order(1), 1, gain_points(1), you).

% Akali, Rogue Assassin
type(akali_rogue_assassin, legend). domain(akali_rogue_assassin, (fury; calm)). tag(akali_rogue_assassin, akali).
keyword(akali_rogue_assassin, empower).
ability(akali_rogue_assassin, (akali_rogue_assassin(1); akali_rogue_assassin(2))).
empower(akali_rogue_assassin(1)).
price(akali_rogue_assassin(1), (energy(3); power(any, 1))).
speed(akali_rogue_assassin(2), action).
activated(akali_rogue_assassin(2)).
price(akali_rogue_assassin(2), do(exhaust, me)).
target(akali_rogue_assassin(2), 1, unit).
such_that(akali_rogue_assassin(2), target(1), (friendly; in_showdown)).
effect(akali_rogue_assassin(2), 1, move(base), target(1)).
only_if(akali_rogue_assassin(2), 1, your_turn).
effect(akali_rogue_assassin(2), 2, ready, subject(1)).
only_if(akali_rogue_assassin(2), 2, (your_turn; is(me, status(empowered)))).

% Shuriken Flip
type(shuriken_flip, spell). supertype(shuriken_flip, signature). cost(shuriken_flip, 1, 1). domain(shuriken_flip, (fury; calm)).
tag(shuriken_flip, akali).
spell(shuriken_flip, shuriken_flip(1)).
target(shuriken_flip(1), 1, unit).
quantity(shuriken_flip(1), target(1), 0, 1).
such_that(shuriken_flip(1), target(1), (enemy; at_battlefield)).
effect(shuriken_flip(1), 1, deal(2), target(1)).
target(shuriken_flip(1), 2, unit).
such_that(shuriken_flip(1), target(2), friendly).
effect(shuriken_flip(1), 2, move(destination(2)), target(2)).
keyword(shuriken_flip, flow).
ability(shuriken_flip, shuriken_flip(2)).
flow(shuriken_flip(2)).
price(shuriken_flip(2), (energy(3); power(any, 1))).

% Renekton, Butcher of the Sands
type(renekton_butcher_of_the_sands, legend). domain(renekton_butcher_of_the_sands, (fury; body)).
tag(renekton_butcher_of_the_sands, renekton).
ability(renekton_butcher_of_the_sands, renekton_butcher_of_the_sands(1)).
speed(renekton_butcher_of_the_sands(1), reaction).
activated(renekton_butcher_of_the_sands(1)).
price(renekton_butcher_of_the_sands(1), (power(any, 2); do(exhaust, me))).
effect(renekton_butcher_of_the_sands(1), 1, add(energy, 2), you).
spent_only_on(renekton_butcher_of_the_sands(1), type(unit)).
spent_on_abilities_of(renekton_butcher_of_the_sands(1), type(unit)).

% Dominus
type(dominus, spell). supertype(dominus, signature). cost(dominus, 4, 0). domain(dominus, (fury; body)). tag(dominus, renekton).
keyword(dominus, action).
spell(dominus, dominus(1)).
target(dominus(1), 1, unit).
effect(dominus(1), 1, double_might(this_turn), target(1)).
activated(dominus(2)).
price(dominus(2), power(any, 2)).
effect(dominus(2), 1, ready, me).
effect(dominus(1), 2, give(ability(dominus(2)), this_turn), subject(1)).

% Zed, Master of Shadows
type(zed_master_of_shadows, legend). domain(zed_master_of_shadows, (fury; chaos)). tag(zed_master_of_shadows, zed).
ability(zed_master_of_shadows, (zed_master_of_shadows(1); zed_master_of_shadows(2))).
trigger(zed_master_of_shadows(1), banish, any).
requires(zed_master_of_shadows(1), (is(it, non(supertype(token))); is(it, owned); is(by, yours))).
effect(zed_master_of_shadows(1), 1, empower, me).
speed(zed_master_of_shadows(2), action).
activated(zed_master_of_shadows(2)).
price(zed_master_of_shadows(2), (do(disempower, me); do(exhaust, me))).
group(zed_master_of_shadows(2), 1, card_in(hand)).
such_that(zed_master_of_shadows(2), group(1), yours).
effect(zed_master_of_shadows(2), 1, pick(group(1)), you).
effect(zed_master_of_shadows(2), 2, discard, affected(1)).
effect(zed_master_of_shadows(2), 3, draw(1), you).

% Death Mark
type(death_mark, spell). supertype(death_mark, signature). cost(death_mark, 2, 1). domain(death_mark, (fury; chaos)).
tag(death_mark, zed).
spell(death_mark, death_mark(1)).
effect(death_mark(1), 1, burn(3), you).
effect(death_mark(1), 2, play_token(shadow_clone, 1), you).
keyword(death_mark, flow).
ability(death_mark, death_mark(2)).
flow(death_mark(2)).
price(death_mark(2), (energy(1); power(any, 2))).

% Nasus, Curator of the Sands
type(nasus_curator_of_the_sands, legend). domain(nasus_curator_of_the_sands, (calm; mind)).
tag(nasus_curator_of_the_sands, nasus).
ability(nasus_curator_of_the_sands, (nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2))).
trigger(nasus_curator_of_the_sands(1), play, any).
requires(nasus_curator_of_the_sands(1), (is(it, either(type(unit), type(gear))); is(it, has_at_least(energy, 7)); is(by, yours))).
optional(nasus_curator_of_the_sands(1)).
price(nasus_curator_of_the_sands(1), do(exhaust, me)).
target(nasus_curator_of_the_sands(1), 1, rune).
quantity(nasus_curator_of_the_sands(1), target(1), 0, 2).
effect(nasus_curator_of_the_sands(1), 1, ready, target(1)).
trigger(nasus_curator_of_the_sands(2), activate, any).
requires(nasus_curator_of_the_sands(2), (at_least(event_amount, 7); is(by, yours))).
optional(nasus_curator_of_the_sands(2)).
price(nasus_curator_of_the_sands(2), do(exhaust, me)).
target(nasus_curator_of_the_sands(2), 1, rune).
quantity(nasus_curator_of_the_sands(2), target(1), 0, 2).
effect(nasus_curator_of_the_sands(2), 1, ready, target(1)).

% Siphoning Strike
type(siphoning_strike, spell). supertype(siphoning_strike, signature). cost(siphoning_strike, 4, 0).
domain(siphoning_strike, (calm; mind)). tag(siphoning_strike, nasus).
spell(siphoning_strike, siphoning_strike(1)).
target(siphoning_strike(1), 1, unit).
such_that(siphoning_strike(1), target(1), at_battlefield).
effect(siphoning_strike(1), 1, deal(4), target(1)).
group(siphoning_strike(1), 1, rune).
such_that(siphoning_strike(1), group(1), yours).
only_if(siphoning_strike(1), 1, non(at_least(count(group(1)), 7))).
effect(siphoning_strike(1), 2, deal(7), target(1)).
only_if(siphoning_strike(1), 2, (at_least(count(group(1)), 7); non(did(1)))).
trigger(siphoning_strike(2), die, any).
requires(siphoning_strike(2), is(it, relative(same, watched))).
effect(siphoning_strike(2), 1, channel(1, exhausted), you).
effect(siphoning_strike(1), 3, delay(siphoning_strike(2), this_turn), target(1)).

% Shen, Eye of Twilight
type(shen_eye_of_twilight, legend). domain(shen_eye_of_twilight, (calm; order)). tag(shen_eye_of_twilight, shen).
ability(shen_eye_of_twilight, shen_eye_of_twilight(1)).
speed(shen_eye_of_twilight(1), action).
activated(shen_eye_of_twilight(1)).
price(shen_eye_of_twilight(1), do(exhaust, me)).
target(shen_eye_of_twilight(1), 1, unit).
such_that(shen_eye_of_twilight(1), target(1), friendly).
effect(shen_eye_of_twilight(1), 1, give(keyword(tank, 1), this_turn), target(1)).

% Shadow Dash
type(shadow_dash, spell). supertype(shadow_dash, signature). cost(shadow_dash, 2, 1). domain(shadow_dash, (calm; order)).
tag(shadow_dash, shen).
spell(shadow_dash, shadow_dash(1)).
target(shadow_dash(1), 1, unit).
such_that(shadow_dash(1), target(1), enemy).
group(shadow_dash(1), 1, unit).
such_that(shadow_dash(1), group(1), yours).
such_that(shadow_dash(1), destination(1), (has_here(group(1), 1, 1000); at_battlefield)).
effect(shadow_dash(1), 1, move(destination(1)), target(1)).
group(shadow_dash(1), 2, unit).
such_that(shadow_dash(1), group(2), (relative(same_place, destination(1)); yours)).
effect(shadow_dash(1), 2, give(might(1), this_turn), all(group(2))).
only_if(shadow_dash(1), 2, equals(count(group(2)), 2)).
keyword(shadow_dash, flow).
ability(shadow_dash, shadow_dash(2)).
flow(shadow_dash(2)).
price(shadow_dash(2), (energy(5); power(any, 2))).

% Jayce, Defender of Tomorrow
type(jayce_defender_of_tomorrow, legend). domain(jayce_defender_of_tomorrow, (mind; body)).
tag(jayce_defender_of_tomorrow, jayce).
keyword(jayce_defender_of_tomorrow, (empower; empowered)).
ability(jayce_defender_of_tomorrow, jayce_defender_of_tomorrow(1)).
ability(jayce_defender_of_tomorrow, jayce_defender_of_tomorrow(2)).
ability(jayce_defender_of_tomorrow, jayce_defender_of_tomorrow(3)).
empower(jayce_defender_of_tomorrow(1)).
price(jayce_defender_of_tomorrow(1), (energy(2); power(any, 2))).
activated(jayce_defender_of_tomorrow(2)).
price(jayce_defender_of_tomorrow(2), (energy(1); do(exhaust, me))).
target(jayce_defender_of_tomorrow(2), 1, gear).
effect(jayce_defender_of_tomorrow(2), 1, ready, target(1)).
requires(jayce_defender_of_tomorrow(3), is(me, status(empowered))).
activated(jayce_defender_of_tomorrow(3)).
price(jayce_defender_of_tomorrow(3), (energy(1); do(exhaust, me))).
target(jayce_defender_of_tomorrow(3), 1, gear).
quantity(jayce_defender_of_tomorrow(3), target(1), 2, 2).
effect(jayce_defender_of_tomorrow(3), 1, ready, target(1)).

% Acceleration Gate
type(acceleration_gate, spell). supertype(acceleration_gate, signature). cost(acceleration_gate, 3, 1).
domain(acceleration_gate, (mind; body)). tag(acceleration_gate, jayce).
spell(acceleration_gate, acceleration_gate(1)).
target(acceleration_gate(1), 1, (unit; gear; rune)).
quantity(acceleration_gate(1), target(1), 0, 4).
effect(acceleration_gate(1), 1, ready, target(1)).

% Mel, Soul's Reflection
type(mel_souls_reflection, legend). domain(mel_souls_reflection, (mind; chaos)). tag(mel_souls_reflection, mel).
ability(mel_souls_reflection, (mel_souls_reflection(1); mel_souls_reflection(2))).
trigger(mel_souls_reflection(1), empower, any).
requires(mel_souls_reflection(1), (is(it, another); is(by, yours))).
effect(mel_souls_reflection(1), 1, empower, me).
activated(mel_souls_reflection(2)).
price(mel_souls_reflection(2), (do(disempower, me); do(exhaust, me))).
target(mel_souls_reflection(2), 1, unit).
such_that(mel_souls_reflection(2), target(1), at_battlefield).
effect(mel_souls_reflection(2), 1, give(might(-2), this_turn), target(1)).

% Rebuttal
type(rebuttal, spell). supertype(rebuttal, signature). cost(rebuttal, 1, 1). domain(rebuttal, (mind; chaos)). tag(rebuttal, mel).
keyword(rebuttal, reaction).
spell(rebuttal, rebuttal(1)).
target(rebuttal(1), 1, spell).
such_that(rebuttal(1), target(1), has_at_most(energy, 4)).
price(rebuttal(2), power(any, 1)).
effect(rebuttal(1), 1, pay(rebuttal(2)), you).
effect(rebuttal(1), 2, take_control, target(1)).
only_if(rebuttal(1), 2, did(1)).
effect(rebuttal(1), 3, rechoose, subject(2)).
only_if(rebuttal(1), 3, did(1)).
effect(rebuttal(1), 4, counter, target(1)).
only_if(rebuttal(1), 4, non(did(1))).

% Ambessa, Matriarch of War
type(ambessa_matriarch_of_war, legend). domain(ambessa_matriarch_of_war, (body; order)). tag(ambessa_matriarch_of_war, ambessa).
ability(ambessa_matriarch_of_war, (ambessa_matriarch_of_war(1); ambessa_matriarch_of_war(2))).
trigger(ambessa_matriarch_of_war(1), empower, any).
requires(ambessa_matriarch_of_war(1), (is(it, another); is(by, yours))).
effect(ambessa_matriarch_of_war(1), 1, empower, me).
activated(ambessa_matriarch_of_war(2)).
price(ambessa_matriarch_of_war(2), (do(disempower, me); power(any, 1); do(exhaust, me))).
target(ambessa_matriarch_of_war(2), 1, unit).
effect(ambessa_matriarch_of_war(2), 1, ready, target(1)).

% Public Execution
type(public_execution, spell). supertype(public_execution, signature). cost(public_execution, 2, 1).
domain(public_execution, (body; order)). tag(public_execution, ambessa).
spell(public_execution, public_execution(1)).
target(public_execution(1), 1, unit).
such_that(public_execution(1), target(1), friendly).
target(public_execution(1), 2, unit).
such_that(public_execution(1), target(2), (enemy; relative(weaker, target(1)))).
effect(public_execution(1), 1, kill, target(2)).
keyword(public_execution, flow).
ability(public_execution, public_execution(2)).
flow(public_execution(2)).
price(public_execution(2), (energy(5); power(any, 2))).

% Kennen, Heart of the Tempest
type(kennen_heart_of_the_tempest, legend). domain(kennen_heart_of_the_tempest, (order; chaos)).
tag(kennen_heart_of_the_tempest, (yordle; kennen)).
ability(kennen_heart_of_the_tempest, (kennen_heart_of_the_tempest(1); kennen_heart_of_the_tempest(2))).
trigger(kennen_heart_of_the_tempest(1), play, any).
requires(kennen_heart_of_the_tempest(1), (is(it, non(supertype(token))); is(by, yours); non(played_from(hand)))).
effect(kennen_heart_of_the_tempest(1), 1, empower, me).
speed(kennen_heart_of_the_tempest(2), action).
activated(kennen_heart_of_the_tempest(2)).
price(kennen_heart_of_the_tempest(2), (do(disempower, me); do(exhaust, me))).
target(kennen_heart_of_the_tempest(2), 1, unit).
effect(kennen_heart_of_the_tempest(2), 1, give(keyword(assault, 2), this_turn), target(1)).

% Lightning Rush
type(lightning_rush, spell). supertype(lightning_rush, signature). cost(lightning_rush, 1, 0).
domain(lightning_rush, (order; chaos)). tag(lightning_rush, kennen).
spell(lightning_rush, lightning_rush(1)).
effect(lightning_rush(1), 1, look(3), you).
group(lightning_rush(1), 1, among(affected(1))).
effect(lightning_rush(1), 2, pick(group(1)), you).
quantity(lightning_rush(1), group(1), 0, 1).
effect(lightning_rush(1), 3, draw_these, affected(2)).
only_if(lightning_rush(1), 3, did(2)).
group(lightning_rush(1), 2, among(affected(1))).
such_that(lightning_rush(1), group(2), in_zone(deck)).
effect(lightning_rush(1), 4, put_in(trash), all(group(2))).
keyword(lightning_rush, flow).
ability(lightning_rush, lightning_rush(2)).
flow(lightning_rush(2)).
price(lightning_rush(2), (energy(2); power(any, 1))).

% Dragon Roost
type(dragon_roost, battlefield).
ability(dragon_roost, dragon_roost(1)).
price(dragon_roost(2), power(any, 2)).
passive(dragon_roost(1), players, may_also_pay(dragon_roost(2), tag(dragon), to(here))).

% Heisho, Shell of the World
type(heisho_shell_of_the_world, battlefield).
ability(heisho_shell_of_the_world, heisho_shell_of_the_world(1)).
group(heisho_shell_of_the_world(1), 1, (unit; gear)).
such_that(heisho_shell_of_the_world(1), group(1), here).
passive(heisho_shell_of_the_world(1), all(group(1)), idle(deflect)).

% Kinkou Temple
type(kinkou_temple, battlefield).
ability(kinkou_temple, kinkou_temple(1)).
group(kinkou_temple(1), 1, unit).
such_that(kinkou_temple(1), group(1), (here; keyword(tank))).
grants(kinkou_temple(1), all(group(1)), might(1)).

% Mystic Vortex
type(mystic_vortex, battlefield).
ability(mystic_vortex, mystic_vortex(1)).
requires(mystic_vortex(1), is(here, in_showdown)).
group(mystic_vortex(1), 1, card_being_played).
such_that(mystic_vortex(1), group(1), (non(supertype(token)); keyword(reaction))).
passive(mystic_vortex(1), all(group(1)), power_more(any, 1)).

% Piltovan Forge
type(piltovan_forge, battlefield).
ability(piltovan_forge, piltovan_forge(1)).
requires(piltovan_forge(1), (is(me, yours); equals(so_far(activate, group(2)), 0))).
group(piltovan_forge(1), 1, ability_being_played).
such_that(piltovan_forge(1), group(1), (type(gear); friendly)).
group(piltovan_forge(1), 2, gear).
such_that(piltovan_forge(1), group(2), friendly).
passive(piltovan_forge(1), all(group(1)), costs_less(1, 0)).

% Protective Sands
type(protective_sands, battlefield).
ability(protective_sands, protective_sands(1)).
trigger(protective_sands(1), conquer, you).
requires(protective_sands(1), (is(there, here); at_most(count(group(1)), 4))).
group(protective_sands(1), 1, rune).
such_that(protective_sands(1), group(1), yours).
optional(protective_sands(1)).
price(protective_sands(1), energy(1)).
effect(protective_sands(1), 1, draw(1), you).

% Risen Altar
type(risen_altar, battlefield).
ability(risen_altar, risen_altar(1)).
group(risen_altar(1), 1, ability_being_played).
such_that(risen_altar(1), group(1), (type(unit); yours; here)).
passive(risen_altar(1), all(group(1)), cost_of(empower, energy_or_power_less)).

% Sandswept Tomb
type(sandswept_tomb, battlefield).
ability(sandswept_tomb, sandswept_tomb(1)).
group(sandswept_tomb(1), 1, unit).
such_that(sandswept_tomb(1), group(1), here).
group(sandswept_tomb(1), 2, card_being_played).
such_that(sandswept_tomb(1), group(2), (type(spell); targets_its_friend(group(1)))).
passive(sandswept_tomb(1), all(group(2)), power_less(any, 1)).

% Shadow Temple
type(shadow_temple, battlefield).
ability(shadow_temple, shadow_temple(1)).
trigger(shadow_temple(1), hold, you).
requires(shadow_temple(1), is(there, here)).
effect(shadow_temple(1), 1, burn(3), you).

% Threshold of the Gray
type(threshold_of_the_gray, battlefield).
ability(threshold_of_the_gray, threshold_of_the_gray(1)).
trigger(threshold_of_the_gray(1), combat_begins, any).
requires(threshold_of_the_gray(1), is(there, here)).
effect(threshold_of_the_gray(1), 1, add(energy, 1), players_who(in_combat)).
