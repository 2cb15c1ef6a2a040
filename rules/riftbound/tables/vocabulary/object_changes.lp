% What can be done to an object, and what a passive ability can change about it.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.
% flow(Kind, Word, Entry): what it uses up, yields and causes. design/loops/entries.lp explains the entries.

% Instructions
word(verb, ready, "ready {whom}").
    flow(verb, ready, (uses(exhausted); yields(ready); causes(ready))).
word(verb, exhaust, "exhaust {whom}").
    flow(verb, exhaust, (uses(ready); yields(exhausted); causes(exhaust))).
word(verb, buff, "buff {whom}").
    flow(verb, buff, (uses(unbuffed); yields(buffed); yields(growth); causes(buff))).
word(verb, spend_buff, "spend the buff of {whom}").
    flow(verb, spend_buff, (uses(buffed); yields(unbuffed); yields(room_to_grow); causes(spend_buff))).
word(verb, stun, "stun {whom}").
    flow(verb, stun, (uses(unstunned); causes(stun))).
word(verb, empower, "empower {whom}").
    flow(verb, empower, (uses(unempowered); yields(empowered); causes(empower))).
word(verb, disempower, "disempower {whom}").
    flow(verb, disempower, (uses(empowered); yields(unempowered))).
word(verb, heal, "heal {whom}").
    flow(verb, heal, yields(unhurt)).
word(verb, deal(expression), "deal {0} to {whom}").
    flow(verb, deal, (uses(unhurt); causes(damage); or_as(kill))).
word(verb, split(expression), "split {0} damage among {whom}").
    flow(verb, split, (uses(unhurt); causes(damage); or_as(kill))).
word(verb, split_by(expression), "{0} deals damage equal to its Might, split among {whom}").
    flow(verb, split_by, (uses(unhurt); causes(damage); or_as(kill))).
word(verb, struck_by(expression), "{0} deals damage equal to its Might to {whom}").
    flow(verb, struck_by, (uses(unhurt); causes(damage); or_as(kill))).
word(verb, fight(expression), "{whom} and {0} deal damage equal to their Mights to each other").
    flow(verb, fight, (uses(unhurt); causes(damage); or_as(kill))).
word(verb, prevent(expression, duration), "prevent the next {0} damage to {whom} {1}").
    flow(verb, prevent, nothing).
word(verb, prevent_next(duration), "the next time that {whom} would be dealt damage {0}, prevent it").
    flow(verb, prevent_next, nothing).
word(verb, attach_to(expression), "attach {whom} to {0}").
    flow(verb, attach_to, (uses(loose); yields(attached); causes(attach); or_as(reattach))).
word(verb, detach, "detach {whom}").
    flow(verb, detach, (uses(attached); yields(loose))).
word(verb, pay_equip_cost, "you may pay the Equip cost of {whom}, less one Power").
    flow(verb, pay_equip_cost, (uses(loose); yields(attached); causes(attach))).
word(verb, give(change, duration), "{whom}: {0}, {1}").
    flow(verb, give, as(argument(1))).
word(verb, animate(expression), "{whom} is also a unit, of Might {0}, until I target another").
    flow(verb, animate, nothing).
word(verb, double_might(duration), "double the Might of {whom} {0}").
    flow(verb, double_might, yields(growth)).
word(verb, swap_might(duration), "swap the Mights of {whom} {0}").
    flow(verb, swap_might, (yields(growth); yields(room_to_grow))).
word(verb, raise_might_to(expression, duration), "raise the Might of {whom} to {0} {1}").
    flow(verb, raise_might_to, yields(growth)).
word(verb, copy(expression, duration), "{whom} becomes a copy of {0} {1}").
    flow(verb, copy, unfollowed).
word(verb, give_control(expression, duration), "{0} controls {whom} {1}").
    flow(verb, give_control, nothing).
word(verb, lose_control, "the control of {whom} that this card gave you ends").
    flow(verb, lose_control, nothing).
word(verb, delay(ability, duration), "set up for {whom}, {1}: {0}").
    flow(verb, delay, runs(argument(1))).

% Changes. `give` fixes the amount as it resolves; `grants` keeps it up to date.
word(change, might(expression), "{0} more Might").
    flow(change, might, as(might_change)).
word(change, might(expression, number), "{0} more Might, to a minimum of {1}").
word(change, base_might(expression), "base Might {0}").
    flow(change, base_might, (yields(growth); yields(room_to_grow))).
word(change, keyword(keyword, expression), "{0} {1}").
    flow(change, keyword, nothing).
word(change, tag(name), "also a {0}").
    flow(change, tag, nothing).
% Its `keywords`, with `give`; or its `exhaust_abilities`, with `grants`.
word(change, borrows(name, expression), "has the {0} of {1}").
    flow(change, borrows, unfollowed).
word(rule, gives_its_wearer(keyword), "gives {0} to the unit that it is attached to (only with `grants`)").
    flow(rule, gives_its_wearer, nothing).
word(change, ability(ability), "has \"{0}\"").
    flow(change, ability, runs(argument(1))).
word(change, rule(rule), "{0}").
    flow(change, rule, as(argument(1))).
word(duration, this_turn, "this turn").
word(duration, this_combat, "this combat").
word(duration, until_your(name), "until your next {0} phase begins").
word(duration, this_cleanup, "until the next cleanup").
word(duration, for_good, "with no end").
word(duration, while_i_am(name), "for as long as I stay {0}").

% Rules about damage and states
word(rule, bonus_damage(expression), "its spells and abilities (or, of a spell, it) deal {0} Bonus Damage").
    flow(rule, bonus_damage, nothing).
word(rule, takes_bonus_damage(expression), "spells and abilities deal {0} Bonus Damage to it").
    flow(rule, takes_bonus_damage, nothing).
% Its `damage_taken`, or its `equipment_bonus` (only as a change).
word(rule, doubles(name), "its {0} is doubled").
    flow(rule, doubles, nothing).
word(rule, any_damage_lethal, "any amount of its damage kills enemy units").
    flow(rule, any_damage_lethal, nothing).
word(rule, stacks(name, number), "can be {0} up to {1} times").
    flow(rule, stacks, (when(buff); yields(unbuffed))).
word(rule, buffs_give_more(number), "each of its buffs gives {0} more Might (only with `grants`)").
    flow(rule, buffs_give_more, nothing).
word(rule, has_if_lacking(keyword), "has {0} if nothing else gives it that (only with `grants`)").
    flow(rule, has_if_lacking, nothing).
word(rule, spared(name), "all damage that {0} would deal to it is prevented").
    flow(rule, spared, nothing).
word(rule, weakens_more(number), "its spells and abilities take {0} more Might from a unit that they target and take Might from").
    flow(rule, weakens_more, nothing).
word(rule, ties_recall_all, "when its attack ends in a tie, all the units there are recalled").
    flow(rule, ties_recall_all, nothing).
word(rule, cannot(ban), "can't {0}").
    flow(rule, cannot, nothing).
word(ban, take_damage, "take damage").
word(ban, deal_combat_damage, "deal combat damage").

% Replacement effects. `replaces` takes die, leave, return_to_hand, damage, lose_might, stun, ready and discard.
word(fact, copies_text(ability), "my effect text is a copy of the text of the unit that I am attached to").
word(event, return_to_hand, "is put in its owner's hand").
