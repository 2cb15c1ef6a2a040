% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% En Garde
type(en_garde, spell). cost(en_garde, 1, 0). domain(en_garde, calm). keyword(en_garde, reaction).
spell(en_garde, en_garde(1)).
target(en_garde(1), 1, unit). such_that(en_garde(1), target(1), friendly).
group(en_garde(1), 1, unit). such_that(en_garde(1), group(1), (yours; relative(same_place, subject(1)))).
effect(en_garde(1), 1, give(might(1), this_turn), target(1)).
effect(en_garde(1), 2, give(might(1), this_turn), subject(1)).
only_if(en_garde(1), 2, (is(subject(1), yours); equals(count(group(1)), 1))).

% Stand United
type(stand_united, spell). cost(stand_united, 3, 0). domain(stand_united, calm). keyword(stand_united, (hidden; action)).
spell(stand_united, stand_united(1)).
target(stand_united(1), 1, unit). such_that(stand_united(1), target(1), friendly).
effect(stand_united(1), 1, buff, target(1)).
effect(stand_united(1), 2, delay(stand_united(2), this_turn), you).
group(stand_united(2), 1, unit). such_that(stand_united(2), group(1), friendly).
grants(stand_united(2), all(group(1)), rule(buffs_give_more(1))).

% Spirit's Refuge
type(spirits_refuge, gear). cost(spirits_refuge, 2, 1). domain(spirits_refuge, calm).
ability(spirits_refuge, (spirits_refuge(1); spirits_refuge(2))).
trigger(spirits_refuge(1), play, me).
target(spirits_refuge(1), 1, unit). such_that(spirits_refuge(1), target(1), friendly).
effect(spirits_refuge(1), 1, buff, target(1)).
group(spirits_refuge(2), 1, unit). such_that(spirits_refuge(2), group(1), (friendly; status(buffed))).
grants(spirits_refuge(2), all(group(1)), rule(has_if_lacking(deflect))).

% Ava Achiever
type(ava_achiever, unit). cost(ava_achiever, 5, 0). printed_might(ava_achiever, 4). domain(ava_achiever, mind). tag(ava_achiever, yordle).
ability(ava_achiever, ava_achiever(1)).
trigger(ava_achiever(1), attack, me). optional(ava_achiever(1)). price(ava_achiever(1), power(mind, 1)).
group(ava_achiever(1), 1, card_in(hand)). such_that(ava_achiever(1), group(1), (yours; keyword(hidden))).
effect(ava_achiever(1), 1, pick(group(1)), you).
effect(ava_achiever(1), 2, play, affected(1)). only_if(ava_achiever(1), 2, is(affected(1), type(unit))).
played_with(ava_achiever(1), 2, (to(here); ignoring(cost))).
effect(ava_achiever(1), 3, play, affected(1)). only_if(ava_achiever(1), 3, is(affected(1), non(type(unit)))).
played_with(ava_achiever(1), 3, ignoring(cost)).

% Catalyst of Aeons
type(catalyst_of_aeons, spell). cost(catalyst_of_aeons, 4, 0). domain(catalyst_of_aeons, body).
spell(catalyst_of_aeons, catalyst_of_aeons(1)).
effect(catalyst_of_aeons(1), 1, channel(2, exhausted), you).
effect(catalyst_of_aeons(1), 2, draw(1), you). only_if(catalyst_of_aeons(1), 2, at_most(size(affected(1)), 1)).

% Volibear, Imposing
% A tournament ruling reads "an opponent moves" as "one or more enemy units move", whoever moves them.
type(volibear_imposing, unit). supertype(volibear_imposing, champion). cost(volibear_imposing, 12, 2).
printed_might(volibear_imposing, 10). domain(volibear_imposing, body). tag(volibear_imposing, (volibear; freljord)).
keyword(volibear_imposing, shield, 3). keyword(volibear_imposing, tank).
ability(volibear_imposing, volibear_imposing(1)).
trigger(volibear_imposing(1), move, any). once_for_all(volibear_imposing(1)).
requires(volibear_imposing(1), (is(it, type(unit)); is(it, enemy); is(there, at_battlefield); is(there, non(here)))).
effect(volibear_imposing(1), 1, draw(1), you).

