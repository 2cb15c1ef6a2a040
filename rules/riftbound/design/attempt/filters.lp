% Which things fit which descriptions. A word that is not spelled out here may be hoped to hold, and need not.

% ---- What a text points to

% The thing that has the ability. A given ability is its receiver's, and the rest are the card's.
bearer(Ability, Thing) :- in_view(Ability), origin(Ability, (printed; delayed(_, _, _))), cast(card, Thing).
bearer(Ability, x(wearer)) :- in_view(Ability), origin(Ability, worn).
bearer(Part, Thing) :- inner(Ability, Part), bearer(Ability, Thing).
bearer(Ability, Thing) :- in_view(Ability), origin(Ability, given(Maker, Whom, _)), means(Maker, Whom, Thing).

% known(Ability, Reference): means/3 says all that it can mean.
known(Ability, (me; you; opponents; players; this_gear)) :- in_view(Ability).
means(Ability, me, Thing) :- bearer(Ability, Thing).
means(Ability, you, a) :- in_view(Ability), not inner(_, Ability).
means(Part, you, Player) :- inner(Ability, Part), means(Ability, you, Player), not shared(Part, _).
means(Ability, opponents, Player) :- means(Ability, you, You), opposed(You, Player).
means(Ability, players, Player) :- in_view(Ability), player(Player).
means(Ability, this_gear, x(card)) :- in_view(Ability).

% What each player does is tried for the one whom it suits best.
shared(Part, Whom) :- in_view(Ability), effect(Ability, _, (each(Part); each_from_next(Part)), Whom).
1 { means(Part, you, Player) : among(Whom, Player); means(Part, you, Player) : player(Player), not among(Whom, _) } 1 :-
    shared(Part, Whom).

known(Ability, (Name; all(Name))) :- selector(Ability, Name, _).
means(Ability, (Name; all(Name)), Thing) :- cast(sought(Ability, Name), Thing).

known(Ability, here) :- in_view(Ability), not is_a(spell), not works_in(Ability, _), not origin(Ability, delayed(_, _, _)).
means(Ability, here, Place) :- bearer(Ability, Thing), at(Thing, Place), place(Place).

known(Ability, (it; by)) :- tried(Ability), may_meet(_), not as_i_am(Ability, attached).
known(Ability, there) :- tried(Ability), may_meet(_), placed(Event) : may_meet(Event).
known(Ability, from) :- tried(Ability), may_meet(move), Event = move : may_meet(Event).
placed(Event) :- of_fields(Event).
placed((score; move; play; die; attach)).
means(Ability, it, Thing) :- tried(Ability), subject(Thing).
means(Ability, by, Player) :- tried(Ability), doer(Player).
means(Ability, there, Place) :- tried(Ability), there(Place).
means(Ability, there, Unit) :- tried(Ability), event(attach), subject(Gear), host(Gear, Unit).
means(Ability, from, Place) :- tried(Ability), came_from(Place), place(Place).

% The subject of an earlier instruction, or what was picked in it.
known(Ability, subject(Step)) :- effect(Ability, Step, _, Whom), known(Ability, Whom).
means(Ability, subject(Step), Thing) :- effect(Ability, Step, _, Whom), means(Ability, Whom, Thing).
means(Ability, affected(Step), Thing) :- effect(Ability, Step, pick(Name), _), cast(sought(Ability, Name), Thing).
means(Ability, watched, Thing) :- in_view(Ability), origin(Ability, delayed(Maker, Whom, _)), means(Maker, Whom, Thing).

% ---- Kinds

of_kind(Thing, Kind) :- kind(Thing, Kind), in_play(Thing), Kind = (unit; gear; rune; legend; battlefield).
of_kind(Place, location) :- place(Place).
of_kind(Player, player) :- player(Player).
of_kind(Thing, Kind) :- kind(Thing, Kind), on_chain(Thing), Thing != x(card).
of_kind(Thing, facedown) :- at(Thing, zone(facedown)).
of_kind(Thing, card_in(Zone)) :- at(Thing, zone(Zone)).
of_kind(Thing, card_being_played) :- at(Thing, zone(play)).
of_kind(Thing, ability_being_played) :- in_play(Thing), own_thing(Thing).
of_kind(Thing, among(Reference)) :- selector(_, _, among(Reference)), present(Thing).

in_range(Ability, Name, Thing) :- selector(Ability, Name, Kind), of_kind(Thing, Kind).
fits(Ability, Name, Thing) :-
    in_range(Ability, Name, Thing), true_of(Ability, Thing, Filter) : such_that(Ability, Name, Filter).
found(Ability, Name) :- cast(sought(Ability, Name), Thing), fits(Ability, Name, Thing).

% ---- Filters

