% Putting triggered abilities on the chain, in order.

% Players put their triggers on the chain in turn order. As a combat opens, the attacker is first and the defender last.
% @rule ordering_triggers
placing_order(Player, Seats) :- turn_order(Player, Seats), not combat_just_opened.

% @rule combat_chain
placing_order(Player, Seats) :-
    combat_just_opened, holds(combat(_, Attacker, Defender)), seats_on(Attacker, Player, Seats), Player != Defender.
placing_order(Defender, 4) :- combat_just_opened, holds(combat(_, _, Defender)).

% Before those come, in turn order, what triggers on the start of a fight and on its own object's death.
% @rule leaving_triggers, combat_chain
goes_on_first(watch(Text, Verb, Place)) :-
    combat_just_opened, fires(watch(Text, Verb, Place), _, _, _), Verb = (showdown_begins; combat_begins).
goes_on_first(watch(Text, die, Source)) :- deathknell(Ability), fires(watch(Text, die, Source), Ability, Source, _).
goes_on_first(watch(Text, die, Source)) :-
    trigger(Ability, die, me), fires(watch(Text, die, Source), Ability, Source, _), not in_force(only_deathknell_comes_first).

% chain_order(Watch, Player, Order): when, among this step's triggers, that player puts it on the chain.
% @rule ordering_triggers
chain_order(Watch, Player, Seats - 4) :- goes_on_first(Watch), fires_for(Watch, Player), turn_order(Player, Seats).
chain_order(Watch, Player, Order) :- fires_for(Watch, Player), placing_order(Player, Order), not goes_on_first(Watch).

% firing(Key, Watch, Player): the trigger becomes that player's item of that key.
% @rule ordering_triggers
firing((Order, Watch), Watch, Player) :- chain_order(Watch, Player, Order).

% @rule triggering
new_item(Key, triggered, Source, Ability, Player) :- firing(Key, Watch, Player), fires(Watch, Ability, Source, _).
new_note(Key, Name, Value) :- firing(Key, Watch, _), note(Watch, Name, Value).
new_note(Key, last(Object), Last) :- firing(Key, watch(_, Verb, Object), _), looks_back_on(Verb), last_known(Object, Last).
adds(lost(Item, Object)) :- firing(Key, Watch, _), made(Key, Item), gone_from(Watch, Object).
adds(found(Item, Name, Object)) :- firing(Key, Watch, _), made(Key, Item), anew(Watch, Name, Object), not departs(Object).
told(triggers(Source, Player, Key), triggering) :- new_item(Key, triggered, Source, _, Player).

% ---- A player with several at once chooses their order

% @rule ordering_triggers
batch_of(Wave, First) :-
    firing((Wave, _), _, _), #count { Key : firing((Wave, Key), _, _) } > 1, First = #min { N : made((Wave, _), item(N)) }.
adds(unordered(Item, Batch)) :- firing((Wave, Key), _, _), made((Wave, Key), Item), batch_of(Wave, Batch).

% @rule ordering_triggers
ordering(Root, Item) :- deciding(Root, order_triggers(Batch)), holds(unordered(Item, Batch)).
slot(Root, (1, 0), order) :- ordering(Root, _).
in_order(Root, order) :- ordering(Root, _).
how_many(Root, order, Count, Count) :- ordering(Root, _), Count = #count { Item : ordering(Root, Item) }.
fault(Root, order, ordering_triggers) :- ordering(Root, _).
considers(Root, order, Item) :- ordering(Root, Item).

% The order of identical triggers may be given, but the game does not wait for it.
% @rule ordering_triggers
tacit(Root) :- ordering(Root, _), #count { Ability : ordering(Root, Item), holds(item(Item, _, _, Ability, _)) } = 1.

% @rule ordering_triggers
put_at(Item, Batch + Earlier) :-
    does(Root), deciding(Root, order_triggers(Batch)), asked(Root, with(Action, order, Item)),
    Earlier = #count { I : picked(Action, order, I) }.
adds(rank(Item, Rank)) :- put_at(Item, Rank).
drops(rank(Item, Rank)) :- put_at(Item, _), holds(rank(Item, Rank)).
drops(unordered(Item, Batch)) :- put_at(Item, _), holds(unordered(Item, Batch)).

% ---- Where "when you choose" triggers as the target is chosen, it goes on the chain below whatever paying then triggers.
% The chapters notice the choice only once the item is finalized, so such triggers are moved down afterwards.

% @rule targeting_triggers
adds(noted(Item, chose_above, Rank)) :-
    in_force(choosing_triggers_at_once), committing(Item), chose(target(_, _), _), does(_, Action), spends(Action, _, _),
    Rank = #max { R : holds(rank(_, R)); N : made(own, item(N)) }.

% @rule targeting_triggers
queued(targeting_triggers, sink(Floor, Top)) :-
    firing(_, watch(_, choose, _), _), holds(noted(Item, chose_above, Floor)), finalized(Item), last_number(Top), Top > Floor,
    Floor = #max { F : holds(noted(_, chose_above, F)) }, holds(pending(item(Top))).

% @rule targeting_triggers
shift(Item, Floor - Top) :- doing(sink(Floor, Top)), holds(rank(Item, Rank)), Rank > Top.
shift(Item, Count) :-
    doing(sink(Floor, Top)), holds(rank(Item, Rank)), Floor < Rank, Rank <= Top, Count = #count { I : holds(rank(I, R)), R > Top }.

% @rule targeting_triggers
adds(rank(Item, Rank + By)) :- shift(Item, By), holds(rank(Item, Rank)).
drops(rank(Item, Rank)) :- shift(Item, _), holds(rank(Item, Rank)).
adds(unordered(Item, Batch + By)) :- shift(Item, By), holds(unordered(Item, Batch)).
drops(unordered(Item, Batch)) :- shift(Item, _), holds(unordered(Item, Batch)).
