% Copy effects (479.1). A copy takes what is printed on the original, or on whatever that is itself a copy of.

needs(Item, Model) :- instruction(Item, copy(Model, _)).
copying(Item, Object, Model) :- acts(Item, copy(Whom, _), Object, _), value(Item, Whom, Model), in_play(Object), card(Model, _).
confers(Item, Object, copy(Model)) :- copying(Item, Object, Model), not copies(Model, _).
confers(Item, Object, copy(Original)) :- copying(Item, Object, Model), copies(Model, Original).

% The latest copy effect wins (482).
copies(Object, Original) :- holds(lasting(N, Object, copy(Original), _)), N = #max { K : holds(lasting(K, Object, copy(_), _)) }.

% What a scenario prints on an object is copied with the rest.
copyable_might(Object, Might) :- copies(Object, Original), holds(printed_might(Original, Might)).
keyword_instance(Object, Keyword, Value, printed(N)) :- copies(Object, Original), holds(printed(N, Original, Keyword, Value)).

% ---- An Equipment whose effect text is a copy of its unit's own text gives that unit all of it a second time

echoes(Gear, Unit) :- copies_text(Ability), ability(Card, Ability), card(Gear, Card), holds(attached(Gear, Unit)).
bears(Unit, Ability, Gear) :- echoes(Gear, Unit), card(Unit, Card), ability(Card, Ability).
keyword_instance(Unit, Keyword, 1, Gear) :- echoes(Gear, Unit), card(Unit, Card), keyword(Card, Keyword).
keyword_instance(Unit, Keyword, Value, Gear) :- echoes(Gear, Unit), card(Unit, Card), keyword(Card, Keyword, Value).
keyword_instance(Unit, Keyword, Value, (Gear, N)) :-
    echoes(Gear, Unit), holds(printed(N, Unit, Keyword, Value)), not copies(Unit, _).
keyword_instance(Unit, Keyword, Value, (Gear, N)) :-
    echoes(Gear, Unit), copies(Unit, Original), holds(printed(N, Original, Keyword, Value)).

% It should keep the text that the unit had as it was attached, and that is not recorded.
unsure(effects_in_unknown_order(Unit)) :- echoes(_, Unit), given(Unit, copy(_), _).
unsure(effects_in_unknown_order(Unit)) :-
    echoes(_, Unit), holds(lasting(_, Unit, copy(_), Until)), expires(Until), not departs(Unit).
