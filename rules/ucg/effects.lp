% What instructions do. None of it opens a Sequence.

doer(Player) :- instruction(Item, _), holds(item(Item, _, _, _, Player)).

% ---- Damage applies to a player, and to a card with Combat or Power

struck(Target, N) :- instruction(Item, damage(N)), hits(Item, Target).
has_stat(Card) :- character(Card), not holds(status(Card, facedown)).
has_stat(Card) :- power(Card, _), not holds(status(Card, facedown)).
damaged(Player, N) :- struck(Player, N), player(Player).
damaged(Card, N) :- struck(Card, N), has_stat(Card).
told(takes(Target, N), any_target) :- damaged(Target, N).
told(no_stat(Card), needs_combat_or_power) :- struck(Card, _), not damaged(Card, _).
unsure(stat_in_effect_zone(Card)) :- damaged(Card, _), holds(in(Card, effects)).

total(Target, Before + N) :- damaged(Target, N), Before = #sum { Old : holds(damage(Target, Old)) }.
drops(damage(Target, Old)) :- damaged(Target, _), holds(damage(Target, Old)).
adds(damage(Target, Total)) :- total(Target, Total), not consumed(Target).
unsure(power_used_up(Card)) :- total(Card, Total), power(Card, Power), Total >= Power.

% ---- The Void

consumed(Card) :- total(Card, Total), combat(Card, Combat), Total >= Combat.
consumed(Card) :- instruction(Item, void_effect), hits(Item, Card).
goes(Card, void) :- consumed(Card).
told(goes(Card, void), consumed) :- consumed(Card).

drops(status(Card, facedown)) :- goes(Card, void), holds(status(Card, facedown)).
drops(damage(Card, N)) :- goes(Card, void), holds(damage(Card, N)).

% ---- Putting a card in an Effect Zone

set_aside(Card) :- instruction(Item, set_aside), hits(Item, Card).
goes(Card, effects) :- set_aside(Card).
told(goes(Card, effects), effects_in_effect_zones) :- set_aside(Card).
unsure(no_room(Card)) :- set_aside(Card), owner(Card, Player), free_zones(Player, 0).

% ---- Drawing. Below the cards that the set-up lists, a deck is blank filler

draws(Player) :- instruction(_, draw), doer(Player).
in_deck(Player, Card, Depth) :- holds(in(Card, deck)), owner(Card, Player), holds(depth(Card, Depth)).
drawn(Player, Card) :- draws(Player), (_, Card) = #min { (Depth, Each) : in_deck(Player, Each, Depth) }.
goes(Card, hand) :- drawn(_, Card).
blank(Player, filler(N + 1)) :- draws(Player), not in_deck(Player, _, _), N = #count { K : holds(object(filler(K), _, _)) }.
adds(object(Card, filler, Player)) :- blank(Player, Card).
adds(in(Card, hand)) :- blank(_, Card).
told(draws(Player), drawing) :- draws(Player).
unsure(shuffled(Player)) :- drawn(Player, _), holds(shuffled(Player)).

% ---- Discarding, searching and shuffling

queued(choices, decide(Player, take(hand, void))) :- instruction(_, discard), doer(Player).
queued(choices, decide(Player, take(Zone, hand))) :- instruction(_, search(Zone)), doer(Player).

slot(Root, 1, pick) :- deciding(Root, take(_, _)).
fault(Root, pick, in_that_zone) :- deciding(Root, take(_, _)).
considers(answer(Player, take(From, To)), pick, Card) :-
    deciding(answer(Player, take(From, To)), _), holds(in(Card, From)), owner(Card, Player).
goes(Card, To) :- decided(take(_, To)), chose(pick, Card).
told(goes(Card, void), discarding) :- decided(take(_, void)), chose(pick, Card).
told(goes(Card, hand), searching) :- decided(take(_, hand)), chose(pick, Card).

adds(shuffled(Player)) :- instruction(_, shuffle(deck)), doer(Player).
told(shuffles(Player, Zone), searching) :- instruction(_, shuffle(Zone)), doer(Player).
