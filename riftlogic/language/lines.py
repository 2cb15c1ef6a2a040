"""Parsing one line with Lark, and saying in the user's words what is wrong with it."""

import io
from collections.abc import Sequence
from functools import cache
from typing import Any

import lark
from lark import Lark, Token
from lark.exceptions import UnexpectedToken, VisitError

from riftlogic.base import cache as disk
from riftlogic.base import resources
from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import closest, either
from riftlogic.language.builder import Builder
from riftlogic.language.lexer import Word, is_bare_word

_READINGS_TRIED = 24

_DESCRIPTIONS = {
    "WORD": "a name",
    "STRING": "a name",
    "NUMBER": "a number",
    "DOTTED": "a number such as 1.5",
    "$END": "the end of the line",
}


@cache
def parser() -> Lark:
    grammar = (resources.GRAMMAR / "scenario.lark").read_text(encoding="utf-8")

    def build() -> bytes:
        saved = io.BytesIO()
        Lark(grammar, parser="lalr", lexer="basic").save(saved)
        return saved.getvalue()

    return Lark.load(io.BytesIO(disk.compiled(disk.key("grammar", grammar, lark.__version__), build)))


@cache
def _terminals() -> dict[str, str]:
    """The grammar's own words and marks, with their names there."""
    return {terminal.pattern.value: terminal.name for terminal in parser().terminals}


def written(name: str) -> str:
    """A name as a script must spell it."""
    if is_bare_word(name) and name.lower() not in _terminals():
        return name
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def parse(words: Sequence[Word]) -> Any:
    """The statement on a line. Each word is a keyword if it can be; failing that, the others are tried as names."""
    readings: list[frozenset[int]] = [frozenset()]
    furthest: tuple[int, frozenset[int]] = (-1, frozenset())
    for as_names in readings:
        state, reached, doubtful = _feed(words, as_names, len(words) + 1)
        if reached > len(words):
            try:
                return Builder().transform(state)
            except VisitError as error:
                raise error.orig_exc from None
        if reached > furthest[0]:
            furthest = reached, as_names
        more = [as_names | {index} for index in reversed(doubtful)]
        readings += [reading for reading in more if reading not in readings][: _READINGS_TRIED - len(readings)]
    raise _mistake(words, *furthest)


def _feed(words: Sequence[Word], as_names: frozenset[int], stop: int) -> tuple[Any, int, list[int]]:
    """Feed up to `stop` tokens, the end of the line being the last.

    Returns the tree (or the parser, if unfinished), how many were accepted, and the keywords that might be names.
    """
    interactive = parser().parse_interactive("")
    doubtful = []
    for index, word in enumerate(words[:stop]):
        kind = word.kind
        keyword = _terminals().get(word.text.lower()) if kind in ("WORD", "MARK") else None
        if keyword and index not in as_names and (kind == "MARK" or keyword in interactive.choices()):
            if kind == "WORD" and "WORD" in interactive.choices():
                doubtful.append(index)
            kind = keyword
        line, column = word.span.line, word.span.column
        try:
            interactive.feed_token(Token(kind, word.text, 0, line, column, line, column + word.span.length))
        except UnexpectedToken:
            return interactive, index, doubtful
    if stop <= len(words):
        return interactive, stop, doubtful
    try:
        return interactive.feed_token(Token("$END", "")), stop, doubtful
    except UnexpectedToken:
        return interactive, len(words), doubtful


def _mistake(words: Sequence[Word], at: int, as_names: frozenset[int]) -> Mistake:
    def accepted(index: int) -> tuple[set[str], list[str]]:
        kinds: set[str] = _feed(words, as_names, index)[0].accepts()
        return kinds, sorted(text for text, name in _terminals().items() if name in kinds)

    kinds, keywords = accepted(at)
    last = words[-1].span
    span = words[at].span if at < len(words) else Span(last.line, last.column + last.length)

    # A misspelt keyword may have passed for a name, so that the line only fails one word later.
    for index in (at, at - 1):
        if 0 <= index < len(words) and words[index].kind == "WORD" and words[index].text.lower() not in _terminals():
            near = closest(words[index].text, [word for word in accepted(index)[1] if len(word) > 1])
            if near:
                return Mistake(words[index].span, f"I don't know `{words[index].text}` here. Did you mean `{near[0]}`?")

    if at == 0:
        return Mistake(
            span, "A line starts with a player (A to D), `expect`, `scenario`, `case`, a header or a shortcut."
        )
    expected = [
        f"`{word}`" for word in keywords if word not in set("abcd") and not _is_bare_verb(word, words, keywords)
    ]
    expected += ["a player (A to D)"] if "a" in keywords else []
    expected = [word for word in expected if word not in ("`rune`", "`trigger`")]
    expected += sorted({_DESCRIPTIONS[kind] for kind in kinds if kind in _DESCRIPTIONS})
    if at == len(words):
        return Mistake(span, f"The line stops short: I expected {either(expected)}.")
    message = f"I expected {either(expected)} here, not `{words[at].text}`."
    if words[at].kind == words[at - 1].kind == "WORD" and words[at - 1].text.lower() not in _terminals():
        message += " A name of several words goes in double quotes."
    return Mistake(span, message)


def _is_bare_verb(word: str, words: Sequence[Word], keywords: Sequence[str]) -> bool:
    """Both "play" and "plays" are accepted everywhere, but only the one that reads well is offered."""
    if words[0].text.lower() == "expect":
        return word.removesuffix("s") in set(keywords) - {word} or word == "passes"
    return f"{word}s" in keywords or word == "pass"
