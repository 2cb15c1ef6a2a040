% Cards of Radiance, written directly and not by the card-text reader. Model-written.

% Entrenched Boar
type(entrenched_boar, unit). cost(entrenched_boar, 2, 0). printed_might(entrenched_boar, 2). domain(entrenched_boar, calm).
tag(entrenched_boar, freljord).
ability(entrenched_boar, entrenched_boar(1)).
as_played(entrenched_boar(1)).
effect(entrenched_boar(1), 1, may, me).
effect(entrenched_boar(1), 2, give(rule(enters_ready), this_turn), me).
effect(entrenched_boar(1), 3, give(rule(cannot(move)), this_turn), me).
only_if(entrenched_boar(1), (2; 3), did(1)).

% Scrutinizing Scope
type(scrutinizing_scope, gear). cost(scrutinizing_scope, 2, 0). domain(scrutinizing_scope, mind).
% The guess is a mode: 1 is unit, 2 gear, 3 spell, and 4 any type that no Main Deck card has.
ability(scrutinizing_scope, scrutinizing_scope(1)).
activated(scrutinizing_scope(1)). price(scrutinizing_scope(1), (energy(1); do(exhaust, me))).
target(scrutinizing_scope(1), 1, player). such_that(scrutinizing_scope(1), target(1), enemy).
effect(scrutinizing_scope(1), 1, pick_mode(4), target(1)).
effect(scrutinizing_scope(1), 2, reveal_top(1), you).
effect(scrutinizing_scope(1), 3, recycle, affected(2)).
only_if(scrutinizing_scope(1), 3, either(both(mode(1), is(affected(2), type(unit))),
    either(both(mode(2), is(affected(2), type(gear))), both(mode(3), is(affected(2), type(spell)))))).
effect(scrutinizing_scope(1), 4, draw_these, affected(2)). only_if(scrutinizing_scope(1), 4, non(did(3))).

% Zero Point Inflection
type(zero_point_inflection, gear). cost(zero_point_inflection, 9, 2). domain(zero_point_inflection, mind).
ability(zero_point_inflection, (zero_point_inflection(1); zero_point_inflection(2))).
trigger(zero_point_inflection(1), play, any).
requires(zero_point_inflection(1), (is(by, yours); is(it, non(supertype(token))))).
effect(zero_point_inflection(1), 1, draw(2), you).
trigger(zero_point_inflection(2), draw, you).
group(zero_point_inflection(2), 1, card_in(hand)). such_that(zero_point_inflection(2), group(1), yours).
requires(zero_point_inflection(2), at_least(minus(count(group(1)), event_amount), 9)).
target(zero_point_inflection(2), 1, player). such_that(zero_point_inflection(2), target(1), enemy).
effect(zero_point_inflection(2), 1, discard, all(group(1))).
effect(zero_point_inflection(2), 2, kill, me).
effect(zero_point_inflection(2), 3, gain_points(1), target(1)).

% Titanic Shrine
type(titanic_shrine, gear). cost(titanic_shrine, 3, 0). domain(titanic_shrine, body).
ability(titanic_shrine, titanic_shrine(1)).
trigger(titanic_shrine(1), play, any).
group(titanic_shrine(1), 1, unit).
such_that(titanic_shrine(1), group(1), (relative(different, it); has_at_least(might, might_of(it)))).
requires(titanic_shrine(1), (is(it, type(unit)); is(by, yours); non(some(group(1))))).
price(titanic_shrine(1), do(exhaust, me)).
effect(titanic_shrine(1), 1, draw(1), you).

% Seraphic Wyvern
type(seraphic_wyvern, unit). cost(seraphic_wyvern, 7, 0). printed_might(seraphic_wyvern, 7).
domain(seraphic_wyvern, body). tag(seraphic_wyvern, mount_targon). tag(seraphic_wyvern, dragon).
ability(seraphic_wyvern, seraphic_wyvern(1)).
passive(seraphic_wyvern(1), you, channels_one_more).

% Bushwhack Trap
type(bushwhack_trap, gear). cost(bushwhack_trap, 1, 0). domain(bushwhack_trap, chaos).
keyword(bushwhack_trap, deploy).
ability(bushwhack_trap, bushwhack_trap(1)).
requires(bushwhack_trap(1), (is(me, at_battlefield); is(here, friendly))).
passive(bushwhack_trap(1), here, raises(facedown_limit, 1)).

