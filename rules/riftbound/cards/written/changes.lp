% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Svellsongur
type(svellsongur, gear). cost(svellsongur, 3, 1). might_bonus(svellsongur, 0). domain(svellsongur, calm).
tag(svellsongur, equipment).
keyword(svellsongur, equip).
ability(svellsongur, (svellsongur(1); svellsongur(2))).
equip(svellsongur(1)).
price(svellsongur(1), (energy(1); power(calm, 1))).
copies_text(svellsongur(2)).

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

% Mirror Image
type(mirror_image, spell). supertype(mirror_image, signature). cost(mirror_image, 3, 2).
domain(mirror_image, (mind; order)). tag(mirror_image, leblanc).
spell(mirror_image, mirror_image(1)).
target(mirror_image(1), 1, unit).
effect(mirror_image(1), 1, choose, target(1)).
effect(mirror_image(1), 2, play_token(reflection, 1), you).
played_with(mirror_image(1), 2, (ready; to(base))).
effect(mirror_image(1), 3, choose, affected(2)).
effect(mirror_image(1), 4, do_this(mirror_image(2)), you).
effect(mirror_image(2), 1, copy(earlier(1), for_good), earlier(3)).
effect(mirror_image(2), 2, give(keyword(temporary, 1), for_good), earlier(3)).

% Elder Dragon
type(elder_dragon, unit). cost(elder_dragon, 12, 4). printed_might(elder_dragon, 10). domain(elder_dragon, body).
tag(elder_dragon, (dragon; demacia)).
ability(elder_dragon, (elder_dragon(1); elder_dragon(2))).
passive(elder_dragon(1), you, any_damage_lethal).
trigger(elder_dragon(2), play, me).
target(elder_dragon(2), 1, unit).
such_that(elder_dragon(2), target(1), enemy).
quantity(elder_dragon(2), target(1), 0, 1000).
together(elder_dragon(2), target(1), different_places).
pinned(elder_dragon(2), target(1)).
effect(elder_dragon(2), 1, deal(1), target(1)).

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

% Altar of Blood
type(altar_of_blood, battlefield).
ability(altar_of_blood, altar_of_blood(1)).
replaces(altar_of_blood(1), die, any).
requires(altar_of_blood(1), (is(it, type(unit)); is(it, here); is(here, in_combat))).
its_controller_decides(altar_of_blood(1)).
optional(altar_of_blood(1)).
price(altar_of_blood(1), power(any, 3)).
effect(altar_of_blood(1), 1, heal, it).
effect(altar_of_blood(1), 2, exhaust, it).
effect(altar_of_blood(1), 3, recall, it).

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

% Smite
type(smite, spell). cost(smite, 2, 1). domain(smite, fury).
keyword(smite, action).
spell(smite, smite(1)).
target(smite(1), 1, unit).
such_that(smite(1), target(1), at_battlefield).
effect(smite(1), 1, deal(3), target(1)).
effect(smite(1), 2, delay(smite(2), this_turn), subject(1)).
replaces(smite(2), die, any).
requires(smite(2), is(it, relative(same, watched))).
effect(smite(2), 1, banish, it).

% Lotus Trap
type(lotus_trap, spell). cost(lotus_trap, 2, 0). domain(lotus_trap, fury).
keyword(lotus_trap, (hidden; reaction)).
spell(lotus_trap, lotus_trap(1)).
target(lotus_trap(1), 1, unit).
effect(lotus_trap(1), 1, give(rule(takes_double_damage), this_turn), target(1)).

% Counter Strike
type(counter_strike, spell). supertype(counter_strike, signature). cost(counter_strike, 2, 1).
domain(counter_strike, (calm; body)). tag(counter_strike, jax).
keyword(counter_strike, reaction).
spell(counter_strike, counter_strike(1)).
target(counter_strike(1), 1, unit).
effect(counter_strike(1), 1, prevent_next(this_turn), target(1)).
effect(counter_strike(1), 2, draw(1), you).

% Ki Barrier
type(ki_barrier, spell). cost(ki_barrier, 2, 1). domain(ki_barrier, order).
keyword(ki_barrier, reaction).
spell(ki_barrier, ki_barrier(1)).
target(ki_barrier(1), 1, unit).
effect(ki_barrier(1), 1, prevent(7, this_turn), target(1)).

% Unyielding Spirit
type(unyielding_spirit, spell). cost(unyielding_spirit, 1, 1). domain(unyielding_spirit, body).
keyword(unyielding_spirit, reaction).
spell(unyielding_spirit, unyielding_spirit(1)).
effect(unyielding_spirit(1), 1, delay(unyielding_spirit(2), this_turn), you).
group(unyielding_spirit(2), 1, unit).
passive(unyielding_spirit(2), all(group(1)), spared_effect_damage).

