"""A worker process that answers one request at a time, and is killed if that takes too long or is cancelled."""

import contextlib
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from riftlogic.base.errors import NoVerdict
from riftlogic.solver.workers import become_worker, start_worker

# clingo never frees a symbol, so a worker retires after a while.
_REQUESTS_PER_WORKER = 2_000

# Past the time limit, a worker has this long to say how far it got. A first run also compiles the rules.
_GRACE_SECONDS = 5.0


class Worker:
    """`make` is called in the worker, and gives the object whose methods are asked for."""

    def __init__(self, make: Callable[[], object], seconds: float) -> None:
        self._make, self._seconds = make, seconds
        self._turn = threading.Lock()
        self._worker: tuple[Any, Connection] | None = None
        self._requests = 0
        self._cancelled = False

    def ask(self, method: str, **arguments: object) -> Any:
        """Raises `NoVerdict` if no answer comes."""
        with self._turn:
            self._cancelled = False
            _, pipe = self._worker or self.start()
            self._requests += 1
            try:
                pipe.send((method, arguments))
                answer = pipe.recv() if pipe.poll(self._seconds + _GRACE_SECONDS) else self._late()
            except (EOFError, OSError):
                self.stop()
                raise NoVerdict("it was cancelled" if self._cancelled else "the worker process died") from None
            if self._requests >= _REQUESTS_PER_WORKER:
                self.stop()
        if isinstance(answer, NoVerdict):
            raise answer
        return answer

    def start(self) -> tuple[Any, Connection]:
        process, ours = start_worker(_serve, self._make, may_fork=False)
        self._worker, self._requests = (process, ours), 0
        return process, ours

    def cancel(self) -> None:
        """End the request in hand, if there is one."""
        if self._turn.locked() and (worker := self._worker):
            self._cancelled = True
            worker[0].kill()

    def stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker[0].kill()
            worker[0].join()
            worker[1].close()

    def _late(self) -> NoVerdict:
        self.stop()
        return NoVerdict(f"the time limit of {self._seconds:g} seconds was reached (--timeout)")


def _serve(pipe: Connection, make: Callable[[], object]) -> None:
    become_worker()
    handlers = make()
    with contextlib.suppress(EOFError, OSError):
        while True:
            method, arguments = pipe.recv()
            try:
                answer = getattr(handlers, method)(**arguments)
            except NoVerdict as cause:
                answer = NoVerdict(str(cause))
            except Exception as error:
                answer = NoVerdict(f"riftlogic failed with {type(error).__name__}: {error}")
            pipe.send(answer)
