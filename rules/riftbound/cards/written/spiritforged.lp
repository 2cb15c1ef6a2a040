% Cards of Spiritforged, written directly and not by the card-text reader. Model-written.

% Angle Shot
type(angle_shot, spell). cost(angle_shot, 2, 0). domain(angle_shot, fury).
keyword(angle_shot, reaction).
spell(angle_shot, angle_shot(1)).
target(angle_shot(1), 1, unit).
target(angle_shot(1), 2, gear).
such_that(angle_shot(1), target(2), (tag(equipment); relative(same_controller, target(1)))).
effect(angle_shot(1), 1, choose, target(1)).
effect(angle_shot(1), 2, detach, target(2)).
only_if(angle_shot(1), 2, is(target(2), relative(attached_to, subject(1)))).
effect(angle_shot(1), 3, attach_to(target(1)), target(2)).
only_if(angle_shot(1), 3, non(did(2))).
effect(angle_shot(1), 4, draw(1), you).

% Perched Grimwyrm
type(perched_grimwyrm, unit). cost(perched_grimwyrm, 4, 0). printed_might(perched_grimwyrm, 5).
domain(perched_grimwyrm, fury). tag(perched_grimwyrm, (dragon; shadow_isles)).
ability(perched_grimwyrm, perched_grimwyrm(1)).
works_in(perched_grimwyrm(1), play).
group(perched_grimwyrm(1), 1, battlefield).
such_that(perched_grimwyrm(1), group(1), by_you_this_turn(conquer)).
passive(perched_grimwyrm(1), me, only_to(group(1))).

% Void Hatchling
type(void_hatchling, unit). cost(void_hatchling, 2, 0). printed_might(void_hatchling, 2).
domain(void_hatchling, fury). tag(void_hatchling, the_void).
ability(void_hatchling, void_hatchling(1)).
passive(void_hatchling(1), you, predicts_before_revealing).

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

% Rek'Sai, Breacher
type(reksai_breacher, unit). supertype(reksai_breacher, champion). cost(reksai_breacher, 3, 0).
printed_might(reksai_breacher, 3). domain(reksai_breacher, fury). tag(reksai_breacher, (reksai; the_void)).
keyword(reksai_breacher, (accelerate; assault)).
ability(reksai_breacher, reksai_breacher(1)).
group(reksai_breacher(1), 1, card_being_played).
such_that(reksai_breacher(1), group(1), (friendly; type(unit); non(played_from(hand)))).
grants(reksai_breacher(1), all(group(1)), keyword(accelerate, 1)).

% Skyfall of Areion
type(skyfall_of_areion, gear). cost(skyfall_of_areion, 3, 0). might_bonus(skyfall_of_areion, 2).
domain(skyfall_of_areion, fury). tag(skyfall_of_areion, equipment).
ability(skyfall_of_areion, skyfall_of_areion(1)).
equip(skyfall_of_areion(1)).
price(skyfall_of_areion(1), (energy(1); power(fury, 1))).
effect_text(skyfall_of_areion, skyfall_of_areion(2)).
passive(skyfall_of_areion(2), me, (also_trigger(hold, conquer); also_trigger(conquer, hold))).

% Lonely Poro
type(lonely_poro, unit). cost(lonely_poro, 2, 0). printed_might(lonely_poro, 2).
domain(lonely_poro, calm). tag(lonely_poro, poro). tag(lonely_poro, freljord).
ability(lonely_poro, lonely_poro(1)).
deathknell(lonely_poro(1)).
requires(lonely_poro(1), is(me, alone)).
effect(lonely_poro(1), 1, draw(1), you).

% Apprentice Smith
type(apprentice_smith, unit). cost(apprentice_smith, 2, 0). printed_might(apprentice_smith, 2).
domain(apprentice_smith, calm). tag(apprentice_smith, freljord).
ability(apprentice_smith, apprentice_smith(1)).
trigger(apprentice_smith(1), move, me).
effect(apprentice_smith(1), 1, reveal_top(1), you).
effect(apprentice_smith(1), 2, draw_these, affected(1)). only_if(apprentice_smith(1), 2, is(affected(1), type(gear))).
effect(apprentice_smith(1), 3, recycle, affected(1)). only_if(apprentice_smith(1), 3, non(did(2))).

