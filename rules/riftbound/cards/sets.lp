% The sets whose facts `python -m riftlogic.cardpool.pool` wrote.

#include "ogn.lp".
#include "ogs.lp".
#include "sfd.lp".
#include "unl.lp".
#include "ven.lp".
#include "rad.lp".
#include "token.lp".
