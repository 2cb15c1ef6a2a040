% The further chapters that give the words of tables/vocabulary/changes.lp their meaning.

#include "effects/copies.lp".
#include "effects/taking_control.lp".
#include "effects/bonus_damage.lp".
#include "effects/prevention.lp".
#include "text/pinned_targets.lp".
#include "position/played_cards.lp".
#include "editions/numbers/changes.lp".
