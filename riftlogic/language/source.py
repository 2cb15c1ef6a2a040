"""Finding scenario files, and reading them however they were saved."""

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Problem, Span
from riftlogic.base.spelling import closest

STANDARD_INPUT = "-"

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
    # The threshold is for how odd a text may look, and no text is too odd.
    encodings = ["utf_8", "cp1252", json.detect_encoding(data)]
    found = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=99, preemptive_behaviour=False).best()
    if found is None:
        raise InputError(
            [Problem.of_file(name, "This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")]
        )
    return Source(name, str(found))


def of_text_file(name: str, data: bytes) -> Source:
    """The same, but refusing a file that would only be noise in an editor."""
    if re.search("[\x00-\x08]", (found := of_bytes(name, data)).text):
        raise InputError([Problem.of_file(name, "This is not a text file.")])
    return found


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
    """The path itself, or the `.rift` files anywhere below it if it is a folder. Hidden ones are passed over.

    So are Python's environments, which may hold riftlogic's own rulings.
    """
    name = os.fspath(path)
    if name == STANDARD_INPUT or not os.path.isdir(name):
        return [name]
    found: list[str] = []
    for folder, folders, files in os.walk(name, onerror=lambda error: found.append(error.filename)):
        folders[:] = [each for each in _visible(folders) if not os.path.isfile(Path(folder, each, "pyvenv.cfg"))]
        found.extend(str(Path(folder, file)) for file in _visible(files) if file.lower().endswith(_ENDINGS))
    return found


def _visible(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith((".", "~$")))
