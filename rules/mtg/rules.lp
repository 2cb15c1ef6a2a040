% The way in for stock clingo:  clingo rules/mtg/rules.lp facts.lp

#include "../core/core.lp".
#include "game.lp".
#include "../core/stock.lp".
