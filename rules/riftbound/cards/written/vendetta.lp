% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.

% Oasis Raider
type(oasis_raider, unit). cost(oasis_raider, 4, 0). printed_might(oasis_raider, 4). domain(oasis_raider, fury).
tag(oasis_raider, shurima).
ability(oasis_raider, oasis_raider(1)).
trigger(oasis_raider(1), start_of(beginning), you).
group(oasis_raider(1), 1, rune).
requires(oasis_raider(1), at_most(plus(count_for(group(1), you), 1), count_for(group(1), opponents))).
effect(oasis_raider(1), 1, give(might(2), this_turn), me).
effect(oasis_raider(1), 2, give(keyword(ganking, 1), this_turn), me).

% Consuming Curse
type(consuming_curse, spell). cost(consuming_curse, 2, 0). domain(consuming_curse, fury).
keyword(consuming_curse, action).
spell(consuming_curse, consuming_curse(1)).
target(consuming_curse(1), 1, unit).
such_that(consuming_curse(1), target(1), at_battlefield).
effect(consuming_curse(1), 1, deal(2), target(1)).
ability(consuming_curse, consuming_curse(2)).
group(consuming_curse(2), 1, card_in(trash)).
such_that(consuming_curse(2), group(1), (yours; relative(same_name, me))).
passive(consuming_curse(2), me, bonus_damage(count(group(1)))).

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
only_if(akali_deadly_weapon(2), 2, is(me, status(empowered))).
requires(akali_deadly_weapon(3), is(me, status(empowered))).
grants(akali_deadly_weapon(3), me, might(1)).

% Crumbling Sands
type(crumbling_sands, spell). cost(crumbling_sands, 1, 1). domain(crumbling_sands, calm).
keyword(crumbling_sands, reaction).
spell(crumbling_sands, crumbling_sands(1)).
target(crumbling_sands(1), 1, spell).
group(crumbling_sands(1), 1, spell).
such_that(crumbling_sands(1), group(1), (enemy; relative(different, target(1)))).
effect(crumbling_sands(1), 1, counter, target(1)).
only_if(crumbling_sands(1), 1, at_least(so_far(play, group(1)), 1)).

% Swain, Visionary
type(swain_visionary, unit). supertype(swain_visionary, champion). cost(swain_visionary, 6, 1).
printed_might(swain_visionary, 6). domain(swain_visionary, mind). tag(swain_visionary, (noxus; swain; demon)).
keyword(swain_visionary, vision).
ability(swain_visionary, swain_visionary(1)).
trigger(swain_visionary(1), conquer, me).
group(swain_visionary(1), 1, unit).
group(swain_visionary(1), 2, gear).
group(swain_visionary(1), 3, spell).
such_that(swain_visionary(1), (group(1); group(2)), non(supertype(token))).
requires(swain_visionary(1), at_least(your_deeds(play, (group(1); group(2); group(3))), 1)).
effect(swain_visionary(1), 1, gain_points(1), you).

% Jayce, Brilliant Inventor
type(jayce_brilliant_inventor, unit). supertype(jayce_brilliant_inventor, champion). cost(jayce_brilliant_inventor, 6, 1).
printed_might(jayce_brilliant_inventor, 6). domain(jayce_brilliant_inventor, mind).
tag(jayce_brilliant_inventor, (jayce; piltover)).
ability(jayce_brilliant_inventor, (jayce_brilliant_inventor(1); jayce_brilliant_inventor(2))).
trigger(jayce_brilliant_inventor(1), play, me).
trigger(jayce_brilliant_inventor(2), play, any).
nth_time(jayce_brilliant_inventor(2), 1).
requires(jayce_brilliant_inventor(2), (is(it, type(gear)); is(it, non(supertype(token))); is(by, yours))).
optional((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2))).
target((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2)), 1, (unit; gear; rune; legend)).
such_that((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2)), target(1), (another; status(exhausted))).
effect((jayce_brilliant_inventor(1); jayce_brilliant_inventor(2)), 1, ready, target(1)).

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
effect(decree_of_strength(1), 3, choose, affected(2)).
effect(decree_of_strength(1), 4, each(decree_of_strength(2)), target(1)).
effect(decree_of_strength(2), 1, recycle, earlier(3)).

