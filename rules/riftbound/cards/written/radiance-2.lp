% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Titanic Shrine
type(titanic_shrine, gear). cost(titanic_shrine, 3, 0). domain(titanic_shrine, body).
ability(titanic_shrine, titanic_shrine(1)).
trigger(titanic_shrine(1), play, any).
group(titanic_shrine(1), 1, unit).
such_that(titanic_shrine(1), group(1), (relative(different, it); might_at_least(might_of(it)))).
requires(titanic_shrine(1), (is(it, type(unit)); is(by, yours); non(some(group(1))))).
price(titanic_shrine(1), do(exhaust, me)).
effect(titanic_shrine(1), 1, draw(1), you).

% Jarvan IV, Martial Paragon
type(jarvan_iv_martial_paragon, unit). supertype(jarvan_iv_martial_paragon, champion). cost(jarvan_iv_martial_paragon, 4, 1).
printed_might(jarvan_iv_martial_paragon, 4). domain(jarvan_iv_martial_paragon, body).
tag(jarvan_iv_martial_paragon, (jarvan_iv; demacia)).
ability(jarvan_iv_martial_paragon, (jarvan_iv_martial_paragon(1); jarvan_iv_martial_paragon(2))).
group(jarvan_iv_martial_paragon(1), 1, card_being_played).
such_that(jarvan_iv_martial_paragon(1), group(1), (yours; type(gear); keyword(deploy))).
grants(jarvan_iv_martial_paragon(1), all(group(1)), keyword(action, 1)).
trigger(jarvan_iv_martial_paragon(2), conquer, me).
group(jarvan_iv_martial_paragon(2), 1, gear).
such_that(jarvan_iv_martial_paragon(2), group(1), (friendly; keyword(deploy); here)).
requires(jarvan_iv_martial_paragon(2), some(group(1))).
effect(jarvan_iv_martial_paragon(2), 1, channel(1, exhausted), you).

% Explosimian
type(explosimian, unit). cost(explosimian, 6, 0). printed_might(explosimian, 6). domain(explosimian, chaos).
tag(explosimian, zaun).
ability(explosimian, explosimian(1)).
trigger(explosimian(1), hold, me).
group(explosimian(1), 1, battlefield).
effect(explosimian(1), 1, pick(group(1)), you).
effect(explosimian(1), 2, play_token(bomb, 3), you).
played_with(explosimian(1), 2, to(affected(1))).

% Satchel Charge
type(satchel_charge, spell). cost(satchel_charge, 3, 1). domain(satchel_charge, chaos).
keyword(satchel_charge, action).
spell(satchel_charge, satchel_charge(1)).
target(satchel_charge(1), 1, unit). such_that(satchel_charge(1), target(1), friendly).
effect(satchel_charge(1), 1, move(destination(1)), target(1)).
effect(satchel_charge(1), 2, play_token(bomb, 1), you).

% Suave Negotiator
type(suave_negotiator, unit). cost(suave_negotiator, 3, 0). printed_might(suave_negotiator, 3). domain(suave_negotiator, chaos).
tag(suave_negotiator, bilgewater). tag(suave_negotiator, demon).
ability(suave_negotiator, suave_negotiator(1)).
trigger(suave_negotiator(1), play, me).
target(suave_negotiator(1), 1, player). such_that(suave_negotiator(1), target(1), enemy).
effect(suave_negotiator(1), 1, draw(1), you).
effect(suave_negotiator(1), 2, draw(1), target(1)).

% Demon Shade
type(demon_shade, spell). cost(demon_shade, 3, 0). domain(demon_shade, chaos).
keyword(demon_shade, hidden).
spell(demon_shade, demon_shade(1)).
modes(demon_shade(1), 2).
target(demon_shade(1), 1, unit). such_that(demon_shade(1), target(1), friendly).
in_mode(demon_shade(1), destination(1), 1). such_that(demon_shade(1), destination(1), open).
effect(demon_shade(1), 1, move(destination(1)), target(1)).
only_if(demon_shade(1), 1, mode(1)).
group(demon_shade(1), 1, battlefield). such_that(demon_shade(1), group(1), open).
effect(demon_shade(1), 2, give(keyword(ganking, 1), this_turn), target(1)).
only_if(demon_shade(1), 2, (mode(2); non(some(group(1))))).

