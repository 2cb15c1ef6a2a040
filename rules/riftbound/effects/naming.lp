% Naming a spell (759 to 762), and descriptions that go by a card's name.

fits(Context, Thing, called(Card)) :- probe(Context, Thing, called(Card)), trait(Context, Thing, card(Card)).

% ---- A player names a spell by picking any copy of it. Picking nothing names one that is not in this game.

queued(40, decide(Player, name_spell(Item))) :- acts(Item, name_a_spell, Player, _).

naming_spell(Root) :- deciding(Root, name_spell(_)).
slot(Root, (1, 0), pick) :- naming_spell(Root).
fault(Root, pick, picking) :- naming_spell(Root).
how_many(Root, pick, 0, 1) :- naming_spell(Root).
considers(Root, pick, Object) :- naming_spell(Root), holds(object(Object, Card, _)), type(Card, spell).

% The source remembers every name, for as long as it stays on the board.
spell_named(Source, Card) :-
    decided(name_spell(Item)), chose(pick, Object), holds(object(Object, Card, _)), holds(item(Item, _, Source, _, _)),
    not holds(lost(Item, Source)).
adds(status(Source, named_spell(Card))) :- spell_named(Source, Card).
told(picks_out(Player, Object), picking) :- does(answer(Player, name_spell(_))), chose(pick, Object).

fits(Context, Thing, called_as_named) :-
    probe(Context, Thing, called_as_named), context(Context, _, Source, _), holds(status(Source, named_spell(Card))),
    trait(Context, Thing, card(Card)).
