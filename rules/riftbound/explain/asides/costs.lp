% A cost, part by part.

% paid_for(Action, Object): the action of this step pays to play, use or hide that object.
paid_for(Action, Object) :- reasoning, does(Root, Action), priced(Root, Action), playing(Root, Object, _).
paid_for(Action, Object) :-
    reasoning, does(Root, Action), priced(Root, Action), bill(Root, _, Object, _), not doing(decide(_, pay(_, _, _, _))).
paid_for(Action, payment_for(Object)) :- reasoning, does(Root, Action), priced(Root, Action), settling_bill(Root, _, _, _, Object).
paid_for(Action, Card) :- reasoning, does(Root, Action), priced(Root, Action), hiding(Root, Card, _).

aside(costs(Object, Energy, energy), total_cost) :- paid_for(Action, Object), energy_cost(Action, Energy).
all_power_waived(Action) :-
    paid_for(Action, _), #sum { N, Why : wild_off(Action, N, Why); -N, due, Kind : power_due(Action, Kind, N) } >= 0.
aside(costs(Object, Power, power(Kind)), total_cost) :-
    paid_for(Action, Object), power_due(Action, Kind, Power), not all_power_waived(Action).
aside(costs(Object, 0, energy), ignoring_costs) :- paid_for(Action, Object), ignores_all_costs(Action).
aside(cost_part(Object, N, Resource, Why), Rule) :- paid_for(Action, Object), cost_line(Action, N, Resource, Why, Rule), N != 0.
aside(cost_ignored(Object, Resource), ignoring_costs) :- paid_for(Action, Object), ignores(Action, Resource).

charged(Action, N, Resource, What) :- paid_for(Action, _), charge(Action, Resource, N, What), not ignores_all_costs(Action).
cost_line(Action, N, Resource, printed_cost, base_cost) :- charged(Action, N, Resource, card).
cost_line(Action, N, Resource, deflect_of(Object, Run, K), deflect) :- charged(Action, N, Resource, deflect(Run, K, Object)).
cost_line(Action, N, Resource, Text, cost_increases) :- charged(Action, N, Resource, Text), cost_change(Action, Text, _).
cost_line(Action, N, Resource, optional(Word, What), optional_costs) :-
    charged(Action, N, Resource, What), picked(Action, extra(Word, What, _), yes).
cost_line(Action, N, Resource, its_price(What), base_cost) :-
    charged(Action, N, Resource, What), What != card, not cost_change(Action, What, _),
    not picked(Action, extra(_, What, _), yes), not for_deflect(What).
for_deflect(deflect(Run, K, Object)) :- charged(_, _, _, deflect(Run, K, Object)).

cost_line(Action, -Less, energy, discount_by(Text), discounts) :- paid_for(Action, _), discount(Action, 0, Less, Text).
cost_line(Action, -Less, energy, discount_by(Text, Floor), discounts) :-
    paid_for(Action, _), discount(Action, Floor, Less, Text), Floor > 0.
cost_line(Action, -Less, power(Kind), discount_by(Text), discounts) :-
    paid_for(Action, _), power_off(Action, Kind, Less, Text), Kind != any.
cost_line(Action, -Less, power(any), discount_by(Why), discounts) :-
    paid_for(Action, _), wild_off(Action, Less, Why), power_due(Action, _, _).
cost_line(Action, -Less, Resource, off_one_part(Text), partial_discounts) :-
    paid_for(Action, _), rebate(Action, Resource, Less, Bill), Text = #min { T : part_off(Action, Bill, Resource, _, T) }.
other_charge(Action) :- cost_line(Action, _, _, (deflect_of(_, _, _); its_price(_)), _).
aside(optional_costs_only(Text), partial_discounts) :-
    other_charge(Action), does(Root, Action), payer(Root, Player), active(Text, Ability, _, Player),
    passive(Ability, _, cost_of(optional, _)), not rebate(Action, _, _, _).
aside(power_waived(Object, Less), discounts) :-
    paid_for(Action, Object), not all_power_waived(Action), Less = #sum { N, Why : wild_off(Action, N, Why) }, Less > 0.

aside(paid_first(Object), paying_other_costs) :-
    paid_for(Action, _), spends(Action, Verb, Object), Verb != exhaust, not rune(Object), not doing(decide(_, replace(_, _))),
    not paying_to_finalize(_, _, _, _).
aside(counts_as_paid(Object), optional_costs) :- paid_for(Action, Object), ignores_all_costs(Action), picked(Action, extra(_, _, _), yes).
aside(printed_cost_counts(Item), printed_cost) :-
    reasoning, does(Root), using(Root, Ability, _, _), chose(target(_, N), Item), holds(noted(Item, paid, _)),
    such_that(Ability, target(N), (costs_at_most(_, _); has_at_most(energy, _))).
