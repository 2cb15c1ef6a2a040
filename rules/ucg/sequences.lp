% Building a Sequence, and resolving it.

adds(item(item(N + 1), Kind, Card, Text, Player)) :- starts(Kind, Card, Text, Player), last_item(N).
adds(rank(item(N + 1), Rank + 1)) :- starts(_, _, _, _), last_item(N), top_rank(Rank).
adds(target(item(N + 1), Target)) :- starts(_, _, _, _), last_item(N), chose(target, Target).

% The sources give no order in which players answer, so either may until they pass. `priority` is only whom a
% shortcut or a search asks first.
acts_next(Next) :- answerable, starts(_, _, _, Player), other(Player, Next).
drops(passed(Player)) :- starts(_, _, _, _), holds(passed(Player)).

drops(priority(Player)) :- taken(_), holds(priority(Player)).
adds(priority(Player)) :- acts_next(Player).
queued(priority, await) :- acts_next(_).

offered(pass(Player)) :- player(Player), waiting_item(_).
barred(pass(Player), nothing_to_answer) :- candidate(pass(Player)), not window.
barred(pass(Player), has_passed) :- candidate(pass(Player)), holds(passed(Player)).
told(passes(Player), passing) :- taken(pass(Player)).

both_passed :- taken(pass(Player)), other(Player, Other), holds(passed(Other)).
adds(passed(Player)) :- taken(pass(Player)), not both_passed.
acts_next(Other) :- taken(pass(Player)), other(Player, Other), not both_passed.
drops(passed(Player)) :- both_passed, holds(passed(Player)).
queued(sequence, work_through) :- both_passed.
milestone(resolve) :- both_passed.

% No source gives the order. It can matter only when there is more than one thing to resolve.
assumes(newest_resolves_first) :- both_passed, height(Height), Height > 1.
told(in_assumed_order, newest_resolves_first) :- both_passed, height(Height), Height > 1.

queued(instructions, carry_out(Item, 1)) :- doing(work_through), newest(Item).
queued(sequence, work_through) :- doing(work_through), newest(_).
queued(settling, settle) :- doing(work_through), not newest(_).
told(resolves(Item), resolving) :- doing(work_through), newest(Item).

% ---- One instruction a step

instruction(Item, Part) :- doing(carry_out(Item, K)), holds(item(Item, _, _, text(Card, N), _)), holds(text(Card, N, K, Part)).
queued(instructions, carry_out(Item, K + 1)) :- doing(carry_out(Item, K)), instruction(Item, _).
leaves_pile(Item) :- doing(carry_out(Item, _)), not instruction(Item, _).

headed_for(Card, void) :- trait(Card, immediate).
headed_for(Card, active) :- trait(Card, permanent).
headed_for(Card, active) :- character(Card).
headed_for(Card, reserve) :- trait(Card, resource).
arrives(Card, Zone) :- leaves_pile(Item), holds(item(Item, card, Card, _, _)), headed_for(Card, Zone).
goes(Card, Zone) :- arrives(Card, Zone).
told(goes(Card, Zone), resolving) :- arrives(Card, Zone).
