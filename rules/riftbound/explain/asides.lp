% What did not happen in a step, and why not; and why the rest went as it did. `why` and `answer` read these, and no trace does.

% in_full(Event, Remark, Rule): the remark says all that the event says, and why, and so takes its place.
aside(in_full(Event, Remark), Rule) :- in_full(Event, Remark, Rule).
aside(at_work(Source), resolving) :- reasoning, doing(perform(Item, _, _, _)), holds(item(Item, _, Source, _, _)).

% denial(Ability, Test, Words): how to say that the test is false.
tested(Ability, Test) :- reasoning, asks(Context, Test), context(Context, Ability, _, _).
is_denial(non(Test)) :- tested(_, non(Test)).
denial(Ability, non(Test), in_words(test, Ability, Test)) :- tested(Ability, non(Test)).
denial(Ability, Test, not_so(in_words(test, Ability, Test))) :- tested(Ability, Test), not is_denial(Test), not taken_over(Test).
taken_over(played_from(Zone)) :- reasoning, asks(Item, played_from(Zone)), played_by_another(Item).
denial(Ability, Test, another_played_it) :- tested(Ability, Test), taken_over(Test).

#include "asides/triggers.lp".
#include "asides/order.lp".
#include "asides/instructions.lp".
#include "asides/zones.lp".
#include "asides/fights.lp".
#include "asides/costs.lp".