% Brutalizer
type(brutalizer, gear). cost(brutalizer, 2, 0). might_bonus(brutalizer, 1).
domain(brutalizer, calm). tag(brutalizer, equipment).
ability(brutalizer, brutalizer(1)).
equip(brutalizer(1)).
price(brutalizer(1), power(calm, 1)).
effect_text(brutalizer, brutalizer(2)).
requires(brutalizer(2), is(this_gear, this_turn(attach))).
grants(brutalizer(2), me, might(2)).

% Legion Quartermaster
type(legion_quartermaster, unit). cost(legion_quartermaster, 3, 0). printed_might(legion_quartermaster, 4).
domain(legion_quartermaster, calm). tag(legion_quartermaster, (trifarian; noxus)).
ability(legion_quartermaster, legion_quartermaster(1)).
additional_cost(legion_quartermaster(1)).
payment(legion_quartermaster(1), 1, gear).
such_that(legion_quartermaster(1), paid(1), friendly).
price(legion_quartermaster(1), do(return_to_hand, paid(1))).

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

% Guardian Angel
type(guardian_angel, gear). cost(guardian_angel, 2, 0). might_bonus(guardian_angel, 1). domain(guardian_angel, calm).
tag(guardian_angel, equipment).
keyword(guardian_angel, equip).
ability(guardian_angel, guardian_angel(1)).
equip(guardian_angel(1)).
price(guardian_angel(1), power(calm, 1)).
effect_text(guardian_angel, guardian_angel(2)).
replaces(guardian_angel(2), die, me).
effect(guardian_angel(2), 1, kill, this_gear).
effect(guardian_angel(2), 2, heal, me).
effect(guardian_angel(2), 3, exhaust, me).
effect(guardian_angel(2), 4, recall, me).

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

% Svellsongur
type(svellsongur, gear). cost(svellsongur, 3, 1). might_bonus(svellsongur, 0). domain(svellsongur, calm).
tag(svellsongur, equipment).
keyword(svellsongur, equip).
ability(svellsongur, (svellsongur(1); svellsongur(2))).
equip(svellsongur(1)).
price(svellsongur(1), (energy(1); power(calm, 1))).
copies_text(svellsongur(2)).

% Tianna Crownguard
type(tianna_crownguard, unit). cost(tianna_crownguard, 7, 2). printed_might(tianna_crownguard, 4).
domain(tianna_crownguard, calm). tag(tianna_crownguard, (elite; demacia)).
keyword(tianna_crownguard, deflect).
ability(tianna_crownguard, tianna_crownguard(1)).
requires(tianna_crownguard(1), is(me, at_battlefield)).
passive(tianna_crownguard(1), opponents, cannot(gain_points)).

% Gearhead
type(gearhead, unit). cost(gearhead, 5, 0). printed_might(gearhead, 3). domain(gearhead, mind). tag(gearhead, zaun).
keyword(gearhead, accelerate).
ability(gearhead, gearhead(1)).
grants(gearhead(1), me, double_equipment).

% Experimental Hexplate
type(experimental_hexplate, gear). cost(experimental_hexplate, 1, 0). might_bonus(experimental_hexplate, 1).
domain(experimental_hexplate, mind). tag(experimental_hexplate, equipment).
keyword(experimental_hexplate, equip).
ability(experimental_hexplate, experimental_hexplate(1)).
equip(experimental_hexplate(1)).
price(experimental_hexplate(1), power(mind, 1)).
effect_text(experimental_hexplate, experimental_hexplate(2)).
grants(experimental_hexplate(2), me, tag(mech)).

% Prize of Progress
type(prize_of_progress, unit). cost(prize_of_progress, 4, 1). printed_might(prize_of_progress, 3).
domain(prize_of_progress, mind). tag(prize_of_progress, mech). tag(prize_of_progress, piltover).
ability(prize_of_progress, prize_of_progress(1)).
trigger(prize_of_progress(1), activate, any).
requires(prize_of_progress(1), (is(it, type(gear)); is(by, yours))).
effect(prize_of_progress(1), 1, give(might(1), this_turn), me).

% Temporal Portal
type(temporal_portal, gear). cost(temporal_portal, 3, 0). domain(temporal_portal, mind).
ability(temporal_portal, temporal_portal(1)).
activated(temporal_portal(1)).
price(temporal_portal(1), (power(any, 1); do(exhaust, me))).
effect(temporal_portal(1), 1, delay(temporal_portal(2), this_turn), you).
once(temporal_portal(2)).
passive(temporal_portal(2), you, spells_repeat).

