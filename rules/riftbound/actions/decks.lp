% Taking cards from the top of a Main Deck, and putting them back.
%
% A Main Deck is the cards that the scenario listed, by depth, over endless blank filler. So a recycled card never
% comes round again, and has no depth. A deck with no_filler(Player) is only its cards, and they all have a depth.
% Cards that were recycled together share one: their order is random, and is settled only when it matters.

% ---- What is wanted: wants(Player, How many, Purpose, Cause)

% wants(Player, N, Purpose, Cause): so many cards are wanted from the top of that deck.
% @rule drawing, revealing, burning, predicting
deck_verb(Item, look, Amount) :- instruction(Item, look(Amount)).
deck_verb(Item, reveal, Amount) :- instruction(Item, reveal_top(Amount)).
deck_verb(Item, predict, Amount) :- instruction(Item, predict(Amount)).
deck_verb(Item, burn, Amount) :- instruction(Item, burn(Amount)).
deck_verb(Item, banish, Amount) :- instruction(Item, put_top_in(banishment, Amount)).
deck_verb(Item, trash, Amount) :- instruction(Item, put_top_in(trash, Amount)).
needs(Item, Amount) :- deck_verb(Item, _, Amount).
wants(Player, N, Purpose, Cause) :-
    deck_verb(Item, Purpose, Amount), acts(Item, _, Player, Cause), value(Item, Amount, N), N > 0, player(Player).
wants(Player, N, burn, by(Player, Source, Step)) :- acts(cost, burn(N), _, by(Player, Source, Step)).

% @rule drawing
needs(Item, Amount) :- instruction(Item, draw(Amount)).
proposed(draw(Player, N), Cause) :- acts(Item, draw(Amount), Player, Cause), value(Item, Amount, N), N > 0, player(Player).
wants(Player, N, draw, Cause) :- happens(draw(Player, N), Cause).

% A deck that can run out needs a task of its own, since its player may have to shuffle or burn out first.
% @rule top_of_the_deck
digs(Player, N, Purpose, Cause) :- wants(Player, N, Purpose, Cause), not holds(no_filler(Player)).
queued(later(taking_from_deck, Seats), dig(Player, N, Purpose, Cause, first)) :-
    wants(Player, N, Purpose, Cause), holds(no_filler(Player)), turn_order(Player, Seats).
digs(Player, N, Purpose, Cause) :- doing(dig(Player, N, Purpose, Cause, _)), not cuts_heap(Player, _, _).

% ---- Which cards those are

% deck_in_use(Player): cards are wanted from the top of that deck in this step.
% listed_in_deck(Player, Card, Depth): a card of the deck in use, and how far down it lies.
% @rule top_of_the_deck
deck_in_use(Player) :- wants(Player, _, _, _).
deck_in_use(Player) :- doing(dig(Player, _, _, _, _)).
listed_in_deck(Player, Card, Depth) :- deck_in_use(Player), holds(depth(Card, Depth)), owner(Card, Player).

% dug(Player, Card, Purpose, Cause): the card is reached from the top of that deck in this step, to draw it, burn it, and so on.
% @rule top_of_the_deck
dug(Player, Card, Purpose, Cause) :-
    digs(Player, N, Purpose, Cause), listed_in_deck(Player, Card, Depth),
    #count { Other : listed_in_deck(Player, Other, D), D <= Depth } <= N.

% Filler becomes real when it is reached.
% new_filler(Player, Card, K): the Kth blank card that is reached below the listed ones.
% @rule top_of_the_deck
new_filler(Player, filler(Player, Made + K), K) :-
    digs(Player, N, _, _), not holds(no_filler(Player)), Listed = #count { Card : listed_in_deck(Player, Card, _) },
    Made = #count { M : holds(object(filler(Player, M), _, _)) }, K = 1..N - Listed.
adds(object(Card, filler, Player)) :- new_filler(Player, Card, _).
dug(Player, Card, Purpose, Cause) :- digs(Player, _, Purpose, Cause), new_filler(Player, Card, _).

% @rule top_of_the_deck
adds(noted(Item, affected(Step), Card)) :- dug(_, Card, Purpose, by(_, _, step(Item, Step))), Purpose != predict.

% ---- Cards that leave the deck

% digs_to(Purpose, Zone): where a card goes that is taken from a deck for that purpose.
% @rule top_of_the_deck
digs_to(draw, hand).
digs_to(burn, trash).
digs_to(trash, trash).
digs_to(banish, banishment).

% @rule top_of_the_deck
sent(Card, Zone) :- dug(_, Card, Purpose, _), digs_to(Purpose, Zone), holds(in(Card, deck)).
adds(in(Card, Zone)) :- new_filler(_, Card, _), dug(_, Card, Purpose, _), digs_to(Purpose, Zone).

% draws(Player, N): the player draws so many cards in this step.
% @rule drawing
drew(Player, Card) :- dug(Player, Card, draw, _).
draws(Player, N) :- drew(Player, _), N = #count { Card : drew(Player, Card) }.
occurs(draw, Player) :- draws(Player, _).
told(draws(Player, N), drawing) :- draws(Player, N).

