"""Running tasks on a Dask cluster. Its workers need the same riftlogic, and one that dies has its task run again."""

import queue
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from riftlogic.base.errors import InputError, Problem
from riftlogic.solver.jobs import Deadline
from riftlogic.solver.workers import Finished, Progress, Solvers, Task

T = TypeVar("T")

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.5
_GRACE_SECONDS = 60  # for a worker to load the rules, and to end its last call to clingo


def as_finished(
    address: str, tasks: Sequence[Task[T]], seconds: float, fingerprint: Callable[[], object], progress: Progress | None
) -> Finished[T]:
    """The result of each task, with its index. `seconds` is for each, and is checked between calls to clingo.

    If so long passes with no result, and no worker is left to give one, the remaining tasks are abandoned.
    """
    try:
        import distributed
    except ImportError:
        raise _refusal(address, 'This needs Dask. In a clone of riftlogic, run: pip install ".[cluster]"') from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise _refusal(address, f"No Dask scheduler answers there: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except (TimeoutError, OSError):
            raise _refusal(address, "That scheduler has no workers.") from None
        futures = {
            client.submit(_solve, task, seconds, fingerprint, fingerprint(), pure=False): at
            for at, task in enumerate(tasks)
        }
        for done, future in enumerate(_arriving(client, list(futures), seconds), 1):
            at = futures.pop(future)
            try:
                yield at, future.result(timeout=max(seconds, _CONNECT_SECONDS))
            except Exception as error:
                yield at, tasks[at].abandoned(f"the cluster could not run it ({type(error).__name__}: {error})")
            if progress:
                progress(done, len(tasks))
        why = f"{Deadline(seconds).message}, and no worker of the cluster had answered"
        yield from ((at, tasks[at].abandoned(why)) for at in futures.values())


def _arriving(client: Any, futures: Sequence[Any], seconds: float) -> Iterator[Any]:
    """The futures as they end, until the cluster falls silent."""
    ended: queue.SimpleQueue[Any] = queue.SimpleQueue()
    for future in futures:
        future.add_done_callback(ended.put)
    left, heard = len(futures), time.monotonic()
    while left:
        try:
            yield ended.get(timeout=_POLL_SECONDS)
            left, heard = left - 1, time.monotonic()
        except queue.Empty:
            late = time.monotonic() - heard - seconds
            if late > _GRACE_SECONDS or (late > 0 and not _has_workers(client)):
                return


def _has_workers(client: Any) -> bool:
    try:
        return bool(client.sync(client.scheduler.ncores, callback_timeout=_CONNECT_SECONDS))
    except (OSError, AttributeError):  # the scheduler has gone too
        return False


def _solve(task: Task[T], seconds: float, fingerprint: Callable[[], object], expected: object) -> T:
    if fingerprint() != expected:
        return task.abandoned("a worker of the cluster has another version of riftlogic, clingo or Lark")
    return Solvers(Deadline(seconds)).solve([task])[0]


def _refusal(address: str, message: str) -> InputError:
    return InputError([Problem.of_file(address, message)])
