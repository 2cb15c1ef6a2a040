% Naming a spell or a tag, and descriptions that go by a card's name.

% @rule naming
fits(Context, Thing, called(Card)) :- probe(Context, Thing, called(Card)), trait(Context, Thing, card(Card)).

% ---- A player names a spell by picking any copy of it. Picking nothing names one that is not in this game.

% @rule naming
queued(consequences, decide(Player, name_spell(Item))) :- acts(Item, name_a(spell), Player, _).

% naming_spell(Root): the answer names a spell.
% @rule naming
naming_spell(Root) :- deciding(Root, name_spell(_)).
slot(Root, (1, 0), pick) :- naming_spell(Root).
fault(Root, pick, picking) :- naming_spell(Root).
how_many(Root, pick, 0, 1) :- naming_spell(Root).
considers(Root, pick, Object) :- naming_spell(Root), holds(object(Object, Card, _)), type(Card, spell).

% The source remembers every name, for as long as it stays on the board.
% @rule naming
spell_named(Source, Card) :-
    decided(name_spell(Item)), chose(pick, Object), holds(object(Object, Card, _)), holds(item(Item, _, Source, _, _)),
    not holds(lost(Item, Source)).
adds(status(Source, named_spell(Card))) :- spell_named(Source, Card).
told(picks_out(Player, Object), picking) :- does(answer(Player, name_spell(_))), chose(pick, Object).

% @rule naming
fits(Context, Thing, as_named(spell)) :-
    probe(Context, Thing, as_named(spell)), context(Context, _, Source, _), holds(status(Source, named_spell(Card))),
    trait(Context, Thing, card(Card)).

% ---- A tag is picked as tag(Tag). Picking nothing names one that nothing in this game can have.

% naming_tag(Root): the answer names a tag.
% @rule naming
adds(tag_in_game(Tag)) :- stated_verb(name_a(tag)), in_game(Card), tag(Card, Tag).
adds(tag_in_game(Tag)) :- stated_verb(name_a(tag)), stated_change(tag(Tag)).
queued(consequences, decide(Player, name_tag(Item))) :- acts(Item, name_a(tag), Player, _).
naming_tag(Root) :- deciding(Root, name_tag(_)).
slot(Root, (1, 0), pick) :- naming_tag(Root).
fault(Root, pick, picking) :- naming_tag(Root).
how_many(Root, pick, 0, 1) :- naming_tag(Root).
considers(Root, pick, tag(Tag)) :- naming_tag(Root), holds(tag_in_game(Tag)).
considers(Root, pick, tag(Tag)) :- named(Root, pick, tag(Tag)).
adds(status(Source, named_tag(Tag))) :- decided(name_tag(Item)), chose(pick, tag(Tag)), holds(item(Item, _, Source, _, _)).
told(picks_out(Player, Tag), picking) :- does(answer(Player, name_tag(_))), chose(pick, Tag).

% A set-up does not say which tag was named.
% @rule naming
adds(tag_unknown(Object)) :- setting_up, on_board(Object), bears(Object, Ability, _), effect(Ability, _, name_a(tag), _).
drops(tag_unknown(Object)) :- holds(tag_unknown(Object)), departs(Object).
unreadable(named_in_setup(Source)) :-
    probe(Context, _, as_named(tag)), context(Context, _, Source, _), holds(tag_unknown(Source)).

% @rule naming
tag_sought(Context, Thing, Tag) :-
    probe(Context, Thing, as_named(tag)), context(Context, _, Source, _), holds(status(Source, named_tag(Tag))).
probe(Context, Thing, tag(Tag)) :- tag_sought(Context, Thing, Tag).
fits(Context, Thing, as_named(tag)) :- tag_sought(Context, Thing, Tag), fits(Context, Thing, tag(Tag)).