% Gutter Guardian
type(gutter_guardian, unit). cost(gutter_guardian, 3, 0). printed_might(gutter_guardian, 3). domain(gutter_guardian, chaos).
tag(gutter_guardian, zaun).
keyword(gutter_guardian, hidden).
ability(gutter_guardian, (gutter_guardian(1); gutter_guardian(2))).
show_off(gutter_guardian(1)).
payment(gutter_guardian(1), 1, (unit; gear; card_in(hand))).
such_that(gutter_guardian(1), paid(1), (keyword(hidden); non(supertype(token)))).
trigger(gutter_guardian(2), play, me).
requires(gutter_guardian(2), showed_off).
effect(gutter_guardian(2), 1, add(power(any), 1), you).

% Reckless Innovator
type(reckless_innovator, unit). cost(reckless_innovator, 3, 0). printed_might(reckless_innovator, 3).
domain(reckless_innovator, chaos). tag(reckless_innovator, piltover).
keyword(reckless_innovator, accelerate).
ability(reckless_innovator, reckless_innovator(1)).
trigger(reckless_innovator(1), exhaust, me).
modes(reckless_innovator(1), 2).
effect(reckless_innovator(1), 1, play_token(gold, 1), you).
played_with(reckless_innovator(1), 1, exhausted). only_if(reckless_innovator(1), 1, mode(1)).
effect(reckless_innovator(1), 2, pay(reckless_innovator(2)), you). only_if(reckless_innovator(1), 2, mode(2)).
price(reckless_innovator(2), power(chaos, 1)).
effect(reckless_innovator(1), 3, draw(1), you). only_if(reckless_innovator(1), 3, did(2)).

% Bushwhack Trap
type(bushwhack_trap, gear). cost(bushwhack_trap, 1, 0). domain(bushwhack_trap, chaos).
keyword(bushwhack_trap, deploy).
ability(bushwhack_trap, bushwhack_trap(1)).
requires(bushwhack_trap(1), (is(me, at_battlefield); is(here, friendly))).
passive(bushwhack_trap(1), here, hides_more(1)).

% Lulu, Whimsical
type(lulu_whimsical, unit). supertype(lulu_whimsical, champion). cost(lulu_whimsical, 3, 0). printed_might(lulu_whimsical, 3).
domain(lulu_whimsical, chaos). tag(lulu_whimsical, lulu). tag(lulu_whimsical, bandle_city). tag(lulu_whimsical, yordle).
ability(lulu_whimsical, lulu_whimsical(1)).
trigger(lulu_whimsical(1), move, me). optional(lulu_whimsical(1)).
target(lulu_whimsical(1), 1, unit). such_that(lulu_whimsical(1), target(1), another).
effect(lulu_whimsical(1), 1, give(base_might(4), this_turn), target(1)).

% Mechanical Bandit
type(mechanical_bandit, gear). cost(mechanical_bandit, 4, 1). domain(mechanical_bandit, chaos).
ability(mechanical_bandit, mechanical_bandit(1)).
trigger(mechanical_bandit(1), start_of(beginning), you).
group(mechanical_bandit(1), (1; 2; 3), among(affected(1))).
effect(mechanical_bandit(1), 1, reveal_top(1), players).
such_that(mechanical_bandit(1), group(1), owned).
effect(mechanical_bandit(1), 2, choose, all(group(1))).
such_that(mechanical_bandit(1), group(2), non(energy_at_least(energy_cost_of(affected(2))))).
effect(mechanical_bandit(1), 3, draw_these, affected(2)). only_if(mechanical_bandit(1), 3, non(some(group(2)))).
such_that(mechanical_bandit(1), group(3), in_zone(deck)).
effect(mechanical_bandit(1), 4, recycle, all(group(3))).
compares_revealed(mechanical_bandit(1)).