asked(Ability, Filter) :- selector(Ability, Name, _), such_that(Ability, Name, Filter).
asked(Ability, Filter) :- questioned(Ability, is(_, Filter)).
asked(Ability, Filter) :- asked(Ability, non(Filter)).
asked(Ability, (One; Other)) :- asked(Ability, (either(One, Other); both(One, Other))).

true_of(Ability, Thing, non(Filter)) :- asked(Ability, non(Filter)), present(Thing), not true_of(Ability, Thing, Filter).
true_of(Ability, Thing, either(One, Other)) :- asked(Ability, either(One, Other)), true_of(Ability, Thing, (One; Other)).
true_of(Ability, Thing, both(One, Other)) :-
    asked(Ability, both(One, Other)), true_of(Ability, Thing, One), true_of(Ability, Thing, Other).
settled(Ability, Filter) :- asked(Ability, Filter), Filter = non(_).
settled(Ability, Filter) :- asked(Ability, Filter), Filter = either(_, _).
settled(Ability, Filter) :- asked(Ability, Filter), Filter = both(_, _).

% These say the same whoever asks.
true_of(Ability, Thing, Filter) :- asked(Ability, Filter), is(Thing, Filter).
settled(Ability, Filter) :- asked(Ability, Filter), plain(Filter).

plain((yours; friendly; enemy; turn_players)).
is(Thing, turn_players) :- side(Thing, Player), turn(Player).

plain((at_battlefield; in_base; in_combat; in_showdown; under_your_attack; alone; uncontrolled)).
is(Thing, at_battlefield) :- at(Thing, Field), field(Field).
is(Thing, in_base) :- at(Thing, base(_)).
is(Thing, in_zone(Zone)) :- at(Thing, zone(Zone)).
is(Thing, in_combat) :- bears(Thing, status((attacking; defending))).
is(left, in_combat) :- fight(combat).
is(Thing, in_showdown) :- fight(_), at(Thing, left).
is(left, under_your_attack) :- fight(combat), attacker(a).
is(Field, uncontrolled) :- field(Field), not side(Field, _).
is(Field, occupied) :- unit_of(_, Field).
is(Field, open) :- is(Field, uncontrolled), not unit_of(_, Field).
is(Thing, alone) :- unit(Thing), not in_company(Thing).
is(Thing, one_on_one) :- is(Thing, alone), is(Other, alone), at(Thing, Field), at(Other, Field), field(Field), Other != Thing.
in_company(Thing) :- unit(Thing), not copies(Thing, 1).
in_company(Thing) :-
    unit(Thing), at(Thing, Place), side(Thing, Player), team(Player, Team), place(Place),
    #count { Other : unit(Other), at(Other, Place), side(Other, Ally), team(Ally, Team) } > 1.

plain(type(Type)) :- asked(_, type(Type)).
is(Thing, type(Type)) :- kind(Thing, Type).

plain((ready; mighty)).
plain(State) :- state(State).
is(Thing, State) :- bears(Thing, State).
is(Thing, ready) :- in_play(Thing), not bears(Thing, status(exhausted)).
is(Thing, mighty) :- might(Thing, N), N >= 5.

bounded((has_at_most(might, N); has_at_least(might, N)), N) :- might_bound(N).
plain(Filter) :- bounded(Filter, _).
is(Thing, has_at_most(might, N)) :- might_bound(N), might(Thing, Might), Might <= N.
is(Thing, has_at_least(might, N)) :- might_bound(N), might(Thing, Might), Might >= N.

plain((has_at_most(energy, N); has_at_least(energy, N))) :- cost_step(energy, N).
plain((has_at_most(power, N); has_at_least(power, N))) :- cost_step(power, N).
is(Thing, has_at_most(energy, N)) :- cost_step(energy, N), costs(Thing, energy, Cost), Cost <= N.
is(Thing, has_at_least(energy, N)) :- cost_step(energy, N), costs(Thing, energy, Cost), Cost >= N.
is(Thing, has_at_most(power, N)) :- cost_step(power, N), costs(Thing, power, Cost), Cost <= N.
is(Thing, has_at_least(power, N)) :- cost_step(power, N), costs(Thing, power, Cost), Cost >= N.
is(Thing, costs_at_most(Energy, Power)) :-
    asked(_, costs_at_most(Energy, Power)), is(Thing, has_at_most(energy, Energy)), is(Thing, has_at_most(power, Power)).
is(Thing, spent_at_least(N)) :- asked(_, spent_at_least(N)), is(Thing, has_at_least(energy, N)).
is(Thing, played_from(Zone)) :- played(Thing), came_from(zone(Zone)).

