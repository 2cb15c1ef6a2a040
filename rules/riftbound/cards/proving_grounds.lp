% Proving Grounds. Model-written facts; docs/cards.md explains the vocabulary.

% Incinerate
type(incinerate, spell). cost(incinerate, 2, 0). domain(incinerate, fury).
keyword(incinerate, action).
spell(incinerate, incinerate(1)).
target(incinerate(1), 1, unit).
such_that(incinerate(1), target(1), at_battlefield).
effect(incinerate(1), 1, deal(2), target(1)).

% Yi, Honed
type(yi_honed, unit). supertype(yi_honed, champion). cost(yi_honed, 7, 1). printed_might(yi_honed, 6).
domain(yi_honed, body). tag(yi_honed, (master_yi; ionia)).
keyword(yi_honed, ganking).
ability(yi_honed, yi_honed(1)).
works_in(yi_honed(1), play).
passive(yi_honed(1), me, enters_ready).

% Flash
type(flash, spell). cost(flash, 2, 0). domain(flash, chaos).
keyword(flash, reaction).
spell(flash, flash(1)).
target(flash(1), 1, unit).
quantity(flash(1), target(1), 0, 2).
such_that(flash(1), target(1), friendly).
effect(flash(1), 1, move(base), target(1)).

% Annie, Dark Child
type(annie_dark_child, legend). domain(annie_dark_child, (fury; chaos)). tag(annie_dark_child, annie).
ability(annie_dark_child, annie_dark_child(1)).
trigger(annie_dark_child(1), start_of(ending), you).
target(annie_dark_child(1), 1, rune).
quantity(annie_dark_child(1), target(1), 0, 2).
effect(annie_dark_child(1), 1, ready, target(1)).

% Highlander
type(highlander, spell). supertype(highlander, signature). cost(highlander, 4, 0). domain(highlander, (calm; body)).
tag(highlander, master_yi).
keyword(highlander, reaction).
spell(highlander, highlander(1)).
target(highlander(1), 1, unit).
such_that(highlander(1), target(1), friendly).
effect(highlander(1), 1, delay(highlander(2), this_turn), target(1)).
replaces(highlander(2), die, any).
once(highlander(2)).
requires(highlander(2), is(it, relative(same, watched))).
effect(highlander(2), 1, heal, it).
effect(highlander(2), 2, exhaust, it).
effect(highlander(2), 3, recall, it).
