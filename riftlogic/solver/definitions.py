"""Cards that the user defines. They travel inside the position, so a query still says all that it depends on."""

from collections.abc import Sequence

from riftlogic.base import terms
from riftlogic.base.terms import Term


def define(card: str, facts: Sequence[Term]) -> str:
    """The fact of a position that brings a card's facts with it."""
    return terms.show(("defines", card, ("facts", *facts)))


def stated(fact: str) -> list[str]:
    """The card facts that a fact of a position brings, if any."""
    if not fact.startswith("defines("):
        return []
    return [terms.show(each) for each in terms.arguments(terms.arguments(terms.parse(fact))[1])]