% What is printed on a prop is free to choose.
printable(Filter) :- asked(_, Filter), Filter = tag(_).
printable(Filter) :- asked(_, Filter), Filter = domain(_).
printable(Filter) :- asked(_, Filter), Filter = keyword(_).
printable(Filter) :- asked(_, Filter), Filter = supertype(_).
printable(Filter) :- asked(_, Filter), Filter = called(_).
printable(relative(same_name, me)) :- asked(_, relative(same_name, me)).
{ printed(Thing, Filter) } :- prop(Thing), printable(Filter).
is(Thing, Filter) :- printed(Thing, Filter).
is(x(card), tag(Tag)) :- under_review(Card), tag(Card, Tag).
is(x(card), domain(Domain)) :- under_review(Card), domain(Card, Domain).
is(x(card), supertype(Type)) :- under_review(Card), supertype(Card, Type).

% Only permanents are tokens, and a token off the board is no more.
plain(supertype(token)).
:- printed(Thing, supertype(token)), not on_board(Thing), not at(Thing, zone(play)), not subject(Thing).
:- true_of(_, Thing, supertype(token)), subject(Thing), event((discard; burn; hide; look; reveal)).
:- printed(Thing, supertype(token)), not kind(Thing, unit), not kind(Thing, gear).
may_hope(Ability, Thing, supertype(token)) :- asked(Ability, supertype(token)), Thing = (x(card); left; right), present(Thing).

% ---- Filters that point to something

stands(Player, (yours; owned), Player) :- player(Player).
stands(Player, friendly, You) :- allied(You, Player).
stands(Player, enemy, You) :- opposed(You, Player).
true_of(Ability, Thing, Filter) :- asked(Ability, Filter), side(Thing, Player), stands(Player, Filter, You), means(Ability, you, You).

settled(Ability, here) :- known(Ability, here).
true_of(Ability, Thing, here) :- asked(Ability, here), means(Ability, here, Place), at(Thing, Place).
true_of(Ability, Thing, here) :-
    asked(Ability, here), means(Ability, here, Field), at(Thing, zone(facedown)), hidden_at(Thing, Field).

settled(Ability, another) :- in_view(Ability).
true_of(Ability, Thing, another) :- asked(Ability, another), present(Thing), not bearer(Ability, Thing).

compared(Ability, Relation, Reference, Other) :- asked(Ability, relative(Relation, Reference)), means(Ability, Reference, Other).
settled(Ability, relative(Relation, Reference)) :-
    known(Ability, Reference), Relation = (same; same_place; different_place; same_controller; controlled_by; friendly_to).
true_of(Ability, Thing, relative(same, Reference)) :- compared(Ability, same, Reference, Thing).
true_of(Ability, Thing, relative(different, Reference)) :-
    compared(Ability, different, Reference, Other), present(Thing), Thing != Other.
true_of(Ability, Thing, relative(same_place, Reference)) :-
    compared(Ability, same_place, Reference, Other), at(Other, Place), at(Thing, Place), place(Place).
true_of(Ability, Thing, relative(different_place, Reference)) :-
    compared(Ability, different_place, Reference, Other), at(Other, Place), on_board(Thing), not at(Thing, Place).
true_of(Ability, Thing, relative(Relation, Reference)) :-
    compared(Ability, Relation, Reference, Other), Relation = (same_controller; controlled_by), side(Other, Player),
    side(Thing, Player).
true_of(Ability, Thing, relative(friendly_to, Reference)) :-
    compared(Ability, friendly_to, Reference, Other), side(Other, Player), allied(Player, Ally), side(Thing, Ally).
true_of(Ability, Thing, relative(weaker, Reference)) :-
    compared(Ability, weaker, Reference, Other), might(Other, More), might(Thing, Less), Less < More.
true_of(Ability, Thing, relative(attached_to, Reference)) :-
    compared(Ability, attached_to, Reference, Other), host(Thing, Other).
true_of(Ability, Place, has_here(Name, 1, 1000)) :-
    asked(Ability, has_here(Name, 1, 1000)), fits(Ability, Name, Thing), at(Thing, Place), place(Place).
true_of(Ability, Place, has_here(Name, Least, Most)) :-
    asked(Ability, has_here(Name, Least, Most)), (Least, Most) != (1, 1000), place(Place),
    Least <= #sum { Many, Thing : fits(Ability, Name, Thing), at(Thing, Place), copies(Thing, Many) } <= Most.

% ---- Hopes

may_hope(Ability, Thing, Filter) :- asked(Ability, Filter), not settled(Ability, Filter), present(Thing).

% A card that is on its way, or facedown, may be asked about its place.
may_hope(Ability, Thing, Filter) :-
    asked(Ability, Filter), of_place(Filter), at(Thing, zone((play; facedown))).
may_hope(Ability, Thing, Filter) :- asked(Ability, Filter), of_place(Filter), subject(Thing), at(Thing, zone(_)).
of_place((here; at_battlefield; in_base)).
of_place(relative(Relation, Reference)) :- asked(_, relative(Relation, Reference)), Relation = (same_place; different_place).

{ hoped(Ability, Thing, Filter) } :- may_hope(Ability, Thing, Filter).
true_of(Ability, Thing, Filter) :- hoped(Ability, Thing, Filter).
