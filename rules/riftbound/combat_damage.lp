% Assigning combat damage (467). An assignment is a set of picks share(Unit, Amount).

% Stunned units add nothing.
strength(Player, Total) :-
    in_combat(Player, Battlefield),
    Total = #sum { Might, Unit : unit_at(Unit, Player, Battlefield), might(Unit, Might), not holds(status(Unit, stunned)) }.

assigning(Root, Total) :- deciding(Root, assign(Total)).
sharing_out(Root, Total) :- assigning(Root, Total).

may_take(answer(Player, assign(Total)), Unit) :-
    assigning(answer(Player, assign(Total)), _), holds(combat(Battlefield, _, _)), unit_at(Unit, Other, Battlefield), Other != Player.

lethal(Unit, Might - Damage) :- assigning(Root, _), may_take(Root, Unit), might(Unit, Might), damage(Unit, Damage), Might > Damage.
lethal(Unit, 1) :- assigning(Root, _), may_take(Root, Unit), might(Unit, Might), damage(Unit, Damage), Might <= Damage.

% Only these are worth trying: exactly lethal to some units, then the rest to one more.
untouched(Root, Unit) :- assigning(Root, _), may_take(Root, Unit).
untouched(with(Action, share, share(Last, N)), Unit) :-
    draft(_, with(Action, share, share(Last, N))), untouched(Action, Unit), Unit != Last.
option(Root, Action, share, share(Unit, Lethal)) :-
    unfolds(Root, Action, share, _), later(Action, Unit), lethal(Unit, Lethal), left(Action, Left), Lethal <= Left.
option(Root, Action, share, share(Unit, Left)) :-
    unfolds(Root, Action, share, _), untouched(Action, Unit), left(Action, Left), Left > 0, not lethal(Unit, Left).

% ---- What makes an assignment illegal

gets(Action, Unit, Amount) :-
    complete(Root, Action), assigning(Root, _), may_take(Root, Unit), Amount = #sum { N : picked(Action, share, share(Unit, N)) }.

hit(Action, Unit) :- gets(Action, Unit, Amount), Amount > 0.
short_of_lethal(Action, Unit) :- gets(Action, Unit, Amount), lethal(Unit, Lethal), Amount < Lethal.
over_lethal(Action, Unit) :- gets(Action, Unit, Amount), lethal(Unit, Lethal), Amount > Lethal.

% One unit must have lethal damage before the next gets any.
wounded(Action, Unit) :- hit(Action, Unit), short_of_lethal(Action, Unit).
refused(Action, lethal_first) :- wounded(Action, Unit), wounded(Action, Other), Unit < Other.

% Only the last unit in line may get more than lethal.
comes_after(Action, Unit, Other) :- over_lethal(Action, Unit), short_of_lethal(Action, Other).
comes_after(Action, Unit, Other) :- over_lethal(Action, Unit), over_lethal(Action, Other), Unit < Other.
comes_after(Action, Unit, Other) :- over_lethal(Action, Unit), gets(Action, Other, _), must_precede(Unit, Other).
refused(Action, excess_damage) :- comes_after(Action, _, _).

% ---- Dealing it

adds(assigned(Unit, Amount, Player)) :- does(answer(Player, assign(_))), chose(share, share(Unit, Amount)), Amount > 0.
told(assigns(Player, Amount, Unit), assigning_damage) :- does(answer(Player, assign(_))), chose(share, share(Unit, Amount)).

proposed(damage(Unit, Amount), by(Player, combat, none)) :- doing(combat(damage)), holds(assigned(Unit, Amount, Player)).
drops(assigned(Unit, Amount, Player)) :- doing(combat(damage)), holds(assigned(Unit, Amount, Player)).
