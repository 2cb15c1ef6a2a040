% Resolving an item: its instructions, from top to bottom, one a step.
%
% The chapters in effects/ read instruction(Item, Verb) to say what they need, and acts(Item, Verb, Subject, Cause)
% to carry it out. Cause is by(Player, Source, step(Item, N)), or `game` where the rules themselves act.

% running(Item): the item's text is being read in this step.
% @rule resolving
running(Item) :- doing(perform(Item, _, _, _)).
context(Item, Ability, Source, Player) :- running(Item), holds(item(Item, _, Source, Ability, Player)).
recalls(Item, Item) :- running(Item).

% instruction(Item, Verb): the instruction that is carried out in this step.
% @rule resolving
instruction(Item, Verb) :- doing(perform(Item, _, Verb, _)).
needs(Item, Whom) :- doing(perform(Item, _, _, Whom)).

% passed_by: the instruction of this step is not carried out.
% guard(Item, Test): the instruction in hand is carried out only if the test is met.
% @rule conditions
guard(Item, Test) :- doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), only_if(Ability, Step, Test).
asks(Item, Test) :- guard(Item, Test).
passed_by :- guard(Item, Test), not satisfied(Item, Test).

% A spell that has left the chain does nothing more.
% @rule leaving_while_resolving
passed_by :- doing(perform(Item, _, _, _)), holds(item(Item, card, Card, _, _)), holds(lost(Item, Card)).

% acts(Item, Verb, Subject, Cause): an instruction or a cost does that to the subject in this step.
% put_off: the instruction waits for a decision, and is tried again after it.
% @rule resolving
acts(Item, Verb, Subject, by(Player, Source, step(Item, Step))) :-
    doing(perform(Item, Step, Verb, Whom)), context(Item, _, Source, Player), value(Item, Whom, Subject), not passed_by,
    not put_off.

% Later instructions may speak of "it": subject(N) is whatever instruction N was validly aimed at, and
% affected(N) is what it really changed.
% unlinked(Subject): later instructions do not go on to speak of it.
% @rule linked_instructions
adds(noted(Item, subject(Step), Subject)) :- acts(Item, _, Subject, by(_, _, step(Item, Step))), not unlinked(Subject).
unlinked(Unit) :- in_force(forbidden_move_is_ignored), held_back(Unit, _).

% @rule targets_checked_again
told(mistargets(Item, Object), targets_checked_again) :-
    doing(perform(Item, _, _, _)), needs(Item, target(N)), current_run(Item, Run), note(Item, chosen(Run, target(N)), Object),
    not value(Item, target(N), Object), not passed_by.

% ---- From one instruction to the next

% goes_on(Item, Step): the item's next instruction is that one.
% @rule resolving
goes_on(Item, 1) :- doing(resolve(Item)), not decides_on_resolution(Item).
goes_on(Item, Step + 1) :- doing(perform(Item, Step, _, _)), not put_off.
told(resolves(Item), resolving) :- doing(resolve(Item)), holds(rank(Item, _)).

% @rule resolving
comes_next(perform(Item, Step, Verb, Whom)) :-
    goes_on(Item, Step), holds(item(Item, _, _, Ability, _)), effect(Ability, Step, Verb, Whom).
queued(resolving, Task) :- comes_next(Task).
queued(resolving, finish(Item)) :- goes_on(Item, _), not comes_next(_).

% ---- The end

% @rule resolving
leaves(Item) :- doing(finish(Item)), not runs_again(Item, _).

% spell_resolved(Item, Card, Player): the spell finishes resolving in this step.
% discarded_spell(Item, Card): the spell is over, resolved or countered.
% @rule spell_to_trash
spell_resolved(Item, Card, Player) :- doing(finish(Item)), holds(item(Item, card, Card, _, Player)), not runs_again(Item, _).
discarded_spell(Item, Card) :- spell_resolved(Item, Card, _).

% put_away(Item, Card): the spell's card leaves the chain in this step, resolved or countered.
% @rule spell_to_trash
put_away(Item, Card) :- discarded_spell(Item, Card), holds(in(Card, chain)), not holds(lost(Item, Card)).
sent(Card, trash) :- put_away(Item, Card), not holds(noted(Item, terms, then(_))), not kept_from_trash(Card).
sent(Card, banishment) :- put_away(Item, Card), not holds(noted(Item, terms, then(_))), kept_from_trash(Card).

% "Then recycle it" and "then banish it" are done by the spell's controller. Once banished, it is not there to recycle.
% sent_on(Card, Zone, Player): the terms on which the spell was played send it there in this step.
% @rule then_recycle_it
sent_on(Card, banishment, Player) :- put_away(Item, Card), holds(noted(Item, terms, then(banishment))), controller(Item, Player).
sent_on(Card, Zone, Player) :-
    put_away(Item, Card), holds(noted(Item, terms, then(Zone))), not holds(noted(Item, terms, then(banishment))),
    controller(Item, Player).
sent(Card, Zone) :- sent_on(Card, Zone, _).
recycled(Card) :- sent_on(Card, deck, _).
detail(recycle, Card, by, Player) :- sent_on(Card, deck, Player).
occurs(banish, Card) :- sent_on(Card, banishment, _).
detail(banish, Card, by, Player) :- sent_on(Card, banishment, Player).
