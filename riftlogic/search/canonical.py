"""One key for positions that differ only in ways that no rule and no question can see.

Objects that the question does not tell apart are renamed in an order that follows from what is true of them, and
serial numbers that no rule compares are dropped. Equal keys always mean equivalent positions. The converse may fail,
which costs only time.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from hashlib import blake2b

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.walking import Labels
from riftlogic.game.ways import Way

_SERIAL, _ANY = "serial", "any"


class Canon:
    """`serials` are patterns such as `played(any, serial, any)`. With `exact`, a key is the position itself."""

    def __init__(self, labels: Labels, serials: Sequence[Term], exact: bool = False) -> None:
        self._labels, self._serials, self._exact = labels, serials, exact
        self._numbers: dict[Hashable, int] = {}
        self._casts: dict[frozenset[str], _Cast] = {}

    def key(self, way: Way) -> bytes:
        facts = [*way.position.facts, *([f"draft({terms.show(way.draft)})"] if way.draft else [])]
        facts += [f"shortcut({way.shortcut})"] if way.shortcut else []
        if self._exact:
            return blake2b("".join(sorted(facts)).encode(), digest_size=16).digest()
        cast = self._cast(way)
        fixed: list[int] = []
        movable: list[tuple[int, tuple[Term, ...]]] = []
        colours = dict.fromkeys(cast.twins, 0)
        for fact in facts:
            form, things = cast.forms.get(fact) or cast.forms.setdefault(fact, self._form(fact, cast))
            if not things:
                fixed.append(form)
                continue
            movable.append((form, things))
            for at, thing in enumerate(things):
                colours[thing] += hash((form, at))
        order = sorted(colours, key=lambda thing: (cast.twins[thing], colours[thing]))
        names = {thing: (cast.twins[thing], at) for at, thing in enumerate(order)}
        renamed = sorted((form, *map(names.__getitem__, things)) for form, things in movable)
        return blake2b(repr((sorted(fixed), renamed)).encode(), digest_size=16).digest()

    def _number(self, value: Hashable) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    def _cast(self, way: Way) -> "_Cast":
        objects = frozenset(fact for fact in way.position.facts if fact.startswith("object("))
        if objects not in self._casts:
            alike: dict[Hashable, list[Term]] = defaultdict(list)
            for thing, card_and_owner in way.position.objects.items():
                alike[self._labels(way.position, thing), card_and_owner].append(thing)
            self._casts[objects] = _Cast(
                {thing: self._number(kind) for kind, things in alike.items() if things[1:] for thing in things}
            )
        return self._casts[objects]

    def _form(self, fact: str, cast: "_Cast") -> tuple[int, tuple[Term, ...]]:
        """A number for the fact with its twins left blank, and those twins."""
        term = terms.parse(fact)
        term = next(filter(None, (_blanked(pattern, term) for pattern in self._serials)), term)
        things = tuple(dict.fromkeys(part for part in terms.walk(term) if part in cast.twins))
        return self._number(terms.substitute(term, {thing: ("*", at) for at, thing in enumerate(things)})), things


class _Cast:
    """For one set of objects: each that has a twin, with the number of its kind, and the facts seen so far."""

    def __init__(self, twins: dict[Term, int]) -> None:
        self.twins = twins
        self.forms: dict[str, tuple[int, tuple[Term, ...]]] = {}


def _blanked(pattern: Term, term: Term) -> Term | None:
    if pattern in (_SERIAL, _ANY):
        return term if pattern == _ANY else _SERIAL
    if not (isinstance(pattern, tuple) and isinstance(term, tuple) and len(pattern) == len(term)):
        return term if pattern == term else None
    parts = tuple(_blanked(*pair) for pair in zip(pattern, term, strict=True))
    return None if None in parts else parts
