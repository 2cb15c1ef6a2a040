% Replacement effects. They never use the chain, so nobody can answer them.
% Those that prevent or double damage are in actions/prevention.lp.

% They watch would(Verb), so that no trigger mistakes an event that is still waiting for one that has happened.
% @rule replacing
concerns(Ability, would(Verb), Whom) :- replaces(Ability, Verb, Whom).
replacer(Text, Verb, Whom) :- active(Text, Ability, _, _), replaces(Ability, Verb, Whom).
early_watcher(Text, Verb, Whom) :- replacer(Text, Verb, Whom).

% ---- The events that can be replaced. One that would change nothing is no event.

% @rule replacing
in_prospect(Event) :- holds(would(_, Event, _)), replacer(_, _, _).

% @rule replacing
would_be(kill(Object), (die; leave), Object) :- in_prospect(kill(Object)), on_board(Object).
would_be(send(Object, Zone), leave, Object) :- in_prospect(send(Object, Zone)), on_board(Object).
would_be(recycle(Object), leave, Object) :- in_prospect(recycle(Object)), on_board(Object).
would_be(send(Object, hand), return_to_hand, Object) :- in_prospect(send(Object, hand)).
would_be(damage(Unit, N), damage, Unit) :- in_prospect(damage(Unit, N)), unit(Unit).
would_be(weaken(Unit, N, Until), lose_might, Unit) :- in_prospect(weaken(Unit, N, Until)), unit(Unit).
would_be(stun(Unit), stun, Unit) :- in_prospect(stun(Unit)), unit(Unit), not holds(status(Unit, stunned)).
would_be(ready(Object), ready, Object) :- in_prospect(ready(Object)), holds(status(Object, exhausted)).
would_be(discard(Card), discard, Card) :- in_prospect(discard(Card)), holds(in(Card, hand)).

% @rule replacing
about(send(Object, hand), return_to_hand, Object) :- event(send(Object, hand)).
occurs(return_to_hand, Object) :- happens(send(Object, hand), _), asked_about(return_to_hand).

% @rule replacing
can_be_replaced((die; leave; return_to_hand; damage; lose_might; stun; ready; discard)).
adds(irreplaceable(Verb)) :- in_game(Ability), replaces(Ability, Verb, _), not can_be_replaced(Verb).
unsure(replacement_not_modelled(Text)) :- holds(irreplaceable(Verb)), replacer(Text, Verb, _).

% @rule replacing
threatens(would(Verb), Object, Cause) :- waits(Event, Cause), would_be(Event, Verb, Object), replacer(_, Verb, _).

% @rule replacing
incident(would(Verb), Object, targeted, yes) :-
    threatens(would(Verb), Object, by(_, _, step(Item, _))), holds(noted(Item, chosen(_, target(_)), Object)).
true(Context, chosen_by(effect)) :- asks(Context, chosen_by(effect)), note(Context, targeted, yes).

% ---- Which apply. One that is being carried out does not apply to the events that it causes.

% replaceable(Text, Object): the replacement could still apply to a waiting event of that object.
% @rule replacing_once
replaceable(Text, Object) :-
    condition_met(Text, Ability, _, _, would(_), Object), doing(carry_out(Batch)), controller(Object, Player),
    not holds(waived(Batch, for(Text, Player))), not holds(noted(_, carrying_out, Text)).

% Players deal with the events on their own objects, in turn order, choosing which replacement comes first.
% @rule ordering_replacements
sorts_out(Player) :- (_, Player) = #min { (Seats, P) : replaceable(_, Object), controller(Object, P), turn_order(P, Seats) }.
adds(applicable(Text, Object)) :- replaceable(Text, Object), controller(Object, Player), sorts_out(Player).
queued(replacements, decide(Player, first_replacement(Batch))) :- sorts_out(Player), doing(carry_out(Batch)).
queued(replaced_events, carry_out(Batch)) :- sorts_out(_), doing(carry_out(Batch)).
drops(waived(Batch, What)) :- carried_out(Batch), holds(waived(Batch, What)).

% comes_first(Text): the replacement is picked to apply first in this step.
% @rule ordering_replacements
slot(Root, (1, 0), first) :- deciding(Root, first_replacement(_)).
fault(Root, first, ordering_replacements) :- deciding(Root, first_replacement(_)).
considers(Root, first, Name) :- deciding(Root, first_replacement(_)), listed_as(_, Name).
comes_first(Text) :- chose(first, Name), listed_as(Text, Name).

% One that an Equipment lends goes by that Equipment, and not by its unit.
% @rule ordering_replacements
on_loan(text(Unit, Ability, Gear), text(Gear, Ability, Gear)) :-
    holds(applicable(text(Unit, Ability, Gear), _)), holds(attached(Gear, Unit)).
listed_as(Text, Name) :- on_loan(Text, Name).
listed_as(Text, Text) :- holds(applicable(Text, _)), not on_loan(Text, _).

