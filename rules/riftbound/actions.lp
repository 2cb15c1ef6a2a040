% The further chapters that give the words of tables/vocabulary/actions.lp their meaning.

#include "effects/runes.lp".
#include "effects/burning_out.lp".
#include "effects/predicting.lp".
#include "effects/revealing.lp".
#include "effects/token_changes.lp".
#include "effects/following.lp".
#include "effects/parts.lp".
#include "effects/battlefields.lp".
#include "editions/numbers/actions.lp".
