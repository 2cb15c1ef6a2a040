"""A cache on disk that is never more than a convenience.

An entry is written under a temporary name and then renamed, so a kill or a second run never leaves half of one.
It carries a checksum, so a damaged one is a miss. A folder that cannot be written is a cache that stays empty.
A wheel brings its compiled entries with it, so no key may depend on a path or on the version of Python.
"""

import contextlib
import gc
import hashlib
import os
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from riftlogic.base import resources
from riftlogic.base.packed import PROTOCOL
from riftlogic.version import __version__

T = TypeVar("T")

_KEPT_SECONDS = 30 * 24 * 3600
_CHECKSUM_BYTES = 32

_copies: list[Path] = []  # the folders of `copying`


def folder() -> Path:
    if chosen := os.environ.get("RIFTLOGIC_CACHE"):
        return Path(chosen)
    import platformdirs  # a run that needs only what the wheel brings does without it

    return platformdirs.user_cache_path("riftlogic", appauthor=False)


def key(*ingredients: object) -> str:
    return hashlib.sha256(ascii((__version__, ingredients)).encode()).hexdigest()


def load(kind: str, name: str) -> Any | None:
    return _read(folder() / kind / name)


def store(kind: str, name: str, value: object) -> None:
    path = folder() / kind / name
    temporary = path.with_suffix(f".{os.urandom(6).hex()}")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        temporary.write_bytes(_entry(name, value))
        temporary.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()


def compiled(name: str, build: Callable[[], T]) -> T:
    """Something that takes long to build and rarely changes. Building it is the moment to clear out old entries."""
    value: T | None = _read(resources.COMPILED / name) or load("compiled", name)
    if value is None:
        with uncollected():
            value = build()
            _forget_old_entries()
            store("compiled", name, value)
    for copy in _copies:
        (copy / name).write_bytes(_entry(name, value))
    return value


@contextlib.contextmanager
def copying(copy: Path) -> Iterator[None]:
    """Meanwhile, all that is asked of `compiled` is also written to this folder, whether it was built or found."""
    _copies.append(copy)
    try:
        yield
    finally:
        _copies.remove(copy)


@contextlib.contextmanager
def uncollected() -> Iterator[None]:
    """Hold off the collector of cycles, which would walk a large structure over and over while it is being made."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _read(path: Path) -> Any | None:
    """The file is gone through twice, which is quicker than holding all of it in memory."""
    try:
        with path.open("rb") as file, uncollected():
            checksum = file.read(_CHECKSUM_BYTES)
            if checksum != _checksum(path.name, iter(lambda: file.read(1 << 16), b"")):
                return None
            file.seek(_CHECKSUM_BYTES)
            return pickle.load(file)
    except Exception:  # it cannot be read, or was written with other versions of the classes in it
        return None


def _entry(name: str, value: object) -> bytes:
    body = pickle.dumps(value, PROTOCOL)
    return _checksum(name, [body]) + body


def _checksum(name: str, body: Iterable[bytes]) -> bytes:
    total = hashlib.sha256(name.encode())
    for piece in body:
        total.update(piece)
    return total.digest()


def _forget_old_entries() -> None:
    with contextlib.suppress(OSError):
        for path in [*folder().glob("compiled/*"), *folder().glob("results/*")]:
            if len(path.stem) == 64 and path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
