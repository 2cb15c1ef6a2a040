% Unleashed. Model-written facts; docs/cards.md explains the vocabulary.

% Flurry of Feathers
type(flurry_of_feathers, spell). cost(flurry_of_feathers, 4, 2). domain(flurry_of_feathers, calm).
keyword(flurry_of_feathers, reaction).
spell(flurry_of_feathers, flurry_of_feathers(1)).
modes(flurry_of_feathers(1), 2).
target(flurry_of_feathers(1), 1, spell).
in_mode(flurry_of_feathers(1), target(1), 1).
effect(flurry_of_feathers(1), 1, counter, target(1)).
only_if(flurry_of_feathers(1), 1, mode(1)).
effect(flurry_of_feathers(1), 2, play_token(bird, 4), you).
only_if(flurry_of_feathers(1), 2, mode(2)).

% Gardens of Becoming
type(gardens_of_becoming, battlefield).
ability(gardens_of_becoming, gardens_of_becoming(1)).
group(gardens_of_becoming(1), 1, unit).
such_that(gardens_of_becoming(1), group(1), here).
grants(gardens_of_becoming(1), all(group(1)), ability(gardens_of_becoming(2))).
activated(gardens_of_becoming(2)).
price(gardens_of_becoming(2), do(exhaust, me)).
effect(gardens_of_becoming(2), 1, gain_xp(1), you).
