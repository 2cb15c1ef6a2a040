"""Asking the rules how a search stands: whether its goal can still be reached, and how far off it looks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.position import Position
from riftlogic.solver.jobs import Job, ask
from riftlogic.solver.query import Query

# More actions than this look alike to the rules, so that more of their replies can be reused.
_PLENTY = 6


@dataclass(frozen=True)
class Prospect:
    """`distance` is None if the rules have no hint. `unread` has patterns of facts whose numbering cannot matter."""

    hopeless: bool = False
    distance: int | None = None
    unread: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Scout:
    """`wanted` has, for some parts of the goal, the facts of which one must be seen. Only a `trusted` one prunes."""

    wanted: Sequence[Sequence[Term]] = ()
    trusted: bool = False

    def prospect(self, position: Position, actions_left: Mapping[str, int]) -> Job[Prospect]:
        question = [f"wanted({n},{terms.show(fact)})" for n, facts in enumerate(self.wanted) for fact in facts]
        question += [f"actions_left({player},{min(left, _PLENTY)})" for player, left in actions_left.items()]
        reply: list[Any] = list(map(terms.parse, (yield from ask(Query(position.facts, ("estimating", *question))))))
        distances = [each[2] for each in reply if each[0] == "distance"]
        return Prospect(
            self.trusted and any(each[0] == "beyond_reach" for each in reply),
            sum(distances) if distances else None,
            tuple(each[1] for each in reply if each[0] == "unread" and self.trusted),
        )
