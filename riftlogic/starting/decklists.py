"""Reading a decklist as deck builders export it and people paste it."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Problem, Span, UnusedInput
from riftlogic.base.spelling import did_you_mean, fold
from riftlogic.language.source import Source, problem
from riftlogic.rulebase.tables import Card, Tables

CHAMPION, SIDEBOARD = "champion", "sideboard"

# Other headings change nothing, since a card's type says where it goes.
_SECTIONS = {
    **dict.fromkeys(("champion", "chosenchampion", "championunit", "championzone"), CHAMPION),
    **dict.fromkeys(("sideboard", "side", "sidedeck", "sb", "maybeboard", "bench", "considering"), SIDEBOARD),
    **dict.fromkeys(("legend", "championlegend", "sparelegend", "main", "maindeck", "mainboard", "deck", "card"), ""),
    **dict.fromkeys(("unit", "spell", "gear", "equipment", "signature", "rune", "runedeck", "runepool"), ""),
    **dict.fromkeys(("battlefield", "total", "totalcard", "decklist"), ""),
}
_OF_A_TYPE = (
    "unit",
    "spell",
    "gear",
    "equipment",
    "signature",
    "champion",
    "championunit",
)  # a sideboard has these too
_ABOUT_THE_DECK = ("name", "deckname", "title", "author", "format", "url")
_MARKUP = " \t\u00a0\ufeff\u200b#/~*=_`•-–—"
_COUNT_AFTER_HEADING = re.compile(r"[\s\-–]*[(\[]?\d+(?:/\d+)?(?: cards?)?[)\]]?$", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<count>\d{1,9})(?:\s*[x×]\s+|\s*[,;]\s*|\s+)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"[x×](?P<count>\d{1,9})\s+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?:\s+[x×]\s*|\s*[,;\t]\s*|\s+\()(?P<count>\d{1,2})\)?", re.IGNORECASE),
)
_CODE = re.compile(r"\b([A-Z]{3})[)\]]?[- ]#?(R?\d{2,3})[a-z*]?(?:[-/]\d+)?\b", re.IGNORECASE)
_NOTES = re.compile(r"(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]|\*\w+\*)(?:\s*#?\w?\d+\w?)?)+$|\s+-\s+Starter$")


@dataclass(frozen=True)
class Entry:
    card: Card
    count: int
    section: str
    line: int


@dataclass(frozen=True)
class Decklist:
    source: Source
    entries: tuple[Entry, ...]

    def problem(self, card: str | None, message: str) -> Problem:
        """At the last line that has this card, or of the whole file."""
        lines = [entry.line for entry in self.entries if entry.card.id == card]
        return _problem(self.source, lines[-1], message) if lines else Problem.of_file(self.source.name, message)


def read(source: Source, tables: Tables) -> Decklist:
    """Raises `InputError` with every line that is neither a heading nor a card."""
    entries: list[Entry] = []
    problems: list[Problem] = []
    section = ""
    for number, line in enumerate(source.lines(), 1):
        text = re.sub(r"(?<=\w)\s+(#|//)\s.*", "", line).strip(_MARKUP)
        label, colon, rest = text.partition(":")
        if (heading := _section(label)) is not None and (colon or not _cards(text, tables)):
            text = rest.strip(_MARKUP) if not _COUNT_AFTER_HEADING.fullmatch(rest) else ""
            # "Champion: Jinx, Rebel" is about that line alone.
            here = SIDEBOARD if section == SIDEBOARD and _word(label) in _OF_A_TYPE else heading
            section = here if not text or here == SIDEBOARD else ""
        elif (colon and fold(label) in _ABOUT_THE_DECK) or line.lstrip().startswith(("#", "//", "```")):
            continue
        else:
            here = section
        if not text:
            continue
        if cards := _cards(text, tables):
            entries += [Entry(card, count, here, number) for card, count in cards]
            section = "" if here == CHAMPION else section
            if (code := _CODE.search(text)) and (other := _card(code[0], tables)) and other not in dict(cards):
                warnings.warn(f"{source.name}:{number}: {code[0]} is {other.name}; the name was taken.", UnusedInput, 2)
        elif len(problems) < limits.PROBLEMS_PER_FILE:
            problems.append(_problem(source, number, _unknown(text, tables)))
    if not entries and not problems:
        problems.append(Problem.of_file(source.name, 'There is no card here. Write one a line, as "3 Gust".'))
    if sum(entry.count for entry in entries) > limits.OBJECTS:
        problems.append(Problem.of_file(source.name, f"This is over the limit of {limits.OBJECTS} cards."))
    if problems:
        raise InputError(problems)
    if left_out := sum(entry.count for entry in entries if entry.section == SIDEBOARD):
        warnings.warn(f"{source.name}: the sideboard ({left_out}) is left out.", UnusedInput, stacklevel=2)
    return Decklist(source, tuple(entry for entry in entries if entry.section != SIDEBOARD))


def _section(label: str) -> str | None:
    return _SECTIONS.get(_word(label))


def _word(label: str) -> str:
    return fold(_COUNT_AFTER_HEADING.sub("", label.strip(_MARKUP))).removesuffix("s")


def _cards(text: str, tables: Tables) -> list[tuple[Card, int]]:
    """One card with its count, or a row of collector's codes, as Tabletop Simulator takes them."""
    codes = text.split()
    if all(map(_CODE.fullmatch, codes)):
        found = [card for code in codes if (card := _card(code, tables))]
        return [(card, 1) for card in found] if len(found) == len(codes) else []
    return next(([(card, count)] for name, count in _readings(text) if (card := _card(name, tables))), [])


def _readings(text: str) -> Iterator[tuple[str, int]]:
    for form in _COUNTED:
        if found := form.fullmatch(text):
            yield found["name"], int(found["count"])
    yield text, 1


def _card(name: str, tables: Tables) -> Card | None:
    """The name decides. A code stands in only where there is no name."""
    bare = _NOTES.sub("", name)
    code = _CODE.fullmatch(name.strip("()[] "))
    spellings = (
        name,
        bare,
        _CODE.sub("", bare),
        f"{bare} rune",
        re.sub("(?i)runes$", "rune", bare),
        f"{code[1]}-{code[2]}" if code else "",
    )
    return next(filter(None, (tables.card_named.get(fold(each)) for each in spellings if fold(each))), None)


def _unknown(text: str, tables: Tables) -> str:
    if re.fullmatch("[A-Z2-7]{30,}", text):
        return "This looks like a deck code. Export the deck as text, with one card a line."
    if text.split()[1:] and all(map(_CODE.fullmatch, text.split())):
        return f'There is no card "{next(code for code in text.split() if not _card(code, tables))}".'
    name = _NOTES.sub("", next(_readings(text))[0])
    hint = did_you_mean(name, (card.name for card in tables.cards.values()))
    return f'There is no card "{name}".{hint or " If this is a title or a note, put # before it."}'


def _problem(source: Source, number: int, message: str) -> Problem:
    line = source.lines()[number - 1]
    return problem(source.name, line, Span(number, len(line) - len(line.lstrip()) + 1, len(line.strip())), message)
