"""A memory of bounded size, for values that are looked up many at a time."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """It keeps two generations. When the newer is full, the older is forgotten."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._newer: dict[K, V] = {}
        self._older: dict[K, V] = {}

    def of(self, keys: Iterable[K]) -> dict[K, V]:
        newer, older = self._newer, self._older
        return {key: newer[key] if key in newer else older[key] for key in keys if key in newer or key in older}

    def keep(self, found: Mapping[K, V]) -> None:
        if len(self._newer) > self._size:
            self._older, self._newer = self._newer, {}
        self._newer.update(found)
