% A moment of a game and the things on the table, with the laws that hold at every moment.
% The ability's controller is `a`. The teammate `c` and the second opponent `d` are there for what a duel cannot show.

player((a; b; c; d)).
team((a; c), ours).
team((b; d), theirs).
allied(One, Other) :- team(One, Team), team(Other, Team).
opposed(One, Other) :- player(One), player(Other), not allied(One, Other).
field((left; right)).
place(Field) :- field(Field).
place(base(Player)) :- player(Player).

% ---- The moment. A fight is always at Left.

1 { turn(Player) : player(Player) } 1.
1 { phase((beginning; main; ending)) } 1.
{ fight((showdown; combat)) } 1.
1 { attacker(Player) : player(Player) } 1 :- fight(_).

% ---- Roles, and the things that play them. Each role has a thing of its own to hand, and may share another's.

in_view(Ability) :- tried(Ability).
in_view(Maker) :- in_view(Ability), maker(Ability, Maker).
in_view(Part) :- in_view(Ability), inner(Ability, Part).

selector(Ability, target(N), Kind) :- in_view(Ability), target(Ability, N, Kind).
selector(Ability, group(N), Kind) :- in_view(Ability), group(Ability, N, Kind).
selector(Ability, paid(N), Kind) :- in_view(Ability), payment(Ability, N, Kind).
selector(Ability, destination(N), location) :- in_view(Ability), such_that(Ability, destination(N), _).

% The card's other costs must be paid as well, and a spell's targets found.
in_view(Ability) :- under_review(Card), ability(Card, Ability), additional_cost(Ability).
in_view(Ability) :- under_review(Card), ability(Card, Ability), optional_cost(Ability, extra).
in_view(Ability) :- under_review(Card), ability(Card, Ability), show_off(Ability).
in_view(Spell) :- tried(Ability), origin(Ability, printed), passive(Ability, me, _), spell(_, Spell).

% So must its bans on its own activated abilities be heeded.
bar(Ban) :-
    tried(Ability), activated(Ability), origin(Ability, printed), origin(Ban, printed), passive(Ban, me, cannot(be(activated, anyone))).
in_view(Ban) :- bar(Ban).

role((card; extra(1..2))).
role(it) :- may_meet(_).
role(wearer) :- in_view(Ability), origin(Ability, worn).
role(sought(Ability, Name)) :- selector(Ability, Name, _).

own_thing(x(Role)) :- role(Role).
fixed(Thing) :- place(Thing).
fixed(Thing) :- player(Thing).
thing(Thing) :- own_thing(Thing).
thing(Thing) :- fixed(Thing).

1 { cast(card, Field) : field(Field) } 1 :- is_a(battlefield).
cast(card, x(card)) :- not is_a(battlefield).
cast(wearer, x(wearer)) :- role(wearer).
{ cast(extra(N), x(extra(N))) } :- role(extra(N)).
{ cast(Role, Thing) : thing(Thing), Thing != x(extra(1)), Thing != x(extra(2)) } 1 :- role(Role), Role = sought(_, _).
1 { cast(it, Thing) : fixed(Thing); cast(it, x(Role)) : role(Role), Role != extra(1), Role != extra(2) } 1 :- meets(_).
:- cast(_, x(Role)), not cast(Role, x(Role)).

present(Thing) :- cast(_, Thing).
present(Thing) :- fixed(Thing).
prop(Thing) :- present(Thing), own_thing(Thing), Thing != x(card).

% ---- What each thing is

kind(Field, battlefield) :- field(Field).
kind(base(Player), base) :- player(Player).
kind(Player, player) :- player(Player).
kind(x(card), Type) :- present(x(card)), is_a(Type).
kind(x(Role), unit) :- present(x(Role)), Role = (wearer; extra(1..2)).
1 { kind(x(Role), (unit; gear; spell; rune; legend; ability)) } 1 :- present(x(Role)), Role = it.
1 { kind(x(Role), (unit; gear; spell; rune; legend; ability)) } 1 :- present(x(Role)), Role = sought(_, _).

side(Player, Player) :- player(Player).
side(base(Player), Player) :- player(Player).
{ side(Field, Player) : player(Player) } 1 :- field(Field).
1 { side(Thing, Player) : player(Player) } 1 :- present(Thing), own_thing(Thing).

% ---- Where it is. A card that is being played is in zone(play).

zone((hand; deck; trash; banishment; champion; spare_legends; facedown; chain; play; legend)).
spot(Place) :- place(Place).
spot(zone(Zone)) :- zone(Zone).

may_be((unit; gear), Place) :- place(Place).
may_be((unit; gear; spell), zone((hand; deck; trash; banishment; facedown; play))).
may_be(unit, zone(champion)).
may_be((spell; ability), zone(chain)).
may_be(rune, (base(Player); zone(deck))) :- player(Player).
may_be(legend, zone((legend; spare_legends; banishment))).

