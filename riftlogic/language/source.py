"""Finding scenario files, and reading them however they were saved."""

import codecs
import contextlib
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Problem, Span
from riftlogic.base.spelling import closest

STANDARD_INPUT = "-"

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")

# Notepad adds ".txt" to a name without saying so, and Explorer then hides it.
_ENDINGS = (".rift", ".rift.txt")

_NOT_TEXT = {
    b"{\\rtf": "Rich Text",
    b"PK\x03\x04": "a word processor's document or a zip archive",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF-": "a PDF",
}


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
    # Line by line, since a file that two editors have saved may be in both encodings.
    return "\n".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).split(b"\n")))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def read(path: str | os.PathLike[str]) -> Source:
    return of_bytes(*read_bytes(path))


def read_bytes(path: str | os.PathLike[str]) -> tuple[str, bytes]:
    """The name to report a file under, and what is in it."""
    name = os.fspath(path)
    try:
        if name == STANDARD_INPUT:
            name, data = "<stdin>", sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
        else:
            with open(name, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError([Problem.of_file(name, f"There is no such file or folder.{_namesakes(name)}")]) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError([Problem.of_file(name, f"This cannot be read: {reason}.")]) from None
    _check_size(name, data)
    return name, data


def _check_size(name: str, data: bytes) -> None:
    if len(data) > limits.FILE_BYTES:
        raise InputError([Problem.of_file(name, f"This file is over the size limit of {limits.FILE_BYTES:,} bytes.")])


def of_bytes(name: str, data: bytes) -> Source:
    _check_size(name, data)
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError([Problem.of_file(name, f"This is {kind}. Save it as plain text.")])
    return Source(name, decode(data))


def _namesakes(missing: str) -> str:
    folder, name = os.path.split(missing)
    with contextlib.suppress(OSError):
        others = _visible(os.listdir(folder or "."))
        if name.lower().endswith(_ENDINGS):
            name = name[: name.lower().rindex(".rift")]
        stems = {other[: other.lower().rindex(".rift")]: other for other in others if other.lower().endswith(_ENDINGS)}
        if near := closest(name, stems):
            return f' Did you mean "{os.path.join(folder, stems[near[0]])}"?'
    return ""


def find(path: str | os.PathLike[str]) -> list[str]:
    """The path itself, or the `.rift` files anywhere below it if it is a folder. Hidden ones are passed over."""
    name = os.fspath(path)
    if name == STANDARD_INPUT or not os.path.isdir(name):
        return [name]
    found: list[str] = []
    for folder, folders, files in os.walk(name, onerror=lambda error: found.append(error.filename)):
        folders[:] = _visible(folders)
        found.extend(str(Path(folder, file)) for file in _visible(files) if file.lower().endswith(_ENDINGS))
    return found


def _visible(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith((".", "~$")))
