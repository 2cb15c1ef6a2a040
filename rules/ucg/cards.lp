% What a card is, and where it counts as being.

combat(Card, Combat) :- trait(Card, character(Combat)).
power(Card, Power) :- trait(Card, architect(Power)).
character(Card) :- combat(Card, _).
effect_card(Card) :- trait(Card, (immediate; permanent)).

% The Ignition Zone is not among the zones that are in play.
play_zone((active; reserve; exhausted; expended; shadow; effects; encounter)).
in_play(Card) :- holds(in(Card, Zone)), play_zone(Zone).

in_sequence(Card) :- holds(item(_, card, Card, _, _)).

% Whatever lies in an Effect Zone is an Effect, facedown or not, unless it is part of a Sequence.
is_effect(Card) :- holds(in(Card, effects)), not in_sequence(Card).
is_effect(Card) :- effect_card(Card), in_play(Card), not holds(in(Card, effects)).

% A player has three Effect Zones. An ability that is Sequenced takes one up, as a card does.
takes_zone(Player, Card) :- holds(in(Card, effects)), owner(Card, Player).
takes_zone(Player, Item) :- holds(item(Item, sequenced, _, _, Player)).
free_zones(Player, 3 - Taken) :- player(Player), Taken = #count { Thing : takes_zone(Player, Thing) }.

support_text(Card, Text) :- text_of(Card, Text), part(Text, support).
trigger_text(Card, Text, Phase) :- text_of(Card, Text), part(Text, at(Phase)).
main_text(Card, Text) :- text_of(Card, Text), not support_text(Card, Text), not trigger_text(Card, Text, _).
