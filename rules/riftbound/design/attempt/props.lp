% The set-up of the attempt, as lines of a scenario. A line is a tuple of words, things, players, places and names.
% What a duel's set-up cannot show is awkward/1.

awkward(player(Player)) :- Player = (c; d), involved(Player).
crowded :- awkward(player(_)).
:- duel, crowded.
involved(Player) :- side(Thing, Player), Thing != Player, Thing != base(Player).
involved(Player) :- turn(Player).
involved(Player) :- attacker(Player).
involved(Player) :- doer(Player).
involved(Player) :- cast(_, (Player; base(Player))), player(Player).

missed(hope(Thing, Filter), 2) :- hoped(_, Thing, Filter), not arranged(Thing, Filter).
awkward(side) :- present(x(card)), not side(x(card), a).
awkward(side) :- me(Thing), not side(Thing, a), own_thing(Thing).
missed(side) :- me(Field), field(Field), not side(Field, a).

clutter(thing(Thing), 4) :- prop(Thing).
clutter(state(Thing, State), 2) :- bears(Thing, State), may_bear(_, State).
clutter(print(Thing, Filter), 2) :- printed(Thing, Filter).
clutter(hope(Ability, Test), 9) :- hoped(Ability, Test).
clutter(hope(Ability, Thing, Filter), 9) :- hoped(Ability, Thing, Filter).
clutter(copies(Thing), N) :- copies(Thing, N), N > 1.
clutter(might(Thing), |N - 3|) :- might(Thing, N), prop(Thing).
clutter(cost(Thing, What), N) :- costs(Thing, What, N), prop(Thing).
clutter(kind(Thing), 1) :- prop(Thing), not kind(Thing, unit).
clutter(place(Thing), 1) :- own_thing(Thing), at(Thing, Spot), Spot != base(a), Spot != base(b).
clutter(owner(Thing), 1) :- at(Thing, zone(_)), not side(Thing, a).
clutter(points(Player), N) :- points(Player, N).
clutter(xp, 1) :- xp(N), N > 0.

% ---- Where each thing starts. The script brings some of them to where they are at the moment.

starts(Thing, Spot) :- brought_from(Thing, Spot).
starts(Thing, Spot) :- at(Thing, Spot), own_thing(Thing), not brought_from(Thing, _).
brought_from(Thing, zone(hand)) :- at(Thing, zone((chain; play))), not played(Thing).
brought_from(Gear, Spot) :- host(Gear, Unit), brought_from(Unit, Spot), place(Spot), not subject(Gear).
awkward(origins(Thing)) :- own_thing(Thing), #count { Spot : brought_from(Thing, Spot) } > 1.

% Whoever has units at a battlefield controls it.
garrison(Field, Player) :- starts(Thing, Field), field(Field), kind(Thing, unit), side(Thing, Player).
awkward(shared(Field)) :- garrison(Field, a), garrison(Field, b).
holder(Field, Player) :- garrison(Field, Player), not taken(Field).
holder(left, Player) :- event(conquer), whose(Player).
taken(left) :- event(conquer).
awkward(control(Field)) :- field(Field), side(Field, Player), not holder(Field, Player).
awkward(control(Field)) :- holder(Field, Player), not side(Field, Player).

% A facedown card lies at a battlefield of its controller's.
1 { hidden_at(Thing, Field) : field(Field) } 1 :- starts(Thing, zone(facedown)).
1 { hidden_at(Thing, Field) : field(Field) } 1 :- event(hide), subject(Thing), not starts(Thing, zone(facedown)).
awkward(hiding(Thing)) :- hidden_at(Thing, Field), side(Thing, Player), not garrison(Field, Player).
awkward(hiding(Thing)) :- hidden_at(Thing, Field), on_board(Thing), not at(Thing, Field).
awkward(hiding(Thing)) :- hidden_at(x(card), Field), cast(sought(_, target(_)), Thing), on_board(Thing), not at(Thing, Field).
awkward(hiding(x(card))) :- starts(x(card), zone(facedown)), not has_keyword(hidden).

{ host(Gear, Unit) : unit(Unit) } 1 :- bears(Gear, attached).
:- host(Gear, Unit), at(Gear, Place), not at(Unit, Place).
awkward(host(Gear)) :- bears(Gear, attached), not host(Gear, _).
awkward(host(Gear)) :- host(Gear, Unit), not bears(Unit, equipped).
awkward(host(Gear)) :- host(Gear, Unit), side(Gear, Player), not side(Unit, Player).
awkward(host) :- role(wearer), not host(x(card), x(wearer)).
awkward(loose(Gear)) :-
    kind(Gear, gear), not kind(Gear, unit), at(Gear, Field), field(Field), not bears(Gear, attached), not deployed(Gear),
    not hidden_at(Gear, Field).
