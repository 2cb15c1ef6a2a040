% The plain filters. A chapter asks with probe(Context, Thing, Filter); abilities/selectors.lp reads fits(Context, Thing, Filter).
%
% A filter reads traits, so that it serves alike for an object as it is, for was(Object) as it last was on the board
%, and for something that happened earlier this turn (abilities/history.lp).

% Few objects have any one of these.
% @rule describing_objects
mark(Object, might(Might)) :- might(Object, Might).
mark(Object, status(Status)) :- holds(status(Object, Status)).
mark(Object, keyword(Keyword, Value)) :- keyword_value(Object, Keyword, Value).
mark(Object, damage(Damage)) :- holds(damage(Object, Damage)).
mark(Object, tag(Tag)) :- modified(Object, tag(Tag), _).
mark(Unit, alone) :- unit(Unit), not has_company(Unit).
mark(Unit, equipped) :- holds(attached(Gear, Unit)), card(Gear, Card), tag(Card, equipment).
mark(base(Player), controller(Player)) :- player(Player).
mark(Item, card(Card)) :- holds(item(Item, _, Source, _, _)), card(Source, Card).

% A chapter that keeps an object's traits for later asks with pictured(Object). That may hang on what filters find.
% pictured(Object): its traits are to be kept for later.
% feature(Object, Trait): one of those traits.
% @rule describing_objects
feature(Object, Trait) :- pictured(Object), mark(Object, Trait).
feature(Object, controller(Player)) :- pictured(Object), controller(Object, Player).
feature(Object, place(Place)) :- pictured(Object), place_of(Object, Place).
feature(Object, card(Card)) :- pictured(Object), card(Object, Card).

% place_of(Thing, Place): where an object is; a base is at itself.
% @rule describing_objects
place_of(Object, Place) :- holds(at(Object, Place)).
place_of(Card, Battlefield) :- holds(in(Card, facedown(Battlefield))).
place_of(base(Player), base(Player)) :- player(Player).

% @rule alone
has_company(Unit) :- unit_at(Unit, Player, Place), unit_at(Other, Ally, Place), allied(Player, Ally), Other != Unit.

% examined(Context, Thing): the thing's traits are wanted.
% trait(Context, Thing, Trait): a trait of the thing that a filter looks at.
% @rule describing_objects
examined(Context, Thing) :- probe(Context, Thing, _).
trait(Context, Thing, Trait) :- examined(Context, Thing), mark(Thing, Trait).
trait(Context, Thing, controller(Player)) :- examined(Context, Thing), controller(Thing, Player).
trait(Context, Thing, place(Place)) :- examined(Context, Thing), place_of(Thing, Place).
trait(Context, Thing, card(Card)) :- examined(Context, Thing), card(Thing, Card).
trait(Context, was(Object), Trait) :- examined(Context, was(Object)), note(Context, last(Object), Trait).
trait(Context, was(Object), card(Card)) :-
    examined(Context, was(Object)), card(Object, Card), not note(Context, last(Object), card(_)).

% The object that a thing is, or was.
% stands_for(Thing, Object): the object that a thing is, was, or happened to.
% @rule describing_objects
stands_for(Thing, Thing) :- examined(_, Thing).
stands_for(was(Object), Object) :- examined(_, was(Object)).

% ---- Whose it is

% fits(Context, Thing, Filter): the thing passes a plain filter.
% @rule friendly_and_enemy
fits(Context, Thing, yours) :-
    probe(Context, Thing, yours), context(Context, _, _, Player), trait(Context, Thing, controller(Player)).
fits(Context, Thing, friendly) :-
    probe(Context, Thing, friendly), context(Context, _, _, Player), trait(Context, Thing, controller(Ally)),
    allied(Player, Ally).
fits(Context, Thing, enemy) :-
    probe(Context, Thing, enemy), context(Context, _, _, Player), trait(Context, Thing, controller(Other)),
    opposed(Player, Other).

% @rule ownership
fits(Context, Thing, owned) :-
    probe(Context, Thing, owned), context(Context, _, _, Player), stands_for(Thing, Object), owner(Object, Player).

% ---- Where it is

