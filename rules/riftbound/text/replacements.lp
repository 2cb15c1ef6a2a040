% Replacement effects (367 to 375). They never use the chain, so nobody can answer them.

concerns(Ability, Verb, Whom) :- replaces(Ability, Verb, Whom).
early_watcher(Text, Verb, Whom) :- active(Text, Ability, _, _), replaces(Ability, Verb, Whom).

% One that is being carried out does not apply to the events that it causes (370.2).
replaceable(Text, Object) :-
    heeds(Text, Ability, _, _, Verb, Object), replaces(Ability, Verb, _), doing(carry_out(Batch)),
    not holds(waived(Batch, Text)), not holds(noted(_, carrying_out, Text)).

% Players deal with the events on their own objects, in turn order, choosing which replacement comes first (372, 373).
sorts_out(Player) :- (_, Player) = #min { (Seats, P) : replaceable(_, Object), controller(Object, P), turn_order(P, Seats) }.
adds(applicable(Text, Object)) :- replaceable(Text, Object), controller(Object, Player), sorts_out(Player).
queued(10, decide(Player, first_replacement(Batch))) :- sorts_out(Player), doing(carry_out(Batch)).
queued(11, carry_out(Batch)) :- sorts_out(_), doing(carry_out(Batch)).
drops(waived(Batch, Text)) :- carried_out(Batch), holds(waived(Batch, Text)).

slot(Root, (1, 0), first) :- deciding(Root, first_replacement(_)).
fault(Root, first, ordering_replacements) :- deciding(Root, first_replacement(_)).
considers(Root, first, Text) :- deciding(Root, first_replacement(_)), holds(applicable(Text, _)).

queued(10, decide(Player, replace(Batch, Text))) :- decided(first_replacement(Batch)), chose(first, Text), active(Text, _, _, Player).

% ---- Its controller says whether to use it, if it is optional, and on which event

replacing(Root, Text, Ability, Source, Player) :- deciding(Root, replace(_, Text)), active(Text, Ability, Source, Player).

yes_or_no(Root) :- replacing(Root, _, Ability, _, _), declinable(Ability).
bill(Root, Ability, Source, Player) :- replacing(Root, _, Ability, Source, Player).

slot(Root, (5, 0), subject) :- replacing(Root, _, _, _, _).
fault(Root, subject, replacing) :- replacing(Root, _, _, _, _).
considers(Root, subject, Object) :- replacing(Root, Text, _, _, _), holds(applicable(Text, Object)).

drops(applicable(Text, Object)) :- decided(replace(_, _)), holds(applicable(Text, Object)).
adds(waived(Batch, Text)) :- decided(replace(Batch, Text)), chose(may, no).

replaced(Batch, Text, Object) :- decided(replace(Batch, Text)), chose(subject, Object).
drops(would(Batch, kill(Object), Cause)) :- replaced(Batch, _, Object), holds(would(Batch, kill(Object), Cause)).
ends(Text) :- replaced(_, Text, _), active(Text, Ability, _, _), once(Ability).
told(replaces(Source, Object), replacing) :- replaced(_, Text, Object), active(Text, _, Source, _).

new_item(instead, replacement, Source, Ability, Player) :- replaced(_, Text, _), active(Text, Ability, Source, Player).
new_note(instead, it, Object) :- replaced(_, _, Object).
new_note(instead, carrying_out, Text) :- replaced(_, Text, _).
queued(60, resolve(Item)) :- made(instead, Item).
