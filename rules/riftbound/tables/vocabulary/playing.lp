% Costs, permissions and movement.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

% Costs
word(cost, energy(number), "{0} Energy").
word(cost, power(name, number), "{1} {0} Power").
word(cost, xp(number), "{0} XP").
word(cost, do(verb, expression), "{0}").
word(cost, one_of(ability, ability), "either {0} or {1}").
word(fact, spent_only_on(ability, filter), "what this adds can be spent only on what is {1}").

% What changes a cost. The subject is a card being played (an ability of `me` needs works_in(Ability, play)), or an
% ability being played; on an activated ability itself, `me` is that ability.
word(rule, costs_less(expression, number), "costs {0} Energy less, to a minimum of {1}").
word(rule, costs_more(expression), "costs {0} Energy more").
word(rule, power_less(name, expression), "costs {1} {0} Power less").
word(rule, power_more(name, expression), "costs {1} {0} Power more").
word(rule, ignores_deflect, "ignores Deflect").

% Playing
word(rule, enters_ready, "enters ready").
word(rule, enters_exhausted, "enters exhausted").
word(rule, may_go_to(selector), "may be played to one of {0}").
word(rule, only_to(selector), "can be played only to one of {0}").
word(rule, may_play_from(zone), "may be played from {0}").
word(rule, may_play_from(zone, ability), "may be played from {0} for this price: {1}").
word(rule, may_play_for(ability), "may be played for this price instead: {0}").
word(rule, hides_more(number), "has room for {0} more facedown cards").
word(ban, play_cards, "play cards").
word(ban, play_spells, "play spells").
word(ban, be_played, "be played").
word(ban, be_chosen_by_enemies, "be targeted by enemy spells and abilities").
word(ban, be_countered, "be countered").
word(ban, gain_points, "gain points").

% Moving
word(verb, move(expression), "move {whom} to {0}").
word(verb, swap_places(expression), "move {whom} and {0} to each other's places").
word(verb, recall, "recall {whom}").
word(ban, move, "move").
word(ban, move_to_base, "move to base").

% The chain
word(verb, counter, "counter {whom}").
word(verb, counter_to(zone), "counter {whom}, which goes to {0}").
word(verb, take_control, "you take control of the chain item {whom}").
word(verb, rechoose, "you may make new choices for {whom}").
