"""Running tasks in worker processes.

clingo cannot be interrupted while it grounds, and never frees a symbol. So the work goes to processes that can be
killed when time is up, and that retire after a while. The standard pools can do neither for one worker alone.
"""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from types import ModuleType
from typing import Any, Protocol, TypeAlias, TypeVar

from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver
from riftlogic.solver.jobs import Deadline, Job

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Progress: TypeAlias = Callable[[int, int], None]
Finished: TypeAlias = Generator[tuple[int, T], None, None]

_TASKS_AT_ONCE = 400
_TASKS_PER_WORKER = 800
_GRACE_SECONDS = 1.0
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_starting = threading.Lock()


class Task(Protocol[T_co]):
    """Some work that is small enough to be sent to another process."""

    @property
    def law(self) -> Law: ...

    def job(self) -> Job[T_co]: ...

    def abandoned(self, why: str) -> T_co: ...


@dataclass(frozen=True)
class WorkerPool:
    """Where tasks run: in so many worker processes or, with 0, in this one.

    `progress` is told how many tasks are done, and of how many. `activity` is told how a long one is getting on.
    """

    count: int
    deadline: Deadline
    progress: Progress | None = None
    activity: Callable[[str], None] | None = None

    def results(self, tasks: Sequence[Task[T]], at_once: int = _TASKS_AT_ONCE) -> list[T]:
        found = dict(self.as_finished(tasks, at_once))
        return [found[index] for index in range(len(tasks))]

    def as_finished(self, tasks: Sequence[Task[T]], at_once: int = _TASKS_AT_ONCE) -> Finished[T]:
        """The result of each task, with its index. However this ends, no worker is left running."""
        batches = _batches(len(tasks), self.count or 1, at_once)
        with contextlib.closing((self._in_workers if self.count else self._in_process)(tasks, batches)) as finished:
            for done, result in enumerate(finished, 1):
                yield result
                if self.progress:
                    self.progress(done, len(tasks))

    def _in_process(self, tasks: Sequence[Task[T]], batches: list[range]) -> Finished[T]:
        """The time limit is checked only between calls to clingo."""
        solvers = Solvers(self.deadline, self.activity)
        for batch in batches:
            yield from zip(batch, solvers.solve([tasks[index] for index in batch]), strict=True)

    def _in_workers(self, tasks: Sequence[Task[T]], batches: list[range]) -> Finished[T]:
        queue, deadline = deque(batches), self.deadline
        threads = self.count // max(len(batches), 1) or 1  # the cores that have no worker help those that do
        workers: dict[Any, _Worker] = {}
        try:
            while (queue or workers) and deadline.left() > -_GRACE_SECONDS:
                while queue and len(workers) < self.count:
                    with _signals_held():
                        worker = _Worker.start(deadline, threads)
                        workers[worker.pipe] = worker
                    worker.give(queue.popleft(), tasks)
                for pipe in wait(list(workers), min(deadline.left() + _GRACE_SECONDS, 3600)):
                    worker = workers[pipe]
                    results = worker.receive()
                    if isinstance(results, _Note):
                        if self.activity:
                            self.activity(results.text)
                        continue
                    if isinstance(results, list):
                        yield from zip(worker.batch, results, strict=True)
                    elif len(worker.batch) > 1:
                        # Halving the batch finds the task at fault, if there is one, and saves the others.
                        middle = len(worker.batch) // 2
                        queue += [worker.batch[:middle], worker.batch[middle:]]
                    else:
                        yield worker.batch[0], tasks[worker.batch[0]].abandoned(results)
                    if isinstance(results, list) and queue and not worker.is_spent(len(batches[0])):
                        worker.give(queue.popleft(), tasks)
                    else:
                        worker.stop()
                        del workers[pipe]
            for batch in [*(worker.batch for worker in workers.values()), *queue]:
                yield from ((index, tasks[index].abandoned(deadline.message)) for index in batch)
        finally:
            for worker in workers.values():
                worker.stop()


