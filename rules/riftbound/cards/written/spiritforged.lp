% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Rengar, Pouncing
type(rengar_pouncing, unit). supertype(rengar_pouncing, champion). cost(rengar_pouncing, 3, 1).
printed_might(rengar_pouncing, 3). domain(rengar_pouncing, fury). tag(rengar_pouncing, (cat; rengar; ixtal)).
keyword(rengar_pouncing, reaction). keyword(rengar_pouncing, assault, 2).
ability(rengar_pouncing, rengar_pouncing(1)).
works_in(rengar_pouncing(1), play).
group(rengar_pouncing(1), 1, battlefield). such_that(rengar_pouncing(1), group(1), under_your_attack).
passive(rengar_pouncing(1), me, may_go_to(group(1))).

% Rumble, Hotheaded
type(rumble_hotheaded, unit). supertype(rumble_hotheaded, champion). cost(rumble_hotheaded, 4, 0).
printed_might(rumble_hotheaded, 4). domain(rumble_hotheaded, fury). tag(rumble_hotheaded, (mech; yordle; rumble; bandle_city)).
ability(rumble_hotheaded, (rumble_hotheaded(1); rumble_hotheaded(2))).
group(rumble_hotheaded(1), 1, (unit; gear)). such_that(rumble_hotheaded(1), group(1), (yours; tag(mech))).
grants(rumble_hotheaded(1), all(group(1)), keyword(assault, 1)).
trigger(rumble_hotheaded(2), conquer, me).
optional(rumble_hotheaded(2)).
payment(rumble_hotheaded(2), 1, unit). such_that(rumble_hotheaded(2), paid(1), (friendly; another)).
price(rumble_hotheaded(2), do(recycle, paid(1))).
target(rumble_hotheaded(2), 1, card_in(trash)). such_that(rumble_hotheaded(2), target(1), (yours; tag(mech))).
effect(rumble_hotheaded(2), 1, play, target(1)). played_with(rumble_hotheaded(2), 1, costing_less(might_of(paid(1)))).

% Azir, Ascendant
type(azir_ascendant, unit). supertype(azir_ascendant, champion). cost(azir_ascendant, 6, 1). printed_might(azir_ascendant, 6).
domain(azir_ascendant, calm). tag(azir_ascendant, (bird; azir; shurima)).
ability(azir_ascendant, azir_ascendant(1)).
activated(azir_ascendant(1)). speed(azir_ascendant(1), action). times_a_turn(azir_ascendant(1), 1).
price(azir_ascendant(1), power(calm, 1)).
target(azir_ascendant(1), 1, unit). such_that(azir_ascendant(1), target(1), yours).
target(azir_ascendant(1), 2, gear). quantity(azir_ascendant(1), target(2), 0, 1).
such_that(azir_ascendant(1), target(2), (tag(equipment); relative(attached_to, target(1)))).
effect(azir_ascendant(1), 1, swap_places(target(1)), me).
effect(azir_ascendant(1), 2, may, target(2)).
effect(azir_ascendant(1), 3, attach_to(me), target(2)). only_if(azir_ascendant(1), 3, did(2)).

% Jax, Unmatched
type(jax_unmatched, unit). supertype(jax_unmatched, champion). cost(jax_unmatched, 5, 1). printed_might(jax_unmatched, 5).
domain(jax_unmatched, calm). tag(jax_unmatched, (jax; icathia)).
keyword(jax_unmatched, deflect).
ability(jax_unmatched, jax_unmatched(1)).
group(jax_unmatched(1), 1, (gear; facedown; card_being_played)).
group(jax_unmatched(1), 1, (card_in(hand); card_in(deck); card_in(trash); card_in(banishment))).
such_that(jax_unmatched(1), group(1), (yours; tag(equipment))).
grants(jax_unmatched(1), all(group(1)), keyword(quick_draw, 1)).

% Needlessly Large Yordle
type(needlessly_large_yordle, unit). cost(needlessly_large_yordle, 10, 3). printed_might(needlessly_large_yordle, 5).
domain(needlessly_large_yordle, calm). tag(needlessly_large_yordle, (yordle; bandle_city)).
keyword(needlessly_large_yordle, shield, 5). keyword(needlessly_large_yordle, tank).
ability(needlessly_large_yordle, needlessly_large_yordle(1)).
works_in(needlessly_large_yordle(1), play).
passive(needlessly_large_yordle(1), me, (costs_less(times(2, points_from_holding), 0); power_less(calm, points_from_holding))).

