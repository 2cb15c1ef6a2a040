% Decisions in the middle of a resolution (355.18): "may", payments, and picks that are not targets.

slot(Root, (0, 0), may) :- yes_or_no(Root).
fault(Root, may, no_such_choice) :- yes_or_no(Root).
considers(Root, may, (yes; no)) :- yes_or_no(Root).

% ---- "May". Later instructions hang on it with did(N). It is not asked when it has no subject left.

queued(40, decide(Player, may(Item, Step))) :- acts(Item, may, _, by(Player, _, step(Item, Step))).
yes_or_no(Root) :- deciding(Root, may(_, _)).
adds(noted(Item, affected(Step), Player)) :- does(answer(Player, may(Item, Step))), chose(may, yes).

% ---- A payment, which the player may always refuse (445.2)

settling_bill(Root, Item, Step, Bill, Source) :- deciding(Root, pay(Item, Step, Bill, Source)).
yes_or_no(Root) :- settling_bill(Root, _, _, _, _).
bill(answer(Player, pay(Item, Step, Bill, Source)), Bill, Source, Player) :- candidate(answer(Player, pay(Item, Step, Bill, Source))).
adds(noted(Item, affected(Step), Player)) :- does(answer(Player, pay(Item, Step, _, _))), chose(may, yes).

% ---- A pick, of as many as the text says or as there are. Later instructions speak of it as affected(N).

queued(40, decide(Player, pick(Item, Step, Group))) :- acts(Item, pick(Group), Player, by(_, _, step(Item, Step))).

picking(Root, Item, Group) :- deciding(Root, pick(Item, _, Group)).
running(Item) :- picking(_, Item, _).
seeks(Item, Group) :- picking(_, Item, Group).

pickable(Root, Count) :- picking(Root, Item, Group), Count = #count { Object : matches(Item, Group, Object) }, Count > 0.
slot(Root, (1, 0), pick) :- pickable(Root, _).
fault(Root, pick, picking) :- pickable(Root, _).
considers(Root, pick, Object) :- picking(Root, Item, Group), matches(Item, Group, Object).
how_many(Root, pick, Fewest, Most) :-
    pickable(Root, Count), picking(Root, Item, Group), context(Item, Ability, _, _), quantity(Ability, Group, Least, Most),
    Fewest = #min { V : V = (Least; Count) }.

adds(noted(Item, affected(Step), Object)) :- decided(pick(Item, Step, _)), chose(pick, Object).
