% Playing a card (349 to 354, 420). The same rules judge a card that a player plays, before it goes on the chain,
% and a card that an effect has already put there.

playable_type(Card) :- is_a(Card, unit).
playable_type(Card) :- is_a(Card, gear).
playable_type(Card) :- is_a(Card, spell).

% A card is played from its owner's hand or Champion Zone, unless something permits another zone (permissions.lp).
may_play(Player, Card) :- holds(in(Card, hand)), owner(Card, Player).
may_play(Player, Card) :- holds(in(Card, champion)), owner(Card, Player).

offered(play(Player, Card)) :- may_try(Player), may_play(Player, Card), playable_type(Card).

announced(play(Player, Card), Card) :- candidate(play(Player, Card)).
actor(play(Player, Card), Player) :- candidate(play(Player, Card)).

barred(Root, playable_zone) :- announced(Root, Card), not playable_type(Card).

playing(play(Player, Card), Card, Player) :- candidate(play(Player, Card)).
playing(Root, Card, Player) :- deciding(Root, finalize(Item)), holds(item(Item, card, Card, _, Player)).

played_from(Root, Zone) :- announced(Root, Card), holds(in(Card, Zone)).
played_from(Root, Zone) :- deciding(Root, finalize(Item)), holds(item(Item, card, _, _, _)), holds(noted(Item, from, Zone)).

% The conditions on which an effect has the card played.
terms(Root, Term) :- deciding(Root, finalize(Item)), holds(noted(Item, terms, Term)).

barred(Root, forbidden_by_card) :- playing(Root, Card, Player), not token(Card), ruled(Player, cannot(play_any(card)), _).

% The text that a card's item carries out: a spell's instructions, or none.
for_the_chain(Card) :- does(play(_, Card)).
for_the_chain(Card) :- effect_plays(_, Card, _).
text_of(Object, Ability) :- for_the_chain(Object), card(Object, Card), spell(Card, Ability).
text_of(Object, none) :- for_the_chain(Object), card(Object, Card), not spell(Card, _).

using(Root, Ability, Card, Player) :- playing(Root, Card, Player), card(Card, Printed), spell(Printed, Ability).

% ---- Going on the chain

new_item(own, card, Card, Ability, Player) :- does(play(Player, Card)), text_of(Card, Ability).
new_note(own, from, Zone) :- does(play(_, Card)), holds(in(Card, Zone)).
sent(Card, chain) :- does(play(_, Card)).
adds(controls(Player, Card)) :- does(play(Player, Card)), not owner(Card, Player).
queued(80, settle) :- does(play(_, _)).
told(plays(Player, Card), playing_a_card) :- does(play(Player, Card)).
