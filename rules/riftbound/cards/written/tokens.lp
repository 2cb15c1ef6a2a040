% Tokens. Model-written facts; docs/cards.md explains the vocabulary.

% Recruit
type(recruit, unit). supertype(recruit, token). printed_might(recruit, 1). tag(recruit, recruit).

% Sprite
type(sprite, unit). supertype(sprite, token). printed_might(sprite, 3). tag(sprite, fae).
keyword(sprite, temporary).

% Gold
type(gold, gear). supertype(gold, token).
ability(gold, gold(1)).
activated(gold(1)).
speed(gold(1), reaction).
price(gold(1), (do(kill, me); do(exhaust, me))).
effect(gold(1), 1, add(power(any), 1), you).

% Bird
type(bird, unit). supertype(bird, token). printed_might(bird, 1). tag(bird, bird).
keyword(bird, deflect).

% Reflection
type(reflection, unit). supertype(reflection, token). printed_might(reflection, 0).

% Mech
type(mech, unit). supertype(mech, token). printed_might(mech, 3). tag(mech, mech).

% Sand Soldier
type(sand_soldier, unit). supertype(sand_soldier, token). printed_might(sand_soldier, 2). tag(sand_soldier, shurima).

% Tentacle
type(tentacle, unit). supertype(tentacle, token). printed_might(tentacle, 1). tag(tentacle, bilgewater).
