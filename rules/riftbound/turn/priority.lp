% Priority and passing.

% Only the player with priority may act, except to add resources for a payment (play/adding.lp).
% @rule needs_priority, game_over
barred(Action, needs_priority) :- actor(Action, Player), not holds(priority(Player)), not while_paying(Action).
barred(Action, game_over) :- actor(Action, _), game_over.

% So only their actions are listed, unless the refused ones are wanted too.
% may_try(Player): this player's actions are listed.
% @rule needs_priority
may_try(Player) :- holds(priority(Player)).
may_try(Player) :- player(Player), explaining.

% @rule needs_own_turn
barred(Action, needs_own_turn) :- own_turn_only(Action), actor(Action, Player), not holds(turn(Player)).

% taken(Action): a player takes the action in this step, or a shortcut passes for them.
% @rule priority
taken(Action) :- does(Action).
drops(priority(Player)) :- taken(_), holds(priority(Player)).

% @rule priority
adds(priority(Player)) :- gets_priority(Player).
queued(priority, await) :- gets_priority(_).

% ---- Passing

% actor(Root, Player): the action is that player's, and needs priority.
% @rule passing
offered(pass(Player)) :- may_try(Player).
actor(pass(Player), Player) :- candidate(pass(Player)).

% With no chain and no showdown there is nothing to pass in, except for an invited teammate, who hands the turn back.
% @rule nothing_to_pass
barred(pass(Player), nothing_to_pass) :- candidate(pass(Player)), neutral_open, holds(turn(Player)).
queued(cleanup, settle) :- taken(pass(_)), neutral_open.

% On a chain, priority goes round. When everyone has passed in a row, the newest item resolves.
% all_passed: everyone has passed priority in a row.
% @rule passing
passes_priority(Player) :- taken(pass(Player)), closed.
has_passed(Player) :- passes_priority(Player).
has_passed(Player) :- holds(passed(Player)).
all_passed :- has_passed(_), has_passed(Player) : player(Player).

% gets_priority(Player): the player has priority after this step.
% @rule passing
adds(passed(Player)) :- passes_priority(Player), not all_passed.
gets_priority(Next) :- passes_priority(Player), not all_passed, next_player(Player, Next).
told(passes_priority(Player), passing) :- passes_priority(Player), not all_passed.

% resolves_next: the newest item is to resolve.
% @rule all_passed
resolves_next :- passes_priority(_), all_passed.
told(passes_priority(Player), all_passed) :- passes_priority(Player), all_passed.

% @rule all_passed
queued(resolving, resolve(Item)) :- resolves_next, newest(Item).
queued(cleanup, settle) :- resolves_next.

% @rule all_passed
drops(passed(Player)) :- resolves_next, holds(passed(Player)).
drops(passed(Player)) :- joins_chain(_), holds(passed(Player)).

% ---- In a team game, the turn player may lend priority to their teammate for one play

% own_turn_only(Root): the action is only for the turn player.
% @rule invite_teammate, inviting_in_main_phase
offered(invite(Player, Mate)) :- may_try(Player), teammate(Player, Mate).
actor(invite(Player, Mate), Player) :- candidate(invite(Player, Mate)).
own_turn_only(invite(Player, Mate)) :- candidate(invite(Player, Mate)).
barred(invite(Player, Mate), invite_teammate) :- candidate(invite(Player, Mate)), not teammate(Player, Mate).
barred(invite(Player, Mate), inviting_in_main_phase) :- candidate(invite(Player, Mate)), not neutral_open.

% @rule invite_teammate, inviting_in_main_phase
gets_priority(Mate) :- does(invite(_, Mate)).
told(invites(Player, Mate), invite_teammate) :- does(invite(Player, Mate)).
