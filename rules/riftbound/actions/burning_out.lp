% A deck that can run out: cards in random order, and burning out.

% ---- When only some of the cards of a shuffled heap are taken, every way that they could lie is followed

% cuts_heap(Player, Depth, Count): only so many are taken of the cards that lie in random order at that depth.
% @rule random_order
cuts_heap(Player, Depth, N - Above) :-
    doing(dig(Player, N, _, _, _)), listed_in_deck(Player, _, Depth),
    Above = #count { Card : listed_in_deck(Player, Card, D), D < Depth }, Above < N,
    #count { Card : listed_in_deck(Player, Card, D), D <= Depth } > N.
queued(shuffling, decide(Player, shuffle(Depth, Count))) :- cuts_heap(Player, Depth, Count).
queued(taking_from_deck, dig(Player, N, Purpose, Cause, Try)) :- cuts_heap(Player, _, _), doing(dig(Player, N, Purpose, Cause, Try)).

% @rule random_order
shuffling(answer(Player, shuffle(Depth, Count)), Player, Depth, Count) :- candidate(answer(Player, shuffle(Depth, Count))).
quiet(Root) :- shuffling(Root, _, _, _).
chance(Root) :- shuffling(Root, _, _, _).
slot(Root, (1, 0), uppermost) :- shuffling(Root, _, _, _).
how_many(Root, uppermost, Count, Count) :- shuffling(Root, _, _, Count).
considers(Root, uppermost, Card) :- shuffling(Root, Player, Depth, _), holds(depth(Card, Depth)), owner(Card, Player).

% @rule random_order
sinks(Card, Old) :-
    does(Root), shuffling(Root, Player, Depth, _), holds(depth(Card, Old)), owner(Card, Player), Old >= Depth,
    not chose(uppermost, Card).
drops(depth(Card, Old)) :- sinks(Card, Old).
adds(depth(Card, Old + 1)) :- sinks(Card, Old).

% ---- Burning out: take what there is, recycle the trash, give an opponent a point, and take the rest

% @rule burning_out
runs_out(Player, N - Size, Purpose, Cause, Try) :-
    doing(dig(Player, N, Purpose, Cause, Try)), digs_to(Purpose, _), Size = #count { Card : listed_in_deck(Player, Card, _) },
    Size < N.
queued(burning_out, burn_out(Player, Try)) :- runs_out(Player, _, _, _, Try).
queued(taking_from_deck, dig(Player, Rest, Purpose, Cause, again)) :- runs_out(Player, Rest, Purpose, Cause, _).

% @rule burning_out
told(burns_out(Player), burning_out) :- doing(burn_out(Player, _)).
proposed(recycle(Card), by(Player, game, none)) :- doing(burn_out(Player, _)), holds(in(Card, trash)), owner(Card, Player).
queued(burning_out, decide(Player, give_point(Try))) :- doing(burn_out(Player, Try)).

% @rule burning_out
slot(Root, (1, 0), pick) :- deciding(Root, give_point(_)).
fault(Root, pick, burning_out) :- deciding(Root, give_point(_)).
considers(answer(Player, give_point(Try)), pick, Other) :- candidate(answer(Player, give_point(Try))), opposed(Player, Other).

% @rule burning_out
proposed(gain_points(Other, 1), game) :- decided(give_point(first)), chose(pick, Other).

% From the second in a row, nothing can stop the point, and it wins without waiting for a cleanup.
% @rule burning_out_again
gains_points(Ally, 1) :- decided(give_point(again)), chose(pick, Other), allied(Other, Ally).
queued(burning_out, win) :- decided(give_point(again)).