% @rule ordering_replacements
put_first(Batch, Text, Ability, Sorter) :-
    does(answer(Sorter, first_replacement(Batch))), comes_first(Text), active(Text, Ability, _, _), replaces(Ability, _, _).
left_to_sorter(Text) :- put_first(_, Text, Ability, _), run_by(Ability, controller_of(it)).
left_to_sorter(Text) :- put_first(_, Text, _, _), active(Text, _, _, nobody).
queued(replacements, decide(Sorter, replace(Batch, Text))) :- put_first(Batch, Text, _, Sorter), left_to_sorter(Text).
queued(replacements, decide(Player, replace(Batch, Text))) :-
    put_first(Batch, Text, _, _), active(Text, _, _, Player), not left_to_sorter(Text).

% ---- Its controller says whether to use it, if it is optional, and on which event

% @rule optional_replacements
replacing(answer(Player, replace(Batch, Text)), Text, Ability, Source, Player) :-
    candidate(answer(Player, replace(Batch, Text))), active(Text, Ability, Source, _).

% @rule optional_replacements
yes_or_no(Root) :- replacing(Root, _, Ability, _, _), declinable(Ability).
bill(Root, Ability, Source, Player) :- replacing(Root, _, Ability, Source, Player).

% Where it can only be its own source, the objects that an answer names are those that pay.
% @rule optional_replacements
subject_implied(Ability) :- replaces(Ability, _, me), payment(Ability, _, _).
slot(Root, (5, 0), subject) :- replacing(Root, _, Ability, _, _), not subject_implied(Ability).
fault(Root, subject, replacing) :- replacing(Root, _, _, _, _).
considers(Root, subject, Object) :- replacing(Root, Text, _, _, _), holds(applicable(Text, Object)).

% @rule optional_replacements
drops(applicable(Text, Object)) :- decided(replace(_, _)), holds(applicable(Text, Object)).
adds(waived(Batch, for(Text, Player))) :-
    decided(replace(Batch, Text)), chose(may, no), holds(applicable(Text, Object)), controller(Object, Player).

% replaced(Batch, Text, Object): the replacement is applied to that object's event in this step.
% @rule replacing
replaced(Batch, Text, Object) :- decided(replace(Batch, Text)), chose(subject, Object).
replaced(Batch, Text, Source) :-
    decided(replace(Batch, Text)), active(Text, Ability, Source, _), subject_implied(Ability), not chose(may, no).
displaced(Batch, Event, Cause) :-
    replaced(Batch, Text, Object), replacer(Text, Verb, _), holds(would(Batch, Event, Cause)), would_be(Event, Verb, Object).
drops(would(Batch, Event, Cause)) :- displaced(Batch, Event, Cause).
ends(Text) :- replaced(_, Text, _), active(Text, Ability, _, _), once(Ability).
told(replaces(Source, Object), replacing) :- replaced(_, Text, Object), active(Text, _, Source, _).

% Each is applied in one unbroken sequence, so it is finished once the player has turned to another.
% @rule one_sequence
adds(waived(Batch, after(Text, Player))) :- replaced(Batch, Text, Object), controller(Object, Player).
adds(waived(Batch, for(Earlier, Player))) :-
    replaced(Batch, Text, Object), controller(Object, Player), holds(waived(Batch, after(Earlier, Player))), Earlier != Text.

% ---- Its instructions run at once, knowing the event and all that a delayed ability knows

% @rule replacing
new_item(instead, replacement, Source, Ability, Player) :-
    replaced(_, Text, _), does(Root), replacing(Root, Text, Ability, Source, Player).
new_note(instead, it, Object) :- replaced(_, _, Object).
new_note(instead, there, Place) :- replaced(_, _, Object), holds(at(Object, Place)).
new_note(instead, by, Player) :- displaced(_, _, by(Player, _, _)).
new_note(instead, with, Source) :- displaced(_, _, by(_, Source, _)).
new_note(instead, event_amount, N) :- displaced(_, (damage(_, N); weaken(_, N, _)), _).
new_note(instead, Name, Value) :- replaced(_, Text, _), holds(noted(Text, Name, Value)), not holds(lost(Text, Value)).
new_note(instead, carrying_out, Text) :- replaced(_, Text, _).
queued(resolving, resolve(Item)) :- made(instead, Item).

% The item whose event was replaced goes on, and may still ask about an object that the replacement took away.
% @rule linked_instructions
new_note(instead, interrupts, Item) :- displaced(_, _, by(_, _, step(Item, _))).
adds(noted(Item, last(Object), Last)) :-
    happens((kill(Object); send(Object, _); recycle(Object)), by(_, _, step(Instead, _))),
    holds(noted(Instead, interrupts, Item)), holds(noted(Instead, it, Object)), last_known(Object, Last).
