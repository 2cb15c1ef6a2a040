% The facts that a card is made of.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

% The card itself
word(fact, type(card, name), "a {1}").
word(fact, supertype(card, name), "{1}").
word(fact, cost(card, number, number), "costs {1} Energy and {2} Power").
word(fact, power_in(card, name, number), "{2} of that Power must be {1}").
word(fact, printed_might(card, number), "{1} Might").
word(fact, might_bonus(card, number), "gives {1} Might while attached").
word(fact, domain(card, name), "{1}").
word(fact, tag(card, name), "{1}").
word(fact, keyword(card, keyword), "{1}").
word(fact, keyword(card, keyword, number), "{1} {2}").
word(fact, stands_for_keyword(card, keyword, number), "this card stands for the keyword {1}").
% Its own `copies`, or `spare_legends`.
word(fact, deck_allows(card, name, number), "a deck with this may have {2} {1}").
word(fact, spell(card, ability), "as it resolves: {1}").
word(fact, ability(card, ability), "{1}").
word(fact, effect_text(card, ability), "the unit that this is attached to has: {1}").

% What kind of ability it is. A card's abilities are card(1), card(2), ... in printed order.
word(fact, activated(ability), "activated ability").
word(fact, speed(ability, keyword), "at {1} speed").
word(fact, equip(ability), "Equip").
word(fact, empower(ability), "Empower").
word(fact, deathknell(ability), "when I die").
word(fact, flow(ability), "I may be played from the trash for this price, and am then banished").
word(fact, trigger(ability, event, watched), "when {2} {1}").
word(fact, replaces(ability, event, watched), "if {2} would {1}, instead").
word(fact, grants(ability, expression, change), "{1}: {2}").
word(fact, passive(ability, expression, rule), "{1}: {2}").
word(fact, additional_cost(ability), "to play me, also pay").
word(fact, optional_cost(ability, name), "to play me, you may also pay ({1})").
word(fact, replaces_cost(ability), "if this is paid, my own cost is not").
word(fact, show_off(ability), "as you play me, you may show off the first payment, which is friendly or in your hand").
word(fact, as_played(ability), "as you play me, without using the chain").
% Attached to a unit, which is `it`; or looked_at or revealed, from the deck.
word(fact, as_i_am(ability, name), "as I am {1}, without using the chain").

% When it works
word(fact, works_in(ability, zone), "while I am in {1}").
word(fact, requires(ability, test), "only if {1}").
word(fact, optional(ability), "you may").
word(fact, run_by(ability, expression), "used, decided and paid for by {1}").
word(fact, once(ability), "only the next time").
word(fact, times_a_turn(ability, number), "at most {1} times each turn").
word(fact, nth_time(ability, number), "only for occurrence number {1} each turn").
word(fact, at_least_together(ability, number), "once, when {1} or more do so together").

% What it speaks of
word(fact, target(ability, number, kind), "target {1} is {2}").
word(fact, group(ability, number, kind), "group {1} is {2}").
word(fact, payment(ability, number, kind), "payment {1} is {2}").
word(fact, such_that(ability, selector, filter), "{1} is {2}").
word(fact, quantity(ability, selector, number, number), "from {2} to {3} of {1}").
word(fact, together(ability, selector, group_rule), "{1} together {2}").
word(fact, two_together(ability, number, number), "targets {1} and {2} are chosen as a pair").
word(fact, at_level(ability, selector, number), "{1} is chosen only while you have {2} or more XP").
word(fact, unless_paid(ability, selector, filter), "unless the optional cost was paid, {1} is {2}").
word(fact, modes(ability, number), "choose one of {1} modes").
word(fact, modes_chosen(ability, number), "choose {1} different modes").
word(fact, fresh_mode(ability), "not a mode already chosen this turn").
word(fact, in_mode(ability, selector, number), "{1} only in mode {2}").

% What it does
word(fact, price(ability, cost), "pay {1}").
word(fact, effect(ability, number, verb, expression), "{2}").
word(fact, only_if(ability, number, test), "if {2}").
word(fact, check_before(ability, number, test), "just before instruction {1}, see whether {2}").
word(fact, played_with(ability, number, term), "{2}").
word(selector, target(number), "target {0}").
word(selector, group(number), "group {0}").
word(selector, paid(number), "payment {0}").
word(watched, me, "I").
word(watched, you, "you").
word(watched, any, "anything").

% Zones. `play` is where a card is while it is being played.
word(zone, hand, "the hand").
word(zone, deck, "the deck").
word(zone, trash, "the trash").
word(zone, banishment, "banishment").
word(zone, champion, "the Champion Zone").
word(zone, spare_legends, "the legends chosen in deck building").
word(zone, facedown, "a facedown zone").
word(zone, play, "the course of being played").