% Esteemed Hierophant
type(esteemed_hierophant, unit). cost(esteemed_hierophant, 5, 0). printed_might(esteemed_hierophant, 5).
domain(esteemed_hierophant, calm). tag(esteemed_hierophant, shurima).
ability(esteemed_hierophant, esteemed_hierophant(1)).
group(esteemed_hierophant(1), 1, rune).
such_that(esteemed_hierophant(1), group(1), yours).
requires(esteemed_hierophant(1), at_least(count(group(1)), 7)).
passive(esteemed_hierophant(1), me, spared_enemy_effect_damage).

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

% Kayn, Unleashed
type(kayn_unleashed, unit). supertype(kayn_unleashed, champion). cost(kayn_unleashed, 6, 1).
printed_might(kayn_unleashed, 6). domain(kayn_unleashed, chaos). tag(kayn_unleashed, (kayn; ionia)).
keyword(kayn_unleashed, ganking).
ability(kayn_unleashed, kayn_unleashed(1)).
group(kayn_unleashed(1), 1, unit).
such_that(kayn_unleashed(1), group(1), relative(same, me)).
requires(kayn_unleashed(1), at_least(so_far(move, group(1)), 2)).
passive(kayn_unleashed(1), me, cannot(take_damage)).

% Galio, Indefatigable
type(galio_indefatigable, unit). supertype(galio_indefatigable, champion). cost(galio_indefatigable, 3, 1).
printed_might(galio_indefatigable, 6). domain(galio_indefatigable, order). tag(galio_indefatigable, (demacia; galio)).
keyword(galio_indefatigable, (deflect; tank)).
ability(galio_indefatigable, galio_indefatigable(1)).
passive(galio_indefatigable(1), me, cannot(deal_combat_damage)).

% Dune Surfer
type(dune_surfer, unit). cost(dune_surfer, 3, 0). printed_might(dune_surfer, 3). domain(dune_surfer, fury).
tag(dune_surfer, shurima).
ability(dune_surfer, dune_surfer(1)).
passive(dune_surfer(1), here, ignores_tank).

% Symbol of the Solari
type(symbol_of_the_solari, gear). cost(symbol_of_the_solari, 1, 0). domain(symbol_of_the_solari, order).
ability(symbol_of_the_solari, symbol_of_the_solari(1)).
passive(symbol_of_the_solari(1), you, ties_recall_all).

% Annie, Fiery
type(annie_fiery, unit). supertype(annie_fiery, champion). cost(annie_fiery, 5, 1). printed_might(annie_fiery, 4).
domain(annie_fiery, fury). tag(annie_fiery, (annie; noxus)).
ability(annie_fiery, annie_fiery(1)).
passive(annie_fiery(1), you, bonus_damage(1)).

% Void Gate
type(void_gate, battlefield).
ability(void_gate, void_gate(1)).
group(void_gate(1), 1, unit).
such_that(void_gate(1), group(1), here).
passive(void_gate(1), all(group(1)), takes_bonus_damage(1)).

% Ravenborn Tome
type(ravenborn_tome, gear). cost(ravenborn_tome, 3, 0). domain(ravenborn_tome, fury).
ability(ravenborn_tome, ravenborn_tome(1)).
activated(ravenborn_tome(1)).
price(ravenborn_tome(1), do(exhaust, me)).
effect(ravenborn_tome(1), 1, delay(ravenborn_tome(2), this_turn), you).
once(ravenborn_tome(2)).
group(ravenborn_tome(2), 1, card_being_played).
such_that(ravenborn_tome(2), group(1), (yours; type(spell))).
passive(ravenborn_tome(2), all(group(1)), bonus_damage(1)).

% Heimerdinger, Inventor
type(heimerdinger_inventor, unit). supertype(heimerdinger_inventor, champion). cost(heimerdinger_inventor, 3, 1).
printed_might(heimerdinger_inventor, 3). domain(heimerdinger_inventor, mind).
tag(heimerdinger_inventor, (yordle; heimerdinger; piltover)).
ability(heimerdinger_inventor, heimerdinger_inventor(1)).
group(heimerdinger_inventor(1), 1, (legend; unit; gear)).
such_that(heimerdinger_inventor(1), group(1), friendly).
grants(heimerdinger_inventor(1), me, exhaust_abilities_of(all(group(1)))).

% Lee Sin, Ascetic
type(lee_sin_ascetic, unit). supertype(lee_sin_ascetic, champion). cost(lee_sin_ascetic, 5, 1).
printed_might(lee_sin_ascetic, 5). domain(lee_sin_ascetic, calm). tag(lee_sin_ascetic, (lee_sin; ionia)).
keyword(lee_sin_ascetic, shield).
ability(lee_sin_ascetic, (lee_sin_ascetic(1); lee_sin_ascetic(2))).
activated(lee_sin_ascetic(1)).
price(lee_sin_ascetic(1), do(exhaust, me)).
effect(lee_sin_ascetic(1), 1, buff, me).
passive(lee_sin_ascetic(2), me, many_buffs).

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

