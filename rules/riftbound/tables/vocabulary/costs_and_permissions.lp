% Costs, permissions and movement.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.
% flow(Kind, Word, Entry): what it uses up, yields and causes. design/loops/entries.lp explains the entries.

% Costs. What paid a cost is paid(N), later on too: for the ability's instructions, and for the card's play effects.
word(cost, energy(number), "{0} Energy").
    flow(cost, energy, uses(energy, argument(1))).
word(cost, power(name, number), "{1} {0} Power").
    flow(cost, power, uses(power, argument(2))).
word(cost, xp(number), "{0} XP").
    flow(cost, xp, uses(xp, argument(1))).
word(cost, power_for_each_target, "1 Power for each target").
    flow(cost, power_for_each_target, uses(power, 1)).
word(cost, do(verb, expression), "{0}").
    flow(cost, do, as(argument(1))).
word(cost, one_of(ability, ability), "either {0} or {1}").
    flow(cost, one_of, runs(argument(1))).

% On an Add ability. The first two mean "or": cards that fit, or activated abilities whose source fits.
word(fact, spent_only_on(ability, filter), "what this adds can be spent only on a card that is {1}").
word(fact, spent_on_abilities_of(ability, filter), "what this adds can be spent on abilities of what is {1}").
word(fact, spent_only_if(ability, test), "what this adds can be spent only if {1}").

% What changes a cost. The subject is a card being played (an ability of `me` needs works_in(Ability, play)), or an
% ability being played; on an activated ability itself, `me` is that ability. A change with a condition of its own is a
% second ability, with changes_cost_of. These may read the choices being made, in these forms only: the tests paid(Word),
% showed_off, played_from(Zone) and is(target(N), Filter); the filters targets(Selector) and `here`; and the amounts
% size(paid(N)), energy_cost_of(paid(N)), power_cost_of(paid(N)), might_of(paid(N)) and might_of(target(N)).
word(rule, costs_less(expression, number), "costs {0} Energy less, to a minimum of {1}").
    flow(rule, costs_less, (when(play); saves(energy, argument(1)))).
word(rule, costs_more(expression), "costs {0} Energy more").
    flow(rule, costs_more, nothing).
word(rule, power_less(name, expression), "costs {1} {0} Power less").
    flow(rule, power_less, (when(play); saves(power, argument(2)))).
word(rule, power_more(name, expression), "costs {1} {0} Power more").
    flow(rule, power_more, nothing).
word(rule, energy_or_power_less, "costs 1 Energy or 1 Power less").
    flow(rule, energy_or_power_less, (when(play); saves(energy, 1))).
word(rule, may_cost_less_once(number, number), "may cost {0} Energy and {1} Power less, for one card each turn").
    flow(rule, may_cost_less_once, nothing).
% The part is `empower`, with any change, or one of `repeat`, `accelerate` and `optional`, with a plain reduction of Energy.
word(rule, cost_of(name, rule), "its {0} cost: {1}").
    flow(rule, cost_of, unfollowed).
% Of a card being played, Deflect; of a place, Tank as you assign damage there; of a player, where Hidden sends a unit.
word(rule, ignores(keyword), "{0} is ignored for it").
    flow(rule, ignores, nothing).
word(filter, targets_its_friend(selector), "targeting some {0} that is friendly to it (only where a cost is changed)").
word(fact, changes_cost_of(ability, ability), "this changes the cost of {1}").

% Playing. The subject is a card: one being played, or for may_play_from and Flow one in that zone.
word(rule, enters_ready, "enters ready").
    flow(rule, enters_ready, (when(play); uses(exhausted); yields(ready))).
word(rule, enters_ready_at(filter), "enters ready if played to a place that is {0}").
    flow(rule, enters_ready_at, (when(play); uses(exhausted); yields(ready))).
word(rule, enters_exhausted, "enters exhausted").
    flow(rule, enters_exhausted, nothing).
