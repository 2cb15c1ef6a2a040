% The editions of the Core Rules. Each has one file: the sets of cards that it knows, its switches, and its rule numbers.

#include "1.2.lp".
#include "1.3.lp".
#include "1.4.lp".
#include "1.5.lp".

in_force(Switch) :- holds(edition(Edition)), switch(Edition, Switch).

% What the switches mean:
%
%   any_subset_of_targets              a group of targets that no longer fits may be narrowed further than needed
%   deaths_before_designations         a cleanup kills units before it names attackers and defenders
%   empty_battlefield_lost_at_once     control goes with the last unit even during a chain, unless the place is contested
%   expiration_happens_once            a chain in the Expiration Step does not make it start again
%   focus_passes_after_triggers        focus passes after any triggered chain but the one that opens a combat
%   negative_might_is_zero             Might below 0 is 0 for every purpose
%   played_means_resolved              a spell counts as played, for Legion, only once it has resolved
%   roles_end_in_combat_cleanup        units stop attacking and defending in the combat cleanup
%   showdown_never_becomes_combat      a showdown must close before a combat can begin at the same battlefield
%   showdown_state_ends_before_damage  the turn is neutral again from the combat damage step on
%   stun_ends_before_ending_triggers   stun wears off as the Ending Step begins
%   triggers_decided_on_resolution     a trigger's "you may" and its cost wait until it resolves
