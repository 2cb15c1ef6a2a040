% Which objects a description picks out: a kind, narrowed by the filters of abilities/filters.lp.
%
% A chapter asks with seeks(Context, Name) and reads matches(Context, Name, Object).

% described(Ability, Name, Kind): the ability has a description of that kind of thing.
% @rule describing_objects
described(Ability, target(N), Kind) :- target(Ability, N, Kind).
described(Ability, group(N), Kind) :- group(Ability, N, Kind).
described(Ability, paid(N), Kind) :- payment(Ability, N, Kind).

% sought(Context, Name, Kind): a description is being worked out, and is of that kind of thing.
% @rule describing_objects
sought(Context, Name, Kind) :- seeks(Context, Name), context(Context, Ability, _, _), described(Ability, Name, Kind).

% in_range(Context, Name, Object): the object is of the kind that the description asks for.
% @rule describing_objects
in_range(Context, Name, Object) :- sought(Context, Name, unit), unit(Object).
in_range(Context, Name, Object) :- sought(Context, Name, gear), gear(Object).
in_range(Context, Name, Object) :- sought(Context, Name, rune), rune(Object).
in_range(Context, Name, Object) :- sought(Context, Name, legend), legend(Object).
in_range(Context, Name, Object) :- sought(Context, Name, (battlefield; location)), battlefield(Object).
in_range(Context, Name, base(Player)) :- sought(Context, Name, location), player(Player).
in_range(Context, Name, Player) :- sought(Context, Name, player), player(Player).
in_range(Context, Name, Object) :- sought(Context, Name, card_in(Zone)), holds(in(Object, Zone)).
in_range(Context, Name, Object) :- sought(Context, Name, (facedown; card_in(facedown))), holds(in(Object, facedown(_))).
in_range(Context, Name, Object) :- sought(Context, Name, card_being_played), being_played(Object).
in_range(Context, Name, Source) :- sought(Context, Name, ability_being_played), activating(_, _, Source, _).
in_range(Context, Name, Item) :- sought(Context, Name, spell), finalized(Item), holds(item(Item, card, _, _, _)).
in_range(Context, Name, Item) :- sought(Context, Name, ability), finalized(Item), holds(item(Item, Kind, _, _, _)), Kind != card.

% @rule describing_objects
looks_up(Context, Reference) :- sought(Context, _, among(Reference)).
in_range(Context, Name, Object) :- sought(Context, Name, among(Reference)), refers(Context, Reference, Object).
in_range(Context, Name, Card) :- sought(Context, Name, among(affected(Step))), note(Context, moved(Step), Card).

% tests(Context, Name, Object, Filter): the object must pass that filter to fit the description.
% @rule describing_objects
tests(Context, Name, Object, Filter) :-
    in_range(Context, Name, Object), context(Context, Ability, _, _), such_that(Ability, Name, Filter).
probe(Context, Object, Filter) :- tests(Context, _, Object, Filter).

% One description may narrow another.
% seeks(Context, Name): the description is to be worked out.
% @rule describing_objects
seeks(Context, Wider) :- sought(Context, _, among(all(Wider))).
in_range(Context, Name, Object) :- sought(Context, Name, among(all(Wider))), in_range(Context, Wider, Object).
tests(Context, Name, Object, Filter) :- sought(Context, Name, among(all(Wider))), tests(Context, Wider, Object, Filter).

% misses(Context, Name, Object, Filter): the object is of the right kind, but fails that filter of the description.
% @rule describing_objects
misses(Context, Name, Object, Filter) :-
    tests(Context, Name, Object, Filter), not meets(Context, Object, Filter), not could_meet(Context, Object, Filter).

% A card being played is on the chain by the time that its own choices are made and its cost is worked out.
% @rule playing_a_card
own_play(Context, Card) :- context(Context, Ability, Card, _), works_in(Ability, play), being_played(Card).
own_play(part(Root, Ability), Card) :- context(part(Root, Ability), _, Card, _), playing(Root, Card, _).
misses(Context, Name, Card, in_zone(Zone)) :- sought(Context, Name, card_in(Zone)), own_play(Context, Card), holds(in(Card, Zone)).

% matches(Context, Name, Object): the object fits the whole description.
% @rule describing_objects
matches(Context, Name, Object) :- in_range(Context, Name, Object), not misses(Context, Name, Object, _).

% ---- Filters may be negated, or joined by "and" and "or". The two sides are kept apart so that they can nest freely.

% @rule describing_objects
probe(Context, Object, Filter) :- probe(Context, Object, non(Filter)).
probe(Context, Object, (One; Other)) :- probe(Context, Object, (either(One, Other); both(One, Other))).

% compound(Filter): the filter is made of others, with "not", "and" or "or".
% @rule describing_objects
compound(non(Filter)) :- probe(_, _, non(Filter)).
compound(either(One, Other)) :- probe(_, _, either(One, Other)).
compound(both(One, Other)) :- probe(_, _, both(One, Other)).

% fits_fully(Context, Thing, Filter): the thing passes a filter, which may speak of other descriptions.
% @rule describing_objects
fits_fully(Context, Object, Filter) :- fits(Context, Object, Filter), not void(Context, Filter).

% meets(Context, Thing, Filter): the thing passes a filter, however that is nested.
% @rule describing_objects
meets(Context, Object, Filter) :- fits_fully(Context, Object, Filter).
meets(Context, Object, non(Filter)) :- probe(Context, Object, non(Filter)), fails(Context, Object, Filter).
meets(Context, Object, either(One, Other)) :- probe(Context, Object, either(One, Other)), meets(Context, Object, (One; Other)).
meets(Context, Object, both(One, Other)) :-
    probe(Context, Object, both(One, Other)), meets(Context, Object, One), meets(Context, Object, Other).

% @rule describing_objects
fails(Context, Object, Filter) :- probe(Context, Object, Filter), not compound(Filter), not fits_fully(Context, Object, Filter).
fails(Context, Object, non(Filter)) :- probe(Context, Object, non(Filter)), meets(Context, Object, Filter).
fails(Context, Object, both(One, Other)) :- probe(Context, Object, both(One, Other)), fails(Context, Object, (One; Other)).
fails(Context, Object, either(One, Other)) :-
    probe(Context, Object, either(One, Other)), fails(Context, Object, One), fails(Context, Object, Other).
