% Readying, exhausting, buffing and stunning (415, 416, 424, 427, 701 to 705).
% Doing any of these to an object that is already so does nothing, and triggers nothing.

proposed(ready(Object), Cause) :- acts(_, ready, Object, Cause).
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

becomes(Object, Status, Verb) :- sets(Object, Status, Verb), in_play(Object), not holds(status(Object, Status)), not departs(Object).
adds(status(Object, Status)) :- becomes(Object, Status, _).
occurs(Verb, Object) :- becomes(Object, _, Verb).
told(becomes(Object, exhausted), exhausting) :- becomes(Object, exhausted, _).
told(becomes(Unit, buffed), buffing) :- becomes(Unit, buffed, _).
told(becomes(Unit, stunned), stunning) :- becomes(Unit, stunned, _).

ceases(Object, Status, Verb) :- clears(Object, Status, Verb), holds(status(Object, Status)).
drops(status(Object, Status)) :- ceases(Object, Status, _).
occurs(Verb, Object) :- ceases(Object, _, Verb).
told(becomes(Object, ready), readying) :- ceases(Object, exhausted, _).
told(buff_spent(Unit), spending_a_buff) :- ceases(Unit, buffed, _).
