% Playing a card, using an ability, and paying for either.

attempt(ignite(Player, Card), Player, Card) :- candidate(ignite(Player, Card)).
attempt(sequence(Player, Card), Player, Card) :- candidate(sequence(Player, Card)).

in_hand(Card, Player) :- holds(in(Card, hand)), owner(Card, Player).
has_ability(Card) :- character(Card), main_text(Card, _).

usable(Player, Card) :- in_hand(Card, Player), not power(Card, _), owner(Card, Player), not holds(object(Card, filler, Player)).
usable(Player, Card) :- has_ability(Card), holds(in(Card, active)), owner(Card, Player).
offered(ignite(Player, Card)) :- usable(Player, Card), not waiting_item(_).
offered(ignite(Player, Card)) :- usable(Player, Card), explaining.
offered(sequence(Player, Card)) :- usable(Player, Card), waiting_item(_).
offered(sequence(Player, Card)) :- usable(Player, Card), explaining.
offered(play(Player, Card)) :- in_hand(Card, Player), trait(Card, alternate_cost(_)).
offered(use(Player, Card)) :- support_text(Card, _), holds(in(Card, active)), owner(Card, Player).

plays_card(Root, Card) :- attempt(Root, Player, Card), in_hand(Card, Player).
plays_card(play(Player, Card), Card) :- candidate(play(Player, Card)).
activates(Root, Card) :- attempt(Root, Player, Card), not in_hand(Card, Player).

barred(Root, hand_or_active_zone) :- activates(Root, Card), attempt(Root, Player, Card), not usable(Player, Card).
barred(play(Player, Card), needs_alternate_cost) :- candidate(play(Player, Card)), not offered(play(Player, Card)).
barred(use(Player, Card), needs_support) :- candidate(use(Player, Card)), not offered(use(Player, Card)).
barred(Root, one_resource) :- plays_card(Root, Card), trait(Card, resource), holds(resource_played).
doubtful(Action, not_modelled(Card)) :- plays_card(Root, Card), power(Card, _), draft(Root, Action).
doubtful(Action, not_modelled(Card)) :- plays_card(Root, Card), holds(object(Card, filler, _)), draft(Root, Action).

% The text that the action carries out. That of a character is for later.
carries(Root, Text) :- plays_card(Root, Card), effect_card(Card), main_text(Card, Text).
carries(Root, Text) :- activates(Root, Card), main_text(Card, Text).
carries(use(Player, Card), Text) :- candidate(use(Player, Card)), support_text(Card, Text).

% ---- Costs are paid as the card is announced, so nothing comes between

payer(Root, Player) :- plays_card(Root, Card), owner(Card, Player).
price(Root, terra, N) :- plays_card(Root, Card), attempt(Root, _, _), trait(Card, cost(N)), N > 0.
gives_up(Root, Cost) :- plays_card(Root, Card), trait(Card, additional_cost(Cost)).
gives_up(play(Player, Card), Cost) :- candidate(play(Player, Card)), trait(Card, alternate_cost(Cost)).
price(Root, discard, N) :- gives_up(Root, discard(_)), N = #sum { Each : gives_up(Root, discard(Each)) }, N > 0.
price(Root, consume, N) :- gives_up(Root, consume(_)), N = #sum { Each : gives_up(Root, consume(Each)) }, N > 0.
unsure(two_like_costs(Card)) :- doing(set_up), trait(Card, additional_cost(Cost)), trait(Card, alternate_cost(Cost)).

slot(Root, 2, paying(Kind)) :- price(Root, Kind, _), Kind != terra.
slot(Root, 3, paying(terra)) :- price(Root, terra, _).
how_many(Root, paying(Kind), N, N) :- price(Root, Kind, N).
fault(Root, paying(Kind), needs_payment) :- price(Root, Kind, _).
considers(Root, paying(terra), Card) :-
    price(Root, terra, _), payer(Root, Player), owner(Card, Player), trait(Card, resource), holds(in(Card, reserve)).
considers(Root, paying(discard), Card) :-
    price(Root, discard, _), payer(Root, Player), in_hand(Card, Player), not plays_card(Root, Card).
considers(Root, paying(consume), Card) :-
    price(Root, consume, _), payer(Root, Player), owner(Card, Player), character(Card), in_play(Card), not is_effect(Card).

goes(Card, expended) :- chose(paying(terra), Card).
goes(Card, void) :- chose(paying((discard; consume)), Card).
told(goes(Card, expended), paying_terra) :- chose(paying(terra), Card).
told(goes(Card, void), other_costs) :- chose(paying((discard; consume)), Card).

% ---- Starting

begun(Root, Player, Card) :- does(Root), attempt(Root, Player, Card).
begun(play(Player, Card), Player, Card) :- does(play(Player, Card)).
begun(use(Player, Card), Player, Card) :- does(use(Player, Card)).
carried(Text) :- does(Root), carries(Root, Text).
carried(none) :- begun(Root, _, _), not carries(Root, _).

starts(card, Card, Text, Player) :- begun(Root, Player, Card), plays_card(Root, Card), carried(Text).
starts(sequenced, Card, Text, Player) :- does(sequence(Player, Card)), activates(_, Card), carried(Text).
starts(activated, Card, Text, Player) :- does(ignite(Player, Card)), activates(_, Card), carried(Text).
starts(activated, Card, Text, Player) :- does(use(Player, Card)), carried(Text).

goes(Card, ignition) :- does(ignite(_, Card)), plays_card(_, Card).
goes(Card, ignition) :- does(play(_, Card)).
goes(Card, effects) :- does(sequence(_, Card)), plays_card(_, Card).
goes(Card, exhausted) :- begun(Root, _, Card), not plays_card(Root, Card).
adds(resource_played) :- starts(card, Card, _, _), trait(Card, resource).

% Even a character with no text can be answered. An Alternate Cost or Support cannot: it resolves at once.
answerable :- does(Root), attempt(Root, _, _).
queued(sequence, work_through) :- does(Root), at_once(Root, _).

told(ignites(Player, Card), ignition) :- does(ignite(Player, Card)).
told(sequences(Player, Card), sequence) :- does(sequence(Player, Card)).
told(at_once(Card), alternate_costs) :- does(play(_, Card)).
told(at_once(Card), support) :- does(use(_, Card)).
