"""Running scenarios in worker processes.

clingo cannot be interrupted while it grounds, and never frees a symbol. So the work goes to processes that can be
killed when time is up, and that retire after a while. The standard pools can do neither for one worker alone.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any

from riftlogic.checking.plans import Run
from riftlogic.checking.runner import Results
from riftlogic.rulebase import loading
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver
from riftlogic.solver.jobs import Deadline

_RUNS_AT_ONCE = 500
_BATCHES_PER_WORKER = 2
_GRACE_SECONDS = 1.0
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def in_process(runs: Sequence[Run], deadline: Deadline) -> Generator[tuple[int, Results], None, None]:
    """The result of each run, with its index. The time limit is checked only between calls to clingo."""
    solver = BatchSolver(loading.load().program)
    for batch in _batches(len(runs), 1):
        yield from zip(batch, _solve([runs[index] for index in batch], solver, deadline), strict=True)


def in_workers(runs: Sequence[Run], deadline: Deadline, count: int) -> Generator[tuple[int, Results], None, None]:
    """The same, as they finish. However this ends, no worker is left running."""
    queue = deque(_batches(len(runs), count))
    workers: dict[Any, _Worker] = {}
    try:
        while (queue or workers) and deadline.left() > -_GRACE_SECONDS:
            while queue and len(workers) < count:
                with _signals_held():
                    worker = _Worker.start(deadline)
                    workers[worker.pipe] = worker
                worker.give(queue.popleft(), runs)
            for pipe in wait(list(workers), min(deadline.left() + _GRACE_SECONDS, 3600)):
                worker = workers[pipe]
                results = worker.receive()
                if isinstance(results, list):
                    yield from zip(worker.batch, results, strict=True)
                elif len(worker.batch) > 1:
                    # Halving the batch finds the run at fault, if there is one, and saves the others.
                    middle = len(worker.batch) // 2
                    queue += [worker.batch[:middle], worker.batch[middle:]]
                else:
                    yield worker.batch[0], runs[worker.batch[0]].abandoned(results)
                if isinstance(results, list) and queue and worker.given < _BATCHES_PER_WORKER:
                    worker.give(queue.popleft(), runs)
                else:
                    worker.stop()
                    del workers[pipe]
        for batch in [*(worker.batch for worker in workers.values()), *queue]:
            yield from ((index, runs[index].abandoned(deadline.message)) for index in batch)
    finally:
        for worker in workers.values():
            worker.stop()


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


def _batches(total: int, workers: int) -> list[range]:
    """As few batches as will keep every worker busy, since a batch is cheaper by the run the larger it is."""
    count = min(total, -(-total // (_RUNS_AT_ONCE * workers)) * workers)
    return [range(total * part // count, total * (part + 1) // count) for part in range(count)]


def _solve(runs: Sequence[Run], solver: BatchSolver, deadline: Deadline) -> list[Results]:
    return jobs.run(jobs.together(run.job() for run in runs), solver, deadline)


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
    def start(deadline: Deadline) -> "_Worker":
        # A fork inherits the loaded rule base. It is safe only on Linux, and only while there is one thread.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, deadline), daemon=True)
        process.start()
        theirs.close()
        return _Worker(process, ours)

    def give(self, batch: range, runs: Sequence[Run]) -> None:
        self.batch = batch
        self.given += 1
        with contextlib.suppress(OSError):  # if it has died, `receive` will say so
            self.pipe.send([runs[index] for index in batch])

    def receive(self) -> list[Results] | str:
        """The results of its batch, or why there are none."""
        try:
            results: list[Results] | _Fault = self.pipe.recv()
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


def _serve(pipe: Connection, deadline: Deadline) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _ENDING_SIGNALS)
    threading.Thread(target=_follow_parent, daemon=True).start()
    solver = BatchSolver(loading.load().program)
    with contextlib.suppress(EOFError, OSError):
        while True:
            runs = pipe.recv()
            try:
                pipe.send(_solve(runs, solver, deadline))
            except Exception as error:
                pipe.send(_Fault(f"{type(error).__name__}: {error}", traceback.format_exc()))


def _follow_parent() -> None:
    """End this worker as soon as its parent is gone, even in the middle of grounding."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)
