theorem("Apart from triggers and cards played by an effect, only an Action or a Reaction is played in a showdown.").
assumes("A facedown card has Reaction (811.6), and so has a unit with Ambush that is played to a battlefield (822.1).").

vary(keywords).

joiner(Kind, Source, Ability) :- adds(item(Item, Kind, Source, Ability, _)), adds(rank(Item, _)), Kind != triggered.

% This is read off the cards, and not from the rules on timing.
is_quick(Card) :- holds(printed(_, Card, (action; reaction), _)).
is_quick(Card) :- holds(in(Card, facedown(_))).
is_quick(Card) :- holds(printed(_, Card, ambush, _)), chose(place(card), Site), site(Site).

counterexample("A card with neither keyword is played.") :- holds(showdown(_)), joiner(card, Card, _), not is_quick(Card).
counterexample("An ability with neither keyword is activated.") :-
    holds(showdown(_)), joiner(activated, _, Ability), not speed(Ability, _).

example("An Action is played in a showdown.") :-
    holds(showdown(_)), joiner(card, Card, _), holds(printed(_, Card, action, _)), not holds(printed(_, Card, reaction, _)).
