% What happens as cards are looked at or revealed from a deck.

% ---- A card may act as it is seen. Its instructions run at once, before those of the effect that showed it go on.

% @rule as_it_happens
acts_when_seen(Card, Ability) :- as_i_am(Ability, looked_at), dug(_, Card, (look; predict), _), bears(Card, Ability, _).
acts_when_seen(Card, Ability) :- as_i_am(Ability, revealed), shows(_, Card), holds(in(Card, deck)), bears(Card, Ability, _).
queued(at_once, as_seen(Card, Ability)) :- acts_when_seen(Card, Ability).

% @rule as_it_happens
new_item(part, part, Card, Ability, Player) :- doing(as_seen(Card, Ability)), owner(Card, Player).
queued(resolving, resolve(Part)) :- doing(as_seen(_, _)), made(part, Part).

% Filler stands for cards that the scenario does not name, so there is no cost to compare.
% @rule revealing
compares_revealed(Ability) :- effect(Ability, _, reveal_top(_), _), stated_bound(Ability, group(_), energy_cost_of(affected(_))).
unsure(revealed_filler(Player)) :-
    compares_revealed(Ability), holds(item(Item, _, _, Ability, _)), shows(Item, Card), new_filler(Player, Card, _).
unsure(revealed_filler(Player)) :-
    compares_revealed(Ability), holds(item(Item, _, _, Ability, _)), shows(Item, Card), holds(object(Card, filler, Player)).

% ---- A reveal may have to wait while its player predicts, once for each ability that says so

% @rule replacing
about_to_reveal(Item, Step, Player) :-
    doing(perform(Item, Step, (reveal_top(_); reveal_until(_)), Whom)), value(Item, Whom, Player), not passed_by.
peek_due(Item, Step, Player, Text) :-
    ruled(Player, predicts_before_revealing, Text), about_to_reveal(Item, Step, Player),
    not holds(noted(Item, peeked(Step), Text)).
peeks(Item, Step, Player, Text) :- peek_due(Item, Step, Player, Text), Text = #min { T : peek_due(_, _, _, T) }.

% @rule replacing
put_off :- peeks(_, _, _, _).
wants(Player, 1, predict, by(Player, Source, none)) :- peeks(_, _, Player, Text), active(Text, _, Source, _).
adds(noted(Item, peeked(Step), Text)) :- peeks(Item, Step, _, Text).
drops(noted(Item, peeked(Step), Text)) :- runs_again(Item, _), holds(noted(Item, peeked(Step), Text)).
queued(instruction_again, perform(Item, Step, Verb, Whom)) :- peeks(_, _, _, _), doing(perform(Item, Step, Verb, Whom)).

% @rule replacing
unsure(peek_unclear(Text)) :-
    ruled(Player, predicts_before_revealing, Text), acts(_, reveal, Card, by(Player, _, _)), holds(in(Card, deck)).
unsure(peek_unclear(Text)) :- ruled(Player, predicts_before_revealing, Text), acts(_, reveal_top_rune, Player, _).
