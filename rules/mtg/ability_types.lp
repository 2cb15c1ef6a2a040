% An ability's type follows from its parts.

has_cost(Text) :- part(Text, (tap; pay_mana(_); loyalty(_))).
event(Text, Event) :- part(Text, Event), Event = (land_tapped; spell_cast; upkeep).
states(Text) :- part(Text, (enchanted(_); each_creature(_); vanilla_bonus(_, _))).
makes_mana(Text) :- part(Text, (add_mana(_); give_mana(_))).

wants(Text, any) :- part(Text, damage(_)).
wants(Text, player) :- part(Text, give_mana(_)).
wants(Text, creature) :- part(Text, until_end_of_turn(_)).
wants(Text, spell) :- part(Text, counter_spell).
wants(Text, ability) :- part(Text, counter_ability).

type(Text, activated) :- has_cost(Text).
type(Text, triggered) :- event(Text, _).
type(Text, static) :- states(Text).
type(Text, spell) :- text_of(_, Text), not has_cost(Text), not event(Text, _), not states(Text).

loyalty_ability(Text) :- part(Text, loyalty(_)).

% Making mana is not enough: a target, a loyalty cost, or a trigger other than a mana ability puts it on the stack.
mana_ability(Text) :- has_cost(Text), makes_mana(Text), not wants(Text, _), not loyalty_ability(Text).
mana_ability(Text) :- event(Text, land_tapped), makes_mana(Text), not wants(Text, _).
