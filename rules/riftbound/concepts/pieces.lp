% Pieces that every game has and that are nobody's printed card.

% @rule none
type(stand_in, unit).
type(blank_battlefield, battlefield).

% A rune from the part of a Rune Deck that the scenario did not list. Its domain is not known.
% @rule basic_runes
type(unknown_rune, rune).
ability(unknown_rune, (basic_rune(1); basic_rune(2))).

% A basic rune exhausts for Energy, and recycles for Power of its domain.
% @rule basic_runes
activated((basic_rune(1); basic_rune(2))).
speed((basic_rune(1); basic_rune(2)), reaction).
price(basic_rune(1), do(exhaust, me)).
effect(basic_rune(1), 1, add(energy, 1), you).
price(basic_rune(2), do(recycle, me)).
effect(basic_rune(2), 1, add(power(own), 1), you).

% known_domain(Domain): one of the six domains.
% @rule domains
known_domain((fury; calm; mind; body; chaos; order)).

% A price that any card may name.
% @rule none
price(no_price(1), energy(0)).
