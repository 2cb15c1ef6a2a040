% Passive abilities that change cards as they are played ("your spells have Reaction", "the next unit you play has ...").
% What they give decides whether and how a card can be played, so the layers apply them to all that is ready to be.

% awaits_plays(Text, Name): a passive ability changes the cards of that description as they are played.
% @rule passives_off_the_board
within_reach(Card, Zone) :- holds(in(Card, Zone)), Zone != deck, Zone != gone, Zone != legend, awaits_plays(_, _).
awaits_plays(Text, Name) :- doing(layers(_)), granting(Text, all(Name), _), sought(Text, Name, card_being_played).

% @rule passives_off_the_board
in_range(Text, Name, Card) :- awaits_plays(Text, Name), within_reach(Card, _).
comes_from(Card, Zone) :- within_reach(Card, Zone), Zone != chain.

% What is for "the next" card stays with that card for good.
% @rule delayed_passives
taken_up(Text, Card, Change) :-
    holds(delayed(Text, _, Ability, _, _)), once(Ability), grants(Ability, _, _), group(Ability, _, card_being_played),
    doing(finalize(Item)), holds(item(Item, card, Card, _, _)), holds(applied(Text, Card, Change)).
ends(Text) :- taken_up(Text, _, _).
drops(applied(Text, Object, Change)) :- taken_up(Text, _, _), holds(applied(Text, Object, Change)).
given(Card, Change, for_good) :- taken_up(_, Card, Change), not taken_rule(Change).
taken_rule(rule(Rule)) :- taken_up(_, _, rule(Rule)).
given(Card, rule(Rule, Source), for_good) :- taken_up(Text, Card, rule(Rule)), active(Text, _, Source, _).