% Jayce, Man of Progress
type(jayce_man_of_progress, unit). supertype(jayce_man_of_progress, champion). cost(jayce_man_of_progress, 4, 0).
printed_might(jayce_man_of_progress, 4). domain(jayce_man_of_progress, mind). tag(jayce_man_of_progress, (jayce; piltover)).
ability(jayce_man_of_progress, jayce_man_of_progress(1)).
trigger(jayce_man_of_progress(1), play, me).
optional(jayce_man_of_progress(1)).
target(jayce_man_of_progress(1), 1, gear). such_that(jayce_man_of_progress(1), target(1), friendly).
effect(jayce_man_of_progress(1), 1, kill, target(1)).
effect(jayce_man_of_progress(1), 2, delay(jayce_man_of_progress(2), this_turn), you).
only_if(jayce_man_of_progress(1), 2, did(1)).
group(jayce_man_of_progress(2), 1, card_in(hand)).
such_that(jayce_man_of_progress(2), group(1), (yours; type(gear); energy_at_most(7))).
passive(jayce_man_of_progress(2), all(group(1)), one_may_ignore_energy).

% Strike Down
type(strike_down, spell). cost(strike_down, 3, 1). domain(strike_down, body).
spell(strike_down, strike_down(1)).
target(strike_down(1), 1, unit). such_that(strike_down(1), target(1), (friendly; equipped)).
target(strike_down(1), 2, unit). such_that(strike_down(1), target(2), enemy).
target(strike_down(1), 3, gear). such_that(strike_down(1), target(3), (tag(equipment); relative(attached_to, target(1)))).
effect(strike_down(1), 1, struck_by(target(1)), target(2)).
effect(strike_down(1), 2, detach, target(3)).

% Kato the Arm
type(kato_the_arm, unit). cost(kato_the_arm, 4, 1). printed_might(kato_the_arm, 3). domain(kato_the_arm, body).
tag(kato_the_arm, noxus).
keyword(kato_the_arm, deflect).
ability(kato_the_arm, kato_the_arm(1)).
trigger(kato_the_arm(1), move, me).
requires(kato_the_arm(1), is(there, at_battlefield)).
target(kato_the_arm(1), 1, unit). such_that(kato_the_arm(1), target(1), (friendly; another)).
effect(kato_the_arm(1), 1, give(keywords_of(me), this_turn), target(1)).
effect(kato_the_arm(1), 2, give(might(might_of(me)), this_turn), subject(1)).

% Yone, Blademaster
type(yone_blademaster, unit). supertype(yone_blademaster, champion). cost(yone_blademaster, 5, 1).
printed_might(yone_blademaster, 5). domain(yone_blademaster, body). tag(yone_blademaster, (yone; ionia; demon)).
keyword(yone_blademaster, weaponmaster).
ability(yone_blademaster, yone_blademaster(1)).
trigger(yone_blademaster(1), conquer, me).
requires(yone_blademaster(1), was_uncontrolled).
target(yone_blademaster(1), 1, unit). such_that(yone_blademaster(1), target(1), (enemy; in_base)).
effect(yone_blademaster(1), 1, deal(might_of(me)), target(1)).

% Sivir, Mercenary
type(sivir_mercenary, unit). supertype(sivir_mercenary, champion). cost(sivir_mercenary, 4, 1). printed_might(sivir_mercenary, 4).
domain(sivir_mercenary, chaos). tag(sivir_mercenary, (sivir; shurima)).
keyword(sivir_mercenary, accelerate).
ability(sivir_mercenary, sivir_mercenary(1)).
requires(sivir_mercenary(1), spent_power(2)).
grants(sivir_mercenary(1), me, (might(2); keyword(ganking, 1))).

% Spirit Wheel
type(spirit_wheel, gear). cost(spirit_wheel, 2, 0). domain(spirit_wheel, chaos).
ability(spirit_wheel, spirit_wheel(1)).
trigger(spirit_wheel(1), choose, any).
requires(spirit_wheel(1), (is(it, type(unit)); is(it, either(in_base, at_battlefield)); is(it, friendly); is(by, yours))).
optional(spirit_wheel(1)).
price(spirit_wheel(1), (energy(1); do(exhaust, me))).
effect(spirit_wheel(1), 1, draw(1), you).

