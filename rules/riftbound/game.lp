% Riftbound: the table of contents. docs/architecture.md lists the facts of a position, docs/cards.md those of a card.
% The tables that only people need (card names, our sentence for each rule) are in tables/.
%
% Tasks queued in one step run in this order:
%   5 paying resources   10 events held back for replacement   20 layers   30 triggers
%   40 what an instruction leads to   60 the next instruction   80 cleanup   90 the next step of the turn or combat

% The position, and what follows from it
#include "position/modes.lp".
#include "position/pieces.lp".
#include "position/objects.lp".
#include "position/states.lp".
#include "position/traits.lp".
#include "position/layers.lp".
#include "position/timestamps.lp".
#include "position/played_cards.lp".
#include "position/setup.lp".
#include "position/census.lp".

% The turn
#include "turn.lp".
#include "early_turns.lp".
#include "priority.lp".
#include "cleanup.lp".
#include "chain.lp".
#include "showdowns.lp".
#include "combat.lp".
#include "combat_damage.lp".
#include "lethal_damage.lp".
#include "movement.lp".
#include "control.lp".
#include "scoring.lp".
#include "conceding.lp".
#include "shortcuts.lp".
#include "prospects.lp".
#include "newcomers.lp".

% Playing cards and abilities
#include "play/cards.lp".
#include "play/activated.lp".
#include "play/timing.lp".
#include "play/targets.lp".
#include "play/groups.lp".
#include "play/conditional_targets.lp".
#include "play/places.lp".
#include "play/costs.lp".
#include "play/resources.lp".
#include "play/payment.lp".
#include "play/adding.lp".
#include "play/quotes.lp".
#include "play/finalizing.lp".
#include "play/permissions.lp".
#include "play/modes.lp".
#include "play/untargetable.lp".
#include "play/destinations.lp".
#include "play/cost_changes.lp".
#include "play/cost_subjects.lp".
#include "play/paid_places.lp".
#include "play/other_costs.lp".
#include "play/earmarks.lp".
#include "play/waivers.lp".
#include "play/optional_discounts.lp".
#include "play/lent_terms.lp".
#include "play/applied_costs.lp".
#include "play/remarks.lp".

% What card text means
#include "text/abilities.lp".
#include "text/references.lp".
#include "text/selectors.lp".
#include "text/conditions.lp".
#include "text/resolving.lp".
#include "text/events.lp".
#include "text/triggers.lp".
#include "text/replacements.lp".
#include "text/filters.lp".
#include "text/nesting.lp".
#include "text/amounts.lp".
#include "text/history.lp".
#include "text/tallies.lp".
#include "text/limits.lp".
#include "text/simultaneous.lp".
#include "text/handed_over.lp".
#include "text/open_questions.lp".
#include "text/trigger_details.lp".
#include "text/retriggering.lp".
#include "text/early_choosing.lp".
#include "text/announcing.lp".
#include "text/pinned_targets.lp".

% Game actions
#include "effects/zones.lp".
#include "effects/statuses.lp".
#include "effects/damage.lp".
#include "effects/split_by_unit.lp".
#include "effects/decks.lp".
#include "effects/pools.lp".
#include "effects/lasting.lp".
#include "effects/attachment.lp".
#include "effects/playing.lp".
#include "effects/chain_items.lp".
#include "effects/decisions.lp".
#include "effects/runes.lp".
#include "effects/naming.lp".
#include "effects/legends.lp".
#include "effects/playing_again.lp".
#include "effects/burning_out.lp".
#include "effects/predicting.lp".
#include "effects/revealing.lp".
#include "effects/token_changes.lp".
#include "effects/following.lp".
#include "effects/playing_back.lp".
#include "effects/parts.lp".
#include "effects/battlefields.lp".
#include "effects/copies.lp".
#include "effects/grant_details.lp".
#include "effects/animating.lp".
#include "effects/taking_control.lp".
#include "effects/bonus_damage.lp".
#include "effects/prevention.lp".
#include "effects/protection.lp".

% Keywords
#include "keywords/hidden.lp".
#include "keywords/combat.lp".
#include "keywords/costs.lp".
#include "keywords/lent_repeat.lp".
#include "keywords/equipment.lp".
#include "keywords/lending.lp".
#include "keywords/triggered.lp".
#include "keywords/arriving.lp".
#include "keywords/list.lp".

% What is shown to people
#include "explain/view.lp".
#include "explain/evidence.lp".
#include "explain/playing.lp".

#include "editions/editions.lp".
#include "cards/cards.lp".
