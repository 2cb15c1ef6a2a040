% Channeling and recycling runes (417, 431).
%
% A Rune Deck is rune_deck(Player, Top, End): the runes numbered from Top to just before End.

needs(Item, Amount) :- instruction(Item, channel(Amount, _)).
proposed(channel(Player, N, State), Cause) :- acts(Item, channel(Amount, State), Player, Cause), value(Item, Amount, N).

channeled(Player, K, State) :- happens(channel(Player, N, State), _), holds(rune_deck(Player, Top, End)), K = Top..Top + N - 1, K < End.

adds(object(rune(Player, K), Card, Player)) :- channeled(Player, K, _), holds(in_rune_deck(Player, K, Card)).
adds(object(rune(Player, K), unknown_rune, Player)) :- channeled(Player, K, _), not holds(in_rune_deck(Player, K, _)).
adds(at(rune(Player, K), base(Player))) :- channeled(Player, K, _).
adds(status(rune(Player, K), exhausted)) :- channeled(Player, K, exhausted).
drops(in_rune_deck(Player, K, Card)) :- channeled(Player, K, _), holds(in_rune_deck(Player, K, Card)).
told(channels(Player, Count), channeling) :- channeled(Player, _, _), Count = #count { K : channeled(Player, K, _) }.
adds(noted(Item, affected(Step), rune(Player, K))) :- channeled(Player, K, _), happens(channel(Player, _, _), by(_, _, step(Item, Step))).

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
