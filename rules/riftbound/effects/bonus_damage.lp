% Bonus Damage (712 to 715), and damage of which any amount is lethal (142.4.c).

% ---- Bonus Damage is for a spell's or ability's own damage, and not for what it has a unit deal (418.6.b.3)

needs(Text, Amount) :- ruling(Text, _, (bonus_damage(Amount); takes_bonus_damage(Amount))).

bonus_of(Subject, More, Text) :- ruled(Subject, bonus_damage(Amount), Text), value(Text, Amount, More), More > 0.
dealt_bonus(Item, More, Text) :- running(Item), holds(item(Item, _, _, _, Player)), bonus_of(Player, More, Text).
dealt_bonus(Item, More, Text) :- running(Item), holds(item(Item, _, Source, _, _)), bonus_of(Source, More, Text).
dealt_bonus(Item, More, Text) :- running(Item), bonus_of(Item, More, Text).
taken_bonus(Unit, More, Text) :- ruled(Unit, takes_bonus_damage(Amount), Text), value(Text, Amount, More), More > 0.

% A spell's own bonus works as it resolves.
works(Card, Ability, Origin) :- passive(Ability, me, bonus_damage(_)), bears(Card, Ability, Origin), holds(in(Card, chain)).

% A standing bonus for the cards that are played covers them on the chain. A delayed one is handed to the card.
in_range(Text, Name, Card) :-
    ruling(Text, all(Name), bonus_damage(_)), sought(Text, Name, card_being_played), holds(in(Card, chain)),
    not holds(delayed(Text, _, _, _, _)).
keeps_bonus(Card, More, Text) :- does(Root), playing(Root, Card, _), bonus_of(Card, More, Text), holds(delayed(Text, _, _, _, _)).
given(Card, rule(bonus_damage(More), Source), for_good) :- keeps_bonus(Card, More, Text), active(Text, _, Source, _).

% A split grows as a whole, and may then have as many more targets (715.3).
more_targets(Root, N, More, Text) :-
    using(Root, Ability, Source, Player), effect(Ability, _, split(_), target(N)), bonus_of((Source; Player), More, Text).

% The rules do not say how a bonus for only some of its targets fits in.
unsure(split_with_bonus(Unit)) :- acts(_, split(_), Unit, _), taken_bonus(Unit, _, _).

% ---- Whose damage it is matters only to a card that asks (142.3)

adds(status(Unit, marked_by(Player))) :-
    holds(rule_in_game(any_damage_lethal)), happens(damage(Unit, _), by(Player, _, _)), unit(Unit).
adds(status(Unit, marked_by(nobody))) :- stated_rule(any_damage_lethal), holds(damage(Unit, _)).
drops(status(Unit, marked_by(Player))) :- happens(heal(Unit), _), holds(status(Unit, marked_by(Player))).

kills_with_any(Player, Unit) :- ruled(Player, any_damage_lethal, _), unit_at(Unit, Other, _), opposed(Player, Other).
lethally_damaged(Unit) :- kills_with_any(Player, Unit), holds(status(Unit, marked_by(Player))).
unsure(whose_damage(Unit)) :- kills_with_any(_, Unit), holds(status(Unit, marked_by(nobody))), not lethally_damaged(Unit).
