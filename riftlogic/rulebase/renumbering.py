"""How the rule numbers of one edition become those of the next."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

NUMBER = re.compile(r"\d{1,4}(?:\.(?:\d{1,3}|[a-z]{1,2}))*", re.ASCII)


@dataclass(frozen=True)
class Renumbering:
    """`moves` pairs an old number with its new one. A rule that is gone has no new number, and a new one no old.

    A move takes the sub-rules along, unless they have moves of their own. Any other rule keeps its number.
    """

    moves: tuple[tuple[str, str], ...] = ()

    def forward(self, old: str) -> str:
        """The rule's new number, or "" if it is gone."""
        return _moved(old, self._forward)

    def backward(self, new: str) -> str:
        return _moved(new, self._backward)

    @cached_property
    def _forward(self) -> dict[str, str]:
        return {old: new for old, new in self.moves if old}

    @cached_property
    def _backward(self) -> dict[str, str]:
        return {new: old for old, new in self.moves if new}

    @staticmethod
    def of(pairs: Iterable[tuple[str, str]]) -> "Renumbering":
        """Few moves that give all these pairs, in both directions."""
        wanted = sorted(pairs, key=lambda pair: (pair[0] or pair[1]).count("."))
        forward: dict[str, str] = {}
        backward: dict[str, str] = {}
        moves: list[tuple[str, str]] = []
        settled = False
        while not settled:
            settled = True
            for old, new in wanted:
                if (old and _moved(old, forward) != new) or (new and _moved(new, backward) != old):
                    forward[old], backward[new], settled = new, old, False
                    moves.append((old, new))
        return Renumbering(tuple(moves))


def lineage(number: str) -> list[str]:
    """The number itself, and then each that it stands under."""
    parts = number.split(".")
    return [".".join(parts[:end]) for end in range(len(parts), 0, -1)]


def is_under(number: str, heading: str) -> bool:
    return f"{number}.".lstrip("0").startswith(f"{heading}.".lstrip("0"))


def in_order(number: str) -> list[str]:
    """A key that sorts numbers as the book does."""
    return [part.zfill(9) for part in number.split(".")]


def _moved(number: str, moves: Mapping[str, str]) -> str:
    for above in lineage(number) if number else ():
        if above in moves:
            return moves[above] and moves[above] + number[len(above) :]
    return number
