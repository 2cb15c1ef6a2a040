% The turn and its phases (314 to 317). Nobody gets priority between steps unless something starts a chain.

follows(ending, expiration).
follows(expiration, expired).
follows(awaken, beginning).
follows(beginning, scoring).
follows(scoring, channel).
follows(channel, draw).
follows(draw, main).

phase((awaken; beginning; channel; draw; main; ending)).

queued(80, settle) :- doing(step(Step)), Step != expired.
queued(90, step(Next)) :- doing(step(Step)), follows(Step, Next).

begins(Phase) :- doing(step(Phase)), phase(Phase).
adds(phase(Phase)) :- begins(Phase).
drops(phase(Old)) :- begins(_), holds(phase(Old)).
occurs(start_of(Phase), Player) :- begins(Phase), holds(turn(Player)).
told(phase_begins(Phase, Player), phases) :- begins(Phase), holds(turn(Player)).
stirred :- begins(_).

% ---- The start of the turn

proposed(ready(Object), by(Player, game, none)) :-
    doing(step(awaken)), holds(turn(Player)), holds(status(Object, exhausted)), controller(Object, Player).

scores(Player, Battlefield, hold) :-
    doing(step(scoring)), holds(turn(Player)), battlefield(Battlefield), holds(controls(Player, Battlefield)).

proposed(channel(Player, 2, ready), game) :- doing(step(channel)), holds(turn(Player)).
proposed(draw(Player, 1), game) :- doing(step(draw)), holds(turn(Player)).

pools_empty :- doing(step(main)).

% ---- Ending the turn

offered(end_turn(Player)) :- may_try(Player).
actor(end_turn(Player), Player) :- candidate(end_turn(Player)).
own_turn_only(end_turn(Player)) :- candidate(end_turn(Player)).
barred(end_turn(Player), ending_the_turn) :- candidate(end_turn(Player)), not neutral_open.

queued(90, step(ending)) :- does(end_turn(_)).

% Units heal at the moment when effects for "this turn" run out.
proposed(heal(Unit), game) :- doing(step(expiration)), holds(damage(Unit, _)).
expires(this_turn) :- doing(step(expiration)).
pools_empty :- doing(step(expiration)).

stun_ends :- doing(step(expiration)), not in_force(stun_ends_before_ending_triggers).
stun_ends :- doing(step(ending)), in_force(stun_ends_before_ending_triggers).
drops(status(Unit, stunned)) :- stun_ends, holds(status(Unit, stunned)).
stirred :- doing(step(expiration)).

% If that started a chain, things expire once more.
adds(expiring) :- doing(step(expiration)).
drops(expiring) :- holds(expiring), chain_opens(_).
drops(expiring) :- holds(expiring), doing(step(expired)).
expires_again :- doing(step(expired)), not holds(expiring), not in_force(expiration_happens_once).
queued(90, step(expiration)) :- expires_again.

turn_passes :- doing(step(expired)), not expires_again.
queued(90, step(awaken)) :- turn_passes.
adds(turn(Next)) :- turn_passes, holds(turn(Player)), next_player(Player, Next).
drops(turn(Player)) :- turn_passes, holds(turn(Player)).

% What was remembered about the turn is forgotten.
drops(scored(Player, Battlefield)) :- turn_passes, holds(scored(Player, Battlefield)).
drops(out_of_reach(Battlefield)) :- turn_passes, holds(out_of_reach(Battlefield)).
drops(played(Player, N, Card)) :- turn_passes, holds(played(Player, N, Card)).
drops(status(Object, this_turn(What))) :- turn_passes, holds(status(Object, this_turn(What))).
expires(this_turn) :- turn_passes.
