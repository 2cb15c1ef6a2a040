% Which abilities an object has, which of them are switched on, and what its passive abilities rule.
%
% Card text is read in a context: context(Context, Ability, Source, Player) says whose "me" and "you" are meant.
% An ability that is switched on is the context text(Source, Ability, Origin), or delayed(N, Source).

% bears(Object, Ability, Origin): the object has the ability, from its own print or from that origin.
% @rule abilities
bears(Object, Ability, Object) :- card(Object, Card), ability(Card, Ability).

% @rule effect_text
bears(Unit, Ability, Gear) :- holds(attached(Gear, Unit)), card(Gear, Card), effect_text(Card, Ability).

% @rule ability_effects
bears(Object, Ability, Origin) :- modified(Object, ability(Ability), Origin).

% Abilities work in play, unless they say where else. An attached card's own text does not work.
% switched_off(Object, Origin): the object's text of that origin is inactive.
% @rule attached_text_inactive
switched_off(Object, Object) :- holds(attached(Object, _)).
switched_off(Object, printed(N)) :- holds(attached(Object, _)), holds(printed(N, Object, _, _)).

% @rule passive_abilities
standing(Ability) :- concerns(Ability, _, _).
standing(Ability) :- grants(Ability, _, _).
standing(Ability) :- passive(Ability, _, _).

% works(Object, Ability, Origin): the object is where that ability of its works.
% @rule passive_abilities
works(Object, Ability, Origin) :-
    standing(Ability), bears(Object, Ability, Origin), in_play(Object), not works_in(Ability, _),
    not switched_off(Object, Origin).

% @rule passives_off_the_board
works(Object, Ability, Origin) :- works_in(Ability, Zone), bears(Object, Ability, Origin), holds(in(Object, Zone)).
works(Object, Ability, Origin) :- works_in(Ability, play), bears(Object, Ability, Origin), being_played(Object).

% being_played(Card): it is being played, up to the moment when it is finalized.
% @rule passives_off_the_board
being_played(Card) :- playing(_, Card, _).
being_played(Card) :- lands(_, Card, _).

% "You" on an uncontrolled battlefield is nobody.
% active(Text, Ability, Source, Player): a passive, triggered or replacement ability that is switched on, and whose it is.
% @rule battlefield_abilities, controller
active(text(Object, Ability, Origin), Ability, Object, Player) :- works(Object, Ability, Origin), controller(Object, Player).
active(text(Place, Ability, Origin), Ability, Place, nobody) :-
    works(Place, Ability, Origin), battlefield(Place), not holds(controls(_, Place)).

% @rule delayed_abilities
active(Text, Ability, Source, Player) :- holds(delayed(Text, Source, Ability, Player, _)).

% context(Context, Ability, Source, Player): the ability's text is being read, with that source as "me" and that player as "you".
% recalls(Context, Holder): the context knows the notes of that item or delayed ability.
% @rule abilities
context(Text, Ability, Source, Player) :- active(Text, Ability, Source, Player).
recalls(Text, Text) :- holds(delayed(Text, _, _, _, _)).

% ---- Passive abilities that bend a rule. Those that change Might or keywords are in layers/layers.lp.

% ruling(Text, Whom, Rule): an ability that is switched on would bend a rule for those that Whom describes.
% @rule card_beats_rules, passive_abilities
ruling(Text, Whom, Rule) :- active(Text, Ability, _, _), passive(Ability, Whom, Rule).
consulted(Text) :- ruling(Text, _, _).
needs(Text, Whom) :- ruling(Text, Whom, _).

% ruled(Subject, Rule, Text): an ability bends a rule for this object or player, and its conditions are true.
% @rule card_beats_rules, passive_abilities
ruled(Subject, Rule, Text) :- ruling(Text, Whom, Rule), value(Text, Whom, Subject), not unmet(Text).

% A rule that an object was given, or is granted, binds it like one of its own.
% rule_on(Object, Rule, Text): the object was given, or is granted, a rule of its own.
% @rule ability_effects
rule_on(Object, Rule, text(Source, lasting(N), Object)) :- holds(lasting(N, Object, rule(Rule, Source), _)).
rule_on(Object, Rule, Text) :- holds(applied(Text, Object, rule(Rule))).
ruled(Object, Rule, Text) :- rule_on(Object, Rule, Text).
ruling(text(Source, lasting(N), Object), nobody, Rule) :- holds(lasting(N, Object, rule(Rule, Source), _)).
ruling(Text, nobody, Rule) :- holds(applied(Text, _, rule(Rule))).

% The item that gave it is gone, so only a plain number still means something.
% @rule ability_effects
unsure(change_not_modelled(Object)) :-
    rule_on(Object, _, Text), not context(Text, _, _, _), needs(Text, Amount), Amount >= (), Amount != nobody.
unsure(change_not_modelled(Object)) :- rule_on(Object, _, Text), not context(Text, _, _, _), seeks(Text, _).

% A card review asks which passive abilities apply to something.
% @rule none
at_work(Ability) :- auditing, ruled(_, _, Text), context(Text, Ability, _, _).
at_work(Ability) :- auditing, holds(applied(Text, _, _)), active(Text, Ability, _, _).
