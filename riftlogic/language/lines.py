"""Reading one line as a statement, and writing a name so that it can be read back."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from lark import Token
from lark.exceptions import VisitError

from riftlogic.base import limits, resources
from riftlogic.base.errors import Mistake
from riftlogic.language import advice, grammar
from riftlogic.language.claims import Builder
from riftlogic.language.lexer import Word, is_bare_word
from riftlogic.language.syntax import Expectation, Future

_READINGS_TRIED = 24


def written(name: str, game: str = resources.FIRST_GAME) -> str:
    """A name as a script must spell it."""
    if is_bare_word(name) and name.lower() not in grammar.of(game).terminals:
        return name
    return quoted(name)


def quoted(text: str) -> str:
    """Curly quotes count as quotes, and a string cannot span lines."""
    escaped = re.sub('["“”„‟«»＂]', r'\\"', text.replace("\\", "\\\\"))
    return '"' + " ".join(escaped.splitlines()) + '"'


def parse(words: Sequence[Word], game: str = resources.FIRST_GAME) -> Any:
    """The statement on a line. Each word is a keyword if it can be; failing that, the others are tried as names."""
    return _parse(tuple(words), game)


@lru_cache(maxsize=1 << 12)  # the workbench reads a scenario again at every click
def _parse(words: Sequence[Word], game: str) -> Any:
    negations = [word for word in words if word.kind == "WORD" and word.text.lower() == "not"]
    if len(negations) > limits.NEGATIONS:
        raise Mistake(negations[limits.NEGATIONS].span, f"This line is over the limit of {limits.NEGATIONS} `not`s.")
    readings: list[frozenset[int]] = [frozenset()]
    furthest: tuple[int, frozenset[int]] = (-1, frozenset())
    for as_names in readings:
        state, reached, doubtful = grammar.of(game).feed(words, as_names, len(words) + 1)
        if reached > len(words):
            try:
                return _with_words(Builder().transform(state), state, words)
            except VisitError as error:
                raise error.orig_exc from None
        if reached > furthest[0]:
            furthest = reached, as_names
        more = [as_names | {index} for index in reversed(doubtful)]
        readings += [reading for reading in more if reading not in readings][: _READINGS_TRIED - len(readings)]
    raise advice.mistake(grammar.of(game), words, *furthest)


def _with_words(statement: Any, tree: Any, words: Sequence[Word]) -> Any:
    """Give a search the words of each part of its condition, so that its witness can state them."""
    if not (isinstance(statement, Expectation) and isinstance(statement.claim, Future) and statement.claim.condition):
        return statement
    (condition,) = tree.find_data("condition")
    marks = [part for part in condition.children if isinstance(part, Token)]
    first = next(at for at, word in enumerate(words) if word.text.lower() in ("possible", "never", "force")) + 1
    parts = [""]
    for word in words[first : len(words) if statement.claim.bound is None else -2]:
        if any(word.span.column == mark.column for mark in marks):
            parts.append("")
        else:
            spaced = "" if word.kind in ("MARK", "POSSESSIVE") else " "
            parts[-1] += spaced + (quoted(word.text) if word.kind == "STRING" else word.text)
    return replace(statement, claim=replace(statement.claim, words=tuple(part.strip() for part in parts)))
