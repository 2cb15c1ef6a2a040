"""The one query over the facts of all the cards (rules/riftbound/design/), which picks what is worth probing."""

import clingo

from riftlogic.base import resources, terms
from riftlogic.base.spelling import fold
from riftlogic.design.atoms import Atoms, facts_text
from riftlogic.rulebase.program import Program
from riftlogic.rulebase.tables import Card, Tables

FOLDER = resources.RULES / resources.FIRST_GAME / "design"


class Survey(Atoms):
    def __init__(self, card: Card, tables: Tables, program: Program) -> None:
        """`tables` has the user's cards too, and they take the place of any printed ones of their names."""
        modelled = [each for each in tables.cards.values() if each.modelled]
        shadowed = [each.id for each in modelled if tables.card_named[fold(each.name)] != each and each != card]
        facts = (facts_text(each, program) for each in modelled)
        control = clingo.Control(["--warn=none"])
        control.load(str(FOLDER / "design.lp"))
        control.add("".join([*facts, f"under_review({card.id}).", *(f"superseded({each})." for each in shadowed)]))
        control.ground([("base", [])])
        self.card, self.compared = card, len(modelled) - len(shadowed) - 1
        with control.solve(yield_=True) as handle:
            super().__init__(terms.parse(str(each)) for model in handle for each in model.symbols(shown=True))
