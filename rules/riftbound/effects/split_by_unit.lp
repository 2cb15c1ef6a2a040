% A unit deals damage equal to its Might, split among targets. The unit is the source, so there is no Bonus Damage (418.6.b.3).

% There can be no more targets than damage to give them (355.14.c).
refused(Action, needs_target) :-
    complete(Root, Action), using(Root, Ability, _, _), effect(Ability, _, split_by(target(M)), target(N)),
    picked(Action, target(Run, M), Dealer), might(Dealer, Might), #count { Unit : picked(Action, target(Run, N), Unit) } > Might.

needs(Item, Whom) :- instruction(Item, split_by(Whom)).
splits(Dealer, Might, Player, step(Item, Step)) :-
    acts(Item, split_by(Whom), _, by(Player, _, step(Item, Step))), value(Item, Whom, Dealer), might(Dealer, Might), Might > 0.
queued(40, decide(Player, split(Item, Step, Might))) :- splits(_, Might, Player, step(Item, Step)).
adds(noted(Item, dealer(Step), Dealer)) :- splits(Dealer, _, _, step(Item, Step)).
drops(noted(Item, dealer(Step), Dealer)) :- decided(split(Item, Step, _)), holds(noted(Item, dealer(Step), Dealer)).

deals(Unit, N, by(Player, Dealer, step(Item, Step))) :-
    decided(split(Item, Step, _)), holds(noted(Item, dealer(Step), Dealer)), chose(share, share(Unit, N)),
    controller(Dealer, Player).