% Ziggs, Explosive
type(ziggs_explosive, unit). supertype(ziggs_explosive, champion). cost(ziggs_explosive, 4, 0).
printed_might(ziggs_explosive, 4). domain(ziggs_explosive, chaos). tag(ziggs_explosive, ziggs). tag(ziggs_explosive, zaun).
tag(ziggs_explosive, yordle).
ability(ziggs_explosive, (ziggs_explosive(1); ziggs_explosive(2))).
activated(ziggs_explosive(1)).
price(ziggs_explosive(1), (energy(1); do(exhaust, me))).
effect(ziggs_explosive(1), 1, play_token(bomb, 1), you).
trigger(ziggs_explosive(2), defend, me). optional(ziggs_explosive(2)).
payment(ziggs_explosive(2), 1, gear). such_that(ziggs_explosive(2), paid(1), friendly).
price(ziggs_explosive(2), do(kill, paid(1))).
effect(ziggs_explosive(2), 1, give(might(2), this_turn), me).

% Angler Wyrm
type(angler_wyrm, unit). cost(angler_wyrm, 8, 0). printed_might(angler_wyrm, 8). domain(angler_wyrm, chaos).
tag(angler_wyrm, (bilgewater; dragon)).
keyword(angler_wyrm, deflect).
ability(angler_wyrm, angler_wyrm(1)).
activated(angler_wyrm(1)). price(angler_wyrm(1), do(exhaust, me)).
target(angler_wyrm(1), 1, player). such_that(angler_wyrm(1), target(1), enemy).
effect(angler_wyrm(1), 1, each(angler_wyrm(2)), target(1)). only_if(angler_wyrm(1), 1, is(me, at_battlefield)).
group(angler_wyrm(2), 1, unit). such_that(angler_wyrm(2), group(1), (yours; non(here))).
effect(angler_wyrm(2), 1, pick(group(1)), you).
effect(angler_wyrm(2), 2, move(here), affected(1)).

% Transpositionist
type(transpositionist, unit). cost(transpositionist, 6, 0). printed_might(transpositionist, 4). domain(transpositionist, chaos).
tag(transpositionist, bilgewater).
ability(transpositionist, transpositionist(1)).
activated(transpositionist(1)).
price(transpositionist(1), (power(chaos, 1); do(exhaust, me))).
target(transpositionist(1), 1, unit). such_that(transpositionist(1), target(1), friendly).
effect(transpositionist(1), 1, return_to_hand, target(1)).
group(transpositionist(1), 1, (card_in(hand); card_in(champion))). quantity(transpositionist(1), group(1), 0, 1).
such_that(transpositionist(1), group(1), (yours; type(unit); relative(weaker, subject(1)))).
effect(transpositionist(1), 2, pick(group(1)), you).
effect(transpositionist(1), 3, play, affected(2)).
played_with(transpositionist(1), 3, ignoring(cost)).

% Concert Poster
type(concert_poster, gear). cost(concert_poster, 1, 0). domain(concert_poster, order).
keyword(concert_poster, deploy).
ability(concert_poster, (concert_poster(1); concert_poster(2))).
trigger(concert_poster(1), play, me).
trigger(concert_poster(2), conquer, you). requires(concert_poster(2), is(there, here)).
optional(concert_poster(1)). price(concert_poster(1), energy(1)).
effect(concert_poster(1), 1, play_token(recruit, 1), you). played_with(concert_poster(1), 1, to(base)).
optional(concert_poster(2)). price(concert_poster(2), energy(1)).
effect(concert_poster(2), 1, play_token(recruit, 1), you). played_with(concert_poster(2), 1, to(base)).

% Burn Away
type(burn_away, spell). cost(burn_away, 3, 1). domain(burn_away, order).
spell(burn_away, burn_away(1)).
target(burn_away(1), 1, (unit; gear)).
such_that(burn_away(1), target(1), either(type(gear), might_at_most(3))).
effect(burn_away(1), 1, banish, target(1)).
effect(burn_away(1), 2, burn(2), you).

