% The set TOKEN, as read from its card text. `python -m riftlogic.cardpool.pool` wrote this file; do not edit it.

% Shadow Clone
type(shadow_clone, unit). supertype(shadow_clone, token). printed_might(shadow_clone, 0).
ability(shadow_clone, shadow_clone(1)).
trigger(shadow_clone(1), attack, me).
optional(shadow_clone(1)).
target(shadow_clone(1), 1, card_in(trash)).
such_that(shadow_clone(1), target(1), (type(unit); yours)).
effect(shadow_clone(1), 1, banish, target(1)).
effect(shadow_clone(1), 2, give(keyword(assault, 4), this_turn), me).
only_if(shadow_clone(1), 2, did(1)).
