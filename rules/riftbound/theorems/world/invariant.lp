% What is true of every position that a game can reach. Every theorem assumes all of it before the step, and
% one-priority, no-focus-when-neutral and well-formed between them prove all of it after the step.
% A set-up has no priority, focus, chain or fight, so it holds there, and by induction everywhere.

:- flaw(now, _, _), not world_lifted(invariant).

flaw(Time, priority, "Two players have priority.") :- moment(Time), #count { Player : state(Time, priority(Player)) } > 1.
flaw(Time, priority, "Somebody has priority while the game is busy.") :-
    state(Time, priority(_)), not state(Time, doing(await)), not state(Time, winner(_)).
flaw(Time, priority, "A pause is put off until later.") :- state(Time, waiting(_, await)).

flaw(Time, focus, "Somebody has focus with no showdown on.") :- state(Time, focus(_)), not state(Time, showdown(_)).
flaw(Time, focus, "Two players have focus.") :- moment(Time), #count { Player : state(Time, focus(Player)) } > 1.

flaw(Time, form, "Two showdowns are on.") :- moment(Time), #count { Place : state(Time, showdown(Place)) } > 1.
flaw(Time, form, "It is the turn of two players.") :- moment(Time), #count { Player : state(Time, turn(Player)) } > 1.
flaw(Time, form, "Two players contest one battlefield.") :-
    moment(Time), site(Site), #count { Player : state(Time, contested(Site, Player)) } > 1.
flaw(Time, form, "Two items have one place on the chain.") :-
    state(Time, rank(Item, Rank)), state(Time, rank(Other, Rank)), Item < Other.
flaw(Time, form, "Two players are to keep priority.") :-
    moment(Time), #count { Player : state(Time, keeps_priority(Player)) } > 1.
flaw(Time, form, "A player is to keep priority that somebody has.") :- state(Time, keeps_priority(_)), state(Time, priority(_)).
flaw(Time, form, "Somebody has priority while an item is pending.") :- state(Time, pending(_)), state(Time, priority(_)).
flaw(Time, form, "Somebody has passed focus with no showdown on.") :- state(Time, passed_focus(_)), not state(Time, showdown(_)).

being_activated(Time, Item) :- state(Time, pending(Item)), state(Time, item(Item, activated, _, _, _)).
flaw(Time, form, "Two abilities are being activated.") :- being_activated(Time, Item), being_activated(Time, Other), Item < Other.
flaw(Time, form, "An ability is activated while a player is to keep priority.") :-
    being_activated(Time, _), state(Time, keeps_priority(_)).
