% UCG, the Universal Card Game: its timing, and none of its cards. It follows the rule book's page "When to Ignition or
% Sequence" (ucg.online), and other pages where that one is silent. A gap in them is filled by a named assumption.

#include "../core/stand_ins.lp".
#include "cards.lp".
#include "turn.lp".
#include "timing.lp".
#include "playing.lp".
#include "sequences.lp".
#include "targets.lp".
#include "effects.lp".
#include "setup.lp".
#include "view.lp".

% The order of the tasks that one step queues.
stage(choices, 30).
stage(instructions, 40).
stage(next_phase, 50).
stage(sequence, 60).
stage(settling, 90).
stage(priority, 95).
