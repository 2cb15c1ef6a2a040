theorem("Apart from triggers and cards played by an effect, only an Action or a Reaction is played in a showdown.").
assumes("Quick-Draw gives Reaction, as do being facedown (811.6) and Ambush for a unit played to a battlefield (822.1).").

vary(keywords).

joiner(Kind, Source, Ability) :- adds(item(Item, Kind, Source, Ability, _)), adds(rank(Item, _)), Kind != triggered,
    not by_an_effect.

% No effect of this world plays a card. In a real game, that takes a task which the world does not have.
by_an_effect :- holds(doing(Task)), not task(Task).

% This is read off the cards, and not from the rules on timing.
is_quick(Card) :- keyword_instance(Card, (action; reaction; quick_draw), _, _).
is_quick(Card) :- holds(in(Card, facedown(_))).
is_quick(Card) :- keyword_instance(Card, ambush, _, _), chose(place(card), Site), site(Site).

counterexample("A card with neither keyword is played.") :- holds(showdown(_)), joiner(card, Card, _), not is_quick(Card).
counterexample("An ability with neither keyword is activated.") :-
    holds(showdown(_)), joiner(activated, _, Ability), not speed(Ability, _).

example("An Action is played in a showdown.") :-
    holds(showdown(_)), joiner(card, Card, _), holds(printed(_, Card, action, _)), not holds(printed(_, Card, reaction, _)).
