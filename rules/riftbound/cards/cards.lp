% The modelled cards, by set. A card is here only if all of its abilities are.

#include "origins.lp".
#include "tokens.lp".
#include "proving_grounds.lp".
#include "spiritforged.lp".
#include "unleashed.lp".
#include "vendetta.lp".
#include "written/descriptions.lp".
#include "written/actions.lp".
#include "written/changes.lp".
#include "written/playing.lp".
