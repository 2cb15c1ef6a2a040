% Descriptions that speak of other descriptions: "a battlefield where you have units", "a spell that chooses it".

% ---- An inner description is worked out first, in a pass of its own that knows only the plain filters

% @rule needs_target, describing_objects
inner(Context, Name) :- probe(Context, _, (has_here(Name, _, _); targets(Name); targeted_by(Name))).
seeks(Context, Name) :- inner(Context, Name).

% @rule needs_target, describing_objects
inner_probe(Context, Object, Filter) :- inner(Context, Name), tests(Context, Name, Object, Filter).
inner_probe(Context, Object, Filter) :- inner_probe(Context, Object, non(Filter)).
inner_probe(Context, Object, (One; Other)) :- inner_probe(Context, Object, (either(One, Other); both(One, Other))).

% @rule needs_target, describing_objects
plainly(Context, Object, Filter, yes) :- inner_probe(Context, Object, Filter), fits(Context, Object, Filter).
plainly(Context, Object, Filter, no) :-
    inner_probe(Context, Object, Filter), not compound(Filter), not fits(Context, Object, Filter).
plainly(Context, Object, non(Filter), yes) :- inner_probe(Context, Object, non(Filter)), plainly(Context, Object, Filter, no).
plainly(Context, Object, non(Filter), no) :- inner_probe(Context, Object, non(Filter)), plainly(Context, Object, Filter, yes).
plainly(Context, Object, either(One, Other), yes) :-
    inner_probe(Context, Object, either(One, Other)), plainly(Context, Object, (One; Other), yes).
plainly(Context, Object, either(One, Other), no) :-
    inner_probe(Context, Object, either(One, Other)), plainly(Context, Object, One, no), plainly(Context, Object, Other, no).
plainly(Context, Object, both(One, Other), yes) :-
    inner_probe(Context, Object, both(One, Other)), plainly(Context, Object, One, yes), plainly(Context, Object, Other, yes).
plainly(Context, Object, both(One, Other), no) :-
    inner_probe(Context, Object, both(One, Other)), plainly(Context, Object, (One; Other), no).

% @rule needs_target, describing_objects
inner_miss(Context, Name, Object) :-
    inner(Context, Name), tests(Context, Name, Object, Filter), plainly(Context, Object, Filter, no).
inner_fit(Context, Name, Object) :- inner(Context, Name), in_range(Context, Name, Object), not inner_miss(Context, Name, Object).
inner_match(Context, group(N), Object) :- inner_fit(Context, group(N), Object).
inner_match(Context, target(N), Object) :- inner_fit(Context, target(N), Object), points_to(Context, target(N), Object).

% @rule needs_target, describing_objects
unreadable(nested_too_deep) :- inner_probe(_, _, (has_here(_, _, _); targets(_); targeted_by(_))).

% @rule needs_target, describing_objects
fits_fully(Context, Object, has_here(Name, Least, Most)) :-
    probe(Context, Object, has_here(Name, Least, Most)), trait(Context, Object, place(Place)),
    Least <= #count { Other : inner_match(Context, Name, Other), place_of(Other, Place) } <= Most.

% "With Might no more than the number of ...", "with the most Might"
% @rule needs_target, describing_objects
inner(Context, Name) :- gauges(Context, (count(Name); might_among(_, Name))).
weighed(Context, Name, Unit, Might) :- gauges(Context, might_among(_, Name)), inner_match(Context, Name, Unit), might(Unit, Might).
inner_amount(Context, count(Name), N) :- gauges(Context, count(Name)), N = #count { Object : inner_match(Context, Name, Object) }.
inner_amount(Context, might_among(total, Name), N) :-
    gauges(Context, might_among(total, Name)), N = #sum { Might, Unit : weighed(Context, Name, Unit, Might) }.
inner_amount(Context, might_among(highest, Name), N) :-
    gauges(Context, might_among(highest, Name)), N = #max { 0; Might : weighed(Context, Name, _, Might) }.
