% Legion, Level and Empowered. The text after one of these works only while its condition is true.

% ---- An inactive Level ability asks for no target

% dormant_target(Root, Ability, N): the Nth target belongs to an inactive Level ability.
% @rule level
dormant_target(Root, Ability, N) :-
    using(Root, Ability, _, Player), at_level(Ability, target(N), Level), xp(Player, XP), XP < Level.

% Legion: its controller has played some other card this turn.
% @rule legion
known_keyword(legion, with_text).
true(Context, legion) :-
    asks(Context, legion), context(Context, _, Source, Player), cards_played(Player, Count),
    Count > Own, Own = #count { 1 : holds(status(Source, this_turn(played))) }.

% Level: its controller has at least that much XP.
% @rule level
known_keyword(level, with_text).
true(Context, level(Level)) :- asks(Context, level(Level)), context(Context, _, _, Player), xp(Player, XP), XP >= Level.

% ---- Empowered

% The condition of such a text is the plain test is(me, status(empowered)).
% @rule empowered
known_keyword(empowered, with_text).
fits(Context, Thing, status(empowered)) :- probe(Context, Thing, status(empowered)), trait(Context, Thing, status(empowered)).
