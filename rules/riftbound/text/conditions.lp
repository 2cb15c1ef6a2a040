% "If" and "while". A chapter asks with asks(Context, Test) and reads satisfied(Context, Test).

% An ability's own conditions: when it may be used, when it triggers, while it applies.
asks(Context, Test) :- consulted(Context), context(Context, Ability, _, _), requires(Ability, Test).
unmet(Context) :- consulted(Context), context(Context, Ability, _, _), requires(Ability, Test), not satisfied(Context, Test).

asks(Context, Test) :- asks(Context, non(Test)).
satisfied(Context, Test) :- true(Context, Test).
satisfied(Context, non(Test)) :- asks(Context, non(Test)), not true(Context, Test).

% Something that the text points to fits a filter.
probe(Context, Object, Filter) :- asks(Context, is(Reference, Filter)), points_to(Context, Reference, Object).
true(Context, is(Reference, Filter)) :-
    asks(Context, is(Reference, Filter)), points_to(Context, Reference, Object), meets(Context, Object, Filter).

% "If you do": an earlier instruction really did something.
true(Context, did(Step)) :- asks(Context, did(Step)), note(Context, affected(Step), _).

true(Item, mode(Mode)) :- asks(Item, mode(Mode)), points_to(Item, mode, Mode).

% The thing in question was done by this very card.
true(Context, by_this) :- asks(Context, by_this), context(Context, _, Source, _), note(Context, with, Source).

% Legion: its controller has played some other card this turn (812).
true(Context, legion) :-
    asks(Context, legion), context(Context, _, Source, Player), cards_played(Player, Count),
    Count > Own, Own = #count { 1 : holds(status(Source, this_turn(played))) }.
