% The most favourable attempt at one ability, tried/1, of the card under_review/1.
%
% clingo chooses a moment of a game and a few things on the table, within the laws that hold in every game, so as to
% meet what the ability demands. Whatever the laws do not speak of may be hoped for. So a demand that is left unmet
% cannot be met in any game, unless another card lends a hand. The attempt is then written as a scenario, and played.

#defined tried/1.
#defined only/1. % one instruction of it, by its number
#defined duel/0. % with two players

#include "parts.lp".
#include "table.lp".
#include "occasions.lp".
#include "filters.lp".
#include "tests.lp".
#include "demands.lp".
#include "lifetimes.lp".
#include "props.lp".
#include "script.lp".
#include "wording.lp".

% In order: what the ability demands, what a scenario can stage, what would help, and a tidy table.
#minimize { 1@6 + Rank, Demand : unmet(Demand), dearness(Demand, Rank) }.
#minimize { 1@4, Why : awkward(Why) }.
#minimize { Weight@2, Wish : missed(Wish, Weight) }.
#minimize { Weight@1, What : clutter(What, Weight) }.
missed(Wish, 1) :- missed(Wish).

#show shortfall/2.
#show harmless_to_fire/0.
#show heading/1.
#show named/2.
#show block_line/3.
#show setup_line/2.
#show entry/3.
#show remark/2.
#show step/2.
#show listed/3.
#show favoured/1.
#show informs/1.
#show hands_over/1.
#show watched/1.
#show needs_help/0.
#show may_be_refused/0.
#show sequel/2.
#show set_off_first/1.
#show bookkeeping/1.
#show of_use/0.
#show of_playing/0.
#show afterwards/1.
#show in_view/1.
#show is_passive/0.
#show stood_in/1.
#show left_out/1.
#show crowded/0.