% Stealthy Pursuer
type(stealthy_pursuer, unit). cost(stealthy_pursuer, 4, 1). printed_might(stealthy_pursuer, 4).
domain(stealthy_pursuer, chaos). tag(stealthy_pursuer, shurima).
ability(stealthy_pursuer, stealthy_pursuer(1)).
trigger(stealthy_pursuer(1), move, any). optional(stealthy_pursuer(1)).
requires(stealthy_pursuer(1), (is(it, type(unit)); is(it, friendly); is(from, here))).
effect(stealthy_pursuer(1), 1, move(there), me).

% Fading Memories
type(fading_memories, spell). cost(fading_memories, 4, 1). domain(fading_memories, chaos).
spell(fading_memories, fading_memories(1)).
target(fading_memories(1), 1, (unit; gear)). such_that(fading_memories(1), target(1), either(at_battlefield, type(gear))).
effect(fading_memories(1), 1, give(keyword(temporary, 1), for_good), target(1)).

% Pack of Wonders
type(pack_of_wonders, gear). cost(pack_of_wonders, 2, 0). domain(pack_of_wonders, chaos).
ability(pack_of_wonders, pack_of_wonders(1)).
activated(pack_of_wonders(1)). price(pack_of_wonders(1), do(exhaust, me)).
target(pack_of_wonders(1), 1, (gear; unit; facedown)). such_that(pack_of_wonders(1), target(1), (another; friendly)).
effect(pack_of_wonders(1), 1, return_to_hand, target(1)).

% Scrapheap
type(scrapheap, gear). cost(scrapheap, 2, 0). domain(scrapheap, chaos).
ability(scrapheap, (scrapheap(1); scrapheap(2))).
trigger(scrapheap(1), (play; die), me).
effect(scrapheap(1), 1, draw(1), you).
trigger(scrapheap(2), discard, me). works_in(scrapheap(2), trash).
effect(scrapheap(2), 1, draw(1), you).

% Albus Ferros
type(albus_ferros, unit). cost(albus_ferros, 4, 0). printed_might(albus_ferros, 3). domain(albus_ferros, order).
tag(albus_ferros, piltover).
ability(albus_ferros, albus_ferros(1)).
trigger(albus_ferros(1), play, me).
group(albus_ferros(1), 1, unit). such_that(albus_ferros(1), group(1), (yours; status(buffed))).
quantity(albus_ferros(1), group(1), 0, 1000).
effect(albus_ferros(1), 1, pick(group(1)), you).
effect(albus_ferros(1), 2, spend_buff, affected(1)).
effect(albus_ferros(1), 3, channel(size(affected(2)), exhausted), you).

% Divine Judgment
% Only the cards in hand must be a player's own: the text does not limit whose units, gear and runes are picked.
type(divine_judgment, spell). cost(divine_judgment, 7, 2). domain(divine_judgment, order).
spell(divine_judgment, divine_judgment(1)).
group(divine_judgment(1), 1, (unit; gear; rune; card_in(hand))).
such_that(divine_judgment(1), group(1), non(relative(same, affected(1)))).
effect(divine_judgment(1), 1, each(divine_judgment(2)), players).
effect(divine_judgment(1), 2, recycle, all(group(1))).
group(divine_judgment(2), 1, unit). group(divine_judgment(2), 2, gear). group(divine_judgment(2), 3, rune).
group(divine_judgment(2), 4, card_in(hand)). such_that(divine_judgment(2), group(4), yours).
quantity(divine_judgment(2), (group(1); group(2); group(3); group(4)), 2, 2).
effect(divine_judgment(2), 1, pick(group(1)), you).
effect(divine_judgment(2), 2, pick(group(2)), you).
effect(divine_judgment(2), 3, pick(group(3)), you).
effect(divine_judgment(2), 4, pick(group(4)), you).