% Rousing Display
type(rousing_display, spell). cost(rousing_display, 5, 0). domain(rousing_display, order).
ability(rousing_display, rousing_display(1)).
show_off(rousing_display(1)).
payment(rousing_display(1), 1, (unit; gear; card_in(hand))).
such_that(rousing_display(1), paid(1), (energy_at_least(7); non(supertype(token)))).
spell(rousing_display, rousing_display(2)).
effect(rousing_display(2), 1, play_token(recruit, 2), you). only_if(rousing_display(2), 1, non(showed_off)).
effect(rousing_display(2), 2, play_token(recruit, 4), you). only_if(rousing_display(2), 2, showed_off).
played_with(rousing_display(2), (1; 2), to(base)).

% Trifarian Captain
type(trifarian_captain, unit). cost(trifarian_captain, 2, 0). printed_might(trifarian_captain, 1).
domain(trifarian_captain, order). tag(trifarian_captain, noxus). tag(trifarian_captain, trifarian).
ability(trifarian_captain, trifarian_captain(1)).
trigger(trifarian_captain(1), play, me).
effect(trifarian_captain(1), 1, look(4), you).
group(trifarian_captain(1), (1; 2), among(affected(1))). quantity(trifarian_captain(1), group(1), 0, 1).
such_that(trifarian_captain(1), group(1), (either(type(unit), type(gear)); costs_at_most(3, 1))).
effect(trifarian_captain(1), 2, pick(group(1)), you).
effect(trifarian_captain(1), 3, reveal, affected(2)).
effect(trifarian_captain(1), 4, draw_these, affected(2)).
such_that(trifarian_captain(1), group(2), in_zone(deck)).
effect(trifarian_captain(1), 5, recycle, all(group(2))).

% Jarvan IV, Royal Heir
type(jarvan_iv_royal_heir, unit). supertype(jarvan_iv_royal_heir, champion). cost(jarvan_iv_royal_heir, 7, 1).
printed_might(jarvan_iv_royal_heir, 7). domain(jarvan_iv_royal_heir, order). tag(jarvan_iv_royal_heir, (jarvan_iv; demacia)).
keyword(jarvan_iv_royal_heir, (assault; tank)).
ability(jarvan_iv_royal_heir, jarvan_iv_royal_heir(1)).
trigger(jarvan_iv_royal_heir(1), attack, me). optional(jarvan_iv_royal_heir(1)).
target(jarvan_iv_royal_heir(1), 1, unit). such_that(jarvan_iv_royal_heir(1), target(1), yours).
effect(jarvan_iv_royal_heir(1), 1, move(here), target(1)). only_if(jarvan_iv_royal_heir(1), 1, is(me, at_battlefield)).

% Remember the Fallen
type(remember_the_fallen, spell). cost(remember_the_fallen, 8, 2). domain(remember_the_fallen, order).
spell(remember_the_fallen, remember_the_fallen(1)).
target(remember_the_fallen(1), 1, card_in(trash)). quantity(remember_the_fallen(1), target(1), 0, 3).
such_that(remember_the_fallen(1), target(1), (yours; either(type(unit), type(gear)); costs_at_most(3, 1))).
effect(remember_the_fallen(1), 1, play, target(1)).
played_with(remember_the_fallen(1), 1, ignoring(cost)).

% Dockside Lock-Up
type(dockside_lock_up, gear). cost(dockside_lock_up, 6, 2). domain(dockside_lock_up, order).
keyword(dockside_lock_up, deploy).
ability(dockside_lock_up, (dockside_lock_up(1); dockside_lock_up(2))).
trigger(dockside_lock_up(1), play, me).
target(dockside_lock_up(1), 1, unit). such_that(dockside_lock_up(1), target(1), here).
effect(dockside_lock_up(1), 1, banish, target(1)).
trigger(dockside_lock_up(2), hold, you). requires(dockside_lock_up(2), is(there, here)).
price(dockside_lock_up(2), do(kill, me)).
effect(dockside_lock_up(2), 1, play, banished_with_me).
played_with(dockside_lock_up(2), 1, ignoring(cost)).

