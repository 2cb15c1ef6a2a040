"""Running tasks on a Dask cluster. Its workers need the same riftlogic, and one that dies has its task run again."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from riftlogic.base.errors import InputError, Problem
from riftlogic.solver.jobs import Deadline
from riftlogic.solver.workers import Bench, Finished, Progress, Task

T = TypeVar("T")

_CONNECT_SECONDS = 10


def as_finished(
    address: str, tasks: Sequence[Task[T]], seconds: float, fingerprint: Callable[[], object], progress: Progress | None
) -> Finished[T]:
    """The result of each task, with its index. `seconds` is for each, and is checked between calls to clingo."""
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
        for done, future in enumerate(dask.as_completed(futures, loop=client.loop), 1):
            at = futures[future]
            try:
                yield at, future.result()
            except Exception as error:
                yield at, tasks[at].abandoned(f"the cluster could not run it ({type(error).__name__}: {error})")
            if progress:
                progress(done, len(tasks))


def _solve(task: Task[T], seconds: float, fingerprint: Callable[[], object], expected: object) -> T:
    if fingerprint() != expected:
        return task.abandoned("a worker of the cluster has another version of riftlogic, clingo or Lark")
    return Bench(Deadline(seconds)).solve([task])[0]


def _refusal(address: str, message: str) -> InputError:
    return InputError([Problem.of_file(address, message)])