% Bard, Mercurial
type(bard_mercurial, unit). supertype(bard_mercurial, champion). cost(bard_mercurial, 4, 1).
printed_might(bard_mercurial, 4). domain(bard_mercurial, mind). tag(bard_mercurial, bard).
ability(bard_mercurial, (bard_mercurial(1); bard_mercurial(2))).
optional_cost(bard_mercurial(1), extra).
price(bard_mercurial(1), do(exhaust, legend_of(you))).
trigger(bard_mercurial(2), play, me).
requires(bard_mercurial(2), paid(extra)).
target(bard_mercurial(2), 1, unit).
such_that(bard_mercurial(2), target(1), yours).
quantity(bard_mercurial(2), target(1), 0, 1000).
such_that(bard_mercurial(2), destination(1), open).
effect(bard_mercurial(2), 1, move(destination(1)), target(1)).

% Card Sharp
type(card_sharp, unit). cost(card_sharp, 3, 0). printed_might(card_sharp, 3).
domain(card_sharp, mind). tag(card_sharp, bilgewater).
ability(card_sharp, card_sharp(1)).
trigger(card_sharp(1), play, me).
group(card_sharp(1), 1, player). such_that(card_sharp(1), group(1), either(yours, enemy)).
group(card_sharp(1), 2, among(affected(1))). such_that(card_sharp(1), group(2), (enemy; type(gear))).
effect(card_sharp(1), 1, each(card_sharp(2)), all(group(1))).
effect(card_sharp(1), 2, play_token(gold, count(group(2))), you). played_with(card_sharp(1), 2, exhausted).
effect(card_sharp(2), 1, may, you).
effect(card_sharp(2), 2, play_token(gold, 1), you). only_if(card_sharp(2), 2, did(1)). played_with(card_sharp(2), 2, exhausted).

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

% Rumble, Scrapper
type(rumble_scrapper, unit). supertype(rumble_scrapper, champion). cost(rumble_scrapper, 5, 1).
printed_might(rumble_scrapper, 4). domain(rumble_scrapper, mind).
tag(rumble_scrapper, (mech; yordle; rumble; bandle_city)).
ability(rumble_scrapper, (rumble_scrapper(1); rumble_scrapper(2))).
group(rumble_scrapper(1), 1, unit).
such_that(rumble_scrapper(1), group(1), (yours; tag(mech))).
grants(rumble_scrapper(1), all(group(1)), might(1)).
trigger(rumble_scrapper(2), hold, me).
effect(rumble_scrapper(2), 1, play_token(mech, 1), you).
played_with(rumble_scrapper(2), 1, to(base)).

% Ruin Runner
type(ruin_runner, unit). cost(ruin_runner, 6, 0). printed_might(ruin_runner, 5). domain(ruin_runner, body).
tag(ruin_runner, shurima).
ability(ruin_runner, ruin_runner(1)).
passive(ruin_runner(1), me, cannot(be_chosen_by_enemies)).

% Strike Down
type(strike_down, spell). cost(strike_down, 3, 1). domain(strike_down, body).
spell(strike_down, strike_down(1)).
target(strike_down(1), 1, unit). such_that(strike_down(1), target(1), (friendly; equipped)).
target(strike_down(1), 2, unit). such_that(strike_down(1), target(2), enemy).
target(strike_down(1), 3, gear). such_that(strike_down(1), target(3), (tag(equipment); relative(attached_to, target(1)))).
effect(strike_down(1), 1, struck_by(target(1)), target(2)).
effect(strike_down(1), 2, detach, target(3)).

% Akshan, Mischievous
type(akshan_mischievous, unit). supertype(akshan_mischievous, champion). cost(akshan_mischievous, 4, 0).
printed_might(akshan_mischievous, 4). domain(akshan_mischievous, body).
tag(akshan_mischievous, (akshan; shurima; sentinel)).
keyword(akshan_mischievous, weaponmaster).
ability(akshan_mischievous, (akshan_mischievous(1); akshan_mischievous(2))).
optional_cost(akshan_mischievous(1), extra).
price(akshan_mischievous(1), power(body, 2)).
trigger(akshan_mischievous(2), play, me).
requires(akshan_mischievous(2), paid(extra)).
target(akshan_mischievous(2), 1, gear).
such_that(akshan_mischievous(2), target(1), enemy).
% Control comes first here, because `base` is the base of whoever controls what moves.
effect(akshan_mischievous(2), 1, gain_control(while_here), target(1)).
effect(akshan_mischievous(2), 2, move(base), subject(1)).
only_if(akshan_mischievous(2), 2, is(subject(1), non(attached))).
effect(akshan_mischievous(2), 3, attach_to(me), subject(1)).
only_if(akshan_mischievous(2), 3, is(subject(1), tag(equipment))).

