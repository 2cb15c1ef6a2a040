% What follows when a card does what it says: a question that the rules leave open, a lock, or a change with no end.

#include "outings.lp".
#include "silence.lp".
#include "lockouts.lp".
#include "durations.lp".
