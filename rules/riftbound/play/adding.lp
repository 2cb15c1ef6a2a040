% Add abilities with Reaction work whenever a payment is asked for, with or without priority.
%
% The rules say which answers to a decision cost resources. While one that does is waiting, the driver notes
% payment_asked(Draft, How) in the position, with the part of the answer that is already given.

% @rule adding_while_paying
quick_add(Ability) :- activated(Ability), speed(Ability, reaction), adds_resources(Ability).

% ---- Which answers are payments

% @rule adding_while_paying
adder(Player, Object, Ability) :-
    deciding(Root, _), payer(Root, Player), quick_add(Ability), usable(Object, Ability),
    controller(Object, Player), judging.

% @rule adding_while_paying
out_of_the_question(Action) :- priced(_, Action), refused(Action, Rule), Rule != needs_payment.
out_of_the_question(Action) :- unpayable(Action, _, _).
out_of_the_question(Action) :- nothing_to_pay_with(Action).
out_of_the_question(Action) :- short_of_xp(Action, _, _, _).

% @rule adding_while_paying
costs_resources(Action) :- energy_cost(Action, Energy), Energy > 0.
costs_resources(Action) :- power_due(Action, _, _).
to_be_paid(Action, Player) :-
    adder(Player, _, _), deciding(Root, _), priced(Root, Action), costs_resources(Action), not out_of_the_question(Action).
stake(Action, payment) :- to_be_paid(Action, _).

% Paying uses runes by itself. Anything else could pay in their place, or make up for what is lacking.
% at_the_ready(Player, Object, Ability): an Add ability, not a rune's, that the player could use for this payment.
% @rule adding_while_paying
worn_out(Object, Ability) :- adder(_, Object, Ability), price(Ability, do(exhaust, me)), holds(status(Object, exhausted)).
bound_elsewhere(Ability) :- adder(_, _, Ability), earmarking(Ability), not spent_only_if(Ability, _), not playing(_, _, _).
at_the_ready(Player, Object, Ability) :-
    adder(Player, Object, Ability), not rune(Object), holds(limited(Player)), not worn_out(Object, Ability),
    not bound_elsewhere(Ability).
spare(Player, Resource) :- at_the_ready(Player, _, Ability), effect(Ability, _, add(Resource, _), _).
spare(Player, energy) :- at_the_ready(Player, Object, _), card(Object, Card), ruled(Player, adds_more_energy(Card, _), _).
stake(Action, could_add) :- to_be_paid(Action, Player), spare(Player, _).

% @rule adding_while_paying
makes_up_power(Action) :- short_of_power(Action, Player), spare(Player, power((any; own))).
makes_up_power(Action) :-
    short_of_power(Action, Player), spare(Player, power(Kind)),
    power_due(Action, (Kind; any; either(Kind, _); either(_, Kind)), _).
beyond_help(Action) :- to_be_paid(Action, Player), short_of_energy(Action, Player, _, _), not spare(Player, energy).
beyond_help(Action) :- to_be_paid(Action, Player), short_of_power(Action, Player), not makes_up_power(Action).
stake(Action, must_add) :- to_be_paid(Action, _), refused(Action, needs_payment), not beyond_help(Action).

% Whoever may pay any amount may add first, and so pay more.
% @rule adding_while_paying
stake(Root, must_add) :- bidding(Root, Player, energy), spare(Player, energy).
stake(Root, must_add) :- bidding(Root, Player, power(_)), spare(Player, power(_)).

% ---- The ability resolves at once, and then the decision goes on from where it was

% @rule adding_while_paying
asked_to_pay(Player) :- holds(payment_asked(_, _)), doing(decide(Player, _)).
drops(payment_asked(Draft, How)) :- holds(payment_asked(Draft, How)), does(_).

% while_paying(Root): the action is an Add ability, used for a payment that is waiting.
% @rule adding_while_paying
offered(activate(Player, Object, N)) :-
    asked_to_pay(Player), quick_add(Ability), numbered(Object, N, Ability, _), usable(Object, Ability),
    controller(Object, Player), not rune(Object).
while_paying(Root) :- asked_to_pay(Player), activating(Root, Ability, _, Player), quick_add(Ability).

