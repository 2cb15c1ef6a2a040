% Paying Energy and Power, as a player would without being asked (docs/language.md).
% These are decisions, but quiet ones: a script never answers them, so every way that they allow is followed.
% A way that is `unusual` is legal too, but is followed only when a later step needs it.

% @rule paying_resources
pays(Player, Action) :- does(_, Action), counted(Action, Player), not trying.

% @rule paying_resources
adds(owed(Kind, 1..Due)) :- pays(_, Action), power_due(Action, Kind, Due).
adds(pool(Player, discount, Amount)) :- pays(Player, Action), free_power(Action, Amount), Amount > 0.
queued(payment, decide(Player, pay_power(Energy))) :- pays(Player, Action), power_due(Action, _, _), energy_due(Action, Energy).
queued(payment, decide(Player, pay_energy(Energy))) :-
    pays(Player, Action), not power_due(Action, _, _), energy_due(Action, Energy), Energy > 0.

% @rule paying_resources
quiet(Root) :- deciding(Root, pay_power(_)).
quiet(Root) :- deciding(Root, pay_energy(_)).
quiet(Root) :- deciding(Root, float_energy(_)).

% Runes of one kind and state are a heap, from which the first ones are taken. A rune that is targeted stands alone.
% @rule paying_resources
paying_player(Player) :- candidate(answer(Player, pay_power(_))).
paying_player(Player) :- candidate(answer(Player, pay_energy(_))).
rune_kind(Rune, Card) :- paying_player(Player), own_rune(Player, Rune), card(Rune, Card), not holds(noted(_, _, Rune)).
rune_kind(Rune, Rune) :- paying_player(Player), own_rune(Player, Rune), holds(noted(_, _, Rune)).
in_heap(Rune, runes(Kind, exhausted)) :- rune_kind(Rune, Kind), holds(status(Rune, exhausted)).
in_heap(Rune, runes(Kind, ready)) :- rune_kind(Rune, Kind), not holds(status(Rune, exhausted)).
heap_place(Rune, Heap, Place) :- in_heap(Rune, Heap), Place = #count { R : in_heap(R, Heap), R <= Rune }.

% @rule paying_resources
stock(Heap, Count) :- in_heap(_, Heap), Count = #count { Rune : in_heap(Rune, Heap) }.
stock(Resource, Amount) :- paying_player(Player), at_liberty(Player, Resource, Amount), Resource != energy.

% @rule paying_resources
floating_energy(Amount) :- paying_player(Player), Amount = #sum { N : at_liberty(Player, energy, N) }.

% ---- Power

% @rule paying_resources
gives(power(Domain), Domain) :- stock(power(Domain), _).
gives(discount, any) :- stock(discount, _).
gives(Heap, Domain) :- in_heap(Rune, Heap), card(Rune, Card), domain(Card, Domain).

% @rule paying_resources
covers(Source, any) :- stock(Source, _).
covers(Source, Kind) :- gives(Source, Kind).
covers(Source, Kind) :- gives(Source, any), holds(owed(Kind, _)).
covers(Source, either(One, Two)) :- holds(owed(either(One, Two), _)), gives(Source, (One; Two)).

% Discounts go first, then floating Power, then exhausted runes, then ready ones, and last a rune that is the item's target.
% @rule paying_resources
own_target(Rune) :- rune_kind(Rune, Rune), holds(noted(Item, chosen(_, target(_)), Rune)), holds(waiting(_, finalize(Item))).
preference(discount, 0) :- stock(discount, _).
preference(power(Domain), 1) :- stock(power(Domain), _), Domain != any.
preference(power(any), 2) :- stock(power(any), _).
preference(runes(Kind, exhausted), 3) :- stock(runes(Kind, exhausted), _), not own_target(Kind).
preference(runes(Kind, ready), 4) :- stock(runes(Kind, ready), _), not own_target(Kind).
preference(runes(Rune, State), 5) :- stock(runes(Rune, State), _), own_target(Rune).

% @rule paying_resources
slot(Root, (1, (Kind, N)), source(Kind, N)) :- deciding(Root, pay_power(_)), holds(owed(Kind, N)).
considers(Root, source(Kind, N), Source) :- deciding(Root, pay_power(_)), holds(owed(Kind, N)), covers(Source, Kind).

% @rule paying_resources
drawn(Action, Source, Count) :-
    draft(Root, Action), deciding(Root, pay_power(_)), stock(Source, _), Count = #count { Slot : picked(Action, Slot, Source) }.
