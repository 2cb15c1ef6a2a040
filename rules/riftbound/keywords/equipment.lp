% Equip (818), Quick-Draw (819) and Weaponmaster (821).

% ---- Equip is an activated ability. A card gives only its price.

activated(Ability) :- equip(Ability).
target(Ability, 1, unit) :- equip(Ability).
such_that(Ability, target(1), yours) :- equip(Ability).
effect(Ability, 1, attach_to(target(1)), me) :- equip(Ability).

% ---- Quick-Draw is Reaction, and a play effect that attaches it

has(Object, reaction) :- keyword_instance(Object, quick_draw, _, _).
bears(Object, quick_draw, Object) :- keyword_instance(Object, quick_draw, _, _).

trigger(quick_draw, play, me).
target(quick_draw, 1, unit).
such_that(quick_draw, target(1), yours).
effect(quick_draw, 1, attach_to(target(1)), me).

% ---- Weaponmaster is a play effect, once for each instance. It pays an Equip cost, less one Power, and uses no ability.

bears(Object, weaponmaster, Origin) :- keyword_instance(Object, weaponmaster, _, Origin).

trigger(weaponmaster, play, me).
optional(weaponmaster).
target(weaponmaster, 1, gear).
such_that(weaponmaster, target(1), (yours; tag(equipment))).
effect(weaponmaster, 1, pay_equip_cost, target(1)).
effect(weaponmaster, 2, attach_to(me), subject(1)).
only_if(weaponmaster, 2, did(1)).

queued(40, decide(Player, pay(Item, Step, Bill, Gear))) :-
    acts(Item, pay_equip_cost, Gear, by(Player, _, step(Item, Step))), bears(Gear, Bill, Gear), equip(Bill).
opens_with_payment(Ability) :- effect(Ability, 1, pay_equip_cost, _).
power_discount(Action, 1) :- priced(Root, Action), settling_bill(Root, _, _, Bill, _), equip(Bill).
