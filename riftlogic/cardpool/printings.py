"""Knowing a printed card in an export, before or after its errata, by marks of its wording that do not give it away."""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from riftlogic.base import resources
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term, arguments, functor, show
from riftlogic.cardpool.facts import Printed
from riftlogic.rulebase.tables import Card, Tables

FILE = Path("cards", "printings.txt")


def shipped(card: Printed, tables: Tables) -> Card | None:
    """The printed card that this is a printing of. What an export leaves out is taken to agree."""
    known = tables.card_named.get(fold(card.name))
    if known is None or card.fault:
        return None
    facts = tables.facts(known.id)
    cost = next((arguments(fact)[1:] for fact in facts if functor(fact) == "cost"), (0, 0))
    same_cost = all(given in (None, printed) for given, printed in zip((card.energy, card.power), cost, strict=True))
    return known if same_cost and marks_of(card, known.id, facts) <= _shipped_marks().get(known.id, set()) else None


def marks_of(card: Printed, known: str, facts: Collection[Term]) -> set[str]:
    """Of its texts, and of whatever its frame has beyond the `facts` of the `known` card."""
    more = [show(fact) for fact in card.frame(known) if functor(fact) != "cost" and fact not in facts]
    effect = [f"effect {card.effect}"] if card.effect else []
    return {mark(card.text), *map(mark, effect), *(mark(each.replace("(", " ")) for each in more)}


def mark(text: str) -> str:
    """The same for texts that differ only in reminders, punctuation, spacing and case."""
    words = re.findall(r"[+-](?=\d)|[^\W_]", re.sub(r"\([^()]*\)", "", text).casefold())
    return hashlib.sha256("".join(words).encode(errors="replace")).hexdigest()[:8]


def load(path: Path) -> dict[str, set[str]]:
    rows = (line.split() for line in path.read_text(encoding="utf-8").splitlines()) if path.exists() else ()
    return {row[0]: set(row[1:]) for row in rows if row and row[0] != "#"}


def lines(marks: Mapping[str, Iterable[str]]) -> Iterator[str]:
    yield from (" ".join([card, *sorted(each)]) for card, each in marks.items())


@cache
def _shipped_marks() -> dict[str, set[str]]:
    return load(resources.RULES / resources.FIRST_GAME / FILE)
