% Readying, exhausting, buffing, stunning and empowering (415, 416, 424, 427, 442, 443, 701 to 705).
% Doing any of these to an object that is already so does nothing, and triggers nothing.

proposed(ready(Object), Cause) :- acts(Item, ready, Object, Cause), not stays_exhausted(Item, Object).
proposed(exhaust(Object), Cause) :- acts(_, exhaust, Object, Cause).
proposed(buff(Unit), Cause) :- acts(_, buff, Unit, Cause), unit(Unit).
proposed(spend_buff(Unit), Cause) :- acts(_, spend_buff, Unit, Cause).
proposed(stun(Unit), Cause) :- acts(_, stun, Unit, Cause), unit(Unit).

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

stays_exhausted(Item, Object) :- ruled(Object, cannot(be_readied_by_effects), _), instruction(Item, ready).

% ---- Empowering, and the Empower keyword (827), for which a card gives only the price

proposed(empower(Object), Cause) :- acts(_, empower, Object, Cause).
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
    not ruled(Object, empowered_up_to(_), _).
because(Root, empower_once, already_empowered(Object)) :- barred(Root, empower_once), activating(Root, _, Object, _).

% ---- Where a card lets a status stack, the second is again(Status, 2), and so on (442.1.c.1, 443.1.b, 702.2.b)

room_for(Unit, buffed, 1000) :- ruled(Unit, many_buffs, _).
room_for(Object, empowered, Most) :- ruled(Object, empowered_up_to(Most), _).

stacks(Object, Status, Verb, Top + 1) :-
    sets(Object, Status, Verb), room_for(Object, Status, Most), holds(status(Object, Status)), not departs(Object),
    Top = #max { 1; N : holds(status(Object, again(Status, N))) }, Top < Most.
adds(status(Object, again(Status, N))) :- stacks(Object, Status, _, N).
occurs(Verb, Object) :- stacks(Object, _, Verb, _).
told(stacks(Object, Status, N), layers) :- stacks(Object, Status, _, N).
drops(status(Object, again(Status, N))) :-
    ceases(Object, Status, _), holds(status(Object, again(Status, N))), not holds(status(Object, again(Status, N + 1))).

might_change(Unit, 1, buff(N)) :- holds(status(Unit, again(buffed, N))).

% A payment or a pick names units, so it cannot take two buffs from one.
unsure(several_buffs_at_once(Unit)) :-
    holds(status(Unit, again(buffed, _))), acts(Item, spend_buff, Unit, _), context(Item, Ability, _, _),
    quantity(Ability, _, _, Most), Most > 1.
doubtful(Action, several_buffs_at_once(Unit)) :-
    holds(status(Unit, again(buffed, _))), spends(Action, spend_buff, Unit), owes(_, Action, Bill),
    quantity(Bill, paid(_), _, Most), Most > 1.

needs(Context, Whom) :- needs(Context, times_over(Whom, _)).
value(Context, times_over(Whom, Status), Count) :-
    needs(Context, times_over(Whom, Status)), value(Context, Whom, Object),
    Count = #count { 1 : holds(status(Object, Status)); N : holds(status(Object, again(Status, N))) }.
