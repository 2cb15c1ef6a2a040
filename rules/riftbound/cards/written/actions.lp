% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Baited Hook
type(baited_hook, gear). cost(baited_hook, 3, 0).
domain(baited_hook, order).
ability(baited_hook, baited_hook(1)).
activated(baited_hook(1)).
price(baited_hook(1), (energy(1); power(order, 1); do(exhaust, me))).
target(baited_hook(1), 1, unit). such_that(baited_hook(1), target(1), friendly).
group(baited_hook(1), (1; 2), among(affected(2))). quantity(baited_hook(1), group(1), 0, 1).
such_that(baited_hook(1), group(1), (type(unit); might_at_most(plus(might_of(affected(1)), 1)))).
such_that(baited_hook(1), group(2), in_zone(deck)).
effect(baited_hook(1), 1, kill, target(1)).
effect(baited_hook(1), 2, look(5), you).
effect(baited_hook(1), 3, pick(group(1)), you).
effect(baited_hook(1), 4, banish, affected(3)).
effect(baited_hook(1), 5, play, affected(4)). played_with(baited_hook(1), 5, ignoring(cost)).
effect(baited_hook(1), 6, recycle, all(group(2))).

% Temporal Breach
type(temporal_breach, spell). cost(temporal_breach, 2, 1).
domain(temporal_breach, mind).
keyword(temporal_breach, hidden).
spell(temporal_breach, temporal_breach(1)).
target(temporal_breach(1), 1, unit).
effect(temporal_breach(1), 1, banish, target(1)).
effect(temporal_breach(1), 2, played_by(owner_of(subject(1))), affected(1)).
played_with(temporal_breach(1), 2, (to(place_of(subject(1))); ignoring(cost))).

% Thrill of the Hunt
type(thrill_of_the_hunt, spell). supertype(thrill_of_the_hunt, signature). cost(thrill_of_the_hunt, 2, 1).
domain(thrill_of_the_hunt, fury). domain(thrill_of_the_hunt, body). tag(thrill_of_the_hunt, rengar).
keyword(thrill_of_the_hunt, reaction).
spell(thrill_of_the_hunt, thrill_of_the_hunt(1)).
target(thrill_of_the_hunt(1), 1, unit). such_that(thrill_of_the_hunt(1), target(1), friendly).
group(thrill_of_the_hunt(1), 1, battlefield).
effect(thrill_of_the_hunt(1), 1, banish, target(1)).
effect(thrill_of_the_hunt(1), 2, played_by(owner_of(subject(1))), affected(1)).
played_with(thrill_of_the_hunt(1), 2, (to_any(group(1)); ignoring(cost))).

% Promising Future
type(promising_future, spell). cost(promising_future, 5, 1).
domain(promising_future, mind).
spell(promising_future, promising_future(1)).
effect(promising_future(1), 1, each(promising_future(2)), players).
effect(promising_future(1), 2, each_from_next(promising_future(3)), players).
group(promising_future(2), (1; 2), among(affected(1))). such_that(promising_future(2), group(2), in_zone(deck)).
effect(promising_future(2), 1, look(5), you).
effect(promising_future(2), 2, pick(group(1)), you).
effect(promising_future(2), 3, banish, affected(2)).
effect(promising_future(2), 4, recycle, all(group(2))).
group(promising_future(3), 1, among(banished_with_me)). such_that(promising_future(3), group(1), owned).
effect(promising_future(3), 1, play, all(group(1))). played_with(promising_future(3), 1, ignoring(energy)).

% Reinforce
type(reinforce, spell). cost(reinforce, 5, 0).
domain(reinforce, calm).
spell(reinforce, reinforce(1)).
group(reinforce(1), (1; 2), among(affected(1))). quantity(reinforce(1), group(1), 0, 1).
such_that(reinforce(1), group(1), type(unit)). such_that(reinforce(1), group(2), in_zone(deck)).
effect(reinforce(1), 1, look(5), you).
effect(reinforce(1), 2, pick(group(1)), you).
effect(reinforce(1), 3, banish, affected(2)).
effect(reinforce(1), 4, play, affected(3)). played_with(reinforce(1), 4, costing_less(5)).
effect(reinforce(1), 5, recycle, all(group(2))).

