% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Iron Ballista
type(iron_ballista, gear). cost(iron_ballista, 3, 0). domain(iron_ballista, fury).
ability(iron_ballista, (iron_ballista(1); iron_ballista(2))).
works_in(iron_ballista(1), play).
passive(iron_ballista(1), me, enters_exhausted).
activated(iron_ballista(2)).
price(iron_ballista(2), do(exhaust, me)).
target(iron_ballista(2), 1, unit).
such_that(iron_ballista(2), target(1), at_battlefield).
effect(iron_ballista(2), 1, deal(2), target(1)).

% Raging Firebrand
type(raging_firebrand, unit). cost(raging_firebrand, 6, 1). printed_might(raging_firebrand, 4).
domain(raging_firebrand, fury). tag(raging_firebrand, (dragon; mount_targon)).
ability(raging_firebrand, raging_firebrand(1)).
trigger(raging_firebrand(1), play, me).
effect(raging_firebrand(1), 1, delay(raging_firebrand(2), this_turn), you).
once(raging_firebrand(2)).
group(raging_firebrand(2), 1, card_being_played).
such_that(raging_firebrand(2), group(1), (yours; type(spell))).
passive(raging_firebrand(2), all(group(1)), costs_less(5, 0)).

% Kraken Hunter
type(kraken_hunter, unit). cost(kraken_hunter, 3, 2). printed_might(kraken_hunter, 5). domain(kraken_hunter, body).
tag(kraken_hunter, (pirate; bilgewater)).
keyword(kraken_hunter, (accelerate; assault)).
ability(kraken_hunter, (kraken_hunter(1); kraken_hunter(2))).
optional_cost(kraken_hunter(1), extra).
payment(kraken_hunter(1), 1, unit).
such_that(kraken_hunter(1), paid(1), yours).
quantity(kraken_hunter(1), paid(1), 0, 1000).
price(kraken_hunter(1), do(spend_buff, paid(1))).
works_in(kraken_hunter(2), play).
passive(kraken_hunter(2), me, power_less(body, size(paid(1)))).

% Udyr, Wildman
type(udyr_wildman, unit). supertype(udyr_wildman, champion). cost(udyr_wildman, 6, 1). printed_might(udyr_wildman, 6).
domain(udyr_wildman, body). tag(udyr_wildman, (udyr; freljord)).
ability(udyr_wildman, udyr_wildman(1)).
activated(udyr_wildman(1)).
price(udyr_wildman(1), do(spend_buff, me)).
modes(udyr_wildman(1), 4).
fresh_mode(udyr_wildman(1)).
target(udyr_wildman(1), (1; 2), unit).
such_that(udyr_wildman(1), (target(1); target(2)), at_battlefield).
in_mode(udyr_wildman(1), target(1), 1).
in_mode(udyr_wildman(1), target(2), 2).
effect(udyr_wildman(1), 1, deal(2), target(1)).
only_if(udyr_wildman(1), 1, mode(1)).
effect(udyr_wildman(1), 2, stun, target(2)).
only_if(udyr_wildman(1), 2, mode(2)).
effect(udyr_wildman(1), 3, ready, me).
only_if(udyr_wildman(1), 3, mode(3)).
effect(udyr_wildman(1), 4, give(keyword(ganking, 1), this_turn), me).
only_if(udyr_wildman(1), 4, mode(4)).

% Sneaky Deckhand
type(sneaky_deckhand, unit). cost(sneaky_deckhand, 3, 0). printed_might(sneaky_deckhand, 2). domain(sneaky_deckhand, chaos).
tag(sneaky_deckhand, (pirate; bilgewater)).
ability(sneaky_deckhand, sneaky_deckhand(1)).
works_in(sneaky_deckhand(1), play).
group(sneaky_deckhand(1), 1, battlefield).
such_that(sneaky_deckhand(1), group(1), open).
passive(sneaky_deckhand(1), me, may_go_to(group(1))).

