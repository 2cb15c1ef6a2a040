% Passive abilities that raise or lower a cost.
%
% They can hang on the choices being made, which no plain test or amount can see. So they are judged here, draft by draft.

% @rule cost_changes
cost_rule(costs_less(Amount, Floor)) :- rule_in_game(costs_less(Amount, Floor)).
cost_rule(costs_more(Amount)) :- rule_in_game(costs_more(Amount)).
cost_rule(power_less(Kind, Amount)) :- rule_in_game(power_less(Kind, Amount)).
cost_rule(power_more(Kind, Amount)) :- rule_in_game(power_more(Kind, Amount)).
cost_rule(energy_or_power_less) :- rule_in_game(energy_or_power_less).
cost_rule(cost_of(Part, Rule)) :- rule_in_game(cost_of(Part, Rule)), Part != empower.
cost_rule(ignores(deflect)) :- rule_in_game(ignores(deflect)).

% They are read off an ability, so one that an object was merely given would be missed.
% @rule cost_changes
unsure(change_not_modelled(Object)) :- rule_on(Object, Rule, _), cost_rule(Rule).

% ---- Which texts speak of this card or ability

% @rule cost_changes
cost_ruling(Root, Text, Whom, Rule) :- cost_rule(Rule), ruling(Text, Whom, Rule), payer(Root, _).
cost_ruling(Root, Text, Whom, Rule) :-
    ruling(Text, Whom, cost_of(empower, Rule)), activating(Root, Ability, _, _), empower(Ability).

% @rule cost_changes
played_as(Root, Card, card_being_played) :- playing(Root, Card, _), cost_rule(_).
played_as(Root, Source, ability_being_played) :- activating(Root, _, Source, _), cost_rule(_).

% Weaponmaster pays an Equip cost as if the ability targeted its unit, even that of attached Equipment.
% @rule cost_changes
priced_ability(Root, Ability, Source) :- activating(Root, Ability, Source, _), cost_rule(_).
priced_ability(Root, Ability, Gear) :- settling_bill(Root, _, _, Ability, Gear), equip(Ability), cost_rule(_).
works(Gear, Ability, Gear) :- settling_bill(_, _, _, Ability, Gear), equip(Ability), passive(Ability, me, _).
works(Gear, Other, Gear) :- settling_bill(_, _, _, Ability, Gear), equip(Ability), changes_cost_of(Other, Ability).

% @rule cost_changes
bears_on_cost(Root, Text, Rule) :- cost_ruling(Root, Text, me, Rule), playing(Root, Card, _), value(Text, me, Card).
bears_on_cost(Root, text(Source, Ability, Origin), Rule) :-
    cost_ruling(Root, text(Source, Ability, Origin), me, Rule), priced_ability(Root, Ability, Source).
bears_on_cost(Root, text(Source, Other, Origin), Rule) :-
    cost_ruling(Root, text(Source, Other, Origin), me, Rule), priced_ability(Root, Ability, Source),
    changes_cost_of(Other, Ability).

% @rule cost_changes
in_group(Root, Text, Rule, Group, Object) :-
    cost_ruling(Root, Text, all(Group), Rule), played_as(Root, Object, Kind), sought(Text, Group, Kind).
filtered_by(Root, Text, Rule, Filter) :-
    in_group(Root, Text, Rule, Group, _), context(Text, Ability, _, _), such_that(Ability, Group, Filter).
filter_on_choices(Root, targets(Selector)) :- filtered_by(Root, _, _, targets(Selector)).
filter_on_choices(Root, here) :- filtered_by(Root, _, _, here), playing(Root, _, _).

% @rule cost_changes
ruled_out(Root, Text, Rule) :-
    in_group(Root, Text, Rule, Group, Object), misses(Text, Group, Object, Filter), not filter_on_choices(Root, Filter).
bears_on_cost(Root, Text, Rule) :- in_group(Root, Text, Rule, _, _), not ruled_out(Root, Text, Rule).

% ---- Their conditions

