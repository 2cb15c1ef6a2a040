% A gear that becomes a unit as well, until the card that made it one targets another gear.

% @rule multiple_types
animates(Gear, Might, until_another(Source)) :-
    acts(Item, animate(Amount), Gear, by(_, Source, _)), value(Item, Amount, Might).
needs(Item, Amount) :- instruction(Item, animate(Amount)).
given(Gear, (also_unit; base_might(Might)), Until) :- animates(Gear, Might, Until).

% @rule multiple_types
animated(Gear, Source) :- holds(lasting(_, Gear, also_unit, until_another(Source))).
is_a(Gear, unit) :- animated(Gear, _).
copyable_might(Gear, 0) :- animated(Gear, _).

% What looks back on it must still see a unit.
% @rule multiple_types
feature(Gear, also_unit) :- animated(Gear, _).
fits(Context, Thing, type(unit)) :- probe(Context, Thing, type(unit)), trait(Context, Thing, also_unit).
in_range(Context, Name, Deed) :- recounted(Context, Name, unit, Deed), holds(deed(Deed, also_unit)).

% @rule multiple_types
stops_being_unit(Gear, Source) :- animated(Gear, Source), aims_at(Item, Other), Other != Gear, holds(item(Item, _, Source, _, _)).
expires(until_another(Source)) :- stops_being_unit(_, Source).
board_changed :- stops_being_unit(_, _).

% A unit cannot be attached, so it comes off.
% @rule units_are_not_attached
detaches(Gear, Unit) :- animates(Gear, _, _), holds(attached(Gear, Unit)).

% The rules do not say what comes of damage or a buff once it is a unit no more.
% @rule multiple_types
unsure(damage_of_a_gear(Gear)) :-
    stops_being_unit(Gear, _), holds((damage(Gear, _); status(Gear, buffed))), not holds(reading(damage_of_a_gear, _)).
wiped(Gear) :- stops_being_unit(Gear, _), holds(reading(damage_of_a_gear, goes)).
drops(damage(Gear, Damage)) :- wiped(Gear), holds(damage(Gear, Damage)).
drops(status(Gear, buffed)) :- wiped(Gear).