% Vex, Cheerless
type(vex_cheerless, unit). supertype(vex_cheerless, champion). cost(vex_cheerless, 5, 1). printed_might(vex_cheerless, 5).
domain(vex_cheerless, chaos). tag(vex_cheerless, (yordle; vex; shadow_isles)).
ability(vex_cheerless, (vex_cheerless(1); vex_cheerless(2))).
requires(vex_cheerless(1), is(me, in_combat)).
group(vex_cheerless(1), 1, card_being_played). such_that(vex_cheerless(1), group(1), (friendly; type(spell))).
passive(vex_cheerless(1), all(group(1)), (costs_less(1, 1); power_less(any, 1))).
requires(vex_cheerless(2), is(me, in_combat)).
group(vex_cheerless(2), 1, card_being_played). such_that(vex_cheerless(2), group(1), (enemy; type(spell))).
passive(vex_cheerless(2), all(group(1)), (costs_more(1); power_more(any, 1))).

% Azir, Sovereign
type(azir_sovereign, unit). supertype(azir_sovereign, champion). cost(azir_sovereign, 4, 0). printed_might(azir_sovereign, 4).
domain(azir_sovereign, order). tag(azir_sovereign, (bird; azir; shurima)).
keyword(azir_sovereign, accelerate).
ability(azir_sovereign, azir_sovereign(1)).
trigger(azir_sovereign(1), attack, me).
optional(azir_sovereign(1)).
target(azir_sovereign(1), 1, unit). quantity(azir_sovereign(1), target(1), 0, 1000).
such_that(azir_sovereign(1), target(1), (yours; supertype(token))).
effect(azir_sovereign(1), 1, move(here), target(1)). only_if(azir_sovereign(1), 1, is(me, at_battlefield)).

% Lucian, Purifier
type(lucian_purifier, legend). domain(lucian_purifier, (fury; body)). tag(lucian_purifier, lucian).
ability(lucian_purifier, lucian_purifier(1)).
group(lucian_purifier(1), 1, gear). such_that(lucian_purifier(1), group(1), (yours; tag(equipment))).
grants(lucian_purifier(1), all(group(1)), rule(gives_its_wearer(assault))).

% Relentless Pursuit
type(relentless_pursuit, spell). supertype(relentless_pursuit, signature). cost(relentless_pursuit, 2, 1).
domain(relentless_pursuit, (fury; body)). tag(relentless_pursuit, lucian).
keyword(relentless_pursuit, action).
spell(relentless_pursuit, relentless_pursuit(1)).
target(relentless_pursuit(1), 1, unit). such_that(relentless_pursuit(1), target(1), friendly).
target(relentless_pursuit(1), 2, gear). quantity(relentless_pursuit(1), target(2), 0, 1).
such_that(relentless_pursuit(1), target(2), (tag(equipment); relative(same_controller, target(1)))).
effect(relentless_pursuit(1), 1, move(destination(1)), target(1)).
effect(relentless_pursuit(1), 2, may, target(2)).
effect(relentless_pursuit(1), 3, attach_to(subject(1)), target(2)). only_if(relentless_pursuit(1), 3, did(2)).
effect(relentless_pursuit(1), 4, give(ability(relentless_pursuit(2)), this_turn), subject(1)).
trigger(relentless_pursuit(2), conquer, me).
optional(relentless_pursuit(2)).
effect(relentless_pursuit(2), 1, move(base), me).

% Irelia, Blade Dancer
type(irelia_blade_dancer, legend). domain(irelia_blade_dancer, (calm; chaos)). tag(irelia_blade_dancer, irelia).
ability(irelia_blade_dancer, (irelia_blade_dancer(1); irelia_blade_dancer(2))).
trigger(irelia_blade_dancer(1), choose, any).
requires(irelia_blade_dancer(1), (is(it, type(unit)); is(it, either(in_base, at_battlefield)); is(it, friendly); is(by, yours))).
optional(irelia_blade_dancer(1)).
price(irelia_blade_dancer(1), (do(exhaust, me); power(any, 1))).
effect(irelia_blade_dancer(1), 1, ready, it).
trigger(irelia_blade_dancer(2), conquer, you).
optional(irelia_blade_dancer(2)).
price(irelia_blade_dancer(2), energy(1)).
effect(irelia_blade_dancer(2), 1, ready, me).