% Fiora, Peerless
type(fiora_peerless, unit). supertype(fiora_peerless, champion). cost(fiora_peerless, 3, 1). printed_might(fiora_peerless, 3).
domain(fiora_peerless, body). tag(fiora_peerless, fiora). tag(fiora_peerless, demacia).
ability(fiora_peerless, fiora_peerless(1)).
trigger(fiora_peerless(1), (attack; defend), me).
requires(fiora_peerless(1), is(me, one_on_one)).
effect(fiora_peerless(1), 1, double_might(this_combat), me).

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

% Ancient Henge
type(ancient_henge, gear). cost(ancient_henge, 2, 1).
domain(ancient_henge, body).
ability(ancient_henge, ancient_henge(1)).
activated(ancient_henge(1)). speed(ancient_henge(1), reaction).
price(ancient_henge(1), do(exhaust, me)).
effect(ancient_henge(1), 1, pay_any(energy), you).
effect(ancient_henge(1), 2, add(power(any), amount(1)), you). only_if(ancient_henge(1), 2, did(1)).

% Temptation
type(temptation, spell). cost(temptation, 2, 0). domain(temptation, chaos).
keyword(temptation, repeat).
ability(temptation, temptation(1)).
optional_cost(temptation(1), repeat).
price(temptation(1), energy(2)).
spell(temptation, temptation(2)).
target(temptation(2), 1, unit).
such_that(temptation(2), target(1), enemy).
joins_its_side(temptation(2), 1).
effect(temptation(2), 1, move(destination(1)), target(1)).

% Hard Bargain
type(hard_bargain, spell). cost(hard_bargain, 2, 0).
domain(hard_bargain, chaos).
keyword(hard_bargain, (reaction; repeat)).
spell(hard_bargain, hard_bargain(1)).
target(hard_bargain(1), 1, spell).
effect(hard_bargain(1), 1, pay(hard_bargain(3)), controller_of(target(1))).
effect(hard_bargain(1), 2, counter, target(1)). only_if(hard_bargain(1), 2, non(did(1))).
ability(hard_bargain, hard_bargain(2)).
optional_cost(hard_bargain(2), repeat).
price(hard_bargain(2), energy(2)).
price(hard_bargain(3), energy(2)).

% Fizz, Trickster
type(fizz_trickster, unit). supertype(fizz_trickster, champion). cost(fizz_trickster, 3, 1). printed_might(fizz_trickster, 3).
domain(fizz_trickster, chaos). tag(fizz_trickster, yordle). tag(fizz_trickster, fizz). tag(fizz_trickster, bilgewater).
ability(fizz_trickster, fizz_trickster(1)).
trigger(fizz_trickster(1), play, me).
optional(fizz_trickster(1)).
target(fizz_trickster(1), 1, card_in(trash)). such_that(fizz_trickster(1), target(1), (yours; type(spell); energy_at_most(3))).
effect(fizz_trickster(1), 1, play, target(1)). played_with(fizz_trickster(1), 1, (ignoring(energy); then(deck))).

% Irelia, Graceful
type(irelia_graceful, unit). supertype(irelia_graceful, champion). cost(irelia_graceful, 4, 1).
printed_might(irelia_graceful, 4). domain(irelia_graceful, chaos). tag(irelia_graceful, (irelia; ionia)).
ability(irelia_graceful, irelia_graceful(1)).
group(irelia_graceful(1), 1, card_being_played).
such_that(irelia_graceful(1), group(1), (yours; type(spell); targets(group(2)))).
group(irelia_graceful(1), 2, among(me)).
passive(irelia_graceful(1), all(group(1)), energy_or_power_less).

% Jae Medarda
type(jae_medarda, unit). cost(jae_medarda, 5, 2). printed_might(jae_medarda, 5).
domain(jae_medarda, chaos). tag(jae_medarda, noxus).
ability(jae_medarda, jae_medarda(1)).
trigger(jae_medarda(1), choose, me).
requires(jae_medarda(1), (is(by, yours); is(with, type(spell)))).
effect(jae_medarda(1), 1, draw(1), you).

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

