% How an action's choices are made, one small pick at a time.
% For each root, a game declares its slots, what each considers, and what it objects to.

% ---- Where a draft stands

% slot(Root, Order, Slot): the action has a choice to make; lower Order first.
after(Root, start, Slot) :- candidate(Root), judging, (_, Slot) = #min { (Order, S) : slot(Root, Order, S); ((#sup, #sup), end) }.
after(Root, Slot, Next) :-
    slot(Root, Order, Slot), judging,
    (_, Next) = #min { (O, S) : slot(Root, O, S), (O, S) > (Order, Slot); ((#sup, #sup), end) }.

% how_many(Root, Slot, Least, Most): the choice takes several picks, and not one; the pick `done` ends it early.
size(Root, Slot, Least, Most) :- how_many(Root, Slot, Least, Most).
size(Root, Slot, 1, 1) :- slot(Root, _, Slot), not how_many(Root, Slot, _, _).

reaches(Root, Root, Slot) :- after(Root, start, Slot).
reaches(Root, with(Action, Slot, done), Next) :- draft(Root, with(Action, Slot, done)), after(Root, Slot, Next).
reaches(Root, with(Action, Slot, Pick), Next) :-
    draft(Root, with(Action, Slot, Pick)), open(Root, Action, Slot, Count), size(Root, Slot, _, Count + 1),
    after(Root, Slot, Next), (Slot, Pick) != (may, no).

% Whoever declines has nothing more to choose.
reaches(Root, with(Action, may, no), end) :- draft(Root, with(Action, may, no)), judging.

% depends(Root, Slot, Other, Pick): the choice is made only if that pick was made in an earlier slot.
% open(Root, Action, Slot, Count): the draft's next choice is in that slot, where it has so many picks.
open(Root, Action, Slot, 0) :- reaches(Root, Action, Slot), Slot != end, not depends(Root, Slot, _, _).
open(Root, Action, Slot, 0) :- reaches(Root, Action, Slot), depends(Root, Slot, Other, Pick), picked(Action, Other, Pick).
open(Root, with(Action, Slot, Pick), Slot, Count + 1) :-
    draft(Root, with(Action, Slot, Pick)), Pick != done, open(Root, Action, Slot, Count),
    size(Root, Slot, _, Most), Count + 1 < Most.

passed_over(Root, Action, Slot) :-
    reaches(Root, Action, Slot), depends(Root, Slot, Other, Wanted), picked(Action, Other, Pick), Pick != Wanted.
passed_over(Root, Action, Slot) :-
    reaches(Root, Action, Slot), depends(Root, Slot, Other, _), skipped(Action, Other).
skipped(Action, Slot) :- passed_over(_, Action, Slot).
skipped(with(Action, Last, Pick), Slot) :- skipped(Action, Slot), draft(_, with(Action, Last, Pick)).
reaches(Root, Action, Next) :- passed_over(Root, Action, Slot), after(Root, Slot, Next).

% complete(Root, Action): the draft has no choice left to make.
complete(Root, Action) :- reaches(Root, Action, end).

% A script may also say what was never a choice ("from hand"), or say too much. Such remarks come last.
complete(Root, with(Action, remark(Clause), Value)) :-
    complete(Root, Action), asked(Root, with(Action, remark(Clause), Value)).

% ---- What may be picked

% considers(Root, Slot, Pick): a pick of the right kind.
offers(Root, Slot, Pick) :- considers(Root, Slot, Pick), not objection(Root, Slot, Pick, _).

% named(Root, Slot, Pick): the script names this pick, whether or not it is on offer.
named(Root, Slot, Pick) :- asked(Root, with(_, Slot, Pick)), Pick != done, judging.

% objection(Root, Slot, Pick, Rule): the rule forbids that pick.
% fault(Root, Slot, Rule): the rule that is broken by a pick of the wrong kind, or by having nothing to pick.
objection(Root, Slot, Pick, Rule) :- named(Root, Slot, Pick), fault(Root, Slot, Rule), not considers(Root, Slot, Pick).

% too_few(Root, Slot): there is less to pick than the slot needs.
too_few(Root, Slot) :-
    size(Root, Slot, Least, _), fault(Root, Slot, _), #count { Pick : offers(Root, Slot, Pick) } < Least.
refused(Action, Rule) :- open(Root, Action, Slot, 0), too_few(Root, Slot), fault(Root, Slot, Rule).

% stops_short(Root, Action, Slot): the draft ends a slot with too few picks.
stops_short(Root, with(Action, Slot, done), Slot) :-
    asked(Root, with(Action, Slot, done)), open(Root, Action, Slot, Count), size(Root, Slot, Least, _), Count < Least.
refused(Action, Rule) :- stops_short(Root, Action, Slot), fault(Root, Slot, Rule).

% picks_twice(Root, Action, Slot, Pick): the draft repeats a pick.
picks_twice(Root, with(Action, Slot, Pick), Slot, Pick) :-
    asked(Root, with(Action, Slot, Pick)), picked(Action, Slot, Pick), judging.
refused(Action, Rule) :- picks_twice(Root, Action, Slot, _), fault(Root, Slot, Rule).

% ---- Looking ahead
% Drafts grow by themselves only as many picks deep as the driver asks, so a wide choice is never a product.

reach(Action, Depth) :- explore(Action, Depth).
reach(Root, Depth) :- listing(Depth), offered(Root), not barred(Root, _).
reach(with(Action, Slot, Pick), Depth - 1) :- option(_, Action, Slot, Pick), reach(Action, Depth), Depth > 2.

% The last pick of the look-ahead is left out after a slot with many options, each of which would multiply it.
reach(with(Action, Slot, Pick), 1) :- option(Root, Action, Slot, Pick), reach(Action, 2), not wide(Root, Slot).
wide(Root, Slot) :- slot(Root, _, Slot), judging, #count { Pick : tried(Root, Slot, Pick) } > 16.

% unfolds(Root, Action, Slot, Count): the options of the draft's open slot are wanted; it has so many picks there.
hopeless(Root) :- barred(Root, _), not explaining.
unfolds(Root, Action, Slot, Count) :- open(Root, Action, Slot, Count), reach(Action, _), not hopeless(Root).

% A proof also tries the near misses, to say why each one fails.
tried(Root, Slot, Pick) :- offers(Root, Slot, Pick).
tried(Root, Slot, Pick) :- considers(Root, Slot, Pick), size(Root, Slot, _, 1), explaining.

% option(Root, Action, Slot, Pick): a pick with which the draft is tried next.
option(Root, Action, Slot, Pick) :- unfolds(Root, Action, Slot, 0), tried(Root, Slot, Pick).
option(Root, Action, Slot, done) :-
    unfolds(Root, Action, Slot, Count), how_many(Root, Slot, Least, _), Count >= Least, fault(Root, Slot, _).

% A set is picked in ascending order, so that it is met once.
% in_order(Root, Slot): the order of those picks matters.
option(Root, with(Action, Slot, Last), Slot, Pick) :-
    unfolds(Root, with(Action, Slot, Last), Slot, _), tried(Root, Slot, Pick), Pick > Last, not in_order(Root, Slot).

unused(Action, Slot, Pick) :- open(Root, Action, Slot, 0), in_order(Root, Slot), considers(Root, Slot, Pick).
unused(with(Action, Slot, Last), Slot, Pick) :- draft(_, with(Action, Slot, Last)), unused(Action, Slot, Pick), Pick != Last.
option(Root, Action, Slot, Pick) :- unfolds(Root, Action, Slot, _), unused(Action, Slot, Pick), fault(Root, Slot, _).
