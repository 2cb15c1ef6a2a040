% The costs that are not Energy or Power: objects, XP, and a choice of two prices.

% ---- Costs paid with objects

% paying(Root, Slot, Bill, N): the slot picks the objects for the bill's Nth payment.
% @rule paying_other_costs
paying(Root, paying(Bill, N), Bill, N) :- bill(Root, Bill, _, _), payment(Bill, N, _).

% idle_bill(Root, Bill): the bill is not paid, so it asks for no objects.
% @rule paying_other_costs
idle_bill(Root, Bill) :- terms(Root, ignoring(all)), bill(Root, Bill, _, _), not show_off(Bill).
slot(Root, (70, (Bill, N)), Slot) :- paying(Root, Slot, Bill, N), not idle_bill(Root, Bill).
fault(Root, Slot, needs_payment) :- paying(Root, Slot, _, _).
how_many(Root, Slot, Least, Most) :- paying(Root, Slot, Bill, N), quantity(Bill, paid(N), Least, Most).
depends(Root, Slot, Extra, yes) :- paying(Root, Slot, Bill, _), extra(Root, Bill, Extra).

% @rule paying_other_costs
seeks(part(Root, Bill), paid(N)) :- paying(Root, _, Bill, N), judging.
considers(Root, Slot, Object) :-
    paying(Root, Slot, Bill, N), in_range(part(Root, Bill), paid(N), Object), not playing(Root, Object, _).
objection(Root, Slot, Object, needs_payment) :- paying(Root, Slot, Bill, N), misses(part(Root, Bill), paid(N), Object, _).
objection(Root, Slot, Object, needs_payment) :-
    paying(Root, Slot, Bill, N), considers(Root, Slot, Object), price(Bill, do(Verb, paid(N))), cannot_undergo(Verb, Object).

% Any other subject, such as "your legend", needs no choosing.
% paid_by_name(Root, Bill, Verb, Whom): the bill does that to something that needs no choosing.
% @rule paying_other_costs
paid_by_name(Root, Bill, Verb, Whom) :-
    bill(Root, Bill, _, _), price(Bill, do(Verb, Whom)), Whom != me, not payment_name(Whom), not replacing_it(Root, Whom).
payment_name(paid(N)) :- payment(_, N, _).
replacing_it(Root, it) :- deciding(Root, replace(_, _)).
needs(part(Root, Bill), Whom) :- paid_by_name(Root, Bill, _, Whom).
needs(cost, Amount) :- paid_by_name(_, _, burn(Amount), _).

% spends(Action, Verb, Object): the action's cost does that to the object.
% @rule paying_other_costs
must_pay(Root, Action, Bill) :- owes(Root, Action, Bill), not ignores_all_costs(Action).
outlay(Action, Verb, Object, (Bill, paid(N))) :-
    must_pay(_, Action, Bill), price(Bill, do(Verb, paid(N))), picked(Action, paying(Bill, N), Object).
outlay(Action, Verb, Object, (Bill, it)) :- must_pay(_, Action, Bill), price(Bill, do(Verb, it)), picked(Action, subject, Object).
outlay(Action, Verb, Object, (Bill, me)) :- must_pay(Root, Action, Bill), price(Bill, do(Verb, me)), bill(Root, Bill, Object, _).
outlay(Action, Verb, Object, (Bill, Whom)) :-
    must_pay(Root, Action, Bill), paid_by_name(Root, Bill, Verb, Whom), value(part(Root, Bill), Whom, Object),
    not kept_back(Action, Bill, Object).
spends(Action, Verb, Object) :- outlay(Action, Verb, Object, _).

% A cost must be carried out in full.
% at_stake(Verb, Object): some cost in hand might do that to the object.
% cannot_undergo(Verb, Object): that cannot be done to the object as a cost.
% unpayable(Action, Verb, Object): the cost does something to the object that cannot be done.
% @rule needs_payment
at_stake(Verb, Object) :- bill(_, Bill, Object, _), price(Bill, do(Verb, me)).
at_stake(Verb, Object) :- bill(_, Bill, _, _), price(Bill, do(Verb, Whom)), Whom != me, card(Object, _).
cannot_undergo(exhaust, Object) :- at_stake(exhaust, Object), not ready(Object).
cannot_undergo(spend_buff, Object) :- at_stake(spend_buff, Object), not holds(status(Object, buffed)).
cannot_undergo(kill, Object) :- at_stake(kill, Object), not on_board(Object).
cannot_undergo(discard, Object) :- at_stake(discard, Object), not holds(in(Object, hand)).
cannot_undergo(ready, Object) :- at_stake(ready, Object), not holds(status(Object, exhausted)).
unpayable(Action, Verb, Object) :- spends(Action, Verb, Object), cannot_undergo(Verb, Object).
unpayable(Action, Verb, Object) :-
    must_pay(Root, Action, Bill), price(Bill, do(Verb, me)), bill(Root, Bill, Object, _), gone_from(part(Root, Bill), Object).
