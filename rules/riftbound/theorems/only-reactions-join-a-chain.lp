theorem("Apart from triggers and cards played by an effect, only a Reaction joins a chain.").
assumes("Quick-Draw gives Reaction, as do being facedown (811.6) and Ambush for a unit played to a battlefield (822.1).").

vary(keywords).

joiner(Kind, Source, Ability) :- adds(item(Item, Kind, Source, Ability, _)), adds(rank(Item, _)), Kind != triggered,
    not by_an_effect.

% No effect of this world plays a card. In a real game, that takes a task which the world does not have.
by_an_effect :- holds(doing(Task)), not task(Task).

% This is read off the cards, and not from the rules on timing.
is_reaction(Card) :- keyword_instance(Card, (reaction; quick_draw), _, _).
is_reaction(Card) :- holds(in(Card, facedown(_))).
is_reaction(Card) :- keyword_instance(Card, ambush, _, _), chose(place(card), Site), site(Site).

counterexample("A card without Reaction joins the chain.") :- holds(rank(_, _)), joiner(card, Card, _), not is_reaction(Card).
counterexample("An ability without Reaction joins the chain.") :-
    holds(rank(_, _)), joiner(activated, _, Ability), not speed(Ability, reaction).

example("A spell joins a chain.") :- holds(rank(_, _)), joiner(card, charm_1, _).
example("An ability joins a chain.") :- holds(rank(_, _)), joiner(activated, _, _).
