% Triggered abilities. One that is no mana ability waits until a player would get priority.

occurs(upkeep, Player) :- turn_begins(Player).

triggered(Source, Text, Player) :- occurs(Event, Player), event(Text, Event), has_text(Source, Text), controller(Source, Player).
triggered(Source, Text, Player) :- occurs(spell_cast, _), event(Text, spell_cast), has_text(Source, Text), controller(Source, Player).

% An effect that lasts "this turn" has ended by the next upkeep.
unsure(ends_with_the_turn(Source)) :-
    turn_begins(_), holds(this_turn(Source, loses_abilities, _)), text_of(Source, Text), event(Text, upkeep).

waits(Source, Text, Player) :- triggered(Source, Text, Player), not mana_ability(Text).
adds(item(item(N + Before + 1), triggered, Source, Text, Player)) :-
    waits(Source, Text, Player), last_item(N), Before = #count { Other : waits(_, Other, _), Other < Text }.
told(triggers(Source), triggering) :- waits(Source, _, _).

% ---- The active player's go on the stack first, in the order that they choose

unstacked(Player, Item) :- holds(item(Item, triggered, _, _, Player)), not waiting_item(Item).
active_player_waits :- unstacked(Player, _), holds(turn(Player)).
orders_next(Player) :- unstacked(Player, _), holds(turn(Player)).
orders_next(Player) :- unstacked(Player, _), not active_player_waits.
queued(ordering_triggers, decide(Player, order)) :- settling(_), not dying(_), not game_over, orders_next(Player).

slot(Root, 1, order) :- deciding(Root, order).
in_order(Root, order) :- deciding(Root, order).
fault(Root, order, triggering) :- deciding(Root, order).
considers(answer(Player, order), order, Item) :- deciding(answer(Player, order), order), unstacked(Player, Item).
how_many(answer(Player, order), order, N, N) :- deciding(answer(Player, order), order), N = #count { Item : unstacked(Player, Item) }.

stacked_at(Item, Rank + Before + 1) :-
    decided(order), draft(_, with(Action, order, Item)), top_rank(Rank), Before = #count { Other : picked(Action, order, Other) }.
adds(rank(Item, Rank)) :- stacked_at(Item, Rank).

% ---- Each gets its target then, and leaves the stack if it has none

queued(later(aiming, Rank), decide(Player, aim(Item))) :- stacked_at(Item, Rank), holds(item(Item, _, _, Text, Player)), wants(Text, _).
carries(Root, Text) :- deciding(Root, aim(Item)), holds(item(Item, _, _, Text, _)).
adds(target(Item, Target)) :- decided(aim(Item)), chose(target, Target).
leaves_pile(Item) :- stalled(aim(Item)).