% @rule locations
fits(Context, Thing, here) :- probe(Context, Thing, here), points_to(Context, here, Place), trait(Context, Thing, place(Place)).
fits(Context, Thing, at_battlefield) :-
    probe(Context, Thing, at_battlefield), trait(Context, Thing, place(Place)), battlefield(Place).
fits(Context, Thing, in_base) :- probe(Context, Thing, in_base), trait(Context, Thing, place(base(_))).

% `from` may be a zone itself.
% zone_named(Zone, Name): the word by which card text speaks of a zone.
% @rule locations
zone_named(Zone, Zone) :- Zone = (hand; deck; trash; banishment; champion).
zone_named(facedown(Battlefield), facedown) :- battlefield(Battlefield).
fits(Context, Thing, in_zone(Name)) :-
    probe(Context, Thing, in_zone(Name)), stands_for(Thing, Object), holds(in(Object, Zone)), zone_named(Zone, Name).
fits(Context, Zone, in_zone(Name)) :- probe(Context, Zone, in_zone(Name)), zone_named(Zone, Name).

% @rule alone
fits(Context, Thing, alone) :- probe(Context, Thing, alone), trait(Context, Thing, alone).
fits(Context, Unit, one_on_one) :-
    probe(Context, Unit, one_on_one), unit_at(Unit, Player, Place), not has_company(Unit),
    unit_at(Other, Opponent, Place), opposed(Player, Opponent), not has_company(Other).

% @rule in_combat
fits(Context, Thing, in_combat) :- probe(Context, Thing, in_combat), trait(Context, Thing, status((attacking; defending))).
fits(Context, Player, in_combat) :- probe(Context, Player, in_combat), holds((combat(_, Player, _); combat(_, _, Player))).
fits(Context, Player, status(attacking)) :- probe(Context, Player, status(attacking)), holds(combat(_, Player, _)).
fits(Context, Player, status(defending)) :- probe(Context, Player, status(defending)), holds(combat(_, _, Player)).
fits(Context, Place, in_combat) :- probe(Context, Place, in_combat), holds(combat(Place, _, _)).
fits(Context, Place, under_your_attack) :-
    probe(Context, Place, under_your_attack), context(Context, _, _, Player), holds(combat(Place, Player, _)).
fits(Context, Thing, in_showdown) :-
    probe(Context, Thing, in_showdown), trait(Context, Thing, place(Place)), holds(showdown(Place)).

% ---- What it is

% @rule describing_objects
is_me(Context, Thing) :- probe(Context, Thing, another), stands_for(Thing, Object), points_to(Context, me, Object).
is_me(Context, Item) :- probe(Context, Item, another), context(Context, _, Card, _), holds(item(Item, card, Card, _, _)).
fits(Context, Thing, another) :- probe(Context, Thing, another), not is_me(Context, Thing).

% @rule card_types
fits(Context, Object, type(Type)) :- probe(Context, Object, type(Type)), is_a(Object, Type).
fits(Context, Thing, type(Type)) :- probe(Context, Thing, type(Type)), trait(Context, Thing, card(Card)), type(Card, Type).
fits(Context, Thing, supertype(Type)) :-
    probe(Context, Thing, supertype(Type)), trait(Context, Thing, card(Card)), supertype(Card, Type), Type != token.
fits(Context, Thing, supertype(token)) :- probe(Context, Thing, supertype(token)), stands_for(Thing, Object), token(Object).

% @rule tags
fits(Context, Thing, tag(Tag)) :- probe(Context, Thing, tag(Tag)), trait(Context, Thing, card(Card)), tag(Card, Tag).
fits(Context, Thing, tag(Tag)) :- probe(Context, Thing, tag(Tag)), trait(Context, Thing, tag(Tag)).

% @rule domains
fits(Context, Thing, domain(Domain)) :-
    probe(Context, Thing, domain(Domain)), trait(Context, Thing, card(Card)), domain(Card, Domain).

% @rule checking_keywords
fits(Context, Thing, keyword(Keyword)) :- probe(Context, Thing, keyword(Keyword)), trait(Context, Thing, keyword(Keyword, _)).
fits(Context, Object, keyword(Keyword)) :- probe(Context, Object, keyword(Keyword)), has(Object, Keyword).
fits(Context, Item, keyword(Keyword)) :-
    probe(Context, Item, keyword(Keyword)), holds(item(Item, card, Card, _, _)), has(Card, Keyword).

