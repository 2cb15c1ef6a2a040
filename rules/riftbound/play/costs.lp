% What an action costs in Energy and Power.
%
% A bill is anything with a price: an activated ability, a trigger, an additional cost, a payment on resolution.

% bill(Root, Bill, Source, Player): a price that the action may have to pay.
% @rule base_cost, additional_costs
bill(Root, Ability, Object, Player) :- activating(Root, Ability, Object, Player).
bill(Root, Ability, Card, Player) :- playing(Root, Card, Player), bears(Card, Ability, _), additional_cost(Ability).
bill(Root, Ability, Card, Player) :- playing(Root, Card, Player), optional_bill(Root, Ability, _).
bill(Root, Bill, Card, Player) :- playing(Root, Card, Player), terms(Root, for(Bill)).

% payer(Root, Player): who pays for the action.
% @rule base_cost, additional_costs
payer(Root, Player) :- bill(Root, _, _, Player).
payer(Root, Player) :- playing(Root, _, Player).

% @rule base_cost, additional_costs
context(part(Root, Bill), Bill, Source, Player) :- bill(Root, Bill, Source, Player).

% ---- Optional costs

% optional_bill(Root, Bill, Word): an optional cost of the action, and the word that a script pays it by.
% @rule optional_costs
optional_bill(Root, Ability, Word) :- playing(Root, Card, _), bears(Card, Ability, _), optional_cost(Ability, Word).

% extra(Root, Bill, Slot): the slot that asks whether an optional cost is paid.
% @rule optional_costs
extra(Root, Bill, extra(Word, Bill, objects)) :- optional_bill(Root, Bill, Word), payment(Bill, _, _).
extra(Root, Bill, extra(Word, Bill, plain)) :- optional_bill(Root, Bill, Word), not payment(Bill, _, _).

% @rule optional_costs
slot(Root, (10, Bill), Slot) :- extra(Root, Bill, Slot).
fault(Root, Slot, no_such_choice) :- extra(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- extra(Root, _, Slot).

% One with a condition is on offer only while that holds.
% @rule optional_costs
consulted(part(Root, Bill)) :- extra(Root, Bill, _), requires(Bill, _), judging.
objection(Root, Slot, yes, no_such_choice) :- extra(Root, Bill, Slot), requires(Bill, _), unmet(part(Root, Bill)).

% priced(Root, Action): a complete action whose cost is to be worked out.
% @rule total_cost
priced(Root, Action) :- complete(Root, Action), payer(Root, _), not picked(Action, may, no).
priced(Root, Action) :- does(Root, Action), payer(Root, _), not picked(Action, may, no).

% owes(Root, Action, Bill): with these choices, the action pays that bill.
% conditional_bill(Root, Bill): the bill is owed only if a choice says so.
% @rule total_cost
owes(Root, Action, Bill) :-
    priced(Root, Action), bill(Root, Bill, _, _), not optional_bill(Root, Bill, _), not conditional_bill(Root, Bill).

% @rule optional_costs
owes(Root, Action, Bill) :- priced(Root, Action), picked(Action, extra(_, Bill, _), yes).

% A card's text asks only about its own optional cost, and not about what other cards offer under the same word.
% own_extra(Action, Word): the action pays an optional cost of the card's own.
% offered_by_another(Bill): the optional cost is not the card's own.
% @rule optional_costs
own_extra(Action, Word) :- picked(Action, extra(Word, Bill, _), yes), not offered_by_another(Bill).
chosen_note(paid, Word) :- does(_, Action), own_extra(Action, Word).

% Another price or a discount is no additional cost. Its slot is if_needed(Shape), and a script need not ask for it.
% @rule optional_costs
unusual(Action, pays(Bill)) :- complete(_, Action), picked(Action, extra(_, Bill, if_needed(_)), yes).

% ---- Energy and Power: charge(Action, Resource, Amount, What it is for)

% ignores(Action, Resource): the base cost in `energy` or `power` is 0.
% @rule ignoring_costs
ignores(Action, (energy; power)) :- priced(Root, Action), terms(Root, ignoring(cost)).
ignores(Action, (energy; power)) :- priced(Root, Action), terms(Root, for(_)).
ignores(Action, power) :- priced(Root, Action), terms(Root, ignoring(power)).
ignores(Action, energy) :- priced(Root, Action), terms(Root, ignoring(energy)).
ignores(Action, (energy; power)) :- owes(_, Action, Bill), replaces_cost(Bill).

% "Any and all costs" takes in the additional ones, of every kind.
% ignores_all_costs(Action): the action costs nothing at all.
% @rule ignoring_costs
ignores_all_costs(Action) :- priced(Root, Action), terms(Root, ignoring(all)).

% charge(Action, Resource, Amount, What): a part of the cost, and what it is for.
% @rule base_cost
charge(Action, energy, Energy, card) :-
    priced(Root, Action), playing(Root, Object, _), card(Object, Card), cost(Card, Energy, _), not ignores(Action, energy).
charge(Action, power(Kind), Power, card) :-
    priced(Root, Action), playing(Root, Object, _), card(Object, Card), printed_power(Card, Kind, Power),
    not ignores(Action, power).

% @rule additional_costs
charge(Action, energy, Amount, Bill) :- owes(_, Action, Bill), price(Bill, energy(Amount)).
charge(Action, power(Kind), Amount, Bill) :- owes(_, Action, Bill), price(Bill, power(Kind, Amount)), Kind != own.
charge(Action, power(Kind), Amount, Bill) :-
    owes(Root, Action, Bill), price(Bill, power(own, Amount)), bill(Root, Bill, Source, _), card(Source, Card),
    own_power(Card, Kind).

% A Power cost is in the card's own Power, unless a designer's card names the domains.
% printed_power(Card, Kind, Power): the card's Power cost, and the domain that pays it.
% @rule own_power
printed_power(Card, Kind, Power) :- cost(Card, _, Power), Power > 0, own_power(Card, Kind), not power_in(Card, _, _).
printed_power(Card, Domain, Power) :- power_in(Card, Domain, Power).

% A card's own Power is that of any of its domains, or any Power if it has none.
% @rule own_power
own_power(Card, Domain) :- domain(Card, Domain), #count { D : domain(Card, D) } = 1.
own_power(Card, either(First, Second)) :- domain(Card, First), domain(Card, Second), First < Second.
own_power(Card, any) :- type(Card, _), not domain(Card, _).

% Discounts come last. The cheapest order takes those with the highest minimum first.
% discount(Action, Floor, Less, Text): a discount in Energy, to that minimum.
% @rule discounts
discount(Action, 0, Less, terms) :- priced(Root, Action), terms(Root, costing_less(Less)).
discounts(Action, Floor, Total) :-
    discount(Action, Floor, _, _), Total = #sum { Less, Text : discount(Action, Floor, Less, Text) }.

% Taken in that order, each discount leaves at least its minimum, less all the discounts after it.
% energy_cost(Action, Energy): the action's total cost in Energy.
% energy_due(Action, Energy): the part of that which is not paid with earmarked Energy.
% @rule total_cost
full_energy(Action, Total) :-
    priced(_, Action), not ignores_all_costs(Action),
    Total = #sum { Amount, What : charge(Action, energy, Amount, What);
                   -Amount, part, Bill : rebate(Action, energy, Amount, Bill) }.