class Solvers:
    """The solvers of one process, one for each law that its tasks call for."""

    def __init__(self, deadline: Deadline, activity: Callable[[str], None] | None = None, threads: int = 1) -> None:
        self._deadline, self._activity, self._threads = deadline, activity, threads
        self._solvers: dict[Law, BatchSolver] = {}

    def solve(self, tasks: Sequence[Task[T]]) -> list[T]:
        found: dict[int, T] = {}
        for law in dict.fromkeys(task.law for task in tasks):
            if law not in self._solvers:
                self._solvers[law] = BatchSolver(loading.load(law).program, self._threads)
            own = {index: task.job() for index, task in enumerate(tasks) if task.law == law}
            with jobs.reporting(self._activity):
                results = jobs.run(jobs.together(own.values()), self._solvers[law], self._deadline)
            found.update(zip(own, results, strict=True))
        return [found[index] for index in range(len(tasks))]


@contextlib.contextmanager
def _signals_held() -> Iterator[None]:
    """Put off Ctrl-C and SIGTERM until a new worker is on the books. It inherits the mask, and lifts it itself."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDING_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _batches(total: int, workers: int, at_once: int) -> list[range]:
    """As few batches as will keep every worker busy, since a batch is cheaper by the task the larger it is."""
    count = min(total, -(-total // (at_once * workers)) * workers)
    return [range(total * part // count, total * (part + 1) // count) for part in range(count)]


@dataclass(frozen=True)
class _Note:
    text: str


@dataclass(frozen=True)
class _Fault:
    summary: str
    traceback: str


@dataclass
class _Worker:
    process: Any
    pipe: Connection
    batch: range = range(0)
    given: int = 0

    @staticmethod
    def start(deadline: Deadline, threads: int) -> "_Worker":
        return _Worker(*start_worker(_serve, deadline, threads))

    def give(self, batch: range, tasks: Sequence[Task[Any]]) -> None:
        self.batch = batch
        self.given += 1
        with contextlib.suppress(OSError):  # if it has died, `receive` will say so
            self.pipe.send([tasks[index] for index in batch])

    def is_spent(self, batch_size: int) -> bool:
        """A task that is given out alone is a heavy one."""
        return self.given * max(batch_size, 100) >= _TASKS_PER_WORKER

    def receive(self) -> list[Any] | _Note | str:
        """The results of its batch, a word on how it is going, or why there are no results."""
        try:
            results: list[Any] | _Note | _Fault = self.pipe.recv()
        except (EOFError, OSError):
            return "the worker process that ran it died"
        if not isinstance(results, _Fault):
            return results
        if os.environ.get("RIFTLOGIC_DEBUG"):
            raise RuntimeError(f"in a worker process:\n{results.traceback}")
        return f"riftlogic failed with {results.summary} (set RIFTLOGIC_DEBUG=1 for details)"

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection, deadline: Deadline, threads: int) -> None:
    become_worker()
    solvers = Solvers(deadline, lambda text: pipe.send(_Note(text)), threads)
    with contextlib.suppress(EOFError, OSError):
        while True:
            tasks = pipe.recv()
            try:
                pipe.send(solvers.solve(tasks))
            except Exception as error:
                pipe.send(_Fault(f"{type(error).__name__}: {error}", traceback.format_exc()))


def start_worker(serve: Callable[..., None], *arguments: object, may_fork: bool = True) -> tuple[Any, Connection]:
    """A new process that runs `serve` on its end of a pipe, and our end."""
    context: Any = multiprocessing.get_context("fork" if may_fork and _can_fork() else "spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs, *arguments), daemon=True)
    # A spawned process would run the caller's script again, which needs a `__main__` guard. Ours need nothing of it.
    with _starting:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            process.start()
        finally:
            sys.modules["__main__"] = main
    theirs.close()
    return process, ours


def _can_fork() -> bool:
    """A fork inherits the loaded rule base. It is safe only on Linux, and only with one thread, native ones counted."""
    if sys.platform != "linux" or multiprocessing.get_start_method(allow_none=True) == "spawn":
        return False
    with contextlib.suppress(OSError):
        return len(os.listdir("/proc/self/task")) == 1
    return False


def become_worker() -> None:
    """Leave Ctrl-C to the parent, and end as soon as it is gone, even in the middle of grounding."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _ENDING_SIGNALS)
    threading.Thread(target=_follow_parent, daemon=True).start()
    # The rule base is large and lives for good, and positions form no cycles, so collecting often is wasted.
    gc.freeze()
    gc.set_threshold(200_000)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)
