"""A position, and the few kinds of fact that the driver itself reads: `doing`, `object`, `item`, `payment_asked`."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term

_PAYMENT = "payment_asked"


@dataclass(frozen=True)
class Position:
    facts: frozenset[str]

    def changed(self, adds: Collection[str], drops: Collection[str]) -> "Position":
        """What has been looked up here and is not touched by the change is not looked up again."""
        after, touched = Position(self.facts.difference(drops).union(adds)), _kinds(frozenset(adds), tuple(drops))
        if "object" not in touched and "objects" in vars(self):
            vars(after)["objects"] = self.objects
        if _PAYMENT not in touched and "payment" in vars(self):
            vars(after)["payment"] = self.payment
        if "doing" in touched and (task := touched["doing"]):
            vars(after)["task"] = terms.arguments(terms.parse(task))[0]
        return after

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

    def signature(self, thing: Term) -> frozenset[Term]:
        """All that is true of an object. Two objects with one signature can change places unnoticed."""
        if thing not in self._signatures:
            name = terms.show(thing)
            said = (_said_of(thing, fact) for fact in self.facts if name in fact)
            self._signatures[thing] = frozenset(filter(None, said))
        return self._signatures[thing]

    @cached_property
    def _signatures(self) -> dict[Term, frozenset[Term]]:
        return {}


@lru_cache(maxsize=1 << 14)
def _said_of(thing: Term, fact: str) -> Term | None:
    term = terms.parse(fact)
    return terms.substitute(term, {thing: "*"}) if thing in terms.parts(term) else None


@lru_cache(maxsize=1 << 12)
def _kinds(adds: frozenset[str], drops: tuple[str, ...]) -> dict[str, str | None]:
    """The kinds of fact that a change touches, each with one that it adds, if it does."""
    return {fact.partition("(")[0]: None for fact in drops} | {
        fact.partition("(")[0]: fact for fact in sorted(adds)[::-1]
    }