% Ekko, Boy Who Shattered Time
type(ekko_boy_who_shattered_time, legend). domain(ekko_boy_who_shattered_time, fury). domain(ekko_boy_who_shattered_time, mind).
tag(ekko_boy_who_shattered_time, ekko).
keyword(ekko_boy_who_shattered_time, empower).
ability(ekko_boy_who_shattered_time, (ekko_boy_who_shattered_time(1); ekko_boy_who_shattered_time(2))).
empower(ekko_boy_who_shattered_time(1)).
price(ekko_boy_who_shattered_time(1), (energy(1); do(exhaust, me))).
activated(ekko_boy_who_shattered_time(2)).
price(ekko_boy_who_shattered_time(2), (do(disempower, me); do(exhaust, me))).
effect(ekko_boy_who_shattered_time(2), 1, delay(ekko_boy_who_shattered_time(3), this_turn), you).
effect(ekko_boy_who_shattered_time(2), 2, delay(ekko_boy_who_shattered_time(4), this_turn), you).
once(ekko_boy_who_shattered_time(3)).
group(ekko_boy_who_shattered_time(3), 1, card_being_played).
such_that(ekko_boy_who_shattered_time(3), group(1), (yours; type(unit))).
passive(ekko_boy_who_shattered_time(3), all(group(1)), (costs_less(2, 0); power_less(any, 1))).
once(ekko_boy_who_shattered_time(4)).
group(ekko_boy_who_shattered_time(4), 1, card_being_played).
such_that(ekko_boy_who_shattered_time(4), group(1), (yours; type(unit))).
grants(ekko_boy_who_shattered_time(4), all(group(1)), ability(ekko_boy_who_shattered_time(5))).
trigger(ekko_boy_who_shattered_time(5), start_of(ending), any).
effect(ekko_boy_who_shattered_time(5), 1, kill, me).

% Chronobreak
type(chronobreak, spell). supertype(chronobreak, signature). cost(chronobreak, 2, 0). domain(chronobreak, fury).
domain(chronobreak, mind). tag(chronobreak, ekko).
ability(chronobreak, chronobreak(1)).
additional_cost(chronobreak(1)). price(chronobreak(1), power_for_each_target).
spell(chronobreak, chronobreak(2)).
target(chronobreak(2), 1, unit). such_that(chronobreak(2), target(1), yours). quantity(chronobreak(2), target(1), 0, 1000).
effect(chronobreak(2), 1, banish, target(1)).
effect(chronobreak(2), 2, play_back, affected(1)).
played_with(chronobreak(2), 2, ignoring(cost)).

% Ziggs, Hexplosives Expert
type(ziggs_hexplosives_expert, legend). domain(ziggs_hexplosives_expert, fury). domain(ziggs_hexplosives_expert, chaos).
tag(ziggs_hexplosives_expert, yordle). tag(ziggs_hexplosives_expert, ziggs).
ability(ziggs_hexplosives_expert, ziggs_hexplosives_expert(1)).
activated(ziggs_hexplosives_expert(1)).
price(ziggs_hexplosives_expert(1), (energy(1); power(any, 1); do(exhaust, me))).
effect(ziggs_hexplosives_expert(1), 1, play_token(bomb, 1), you).

% Hexplosive Minefield
type(hexplosive_minefield, spell). supertype(hexplosive_minefield, signature). cost(hexplosive_minefield, 2, 1).
domain(hexplosive_minefield, fury). domain(hexplosive_minefield, chaos). tag(hexplosive_minefield, ziggs).
keyword(hexplosive_minefield, action).
spell(hexplosive_minefield, hexplosive_minefield(1)).
target(hexplosive_minefield(1), 1, gear). quantity(hexplosive_minefield(1), target(1), 0, 1000).
such_that(hexplosive_minefield(1), target(1), (friendly; tag(bomb); supertype(token))).
effect(hexplosive_minefield(1), 1, kill, target(1)).
effect(hexplosive_minefield(1), 2, delay(hexplosive_minefield(2), this_turn), you).
trigger(hexplosive_minefield(2), start_of(ending), any). once(hexplosive_minefield(2)).
group(hexplosive_minefield(2), 1, battlefield).
effect(hexplosive_minefield(2), 1, pick(group(1)), you). only_if(hexplosive_minefield(2), 1, at_least(earlier_count(1), 1)).
effect(hexplosive_minefield(2), 2, play_token(bomb, earlier_count(1)), you).
played_with(hexplosive_minefield(2), 2, to(affected(1))).

