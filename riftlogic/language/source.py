"""Finding scenario files, and reading them however they were saved."""

import codecs
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Problem, Span

STANDARD_INPUT = "-"

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class Source:
    """The text of a file, and the name to report it under."""

    name: str
    text: str

    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)


def problem(file: str, line: str, span: Span, message: str) -> Problem:
    return Problem(file, span.line, span.column, span.length, line, message)


def decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:400]
    if start.count(0) > len(start) // 3:
        return data.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def read(path: str | os.PathLike[str]) -> Source:
    name = os.fspath(path)
    try:
        if name == STANDARD_INPUT:
            name, data = "<stdin>", sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(name, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError([Problem.of_file(name, f"This cannot be read: {reason}.")]) from None
    if len(data) > limits.FILE_BYTES:
        raise InputError([Problem.of_file(name, f"This file is over the size limit of {limits.FILE_BYTES:,} bytes.")])
    return Source(name, decode(data))


def find(path: str | os.PathLike[str]) -> list[str]:
    """The path itself, or the `.rift` files anywhere below it if it is a folder. Hidden ones are passed over."""
    name = os.fspath(path)
    if name == STANDARD_INPUT or not os.path.isdir(name):
        return [name]
    found: list[str] = []
    for folder, folders, files in os.walk(name, onerror=lambda error: found.append(error.filename)):
        folders[:] = _visible(folders)
        found += [str(Path(folder, file)) for file in _visible(files) if file.lower().endswith(".rift")]
    return found


def _visible(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith((".", "~$")))