refused(Action, needs_payment) :- unpayable(Action, _, _).

% nothing_to_pay_with(Action): what the cost names is not there.
% spent_twice(Action, Object): two parts of the cost do the same to one object.
% @rule needs_payment
nothing_to_pay_with(Action) :-
    must_pay(Root, Action, Bill), paid_by_name(Root, Bill, _, Whom), not value(part(Root, Bill), Whom, _).
spent_twice(Action, Object) :- outlay(Action, Verb, Object, One), outlay(Action, Verb, Object, Other), One < Other.
refused(Action, needs_payment) :- nothing_to_pay_with(Action).
refused(Action, needs_payment) :- spent_twice(Action, _).

% A player may not pay with what they are targeting.
% gives_up(Action, Object): the action's cost sends the object to another zone.
% @rule paying_with_targets
takes_away((kill; recycle; discard; banish; return_to_hand)).
gives_up(Action, Object) :- spends(Action, Verb, Object), takes_away(Verb).
refused(Action, needs_target) :- gives_up(Action, Object), targeted(Action, Object).

% @rule paying_other_costs
acts(cost, Verb, Object, by(Player, game, none)) :- does(Root, Action), spends(Action, Verb, Object), payer(Root, Player).

% ---- The item remembers what paid for it, and looks back at whatever that sent away

% @rule looking_back
chosen_note(paid(N), Object) :- chose(paying(_, N), Object).

% @rule looking_back
remembers(Object) :- does(_, Action), gives_up(Action, Object).
remembers(Object) :- chose(paying(Bill, _), Object), show_off(Bill).
pictured(Object) :- remembers(Object).
as_it_was(Object, Trait) :- remembers(Object), feature(Object, Trait).
as_it_was(Object, energy(Energy)) :- remembers(Object), card(Object, Card), printed_cost(Card, Energy, _).
chosen_note(last(Object), Last) :- as_it_was(Object, Last).

% @rule looking_back
detail(play, Card, paid(N), Object) :- fully_played(Item, Card, _), holds(noted(Item, paid(N), Object)).
detail(play, Card, last(Object), Last) :-
    fully_played(Item, Card, _), holds(noted(Item, paid(_), Object)), holds(noted(Item, last(Object), Last)).

% ---- XP

% short_of_xp(Action, Player, Due, XP): the player has less XP than is due.
% @rule spending_xp
xp_due(Action, Player, Due) :-
    must_pay(Root, Action, Bill), price(Bill, xp(_)), payer(Root, Player),
    Due = #sum { N, B : must_pay(Root, Action, B), price(B, xp(N)) }.
short_of_xp(Action, Player, Due, XP) :- xp_due(Action, Player, Due), xp(Player, XP), Due > XP.
refused(Action, needs_payment) :- short_of_xp(Action, _, _, _).

% @rule spending_xp
spends_xp(Player, Due) :- does(_, Action), xp_due(Action, Player, Due).
adds(xp(Player, XP - Due)) :- spends_xp(Player, Due), xp(Player, XP).
drops(xp(Player, XP)) :- spends_xp(Player, _), holds(xp(Player, XP)).
board_changed :- spends_xp(_, _).
told(spends_xp(Player, Due), needs_payment) :- spends_xp(Player, Due).

% ---- One of two prices, which a script picks as it would a mode

% @rule choice_of_costs
alternative(Root, 1, First, Source, Player) :- bill(Root, Bill, Source, Player), price(Bill, one_of(First, _)).
alternative(Root, 2, Second, Source, Player) :- bill(Root, Bill, Source, Player), price(Bill, one_of(_, Second)).
bill(Root, Bill, Source, Player) :- alternative(Root, _, Bill, Source, Player).
conditional_bill(Root, Bill) :- alternative(Root, _, Bill, _, _).

% @rule choice_of_costs
slot(Root, (15, 0), mode(price)) :- alternative(Root, _, _, _, _).
fault(Root, mode(price), needs_payment) :- alternative(Root, _, _, _, _).
considers(Root, mode(price), N) :- alternative(Root, N, _, _, _).
depends(Root, Slot, mode(price), N) :- alternative(Root, N, Bill, _, _), paying(Root, Slot, Bill, _).
owes(Root, Action, Bill) :- priced(Root, Action), alternative(Root, N, Bill, _, _), picked(Action, mode(price), N).
