% Assigning combat damage. An assignment is a set of picks share(Unit, Amount).

% Stunned units add nothing, nor do those that deal no combat damage.
% strength(Player, Total): the combat damage that the player's units would deal.
% @rule summing_might
strength(Player, Total) :-
    in_combat(Player, Battlefield),
    Total = #sum { Might, Unit : unit_at(Unit, Player, Battlefield), might(Unit, Might), not harmless(Unit) }.

% @rule stunning
harmless(Unit) :- holds(status(Unit, stunned)).
harmless(Unit) :- ruled(Unit, cannot(deal_combat_damage), _).

% A unit that cannot be dealt damage is left out. The rules do not say whether it may soak some up all the same.
% exposed_to(Player, Unit): the player can assign combat damage to that unit.
% exempt(Root, Unit): the unit is in the combat, but cannot take damage.
% @rule cannot_be_damaged
exposed_to(Player, Unit) :-
    in_combat(Player, Battlefield), unit_at(Unit, Other, Battlefield), Other != Player, not invulnerable(Unit).
exempt(Root, Unit) :- assigning(Root, _), invulnerable(Unit), holds(combat(Battlefield, _, _)), holds(at(Unit, Battlefield)).
doubtful(Action, assigned_in_vain(Unit)) :- draft(Root, Action), exempt(Root, Unit), picked(Action, share, share(Unit, _)).

% assigning(Root, Total): the answer assigns that much combat damage.
% @rule assigning_damage
assigning(Root, Total) :- deciding(Root, assign(Total)).
sharing_out(Root, Total) :- assigning(Root, Total).

% @rule assigning_damage
may_take(answer(Player, assign(Total)), Unit) :- assigning(answer(Player, assign(Total)), _), exposed_to(Player, Unit).

% How much must get through to kill it, and how much must be assigned for that (combat/lethal_damage.lp).
% to_kill(Unit, Amount): how much damage must get through to kill it.
% @rule lethal_first
dies_to_any_damage(Unit) :- assigning(answer(Player, _), _), ruled(Player, any_damage_lethal, _), exposed_to(Player, Unit).
to_kill(Unit, Might - Damage) :- in_line(Unit), might(Unit, Might), damage(Unit, Damage), Might > Damage, not dies_to_any_damage(Unit).
to_kill(Unit, 1) :- in_line(Unit), might(Unit, Might), damage(Unit, Damage), Might <= Damage.
to_kill(Unit, 1) :- dies_to_any_damage(Unit).

% lethal(Unit, Amount): how much must be assigned to kill it.
% @rule lethal_first
lethal(Unit, Amount) :- to_kill(Unit, Amount), not alters_assignment(Unit, _, _).

% Only these are worth trying: exactly lethal to some units, then the rest to one more.
% @rule assigning_damage
untouched(Root, Unit) :- assigning(Root, _), may_take(Root, Unit).
untouched(with(Action, share, share(Last, N)), Unit) :-
    draft(_, with(Action, share, share(Last, N))), untouched(Action, Unit), Unit != Last.
option(Root, Action, share, share(Unit, Lethal)) :-
    unfolds(Root, Action, share, _), later(Action, Unit), lethal(Unit, Lethal), left(Action, Left), Lethal <= Left.
option(Root, Action, share, share(Unit, Left)) :-
    unfolds(Root, Action, share, _), untouched(Action, Unit), left(Action, Left), Left > 0, not lethal(Unit, Left).

% ---- What makes an assignment illegal

% gets(Action, Unit, Amount): how much the assignment gives that unit.
% @rule lethal_first
gets(Action, Unit, Amount) :-
    complete(Root, Action), assigning(Root, _), may_take(Root, Unit), Amount = #sum { N : picked(Action, share, share(Unit, N)) }.

% hit(Action, Unit): the assignment gives it some damage.
% short_of_lethal(Action, Unit): the assignment gives it less than lethal damage.
% @rule lethal_first
hit(Action, Unit) :- gets(Action, Unit, Amount), Amount > 0.
short_of_lethal(Action, Unit) :- gets(Action, Unit, Amount), lethal(Unit, Lethal), Amount < Lethal.
over_lethal(Action, Unit) :- gets(Action, Unit, Amount), lethal(Unit, Lethal), Amount > Lethal.

% One unit must have lethal damage before the next gets any.
% wounded(Action, Unit): the assignment gives it some damage, but less than lethal.
% @rule lethal_first
wounded(Action, Unit) :- hit(Action, Unit), short_of_lethal(Action, Unit).
refused(Action, lethal_first) :- wounded(Action, Unit), wounded(Action, Other), Unit < Other.

% Only the last unit in line may get more than lethal.
% comes_after(Action, Unit, Other): the unit gets more than lethal damage, although the other is still in line.
% @rule excess_damage
comes_after(Action, Unit, Other) :- over_lethal(Action, Unit), short_of_lethal(Action, Other).
comes_after(Action, Unit, Other) :- over_lethal(Action, Unit), over_lethal(Action, Other), Unit < Other.
comes_after(Action, Unit, Other) :- over_lethal(Action, Unit), gets(Action, Other, _), must_precede(Unit, Other).
refused(Action, excess_damage) :- comes_after(Action, _, _).

% ---- Dealing it

% @rule dealing_combat_damage
adds(assigned(Unit, Amount, Player)) :- does(answer(Player, assign(_))), chose(share, share(Unit, Amount)), Amount > 0.
told(assigns(Player, Amount, Unit), assigning_damage) :- does(answer(Player, assign(_))), chose(share, share(Unit, Amount)).

% @rule dealing_combat_damage
proposed(damage(Unit, Amount), by(Player, combat, none)) :- doing(combat(damage)), holds(assigned(Unit, Amount, Player)).
drops(assigned(Unit, Amount, Player)) :- doing(combat(damage)), holds(assigned(Unit, Amount, Player)).
