% Resolving, and what instructions do.

resolving(Item) :- doing(resolve(Item)).
leaves_pile(Item) :- resolving(Item).

wanted(Item, Kind) :- resolving(Item), holds(item(Item, _, _, Text, _)), wants(Text, Kind).
wanted(Item, creature) :- resolving(Item), holds(item(Item, card, Card, _, _)), trait(Card, aura).
hit(Target) :- wanted(Item, Kind), holds(target(Item, Target)), fits(Kind, Target).
fizzles(Item) :- wanted(Item, _), not hit(_).
told(fizzles(Item), effects) :- fizzles(Item).
told(resolves(Item), resolving) :- resolving(Item), not fizzles(Item).

carried_out(Text, Player) :- resolving(Item), holds(item(Item, _, _, Text, Player)), not fizzles(Item).
instruction(step(Source, N, K), Part, Player) :- carried_out(text(Source, N), Player), holds(text(Source, N, K, Part)).

% ---- Where the card goes

enters(Card) :- resolving(Item), holds(item(Item, card, Card, _, _)), not one_shot(Card), not fizzles(Item).
goes(Card, battlefield) :- enters(Card).
goes(Card, graveyard) :- leaves_pile(Item), holds(item(Item, card, Card, _, _)), not enters(Card).
adds(depth(Card, Time)) :- enters(Card), next_time(Time).
adds(just_arrived(Card)) :- enters(Card).
adds(loyalty(Card, N)) :- enters(Card), trait(Card, planeswalker(N)).
adds(attached(Card, Creature)) :- enters(Card), hit(Creature).
told(goes(Card, battlefield), resolving) :- enters(Card).

% ---- Instructions

mana_change(Player, Step, N) :- instruction(Step, add_mana(N), Player).
mana_change(Player, Step, N) :- instruction(Step, give_mana(N), _), hit(Player).
told(gets_mana(Player, N), effects) :- mana_change(Player, _, N), N > 0.

dealt(Target, N) :- hit(Target), N = #sum { Damage, Step : instruction(Step, damage(Damage), _) }, N > 0.
told(takes(Target, N), effects) :- dealt(Target, N).
drops(damage(Creature, Old)) :- dealt(Creature, _), holds(damage(Creature, Old)).
adds(damage(Creature, Before + N)) :- dealt(Creature, N), creature(Creature), Before = #sum { Old : holds(damage(Creature, Old)) }.
loyalty_changes(Walker, -N) :- dealt(Walker, N), planeswalker(Walker).

life_change(Player, damage, -N) :- dealt(Player, N), player(Player).
life_change(Player, Step, N) :- instruction(Step, gain_life(N), Player).
told(gains_life(Player, N), effects) :- instruction(_, gain_life(N), Player).
drops(life(Player, Old)) :- life_change(Player, _, _), holds(life(Player, Old)).
adds(life(Player, Old + More)) :- life_change(Player, _, _), holds(life(Player, Old)), More = #sum { N, Why : life_change(Player, Why, N) }.

countered(Item) :- instruction(_, (counter_spell; counter_ability), _), hit(Item).
leaves_pile(Item) :- countered(Item).
told(countered(Item), countering) :- countered(Item).

adds(this_turn(Creature, Change, Time + K)) :-
    instruction(step(_, _, K), until_end_of_turn(Change), _), hit(Creature), next_time(Time).
told(changes(Creature, Change), effects) :- instruction(_, until_end_of_turn(Change), _), hit(Creature).