% @rule cost_changes
cost_test(Text, Test) :-
    cost_rule(Rule), ruling(Text, _, (Rule; cost_of(empower, Rule))), context(Text, Ability, _, _), requires(Ability, Test).
choice_test(Text, Test) :- cost_test(Text, (Test; non(Test))), Test = (paid(_); showed_off; played_from(_); is(target(_), _)).
test_on_choices(Text, (Test; non(Test))) :- choice_test(Text, Test).

% @rule cost_changes
out_of_force(Text) :- cost_test(Text, Test), not test_on_choices(Text, Test), not satisfied(Text, Test).
may_change(Root, Text, Rule) :- bears_on_cost(Root, Text, Rule), not out_of_force(Text).
weighing(Root, Action, Text) :- priced(Root, Action), may_change(Root, Text, _).

% @rule cost_changes
chosen_as(Action, target(N), Object) :- weighing(_, Action, _), picked(Action, target(_, N), Object).
chosen_as(Action, paid(N), Object) :- weighing(_, Action, _), picked(Action, paying(_, N), Object).
chosen_as(Action, target(1), Unit) :-
    weighing(Root, Action, _), settling_bill(Root, Item, _, _, _), holds(item(Item, _, Unit, _, _)).

% @rule cost_changes
probe(Text, Object, Filter) :- choice_test(Text, is(target(_), Filter)), card(Object, _).
so_chosen(Action, Text, is(target(N), Filter)) :-
    weighing(_, Action, Text), choice_test(Text, is(target(N), Filter)), chosen_as(Action, target(N), Object),
    meets(Text, Object, Filter).
so_chosen(Action, Text, paid(Word)) :- weighing(_, Action, Text), own_extra(Action, Word).
so_chosen(Action, Text, showed_off) :- so_chosen(Action, Text, paid(show_off)).
so_chosen(Action, Text, played_from(Zone)) :- weighing(Root, Action, Text), played_from(Root, Zone).
so_chosen(Action, Text, played_from(facedown)) :- weighing(Root, Action, Text), played_from(Root, facedown(_)).

% @rule cost_changes
seeks(Text, Selector) :- cost_test_group(Text, Selector).
cost_test_group(Text, Selector) :-
    cost_rule(Rule), ruling(Text, all(Group), Rule), context(Text, Ability, _, _), such_that(Ability, Group, targets(Selector)).
so_chosen(Action, Text, targets(Selector)) :-
    weighing(_, Action, Text), cost_test_group(Text, Selector), chosen_as(Action, target(_), Object),
    matches(Text, Selector, Object).
so_chosen(Action, Text, here) :-
    weighing(Root, Action, Text), picked(Action, place(card), Place), payer(Root, Player), means(Player, Place, To),
    points_to(Text, here, To).

% @rule cost_changes
chosen_otherwise(Action, Text) :-
    weighing(_, Action, Text), choice_test(Text, Test), cost_test(Text, Test), not so_chosen(Action, Text, Test).
chosen_otherwise(Action, Text) :- so_chosen(Action, Text, Test), cost_test(Text, non(Test)).
chosen_otherwise(Action, Text) :-
    weighing(Root, Action, Text), filtered_by(Root, Text, _, Filter), filter_on_choices(Root, Filter),
    not so_chosen(Action, Text, Filter).

% cost_change(Action, Text, Rule): the ability changes the cost of the action, with these choices.
% @rule cost_changes
cost_change(Action, Text, Rule) :- priced(Root, Action), may_change(Root, Text, Rule), not chosen_otherwise(Action, Text).

% ---- Their amounts

