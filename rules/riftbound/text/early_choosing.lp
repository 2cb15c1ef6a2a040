% Where "when you choose" triggers as the target is chosen, it goes on the chain below whatever paying then triggers.
% The chapters notice the choice only once the item is finalized, so such triggers are moved down afterwards.

adds(noted(Item, chose_above, Rank)) :-
    in_force(choosing_triggers_at_once), committing(Item), chose(target(_, _), _), does(_, Action), spends(Action, _, _),
    Rank = #max { R : holds(rank(_, R)); N : made(own, item(N)) }.

queued(31, sink(Floor, Top)) :-
    firing(_, watch(_, choose, _), _), holds(noted(Item, chose_above, Floor)), finalized(Item), last_number(Top), Top > Floor,
    Floor = #max { F : holds(noted(_, chose_above, F)) }, holds(pending(item(Top))).

shift(Item, Floor - Top) :- doing(sink(Floor, Top)), holds(rank(Item, Rank)), Rank > Top.
shift(Item, Count) :-
    doing(sink(Floor, Top)), holds(rank(Item, Rank)), Floor < Rank, Rank <= Top, Count = #count { I : holds(rank(I, R)), R > Top }.

adds(rank(Item, Rank + By)) :- shift(Item, By), holds(rank(Item, Rank)).
drops(rank(Item, Rank)) :- shift(Item, _), holds(rank(Item, Rank)).
adds(unordered(Item, Batch + By)) :- shift(Item, By), holds(unordered(Item, Batch)).
drops(unordered(Item, Batch)) :- shift(Item, _), holds(unordered(Item, Batch)).
