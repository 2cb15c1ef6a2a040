% Timestamps of passive abilities, kept only where the order matters: a base Might, and a loss "to a minimum of".
% An effect that was given has its number for a timestamp (layers/lasting.lp).

% @rule timestamps
order_matters(Text) :- granting(Text, _, (base_might(_); might(_, _))), doing(layers(_)).
adds(stamped(Text)) :- order_matters(Text), not holds(stamped(Text)).
adds(began_after(Text, Other)) :- order_matters(Text), not holds(stamped(Text)), holds(stamped(Other)), order_matters(Other).
adds(began_after(Text, given(Object, N))) :-
    order_matters(Text), not holds(stamped(Text)), holds(lasting(N, Object, base_might(_), _)).

% Text that stops working loses its timestamp.
% @rule timestamps
lapsed(Text) :- doing(layers(_)), holds(stamped(Text)), not order_matters(Text).
drops(stamped(Text)) :- lapsed(Text).
drops(began_after(Text, Other)) :- holds(began_after(Text, Other)), lapsed((Text; Other)).
drops(began_after(Text, given(Object, N))) :-
    holds(began_after(Text, given(Object, N))), not holds(lasting(N, Object, base_might(_), _)).

% sequenced(Object, Kind, N, Text, Value): by timestamp, the Nth passive that sets its `base` Might or has a `floor`.
% @rule timestamps
in_sequence(Object, base, Text, Might) :- holds(applied(Text, Object, base_might(Might))).
in_sequence(Object, floor, Text, Floor) :- holds(applied(Text, Object, might(_, Floor))).
age(Text, Older) :- in_sequence(_, _, Text, _), Older = #count { Other : holds(began_after(Text, Other)), holds(stamped(Other)) }.
turn_key(Object, Kind, Text, Value, (Older, Value, Text)) :-
    in_sequence(Object, Kind, Text, Value), age(Text, Older), not holds(reading(same_timestamp, highest_first)).
turn_key(Object, Kind, Text, Value, (Older, -Value, Text)) :-
    in_sequence(Object, Kind, Text, Value), age(Text, Older), holds(reading(same_timestamp, highest_first)).
sequenced(Object, Kind, N, Text, Value) :-
    turn_key(Object, Kind, Text, Value, Key), N = #count { Other : turn_key(Object, Kind, _, _, Other), Other <= Key }.

% A set-up does not say which of its objects came first.
% @rule timestamps
unsure(same_timestamp(Object)) :-
    in_sequence(Object, Kind, Text, One), in_sequence(Object, Kind, Other, Two), One < Two, age(Text, Older), age(Other, Older),
    not holds(reading(same_timestamp, _)), not setting_up.