% Tideturner
type(tideturner, unit). cost(tideturner, 2, 0). printed_might(tideturner, 2). domain(tideturner, chaos).
tag(tideturner, bilgewater).
keyword(tideturner, hidden).
ability(tideturner, tideturner(1)).
trigger(tideturner(1), play, me).
optional(tideturner(1)).
target(tideturner(1), 1, unit).
such_that(tideturner(1), target(1), (yours; relative(different_place, me))).
effect(tideturner(1), 1, swap_places(target(1)), me).

% Yasuo, Unforgiven
type(yasuo_unforgiven, legend). domain(yasuo_unforgiven, (calm; chaos)). tag(yasuo_unforgiven, yasuo).
ability(yasuo_unforgiven, yasuo_unforgiven(1)).
activated(yasuo_unforgiven(1)).
price(yasuo_unforgiven(1), (energy(2); do(exhaust, me))).
target(yasuo_unforgiven(1), 1, unit).
such_that(yasuo_unforgiven(1), target(1), friendly).
to_or_from_base(yasuo_unforgiven(1), 1).
effect(yasuo_unforgiven(1), 1, move(destination(1)), target(1)).

% Teemo, Swift Scout
type(teemo_swift_scout, legend). domain(teemo_swift_scout, (mind; chaos)). tag(teemo_swift_scout, teemo).
ability(teemo_swift_scout, (teemo_swift_scout(1); teemo_swift_scout(2))).
passive(teemo_swift_scout(1), you, may_hide_for(teemo_swift_scout(3))).
price(teemo_swift_scout(3), energy(1)).
activated(teemo_swift_scout(2)).
price(teemo_swift_scout(2), (energy(1); do(exhaust, me))).
target(teemo_swift_scout(2), 1, (unit; card_in(champion))).
such_that(teemo_swift_scout(2), target(1), (owned; type(unit); tag(teemo))).
effect(teemo_swift_scout(2), 1, return_to_hand, target(1)).

% Guerilla Warfare
type(guerilla_warfare, spell). supertype(guerilla_warfare, signature). cost(guerilla_warfare, 2, 1).
domain(guerilla_warfare, (mind; chaos)). tag(guerilla_warfare, teemo).
spell(guerilla_warfare, guerilla_warfare(1)).
target(guerilla_warfare(1), 1, card_in(trash)).
such_that(guerilla_warfare(1), target(1), (yours; keyword(hidden))).
quantity(guerilla_warfare(1), target(1), 0, 2).
effect(guerilla_warfare(1), 1, return_to_hand, target(1)).
effect(guerilla_warfare(1), 2, delay(guerilla_warfare(2), this_turn), you).
passive(guerilla_warfare(2), you, hides_free).

% Showstopper
type(showstopper, spell). supertype(showstopper, signature). cost(showstopper, 1, 1). domain(showstopper, (body; order)).
tag(showstopper, sett).
spell(showstopper, showstopper(1)).
target(showstopper(1), 1, unit).
such_that(showstopper(1), target(1), (friendly; in_base)).
such_that(showstopper(1), destination(1), at_battlefield).
effect(showstopper(1), 1, buff, target(1)).
effect(showstopper(1), 2, move(destination(1)), subject(1)).

% Bandle Tree
type(bandle_tree, battlefield).
ability(bandle_tree, bandle_tree(1)).
passive(bandle_tree(1), me, hides_more(1)).

% Lux, Crownguard
type(lux_crownguard, unit). supertype(lux_crownguard, champion). cost(lux_crownguard, 4, 0).
printed_might(lux_crownguard, 2). domain(lux_crownguard, order). tag(lux_crownguard, (lux; demacia)).
ability(lux_crownguard, lux_crownguard(1)).
activated(lux_crownguard(1)).
speed(lux_crownguard(1), reaction).
price(lux_crownguard(1), do(exhaust, me)).
effect(lux_crownguard(1), 1, add(energy, 2), you).
spent_only_on(lux_crownguard(1), type(spell)).

