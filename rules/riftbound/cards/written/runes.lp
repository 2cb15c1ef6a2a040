% The basic runes. Model-written.

% Fury Rune
type(fury_rune, rune). supertype(fury_rune, basic). domain(fury_rune, fury).
ability(fury_rune, (basic_rune(1); basic_rune(2))).

% Calm Rune
type(calm_rune, rune). supertype(calm_rune, basic). domain(calm_rune, calm).
ability(calm_rune, (basic_rune(1); basic_rune(2))).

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
