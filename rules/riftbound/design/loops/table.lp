% The table that a set of cards needs.
%
%   piece(Card, Zone, Copy)   with state(Card, State), and wears(Host, Card) for Equipment
%   prop(Line)                any other line of the set-up
%   tries(Verb), acts_in(State)  what the player is to try, and when

in_set(Card) :- under_review(Card).
in_set(Card) :- named(Card).
in_use(Ability) :- in_set(Card), part(Card, Ability).
in_set(Card) :- involved(the(Card)), plain(Card).
in_set(Card) :- tagged(Card).

word(Word) :- in_use(Ability), read_as(Ability, _, Word, _).
event(Event) :- in_use(Ability), waits(Ability, Event, _).
needs_kind(Kind) :- in_use(Ability), selects(Ability, _, Kind).
test(Card, Test) :- in_set(Card), part(Card, Ability), requires(Ability, Test).
test(Card, Test) :- in_set(Card), part(Card, Ability), only_if(Ability, _, Test).
filtered(Filter) :- in_use(Ability), such_that(Ability, _, Filter).
filtered(Filter) :- test(_, is(_, Filter)).

% The flows are those of one turn. A card that stays, and gives another turn, is tried with the end of the turn as a step.
takes_turns :- in_use(Ability), said(Ability, _, extra_turn, _), not spends_its_card(Ability).

% ---- The cards

body(the(Card), Card) :- subject(the(Card)), Card != filler.
on_itself(Card) :-
    does(Run, 1), told(Run, Ability, Step, Order), demands(Ability, Step, another), part(Card, Ability), acts_on(Order, Card).
acts_on(Order, Card) :- does(Step, 1), order_for(Step, Order), Step = step(_, Subject, _), Subject = the(Card).
on_itself(Card) :- does(run(Ability, _, Subject), 1), demands(Ability, it, another), part(Card, Ability), body(Subject, Card).

zone(Card, hand) :- in_set(Card), type(Card, spell).
zone(Card, hand) :- body(Subject, Card), in_set(Card), does(step(action(play_card), Subject, _), 1).
zone(Card, hand) :- in_set(Card), does(step(_, the(Card), hand), 1).
zone(Card, hand) :- in_set(Card), not closing, printed(Card, Ability), waits(Ability, discard, me).
zone(Card, hand) :- in_set(Card), not closing, printed(Card, Ability), waits(Ability, play, me).
zone(Card, hand) :- in_set(Card), printed(Card, Ability), waits(Ability, play, me), inner(Ability, Inner), standing(Inner).
zone(Card, trash) :- in_set(Card), not zone(Card, hand), printed(Card, Ability), works_in(Ability, trash), not waits(Ability, die, me).
zone(Card, hand) :- in_set(Card), not driven, cost(Card, _, _), printed(Card, Ability), waits(Ability, play, me).
zone(Card, Type) :- in_set(Card), type(Card, Type), Type = (legend; battlefield).
on_board(Card) :- in_set(Card), type(Card, (unit; gear)), not zone(Card, hand), not zone(Card, trash).
afield(Card) :- test(Card, is(me, at_battlefield)), type(Card, unit).
afield(Card) :- in_set(Card), type(Card, unit), stays_afield.
stays_afield :- takes_turns, event((hold; score)).
stays_afield :- in_use(Ability), on_battlefield(Ability), such_that(Ability, _, here), not tries(move).
stays_afield :- in_use(Ability), on_battlefield(Ability), requires(Ability, is(_, here)), not tries(move).
piece(Card, Zone, 1) :- zone(Card, Zone).
piece(Card, battlefield_held, 1) :- on_board(Card), afield(Card).
piece(Card, base, 1) :- on_board(Card), not afield(Card).

piece(Card, Zone, 2) :- piece(Card, Zone, 1), twice(Card).
piece(Card, Zone, 2) :- piece(Card, Zone, 1), on_itself(Card).

% Cards that come round through the deck need it empty, and a second copy to be on its way meanwhile.
redraws :- does(step(_, Subject, deck), 1), Subject != the(filler).
piece(Card, trash, 2) :- redraws, body(Subject, Card), does(step(_, Subject, deck), 1), not twice(Card), not on_itself(Card).
piece(Card, trash, 2) :-
    in_set(Card), does(Run, 1), of_card(Run, Card), told(Run, Ability, Step, Order), aims(Ability, Step, trash, _),
    acts_on(Order, Card), not twice(Card), not on_itself(Card).
prop("A deck only:") :- redraws.

wears(Host, Card) :- wearer(Card, Subject), body(Subject, Host), effect_text(Card, _), type(Card, gear).
wears(stand_in, Card) :- on_board(Card), effect_text(Card, _), not wearer(Card, _), not takes_part(Card).
wears(stand_in, Card) :- on_board(Card), effect_text(Card, Ability), does(run(Ability, nobody, _), 1).

