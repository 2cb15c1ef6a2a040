"""Lines of text with styles, as reports are made of before they are written anywhere."""

from collections.abc import Iterable
from typing import TypeAlias

from riftlogic.base.spelling import printable

# A line is some pieces of text, each perhaps with a style.
Piece: TypeAlias = str | tuple[str, str]
Line: TypeAlias = Piece | list[Piece]


def pieces(line: Line) -> list[tuple[str, str]]:
    """Each text, with its control characters spelt out, and its style."""
    given = line if isinstance(line, list) else [line]
    return [(printable(each), "") if isinstance(each, str) else (printable(each[0]), each[1]) for each in given]


def plain(lines: Iterable[Line]) -> str:
    return "\n".join("".join(text for text, _ in pieces(line)) for line in lines)
