% An object's keywords and Might, from its print and from what modifies it (143, 479, 703).

modified(Object, Change, lasting(N)) :- holds(lasting(N, Object, Change, _)).
modified(Object, Change, Text) :- holds(applied(Text, Object, Change)).

% Every instance of a keyword counts, with its value (1 if it has none) and where it comes from.
keyword_instance(Object, Keyword, 1, Object) :- card(Object, Card), keyword(Card, Keyword).
keyword_instance(Object, Keyword, Value, Object) :- card(Object, Card), keyword(Card, Keyword, Value).
keyword_instance(Object, Keyword, Value, printed(N)) :- holds(printed(N, Object, Keyword, Value)), not copies(Object, _).
keyword_instance(Object, Keyword, Value, Origin) :- modified(Object, keyword(Keyword, Value), Origin).

has(Object, Keyword) :- keyword_instance(Object, Keyword, _, _).
keyword_value(Object, Keyword, Total) :-
    keyword_instance(Object, Keyword, _, _),
    Total = #sum { Value, Origin : keyword_instance(Object, Keyword, Value, Origin) }.

copyable_might(Object, Might) :- card(Object, Card), printed_might(Card, Might).
copyable_might(Object, Might) :- holds(printed_might(Object, Might)), not copies(Object, _).

% Of several effects that set a base Might, the latest wins (482). Only those that were given carry a timestamp.
rebased(Object, Might) :-
    holds(lasting(N, Object, base_might(Might), _)), N = #max { K : holds(lasting(K, Object, base_might(_), _)) }.
rebased(Object, Might) :- holds(applied(_, Object, base_might(Might))).
unsure(effects_in_unknown_order(Object)) :- rebased(Object, One), rebased(Object, Other), One < Other.

base_might(Object, Might) :- copyable_might(Object, Might), not rebased(Object, _).
base_might(Object, Might) :- rebased(Object, Might), copyable_might(Object, _).

might_change(Unit, Change, Origin) :- modified(Unit, might(Change), Origin).
might_change(Unit, 1, buff) :- holds(status(Unit, buffed)).

plain_might(Unit, Base + Changes) :-
    base_might(Unit, Base), Changes = #sum { Change, Origin : might_change(Unit, Change, Origin) }.

% A passive reduction "to a minimum of" depends on all the other arithmetic, so it comes last (481).
might_floor(Unit, Floor) :- holds(applied(_, Unit, might(_, Floor))).
unsure(effects_in_unknown_order(Unit)) :- might_floor(Unit, One), might_floor(Unit, Other), One < Other.

summed_might(Unit, Might) :- plain_might(Unit, Might), not might_floor(Unit, _).
summed_might(Unit, Might) :- plain_might(Unit, Might), might_floor(Unit, Floor), Might <= Floor.
summed_might(Unit, Might) :-
    plain_might(Unit, Plain), might_floor(Unit, Floor), Plain > Floor,
    Less = #sum { N, Text : holds(applied(Text, Unit, might(N, Floor))) }, Might = #max { V : V = (Floor; Plain + Less) }.

% Might below zero is kept for the arithmetic, and is read as zero by everything else.
might(Unit, Might) :- summed_might(Unit, Might), Might >= 0.
might(Unit, 0) :- summed_might(Unit, Might), Might < 0.

arithmetic_might(Unit, Might) :- summed_might(Unit, Might), not in_force(negative_might_is_zero).
arithmetic_might(Unit, Might) :- might(Unit, Might), in_force(negative_might_is_zero).

damage(Unit, Damage) :- holds(damage(Unit, Damage)).
damage(Unit, 0) :- unit(Unit), not holds(damage(Unit, _)).

% Lethal damage is never zero.
lethally_damaged(Unit) :- holds(damage(Unit, Damage)), unit(Unit), might(Unit, Might), Damage >= Might.

% Tokens and stand-ins cost nothing (185.3.a).
printed_cost(Card, Energy, Power) :- cost(Card, Energy, Power).
printed_cost(Card, 0, 0) :- type(Card, _), not cost(Card, _, _).

% A spell on the chain has the cost of its card.
face(Object, Card) :- appraising, card(Object, Card).
face(Item, Card) :- holds(item(Item, card, Object, _, _)), face(Object, Card).
