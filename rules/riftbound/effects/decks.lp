% Drawing, channeling and recycling (414, 417, 431).
%
% A Main Deck is the cards that the scenario listed, by depth, over endless blank filler. So a recycled card never
% comes round again. A Rune Deck is rune_deck(Player, Top, End): the runes numbered from Top to just before End.

needs(Item, Amount) :- instruction(Item, draw(Amount)).
proposed(draw(Player, N), Cause) :- acts(Item, draw(Amount), Player, Cause), value(Item, Amount, N), N > 0, player(Player).

draws(Player, N) :- happens(draw(Player, N), _).
listed_in_deck(Player, Card, Depth) :- draws(Player, _), holds(depth(Card, Depth)), owner(Card, Player).

sent(Card, hand) :- draws(Player, N), listed_in_deck(Player, Card, Depth), #count { D : listed_in_deck(Player, _, D), D <= Depth } <= N.

new_filler(Player, filler(Player, Made + 1..Made + N - Listed)) :-
    draws(Player, N), Listed = #count { Card : listed_in_deck(Player, Card, _) },
    Made = #count { K : holds(object(filler(Player, K), _, _)) }.
adds(object(Card, filler, Player)) :- new_filler(Player, Card).
adds(in(Card, hand)) :- new_filler(_, Card).

occurs(draw, Player) :- draws(Player, _).
told(draws(Player, N), drawing) :- draws(Player, N).

% ---- Channeling

needs(Item, Amount) :- instruction(Item, channel(Amount, _)).
proposed(channel(Player, N, State), Cause) :- acts(Item, channel(Amount, State), Player, Cause), value(Item, Amount, N).

channeled(Player, K, State) :- happens(channel(Player, N, State), _), holds(rune_deck(Player, Top, End)), K = Top..Top + N - 1, K < End.

adds(object(rune(Player, K), Card, Player)) :- channeled(Player, K, _), holds(in_rune_deck(Player, K, Card)).
adds(object(rune(Player, K), unknown_rune, Player)) :- channeled(Player, K, _), not holds(in_rune_deck(Player, K, _)).
adds(at(rune(Player, K), base(Player))) :- channeled(Player, K, _).
adds(status(rune(Player, K), exhausted)) :- channeled(Player, K, exhausted).
drops(in_rune_deck(Player, K, Card)) :- channeled(Player, K, _), holds(in_rune_deck(Player, K, Card)).
told(channels(Player, Count), channeling) :- channeled(Player, _, _), Count = #count { K : channeled(Player, K, _) }.

% ---- Recycling

recycled(Object) :- happens(recycle(Object), _).
occurs(recycle, Object) :- recycled(Object).
told(recycled(Object), recycling) :- recycled(Object).

sent(Card, deck) :- recycled(Card), not is_a(Card, rune).

% A rune goes under its Rune Deck as a mere entry. The object stays behind, for whatever still speaks of it.
returned(Player, Rune) :- recycled(Rune), is_a(Rune, rune), owner(Rune, Player).
sent(Rune, rune_deck) :- returned(_, Rune).
adds(in_rune_deck(Player, End + Earlier, Card)) :-
    returned(Player, Rune), card(Rune, Card), holds(rune_deck(Player, _, End)), Earlier = #count { R : returned(Player, R), R < Rune }.

rune_deck_changes(Player) :- channeled(Player, _, _).
rune_deck_changes(Player) :- returned(Player, _).
drops(rune_deck(Player, Top, End)) :- rune_deck_changes(Player), holds(rune_deck(Player, Top, End)).
adds(rune_deck(Player, Top + Out, End + Back)) :-
    rune_deck_changes(Player), holds(rune_deck(Player, Top, End)),
    Out = #count { K : channeled(Player, K, _) }, Back = #count { Rune : returned(Player, Rune) }.
