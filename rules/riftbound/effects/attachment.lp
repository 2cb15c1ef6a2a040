% Attaching (435, 716 to 719). Detaching when a card leaves the board is in zones.lp.

attachable(Gear, Unit) :- gear(Gear), not unit(Gear), unit(Unit).

needs(Item, Host) :- instruction(Item, attach_to(Host)).
attaches(Gear, Unit) :-
    acts(Item, attach_to(Host), Gear, _), value(Item, Host, Unit), attachable(Gear, Unit), not holds(attached(Gear, Unit)).

adds(attached(Gear, Unit)) :- attaches(Gear, Unit).
drops(attached(Gear, Old)) :- attaches(Gear, _), holds(attached(Gear, Old)).
placed(Gear, Place) :- attaches(Gear, Unit), holds(at(Unit, Place)).
occurs(attach, Gear) :- attaches(Gear, _).
stirred :- attaches(_, _).
told(attached(Gear, Unit), attaching) :- attaches(Gear, Unit).

might_change(Unit, Bonus, Gear) :- holds(attached(Gear, Unit)), card(Gear, Card), might_bonus(Card, Bonus).