% Stormbringer
type(stormbringer, spell). supertype(stormbringer, signature). cost(stormbringer, 6, 2). domain(stormbringer, (fury; body)).
tag(stormbringer, volibear).
spell(stormbringer, stormbringer(1)).
target(stormbringer(1), 1, unit). such_that(stormbringer(1), target(1), (yours; in_base)).
target(stormbringer(1), 2, battlefield).
group(stormbringer(1), 1, unit). such_that(stormbringer(1), group(1), (enemy; relative(same_place, target(2)))).
effect(stormbringer(1), 1, deal(might_of(target(1))), all(group(1))).
effect(stormbringer(1), 2, move(target(2)), target(1)).

% Noxian Guillotine
type(noxian_guillotine, spell). supertype(noxian_guillotine, signature). cost(noxian_guillotine, 4, 1).
domain(noxian_guillotine, (fury; order)). tag(noxian_guillotine, darius). keyword(noxian_guillotine, (action; legion)).
spell(noxian_guillotine, noxian_guillotine(1)).
target(noxian_guillotine(1), 1, unit).
effect(noxian_guillotine(1), 1, delay(noxian_guillotine(2), this_turn), target(1)).
only_if(noxian_guillotine(1), 1, non(legion)).
effect(noxian_guillotine(1), 2, kill, target(1)). only_if(noxian_guillotine(1), 2, legion).
trigger(noxian_guillotine(2), damage, any). once(noxian_guillotine(2)).
requires(noxian_guillotine(2), is(it, relative(same, watched))).
effect(noxian_guillotine(2), 1, kill, it).

% Dragon's Rage
% Instruction 2 keeps the destination, which stays the same if the unit moves on.
type(dragons_rage, spell). supertype(dragons_rage, signature). cost(dragons_rage, 4, 1). domain(dragons_rage, (calm; body)).
tag(dragons_rage, lee_sin).
spell(dragons_rage, dragons_rage(1)).
target(dragons_rage(1), 1, unit). such_that(dragons_rage(1), target(1), enemy).
effect(dragons_rage(1), 1, move(destination(1)), target(1)).
effect(dragons_rage(1), 2, choose, place_of(affected(1))).
effect(dragons_rage(1), 3, do_this(dragons_rage(2)), affected(1)).
target(dragons_rage(2), 1, unit).
such_that(dragons_rage(2), target(1), (enemy; relative(different, watched); relative(same_place, earlier(2)))).
effect(dragons_rage(2), 1, fight(watched), target(1)).

% Obelisk of Power
type(obelisk_of_power, battlefield).
ability(obelisk_of_power, obelisk_of_power(1)).
trigger(obelisk_of_power(1), start_of(beginning), any). requires(obelisk_of_power(1), first_turn).
effect(obelisk_of_power(1), 1, channel(1, ready), it).

% The Arena's Greatest
type(the_arenas_greatest, battlefield).
ability(the_arenas_greatest, the_arenas_greatest(1)).
trigger(the_arenas_greatest(1), start_of(beginning), any). requires(the_arenas_greatest(1), first_turn).
effect(the_arenas_greatest(1), 1, gain_points(1), it).

% The Candlelit Sanctum
% Its text spells out what predicting 2 is (437).
type(the_candlelit_sanctum, battlefield).
ability(the_candlelit_sanctum, the_candlelit_sanctum(1)).
trigger(the_candlelit_sanctum(1), conquer, you). requires(the_candlelit_sanctum(1), is(there, here)).
effect(the_candlelit_sanctum(1), 1, predict(2), you).

% The Dreaming Tree
type(the_dreaming_tree, battlefield).
ability(the_dreaming_tree, the_dreaming_tree(1)).
trigger(the_dreaming_tree(1), choose, any). nth_time(the_dreaming_tree(1), 1). per_player(the_dreaming_tree(1)).
requires(the_dreaming_tree(1), (is(it, type(unit)); is(it, relative(friendly_to, by)); is(there, here); targeted_by_spell)).
effect(the_dreaming_tree(1), 1, draw(1), by).