deployed(x(card)) :- has_keyword(deploy).
deployed(Gear) :- printed(Gear, keyword(deploy)).
awkward(deployed(Gear)) :- deployed(Gear), at(Gear, base(_)), played(Gear), event(play).
awkward(print(Thing)) :- printed(Thing, (keyword(deploy); tag(equipment))), not kind(Thing, gear).
awkward(print(Thing)) :- printed(Thing, keyword((tank; assault; shield; temporary))), not kind(Thing, unit).
awkward(frail(Thing)) :- might(Thing, N), N < 2, bears(Thing, has_at_least(damage, 1)).
awkward(frail(Thing)) :- might(Thing, 0), prop(Thing).

% ---- The lines

words(base(Player), Player, (Player, "base:")) :- player(Player).
words(Field, Player, (Player, "at", label(Field))) :- field(Field), player(Player).
words(zone(Zone), Player, (Player, label(word(Zone)))) :- zone(Zone), Zone != facedown, player(Player).

shown(Thing) :- present(Thing), own_thing(Thing), not minted(Thing), not kind(Thing, ability).
entry(Thing, Words, Many) :-
    shown(Thing), starts(Thing, Spot), side(Thing, Player), words(Spot, Player, Words), copies(Thing, Many).
entry(Thing, (Player, "hidden at", label(Field)), 1) :-
    starts(Thing, zone(facedown)), hidden_at(Thing, Field), side(Thing, Player).
setup_line(1, ("battlefield", label(Field), card(Card))) :- cast(card, Field), field(Field), under_review(Card).

% named(Thing, How): it is a card that exists, or a stand-in or a card of its own with a name of this stem.
named(x(card), card(Card)) :- under_review(Card), present(x(card)).
existing(Thing, Card) :- printed(Thing, called(Card)).
existing(Thing, Card) :- printed(Thing, relative(same_name, me)), under_review(Card).
existing(Thing, Rune) :- kind(Thing, rune), Rune = #min { Card : rune_for(Thing, Card) }, rune_for(Thing, Rune).
rune_for(Thing, Card) :- kind(Thing, rune), rune_of(Domain, Card), printed(Thing, domain(Domain)).
rune_for(Thing, fury_rune) :- kind(Thing, rune), not printed(Thing, domain(_)).
rune_of(body, body_rune; calm, calm_rune; chaos, chaos_rune; fury, fury_rune; mind, mind_rune; order, order_rune).
named(Thing, card(Card)) :- existing(Thing, Card).
awkward(copy(Thing)) :- existing(Thing, Card), under_review(Card), kind(Thing, Kind), not is_a(Kind).
awkward(name(Thing)) :-
    existing(Thing, _), not kind(Thing, rune), printed(Thing, Filter), Filter != called(Card) : existing(Thing, Card);
    not printed(Thing, relative(same_name, me)).

stem(Thing, "Ally") :- prop(Thing), kind(Thing, unit), side(Thing, a).
stem(Thing, "Enemy") :- prop(Thing), kind(Thing, unit), not side(Thing, a).
stem(Thing, name(Kind)) :- prop(Thing), kind(Thing, Kind), Kind != unit.
framed(Thing) :- prop(Thing), not kind(Thing, unit).
framed(Thing) :- printed(Thing, (tag(_); domain(_); supertype(_))).
framed(Thing) :- prop(Thing), costs(Thing, _, N), N > 0.
framed(Thing) :- prop(Thing), text(Thing, _).
framed(Thing) :- prop(Thing), not in_play(Thing).
framed(Thing) :- prop(Thing), played(Thing).
own_card(Thing) :- framed(Thing), shown(Thing), not existing(Thing, _).
named(Thing, own(Stem)) :- own_card(Thing), stem(Thing, Stem).
named(Thing, stand_in(Stem, Might)) :- stem(Thing, Stem), not framed(Thing), not existing(Thing, _), first_might(Thing, Might).

first_might(Thing, 1) :- grown(Thing).
first_might(Thing, N) :- might(Thing, N), not grown(Thing).

block_line(Thing, 1, ("type", name(Kind))) :- own_card(Thing), kind(Thing, Kind), not printed(Thing, supertype(_)).
block_line(Thing, 1, ("type", name(Type), name(Kind))) :- own_card(Thing), kind(Thing, Kind), printed(Thing, supertype(Type)).
block_line(Thing, 2, ("cost", Energy, "energy,", Power, "power")) :-
    own_card(Thing), costs(Thing, energy, Energy), costs(Thing, power, Power), Energy + Power > 0.
