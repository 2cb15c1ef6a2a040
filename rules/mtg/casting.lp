% Casting a spell, choosing a target, and going on the stack.

castable(Player, Card) :- holds(in(Card, hand)), owner(Card, Player), not trait(Card, land).
offered(cast(Player, Card)) :- may_try(Player), castable(Player, Card).
actor(cast(Player, Card), Player) :- candidate(cast(Player, Card)).

barred(cast(Player, Card), cast_from_hand) :- candidate(cast(Player, Card)), not castable(Player, Card).
barred(cast(Player, Card), sorcery_timing) :- candidate(cast(Player, Card)), not trait(Card, instant), not sorcery_time(Player).

carries(cast(Player, Card), Text) :- candidate(cast(Player, Card)), text_of(Card, Text), type(Text, spell).
aims(cast(Player, Card), creature) :- candidate(cast(Player, Card)), trait(Card, aura).
price(cast(Player, Card), N) :- candidate(cast(Player, Card)), trait(Card, cost(N)).

goes(Card, stack) :- does(cast(_, Card)).
starts(card, Card, Text, Player) :- does(cast(Player, Card)), carries(cast(Player, Card), Text).
starts(card, Card, none, Player) :- does(cast(Player, Card)), not carries(cast(Player, Card), _).
told(casts(Player, Card), casting) :- does(cast(Player, Card)).

% ---- Targets. A mana ability is never on the stack, so nothing can target it

fits((any; player), Player) :- player(Player).
fits((any; creature), Creature) :- creature(Creature).
fits(any, Walker) :- planeswalker(Walker).
fits(spell, Item) :- waiting_item(Item), holds(item(Item, card, _, _, _)).
fits(ability, Item) :- waiting_item(Item), holds(item(Item, Kind, _, _, _)), Kind != card.

aims(Root, Kind) :- carries(Root, Text), wants(Text, Kind).
slot(Root, 1, target) :- aims(Root, _).
considers(Root, target, Target) :- aims(Root, Kind), fits(Kind, Target), not deciding(Root, aim(Target)).
fault(Root, target, needs_target) :- aims(Root, _).

% ---- The stack

new_item(item(N + 1)) :- starts(_, _, _, _), last_item(N).
adds(item(Item, Kind, Source, Text, Player)) :- starts(Kind, Source, Text, Player), new_item(Item).
adds(rank(Item, Rank + 1)) :- new_item(Item), top_rank(Rank).
adds(target(Item, Target)) :- new_item(Item), chose(target, Target).

adds(owes(Item, N)) :- new_item(Item), does(Root), N = #sum { Mana : price(Root, Mana) }.
queued(payment, pay(Player)) :- starts(_, _, _, Player).