% A card that is named can be drawn from wherever it is.
% drawn_by_name(Card, Item, Step): the instruction has this very card drawn, from wherever it is.
% @rule drawing
drawn_by_name(Card, Item, Step) :- acts(Item, draw_these, Card, by(_, _, step(Item, Step))), holds(in(Card, Zone)), Zone != hand.
sent(Card, hand) :- drawn_by_name(Card, _, _).
drew(Player, Card) :- drawn_by_name(Card, _, _), owner(Card, Player).
adds(noted(Item, affected(Step), Card)) :- drawn_by_name(Card, Item, Step).
board_changed :- drawn_by_name(_, _, _).

% @rule burning
burned(Player, Card, Cause) :- dug(Player, Card, burn, Cause).
burned(Player, Card, Cause) :- dug(Player, Card, trash, Cause), holds(reading(burned_or_not, burned)).
occurs(burn, Card) :- burned(_, Card, _).
detail(burn, Card, by, Player) :- burned(Player, Card, _).
detail(burn, Card, with, Source) :- burned(_, Card, by(_, Source, _)).
told(burns(Player, Card), burning) :- dug(Player, Card, burn, _).

% @rule burning
told(goes_to(Card, trash), changing_zones) :- dug(_, Card, trash, _).
board_changed :- dug(_, _, trash, _).
unsure(burned_or_not) :- dug(_, _, trash, _), asked_about(burn), not holds(reading(burned_or_not, _)).

% @rule banishing
occurs(banish, Card) :- dug(_, Card, banish, _).
detail(banish, Card, by, Player) :- dug(Player, Card, banish, _).
detail(banish, Card, with, Source) :- dug(_, Card, banish, by(_, Source, _)).
told(goes_to(Card, banishment), banishing) :- dug(_, Card, banish, _).
board_changed :- dug(_, _, (burn; banish), _).

% ---- Cards that are looked at or revealed stay where they are

% @rule revealing
stays_in_deck(Player, Card, K) :- new_filler(Player, Card, K), dug(_, Card, (look; reveal; predict), _).
adds(in(Card, deck)) :- stays_in_deck(_, Card, _).
adds(depth(Card, Deepest + K)) :- stays_in_deck(Player, Card, K), Deepest = #max { 0; D : listed_in_deck(Player, _, D) }.
told(looks_at(Player, Card), revealing) :- dug(Player, Card, (look; predict), _).

% shows(Item, Card): the item reveals the card in this step.
% @rule revealing
shows(Item, Card) :- dug(_, Card, reveal, by(_, _, step(Item, _))).
shows(Item, Card) :- acts(Item, reveal, Card, by(_, _, step(Item, _))), holds(in(Card, _)).
adds(noted(Item, affected(Step), Card)) :- acts(Item, reveal, Card, by(_, _, step(Item, Step))), holds(in(Card, _)).
adds(noted(Item, revealed, Card)) :- shows(Item, Card).
told(is_revealed(Card), revealing) :- shows(_, Card).

% "Until" reaches down to the first card that fits, or through the whole deck.
% searching(Player, Item, Group, Cause): the player reveals cards until one fits that description.
% @rule revealing
seeks(Item, Group) :- instruction(Item, reveal_until(Group)).
searching(Player, Item, Group, Cause) :- acts(Item, reveal_until(Group), Player, Cause).
searched(Player, Card, Depth) :- searching(Player, _, _, _), holds(depth(Card, Depth)), owner(Card, Player).
sought_at(Player, Depth) :- searching(Player, Item, Group, _), searched(Player, Card, Depth), matches(Item, Group, Card).
passed_in_search(Player, Card, Depth) :- searched(Player, Card, Depth), #count { D : sought_at(Player, D), D < Depth } = 0.
wants(Player, N, reveal, Cause) :- searching(Player, _, _, Cause), N = #count { Card : passed_in_search(Player, Card, _) }, N > 0.
unsure(found_in_filler(Player)) :- searching(Player, _, _, _), not sought_at(Player, _), not holds(no_filler(Player)).
unsure(found_in_shuffled_cards(Player)) :-
    sought_at(Player, Depth), passed_in_search(Player, Card, Depth), passed_in_search(Player, Other, Depth), Card < Other.

% ---- Going into the deck: to the bottom, unless the instruction says the top

% @rule recycling
onto_deck(Player, Card) :-
    happens(send(Card, deck), by(_, _, step(Item, Step))), holds(item(Item, _, _, Ability, _)),
    effect(Ability, Step, put_on_top, _),
    owner(Card, Player), not token(Card).
adds(depth(Card, Top - 1)) :- onto_deck(Player, Card), Top = #min { 1; D : holds(depth(Other, D)), owner(Other, Player) }.
queued(consequences, decide(Player, arrange(Count))) :- onto_deck(Player, _), Count = #count { Card : onto_deck(Player, Card) }, Count > 1.

% @rule recycling
adds(depth(Card, Bottom + 1)) :-
    holds(no_filler(Player)), sent(Card, deck), owner(Card, Player), not token(Card), not onto_deck(Player, Card),
    Bottom = #max { 0; D : holds(depth(Other, D)), owner(Other, Player) }.

% recycled(Object): it is recycled in this step.
% @rule recycling
recycled(Object) :- happens(recycle(Object), _).
occurs(recycle, Object) :- recycled(Object).
told(recycled(Object), recycling) :- recycled(Object).
sent(Card, deck) :- recycled(Card), not is_a(Card, rune).