% Some keywords are written as the abilities that they label.
% labelled(Ability, Keyword): the ability is written as that keyword.
% @rule checking_keywords
fits(Context, Thing, keyword(Keyword)) :-
    probe(Context, Thing, keyword(Keyword)), stands_for(Thing, Object), bears(Object, Ability, _), labelled(Ability, Keyword).

% ---- What state it is in

% @rule describing_objects
fits(Context, Thing, status(Status)) :-
    probe(Context, Thing, status(Status)), trait(Context, Thing, status(Status)), Status != empowered.
fits(Context, Object, ready) :- probe(Context, Object, ready), ready(Object).

% @rule equipped
fits(Context, Thing, equipped) :- probe(Context, Thing, equipped), trait(Context, Thing, equipped).
fits(Context, Gear, attached) :- probe(Context, Gear, attached), holds(attached(Gear, _)).

% Battlefields
% @rule battlefield_states
fits(Context, Place, occupied) :- probe(Context, Place, occupied), occupies(_, Place).
fits(Context, Place, uncontrolled) :- probe(Context, Place, uncontrolled), battlefield(Place), not holds(controls(_, Place)).
fits(Context, Place, open) :-
    probe(Context, Place, open), battlefield(Place), not holds(controls(_, Place)), not occupies(_, Place).

% ---- Might, cost and damage

% @rule describing_objects
compared_in(Context, Thing, Measure) :- probe(Context, Thing, (has_at_most(Measure, _); has_at_least(Measure, _))).
gauges(Context, Bound) :- probe(Context, _, (has_at_most(_, Bound); has_at_least(_, Bound))).

% measures(Context, Thing, Measure, N): the thing's Might, damage, or Energy or Power cost.
% @rule describing_objects
measures(Context, Thing, might, Might) :- compared_in(Context, Thing, might), trait(Context, Thing, might(Might)).
measures(Context, Thing, energy, Energy) :- compared_in(Context, Thing, energy), costs(Context, Thing, Energy, _).
measures(Context, Thing, power, Power) :- compared_in(Context, Thing, power), costs(Context, Thing, _, Power).
measures(Context, Thing, damage, Damage) :-
    compared_in(Context, Thing, damage), Damage = #sum { N : trait(Context, Thing, damage(N)) }.

% @rule describing_objects
fits(Context, Thing, has_at_most(Measure, Bound)) :-
    probe(Context, Thing, has_at_most(Measure, Bound)), measures(Context, Thing, Measure, M), gauge(Context, Bound, N), M <= N.
fits(Context, Thing, has_at_least(Measure, Bound)) :-
    probe(Context, Thing, has_at_least(Measure, Bound)), measures(Context, Thing, Measure, M), gauge(Context, Bound, N), M >= N.

% @rule mighty
fits(Context, Thing, mighty) :- probe(Context, Thing, mighty), trait(Context, Thing, might(Might)), Might >= 5.
reads_layers(Context) :- probe(Context, _, (mighty; keyword(_); relative(weaker, _))).
reads_layers(Context) :- compared_in(Context, _, might).
reads_layers(Context) :- probe(Context, _, tag(Tag)), granting(_, _, tag(Tag)).

% costs(Context, Thing, Energy, Power): the thing's printed cost.
% @rule printed_cost
costs(Context, Thing, Energy, Power) :- trait(Context, Thing, card(Card)), printed_cost(Card, Energy, Power).

% @rule printed_cost
fits(Context, Thing, costs_at_most(Energy, Power)) :-
    probe(Context, Thing, costs_at_most(Energy, Power)), costs(Context, Thing, E, P), E <= Energy, P <= Power.

% ---- How it is being played

% comes_from(Card, Zone): the zone that it is being played from.
% @rule how_it_was_played
comes_from(Card, Zone) :- playing(Root, Card, _), played_from(Root, Zone).
comes_from(Card, Zone) :- holds(item(Item, card, Card, _, _)), holds(noted(Item, from, Zone)).
comes_from(Item, Zone) :- holds(item(Item, card, _, _, _)), holds(noted(Item, from, Zone)).
fits(Context, Card, played_from(Name)) :- probe(Context, Card, played_from(Name)), comes_from(Card, Zone), zone_named(Zone, Name).
fits(Context, Card, played_from(Name)) :-
    probe(Context, Card, played_from(Name)), note(Context, it, Card), note(Context, from, Zone), zone_named(Zone, Name).
