% A designer's own keywords.

% A keyword of the user's is written out as abilities wherever a text prints or gives it. Where a set-up prints it, the
% abilities are those of a plain card that stands for it.
% @rule keywords
bears(Object, Ability, printed(N)) :-
    stands_for_keyword(Card, Keyword, Value), keyword_instance(Object, Keyword, Value, printed(N)), ability(Card, Ability).
in_game(Card) :- stands_for_keyword(Card, Keyword, _), in_game(Keyword).
unsure(change_not_modelled(Object)) :- stands_for_keyword(_, Keyword, _), lends_keywords(_, Lender, Object), has(Lender, Keyword).
