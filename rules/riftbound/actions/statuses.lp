% Readying, exhausting, buffing, stunning and empowering.
% Doing any of these to an object that is already so does nothing, and triggers nothing.

% @rule readying
proposed(ready(Object), Cause) :- acts(Item, ready, Object, Cause), not negated(Item, Object).

% @rule exhausting
proposed(exhaust(Object), Cause) :- acts(Item, exhaust, Object, Cause), not negated(Item, Object).

% @rule buffing
proposed(buff(Unit), Cause) :- acts(Item, buff, Unit, Cause), unit(Unit), not negated(Item, Unit).

% @rule spending_a_buff
proposed(spend_buff(Unit), Cause) :- acts(_, spend_buff, Unit, Cause).

% @rule stunning
proposed(stun(Unit), Cause) :- acts(Item, stun, Unit, Cause), unit(Unit), not negated(Item, Unit).

% @rule events
about(ready(Object), ready, Object) :- event(ready(Object)).
about(exhaust(Object), exhaust, Object) :- event(exhaust(Object)).
about(buff(Unit), buff, Unit) :- event(buff(Unit)).
about(spend_buff(Unit), spend_buff, Unit) :- event(spend_buff(Unit)).
about(stun(Unit), stun, Unit) :- event(stun(Unit)).

% @rule exhausting, buffing, stunning
sets(Object, exhausted, exhaust) :- happens(exhaust(Object), _).
sets(Unit, buffed, buff) :- happens(buff(Unit), _).
sets(Unit, stunned, stun) :- happens(stun(Unit), _).

% @rule readying, spending_a_buff
clears(Object, exhausted, ready) :- happens(ready(Object), _).
clears(Unit, buffed, spend_buff) :- happens(spend_buff(Unit), _).

% @rule exhausting, buffing, stunning
becomes(Object, Status, Verb) :-
    sets(Object, Status, Verb), in_play(Object), not holds(status(Object, Status)), not departs(Object).
adds(status(Object, Status)) :- becomes(Object, Status, _).
occurs(Verb, Object) :- becomes(Object, _, Verb).
told(becomes(Object, exhausted), exhausting) :- becomes(Object, exhausted, _).
told(becomes(Unit, buffed), buffing) :- becomes(Unit, buffed, _).
told(becomes(Unit, stunned), stunning) :- becomes(Unit, stunned, _).

% @rule readying, spending_a_buff
ceases(Object, Status, Verb) :- clears(Object, Status, Verb), holds(status(Object, Status)).
drops(status(Object, Status)) :- ceases(Object, Status, _), not holds(status(Object, again(Status, _))).
occurs(Verb, Object) :- ceases(Object, _, Verb).
told(becomes(Object, ready), readying) :- ceases(Object, exhausted, _).
told(buff_spent(Unit), spending_a_buff) :- ceases(Unit, buffed, _).

% ---- Empowering

% @rule empowering, disempowering
proposed(empower(Object), Cause) :- acts(Item, empower, Object, Cause), not negated(Item, Object).
proposed(disempower(Object), Cause) :- acts(_, disempower, Object, Cause).
about(empower(Object), empower, Object) :- event(empower(Object)).
about(disempower(Object), disempower, Object) :- event(disempower(Object)).
sets(Object, empowered, empower) :- happens(empower(Object), _).
clears(Object, empowered, disempower) :- happens(disempower(Object), _).
told(becomes(Object, empowered), empowering) :- becomes(Object, empowered, _).
told(disempowered(Object), disempowering) :- ceases(Object, empowered, _).

% @rule empowering, disempowering
cannot_undergo(disempower, Object) :- at_stake(disempower, Object), not holds(status(Object, empowered)).

% ---- Where a card lets a status stack, the second is again(Status, 2), and so on

% stacks(Object, Status, Verb, Count): an object that has the status gets it again, and then has it so many times.
% @rule stacking_statuses
room_for(Object, Status, Most) :- ruled(Object, stacks(Status, Most), _).
stacks(Object, Status, Verb, Top + 1) :-
    sets(Object, Status, Verb), room_for(Object, Status, Most), holds(status(Object, Status)),
    not departs(Object), Top = #max { 1; N : holds(status(Object, again(Status, N))) }, Top < Most.
adds(status(Object, again(Status, N))) :- stacks(Object, Status, _, N).
occurs(Verb, Object) :- stacks(Object, _, Verb, _).
told(stacks(Object, Status, N), stacking_statuses) :- stacks(Object, Status, _, N).
drops(status(Object, again(Status, N))) :-
    ceases(Object, Status, _), holds(status(Object, again(Status, N))), not holds(status(Object, again(Status, N + 1))).

% @rule stacking_statuses
might_change(Unit, 1, buff(N)) :- holds(status(Unit, again(buffed, N))).

% Several buffs may be spent from one unit. Its second is picked as again(Unit, 2), and so on.
% @rule spending_a_buff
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

% @rule spending_a_buff
further_buff(Unit, N) :- happens(spend_buff(again(Unit, N)), _), holds(status(Unit, again(buffed, N))).
occurs(spend_buff, again(Unit, N)) :- further_buff(Unit, N).
detail(spend_buff, again(Unit, N), it, Unit) :- further_buff(Unit, N).
told(buff_spent(Unit), spending_a_buff) :- further_buff(Unit, _).
buffs_left(Unit, Top - Spent) :-
    further_buff(Unit, _), Spent = #max { N : further_buff(Unit, N) }, Top = #max { N : holds(status(Unit, again(buffed, N))) }.
drops(status(Unit, again(buffed, N))) :- buffs_left(Unit, Left), holds(status(Unit, again(buffed, N))), N > Left.
drops(status(Unit, buffed)) :- buffs_left(Unit, 0).

% @rule stacking_statuses
value(Context, tally(Status, Whom), Count) :-
    needs(Context, tally(Status, Whom)), Status = (buffed; empowered), value(Context, Whom, Object),
    Count = #count { 1 : holds(status(Object, Status)); N : holds(status(Object, again(Status, N))) }.

% Each buff counts, where a unit can have several.
% @rule buff_might
might_change(Unit, More, buff(Text, 1)) :- holds(applied(Text, Unit, rule(buffs_give_more(More)))), holds(status(Unit, buffed)).
might_change(Unit, More, buff(Text, N)) :-
    holds(applied(Text, Unit, rule(buffs_give_more(More)))), holds(status(Unit, again(buffed, N))).
