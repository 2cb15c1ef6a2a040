% Resources that may be spent only on some things. They are in the Rune Pool like any other, and
% earmark(Player, Resource, Ability, Amount) says how much of it is so bound. Where they may be spent, they go first.

% earmarking(Ability): what it Adds may be spent only on some things.
% @rule paying_resources, forbidden_by_card
earmarking(Ability) :- spent_only_on(Ability, _).
earmarking(Ability) :- spent_on_abilities_of(Ability, _).
earmarking(Ability) :- spent_only_if(Ability, _).

% @rule paying_resources, forbidden_by_card
earmark_change(Player, Resource, Ability, N) :-
    earmarking(Ability), context(Item, Ability, _, _), acts(Item, add(Resource, Amount), Player, _), value(Item, Amount, N).
unsure(earmarked_domain) :- earmark_change(_, power(Domain), _, _), Domain != any.

% @rule paying_resources, forbidden_by_card
adds(earmark(Player, Resource, Ability, Total)) :-
    earmark_change(Player, Resource, Ability, Change), Total = Change + Old, Total > 0,
    Old = #sum { N : holds(earmark(Player, Resource, Ability, N)) }.
drops(earmark(Player, Resource, Ability, N)) :-
    earmark_change(Player, Resource, Ability, _), holds(earmark(Player, Resource, Ability, N)).
drops(earmark(Player, Resource, Ability, N)) :- pools_empty, holds(earmark(Player, Resource, Ability, N)).

% ---- What they may pay for

% @rule paying_resources, forbidden_by_card
context(earmark(Player, Ability), Ability, game, Player) :- holds(earmark(Player, _, Ability, _)).
asks(earmark(Player, Ability), Test) :- holds(earmark(Player, _, Ability, _)), spent_only_if(Ability, Test).

% @rule paying_resources, forbidden_by_card
would_buy(Root, earmark(Player, Ability), Card, Filter) :-
    holds(earmark(Player, _, Ability, _)), spent_only_on(Ability, Filter), playing(Root, Card, Player).
would_buy(Root, earmark(Player, Ability), Source, Filter) :-
    holds(earmark(Player, _, Ability, _)), spent_on_abilities_of(Ability, Filter), activating(Root, _, Source, Player).
probe(Context, Object, Filter) :- would_buy(_, Context, Object, Filter).

% @rule paying_resources, forbidden_by_card
may_spend(Root, Player, Ability) :-
    would_buy(Root, earmark(Player, Ability), Object, Filter), meets(earmark(Player, Ability), Object, Filter).
may_spend(Root, Player, Ability) :- payer(Root, Player), spent_only_if(Ability, Test), satisfied(earmark(Player, Ability), Test).

% spendable(Action, Resource, Ability, N): that much of what the ability earmarked may pay for the action.
% @rule paying_resources, forbidden_by_card
spendable(Action, Resource, Ability, N) :-
    priced(Root, Action), may_spend(Root, Player, Ability), holds(earmark(Player, Resource, Ability, N)).

% @rule paying_resources, forbidden_by_card
earmarkable(Action, energy, Due) :- spendable(Action, energy, _, _), energy_cost(Action, Due).
earmarkable(Action, power(any), Due) :-
    spendable(Action, power(any), _, _),
    Due = #sum { N, Kind : power_due(Action, Kind, N); -N, off, Why : wild_off(Action, N, Why) }.

% from_earmark(Action, Resource, Ability, Amount): the action spends that much of what the ability earmarked.
% @rule paying_resources, forbidden_by_card
from_earmark(Action, Resource, Ability, Amount) :-
    spendable(Action, Resource, Ability, Have), earmarkable(Action, Resource, Due),
    Before = #sum { N, Other : spendable(Action, Resource, Other, N), Other < Ability },
    Amount = #min { V : V = (Have; Due - Before) }, Amount > 0.

% With two kinds to hand and some to spare, each way of sharing the cost between them is followed.
% @rule paying_resources, forbidden_by_card
spoilt_for_choice(Player, Resource, Due) :-
    does(Root, Action), payer(Root, Player), from_earmark(Action, Resource, _, _), earmarkable(Action, Resource, Due),
    #count { Ability : spendable(Action, Resource, Ability, _) } > 1,
    #sum { N, Ability : spendable(Action, Resource, Ability, N) } > Due.
adds(may_draw_on(Resource, Ability)) :-
    spoilt_for_choice(_, Resource, _), does(_, Action), spendable(Action, Resource, Ability, _).
queued(earmarked_payment, decide(Player, pay_earmarked(Resource, Due))) :- spoilt_for_choice(Player, Resource, Due), not trying.

% @rule paying_resources, forbidden_by_card
quiet(Root) :- deciding(Root, pay_earmarked(_, _)).
slot(Root, (1, Ability), draw_on(Ability)) :- deciding(Root, pay_earmarked(Resource, _)), holds(may_draw_on(Resource, Ability)).
considers(answer(Player, pay_earmarked(Resource, Due)), draw_on(Ability), 0..Have) :-
    candidate(answer(Player, pay_earmarked(Resource, Due))), holds(earmark(Player, Resource, Ability, Have)).
refused(Action, needs_payment) :-
    complete(Root, Action), deciding(Root, pay_earmarked(_, Due)), #sum { N, Slot : picked(Action, Slot, N) } != Due.
earmark_change(Player, Resource, Ability, -N) :- does(answer(Player, pay_earmarked(Resource, _))), chose(draw_on(Ability), N).
drops(may_draw_on(Resource, Ability)) :- decided(pay_earmarked(Resource, _)), holds(may_draw_on(Resource, Ability)).

% @rule paying_resources, forbidden_by_card
earmark_change(Player, Resource, Ability, -Amount) :-
    does(Root, Action), payer(Root, Player), from_earmark(Action, Resource, Ability, Amount),
    not spoilt_for_choice(Player, Resource, _).
pool_change(Player, Resource, -Due, earmarks) :- does(answer(Player, pay_earmarked(Resource, Due))).
pool_change(Player, Resource, -Amount, earmark(Ability)) :-
    does(Root, Action), payer(Root, Player), from_earmark(Action, Resource, Ability, Amount),
    not spoilt_for_choice(Player, Resource, _).
