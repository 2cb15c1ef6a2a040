% When a player may Ignition, and when Sequence.

whose(Player, own_turn) :- holds(turn(Player)).
whose(Player, other_turn) :- player(Player), not holds(turn(Player)).

% The two tables. Every other cell says no.
may_ignite((dawn; primary; encounter), own_turn).
may_sequence((dawn; primary; encounter; dusk), (own_turn; other_turn)).

ignition_time(Player) :- whose(Player, Turn), holds(phase(Phase)), may_ignite(Phase, Turn).
sequence_time(Player) :- whose(Player, Turn), holds(phase(Phase)), may_sequence(Phase, Turn).

barred(ignite(Player, Card), ignition_table) :- candidate(ignite(Player, Card)), not ignition_time(Player).
barred(sequence(Player, Card), sequence_table) :- candidate(sequence(Player, Card)), not sequence_time(Player).

% An Ignition opens, and a Sequence answers. Nothing is answered once it has begun to resolve.
window :- waiting_item(_), doing(await).
barred(ignite(Player, Card), sequence_first) :- candidate(ignite(Player, Card)), waiting_item(_).
barred(sequence(Player, Card), nothing_to_answer) :- candidate(sequence(Player, Card)), not window.
barred(sequence(Player, Card), needs_free_zone) :- candidate(sequence(Player, Card)), free_zones(Player, 0).
barred(sequence(Player, Card), has_passed) :- candidate(sequence(Player, Card)), holds(passed(Player)).

% ---- Which cards

slow(Root) :- plays_card(Root, Card), owner(Card, _), not trait(Card, immediate).
barred(Root, immediate_at_dawn) :- slow(Root), holds(phase(dawn)).

% The sources tie card types to phases, but do not say how.
barred(Root, slow_cards_in_primary) :- slow(Root), holds(phase(encounter)).
barred(sequence(Player, Card), slow_cards_in_primary) :- slow(sequence(Player, Card)), not holds(phase(dawn)).

% ---- Alternate Costs and Support are neither Ignitions nor Sequences, and the sources give them no time

at_once(play(Player, Card), Player) :- candidate(play(Player, Card)).
at_once(use(Player, Card), Player) :- candidate(use(Player, Card)).
barred(Root, timed_like_an_ignition) :- at_once(Root, Player), not ignition_time(Player).
barred(Root, timed_like_an_ignition) :- at_once(Root, _), waiting_item(_).

% ---- A refusal rests on an assumption if no rule of the book refuses the action too

assumption((slow_cards_in_primary; timed_like_an_ignition; newest_resolves_first; triggers_can_be_answered)).
barred_by_book(Root) :- barred(Root, Rule), not assumption(Rule).
assumes(Rule) :- barred(Root, Rule), assumption(Rule), not barred_by_book(Root).