% Riven, The Exile
type(riven_the_exile, legend). domain(riven_the_exile, calm). domain(riven_the_exile, chaos). tag(riven_the_exile, riven).
ability(riven_the_exile, riven_the_exile(1)).
passive(riven_the_exile(1), you, reinforces_ready).

% Blade of the Exile
type(blade_of_the_exile, gear). supertype(blade_of_the_exile, signature). cost(blade_of_the_exile, 3, 1).
might_bonus(blade_of_the_exile, 3). domain(blade_of_the_exile, calm). domain(blade_of_the_exile, chaos).
tag(blade_of_the_exile, riven). tag(blade_of_the_exile, equipment).
keyword(blade_of_the_exile, equip).
ability(blade_of_the_exile, blade_of_the_exile(1)).
equip(blade_of_the_exile(1)).
price(blade_of_the_exile(1), one_of(blade_of_the_exile(3), blade_of_the_exile(4))).
price(blade_of_the_exile(3), power(any, 1)).
payment(blade_of_the_exile(4), 1, unit). such_that(blade_of_the_exile(4), paid(1), friendly).
price(blade_of_the_exile(4), do(exhaust, paid(1))).
effect_text(blade_of_the_exile, blade_of_the_exile(2)).
grants(blade_of_the_exile(2), me, keyword(ganking, 1)).

% Seraphine, Starry-Eyed Songstress
type(seraphine_starry_eyed_songstress, legend). domain(seraphine_starry_eyed_songstress, mind).
domain(seraphine_starry_eyed_songstress, order). tag(seraphine_starry_eyed_songstress, seraphine).
ability(seraphine_starry_eyed_songstress, seraphine_starry_eyed_songstress(1)).
passive(seraphine_starry_eyed_songstress(1), you, buys_spell_discount(seraphine_starry_eyed_songstress(2), 2)).
% The spell remembers its payments by number, so this one has a number that no spell uses.
payment(seraphine_starry_eyed_songstress(2), 9, unit). quantity(seraphine_starry_eyed_songstress(2), paid(9), 3, 3).
such_that(seraphine_starry_eyed_songstress(2), paid(9), friendly).
price(seraphine_starry_eyed_songstress(2), (do(exhaust, legend_of(you)); do(exhaust, paid(9)))).

% Last Caress
type(last_caress, spell). supertype(last_caress, signature). cost(last_caress, 2, 0). domain(last_caress, body).
domain(last_caress, chaos). tag(last_caress, evelynn).
keyword(last_caress, reaction).
spell(last_caress, last_caress(1)).
effect(last_caress(1), 1, delay(last_caress(2), this_turn), you).
effect(last_caress(1), 2, delay(last_caress(3), this_turn), you).
once(last_caress(2)).
group(last_caress(2), 1, card_being_played). such_that(last_caress(2), group(1), (yours; type(unit))).
group(last_caress(2), 2, battlefield).
passive(last_caress(2), all(group(1)), may_go_to(group(2))).
passive(last_caress(2), you, unhides_anywhere).
trigger(last_caress(3), play, any). once(last_caress(3)).
requires(last_caress(3), (is(it, type(unit)); is(by, yours))).
effect(last_caress(3), 1, buff, it).