% Azir, Emperor of the Sands
type(azir_emperor_of_the_sands, legend). domain(azir_emperor_of_the_sands, (calm; order)). tag(azir_emperor_of_the_sands, azir).
ability(azir_emperor_of_the_sands, (azir_emperor_of_the_sands(1); azir_emperor_of_the_sands(2))).
group(azir_emperor_of_the_sands(1), 1, unit).
such_that(azir_emperor_of_the_sands(1), group(1), (yours; called(sand_soldier))).
grants(azir_emperor_of_the_sands(1), all(group(1)), keyword(weaponmaster, 1)).
activated(azir_emperor_of_the_sands(2)).
group(azir_emperor_of_the_sands(2), 1, gear). such_that(azir_emperor_of_the_sands(2), group(1), tag(equipment)).
requires(azir_emperor_of_the_sands(2), at_least(your_deeds(play, group(1)), 1)).
price(azir_emperor_of_the_sands(2), (energy(1); do(exhaust, me))).
effect(azir_emperor_of_the_sands(2), 1, play_token(sand_soldier, 1), you).
played_with(azir_emperor_of_the_sands(2), 1, to(base)).

% Arise!
type(arise, spell). supertype(arise, signature). cost(arise, 6, 1). domain(arise, (calm; order)). tag(arise, azir).
spell(arise, arise(1)).
group(arise(1), 1, gear). such_that(arise(1), group(1), (yours; tag(equipment))).
effect(arise(1), 1, play_token(sand_soldier, count(group(1))), you).
effect(arise(1), 2, choose, affected(1)).
effect(arise(1), 3, do_this(arise(2)), you).
target(arise(2), 1, unit). quantity(arise(2), target(1), 0, 2). such_that(arise(2), target(1), relative(same, earlier(2))).
effect(arise(2), 1, ready, target(1)).

% Ezreal, Prodigal Explorer
type(ezreal_prodigal_explorer, legend). domain(ezreal_prodigal_explorer, (mind; chaos)). tag(ezreal_prodigal_explorer, ezreal).
ability(ezreal_prodigal_explorer, ezreal_prodigal_explorer(1)).
activated(ezreal_prodigal_explorer(1)). speed(ezreal_prodigal_explorer(1), reaction).
group(ezreal_prodigal_explorer(1), 1, (unit; gear)).
such_that(ezreal_prodigal_explorer(1), group(1), (enemy; either(in_base, at_battlefield))).
such_that(ezreal_prodigal_explorer(1), group(1), either(done_with(type(spell)), done_with(type(unit)))).
requires(ezreal_prodigal_explorer(1), at_least(your_deeds(choose, group(1)), 2)).
price(ezreal_prodigal_explorer(1), do(exhaust, me)).
effect(ezreal_prodigal_explorer(1), 1, draw(1), you).

% Renata Glasc, Chem-Baroness
type(renata_glasc_chem_baroness, legend). domain(renata_glasc_chem_baroness, (mind; order)).
tag(renata_glasc_chem_baroness, renata_glasc).
ability(renata_glasc_chem_baroness, (renata_glasc_chem_baroness(1); renata_glasc_chem_baroness(2))).
trigger(renata_glasc_chem_baroness(1), hold, any).
requires(renata_glasc_chem_baroness(1), (is(it, friendly); is(it, non(type(unit))))).
optional(renata_glasc_chem_baroness(1)).
price(renata_glasc_chem_baroness(1), do(exhaust, me)).
effect(renata_glasc_chem_baroness(1), 1, play_token(gold, 1), you). played_with(renata_glasc_chem_baroness(1), 1, exhausted).
requires(renata_glasc_chem_baroness(2), at_least(plus(points_of(you), 3), victory_score)).
passive(renata_glasc_chem_baroness(2), you, adds_more_energy(gold, 1)).

% Minefield
type(minefield, battlefield).
ability(minefield, minefield(1)).
trigger(minefield(1), conquer, you).
requires(minefield(1), is(there, here)).
effect(minefield(1), 1, trash_top(2), you).

% Ornn's Forge
type(ornns_forge, battlefield).
ability(ornns_forge, ornns_forge(1)).
group(ornns_forge(1), 1, card_being_played). such_that(ornns_forge(1), group(1), (friendly; type(gear); non(supertype(token)))).
group(ornns_forge(1), 2, gear). such_that(ornns_forge(1), group(2), (friendly; non(supertype(token)))).
requires(ornns_forge(1), equals(so_far(play, group(2)), 0)).
passive(ornns_forge(1), all(group(1)), costs_less(1, 0)).

% Sunken Temple
type(sunken_temple, battlefield).
ability(sunken_temple, sunken_temple(1)).
trigger(sunken_temple(1), conquer, you).
group(sunken_temple(1), 1, unit). such_that(sunken_temple(1), group(1), (yours; here; mighty)).
requires(sunken_temple(1), (is(there, here); some(group(1)))).
optional(sunken_temple(1)).
price(sunken_temple(1), energy(1)).
effect(sunken_temple(1), 1, draw(1), you).
