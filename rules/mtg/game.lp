% Magic: the Gathering: its types of ability and their timing (Comprehensive Rules 113 and 602 to 606), with as much of
% priority and the stack as they need. It has none of the game's cards, no libraries, no combat, and one kind of mana.

#include "../core/stand_ins.lp".
#include "ability_types.lp".
#include "permanents.lp".
#include "priority.lp".
#include "casting.lp".
#include "activating.lp".
#include "mana.lp".
#include "triggers.lp".
#include "resolving.lp".
#include "setup.lp".
#include "view.lp".

% The order of the tasks that one step queues.
stage(aiming, 0).
stage(ordering_triggers, 50).
stage(resolving, 60).
stage(payment, 70).
stage(settling, 80).
stage(priority, 95).
