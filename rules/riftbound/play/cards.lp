% Playing a card. The same rules judge a card that a player plays, before it goes on the chain,
% and a card that an effect has already put there.

% playable_type(Card): it is a unit, gear or spell.
% @rule playable_zone
playable_type(Card) :- is_a(Card, unit).
playable_type(Card) :- is_a(Card, gear).
playable_type(Card) :- is_a(Card, spell).

% A card is played from its owner's hand or Champion Zone, unless something permits another zone (play/permissions.lp).
% may_play(Player, Card): the card is where the player can play it from without further leave.
% @rule playable_zone
may_play(Player, Card) :- holds(in(Card, hand)), owner(Card, Player).
may_play(Player, Card) :- holds(in(Card, champion)), owner(Card, Player).

% @rule playing_a_card
offered(play(Player, Card)) :- may_try(Player), may_play(Player, Card), playable_type(Card).

% announced(Root, Card): the action is a player's own play of that card, which is not yet on the chain.
% @rule playing_a_card
announced(play(Player, Card), Card) :- candidate(play(Player, Card)).
actor(play(Player, Card), Player) :- candidate(play(Player, Card)).

% @rule playable_zone
barred(Root, playable_zone) :- announced(Root, Card), not playable_type(Card).

% playing(Root, Card, Player): the action plays the card, or finalizes it after an effect played it.
% @rule playing_a_card
playing(play(Player, Card), Card, Player) :- candidate(play(Player, Card)).
playing(Root, Card, Player) :- deciding(Root, finalize(Item)), holds(item(Item, card, Card, _, Player)).

% played_from(Root, Zone): the zone that the action's card is played from.
% @rule playing_a_card
played_from(Root, Zone) :- announced(Root, Card), holds(in(Card, Zone)).
played_from(Root, Zone) :- deciding(Root, finalize(Item)), holds(item(Item, card, _, _, _)), holds(noted(Item, from, Zone)).

% The conditions on which an effect has the card played.
% terms(Root, Term): a term on which an effect has the action's card played.
% @rule played_by_effect
terms(Root, Term) :- deciding(Root, finalize(Item)), holds(noted(Item, terms, Term)).

% @rule forbidden_by_card
barred(Root, forbidden_by_card) :- playing(Root, Card, Player), not token(Card), ruled(Player, cannot(play_any(card)), _).

% The text that a card's item carries out: a spell's instructions, or none.
% text_of(Card, Ability): the instructions that the card's item will carry out, or `none`.
% @rule playing_a_card
for_the_chain(Card) :- does(play(_, Card)).
for_the_chain(Card) :- effect_plays(_, Card, _).
text_of(Object, Ability) :- for_the_chain(Object), card(Object, Card), spell(Card, Ability).
text_of(Object, none) :- for_the_chain(Object), card(Object, Card), not spell(Card, _).

% @rule playing_a_card
using(Root, Ability, Card, Player) :- playing(Root, Card, Player), card(Card, Printed), spell(Printed, Ability).

% ---- Going on the chain

% @rule playing_a_card
new_item(own, card, Card, Ability, Player) :- does(play(Player, Card)), text_of(Card, Ability).
new_note(own, from, Zone) :- does(play(_, Card)), holds(in(Card, Zone)).
sent(Card, chain) :- does(play(_, Card)).
adds(controls(Player, Card)) :- does(play(Player, Card)), not owner(Card, Player).
queued(cleanup, settle) :- does(play(_, _)).
told(plays(Player, Card), playing_a_card) :- does(play(Player, Card)).
