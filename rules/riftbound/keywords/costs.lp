% Keywords that are costs: Accelerate (805), Deflect (809), Repeat (820) and Flow (829).

% ---- Accelerate: one Energy and one Power of its own, to enter ready

bears(Object, accelerate, Object) :- has(Object, accelerate), is_a(Object, unit).
optional_cost(accelerate, accelerate).
price(accelerate, (energy(1); power(own, 1))).
enters_ready(Card) :- lands(Item, Card, _), holds(noted(Item, paid, accelerate)).

% ---- Deflect: an opponent pays that much Power of any domain, each time they target it

deflects(Player, Object, Value) :-
    keyword_value(Object, deflect, Value), on_board(Object), controller(Object, Other), opposed(Player, Other).

charge(Action, power(any), Value, deflect(Run, N, Object)) :-
    priced(Root, Action), payer(Root, Player), picked(Action, target(Run, N), Object), deflects(Player, Object, Value),
    not undeflected(Action).
undeflected(Action) :- cost_change(Action, _, ignores(deflect)).
undeflected(Action) :- ruled(Object, idle(deflect), _), targeted(Action, Object).

% A trigger that had nothing to decline may be given up once its targets turn out to cost something (405.2).
tolled(Item) :-
    does(Root, Action), deciding(Root, finalize(Item)), holds(item(Item, triggered, _, _, Player)), not opting(Root, Item),
    chose(target(_, _), Object), deflects(Player, Object, _), not undeflected(Action).
queued(52, decide(Player, toll(Item))) :- tolled(Item), controller(Item, Player).

yes_or_no(Root) :- deciding(Root, toll(_)).
payer(Root, Player) :- deciding(Root, toll(Item)), controller(Item, Player).
charge(Action, power(any), Value, deflect(Run, N, Object)) :-
    priced(Root, Action), deciding(Root, toll(Item)), payer(Root, Player),
    holds(noted(Item, chosen(Run, target(N)), Object)), deflects(Player, Object, Value).
queued(55, finalize(Item)) :- decided(toll(Item)), chose(may, yes).
declined(Item) :- decided(toll(Item)), chose(may, no).

% ---- Repeat: each one paid runs the instructions once more, with choices of its own

run_bought(Root, (Earlier + 1) * Each + 1..(Earlier + 2) * Each, extra(repeat, Bill, Shape)) :-
    extra(Root, Bill, extra(repeat, Bill, Shape)), Earlier = #count { B : optional_bill(Root, B, repeat), B < Bill },
    Each = #max { 1; Count : several_modes(Root, Count) }.
run(Root, Run) :- run_bought(Root, Run, _).
chosen_note(extra_run, Run) :- does(Root), run_bought(Root, Run, Slot), chose(Slot, yes).

% Repeat "equal to its cost" comes from a delayed ability. It decides how many choices there are, so it can have no conditions.
optional_bill(Root, again(Text), repeat) :-
    holds(delayed(Text, _, Ability, Player, _)), passive(Ability, you, has_for_its_cost(repeat)), playing(Root, Card, Player),
    is_a(Card, spell).
charge(Action, energy, Energy, again(Text)) :-
    owes(Root, Action, again(Text)), playing(Root, Object, _), card(Object, Card), printed_cost(Card, Energy, _), Energy > 0.
charge(Action, power(Kind), Power, again(Text)) :-
    owes(Root, Action, again(Text)), playing(Root, Object, _), card(Object, Card), printed_power(Card, Kind, Power).

runs_again(Item, Run) :-
    doing(finish(Item)), holds(noted(Item, extra_run, Run)), Run = #min { R : holds(noted(Item, extra_run, R)) }.
goes_on(Item, 1) :- runs_again(Item, _).
adds(noted(Item, run, Run)) :- runs_again(Item, Run).
drops(noted(Item, extra_run, Run)) :- runs_again(Item, Run).
drops(noted(Item, run, Old)) :- runs_again(Item, _), holds(noted(Item, run, Old)).
drops(noted(Item, subject(Step), Value)) :- runs_again(Item, _), holds(noted(Item, subject(Step), Value)).
drops(noted(Item, affected(Step), Value)) :- runs_again(Item, _), holds(noted(Item, affected(Step), Value)).
told(repeats(Item), repeat) :- runs_again(Item, _).

% ---- Flow: from the trash, for another price, and then to banishment

flows(Card, Bill) :- holds(in(Card, trash)), bears(Card, Bill, _), flow(Bill).
offered(play(Player, Card)) :- may_try(Player), flows(Card, _), owner(Card, Player).
maybe_way(Root, Bill) :- announced(Root, Card), flows(Card, Bill).
way_out(Root, Bill, flow) :- own_card_in(Root, Card, trash), flows(Card, Bill).
way_out(Root, own_flow, flow) :- own_card_in(Root, Card, trash), ruled(Card, has_for_its_cost(flow), _).
chosen_note(terms, then(banishment)) :- does(_, Action), takes_way(Action, _, flow).
