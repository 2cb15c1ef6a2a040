% The questions that a driver may ask about a position. It reads nothing back but reply/1.

#defined holds/1.

% "What happens next?", with the action taken or the shortcut followed, if any.
#defined stepping/0.
#defined narrating/0.
#defined does/2.
#defined shortcut/1.

reply(adds(Fact)) :- stepping, adds(Fact).
reply(drops(Fact)) :- stepping, drops(Fact).
reply(unsure(Why)) :- stepping, unsure(Why).
reply(impossible(Rule, Why)) :- stepping, impossible(Rule, Why).
reply(milestone(Shortcut)) :- stepping, milestone(Shortcut).
reply(idle(Shortcut)) :- stepping, idle(Shortcut).
reply(told(Event, Rule)) :- narrating, told(Event, Rule).

% "Are these actions legal, and what choices do they lead to?"
#defined judging/0.
#defined explaining/0.
#defined asked/2.
#defined explore/2.
#defined listing/1.

reply(legal(Action)) :- judging, legal(Action).
reply(complete(Action)) :- judging, complete(_, Action), refused(Action, _).
reply(refused(Action, Rule)) :- judging, refused(Action, Rule).
reply(doubtful(Action, Why)) :- judging, doubtful(Action, Why), not refused(Action, _).
reply(open(Action, Slot)) :- judging, unfolds(_, Action, Slot, _).
reply(frontier(Action, Slot)) :- judging, open(_, Action, Slot, _), not unfolds(_, Action, Slot, _).
reply(slot(Root, Slot)) :- judging, slot(Root, _, Slot).
reply(quiet(Root)) :- judging, quiet(Root).
reply(tacit(Root)) :- judging, tacit(Root).
reply(because(Action, Rule, Evidence)) :- explaining, because(Action, Rule, Evidence).
reply(since(Evidence, Fact)) :- explaining, since(Evidence, Fact).

% "What does the table look like?"
#defined looking/0.

reply(seen(Fact)) :- looking, seen(Fact).
