% From the choices to a finalized item, and a permanent's arrival on the board.

% committing(Item): its choices are made in this step.
% @rule finalizing, targeting
committing(Item) :- made(own, Item).
committing(Item) :- decided(finalize(Item)), not chose(may, no).

% chosen_note(Name, Value): a note of a choice that the action makes for its item.
% @rule finalizing, targeting
adds(noted(Item, Name, Value)) :- committing(Item), chosen_note(Name, Value).
told(targets(Item, Object), targeting) :- committing(Item), chose(target(_, _), Object).

% @rule finalizing, targeting
queued(finalizing, finalize(Item)) :- committing(Item), not may_decline_to_pay(Item).

% ---- The legality check
% A cost may not be paid in a way that makes a target illegal. An action where it might is on trial:
% the driver tries its steps as far as this check. If a decision comes before that, a spoiled target gives no verdict.

% @rule paying_with_targets, legality_check
may_be_spoiled(Ability, N) :- aiming(_, _, Ability, N), such_that(Ability, target(N), Filter), not firm(Filter).
firm((yours; friendly; enemy; another; owned; at_battlefield; in_base)).
on_trial(Action) :-
    complete(Root, Action), spends(Action, _, _), aiming(Root, Slot, Ability, N), picked(Action, Slot, _), may_be_spoiled(Ability, N).
on_trial(Action) :- complete(_, Action), spends(Action, Verb, _), Verb != exhaust, targeted(Action, _).

% @rule paying_with_targets, legality_check
queued(legality_check, recheck(Item)) :- committing(Item), does(_, Action), spends(Action, _, _), chose(target(_, _), _).
running(Item) :- doing(recheck(Item)).
rechecked(Item, N, Object) :- doing(recheck(Item)), holds(noted(Item, chosen(_, target(N)), Object)).
seeks(Item, target(N)) :- rechecked(Item, N, _).
spoiled(Object) :- rechecked(Item, N, Object), not matches(Item, target(N), Object).
spoiled(Object) :- rechecked(Item, N, Object), strays(Item, target(N), Object).
spoiled(Object) :- rechecked(Item, _, Object), not still_targets(Item, Object).
undone(needs_target, spoiled_by_payment(Object)) :- spoiled(Object).
unsure(spoiled_after_deciding(Object)) :- spoiled(Object), not trying.
milestone(trial) :- trying, doing((recheck(_); finalize(_))).

% A card that an effect plays, and that cannot be finalized, goes back to where it was.
% @rule legality_check, trigger_without_choices
leaves(Item) :- stalled(finalize(Item)).
sent(Card, Zone) :- stalled(finalize(Item)), holds(item(Item, card, Card, _, _)), holds(noted(Item, from, Zone)), Zone != chain.
told(cannot_finalize(Item), legality_check) :- stalled(finalize(Item)), holds(item(Item, card, _, _, _)).
told(cannot_finalize(Item), trigger_without_choices) :- stalled(finalize(Item)), holds(item(Item, triggered, _, _, _)).

% ---- Finalizing

% @rule finalizing
drops(pending(Item)) :- doing(finalize(Item)).
told(finalized(Item), finalizing) :- doing(finalize(Item)).

% aims_at(Item, Object): the item's choice of that target becomes final in this step.
% @rule targeting_triggers
aims_at(Item, Object) :- doing(finalize(Item)), holds(noted(Item, chosen(_, target(_)), Object)).
occurs(choose, Object) :- aims_at(_, Object).
detail(choose, Object, by, Player) :- aims_at(Item, Object), controller(Item, Player).

% From now on the card counts as played this turn, even if it is countered.
% @rule counts_as_played
counts_as_played(Card, Player) :-
    doing(finalize(Item)), holds(item(Item, card, Card, _, Player)), not is_a(Card, spell), not token(Card).
counts_as_played(Card, Player) :-
    doing(finalize(Item)), holds(item(Item, card, Card, _, Player)), is_a(Card, spell), not in_force(played_means_resolved).
counts_as_played(Card, Player) :- spell_resolved(_, Card, Player), in_force(played_means_resolved).

% cards_played(Player, Count): how many cards the player has played this turn.
% @rule counts_as_played
cards_played(Player, Count) :- player(Player), Count = #count { N : holds(played(Player, N, _)) }.
adds(played(Player, Count + 1, Printed)) :- counts_as_played(Card, Player), card(Card, Printed), cards_played(Player, Count).
adds(status(Card, this_turn(played))) :- counts_as_played(Card, _), doing(finalize(_)).
slight_change :- counts_as_played(_, _).

