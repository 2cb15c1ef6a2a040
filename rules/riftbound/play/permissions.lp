% Leave to play a card from another zone or for another price, and bans on playing it.
%
% Whether such leave holds is known only late, so every way that the cards in the game speak of is prepared as a bill,
% and way(Root, Bill, Word) says which of them are open.

% rule_in_game(Rule): some card in this game can bend that rule.
% @rule other_prices
rule_in_game(Rule) :- holds(rule_in_game(Rule)).

% @rule other_prices
maybe_open(Zone) :- rule_in_game((may_play_from(Zone); may_play_from(Zone, _))).
maybe_open(trash) :- rule_in_game(has_for_its_cost(flow)).
offered(play(Player, Card)) :- may_try(Player), maybe_open(Zone), holds(in(Card, Zone)), owner(Card, Player), playable_type(Card).

% maybe_way(Root, Bill): some card in this game could let the card be played for that price.
% @rule other_prices
maybe_way(Root, Bill) :- announced(Root, Card), holds(in(Card, Zone)), rule_in_game(may_play_from(Zone, Bill)).
maybe_way(Root, Bill) :- playing(Root, _, _), rule_in_game(may_play_for(Bill)).
bill(Root, Bill, Card, Player) :- maybe_way(Root, Bill), playing(Root, Card, Player).
conditional_bill(Root, Bill) :- maybe_way(Root, Bill).

% own_card_in(Root, Card, Zone): the action plays the player's own card from that zone.
% @rule other_prices
own_card_in(play(Player, Card), Card, Zone) :- candidate(play(Player, Card)), owner(Card, Player), holds(in(Card, Zone)).

% ---- For its usual cost

% @rule playable_zone
plain_way(play(Player, Card)) :- candidate(play(Player, Card)), may_play(Player, Card).
plain_way(Root) :- own_card_in(Root, Card, Zone), ruled(Card, may_play_from(Zone), _).
plain_way(Root) :- deciding(Root, finalize(_)).

% ---- For a price

% way_out(Root, Bill, Word): that price lets the card be played from the zone that it is in.
% @rule other_prices
way_out(Root, Bill, extra) :- own_card_in(Root, Card, Zone), ruled(Card, may_play_from(Zone, Bill), _).
way(Root, Bill, Word) :- way_out(Root, Bill, Word).
way(Root, Bill, extra) :-
    playing(Root, Card, _), ruled(Card, may_play_for(Bill), _), plain_way(Root), not terms(Root, ignoring(cost)).

% @rule other_prices
barred(Root, playable_zone) :- announced(Root, _), not plain_way(Root), not way_out(Root, _, _).

% The only way there is needs no choosing.
% permission_cost(Root, Bill, Word): the price of the only permission that allows this play.
% @rule other_prices
permission_cost(Root, Bill, Word) :- way(Root, Bill, Word), not plain_way(Root), #count { B : way(Root, B, _) } = 1.

% @rule other_prices
way_slot(Root, Bill, extra(Word, Bill, if_needed(objects))) :-
    way(Root, Bill, Word), payment(Bill, _, _), not permission_cost(Root, _, _).
way_slot(Root, Bill, extra(Word, Bill, if_needed(plain))) :-
    way(Root, Bill, Word), not payment(Bill, _, _), not permission_cost(Root, _, _).
slot(Root, (8, Bill), Slot) :- way_slot(Root, Bill, Slot).
fault(Root, Slot, no_such_choice) :- way_slot(Root, _, Slot).
considers(Root, Slot, (yes; no)) :- way_slot(Root, _, Slot).
depends(Root, Paying, Slot, yes) :- way_slot(Root, Bill, Slot), paying(Root, Paying, Bill, _).
idle_bill(Root, Bill) :- maybe_way(Root, Bill), not way(Root, Bill, _).

% takes_way(Action, Bill, Word): the play is for that other price.
% @rule other_prices
takes_way(Action, Bill, Word) :- priced(Root, Action), permission_cost(Root, Bill, Word).
takes_way(Action, Bill, Word) :- priced(Root, Action), way(Root, Bill, Word), picked(Action, extra(Word, Bill, _), yes).
owes(Root, Action, Bill) :- priced(Root, Action), permission_cost(Root, Bill, _).
ignores(Action, (energy; power)) :- takes_way(Action, Bill, _), Bill != own_flow.
unusual(Action, later_way) :- takes_way(Action, Bill, _), priced(Root, Action), way_slot(Root, Earlier, _), Earlier < Bill.

% @rule other_prices
refused(Action, no_such_choice) :- takes_way(Action, Bill, _), takes_way(Action, Other, _), Bill < Other.
refused(Action, playable_zone) :- priced(Root, Action), way_out(Root, _, _), not plain_way(Root), not takes_way(Action, _, _).

% ---- Bans

% play_forbidden(Root, Text): a card forbids the play.
% @rule forbidden_by_card
play_forbidden(Root, Text) :- playing(Root, Card, Player), ruled(Player, cannot(play_any(Type)), Text), is_a(Card, Type).
play_forbidden(Root, Text) :- playing(Root, Card, _), ruled(Card, cannot(be_played), Text).
barred(Root, forbidden_by_card) :- play_forbidden(Root, _).

% ---- "The next card that you play": a delayed passive ability is used up once such a card is finalized

% @rule delayed_passives
for_the_next(Text) :- holds(delayed(Text, _, Ability, _, _)), once(Ability), passive(Ability, _, _).
just_finalized(Card, Player) :- doing(finalize(Item)), holds(item(Item, card, Card, _, Player)), for_the_next(_).
being_played(Card) :- just_finalized(Card, _).
ends(Text) :-
    for_the_next(Text), just_finalized(Card, _), ruled(Card, _, Text), ruling(Text, all(Group), _),
    sought(Text, Group, card_being_played).
ends(Text) :- for_the_next(Text), just_finalized(Card, Player), is_a(Card, spell), ruled(Player, has_for_its_cost(repeat), Text).

% ---- "As you play me": instructions that are carried out before the card is finalized, off the chain

% @rule as_you_play
committed_card(Card, Player) :- made(own, _), new_item(own, card, Card, _, Player).
committed_card(Card, Player) :- committing(Item), holds(item(Item, card, Card, _, Player)).
queued(as_played, as_played(Card, Ability, Player)) :- as_played(Ability), bears(Card, Ability, _), committed_card(Card, Player).
new_item(as_played, replacement, Card, Ability, Player) :- doing(as_played(Card, Ability, Player)).
queued(resolving, resolve(Item)) :- made(as_played, Item).
