% Vendetta. Model-written facts; docs/cards.md explains the vocabulary.

% Perfect Execution
type(perfect_execution, spell). cost(perfect_execution, 3, 1). domain(perfect_execution, fury).
keyword(perfect_execution, flow).
spell(perfect_execution, perfect_execution(1)).
target(perfect_execution(1), 1, unit).
effect(perfect_execution(1), 1, ready, target(1)).
effect(perfect_execution(1), 2, give(keyword(assault, 3), this_turn), subject(1)).
ability(perfect_execution, perfect_execution(2)).
flow(perfect_execution(2)).
price(perfect_execution(2), (energy(3); power(fury, 1))).
