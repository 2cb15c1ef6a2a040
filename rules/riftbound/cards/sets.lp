% The sets whose facts `python -m riftlogic.cards.pool` wrote.

#include "ogn.lp".
#include "ogs.lp".
#include "sfd.lp".
#include "unl.lp".
#include "ven.lp".
#include "rad.lp".
#include "token.lp".
