% Priority, passing and the turn, as far as abilities need them.

% The fact `priority` also names a player who is paying, though nobody has priority then.
has_priority(Player) :- holds(priority(Player)), not paying(_, _), not game_over.
may_try(Player) :- holds(priority(Player)).
may_try(Player) :- player(Player), explaining.

barred(Root, game_over) :- actor(Root, _), game_over.
barred(Root, needs_priority) :- actor(Root, Player), not has_priority(Player), not paying(_, _).

drops(priority(Player)) :- taken(_), holds(priority(Player)).
adds(priority(Player)) :- acts_next(Player).
queued(priority, await) :- acts_next(_).

% Before a player gets priority, the dead go, and then what has triggered is put on the stack.
settling(Player) :- doing(settle(Player)).
queued(settling, settle(Player)) :- settling(Player), dying(_).
queued(settling, settle(Player)) :- settling(Player), unstacked(_, _), not game_over.
acts_next(Player) :- settling(Player), not dying(_), not unstacked(_, _).
acts_next(Player) :- settling(Player), not dying(_), game_over.

main_phase(Player) :- holds(turn(Player)), holds(phase((main; postcombat))).
sorcery_time(Player) :- main_phase(Player), not waiting_item(_).

% ---- Passing

offered(pass(Player)) :- may_try(Player).
actor(pass(Player), Player) :- candidate(pass(Player)).
cannot_pass :- not has_priority(_).
told(passes(Player), passing) :- taken(pass(Player)).

both_passed :- taken(pass(Player)), other(Player, Other), holds(passed(Other)).
adds(passed(Player)) :- taken(pass(Player)), not both_passed.
acts_next(Other) :- taken(pass(Player)), other(Player, Other), not both_passed.
drops(passed(Player)) :- both_passed, holds(passed(Player)).

% Any action, even a mana ability, means that the players have not passed in a row.
drops(passed(Player)) :- does((cast(_, _); activate(_, _, _))), holds(passed(Player)).

queued(resolving, resolve(Item)) :- both_passed, newest(Item).
queued(settling, settle(Player)) :- both_passed, newest(_), holds(turn(Player)).
milestone(resolve) :- both_passed, newest(_).

% ---- The turn

phase((upkeep; main; combat; postcombat; end)).
next_phase(upkeep, main).
next_phase(main, combat).
next_phase(combat, postcombat).
next_phase(postcombat, end).
next_phase(end, upkeep).

phase_becomes(Next) :- both_passed, not newest(_), holds(phase(Phase)), next_phase(Phase, Next).
drops(phase(Phase)) :- phase_becomes(_), holds(phase(Phase)).
adds(phase(Phase)) :- phase_becomes(Phase).
drops(mana(Player, N)) :- phase_becomes(_), holds(mana(Player, N)).
queued(settling, settle(Player)) :- phase_becomes(Phase), Phase != upkeep, holds(turn(Player)).
told(phase_begins(Phase), phases) :- phase_becomes(Phase).

turn_begins(Next) :- phase_becomes(upkeep), holds(turn(Player)), other(Player, Next).
queued(settling, settle(Player)) :- turn_begins(Player).
told(turn_begins(Player), phases) :- turn_begins(Player).
milestone(turn) :- turn_begins(_).

adds(turn(Player)) :- turn_begins(Player).
drops(turn(Player)) :- turn_begins(_), holds(turn(Player)).
drops(status(Object, tapped)) :- turn_begins(Player), controller(Object, Player).
drops(just_arrived(Object)) :- turn_begins(Player), controller(Object, Player).
drops(damage(Object, N)) :- turn_begins(_), holds(damage(Object, N)).
drops(this_turn(Object, Change, Time)) :- turn_begins(_), holds(this_turn(Object, Change, Time)).
drops(loyalty_used(Object)) :- turn_begins(_), holds(loyalty_used(Object)).
