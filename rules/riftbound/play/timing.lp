% When a card may be played, or an ability activated (308 to 310, 806, 813).

timed(Action, Card) :- announced(Action, Card).
timed(Action, Object) :- activating(Action, _, Object, _).

moves_at(Action, action) :- announced(Action, Card), has(Card, action).
moves_at(Action, reaction) :- announced(Action, Card), has(Card, reaction).
moves_at(Action, Speed) :- activating(Action, Ability, _, _), speed(Ability, Speed).

% A Reaction may do whatever an Action may.
moves_at(Action, action) :- moves_at(Action, reaction).

% While a chain exists, only a Reaction may join it.
too_slow(Action, needs_reaction) :- timed(Action, _), closed, not moves_at(Action, reaction).

% In a showdown, only an Action or a Reaction may be played.
too_slow(Action, needs_action) :- timed(Action, _), showdown_state, not moves_at(Action, action).

barred(Action, Rule) :- too_slow(Action, Rule), not saved_by_ambush(Action).

% Outside chains and showdowns only the turn player has priority (cleanup.lp), so nothing more is needed there.
