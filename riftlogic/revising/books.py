"""Reading a rule book: one rule a line, or as its text comes when it is copied from the PDF."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from riftlogic.base.errors import InputError, Problem, Span
from riftlogic.language.source import Source, problem
from riftlogic.rulebase.renumbering import NUMBER, in_order

_START = re.compile(rf"({NUMBER.pattern})(?:(\.?\t)|(\.)(?:\s|$|(?=[A-Z]))|\s|$)\s*(.*)", re.ASCII)
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff"))
_LEADS_TO_A_NUMBER = re.compile(r"\b(?:rules?|sections?|[Ss]ee)$")
_PAGE_NUMBER = re.compile(r"(?:page )?\d+(?: (?:of|/) \d+)?", re.IGNORECASE)
_FEWEST_RULES, _FEWEST_PAGES = 2, 20


@dataclass(frozen=True)
class Book:
    """`rules` has the text of each number. `notes` says which lines might have been rules, but were taken as text."""

    name: str
    rules: dict[str, str]
    notes: tuple[str, ...]


class _Start(NamedTuple):
    at: int
    number: str
    is_tabbed: bool
    text: str


def read(source: Source) -> Book:
    lines = [unicodedata.normalize("NFKC", line).translate(_UNSEEN).strip() for line in source.lines()]
    possible = _possible_starts(lines)
    tabbed = [each for each in possible if each.is_tabbed]
    starts = tabbed if len(tabbed) == sum(map(bool, lines)) else _rising(possible)
    if len(starts) < _FEWEST_RULES:
        message = "No rule book was found here. Each rule must start a line with its number, as in: 309.1.a. Its text"
        raise InputError([Problem.of_file(source.name, message)])
    repeated = Counter(lines)
    furniture = {line for line, times in repeated.items() if times >= _FEWEST_PAGES and re.search(r"\d", line)}
    rules: dict[str, str] = {}
    for start, end in zip(starts, [*(each.at for each in starts[1:]), len(lines)], strict=True):
        if start.number in rules:
            span, line = Span(start.at + 1, 1, len(start.number)), source.lines()[start.at]
            raise InputError([problem(source.name, line, span, f"The book has a rule {start.number} already.")])
        more = (
            line for line in lines[start.at + 1 : end] if line not in furniture and not _PAGE_NUMBER.fullmatch(line)
        )
        rules[start.number] = " ".join(" ".join([start.text, *more]).split())
    notes = (
        f"{source.name}:{each.at + 1}: {each.number} is out of order, so it was read as part of the rule before it."
        for each in possible
        if each.number not in rules
    )
    return Book(source.name, rules, tuple(notes))


def _possible_starts(lines: Sequence[str]) -> list[_Start]:
    """A number at the start of a line may also be that of a page, of a step in a list, or of a rule referred to."""
    found = []
    for at, line in enumerate(lines):
        start = _START.fullmatch(line)
        refers = at and _LEADS_TO_A_NUMBER.search(lines[at - 1])
        if start and (start[2] or not (refers or _PAGE_NUMBER.fullmatch(line))):
            found.append(_Start(at, start[1], bool(start[2]), start[4]))
    widths = Counter(each.number.index(".") for each in found if "." in each.number)
    width, share = widths.most_common(1)[0] if widths else (0, 0)
    is_padded = width >= 3 and share > 0.9 * widths.total()
    return [each for each in found if each.is_tabbed or not is_padded or len(each.number.partition(".")[0]) == width]


def _rising(starts: Sequence[_Start]) -> list[_Start]:
    """The longest run whose numbers rise. Of two with one number, the first is the rule, unless it only refers."""
    ends: list[list[str]] = []
    runs: list[list[_Start]] = []
    for start in starts:
        key = in_order(start.number)
        place = bisect_left(ends, key)
        if ends[place : place + 1] == [key] and not _is_reference(runs[place][-1]):
            continue
        ends[place : place + 1] = [key]
        runs[place : place + 1] = [[*(runs[place - 1] if place else ()), start]]
    return runs[-1] if runs else []


def _is_reference(start: _Start) -> bool:
    return start.text[:1].islower() or "more information" in start.text
