% One step from the open position, and the position after it. state(now, Fact) is before, and state(next, Fact) after.

in_scope(6, "One step: any legal action or answer, or any task of the turn, a cleanup, the chain, a showdown or combat.").
in_scope(20, "Left out: paying, assigning combat damage, steps that queue over six tasks, replacement effects, and all other card text.").

task((await; settle; win; deaths; designate; lose_control; tidy; contest; close_chain; close_showdown)).
task(step((awaken; beginning; scoring; channel; draw; main; ending; expiration; expired))).
task(combat((cleanup; result; control; end))).
task(open_combat(Site)) :- site(Site).
task((finalize(Item); resolve(Item); finish(Item))) :- link(Item).
task(perform(Item, Step, Verb, Whom)) :- link(Item), makes(card, charm_1, Ability), effect(Ability, Step, Verb, Whom), vary(moves).
task(decide(Player, open_showdown)) :- anyone(Player).
task(decide(Player, finalize(Item))) :- anyone(Player), link(Item).

could(doing(Task)) :- task(Task).
:- #count { Task : holds(doing(Task)) } != 1.

% Up to two tasks wait their turn. What is about an item or a decision comes at once, so it is never among them.
could(waiting(1..2, Task)) :- task(Task), Task = (await; settle; step(_); combat(_)).
:- Height = 1..2, #count { Task : holds(waiting(Height, Task)) } > 1.
:- holds(waiting(2, _)), not holds(waiting(1, _)).

:- holds(doing((finalize(Item); resolve(Item); finish(Item); perform(Item, _, _, _)))), not is_item(Item).
:- holds(doing(finalize(Item))), not holds(pending(Item)).
:- holds(doing(decide(Player, finalize(Item)))), not holds(item(Item, _, _, _, Player)).
:- holds(doing(decide(_, finalize(Item)))), not holds(pending(Item)).
:- holds(doing(perform(Item, _, _, _))), not holds(item(Item, card, charm_1, _, _)).
:- holds(doing(perform(Item, Step, Verb, Whom))), holds(item(Item, _, _, Ability, _)), not effect(Ability, Step, Verb, Whom).
:- holds(doing(decide(Player, _))), not player(Player).

% ---- What a player can try. The rules say which of these are legal.

spot((base; left; right)).
aim(Root, with(Root, target(1, 1), Unit)) :- attempt(Root), piece(Unit, stand_in).

attempt((pass(Player); end_turn(Player); concede(Player))) :- anyone(Player).
attempt(invite(Player, Other)) :- anyone(Player), anyone(Other), Player != Other.
attempt(move(Player, Unit, Place)) :- anyone(Player), piece(Unit, stand_in), spot(Place).
attempt(play(Player, Card)) :- anyone(Player), piece(Card, _).
attempt(activate(Player, (ballista; seal), 1)) :- anyone(Player).
attempt(hide(Player, knight)) :- anyone(Player), vary(keywords).
attempt(answer(Player, Decision)) :- task(decide(Player, Decision)).

tries(Root, Root) :- attempt(Root).
tries(Root, with(Root, place(card), Place)) :-
    attempt(Root), Root = (play(_, (knight; squire)); answer(_, finalize(_))), spot(Place).
tries(Root, with(Root, place(facedown), Site)) :- attempt(Root), Root = hide(_, _), site(Site).
tries(Root, with(Root, place(showdown), Site)) :- attempt(Root), Root = answer(_, open_showdown), site(Site).
tries(Root, Action) :- aim(Root, Action), Root = activate(_, ballista, _).
tries(Root, with(Action, place(1, 1), Place)) :- aim(Root, Action), Root = play(_, charm_1), spot(Place).
tries(Root, with(Root, remark(along), squire)) :- attempt(Root), Root = move(_, knight, _).

% A theorem about what is legal asks about actions with considered/2, and one about a step lets one be taken.
judging.
{ does(Root, Action) : tries(Root, Action) } 1 :- not vary(no_step).
{ does(Root, Action) : tries(Root, Action) } 1 :- world_lifted(actions).
{ considered(Root, Action) : tries(Root, Action) } 1 :- world_lifted(actions).
considered(Root, Action) :- does(Root, Action).
asked(Root, Root) :- considered(Root, _).
asked(Root, Action) :- considered(Root, Action).
asked(Root, Action) :- asked(Root, with(Action, _, _)).

pauses :- holds(doing((await; decide(_, _)))).
:- does(_, Action), not legal(Action).
:- does(_, _), not pauses.
:- does(Root, _), holds(doing(decide(Player, Decision))), Root != answer(Player, Decision).
:- pauses, not does(_, _), not vary(no_step).

moment((now; next)).
state(now, Fact) :- holds(Fact).
state(next, Fact) :- holds(Fact), not drops(Fact).
state(next, Fact) :- adds(Fact).

% The grounder would otherwise try every task at every height. `prove` keeps adds(waiting(Height, _)) to these.
stack_room(1..7).
:- #count { Order, Task : queued(Order, Task) } > 6.
