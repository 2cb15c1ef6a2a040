% Triggers that come together although neither seems to bear on the other. They are tried only with --beside.

pair(together, Mine, Other, Theirs, Event) :- together(Mine, Theirs, Event), other(Other, Theirs), not entangled(Mine, Theirs, _).
