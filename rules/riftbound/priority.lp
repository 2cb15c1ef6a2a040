% Priority and passing (311 to 313, 338, 339, 347).

% Only the player with priority may act, except to add resources for a payment (play/adding.lp).
barred(Action, needs_priority) :- actor(Action, Player), not holds(priority(Player)), not while_paying(Action).
barred(Action, game_over) :- actor(Action, _), game_over.

% So only their actions are listed, unless the refused ones are wanted too.
may_try(Player) :- holds(priority(Player)).
may_try(Player) :- player(Player), explaining.

barred(Action, needs_own_turn) :- own_turn_only(Action), actor(Action, Player), not holds(turn(Player)).

taken(Action) :- does(Action).
drops(priority(Player)) :- taken(_), holds(priority(Player)).

adds(priority(Player)) :- gets_priority(Player).
queued(95, await) :- gets_priority(_).

% ---- Passing

offered(pass(Player)) :- may_try(Player).
actor(pass(Player), Player) :- candidate(pass(Player)).

% With no chain and no showdown there is nothing to pass in, except for an invited teammate, who hands the turn back.
barred(pass(Player), nothing_to_pass) :- candidate(pass(Player)), neutral_open, holds(turn(Player)).
queued(80, settle) :- taken(pass(_)), neutral_open.

% On a chain, priority goes round. When everyone has passed in a row, the newest item resolves.
passes_priority(Player) :- taken(pass(Player)), closed.
has_passed(Player) :- passes_priority(Player).
has_passed(Player) :- holds(passed(Player)).
all_passed :- has_passed(_), has_passed(Player) : player(Player).

adds(passed(Player)) :- passes_priority(Player), not all_passed.
gets_priority(Next) :- passes_priority(Player), not all_passed, next_player(Player, Next).
resolves_next :- passes_priority(_), all_passed.
told(passes_priority(Player), passing) :- passes_priority(Player).

queued(60, resolve(Item)) :- resolves_next, newest(Item).
queued(80, settle) :- resolves_next.

drops(passed(Player)) :- resolves_next, holds(passed(Player)).
drops(passed(Player)) :- joins_chain(_), holds(passed(Player)).

% ---- In a team game, the turn player may lend priority to their teammate for one play (316.5.b.1)

offered(invite(Player, Mate)) :- may_try(Player), teammate(Player, Mate).
actor(invite(Player, Mate), Player) :- candidate(invite(Player, Mate)).
own_turn_only(invite(Player, Mate)) :- candidate(invite(Player, Mate)).
barred(invite(Player, Mate), invite_teammate) :- candidate(invite(Player, Mate)), not teammate(Player, Mate).
barred(invite(Player, Mate), inviting_in_main_phase) :- candidate(invite(Player, Mate)), not neutral_open.

gets_priority(Mate) :- does(invite(_, Mate)).
told(invites(Player, Mate), invite_teammate) :- does(invite(Player, Mate)).
