"""Counting what a job's questions cost, and dropping the job if that is heading past a budget."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

from riftlogic.solver.jobs import Job, through
from riftlogic.solver.query import Query, Reply

T = TypeVar("T")

# A fact of a usual position is one unit of work, and those of a larger one are dearer, since rules join them.
_USUAL_FACTS = 270
_WORK_OF_AN_ATOM = 4  # of a reply

# What work lies ahead: the ways that ask a round have some more to go, and most drafts in a reply become ways.
_ROUNDS_AHEAD = 5
_WORK_AFTER_AN_ATOM = 100

# A job is dropped only at a round whose questions have more atoms than this. Otherwise it is long rather than wide.
_NARROW = 100


class Overspent(Exception):
    """A job was dropped, since it was heading past its budget."""


@dataclass
class Meter:
    """Work, counted from the sizes of questions and replies. Unlike time, it is the same in every run."""

    budget: float = float("inf")
    spent: int = 0
    _atoms: Counter[int] = field(default_factory=Counter)  # in the replies about each position, by its hash

    def run(self, job: Job[T]) -> Job[T]:
        """A job's result. Raises `Overspent`."""
        return through(job, self._asking)

    def _asking(self, queries: list[Query]) -> Job[list[Reply]]:
        distinct = set(queries)
        work = sum(len(each.facts) * max(len(each.facts), _USUAL_FACTS) for each in distinct) // _USUAL_FACTS
        atoms = max((self._atoms[hash(each.facts)] for each in distinct), default=0)
        ahead = max(_ROUNDS_AHEAD * work, _WORK_AFTER_AN_ATOM * atoms)
        if self.spent + ahead > self.budget and sum(len(each.question) for each in distinct) > _NARROW:
            raise Overspent
        replies = yield queries
        self.spent += work
        for query, reply in dict(zip(queries, replies, strict=True)).items():
            self._atoms[hash(query.facts)] += len(reply)
            self.spent += _WORK_OF_AN_ATOM * len(reply)
        return replies