% Dazzling Aurora
type(dazzling_aurora, gear). cost(dazzling_aurora, 9, 2).
domain(dazzling_aurora, body).
ability(dazzling_aurora, dazzling_aurora(1)).
trigger(dazzling_aurora(1), start_of(ending), you).
group(dazzling_aurora(1), 1, card_in(deck)). group(dazzling_aurora(1), (2; 3), among(affected(1))).
such_that(dazzling_aurora(1), (group(1); group(2)), type(unit)). such_that(dazzling_aurora(1), group(3), in_zone(deck)).
effect(dazzling_aurora(1), 1, reveal_until(group(1)), you).
effect(dazzling_aurora(1), 2, banish, all(group(2))).
effect(dazzling_aurora(1), 3, play, affected(2)). played_with(dazzling_aurora(1), 3, ignoring(cost)).
effect(dazzling_aurora(1), 4, recycle, all(group(3))).

% Baron Nashor
type(baron_nashor, unit). cost(baron_nashor, 10, 3). printed_might(baron_nashor, 12).
domain(baron_nashor, chaos). tag(baron_nashor, the_void).
ability(baron_nashor, (baron_nashor(1); baron_nashor(2); baron_nashor(3))).
works_in(baron_nashor(1), play).
passive(baron_nashor(1), me, enters_new_battlefield(baron_pit)).
passive(baron_nashor(2), me, cannot(be_chosen_by_enemies)).
group(baron_nashor(3), 1, unit). such_that(baron_nashor(3), group(1), (friendly; another)).
grants(baron_nashor(3), all(group(1)), might(2)).

% Baron Pit
type(baron_pit, battlefield). supertype(baron_pit, token).
ability(baron_pit, baron_pit(1)).
passive(baron_pit(1), me, reached_from_anywhere).

% Green Father
type(ivern_green_father, legend).
domain(ivern_green_father, calm). domain(ivern_green_father, order). tag(ivern_green_father, ivern).
ability(ivern_green_father, ivern_green_father(1)).
trigger(ivern_green_father(1), (conquer; hold), you).
optional(ivern_green_father(1)).
price(ivern_green_father(1), do(exhaust, me)).
effect(ivern_green_father(1), 1, replace_with(brush), there).

% Brush
type(brush, battlefield). supertype(brush, token).
ability(brush, (brush(1); brush(2))).
group(brush(1), 1, unit).
such_that(brush(1), group(1), (here; either(tag(bird), either(tag(cat), either(tag(dog), either(tag(poro), tag(ivern))))))).
grants(brush(1), all(group(1)), might(1)).
trigger(brush(2), (conquer; hold), you). requires(brush(2), is(there, here)).
optional(brush(2)).
effect(brush(2), 1, swap_back, me).

% Time Warp
type(time_warp, spell). cost(time_warp, 10, 4).
domain(time_warp, mind).
spell(time_warp, time_warp(1)).
effect(time_warp(1), 1, extra_turn, you).
effect(time_warp(1), 2, banish, me).

% Cull the Weak
type(cull_the_weak, spell). cost(cull_the_weak, 2, 1).
domain(cull_the_weak, order).
spell(cull_the_weak, cull_the_weak(1)).
effect(cull_the_weak(1), 1, each(cull_the_weak(2)), players).
group(cull_the_weak(2), 1, unit). such_that(cull_the_weak(2), group(1), yours).
effect(cull_the_weak(2), 1, pick(group(1)), you).
effect(cull_the_weak(2), 2, kill, affected(1)).

% King's Edict
type(kings_edict, spell). cost(kings_edict, 6, 2).
domain(kings_edict, order).
spell(kings_edict, kings_edict(1)).
group(kings_edict(1), 1, player). such_that(kings_edict(1), group(1), non(yours)).
effect(kings_edict(1), 1, choose, you).
effect(kings_edict(1), 2, each_from_next(kings_edict(2)), all(group(1))).
effect(kings_edict(1), 3, kill, affected(2)).
group(kings_edict(2), 1, unit).
such_that(kings_edict(2), group(1), (non(relative(controlled_by, earlier(1))); non(relative(same, chosen_so_far)))).
effect(kings_edict(2), 1, pick(group(1)), you).

