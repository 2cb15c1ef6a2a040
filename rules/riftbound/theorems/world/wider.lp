% More ways for the table to be. A theorem may ask for any of them, and `prove` tries all when a rule needs more room.

world_option((keywords; moves; traits; points; effects; control)).
vary(Option) :- world_option(Option), vary(everything).

in_scope(7, "A unit may be stunned, buffed or empowered, and one may have 5 Might.") :- vary(traits).
in_scope(8, "That one has any one of Tank, Backline, Assault, Shield, Deflect and Temporary.") :- vary(traits).

could(status(Unit, (stunned; buffed; empowered))) :- piece(Unit, stand_in), vary(traits).
could(printed_might(knight, 5)) :- vary(traits).
could(printed(6, knight, (tank; backline; assault; shield; deflect; temporary), 1)) :- vary(traits).
:- #count { Keyword : holds(printed(6, knight, Keyword, _)) } > 1.

in_scope(9, "One unit on the board may be controlled by a player who does not own it.") :- vary(control).

could(controls(Player, squire)) :- anyone(Player), vary(control).
:- #count { Player : holds(controls(Player, squire)) } > 1.
:- holds(controls(Player, squire)), owner(squire, Player).
:- holds(controls(_, squire)), not on_board(squire).

in_scope(10, "A player may have the Victory Score or one point less, and may have scored this turn.") :- vary(points).

could(points(Player, (7; 8; 10; 11))) :- anyone(Player), vary(points).
could(scored(Player, Site)) :- anyone(Player), site(Site), vary(points).
involved(Player) :- holds((points(Player, _); scored(Player, _))).
:- anyone(Player), #count { Points : holds(points(Player, Points)) } > 1.
:- holds(points(_, Points)), usual_victory_score(Goal), Points != Goal, Points != Goal - 1.
:- holds(points(Player, Points)), teammate(Player, Mate), not holds(points(Mate, Points)).

in_scope(11, "The spell may instead draw, or stun, damage, kill, bounce or strengthen a unit.") :- vary(effects).
in_scope(12, "Or it may take control of one.") :- vary(effects), vary(control).

vary((keywords; moves)) :- vary(effects).
piece(charm_1, (progress_day; rune_prison; hextech_ray; vengeance; rebuke; primal_strength)) :- vary(effects).
piece(charm_1, possession) :- vary(effects), vary(control).
tries(Root, Action) :- aim(Root, Action), Root = play(_, charm_1), vary(effects).
:- holds(item(_, card, charm_1, Ability, _)), holds(object(charm_1, Card, _)), not spell(Card, Ability).

% The theorems read timing keywords off printed/4, so the spell's own are there too.
:- holds(object(charm_1, Card, _)), keyword(Card, Keyword), keyword_choice((N, Keyword)), not holds(printed(N, charm_1, Keyword, 1)).
