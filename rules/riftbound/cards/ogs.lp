% The set OGS, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Annie, Fiery
type(annie_fiery, unit). supertype(annie_fiery, champion). cost(annie_fiery, 5, 1). printed_might(annie_fiery, 4).
domain(annie_fiery, fury). tag(annie_fiery, (annie; noxus)).
ability(annie_fiery, annie_fiery(1)).
passive(annie_fiery(1), you, bonus_damage(1)).

% Firestorm
type(firestorm, spell). cost(firestorm, 6, 1). domain(firestorm, fury).
spell(firestorm, firestorm(1)).
target(firestorm(1), 1, battlefield).
group(firestorm(1), 1, unit).
such_that(firestorm(1), group(1), (enemy; relative(same_place, target(1)))).
effect(firestorm(1), 1, deal(3), all(group(1))).

% Incinerate
type(incinerate, spell). cost(incinerate, 2, 0). domain(incinerate, fury).
keyword(incinerate, action).
spell(incinerate, incinerate(1)).
target(incinerate(1), 1, unit).
such_that(incinerate(1), target(1), at_battlefield).
effect(incinerate(1), 1, deal(2), target(1)).

% Yi, Meditative
type(yi_meditative, unit). supertype(yi_meditative, champion). cost(yi_meditative, 5, 1). printed_might(yi_meditative, 4).
domain(yi_meditative, calm). tag(yi_meditative, (master_yi; ionia)).
ability(yi_meditative, yi_meditative(1)).
group(yi_meditative(1), 1, rune).
such_that(yi_meditative(1), group(1), yours).
requires(yi_meditative(1), at_least(count(group(1)), 8)).
grants(yi_meditative(1), me, might(4)).

% Zephyr Sage
type(zephyr_sage, unit). cost(zephyr_sage, 6, 1). printed_might(zephyr_sage, 6). domain(zephyr_sage, calm).
tag(zephyr_sage, (ionia; bird)).
keyword(zephyr_sage, shield).

% Lux, Illuminated
type(lux_illuminated, unit). supertype(lux_illuminated, champion). cost(lux_illuminated, 6, 1). printed_might(lux_illuminated, 5).
domain(lux_illuminated, mind). tag(lux_illuminated, (lux; demacia)).
ability(lux_illuminated, lux_illuminated(1)).
trigger(lux_illuminated(1), play, any).
requires(lux_illuminated(1), (is(it, type(spell)); is(it, has_at_least(energy, 5)); is(by, yours))).
effect(lux_illuminated(1), 1, give(might(3), this_turn), me).

% Garen, Rugged
type(garen_rugged, unit). supertype(garen_rugged, champion). cost(garen_rugged, 6, 1). printed_might(garen_rugged, 5).
domain(garen_rugged, body). tag(garen_rugged, (elite; garen; demacia)).
keyword(garen_rugged, assault, 2).
keyword(garen_rugged, shield, 2).

% Gentlemen's Duel
type(gentlemens_duel, spell). cost(gentlemens_duel, 6, 1). domain(gentlemens_duel, body).
keyword(gentlemens_duel, action).
spell(gentlemens_duel, gentlemens_duel(1)).
target(gentlemens_duel(1), 1, unit).
such_that(gentlemens_duel(1), target(1), friendly).
effect(gentlemens_duel(1), 1, give(might(3), this_turn), target(1)).
target(gentlemens_duel(1), 2, unit).
such_that(gentlemens_duel(1), target(2), enemy).
effect(gentlemens_duel(1), 2, fight(target(2)), subject(1)).

% Yi, Honed
type(yi_honed, unit). supertype(yi_honed, champion). cost(yi_honed, 7, 1). printed_might(yi_honed, 6). domain(yi_honed, body).
tag(yi_honed, (master_yi; ionia)).
keyword(yi_honed, ganking).
ability(yi_honed, yi_honed(1)).
works_in(yi_honed(1), play).
passive(yi_honed(1), me, enters_ready).

% Annie, Stubborn
type(annie_stubborn, unit). supertype(annie_stubborn, champion). cost(annie_stubborn, 4, 1). printed_might(annie_stubborn, 3).
domain(annie_stubborn, chaos). tag(annie_stubborn, (annie; noxus)).
ability(annie_stubborn, annie_stubborn(1)).
trigger(annie_stubborn(1), play, me).
target(annie_stubborn(1), 1, card_in(trash)).
such_that(annie_stubborn(1), target(1), (type(spell); yours)).
effect(annie_stubborn(1), 1, return_to_hand, target(1)).

% Flash
type(flash, spell). cost(flash, 2, 0). domain(flash, chaos).
keyword(flash, reaction).
spell(flash, flash(1)).
target(flash(1), 1, unit).
quantity(flash(1), target(1), 0, 2).
such_that(flash(1), target(1), friendly).
effect(flash(1), 1, move(base), target(1)).

% Blast of Power
type(blast_of_power, spell). cost(blast_of_power, 6, 1). domain(blast_of_power, order).
keyword(blast_of_power, action).
spell(blast_of_power, blast_of_power(1)).
target(blast_of_power(1), 1, unit).
such_that(blast_of_power(1), target(1), at_battlefield).
effect(blast_of_power(1), 1, kill, target(1)).

% Garen, Commander
type(garen_commander, unit). supertype(garen_commander, champion). cost(garen_commander, 6, 1). printed_might(garen_commander, 5).
domain(garen_commander, order). tag(garen_commander, (elite; garen; demacia)).
ability(garen_commander, garen_commander(1)).
group(garen_commander(1), 1, unit).
such_that(garen_commander(1), group(1), (another; friendly; here)).
grants(garen_commander(1), all(group(1)), might(1)).

