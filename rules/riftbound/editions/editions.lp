% The editions of the Core Rules. Each is one file: which one it follows, its own sets, its changes, and the numbers that moved.
% succession.lp derives the rest.

#include "1.2.lp".
#include "1.3.lp".
#include "1.4.lp".
#include "1.5.lp".

% To find which change decides a ruling, `riftlogic diff` flips one switch at a time.
% switch(Edition, Switch): the switch is on in that edition.
% in_force(Switch): the edition of this game turns that switch on.
in_force(Switch) :- holds(edition(Edition)), switch(Edition, Switch), not holds(switched_off(Switch)).
in_force(Switch) :- holds(switched_on(Switch)).
