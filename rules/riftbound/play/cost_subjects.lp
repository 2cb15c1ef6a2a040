% Which cards a change of cost speaks of, where that hangs on how they are being played.

% ---- A spell that targets something on its own side, whoever has the ability

filter_on_choices(Root, targets_its_friend(Selector)) :- filtered_by(Root, _, _, targets_its_friend(Selector)).
friends_sought(Text, Selector) :-
    cost_rule(Rule), ruling(Text, all(Group), Rule), context(Text, Ability, _, _),
    such_that(Ability, Group, targets_its_friend(Selector)).
seeks(Text, Selector) :- friends_sought(Text, Selector).
so_chosen(Action, Text, targets_its_friend(Selector)) :-
    friends_sought(Text, Selector), weighing(Root, Action, Text), chosen_as(Action, target(_), Object),
    matches(Text, Selector, Object), payer(Root, Player), controller(Object, Ally), allied(Player, Ally).

% ---- A unit with Ambush has Reaction while it is played to where it can Ambush (822.1.b)

misses_more_than_reaction(Root, Text, Rule) :-
    filtered_by(Root, Text, Rule, keyword(reaction)), in_group(Root, Text, Rule, Group, Card),
    misses(Text, Group, Card, Filter), Filter != keyword(reaction).
cost_change(Action, Text, Rule) :-
    filtered_by(Root, Text, Rule, keyword(reaction)), priced(Root, Action), picked(Action, place(card), Place),
    ambush_site(Root, Place), not misses_more_than_reaction(Root, Text, Rule), not out_of_force(Text).

% ---- The rules do not say whether Flow that a card was given in the trash is still there as its cost is worked out

% It is taken to be, so that only what cannot be paid either way is refused.
fits(Context, Card, keyword(flow)) :-
    probe(Context, Card, keyword(flow)), rule_on(Card, has_for_its_cost(flow), _), not flow_gone(Card).
flow_gone(Card) :- holds(reading(flow_left_behind, is_gone)), announced(_, Card).
doubtful(Action, flow_left_behind) :-
    filtered_by(Root, Text, Rule, keyword(flow)), priced(Root, Action), cost_change(Action, Text, Rule), counted(Action, _),
    announced(Root, Card), rule_on(Card, has_for_its_cost(flow), _), not flows(Card, _), not holds(reading(flow_left_behind, _)).
