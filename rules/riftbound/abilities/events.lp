% Events. A chapter says proposed(Event, Cause), and another reads happens(Event, Cause).
%
% Events happen at once, unless something might replace them or must look at the board before they do.
% Then all the events of that step wait in the position, as would(Batch, Event, Cause), for the task carry_out(Batch).

% event(Event): an event that is proposed in this step, or that waited for it.
% proposed(Event, Cause): the event is to take place, unless it is replaced.
% @rule events
event(Event) :- proposed(Event, _).
event(Event) :- waits(Event, _).

% early_watcher(Text, Verb, Whom): the ability must see such an event before it happens.
% about(Event, Verb, Object): the verb by which card text speaks of the event, and its object.
% watched(Verb, Object): a proposed event must wait, since something could replace it or look back on it.
% @rule events
watched(Verb, Object) :-
    proposed(Event, _), about(Event, Verb, Object), early_watcher(Text, Verb, me), active(Text, _, Object, _).
watched(Verb, Object) :- proposed(Event, _), about(Event, Verb, Object), early_watcher(_, Verb, Whom), Whom != me.
held :- watched(_, _).

% happens(Event, Cause): the event takes place in this step.
% @rule events
happens(Event, Cause) :- proposed(Event, Cause), not held.

% @rule events
new_batch(Last + 1) :- held, Last = #max { 0; Batch : holds(would(Batch, _, _)); Batch : holds(waiting(_, carry_out(Batch))) }.
adds(would(Batch, Event, Cause)) :- new_batch(Batch), proposed(Event, Cause).
queued(replacements, carry_out(Batch)) :- new_batch(Batch).

% waits(Event, Cause): an event that was held back, and whose turn has now come.
% carried_out(Batch): nothing replaces those waiting events any more, so they happen now.
% @rule events
waits(Event, Cause) :- doing(carry_out(Batch)), holds(would(Batch, Event, Cause)).
carried_out(Batch) :- doing(carry_out(Batch)), not replaceable(_, _).
happens(Event, Cause) :- carried_out(_), waits(Event, Cause).
drops(would(Batch, Event, Cause)) :- carried_out(Batch), waits(Event, Cause).

% A slight change leaves every unit and gear where it was, and as strong (layers/layers.lp).
% @rule events
slight(exhaust(Object)) :- happens(exhaust(Object), _).
slight(ready(Object)) :- happens(ready(Object), _).
slight(damage(Unit, N)) :- happens(damage(Unit, N), _).
slight(recycle(Rune)) :- happens(recycle(Rune), _), rune(Rune).
slight_change :- slight(_).
board_changed :- happens(Event, _), not slight(Event).

% What a waiting event would do, and to what. These are the events that can be replaced or looked back on.
% threatens(Verb, Object, Cause): an event that is waiting would do that to the object.
% @rule events
threatens(die, Object, Cause) :- waits(kill(Object), Cause), on_board(Object).
threatens(leave, Object, Cause) :- waits((kill(Object); send(Object, _); recycle(Object)), Cause), on_board(Object).

% ---- Who did it

% occurs(Verb, Subject): something happens in this step that a trigger could wait for.
% detail(Verb, Subject, Name, Value): what is known of that, such as `by` whom and `there`.
% @rule responsibility
detail(Verb, Object, by, Player) :-
    occurs(Verb, Object), happens(Event, by(Player, _, _)), about(Event, Verb, Object), Verb != discard.
detail(discard, Card, by, Player) :- occurs(discard, Card), owner(Card, Player).
detail(Verb, Object, with, Source) :- occurs(Verb, Object), happens(Event, by(_, Source, _)), about(Event, Verb, Object).

% @rule if_you_do
adds(noted(Item, affected(Step), Object)) :-
    happens(Event, by(_, _, step(Item, Step))), about(Event, Verb, Object), occurs(Verb, Object).

% ---- What triggers may want to know is kept for the task `notice`, after the layers are worked out again

% remembered(Verb): such events are kept for triggers to be judged.
% listened_for(Verb): some ability could trigger on this event.
% @rule trigger_condition
remembered(Verb) :- holds(heard(Verb)), not looks_back_on(Verb).
noticed(Verb, Subject) :- occurs(Verb, Subject), remembered(Verb), listened_for(_), not starting.
listened_for(Verb) :- occurs(Verb, _), trigger(Ability, Verb, _), not looks_back_on(Verb), somewhere(Ability).

% @rule trigger_condition
somewhere(Ability) :- trigger(Ability, _, _), bears(Object, Ability, _), in_play(Object).
somewhere(Ability) :- trigger(Ability, _, _), bears(Object, Ability, _), arrives(Object).
somewhere(Ability) :- works_in(Ability, _), bears(_, Ability, _).
somewhere(Ability) :- holds(delayed(_, _, Ability, _, _)).

% A passive ability may be about to hand one out.
% @rule trigger_condition
listened_for(Verb) :- occurs(Verb, _), granting(_, _, (ability(_); keyword(_, _))).
listened_for(Verb) :- occurs(Verb, _), attaches(_, _).

% @rule trigger_condition
adds(happened(Verb, Subject, Name, Value)) :- noticed(Verb, Subject), detail(Verb, Subject, Name, Value).
adds(happened(Verb, Subject, it, Subject)) :- noticed(Verb, Subject), not detail(Verb, Subject, it, _).
queued(triggers, notice) :- noticed(_, _).
drops(happened(Verb, Subject, Name, Value)) :- doing(notice), holds(happened(Verb, Subject, Name, Value)).
