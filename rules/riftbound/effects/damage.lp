% Dealing and healing damage (418, 419), and splitting it (355.14).

needs(Item, Amount) :- instruction(Item, deal(Amount)).
deals(Unit, N + Bonus, Cause) :-
    acts(Item, deal(Amount), Unit, Cause), value(Item, Amount, N), N > 0,
    Bonus = #sum { More, Text, dealt : dealt_bonus(Item, More, Text); More, Text, taken : taken_bonus(Unit, More, Text) }.

% When a unit deals the damage, that unit is the source, and not the spell (418.6.b.3).
needs(Item, Dealer) :- instruction(Item, (struck_by(Dealer); fight(Dealer))).
strikes(Dealer, Unit, Step) :- acts(Item, (struck_by(Other); fight(Other)), Unit, by(_, _, Step)), value(Item, Other, Dealer).
strikes(Dealer, Unit, Step) :- acts(Item, fight(Other), Dealer, by(_, _, Step)), value(Item, Other, Unit).
deals(Unit, Might, by(Player, Dealer, Step)) :-
    strikes(Dealer, Unit, Step), unit(Dealer), might(Dealer, Might), controller(Dealer, Player).

proposed(damage(Unit, N), Cause) :- deals(Unit, N, Cause), unit(Unit), N > 0, not invulnerable(Unit).

about(damage(Unit, N), damage, Unit) :- event(damage(Unit, N)).
takes(Unit, Total) :- happens(damage(Unit, _), _), unit(Unit), Total = #sum { N, Cause : happens(damage(Unit, N), Cause) }.
adds(damage(Unit, Damage + Total)) :- takes(Unit, Total), damage(Unit, Damage).
drops(damage(Unit, Damage)) :- takes(Unit, _), holds(damage(Unit, Damage)).
adds(hurt(Unit, Player, Source)) :- happens(damage(Unit, _), by(Player, Source, _)).
occurs(damage, Unit) :- takes(Unit, _).
told(takes_damage(Unit, Total), dealing_damage) :- takes(Unit, Total).

proposed(heal(Unit), Cause) :- acts(_, heal, Unit, Cause).
drops(damage(Unit, Damage)) :- happens(heal(Unit), _), holds(damage(Unit, Damage)).
told(healed(Unit), healing) :- happens(heal(Unit), _), holds(damage(Unit, _)).

% ---- Sharing damage out, in combat or by a split: picks of share(Unit, Amount) that add up to the total

slot(Root, (1, 0), share) :- sharing_out(Root, _).
how_many(Root, share, 1, 1000) :- sharing_out(Root, _).

left(Root, Total) :- sharing_out(Root, Total).
left(with(Action, share, share(Unit, N)), Left - N) :- draft(_, with(Action, share, share(Unit, N))), left(Action, Left).
option(Root, Action, share, done) :- unfolds(Root, Action, share, _), left(Action, 0).

later(Root, Unit) :- may_take(Root, Unit).
later(with(Action, share, share(Last, N)), Unit) :-
    draft(_, with(Action, share, share(Last, N))), later(Action, Unit), Unit > Last.

miscounted(with(Action, share, done), Total - Left, Total) :-
    draft(Root, with(Action, share, done)), left(Action, Left), Left != 0, sharing_out(Root, Total).
refused(Action, assign_all_damage) :- miscounted(Action, _, _).

objection(Root, share, share(Unit, N), assigning_damage) :-
    named(Root, share, share(Unit, N)), not may_take(Root, Unit), not exempt(Root, Unit).
shared_twice(with(Action, share, share(Unit, N)), Unit) :-
    asked(_, with(Action, share, share(Unit, N))), picked(Action, share, share(Unit, _)).
refused(Action, assigning_damage) :- shared_twice(Action, _).

% ---- A split is decided on resolution. Every target gets at least 1, as far as the damage goes.

needs(Item, Amount) :- instruction(Item, split(Amount)).
queued(40, decide(Player, split(Item, Step, Total + Bonus))) :-
    acts(Item, split(Amount), _, by(Player, _, step(Item, Step))), value(Item, Amount, Total), Total > 0,
    Bonus = #sum { More, Text, dealt : dealt_bonus(Item, More, Text); More, Text, taken : split_bonus(Item, More, Text) }.

splitting(Root, Total) :- deciding(Root, split(_, _, Total)).
sharing_out(Root, Total) :- splitting(Root, Total).
may_take(Root, Unit) :- deciding(Root, split(Item, Step, _)), holds(noted(Item, subject(Step), Unit)).
option(Root, Action, share, share(Unit, 1..Left)) :-
    unfolds(Root, Action, share, _), splitting(Root, _), later(Action, Unit), left(Action, Left).

sheds_freely(Root) :- in_force(split_drops_any_targets), splitting(Root, Total), #count { Unit : may_take(Root, Unit) } > Total.
refused(Action, splitting_damage) :-
    complete(Root, Action), splitting(Root, _), may_take(Root, Unit), picked(Action, share, share(_, N)), N > 1,
    not sheds_freely(Root),
    #count { Amount : picked(Action, share, share(Unit, Amount)), Amount > 0 } = 0.

deals(Unit, N + Bonus, by(Player, Source, step(Item, Step))) :-
    decided(split(Item, Step, _)), chose(share, share(Unit, N)), N > 0, holds(item(Item, _, Source, _, Player)),
    not holds(noted(Item, dealer(Step), _)),
    Bonus = #sum { More, Text : holds(noted(Item, bonus_on_share(Step), Text)), taken_bonus(Unit, More, Text) }.
