% Attaching and detaching. Detaching when a card leaves the board is in actions/zones.lp.

% attachable(Gear, Unit): the one can be attached to the other.
% @rule units_are_not_attached
attachable(Gear, Unit) :- gear(Gear), not unit(Gear), unit(Unit).

% attaches(Gear, Unit): it is attached to that unit in this step.
% @rule attaching
needs(Item, Host) :- instruction(Item, attach_to(Host)).
attaches(Gear, Unit) :-
    acts(Item, attach_to(Host), Gear, _), value(Item, Host, Unit), attachable(Gear, Unit), not already_on(Gear, Unit).
already_on(Gear, Unit) :- holds(attached(Gear, Unit)), not in_force(attaching_again_counts).

% @rule attaching
adds(attached(Gear, Unit)) :- attaches(Gear, Unit).
drops(attached(Gear, Old)) :- attaches(Gear, _), holds(attached(Gear, Old)).
placed(Gear, Place) :- attaches(Gear, Unit), holds(at(Unit, Place)).
occurs(attach, Gear) :- attaches(Gear, _).
detail(attach, Gear, there, Unit) :- attaches(Gear, Unit).
detail(attach, Gear, by, Player) :- attaches(Gear, _), acts(_, attach_to(_), Gear, by(Player, _, _)).
adds(noted(Item, affected(Step), Gear)) :- attaches(Gear, _), doing(perform(Item, Step, _, _)).
board_changed :- attaches(_, _).
told(attached(Gear, Unit), attaching) :- attaches(Gear, Unit).

% @rule might_bonus
might_change(Unit, Bonus, Gear) :- holds(attached(Gear, Unit)), card(Gear, Card), might_bonus(Card, Bonus).
bonus_doubled(Unit, Origin) :- modified(Unit, (rule(doubles(equipment_bonus)); rule(doubles(equipment_bonus), _)), Origin).
might_change(Unit, Bonus, doubled(Gear)) :-
    bonus_doubled(Unit, _), holds(attached(Gear, Unit)), card(Gear, Card), might_bonus(Card, Bonus).
doubled_twice(Unit) :- bonus_doubled(Unit, One), bonus_doubled(Unit, Other), One < Other.
unsure(doubled_twice(Unit)) :- doubled_twice(Unit), not holds(reading(doubled_twice, _)), not setting_up.
might_change(Unit, Bonus * (Times - 2), redoubled(Gear)) :-
    doubled_twice(Unit), holds(reading(doubled_twice, Times)), holds(attached(Gear, Unit)), card(Gear, Card),
    might_bonus(Card, Bonus).

% What happens "as this is attached" happens at once, before anything can trigger.
% @rule as_it_happens
new_item(fitting(Gear), replacement, Gear, Ability, Player) :-
    attaches(Gear, _), bears(Gear, Ability, Gear), as_i_am(Ability, attached), controller(Gear, Player).
new_note(fitting(Gear), it, Unit) :- attaches(Gear, Unit), new_item(fitting(Gear), _, _, _, _).
queued(as_it_happens, resolve(Item)) :- made(fitting(_), Item).
unsure(attached_in_setup(Gear)) :- setting_up, holds(attached(Gear, _)), bears(Gear, Ability, Gear), as_i_am(Ability, attached).

% ---- Detaching. The card stays where it is until a cleanup recalls it.

% detaches(Gear, Unit): an effect detaches it in this step.
% @rule detaching
detaches(Gear, Unit) :- acts(_, detach, Gear, _), holds(attached(Gear, Unit)).
drops(attached(Gear, Unit)) :- detaches(Gear, Unit).
adds(noted(Item, affected(Step), Gear)) :- detaches(Gear, _), doing(perform(Item, Step, _, _)).
board_changed :- detaches(_, _).
told(detached(Gear, Unit), detaching) :- detaches(Gear, Unit).

% comes_loose(Gear): it stops being attached to its unit in this step, for any reason.
% @rule detaching
comes_loose(Gear) :- detaches(Gear, _).
comes_loose(Gear) :- holds(attached(Gear, _)), attaches(Gear, _).
comes_loose(Gear) :- holds(attached(Gear, _)), departs(Gear).
comes_loose(Gear) :- holds(attached(Gear, Unit)), departs(Unit).
