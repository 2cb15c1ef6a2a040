% Decisions in the middle of a resolution: "may", payments, and picks that are not targets.

% @rule picking
slot(Root, (0, 0), may) :- yes_or_no(Root).
fault(Root, may, no_such_choice) :- yes_or_no(Root).
considers(Root, may, (yes; no)) :- yes_or_no(Root).

% ---- "May". Later instructions hang on it with did(N). It is not asked when it has no subject left.

% yes_or_no(Root): the answer starts by accepting or declining.
% @rule picking
queued(consequences, decide(Player, may(Item, Step))) :- acts(Item, may, _, by(Player, _, step(Item, Step))).
queued(later(consequences, Seats), decide(Player, may(Item, Step))) :-
    acts(Item, offer, Player, by(_, _, step(Item, Step))), turn_order(Player, Seats).
yes_or_no(Root) :- deciding(Root, may(_, _)).
adds(noted(Item, affected(Step), Player)) :- does(answer(Player, may(Item, Step))), chose(may, yes).

% ---- A payment, which the player may always refuse

% @rule paying_on_resolution
queued(later(consequences, Seats), decide(Player, pay(Item, Step, Bill, Source))) :-
    acts(Item, pay(Bill), Player, by(_, Source, step(Item, Step))), turn_order(Player, Seats).
recalls(part(Root, Bill), Item) :- settling_bill(Root, Item, _, Bill, Source), holds(item(Item, _, Source, _, _)).
adds(noted(Item, paid(N), Object)) :- decided(pay(Item, _, Bill, _)), chose(paying(Bill, N), Object).

% settling_bill(Root, Item, Step, Bill, Source): the answer says whether an instruction's payment is made.
% @rule paying_on_resolution
settling_bill(Root, Item, Step, Bill, Source) :- deciding(Root, pay(Item, Step, Bill, Source)).
yes_or_no(Root) :- settling_bill(Root, _, _, _, _).
bill(answer(Player, pay(Item, Step, Bill, Source)), Bill, Source, Player) :-
    candidate(answer(Player, pay(Item, Step, Bill, Source))).
adds(noted(Item, affected(Step), Player)) :- does(answer(Player, pay(Item, Step, _, _))), chose(may, yes).

% ---- A payment of any amount, which later instructions speak of as amount(N)

% @rule paying_on_resolution
queued(later(consequences, Seats), decide(Player, pay_any(Item, Step, Resource))) :-
    acts(Item, pay_any(Resource), Player, by(_, _, step(Item, Step))), turn_order(Player, Seats).

% bidding(Root, Player, Resource): the answer says how much of the resource the player pays.
% @rule paying_on_resolution
bidding(answer(Player, pay_any(Item, Step, Resource)), Player, Resource) :-
    candidate(answer(Player, pay_any(Item, Step, Resource))).
payer(Root, Player) :- bidding(Root, Player, _).
slot(Root, (1, 0), pick) :- bidding(Root, _, _).
fault(Root, pick, needs_payment) :- bidding(Root, _, _).
considers(Root, pick, 0..Most) :-
    bidding(Root, Player, _), holds(limited(Player)),
    Most = #sum { N, Resource : holds(pool(Player, Resource, N)); 1, Rune : own_rune(Player, Rune) }.

% A player who can pay anything may name any amount. Left open, it is tried up to 20.
% @rule paying_on_resolution
considers(Root, pick, 0..20) :- bidding(Root, Player, _), not holds(limited(Player)).
considers(Root, pick, N) :- bidding(Root, _, _), named(Root, pick, N), 0 <= N, N < ().

% @rule paying_on_resolution
charge(Action, Resource, N, any_amount) :-
    priced(Root, Action), bidding(Root, _, Resource), picked(Action, pick, N), 0 < N, N < ().
adds(noted(Item, amount(Step), N)) :- decided(pay_any(Item, Step, _)), chose(pick, N).
adds(noted(Item, affected(Step), Player)) :- does(answer(Player, pay_any(Item, Step, _))), chose(pick, N), N > 0.
drops(noted(Item, amount(Step), N)) :- runs_again(Item, _), holds(noted(Item, amount(Step), N)).

% ---- A mode that is picked only now. Later instructions test it with mode(N).

% @rule picking
queued(later(consequences, Seats), decide(Player, pick_mode(Item, Count))) :- acts(Item, pick_mode(Count), Player, _), turn_order(Player, Seats).

% @rule picking
slot(Root, (1, 0), mode(1)) :- deciding(Root, pick_mode(_, _)).
fault(Root, mode(1), choosing_modes) :- deciding(Root, pick_mode(_, _)).
considers(Root, mode(1), N) :- deciding(Root, pick_mode(_, Count)), N = 1..Count, not mode_tag(Root, N, _).

