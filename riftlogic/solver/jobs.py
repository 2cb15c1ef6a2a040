"""Letting many lines of play advance together, so that their questions reach the solver in batches.

A job is a generator that yields a list of queries and is sent their replies. Code that asks reads as if it ran alone.
"""

import contextlib
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextvars import ContextVar
from itertools import takewhile
from typing import Any, TypeAlias, TypeVar

from riftlogic.base.errors import NoVerdict
from riftlogic.solver.query import Query, Reply, Solver
from riftlogic.solver.recent import Recent

T = TypeVar("T")
Job: TypeAlias = Generator[list[Query], list[Reply], T]

_REMEMBERED = 5_000
_BETWEEN_CLOCK_CHECKS = 3_000

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


class OutOfTime(NoVerdict):
    """The time limit of the run was reached. No job may go on after it."""


def report(text: str) -> None:
    """Say how a long job is getting on, if anybody is listening."""
    if listener := _listener.get():
        listener(text)


@contextlib.contextmanager
def reporting(listener: Callable[[str], None] | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def ask(query: Query) -> Job[Reply]:
    return (yield [query])[0]


def through(job: Job[T], asking: Callable[[list[Query]], Job[list[Reply]]]) -> Job[T]:
    """A job's result, with each round of its questions answered by `asking`.

    If that raises `OutOfTime`, the job is interrupted. Any other exception drops the job.
    """
    try:
        queries = next(job)
        while True:
            try:
                replies = yield from asking(queries)
            except OutOfTime as interruption:
                queries = job.throw(interruption)
            else:
                queries = job.send(replies)
    except StopIteration as finished:
        result: T = finished.value
        return result


def overheard(job: Job[T], start: str) -> Job[tuple[T, set[str]]]:
    """A job's result, and the atoms in its replies that start so."""
    heard: set[str] = set()

    def listening(queries: list[Query]) -> Job[list[Reply]]:
        replies = yield queries
        for reply in replies:
            at = bisect_left(reply, start)
            heard.update(takewhile(lambda atom: atom.startswith(start), reply[at:]))
        return replies

    return (yield from through(job, listening)), heard


def watched(job: Job[T]) -> Job[tuple[T, OutOfTime | None]]:
    """A job's result, and the interruption if time ran out before it ended, whatever the job made of that."""
    cuts: list[OutOfTime] = []

    def watching(queries: list[Query]) -> Job[list[Reply]]:
        try:
            return (yield queries)
        except OutOfTime as interruption:
            cuts.append(interruption)
            raise

    return (yield from through(job, watching)), cuts[-1] if cuts else None


def whole(job: Job[T]) -> Job[T]:
    """A job's result. If time ran out this raises `OutOfTime`, even where the job caught that and went on."""
    result, cut = yield from watched(job)
    if cut:
        raise OutOfTime(*cut.args)
    return result


def together(jobs: Iterable[Job[T]]) -> Job[list[T]]:
    """Run jobs side by side. An exception thrown into this job is thrown into each of them."""
    running = dict(enumerate(jobs))
    if len(running) == 1:
        return [(yield from running[0])]
    results: list[Any] = [None] * len(running)
    inbox: dict[int, Any] = dict.fromkeys(running)
    while True:
        asking: dict[int, list[Query]] = {}
        for number, message in inbox.items():
            job = running[number]
            try:
                asking[number] = (
                    job.throw(OutOfTime(*message.args)) if isinstance(message, OutOfTime) else job.send(message)
                )
            except StopIteration as finished:
                results[number] = finished.value
        if not asking:
            return results
        try:
            replies = iter((yield [query for queries in asking.values() for query in queries]))
            inbox = {number: [next(replies) for _ in queries] for number, queries in asking.items()}
        except OutOfTime as interruption:
            inbox = dict.fromkeys(asking, interruption)


def replenished(
    more: Callable[[int], Iterable[Job[None]]], kind: Callable[[Query], tuple[Hashable, float]]
) -> Job[None]:
    """Run jobs side by side until none is left. Before each round, `more` is told how many there are, and may add some.

    A round is for one `kind` of question, which comes with what it costs to begin on. The others wait and gather, so
    that the solver's batches are full. If time runs out, all the jobs are dropped.
    """
    waiting: dict[tuple[Hashable, float], list[tuple[Job[None], list[Query]]]] = defaultdict(list)
    waited: Counter[tuple[Hashable, float]] = Counter()

    def resume(job: Job[None], replies: list[Reply] | None) -> None:
        with contextlib.suppress(StopIteration):
            queries = next(job) if replies is None else job.send(replies)
            waiting[kind(queries[0]) if queries else (None, 1)].append((job, queries))

    while True:
        fresh = list(more(sum(map(len, waiting.values()))))
        for job in fresh:
            resume(job, None)
        if not waiting:
            if not fresh:
                return
            continue
        waited.update({each: len(asking) for each, asking in waiting.items()})
        due = max(waiting, key=lambda each: waited[each] / each[1])
        asking, waited[due] = waiting.pop(due), 0
        replies = iter((yield [query for _, queries in asking for query in queries]))
        for job, queries in asking:
            resume(job, [next(replies) for _ in queries])


class Deadline:
    """A time limit on a whole run. It is wall-clock time, so that it means the same in every process."""

    def __init__(self, seconds: float) -> None:
        self.message = f"the time limit of {seconds:g} seconds was reached (--timeout)"
        self._end = time.time() + seconds

    def left(self) -> float:
        return self._end - time.time()


def run(job: Job[T], solver: Solver, deadline: Deadline | None = None) -> T:
    """Drive a job to its end. A question that was asked recently is not put to the solver again."""
    recent: Recent[Query, Reply] = Recent(_REMEMBERED)
    try:
        queries = next(job)
        while True:
            known = recent.of(queries)
            fresh = list(dict.fromkeys(query for query in queries if query not in known))
            for start in range(0, len(fresh) or 1, _BETWEEN_CLOCK_CHECKS):
                if deadline and deadline.left() <= 0:
                    queries = job.throw(OutOfTime(deadline.message))
                    break
                some = fresh[start : start + _BETWEEN_CLOCK_CHECKS]
                known.update(zip(some, solver.solve(some), strict=True))
            else:
                recent.keep(known)
                queries = job.send([known[query] for query in queries])
    except StopIteration as finished:
        result: T = finished.value
        return result
