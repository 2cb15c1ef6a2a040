% An effect can find again a card that it has itself moved, as in "banish it, then play it".
% To everything else the card is a new object.

% @rule following_a_card
moved_by(Item, Step, Card) :-
    happens((kill(Card); send(Card, _); discard(Card); recycle(Card)), by(_, _, step(Item, Step))), departs(Card).
moved_by(Item, Step, Card) :- drawn_by_name(Card, Item, Step).
adds(noted(Item, moved(Step), Card)) :- moved_by(Item, Step, Card), not token(Card).
drops(noted(Item, moved(Step), Card)) :- departs(Card), holds(noted(Item, moved(Step), Card)).

% To play it, any reference will do. Other instructions must speak of the one that moved it.
% to_be_played(Item, Whom): the instruction plays what Whom points to, even after the item has moved it.
% @rule following_a_card
to_be_played(Item, Whom) :- doing(perform(Item, _, (play; played_by(_)), Whom)).
value(Item, Whom, Card) :- to_be_played(Item, Whom), holds(noted(Item, Whom, Card)), holds(noted(Item, moved(_), Card)).
value(Item, me, Card) :- to_be_played(Item, me), context(Item, _, Card, _), holds(noted(Item, moved(_), Card)).

% @rule following_a_card
to_be_followed(Item, Whom) :- doing(perform(Item, _, (draw_these; recycle; banish; return_to_hand; put_in(_); put_on_top), Whom)).
to_be_followed(Item, Whom) :- doing(perform(Item, _, (for_each(_); delay(_, _); do_this(_)), Whom)).
value(Item, affected(Step), Card) :- to_be_followed(Item, affected(Step)), holds(noted(Item, moved(Step), Card)).

% A card that it plays is then what it speaks of.
% regains(Item, Card): the item follows the card to its new zone.
% @rule following_a_card
regains(Item, Card) :- effect_plays(_, Card, _), doing(perform(Item, _, _, _)), not holds(item(Item, card, Card, _, _)).
drops(lost(Item, Card)) :- regains(Item, Card), holds(lost(Item, Card)).

% A spell's reflexive trigger that plays it from the trash follows it there.
% @rule following_a_card
regains(Item, Card) :- works_in(Ability, trash), holds(item(Item, triggered, Card, Ability, _)),
    put_away(_, Card), sent(Card, trash).

% ---- "Banished with me"

% @rule linked_abilities
banishes(Item, Card) :- holds(keeps(banished)), happens(send(Card, banishment), by(_, _, step(Item, _))), not token(Card).
banishes(Item, Card) :- holds(keeps(banished)), dug(_, Card, banish, by(_, _, step(Item, _))).
adds(banished_with(Card, Source)) :-
    banishes(Item, Card), holds(item(Item, _, Source, _, _)), not holds(lost(Item, Source)), Card != Source.
drops(banished_with(Card, Source)) :- holds(banished_with(Card, Source)), departs((Card; Source)).

% An Equipment's effect text is linked with its own abilities.
% @rule linked_abilities
adds(banished_with(Card, Gear)) :- banishes(Item, Card), holds(noted(Item, this_gear, Gear)), not holds(lost(Item, Gear)).

% @rule linked_abilities
points_to(Context, banished_with_me, Card) :-
    holds(banished_with(Card, Source)), context(Context, _, Source, _), not gone_from(Context, Source).

% When the source goes, its abilities on the chain still know.
% @rule linked_abilities
adds(noted(Item, banished_with_me, Card)) :-
    holds(banished_with(Card, Source)), departs(Source), holds(item(Item, _, Source, _, _)), not holds(lost(Item, Source)),
    not leaves(Item).
new_note(Key, banished_with_me, Card) :- holds(banished_with(Card, Source)), departs(Source), new_item(Key, _, Source, _, _).

% ---- A repeated spell starts afresh

% @rule repeat
drops(noted(Item, moved(Step), Card)) :- runs_again(Item, _), holds(noted(Item, moved(Step), Card)).
