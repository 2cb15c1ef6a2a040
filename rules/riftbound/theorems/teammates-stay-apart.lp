theorem("Teammates never have units at the same battlefield.").
assumes("They do not before the step, which the rules also check of a set-up. No effect changes who controls a unit.").
scope("The 2v2 mode. Units arrive by the Standard Move, by being played, and by a spell that moves one.").

vary((keywords; moves)).

:- not holds(mode(teams)).
:- unit(Unit), controller(Unit, Player), not owner(Unit, Player).
:- adds(lasting(_, _, control(_, _), _)).

% A unit that is being played is as good as there. Its place is checked as it is chosen, and it enters in the next step.
stands(Time, Player, Site) :- state(Time, at(Unit, Site)), site(Site), Unit != Site, owner(Unit, Player).
stands(Time, Player, Site) :-
    state(Time, doing(finalize(Item))), state(Time, noted(Item, place, Site)), site(Site), state(Time, item(Item, _, _, _, Player)).

sharing_a_site(Time) :- stands(Time, Player, Site), stands(Time, Mate, Site), teammate(Player, Mate).
unchecked(Time) :- state(Time, noted(Item, place, _)), state(Time, pending(Item)), not state(Time, doing(finalize(Item))).

:- sharing_a_site(now).
:- unchecked(now).

counterexample("Teammates share a battlefield.") :- sharing_a_site(next).
counterexample("Something can happen between choosing a unit's place and its entering.") :- unchecked(next).

example("A unit takes the Standard Move to a battlefield.") :- does(move(_, _, left), _).
example("A unit enters at a battlefield.") :- doing(finalize(_)), adds(at(_, left)).
example("A spell moves a unit to a battlefield.") :- doing(perform(_, _, _, _)), adds(at(_, left)).
example("A spell sends a unit towards its teammate's, and it is recalled.") :- turned_away(_).
