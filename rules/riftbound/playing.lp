% The further chapters that give the words of tables/vocabulary/playing.lp their meaning.

#include "play/permissions.lp".
#include "play/modes.lp".
#include "play/untargetable.lp".
#include "play/destinations.lp".
#include "play/cost_changes.lp".
#include "play/other_costs.lp".
#include "play/earmarks.lp".
#include "play/applied_costs.lp".
#include "keywords/arriving.lp".
#include "explain/playing.lp".
