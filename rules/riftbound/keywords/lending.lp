% Keywords that pass from one object to another.

% ---- Equipment that is made to give a keyword gives one instance, for as long as it is attached

keyword_instance(Unit, Keyword, 1, worn(Gear, Text)) :-
    holds(applied(Text, Gear, rule(gives_its_wearer(Keyword)))), holds(attached(Gear, Unit)).

% ---- "Give it my keywords" gives those that the lender has just then, with their values

needs(Item, Lender) :- instruction(Item, give(keywords_of(Lender), _)).
lends_keywords(Item, Lender, Object) :- acts(Item, give(keywords_of(Whose), _), Object, _), value(Item, Whose, Lender).
confers(Item, Object, keyword(Keyword, Value)) :- lends_keywords(Item, Lender, Object), keyword_value(Lender, Keyword, Value).

% The rules do not say what becomes of a keyword that comes with a text or a price.
unsure(change_not_modelled(Object)) :- lends_keywords(_, Lender, Object), bears(Lender, Ability, _), labelled(Ability, _).
unsure(change_not_modelled(Object)) :- lends_keywords(_, Lender, Object), has(Lender, Keyword), known_keyword(Keyword, with_text).
