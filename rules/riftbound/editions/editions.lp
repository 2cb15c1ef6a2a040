% The editions of the Core Rules. Each has one file: the sets of cards that it knows, its switches, and its rule numbers.
% tables/switches.lp says what each switch means.

#include "1.2.lp".
#include "1.3.lp".
#include "1.4.lp".
#include "1.5.lp".

% To find which change decides a ruling, `riftlogic diff` flips one switch at a time.
% in_force(Switch): the edition of this game turns that switch on.
in_force(Switch) :- holds(edition(Edition)), switch(Edition, Switch), not holds(switched_off(Switch)).
in_force(Switch) :- holds(switched_on(Switch)).
