% What an action costs (356), and the costs that are not resources (357.2).
%
% A bill is anything with a price: an activated ability, a trigger, an additional cost, a payment on resolution.

bill(Root, Ability, Object, Player) :- activating(Root, Ability, Object, Player).
bill(Root, Ability, Card, Player) :- playing(Root, Card, Player), bears(Card, Ability, _), additional_cost(Ability).
bill(Root, Ability, Card, Player) :- playing(Root, Card, Player), optional_bill(Root, Ability, _).

payer(Root, Player) :- bill(Root, _, _, Player).
payer(Root, Player) :- playing(Root, _, Player).

context(part(Root, Bill), Bill, Source, Player) :- bill(Root, Bill, Source, Player).

% ---- Optional costs

optional_bill(Root, Ability, Word) :- playing(Root, Card, _), bears(Card, Ability, _), optional_cost(Ability, Word).

extra(Root, Bill, extra(Word, Bill, objects)) :- optional_bill(Root, Bill, Word), payment(Bill, _, _).
extra(Root, Bill, extra(Word, Bill, plain)) :- optional_bill(Root, Bill, Word), not payment(Bill, _, _).

slot(Root, (10, Bill), Slot) :- extra(Root, Bill, Slot).
fault(Root, Slot, no_such_choice) :- extra(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- extra(Root, _, Slot).

priced(Root, Action) :- complete(Root, Action), payer(Root, _), not picked(Action, may, no).
priced(Root, Action) :- does(Root, Action), payer(Root, _), not picked(Action, may, no).

owes(Root, Action, Bill) :- priced(Root, Action), bill(Root, Bill, _, _), not optional_bill(Root, Bill, _).
owes(Root, Action, Bill) :- priced(Root, Action), picked(Action, extra(_, Bill, _), yes).

chosen_note(paid, Word) :- chose(extra(Word, _, _), yes).

% ---- Energy and Power: charge(Action, Resource, Amount, What it is for)

ignores(Action, (energy; power)) :- priced(Root, Action), terms(Root, ignoring(cost)).
ignores(Action, energy) :- priced(Root, Action), terms(Root, ignoring(energy)).
ignores(Action, (energy; power)) :- owes(_, Action, Bill), replaces_cost(Bill).

charge(Action, energy, Energy, card) :-
    priced(Root, Action), playing(Root, Object, _), card(Object, Card), cost(Card, Energy, _), not ignores(Action, energy).
charge(Action, power(Kind), Power, card) :-
    priced(Root, Action), playing(Root, Object, _), card(Object, Card), cost(Card, _, Power), Power > 0, own_power(Card, Kind),
    not ignores(Action, power).

charge(Action, energy, Amount, Bill) :- owes(_, Action, Bill), price(Bill, energy(Amount)).
charge(Action, power(Kind), Amount, Bill) :- owes(_, Action, Bill), price(Bill, power(Kind, Amount)), Kind != own.
charge(Action, power(Kind), Amount, Bill) :-
    owes(Root, Action, Bill), price(Bill, power(own, Amount)), bill(Root, Bill, Source, _), card(Source, Card), own_power(Card, Kind).

% A card's own Power is that of any of its domains, or any Power if it has none (135.2.e.6).
own_power(Card, Domain) :- domain(Card, Domain), #count { D : domain(Card, D) } = 1.
own_power(Card, either(First, Second)) :- domain(Card, First), domain(Card, Second), First < Second.
own_power(Card, any) :- type(Card, _), not domain(Card, _).

% Discounts come last. The cheapest order takes those with the highest minimum first (356.4.e).
needs(Text, Amount) :- ruling(Text, _, costs_less(Amount, _)).
discount(Action, Floor, Less, Text) :-
    priced(Root, Action), playing(Root, Card, _), ruled(Card, costs_less(Amount, Floor), Text), value(Text, Amount, Less).
discounts(Action, Floor, Total) :- discount(Action, Floor, _, _), Total = #sum { Less, Text : discount(Action, Floor, Less, Text) }.

% Taken in that order, each discount leaves at least its minimum, less all the discounts after it.
full_energy(Action, Total) :- priced(_, Action), Total = #sum { Amount, What : charge(Action, energy, Amount, What) }.
energy_bound(Action, Full - All) :- full_energy(Action, Full), All = #sum { Less, Floor : discounts(Action, Floor, Less) }.
energy_bound(Action, Left - Later) :-
    full_energy(Action, Full), discounts(Action, Floor, _), Left = #min { V : V = (Full; Floor) },
    Later = #sum { Less, Lower : discounts(Action, Lower, Less), Lower < Floor }.
energy_due(Action, Energy) :- full_energy(Action, _), Energy = #max { 0; Bound : energy_bound(Action, Bound) }.

power_due(Action, Kind, Total) :- charge(Action, power(Kind), _, _), Total = #sum { Amount, What : charge(Action, power(Kind), Amount, What) }.

% ---- Costs paid with objects

paying(Root, paying(Bill, N), Bill, N) :- bill(Root, Bill, _, _), payment(Bill, N, _).

slot(Root, (70, (Bill, N)), Slot) :- paying(Root, Slot, Bill, N).
fault(Root, Slot, needs_payment) :- paying(Root, Slot, _, _).
how_many(Root, Slot, Least, Most) :- paying(Root, Slot, Bill, N), quantity(Bill, paid(N), Least, Most).
depends(Root, Slot, Extra, yes) :- paying(Root, Slot, Bill, _), extra(Root, Bill, Extra).

seeks(part(Root, Bill), paid(N)) :- paying(Root, _, Bill, N), judging.
considers(Root, Slot, Object) :- paying(Root, Slot, Bill, N), in_range(part(Root, Bill), paid(N), Object), not playing(Root, Object, _).
objection(Root, Slot, Object, needs_payment) :- paying(Root, Slot, Bill, N), misses(part(Root, Bill), paid(N), Object, _).
objection(Root, Slot, Object, needs_payment) :-
    paying(Root, Slot, Bill, N), considers(Root, Slot, Object), price(Bill, do(Verb, paid(N))), cannot_undergo(Verb, Object).

spends(Action, Verb, Object) :- owes(_, Action, Bill), price(Bill, do(Verb, paid(N))), picked(Action, paying(Bill, N), Object).
spends(Action, Verb, Object) :- owes(_, Action, Bill), price(Bill, do(Verb, it)), picked(Action, subject, Object).
spends(Action, Verb, Object) :- owes(Root, Action, Bill), price(Bill, do(Verb, me)), bill(Root, Bill, Object, _).

% A cost must be carried out in full.
cannot_undergo(exhaust, Object) :- card(Object, _), not ready(Object).
cannot_undergo(spend_buff, Object) :- card(Object, _), not holds(status(Object, buffed)).
cannot_undergo(kill, Object) :- card(Object, _), not on_board(Object).
unpayable(Action, Verb, Object) :- spends(Action, Verb, Object), cannot_undergo(Verb, Object).
unpayable(Action, Verb, Object) :-
    owes(Root, Action, Bill), price(Bill, do(Verb, me)), bill(Root, Bill, Object, _), gone_from(part(Root, Bill), Object).
refused(Action, needs_payment) :- unpayable(Action, _, _).

% A player may not pay with what they are targeting (357.3).
takes_away((kill; recycle; discard; banish; return_to_hand)).
gives_up(Action, Object) :- spends(Action, Verb, Object), takes_away(Verb).
refused(Action, needs_target) :- gives_up(Action, Object), targeted(Action, Object).

acts(cost, Verb, Object, by(Player, game, none)) :- does(Root, Action), spends(Action, Verb, Object), payer(Root, Player).
