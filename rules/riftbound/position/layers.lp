% Passive abilities that change Might, keywords or abilities (475 to 479).
%
% They can feed one another (a buff makes a unit Mighty, which gives it Shield, which adds Might), so their effects
% are kept in the position as applied(Text, Object, Change), and worked out again after every change, one pass a step.
% A chapter says `stirred` of a change, or `nudged` if no steady ability could tell the difference (census.lp).

granting(Text, Whom, Change) :- active(Text, Ability, _, _), grants(Ability, Whom, Change).

queued(20, layers(0)) :- stirred, granting(_, _, _).
queued(20, layers(0)) :- stirred, holds((applied(_, _, _); stamped(_))).
queued(20, layers(0)) :- nudged, active(_, Ability, _, _), grants(Ability, _, _), not holds(steady(Ability)).
queued(20, layers(0)) :- nudged, holds(applied(Text, _, _)), not granting(Text, _, _).
queued(20, layers(0)) :- ends(Text), holds(applied(Text, _, _)).
queued(20, layers(0)) :- arrives(Object), card(Object, Card), ability(Card, Ability), grants(Ability, _, _).
queued(20, layers(0)) :- departs(Object), bears(Object, Ability, _), works_in(Ability, _), grants(Ability, _, _).
queued(20, layers(0)) :- attaches(_, _).
queued(20, layers(0)) :- comes_loose(Gear), bears(Gear, Ability, _), grants(Ability, _, _).
queued(20, layers(0)) :- given(_, (ability(_); copy(_)), _).
queued(20, layers(0)) :- expires(Until), holds(lasting(_, _, copy(_), Until)).
queued(20, layers(0)) :- delays(_, _, _, Ability, _, _), grants(Ability, _, _).

consulted(Text) :- doing(layers(_)), granting(Text, _, _).
needs(Text, Whom) :- doing(layers(_)), granting(Text, Whom, _).
needs(Text, Amount) :- doing(layers(_)), granting(Text, _, (might(Amount); might(Amount, _); base_might(Amount))).
needs(Text, Amount) :- doing(layers(_)), granting(Text, _, keyword(_, Amount)).

granted(Text, Object, Change) :-
    doing(layers(_)), granting(Text, Whom, Change), value(Text, Whom, Object), not unmet(Text).

applies(Text, Object, might(N)) :- granted(Text, Object, might(Amount)), value(Text, Amount, N).
applies(Text, Object, keyword(Keyword, N)) :- granted(Text, Object, keyword(Keyword, Amount)), value(Text, Amount, N).
applies(Text, Object, might(N, Floor)) :- granted(Text, Object, might(Amount, Floor)), value(Text, Amount, N).
applies(Text, Object, base_might(N)) :- granted(Text, Object, base_might(Amount)), value(Text, Amount, N).
applies(Text, Object, ability(Ability)) :- granted(Text, Object, ability(Ability)).
applies(Text, Object, tag(Tag)) :- granted(Text, Object, tag(Tag)).
applies(Text, Object, rule(Rule)) :- granted(Text, Object, rule(Rule)).

% Borrowed abilities come whole, and even if they are inactive where they are (722). They are not lent on.
needs(Text, Lenders) :- doing(layers(_)), granting(Text, _, borrows(exhaust_abilities, Lenders)).
applies(Text, Object, borrowed(Ability, Lender, Origin)) :-
    granted(Text, Object, borrows(exhaust_abilities, Lenders)), value(Text, Lenders, Lender), Lender != Object,
    bears(Lender, Ability, Origin), activated(Ability), price(Ability, do(exhaust, me)), not borrowing(Origin).
borrowing(loan(Text, Lender, Origin)) :- holds(applied(Text, _, borrowed(_, Lender, Origin))).
bears(Object, Ability, loan(Text, Lender, Origin)) :- holds(applied(Text, Object, borrowed(Ability, Lender, Origin))).

reads_layers(Text) :- doing(layers(_)), granting(Text, _, borrows(exhaust_abilities, _)), granting(_, _, ability(_)).

% A passive that reads what passives change depends on them (478.1.a, 480). It sits out the first pass, so that it sees
% all the others applied and cannot keep itself alive (478.4).
feeds_back :- doing(layers(_)), reads_layers(Text), granting(Text, _, _).
feeds_back :- doing(layers(_)), granting(_, _, ability(Ability)), grants(Ability, _, _).
sits_out(Text) :- doing(layers(0)), reads_layers(Text), granting(Text, _, _).

adds(applied(Text, Object, Change)) :-
    applies(Text, Object, Change), not holds(applied(Text, Object, Change)), not sits_out(Text).
drops(applied(Text, Object, Change)) :- doing(layers(_)), holds(applied(Text, Object, Change)), not applies(Text, Object, Change).
drops(applied(Text, Object, Change)) :- sits_out(Text), holds(applied(Text, Object, Change)).

layers_moved :- applies(Text, Object, Change), not holds(applied(Text, Object, Change)).
layers_moved :- doing(layers(_)), holds(applied(Text, Object, Change)), not applies(Text, Object, Change).
layers_moved :- sits_out(_).

queued(20, layers(Pass + 1)) :- doing(layers(Pass)), feeds_back, layers_moved.
unsure(layers_never_settle) :- doing(layers(12)).

told(passive_applies(Text, Object, Change), layers) :- adds(applied(Text, Object, Change)).

% A passive ability may read the score.
nudged :- gains_points(_, _).