% Jarvan IV, Exemplar of Demacia
type(jarvan_iv_exemplar_of_demacia, legend). domain(jarvan_iv_exemplar_of_demacia, (body; order)).
tag(jarvan_iv_exemplar_of_demacia, jarvan_iv).
ability(jarvan_iv_exemplar_of_demacia, jarvan_iv_exemplar_of_demacia(1)).
trigger(jarvan_iv_exemplar_of_demacia(1), play, any). optional(jarvan_iv_exemplar_of_demacia(1)).
requires(jarvan_iv_exemplar_of_demacia(1), (is(it, type(gear)); is(it, keyword(deploy)); is(by, yours))).
price(jarvan_iv_exemplar_of_demacia(1), (do(exhaust, me); power(any, 1))).
target(jarvan_iv_exemplar_of_demacia(1), 1, unit). such_that(jarvan_iv_exemplar_of_demacia(1), target(1), friendly).
effect(jarvan_iv_exemplar_of_demacia(1), 1, move(there), target(1)).

% Demacian Standard
type(demacian_standard, gear). supertype(demacian_standard, signature). cost(demacian_standard, 2, 1).
domain(demacian_standard, body). domain(demacian_standard, order). tag(demacian_standard, jarvan_iv).
keyword(demacian_standard, deploy).
ability(demacian_standard, (demacian_standard(1); demacian_standard(2))).
trigger(demacian_standard(1), attack, any). once_for_all(demacian_standard(1)).
requires(demacian_standard(1), (is(it, type(unit)); is(it, friendly); is(it, here))).
target(demacian_standard(1), 1, among(it)).
effect(demacian_standard(1), 1, give(might(2), this_turn), target(1)).
trigger(demacian_standard(2), hold, you). requires(demacian_standard(2), is(there, here)). optional(demacian_standard(2)).
effect(demacian_standard(2), 1, return_to_hand, me).

% Black Market
type(black_market, battlefield).
ability(black_market, black_market(1)).
activated(black_market(1)). anyone_activates(black_market(1)).
requires(black_market(1), your_turn). times_a_turn(black_market(1), 1).
price(black_market(1), power(any, 2)).
effect(black_market(1), 1, draw(1), you).

% Cosmic Vista
type(cosmic_vista, battlefield).
ability(cosmic_vista, cosmic_vista(1)).
trigger(cosmic_vista(1), hold, you).
requires(cosmic_vista(1), (is(there, here); rune_deck_empty)).
effect(cosmic_vista(1), 1, gain_points(1), you).

% Hunters' Circle
type(hunters_circle, battlefield).
ability(hunters_circle, hunters_circle(1)).
group(hunters_circle(1), 1, card_being_played). group(hunters_circle(1), 2, (unit; gear)).
such_that(hunters_circle(1), group(1), (either(type(unit), type(gear)); here; turn_players)).
such_that(hunters_circle(1), group(2), (here; turn_players)).
requires(hunters_circle(1), at_most(so_far(play, group(2)), 0)).
passive(hunters_circle(1), all(group(1)), costs_less(1, 0)).

% Rakelstake
type(rakelstake, battlefield).
ability(rakelstake, rakelstake(1)).
trigger(rakelstake(1), play, any). nth_time(rakelstake(1), 1). per_player(rakelstake(1)).
requires(rakelstake(1), (is(it, either(type(unit), type(gear))); is(there, here))).
run_by(rakelstake(1), by).
effect(rakelstake(1), 1, predict(1), you).

% Orianna, Lady of Clockwork
type(orianna_lady_of_clockwork, legend). domain(orianna_lady_of_clockwork, (calm; mind)). tag(orianna_lady_of_clockwork, orianna).
ability(orianna_lady_of_clockwork, orianna_lady_of_clockwork(1)).
trigger(orianna_lady_of_clockwork(1), start_of(main), you).
optional(orianna_lady_of_clockwork(1)). price(orianna_lady_of_clockwork(1), energy(1)).
target(orianna_lady_of_clockwork(1), 1, gear). such_that(orianna_lady_of_clockwork(1), target(1), friendly).
effect(orianna_lady_of_clockwork(1), 1, animate(energy_cost_of(target(1))), target(1)).
