% The basic runes, and early cards that the reader reads otherwise. Model-written facts; docs/cards.md explains the vocabulary.

% Fury Rune
type(fury_rune, rune). supertype(fury_rune, basic). domain(fury_rune, fury).
ability(fury_rune, (basic_rune(1); basic_rune(2))).

% Immortal Phoenix
type(immortal_phoenix, unit). cost(immortal_phoenix, 3, 1). printed_might(immortal_phoenix, 3).
domain(immortal_phoenix, fury). tag(immortal_phoenix, spirit).
keyword(immortal_phoenix, assault, 2).
ability(immortal_phoenix, immortal_phoenix(1)).
works_in(immortal_phoenix(1), trash).
trigger(immortal_phoenix(1), die, any).
requires(immortal_phoenix(1), (is(it, type(unit)); is(by, yours); is(with, type(spell)))).
optional(immortal_phoenix(1)).
price(immortal_phoenix(1), (energy(1); power(fury, 1))).
effect(immortal_phoenix(1), 1, play, me).
played_with(immortal_phoenix(1), 1, ignoring(cost)).

% Calm Rune
type(calm_rune, rune). supertype(calm_rune, basic). domain(calm_rune, calm).
ability(calm_rune, (basic_rune(1); basic_rune(2))).

% Eager Apprentice
type(eager_apprentice, unit). cost(eager_apprentice, 3, 0). printed_might(eager_apprentice, 3).
domain(eager_apprentice, mind). tag(eager_apprentice, piltover).
ability(eager_apprentice, eager_apprentice(1)).
requires(eager_apprentice(1), is(me, at_battlefield)).
group(eager_apprentice(1), 1, card_being_played).
such_that(eager_apprentice(1), group(1), (type(spell); yours)).
passive(eager_apprentice(1), all(group(1)), costs_less(1, 1)).

% Mind Rune
type(mind_rune, rune). supertype(mind_rune, basic). domain(mind_rune, mind).
ability(mind_rune, (basic_rune(1); basic_rune(2))).

% Body Rune
type(body_rune, rune). supertype(body_rune, basic). domain(body_rune, body).
ability(body_rune, (basic_rune(1); basic_rune(2))).

% Chaos Rune
type(chaos_rune, rune). supertype(chaos_rune, basic). domain(chaos_rune, chaos).
ability(chaos_rune, (basic_rune(1); basic_rune(2))).

% Order Rune
type(order_rune, rune). supertype(order_rune, basic). domain(order_rune, order).
ability(order_rune, (basic_rune(1); basic_rune(2))).

% Imperial Decree
type(imperial_decree, spell). cost(imperial_decree, 5, 2). domain(imperial_decree, order).
keyword(imperial_decree, action).
spell(imperial_decree, imperial_decree(1)).
effect(imperial_decree(1), 1, delay(imperial_decree(2), this_turn), you).
trigger(imperial_decree(2), damage, any).
effect(imperial_decree(2), 1, kill, it).
