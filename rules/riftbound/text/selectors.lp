% Which objects a description picks out (355.9): a kind, narrowed by filters.
%
% A chapter asks with seeks(Context, Name) and reads matches(Context, Name, Object).

described(Ability, target(N), Kind) :- target(Ability, N, Kind).
described(Ability, group(N), Kind) :- group(Ability, N, Kind).
described(Ability, paid(N), Kind) :- payment(Ability, N, Kind).

sought(Context, Name, Kind) :- seeks(Context, Name), context(Context, Ability, _, _), described(Ability, Name, Kind).

in_range(Context, Name, Object) :- sought(Context, Name, unit), unit(Object).
in_range(Context, Name, Object) :- sought(Context, Name, gear), gear(Object).
in_range(Context, Name, Object) :- sought(Context, Name, rune), rune(Object).
in_range(Context, Name, Object) :- sought(Context, Name, battlefield), battlefield(Object).
in_range(Context, Name, Object) :- sought(Context, Name, card_in(Zone)), holds(in(Object, Zone)).
in_range(Context, Name, Object) :- sought(Context, Name, card_being_played), being_played(Object).
in_range(Context, Name, Item) :- sought(Context, Name, spell), finalized(Item), holds(item(Item, card, _, _, _)).

tests(Context, Name, Object, Filter) :- in_range(Context, Name, Object), context(Context, Ability, _, _), such_that(Ability, Name, Filter).
probe(Context, Object, Filter) :- tests(Context, _, Object, Filter).

misses(Context, Name, Object, Filter) :- tests(Context, Name, Object, Filter), not meets(Context, Object, Filter).
matches(Context, Name, Object) :- in_range(Context, Name, Object), not misses(Context, Name, Object, _).

% ---- Filters may be negated, or joined by "or"

probe(Context, Object, Filter) :- probe(Context, Object, non(Filter)).
probe(Context, Object, (One; Other)) :- probe(Context, Object, either(One, Other)).

meets(Context, Object, Filter) :- fits(Context, Object, Filter).
meets(Context, Object, non(Filter)) :- probe(Context, Object, non(Filter)), not fits(Context, Object, Filter).
meets(Context, Object, either(One, Other)) :- probe(Context, Object, either(One, Other)), meets(Context, Object, (One; Other)).

% ---- Whose it is

fits(Context, Object, yours) :- probe(Context, Object, yours), context(Context, _, _, Player), controller(Object, Player).
fits(Context, Object, friendly) :-
    probe(Context, Object, friendly), context(Context, _, _, Player), controller(Object, Ally), allied(Player, Ally).
fits(Context, Object, enemy) :-
    probe(Context, Object, enemy), context(Context, _, _, Player), controller(Object, Other), opposed(Player, Other).

% ---- Where it is

place_of(Object, Place) :- holds(at(Object, Place)).
place_of(base(Player), base(Player)) :- player(Player).

fits(Context, Object, here) :- probe(Context, Object, here), points_to(Context, here, Place), place_of(Object, Place).
fits(Context, Object, at_battlefield) :- probe(Context, Object, at_battlefield), place_of(Object, Place), battlefield(Place).
fits(Context, Object, in_base) :- probe(Context, Object, in_base), place_of(Object, base(_)).

has_company(Unit) :- unit_at(Unit, Player, Place), unit_at(Other, Ally, Place), allied(Player, Ally), Other != Unit.
fits(Context, Unit, alone) :- probe(Context, Unit, alone), unit(Unit), not has_company(Unit).

% ---- What it is

fits(Context, Object, another) :- probe(Context, Object, another), not points_to(Context, me, Object).
fits(Context, Object, type(Type)) :- probe(Context, Object, type(Type)), is_a(Object, Type).
fits(Context, Object, tag(Tag)) :- probe(Context, Object, tag(Tag)), card(Object, Card), tag(Card, Tag).
fits(Context, Object, status(Status)) :- probe(Context, Object, status(Status)), holds(status(Object, Status)).

fits(Context, Unit, might_at_most(Limit)) :- probe(Context, Unit, might_at_most(Limit)), might(Unit, Might), Might <= Limit.
fits(Context, Unit, mighty) :- probe(Context, Unit, mighty), might(Unit, Might), Might >= 5.
reads_layers(Context) :- probe(Context, _, (mighty; might_at_most(_))).

fits(Context, Object, costs_at_most(Energy, Power)) :-
    probe(Context, Object, costs_at_most(Energy, Power)), printed_cost(Object, E, P), E <= Energy, P <= Power.

% ---- How it stands to something else. While targets are still being chosen, play/targets.lp judges this.

fits(Context, Object, relative(Relation, Reference)) :-
    probe(Context, Object, relative(Relation, Reference)), points_to(Context, Reference, Other), relates(Relation, Object, Other).
fits(Context, Object, relative(Relation, target(N))) :- probe(Context, Object, relative(Relation, target(N))), unchosen(Context).

relates(same, Object, Object) :- card(Object, _).
relates(same_place, Object, Other) :- place_of(Object, Place), place_of(Other, Place).