% Bullet Time
type(bullet_time, spell). supertype(bullet_time, signature). cost(bullet_time, 1, 0).
domain(bullet_time, body). domain(bullet_time, chaos). tag(bullet_time, miss_fortune).
keyword(bullet_time, action).
spell(bullet_time, bullet_time(1)).
target(bullet_time(1), 1, battlefield).
group(bullet_time(1), 1, unit). such_that(bullet_time(1), group(1), (enemy; relative(same_place, target(1)))).
effect(bullet_time(1), 1, pay_any(power(any)), you).
effect(bullet_time(1), 2, deal(amount(1)), all(group(1))). only_if(bullet_time(1), 2, did(1)).

% Shakedown
type(shakedown, spell). cost(shakedown, 2, 1).
domain(shakedown, fury).
keyword(shakedown, reaction).
spell(shakedown, shakedown(1)).
target(shakedown(1), 1, unit). such_that(shakedown(1), target(1), enemy).
effect(shakedown(1), 1, offer, controller_of(target(1))).
effect(shakedown(1), 2, draw(2), you). only_if(shakedown(1), 2, did(1)).
effect(shakedown(1), 3, deal(6), target(1)). only_if(shakedown(1), 3, non(did(1))).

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

% Overt Operation
type(overt_operation, spell). cost(overt_operation, 5, 2).
domain(overt_operation, body).
keyword(overt_operation, action).
spell(overt_operation, overt_operation(1)).
group(overt_operation(1), (1; 2), unit).
such_that(overt_operation(1), (group(1); group(2)), friendly).
such_that(overt_operation(1), group(1), (yours; status(buffed))).
effect(overt_operation(1), 1, for_each(overt_operation(2)), all(group(1))).
effect(overt_operation(1), 2, buff, all(group(2))).
effect(overt_operation(2), 1, may, it).
effect(overt_operation(2), 2, spend_buff, it). only_if(overt_operation(2), 2, did(1)).
effect(overt_operation(2), 3, ready, it). only_if(overt_operation(2), 3, did(2)).

% Keeper's Verdict
type(keepers_verdict, spell). supertype(keepers_verdict, signature). cost(keepers_verdict, 2, 2).
domain(keepers_verdict, body). domain(keepers_verdict, order). tag(keepers_verdict, poppy).
keyword(keepers_verdict, action).
spell(keepers_verdict, keepers_verdict(1)).
target(keepers_verdict(1), 1, unit). such_that(keepers_verdict(1), target(1), (enemy; at_battlefield)).
effect(keepers_verdict(1), 1, pick_mode(2), owner_of(target(1))).
effect(keepers_verdict(1), 2, put_on_top, target(1)). only_if(keepers_verdict(1), 2, mode(1)).
effect(keepers_verdict(1), 3, put_in(deck), target(1)). only_if(keepers_verdict(1), 3, mode(2)).

% Apprentice Smith
type(apprentice_smith, unit). cost(apprentice_smith, 2, 0). printed_might(apprentice_smith, 2).
domain(apprentice_smith, calm). tag(apprentice_smith, freljord).
ability(apprentice_smith, apprentice_smith(1)).
trigger(apprentice_smith(1), move, me).
effect(apprentice_smith(1), 1, reveal_top(1), you).
effect(apprentice_smith(1), 2, draw_these, affected(1)). only_if(apprentice_smith(1), 2, is(affected(1), type(gear))).
effect(apprentice_smith(1), 3, recycle, affected(1)). only_if(apprentice_smith(1), 3, non(did(2))).

% Sabotage
type(sabotage, spell). cost(sabotage, 1, 1).
domain(sabotage, body).
spell(sabotage, sabotage(1)).
target(sabotage(1), 1, player). such_that(sabotage(1), target(1), enemy).
group(sabotage(1), 1, card_in(hand)). such_that(sabotage(1), group(1), relative(controlled_by, target(1))).
group(sabotage(1), 2, among(affected(1))). such_that(sabotage(1), group(2), non(type(unit))).
effect(sabotage(1), 1, reveal, all(group(1))).
effect(sabotage(1), 2, pick(group(2)), you).
effect(sabotage(1), 3, recycle, affected(2)).