% payment_waits: a payment is put aside while an Add ability resolves.
% @rule adding_while_paying
interrupted(Player, Decision) :- does(Root), while_paying(Root), doing(decide(Player, Decision)).
queued(cleanup, resume(Player, Decision, Draft)) :- interrupted(Player, Decision), holds(payment_asked(Draft, _)).
told(adds_while_paying(Player), adding_while_paying) :- interrupted(Player, _).
payment_waits :- holds(waiting(_, resume(_, _, _))).

% @rule adding_while_paying
queued(cleanup, decide(Player, Decision)) :- doing(resume(Player, Decision, _)).
adds(payment_asked(Draft, again)) :- doing(resume(_, _, Draft)).

% The ability's own cost may be replaced, so the replacements that were being sorted out are put aside meanwhile.
% @rule adding_while_paying
drops(applicable(Text, Object)) :- interrupted(_, _), holds(applicable(Text, Object)).
adds(put_aside(Decision, Text, Object)) :- interrupted(_, Decision), holds(applicable(Text, Object)).
adds(applicable(Text, Object)) :- doing(resume(_, Decision, _)), holds(put_aside(Decision, Text, Object)).
drops(put_aside(Decision, Text, Object)) :- doing(resume(_, Decision, _)), holds(put_aside(Decision, Text, Object)).

% ---- A cost is worked out before resources are added to pay it, and adding can change what a discount counts: Gold is
% a gear. A script adds on the line before a play, so the discount as it was until then is kept for it.

% own_discount(Ability, Amount): the ability lowers the cost of its own card.
% @rule discount_is_fixed
adds_at_a_price(Player) :-
    does(Root), activating(Root, Ability, _, Player), quick_add(Ability), price(Ability, do(Verb, _)), Verb != exhaust.
own_discount(Ability, Amount) :- works_in(Ability, play), passive(Ability, me, (costs_less(Amount, _); power_less(_, Amount))).
to_quote(Card, Ability, Player, Amount) :-
    own_discount(Ability, Amount), adds_at_a_price(Player), bears(Card, Ability, Card), controller(Card, Player),
    holds(in(Card, (hand; champion; chain))), not holds(quoted(Card, Ability, _)).
context(quote(Card, Ability), Ability, Card, Player) :- to_quote(Card, Ability, Player, _).
needs(quote(Card, Ability), Amount) :- to_quote(Card, Ability, _, Amount).
adds(quoted(Card, Ability, N)) :- to_quote(Card, Ability, _, Amount), value(quote(Card, Ability), Amount, N), N > 0.

% @rule discount_is_fixed
only_adds :- does(Root), activating(Root, Ability, _, _), quick_add(Ability).
drops(quoted(Card, Ability, N)) :- holds(quoted(Card, Ability, N)), does(Root), actor(Root, _), not only_adds.
drops(quoted(Card, Ability, N)) :- holds(quoted(Card, Ability, N)), decided(finalize(_)).

% The player may as well have added earlier, so it is a price like any other that is taken if needed.
% @rule discount_is_fixed
quote_slot(Root, Ability, extra(quoted, quote(Ability), if_needed(plain))) :-
    holds(quoted(Card, Ability, _)), announced(Root, Card).
offered_by_another(quote(Ability)) :- quote_slot(_, Ability, _).
slot(Root, (13, Ability), Slot) :- quote_slot(Root, Ability, Slot).
fault(Root, Slot, no_such_choice) :- quote_slot(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- quote_slot(Root, _, Slot).

% as_quoted(Action, Text, N): the discount counts as it stood before resources were added.
% @rule discount_is_fixed
as_quoted(Action, text(Card, Ability, Card), N) :-
    holds(quoted(Card, Ability, N)), quote_slot(Root, Ability, Slot), announced(Root, Card), priced(Root, Action),
    picked(Action, Slot, yes).
as_quoted(Action, text(Card, Ability, Card), N) :-
    holds(quoted(Card, Ability, N)), playing(Root, Card, _), deciding(Root, _), priced(Root, Action).
comes_to(Action, Text, Amount, N) :- wanted_amount(Action, Text, Amount), as_quoted(Action, Text, N).
