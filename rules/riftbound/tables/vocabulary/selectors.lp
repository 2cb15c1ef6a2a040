% How a card describes objects.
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
word(filter, turns_at_most(number), "in or before their turn number {0}").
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
word(filter, equipped, "equipped").
word(filter, attached, "attached").
word(filter, chosen_champion, "its owner's Chosen Champion").
word(filter, called(card), "a {0}").
word(filter, as_named(name), "of the {0} that was named for me").
word(filter, mighty, "Mighty").
% Of its might, its damage, or its cost in energy or power.
word(filter, has_at_most(name, expression), "of {0} at most {1}").
word(filter, has_at_least(name, expression), "of {0} at least {1}").
word(filter, costs_at_most(number, number), "costing at most {0} Energy and {1} Power").
word(filter, open, "open").
word(filter, occupied, "occupied").
word(filter, uncontrolled, "uncontrolled").
word(filter, under_your_attack, "under your attack").
word(filter, has_here(selector, number, number), "at a place that has {1} to {2} of {0}").
word(filter, targets(selector), "targeting some {0}").
word(filter, this_turn(event), "something that this turn {0}").
word(filter, by_you_this_turn(event), "something that this turn, by your doing, {0}").
word(filter, targeted_by(selector), "targeted by some {0}").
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
