% Passive abilities that change Might, keywords or abilities (475 to 479).
%
% They can feed one another (a buff makes a unit Mighty, which gives it Shield, which adds Might), so their effects
% are kept in the position as applied(Text, Object, Change), and worked out again after every change, one pass a step.

granting(Text, Whom, Change) :- active(Text, Ability, _, _), grants(Ability, Whom, Change).

queued(20, layers(0)) :- stirred, granting(_, _, _).
queued(20, layers(0)) :- stirred, holds(applied(_, _, _)).
queued(20, layers(0)) :- arrives(Object), card(Object, Card), ability(Card, Ability), grants(Ability, _, _).
queued(20, layers(0)) :- attaches(_, _).
queued(20, layers(0)) :- given(_, ability(_), _).
queued(20, layers(0)) :- delays(_, _, _, Ability, _, _), grants(Ability, _, _).

consulted(Text) :- doing(layers(_)), granting(Text, _, _).
needs(Text, Whom) :- doing(layers(_)), granting(Text, Whom, _).
needs(Text, Amount) :- doing(layers(_)), granting(Text, _, might(Amount)).
needs(Text, Amount) :- doing(layers(_)), granting(Text, _, keyword(_, Amount)).

granted(Text, Object, Change) :-
    doing(layers(_)), granting(Text, Whom, Change), value(Text, Whom, Object), not unmet(Text).

applies(Text, Object, might(N)) :- granted(Text, Object, might(Amount)), value(Text, Amount, N).
applies(Text, Object, keyword(Keyword, N)) :- granted(Text, Object, keyword(Keyword, Amount)), value(Text, Amount, N).
applies(Text, Object, ability(Ability)) :- granted(Text, Object, ability(Ability)).

% When a passive reads what passives change, start from nothing, so that no effect can keep itself alive (478.4).
feeds_back :- doing(layers(_)), reads_layers(Text), granting(Text, _, _).
feeds_back :- doing(layers(_)), granting(_, _, ability(Ability)), grants(Ability, _, _).
starts_over :- doing(layers(0)), feeds_back, holds(applied(_, _, _)).

adds(applied(Text, Object, Change)) :- applies(Text, Object, Change), not holds(applied(Text, Object, Change)), not starts_over.
drops(applied(Text, Object, Change)) :- doing(layers(_)), holds(applied(Text, Object, Change)), not applies(Text, Object, Change).
drops(applied(Text, Object, Change)) :- starts_over, holds(applied(Text, Object, Change)).

layers_moved :- applies(Text, Object, Change), not holds(applied(Text, Object, Change)).
layers_moved :- doing(layers(_)), holds(applied(Text, Object, Change)), not applies(Text, Object, Change).
layers_moved :- starts_over.

queued(20, layers(Pass + 1)) :- doing(layers(Pass)), feeds_back, layers_moved.
unsure(layers_never_settle) :- doing(layers(12)).

told(passive_applies(Text, Object, Change), layers) :- adds(applied(Text, Object, Change)).