% Rift Herald
type(rift_herald, unit). cost(rift_herald, 8, 1). printed_might(rift_herald, 7).
domain(rift_herald, order). tag(rift_herald, the_void).
keyword(rift_herald, deathknell).
ability(rift_herald, (rift_herald(1); rift_herald(2))).
trigger(rift_herald(1), move, me). requires(rift_herald(1), is(there, at_battlefield)).
group(rift_herald(1), (1; 2), among(affected(1))). quantity(rift_herald(1), group(1), 0, 1).
such_that(rift_herald(1), group(1), type(unit)). such_that(rift_herald(1), group(2), in_zone(deck)).
effect(rift_herald(1), 1, look(3), you).
effect(rift_herald(1), 2, pick(group(1)), you).
effect(rift_herald(1), 3, reveal, affected(2)).
effect(rift_herald(1), 4, draw_these, affected(2)).
effect(rift_herald(1), 5, recycle, all(group(2))).
deathknell(rift_herald(2)).
group(rift_herald(2), 1, card_in(hand)). such_that(rift_herald(2), group(1), (yours; type(unit))).
effect(rift_herald(2), 1, pick(group(1)), you).
effect(rift_herald(2), 2, play, affected(1)). played_with(rift_herald(2), 2, (to(base); ignoring(energy))).

% Gemcraft Seer
type(gemcraft_seer, unit). cost(gemcraft_seer, 3, 1). printed_might(gemcraft_seer, 3).
domain(gemcraft_seer, mind). tag(gemcraft_seer, mount_targon).
keyword(gemcraft_seer, vision).
ability(gemcraft_seer, gemcraft_seer(1)).
group(gemcraft_seer(1), 1, unit). such_that(gemcraft_seer(1), group(1), (friendly; another)).
grants(gemcraft_seer(1), all(group(1)), keyword(vision, 1)).

% Clocktower Guardian
type(clocktower_guardian, unit). cost(clocktower_guardian, 8, 2). printed_might(clocktower_guardian, 8).
domain(clocktower_guardian, mind). tag(clocktower_guardian, shurima).
keyword(clocktower_guardian, deathknell).
ability(clocktower_guardian, (clocktower_guardian(1); clocktower_guardian(2))).
trigger(clocktower_guardian(1), (play; hold), me).
effect(clocktower_guardian(1), 1, predict(3), you).
deathknell(clocktower_guardian(2)).
effect(clocktower_guardian(2), 1, banish_top(1), you).
effect(clocktower_guardian(2), 2, may, affected(1)).
effect(clocktower_guardian(2), 3, play, affected(1)).
only_if(clocktower_guardian(2), 3, did(2)).
played_with(clocktower_guardian(2), 3, ignoring(energy)).

% Cursed Sarcophagus
type(cursed_sarcophagus, gear). cost(cursed_sarcophagus, 4, 1).
domain(cursed_sarcophagus, chaos).
ability(cursed_sarcophagus, (cursed_sarcophagus(1); cursed_sarcophagus(2))).
trigger(cursed_sarcophagus(1), play, me).
group(cursed_sarcophagus(1), 1, card_in(trash)). such_that(cursed_sarcophagus(1), group(1), (yours; type(unit))).
effect(cursed_sarcophagus(1), 1, banish, all(group(1))).
activated(cursed_sarcophagus(2)).
price(cursed_sarcophagus(2), do(exhaust, me)).
group(cursed_sarcophagus(2), 1, among(banished_with_me)). such_that(cursed_sarcophagus(2), group(1), type(unit)).
effect(cursed_sarcophagus(2), 1, pick(group(1)), you).
effect(cursed_sarcophagus(2), 2, play, affected(1)).

% Fizz, Trickster
type(fizz_trickster, unit). supertype(fizz_trickster, champion). cost(fizz_trickster, 3, 1). printed_might(fizz_trickster, 3).
domain(fizz_trickster, chaos). tag(fizz_trickster, yordle). tag(fizz_trickster, fizz). tag(fizz_trickster, bilgewater).
ability(fizz_trickster, fizz_trickster(1)).
trigger(fizz_trickster(1), play, me).
optional(fizz_trickster(1)).
target(fizz_trickster(1), 1, card_in(trash)). such_that(fizz_trickster(1), target(1), (yours; type(spell); energy_at_most(3))).
effect(fizz_trickster(1), 1, play, target(1)). played_with(fizz_trickster(1), 1, (ignoring(energy); then(deck))).

