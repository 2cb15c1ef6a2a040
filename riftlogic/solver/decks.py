"""Leaving the cards of whole decks out of a question, where the rules say that it does not reach them.

A deck's cards would have their abilities loaded in every step of a game. rules/riftbound/search/decks.lp says when a
step looks into a deck, and such a question is asked again in full.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from riftlogic.base import terms
from riftlogic.solver.query import Query, Reply

_LEFT_OUT, _REACHED = "decks_left_out", "reaches_decks"
_OF_A_CARD_ALONE = ("object", "in", "depth")
_FEWEST_FACTS = 150  # a position with fewer has no deck that is worth it


def answered(queries: Sequence[Query], solve: Callable[[Sequence[Query]], list[Reply]]) -> list[Reply]:
    if all(len(query.facts) < _FEWEST_FACTS for query in queries):
        return solve(queries)
    replies = solve(list(map(_smaller, queries)))
    again = [at for at, reply in enumerate(replies) if _REACHED in reply]
    for at, reply in zip(again, solve([queries[at] for at in again]) if again else (), strict=True):
        replies[at] = reply
    return replies


def _smaller(query: Query) -> Query:
    sees_all = any(atom.startswith(("looking", "eyeing", "estimating", "sorting_out")) for atom in query.question)
    facts = query.facts if sees_all or len(query.facts) < _FEWEST_FACTS else _without_decks(query.facts)
    return Query(facts, (*query.question, _LEFT_OUT)) if len(facts) < len(query.facts) else query


@lru_cache(maxsize=1 << 9)
def _without_decks(facts: frozenset[str]) -> frozenset[str]:
    """A card that anything else speaks of stays, and so do the top and the bottom of each deck."""
    own: dict[Any, list[str]] = defaultdict(list)
    rows: dict[str, dict[Any, Any]] = {kind: {} for kind in _OF_A_CARD_ALONE}
    spoken_of: set[Any] = set()
    for fact in facts:
        kind, thing, last, parts = _read(fact)
        if kind in rows:
            own[thing].append(fact)
            rows[kind][thing] = last
        else:
            spoken_of |= parts
    decks: dict[str, list[Any]] = defaultdict(list)
    for thing, depth in rows["depth"].items():
        if f"no_filler({rows['object'][thing]})" in facts:
            decks[rows["object"][thing]].append((depth, terms.show(thing), thing))
    inner = (thing for deck in decks.values() for _, _, thing in sorted(deck)[1:-1] if thing not in spoken_of)
    return facts.difference(*(own[thing] for thing in inner))


@lru_cache(maxsize=1 << 16)
def _read(fact: str) -> tuple[str, Any, Any, frozenset[Any]]:
    term = terms.parse(fact)
    arguments = terms.arguments(term) or (None,)
    return terms.functor(term), arguments[0], arguments[-1], terms.parts(term)