% Lux, Crownguard
type(lux_crownguard, unit). supertype(lux_crownguard, champion). cost(lux_crownguard, 4, 0). printed_might(lux_crownguard, 2).
domain(lux_crownguard, order). tag(lux_crownguard, (lux; demacia)).
ability(lux_crownguard, lux_crownguard(1)).
activated(lux_crownguard(1)).
speed(lux_crownguard(1), reaction).
price(lux_crownguard(1), do(exhaust, me)).
effect(lux_crownguard(1), 1, add(energy, 2), you).
spent_only_on(lux_crownguard(1), type(spell)).

% Recruit the Vanguard
type(recruit_the_vanguard, spell). cost(recruit_the_vanguard, 6, 0). domain(recruit_the_vanguard, order).
keyword(recruit_the_vanguard, action).
spell(recruit_the_vanguard, recruit_the_vanguard(1)).
effect(recruit_the_vanguard(1), 1, play_token(recruit, 4), you).

% Vanguard Attendant
type(vanguard_attendant, unit). cost(vanguard_attendant, 6, 1). printed_might(vanguard_attendant, 5).
domain(vanguard_attendant, order). tag(vanguard_attendant, (elite; demacia)).
ability(vanguard_attendant, vanguard_attendant(1)).
works_in(vanguard_attendant(1), play).
passive(vanguard_attendant(1), me, enters_ready).

% Annie, Dark Child
type(annie_dark_child, legend). domain(annie_dark_child, (fury; chaos)). tag(annie_dark_child, annie).
ability(annie_dark_child, annie_dark_child(1)).
trigger(annie_dark_child(1), start_of(ending), you).
target(annie_dark_child(1), 1, rune).
quantity(annie_dark_child(1), target(1), 0, 2).
effect(annie_dark_child(1), 1, ready, target(1)).

% Tibbers
type(tibbers, unit). supertype(tibbers, signature). cost(tibbers, 8, 2). printed_might(tibbers, 7).
domain(tibbers, (fury; chaos)). tag(tibbers, annie).
ability(tibbers, tibbers(1)).
trigger(tibbers(1), play, me).
group(tibbers(1), 1, unit).
such_that(tibbers(1), group(1), at_battlefield).
effect(tibbers(1), 1, deal(3), all(group(1))).

% Master Yi, Wuju Bladesman
type(master_yi_wuju_bladesman, legend). domain(master_yi_wuju_bladesman, (calm; body)). tag(master_yi_wuju_bladesman, master_yi).
ability(master_yi_wuju_bladesman, master_yi_wuju_bladesman(1)).
group(master_yi_wuju_bladesman(1), 1, unit).
such_that(master_yi_wuju_bladesman(1), group(1), (friendly; status(defending); alone)).
grants(master_yi_wuju_bladesman(1), all(group(1)), might(2)).

% Highlander
type(highlander, spell). supertype(highlander, signature). cost(highlander, 4, 0). domain(highlander, (calm; body)).
tag(highlander, master_yi).
keyword(highlander, reaction).
spell(highlander, highlander(1)).
target(highlander(1), 1, unit).
such_that(highlander(1), target(1), friendly).
replaces(highlander(2), die, any).
once(highlander(2)).
requires(highlander(2), is(it, relative(same, watched))).
effect(highlander(2), 1, heal, it).
effect(highlander(2), 2, exhaust, it).
effect(highlander(2), 3, recall, it).
effect(highlander(1), 1, delay(highlander(2), this_turn), target(1)).

% Lux, Lady of Luminosity
type(lux_lady_of_luminosity, legend). domain(lux_lady_of_luminosity, (mind; order)). tag(lux_lady_of_luminosity, lux).
ability(lux_lady_of_luminosity, lux_lady_of_luminosity(1)).
trigger(lux_lady_of_luminosity(1), play, any).
requires(lux_lady_of_luminosity(1), (is(it, type(spell)); is(it, has_at_least(energy, 5)); is(by, yours))).
effect(lux_lady_of_luminosity(1), 1, draw(1), you).

% Final Spark
type(final_spark, spell). supertype(final_spark, signature). cost(final_spark, 8, 0). domain(final_spark, (mind; order)).
tag(final_spark, lux).
keyword(final_spark, action).
spell(final_spark, final_spark(1)).
target(final_spark(1), 1, unit).
effect(final_spark(1), 1, deal(8), target(1)).

% Garen, Might of Demacia
type(garen_might_of_demacia, legend). domain(garen_might_of_demacia, (body; order)). tag(garen_might_of_demacia, garen).
ability(garen_might_of_demacia, garen_might_of_demacia(1)).
trigger(garen_might_of_demacia(1), conquer, you).
group(garen_might_of_demacia(1), 1, unit).
such_that(garen_might_of_demacia(1), group(1), (relative(same_place, there); yours)).
requires(garen_might_of_demacia(1), at_least(count(group(1)), 4)).
effect(garen_might_of_demacia(1), 1, draw(2), you).

% Decisive Strike
type(decisive_strike, spell). supertype(decisive_strike, signature). cost(decisive_strike, 5, 1).
domain(decisive_strike, (body; order)). tag(decisive_strike, garen).
keyword(decisive_strike, action).
spell(decisive_strike, decisive_strike(1)).
group(decisive_strike(1), 1, unit).
such_that(decisive_strike(1), group(1), friendly).
effect(decisive_strike(1), 1, give(might(2), this_turn), all(group(1))).
