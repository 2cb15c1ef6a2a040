% Pieces that every game has and that are nobody's printed card.

type(stand_in, unit).
type(blank_battlefield, battlefield).

% A rune from the part of a Rune Deck that the scenario did not list. Its domain is not known.
type(unknown_rune, rune).
ability(unknown_rune, (basic_rune(1); basic_rune(2))).

% A basic rune exhausts for Energy, and recycles for Power of its domain (164.2).
activated((basic_rune(1); basic_rune(2))).
speed((basic_rune(1); basic_rune(2)), reaction).
price(basic_rune(1), do(exhaust, me)).
effect(basic_rune(1), 1, add(energy, 1), you).
price(basic_rune(2), do(recycle, me)).
effect(basic_rune(2), 1, add(power(own), 1), you).

known_domain((fury; calm; mind; body; chaos; order)).

% A price that any card may name.
price(no_price(1), energy(0)).
