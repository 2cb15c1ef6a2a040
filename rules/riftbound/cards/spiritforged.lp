% Spiritforged. Model-written facts; docs/cards.md explains the vocabulary.

% Long Sword
type(long_sword, gear). cost(long_sword, 2, 1). might_bonus(long_sword, 2). domain(long_sword, fury).
tag(long_sword, equipment).
keyword(long_sword, (quick_draw; equip)).
ability(long_sword, long_sword(1)).
equip(long_sword(1)).
price(long_sword(1), power(fury, 1)).

% Feral Strength
type(feral_strength, spell). cost(feral_strength, 2, 0). domain(feral_strength, calm).
keyword(feral_strength, (reaction; repeat)).
ability(feral_strength, feral_strength(1)).
optional_cost(feral_strength(1), repeat).
price(feral_strength(1), energy(2)).
spell(feral_strength, feral_strength(2)).
target(feral_strength(2), 1, unit).
effect(feral_strength(2), 1, give(might(2), this_turn), target(1)).

% Rocket Barrage
type(rocket_barrage, spell). cost(rocket_barrage, 4, 1). domain(rocket_barrage, mind).
keyword(rocket_barrage, repeat).
ability(rocket_barrage, rocket_barrage(1)).
optional_cost(rocket_barrage(1), repeat).
price(rocket_barrage(1), (energy(4); power(mind, 1))).
spell(rocket_barrage, rocket_barrage(2)).
modes(rocket_barrage(2), 2).
target(rocket_barrage(2), 1, unit).
such_that(rocket_barrage(2), target(1), in_base).
in_mode(rocket_barrage(2), target(1), 1).
target(rocket_barrage(2), 2, gear).
in_mode(rocket_barrage(2), target(2), 2).
effect(rocket_barrage(2), 1, deal(4), target(1)).
only_if(rocket_barrage(2), 1, mode(1)).
effect(rocket_barrage(2), 2, kill, target(2)).
only_if(rocket_barrage(2), 2, mode(2)).

% Doran's Blade
type(dorans_blade, gear). cost(dorans_blade, 2, 0). might_bonus(dorans_blade, 2). domain(dorans_blade, body).
tag(dorans_blade, equipment).
keyword(dorans_blade, equip).
ability(dorans_blade, dorans_blade(1)).
equip(dorans_blade(1)).
price(dorans_blade(1), power(body, 1)).

% Veteran Poro
type(veteran_poro, unit). cost(veteran_poro, 2, 0). printed_might(veteran_poro, 2). domain(veteran_poro, body).
tag(veteran_poro, (poro; freljord)).
keyword(veteran_poro, weaponmaster).

% Last Rites
type(last_rites, gear). cost(last_rites, 3, 0). might_bonus(last_rites, 2). domain(last_rites, chaos).
tag(last_rites, equipment).
keyword(last_rites, equip).
ability(last_rites, last_rites(1)).
equip(last_rites(1)).
payment(last_rites(1), 1, card_in(trash)).
quantity(last_rites(1), paid(1), 2, 2).
such_that(last_rites(1), paid(1), yours).
price(last_rites(1), (power(chaos, 1); do(recycle, paid(1)))).
effect_text(last_rites, last_rites(2)).
trigger(last_rites(2), (conquer; hold), me).
optional(last_rites(2)).
target(last_rites(2), 1, card_in(trash)).
such_that(last_rites(2), target(1), (type(unit); yours)).
effect(last_rites(2), 1, play, target(1)).

% Blade of the Ruined King
type(blade_of_the_ruined_king, gear). cost(blade_of_the_ruined_king, 3, 1). might_bonus(blade_of_the_ruined_king, 4).
domain(blade_of_the_ruined_king, order). tag(blade_of_the_ruined_king, equipment).
keyword(blade_of_the_ruined_king, equip).
ability(blade_of_the_ruined_king, blade_of_the_ruined_king(1)).
equip(blade_of_the_ruined_king(1)).
payment(blade_of_the_ruined_king(1), 1, unit).
such_that(blade_of_the_ruined_king(1), paid(1), friendly).
price(blade_of_the_ruined_king(1), (power(order, 1); do(kill, paid(1)))).
