"""A question about a position, in the terms of rules/core/interface.lp."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeAlias


class Query(NamedTuple):
    facts: frozenset[str]  # what holds
    question: tuple[str, ...]  # the other input atoms


# The arguments of the `reply/1` atoms, sorted.
Reply: TypeAlias = tuple[str, ...]


class Solver(Protocol):
    def solve(self, queries: Sequence[Query]) -> list[Reply]: ...
