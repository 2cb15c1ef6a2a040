% Objects to which something cannot be done. An instruction to do it is ignored, but a cost can be paid.

% protected(Object, Done, Player, Text): that player's spells and abilities cannot have it so, such as `stunned`.
% @rule forbidden_by_card, negated
protected(Object, Done, Player, Text) :- ruled(Object, cannot(be(Done, effects)), Text), player(Player).
protected(Object, Done, Player, Text) :-
    ruled(Object, cannot(be(Done, enemy_effects)), Text), controller(Object, Other), opposed(Player, Other).
protected(Object, Done, Player, Text) :- ruled(Object, cannot(be(Done, its_controller)), Text), controller(Object, Player).

% movement.lp and play/untargetable.lp see to being moved and chosen.
% @rule forbidden_by_card, negated
leaves_it(ready, readied; exhaust, exhausted; buff, buffed; stun, stunned; empower, empowered).
leaves_it(banish, banished; return_to_hand, returned).

% negated(Item, Object): the instruction cannot be done to that object.
% @rule forbidden_by_card, negated
negated(Item, Object) :-
    protected(Object, Done, Player, _), instruction(Item, Verb), leaves_it(Verb, Done), controller(Item, Player).