% Meticulous Restorationist
type(meticulous_restorationist, unit). cost(meticulous_restorationist, 2, 0). printed_might(meticulous_restorationist, 2).
domain(meticulous_restorationist, order). tag(meticulous_restorationist, piltover).
ability(meticulous_restorationist, meticulous_restorationist(1)).
works_in(meticulous_restorationist(1), trash).
trigger(meticulous_restorationist(1), play, any).
requires(meticulous_restorationist(1), (is(by, yours); is(it, energy_at_least(7)))).
optional(meticulous_restorationist(1)).
effect(meticulous_restorationist(1), 1, play, me).
played_with(meticulous_restorationist(1), 1, for(meticulous_restorationist(2))).
price(meticulous_restorationist(2), power(order, 1)).

% Mobilize
type(mobilize, spell). cost(mobilize, 2, 0).
domain(mobilize, body).
spell(mobilize, mobilize(1)).
effect(mobilize(1), 1, channel(1, exhausted), you).
effect(mobilize(1), 2, draw(1), you). only_if(mobilize(1), 2, non(did(1))).

% Ahri, Alluring
type(ahri_alluring, unit). supertype(ahri_alluring, champion). cost(ahri_alluring, 5, 1). printed_might(ahri_alluring, 4).
domain(ahri_alluring, calm). tag(ahri_alluring, ahri). tag(ahri_alluring, ionia).
ability(ahri_alluring, ahri_alluring(1)).
trigger(ahri_alluring(1), hold, me).
effect(ahri_alluring(1), 1, gain_points(1), you).

% Shadow Temple
type(shadow_temple, battlefield).
ability(shadow_temple, shadow_temple(1)).
trigger(shadow_temple(1), hold, you). requires(shadow_temple(1), is(there, here)).
effect(shadow_temple(1), 1, burn(3), you).

% The Grand Plaza
type(the_grand_plaza, battlefield).
ability(the_grand_plaza, the_grand_plaza(1)).
trigger(the_grand_plaza(1), hold, you). requires(the_grand_plaza(1), (is(there, here); at_least(count(group(1)), 7))).
group(the_grand_plaza(1), 1, unit). such_that(the_grand_plaza(1), group(1), (yours; here)).
effect(the_grand_plaza(1), 1, win, you).

% Aspirant's Climb
type(aspirants_climb, battlefield).
ability(aspirants_climb, aspirants_climb(1)).
passive(aspirants_climb(1), players, victory_score_up(1)).

% Nocturne, Horrifying
type(nocturne_horrifying, unit). supertype(nocturne_horrifying, champion). cost(nocturne_horrifying, 4, 1).
printed_might(nocturne_horrifying, 4).
domain(nocturne_horrifying, chaos). tag(nocturne_horrifying, nocturne).
keyword(nocturne_horrifying, ganking).
ability(nocturne_horrifying, nocturne_horrifying(1)).
as_looked_at(nocturne_horrifying(1)). as_revealed(nocturne_horrifying(1)).
effect(nocturne_horrifying(1), 1, may, me).
effect(nocturne_horrifying(1), 2, banish, me). only_if(nocturne_horrifying(1), 2, did(1)).
effect(nocturne_horrifying(1), 3, may, you). only_if(nocturne_horrifying(1), 3, did(2)).
effect(nocturne_horrifying(1), 4, play, me). only_if(nocturne_horrifying(1), 4, did(3)).
played_with(nocturne_horrifying(1), 4, for(nocturne_horrifying(2))).
price(nocturne_horrifying(2), power(any, 1)).

% Undertitan
type(undertitan, unit). cost(undertitan, 6, 1). printed_might(undertitan, 5).
domain(undertitan, order). tag(undertitan, the_void).
ability(undertitan, (undertitan(1); undertitan(2))).
trigger(undertitan(1), play, me).
group(undertitan(1), 1, unit). such_that(undertitan(1), group(1), (yours; another)).
effect(undertitan(1), 1, give(might(2), this_turn), all(group(1))).
as_revealed(undertitan(2)).
effect(undertitan(2), 1, add(energy, 2), you).

% Void Hatchling
type(void_hatchling, unit). cost(void_hatchling, 2, 0). printed_might(void_hatchling, 2).
domain(void_hatchling, fury). tag(void_hatchling, the_void).
ability(void_hatchling, void_hatchling(1)).
passive(void_hatchling(1), you, predicts_before_revealing).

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

