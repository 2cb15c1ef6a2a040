% What can be chosen.

wants(Text, any) :- part(Text, damage(_)).
wants(Text, effect) :- part(Text, void_effect).
wants(Text, character) :- part(Text, set_aside).

% "Any Target" is a player, or a card in play.
fits(any, Player) :- player(Player).
fits(any, Card) :- in_play(Card).
fits(effect, Card) :- is_effect(Card).
fits(character, Card) :- character(Card), in_play(Card), not holds(in(Card, effects)).

target_rule(any, any_target).
target_rule(effect, effects_in_effect_zones).
target_rule(character, in_play).

aims(Root, Kind) :- carries(Root, Text), wants(Text, Kind).
slot(Root, 1, target) :- aims(Root, _).
considers(Root, target, Target) :- aims(Root, Kind), fits(Kind, Target).
fault(Root, target, Rule) :- aims(Root, Kind), target_rule(Kind, Rule).

% A target must still fit when its instruction is carried out.
hits(Item, Target) :-
    instruction(Item, _), holds(target(Item, Target)), holds(item(Item, _, _, Text, _)), wants(Text, Kind), fits(Kind, Target).
misses(Item, Target) :- instruction(Item, Part), aimed(Part), holds(target(Item, Target)), not hits(Item, Target).
aimed(damage(N)) :- part(_, damage(N)).
aimed((void_effect; set_aside)).
told(misses(Item, Target), in_play) :- misses(Item, Target).