% Mechanical Bandit
type(mechanical_bandit, gear). cost(mechanical_bandit, 4, 1). domain(mechanical_bandit, chaos).
ability(mechanical_bandit, mechanical_bandit(1)).
trigger(mechanical_bandit(1), start_of(beginning), you).
group(mechanical_bandit(1), (1; 2; 3), among(affected(1))).
effect(mechanical_bandit(1), 1, reveal_top(1), players).
such_that(mechanical_bandit(1), group(1), owned).
effect(mechanical_bandit(1), 2, choose, all(group(1))).
such_that(mechanical_bandit(1), group(2), non(has_at_least(energy, energy_cost_of(affected(2))))).
effect(mechanical_bandit(1), 3, draw_these, affected(2)). only_if(mechanical_bandit(1), 3, non(some(group(2)))).
such_that(mechanical_bandit(1), group(3), in_zone(deck)).
effect(mechanical_bandit(1), 4, recycle, all(group(3))).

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

% Heimerdinger, Academy Instructor
type(heimerdinger_academy_instructor, unit). supertype(heimerdinger_academy_instructor, champion).
cost(heimerdinger_academy_instructor, 6, 1). printed_might(heimerdinger_academy_instructor, 5).
domain(heimerdinger_academy_instructor, order). tag(heimerdinger_academy_instructor, heimerdinger).
tag(heimerdinger_academy_instructor, piltover). tag(heimerdinger_academy_instructor, yordle).
ability(heimerdinger_academy_instructor, heimerdinger_academy_instructor(1)).
requires(heimerdinger_academy_instructor(1), is(me, at_battlefield)).
passive(heimerdinger_academy_instructor(1), you, may_swap_tokens_for(mech)).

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
requires(ekko_boy_who_shattered_time(5), is(me, this_turn(play))).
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

% Orianna, Lady of Clockwork
type(orianna_lady_of_clockwork, legend). domain(orianna_lady_of_clockwork, (calm; mind)). tag(orianna_lady_of_clockwork, orianna).
ability(orianna_lady_of_clockwork, orianna_lady_of_clockwork(1)).
trigger(orianna_lady_of_clockwork(1), start_of(main), you).
optional(orianna_lady_of_clockwork(1)). price(orianna_lady_of_clockwork(1), energy(1)).
target(orianna_lady_of_clockwork(1), 1, gear). such_that(orianna_lady_of_clockwork(1), target(1), friendly).
effect(orianna_lady_of_clockwork(1), 1, animate(energy_cost_of(target(1))), target(1)).

% Seraphine, Starry-Eyed Songstress
type(seraphine_starry_eyed_songstress, legend). domain(seraphine_starry_eyed_songstress, mind).
domain(seraphine_starry_eyed_songstress, order). tag(seraphine_starry_eyed_songstress, seraphine).
ability(seraphine_starry_eyed_songstress, seraphine_starry_eyed_songstress(1)).
passive(seraphine_starry_eyed_songstress(1), you, may_also_pay(seraphine_starry_eyed_songstress(2), type(spell), costing_less(2))).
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
passive(last_caress(2), you, ignores(hidden)).
trigger(last_caress(3), play, any). once(last_caress(3)).
requires(last_caress(3), (is(it, type(unit)); is(by, yours))).
effect(last_caress(3), 1, buff, it).

% Neeko, Blending In
type(neeko_blending_in, unit). supertype(neeko_blending_in, champion). cost(neeko_blending_in, 6, 1).
printed_might(neeko_blending_in, 4). tag(neeko_blending_in, (neeko; ixtal)).
deck_allows(neeko_blending_in, spare_legends, 3).
ability(neeko_blending_in, neeko_blending_in(1)).
trigger(neeko_blending_in(1), play, me).
group(neeko_blending_in(1), 1, card_in(spare_legends)). such_that(neeko_blending_in(1), group(1), yours).
effect(neeko_blending_in(1), 1, pick(group(1)), you).
effect(neeko_blending_in(1), 2, add_legend(while_i_am(on_the_board)), affected(1)).
