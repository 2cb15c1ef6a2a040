% Equip, Quick-Draw and Weaponmaster.

% ---- Equip is an activated ability. A card gives only its price.

% @rule equip
known_keyword(equip, with_text).
labelled(Ability, equip) :- equip(Ability).
activated(Ability) :- equip(Ability).
target(Ability, 1, unit) :- equip(Ability).
such_that(Ability, target(1), yours) :- equip(Ability).
effect(Ability, 1, attach_to(target(1)), me) :- equip(Ability).

% ---- Quick-Draw is Reaction, and a play effect that attaches it

% @rule quick_draw
known_keyword(quick_draw, plain).
has(Object, reaction) :- keyword_instance(Object, quick_draw, _, _).
bears(Object, quick_draw, Object) :- keyword_instance(Object, quick_draw, _, _).

% @rule quick_draw
trigger(quick_draw, play, me).
target(quick_draw, 1, unit).
such_that(quick_draw, target(1), yours).
effect(quick_draw, 1, attach_to(target(1)), me).

% ---- Weaponmaster is a play effect, once for each instance. It pays an Equip cost, less one Power, and uses no ability.

% @rule weaponmaster
known_keyword(weaponmaster, plain).
bears(Object, weaponmaster, Origin) :- keyword_instance(Object, weaponmaster, _, Origin).

% @rule weaponmaster
trigger(weaponmaster, play, me).
optional(weaponmaster).
target(weaponmaster, 1, gear).
such_that(weaponmaster, target(1), (yours; tag(equipment))).
effect(weaponmaster, 1, pay_equip_cost, target(1)).
effect(weaponmaster, 2, attach_to(me), subject(1)).
only_if(weaponmaster, 2, did(1)).

% opens_with_payment(Ability): its first instruction asks for a payment, and so can be declined by itself.
% power_discount(Action, Amount): a keyword takes that much Power off the cost.
% @rule weaponmaster
queued(consequences, decide(Player, pay(Item, Step, Bill, Gear))) :-
    acts(Item, pay_equip_cost, Gear, by(Player, _, step(Item, Step))), bears(Gear, Bill, Gear), equip(Bill).
opens_with_payment(Ability) :- effect(Ability, 1, pay_equip_cost, _).
power_discount(Action, 1) :- priced(Root, Action), settling_bill(Root, _, _, Bill, _), equip(Bill).