fits(Context, Thing, played_from(Name)) :-
    probe(Context, Thing, played_from(Name)), trait(Context, Thing, from(Zone)), zone_named(Zone, Name).

% ---- How it stands to something else

% compares(Context, Relation, Thing, Other): a filter asks whether the two stand so to each other.
% @rule describing_objects
looks_up(Context, Reference) :- probe(Context, _, relative(_, Reference)).
compares(Context, Relation, Thing, Other) :-
    probe(Context, Thing, relative(Relation, Reference)), seen_as(Context, Reference, Other).
fits(Context, Thing, relative(Relation, Reference)) :-
    probe(Context, Thing, relative(Relation, Reference)), seen_as(Context, Reference, Other),
    stands(Context, Relation, Thing, Other),
    Relation != different.

% "Another" still holds when the first one has gone.
% probe(Context, Thing, Filter): the thing is to be held against the filter.
% @rule describing_objects
probe(Context, Thing, relative(same, Reference)) :- probe(Context, Thing, relative(different, Reference)).
coincides(Context, Thing, Reference) :-
    probe(Context, Thing, relative(different, Reference)), seen_as(Context, Reference, Other),
    stands(Context, same, Thing, Other).
fits(Context, Thing, relative(different, Reference)) :-
    probe(Context, Thing, relative(different, Reference)), not coincides(Context, Thing, Reference).

% While targets are still being chosen, play/targets.lp judges this, by relates/3.
% relates(Relation, Object, Other): two objects that could be chosen stand so to each other.
% @rule describing_objects
fits(Context, Thing, relative(Relation, target(N))) :-
    probe(Context, Thing, relative(Relation, target(N))), unchosen(Context), not points_to(Context, target(N), _).
compares(Context, Relation, Object, Other) :-
    probe(Context, Object, relative(Relation, target(N))), unchosen(Context), in_range(Context, target(N), Other).
relates(Relation, Object, Other) :- stands(Context, Relation, Object, Other), unchosen(Context).

% stands(Context, Relation, Thing, Other): the two stand so to each other.
% @rule describing_objects
examined(Context, Other) :- compares(Context, _, _, Other).
stands(Context, same, Thing, Other) :-
    compares(Context, same, Thing, Other), stands_for(Thing, Object), stands_for(Other, Object).
stands(Context, different, Thing, Other) :- compares(Context, different, Thing, Other), Thing != Other.
stands(Context, same_place, Thing, Other) :-
    compares(Context, same_place, Thing, Other), trait(Context, Thing, place(Place)), trait(Context, Other, place(Place)).
stands(Context, different_place, Thing, Other) :-
    compares(Context, different_place, Thing, Other), trait(Context, Thing, place(Place)),
    trait(Context, Other, place(Elsewhere)),
    Place != Elsewhere.
stands(Context, Relation, Thing, Other) :-
    compares(Context, Relation, Thing, Other), Relation = (same_controller; controlled_by),
    trait(Context, Thing, controller(Player)), trait(Context, Other, controller(Player)).
stands(Context, friendly_to, Thing, Other) :-
    compares(Context, friendly_to, Thing, Other), trait(Context, Thing, controller(Player)),
    trait(Context, Other, controller(Ally)), allied(Player, Ally).
stands(Context, same_name, Thing, Other) :-
    compares(Context, same_name, Thing, Other), trait(Context, Thing, card(Card)), trait(Context, Other, card(Card)),
    Card != stand_in, Card != filler.
stands(Context, weaker, Thing, Other) :-
    compares(Context, weaker, Thing, Other), trait(Context, Thing, might(Less)), trait(Context, Other, might(More)), Less < More.
stands(Context, attached_to, Gear, Unit) :- compares(Context, attached_to, Gear, Unit), holds(attached(Gear, Unit)).

% @rule battlefield_abilities
fits(Context, Thing, turn_players) :-
    probe(Context, Thing, turn_players), holds(turn(Player)), trait(Context, Thing, controller(Player)).
