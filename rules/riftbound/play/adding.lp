% Add abilities with Reaction work whenever a payment is asked for, with or without priority (357.1.a, 430.3, 445.2.c).
%
% The rules say which answers to a decision cost resources. While one that does is waiting, the driver notes
% payment_asked(Draft, How) in the position, with the part of the answer that is already given.

quick_add(Ability) :- activated(Ability), speed(Ability, reaction), adds_resources(Ability).

% ---- Which answers are payments

adder(Player, Object, Ability) :-
    deciding(Root, _), payer(Root, Player), quick_add(Ability), usable(Object, Ability),
    controller(Object, Player), judging.

out_of_the_question(Action) :- priced(_, Action), refused(Action, Rule), Rule != needs_payment.
out_of_the_question(Action) :- unpayable(Action, _, _).
out_of_the_question(Action) :- nothing_to_pay_with(Action).
out_of_the_question(Action) :- short_of_xp(Action, _, _, _).

costs_resources(Action) :- energy_cost(Action, Energy), Energy > 0.
costs_resources(Action) :- power_due(Action, _, _).
to_be_paid(Action, Player) :-
    adder(Player, _, _), deciding(Root, _), priced(Root, Action), costs_resources(Action), not out_of_the_question(Action).
stake(Action, payment) :- to_be_paid(Action, _).

% Paying uses runes by itself. Anything else could pay in their place, or make up for what is lacking.
worn_out(Object, Ability) :- adder(_, Object, Ability), price(Ability, do(exhaust, me)), holds(status(Object, exhausted)).
bound_elsewhere(Ability) :- adder(_, _, Ability), earmarking(Ability), not spent_only_if(Ability, _), not playing(_, _, _).
at_the_ready(Player, Object, Ability) :-
    adder(Player, Object, Ability), not rune(Object), holds(limited(Player)), not worn_out(Object, Ability),
    not bound_elsewhere(Ability).
spare(Player, Resource) :- at_the_ready(Player, _, Ability), effect(Ability, _, add(Resource, _), _).
spare(Player, energy) :- at_the_ready(Player, Object, _), card(Object, Card), ruled(Player, adds_more_energy(Card, _), _).
stake(Action, could_add) :- to_be_paid(Action, Player), spare(Player, _).

makes_up_power(Action) :- short_of_power(Action, Player), spare(Player, power((any; own))).
makes_up_power(Action) :-
    short_of_power(Action, Player), spare(Player, power(Kind)),
    power_due(Action, (Kind; any; either(Kind, _); either(_, Kind)), _).
beyond_help(Action) :- to_be_paid(Action, Player), short_of_energy(Action, Player, _, _), not spare(Player, energy).
beyond_help(Action) :- to_be_paid(Action, Player), short_of_power(Action, Player), not makes_up_power(Action).
stake(Action, must_add) :- to_be_paid(Action, _), refused(Action, needs_payment), not beyond_help(Action).

% Whoever may pay any amount may add first, and so pay more.
stake(Root, must_add) :- bidding(Root, Player, energy), spare(Player, energy).
stake(Root, must_add) :- bidding(Root, Player, power(_)), spare(Player, power(_)).

% ---- The ability resolves at once, and then the decision goes on from where it was (430.2.a)

asked_to_pay(Player) :- holds(payment_asked(_, _)), doing(decide(Player, _)).
drops(payment_asked(Draft, How)) :- holds(payment_asked(Draft, How)), does(_).

offered(activate(Player, Object, N)) :-
    asked_to_pay(Player), quick_add(Ability), numbered(Object, N, Ability, _), usable(Object, Ability),
    controller(Object, Player), not rune(Object).
while_paying(Root) :- asked_to_pay(Player), activating(Root, Ability, _, Player), quick_add(Ability).

interrupted(Player, Decision) :- does(Root), while_paying(Root), doing(decide(Player, Decision)).
queued(80, resume(Player, Decision, Draft)) :- interrupted(Player, Decision), holds(payment_asked(Draft, _)).
told(adds_while_paying(Player), adding_while_paying) :- interrupted(Player, _).
payment_waits :- holds(waiting(_, resume(_, _, _))).

queued(80, decide(Player, Decision)) :- doing(resume(Player, Decision, _)).
adds(payment_asked(Draft, again)) :- doing(resume(_, _, Draft)).

% The ability's own cost may be replaced, so the replacements that were being sorted out are put aside meanwhile.
drops(applicable(Text, Object)) :- interrupted(_, _), holds(applicable(Text, Object)).
adds(put_aside(Decision, Text, Object)) :- interrupted(_, Decision), holds(applicable(Text, Object)).
adds(applicable(Text, Object)) :- doing(resume(_, Decision, _)), holds(put_aside(Decision, Text, Object)).
drops(put_aside(Decision, Text, Object)) :- doing(resume(_, Decision, _)), holds(put_aside(Decision, Text, Object)).
