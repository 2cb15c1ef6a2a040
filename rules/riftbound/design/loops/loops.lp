% Small sets of cards whose flows close on themselves: all that one lap uses up, it also yields.
% This only picks candidates and lays their tables. It errs on the hopeful side, and play has the last word.
%
% Given: the facts of the cards; under_review(Card); named(Card) for each that must be there too; and eligible(Card)
% for each that the search may add. tagged(Card) is the plainest unit with a tag that the others ask for, and
% cheapest(Card) the plainest of the cheapest of its type. Once a set is chosen, table.lp and payoffs.lp are loaded too.

#defined named/1.
#defined eligible/1.
#defined rider/1.
#defined tagged/1.
#defined cheapest/1.

#include "../../tables/vocabulary/costs_and_permissions.lp".
#include "../../tables/vocabulary/events.lp".
#include "../../tables/vocabulary/object_changes.lp".
#include "../../tables/vocabulary/zones_and_players.lp".

#include "actions.lp".
#include "entries.lp".
#include "subjects.lp".
#include "steps.lp".
#include "closing.lp".
