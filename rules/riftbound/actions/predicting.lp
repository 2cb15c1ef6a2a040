% Predicting.

% A card may leave the deck as it is looked at, so they are counted afterwards.
% @rule predicting
adds(predicted(Card)) :- dug(_, Card, predict, _).
drops(predicted(Card)) :- holds(predicted(Card)), departs(Card).
queued(consequences, sift(Player, Cause)) :- dug(Player, _, predict, Cause).

% @rule predicting
to_sift(Card) :- doing(sift(Player, _)), holds(predicted(Card)), owner(Card, Player).
drops(predicted(Card)) :- to_sift(Card).
queued(consequences, decide(Player, predict(Count, Cause))) :-
    doing(sift(Player, Cause)), Count = #count { Card : to_sift(Card) }, Count > 0.

% @rule predicting
on_top(answer(Player, Decision), Card) :-
    handles_top(answer(Player, Decision), Count), holds(depth(Card, Depth)), owner(Card, Player),
    #count { Other : holds(depth(Other, D)), owner(Other, Player), D <= Depth } <= Count.
handles_top(Root, Count) :- deciding(Root, predict(Count, _)).
handles_top(Root, Count) :- deciding(Root, arrange(Count)).

% ---- Recycle any of them. For one card that is a yes or a no.

% @rule predicting
yes_or_no(Root) :- deciding(Root, predict(1, _)).

% @rule predicting
sifting(Root, Count) :- deciding(Root, predict(Count, _)), Count > 1.
slot(Root, (1, 0), pick) :- sifting(Root, _).
fault(Root, pick, predicting) :- sifting(Root, _).
how_many(Root, pick, 0, Count) :- sifting(Root, Count).
considers(Root, pick, Card) :- sifting(Root, _), on_top(Root, Card).

% @rule predicting
predicted_away(Card) :- does(Root), deciding(Root, predict(1, _)), chose(may, yes), on_top(Root, Card).
predicted_away(Card) :- decided(predict(_, _)), chose(pick, Card).
proposed(recycle(Card), by(Player, Source, Step)) :- predicted_away(Card), does(answer(Player, predict(_, by(_, Source, Step)))).

% ---- Put the rest back in any order, the first named on top. Copies of one card have no order.

% @rule predicting
left_on_top(Object, Card) :- does(Root), sifting(Root, _), on_top(Root, Object), not predicted_away(Object), card(Object, Card).
queued(consequences, decide(Player, arrange(Count))) :-
    does(answer(Player, predict(_, _))), left_on_top(_, Card), left_on_top(_, Other), Card < Other,
    Count = #count { Object : left_on_top(Object, _) }.

% @rule predicting
slot(Root, (1, 0), order) :- deciding(Root, arrange(_)).
in_order(Root, order) :- deciding(Root, arrange(_)).
how_many(Root, order, Count, Count) :- deciding(Root, arrange(Count)).
fault(Root, order, predicting) :- deciding(Root, arrange(_)).
considers(Root, order, Card) :- deciding(Root, arrange(_)), on_top(Root, Card).

% @rule predicting
laid_at(Card, Deepest - Count + Earlier + 1) :-
    does(Root), deciding(Root, arrange(Count)), asked(Root, with(Action, order, Card)),
    Earlier = #count { Other : picked(Action, order, Other) }, Deepest = #max { D : on_top(Root, Other), holds(depth(Other, D)) }.
adds(depth(Card, Depth)) :- laid_at(Card, Depth).
drops(depth(Card, Depth)) :- laid_at(Card, _), holds(depth(Card, Depth)).