energy_bound(Action, Full - All) :- full_energy(Action, Full), All = #sum { Less, Floor : discounts(Action, Floor, Less) }.
energy_bound(Action, Left - Later) :-
    full_energy(Action, Full), discounts(Action, Floor, _), Left = #min { V : V = (Full; Floor) },
    Later = #sum { Less, Lower : discounts(Action, Lower, Less), Lower < Floor }.
energy_cost(Action, Energy) :- full_energy(Action, _), Energy = #max { 0; Bound : energy_bound(Action, Bound) }.
energy_due(Action, Energy - Earmarked) :-
    energy_cost(Action, Energy), Earmarked = #sum { Amount, Ability : from_earmark(Action, energy, Ability, Amount) }.

% A discount in one domain comes off that domain.
% power_off(Action, Kind, Amount, Text): a discount in Power.
% power_due(Action, Kind, Amount): the action's total cost in one kind of Power.
% @rule discounts
power_left(Action, Kind, Total) :-
    charge(Action, power(Kind), _, _), not ignores_all_costs(Action),
    Total = #sum { Amount, What : charge(Action, power(Kind), Amount, What);
                   -Amount, part, Bill : rebate(Action, power(Kind), Amount, Bill);
                   -Amount, whole, Text : power_off(Action, Kind, Amount, Text), Kind != any }.
power_due(Action, Kind, Total) :- power_left(Action, Kind, Total), Total > 0.

% A discount in Power of any domain pays like universal Power.
% wild_off(Action, Amount, Why): a discount in Power of any domain.
% free_power(Action, Total): how much of the Power due is covered by such discounts, and by earmarked Power.
% @rule discounts
wild_off(Action, Amount, Text) :- power_off(Action, any, Amount, Text).
wild_off(Action, Amount, keyword) :- power_discount(Action, Amount).
wild_off(Action, Amount, spare(Kind)) :-
    spare_discount(Action, Kind, Amount), not holds(reading(discount_of_other_domain, is_lost)).
free_power(Action, Total) :-
    power_due(Action, _, _),
    Total = #sum { Amount, Why : wild_off(Action, Amount, Why);
                   Amount, earmark(Ability) : from_earmark(Action, power(any), Ability, Amount) }.

% @rule discounts
spare_discount(Action, Kind, Amount) :-
    power_off(Action, Kind, _, _), Kind != any, power_due(Action, any, Due),
    Spare = #sum { N, Text : power_off(Action, Kind, N, Text); -N, What, charged : charge(Action, power(Kind), N, What) },
    Spare > 0, Amount = #min { V : V = (Spare; Due) }.
doubtful(Action, discount_of_other_domain) :-
    spare_discount(Action, _, _), counted(Action, _), not holds(reading(discount_of_other_domain, _)).

% ---- To pay any amount of Power for that many targets is to pay one for each. A repeated spell would have to match them.

% @rule additional_costs
charge(Action, power(any), Count, Bill) :-
    price(Bill, power_for_each_target), owes(_, Action, Bill),
    Count = #count { Object : picked(Action, target(1, _), Object) }, Count > 0.
doubtful(Action, amount_paid_unclear) :-
    price(Bill, power_for_each_target), owes(_, Action, Bill), picked(Action, extra(repeat, _, _), yes).