% Perched Grimwyrm
type(perched_grimwyrm, unit). cost(perched_grimwyrm, 4, 0). printed_might(perched_grimwyrm, 5).
domain(perched_grimwyrm, fury). tag(perched_grimwyrm, (dragon; shadow_isles)).
ability(perched_grimwyrm, perched_grimwyrm(1)).
works_in(perched_grimwyrm(1), play).
group(perched_grimwyrm(1), 1, battlefield).
such_that(perched_grimwyrm(1), group(1), by_you_this_turn(conquer)).
passive(perched_grimwyrm(1), me, only_to(group(1))).

% Tianna Crownguard
type(tianna_crownguard, unit). cost(tianna_crownguard, 7, 2). printed_might(tianna_crownguard, 4).
domain(tianna_crownguard, calm). tag(tianna_crownguard, (elite; demacia)).
keyword(tianna_crownguard, deflect).
ability(tianna_crownguard, tianna_crownguard(1)).
requires(tianna_crownguard(1), is(me, at_battlefield)).
passive(tianna_crownguard(1), opponents, cannot(gain_points)).

% Temporal Portal
type(temporal_portal, gear). cost(temporal_portal, 3, 0). domain(temporal_portal, mind).
ability(temporal_portal, temporal_portal(1)).
activated(temporal_portal(1)).
price(temporal_portal(1), (power(any, 1); do(exhaust, me))).
effect(temporal_portal(1), 1, delay(temporal_portal(2), this_turn), you).
once(temporal_portal(2)).
passive(temporal_portal(2), you, spells_repeat).

% Ruin Runner
type(ruin_runner, unit). cost(ruin_runner, 6, 0). printed_might(ruin_runner, 5). domain(ruin_runner, body).
tag(ruin_runner, shurima).
ability(ruin_runner, ruin_runner(1)).
passive(ruin_runner(1), me, cannot(be_chosen_by_enemies)).

% Alpha Wildclaw
type(alpha_wildclaw, unit). cost(alpha_wildclaw, 6, 2). printed_might(alpha_wildclaw, 7). domain(alpha_wildclaw, calm).
tag(alpha_wildclaw, (cat; freljord)).
keyword(alpha_wildclaw, tank).
ability(alpha_wildclaw, alpha_wildclaw(1)).
group(alpha_wildclaw(1), 1, unit).
such_that(alpha_wildclaw(1), group(1), (yours; here; relative(weaker, me))).
passive(alpha_wildclaw(1), all(group(1)), cannot(be_chosen_by_enemies)).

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

% Irelia, Graceful
type(irelia_graceful, unit). supertype(irelia_graceful, champion). cost(irelia_graceful, 4, 1).
printed_might(irelia_graceful, 4). domain(irelia_graceful, chaos). tag(irelia_graceful, (irelia; ionia)).
ability(irelia_graceful, irelia_graceful(1)).
group(irelia_graceful(1), 1, card_being_played).
such_that(irelia_graceful(1), group(1), (yours; type(spell); targets(group(2)))).
group(irelia_graceful(1), 2, among(me)).
passive(irelia_graceful(1), all(group(1)), energy_or_power_less).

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

% Marai Spire
type(marai_spire, battlefield).
ability(marai_spire, marai_spire(1)).
group(marai_spire(1), 1, card_being_played).
such_that(marai_spire(1), group(1), friendly).
passive(marai_spire(1), all(group(1)), repeat_costs_less(1)).

% Rockfall Path
type(rockfall_path, battlefield).
ability(rockfall_path, rockfall_path(1)).
group(rockfall_path(1), 1, card_being_played).
such_that(rockfall_path(1), group(1), type(unit)).
group(rockfall_path(1), 2, location).
such_that(rockfall_path(1), group(2), non(here)).
passive(rockfall_path(1), all(group(1)), only_to(group(2))).

