% Every keyword (805 to 832), and what a scenario may do with it.

% These need no more than a value, so a set-up can print them on anything.
known_keyword((accelerate; action; ambush; assault; backline; deflect; deploy; disarm; ganking; hidden; hunt), plain).
known_keyword((quick_draw; reaction; shield; tank; temporary; unique; vision; weaponmaster), plain).

% These come with a price or a text, so only a card can have them.
known_keyword((deathknell; empower; empowered; equip; flow; legion; level; repeat; show_off), with_text).

has_value((assault; deflect; disarm; hunt; shield)).

% A keyword of the user's is written out as abilities wherever a text prints or gives it. Where a set-up prints it, the
% abilities are those of a plain card that stands for it.
bears(Object, Ability, printed(N)) :-
    stands_for_keyword(Card, Keyword, Value), keyword_instance(Object, Keyword, Value, printed(N)), ability(Card, Ability).
in_game(Card) :- stands_for_keyword(Card, Keyword, _), in_game(Keyword).
unsure(change_not_modelled(Object)) :- stands_for_keyword(_, Keyword, _), lends_keywords(_, Lender, Object), has(Lender, Keyword).
