% Cards that would gain something from each lap of a loop that gains nothing by itself.

gain(Ability, 0) :- brings(Ability, _, _, N), N > 0.
gain(Ability, 1) :- within(Ability, Inner), said(Inner, _, (draw(_); play_token(_, _)), _).

free_rider(Card, Ability, Rank) :-
    eligible(Card), part(Card, Ability), repeats(Ability), gain(Ability, Rank), waits(Ability, _, _), not costs(Ability, _, _, _),
    not said(Ability, cost(_, _), _, _), not spell(Card, Ability).

occurs(Event, Subject) :- does(Deed, 1), causes(Deed, Event, Subject), Subject != foe.
occurs(Event, you) :- occurs(Event, _).

% payoff(Rank, Card, Where): on the table in its usual place, or worn by a card of the lap.
payoff(Rank, Card, Zone) :-
    free_rider(Card, Ability, Rank), not about_itself(Ability), not added(Card), hears(Run, Event, Subject), Run = run(Ability, nobody, _),
    occurs(Event, Subject), has_trait(Slot, Filter) : asks(Run, Slot, Filter);
    Zone = #min { Type : type(Card, Type), Type = (legend; battlefield); usual : type(Card, _) }.
payoff(Rank, Card, worn_by(Host)) :-
    free_rider(Card, Ability, Rank), effect_text(Card, Ability), not added(Card), waits(Ability, Event, me), occurs(Event, Subject),
    body(Subject, Host), type(Host, unit), not supertype(Host, token).

#show payoff/3.