% Jhin, Murderous Artist
type(jhin_murderous_artist, unit). supertype(jhin_murderous_artist, champion). cost(jhin_murderous_artist, 4, 1).
printed_might(jhin_murderous_artist, 4). domain(jhin_murderous_artist, fury). tag(jhin_murderous_artist, (jhin; ionia)).
keyword(jhin_murderous_artist, (deflect; ganking)).
ability(jhin_murderous_artist, jhin_murderous_artist(1)).
trigger(jhin_murderous_artist(1), move, me).
effect(jhin_murderous_artist(1), 1, add(energy, 1), you).
effect(jhin_murderous_artist(1), 2, add(power(any), 1), you).

% Undying Legion
type(undying_legion, unit). cost(undying_legion, 3, 0). printed_might(undying_legion, 3). domain(undying_legion, fury).
tag(undying_legion, (spirit; shadow_isles)).
keyword(undying_legion, legion).
ability(undying_legion, undying_legion(1)).
works_in(undying_legion(1), trash).
requires(undying_legion(1), legion).
passive(undying_legion(1), me, may_play_from(trash, undying_legion(2))).
price(undying_legion(2), (energy(3); power(fury, 1))).

% Rengar, Trophy Hunter
type(rengar_trophy_hunter, unit). supertype(rengar_trophy_hunter, champion). cost(rengar_trophy_hunter, 5, 1).
printed_might(rengar_trophy_hunter, 6). domain(rengar_trophy_hunter, body). tag(rengar_trophy_hunter, (cat; rengar; ixtal)).
keyword(rengar_trophy_hunter, ambush).
ability(rengar_trophy_hunter, rengar_trophy_hunter(1)).
works_in(rengar_trophy_hunter(1), play).
group(rengar_trophy_hunter(1), 1, battlefield).
such_that(rengar_trophy_hunter(1), group(1), has_here(group(2))).
group(rengar_trophy_hunter(1), 2, unit).
such_that(rengar_trophy_hunter(1), group(2), enemy).
passive(rengar_trophy_hunter(1), me, may_ambush_to(group(1))).

% Abandon
type(abandon, spell). cost(abandon, 2, 0). domain(abandon, chaos).
keyword(abandon, reaction).
spell(abandon, abandon(1)).
target(abandon(1), 1, spell).
effect(abandon(1), 1, counter_to(hand), target(1)).
effect(abandon(1), 2, predict(1), you).

% Mageseeker Investigator
type(mageseeker_investigator, unit). cost(mageseeker_investigator, 4, 0). printed_might(mageseeker_investigator, 4).
domain(mageseeker_investigator, order). tag(mageseeker_investigator, demacia).
ability(mageseeker_investigator, mageseeker_investigator(1)).
passive(mageseeker_investigator(1), opponents, pays_for_each_further_unit(mageseeker_investigator(2))).
price(mageseeker_investigator(2), power(any, 1)).

% Stalking Wolf
type(stalking_wolf, unit). cost(stalking_wolf, 4, 1). printed_might(stalking_wolf, 6). domain(stalking_wolf, order).
tag(stalking_wolf, (dog; freljord)).
keyword(stalking_wolf, ambush).
ability(stalking_wolf, (stalking_wolf(1); stalking_wolf(2))).
additional_cost(stalking_wolf(1)).
payment(stalking_wolf(1), 1, unit).
such_that(stalking_wolf(1), paid(1), (yours; either(either(tag(bird), tag(cat)), either(tag(dog), tag(poro))))).
price(stalking_wolf(1), do(kill, paid(1))).
works_in(stalking_wolf(2), play).
passive(stalking_wolf(2), me, ambushes_where_paid).

% Poppy, Defender of the Meek
type(poppy_defender_of_the_meek, unit). supertype(poppy_defender_of_the_meek, champion).
cost(poppy_defender_of_the_meek, 6, 1). printed_might(poppy_defender_of_the_meek, 5).
domain(poppy_defender_of_the_meek, order). tag(poppy_defender_of_the_meek, (yordle; demacia; poppy)).
keyword(poppy_defender_of_the_meek, (ambush; tank)).
ability(poppy_defender_of_the_meek, (poppy_defender_of_the_meek(1); poppy_defender_of_the_meek(2))).
optional_cost(poppy_defender_of_the_meek(1), extra).
price(poppy_defender_of_the_meek(1), xp(3)).
works_in(poppy_defender_of_the_meek(2), play).
requires(poppy_defender_of_the_meek(2), paid(extra)).
passive(poppy_defender_of_the_meek(2), me, costs_less(3, 0)).

