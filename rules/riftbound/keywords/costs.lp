% Keywords that are costs: Accelerate, Deflect and Flow.

% ---- Accelerate: one Energy and one Power of its own, to enter ready

% @rule accelerate
known_keyword(accelerate, plain).
bears(Object, accelerate, Object) :- has(Object, accelerate), is_a(Object, unit).
optional_cost(accelerate, accelerate).
price(accelerate, (energy(1); power(own, 1))).
enters_ready(Card) :- lands(Item, Card, _), holds(noted(Item, paid, accelerate)).

% ---- Deflect: an opponent pays that much Power of any domain, each time they target it

% @rule deflect
known_keyword(deflect, plain).
has_value(deflect).
deflects(Player, Object, Value) :-
    keyword_value(Object, deflect, Value), on_board(Object), controller(Object, Other), opposed(Player, Other).

% @rule deflect
charge(Action, power(any), Value, deflect(Run, N, Object)) :-
    priced(Root, Action), payer(Root, Player), picked(Action, target(Run, N), Object), deflects(Player, Object, Value),
    not undeflected(Action).

% @rule ignoring_effects
undeflected(Action) :- cost_change(Action, _, ignores(deflect)).
undeflected(Action) :- ruled(Object, idle(deflect), _), targeted(Action, Object).

% A trigger that had nothing to decline may be given up once its targets turn out to cost something.
% may_decline_to_pay(Item): the trigger's targets turn out to cost something, so its controller is asked.
% @rule declining_to_pay
may_decline_to_pay(Item) :-
    does(Root, Action), deciding(Root, finalize(Item)), holds(item(Item, triggered, _, _, Player)), not opting(Root, Item),
    chose(target(_, _), Object), deflects(Player, Object, _), not undeflected(Action).
queued(trigger_costs, decide(Player, toll(Item))) :- may_decline_to_pay(Item), controller(Item, Player).

% @rule declining_to_pay
yes_or_no(Root) :- deciding(Root, toll(_)).
payer(Root, Player) :- deciding(Root, toll(Item)), controller(Item, Player).
charge(Action, power(any), Value, deflect(Run, N, Object)) :-
    priced(Root, Action), deciding(Root, toll(Item)), payer(Root, Player),
    holds(noted(Item, chosen(Run, target(N)), Object)), deflects(Player, Object, Value).
queued(finalizing, finalize(Item)) :- decided(toll(Item)), chose(may, yes).
declined(Item) :- decided(toll(Item)), chose(may, no).

% ---- Flow: from the trash, for another price, and then to banishment

% flows(Card, Bill): the card is in the trash, and has Flow for that price.
% @rule flow
known_keyword(flow, with_text).
labelled(Ability, flow) :- flow(Ability).
flows(Card, Bill) :- holds(in(Card, trash)), bears(Card, Bill, _), flow(Bill).
offered(play(Player, Card)) :- may_try(Player), flows(Card, _), owner(Card, Player).
maybe_way(Root, Bill) :- announced(Root, Card), flows(Card, Bill).
way_out(Root, Bill, flow) :- own_card_in(Root, Card, trash), flows(Card, Bill).
way_out(Root, own_flow, flow) :- own_card_in(Root, Card, trash), ruled(Card, has_for_its_cost(flow), _).
chosen_note(terms, then(banishment)) :- does(_, Action), takes_way(Action, _, flow).
