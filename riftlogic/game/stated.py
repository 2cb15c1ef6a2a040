"""What a line of a script asks of an action, and how that steers its choices."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from riftlogic.base import terms
from riftlogic.base.terms import Term

# One item of a clause: every term that its name could mean.
Meaning: TypeAlias = tuple[Term, ...]


@dataclass(frozen=True)
class StatedChoices:
    """`lists` has what is still unused of each clause, by the kind of slot that it fills.

    A slot whose kind has no list is left open. `thrifty` is for plays and activations, where an optional cost is
    paid only if the line says so; `owed_object` notes that one was paid on the strength of a `paying` clause.
    With `generous`, one that the line does not mention is left open.
    """

    lists: Mapping[str, tuple[Meaning, ...]] = field(default_factory=dict)
    thrifty: bool = False
    owed_object: bool = False
    started: frozenset[str] = frozenset()
    generous: bool = False

    def steer(
        self, slot: Term, options: Sequence[Term], slots: Collection[Term]
    ) -> Iterator[tuple[Term, "StatedChoices"]]:
        """The picks to try in a slot, each with what is left of them. They need not be among the options."""
        kind = terms.functor(slot)
        if kind == "extra" and self.thrifty:
            yield from self._optional_cost(slot, slots)
            return
        wanted = self.lists.get(kind)
        if wanted:
            rest = self._without_first(kind)
            named = [option for option in options if _means(option, wanted[0], kind)]
            yield from ((pick, rest) for pick in named or wanted[0])
            # The name may be meant for a later slot, with this one stopping early.
            if "done" in options and sum(terms.functor(other) == kind for other in slots) > 1:
                yield "done", self
        elif wanted is not None and ("done" in options or kind not in self.started or kind == "share"):
            if not (kind == "paying" and self.owed_object):
                yield "done", self
        else:
            yield from ((option, self) for option in options)

    def remarks(self) -> list[tuple[Term, Meaning]]:
        """What no slot took. It is added to the finished action, for the rules to judge."""
        return [(("remark", kind), meaning) for kind, meanings in self.lists.items() for meaning in meanings]

    def _without_first(self, kind: str) -> "StatedChoices":
        lists = {**self.lists, kind: self.lists[kind][1:]}
        owed = self.owed_object and kind != "paying"
        return replace(self, lists=lists, owed_object=owed, started=self.started | {kind})

    def _optional_cost(self, slot: Any, slots: Collection[Any]) -> Iterator[tuple[Term, "StatedChoices"]]:
        word = slot[1]
        said = list(self.lists.get("extra", ()))
        times = said.count((word,))
        if (f"alternate_{word}",) in said:
            said[said.index((f"alternate_{word}",))] = (word,)
            yield "no", replace(self, lists={**self.lists, "extra": tuple(said)})
            return
        if not times and (f"no_{word}",) in said:
            yield "no", self
            return
        if not times:
            if with_objects(slot) and self.lists.get("paying"):
                yield "yes", replace(self, owed_object=True)
            yield "no", self
            if self.generous or is_price(slot):
                yield "yes", self
            return
        said.remove((word,))
        yield "yes", replace(self, lists={**self.lists, "extra": tuple(said)})
        # Costs of different kinds go by these two words, so the line may mean a later one.
        if word in ("flow", "extra") and sum(terms.arguments(other)[:1] == (word,) for other in slots) > times:
            yield "no", self


def is_price(slot: Any) -> bool:
    """Whether a slot offers another price or a discount, which a line need not ask for."""
    return terms.functor(slot) == "extra" and terms.functor(slot[3]) == "if_needed"


def with_objects(slot: Any) -> bool:
    """Whether a slot offers a cost that is paid with objects."""
    return terms.functor(slot) == "extra" and "objects" in terms.parts(slot[3])


def _means(option: Term, meaning: Meaning, kind: str) -> bool:
    """A replacement effect goes by the name of any object that it comes from, and a second of something by its own."""
    by_part = kind == "first" or terms.functor(option) == "again"
    return option in meaning or (by_part and not terms.parts(option).isdisjoint(meaning))
