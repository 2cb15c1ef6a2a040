% Passive abilities that change Might, keywords or abilities.
%
% They can feed one another (a buff makes a unit Mighty, which gives it Shield, which adds Might), so their effects
% are kept in the position as applied(Text, Object, Change), and worked out again after every change, one pass a step.

% granting(Text, Whom, Change): an ability that is switched on would grant a change to those that Whom describes.
% @rule passive_abilities, layers
granting(Text, Whom, Change) :- active(Text, Ability, _, _), grants(Ability, Whom, Change).

% board_changed: this step changes something that any passive ability might read.
% arrives(Object): it comes into play in this step.
% @rule passive_abilities, layers
queued(layers, layers(0)) :- board_changed, granting(_, _, _).
queued(layers, layers(0)) :- board_changed, holds((applied(_, _, _); stamped(_))).
queued(layers, layers(0)) :- slight_change, active(_, Ability, _, _), grants(Ability, _, _), not holds(steady(Ability)).
queued(layers, layers(0)) :- slight_change, holds(applied(Text, _, _)), not granting(Text, _, _).
queued(layers, layers(0)) :- ends(Text), holds(applied(Text, _, _)).
queued(layers, layers(0)) :- arrives(Object), card(Object, Card), ability(Card, Ability), grants(Ability, _, _).
queued(layers, layers(0)) :- departs(Object), bears(Object, Ability, _), works_in(Ability, _), grants(Ability, _, _).
queued(layers, layers(0)) :- attaches(_, _).
queued(layers, layers(0)) :- comes_loose(Gear), bears(Gear, Ability, _), grants(Ability, _, _).
queued(layers, layers(0)) :- given(_, (ability(_); copy(_)), _).
queued(layers, layers(0)) :- expires(Until), holds(lasting(_, _, copy(_), Until)).
queued(layers, layers(0)) :- delays(_, _, _, Ability, _, _), grants(Ability, _, _).

% @rule layers
consulted(Text) :- doing(layers(_)), granting(Text, _, _).
needs(Text, Whom) :- doing(layers(_)), granting(Text, Whom, _).
needs(Text, Amount) :- doing(layers(_)), granting(Text, _, (might(Amount); might(Amount, _); base_might(Amount))).
needs(Text, Amount) :- doing(layers(_)), granting(Text, _, keyword(_, Amount)).

% @rule layers
granted(Text, Object, Change) :-
    doing(layers(_)), granting(Text, Whom, Change), value(Text, Whom, Object), not unmet(Text).

% applies(Text, Object, Change): in this pass of the layers, the ability makes that change.
% @rule arithmetic, ability_effects, trait_effects
applies(Text, Object, might(N)) :- granted(Text, Object, might(Amount)), value(Text, Amount, N).
applies(Text, Object, keyword(Keyword, N)) :- granted(Text, Object, keyword(Keyword, Amount)), value(Text, Amount, N).
applies(Text, Object, might(N, Floor)) :- granted(Text, Object, might(Amount, Floor)), value(Text, Amount, N).
applies(Text, Object, base_might(N)) :- granted(Text, Object, base_might(Amount)), value(Text, Amount, N).
applies(Text, Object, ability(Ability)) :- granted(Text, Object, ability(Ability)).
applies(Text, Object, tag(Tag)) :- granted(Text, Object, tag(Tag)).
applies(Text, Object, rule(Rule)) :- granted(Text, Object, rule(Rule)).

% Borrowed abilities come whole, and even if they are inactive where they are. They are not lent on.
% @rule inactive_text
needs(Text, Lenders) :- doing(layers(_)), granting(Text, _, borrows(exhaust_abilities, Lenders)).
applies(Text, Object, borrowed(Ability, Lender, Origin)) :-
    granted(Text, Object, borrows(exhaust_abilities, Lenders)), value(Text, Lenders, Lender), Lender != Object,
    bears(Lender, Ability, Origin), activated(Ability), price(Ability, do(exhaust, me)), not borrowing(Origin).
borrowing(loan(Text, Lender, Origin)) :- holds(applied(Text, _, borrowed(_, Lender, Origin))).
bears(Object, Ability, loan(Text, Lender, Origin)) :- holds(applied(Text, Object, borrowed(Ability, Lender, Origin))).

% reads_layers(Context): the text reads something that passive abilities can change.
% @rule inactive_text
reads_layers(Text) :- doing(layers(_)), granting(Text, _, borrows(exhaust_abilities, _)), granting(_, _, ability(_)).

% A passive that reads what passives change depends on them. It sits out the first pass, so that it sees
% all the others applied and cannot keep itself alive.
% @rule dependency
feeds_back :- doing(layers(_)), reads_layers(Text), granting(Text, _, _).
feeds_back :- doing(layers(_)), granting(_, _, ability(Ability)), grants(Ability, _, _).
sits_out(Text) :- doing(layers(0)), reads_layers(Text), granting(Text, _, _).

% @rule layers
adds(applied(Text, Object, Change)) :-
    applies(Text, Object, Change), not holds(applied(Text, Object, Change)), not sits_out(Text).
drops(applied(Text, Object, Change)) :- doing(layers(_)), holds(applied(Text, Object, Change)), not applies(Text, Object, Change).
drops(applied(Text, Object, Change)) :- sits_out(Text), holds(applied(Text, Object, Change)).

% @rule layers
layers_moved :- applies(Text, Object, Change), not holds(applied(Text, Object, Change)).
layers_moved :- doing(layers(_)), holds(applied(Text, Object, Change)), not applies(Text, Object, Change).
layers_moved :- sits_out(_).

% @rule layers
queued(layers, layers(Pass + 1)) :- doing(layers(Pass)), feeds_back, layers_moved.
unsure(layers_never_settle) :- doing(layers(12)).

% @rule layers
told(passive_applies(Text, Object, Change), Rule) :- adds(applied(Text, Object, Change)), made_by(Change, Rule).
told(passive_applies(Text, Object, Change), layers) :- adds(applied(Text, Object, Change)), not made_by(Change, _).

% A passive ability may read the score.
% slight_change: this step changes something that no steady passive ability reads (concepts/census.lp).
% @rule layers
slight_change :- gains_points(_, _).