block_line(Thing, 3, ("might", N)) :- own_card(Thing), first_might(Thing, N).
block_line(Thing, 4, ("domains", all(domains(Thing)))) :- own_card(Thing), printed(Thing, domain(_)).
block_line(Thing, 5, ("tags", all(tags(Thing)))) :- own_card(Thing), listed(tags(Thing), _, _).
block_line(Thing, 6, ("text", quoted(Text))) :- own_card(Thing), text(Thing, Text), not kind(Thing, spell).
block_line(Thing, 6, ("text", quoted("[Reaction]"))) :- own_card(Thing), kind(Thing, spell).
block_line(Thing, 7, ("text", quoted(Text))) :- own_card(Thing), text(Thing, Text), kind(Thing, spell).
listed(domains(Thing), name(Domain), 1) :- printed(Thing, domain(Domain)).
listed(tags(Thing), name(Tag), 1) :- printed(Thing, tag(Tag)).
listed(tags(Thing), name(equipment), 1) :- prop(Thing), bears(Thing, attached).

takes_aim :- asked(_, (targets(_); targeted_by(_); targets_its_friend(_))).
text(Thing, "Draw 1.") :- prop(Thing), kind(Thing, spell), not takes_aim.
text(Thing, "Give a unit +1 [Might] this turn.") :- prop(Thing), kind(Thing, spell), takes_aim.
text(Thing, "[Equip] [1]") :- prop(Thing), printed(Thing, tag(equipment)).
text(Thing, "[Empower] [1]") :- printed(Thing, keyword(empower)).
text(Thing, "[Deathknell][>] Draw 1.") :- printed(Thing, keyword(deathknell)).
text(Thing, "[Flow] [1]") :- printed(Thing, keyword(flow)).
with_text((equip; empower; deathknell; flow; repeat)).

remark(Thing, ("with", name(Word))) :- printed(Thing, keyword(Word)), not with_text(Word).
remark(Thing, ("with Hidden",)) :- prop(Thing), hidden_at(Thing, _), not printed(Thing, keyword(hidden)).
remark(Thing, ("with Reaction",)) :-
    prop(Thing), starts(Thing, zone(hand)), not kind(Thing, spell), played(Thing), not at_leisure.

starts_with(Thing, State) :- bears(Thing, State), not brought_about(Thing, State), starts_in_play(Thing).
starts_with(Thing, State) :- event(Event), turns(Event, State, off), subject(Thing).
starts_in_play(Thing) :- starts(Thing, Place), place(Place).
starts_in_play(Thing) :- starts(Thing, zone(legend)).
awkward(state(Thing, State)) :-
    bears(Thing, State), may_bear(_, State), not starts_with(Thing, State), not brought_about(Thing, State).
remark(Thing, (name(Status),)) :- starts_with(Thing, status(Status)), may_bear(_, status(Status)).
remark(Thing, ("damage 1",)) :- starts_with(Thing, has_at_least(damage, 1)).
remark(Gear, ("attached to", Unit)) :- host(Gear, Unit), starts_with(Gear, attached).
armed(Unit) :- starts_with(Unit, equipped), not host(_, Unit).
named(weapon, own("Weapon")) :- armed(_).
block_line(weapon, 1, ("type Gear",); weapon, 2, ("tags Equipment",); weapon, 3, ("text", quoted("[Equip] [1]"))) :- armed(_).
setup_line(8, (Words, weapon, "attached to", Unit)) :- armed(Unit), entry(Unit, Words, _).

% ---- The players

setup_line(2, ("A xp:", XP + Price)) :-
    xp(XP), Price = #sum { N, Ability : in_view(Ability), price(Ability, xp(N)) }, XP + Price > 0.
setup_line(2, (Player, "points:", N)) :- points(Player, N), N > 0.
setup_line(2, (Player, "turns: 1")) :- early, opener(Player).
setup_line(2, (Other, "turns: 0")) :- early, opener(Player), other(Player, Other).
early :- hoped(first_turn).
early :- hoped(_, _, turns_at_most(_)).
arranged(Thing, turns_at_most(N)) :- asked(_, turns_at_most(N)), player(Thing).
setup_line(2, ("A runes: 12 Fury",)) :- hoped(at_most(tally(rune_deck, you), 0)).
setup_line(2, ("A played:", card(cleave))) :- hoped(legion).
setup_line(2, ("A legend:", card(lee_sin_blind_monk))) :-
    in_view(Ability), price(Ability, do(_, legend_of(you))), not kind(_, legend).
setup_line(2, ("A legend:", card(lee_sin_blind_monk), "exhausted")) :-
    in_view(Ability), effect(Ability, _, ready, legend_of(you)), not kind(_, legend).
setup_line(2, ("A rune deck: 2 Fury",)) :- verb(reveal_top_rune).

missed(first_turn) :- early, not new_turn.

favoured(Thing) :- cast(sought(Ability, Name), Thing), found(Ability, Name).