% Leona, Zealot
type(leona_zealot, unit). supertype(leona_zealot, champion). cost(leona_zealot, 6, 1). printed_might(leona_zealot, 6).
domain(leona_zealot, calm). tag(leona_zealot, (leona; mount_targon)).
ability(leona_zealot, (leona_zealot(1); leona_zealot(2))).
works_in(leona_zealot(1), play).
requires(leona_zealot(1), at_least(points_of(opponents), minus(victory_score, 3))).
passive(leona_zealot(1), me, enters_ready).
group(leona_zealot(2), 1, unit).
such_that(leona_zealot(2), group(1), (status(stunned); enemy; here)).
grants(leona_zealot(2), all(group(1)), might(-8, 1)).

% Dragon Form
type(dragon_form, spell). cost(dragon_form, 3, 0). domain(dragon_form, order).
keyword(dragon_form, flow).
spell(dragon_form, dragon_form(1)).
target(dragon_form(1), 1, unit).
effect(dragon_form(1), 1, give(base_might(5), this_turn), target(1)).
ability(dragon_form, dragon_form(2)).
flow(dragon_form(2)).
price(dragon_form(2), energy(3)).

% Switcheroo
type(switcheroo, spell). cost(switcheroo, 2, 2). domain(switcheroo, chaos).
keyword(switcheroo, (hidden; action)).
spell(switcheroo, switcheroo(1)).
target(switcheroo(1), 1, unit).
such_that(switcheroo(1), target(1), at_battlefield).
quantity(switcheroo(1), target(1), 2, 2).
together(switcheroo(1), target(1), same_place).
effect(switcheroo(1), 1, swap_might(this_turn), target(1)).

% Convergent Mutation
type(convergent_mutation, spell). cost(convergent_mutation, 2, 1). domain(convergent_mutation, mind).
keyword(convergent_mutation, reaction).
spell(convergent_mutation, convergent_mutation(1)).
target(convergent_mutation(1), (1; 2), unit).
such_that(convergent_mutation(1), (target(1); target(2)), friendly).
such_that(convergent_mutation(1), target(2), relative(different, target(1))).
effect(convergent_mutation(1), 1, raise_might_to(might_of(target(2)), this_turn), target(1)).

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

% Experimental Hexplate
type(experimental_hexplate, gear). cost(experimental_hexplate, 1, 0). might_bonus(experimental_hexplate, 1).
domain(experimental_hexplate, mind). tag(experimental_hexplate, equipment).
keyword(experimental_hexplate, equip).
ability(experimental_hexplate, experimental_hexplate(1)).
equip(experimental_hexplate(1)).
price(experimental_hexplate(1), power(mind, 1)).
effect_text(experimental_hexplate, experimental_hexplate(2)).
grants(experimental_hexplate(2), me, tag(mech)).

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

% Gearhead
type(gearhead, unit). cost(gearhead, 5, 0). printed_might(gearhead, 3). domain(gearhead, mind). tag(gearhead, zaun).
keyword(gearhead, accelerate).
ability(gearhead, gearhead(1)).
grants(gearhead(1), me, double_equipment).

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

% Rek'Sai, Breacher
type(reksai_breacher, unit). supertype(reksai_breacher, champion). cost(reksai_breacher, 3, 0).
printed_might(reksai_breacher, 3). domain(reksai_breacher, fury). tag(reksai_breacher, (reksai; the_void)).
keyword(reksai_breacher, (accelerate; assault)).
ability(reksai_breacher, reksai_breacher(1)).
group(reksai_breacher(1), 1, card_being_played).
such_that(reksai_breacher(1), group(1), (friendly; type(unit); non(played_from(hand)))).
grants(reksai_breacher(1), all(group(1)), keyword(accelerate, 1)).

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

% Forbidding Waste
type(forbidding_waste, battlefield).
ability(forbidding_waste, forbidding_waste(1)).
group(forbidding_waste(1), 1, unit).
such_that(forbidding_waste(1), group(1), (here; status(defending); alone)).
grants(forbidding_waste(1), all(group(1)), might(-2)).

% Mageseeker Warden
type(mageseeker_warden, unit). cost(mageseeker_warden, 6, 1). printed_might(mageseeker_warden, 5).
domain(mageseeker_warden, calm). tag(mageseeker_warden, demacia).
ability(mageseeker_warden, (mageseeker_warden(1); mageseeker_warden(2))).
requires((mageseeker_warden(1); mageseeker_warden(2)), is(me, at_battlefield)).
group(mageseeker_warden(1), 1, card_being_played).
such_that(mageseeker_warden(1), group(1), (enemy; type(unit))).
group(mageseeker_warden(1), 2, location).
such_that(mageseeker_warden(1), group(2), in_base).
passive(mageseeker_warden(1), all(group(1)), only_to(group(2))).
group(mageseeker_warden(2), 1, (unit; gear)).
such_that(mageseeker_warden(2), group(1), enemy).
passive(mageseeker_warden(2), all(group(1)), cannot(be_readied_by_effects)).
