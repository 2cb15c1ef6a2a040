% Finer points of some triggers: how many at once, what is read as they trigger, and which of two comes first.

% "Three or more at the same time"
held_off(Watch) :-
    at_least_together(Ability, Least), roused(Watch, Ability, _, _), crowd(Watch, Crowd),
    #count { Other : crowd(Other, Crowd) } < Least.

% A spell's reflexive or delayed trigger has that spell for its source, but it is an ability that targets (355.5.b).
detail(choose, Object, targeter, card) :-
    holds(keeps(targeters)), aims_at(Item, Object), holds(item(Item, card, _, _, _)).
adds(keeps(targeters)) :- stated_test(chosen_by(spell)).
true(Context, chosen_by(spell)) :- asks(Context, chosen_by(spell)), note(Context, targeter, card).
about_event(chosen_by(spell)) :- nth_test(chosen_by(spell)).

% What the condition speaks of is read as it is met, so it is still known when that card has gone (359.3.f.3).
adds(keeps(costs_when_played)) :- stated_amount(energy_cost_of(it)).
detail(play, Card, energy_when_played, Energy) :-
    holds(keeps(costs_when_played)), fully_played(_, Card, _), card(Card, Printed), printed_cost(Printed, Energy, _).
value(Context, energy_cost_of(it), Energy) :- needs(Context, energy_cost_of(it)), note(Context, energy_when_played, Energy).
adds(keeps(might_of_the_watched)) :- stated_amount(might_of(watched)).
watched_in_trash(Card) :-
    holds(keeps(might_of_the_watched)), acts(_, do_this(_), Card, _), holds(in(Card, trash)),
    not holds(noted(_, last(Card), might(_))).
new_note(reflex, last(Object), might(Might)) :-
    watched_in_trash(Object), card(Object, Card), printed_might(Card, Might).
new_note(reflex, last(Object), might(Might)) :- watched_in_trash(Object), holds(printed_might(Object, Might)).

% A Standard Move is paid for before it is made, so what the exhausting triggers goes on the chain first (the Radiance FAQ).
exhausts_first :- trigger(Ability, exhaust, _), active(_, Ability, _, _), marches(_, _, _).
adds(marching(Unit, To, Player)) :- exhausts_first, marches(Unit, Player, Place), means(Player, Place, To).
queued(32, march) :- exhausts_first.
proposed(move(Unit, To), by(Player, game, none)) :- doing(march), holds(marching(Unit, To, Player)).
drops(marching(Unit, To, Player)) :- doing(march), holds(marching(Unit, To, Player)).
