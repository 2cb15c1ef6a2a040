% The turn and its phases. Nobody gets priority between steps unless something starts a chain.

% @rule phases
follows(ending, expiration).
follows(expiration, expired).
follows(awaken, beginning).
follows(beginning, scoring).
follows(scoring, channel).
follows(channel, draw).
follows(draw, main).

% phase(Phase): a phase that a scenario can name.
% @rule phases
phase((awaken; beginning; channel; draw; main; ending)).
rule_of_phase(awaken, awaken_phase; beginning, beginning_step; channel, channel_phase; draw, draw_phase).
rule_of_phase(main, main_phase; ending, ending_step).

% @rule phases
queued(cleanup, settle) :- doing(step(Step)), Step != expired.
queued(next_step, step(Next)) :- doing(step(Step)), follows(Step, Next).

% A phase that is skipped has none of its steps, and nothing triggers on it.
% step_skipped(Step): this step of the turn is skipped.
% @rule skipping
part_of_phase(Phase, Phase) :- phase(Phase).
part_of_phase(scoring, beginning).
step_skipped(Step) :- doing(step(Step)), part_of_phase(Step, Phase), holds(turn(Player)), ruled(Player, skips(Phase), _).
told(skips_phase(Player, Phase), skipping) :- step_skipped(Phase), phase(Phase), holds(turn(Player)).
unsure(skips_phase(Player, Phase)) :- step_skipped(Phase), Phase = (main; ending), holds(turn(Player)).

% @rule phases
begins(Phase) :- doing(step(Phase)), phase(Phase), not step_skipped(Phase).
adds(phase(Phase)) :- begins(Phase).
drops(phase(Old)) :- begins(_), holds(phase(Old)).
told(phase_begins(Phase, Player), Rule) :- begins(Phase), holds(turn(Player)), rule_of_phase(Phase, Rule).
board_changed :- begins(_).

% What triggers at the start of a phase does so now. The end of the turn is the start of the Ending Phase.
% @rule beginning_step, main_phase, ending_step
occurs(start_of(Phase), Player) :- begins(Phase), holds(turn(Player)).

% ---- The start of the turn

% @rule awaken_phase
proposed(ready(Object), by(Player, game, none)) :-
    doing(step(awaken)), holds(turn(Player)), holds(status(Object, exhausted)), controller(Object, Player),
    not step_skipped(awaken), not ruled(Object, skips(awaken), _).

% @rule holding
scores(Player, Battlefield, hold) :-
    doing(step(scoring)), holds(turn(Player)), battlefield(Battlefield), holds(controls(Player, Battlefield)),
    not step_skipped(scoring).

% channel_due(Player): the player channels for their Channel Phase in this step.
% @rule channel_phase
channel_due(Player) :- doing(step(channel)), holds(turn(Player)), not step_skipped(channel), not channel_to_order(Player).
proposed(channel(Player, Count + Extra, ready), game) :-
    channel_due(Player), Count = #min { 2; N : ruled(Player, channels_only(N), _) }, Extra = #count { 1 : extra_rune(Player) }.

% @rule draw_phase
proposed(draw(Player, 1), game) :- doing(step(draw)), holds(turn(Player)), not step_skipped(draw), not no_first_draw.

% pools_empty: Rune Pools empty in this step.
% @rule emptying_pools
pools_empty :- doing(step(main)), not pools_spared.
pools_spared :- in_force(pools_empty_with_the_draw_phase), holds(turn(Player)), ruled(Player, skips(draw), _).

% ---- Ending the turn

% @rule ending_the_turn
offered(end_turn(Player)) :- may_try(Player).
actor(end_turn(Player), Player) :- candidate(end_turn(Player)).
own_turn_only(end_turn(Player)) :- candidate(end_turn(Player)).
barred(end_turn(Player), ending_the_turn) :- candidate(end_turn(Player)), not neutral_open.

% @rule ending_the_turn
queued(next_step, step(ending)) :- does(end_turn(_)).

% Units heal at the moment when effects for "this turn" run out.
% @rule expiration_step
proposed(heal(Unit), game) :- doing(step(expiration)), holds(damage(Unit, _)).
expires(this_turn) :- doing(step(expiration)).

% @rule emptying_pools
pools_empty :- doing(step(expiration)).

% @rule stun_ends
stun_ends :- doing(step(expiration)), not in_force(stun_ends_before_ending_triggers).
stun_ends :- doing(step(ending)), in_force(stun_ends_before_ending_triggers).
drops(status(Unit, stunned)) :- stun_ends, holds(status(Unit, stunned)).
board_changed :- doing(step(expiration)).

% If that started a chain, things expire once more.
% @rule expiring_again
adds(expiring) :- doing(step(expiration)).
drops(expiring) :- holds(expiring), chain_opens(_).
drops(expiring) :- holds(expiring), doing(step(expired)).
expires_again :- doing(step(expired)), not holds(expiring), not in_force(expiration_happens_once).
queued(next_step, step(expiration)) :- expires_again.

% turn_passes: the turn ends in this step.
% @rule next_turn
turn_passes :- doing(step(expired)), not expires_again.
queued(next_step, step(awaken)) :- turn_passes.
adds(turn(Next)) :-
    turn_passes, holds(turn(Player)), next_player(Player, Next), not extra_turn_due(_, _), not holds(regular_turn(_)).
drops(turn(Player)) :- turn_passes, holds(turn(Player)).

% What was remembered about the turn is forgotten.
% @rule next_turn
drops(scored(Player, Battlefield)) :- turn_passes, holds(scored(Player, Battlefield)).
drops(out_of_reach(Battlefield)) :- turn_passes, holds(out_of_reach(Battlefield)).
drops(played(Player, N, Card)) :- turn_passes, holds(played(Player, N, Card)).
drops(status(Object, this_turn(What))) :- turn_passes, holds(status(Object, this_turn(What))).
expires(this_turn) :- turn_passes, not in_force(expiration_happens_once).

% ---- Additional turns. The newest is taken first, and then play goes on from the last regular turn.

% @rule additional_turns
adds(extra_turn(Last + 1, Player)) :- acts(_, extra_turn, Player, _), Last = #max { 0; N : holds(extra_turn(N, _)) }.
told(gets_extra_turn(Player), additional_turns) :- acts(_, extra_turn, Player, _).

% @rule additional_turns
extra_turn_due(N, Player) :-
    turn_passes, holds(extra_turn(N, Player)), N = #max { M : holds(extra_turn(M, Other)), player(Other) }.
adds(turn(Player)) :- extra_turn_due(_, Player).
drops(extra_turn(N, Player)) :- extra_turn_due(N, Player).
adds(regular_turn(Player)) :- extra_turn_due(_, _), holds(turn(Player)), not holds(regular_turn(_)).

% @rule additional_turns
order_resumes(Player) :- turn_passes, holds(regular_turn(Player)), not extra_turn_due(_, _).
adds(turn(Next)) :- order_resumes(Player), next_player(Player, Next).
drops(regular_turn(Player)) :- order_resumes(Player).