% Jayce, Hammer in Hand
type(jayce_hammer_in_hand, unit). supertype(jayce_hammer_in_hand, champion). cost(jayce_hammer_in_hand, 4, 1).
printed_might(jayce_hammer_in_hand, 5). domain(jayce_hammer_in_hand, body). tag(jayce_hammer_in_hand, (jayce; piltover)).
ability(jayce_hammer_in_hand, jayce_hammer_in_hand(1)).
trigger(jayce_hammer_in_hand(1), ready, me).
modes(jayce_hammer_in_hand(1), 3).
effect(jayce_hammer_in_hand(1), 1, give(keyword(assault, 2), this_turn), me).
only_if(jayce_hammer_in_hand(1), 1, mode(1)).
effect(jayce_hammer_in_hand(1), 2, give(keyword(deflect, 2), this_turn), me).
only_if(jayce_hammer_in_hand(1), 2, mode(2)).
effect(jayce_hammer_in_hand(1), 3, give(keyword(ganking, 1), this_turn), me).
only_if(jayce_hammer_in_hand(1), 3, mode(3)).

% Wild Claw
type(wild_claw, spell). cost(wild_claw, 7, 1). domain(wild_claw, body).
spell(wild_claw, wild_claw(1)).
effect(wild_claw(1), 1, look(5), you).
group(wild_claw(1), (1; 2), among(affected(1))).
such_that(wild_claw(1), group(1), either(type(unit), type(gear))).
quantity(wild_claw(1), group(1), 0, 1).
effect(wild_claw(1), 2, pick(group(1)), you).
effect(wild_claw(1), 3, banish, affected(2)).
effect(wild_claw(1), 4, play, affected(3)).
played_with(wild_claw(1), 4, costing_less(5)).
such_that(wild_claw(1), group(2), in_zone(deck)).
effect(wild_claw(1), 5, recycle, all(group(2))).
effect(wild_claw(1), 6, may, affected(4)).
effect(wild_claw(1), 7, do_this(wild_claw(2)), affected(4)).
only_if(wild_claw(1), 7, did(6)).
effect(wild_claw(2), 1, empower, watched).

% Stargazer
type(stargazer, unit). cost(stargazer, 5, 0). printed_might(stargazer, 4). domain(stargazer, chaos).
tag(stargazer, mount_targon).
ability(stargazer, stargazer(1)).
group(stargazer(1), 1, card_being_played).
such_that(stargazer(1), group(1), (yours; type(spell); keyword(flow))).
requires(stargazer(1), played_from(trash)).
passive(stargazer(1), all(group(1)), costs_less(2, 1)).

% Forgotten Relic
type(forgotten_relic, gear). cost(forgotten_relic, 5, 0). domain(forgotten_relic, chaos).
ability(forgotten_relic, forgotten_relic(1)).
trigger(forgotten_relic(1), play, me).
trigger(forgotten_relic(1), start_of(beginning), you).
effect(forgotten_relic(1), 1, burn(1), you).
effect(forgotten_relic(1), 2, do_this(forgotten_relic(2)), affected(1)).
only_if(forgotten_relic(1), 2, is(affected(1), type(unit))).
target(forgotten_relic(2), 1, unit).
such_that(forgotten_relic(2), target(1), friendly).
effect(forgotten_relic(2), 1, give(might(might_of(watched)), this_turn), target(1)).
% The Might comes from the trigger condition, so it is known even if the card then leaves the trash (359.3.f.3).
new_note(reflex, last(Object), might(Might)) :-
    acts(_, do_this(forgotten_relic(2)), Object, _), card(Object, Card), printed_might(Card, Might).
new_note(reflex, last(Object), might(Might)) :-
    acts(_, do_this(forgotten_relic(2)), Object, _), holds(printed_might(Object, Might)).

