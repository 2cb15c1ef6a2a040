% The open position. Each choice rule stands for every way that the table could be; a theorem asks for more with vary/1.
% could(Fact) is all that may hold. docs/research.md says how to write a theorem.
%
% world_lifted(What) is false in every proof. `prove` turns it on only to ask whether some rule can apply here at all.

{ holds(Fact) } :- could(Fact).

in_scope(1, "Every mode of play, turn player and phase; any control, contest, showdown or combat at Left and Right.").

anyone((a; b; c; d)).
site((left; right)).

could(edition(Edition)) :- edition(Edition, _).
could(mode((duel; ffa3; ffa4; teams))).
could(turn(Player)) :- anyone(Player).
could(phase(Phase)) :- phase(Phase).

:- #count { Edition : holds(edition(Edition)) } != 1.
:- #count { Mode : holds(mode(Mode)) } != 1.
:- #count { Player : holds(turn(Player)) } != 1.
:- #count { Phase : holds(phase(Phase)) } != 1.

holds(object(Site, blank_battlefield, nobody)) :- site(Site).
holds(at(Site, Site)) :- site(Site).

could((priority(Player); focus(Player); passed(Player); passed_focus(Player); keeps_priority(Player))) :- anyone(Player).
could((controls(Player, Site); contested(Site, Player))) :- anyone(Player), site(Site).
could(showdown(Site)) :- site(Site).
could(combat(Site, Attacker, Defender)) :- site(Site), anyone(Attacker), anyone(Defender), Attacker != Defender.
could((opened_by((play; trigger; add; combat)); expiring)).

:- site(Site), #count { Player : holds(controls(Player, Site)) } > 1.
:- #count { Site, Attacker, Defender : holds(combat(Site, Attacker, Defender)) } > 1.

% ---- Only those who are playing

involved(Player) :- holds((turn(Player); priority(Player); focus(Player); passed(Player); passed_focus(Player))).
involved(Player) :- holds((keeps_priority(Player); controls(Player, _); contested(_, Player); item(_, _, _, _, Player))).
involved(Player) :- holds((combat(_, Player, _); combat(_, _, Player); object(_, _, Player))), Player != nobody.
:- involved(Player), not player(Player).

% ---- Cards. piece(Object, Card) is in the game, anybody's, and in one of the places that may_be(Object, Fact) allows.

could(object(Object, Card, Player)) :- piece(Object, Card), anyone(Player).
could(Fact) :- may_be(_, Fact).
:- piece(Object, _), #count { Card, Player : holds(object(Object, Card, Player)) } != 1.
:- piece(Object, _), #count { Fact : may_be(Object, Fact), holds(Fact) } != 1.
:- holds(at(Object, base(Player))), not controller(Object, Player).

in_scope(2, "Two units of anybody's, in any zone or place, ready or not, and with or without lethal damage.").

piece((knight; squire), stand_in).
may_be(Unit, in(Unit, (hand; chain; trash))) :- piece(Unit, stand_in).
may_be(Unit, at(Unit, base(Player))) :- piece(Unit, stand_in), anyone(Player).
may_be(Unit, at(Unit, Site)) :- piece(Unit, stand_in), site(Site).
could(printed_might(Unit, 1)) :- piece(Unit, stand_in), vary(traits).
holds(printed_might(Unit, 1)) :- piece(Unit, stand_in), not vary(traits).
:- piece(Unit, stand_in), #count { Might : holds(printed_might(Unit, Might)) } != 1.
could((status(Unit, exhausted); damage(Unit, 1))) :- piece(Unit, stand_in).
:- holds((status(Object, _); damage(Object, _))), not on_board(Object).

in_scope(3, "A spell that moves a unit, and gear with a plain ability and with a Reaction that Adds.").

piece(charm_1, charm).
may_be(charm_1, in(charm_1, (hand; chain; trash))).
piece(ballista, iron_ballista).
piece(seal, seal_of_rage).
may_be(Gear, at(Gear, base(Player))) :- Gear = (ballista; seal), anyone(Player).
may_be(Gear, in(Gear, (hand; chain))) :- Gear = (ballista; seal).

in_scope(4, "A unit and the spell have any of Action, Reaction, Hidden, Ambush and Ganking, and may be facedown.") :-
    vary(keywords).

keyword_choice(((1, action); (2, reaction); (3, hidden); (4, ambush); (5, ganking))) :- vary(keywords).
could(printed(N, Card, Keyword, 1)) :- keyword_choice((N, Keyword)), Card = (knight; charm_1).
may_be(Card, in(Card, facedown(left))) :- vary(keywords), Card = (knight; charm_1).
:- holds(in(Card, facedown(_))), not has(Card, hidden).
:- holds(printed(_, charm_1, (ambush; ganking), _)).
