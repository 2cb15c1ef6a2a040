"""The one query over the facts of all the cards (rules/riftbound/design/), which picks what is worth probing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import clingo

from riftlogic.base import resources, terms
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term
from riftlogic.rulebase.program import Program
from riftlogic.rulebase.tables import Card, Tables

FOLDER = resources.RULES / resources.FIRST_GAME / "design"


class Survey:
    def __init__(self, card: Card, tables: Tables, program: Program) -> None:
        """`tables` has the user's cards too, and they take the place of any printed ones of their names."""
        modelled = [each for each in tables.cards.values() if each.modelled]
        shadowed = [each.id for each in modelled if tables.card_named[fold(each.name)] != each and each != card]
        printed = (facts for each in modelled if not each.facts for facts in program.packs[each.id].facts.values())
        own = (f"{terms.show(fact)}." for each in modelled for fact in each.facts)
        control = clingo.Control(["--warn=none"])
        control.load(str(FOLDER / "design.lp"))
        control.add(
            "".join([*printed, *own, f"under_review({card.id}).", *(f"superseded({each})." for each in shadowed)])
        )
        control.ground([("base", [])])
        self.card, self.compared = card, len(modelled) - len(shadowed) - 1
        self._rows: dict[str, list[Any]] = defaultdict(list)
        with control.solve(yield_=True) as handle:
            atoms = sorted(
                {terms.parse(str(each)) for model in handle for each in model.symbols(shown=True)}, key=terms.order
            )
        for atom in atoms:
            self._rows[terms.functor(atom)].append(terms.arguments(atom))

    def rows(self, name: str, *first: Term) -> list[Any]:
        """The arguments of the atoms that start with some given ones, less those."""
        return [row[len(first) :] for row in self._rows[name] if row[: len(first)] == first]

    def values(self, name: str, *first: Term) -> Sequence[Any]:
        return [row[0] for row in self.rows(name, *first)]