% An Add ability resolves at once, and its player keeps priority.
% adds_resources(Ability): it has an Add instruction.
% @rule adding_at_once
adds_resources(Ability) :- effect(Ability, _, add(_, _), _).
immediate(Item) :- doing(finalize(Item)), holds(item(Item, Kind, _, Ability, _)), Kind != card, adds_resources(Ability).
queued(resolving, resolve(Item)) :- immediate(Item).

% A triggered one does not wait its turn to be finalized, either.
% @rule adding_at_once
queued(at_once, decide(Player, finalize(Item))) :-
    adds_resources(Ability), new_item(Key, triggered, _, Ability, Player), made(Key, Item), not in_force(add_triggers_wait).
due(9, decide(Player, finalize(Item))) :-
    settling, in_force(add_triggers_wait), adds_resources(Ability), holds(item(Item, triggered, _, Ability, Player)),
    holds(pending(Item)).

% @rule adding_at_once
adds(keeps_priority(Player)) :- immediate(Item), holds(item(Item, activated, _, _, Player)), not payment_waits.
drops(keeps_priority(Player)) :- doing(finalize(Item)), not immediate(Item), holds(keeps_priority(Player)).

% ---- A permanent resolves at once, too

% lands(Item, Card, Player): the permanent is finalized in this step, and so enters the board.
% @rule permanents_resolve
lands(Item, Card, Player) :- doing(finalize(Item)), holds(item(Item, card, Card, none, Player)).
leaves(Item) :- lands(Item, _, _).

% enters(Card, Place, Player): the permanent enters the board there in this step.
% @rule permanents_resolve
enters(Card, To, Player) :-
    lands(Item, Card, Player), holds(noted(Item, place, Place)), means(Player, Place, To), not founds(Card, _, _).
enters(Card, base(Player), Player) :- lands(Item, Card, Player), not holds(noted(Item, place, _)).

% @rule permanents_resolve
adds(at(Card, Place)) :- enters(Card, Place, _).
drops(in(Card, chain)) :- enters(Card, _, _).
arrives(Card) :- enters(Card, _, _).
board_changed :- enters(_, _, _).
told(enters(Card, Place), permanents_resolve) :- enters(Card, Place, _).

% Units enter exhausted and gear ready, unless something says otherwise.
% enters_ready(Card): it enters the board ready.
% @rule entering_exhausted
enters_ready(Card) :- lands(_, Card, _), ruled(Card, enters_ready, _).
enters_ready(Card) :- lands(Item, Card, _), holds(noted(Item, terms, ready)).
adds(status(Card, exhausted)) :- lands(_, Card, _), is_a(Card, unit), not enters_ready(Card).
adds(status(Card, exhausted)) :- lands(Item, Card, _), holds(noted(Item, terms, exhausted)), not enters_ready(Card).
adds(status(Card, exhausted)) :- lands(_, Card, _), ruled(Card, enters_exhausted, _), not enters_ready(Card).

% What counts is where it was played to, wherever it then enters. The rule is on the unit, or on its player.
% played_to(Card, Player, To): where a permanent that enters was played to, wherever it then enters.
% @rule entering_exhausted
played_to(Card, Player, To) :- lands(Item, Card, Player), holds(noted(Item, place, Place)), means(Player, Place, To).
probe(Text, To, Filter) :- ruling(Text, _, enters_ready_at(Filter)), played_to(_, _, To).
enters_ready(Card) :- played_to(Card, Player, To), ruled((Card; Player), enters_ready_at(Filter), Text), meets(Text, To, Filter).

% Triggers on playing a card wait until it has resolved.
% fully_played(Item, Card, Player): the card finishes being played in this step, by resolving.
% @rule play_triggers
fully_played(Item, Card, Player) :- lands(Item, Card, Player).
fully_played(Item, Card, Player) :- spell_resolved(Item, Card, Player).
occurs(play, Card) :- fully_played(_, Card, _).
detail(play, Card, by, Player) :- fully_played(_, Card, Player).
detail(play, Card, there, Place) :- enters(Card, Place, _).
detail(play, Card, there, Battlefield) :- spell_resolved(Item, Card, _), holds(noted(Item, from, facedown(Battlefield))).
detail(play, Card, from, Zone) :- fully_played(Item, Card, _), holds(noted(Item, from, Zone)).
detail(play, Card, paid, Word) :- fully_played(Item, Card, _), holds(noted(Item, paid, Word)).