% Flame Chompers
type(flame_chompers, unit). cost(flame_chompers, 3, 0). printed_might(flame_chompers, 3). domain(flame_chompers, fury).
tag(flame_chompers, zaun).
ability(flame_chompers, flame_chompers(1)).
trigger(flame_chompers(1), discard, me).
works_in(flame_chompers(1), trash).
optional(flame_chompers(1)).
price(flame_chompers(1), power(fury, 1)).
effect(flame_chompers(1), 1, play, me). played_with(flame_chompers(1), 1, ignoring(cost)).

% Dr. Mundo, Expert
type(dr_mundo_expert, unit). supertype(dr_mundo_expert, champion). cost(dr_mundo_expert, 8, 2). printed_might(dr_mundo_expert, 6).
domain(dr_mundo_expert, mind). tag(dr_mundo_expert, (dr_mundo; zaun)).
ability(dr_mundo_expert, (dr_mundo_expert(1); dr_mundo_expert(2))).
group(dr_mundo_expert(1), 1, card_in(trash)).
such_that(dr_mundo_expert(1), group(1), yours).
grants(dr_mundo_expert(1), me, might(count(group(1)))).
trigger(dr_mundo_expert(2), start_of(beginning), you).
group(dr_mundo_expert(2), 1, card_in(trash)).
quantity(dr_mundo_expert(2), group(1), 3, 3).
such_that(dr_mundo_expert(2), group(1), yours).
effect(dr_mundo_expert(2), 1, pick(group(1)), you).
effect(dr_mundo_expert(2), 2, recycle, affected(1)).

% Raging Soul
type(raging_soul, unit). cost(raging_soul, 4, 0). printed_might(raging_soul, 4). domain(raging_soul, fury).
tag(raging_soul, (spirit; shadow_isles)).
ability(raging_soul, raging_soul(1)).
group(raging_soul(1), 1, card_in(hand)).
such_that(raging_soul(1), group(1), non(supertype(token))).
requires(raging_soul(1), at_least(your_deeds(discard, group(1)), 1)).
grants(raging_soul(1), me, (keyword(assault, 1); keyword(ganking, 1))).

% Retreat
type(retreat, spell). cost(retreat, 1, 0). domain(retreat, mind).
keyword(retreat, reaction).
spell(retreat, retreat(1)).
target(retreat(1), 1, unit).
such_that(retreat(1), target(1), friendly).
effect(retreat(1), 1, return_to_hand, target(1)).
effect(retreat(1), 2, channel(1, exhausted), owner_of(subject(1))).

% Karma, Channeler
type(karma_channeler, unit). supertype(karma_channeler, champion). cost(karma_channeler, 6, 1). printed_might(karma_channeler, 6).
domain(karma_channeler, order). tag(karma_channeler, (vi; ionia)).
keyword(karma_channeler, vision).
ability(karma_channeler, karma_channeler(1)).
trigger(karma_channeler(1), recycle, any).
once_for_all(karma_channeler(1)).
requires(karma_channeler(1), (is(by, yours); is(it, non(type(rune))); is(it, owned))).
requires(karma_channeler(1), is(it, non(supertype(token)))).
target(karma_channeler(1), 1, unit).
such_that(karma_channeler(1), target(1), friendly).
effect(karma_channeler(1), 1, buff, target(1)).

% Facebreaker
type(facebreaker, spell). cost(facebreaker, 2, 0). domain(facebreaker, order).
keyword(facebreaker, (hidden; action)).
spell(facebreaker, facebreaker(1)).
target(facebreaker(1), 1, unit).
such_that(facebreaker(1), target(1), (friendly; at_battlefield)).
target(facebreaker(1), 2, unit).
such_that(facebreaker(1), target(2), (enemy; at_battlefield; relative(same_place, target(1)))).
effect(facebreaker(1), 1, stun, target(1)).
effect(facebreaker(1), 2, stun, target(2)).
% The rules do not say whether one of the pair is still a legal target once the other has left its battlefield.
unsure(pair_parted(Unit)) :-
    doing(resolve(Item)), holds(item(Item, card, _, facebreaker(1), _)), still_targets(Item, Unit),
    holds(at(Unit, Place)), battlefield(Place), #count { Other : still_targets(Item, Other), holds(at(Other, Place)) } = 1.
