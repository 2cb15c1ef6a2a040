% Effects that last for a while: changes to an object (479.4, 801.3), and delayed abilities (390 to 393).

needs(Item, Amount) :- instruction(Item, give((might(Amount); might(Amount, _); keyword(_, Amount)), _)).

given(Unit, might(N), Until) :- acts(Item, give(might(Amount), Until), Unit, _), unit(Unit), value(Item, Amount, N).
given(Object, keyword(Keyword, N), Until) :- acts(Item, give(keyword(Keyword, Amount), Until), Object, _), value(Item, Amount, N).

% A reduction "to a minimum of" is worked out once, and stays that size (479.4.b).
given(Unit, might(Change), Until) :-
    acts(Item, give(might(Amount, Floor), Until), Unit, _), unit(Unit), value(Item, Amount, N), summed_might(Unit, Might),
    Room = #min { V : V = (0; Floor - Might) }, Change = #max { V : V = (N; Room) }, Change != 0.

adds(lasting(Last + 1, Object, Change, Until)) :-
    given(Object, Change, Until), Last = #max { 0; N : holds(lasting(N, Object, _, _)) }.
stirred :- given(_, _, _).
told(is_given(Object, Change, Until), lasting_effects) :- given(Object, Change, Until).

drops(lasting(N, Object, Change, Until)) :- expires(Until), holds(lasting(N, Object, Change, Until)).

% ---- A delayed ability outlives its source. It knows the subjects of its maker's instructions, as earlier(N).

delays(delayed(Last + 1, Source), Item, Source, Ability, Player, Until) :-
    acts(Item, delay(Ability, Until), _, by(Player, Source, _)), Last = #max { 0; N : holds(delayed(delayed(N, _), _, _, _, _)) }.

adds(delayed(Text, Source, Ability, Player, Until)) :- delays(Text, _, Source, Ability, Player, Until).
adds(noted(Text, earlier(Step), Object)) :- delays(Text, Item, _, _, _, _), points_to(Item, subject(Step), Object).
adds(noted(Text, watched, Object)) :- delays(Text, Item, _, _, _, _), acts(Item, _, Object, _).
stirred :- delays(_, _, _, _, _, _).
told(delays(Source, Until), delayed_abilities) :- delays(_, _, Source, _, _, Until).

ends(Text) :- expires(Until), holds(delayed(Text, _, _, _, Until)).
drops(delayed(Text, Source, Ability, Player, Until)) :- ends(Text), holds(delayed(Text, Source, Ability, Player, Until)).
drops(noted(Text, Name, Value)) :- ends(Text), holds(noted(Text, Name, Value)).
drops(lost(Text, Object)) :- ends(Text), holds(lost(Text, Object)).
