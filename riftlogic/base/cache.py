"""A cache on disk that is never more than a convenience.

An entry is written under a temporary name and then renamed, so a kill or a second run never leaves half of one.
It carries a checksum, so a damaged one is a miss. A folder that cannot be written is a cache that stays empty.
"""

import contextlib
import hashlib
import os
import pickle
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from riftlogic.version import __version__

T = TypeVar("T")

_KEPT_SECONDS = 30 * 24 * 3600


def folder() -> Path:
    return Path(os.environ.get("RIFTLOGIC_CACHE") or platformdirs.user_cache_path("riftlogic", appauthor=False))


def key(*ingredients: object) -> str:
    return hashlib.sha256(ascii((__version__, sys.version_info[:2], ingredients)).encode()).hexdigest()


def load(kind: str, name: str) -> Any | None:
    try:
        stored = (folder() / kind / name).read_bytes()
    except OSError:
        return None
    checksum, body = stored[:32], stored[32:]
    try:
        return pickle.loads(body) if checksum == _checksum(name, body) else None
    except Exception:  # it is intact, but was written with other versions of the classes in it
        return None


def store(kind: str, name: str, value: object) -> None:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    path = folder() / kind / name
    temporary = path.with_suffix(f".{os.urandom(6).hex()}")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        temporary.write_bytes(_checksum(name, body) + body)
        temporary.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()


def compiled(name: str, build: Callable[[], T]) -> T:
    """Something that takes long to build and rarely changes. Building it is the moment to clear out old entries."""
    value: T | None = load("compiled", name)
    if value is None:
        value = build()
        _forget_old_entries()
        store("compiled", name, value)
    return value


def _checksum(name: str, body: bytes) -> bytes:
    return hashlib.sha256(name.encode() + body).digest()


def _forget_old_entries() -> None:
    with contextlib.suppress(OSError):
        for path in [*folder().glob("compiled/*"), *folder().glob("results/*")]:
            if len(path.stem) == 64 and path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
