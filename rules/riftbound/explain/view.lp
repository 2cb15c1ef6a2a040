% The table, with every card shown. Expectations are checked against this, and the board is printed from it.

seen(turn(Player)) :- holds(turn(Player)).
seen(phase(Phase)) :- holds(phase(Phase)).
seen(priority(Player)) :- holds(priority(Player)).
seen(focus(Player)) :- holds(focus(Player)).
seen(focus(nobody)) :- not holds(focus(_)).
seen(wins(Player)) :- holds(winner(Player)).

seen(state(neutral, open)) :- not showdown_state, not closed.
seen(state(neutral, closed)) :- not showdown_state, closed.
seen(state(showdown, open)) :- showdown_state, not closed.
seen(state(showdown, closed)) :- showdown_state, closed.

seen(showdown(Battlefield)) :- fight_at(Battlefield), showdown_state.
seen(combat(Battlefield)) :- holds(combat(Battlefield, _, _)).
seen(chain(Rank, Item, Player)) :- holds(rank(Item, Rank)), holds(item(Item, _, _, _, Player)).

% ---- Objects

seen(where(Object, Zone)) :- holds(in(Object, Zone)).
seen(where(Object, base)) :- holds(at(Object, base(_))).
seen(where(Object, Battlefield)) :- holds(at(Object, Battlefield)), battlefield(Battlefield), Object != Battlefield.

seen(might(Unit, Might)) :- arithmetic_might(Unit, Might).
seen(damage(Unit, Damage)) :- damage(Unit, Damage).
seen(damage(Unit, 0)) :- holds(in(Unit, _)), is_a(Unit, unit).
seen(status(Object, Status)) :- holds(status(Object, Status)), shown_status(Status).
seen(status(Object, ready)) :- ready(Object), not battlefield(Object).
seen(has(Object, Keyword)) :- has(Object, Keyword).
seen(has(Object, Keyword, Value)) :- keyword_value(Object, Keyword, Value).
seen(attached(Gear, Unit)) :- holds(attached(Gear, Unit)).
seen(ability(Object, N, Giver)) :- numbered(Object, N, _, Giver).

seen(status(Object, token)) :- token(Object).
seen(status(Card, revealed)) :- revealed(Card).

% These are many, and are worked out only when they are asked for.
seen(sees(Player, Object)) :- looking_at(sees), can_see(Player, Object).
seen(tag(Object, Tag)) :- looking_at(tag), card(Object, Card), tag(Card, Tag).
seen(tag(Object, Tag)) :- looking_at(tag), modified(Object, tag(Tag), _).

shown_status((exhausted; buffed; stunned; empowered; attacking; defending)).

seen(controls(Player, Object)) :- controller(Object, Player), in_play(Object).
seen(controls(Player, Card)) :- controller(Card, Player), holds(in(Card, facedown(_))).
seen(controls(Player, Item)) :- holds(rank(Item, _)), controller(Item, Player).
seen(status(Battlefield, uncontrolled)) :- battlefield(Battlefield), not holds(controls(_, Battlefield)).
seen(status(Battlefield, contested)) :- holds(contested(Battlefield, _)).

% ---- Players

seen(count(Player, points, Points)) :- points(Player, Points).
seen(count(Player, xp, XP)) :- xp(Player, XP).
seen(count(Player, Zone, N)) :-
    player(Player), Zone = (hand; trash; banishment), N = #count { Card : holds(in(Card, Zone)), owner(Card, Player) }.
seen(count(Player, deck, N)) :- holds(no_filler(Player)), N = #count { Card : holds(in(Card, deck)), owner(Card, Player) }.
seen(count(Player, rune_deck, End - Top)) :- player(Player), holds(rune_deck(Player, Top, End)).
seen(count(Player, units, N)) :- player(Player), N = #count { Unit : unit_at(Unit, Player, _) }.
seen(count(Player, runes, N)) :- player(Player), N = #count { Rune : own_rune(Player, Rune) }.
seen(count(Player, ready_runes, N)) :- player(Player), N = #count { Rune : own_rune(Player, Rune), ready(Rune) }.
seen(count(Player, energy, N)) :- player(Player), N = #sum { Amount : floating(Player, energy, Amount) }.
seen(count(Player, power, N)) :- player(Player), N = #sum { Amount, Kind : floating(Player, power(Kind), Amount) }.
