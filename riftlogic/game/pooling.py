"""Asking about many actions of one position in one question, so that the position is worked out once."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.drafts import root_of
from riftlogic.solver.jobs import Job, through
from riftlogic.solver.query import Query, Reply

T = TypeVar("T")

_OF_DRAFTS = ("asked(", "explore(")


@dataclass
class _Pool:
    """Questions with no root in common, since a pick that one names would look like an option to another."""

    facts: frozenset[str]
    modes: tuple[str, ...]
    members: list[Query] = field(default_factory=list)
    askers: dict[Term, Query] = field(default_factory=dict)

    def query(self) -> Query:
        atoms = sorted(atom for member in self.members for atom in member.question if atom not in self.modes)
        return Query(self.facts, (*self.modes, *atoms))

    def shares(self, reply: Reply) -> dict[Query, Reply]:
        """Each member gets what is said of its roots, and all that is not said of another's."""
        found: dict[Query, list[str]] = {member: [] for member in self.members}
        for atom in reply:
            asker = self.askers.get(_root_in(atom))
            for share in [found[asker]] if asker else found.values():
                share.append(atom)
        return {member: tuple(share) for member, share in found.items()}


def pooled(job: Job[T]) -> Job[T]:
    """A job's result, with the questions that each of its rounds asks about one position put as one."""
    return through(job, _asking)


def _asking(queries: list[Query]) -> Job[list[Reply]]:
    alike: dict[tuple[frozenset[str], tuple[str, ...]], list[_Pool]] = defaultdict(list)
    alone = []
    for query in dict.fromkeys(queries):
        modes = tuple(atom for atom in query.question if not atom.startswith(_OF_DRAFTS))
        if modes not in (("judging",), ("judging", "explaining")):
            alone.append(query)
            continue
        roots = dict.fromkeys((_root_in(atom) for atom in query.question if atom not in modes), query)
        pool = next((each for each in alike[query.facts, modes] if each.askers.keys().isdisjoint(roots)), None)
        if pool is None:
            alike[query.facts, modes].append(pool := _Pool(query.facts, modes))
        pool.members.append(query)
        pool.askers.update(roots)
    pools = [pool for each in alike.values() for pool in each]
    replies = yield [*alone, *(pool.query() for pool in pools)]
    found = dict(zip(alone, replies, strict=False))
    for pool, reply in zip(pools, replies[len(alone) :], strict=True):
        found.update(pool.shares(reply))
    return [found[query] for query in queries]


@lru_cache(maxsize=1 << 14)
def _root_in(atom: str) -> Term:
    root: Term = root_of(terms.arguments(terms.parse(atom))[0])
    return root
