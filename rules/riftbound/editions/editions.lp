% The editions of the Core Rules. Each has one file: the sets of cards that it knows, its switches, and its rule numbers.
% tables/switches.lp says what each switch means.

#include "1.2.lp".
#include "1.3.lp".
#include "1.4.lp".
#include "1.5.lp".

in_force(Switch) :- holds(edition(Edition)), switch(Edition, Switch).
