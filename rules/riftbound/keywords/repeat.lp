% Repeat: each one paid runs the instructions once more, with choices of its own.

% run_bought(Root, Run, Slot): paying the Repeat cost of that slot buys that run of the instructions.
% @rule repeat
known_keyword(repeat, with_text).
labelled(Ability, repeat) :- optional_cost(Ability, repeat).
run_bought(Root, (Earlier + 1) * Each + 1..(Earlier + 2) * Each, extra(repeat, Bill, Shape)) :-
    extra(Root, Bill, extra(repeat, Bill, Shape)), Earlier = #count { B : optional_bill(Root, B, repeat), B < Bill },
    Each = #max { 1; Count : several_modes(Root, Count) }.
run(Root, Run) :- run_bought(Root, Run, _).
chosen_note(extra_run, Run) :- does(Root), run_bought(Root, Run, Slot), chose(Slot, yes).

% Repeat "equal to its cost" comes from a delayed ability. It decides how many choices there are, so it can have no conditions.
% @rule repeat
optional_bill(Root, again(Text), repeat) :-
    holds(delayed(Text, _, Ability, Player, _)), passive(Ability, you, has_for_its_cost(repeat)), playing(Root, Card, Player),
    is_a(Card, spell).
charge(Action, energy, Energy, again(Text)) :-
    owes(Root, Action, again(Text)), playing(Root, Object, _), card(Object, Card), printed_cost(Card, Energy, _), Energy > 0.
charge(Action, power(Kind), Power, again(Text)) :-
    owes(Root, Action, again(Text)), playing(Root, Object, _), card(Object, Card), printed_power(Card, Kind, Power).

% runs_again(Item, Run): the item starts its instructions once more in this step.
% @rule repeat
runs_again(Item, Run) :-
    doing(finish(Item)), holds(noted(Item, extra_run, Run)), Run = #min { R : holds(noted(Item, extra_run, R)) }.
goes_on(Item, 1) :- runs_again(Item, _).
adds(noted(Item, run, Run)) :- runs_again(Item, Run).
drops(noted(Item, extra_run, Run)) :- runs_again(Item, Run).
drops(noted(Item, run, Old)) :- runs_again(Item, _), holds(noted(Item, run, Old)).
drops(noted(Item, subject(Step), Value)) :- runs_again(Item, _), holds(noted(Item, subject(Step), Value)).
drops(noted(Item, affected(Step), Value)) :- runs_again(Item, _), holds(noted(Item, affected(Step), Value)).
told(repeats(Item), repeat) :- runs_again(Item, _).

% ---- A unit may lend Repeat to its controller's spells while it is in a showdown. Each such unit lends an instance.

% @rule repeat
lends_repeat(Root, lent(Text), Energy, Domain) :-
    ruling(Text, you, spells_repeat_in_my_showdown(Energy, Domain)), active(Text, _, Unit, Player),
    holds(at(Unit, Place)), holds(showdown(Place)), playing(Root, Card, Player), is_a(Card, spell).
optional_bill(Root, Bill, repeat) :- lends_repeat(Root, Bill, _, _).
mixed_bill(Root, Bill) :- lends_repeat(Root, Bill, _, _).
charge(Action, energy, Energy, Bill) :- lends_repeat(Root, Bill, Energy, _), owes(Root, Action, Bill).
charge(Action, power(Domain), 1, Bill) :- lends_repeat(Root, Bill, _, Domain), owes(Root, Action, Bill).
