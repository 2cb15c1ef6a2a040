% The further chapters that give the words of tables/vocabulary/changes.lp their meaning.

#include "effects/copies.lp".
#include "effects/taking_control.lp".
#include "effects/bonus_damage.lp".
#include "effects/prevention.lp".
#include "editions/numbers/changes.lp".
