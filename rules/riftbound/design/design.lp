% One query over the facts of all the cards: what is worth probing for the card under_review/1.
% It only picks candidates and says what they need. Every finding then comes from playing them out by the rules.

#defined under_review/1.

#include "abilities.lp".
#include "situations.lp".
#include "pairs.lp".
#include "props.lp".
#include "beside.lp".
#include "consequences/consequences.lp".