state(Card, Status) :- test(Card, is(me, status(Status))), Status = (empowered; buffed).
state(Card, buffed) :- in_set(Card), part(Card, Ability), price(Ability, do(spend_buff, me)), type(Card, unit).
state(Card, empowered) :- in_set(Card), part(Card, Ability), price(Ability, do(disempower, me)).

% An enemy that kills no attacker, and outlasts what the laps do to it. A forced loop is followed past every number in the game.
prop("B at Right: unit Wall 99 stunned") :- hurts, driven.
prop("B at Right: unit Wall 40 stunned") :- tries(move), driven, not hurts.
prop("B at Right: unit Wall 9 stunned") :- not driven.
prop("B at Right: unit Wall 9 stunned") :- not tries(move), not hurts.
hurts :- in_use(Ability), entry(way(Ability, _, _), uses(unhurt)).
prop("B base: unit Sleeper 4 exhausted") :- does(Deed, 1), takes(Deed, is(foe, exhausted), _).
prop("A at Left: unit Keeper 1 exhausted") :- tries((move; hide)).

% ---- What starts it

piece(Card, base, 1) :- involved(the(Card)), supertype(Card, token), not in_set(Card).
piece(stand_in, battlefield_held, 1) :- filtered(at_battlefield), not tries(move).
piece(stand_in, battlefield_held, 1) :- stays_afield.
piece(stand_in, base, 1) :- not piece(stand_in, battlefield_held, 1).
state(stand_in, buffed) :- in_use(Ability), said(Ability, _, spend_buff, Whom), Whom != me.
state(stand_in, buffed) :- filtered(status(buffed)).
stand_in_might(5) :- filtered(mighty).
stand_in_might(Most) :- filtered(has_at_most(might, Most)), Most < 4, not filtered(mighty).
stand_in_might(4) :- not filtered(mighty).

% If no action of the lap sets its triggers off, a card in hand does.
driven :- does(run(Ability, _, _), 1), at_will(Ability).
driven :- does(step(action((play_card; standard_move; attack; use_rune)), _, _), 1).
driven :- takes_turns.
start(Event) :- not driven, event(Event), in_use(Ability), waits(Ability, Event, _), not spell(_, Ability).
start(play(Type)) :- start(play), in_use(Ability), waits(Ability, play, (any; you)), starts_with(Ability, Type).
starts_with(Ability, token) :- demands(Ability, it, supertype(token)).
starts_with(Ability, Type) :- demands(Ability, it, type(Type)), not demands(Ability, it, supertype(token)).
starts_with(Ability, unit) :- waits(Ability, play, _), not demands(Ability, it, type(_)).

starter(play(unit), "\"Pouty Poro\""; play(gear), "\"Orb of Regret\""; play(spell), "Cleave"; play(token), "\"Sprite Call\", \"Trove Golem\"").
starter((die; leave), "Vengeance, Salvage"; return_to_hand, "Retreat"; banish, "\"Portal Rescue\""; damage, "\"Falling Star\"").
starter((choose; lose_might), "Stupefy"; (become_mighty; reach_might(10)), "\"Punch First\""; stun, "\"Rune Prison\""; draw, "\"Consult the Past\"").
starter(ready, "\"First Mate\""; (buff; spend_buff), "\"Pit Rookie\""; discard, "\"Chemtech Enforcer\""; gain_xp, "\"Demacian Diplomat\"").
starter(burn, "\"Death Mark\""; (recycle; activate), "\"Vi, Destructive\""; attach, "\"Doran's Blade\""; hide, "\"Hidden Blade\"").
starter(empower, "\"Steel Paws\"").
in_hand(Cards) :- start(Event), starter(Event, Cards).
state(stand_in, exhausted) :- start(ready).

prop("A xp: 12") :- test(_, level(_)).
prop("A xp: 12") :- in_use(Ability), costs(Ability, _, xp, _).
% A condition that counts something gets so many of it.
counts(Ability, Group, N) :- in_use(Ability), condition(Ability, at_least(count(Group), N)), N <= 12.
counts(Ability, Group, 1) :- in_use(Ability), condition(Ability, some(Group)).
condition(Ability, Test) :- requires(Ability, Test), in_use(Ability).
condition(Ability, Test) :- only_if(Ability, _, Test), in_use(Ability).
several(Zone, N, "unit Fodder 1") :- counts(Ability, Group, N), selects(Ability, Group, card_in(Zone)), Zone = (hand; trash).
several(base, N, "\"Symbol of the Solari\"") :- counts(Ability, Group, N), selects(Ability, Group, gear).
several(base, N - 1, "unit Extra 4 exhausted") :- counts(Ability, Group, N), selects(Ability, Group, unit), N > 1.
points(N) :- condition(_, at_least(points_of(you), N)), N < 8.
with_runes :- counts(Ability, Group, _), selects(Ability, Group, rune).
state(stand_in, with(Keyword)) :- filtered(keyword(Keyword)), Keyword = (tank; deflect; ganking; temporary; shield; assault).
state(stand_in, Status) :- filtered(status(Status)), Status = (stunned; empowered).