% @rule cost_changes
cost_amount(costs_less(Amount, Floor), Amount) :- cost_rule(costs_less(Amount, Floor)).
cost_amount(costs_more(Amount), Amount) :- cost_rule(costs_more(Amount)).
cost_amount(power_less(Kind, Amount), Amount) :- cost_rule(power_less(Kind, Amount)).
cost_amount(power_more(Kind, Amount), Amount) :- cost_rule(power_more(Kind, Amount)).
needs(Text, Amount) :- cost_amount(Rule, Amount), ruling(Text, _, (Rule; cost_of(empower, Rule))), not amount_on_choices(Amount).
amount_on_choices(size(paid(N))) :- cost_amount(_, size(paid(N))).
amount_on_choices(energy_cost_of(paid(N))) :- cost_amount(_, energy_cost_of(paid(N))).
amount_on_choices(power_cost_of(paid(N))) :- cost_amount(_, power_cost_of(paid(N))).
amount_on_choices(might_of(paid(N))) :- cost_amount(_, might_of(paid(N))).
amount_on_choices(might_of(target(N))) :- cost_amount(_, might_of(target(N))).

% wanted_amount(Action, Text, Amount): a change to the action's cost needs this amount worked out.
% comes_to(Action, Text, Amount, N): what that amount is, with the action's choices.
% @rule cost_changes
appraising :- cost_amount(_, (energy_cost_of(_); power_cost_of(_))).
wanted_amount(Action, Text, Amount) :- cost_change(Action, Text, Rule), cost_amount(Rule, Amount).
comes_to(Action, Text, Amount, N) :- wanted_amount(Action, Text, Amount), value(Text, Amount, N), not as_quoted(Action, Text, _).
comes_to(Action, Text, size(paid(K)), N) :-
    wanted_amount(Action, Text, size(paid(K))), N = #count { Object : chosen_as(Action, paid(K), Object) }.
comes_to(Action, Text, might_of(Choice), N) :-
    wanted_amount(Action, Text, might_of(Choice)), chosen_as(Action, Choice, Unit), might(Unit, N).
comes_to(Action, Text, energy_cost_of(Choice), N) :-
    wanted_amount(Action, Text, energy_cost_of(Choice)), chosen_as(Action, Choice, Object),
    face(Object, Card), printed_cost(Card, N, _).
comes_to(Action, Text, power_cost_of(Choice), N) :-
    wanted_amount(Action, Text, power_cost_of(Choice)), chosen_as(Action, Choice, Object),
    face(Object, Card), printed_cost(Card, _, N).

% ---- What they do

% @rule cost_increases
charge(Action, energy, N, Text) :- cost_change(Action, Text, costs_more(Amount)), comes_to(Action, Text, Amount, N).
charge(Action, power(Kind), N, Text) :-
    cost_change(Action, Text, power_more(Kind, Amount)), comes_to(Action, Text, Amount, N), N > 0.

% @rule discounts
discount(Action, Floor, N, Text) :- cost_change(Action, Text, costs_less(Amount, Floor)), comes_to(Action, Text, Amount, N).
power_off(Action, Kind, N, Text) :- cost_change(Action, Text, power_less(Kind, Amount)), comes_to(Action, Text, Amount, N), N > 0.

% "Energy or Power" is the payer's choice, and is asked only of one who counts their resources.
% @rule discounts
either_way(Root, discount(Text)) :- may_change(Root, Text, energy_or_power_less), payer(Root, Player), holds(limited(Player)).
slot(Root, (80, Slot), Slot) :- either_way(Root, Slot).
considers(Root, Slot, (energy; power)) :- either_way(Root, Slot).
discount(Action, 0, 1, either(Text)) :-
    cost_change(Action, Text, energy_or_power_less), not picked(Action, discount(Text), power).
power_off(Action, any, 1, either(Text)) :- cost_change(Action, Text, energy_or_power_less), picked(Action, discount(Text), power).

% ---- A discount on one part of the cost comes first, and takes that part no lower than nothing

% The part is one kind of optional cost, such as `repeat`, or `optional` for each of them.
% @rule partial_discounts
part_named(Root, Bill, (Word; optional)) :- optional_bill(Root, Bill, Word), cost_rule(cost_of(_, _)).
optional_part(Action, Bill, Word) :- weighing(Root, Action, _), optional_bill(Root, Bill, Word), owes(Root, Action, Bill).
part_change(Action, Text, Bill, Rule) :-
    cost_change(Action, Text, cost_of(Part, Rule)), optional_part(Action, Bill, Word), Part = (Word; optional).

