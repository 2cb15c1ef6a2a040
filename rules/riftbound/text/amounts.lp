% What a card's amounts come to. A chapter asks with needs(Context, Amount) and reads value(Context, Amount, N).

% ---- Counting what a description picks out. Of targets, only those count that were chosen and are still legal.

counts(Context, Name) :- needs(Context, (count(Name); highest_might(Name); total_might(Name); size(all(Name)); tags_among(Name))).
counts(Context, target(N)) :- needs(Context, size(target(N))).
seeks(Context, Name) :- counts(Context, Name).

one_of(Context, group(N), Object) :- counts(Context, group(N)), matches(Context, group(N), Object).
one_of(Context, paid(N), Object) :- counts(Context, paid(N)), note(Context, paid(N), Object).
one_of(Context, target(N), Object) :-
    counts(Context, target(N)), points_to(Context, target(N), Object), matches(Context, target(N), Object).

value(Context, count(Name), Count) :- needs(Context, count(Name)), Count = #count { Object : one_of(Context, Name, Object) }.
value(Context, highest_might(Name), Highest) :-
    needs(Context, highest_might(Name)), Highest = #max { 0; Might : one_of(Context, Name, Unit), might(Unit, Might) }.
value(Context, total_might(Name), Total) :-
    needs(Context, total_might(Name)), Total = #sum { Might, Unit : one_of(Context, Name, Unit), might(Unit, Might) }.
reads_layers(Context) :- needs(Context, (highest_might(_); total_might(_))).

% The tags in question are those that the description names.
value(Context, tags_among(Name), Count) :-
    needs(Context, tags_among(Name)), context(Context, Ability, _, _),
    Count = #count { Tag :
        stated_filter(Ability, Name, tag(Tag)), one_of(Context, Name, Object), fits(Context, Object, tag(Tag)) }.

% What an instruction affected is counted even if it has since changed zones.
looks_up(Context, Reference) :- needs(Context, size(Reference)).
sized(Context, all(Name), Object) :- needs(Context, size(all(Name))), one_of(Context, Name, Object).
sized(Context, target(N), Object) :- needs(Context, size(target(N))), one_of(Context, target(N), Object).
sized(Context, Reference, Object) :- needs(Context, size(Reference)), note(Context, Reference, Object).
sized(Context, Reference, Object) :- needs(Context, size(Reference)), refers(Context, Reference, Object), not checked(Reference).
value(Context, size(Reference), Count) :-
    needs(Context, size(Reference)), Count = #count { Object : sized(Context, Reference, Object) }.

% ---- Players

needs(Context, Reference) :- needs(Context, (points_of(Reference); xp_of(Reference))).
value(Context, points_of(Reference), Points) :-
    needs(Context, points_of(Reference)), value(Context, Reference, Player), points(Player, Points).
value(Context, xp_of(Reference), XP) :- needs(Context, xp_of(Reference)), value(Context, Reference, Player), xp(Player, XP).

% The same number for several players at once: "if you control fewer runes than an opponent" is true of any one of them.
counts(Context, Name) :- needs(Context, count_for(Name, _)).
needs(Context, Reference) :- needs(Context, count_for(_, Reference)).
value(Context, count_for(Name, Reference), Count) :-
    needs(Context, count_for(Name, Reference)), value(Context, Reference, Player),
    Count = #count { Object : one_of(Context, Name, Object), controller(Object, Player) }.

value(Context, victory_score, Goal) :- needs(Context, victory_score), victory_score(Goal).

% ---- Arithmetic

needs(Context, (One; Other)) :- needs(Context, (plus(One, Other); minus(One, Other))).
needs(Context, Amount) :- needs(Context, times(_, Amount)).
value(Context, plus(One, Other), M + N) :- needs(Context, plus(One, Other)), value(Context, One, M), value(Context, Other, N).
value(Context, minus(One, Other), M - N) :- needs(Context, minus(One, Other)), value(Context, One, M), value(Context, Other, N).
value(Context, times(Factor, Amount), Factor * N) :- needs(Context, times(Factor, Amount)), value(Context, Amount, N).

% ---- The simple amounts that a filter may compare with, asked with gauges(Context, Amount). They cannot count.

gauge(Context, N, N) :- gauges(Context, N), N < ().

looks_up(Context, Reference) :-
    gauges(Context, (might_of(Reference); energy_cost_of(Reference); power_cost_of(Reference); points_of(Reference);
        xp_of(Reference))).
gauge(Context, might_of(Reference), Might) :-
    gauges(Context, might_of(Reference)), seen_as(Context, Reference, Thing), trait(Context, Thing, might(Might)).
gauge(Context, energy_cost_of(Reference), Energy) :-
    gauges(Context, energy_cost_of(Reference)), seen_as(Context, Reference, Thing), costs(Context, Thing, Energy, _).
gauge(Context, power_cost_of(Reference), Power) :-
    gauges(Context, power_cost_of(Reference)), seen_as(Context, Reference, Thing), costs(Context, Thing, _, Power).
gauge(Context, points_of(Reference), Points) :-
    gauges(Context, points_of(Reference)), refers(Context, Reference, Player), points(Player, Points).
gauge(Context, xp_of(Reference), XP) :- gauges(Context, xp_of(Reference)), refers(Context, Reference, Player), xp(Player, XP).
gauge(Context, Name, N) :- gauges(Context, Name), points_to(Context, Name, N), N < ().

gauges(Context, (One; Other)) :- gauges(Context, (plus(One, Other); minus(One, Other))).
gauge(Context, plus(One, Other), M + N) :- gauges(Context, plus(One, Other)), gauge(Context, One, M), gauge(Context, Other, N).
gauge(Context, minus(One, Other), M - N) :- gauges(Context, minus(One, Other)), gauge(Context, One, M), gauge(Context, Other, N).

unreadable(nested_too_deep) :- gauges(_, (count(_); size(_); highest_might(_); total_might(_); times(_, _); keyword_of(_, _))).
unreadable(nested_too_deep) :-
    gauges(_, (so_far(_, _); your_deeds(_, _); damage_on(_); count_for(_, _); tags_among(_); times_over(_, _); victory_score)).
