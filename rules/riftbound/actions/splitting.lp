% Sharing damage out among several units.

% ---- Sharing damage out, in combat or by a split: picks of share(Unit, Amount) that add up to the total

% @rule assign_all_damage
slot(Root, (1, 0), share) :- sharing_out(Root, _).
how_many(Root, share, 1, 1000) :- sharing_out(Root, _).

% left(Action, Amount): how much damage the draft has still to share out.
% @rule assign_all_damage
left(Root, Total) :- sharing_out(Root, Total).
left(with(Action, share, share(Unit, N)), Left - N) :- draft(_, with(Action, share, share(Unit, N))), left(Action, Left).
option(Root, Action, share, done) :- unfolds(Root, Action, share, _), left(Action, 0).

% later(Action, Unit): the unit may still be given a share, after those that the draft has named.
% @rule assign_all_damage
later(Root, Unit) :- may_take(Root, Unit).
later(with(Action, share, share(Last, N)), Unit) :-
    draft(_, with(Action, share, share(Last, N))), later(Action, Unit), Unit > Last.

% miscounted(Action, Given, Total): the shares do not add up to the total.
% @rule assign_all_damage
miscounted(with(Action, share, done), Total - Left, Total) :-
    draft(Root, with(Action, share, done)), left(Action, Left), Left != 0, sharing_out(Root, Total).
refused(Action, assign_all_damage) :- miscounted(Action, _, _).

% shared_twice(Action, Unit): the unit is named in two shares.
% @rule assigning_damage
objection(Root, share, share(Unit, N), assigning_damage) :-
    named(Root, share, share(Unit, N)), not may_take(Root, Unit), not exempt(Root, Unit).
shared_twice(with(Action, share, share(Unit, N)), Unit) :-
    asked(_, with(Action, share, share(Unit, N))), picked(Action, share, share(Unit, _)).
refused(Action, assigning_damage) :- shared_twice(Action, _).

% ---- A split is decided on resolution. Every target gets at least 1, as far as the damage goes.

% @rule splitting_damage
needs(Item, Amount) :- instruction(Item, split(Amount)).
queued(consequences, decide(Player, split(Item, Step, Total + Bonus))) :-
    acts(Item, split(Amount), _, by(Player, _, step(Item, Step))), value(Item, Amount, Total), Total > 0,
    Bonus = #sum { More, Text, dealt : dealt_bonus(Item, More, Text); More, Text, taken : split_bonus(Item, More, Text) }.

% sharing_out(Root, Total): the answer shares out that much damage.
% may_take(Root, Unit): the unit can be given a share.
% @rule splitting_damage
splitting(Root, Total) :- deciding(Root, split(_, _, Total)).
sharing_out(Root, Total) :- splitting(Root, Total).
may_take(Root, Unit) :- deciding(Root, split(Item, Step, _)), holds(noted(Item, subject(Step), Unit)).
option(Root, Action, share, share(Unit, 1..Left)) :-
    unfolds(Root, Action, share, _), splitting(Root, _), later(Action, Unit), left(Action, Left).

% @rule splitting_damage
sheds_freely(Root) :- in_force(split_drops_any_targets), splitting(Root, Total), #count { Unit : may_take(Root, Unit) } > Total.
refused(Action, splitting_damage) :-
    complete(Root, Action), splitting(Root, _), may_take(Root, Unit), picked(Action, share, share(_, N)), N > 1,
    not sheds_freely(Root),
    #count { Amount : picked(Action, share, share(Unit, Amount)), Amount > 0 } = 0.

% @rule splitting_damage
deals(Unit, N + Bonus, by(Player, Source, step(Item, Step))) :-
    decided(split(Item, Step, _)), chose(share, share(Unit, N)), N > 0, holds(item(Item, _, Source, _, Player)),
    not holds(noted(Item, dealer(Step), _)),
    Bonus = #sum { More, Text : holds(noted(Item, bonus_on_share(Step), Text)), taken_bonus(Unit, More, Text) }.

% ---- A unit deals damage equal to its Might, split among targets. The unit is the source, so there is no Bonus Damage.

% There can be no more targets than damage to give them.
% splits_too_thin(Action, Dealer, Might): the action has more targets than the unit has Might to split.
% @rule targets_of_a_split
refused(Action, needs_target) :- splits_too_thin(Action, _, _).
splits_too_thin(Action, Dealer, Might) :-
    complete(Root, Action), using(Root, Ability, _, _), effect(Ability, _, split_by(target(M)), target(N)),
    picked(Action, target(Run, M), Dealer), might(Dealer, Might), #count { Unit : picked(Action, target(Run, N), Unit) } > Might.

% splits(Dealer, Might, Player, Step): a unit's Might is to be split as damage, by that player.
% @rule splitting_damage, source_of_damage
needs(Item, Whom) :- instruction(Item, split_by(Whom)).
splits(Dealer, Might, Player, step(Item, Step)) :-
    acts(Item, split_by(Whom), _, by(Player, _, step(Item, Step))), value(Item, Whom, Dealer), might(Dealer, Might), Might > 0.
queued(consequences, decide(Player, split(Item, Step, Might))) :- splits(_, Might, Player, step(Item, Step)).
adds(noted(Item, dealer(Step), Dealer)) :- splits(Dealer, _, _, step(Item, Step)).
drops(noted(Item, dealer(Step), Dealer)) :- decided(split(Item, Step, _)), holds(noted(Item, dealer(Step), Dealer)).

% @rule splitting_damage, source_of_damage
deals(Unit, N, by(Player, Dealer, step(Item, Step))) :-
    decided(split(Item, Step, _)), holds(noted(Item, dealer(Step), Dealer)), chose(share, share(Unit, N)),
    controller(Dealer, Player).
