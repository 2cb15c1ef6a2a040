% The modelled cards. A card is here only if all of its abilities are.

#include "sets.lp".
#include "written/runes.lp".
#include "written/tokens.lp".
#include "written/origins.lp".
#include "written/spiritforged.lp".
#include "written/unleashed.lp".
#include "written/vendetta.lp".
#include "written/radiance.lp".
