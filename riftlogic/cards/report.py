"""What `riftlogic card` says of a card."""

from dataclasses import dataclass

from riftlogic.base.errors import Problem
from riftlogic.cards import english
from riftlogic.cards.facts import written
from riftlogic.rulebase.tables import Card, Tables


@dataclass(frozen=True)
class Reading:
    """How a card was read: in English, and as the ASP facts from which that English is made."""

    name: str
    set: str
    modelled: bool
    cause: str
    english: tuple[str, ...]
    facts: tuple[str, ...]


@dataclass(frozen=True)
class CardReport:
    cards: tuple[Reading, ...]
    problems: tuple[Problem, ...]

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 3 if a card is not modelled, else 0."""
        return 2 if self.problems else 0 if all(card.modelled for card in self.cards) else 3


def reading(card: Card, tables: Tables) -> Reading:
    if not card.modelled:
        return Reading(card.name, card.set, False, card.cause, (), ())
    facts = tables.facts(card.id)
    return Reading(
        card.name, card.set, True, "", tuple(english.describe(card.id, facts, tables)), tuple(written(facts))
    )
