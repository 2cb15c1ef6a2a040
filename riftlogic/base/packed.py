"""Parts of a cached value that few runs need, and that are therefore unpickled only on demand."""

import pickle
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

PROTOCOL = 5  # every supported Python reads it


class Packed(Generic[T]):
    def __init__(self, value: T) -> None:
        self._bytes = pickle.dumps(value, PROTOCOL)

    def unpacked(self) -> T:
        value: T = pickle.loads(self._bytes)
        return value


class PackedRows(Generic[T]):
    """A list of tuples, each of which is unpickled when it is first read."""

    def __init__(self, rows: Iterable[tuple[T, ...]]) -> None:
        self._rows: list[bytes | tuple[T, ...]] = [pickle.dumps(row, PROTOCOL) if row else () for row in rows]

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> tuple[T, ...]:
        row = self._rows[index]
        if isinstance(row, tuple):
            return row
        found: tuple[T, ...] = pickle.loads(row)
        self._rows[index] = found
        return found

    def __iter__(self) -> Iterator[tuple[T, ...]]:
        return (row if isinstance(row, tuple) else pickle.loads(row) for row in self._rows)
