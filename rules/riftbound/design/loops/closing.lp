% The search: which deeds make up a lap, and how often. does(Deed, N) is true if it is done at least N times.

#external closing.       % whether the flows must close; if not, only the table is laid
#external together.      % whether the lap must need every named card
#external without.       % whether the named cards are to do without the card under review
#external partners(0..3).  % how many cards may be added

% A deed is worth having only if something could use what it makes or causes.
taken(Thing) :- takes(_, Thing, _).
taken(stock((energy; power))).
heard(Event, Subject) :- hears(_, Event, Subject).
useful(Deed) :- makes(Deed, Thing, _), taken(Thing).
useful(Deed) :- causes(Deed, Event, Subject), heard(Event, (Subject; you)).
useful(Deed) :- deed(Deed), of_card(Deed, Card), under_review(Card).

of_card(run(Ability, Me, It), Card) :- deed(run(Ability, Me, It)), part(Card, Ability).

% Tokens and blank cards come in numbers.
in_numbers(the(Card)) :- subject(the(Card)), supertype(Card, token).
in_numbers(the(filler)).
often(Deed) :- deed(Deed), Deed = (step(_, Subject, _); run(_, Subject, _); run(_, _, Subject)), in_numbers(Subject).

{ does(Deed, 1) } :- useful(Deed), closing.
{ does(Deed, 2) } :- does(Deed, 1).
{ does(Deed, N + 1) } :- does(Deed, N), often(Deed), N = 2..3.
#heuristic does(Deed, N) : useful(Deed), N = 1..4. [1, false]

% ---- The cards

{ cast(Slot, Card) : personal(Card) } 1 :- slot(Slot).
#heuristic cast(Slot, Card) : slot(Slot), personal(Card). [1, false]
filled(Slot) :- cast(Slot, _).
:- filled(Slot + 1), slot(Slot), not filled(Slot).
:- personal(Card), #count { Slot : cast(Slot, Card) } > 1.

added(Card) :- does(Deed, 1), of_card(Deed, Card), eligible(Card).
added(Card) :- cast(_, Card).
:- partners(N), #count { Card : added(Card) } > N.
:- #count { Card : added(Card), type(Card, legend); Card : present(Card), type(Card, legend) } > 1, added(_).

has_trait(Slot, Filter) :- cast(Slot, Card), meets(Card, Filter).
price_of(other(Slot), energy, Energy; other(Slot), power, Power) :- cast(Slot, Card), cost(Card, Energy, Power).
price_of(the(Card), energy, Energy; the(Card), power, Power) :- subject(the(Card)), cost(Card, Energy, Power).

involves(Deed, Subject) :- useful(Deed), Deed = (step(_, Subject, _); run(_, Subject, _); run(_, _, Subject)), subject(Subject).
involved(Subject) :- does(Deed, 1), involves(Deed, Subject).
:- involved(other(Slot)), not filled(Slot).
:- does(Deed, 1), asks(Deed, Slot, Filter), not has_trait(Slot, Filter).
:- does(run(Ability, other(Slot), _), 1), part(Card, Ability), not worn(Ability), not cast(Slot, Card).
:- does(step(_, other(Slot), board), 1), has_trait(Slot, type(spell)).
:- does(step(Way, other(Slot), _), 1), entry(Way, goes(_)), has_trait(Slot, type(legend)).

wearer(Card, Me) :- does(run(Ability, Me, _), 1), worn(Ability), part(Card, Ability), Me != nobody.
:- wearer(Card, _), #count { Me : wearer(Card, Me) } > 1.

% ---- Nothing runs out

bill(Subject, Stock, Deed, N, Price) :- does(Deed, N), pays(Deed, Subject, Stock), Subject = the(_), price_of(Subject, Stock, Price).
paid_for(Subject, Stock, Times) :-
    subject(Subject), Subject = other(_), Stock = (energy; power), Times = 1..2, Times <= #count { Deed, N : does(Deed, N), pays(Deed, Subject, Stock) }.
bill(Subject, Stock, slot, Times, Price) :- paid_for(Subject, Stock, Times), price_of(Subject, Stock, Price).

:- taken(Thing), #sum { Amount, made, Deed, N : does(Deed, N), makes(Deed, Thing, Amount);
                        -Amount, taken, Deed, N : does(Deed, N), takes(Deed, Thing, Amount);
                        -Price, Subject, Deed, N : Thing = stock(Stock), bill(Subject, Stock, Deed, N, Price) } < 0.