% Zed, Without a Sound
type(zed_without_a_sound, unit). supertype(zed_without_a_sound, champion). cost(zed_without_a_sound, 5, 0).
printed_might(zed_without_a_sound, 5). domain(zed_without_a_sound, chaos). tag(zed_without_a_sound, (ionia; zed)).
ability(zed_without_a_sound, (zed_without_a_sound(1); zed_without_a_sound(2))).
trigger(zed_without_a_sound(1), conquer, me).
effect(zed_without_a_sound(1), 1, play_token(shadow_clone, 1), you).
played_with(zed_without_a_sound(1), 1, to(base)).
activated(zed_without_a_sound(2)).
speed(zed_without_a_sound(2), action).
price(zed_without_a_sound(2), (energy(1); power(chaos, 1))).
target(zed_without_a_sound(2), 1, unit).
such_that(zed_without_a_sound(2), target(1), (yours; called(shadow_clone))).
effect(zed_without_a_sound(2), 1, swap_places(target(1)), me).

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
effect(kharox(2), 2, may, subject(1)).
effect(kharox(2), 3, do_this(kharox(3)), subject(1)).
only_if(kharox(2), 3, did(2)).
target(kharox(3), 1, card_in(trash)).
such_that(kharox(3), target(1), (type(unit); relative(controlled_by, watched))).
effect(kharox(3), 1, play, target(1)).
played_with(kharox(3), 1, ignoring(cost)).

% Fallen Feline
type(fallen_feline, unit). cost(fallen_feline, 2, 1). printed_might(fallen_feline, 3). domain(fallen_feline, order).
tag(fallen_feline, (cat; piltover)).
ability(fallen_feline, (fallen_feline(1); fallen_feline(2))).
trigger(fallen_feline(1), play, me).
effect(fallen_feline(1), 1, name_a_spell, you).
requires(fallen_feline(2), is(me, at_battlefield)).
group(fallen_feline(2), 1, card_being_played).
such_that(fallen_feline(2), group(1), (enemy; type(spell); called_as_named)).
passive(fallen_feline(2), all(group(1)), cannot(be_played)).

% Akali, Rogue Assassin
type(akali_rogue_assassin, legend). domain(akali_rogue_assassin, (fury; calm)). tag(akali_rogue_assassin, akali).
keyword(akali_rogue_assassin, empower).
ability(akali_rogue_assassin, (akali_rogue_assassin(1); akali_rogue_assassin(2))).
empower(akali_rogue_assassin(1)).
price(akali_rogue_assassin(1), (energy(3); power(any, 1))).
activated(akali_rogue_assassin(2)).
speed(akali_rogue_assassin(2), action).
price(akali_rogue_assassin(2), do(exhaust, me)).
target(akali_rogue_assassin(2), 1, unit).
such_that(akali_rogue_assassin(2), target(1), (friendly; in_showdown)).
effect(akali_rogue_assassin(2), 1, move(base), target(1)).
only_if(akali_rogue_assassin(2), 1, your_turn).
effect(akali_rogue_assassin(2), 2, ready, subject(1)).
only_if(akali_rogue_assassin(2), 2, is(me, status(empowered))).

% Zed, Master of Shadows
type(zed_master_of_shadows, legend). domain(zed_master_of_shadows, (fury; chaos)). tag(zed_master_of_shadows, zed).
ability(zed_master_of_shadows, (zed_master_of_shadows(1); zed_master_of_shadows(2))).
trigger(zed_master_of_shadows(1), banish, any).
requires(zed_master_of_shadows(1), (is(it, owned); is(it, non(supertype(token))); is(by, yours))).
effect(zed_master_of_shadows(1), 1, empower, me).
activated(zed_master_of_shadows(2)).
speed(zed_master_of_shadows(2), action).
price(zed_master_of_shadows(2), (do(disempower, me); do(exhaust, me))).
group(zed_master_of_shadows(2), 1, card_in(hand)).
such_that(zed_master_of_shadows(2), group(1), yours).
effect(zed_master_of_shadows(2), 1, pick(group(1)), you).
effect(zed_master_of_shadows(2), 2, discard, affected(1)).
effect(zed_master_of_shadows(2), 3, draw(1), you).