% Twisted Fate, Gambler
type(twisted_fate_gambler, unit). supertype(twisted_fate_gambler, champion). cost(twisted_fate_gambler, 4, 0).
printed_might(twisted_fate_gambler, 4).
domain(twisted_fate_gambler, chaos). tag(twisted_fate_gambler, twisted_fate). tag(twisted_fate_gambler, bilgewater).
ability(twisted_fate_gambler, twisted_fate_gambler(1)).
trigger(twisted_fate_gambler(1), attack, me).
effect(twisted_fate_gambler(1), 1, reveal_top_rune, you).
effect(twisted_fate_gambler(1), 2, recycle, affected(1)).
effect(twisted_fate_gambler(1), 3, do_this(twisted_fate_gambler(2)), you).
only_if(twisted_fate_gambler(1), 3, is(affected(1), domain(fury))).
effect(twisted_fate_gambler(1), 4, do_this(twisted_fate_gambler(3)), you).
only_if(twisted_fate_gambler(1), 4, is(affected(1), domain(mind))).
effect(twisted_fate_gambler(1), 5, do_this(twisted_fate_gambler(4)), you).
only_if(twisted_fate_gambler(1), 5, is(affected(1), domain(order))).
target(twisted_fate_gambler(2), 1, unit). such_that(twisted_fate_gambler(2), target(1), (enemy; here)).
group(twisted_fate_gambler(2), 1, unit).
such_that(twisted_fate_gambler(2), group(1), (enemy; here; non(relative(same, target(1))))).
effect(twisted_fate_gambler(2), 1, deal(2), target(1)).
effect(twisted_fate_gambler(2), 2, deal(1), all(group(1))).
effect(twisted_fate_gambler(3), 1, draw(1), you).
target(twisted_fate_gambler(4), 1, unit). such_that(twisted_fate_gambler(4), target(1), enemy).
effect(twisted_fate_gambler(4), 1, stun, target(1)).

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

% Sandstone Chimera
type(sandstone_chimera, unit). cost(sandstone_chimera, 7, 2). printed_might(sandstone_chimera, 8).
domain(sandstone_chimera, calm). tag(sandstone_chimera, shurima).
ability(sandstone_chimera, sandstone_chimera(1)).
requires(sandstone_chimera(1), is(me, at_battlefield)).
passive(sandstone_chimera(1), players, channels_only(1)).

% Seraphic Wyvern
type(seraphic_wyvern, unit). cost(seraphic_wyvern, 7, 0). printed_might(seraphic_wyvern, 7).
domain(seraphic_wyvern, body). tag(seraphic_wyvern, mount_targon). tag(seraphic_wyvern, dragon).
ability(seraphic_wyvern, seraphic_wyvern(1)).
passive(seraphic_wyvern(1), you, channels_one_more).

% Firebrand Raider
type(firebrand_raider, unit). cost(firebrand_raider, 6, 1). printed_might(firebrand_raider, 6).
domain(firebrand_raider, fury). tag(firebrand_raider, freljord).
ability(firebrand_raider, (firebrand_raider(1); firebrand_raider(2); firebrand_raider(3); firebrand_raider(4))).
works_in(firebrand_raider(1), play).
passive(firebrand_raider(1), me, enters_ready).
trigger(firebrand_raider(2), play, me).
group(firebrand_raider(2), 1, unit). such_that(firebrand_raider(2), group(1), enemy).
effect(firebrand_raider(2), 1, ready, all(group(1))).
group(firebrand_raider(3), 1, card_being_played). such_that(firebrand_raider(3), group(1), (type(unit); another)).
passive(firebrand_raider(3), all(group(1)), enters_ready).
group(firebrand_raider(4), 1, unit).
passive(firebrand_raider(4), all(group(1)), sleeps_through_awaken).

% Zilean, Time Mage
type(zilean_time_mage, unit). supertype(zilean_time_mage, champion). cost(zilean_time_mage, 5, 1).
printed_might(zilean_time_mage, 5).
domain(zilean_time_mage, mind). tag(zilean_time_mage, icathia). tag(zilean_time_mage, zilean).
ability(zilean_time_mage, zilean_time_mage(1)).
requires(zilean_time_mage(1), is(me, at_battlefield)).
passive(zilean_time_mage(1), you, may_copy_a_token).