% Curtain Call
type(curtain_call, spell). supertype(curtain_call, signature). cost(curtain_call, 4, 0). domain(curtain_call, (fury; mind)).
tag(curtain_call, jhin).
keyword(curtain_call, repeat).
ability(curtain_call, (curtain_call(1); curtain_call(2); curtain_call(3))).
optional_cost((curtain_call(1); curtain_call(2); curtain_call(3)), repeat).
price((curtain_call(1); curtain_call(3)), energy(1)).
price((curtain_call(2); curtain_call(3)), power(any, 1)).
spell(curtain_call, curtain_call(4)).
modes(curtain_call(4), 4).
fresh_mode(curtain_call(4)).
target(curtain_call(4), (1; 2; 3), unit).
such_that(curtain_call(4), (target(1); target(3)), at_battlefield).
such_that(curtain_call(4), target(2), in_base).
in_mode(curtain_call(4), target(1), 2).
in_mode(curtain_call(4), target(2), 3).
in_mode(curtain_call(4), target(3), 4).
effect(curtain_call(4), 1, draw(1), you).
only_if(curtain_call(4), 1, mode(1)).
effect(curtain_call(4), 2, deal(2), target(1)).
only_if(curtain_call(4), 2, mode(2)).
effect(curtain_call(4), 3, deal(3), target(2)).
only_if(curtain_call(4), 3, mode(3)).
effect(curtain_call(4), 4, give(might(-4), this_turn), target(3)).
only_if(curtain_call(4), 4, mode(4)).

% Lilting Lullaby
type(lilting_lullaby, spell). supertype(lilting_lullaby, signature). cost(lilting_lullaby, 2, 2).
domain(lilting_lullaby, (calm; mind)). tag(lilting_lullaby, lillia).
keyword(lilting_lullaby, reaction).
spell(lilting_lullaby, lilting_lullaby(1)).
target(lilting_lullaby(1), 1, spell).
effect(lilting_lullaby(1), 1, counter, target(1)).
effect(lilting_lullaby(1), 2, delay(lilting_lullaby(2), this_turn), controller_of(subject(1))).
passive(lilting_lullaby(2), watched, cannot(play_spells)).

% Diana, Scorn of the Moon
type(diana_scorn_of_the_moon, legend). domain(diana_scorn_of_the_moon, (mind; chaos)). tag(diana_scorn_of_the_moon, diana).
ability(diana_scorn_of_the_moon, diana_scorn_of_the_moon(1)).
activated(diana_scorn_of_the_moon(1)).
speed(diana_scorn_of_the_moon(1), reaction).
price(diana_scorn_of_the_moon(1), do(exhaust, me)).
effect(diana_scorn_of_the_moon(1), 1, add(energy, 1), you).
spent_only_if(diana_scorn_of_the_moon(1), showdown).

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

% Decree of Rage
type(decree_of_rage, spell). cost(decree_of_rage, 1, 1). domain(decree_of_rage, fury).
keyword(decree_of_rage, action).
ability(decree_of_rage, decree_of_rage(1)).
passive(decree_of_rage(1), me, cannot(be_countered)).
spell(decree_of_rage, decree_of_rage(2)).
target(decree_of_rage(2), 1, unit).
such_that(decree_of_rage(2), target(1), (enemy; domain(calm))).
effect(decree_of_rage(2), 1, deal(4), target(1)).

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

% Heisho, Shell of the World
type(heisho_shell_of_the_world, battlefield).
ability(heisho_shell_of_the_world, heisho_shell_of_the_world(1)).
group(heisho_shell_of_the_world(1), 1, (unit; gear)).
such_that(heisho_shell_of_the_world(1), group(1), here).
passive(heisho_shell_of_the_world(1), all(group(1)), waives_deflect).

