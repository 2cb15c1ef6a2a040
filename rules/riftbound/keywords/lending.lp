% Keywords that pass from one object to another.

% ---- Equipment that is made to give a keyword gives one instance, for as long as it is attached

% @rule ability_effects
keyword_instance(Unit, Keyword, 1, worn(Gear, Text)) :-
    holds(applied(Text, Gear, rule(gives_its_wearer(Keyword)))), holds(attached(Gear, Unit)).

% ---- "Give it my keywords" gives those that the lender has just then, with their values

% lends_keywords(Item, Lender, Object): the instruction gives the object the lender's keywords.
% @rule ability_effects
needs(Item, Lender) :- instruction(Item, give(borrows(keywords, Lender), _)).
lends_keywords(Item, Lender, Object) :- acts(Item, give(borrows(keywords, Whose), _), Object, _), value(Item, Whose, Lender).
confers(Item, Object, keyword(Keyword, Value)) :- lends_keywords(Item, Lender, Object), keyword_value(Lender, Keyword, Value).

% The rules do not say what becomes of a keyword that comes with a text or a price.
% @rule ability_effects
lends_text(Object) :- lends_keywords(_, Lender, Object), bears(Lender, Ability, _), labelled(Ability, _).
lends_text(Object) :- lends_keywords(_, Lender, Object), has(Lender, Keyword), known_keyword(Keyword, with_text).
unsure(keyword_with_text(Object)) :- lends_text(Object), not holds(reading(keyword_with_text, _)).
text_of_keyword(Lender, Ability) :- lends_keywords(_, Lender, _), bears(Lender, Ability, _), labelled(Ability, _).
text_of_keyword(Lender, Ability) :-
    lends_keywords(_, Lender, _), bears(Lender, Ability, _), requires(Ability, (legion; level(_); is(me, status(empowered)))).
confers(Item, Object, ability(Ability)) :-
    lends_keywords(Item, Lender, Object), text_of_keyword(Lender, Ability), holds(reading(keyword_with_text, whole)).
