"""Names of several words that were typed without quotes. A line that reads well as it stands is read so."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, Protocol

from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import fold, runs_of_words, slips
from riftlogic.language import grammar, lexer, lines
from riftlogic.language.builder import Heading
from riftlogic.language.lexer import Word
from riftlogic.language.syntax import Name, Scenario, ZoneLine

_MOST_WORDS = 7
_CHUNK = re.compile(r'(["“”„‟«»＂](?:[^"“”„‟«»＂\\]|\\.)*.?|#.*|[:：;])|[^\s,:;#"“”„‟«»＂]+')
_TITLE = re.compile(
    r'\s*(?:scenario|case|question|answer|source)\s+([^\s"“”„‟«»＂#][^"“”„‟«»＂#]*?)\s*(?:#.*)?', re.IGNORECASE
)
_STAND_IN = re.compile(r"\bunit\s+([^\W\d][\w'’-]*(?: +[^\W\d][\w'’-]*)+)\s+-?\d", re.IGNORECASE)
_ALIAS = re.compile(r"\bas\s+([\w'’-]+(?: +[\w'’-]+)+)", re.IGNORECASE)


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Names:
    """What a scenario's lines can call things: the `cards`, by their folded names, and what its set-up has so far."""

    def __init__(self, cards: Mapping[str, Named]) -> None:
        self._cards = cards
        self._whole: set[str] = set()
        self._parts: set[str] = set()

    @staticmethod
    def of(scenario: Scenario, cards: Mapping[str, Named]) -> "Names":
        names = Names(cards)
        for line in scenario.setup:
            names.learn(line.statement)
        return names

    def learn(self, statement: object) -> None:
        for entry in statement.entries if isinstance(statement, ZoneLine) else ():
            card = None if entry.is_stand_in else self._cards.get(fold(entry.name.text))
            for name in filter(
                None, (entry.name.text, entry.alias.text if entry.alias else "", card.name if card else "")
            ):
                self._whole |= {fold(name), fold(name.partition(",")[0])}
                self._parts |= runs_of_words(name)

    def read(self, text: str, number: int, game: str) -> tuple[Any, list[Word]]:
        """The statement on a line and its words, or None if it has none."""
        try:
            words = lexer.split(text, number)
            statement = lines.parse(words, game) if words else None
        except Mistake as mistake:
            spans = _longest([*self._declared(text, game), *self._known(text)])
            return self._with_spans(text, number, game, spans, mistake)
        if statement is None or isinstance(statement, Heading) or not (spans := _longest(list(self._known(text)))):
            return statement, words
        strangers = [name.span.column - 1 for name in _names(statement) if not self._is_whole(name.text)]
        try:
            spans = [(start, end) for start, end in spans if any(start <= at < end for at in strangers)]
            return self._with_spans(text, number, game, spans, Mistake(Span(0), ""))
        except Mistake:
            return statement, words

    def _is_whole(self, name: str) -> bool:
        return fold(name) in self._whole or fold(name) in self._cards

    def _known(self, text: str) -> Iterator[tuple[int, int]]:
        chunks = list(_CHUNK.finditer(text))
        for at, first in enumerate(chunks):
            joined = ""
            for last in chunks[at : at + _MOST_WORDS]:
                if last[1] or (last[0].isdigit() and last is first):
                    break
                joined += fold(last[0]) if any(map(str.isalnum, last[0])) else ""
                is_plain = last is first and last[0].isalnum()
                if not is_plain and (joined in self._parts or joined in self._cards):
                    yield first.start(), last.end()

    def _declared(self, text: str, game: str) -> Iterator[tuple[int, int]]:
        """A title, the name of a stand-in, or an alias up to the next word of the language."""
        if title := _TITLE.fullmatch(text):
            yield title.span(1)
        yield from (found.span(1) for found in _STAND_IN.finditer(text))
        for found in _ALIAS.finditer(text):
            words = list(re.finditer(r"\S+", found[1]))
            ends = (at for at, word in enumerate(words) if at and _is_of_the_language(word[0], game))
            if (count := next(ends, len(words))) > 1:
                yield found.start(1), found.start(1) + words[count - 1].end()

    def _with_spans(
        self, text: str, number: int, game: str, spans: Sequence[tuple[int, int]], otherwise: Mistake
    ) -> tuple[Any, list[Word]]:
        """With all the spans as names or, failing that, with all but one."""
        mistakes = []
        for kept in filter(None, [spans, *([each for each in spans if each != other] for other in spans[:6])]):
            rest = "".join(" " if any(start <= at < end for start, end in kept) else c for at, c in enumerate(text))
            names = [Word("STRING", text[start:end], Span(number, start + 1, end - start)) for start, end in kept]
            try:
                words = sorted([*lexer.split(rest, number), *names], key=lambda word: word.span)
                return lines.parse(words, game), words
            except Mistake as mistake:
                mistakes.append(mistake)
        raise max([otherwise, *mistakes[:1]], key=lambda each: each.span.column)


def _is_of_the_language(word: str, game: str) -> bool:
    keywords = grammar.of(game).terminals
    return word.lower() in keywords or (len(word) > 5 and bool(slips(word, keywords)))


def _longest(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    kept: list[tuple[int, int]] = []
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if all(end <= other[0] or other[1] <= start for other in kept):
            kept.append((start, end))
    return kept


def _names(value: object) -> Iterator[Name]:
    if isinstance(value, Name):
        yield value
    elif is_dataclass(value):
        yield from (name for each in fields(value) for name in _names(getattr(value, each.name)))
    elif isinstance(value, tuple | list | dict):
        yield from (name for each in (value.values() if isinstance(value, dict) else value) for name in _names(each))
