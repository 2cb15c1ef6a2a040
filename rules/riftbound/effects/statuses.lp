% Readying, exhausting, buffing, stunning and empowering (415, 416, 424, 427, 442, 443, 701 to 705).
% Doing any of these to an object that is already so does nothing, and triggers nothing.

proposed(ready(Object), Cause) :- acts(Item, ready, Object, Cause), not negated(Item, Object).
proposed(exhaust(Object), Cause) :- acts(Item, exhaust, Object, Cause), not negated(Item, Object).
proposed(buff(Unit), Cause) :- acts(Item, buff, Unit, Cause), unit(Unit), not negated(Item, Unit).
proposed(spend_buff(Unit), Cause) :- acts(_, spend_buff, Unit, Cause).
proposed(stun(Unit), Cause) :- acts(Item, stun, Unit, Cause), unit(Unit), not negated(Item, Unit).

about(ready(Object), ready, Object) :- event(ready(Object)).
about(exhaust(Object), exhaust, Object) :- event(exhaust(Object)).
about(buff(Unit), buff, Unit) :- event(buff(Unit)).
about(spend_buff(Unit), spend_buff, Unit) :- event(spend_buff(Unit)).
about(stun(Unit), stun, Unit) :- event(stun(Unit)).

sets(Object, exhausted, exhaust) :- happens(exhaust(Object), _).
sets(Unit, buffed, buff) :- happens(buff(Unit), _).
sets(Unit, stunned, stun) :- happens(stun(Unit), _).
clears(Object, exhausted, ready) :- happens(ready(Object), _).
clears(Unit, buffed, spend_buff) :- happens(spend_buff(Unit), _).

becomes(Object, Status, Verb) :-
    sets(Object, Status, Verb), in_play(Object), not holds(status(Object, Status)), not departs(Object).
adds(status(Object, Status)) :- becomes(Object, Status, _).
occurs(Verb, Object) :- becomes(Object, _, Verb).
told(becomes(Object, exhausted), exhausting) :- becomes(Object, exhausted, _).
told(becomes(Unit, buffed), buffing) :- becomes(Unit, buffed, _).
told(becomes(Unit, stunned), stunning) :- becomes(Unit, stunned, _).

ceases(Object, Status, Verb) :- clears(Object, Status, Verb), holds(status(Object, Status)).
drops(status(Object, Status)) :- ceases(Object, Status, _), not holds(status(Object, again(Status, _))).
occurs(Verb, Object) :- ceases(Object, _, Verb).
told(becomes(Object, ready), readying) :- ceases(Object, exhausted, _).
told(buff_spent(Unit), spending_a_buff) :- ceases(Unit, buffed, _).

% ---- Empowering, and the Empower keyword (827), for which a card gives only the price

proposed(empower(Object), Cause) :- acts(Item, empower, Object, Cause), not negated(Item, Object).
proposed(disempower(Object), Cause) :- acts(_, disempower, Object, Cause).
about(empower(Object), empower, Object) :- event(empower(Object)).
about(disempower(Object), disempower, Object) :- event(disempower(Object)).
sets(Object, empowered, empower) :- happens(empower(Object), _).
clears(Object, empowered, disempower) :- happens(disempower(Object), _).
told(becomes(Object, empowered), empowering) :- becomes(Object, empowered, _).
told(disempowered(Object), disempowering) :- ceases(Object, empowered, _).

cannot_undergo(disempower, Object) :- at_stake(disempower, Object), not holds(status(Object, empowered)).

activated(Ability) :- empower(Ability).
effect(Ability, 1, empower, me) :- empower(Ability).
barred(Root, empower_once) :-
    activating(Root, Ability, Object, _), empower(Ability), holds(status(Object, empowered)),
    not ruled(Object, stacks(empowered, _), _).
because(Root, empower_once, already_empowered(Object)) :- barred(Root, empower_once), activating(Root, _, Object, _).

% ---- Where a card lets a status stack, the second is again(Status, 2), and so on (442.1.c.1, 443.1.b, 702.2.b)

stacks(Object, Status, Verb, Top + 1) :-
    sets(Object, Status, Verb), ruled(Object, stacks(Status, Most), _), holds(status(Object, Status)),
    not departs(Object), Top = #max { 1; N : holds(status(Object, again(Status, N))) }, Top < Most.
adds(status(Object, again(Status, N))) :- stacks(Object, Status, _, N).
occurs(Verb, Object) :- stacks(Object, _, Verb, _).
told(stacks(Object, Status, N), layers) :- stacks(Object, Status, _, N).
drops(status(Object, again(Status, N))) :-
    ceases(Object, Status, _), holds(status(Object, again(Status, N))), not holds(status(Object, again(Status, N + 1))).

might_change(Unit, 1, buff(N)) :- holds(status(Unit, again(buffed, N))).

% Several buffs may be spent from one unit (702.2.b, 745.1). Its second is picked as again(Unit, 2), and so on.
to_hand(Root, again(Unit, N)) :-
    holds(status(Unit, again(buffed, N))), to_hand(Root, Unit), deciding(Root, pick(Item, Step, _)),
    context(Item, Ability, _, _), effect(Ability, _, spend_buff, affected(Step)).
considers(Root, Slot, again(Unit, N)) :-
    holds(status(Unit, again(buffed, N))), paying(Root, Slot, Bill, K), price(Bill, do(spend_buff, paid(K))),
    considers(Root, Slot, Unit).
skips_a_buff(Action, Slot) :- picked(Action, Slot, again(Unit, 2)), not picked(Action, Slot, Unit), holds(status(Unit, buffed)).
skips_a_buff(Action, Slot) :-
    picked(Action, Slot, again(Unit, N)), N > 2, not picked(Action, Slot, again(Unit, N - 1)), holds(status(Unit, buffed)).
refused(Action, spending_a_buff) :- skips_a_buff(Action, _), not deciding(_, which_incident(_, _)).

further_buff(Unit, N) :- happens(spend_buff(again(Unit, N)), _), holds(status(Unit, again(buffed, N))).
occurs(spend_buff, again(Unit, N)) :- further_buff(Unit, N).
detail(spend_buff, again(Unit, N), it, Unit) :- further_buff(Unit, N).
told(buff_spent(Unit), spending_a_buff) :- further_buff(Unit, _).
buffs_left(Unit, Top - Spent) :-
    further_buff(Unit, _), Spent = #max { N : further_buff(Unit, N) }, Top = #max { N : holds(status(Unit, again(buffed, N))) }.
drops(status(Unit, again(buffed, N))) :- buffs_left(Unit, Left), holds(status(Unit, again(buffed, N))), N > Left.
drops(status(Unit, buffed)) :- buffs_left(Unit, 0).

value(Context, tally(Status, Whom), Count) :-
    needs(Context, tally(Status, Whom)), Status = (buffed; empowered), value(Context, Whom, Object),
    Count = #count { 1 : holds(status(Object, Status)); N : holds(status(Object, again(Status, N))) }.