inner_amount(Context, might_among(lowest, Name), N) :-
    gauges(Context, might_among(lowest, Name)), weighed(Context, Name, _, _), N = #min { Might : weighed(Context, Name, _, Might) }.
fits_fully(Context, Thing, has_at_most(Measure, Bound)) :-
    probe(Context, Thing, has_at_most(Measure, Bound)), measures(Context, Thing, Measure, M), inner_amount(Context, Bound, N), M <= N.
fits_fully(Context, Thing, has_at_least(Measure, Bound)) :-
    probe(Context, Thing, has_at_least(Measure, Bound)), measures(Context, Thing, Measure, M), inner_amount(Context, Bound, N), M >= N.
reads_layers(Context) :- gauges(Context, might_among(_, _)).
unreadable(nested_too_deep) :- inner_probe(Context, _, (has_at_most(_, Bound); has_at_least(_, Bound))), inner_amount(Context, Bound, _).

% A chain item still targets what has become illegal for it, but not what has changed zones.
% still_targets(Item, Object): the item chose the object, which has not changed zones since.
% @rule still_targeted
still_targets(Item, Object) :- holds(noted(Item, chosen(_, target(_)), Object)), not holds(lost(Item, Object)).
still_targets(Item, Object) :-
    holds(found(Item, chosen(Run, target(N)), Object)), holds(noted(Item, chosen(Run, target(N)), Object)).
fits_fully(Context, Item, targets(Name)) :-
    probe(Context, Item, targets(Name)), still_targets(Item, Object), inner_match(Context, Name, Object).
fits_fully(Context, Card, targets(Name)) :-
    probe(Context, Card, targets(Name)), note(Context, it, Card), note(Context, aimed_at, Object), inner_match(Context, Name, Object).
fits_fully(Context, Object, targeted_by(Name)) :-
    probe(Context, Object, targeted_by(Name)), still_targets(Item, Object), inner_match(Context, Name, Item).

% A spell has left the chain by the time that playing it triggers anything, so the event says what it chose.
% @rule still_targeted
adds(keeps(aims)) :- stated_test(is(it, targets(_))).
detail(play, Card, aimed_at, Object) :- holds(keeps(aims)), spell_resolved(Item, Card, _), still_targets(Item, Object).

% Nothing can be measured against a target that is no longer legal.
% void(Context, Filter): the filter measures against a target that is no longer legal.
% @rule missing_information
measured_by(Context, relative(Relation, target(N)), N) :-
    probe(Context, _, relative(Relation, target(N))), running(Context), Relation != different, Relation != same,
    context(Context, Ability, _, _), not nests(Ability, target(N)).
nests(Ability, Name) :- stated_filter(Ability, Name, (has_here(_, _, _); targets(_); targeted_by(_))).
inner(Context, target(N)) :- measured_by(Context, _, N).
void(Context, Filter) :- measured_by(Context, Filter, N), not inner_match(Context, target(N), _), not sent_away(Context, N).

% One that the item itself moved to another zone is looked back at.
% @rule looking_back
sent_away(Context, N) :- measured_by(Context, _, N), seen_as(Context, target(N), was(_)).

% ---- A target that is described by another choice of the same action is judged once for each way of making that choice

% stated_filter(Ability, Name, Filter): the description uses the filter, at any depth.
% @rule needs_target
stated_filter(Ability, Name, Filter) :- such_that(Ability, Name, Filter).
stated_filter(Ability, Name, Filter) :- wrapped_filter(Ability, Name, Filter).
wrapped_filter(Ability, Name, Filter) :- stated_filter(Ability, Name, non(Filter)).
wrapped_filter(Ability, Name, (One; Other)) :- stated_filter(Ability, Name, (either(One, Other); both(One, Other))).

