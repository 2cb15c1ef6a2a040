% What a card can point to and count.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

% References. it, by, with, there and from come from the event that triggered the ability or is being replaced.
word(expression, me, "me").
word(expression, this_gear, "the Equipment that gives this ability").
word(expression, you, "you").
word(expression, opponents, "each opponent").
word(expression, players, "each player").
word(expression, players_who(filter), "each player who is {0}").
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
% A later ability can only count this. In a run of `each`, instruction 0 is the runs before it.
word(expression, earlier_result(number), "what instruction {0} of the ability that made this affected").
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
% Of a unit: damage, buffed, empowered. Of a player: xp, rune_deck, and this turn's points_held and power_spent.
word(expression, tally(name, expression), "the {0} count of {1}").
word(expression, size(expression), "the number of {0}").
word(expression, might_among(name, selector), "the {0} Might among {1}").
word(expression, might_of(expression), "the Might of {0}").
word(expression, energy_cost_of(expression), "the Energy cost of {0}").
word(expression, power_cost_of(expression), "the Power cost of {0}").
word(expression, keyword_of(expression, keyword), "the {1} value of {0}").
word(expression, points_of(expression), "the points of {0}").
word(expression, victory_score, "the Victory Score").
word(expression, amount(number), "the amount chosen in instruction {0}").
word(expression, excess_damage, "the excess damage that you assigned in this combat").
word(expression, energy_spent, "the Energy spent to play it").
word(expression, so_far(event, selector), "the number of times this turn that one of {1} {0}").
word(expression, your_deeds(event, selector), "the number of times this turn that, by your doing, one of {1} {0}").
word(expression, plus(expression, expression), "{0} plus {1}").
word(expression, minus(expression, expression), "{0} minus {1}").
word(expression, times(number, expression), "{0} times {1}").
