% From a counterexample to a scenario. A set-up has no chain and no fight, so those have to be played out again.
% These are only hints: `prove` plays from the set-up, and prints a scenario only if one of its steps refutes the theorem.

% ---- What makes a counterexample hard to reach. `prove` does without each if it can, lowest number first.

hard_to_stage(1) :- holds(at(Unit, Site)), site(Site), piece(Unit, _), controller(Unit, Player),
    not holds(controls(Player, Site)), not holds(contested(Site, Player)).
hard_to_stage(1) :- holds(controls(Player, Site)), site(Site), not occupies(Player, Site).
hard_to_stage(2) :- fight_at(Site), holds(turn(Player)), not holds(contested(Site, Player)).
hard_to_stage(2) :- holds(contested(Site, Player)), holds(controls(Player, Site)).
hard_to_stage(3) :- holds(item(_, Kind, Source, _, _)), Kind != triggered, Source != charm_1.
hard_to_stage(4) :- not holds(phase(main)).
hard_to_stage(5) :- lethally_damaged(_).
hard_to_stage(6) :- lethally_damaged(Unit), holds(at(Unit, base(_))).
hard_to_stage(7) :- not holds(mode(duel)).
hard_to_stage(8) :- not holds(doing(await)).
hard_to_stage(9) :- holds(pending(_)).
hard_to_stage(10) :- does(concede(_), _).
hard_to_stage(11) :- holds(item(_, card, _, _, _)).
hard_to_stage(12) :- holds(item(_, _, _, _, Player)), not holds(turn(Player)).
hard_to_stage(13) :- holds(contested(_, _)).
hard_to_stage(14) :- holds(in(_, facedown(_))).
hard_to_stage(15) :- not holds(turn(a)).
hard_to_stage(16) :- holds(priority(Player)), not holds(turn(Player)).
hard_to_stage(17) :- holds(points(_, _)).
hard_to_stage(18) :- holds(controls(_, Unit)), piece(Unit, _).
hard_to_stage(19) :- holds(printed_might(_, 5)).

% ---- The set-up: set_up_with(Fact)

set_up_with(mode(Mode)) :- holds(mode(Mode)).
set_up_with(turn(Player)) :- holds(turn(Player)).
set_up_with(points(Player, Points)) :- holds(points(Player, Points)), usual_victory_score(Goal), Points < Goal.
set_up_with(points(Player, Goal - 1)) :- holds(points(Player, Goal)), usual_victory_score(Goal).
set_up_with(scored(Player, Site)) :- holds(scored(Player, Site)).

set_up_with(object(Object, Card, Player)) :- holds(object(Object, Card, Player)), piece(Object, _).
set_up_with(controls(Player, Object)) :- holds(controls(Player, Object)), piece(Object, _).
set_up_with(printed_might(Unit, Might)) :- holds(printed_might(Unit, Might)).
set_up_with(printed(N, Object, Keyword, 1)) :- holds(printed(N, Object, Keyword, 1)), card(Object, Card), not keyword(Card, Keyword).
set_up_with(status(Object, Status)) :- holds(status(Object, Status)), not walks_in(Object, _).
set_up_with(damage(Unit, Damage)) :- holds(damage(Unit, Damage)), not lethally_damaged(Unit).

set_up_with(in(Card, Zone)) :- holds(in(Card, Zone)), Zone != chain.
set_up_with(in(Card, hand)) :- holds(in(Card, chain)).
set_up_with(at(Object, Place)) :- holds(at(Object, Place)), piece(Object, _), not walks_in(Object, _).
set_up_with(at(Unit, base(Player))) :- walks_in(Unit, _), controller(Unit, Player).

% Whoever contests a battlefield starts from base. An extra unit stands in if there is none, or to be a spell's target.
walks_in(Unit, Site) :- holds(contested(Site, Player)), unit_at(Unit, Player, Site).
walks_in(scout(Player), Site) :- holds(contested(Site, Player)), not occupies(Player, Site).
extra_unit(scout(Player), Player) :- walks_in(scout(Player), _).
extra_unit(scout(Other), Other) :-
    holds(item(Item, card, charm_1, _, Player)), not holds(noted(Item, chosen(_, target(_)), _)), next_player(Player, Other).
set_up_with((object(Unit, stand_in, Player); printed_might(Unit, 1); at(Unit, base(Player)))) :- extra_unit(Unit, Player).

% A Reaction that only draws takes the place of a trigger, and lethal damage has to be dealt.
extra_spell(spell(Item), consult_the_past, Player) :- holds(item(Item, triggered, _, _, Player)).
extra_spell(spell(damage), falling_comet, Player) :- lethally_damaged(_), holds(turn(Player)).
set_up_with((object(Spell, Card, Player); in(Spell, hand))) :- extra_spell(Spell, Card, Player).

% ---- The actions to try from there: worth_trying(Root)

worth_trying(Root) :- does(Root, _), holds(doing(await)).
worth_trying(pass(Player)) :- player(Player).
worth_trying(invite(Player, Mate)) :- holds(turn(Player)), teammate(Player, Mate), holds(priority(Mate)).
worth_trying(play(Player, Card)) :- holds(item(_, card, Card, _, Player)).
worth_trying(play(Player, Spell)) :- extra_spell(Spell, _, Player).
worth_trying(activate(Player, Gear, 1)) :- holds(item(_, activated, Gear, _, Player)).
worth_trying(move(Player, Unit, Site)) :- walks_in(Unit, Site), holds(contested(Site, Player)).
worth_trying(end_turn(Player)) :- player(Player), not does(_, _), not closed, not holds(contested(_, _)).
worth_trying(end_turn(Player)) :- player(Player), holds(doing(step(_))).
worth_trying(end_turn(Player)) :- player(Player), not holds(phase(main)).