% Risen Altar
type(risen_altar, battlefield).
ability(risen_altar, risen_altar(1)).
group(risen_altar(1), 1, ability_being_played).
such_that(risen_altar(1), group(1), (yours; type(unit); here)).
passive(risen_altar(1), all(group(1)), empower_costs(energy_or_power_less)).

% Gravity Field
type(gravity_field, gear). cost(gravity_field, 5, 1). domain(gravity_field, mind).
keyword(gravity_field, (deploy; deathknell)).
ability(gravity_field, (gravity_field(1); gravity_field(2))).
passive(gravity_field(1), opponents, pays_to_move_here(gravity_field(3))).
price(gravity_field(3), (energy(1); power(any, 1))).
deathknell(gravity_field(2)).
effect(gravity_field(2), 1, draw(1), you).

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

% Vex, Apathetic
type(vex_apathetic, unit). supertype(vex_apathetic, champion). cost(vex_apathetic, 4, 0). printed_might(vex_apathetic, 4).
domain(vex_apathetic, chaos). tag(vex_apathetic, (yordle; vex; shadow_isles)).
keyword(vex_apathetic, deflect).
ability(vex_apathetic, vex_apathetic(1)).
trigger(vex_apathetic(1), play, any).
requires(vex_apathetic(1), (is(it, type(unit)); is(by, enemy); is(me, at_battlefield))).
effect(vex_apathetic(1), 1, stun, it).
effect(vex_apathetic(1), 2, give(rule(cannot(be_moved_by_its_controller)), this_turn), it).

% Legion Quartermaster
type(legion_quartermaster, unit). cost(legion_quartermaster, 3, 0). printed_might(legion_quartermaster, 4).
domain(legion_quartermaster, calm). tag(legion_quartermaster, (trifarian; noxus)).
ability(legion_quartermaster, legion_quartermaster(1)).
additional_cost(legion_quartermaster(1)).
payment(legion_quartermaster(1), 1, gear).
such_that(legion_quartermaster(1), paid(1), friendly).
price(legion_quartermaster(1), do(return_to_hand, paid(1))).

% Brazen Buccaneer
type(brazen_buccaneer, unit). cost(brazen_buccaneer, 6, 0). printed_might(brazen_buccaneer, 5).
domain(brazen_buccaneer, fury). tag(brazen_buccaneer, (pirate; bilgewater)).
ability(brazen_buccaneer, (brazen_buccaneer(1); brazen_buccaneer(2))).
optional_cost(brazen_buccaneer(1), extra).
payment(brazen_buccaneer(1), 1, card_in(hand)).
such_that(brazen_buccaneer(1), paid(1), yours).
price(brazen_buccaneer(1), do(discard, paid(1))).
works_in(brazen_buccaneer(2), play).
requires(brazen_buccaneer(2), paid(extra)).
passive(brazen_buccaneer(2), me, costs_less(2, 0)).

% Shadow Order Disciple
type(shadow_order_disciple, unit). cost(shadow_order_disciple, 2, 0). printed_might(shadow_order_disciple, 2).
domain(shadow_order_disciple, chaos). tag(shadow_order_disciple, ionia).
ability(shadow_order_disciple, shadow_order_disciple(1)).
trigger(shadow_order_disciple(1), move, me).
price(shadow_order_disciple(1), do(burn(1), you)).
effect(shadow_order_disciple(1), 1, give(might(1), this_turn), me).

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

% Hextech Gauntlets
type(hextech_gauntlets, gear). supertype(hextech_gauntlets, signature). cost(hextech_gauntlets, 3, 0).
domain(hextech_gauntlets, (fury; order)). tag(hextech_gauntlets, (vi; equipment)).
might_bonus(hextech_gauntlets, 3).
keyword(hextech_gauntlets, equip).
ability(hextech_gauntlets, hextech_gauntlets(1)).
equip(hextech_gauntlets(1)).
price(hextech_gauntlets(1), (energy(3); power(any, 1))).
passive(hextech_gauntlets(1), me, costs_less(might_of(target(1)), 0)).
effect_text(hextech_gauntlets, hextech_gauntlets(2)).
trigger(hextech_gauntlets(2), conquer, me).
requires(hextech_gauntlets(2), at_least(excess_damage, 3)).
effect(hextech_gauntlets(2), 1, draw(1), you).