% A mode that gives a tag goes by that tag, as well as by its number.
% @rule picking
mode_tag(Root, N, Tag) :-
    deciding(Root, pick_mode(Item, _)), holds(item(Item, _, _, Ability, _)), effect(Ability, Step, give(tag(Tag), _), _),
    only_if(Ability, Step, mode(N)).
considers(Root, mode(1), tag(Tag)) :- mode_tag(Root, _, Tag).
considers(Root, mode(1), N) :- mode_tag(Root, N, _), named(Root, mode(1), N).
mode_picked(Item, N) :- decided(pick_mode(Item, _)), chose(mode(1), N), N < ().
mode_picked(Item, N) :- decided(pick_mode(Item, _)), chose(mode(1), tag(Tag)), mode_tag(_, N, Tag).

% @rule picking
running(Item) :- deciding(_, pick_mode(Item, _)).
adds(noted(Item, chosen(Run, mode), Mode)) :- mode_picked(Item, Mode), current_run(Item, Run).
drops(noted(Item, chosen(Run, mode), Old)) :-
    decided(pick_mode(Item, _)), current_run(Item, Run), holds(noted(Item, chosen(Run, mode), Old)).

% ---- A pick, of as many as the text says or as there are. Later instructions speak of it as affected(N).

% @rule picking
queued(later(consequences, Seats), decide(Player, pick(Item, Step, Group))) :-
    acts(Item, pick(Group), Player, by(_, _, step(Item, Step))), turn_order(Player, Seats).

% @rule picking
picking(Root, Item, Group) :- deciding(Root, pick(Item, _, Group)).
running(Item) :- picking(_, Item, _).
seeks(Item, Group) :- picking(_, Item, Group).

% A player who must move a unit cannot get out of it by picking one that can't move (Radiance FAQ).
% to_hand(Root, Object): the answer can pick that object.
% @rule picking
no_use(Root, Unit) :-
    deciding(Root, pick(Item, Step, _)), context(Item, Ability, _, _), effect(Ability, _, move(_), affected(Step)),
    ruled(Unit, cannot(move), _).
to_hand(Root, Object) :- picking(Root, Item, Group), matches(Item, Group, Object), not no_use(Root, Object).

% @rule picking
pickable(Root, Count) :- picking(Root, _, _), Count = #count { Object : to_hand(Root, Object) }, Count > 0.
slot(Root, (1, 0), pick) :- pickable(Root, _).
fault(Root, pick, picking) :- pickable(Root, _).
considers(Root, pick, Object) :- to_hand(Root, Object).

% @rule picking
picks_by(Root, Ability, Group) :- pickable(Root, _), picking(Root, Item, Group), context(Item, Ability, _, _).
pick_range(Root, Least, Most) :- picks_by(Root, Ability, Group), quantity(Ability, Group, Least, Most).
pick_range(Root, 1, 1) :- picks_by(Root, Ability, Group), not quantity(Ability, Group, _, _).
how_many(Root, pick, Fewest, Most) :-
    pick_range(Root, Least, Most), Count = #count { Object : to_hand(Root, Object), not deniable(Root, Object) },
    Fewest = #min { V : V = (Least; Count) }.

% Nobody can be made to own up to a hidden card of some type or quality.
% @rule hidden_cards_are_deniable
names_no_quality(Ability, Group, Filter) :-
    picks_by(_, Ability, Group), such_that(Ability, Group, Filter), Filter = (yours; owned; friendly; enemy; another).
names_no_quality(Ability, Group, in_zone(Zone)) :- picks_by(_, Ability, Group), such_that(Ability, Group, in_zone(Zone)).
names_no_quality(Ability, Group, relative(Relation, Other)) :-
    picks_by(_, Ability, Group), such_that(Ability, Group, relative(Relation, Other)),
    Relation = (controlled_by; same; different).
deniable(Root, Card) :-
    picks_by(Root, Ability, Group), such_that(Ability, Group, Filter), not names_no_quality(Ability, Group, Filter),
    picking(Root, Item, Group), matches(Item, Group, Card), holds(in(Card, (hand; deck))), not holds(noted(Item, revealed, Card)).

% @rule picking
must_keep(picks(Action, pick), Rule) :-
    draft(Root, Action), picks_by(Root, Ability, Group), together(Ability, Group, Rule), judging.

% @rule picking
adds(noted(Item, affected(Step), Object)) :- decided(pick(Item, Step, _)), chose(pick, Object).
told(picks_out(Player, Object), picking) :- does(answer(Player, pick(_, _, _))), chose(pick, Object).

% ---- "Choose" does nothing but give later instructions something to speak of

% @rule picking
adds(noted(Item, affected(Step), Subject)) :- acts(Item, choose, Subject, by(_, _, step(Item, Step))).
