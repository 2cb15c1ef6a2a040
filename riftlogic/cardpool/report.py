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
    """How a card was read: as ASP facts, in English that shows each of them, and as card text.

    `text` and `effect` read back as the same facts. They are empty if no such text was found.
    """

    name: str
    set: str
    modelled: bool
    cause: str
    english: tuple[str, ...]
    facts: tuple[str, ...]
    text: tuple[str, ...] = ()
    effect: tuple[str, ...] = ()

    @property
    def as_printed(self) -> tuple[str, ...]:
        return *self.text, *(f"Effect: {line}" for line in self.effect)


@dataclass(frozen=True)
class CardReport:
    cards: tuple[Reading, ...]
    problems: tuple[Problem, ...]

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 3 if a card is not modelled, else 0."""
        return 2 if self.problems else 0 if all(card.modelled for card in self.cards) else 3


def reading(card: Card, tables: Tables) -> Reading:
    from riftlogic.cardpool import english, texts
    from riftlogic.cardpool.facts import written

    if not card.modelled:
        return Reading(card.name, card.set, False, card.cause, (), ())
    facts = tables.facts(card.id)
    lines = *english.describe(card.id, facts, tables), *card.remarks
    found = texts.text_of(card, tables, texts.lexicon(tables))
    return Reading(
        card.name, card.set, True, "", lines, tuple(written(facts)), *((found.text, found.effect) if found else ())
    )
