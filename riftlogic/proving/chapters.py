"""The rules of the chapters, by what they derive, and what depends on what."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from riftlogic.base import cache
from riftlogic.proving import clauses
from riftlogic.proving.clauses import Clause
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.statements import Predicate, Rule


@lru_cache(maxsize=4)
def rules(law: Law) -> list[Rule]:
    """All of them, with the facts of cards and editions. Reading them takes seconds, so they are kept on disk."""
    if law.changes:
        return loading.read(law)[0]
    return cache.compiled(loading.key("chapter rules", law), lambda: loading.read(law)[0])


@lru_cache(maxsize=4)
def by_head(law: Law) -> dict[Predicate, list[Clause]]:
    """Without the facts of cards and editions, which are loaded only where they are named."""
    packed = {predicate for pack in loading.load(law).program.packs.values() for predicate in pack.facts}
    return indexed(clauses.of_rule(rule) for rule in rules(law) if rule.body or rule.head.predicate not in packed)


def indexed(some: Iterable[Clause]) -> dict[Predicate, list[Clause]]:
    found: dict[Predicate, list[Clause]] = defaultdict(list)
    for clause in some:
        for head in clause.heads:
            found[head].append(clause)
    return dict(found)


def upstream(wanted: Iterable[Predicate], *indexes: Mapping[Predicate, Sequence[Clause]]) -> set[Predicate]:
    """These predicates, and all that they depend on."""
    found = set(wanted)
    waiting = list(found)
    for predicate in waiting:
        for clause in (clause for index in indexes for clause in index.get(predicate, ())):
            waiting += clause.reads - found
            found |= clause.reads
    return found


def downstream(given: Iterable[Predicate], some: Iterable[Clause]) -> set[Predicate]:
    """These predicates, and all that depend on them."""
    readers: dict[Predicate, set[Predicate]] = defaultdict(set)
    for clause in some:
        for predicate in clause.reads:
            readers[predicate] |= clause.heads
    found = set(given)
    waiting = list(found)
    for predicate in waiting:
        waiting += readers[predicate] - found
        found |= readers[predicate]
    return found
