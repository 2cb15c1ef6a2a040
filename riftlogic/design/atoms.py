"""What goes into the designer's ASP programs, and reading what comes out."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.rulebase.program import Program
from riftlogic.rulebase.tables import Card


class Atoms:
    """The shown atoms of an answer, by name and in clingo's order."""

    def __init__(self, atoms: Iterable[Term]) -> None:
        self.atoms = frozenset(atoms)
        self._rows: dict[str, list[Any]] = defaultdict(list)
        for atom in sorted(self.atoms, key=terms.order):
            self._rows[terms.functor(atom)].append(terms.arguments(atom))

    def rows(self, name: str, *first: Term) -> list[Any]:
        """The arguments of the atoms that start with some given ones, less those."""
        return [row[len(first) :] for row in self._rows[name] if row[: len(first)] == first]

    def values(self, name: str, *first: Term) -> list[Any]:
        return [row[0] for row in self.rows(name, *first)]

    def has(self, name: str, *arguments: Term) -> bool:
        return arguments in self._rows[name]


def facts_text(card: Card, program: Program) -> str:
    """Those of a printed card are compiled already."""
    if card.facts or not card.modelled:
        return "".join(f"{terms.show(fact)}." for fact in card.facts)
    return "".join(program.packs[card.id].facts.values())
