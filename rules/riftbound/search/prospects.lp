% What a search is told about its goal. wanted(N, Fact) is one way to meet the Nth part of it, as in explain/view.lp.
%
% A part that is beyond_reach cannot be met in this turn, so the search goes no further. That, and whatever is said to be
% indifferent or unread, is tested against plain enumeration. A distance is only a hint, which orders the search.

% ---- How many points can still be scored this turn

% Each battlefield gives a side one point a turn. The rest come from cards, and from burning out.
adds(keeps(other_points)) :- stated_verb((gain_points(_); win)).
adds(keeps(other_points)) :- stated_rule(enters_new_battlefield(_)).
points_are_counted :- estimating, not holds(keeps(other_points)), not holds(no_filler(_)).

aims_for(N, Player, Score) :- wanted(N, wins(Player)), usual_victory_score(Score).
aims_for(N, Player, Points) :- wanted(N, count(Player, points, Points)).
to_score(Player, Battlefield) :- aims_for(_, Player, _), battlefield(Battlefield), not used_up(Player, Battlefield).

beyond_reach(N) :-
    points_are_counted, aims_for(N, Player, Goal), points(Player, Points), not holds(winner(_)),
    not holds(would(_, gain_points(_, _), _)), Points + Open < Goal, Open = #count { Battlefield : to_score(Player, Battlefield) }.

% ---- Payments that come to the same

% Within a Main Phase, a ready rune and the Energy that it would float are as good as each other, whatever its domain.
indifferent(Root) :- deciding(Root, pay_energy(_)), holds(phase(main)), not holds(keeps(reserves)), judging.

adds(keeps(rune_order)) :- stated_verb((channel(_, _); reveal_top_rune)).
unread(in_rune_deck(any, serial, any)) :- estimating, holds(phase((main; ending))), not holds(keeps(rune_order)).

% ---- How far a player is from scoring enough

short_by(N, Player, Goal - Points) :- aims_for(N, Player, Goal), points(Player, Points), Goal > Points.

% What holds each battlefield: the damage that it takes to clear it, and the damage that it deals back.
guarding(Player, Battlefield, Unit, Might + Shield) :-
    to_score(Player, Battlefield), unit_at(Unit, Other, Battlefield), opposed(Player, Other), might(Unit, Might),
    Shield = #sum { Value : keyword_value(Unit, shield, Value), not holds(status(Unit, defending)) }.
garrison(Player, Battlefield, Wall, Blow) :-
    to_score(Player, Battlefield),
    Wall = #sum { Might - Damage, Unit : guarding(Player, Battlefield, Unit, Might), damage(Unit, Damage), Might > Damage;
                  3, own : holds(controls(Player, Battlefield)) },
    Blow = #sum { Might, Unit : guarding(Player, Battlefield, Unit, Might), not holds(status(Unit, stunned)) }.

% The units that could attack, in a row, and each total Might that some of them could bring.
free_to_go(Player, Unit) :- short_by(_, Player, _), unit_at(Unit, Player, base(_)), ready(Unit).
free_to_go(Player, Unit) :- short_by(_, Player, _), unit_at(Unit, Player, _), ready(Unit), has(Unit, ganking).
troop(Player, Place, Might + Assault) :-
    free_to_go(Player, Unit), might(Unit, Might), Assault = #sum { Value : keyword_value(Unit, assault, Value) },
    Place = #count { Other : free_to_go(Player, Other), Other <= Unit }.
mustered(Player, 0, 0) :- short_by(_, Player, _).
mustered(Player, Place, (Sent; Sent + Might)) :- mustered(Player, Place - 1, Sent), troop(Player, Place, Might).
army(Player, Units, Might) :-
    short_by(_, Player, _), Units = #count { Place : troop(Player, Place, _) }, Might = #sum { M, Place : troop(Player, Place, M) }.

% The attackers must clear it, and one of them must be left.
strength_needed(Player, Battlefield, Might) :-
    garrison(Player, Battlefield, Wall, Blow), Might = #max { V : V = (Wall; Blow + 1) }.

