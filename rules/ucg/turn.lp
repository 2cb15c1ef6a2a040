% The seven phases. The game rests in each, so that a scenario can ask what is allowed there.

phase((ready; dawn; draw; primary; encounter; dusk; cleanup)).
next_phase(ready, dawn).
next_phase(dawn, draw).
next_phase(draw, primary).
next_phase(primary, encounter).
next_phase(encounter, dusk).
next_phase(dusk, cleanup).
next_phase(cleanup, ready).

offered(end_phase(Player)) :- holds(turn(Player)).
barred(end_phase(Player), own_turn_ends) :- candidate(end_phase(Player)), not holds(turn(Player)).
barred(end_phase(Player), sequence_first) :- candidate(end_phase(Player)), waiting_item(_).

% Neither a change of phase nor a change of turn opens a Sequence.
phase_becomes(Next) :- does(end_phase(_)), holds(phase(Phase)), next_phase(Phase, Next).
drops(phase(Phase)) :- phase_becomes(_), holds(phase(Phase)).
adds(phase(Phase)) :- phase_becomes(Phase).
queued(next_phase, begin_phase) :- phase_becomes(_).
told(phase_begins(Phase), phase_change) :- phase_becomes(Phase).

turn_passes(Player, Next) :- phase_becomes(ready), holds(turn(Player)), other(Player, Next).
drops(turn(Player)) :- turn_passes(Player, _).
drops(resource_played) :- turn_passes(_, _).
adds(turn(Next)) :- turn_passes(_, Next).
told(turn_begins(Next), turn_change) :- turn_passes(_, Next).
milestone(turn) :- turn_passes(_, _).

begins(Phase, Player) :- doing(begin_phase), holds(phase(Phase)), holds(turn(Player)).
queued(settling, settle) :- begins(_, _).
unsure(damage_lasts(Card)) :- begins(ready, _), holds(damage(Card, _)), in_play(Card).

% Nor do the changes of zone at Dawn, or the draw.
refreshes(Card, active) :- begins(dawn, Player), owner(Card, Player), holds(in(Card, exhausted)).
refreshes(Card, reserve) :- begins(dawn, Player), owner(Card, Player), holds(in(Card, expended)).
goes(Card, Zone) :- refreshes(Card, Zone).
told(goes(Card, Zone), dawn_zone_changes) :- refreshes(Card, Zone).

adds(draw_due) :- begins(draw, _).
unsure(assimilates(Card)) :- begins(draw, Player), power(Card, _), owner(Card, Player), holds(in(Card, shadow)).

% ---- A phase's triggers come one at a time, the turn player's first

adds(due(Text, Player)) :- begins(Phase, _), trigger_text(Card, Text, Phase), in_play(Card), not holds(in(Card, effects)), owner(Card, Player).

settling :- doing(settle).
turn_player_due :- holds(due(_, Player)), holds(turn(Player)).
fires(Text, Player) :- settling, holds(due(Text, Player)), holds(turn(Player)).
fires(Text, Player) :- settling, holds(due(Text, Player)), not turn_player_due.
unsure(order_of_triggers(Player)) :- fires(Text, Player), fires(Other, Player), Text < Other.
drops(due(Text, Player)) :- fires(Text, Player).

triggers(Card, Text, Player) :- fires(Text, Player), text_of(Card, Text), in_play(Card).
unsure(trigger_left_play(Card)) :- fires(Text, _), text_of(Card, Text), not in_play(Card).
starts(triggered, Card, Text, Player) :- triggers(Card, Text, Player).
told(triggers(Card), phase_triggers) :- triggers(Card, _, _).

% The table allows a Sequence at Dusk, when nobody can Ignition. So it is taken that a trigger can be answered.
answerable :- triggers(_, _, _), holds(phase(Phase)), may_sequence(Phase, _).
told(opens_sequence(Card), triggers_can_be_answered) :- triggers(Card, _, _), answerable.
assumes(triggers_can_be_answered) :- triggers(_, _, _), answerable.
queued(sequence, work_through) :- triggers(_, _, _), not answerable.

draws(Player) :- settling, not fires(_, _), holds(draw_due), holds(turn(Player)).
drops(draw_due) :- settling, not fires(_, _).

acts_next(Player) :- settling, not fires(_, _), holds(turn(Player)).
