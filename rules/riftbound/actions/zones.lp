% Going from one zone to another.

% @rule killing
proposed(kill(Object), Cause) :- acts(Item, kill, Object, Cause), on_board(Object), not holds(noted(Item, imposed, yes)).

% A player whom another's spell makes kill has not killed with a spell (the Origins FAQ).
% @rule responsibility
proposed(kill(Object), by(Player, game, Step)) :-
    holds(noted(Item, imposed, yes)), acts(Item, kill, Object, by(Player, _, Step)), on_board(Object).

% @rule changing_zones
proposed(send(Object, hand), Cause) :- acts(Item, return_to_hand, Object, Cause), not negated(Item, Object).

% @rule banishing
proposed(send(Object, banishment), Cause) :- acts(Item, banish, Object, Cause), not negated(Item, Object).

% @rule changing_zones
proposed(send(Object, Zone), Cause) :- acts(_, put_in(Zone), Object, Cause).
proposed(send(Object, deck), Cause) :- acts(_, put_on_top, Object, Cause).

% @rule discarding
proposed(discard(Card), Cause) :- acts(_, discard, Card, Cause), holds(in(Card, hand)).

% @rule recycling
proposed(recycle(Object), Cause) :- acts(_, recycle, Object, Cause).

% @rule events
about(kill(Object), (die; leave), Object) :- event(kill(Object)).
about(send(Object, Zone), send, Object) :- event(send(Object, Zone)).
about(send(Object, Zone), leave, Object) :- event(send(Object, Zone)), on_board(Object).
about(discard(Card), discard, Card) :- event(discard(Card)).
about(recycle(Object), recycle, Object) :- event(recycle(Object)).
about(recycle(Object), leave, Object) :- event(recycle(Object)), on_board(Object).

% sent(Object, Zone): it goes to that zone in this step.
% dies(Object): it is killed in this step.
% @rule killing
dies(Object) :- happens(kill(Object), _), on_board(Object).
sent(Object, trash) :- dies(Object).
occurs(die, Object) :- dies(Object).
told(dies(Object), killing) :- dies(Object).

% Deaths and discards are replaced as events. This is for the other ways to a trash.
% kept_from_trash(Card): it is banished where it would go to the trash.
% @rule replacing
kept_from_trash(Card) :- ruled(Player, banishes_instead_of_trash, _), owner(Card, Player), not holds(in(Card, deck)).
diverted_from_trash(Card) :- kept_from_trash(Card), happens(send(Card, trash), _).
sent(Card, banishment) :- diverted_from_trash(Card).

% @rule changing_zones
sent(Object, Zone) :- happens(send(Object, Zone), _), not diverted_from_trash(Object).
occurs(send, Object) :- happens(send(Object, _), _).
told(goes_to(Object, Zone), changing_zones) :- happens(send(Object, Zone), _), Zone != banishment.
told(goes_to(Object, banishment), banishing) :- happens(send(Object, banishment), _).

% @rule discarding
sent(Card, trash) :- happens(discard(Card), _).
occurs(discard, Card) :- happens(discard(Card), _).
told(discarded(Card), discarding) :- happens(discard(Card), _).

% ---- In its new zone it is a new object, and remembers nothing

% A token ceases to exist anywhere but on the board or the chain.
% vanishes(Object): the token ceases to exist in this step.
% @rule tokens_vanish
vanishes(Object) :- sent(Object, Zone), token(Object), Zone != chain.
adds(in(Object, Zone)) :- sent(Object, Zone), not vanishes(Object).
adds(in(Object, gone)) :- vanishes(Object).

% departs(Object): it leaves its zone in this step.
% @rule changing_zones, new_object
departs(Object) :- sent(Object, _).
slight_change :- departs(_).
board_changed :- departs(Object), in_play(Object), not rune(Object).
drops(in(Object, Zone)) :- departs(Object), holds(in(Object, Zone)).
drops(at(Object, Place)) :- departs(Object), holds(at(Object, Place)).
drops(depth(Object, Depth)) :- departs(Object), holds(depth(Object, Depth)).
drops(controls(Player, Object)) :- departs(Object), holds(controls(Player, Object)).
drops(status(Object, Status)) :- departs(Object), holds(status(Object, Status)).
drops(damage(Object, Damage)) :- departs(Object), holds(damage(Object, Damage)).
drops(lasting(N, Object, Change, Until)) :- departs(Object), holds(lasting(N, Object, Change, Until)).
drops(attached(Object, Unit)) :- departs(Object), holds(attached(Object, Unit)).
drops(attached(Gear, Object)) :- departs(Object), holds(attached(Gear, Object)).

% Whatever pointed to the old object has lost it.
% @rule changing_zones
mentions(Holder, Object) :- departs(Object), holds(noted(Holder, _, Object)).
mentions(Holder, Object) :- departs(Object), holds(item(Holder, _, Object, _, _)).
mentions(Holder, Object) :- departs(Object), holds(delayed(Holder, Object, _, _, _)).
adds(lost(Holder, Object)) :- mentions(Holder, Object), not leaves(Holder), not ends(Holder), not regains(Holder, Object).

% A later choice or event may come upon the new object.
% @rule changing_zones
adds(found(Holder, Name, Object)) :-
    holds(lost(Holder, Object)), adds(noted(Holder, Name, Object)), not departs(Object), not old_news(Holder, Name, Object).
drops(found(Holder, Name, Object)) :- holds(found(Holder, Name, Object)), departs(Object).
drops(found(Holder, Name, Object)) :- holds(found(Holder, Name, Object)), leaves(Holder).
drops(found(Holder, Name, Object)) :- holds(found(Holder, Name, Object)), ends(Holder).
drops(noted(Holder, last(Object), Last)) :-
    holds(found(Holder, _, Object)), holds(noted(Holder, last(Object), Last)), departs(Object),
    happens(Event, by(_, _, step(Holder, _))), about(Event, _, Object).

% last_known(Object, Trait): a trait of an object that leaves its zone in this step.
% @rule looking_back
last_known(Object, might(Might)) :- departs(Object), might(Object, Might).
last_known(Object, controller(Player)) :- departs(Object), controller(Object, Player).
last_known(Object, place(Place)) :- departs(Object), holds(at(Object, Place)).
last_known(Object, energy(Energy)) :- departs(Object), card(Object, Card), printed_cost(Card, Energy, _).
pictured(Object) :- departs(Object), on_board(Object).
last_known(Object, Trait) :- departs(Object), on_board(Object), feature(Object, Trait).

% @rule looking_back
adds(noted(Item, last(Object), Last)) :-
    happens((kill(Object); send(Object, _); discard(Object); recycle(Object)), by(_, _, step(Item, _))), last_known(Object, Last).
