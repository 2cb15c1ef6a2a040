"""The ways in which riftlogic declines to give a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Span:
    """Some characters of one line. Lines and columns count from 1."""

    line: int
    column: int = 1
    length: int = 1


@dataclass(frozen=True)
class Problem:
    """One mistake in the input. `line` is 0 when it concerns the whole file."""

    file: str
    line: int
    column: int
    length: int
    source: str
    message: str

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return f"{where}: {self.message}"

    @staticmethod
    def of_file(file: str, message: str) -> "Problem":
        return Problem(file, 0, 0, 0, "", message)


class Mistake(Exception):
    """A mistake at some place in a file, raised where the file itself is not at hand."""

    def __init__(self, span: Span, message: str) -> None:
        super().__init__(message)
        self.span = span
        self.message = message


class InputError(Exception):
    """Bad input, with every problem that was found in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


class NoVerdict(Exception):
    """Something is not modelled, or a limit was reached. The message completes "No verdict: ..."."""


class TooWide(NoVerdict):
    """The limit on open ways, or on the choices tried for one action, was reached."""


class RuleBaseError(Exception):
    """The `.lp` files themselves are at fault."""


class UnusedInput(UserWarning):
    """Some of a file of cards was passed over, such as a column of a sheet or the striking out of a text."""