% Switcheroo
type(switcheroo, spell). cost(switcheroo, 2, 2). domain(switcheroo, chaos).
keyword(switcheroo, (hidden; action)).
spell(switcheroo, switcheroo(1)).
target(switcheroo(1), 1, unit).
such_that(switcheroo(1), target(1), at_battlefield).
quantity(switcheroo(1), target(1), 2, 2).
together(switcheroo(1), target(1), same_place).
effect(switcheroo(1), 1, swap_might(this_turn), target(1)).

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

% Ezreal, Prodigy
type(ezreal_prodigy, unit). supertype(ezreal_prodigy, champion). cost(ezreal_prodigy, 3, 1).
printed_might(ezreal_prodigy, 3). domain(ezreal_prodigy, chaos). tag(ezreal_prodigy, (ezreal; piltover)).
ability(ezreal_prodigy, (ezreal_prodigy(1); ezreal_prodigy(2))).
trigger(ezreal_prodigy(1), play, me).
group(ezreal_prodigy(1), 1, card_in(hand)).
such_that(ezreal_prodigy(1), group(1), yours).
effect(ezreal_prodigy(1), 1, pick(group(1)), you).
effect(ezreal_prodigy(1), 2, discard, affected(1)).
effect(ezreal_prodigy(1), 3, draw(2), you).
group(ezreal_prodigy(2), 1, card_being_played).
such_that(ezreal_prodigy(2), group(1), yours).
passive(ezreal_prodigy(2), all(group(1)), optional_costs_less).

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

% Unsung Hero
type(unsung_hero, unit). cost(unsung_hero, 2, 0). printed_might(unsung_hero, 2).
domain(unsung_hero, order). tag(unsung_hero, elite). tag(unsung_hero, demacia).
ability(unsung_hero, unsung_hero(1)).
deathknell(unsung_hero(1)).
requires(unsung_hero(1), is(me, mighty)).
effect(unsung_hero(1), 1, draw(2), you).

% Rek'Sai, Swarm Queen
type(reksai_swarm_queen, unit). supertype(reksai_swarm_queen, champion). cost(reksai_swarm_queen, 5, 1).
printed_might(reksai_swarm_queen, 5).
domain(reksai_swarm_queen, order). tag(reksai_swarm_queen, reksai). tag(reksai_swarm_queen, the_void).
ability(reksai_swarm_queen, reksai_swarm_queen(1)).
trigger(reksai_swarm_queen(1), attack, me).
optional(reksai_swarm_queen(1)).
group(reksai_swarm_queen(1), (1; 2), among(affected(1))). quantity(reksai_swarm_queen(1), group(1), 0, 1).
such_that(reksai_swarm_queen(1), group(2), in_zone(deck)).
effect(reksai_swarm_queen(1), 1, reveal_top(2), you).
effect(reksai_swarm_queen(1), 2, pick(group(1)), you).
effect(reksai_swarm_queen(1), 3, banish, affected(2)).
effect(reksai_swarm_queen(1), 4, play, affected(3)). played_with(reksai_swarm_queen(1), 4, or_to(here)).
effect(reksai_swarm_queen(1), 5, recycle, all(group(2))).

% Soraka, Wanderer
type(soraka_wanderer, unit). supertype(soraka_wanderer, champion). cost(soraka_wanderer, 4, 1).
printed_might(soraka_wanderer, 4). domain(soraka_wanderer, order). tag(soraka_wanderer, (soraka; mount_targon)).
keyword(soraka_wanderer, backline).
ability(soraka_wanderer, soraka_wanderer(1)).
replaces(soraka_wanderer(1), die, any).
requires(soraka_wanderer(1), (is(it, type(unit)); is(it, another); is(it, yours); is(it, here); is(it, relative(weaker, me)))).
effect(soraka_wanderer(1), 1, heal, it).
effect(soraka_wanderer(1), 2, exhaust, it).
effect(soraka_wanderer(1), 3, recall, it).

% Undertitan
type(undertitan, unit). cost(undertitan, 6, 1). printed_might(undertitan, 5).
domain(undertitan, order). tag(undertitan, the_void).
ability(undertitan, (undertitan(1); undertitan(2))).
trigger(undertitan(1), play, me).
group(undertitan(1), 1, unit). such_that(undertitan(1), group(1), (yours; another)).
effect(undertitan(1), 1, give(might(2), this_turn), all(group(1))).
as_revealed(undertitan(2)).
effect(undertitan(2), 1, add(energy, 2), you).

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

