% What a card can describe, count, test and wait for.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

% Kinds
word(kind, unit, "a unit").
word(kind, gear, "a gear").
word(kind, rune, "a rune").
word(kind, legend, "a legend").
word(kind, battlefield, "a battlefield").
word(kind, location, "a battlefield or base").
word(kind, player, "a player").
word(kind, spell, "a spell on the chain").
word(kind, ability, "an ability on the chain").
word(kind, facedown, "a facedown card").
word(kind, card_in(zone), "a card in {0}").
word(kind, card_being_played, "a card or token being played").
word(kind, ability_being_played, "an activated ability being played (its filters read its source)").
word(kind, among(expression), "one of {0}").

% Filters
word(filter, non(filter), "not {0}").
word(filter, either(filter, filter), "{0} or {1}").
word(filter, both(filter, filter), "{0} and {1}").
word(filter, yours, "yours").
word(filter, friendly, "friendly").
word(filter, enemy, "an enemy's").
word(filter, owned, "owned by you").
word(filter, turn_players, "the turn player's").
word(filter, here, "here").
word(filter, at_battlefield, "at a battlefield").
word(filter, in_base, "in a base").
word(filter, in_zone(zone), "in {0}").
word(filter, alone, "alone").
word(filter, one_on_one, "one on one").
word(filter, in_combat, "in combat").
word(filter, in_showdown, "in a showdown").
word(filter, another, "not me").
word(filter, type(name), "a {0}").
word(filter, supertype(name), "a {0}").
word(filter, tag(name), "a {0}").
word(filter, domain(name), "of the domain {0}").
word(filter, keyword(keyword), "with {0}").
word(filter, status(name), "{0}").
word(filter, ready, "ready").
word(filter, damaged, "damaged").
word(filter, equipped, "equipped").
word(filter, attached, "attached").
word(filter, chosen_champion, "its owner's Chosen Champion").
word(filter, called(card), "a {0}").
word(filter, called_as_named, "of the name that was chosen for me").
word(filter, mighty, "Mighty").
word(filter, might_at_most(expression), "of Might at most {0}").
word(filter, might_at_least(expression), "of Might at least {0}").
word(filter, costs_at_most(number, number), "costing at most {0} Energy and {1} Power").
word(filter, energy_at_most(expression), "of Energy cost at most {0}").
word(filter, energy_at_least(expression), "of Energy cost at least {0}").
word(filter, power_at_least(number), "of Power cost at least {0}").
word(filter, open, "open").
word(filter, occupied, "occupied").
word(filter, uncontrolled, "uncontrolled").
word(filter, under_your_attack, "under your attack").
word(filter, has_here(selector), "the place of some {0}").
word(filter, targets(selector), "targeting some {0}").
word(filter, this_turn(event), "something that this turn {0}").
word(filter, by_you_this_turn(event), "something that this turn, by your doing, {0}").
word(filter, has_exactly(number, selector), "the place of exactly {0} of {1}").
word(filter, targeted_by(selector), "targeted by some {0}").
word(filter, power_at_most(expression), "of Power cost at most {0}").
word(filter, played_from(zone), "played from {0}").
word(filter, spent_at_least(number), "played for {0} or more Energy (of something that happened earlier)").
word(filter, done_with(filter), "done by a card that is {0} (of something that happened earlier)").
word(filter, during(name), "in the {0} phase (of something that happened earlier)").
word(filter, relative(relation, expression), "{0} {1}").
word(relation, same, "the same as").
word(relation, different, "other than").
word(relation, same_place, "at the same place as").
word(relation, different_place, "at a different place from").
word(relation, same_controller, "with the same controller as").
word(relation, controlled_by, "controlled (or, off the board, owned) by").
word(relation, friendly_to, "friendly to").
word(relation, same_name, "with the same name as").
word(relation, weaker, "with less Might than").
word(relation, attached_to, "attached to").
word(group_rule, same_place, "are at the same place").
word(group_rule, different_places, "are each at a different place").
word(group_rule, same_controller, "have the same controller").
word(group_rule, total_might_at_most(number), "have total Might {0} or less").

% References. it, by, with, there and from come from the event that triggered the ability or is being replaced.
word(expression, me, "me").
word(expression, this_gear, "the Equipment that gives this ability").
word(expression, you, "you").
word(expression, opponents, "each opponent").
word(expression, players, "each player").
word(expression, combatants, "the attacker and the defender").
word(expression, here, "here").
word(expression, base, "base").
word(expression, it, "it").
word(expression, by, "the player who did it").
word(expression, with, "the card that did it").
word(expression, there, "that place").
word(expression, from, "the place or zone that it came from").
word(expression, event_amount, "that amount").
word(expression, watched, "the subject of the instruction that made this").
word(expression, earlier(number), "the subject of instruction {0} of the ability that made this").
word(expression, earlier_count(number), "the number that instruction {0} of the ability that made this affected").
word(expression, target(number), "target {0}").
word(expression, destination(number), "a place chosen for target {0}").
word(expression, paid(number), "what was used for payment {0}").
word(expression, all(selector), "every one of {0}").
word(expression, subject(number), "the subject of instruction {0}").
word(expression, affected(number), "what instruction {0} affected, picked or made").
word(expression, controller_of(expression), "the controller of {0}").
word(expression, owner_of(expression), "the owner of {0}").
word(expression, place_of(expression), "the place of {0}").
word(expression, legend_of(expression), "the legend of {0}").