% Heimerdinger, Academy Instructor
type(heimerdinger_academy_instructor, unit). supertype(heimerdinger_academy_instructor, champion).
cost(heimerdinger_academy_instructor, 6, 1). printed_might(heimerdinger_academy_instructor, 5).
domain(heimerdinger_academy_instructor, order). tag(heimerdinger_academy_instructor, heimerdinger).
tag(heimerdinger_academy_instructor, piltover). tag(heimerdinger_academy_instructor, yordle).
ability(heimerdinger_academy_instructor, heimerdinger_academy_instructor(1)).
requires(heimerdinger_academy_instructor(1), is(me, at_battlefield)).
passive(heimerdinger_academy_instructor(1), you, may_swap_tokens_for(mech)).

% Ancient Henge
type(ancient_henge, gear). cost(ancient_henge, 2, 1).
domain(ancient_henge, body).
ability(ancient_henge, ancient_henge(1)).
activated(ancient_henge(1)). speed(ancient_henge(1), reaction).
price(ancient_henge(1), do(exhaust, me)).
effect(ancient_henge(1), 1, pay_any(energy), you).
effect(ancient_henge(1), 2, add(power(any), amount(1)), you). only_if(ancient_henge(1), 2, did(1)).

% Cataclysmic Duel
type(cataclysmic_duel, spell). cost(cataclysmic_duel, 8, 3).
domain(cataclysmic_duel, body).
spell(cataclysmic_duel, cataclysmic_duel(1)).
group(cataclysmic_duel(1), 1, unit). such_that(cataclysmic_duel(1), group(1), non(relative(same, affected(1)))).
effect(cataclysmic_duel(1), 1, each(cataclysmic_duel(2)), players).
effect(cataclysmic_duel(1), 2, kill, all(group(1))).
group(cataclysmic_duel(2), 1, unit). such_that(cataclysmic_duel(2), group(1), yours).
effect(cataclysmic_duel(2), 1, pick(group(1)), you).

% Party Favors
type(party_favors, spell). cost(party_favors, 3, 0).
domain(party_favors, calm).
spell(party_favors, party_favors(1)).
group(party_favors(1), (1; 2), player). such_that(party_favors(1), (group(1); group(2)), non(yours)).
such_that(party_favors(1), group(2), non(relative(same, affected(1)))).
effect(party_favors(1), 1, each(party_favors(2)), all(group(1))).
effect(party_favors(1), 2, for_each(party_favors(3)), affected(1)).
effect(party_favors(1), 3, for_each(party_favors(4)), all(group(2))).
effect(party_favors(2), 1, pick_mode(2), you).
effect(party_favors(2), 2, choose, you). only_if(party_favors(2), 2, mode(1)).
effect(party_favors(3), 1, draw(1), you).
effect(party_favors(3), 2, draw(1), it).
effect(party_favors(4), 1, channel(1, exhausted), you).
effect(party_favors(4), 2, channel(1, exhausted), it).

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

% Whirlwind
type(whirlwind, spell). cost(whirlwind, 3, 1).
domain(whirlwind, chaos).
spell(whirlwind, whirlwind(1)).
effect(whirlwind(1), 1, each_from_next(whirlwind(2)), players).
group(whirlwind(2), 1, unit). quantity(whirlwind(2), group(1), 0, 1).
effect(whirlwind(2), 1, pick(group(1)), you).
effect(whirlwind(2), 2, return_to_hand, affected(1)).

% Blind Fury
type(blind_fury, spell). cost(blind_fury, 4, 2).
domain(blind_fury, fury).
keyword(blind_fury, action).
spell(blind_fury, blind_fury(1)).
group(blind_fury(1), (1; 2), among(affected(1))). such_that(blind_fury(1), group(2), in_zone(deck)).
effect(blind_fury(1), 1, reveal_top(1), opponents).
effect(blind_fury(1), 2, pick(group(1)), you).
effect(blind_fury(1), 3, banish, affected(2)).
effect(blind_fury(1), 4, play, affected(3)). played_with(blind_fury(1), 4, ignoring(cost)).
effect(blind_fury(1), 5, recycle, all(group(2))).
