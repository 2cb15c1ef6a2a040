% Bonus Damage, and damage of which any amount is lethal.

% ---- Bonus Damage is for a spell's or ability's own damage, and not for what it has a unit deal

% @rule bonus_damage
needs(Text, Amount) :- ruling(Text, _, (bonus_damage(Amount); takes_bonus_damage(Amount))).

% dealt_bonus(Item, More, Text): the item's own damage is that much more.
% taken_bonus(Unit, More, Text): spells and abilities deal that much more to this unit.
% @rule bonus_damage
bonus_of(Subject, More, Text) :- ruled(Subject, bonus_damage(Amount), Text), value(Text, Amount, More), More > 0.
dealt_bonus(Item, More, Text) :- running(Item), holds(item(Item, _, _, _, Player)), bonus_of(Player, More, Text).
dealt_bonus(Item, More, Text) :- running(Item), holds(item(Item, _, Source, _, _)), bonus_of(Source, More, Text).
dealt_bonus(Item, More, Text) :- running(Item), bonus_of(Item, More, Text).
taken_bonus(Unit, More, Text) :- ruled(Unit, takes_bonus_damage(Amount), Text), value(Text, Amount, More), More > 0.

% A spell's own bonus works as it resolves.
% @rule bonus_damage
works(Card, Ability, Origin) :- passive(Ability, me, bonus_damage(_)), bears(Card, Ability, Origin), holds(in(Card, chain)).

% A standing bonus for the cards that are played covers them on the chain. A delayed one is handed to the card.
% @rule bonus_damage
in_range(Text, Name, Card) :-
    ruling(Text, all(Name), bonus_damage(_)), sought(Text, Name, card_being_played), holds(in(Card, chain)),
    not holds(delayed(Text, _, _, _, _)).
keeps_bonus(Card, More, Text) :- does(Root), playing(Root, Card, _), bonus_of(Card, More, Text), holds(delayed(Text, _, _, _, _)).
given(Card, rule(bonus_damage(More), Source), for_good) :- keeps_bonus(Card, More, Text), active(Text, _, Source, _).

% A split grows as a whole, and may then have as many more targets.
% more_targets(Root, N, More, Text): Bonus Damage allows a split that many more targets.
% @rule bonus_on_a_split
more_targets(Root, N, More, Text) :-
    using(Root, Ability, Source, Player), effect(Ability, _, split(_), target(N)), bonus_of((Source; Player), More, Text).

% A bonus that all its targets take is a bonus of the split. The rules do not say how one for only some of them fits in.
% @rule bonus_on_a_split
more_targets(Root, N, More, Text) :-
    taken_bonus(_, More, Text), using(Root, Ability, _, _), effect(Ability, _, split(_), target(N)).
bonus_lacking(Action, Slot, More, Text) :-
    taken_bonus(_, More, Text), aiming(Root, Slot, Ability, N), effect(Ability, _, split(_), target(N)), complete(Root, Action),
    picked(Action, Slot, Unit), not taken_bonus(Unit, More, Text).
refused(Action, needs_target) :-
    bonus_lacking(Action, Slot, _, _), draft(Root, Action), how_many(Root, Slot, _, Most),
    #sum { 1, Unit : picked(Action, Slot, Unit); More, bonus, Text : bonus_lacking(Action, Slot, More, Text) } > Most.

% split_bonus(Item, More, Text): a bonus on its targets adds that much to the item's split.
% @rule bonus_on_a_split
uneven_bonus(Item, Unit, Text) :-
    taken_bonus(Unit, More, Text), acts(Item, split(_), Unit, _), acts(Item, split(_), Other, _),
    not taken_bonus(Other, More, Text).
unsure(split_with_bonus(Unit)) :- uneven_bonus(_, Unit, _), not holds(reading(split_with_bonus, _)).
for_each_share(Item, Text) :- uneven_bonus(Item, _, Text), holds(reading(split_with_bonus, each)).
split_bonus(Item, More, Text) :- taken_bonus(Unit, More, Text), acts(Item, split(_), Unit, _), not for_each_share(Item, Text).
adds(noted(Item, bonus_on_share(Step), Text)) :- for_each_share(Item, Text), doing(perform(Item, Step, _, _)).

% ---- Whose damage it is matters only to a card that asks

% @rule whose_damage
adds(status(Unit, marked_by(Player))) :-
    holds(rule_in_game(any_damage_lethal)), happens(damage(Unit, _), by(Player, _, _)), unit(Unit).
adds(status(Unit, marked_by(nobody))) :- stated_rule(any_damage_lethal), holds(damage(Unit, _)).
drops(status(Unit, marked_by(Player))) :- happens(heal(Unit), _), holds(status(Unit, marked_by(Player))).

% @rule whose_damage
kills_with_any(Player, Unit) :- ruled(Player, any_damage_lethal, _), unit_at(Unit, Other, _), opposed(Player, Other).
lethally_damaged(Unit) :- kills_with_any(Player, Unit), holds(status(Unit, marked_by(Player))).
marked_by_whom(Unit) :- kills_with_any(_, Unit), holds(status(Unit, marked_by(nobody))).
lethally_damaged(Unit) :- marked_by_whom(Unit), holds(reading(whose_damage, theirs)).
unsure(whose_damage(Unit)) :- marked_by_whom(Unit), not lethally_damaged(Unit), not holds(reading(whose_damage, _)).
