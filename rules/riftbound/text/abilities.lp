% Which abilities an object has, which of them are switched on, and what its passive abilities rule (360 to 366).
%
% Card text is read in a context: context(Context, Ability, Source, Player) says whose "me" and "you" are meant.
% An ability that is switched on is the context text(Source, Ability, Origin), or delayed(N, Source).

bears(Object, Ability, Object) :- card(Object, Card), ability(Card, Ability).
bears(Unit, Ability, Gear) :- holds(attached(Gear, Unit)), card(Gear, Card), effect_text(Card, Ability).
bears(Object, Ability, Origin) :- modified(Object, ability(Ability), Origin).

% Abilities work in play, unless they say where else. An attached card's own text does not work (718.2).
switched_off(Object, Object) :- holds(attached(Object, _)).
switched_off(Object, printed(N)) :- holds(attached(Object, _)), holds(printed(N, Object, _, _)).

standing(Ability) :- concerns(Ability, _, _).
standing(Ability) :- grants(Ability, _, _).
standing(Ability) :- passive(Ability, _, _).

works(Object, Ability, Origin) :-
    standing(Ability), bears(Object, Ability, Origin), in_play(Object), not works_in(Ability, _),
    not switched_off(Object, Origin).
works(Object, Ability, Origin) :- works_in(Ability, Zone), bears(Object, Ability, Origin), holds(in(Object, Zone)).
works(Object, Ability, Origin) :- works_in(Ability, play), bears(Object, Ability, Origin), being_played(Object).

being_played(Card) :- playing(_, Card, _).
being_played(Card) :- lands(_, Card, _).

% "You" on an uncontrolled battlefield is nobody (190.6.d).
active(text(Object, Ability, Origin), Ability, Object, Player) :- works(Object, Ability, Origin), controller(Object, Player).
active(text(Place, Ability, Origin), Ability, Place, nobody) :-
    works(Place, Ability, Origin), battlefield(Place), not holds(controls(_, Place)).
active(Text, Ability, Source, Player) :- holds(delayed(Text, Source, Ability, Player, _)).

context(Text, Ability, Source, Player) :- active(Text, Ability, Source, Player).
recalls(Text, Text) :- holds(delayed(Text, _, _, _, _)).

% ---- Passive abilities that bend a rule. Those that change Might or keywords are in position/layers.lp.

ruling(Text, Whom, Rule) :- active(Text, Ability, _, _), passive(Ability, Whom, Rule).
consulted(Text) :- ruling(Text, _, _).
needs(Text, Whom) :- ruling(Text, Whom, _).

ruled(Subject, Rule, Text) :- ruling(Text, Whom, Rule), value(Text, Whom, Subject), not unmet(Text).

% A rule that an object was given, or is granted, binds it like one of its own.
rule_on(Object, Rule, text(Source, lasting(N), Object)) :- holds(lasting(N, Object, rule(Rule, Source), _)).
rule_on(Object, Rule, Text) :- holds(applied(Text, Object, rule(Rule))).
ruled(Object, Rule, Text) :- rule_on(Object, Rule, Text).
ruling(text(Source, lasting(N), Object), nobody, Rule) :- holds(lasting(N, Object, rule(Rule, Source), _)).
ruling(Text, nobody, Rule) :- holds(applied(Text, _, rule(Rule))).

% The item that gave it is gone, so only a plain number still means something.
unsure(change_not_modelled(Object)) :-
    rule_on(Object, _, Text), not context(Text, _, _, _), needs(Text, Amount), Amount >= (), Amount != nobody.
unsure(change_not_modelled(Object)) :- rule_on(Object, _, Text), not context(Text, _, _, _), seeks(Text, _).

% A card review asks which passive abilities apply to something.
at_work(Ability) :- auditing, ruled(_, _, Text), context(Text, Ability, _, _).
at_work(Ability) :- auditing, holds(applied(Text, _, _)), active(Text, Ability, _, _).