% Back-Alley Bar
type(back_alley_bar, battlefield).
ability(back_alley_bar, back_alley_bar(1)).
trigger(back_alley_bar(1), move, any).
requires(back_alley_bar(1), (is(it, type(unit)); is(from, here))).
effect(back_alley_bar(1), 1, give(might(1), this_turn), it).

% Noxus Saboteur
type(noxus_saboteur, unit). cost(noxus_saboteur, 3, 0). printed_might(noxus_saboteur, 3). domain(noxus_saboteur, fury).
tag(noxus_saboteur, (trifarian; noxus)).
ability(noxus_saboteur, noxus_saboteur(1)).
group(noxus_saboteur(1), 1, facedown).
such_that(noxus_saboteur(1), group(1), (enemy; here)).
passive(noxus_saboteur(1), all(group(1)), cannot(be_played)).

% Jhin, Meticulous Killer
type(jhin_meticulous_killer, unit). supertype(jhin_meticulous_killer, champion). cost(jhin_meticulous_killer, 4, 0).
printed_might(jhin_meticulous_killer, 4). domain(jhin_meticulous_killer, mind). tag(jhin_meticulous_killer, (jhin; ionia)).
keyword(jhin_meticulous_killer, vision).
ability(jhin_meticulous_killer, jhin_meticulous_killer(1)).
works_in(jhin_meticulous_killer(1), play).
group(jhin_meticulous_killer(1), 1, card_being_played).
such_that(jhin_meticulous_killer(1), group(1), (type(spell); spent_at_least(4))).
requires(jhin_meticulous_killer(1), at_least(your_deeds(play, group(1)), 1)).
passive(jhin_meticulous_killer(1), me, may_play_for(jhin_meticulous_killer(2))).
price(jhin_meticulous_killer(2), power(mind, 1)).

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
trigger(ivern_friend_to_all(2), (conquer; hold), me).
group(ivern_friend_to_all(2), (1; 2; 3; 4), unit).
such_that(ivern_friend_to_all(2), (group(1); group(2); group(3); group(4)), yours).
such_that(ivern_friend_to_all(2), group(1), tag(bird)).
such_that(ivern_friend_to_all(2), group(2), tag(cat)).
such_that(ivern_friend_to_all(2), group(3), tag(dog)).
such_that(ivern_friend_to_all(2), group(4), tag(poro)).
effect(ivern_friend_to_all(2), 1, gain_points(1), you).
only_if(ivern_friend_to_all(2), 1, (some(group(1)); some(group(2)); some(group(3)); some(group(4)))).

% Bone Skewer
type(bone_skewer, spell). cost(bone_skewer, 2, 1). domain(bone_skewer, chaos).
keyword(bone_skewer, hidden).
spell(bone_skewer, bone_skewer(1)).
target(bone_skewer(1), 1, battlefield).
target(bone_skewer(1), 2, player).
such_that(bone_skewer(1), target(2), enemy).
group(bone_skewer(1), (1; 2), card_in(hand)).
such_that(bone_skewer(1), (group(1); group(2)), relative(controlled_by, target(2))).
such_that(bone_skewer(1), group(2), type(unit)).
quantity(bone_skewer(1), group(2), 0, 1).
effect(bone_skewer(1), 1, reveal, all(group(1))).
effect(bone_skewer(1), 2, pick(group(2)), you).
effect(bone_skewer(1), 3, played_by(target(2)), affected(2)).
played_with(bone_skewer(1), 3, (to(target(1)); ignoring(all))).
effect(bone_skewer(1), 4, do_this(bone_skewer(2)), you).
only_if(bone_skewer(1), 4, did(3)).
effect(bone_skewer(2), 1, stun, earlier(3)).
