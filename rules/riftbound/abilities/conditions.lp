% "If" and "while". A chapter asks with asks(Context, Test) and reads satisfied(Context, Test).

% An ability's own conditions: when it may be used, when it triggers, while it applies.
% consulted(Context): the ability's own conditions are to be judged.
% asks(Context, Test): the test is to be judged.
% unmet(Context): one of the ability's own conditions is false.
% @rule conditions
asks(Context, Test) :- consulted(Context), context(Context, Ability, _, _), requires(Ability, Test).
unmet(Context) :- consulted(Context), context(Context, Ability, _, _), requires(Ability, Test), not satisfied(Context, Test).

% ---- "Not" and "or", nested freely

% @rule conditions
asks(Context, Test) :- asks(Context, non(Test)).
asks(Context, (One; Other)) :- asks(Context, (either(One, Other); both(One, Other))).
composite(non(Test)) :- asks(_, non(Test)).
composite(either(One, Other)) :- asks(_, either(One, Other)).
composite(both(One, Other)) :- asks(_, both(One, Other)).

% satisfied(Context, Test): the test is true, however it is nested.
% @rule conditions
satisfied(Context, Test) :- true(Context, Test).
satisfied(Context, non(Test)) :- asks(Context, non(Test)), refuted(Context, Test).
satisfied(Context, either(One, Other)) :- asks(Context, either(One, Other)), satisfied(Context, (One; Other)).
satisfied(Context, both(One, Other)) :- asks(Context, both(One, Other)), satisfied(Context, One), satisfied(Context, Other).

% @rule conditions
refuted(Context, Test) :- asks(Context, Test), not composite(Test), not true(Context, Test).
refuted(Context, non(Test)) :- asks(Context, non(Test)), satisfied(Context, Test).
refuted(Context, either(One, Other)) :- asks(Context, either(One, Other)), refuted(Context, One), refuted(Context, Other).
refuted(Context, both(One, Other)) :- asks(Context, both(One, Other)), refuted(Context, (One; Other)).

% ---- Objects and amounts

% Something that the text points to fits a filter. A target that has become illegal fits none.
% true(Context, Test): a plain test is true.
% @rule conditions, missing_information
looks_up(Context, Reference) :- asks(Context, is(Reference, _)).
needs(Context, target(N)) :- asks(Context, is(target(N), _)).
probe(Context, Thing, Filter) :- asks(Context, is(Reference, Filter)), seen_as(Context, Reference, Thing).
out_of_sight(Context, target(N), Object) :-
    asks(Context, is(target(N), _)), points_to(Context, target(N), Object), not value(Context, target(N), Object).
true(Context, is(Reference, Filter)) :-
    asks(Context, is(Reference, Filter)), seen_as(Context, Reference, Thing), meets(Context, Thing, Filter),
    not out_of_sight(Context, Reference, Thing).

% @rule conditions
counts(Context, Name) :- asks(Context, some(Name)).
true(Context, some(Name)) :- asks(Context, some(Name)), one_of(Context, Name, _).

% @rule conditions
needs(Context, (One; Other)) :- asks(Context, (at_least(One, Other); at_most(One, Other); equals(One, Other))).
true(Context, at_least(One, Other)) :-
    asks(Context, at_least(One, Other)), value(Context, One, M), value(Context, Other, N), M >= N.
true(Context, at_most(One, Other)) :-
    asks(Context, at_most(One, Other)), value(Context, One, M), value(Context, Other, N), M <= N.
true(Context, equals(One, Other)) :- asks(Context, equals(One, Other)), value(Context, One, N), value(Context, Other, N).

% ---- The ability's own story

% "If you do": an earlier instruction really did something.
% @rule if_you_do
true(Context, did(Step)) :- asks(Context, did(Step)), note(Context, affected(Step), _).

% "If it was": the test is made just before the instruction that might change the answer.
% @rule if_you_do
to_check(Item, Step, Test) :- doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), check_before(Ability, Step, Test).
asks(Item, Test) :- to_check(Item, _, Test).
adds(noted(Item, checked(Step), Test)) :- to_check(Item, Step, Test), satisfied(Item, Test).
drops(noted(Item, checked(Step), Test)) :- runs_again(Item, _), holds(noted(Item, checked(Step), Test)).
true(Context, was(Step, Test)) :- asks(Context, was(Step, Test)), note(Context, checked(Step), Test).

% @rule choosing_modes
true(Item, mode(Mode)) :- asks(Item, mode(Mode)), points_to(Item, mode, Mode).

% The thing in question was done by this very card.
% @rule kill_credit
true(Context, by_this) :- asks(Context, by_this), context(Context, _, Source, _), note(Context, with, Source).

% ---- How the card was played. A spell and a play trigger have notes of it; the card's passives read its chain item.

% @rule how_it_was_played
true(Context, paid(Word)) :- asks(Context, paid(Word)), note(Context, paid, Word).
true(Context, paid(Word)) :-
    asks(Context, paid(Word)), context(Context, _, Card, _), holds(item(Item, card, Card, _, _)), holds(noted(Item, paid, Word)).

% @rule how_it_was_played
asks(Context, paid(show_off)) :- asks(Context, showed_off).
true(Context, showed_off) :- asks(Context, showed_off), true(Context, paid(show_off)).

% played_by_another(Item): its controller is not the player who played it.
% @rule how_it_was_played
true(Context, played_from(Name)) :-
    asks(Context, played_from(Name)), note(Context, from, Zone), zone_named(Zone, Name), not played_by_another(Context).
played_by_another(Item) :-
    in_force(only_its_player_played_it), holds(noted(Item, played_by, Player)), not holds(item(Item, _, _, _, Player)).
true(Context, played_from(Name)) :-
    asks(Context, played_from(Name)), context(Context, _, Card, _), comes_from(Card, Zone), zone_named(Zone, Name),
    not note(Context, from, _).

% ---- The turn

% @rule conditions
true(Context, your_turn) :- asks(Context, your_turn), context(Context, _, _, Player), holds(turn(Player)).
true(Context, opponents_turn) :-
    asks(Context, opponents_turn), context(Context, _, _, Player), holds(turn(Other)), opposed(Player, Other).
true(Context, in_phase(Phase)) :- asks(Context, in_phase(Phase)), holds(phase(Phase)).
true(Context, showdown) :- asks(Context, showdown), holds(showdown(_)).
true(Context, after_attack) :- asks(Context, after_attack), context(Context, _, _, Player), holds(combat(_, Player, _)).
