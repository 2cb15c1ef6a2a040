% The modelled cards. A card is here only if all of its abilities are.

#include "sets.lp".
#include "written/first.lp".
#include "written/tokens.lp".
#include "written/descriptions.lp".
#include "written/actions.lp".
#include "written/changes.lp".
#include "written/playing.lp".