% Fiora, Worthy
type(fiora_worthy, unit). supertype(fiora_worthy, champion). cost(fiora_worthy, 3, 0). printed_might(fiora_worthy, 3).
domain(fiora_worthy, order). tag(fiora_worthy, fiora). tag(fiora_worthy, demacia).
ability(fiora_worthy, fiora_worthy(1)).
trigger(fiora_worthy(1), become_mighty, any).
requires(fiora_worthy(1), is(it, yours)).
optional(fiora_worthy(1)).
price(fiora_worthy(1), power(order, 1)).
effect(fiora_worthy(1), 1, ready, it).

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

% Ornn, Fire Below the Mountain
type(ornn_fire_below_the_mountain, legend). domain(ornn_fire_below_the_mountain, (calm; mind)).
tag(ornn_fire_below_the_mountain, ornn).
ability(ornn_fire_below_the_mountain, ornn_fire_below_the_mountain(1)).
activated(ornn_fire_below_the_mountain(1)).
speed(ornn_fire_below_the_mountain(1), reaction).
price(ornn_fire_below_the_mountain(1), do(exhaust, me)).
effect(ornn_fire_below_the_mountain(1), 1, add(power(any), 1), you).
spent_only_on(ornn_fire_below_the_mountain(1), type(gear)).
spent_on_abilities_of(ornn_fire_below_the_mountain(1), type(gear)).

% Counter Strike
type(counter_strike, spell). supertype(counter_strike, signature). cost(counter_strike, 2, 1).
domain(counter_strike, (calm; body)). tag(counter_strike, jax).
keyword(counter_strike, reaction).
spell(counter_strike, counter_strike(1)).
target(counter_strike(1), 1, unit).
effect(counter_strike(1), 1, prevent_next(this_turn), target(1)).
effect(counter_strike(1), 2, draw(1), you).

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

% Hostile Takeover
type(hostile_takeover, spell). supertype(hostile_takeover, signature). cost(hostile_takeover, 5, 2).
domain(hostile_takeover, (mind; order)). tag(hostile_takeover, renata_glasc).
keyword(hostile_takeover, hidden).
spell(hostile_takeover, hostile_takeover(1)).
target(hostile_takeover(1), 1, unit).
such_that(hostile_takeover(1), target(1), (enemy; at_battlefield)).
effect(hostile_takeover(1), 1, gain_control(for_good), target(1)).
effect(hostile_takeover(1), 2, ready, subject(1)).
effect(hostile_takeover(1), 3, delay(hostile_takeover(2), this_turn), subject(1)).
trigger(hostile_takeover(2), start_of(ending), any).
once(hostile_takeover(2)).
effect(hostile_takeover(2), 1, lose_control, watched).
effect(hostile_takeover(2), 2, recall, watched).

% Hall of Legends
type(hall_of_legends, battlefield).
ability(hall_of_legends, hall_of_legends(1)).
trigger(hall_of_legends(1), conquer, you).
requires(hall_of_legends(1), is(there, here)).
optional(hall_of_legends(1)).
price(hall_of_legends(1), energy(1)).
effect(hall_of_legends(1), 1, ready, legend_of(you)).

% Marai Spire
type(marai_spire, battlefield).
ability(marai_spire, marai_spire(1)).
group(marai_spire(1), 1, card_being_played).
such_that(marai_spire(1), group(1), friendly).
passive(marai_spire(1), all(group(1)), repeat_costs_less(1)).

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

% Rockfall Path
type(rockfall_path, battlefield).
ability(rockfall_path, rockfall_path(1)).
group(rockfall_path(1), 1, card_being_played).
such_that(rockfall_path(1), group(1), type(unit)).
group(rockfall_path(1), 2, location).
such_that(rockfall_path(1), group(2), non(here)).
passive(rockfall_path(1), all(group(1)), only_to(group(2))).

% Sunken Temple
type(sunken_temple, battlefield).
ability(sunken_temple, sunken_temple(1)).
trigger(sunken_temple(1), conquer, you).
group(sunken_temple(1), 1, unit). such_that(sunken_temple(1), group(1), (yours; here; mighty)).
requires(sunken_temple(1), (is(there, here); some(group(1)))).
optional(sunken_temple(1)).
price(sunken_temple(1), energy(1)).
effect(sunken_temple(1), 1, draw(1), you).

% Forgotten Monument
type(forgotten_monument, battlefield).
ability(forgotten_monument, forgotten_monument(1)).
group(forgotten_monument(1), 1, player). such_that(forgotten_monument(1), group(1), turns_at_most(2)).
passive(forgotten_monument(1), all(group(1)), cannot(score_here)).
