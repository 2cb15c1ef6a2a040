% The game works through an agenda, one task a step. doing(Task) is the task in hand, and waiting(N, Task) is a
% stack of those to come. A step puts new tasks on top with queued(Stage, Task), the earliest stage first.
%
% Two tasks stop the game for a player: `await` (someone may act), and decide(Player, Decision).
% A decision is answered by the action answer(Player, Decision), or by `stall` when it has no legal answer.

% doing(Task): the task of this step.
doing(Task) :- holds(doing(Task)).

drops(doing(Task)) :- doing(Task).

stacked(Height) :- Height = #count { N : holds(waiting(N, _)) }.

% A stage is a name from the game's table, or later(Stage, N), or a place in that table's order.
% queued(Stage, Task): this step puts a task on the agenda, at that stage.
% stage(Stage, Order): a stage's place in the game's one table of them.
queued_at(Order, Task) :- queued(Stage, Task), stage(Stage, Order).
queued_at(Order + N, Task) :- queued(later(Stage, N), Task), stage(Stage, Order).
queued_at(Order, Task) :- queued(Order, Task), Order < ().

first_queued(Order, Task) :- (Order, Task) = #min { (O, T) : queued_at(O, T) }.
adds(doing(Task)) :- first_queued(_, Task).
adds(waiting(Height + Later + 1, Task)) :-
    queued_at(Order, Task), not first_queued(Order, Task), stacked(Height),
    Later = #count { O, T : queued_at(O, T), (O, T) > (Order, Task) }.

adds(doing(Task)) :- holds(waiting(Height, Task)), stacked(Height), not first_queued(_, _).
drops(waiting(Height, Task)) :- holds(waiting(Height, Task)), stacked(Height), not first_queued(_, _).

% deciding(Root, Decision): the root is an answer to that decision.
% decided(Decision): the decision is answered in this step.
% stalled(Decision): the decision has no legal answer, and is passed over.
deciding(answer(Player, Decision), Decision) :- candidate(answer(Player, Decision)).
decided(Decision) :- does(answer(_, Decision)).
stalled(Decision) :- does(stall), doing(decide(_, Decision)).

% Only the decision that the game is waiting for can be answered, and only by the player who must make it.
% @rule not_asked
barred(answer(Player, Decision), not_asked) :- candidate(answer(Player, Decision)), not doing(decide(Player, Decision)).
