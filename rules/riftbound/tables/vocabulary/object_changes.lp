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
word(verb, gain_control(duration), "you control {whom} {0}").
    flow(verb, gain_control, nothing).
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
word(change, keywords_of(expression), "has the keywords of {0} (only with `give`)").
    flow(change, keywords_of, nothing).
word(rule, gives_its_wearer(keyword), "gives {0} to the unit that it is attached to (only with `grants`)").
    flow(rule, gives_its_wearer, nothing).
word(change, ability(ability), "has \"{0}\"").
    flow(change, ability, runs(argument(1))).
word(change, rule(rule), "{0}").
    flow(change, rule, as(argument(1))).
word(change, double_equipment, "its Equipment gives double its Might bonus").
    flow(change, double_equipment, nothing).
word(change, exhaust_abilities_of(expression), "has the abilities of {0} that cost exhausting (only with `grants`)").
    flow(change, exhaust_abilities_of, unfollowed).
word(duration, this_turn, "this turn").
word(duration, this_combat, "this combat").
word(duration, until_your_ending, "until your next Ending Phase begins").
word(duration, this_cleanup, "until the next cleanup").
word(duration, for_good, "with no end").
word(duration, while_here, "until I leave the board").
word(duration, while_attached, "for as long as I stay attached").

% Rules about damage and states
word(rule, bonus_damage(expression), "its spells and abilities (or, of a spell, it) deal {0} Bonus Damage").
    flow(rule, bonus_damage, nothing).
word(rule, takes_bonus_damage(expression), "spells and abilities deal {0} Bonus Damage to it").
    flow(rule, takes_bonus_damage, nothing).
word(rule, takes_double_damage, "takes double damage").
    flow(rule, takes_double_damage, nothing).
word(rule, any_damage_lethal, "any amount of its damage kills enemy units").
    flow(rule, any_damage_lethal, nothing).
word(rule, many_buffs, "can have any number of buffs").
    flow(rule, many_buffs, (when(buff); yields(unbuffed))).
word(rule, buffs_give_more(number), "each of its buffs gives {0} more Might (only with `grants`)").
    flow(rule, buffs_give_more, nothing).
word(rule, has_if_lacking(keyword), "has {0} if nothing else gives it that (only with `grants`)").
    flow(rule, has_if_lacking, nothing).
word(rule, empowered_up_to(number), "can be Empowered up to {0} times").
    flow(rule, empowered_up_to, nothing).
word(rule, spared_effect_damage, "all damage that spells and abilities would deal to it is prevented").
    flow(rule, spared_effect_damage, nothing).
word(rule, spared_enemy_effect_damage, "all damage that enemy spells and abilities would deal to it is prevented").
    flow(rule, spared_enemy_effect_damage, nothing).
word(rule, weakens_more(number), "its spells and abilities take {0} more Might from a unit that they target and take Might from").
    flow(rule, weakens_more, nothing).
word(rule, ignores_tank, "you ignore Tank while assigning combat damage at this place").
    flow(rule, ignores_tank, nothing).
word(rule, ties_recall_all, "when its attack ends in a tie, all the units there are recalled").
    flow(rule, ties_recall_all, nothing).
word(rule, cannot(ban), "can't {0}").
    flow(rule, cannot, nothing).
word(ban, take_damage, "take damage").
word(ban, deal_combat_damage, "deal combat damage").
word(ban, be_readied_by_effects, "be readied by spells and abilities").
word(expression, times_over(expression, name), "the number of times that {0} is {1}").
word(fact, pinned(ability, selector), "each of {1} must still be where it was when targeted").

% Replacement effects. `replaces` takes die, leave, return_to_hand, damage, lose_might, stun, ready and discard.
word(fact, its_controller_decides(ability), "the controller of the object in question decides and pays").
word(fact, as_attached(ability), "as I am attached to a unit (`it`), without using the chain").
word(fact, copies_text(ability), "my effect text is a copy of the text of the unit that I am attached to").
word(event, return_to_hand, "is put in its owner's hand").
word(test, chosen_by_cause, "the spell or ability that would do it targets it").
