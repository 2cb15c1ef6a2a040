"""A position, and the few kinds of fact that the driver itself reads: `doing`, `object`, `item`, `payment_asked`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term

_PAYMENT = "payment_asked"


@dataclass(frozen=True)
class Position:
    facts: frozenset[str]

    def changed(self, adds: Iterable[str], drops: Iterable[str]) -> "Position":
        return Position(self.facts.difference(drops).union(adds))

    def rows(self, name: str) -> list[tuple[Any, ...]]:
        """The arguments of every fact of one kind."""
        start = f"{name}("
        return [terms.arguments(terms.parse(fact)) for fact in sorted(f for f in self.facts if f.startswith(start))]

    @cached_property
    def task(self) -> Term:
        task: Term = self.rows("doing")[0][0]
        return task

    @property
    def decision(self) -> Term | None:
        """The root of the answer that the game is waiting for, if it is."""
        return ("answer", *terms.arguments(self.task)) if terms.functor(self.task) == "decide" else None

    @cached_property
    def payment(self) -> tuple[Term, str] | None:
        """While resources may be added for a waiting decision: its draft so far, and how the game waits."""
        return next(((draft, how) for draft, how in self.rows(_PAYMENT)), None)

    def paying(self, payment: tuple[Term, str] | None) -> "Position":
        """The same with this `payment`."""
        if payment == self.payment:
            return self
        old, new = ([terms.show((_PAYMENT, *each))] if each else [] for each in (self.payment, payment))
        return self.changed(new, old)

    @cached_property
    def objects(self) -> dict[Term, tuple[str, str]]:
        """Each object's card and owner."""
        return {thing: (card, owner) for thing, card, owner in self.rows("object")}

    @cached_property
    def items(self) -> dict[Term, tuple[str, Term, str]]:
        """The kind, source and controller of each item, those on the chain first and from the oldest."""
        ranks = dict(self.rows("rank"))
        rows = sorted(self.rows("item"), key=lambda row: (row[0] not in ranks, ranks.get(row[0], 0)))
        return {item: (kind, source, player) for item, kind, source, _, player in rows}

    @cached_property
    def _mentions(self) -> dict[Term, list[Term]]:
        found: dict[Term, list[Term]] = defaultdict(list)
        for fact in map(terms.parse, self.facts):
            for thing in terms.parts(fact) & self.objects.keys():
                found[thing].append(fact)
        return found

    def signature(self, thing: Term) -> frozenset[Term]:
        """All that is true of an object. Two objects with one signature can change places unnoticed."""
        return frozenset(terms.substitute(fact, {thing: "*"}) for fact in self._mentions[thing])
