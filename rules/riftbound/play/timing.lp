% When a card may be played, or an ability activated.

% @rule needs_reaction, needs_action
timed(Action, Card) :- announced(Action, Card).
timed(Action, Object) :- activating(Action, _, Object, _).

% @rule action
known_keyword(action, plain).
has_timing(Action, action) :- announced(Action, Card), has(Card, action).
has_timing(Action, action) :- activating(Action, Ability, _, _), speed(Ability, action).

% @rule reaction
known_keyword(reaction, plain).
has_timing(Action, reaction) :- announced(Action, Card), has(Card, reaction).
has_timing(Action, reaction) :- activating(Action, Ability, _, _), speed(Ability, reaction).

% A Reaction may do whatever an Action may.
% @rule reaction
has_timing(Action, action) :- has_timing(Action, reaction).

% While a chain exists, only a Reaction may join it.
% too_slow(Action, Rule): that rule of timing forbids the action, unless Ambush saves it.
% @rule needs_reaction
too_slow(Action, needs_reaction) :- timed(Action, _), closed, not has_timing(Action, reaction).

% In a showdown, only an Action or a Reaction may be played.
% @rule needs_action
too_slow(Action, needs_action) :- timed(Action, _), showdown_state, not has_timing(Action, action).

% @rule needs_reaction, needs_action
barred(Action, Rule) :- too_slow(Action, Rule), not saved_by_ambush(Action).

% Outside chains and showdowns only the turn player has priority (turn/cleanup.lp), so nothing more is needed there.
