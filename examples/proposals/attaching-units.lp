% Equipment that is also a unit can be attached like any other.
% @rule units-are-not-attached
attachable(Gear, Unit) :- gear(Gear), unit(Gear), unit(Unit), Gear != Unit.
