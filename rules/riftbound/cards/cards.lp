% The modelled cards. A card is here only if all of its abilities are.

#include "sets.lp".
#include "written/first.lp".
#include "written/tokens.lp".
#include "written/descriptions.lp".
#include "written/actions.lp".
#include "written/changes.lp".
#include "written/playing.lp".
#include "written/origins.lp".
#include "written/spiritforged.lp".
#include "written/unleashed.lp".
#include "written/vendetta.lp".
#include "written/radiance-1.lp".
#include "written/radiance-2.lp".
