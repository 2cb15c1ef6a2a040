"""What reading cards gives back. Every command imports this, so it leaves the reader itself unloaded."""

from dataclasses import dataclass, field

from riftlogic.base.errors import Problem
from riftlogic.rulebase.tables import Card, Tables


@dataclass
class OwnCards:
    """A block with a mistake is among the `cards` too, as one that is not modelled."""

    cards: list[Card] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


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
    from riftlogic.cardpool import english
    from riftlogic.cardpool.facts import written

    if not card.modelled:
        return Reading(card.name, card.set, False, card.cause, (), ())
    facts = tables.facts(card.id)
    lines = *english.describe(card.id, facts, tables), *card.remarks
    return Reading(card.name, card.set, True, "", lines, tuple(written(facts)))
