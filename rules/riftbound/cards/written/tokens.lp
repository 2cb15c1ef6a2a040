% The tokens. Model-written.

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

% Baron Pit
type(baron_pit, battlefield). supertype(baron_pit, token).
ability(baron_pit, baron_pit(1)).
passive(baron_pit(1), me, reached_from_anywhere).

% Bird
type(bird, unit). supertype(bird, token). printed_might(bird, 1). tag(bird, bird).
keyword(bird, deflect).

% Brush
type(brush, battlefield). supertype(brush, token).
ability(brush, (brush(1); brush(2))).
group(brush(1), 1, unit).
such_that(brush(1), group(1), (here; either(tag(bird), either(tag(cat), either(tag(dog), either(tag(poro), tag(ivern))))))).
grants(brush(1), all(group(1)), might(1)).
trigger(brush(2), score, you). requires(brush(2), is(there, here)).
optional(brush(2)).
effect(brush(2), 1, swap_back, me).

% Reflection
type(reflection, unit). supertype(reflection, token). printed_might(reflection, 0).

% Mech
type(mech, unit). supertype(mech, token). printed_might(mech, 3). tag(mech, mech).

% Sand Soldier
type(sand_soldier, unit). supertype(sand_soldier, token). printed_might(sand_soldier, 2). tag(sand_soldier, shurima).

% Tentacle
type(tentacle, unit). supertype(tentacle, token). printed_might(tentacle, 1). tag(tentacle, bilgewater).

% Bomb
type(bomb, gear). supertype(bomb, token). tag(bomb, bomb).
keyword(bomb, (deploy; deathknell)). ability(bomb, bomb(1)).
deathknell(bomb(1)).
target(bomb(1), 1, unit). such_that(bomb(1), target(1), (enemy; here)).
group(bomb(1), 1, (unit; gear)). such_that(bomb(1), group(1), (another; tag(bomb); yours; here)).
effect(bomb(1), 1, deal(2), target(1)).
effect(bomb(1), 2, kill, all(group(1))).