% Amounts
word(expression, count(selector), "the number of {0}").
word(expression, count_for(selector, expression), "the number of {0} that {1} controls").
word(expression, tags_among(selector), "the number of the named tags among {0}").
word(expression, damage_on(expression), "the damage marked on {0}").
word(expression, size(expression), "the number of {0}").
word(expression, highest_might(selector), "the highest Might among {0}").
word(expression, total_might(selector), "the total Might of {0}").
word(expression, might_of(expression), "the Might of {0}").
word(expression, energy_cost_of(expression), "the Energy cost of {0}").
word(expression, power_cost_of(expression), "the Power cost of {0}").
word(expression, cost_when_played, "the Energy cost that the card had as it was played").
word(expression, keyword_of(expression, keyword), "the {1} value of {0}").
word(expression, points_of(expression), "the points of {0}").
word(expression, xp_of(expression), "the XP of {0}").
word(expression, victory_score, "the Victory Score").
word(expression, points_from_holding, "the points that you gained by holding this turn").
word(expression, amount(number), "the amount chosen in instruction {0}").
word(expression, excess_damage, "the excess damage that you assigned in this combat").
word(expression, energy_spent, "the Energy spent to play it").
word(expression, so_far(event, selector), "the number of times this turn that one of {1} {0}").
word(expression, your_deeds(event, selector), "the number of times this turn that, by your doing, one of {1} {0}").
word(expression, plus(expression, expression), "{0} plus {1}").
word(expression, minus(expression, expression), "{0} minus {1}").
word(expression, times(number, expression), "{0} times {1}").

% Tests
word(test, non(test), "it is not so that {0}").
word(test, either(test, test), "{0} or {1}").
word(test, both(test, test), "{0} and {1}").
word(test, is(expression, filter), "{0} is {1}").
word(test, some(selector), "there is one of {0}").
word(test, at_least(expression, expression), "{0} is at least {1}").
word(test, at_most(expression, expression), "{0} is at most {1}").
word(test, equals(expression, expression), "{0} is exactly {1}").
word(test, did(number), "instruction {0} did something").
word(test, mode(number), "mode {0} was chosen").
word(test, by_this, "this card did it").
word(test, targeted_by_spell, "a spell itself targeted it, and not an ability").
word(test, paid(name), "the optional cost ({0}) was paid").
word(test, showed_off, "you showed off").
word(test, spent_power(number), "you have spent {0} or more Power this turn").
word(test, was_uncontrolled, "the conquered battlefield was uncontrolled").
word(test, played_from(zone), "the card in question was played from {0}").
word(test, legion, "you have played another card this turn").
word(test, level(number), "you have {0} or more XP").
word(test, rune_deck_empty, "your Rune Deck is empty").
word(test, your_turn, "it is your turn").
word(test, opponents_turn, "it is an opponent's turn").
word(test, in_phase(name), "it is the {0} phase").
word(test, showdown, "a showdown is on").
word(test, first_turn, "it is that player's first turn").
word(test, after_attack, "it follows your attack").

% Events. `it` is the subject of each sentence.
word(event, play, "is played").
word(event, activate, "has an activated ability used").
word(event, hide, "is hidden").
word(event, choose, "is targeted").
word(event, move, "moves").
word(event, attack, "attacks").
word(event, defend, "defends").
word(event, win_combat, "wins a combat").
word(event, conquer, "conquers").
word(event, hold, "holds").
word(event, score, "scores").
word(event, die, "dies").
word(event, leave, "leaves the board").
word(event, damage, "takes damage").
word(event, discard, "is discarded").
word(event, recycle, "is recycled").
word(event, burn, "is burned").
word(event, banish, "is banished").
word(event, draw, "draws a card").
word(event, ready, "becomes ready").
word(event, exhaust, "becomes exhausted").
word(event, buff, "is buffed").
word(event, spend_buff, "has its buff spent").
word(event, stun, "is stunned").
word(event, empower, "becomes Empowered").
word(event, attach, "is attached (`there` is the unit)").
word(event, become_mighty, "becomes Mighty").
word(event, reach_might(number), "comes to have {0} or more Might").
word(event, lose_might, "has its Might reduced").
word(event, gain_xp, "gains XP").
word(event, showdown_begins, "sees a showdown begin").
word(event, combat_begins, "sees a combat begin").
word(event, combat_ends, "sees its combat end").
word(event, start_of(name), "starts the {0} phase").
word(rule, triggers_again(event), "its abilities that trigger when it {0} trigger an additional time").
word(rule, triggers_again_here(event), "their effects for when anything of theirs {0} here trigger an additional time").
word(rule, also_trigger(event, event), "its abilities that trigger when it {0} also trigger when it {1}").
word(rule, never_triggers(keyword), "its {0} does not trigger").
word(fact, per_player(ability), "counted for each player separately").
word(verb, do_this(ability), "put on the chain: {0}").
word(verb, set_off(event), "trigger the abilities of {whom} as if it {0}").
