% What can be done to an object, and what a passive ability can change about it.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

% Instructions
word(verb, ready, "ready {whom}").
word(verb, exhaust, "exhaust {whom}").
word(verb, buff, "buff {whom}").
word(verb, spend_buff, "spend the buff of {whom}").
word(verb, stun, "stun {whom}").
word(verb, empower, "empower {whom}").
word(verb, disempower, "disempower {whom}").
word(verb, heal, "heal {whom}").
word(verb, deal(expression), "deal {0} to {whom}").
word(verb, split(expression), "split {0} damage among {whom}").
word(verb, split_by(expression), "{0} deals damage equal to its Might, split among {whom}").
word(verb, struck_by(expression), "{0} deals damage equal to its Might to {whom}").
word(verb, fight(expression), "{whom} and {0} deal damage equal to their Mights to each other").
word(verb, prevent(expression, duration), "prevent the next {0} damage to {whom} {1}").
word(verb, prevent_next(duration), "the next time that {whom} would be dealt damage {0}, prevent it").
word(verb, attach_to(expression), "attach {whom} to {0}").
word(verb, detach, "detach {whom}").
word(verb, pay_equip_cost, "you may pay the Equip cost of {whom}, less one Power").
word(verb, give(change, duration), "{whom}: {0}, {1}").
word(verb, animate(expression), "{whom} is also a unit, of Might {0}, until I target another").
word(verb, double_might(duration), "double the Might of {whom} {0}").
word(verb, swap_might(duration), "swap the Mights of {whom} {0}").
word(verb, raise_might_to(expression, duration), "raise the Might of {whom} to {0} {1}").
word(verb, copy(expression, duration), "{whom} becomes a copy of {0} {1}").
word(verb, gain_control(duration), "you control {whom} {0}").
word(verb, give_control(expression, duration), "{0} controls {whom} {1}").
word(verb, lose_control, "the control of {whom} that this card gave you ends").
word(verb, delay(ability, duration), "set up for {whom}, {1}: {0}").

% Changes. `give` fixes the amount as it resolves; `grants` keeps it up to date.
word(change, might(expression), "{0} more Might").
word(change, might(expression, number), "{0} more Might, to a minimum of {1}").
word(change, base_might(expression), "base Might {0}").
word(change, keyword(keyword, expression), "{0} {1}").
word(change, tag(name), "also a {0}").
word(change, keywords_of(expression), "has the keywords of {0} (only with `give`)").
word(rule, gives_its_wearer(keyword), "gives {0} to the unit that it is attached to (only with `grants`)").
word(change, ability(ability), "has \"{0}\"").
word(change, rule(rule), "{0}").
word(change, double_equipment, "its Equipment gives double its Might bonus").
word(change, exhaust_abilities_of(expression), "has the abilities of {0} that cost exhausting (only with `grants`)").
word(duration, this_turn, "this turn").
word(duration, this_combat, "this combat").
word(duration, until_your_ending, "until your next Ending Phase begins").
word(duration, this_cleanup, "until the next cleanup").
word(duration, for_good, "with no end").
word(duration, while_here, "until I leave the board").
word(duration, while_attached, "for as long as I stay attached").

% Rules about damage and states
word(rule, bonus_damage(expression), "its spells and abilities (or, of a spell, it) deal {0} Bonus Damage").
word(rule, takes_bonus_damage(expression), "spells and abilities deal {0} Bonus Damage to it").
word(rule, takes_double_damage, "takes double damage").
word(rule, any_damage_lethal, "any amount of its damage kills enemy units").
word(rule, many_buffs, "can have any number of buffs").
word(rule, buffs_give_more(number), "each of its buffs gives {0} more Might (only with `grants`)").
word(rule, has_if_lacking(keyword), "has {0} if nothing else gives it that (only with `grants`)").
word(rule, empowered_up_to(number), "can be Empowered up to {0} times").
word(rule, spared_effect_damage, "all damage that spells and abilities would deal to it is prevented").
word(rule, spared_enemy_effect_damage, "all damage that enemy spells and abilities would deal to it is prevented").
word(rule, weakens_more(number), "its spells and abilities take {0} more Might from a unit that they target and take Might from").
word(rule, ignores_tank, "you ignore Tank while assigning combat damage at this place").
word(rule, ties_recall_all, "when its attack ends in a tie, all the units there are recalled").
word(rule, cannot(ban), "can't {0}").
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