% mixed_bill(Root, Bill): the optional cost has both Energy and Power.
% @rule partial_discounts
either_way(Root, discount(Text, Bill)) :-
    may_change(Root, Text, cost_of(Part, energy_or_power_less)), part_named(Root, Bill, Part), mixed_bill(Root, Bill),
    payer(Root, Player), holds(limited(Player)).
mixed_bill(Root, Bill) :- optional_bill(Root, Bill, _), price(Bill, energy(_)), price(Bill, power(_, _)).
mixed_bill(Root, again(Text)) :- optional_bill(Root, again(Text), _).
depends(Root, discount(Text, Bill), Extra, yes) :- either_way(Root, discount(Text, Bill)), extra(Root, Bill, Extra).

% part_off(Action, Bill, Resource, Amount, Text): what one text takes off one part of the cost.
% rebate(Action, Resource, Amount, Bill): a discount on that one part of the cost.
% @rule partial_discounts
part_off(Action, Bill, energy, Amount, Text) :- part_change(Action, Text, Bill, costs_less(Amount, 0)).
part_off(Action, Bill, energy, 1, Text) :-
    part_change(Action, Text, Bill, energy_or_power_less), charge(Action, energy, _, Bill),
    not picked(Action, discount(Text, Bill), power).
part_off(Action, Bill, power(Kind), 1, Text) :-
    part_change(Action, Text, Bill, energy_or_power_less), charge(Action, power(Kind), _, Bill),
    picked(Action, discount(Text, Bill), power) : charge(Action, energy, _, Bill).
rebate(Action, Resource, Amount, Bill) :-
    part_off(Action, Bill, Resource, _, _), charge(Action, Resource, Full, Bill),
    Off = #sum { N, Text : part_off(Action, Bill, Resource, N, Text) }, Amount = #min { V : V = (Full; Off) }.

% ---- A spell that targets something on its own side, whoever has the ability

% @rule cost_changes
filter_on_choices(Root, targets_its_friend(Selector)) :- filtered_by(Root, _, _, targets_its_friend(Selector)).
friends_sought(Text, Selector) :-
    cost_rule(Rule), ruling(Text, all(Group), Rule), context(Text, Ability, _, _),
    such_that(Ability, Group, targets_its_friend(Selector)).
seeks(Text, Selector) :- friends_sought(Text, Selector).
so_chosen(Action, Text, targets_its_friend(Selector)) :-
    friends_sought(Text, Selector), weighing(Root, Action, Text), chosen_as(Action, target(_), Object),
    matches(Text, Selector, Object), payer(Root, Player), controller(Object, Ally), allied(Player, Ally).

% ---- A unit with Ambush has Reaction while it is played to where it can Ambush

% @rule ambush
misses_more_than_reaction(Root, Text, Rule) :-
    filtered_by(Root, Text, Rule, keyword(reaction)), in_group(Root, Text, Rule, Group, Card),
    misses(Text, Group, Card, Filter), Filter != keyword(reaction).
cost_change(Action, Text, Rule) :-
    filtered_by(Root, Text, Rule, keyword(reaction)), priced(Root, Action), picked(Action, place(card), Place),
    ambush_site(Root, Place), not misses_more_than_reaction(Root, Text, Rule), not out_of_force(Text).

% ---- The rules do not say whether Flow that a card was given in the trash is still there as its cost is worked out

% It is taken to be, so that only what cannot be paid either way is refused.
% @rule flow
fits(Context, Card, keyword(flow)) :-
    probe(Context, Card, keyword(flow)), rule_on(Card, has_for_its_cost(flow), _), not flow_gone(Card).
flow_gone(Card) :- holds(reading(flow_left_behind, is_gone)), announced(_, Card).
doubtful(Action, flow_left_behind) :-
    filtered_by(Root, Text, Rule, keyword(flow)), priced(Root, Action), cost_change(Action, Text, Rule), counted(Action, _),
    announced(Root, Card), rule_on(Card, has_for_its_cost(flow), _), not flows(Card, _), not holds(reading(flow_left_behind, _)).
