% The open chain.

in_scope(5, "A chain of up to three items in any order, pending or not: any of those cards and abilities, or a trigger.").

link(item(1..3)).

% What an item can be. The trigger stands for any: it is on the chain, and does nothing that a theorem could see.
makes(card, Unit, none) :- piece(Unit, stand_in).
makes(card, (ballista; seal), none).
makes(card, charm_1, Ability) :- piece(charm_1, Card), spell(Card, Ability).
makes(activated, Gear, Ability) :- piece(Gear, Card), ability(Card, Ability), activated(Ability).
makes(triggered, left, idle_trigger).

could(item(Item, Kind, Source, Ability, Player)) :- link(Item), makes(Kind, Source, Ability), anyone(Player).
could((rank(Item, 1..3); pending(Item))) :- link(Item).

is_item(Item) :- holds(item(Item, _, _, _, _)).
:- link(Item), #count { Kind, Source, Ability, Player : holds(item(Item, Kind, Source, Ability, Player)) } > 1.
:- is_item(Item), #count { Rank : holds(rank(Item, Rank)) } != 1.
:- holds((rank(Item, _); pending(Item); noted(Item, _, _))), not is_item(Item).

% A card is on the chain exactly if it is one item, which is its owner's.
:- holds(in(Card, chain)), #count { Item : holds(item(Item, card, Card, _, _)) } != 1.
:- holds(item(_, card, Card, _, _)), not holds(in(Card, chain)).
:- holds(item(_, card, Card, _, Player)), not owner(Card, Player).

% Its choices: where a unit is played, and which unit the spell moves, and where.
could(noted(Item, place, Place)) :- link(Item), Place = (base; left; right).
could(noted(Item, chosen(1, target(1)), Unit)) :- link(Item), piece(Unit, stand_in), vary(moves).
could(noted(Item, chosen(1, destination(1)), Place)) :- link(Item), Place = (base; left; right), vary(moves).
:- link(Item), Name = (place; chosen(1, target(1)); chosen(1, destination(1))), #count { V : holds(noted(Item, Name, V)) } > 1.
:- holds(noted(Item, place, _)), holds(item(Item, _, Source, _, _)), not piece(Source, stand_in).
:- holds(noted(Item, place, _)), not holds(pending(Item)).
