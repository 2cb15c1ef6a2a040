% Riftbound: the table of contents, in the order of the rule book.
% docs/architecture.md lists the facts of a position, and docs/cards.md those of a card.
% The tables that only people need (card names, our sentence for each rule, the account of the book) are in tables/.

% Game concepts
#include "concepts/deck_building.lp".
#include "concepts/privacy.lp".
#include "concepts/starting.lp".
#include "concepts/objects.lp".
#include "concepts/pieces.lp".
#include "concepts/control.lp".
#include "concepts/setup.lp".
#include "concepts/census.lp".

% The turn, the chain and showdowns
#include "turn/phases.lp".
#include "turn/first_turns.lp".
#include "turn/states.lp".
#include "turn/priority.lp".
#include "turn/cleanup.lp".
#include "turn/chain.lp".
#include "turn/showdowns.lp".
#include "turn/stages.lp".

% Playing cards and abilities
#include "play/cards.lp".
#include "play/activated.lp".
#include "play/timing.lp".
#include "play/modes.lp".
#include "play/places.lp".
#include "play/destinations.lp".
#include "play/targets.lp".
#include "play/groups.lp".
#include "play/untargetable.lp".
#include "play/permissions.lp".
#include "play/costs.lp".
#include "play/optional_costs.lp".
#include "play/cost_changes.lp".
#include "play/other_costs.lp".
#include "play/applied_costs.lp".
#include "play/resources.lp".
#include "play/payment.lp".
#include "play/earmarks.lp".
#include "play/adding.lp".
#include "play/remarks.lp".
#include "play/finalizing.lp".
#include "play/resolving.lp".
#include "play/decisions.lp".
#include "play/for_each.lp".

% Abilities, and what card text means
#include "abilities/abilities.lp".
#include "abilities/events.lp".
#include "abilities/event_details.lp".
#include "abilities/replacements.lp".
#include "abilities/token_replacements.lp".
#include "abilities/triggers.lp".
#include "abilities/trigger_order.lp".
#include "abilities/optional_triggers.lp".
#include "abilities/limits.lp".
#include "abilities/retriggering.lp".
#include "abilities/reflexive_triggers.lp".
#include "abilities/delayed.lp".
#include "abilities/linked.lp".
#include "abilities/references.lp".
#include "abilities/selectors.lp".
#include "abilities/filters.lp".
#include "abilities/nesting.lp".
#include "abilities/conditions.lp".
#include "abilities/amounts.lp".
#include "abilities/history.lp".
#include "abilities/tallies.lp".
#include "abilities/open_questions.lp".

% Game actions
#include "actions/decks.lp".
#include "actions/statuses.lp".
#include "actions/damage.lp".
#include "actions/splitting.lp".
#include "actions/bonus_damage.lp".
#include "actions/playing.lp".
#include "actions/zones.lp".
#include "actions/revealing.lp".
#include "actions/chain_items.lp".
#include "actions/pools.lp".
#include "actions/runes.lp".
#include "actions/burning_out.lp".
#include "actions/attachment.lp".
#include "actions/predicting.lp".
#include "actions/prevention.lp".
#include "actions/protection.lp".
#include "actions/battlefields.lp".
#include "actions/legends.lp".
#include "actions/naming.lp".

% Movement, combat and scoring
#include "movement.lp".
#include "combat/steps.lp".
#include "combat/assigning_damage.lp".
#include "combat/lethal_damage.lp".
#include "scoring.lp".

% Layers
#include "layers/layers.lp".
#include "layers/traits.lp".
#include "layers/copies.lp".
#include "layers/multiple_types.lp".
#include "layers/lasting.lp".
#include "layers/timestamps.lp".
#include "layers/played_cards.lp".

% Modes of play
#include "modes_of_play.lp".
#include "conceding.lp".

% Keywords. Each is declared in its own chapter; Action and Reaction are in play/timing.lp, and Unique in deck building.
% known_keyword(Keyword, Kind): a keyword, which is `plain`, or comes `with_text` or a price.
% has_value(Keyword): the keyword takes a number.
#include "keywords/costs.lp".
#include "keywords/combat.lp".
#include "keywords/triggered.lp".
#include "keywords/hidden.lp".
#include "keywords/dependent.lp".
#include "keywords/equipment.lp".
#include "keywords/repeat.lp".
#include "keywords/playing.lp".
#include "keywords/empower.lp".
#include "keywords/lending.lp".
#include "keywords/own.lp".

% Not of the rule book: a script's shortcuts, and what speeds up a search or a whole game
#include "search/shortcuts.lp".
#include "search/prospects.lp".
#include "search/newcomers.lp".
#include "search/decks.lp".

% What is shown to people
#include "explain/view.lp".
#include "explain/evidence.lp".
#include "explain/card_evidence.lp".
#include "explain/asides.lp".
#include "explain/accounts.lp".
#include "explain/records.lp".

#include "editions/editions.lp".
#include "cards/cards.lp".