% A cost is paid only for the ability that asks it.
:- taken(paid(Order)), #sum { Amount, made, Deed, N : does(Deed, N), makes(Deed, paid(Order), Amount);
                              -Amount, taken, Deed, N : does(Deed, N), takes(Deed, paid(Order), Amount) } > 0.

% A trigger goes once for each event.
happens(Event, Subject, Times) :-
    heard(Event, Subject), Subject != you, Times = 1..4, Times <= #count { Deed, N : does(Deed, N), causes(Deed, Event, Subject) }.
happens(Event, you, Times) :- heard(Event, you), Times = 1..4, Times <= #count { Deed, N : does(Deed, N), causes(Deed, Event, Subject), Subject != foe }.
set_off(Deed, N) :- hears(Deed, Event, Subject), happens(Event, Subject, N).
set_off(Deed, 2) :- hears(Deed, Event, Subject), happens(Event, Subject, 1), doubled(Event).
set_off(Deed, 2) :- hears(Deed, Event, Subject), happens(Event, Subject, 1), of_card(Deed, Card), twice(Card), Deed = run(_, nobody, _).
:- does(Deed, N), hears(Deed, _, _), not set_off(Deed, N).

{ doubler(Card, Event) } :- entry(way(Ability, passive, _), doubles(Event)), part(Card, Ability), not rider(Card), closing.
doubled(Event) :- doubler(_, Event).
added(Card) :- doubler(Card, _), eligible(Card).

% A second copy, where one card has to be "another" to itself, or its trigger has to go twice.
{ twice(Card) } :- under_review(Card), not type(Card, (legend; battlefield)), closing.
#heuristic twice(Card) : under_review(Card). [2, false]

% ---- Every card is needed

% Being spent is of use only to what waits for the way back.
spent(exhausted, ready; unbuffed, buff; unempowered, empower).
used(Thing) :- does(Deed, 1), takes(Deed, Thing, _), Thing = (in(_, _); stock(_)).
used(stock(Stock)) :- bill(_, Stock, _, _, Price), Price > 0.
used(is(Subject, State)) :- does(Deed, 1), takes(Deed, is(Subject, State), _), not spent(State, _).
used(is(Subject, State)) :- spent(State, Event), awaited(Event, Subject).
awaited(Event, Subject) :- does(Deed, 1), hears(Deed, Event, Subject).

% What is left over after a lap was not needed for it.
spare(Thing) :-
    Thing = (is(_, _); in(_, _)), taken(Thing),
    #sum { Amount, made, Deed, N : does(Deed, N), makes(Deed, Thing, Amount); -Amount, taken, Deed, N : does(Deed, N), takes(Deed, Thing, Amount) } > 0.
spare(stock(Stock)) :-
    taken(stock(Stock)), under_review(Card), of_card(Maker, Card), makes(Maker, stock(Stock), _), does(Maker, 1),
    #sum { Amount, made, Deed, N : does(Deed, N), makes(Deed, stock(Stock), Amount), not of_card(Deed, Card);
           -Amount, taken, Deed, N : does(Deed, N), takes(Deed, stock(Stock), Amount), not of_card(Deed, Card);
           -Price, Subject, Deed, N : bill(Subject, Stock, Deed, N, Price) } >= 0.

serves(Deed) :- does(Deed, 1), makes(Deed, Thing, _), used(Thing), not spare(Thing).
serves(Deed) :- does(Deed, 1), makes(Deed, stock(Stock), _), used(stock(Stock)), of_card(Deed, Card), not under_review(Card).
serves(Deed) :- does(Deed, 1), causes(Deed, Event, Subject), awaited(Event, (Subject; you)).
used(Order) :- serves(Step), order_for(Step, Order).
supplies(Card) :- serves(Deed), of_card(Deed, Card).
supplies(Card) :- doubler(Card, Event), awaited(Event, _).
takes_part(Card) :- does(Deed, 1), of_card(Deed, Card).

:- added(Card), not supplies(Card).
:- closing, under_review(Card), not takes_part(Card), not supplies(Card), not without.
:- without, under_review(Card), takes_part(Card).
:- without, under_review(Card), doubler(Card, _).
:- without, not supplies(Card) : named(Card).
:- closing, under_review(Card), not supplies(Card), not partners(0).
:- not partners(0), not added(_).
:- together, named(Card), not supplies(Card).
:- together, under_review(Card), not supplies(Card).

#show added/1.