prop(("A turns: 5"; "B turns: 5")) :- takes_turns.
prop("A played: Cleave") :- test(_, legion).
prop("A hand: 2 unit Fodder 1") :- needs_kind(card_in(hand)), not redraws.
prop("A trash: 3 unit Fodder 1") :- word(recycle), needs_kind(card_in(trash)), not redraws.
prop("A trash: 3 unit Fodder 1") :- start(recycle).

% Floating resources are spent before any rune, so a lap that lives on runes gets none.
with_runes :- in_use(Ability), on_runes(Ability, _), takes_part(Card), part(Card, Ability).
with_runes :- in_use(Ability), said(Ability, _, channel(_, _), _), takes_part(Card), part(Card, Ability).
with_runes :- in_use(Ability), demands(Ability, it, type(rune)).
with_runes :- takes_turns.
runes(fury) :- with_runes, not wanted_domain(_).
runes(Domain) :- wanted_domain(Domain).
prop("A pool: 20 energy, 8 any") :- not with_runes.
prop("A pool: 12 energy") :- floats(_).
wanted_domain(Domain) :- with_runes, in_set(Card), cost(Card, _, Power), Power > 0, domain(Card, Domain).
wanted_domain(Domain) :- with_runes, in_use(Ability), price(Ability, power(Domain, _)), Domain != any.

% Unless something asks for a ready rune or waits for one to be used, each is exhausted for its Energy as soon as it is ready.
heeds_runes :- in_use(Ability), on_runes(Ability, cost(exhaust, _)).
heeds_runes :- in_use(Ability), waits(Ability, (exhaust; activate), any), not unfit(the(some_rune), Filter) : demands(Ability, it, Filter);
    subject(the(some_rune)).
heeds_runes :- in_use(Ability), waits(Ability, (exhaust; activate), you).
floats(1) :- with_runes, not heeds_runes, not takes_turns.
uses_runes(1) :- with_runes, heeds_runes.
uses_runes(2) :- with_runes, in_use(Ability), said(Ability, _, channel(_, _), _).
uses_runes(2) :- with_runes, in_use(Ability), waits(Ability, recycle, any).

% A trigger on what an enemy does may feed the same trigger on the other side.
mirrored(Card) :- not closing, on_board(Card), test(Card, is((it; by), enemy)).

% ---- What to try

tries(play; activate).
tries(move) :- does(step(action((standard_move; attack)), _, _), 1).
tries(move) :- not closing, event((move; attack; exhaust; showdown_begins; combat_begins; combat_ends)).
tries(move) :- not driven, event((move; attack; exhaust)).
tries(move) :- acts_in(showdown).
tries(end_turn) :- takes_turns.
tries(hide) :- start(hide).
acts_in(showdown) :- in_use(Ability), speed(Ability, _), filtered((in_combat; in_showdown; status(attacking))).
acts_in(showdown) :- in_use(Ability), speed(Ability, _), requires(Ability, showdown).
acts_in(chain) :- needs_kind((spell; ability)).

% The cards that the lap has each card pick.
picks(Card, Other) :-
    does(Run, 1), told(Run, Ability, Step, Order), part(Card, Ability), refers(Ability, Step, (target(_); paid(_))), acts_on(Order, Other).

% What each partner does in the lap. Sets whose partners do the same are one engine.
role(Card, Event) :- does(run(Ability, _, _), 1), part(Card, Ability), waits(Ability, Event, _), named(Card).
role(Card, @name(Term)) :- does(Run, 1), told(Run, Ability, Step, Order), used(Order), said(Ability, Step, Term, _), part(Card, Ability), named(Card).
role(Card, Stock) :- does(run(Ability, _, _), 1), part(Card, Ability), brings(Ability, _, Stock, _), used(stock(Stock)), named(Card).

% Whether anything of the card under review could happen twice in a turn; and with no other card to bring it back.
may_repeat :- under_review(Card), part(Card, Ability), repeats(Ability).
may_repeat :- under_review(Card), part(Card, Ability), entry(way(Ability, passive, _), doubles(_)).
may_repeat_alone :- under_review(Card), part(Card, Ability), repeats(Ability), not spends_its_card(Ability), not said(Ability, passive, _, _).
may_repeat_alone :- takes_turns.
may_repeat_alone :- mirrored(Card), under_review(Card).
may_repeat_alone :- may_repeat, under_review(Card), comes_back(Card).

#show picks/2.
#show role/2.
#show piece/3.
#show state/2.
#show wears/2.
#show prop/1.
#show several/3.
#show points/1.
#show in_hand/1.
#show stand_in_might/1.
#show runes/1.
#show mirrored/1.
#show tries/1.
#show floats/1.
#show uses_runes/1.
#show acts_in/1.
#show may_repeat/0.
#show may_repeat_alone/0.
