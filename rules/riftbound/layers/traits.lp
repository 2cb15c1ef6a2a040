% An object's keywords and Might, from its print and from what modifies it.

% modified(Object, Change, Origin): a lasting effect or a passive ability changes the object.
% @rule layers
modified(Object, Change, lasting(N)) :- holds(lasting(N, Object, Change, _)).
modified(Object, Change, Text) :- holds(applied(Text, Object, Change)).

% Every instance of a keyword counts, with its value (1 if it has none) and where it comes from.
% keyword_instance(Object, Keyword, Value, Origin): one instance of a keyword on the object.
% @rule keywords
keyword_instance(Object, Keyword, 1, Object) :- card(Object, Card), keyword(Card, Keyword).
keyword_instance(Object, Keyword, Value, Object) :- card(Object, Card), keyword(Card, Keyword, Value).
keyword_instance(Object, Keyword, Value, printed(N)) :- holds(printed(N, Object, Keyword, Value)), not copies(Object, _).
keyword_instance(Object, Keyword, Value, Origin) :- modified(Object, keyword(Keyword, Value), Origin).

% has(Object, Keyword): it has the keyword.
% @rule keywords
has(Object, Keyword) :- keyword_instance(Object, Keyword, _, _).

% keyword_value(Object, Keyword, Total): the sum of the values of its instances.
% @rule keywords_add_up
keyword_value(Object, Keyword, Total) :-
    keyword_instance(Object, Keyword, _, _),
    Total = #sum { Value, Origin : keyword_instance(Object, Keyword, Value, Origin) }.

% copyable_might(Object, Might): its printed or copied Might.
% @rule might
copyable_might(Object, Might) :- card(Object, Card), printed_might(Card, Might).
copyable_might(Object, Might) :- holds(printed_might(Object, Might)), not copies(Object, _).

% Of several effects that set a base Might, the latest wins (layers/timestamps.lp).
% rebased(Object, Might): an effect sets its base Might to this.
% @rule base_might
last_given(Object, N, Might) :-
    holds(lasting(N, Object, base_might(Might), _)), N = #max { K : holds(lasting(K, Object, base_might(_), _)) }.
last_passive(Object, Text, Might) :- sequenced(Object, base, N, Text, Might), not sequenced(Object, base, N + 1, _, _).
superseded(Object) :- last_passive(Object, Text, _), last_given(Object, N, _), holds(began_after(Text, given(Object, N))).
rebased(Object, Might) :- last_given(Object, _, Might), not superseded(Object).
rebased(Object, Might) :- last_passive(Object, _, Might), superseded(Object).
rebased(Object, Might) :- last_passive(Object, _, Might), not last_given(Object, _, _).

% base_might(Object, Might): its Might before anything is added.
% @rule base_might
base_might(Object, Might) :- copyable_might(Object, Might), not rebased(Object, _).
base_might(Object, Might) :- rebased(Object, Might), copyable_might(Object, _).

% might_change(Unit, Change, Origin): something adds to its Might, or takes from it.
% @rule arithmetic
might_change(Unit, Change, Origin) :- modified(Unit, might(Change), Origin).

% @rule buff_might
might_change(Unit, 1, buff) :- holds(status(Unit, buffed)).

% plain_might(Unit, Might): its base Might with all changes but passive ones "to a minimum of".
% @rule arithmetic
plain_might(Unit, Base + Changes) :-
    base_might(Unit, Base), Changes = #sum { Change, Origin : might_change(Unit, Change, Origin) }.

% A passive reduction "to a minimum of" depends on all the other arithmetic, so it comes last.
% Several of them apply in the order of their timestamps.
% floored(Unit, N, Might): its Might after the first N reductions that have a minimum.
% @rule dependency
might_floor(Unit, Floor) :- holds(applied(_, Unit, might(_, Floor))).
floored(Unit, 0, Might) :- plain_might(Unit, Might), might_floor(Unit, _).
floored(Unit, N, Might) :- floored(Unit, N - 1, Might), sequenced(Unit, floor, N, _, Floor), Might <= Floor.
floored(Unit, N, Before + Less) :- lowered(Unit, N, Before, Less, Floor), Before + Less >= Floor.
floored(Unit, N, Floor) :- lowered(Unit, N, Before, Less, Floor), Before + Less < Floor.
lowered(Unit, N, Before, Less, Floor) :-
    floored(Unit, N - 1, Before), sequenced(Unit, floor, N, Text, Floor), Before > Floor,
    holds(applied(Text, Unit, might(Less, Floor))).

% summed_might(Unit, Might): its Might with every change, which may be below 0.
% @rule arithmetic
summed_might(Unit, Might) :- plain_might(Unit, Might), not might_floor(Unit, _).
summed_might(Unit, Might) :- floored(Unit, N, Might), not sequenced(Unit, floor, N + 1, _, _).

% Might below zero is kept for the arithmetic, and is read as zero by everything else.
% might(Unit, Might): its Might as cards and combat read it, never below 0.
% @rule negative_might
might(Unit, Might) :- summed_might(Unit, Might), Might >= 0.
might(Unit, 0) :- summed_might(Unit, Might), Might < 0.

% arithmetic_might(Unit, Might): the Might from which further changes start.
% @rule negative_might
arithmetic_might(Unit, Might) :- summed_might(Unit, Might), not in_force(negative_might_is_zero).
arithmetic_might(Unit, Might) :- might(Unit, Might), in_force(negative_might_is_zero).

% damage(Unit, Damage): the damage marked on it, or 0.
% @rule dealing_damage
damage(Unit, Damage) :- holds(damage(Unit, Damage)).
damage(Unit, 0) :- unit(Unit), not holds(damage(Unit, _)).

% Lethal damage is never zero.
% lethally_damaged(Unit): it has enough damage to die in a cleanup.
% @rule lethal_damage
lethally_damaged(Unit) :- holds(damage(Unit, Damage)), unit(Unit), might(Unit, Might), Damage >= Might.

% Tokens and stand-ins cost nothing.
% printed_cost(Card, Energy, Power): the card's cost, or 0 if it has none.
% @rule printed_cost
printed_cost(Card, Energy, Power) :- cost(Card, Energy, Power).
printed_cost(Card, 0, 0) :- type(Card, _), not cost(Card, _, _).

% A spell on the chain has the cost of its card.
% face(Thing, Card): the card whose cost an object or a spell on the chain has.
% appraising: something in this step reads a printed cost.
% @rule printed_cost
face(Object, Card) :- appraising, card(Object, Card).
face(Item, Card) :- holds(item(Item, card, Object, _, _)), face(Object, Card).

% "If it didn't already" depends on every other grant of that keyword, so it comes last and never adds to one.
% fills_in(Object, Keyword): it has the keyword only by an effect that gives it to those that lack it.
% @rule dependency
fills_in(Object, Keyword) :- holds(applied(_, Object, rule(has_if_lacking(Keyword)))), not keyword_instance(Object, Keyword, _, _).
has(Object, Keyword) :- fills_in(Object, Keyword).
keyword_value(Object, Keyword, 1) :- fills_in(Object, Keyword).