refused(Action, needs_payment) :- drawn(Action, Source, Count), stock(Source, Stock), Count > Stock.
out_of_turn(Action, Source, Better) :-
    complete(_, Action), picked(Action, source(Kind, _), Source), preference(Source, Rank),
    covers(Better, Kind), preference(Better, Lower), Lower < Rank, drawn(Action, Better, Count), stock(Better, Stock),
    Count < Stock.

% To go out of turn can pay off only if it saves Power of another domain, or a rune that some other item speaks of.
% @rule paying_resources
worth_saving(Better, Source) :-
    out_of_turn(_, Source, Better), Better != discount, gives(Better, Domain), not gives(Source, Domain), not gives(Source, any).
worth_saving(runes(Rune, State), Source) :- out_of_turn(_, Source, runes(Rune, State)), rune_kind(Rune, Rune).
worth_saving(Better, runes(Rune, State)) :- out_of_turn(_, runes(Rune, State), Better), rune_kind(Rune, Rune), Better != discount.
refused(Action, needs_payment) :- out_of_turn(Action, Source, Better), not worth_saving(Better, Source).
refused(Action, needs_payment) :- out_of_turn(Action, runes(Rune, _), _), own_target(Rune).
unusual(Action, saves(Better)) :- out_of_turn(Action, _, Better).

% @rule paying_resources
took(Source, Count) :- does(_, Action), drawn(Action, Source, Count), Count > 0.
pool_change(Player, power(Domain), -Count, payment) :- took(power(Domain), Count), paying_player(Player).
recycled_for_power(Rune) :- took(Heap, Count), heap_place(Rune, Heap, Place), Place <= Count.
proposed(recycle(Rune), by(Player, game, none)) :- recycled_for_power(Rune), paying_player(Player).
drops(owed(Kind, N)) :- decided(pay_power(_)), holds(owed(Kind, N)).
drops(pool(Player, discount, Amount)) :- decided(pay_power(_)), holds(pool(Player, discount, Amount)).

% A ready rune that is recycled is exhausted first, if floating Energy is not enough.
% @rule paying_resources
recycled_while_ready(Ready) :- decided(pay_power(_)), Ready = #count { Rune : recycled_for_power(Rune), in_heap(Rune, runes(_, ready)) }.
energy_left(Left) :-
    decided(pay_power(Energy)), floating_energy(Floating), recycled_while_ready(Ready),
    FromPool = #min { V : V = (Floating; Energy) }, Left = #max { V : V = (FromPool; Energy - Ready) }.
queued(payment, decide(Player, pay_energy(Left))) :- energy_left(Left), Left > 0, paying_player(Player).

% The others may be exhausted first as well, and their Energy floats.
% @rule basic_runes
queued(floating_energy, decide(Player, float_energy(Spare))) :-
    decided(pay_power(Energy)), recycled_while_ready(Ready), energy_left(Left), Spare = Ready - (Energy - Left), Spare > 0,
    paying_player(Player).
slot(Root, (1, 0), float) :- deciding(Root, float_energy(_)).
considers(Root, float, (0; Spare)) :- deciding(Root, float_energy(Spare)).
unusual(Action, uses_reserves) :- picked(Action, float, N), N > 0.
added(Player, energy, N) :- does(answer(Player, float_energy(_))), chose(float, N), N > 0.

% ---- Energy

% @rule paying_resources
from_runes(Root, Count) :-
    deciding(Root, pay_energy(Energy)), floating_energy(Floating), Count = #max { V : V = (0; Energy - Floating) }.

% @rule paying_resources
slot(Root, (1, Kind), tap(Kind)) :- from_runes(Root, Count), Count > 0, stock(runes(Kind, ready), _).
considers(Root, tap(Kind), N) :-
    from_runes(Root, Count), stock(runes(Kind, ready), Stock), N = 0..Stock, N <= Count,
    N + Others >= Count, Others = #sum { S, K : stock(runes(K, ready), S), K != Kind }.
refused(Action, needs_payment) :-
    complete(Root, Action), from_runes(Root, Count), #sum { N, Kind : picked(Action, tap(Kind), N) } != Count.

% @rule paying_resources
proposed(exhaust(Rune), by(Player, game, none)) :-
    chose(tap(Kind), Count), heap_place(Rune, runes(Kind, ready), Place), Place <= Count, paying_player(Player).
pool_change(Player, energy, Count - Energy, payment) :- does(answer(Player, pay_energy(Energy))), from_runes(_, Count).
