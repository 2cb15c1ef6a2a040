% Cards that would gain something from each lap of a loop that gains nothing by itself. They are picked from rider(Card).

considered(Card) :- rider(Card).

gain(Ability, 0) :- brings(Ability, _, _, N), N > 0.
gain(Ability, 1) :- within(Ability, Inner), said(Inner, _, (draw(_); play_token(_, _)), _).
gain(Ability, 2) :- within(Ability, Inner), read_as(Inner, Step, more_might, _), not bound(Inner, Step, it).

free_ride(Card, Ability, Rank) :-
    rider(Card), part(Card, Ability), gain(Ability, Rank), not rationed(Ability), not costs(Ability, _, _, _),
    not said(Ability, cost(_, _), _, _), not type(Card, spell).

occurs(Event, Card) :- does(Deed, 1), causes(Deed, Event, the(Card)).
occurs(Event, you) :- does(Deed, 1), causes(Deed, Event, Subject), Subject != foe.

% An attack brings about all that a move does, and more. Play will tell whether the lap can be one.
occurs(Event, (Card; you)) :- does(step(action(standard_move), the(Card), _), 1), flow(action, attack, causes(Event)).

rides(Ability) :- waits(Ability, Event, you), occurs(Event, you).
rides(Ability) :- waits(Ability, Event, me), on_battlefield(Ability), occurs(Event, you).
rides(Ability) :- waits(Ability, Event, any), occurs(Event, Card), subject(the(Card)), not unfit(the(Card), Filter) : demands(Ability, it, Filter).

% payoff(Rank, Card, Zone, Wearer)
payoff(Rank, Card, Type, none) :- free_ride(Card, Ability, Rank), rides(Ability), type(Card, Type), Type = (legend; battlefield).
payoff(Rank, Card, base, none) :- free_ride(Card, Ability, Rank), rides(Ability), type(Card, (unit; gear)), not worn(Ability).
payoff(Rank, Card, base, Host) :-
    free_ride(Card, Ability, Rank), effect_text(Card, Ability), waits(Ability, Event, me), occurs(Event, Host),
    type(Host, unit), piece(Host, base, 1), not supertype(Host, token).

#show payoff/4.
