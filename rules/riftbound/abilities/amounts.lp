% What a card's amounts come to. A chapter asks with needs(Context, Amount) and reads value(Context, Amount, N).

% ---- Counting what a description picks out. Of targets, only those count that were chosen and are still legal.

% counts(Context, Name): the objects of that description are to be counted.
% @rule referents
counts(Context, Name) :- needs(Context, (count(Name); might_among(_, Name); size(all(Name)); tags_among(Name))).
counts(Context, target(N)) :- needs(Context, size(target(N))).
seeks(Context, Name) :- counts(Context, Name).

% one_of(Context, Name, Object): the object is one of those being counted.
% @rule referents
one_of(Context, group(N), Object) :- counts(Context, group(N)), matches(Context, group(N), Object).
one_of(Context, paid(N), Object) :- counts(Context, paid(N)), note(Context, paid(N), Object).
one_of(Context, target(N), Object) :-
    counts(Context, target(N)), points_to(Context, target(N), Object), matches(Context, target(N), Object).

% @rule referents
value(Context, count(Name), Count) :- needs(Context, count(Name)), Count = #count { Object : one_of(Context, Name, Object) }.
value(Context, might_among(highest, Name), Highest) :-
    needs(Context, might_among(highest, Name)),
    Highest = #max { 0; Might : one_of(Context, Name, Unit), might(Unit, Might) }.
value(Context, might_among(total, Name), Total) :-
    needs(Context, might_among(total, Name)),
    Total = #sum { Might, Unit : one_of(Context, Name, Unit), might(Unit, Might) }.
value(Context, might_among(lowest, Name), Lowest) :-
    needs(Context, might_among(lowest, Name)), one_of(Context, Name, _),
    Lowest = #min { Might : one_of(Context, Name, Unit), might(Unit, Might) }.
reads_layers(Context) :- needs(Context, might_among(_, _)).

% The tags in question are those that the description names.
% @rule referents
value(Context, tags_among(Name), Count) :-
    needs(Context, tags_among(Name)), context(Context, Ability, _, _),
    Count = #count { Tag :
        stated_filter(Ability, Name, tag(Tag)), one_of(Context, Name, Object), fits(Context, Object, tag(Tag)) }.

% What an instruction affected is counted even if it has since changed zones.
% @rule referents
looks_up(Context, Reference) :- needs(Context, size(Reference)).
sized(Context, all(Name), Object) :- needs(Context, size(all(Name))), one_of(Context, Name, Object).
sized(Context, target(N), Object) :- needs(Context, size(target(N))), one_of(Context, target(N), Object).
sized(Context, Reference, Object) :- needs(Context, size(Reference)), note(Context, Reference, Object).
sized(Context, Reference, Object) :- needs(Context, size(Reference)), refers(Context, Reference, Object), not checked(Reference).
value(Context, size(Reference), Count) :-
    needs(Context, size(Reference)), Count = #count { Object : sized(Context, Reference, Object) }.

% ---- Players

% @rule referents
needs(Context, Reference) :- needs(Context, (points_of(Reference); tally(_, Reference))).
value(Context, points_of(Reference), Points) :-
    needs(Context, points_of(Reference)), value(Context, Reference, Player), points(Player, Points).
value(Context, tally(xp, Reference), XP) :-
    needs(Context, tally(xp, Reference)), value(Context, Reference, Player), xp(Player, XP).
value(Context, tally(rune_deck, Reference), End - Top) :-
    needs(Context, tally(rune_deck, Reference)), value(Context, Reference, Player), holds(rune_deck(Player, Top, End)).

% The same number for several players at once: "if you control fewer runes than an opponent" is true of any one of them.
% @rule referents
counts(Context, Name) :- needs(Context, count_for(Name, _)).
needs(Context, Reference) :- needs(Context, count_for(_, Reference)).
value(Context, count_for(Name, Reference), Count) :-
    needs(Context, count_for(Name, Reference)), value(Context, Reference, Player),
    Count = #count { Object : one_of(Context, Name, Object), controller(Object, Player) }.

% @rule referents
value(Context, victory_score, Goal) :- needs(Context, victory_score), victory_score(Goal).

% ---- Arithmetic

% @rule referents
needs(Context, (One; Other)) :- needs(Context, (plus(One, Other); minus(One, Other))).
needs(Context, Amount) :- needs(Context, times(_, Amount)).
value(Context, plus(One, Other), M + N) :- needs(Context, plus(One, Other)), value(Context, One, M), value(Context, Other, N).
value(Context, minus(One, Other), M - N) :- needs(Context, minus(One, Other)), value(Context, One, M), value(Context, Other, N).
value(Context, times(Factor, Amount), Factor * N) :- needs(Context, times(Factor, Amount)), value(Context, Amount, N).

% ---- The simple amounts that a filter may compare with, asked with gauges(Context, Amount).

% gauge(Context, Amount, N): what a simple amount comes to, for a filter to compare with.
% @rule referents
gauge(Context, N, N) :- gauges(Context, N), N < ().

% @rule referents
looks_up(Context, Reference) :-
    gauges(Context, (might_of(Reference); energy_cost_of(Reference); power_cost_of(Reference); points_of(Reference);
        tally(xp, Reference))).
gauge(Context, might_of(Reference), Might) :-
    gauges(Context, might_of(Reference)), seen_as(Context, Reference, Thing), trait(Context, Thing, might(Might)).
gauge(Context, energy_cost_of(Reference), Energy) :-
    gauges(Context, energy_cost_of(Reference)), seen_as(Context, Reference, Thing), costs(Context, Thing, Energy, _).
gauge(Context, power_cost_of(Reference), Power) :-
    gauges(Context, power_cost_of(Reference)), seen_as(Context, Reference, Thing), costs(Context, Thing, _, Power).
gauge(Context, points_of(Reference), Points) :-
    gauges(Context, points_of(Reference)), refers(Context, Reference, Player), points(Player, Points).
gauge(Context, tally(xp, Reference), XP) :-
    gauges(Context, tally(xp, Reference)), refers(Context, Reference, Player), xp(Player, XP).
gauge(Context, Name, N) :- gauges(Context, Name), points_to(Context, Name, N), N < ().

% gauges(Context, Amount): a filter wants that simple amount worked out.
% @rule referents
gauges(Context, (One; Other)) :- gauges(Context, (plus(One, Other); minus(One, Other))).
gauge(Context, plus(One, Other), M + N) :- gauges(Context, plus(One, Other)), gauge(Context, One, M), gauge(Context, Other, N).
gauge(Context, minus(One, Other), M - N) :- gauges(Context, minus(One, Other)), gauge(Context, One, M), gauge(Context, Other, N).

% abilities/nesting.lp counts for a filter, but cannot then add to the count.
% @rule referents
summed(Amount) :- gauges(_, (plus(Amount, _); plus(_, Amount); minus(Amount, _); minus(_, Amount))).
unreadable(nested_too_deep) :- summed((count(_); might_among(_, _))).
unreadable(nested_too_deep) :- gauges(_, (size(_); times(_, _); keyword_of(_, _))).
unreadable(nested_too_deep) :- gauges(_, (so_far(_, _); your_deeds(_, _); count_for(_, _); tags_among(_); victory_score)).
unreadable(nested_too_deep) :- gauges(_, tally(Name, _)), Name != xp.