% A bare relative(Relation, target(N)) needs none of this: play/targets.lp judges it.
% speaks_of(Ability, Name, Choice): the description hangs on another choice of the same action.
% @rule needs_target
speaks_of(Ability, Name, target(N)) :- wrapped_filter(Ability, Name, relative(_, target(N))).
speaks_of(Ability, group(G), target(N)) :- such_that(Ability, group(G), relative(_, target(N))).
speaks_of(Ability, Name, paid(N)) :- stated_filter(Ability, Name, relative(_, paid(N))).
speaks_of(Ability, group(G), Choice) :- group(Ability, G, among(Choice)).
speaks_of(Ability, Name, Choice) :-
    stated_filter(Ability, Name, relative(_, (controller_of(Choice); owner_of(Choice); place_of(Choice)))).
speaks_of(Ability, Name, Choice) :-
    stated_bound(Ability, Name, (might_of(Choice); energy_cost_of(Choice); power_cost_of(Choice))).
speaks_of(Ability, Name, target(N)) :- stated_filter(Ability, Name, (has_here(target(N), _, _); targets(target(N)))).
speaks_of(Ability, Name, Choice) :-
    stated_filter(Ability, Name, (has_here(group(G), _, _); targets(group(G)); targeted_by(group(G)))),
    speaks_of(Ability, group(G), Choice).

% stated_bound(Ability, Name, Bound): an amount that the description compares with.
% @rule needs_target
stated_bound(Ability, Name, Bound) :- stated_filter(Ability, Name, (has_at_most(_, Bound); has_at_least(_, Bound))).
stated_bound(Ability, Name, (One; Other)) :- stated_bound(Ability, Name, (plus(One, Other); minus(One, Other))).

% @rule needs_target
leans_on(Ability, N, target(M)) :- speaks_of(Ability, target(N), target(M)).
leans_on(Ability, N, paid(M)) :- speaks_of(Ability, target(N), paid(M)).

% @rule needs_target
supposing :- using(_, Ability, _, _), leans_on(Ability, _, _), judging.
supposable(Object) :- supposing, holds(at(Object, _)).
supposable(Object) :- supposing, holds(in(Object, (hand; trash; legend))).
supposable(Player) :- supposing, player(Player).
supposable(Item) :- supposing, finalized(Item).

% @rule needs_target
supposes(part(Root, Ability), N, Choice, Object) :-
    using(Root, Ability, _, _), leans_on(Ability, N, Choice), supposable(Object), judging.
context(if(part(Root, Ability), Choice, Object), Ability, Source, Player) :-
    supposes(part(Root, Ability), _, Choice, Object), using(Root, Ability, Source, Player).
recalls(if(Context, Choice, Object), Holder) :- supposes(Context, _, Choice, Object), recalls(Context, Holder).
unchosen(if(Context, Choice, Object)) :- supposes(Context, _, Choice, Object).
points_to(if(Context, Choice, Object), Choice, Object) :- supposes(Context, _, Choice, Object).
seeks(if(Context, Choice, Object), target(N)) :- supposes(Context, N, Choice, Object).

% could_meet(Context, Object, Filter): some way of making that other choice lets the object pass the filter.
% @rule needs_target
could_meet(Context, Object, Filter) :- supposes(Context, _, Choice, Other), meets(if(Context, Choice, Other), Object, Filter).

% @rule needs_target
paired(Action, if(part(Root, Ability), target(M), Other), N, Object) :-
    complete(Root, Action), supposes(part(Root, Ability), N, target(M), Other),
    picked(Action, target(Run, N), Object), picked(Action, target(Run, M), Other).
paired(Action, if(part(Root, Ability), paid(M), Other), N, Object) :-
    complete(Root, Action), supposes(part(Root, Ability), N, paid(M), Other),
    picked(Action, target(_, N), Object), picked(Action, paying(_, M), Other).
ill_paired(Action, Object, Filter) :- paired(Action, Context, N, Object), misses(Context, target(N), Object, Filter).
refused(Action, needs_target) :- ill_paired(Action, _, _).
because(Action, needs_target, does_not_go_with(Object)) :- ill_paired(Action, Object, _).

% @rule needs_target
unreadable(nested_too_deep) :- supposes(Context, N, Choice, _), supposes(Context, N, Other, _), Choice < Other.
