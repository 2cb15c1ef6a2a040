"""The facts of one card: those of its frame, and how a set of them is taken apart and written out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from riftlogic.base import terms
from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term

TYPES = ("unit", "gear", "spell", "battlefield", "legend", "rune")
SUPERTYPES = ("champion", "signature", "token", "basic")
FRAME = ("type", "supertype", "cost", "power_in", "printed_might", "might_bonus", "domain", "tag")

ITSELF = "own_card"  # the id of a card that has none yet

_WIDTH = 130


@dataclass(frozen=True)
class Printed:
    """A card as it would be printed. `fault` says what keeps it from being modelled, whatever its text."""

    name: str
    set: str
    types: tuple[str, ...] = ()
    supertypes: tuple[str, ...] = ()
    domains: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    energy: int | None = None
    power: int | None = None
    power_in: tuple[tuple[str, int], ...] = ()  # where that is not simply "any of its domains"
    might: int | None = None
    bonus: int | None = None
    text: str = ""
    effect: str = ""
    other_names: tuple[str, ...] = ()
    fault: str = ""
    code: str = field(default="", compare=False)  # the collector's, as OGN-169
    before_errata: str = field(default="", compare=False)
    more: tuple[Term, ...] = ()  # facts that its text does not give, such as those that an erratum keeps

    def frame(self, card: str) -> list[Term]:
        """The facts that do not come from its text."""
        facts: list[Term] = [("type", card, each) for each in self.types]
        facts += [("supertype", card, each) for each in self.supertypes]
        if {"unit", "gear", "spell"} & set(self.types) and "token" not in self.supertypes:
            facts.append(("cost", card, self.energy or 0, self.power or 0))
        facts += [("power_in", card, *each) for each in self.power_in]
        if self.might is not None:
            facts.append(("printed_might", card, self.might))
        if self.bonus is not None:
            facts.append(("might_bonus", card, self.bonus))
        facts += [("domain", card, each) for each in self.domains]
        facts += [("tag", card, identifier(each)) for each in self.tags]
        return list(dict.fromkeys(facts))


def subject(fact: Term) -> Term:
    """The card or ability that a fact is about."""
    about: Term = (*terms.arguments(fact), fact)[0]
    return about


def values(facts: Iterable[Term], name: str) -> list[Term]:
    """The last argument of each fact of one kind."""
    return [terms.arguments(fact)[-1] for fact in facts if terms.functor(fact) == name]


def renamed(term: Term, old: str, new: str) -> Term:
    if isinstance(term, tuple):
        return tuple(renamed(part, old, new) for part in term)
    return new if term == old else term


def written(facts: Sequence[Term]) -> Iterator[str]:
    """ASP for people: the frame run together, then a line for each fact, with repeated ones pooled by `;`."""
    pools: dict[tuple[Term, ...], list[Term]] = {}
    for fact in facts:
        *start, last = (terms.functor(fact), *terms.arguments(fact))
        pool = tuple(start) if start[1:] else (*start, last)
        pools.setdefault(pool, []).extend([last] if start[1:] else [])
    line = ""
    for pool, lasts in pools.items():
        pooled = _fact(pool, lasts)
        for text in [pooled] if len(pooled) <= _WIDTH else [_fact(pool, [last]) for last in lasts]:
            if line and (pool[0] not in FRAME or len(line) + len(text) >= _WIDTH):
                yield line
                line = ""
            line = f"{line} {text}".lstrip()
    if line:
        yield line


def spaced(term: Term) -> str:
    return terms.show(term).replace(",", ", ")


def _fact(start: tuple[Term, ...], lasts: Sequence[Term]) -> str:
    pool = "; ".join(map(spaced, lasts))
    return spaced((*start, f"({pool})" if lasts[1:] else pool) if lasts else start).replace(",  ", ", ") + "."
