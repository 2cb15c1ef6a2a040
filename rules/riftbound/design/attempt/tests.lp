% Which conditions are true at the moment. One that is not spelled out here may be hoped to be, and need not be.

questioned(Ability, Test) :- in_view(Ability), requires(Ability, Test).
questioned(Ability, Test) :- in_view(Ability), only_if(Ability, _, Test).
questioned(Ability, Test) :- questioned(Ability, non(Test)).
questioned(Ability, (One; Other)) :- questioned(Ability, (either(One, Other); both(One, Other))).

true(Ability, non(Test)) :- questioned(Ability, non(Test)), not true(Ability, Test).
true(Ability, either(One, Other)) :- questioned(Ability, either(One, Other)), true(Ability, (One; Other)).
true(Ability, both(One, Other)) :- questioned(Ability, both(One, Other)), true(Ability, One), true(Ability, Other).
decided(Ability, Test) :- questioned(Ability, Test), Test = non(_).
decided(Ability, Test) :- questioned(Ability, Test), Test = either(_, _).
decided(Ability, Test) :- questioned(Ability, Test), Test = both(_, _).

% ---- Things

decided(Ability, is(Reference, Filter)) :- questioned(Ability, is(Reference, Filter)), known(Ability, Reference).
true(Ability, is(Reference, Filter)) :-
    questioned(Ability, is(Reference, Filter)), means(Ability, Reference, Thing), true_of(Ability, Thing, Filter).

decided(Ability, some(Name)) :- selector(Ability, Name, _).
true(Ability, some(Name)) :- questioned(Ability, some(Name)), fits(Ability, Name, _).

counted(Ability, Name, N) :-
    questioned(Ability, (at_least(count(Name), N); at_most(count(Name), N); equals(count(Name), N))), N <= 12.
decided(Ability, (at_least(count(Name), N); at_most(count(Name), N); equals(count(Name), N))) :- counted(Ability, Name, N).
true(Ability, at_least(count(Name), N)) :-
    counted(Ability, Name, N), #sum { Many, Thing : fits(Ability, Name, Thing), copies(Thing, Many) } >= N.
true(Ability, at_most(count(Name), N)) :-
    counted(Ability, Name, N), #sum { Many, Thing : fits(Ability, Name, Thing), copies(Thing, Many) } <= N.
true(Ability, equals(count(Name), N)) :- true(Ability, at_least(count(Name), N)), true(Ability, at_most(count(Name), N)).

% A player has twelve runes in all.
decided(Ability, at_least(count(Name), N)) :-
    questioned(Ability, at_least(count(Name), N)), selector(Ability, Name, rune), such_that(Ability, Name, yours), 12 < N, N < ().

% ---- The turn, and how the card was played

true(Ability, Test) :- questioned(Ability, Test), so(Test).
decided(Ability, Test) :- questioned(Ability, Test), of_the_moment(Test).

of_the_moment((your_turn; opponents_turn; showdown; after_attack; in_phase((beginning; main; ending)))).
so(your_turn) :- turn(a).
so(opponents_turn) :- turn(Player), opposed(a, Player).
so(showdown) :- fight(_).
so(after_attack) :- fight(combat), attacker(a).
so(in_phase(Phase)) :- phase(Phase).

of_the_moment(played_from((hand; champion; facedown; trash; banishment; deck))).
so(played_from(Zone)) :- came_from(zone(Zone)).

% ---- XP and points

xp_step(0).
xp_step(N) :- questioned(_, level(N)).
xp_step(N) :- in_view(Ability), at_level(Ability, _, N).
1 { xp(N) : xp_step(N) } 1.
of_the_moment(level(N)) :- xp_step(N).
so(level(N)) :- xp_step(N), xp(XP), XP >= N.

weighed(Expression) :- questioned(_, (at_least(Expression, _); at_most(Expression, _); equals(Expression, _))).
weighed(Expression) :- questioned(_, (at_least(_, Expression); at_most(_, Expression); equals(_, Expression))).
weighed((One; Other)) :- weighed((plus(One, Other); minus(One, Other))).
scorer((you, a); (opponents, b)).
1 { points(Player, 0..7) } 1 :- weighed(points_of(Whom)), scorer((Whom, Player)).
value(points_of(Whom), N) :- scorer((Whom, Player)), points(Player, N).
value(victory_score, 8).
value(N, N) :- weighed(N), N < ().
value(plus(One, Other), M + N) :- weighed(plus(One, Other)), value(One, M), value(Other, N).
value(minus(One, Other), M - N) :- weighed(minus(One, Other)), value(One, M), value(Other, N).
value(energy_spent, N) :- played(Thing), costs(Thing, energy, N).
so(at_least(One, Other)) :- questioned(_, at_least(One, Other)), value(One, M), value(Other, N), M >= N.
so(at_most(One, Other)) :- questioned(_, at_most(One, Other)), value(One, M), value(Other, N), M <= N.
so(equals(One, Other)) :- questioned(_, equals(One, Other)), value(One, N), value(Other, N).

value(tally(xp, you), N) :- xp(N).
xp_step(N + (-1..1)) :- weighed(tally(xp, you)), weighed(N), 0 < N, N < ().
decided(Ability, (at_least(tally(xp, you), N); at_most(tally(xp, you), N); equals(tally(xp, you), N))) :- in_view(Ability), xp_step(N).

% No number is above one bound and below a lower one.
least(Ability, Expression, N) :- true(Ability, (at_least(Expression, N); equals(Expression, N))), N < ().
most(Ability, Expression, N) :- true(Ability, (at_most(Expression, N); equals(Expression, N))), N < ().
:- least(Ability, Expression, More), most(Ability, Expression, Less), Less < More.

% ---- Hopes

{ hoped(Ability, Test) } :- questioned(Ability, Test), not decided(Ability, Test).
true(Ability, Test) :- hoped(Ability, Test).
hoped(Test) :- hoped(_, Test).

:- hoped(Ability, did(Step)), tried(Ability), not carried_out(Ability, Step).
:- hoped(legion), event(start_of(beginning)).
:- hoped(at_least((so_far(Event, _); your_deeds(Event, _)), N)), 0 < N, N < (), not_yet(Event).
:- hoped(_, _, this_turn(Event)), not_yet(Event).
not_yet(Event) :- event(start_of(beginning)), befalls(Event, _), Event != ready, Event != start_of(beginning).
not_yet((attack; defend; win_combat; conquer)) :- event(hold).
