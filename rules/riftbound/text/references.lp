% What the words of a card point to, and what its amounts come to (359.3.e, 359.3.f).
%
% A chapter asks with needs(Context, Expression) and reads value(Context, Expression, Value).
% An expression whose information is gone has no value, and the instruction that uses it is ignored.

% ---- Plain references, which selectors may use too

% An item or delayed ability has notes: its choices, what triggered it, and what its instructions did.
note(Context, Name, Value) :- recalls(Context, Holder), holds(noted(Holder, Name, Value)).

% An object that has changed zones is a new object.
gone_from(Context, Object) :- recalls(Context, Holder), holds(lost(Holder, Object)).

current_run(Item, Run) :- holds(noted(Item, run, Run)).
current_run(Item, 1) :- running(Item), not holds(noted(Item, run, _)).

points_to(Context, me, Source) :- context(Context, _, Source, _), not gone_from(Context, Source).
points_to(Context, you, Player) :- context(Context, _, _, Player), Player != nobody.
points_to(Context, here, Place) :- context(Context, _, Source, _), holds(at(Source, Place)), not gone_from(Context, Source).
points_to(Context, here, Place) :- context(Context, _, Source, _), note(Context, last(Source), place(Place)).
points_to(Context, Name, Value) :- note(Context, Name, Value), not gone_from(Context, Value).
points_to(Item, Name, Value) :- running(Item), current_run(Item, Run), note(Item, chosen(Run, Name), Value), not gone_from(Item, Value).

% ---- Values

% In the order of terms, only numbers come before the empty tuple.
value(Context, N, N) :- needs(Context, N), N < ().
value(Context, base, base) :- needs(Context, base).

checked(target(N)) :- target(_, N, _).
value(Context, Reference, Value) :- needs(Context, Reference), points_to(Context, Reference, Value), not checked(Reference).

% A target is checked again each time that an instruction uses it.
seeks(Context, target(N)) :- needs(Context, target(N)).
value(Context, target(N), Object) :-
    needs(Context, target(N)), points_to(Context, target(N), Object), matches(Context, target(N), Object),
    not strays(Context, target(N), Object).

seeks(Context, Group) :- needs(Context, all(Group)).
value(Context, all(Group), Object) :- needs(Context, all(Group)), matches(Context, Group, Object).

value(Context, opponents, Other) :- needs(Context, opponents), context(Context, _, _, Player), opposed(Player, Other).

% An item can look back at what it moved to another zone, or at what left to trigger it (359.3.e.13).
looks_back(Context, Reference, Last) :- needs(Context, Reference), note(Context, Reference, Object), note(Context, last(Object), Last).
looks_back(Context, me, Last) :- needs(Context, me), context(Context, _, Source, _), note(Context, last(Source), Last).

needs(Context, Reference) :- needs(Context, controller_of(Reference)).
value(Context, controller_of(Reference), Player) :-
    needs(Context, controller_of(Reference)), value(Context, Reference, Object), controller(Object, Player), not note(Context, last(Object), _).
value(Context, controller_of(Reference), Player) :- needs(Context, controller_of(Reference)), looks_back(Context, Reference, controller(Player)).

needs(Context, Reference) :- needs(Context, might_of(Reference)).
value(Context, might_of(Reference), Might) :-
    needs(Context, might_of(Reference)), value(Context, Reference, Unit), might(Unit, Might), not note(Context, last(Unit), _).
value(Context, might_of(Reference), Might) :- needs(Context, might_of(Reference)), looks_back(Context, Reference, might(Might)).

needs(Context, Reference) :- needs(Context, energy_cost_of(Reference)).
value(Context, energy_cost_of(Reference), Energy) :-
    needs(Context, energy_cost_of(Reference)), value(Context, Reference, Object), printed_cost(Object, Energy, _).
value(Context, energy_cost_of(Reference), Energy) :- needs(Context, energy_cost_of(Reference)), looks_back(Context, Reference, energy(Energy)).

seeks(Context, Group) :- needs(Context, highest_might(Group)).
value(Context, highest_might(Group), Highest) :-
    needs(Context, highest_might(Group)), Highest = #max { 0; Might : matches(Context, Group, Unit), might(Unit, Might) }.

reads_layers(Context) :- needs(Context, might_of(_)).
reads_layers(Context) :- needs(Context, highest_might(_)).