word(rule, may_go_to(selector), "may be played to one of {0}").
    flow(rule, may_go_to, nothing).
word(rule, only_to(selector), "can be played only to one of {0}").
    flow(rule, only_to, nothing).
word(rule, may_ambush_to(selector), "can Ambush to the place of {0}").
    flow(rule, may_ambush_to, nothing).
word(rule, may_play_from(zone), "may be played from {0}").
    flow(rule, may_play_from, (from(argument(1)); goes(play); uses(its_cost))).
word(rule, may_play_from(zone, ability), "may be played from {0} for this price: {1}").
word(rule, may_play_for(ability), "may be played for this price instead: {0}").
    flow(rule, may_play_for, (from(hand); goes(play); runs(argument(1)))).
word(rule, one_may_ignore_energy, "one of them may be played ignoring its Energy cost (only with `delay`)").
    flow(rule, one_may_ignore_energy, nothing).
% Flow, of a card in a trash; or Repeat, of a player's next spell.
word(rule, has_for_its_cost(name), "has {0}, for the card's own cost").
    flow(rule, has_for_its_cost, unfollowed).
word(rule, open_to_you, "may be looked at by you").
    flow(rule, open_to_you, nothing).
word(ban, be_played, "be played").
% By `effects`, `enemy_effects` or `its_controller` (actions/protection.lp); its abilities, by `anyone`.
word(ban, be(name, name), "be {0} by {1}").

% The subject is a player (for be_countered, also a spell).
word(rule, spells_repeat_in_my_showdown(number, name), "while I am in a showdown, their spells have Repeat for {0} and a {1} Power").
    flow(rule, spells_repeat_in_my_showdown, unfollowed).
word(rule, may_hide_for(ability), "may hide a card for this price instead: {0}").
    flow(rule, may_hide_for, nothing).
% The filter is a type or a tag, and the term is costing_less(N) or to(here).
word(rule, may_also_pay(ability, filter, term), "may, to play {1}, also pay {0}, and then plays it {2}").
    flow(rule, may_also_pay, unfollowed).
word(ban, play_any(name), "play any {0}").
word(ban, be_countered, "be countered").
word(ban, gain_points, "gain points").
word(ban, score_here, "conquer or hold here").
word(rule, draws_instead_of_scoring, "draws 1 in place of each point from conquering or holding").
    flow(rule, draws_instead_of_scoring, nothing).

% The subject is a battlefield.
% A battlefield's `facedown_limit`, or the `victory_score` of all players.
word(rule, raises(name, number), "its {0} is {1} higher").
    flow(rule, raises, nothing).
word(rule, reached_from_anywhere, "units can move to it from anywhere").
    flow(rule, reached_from_anywhere, nothing).

% Moving. destination(N) is chosen for target N; such_that and in_mode may narrow it.
word(verb, move(expression), "move {whom} to {0}").
    flow(verb, move, causes(move)).
word(verb, swap_places(expression), "move {whom} and {0} to each other's places").
    flow(verb, swap_places, causes(move)).
word(verb, recall, "recall {whom}").
    flow(verb, recall, nothing).
word(selector, destination(number), "the place chosen for target {0}").
word(fact, to_or_from_base(ability, number), "target {1} moves to or from its base").
word(fact, joins_its_side(ability, number), "target {1} moves to where its controller has a unit").
word(rule, pays_to_move_here(ability, name), "must pay this, {1}, to move units here: {0}").
    flow(rule, pays_to_move_here, nothing).
word(ban, move, "move").
word(ban, move_to_base, "move to base").

% The chain
word(verb, counter, "counter {whom}").
    flow(verb, counter, nothing).
word(verb, counter_to(zone), "counter {whom}, which goes to {0}").
    flow(verb, counter_to, (from(trash); goes(argument(1)))).
word(verb, take_control, "you take control of the chain item {whom}").
    flow(verb, take_control, nothing).
word(verb, rechoose, "you may make new choices for {whom}").
    flow(verb, rechoose, nothing).
