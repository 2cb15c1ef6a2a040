% What "legal" means.
%
% An action starts as a root, such as play(Player, Card), and grows by one choice at a time (choices.lp).
% Each stage of it is a draft. A game bars a root, objects to a single pick, or refuses a draft as a whole.

% candidate(Root): an action under consideration, before any choice.
% offered(Root): an action that is listed for a player to consider.
candidate(Root) :- asked(Root, _).
candidate(Root) :- listing(_), offered(Root).

% draft(Root, Action): an action with some or all of its choices made.
draft(Root, Root) :- candidate(Root).
draft(Root, Action) :- asked(Root, Action).
draft(Root, with(Action, Slot, Pick)) :- option(Root, Action, Slot, Pick).

% picked(Action, Slot, Pick): a pick that the draft has made.
picked(with(Action, Slot, Pick), Slot, Pick) :- draft(_, with(Action, Slot, Pick)), Pick != done.
picked(with(Action, Last, Value), Slot, Pick) :- draft(_, with(Action, Last, Value)), picked(Action, Slot, Pick).

% legal(Action): every choice is made, and no rule refuses it.
legal(Action) :- complete(_, Action), not refused(Action, _).

% barred(Root, Rule): the rule forbids the action, whatever its choices.
% refused(Action, Rule): the rule forbids the action with these choices.
refused(Root, Rule) :- barred(Root, Rule).

refused(with(Action, Slot, Pick), Rule) :- draft(Root, with(Action, Slot, Pick)), objection(Root, Slot, Pick, Rule).

% No later choice can save a refused draft.
refused(with(Action, Slot, Pick), Rule) :- draft(_, with(Action, Slot, Pick)), refused(Action, Rule).

% The choices of the action being taken.
% does(Root): the action that is being taken, without its choices.
% chose(Slot, Pick): a pick of the action that is being taken.
does(Root) :- does(Root, _).
chose(Slot, Pick) :- does(_, Action), picked(Action, Slot, Pick).
