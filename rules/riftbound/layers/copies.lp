% Copy effects. A copy takes what is printed on the original, or on whatever that is itself a copy of.

% copying(Item, Object, Model): an instruction makes the object a copy in this step.
% @rule copying
needs(Item, Model) :- instruction(Item, copy(Model, _)).
copying(Item, Object, Model) :- acts(Item, copy(Whom, _), Object, _), value(Item, Whom, Model), in_play(Object), card(Model, _).
confers(Item, Object, copy(Model)) :- copying(Item, Object, Model), not copies(Model, _).
confers(Item, Object, copy(Original)) :- copying(Item, Object, Model), copies(Model, Original).

% The latest copy effect wins.
% copies(Object, Original): the object is now a copy of that one.
% @rule copying
copies(Object, Original) :- holds(lasting(N, Object, copy(Original), _)), N = #max { K : holds(lasting(K, Object, copy(_), _)) }.

% What a scenario prints on an object is copied with the rest.
% @rule copying
copyable_might(Object, Might) :- copies(Object, Original), holds(printed_might(Original, Might)).
keyword_instance(Object, Keyword, Value, printed(N)) :- copies(Object, Original), holds(printed(N, Original, Keyword, Value)).

% ---- An Equipment whose effect text is a copy of its unit's own text gives that unit all of it a second time

% @rule copying, effect_text
echoes(Gear, Unit) :- copies_text(Ability), ability(Card, Ability), card(Gear, Card), holds(attached(Gear, Unit)).
echoed(Gear, Unit, Original) :- echoes(Gear, Unit), holds(text_from(Gear, Original)).
echoed(Gear, Unit, Original) :- echoes(Gear, Unit), copies(Unit, Original), not holds(text_from(Gear, _)).
echoed(Gear, Unit, Unit) :- echoes(Gear, Unit), not copies(Unit, _), not holds(text_from(Gear, _)).
echoed_card(Gear, Unit, Card) :- echoed(Gear, Unit, Original), holds(object(Original, Card, _)).
bears(Unit, Ability, Gear) :- echoed_card(Gear, Unit, Card), ability(Card, Ability).
keyword_instance(Unit, Keyword, 1, Gear) :- echoed_card(Gear, Unit, Card), keyword(Card, Keyword).
keyword_instance(Unit, Keyword, Value, Gear) :- echoed_card(Gear, Unit, Card), keyword(Card, Keyword, Value).
keyword_instance(Unit, Keyword, Value, (Gear, N)) :- echoed(Gear, Unit, Original), holds(printed(N, Original, Keyword, Value)).

% It keeps the text that the unit had as it was attached, whatever the unit then becomes.
% @rule copying, effect_text
changes_face(Unit) :- echoes(_, Unit), given(Unit, copy(_), _).
changes_face(Unit) :- echoes(_, Unit), holds(lasting(_, Unit, copy(_), Until)), expires(Until).
adds(text_from(Gear, Original)) :- changes_face(Unit), echoed(Gear, Unit, Original), not comes_loose(Gear).
drops(text_from(Gear, Original)) :- holds(text_from(Gear, Original)), comes_loose(Gear).