% Nasus, Curator of the Sands
type(nasus_curator_of_the_sands, legend). domain(nasus_curator_of_the_sands, (calm; mind)).
tag(nasus_curator_of_the_sands, nasus).
ability(nasus_curator_of_the_sands, (nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2))).
trigger(nasus_curator_of_the_sands(1), play, any).
requires(nasus_curator_of_the_sands(1), (is(it, either(type(unit), type(gear))); is(it, energy_at_least(7)))).
trigger(nasus_curator_of_the_sands(2), activate, any).
requires(nasus_curator_of_the_sands(2), at_least(event_amount, 7)).
requires((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), is(by, yours)).
optional((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2))).
price((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), do(exhaust, me)).
target((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), 1, rune).
quantity((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), target(1), 0, 2).
effect((nasus_curator_of_the_sands(1); nasus_curator_of_the_sands(2)), 1, ready, target(1)).

% Shadow Dash
type(shadow_dash, spell). supertype(shadow_dash, signature). cost(shadow_dash, 2, 1). domain(shadow_dash, (calm; order)).
tag(shadow_dash, shen).
spell(shadow_dash, shadow_dash(1)).
target(shadow_dash(1), 1, unit).
such_that(shadow_dash(1), target(1), enemy).
group(shadow_dash(1), (1; 2), unit).
such_that(shadow_dash(1), (group(1); group(2)), yours).
such_that(shadow_dash(1), destination(1), (at_battlefield; has_here(group(1)))).
effect(shadow_dash(1), 1, move(destination(1)), target(1)).
such_that(shadow_dash(1), group(2), relative(same_place, destination(1))).
effect(shadow_dash(1), 2, give(might(1), this_turn), all(group(2))).
only_if(shadow_dash(1), 2, equals(count(group(2)), 2)).
keyword(shadow_dash, flow).
ability(shadow_dash, shadow_dash(2)).
flow(shadow_dash(2)).
price(shadow_dash(2), (energy(5); power(any, 2))).
% The rules do not say whether a place alone links two instructions (359.3.e.14).
unsure(place_of_ignored_move) :-
    context(Item, shadow_dash(1), _, _), acts(Item, give(_, _), _, _), not holds(noted(Item, subject(1), _)).

% Dragon Roost
type(dragon_roost, battlefield).
ability(dragon_roost, dragon_roost(1)).
passive(dragon_roost(1), players, may_pay_to_play_here(dragon, dragon_roost(2))).
price(dragon_roost(2), power(any, 2)).

% Mystic Vortex
type(mystic_vortex, battlefield).
ability(mystic_vortex, mystic_vortex(1)).
requires(mystic_vortex(1), is(me, in_showdown)).
group(mystic_vortex(1), 1, card_being_played).
such_that(mystic_vortex(1), group(1), (keyword(reaction); non(supertype(token)))).
passive(mystic_vortex(1), all(group(1)), power_more(any, 1)).

% Piltovan Forge
type(piltovan_forge, battlefield).
ability(piltovan_forge, piltovan_forge(1)).
group(piltovan_forge(1), 1, ability_being_played).
such_that(piltovan_forge(1), group(1), (friendly; type(gear))).
group(piltovan_forge(1), 2, gear).
such_that(piltovan_forge(1), group(2), friendly).
requires(piltovan_forge(1), at_most(so_far(activate, group(2)), 0)).
passive(piltovan_forge(1), all(group(1)), costs_less(1, 0)).

% Sandswept Tomb
type(sandswept_tomb, battlefield).
ability(sandswept_tomb, sandswept_tomb(1)).
group(sandswept_tomb(1), 1, card_being_played).
such_that(sandswept_tomb(1), group(1), (type(spell); targets_its_friend(group(2)))).
group(sandswept_tomb(1), 2, unit).
such_that(sandswept_tomb(1), group(2), here).
passive(sandswept_tomb(1), all(group(1)), power_less(any, 1)).

% Threshold of the Gray
type(threshold_of_the_gray, battlefield).
ability(threshold_of_the_gray, threshold_of_the_gray(1)).
trigger(threshold_of_the_gray(1), combat_begins, me).
effect(threshold_of_the_gray(1), 1, add(energy, 1), combatants).