at(Place, Place) :- place(Place).
1 { at(Thing, Spot) : spot(Spot) } 1 :- present(Thing), own_thing(Thing).
could_be(Thing, Spot) :- kind(Thing, Kind), may_be(Kind, Spot).
:- at(Thing, Spot), own_thing(Thing), not could_be(Thing, Spot).
:- at(Thing, base(Player)), not side(Thing, Player).

on_board(Thing) :- at(Thing, Place), place(Place).
in_play(Thing) :- on_board(Thing).
in_play(Thing) :- at(Thing, zone(legend)).
unit(Thing) :- kind(Thing, unit), on_board(Thing).
:- cast(wearer, Thing), not unit(Thing).

% Units of both sides are together.
mixed(Field) :- field(Field), unit_of(ours, Field), unit_of(theirs, Field).
unit_of(Team, Field) :- unit(Thing), at(Thing, Field), field(Field), side(Thing, Player), team(Player, Team).

% ---- Its state

may_bear(unit, (status((exhausted; buffed; stunned; empowered)); has_at_least(damage, 1); equipped)).
may_bear(gear, (status((exhausted; empowered)); attached)).
may_bear(legend, status((exhausted; empowered))).
may_bear(rune, status(exhausted)).
state(State) :- may_bear(_, State).
{ bears(Thing, State) } :- in_play(Thing), kind(Thing, Kind), may_bear(Kind, State).

bears(Thing, status(attacking)) :- fight(combat), unit(Thing), at(Thing, left), side(Thing, Player), attacker(Player).
bears(Thing, status(defending)) :-
    fight(combat), unit(Thing), at(Thing, left), side(Thing, Player), attacker(Other), opposed(Player, Other).
state(status((attacking; defending))).

% Effect text works while the card is attached.
bears(x(card), attached) :- role(wearer), kind(x(card), gear).
bears(x(wearer), equipped) :- role(wearer).
:- role(wearer), at(x(wearer), Place), not at(x(card), Place), kind(x(card), gear).

% Loose gear is sent home from a battlefield, unless it has Deploy. One that was hidden is there for a moment.
:- kind(x(card), gear), not is_a(unit), at(x(card), Field), field(Field), not bears(x(card), attached),
    not can_have(deploy), not can_have(hidden).

% The keywords that the card has, or may give itself.
can_have(Word) :- has_keyword(Word).
can_have(Word) :- grants(_, _, keyword(Word, _)).
can_have(Word) :- effect(_, _, give(keyword(Word, _), _), me).
quick :- can_have((action; reaction; ambush; quick_draw)).
answers :- can_have((reaction; hidden; ambush; quick_draw)).

% ---- Its numbers, as far as anything asks

might_bound(N) :- asked(_, (has_at_most(might, N); has_at_least(might, N))), N < ().
might_bound(N) :- under_review(Card), printed_might(Card, N).
might_step((1; 2; 3; 5; 9)).
might_step(N) :- questioned(_, at_least((might_among(total, _); excess_damage), N)), N < ().
might_step(N + (-1..1)) :- might_bound(N), N > 0.
might_step(N) :- might_bound(N).
might_step(N + 9) :- under_review(Card), printed_might(Card, N).
might_step(0) :- asked(_, _), might_bound(1).
1 { might(Thing, N) : might_step(N) } 1 :- kind(Thing, unit).

cost_step(energy, N + (-1..1)) :- asked(_, (has_at_most(energy, N); has_at_least(energy, N); costs_at_most(N, _))), N < ().
cost_step(power, N + (-1..1)) :- asked(_, (has_at_most(power, N); has_at_least(power, N); costs_at_most(_, N))), N < ().
cost_step(energy, N) :- questioned(_, at_least(energy_spent, N)), N < ().
cost_step(energy, N) :- asked(_, spent_at_least(N)).
cost_step(energy, Least + 1) :- tried(Ability), passive(Ability, _, costs_less(_, Least)).
cost_step((energy; power), 0).
1 { costs(Thing, What, N) : cost_step(What, N), N >= 0 } 1 :- prop(Thing), What = (energy; power).
costs(x(card), energy, N) :- under_review(Card), cost(Card, N, _).
costs(x(card), power, N) :- under_review(Card), cost(Card, _, N).

% One thing may stand for several that are alike.
crowd(sought(Ability, Name), N + 1) :- counted(Ability, Name, N).
crowd(sought(Ability, Name), N) :- selector(Ability, Name, _), quantity(Ability, Name, N, _), N <= 12.
crowd(sought(Ability, Name), N + 1) :- asked(Ability, has_here(Name, N, Most)), (N, Most) != (1, 1000), N <= 12.
crowd(it, N) :- tried(Ability), at_least_together(Ability, N), 1 < N, N <= 12.
1 { copies(x(Role), 1); copies(x(Role), 2..N) : crowd(Role, N) } 1 :- present(x(Role)).
copies(Thing, 1) :- fixed(Thing).