% Where the fight has begun, no more can be sent.
storming(Player, Battlefield) :- to_score(Player, Battlefield), holds(contested(Battlefield, Player)).
outmatched(Player, Battlefield, Needed - Sent) :-
    storming(Player, Battlefield), strength_needed(Player, Battlefield, Needed), Needed > Sent,
    Sent = #sum { Might, Unit : unit_at(Unit, Player, Battlefield), might(Unit, Might) }.
takes_to_conquer(Player, Battlefield, Might) :- strength_needed(Player, Battlefield, Might), not storming(Player, Battlefield).
takes_to_conquer(Player, Battlefield, 0) :- storming(Player, Battlefield).

% One battlefield will do for one point, unless it is the final one. Otherwise the army is split.
sites(Player, Count) :- short_by(_, Player, _), Count = #count { Battlefield : to_score(Player, Battlefield) }.
one_will_do(N) :- short_by(N, _, 1), wanted(N, count(_, points, _)).
might_lacking(N, 1, Lack) :-
    one_will_do(N), short_by(N, Player, _), takes_to_conquer(Player, _, Needed), army(Player, _, Might),
    Lack = #max { V : V = (0; Needed - Might) }.
might_lacking(N, 0, 0) :- short_by(N, Player, _), sites(Player, 0).
might_lacking(N, Count, Lack) :-
    short_by(N, Player, _), not one_will_do(N), sites(Player, Count), army(Player, Units, Might), mustered(Player, Units, Sent),
    First = #min { Battlefield : to_score(Player, Battlefield) }, takes_to_conquer(Player, First, Here),
    Elsewhere = #sum { M, Battlefield : takes_to_conquer(Player, Battlefield, M), Battlefield != First },
    Lack = #sum { V, here : V = Here - Sent, V > 0; V, elsewhere : V = Elsewhere - (Might - Sent), V > 0 }.

% It counts against a position to have used up its resources, and more so to have too few actions left.
means_left(Player, Total) :-
    short_by(_, Player, _),
    Total = #sum { 1, Rune : own_rune(Player, Rune), ready(Rune); Amount, pool : floating(Player, energy, Amount) }.
to_do(N, Count, Count - Begun, Lack + Behind, Behind) :-
    might_lacking(N, Count, Lack), short_by(N, Player, _), Begun = #count { Battlefield : storming(Player, Battlefield) },
    Behind = #sum { Might, Battlefield : outmatched(Player, Battlefield, Might) }.
distance(N, 2 * Short + 2 * |Moves| + 4 * Lack + Extra) :-
    to_do(N, Count, Moves, Lack, Behind), short_by(N, Player, Short), army(Player, Units, _), means_left(Player, Means),
    Extra = #sum { V, units : V = 6 * (Moves - Units), V > 0; V, cards : V = 12 * (Short - Count), V > 0;
                   V, means : V = 12 - Means, V > 0; 10, rash : Behind > 0; 10, early : Moves < Count, Lack > 0;
                   V, pace : actions_left(Player, Left), Left > Moves, V = 4 * Lack / (Left - Moves);
                   60, actions : actions_left(Player, Left), Left < Moves;
                   60, actions : actions_left(Player, Moves), Lack > 0 }.

% ---- How far from some other goals

distance(N, 4 * (Might - Damage)) :-
    wanted(N, where(Unit, (trash; gone))), unit(Unit), might(Unit, Might), damage(Unit, Damage), Might > Damage.
distance(N, 4 * |Goal - Might|) :- wanted(N, might(Unit, Goal)), unit(Unit), might(Unit, Might).
distance(N, 4 * |Goal - Damage|) :- wanted(N, damage(Unit, Goal)), unit(Unit), damage(Unit, Damage).
distance(N, 4 * |Goal - Count|) :- wanted(N, count(Player, What, Goal)), What != points, seen(count(Player, What, Count)).
