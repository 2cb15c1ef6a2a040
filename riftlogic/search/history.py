"""The history heuristic: a move that has worked in one position is tried early in the next."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.search.moves import Move

# The chance that a move works before anything is known of it. A free one leaves more actions in hand, so it goes first.
_COUNTED, _FREE = 0.3, 0.4
_PASS = 0.45


class Setting(NamedTuple):
    """How much of the bound each player has spent, and the last move that counted."""

    used: tuple[int, ...]
    last: Term | None


class History:
    def __init__(self) -> None:
        self._tried: Counter[Hashable] = Counter()
        self._worked: Counter[Hashable] = Counter()

    def chance(self, move: Move, setting: Setting) -> float:
        """That the move settles things for its player. Each narrower record corrects the wider one."""
        chance = _COUNTED if move.counted else _PASS if terms.functor(move.action) == "pass" else _FREE
        for key in _records(move, setting):
            chance = (self._worked.get(key, 0) + chance) / (self._tried.get(key, 0) + 1)
        return chance

    def learn(self, move: Move, setting: Setting, worked: bool) -> None:
        self._tried.update(_records(move, setting))
        if worked:
            self._worked.update(_records(move, setting))


def _records(move: Move, setting: Setting) -> tuple[Hashable, ...]:
    return (move.action,), (move.action, setting.used), (move.action, "after", setting.last)
