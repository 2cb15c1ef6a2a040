"""Parsing one line with Lark, and saying in the user's words what is wrong with it."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import lark
from lark import Lark, Token
from lark.exceptions import UnexpectedToken, VisitError

from riftlogic.base import cache as disk
from riftlogic.base import limits, resources
from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import either, slips
from riftlogic.language.builder import Builder
from riftlogic.language.lexer import Word, is_bare_word
from riftlogic.language.syntax import Expectation, Future

_READINGS_TRIED = 24
_WORDS_IN_A_NAME = 30

_DESCRIPTIONS = {
    "WORD": "a name",
    "STRING": "a name",
    "NUMBER": "a number",
    "DOTTED": "a number such as 1.5",
    "$END": "the end of the line",
}

_LINE_STARTS = (
    "A line starts with a player (A to D), `scenario`, `case`, `expect`, `resolve`, `finish showdown`, "
    "`battlefield`, `turn`, `source`, `rules`, `mode`, `game` or `card`."
)
_AFTER_A_PLAYER = "an action (such as `plays`, `moves` or `passes`) or set-up (such as `hand:`, `base:` or `at Left:`)"

# What players of other games, and of this one at the table, say instead.
_SAID_FOR = {
    "plays": ("casts",),
    "play": ("cast",),
    "activates": ("uses", "equips"),
    "chooses": ("picks", "selects", "targets"),
    "targeting": ("on", "target", "targets", "choosing"),
    "trash": ("graveyard", "discard"),
    "banishment": ("exile", "banished"),
    "deck": ("library",),
    "exhausted": ("tapped",),
    "ready": ("untapped",),
    "chain": ("stack",),
    "showdown": ("combat",),
    ",": ("and",),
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
    return quoted(name)


def quoted(text: str) -> str:
    """Curly quotes count as quotes, and a string cannot span lines."""
    escaped = re.sub('["“”„‟«»＂]', r'\\"', text.replace("\\", "\\\\"))
    return '"' + " ".join(escaped.splitlines()) + '"'


def parse(words: Sequence[Word]) -> Any:
    """The statement on a line. Each word is a keyword if it can be; failing that, the others are tried as names."""
    negations = [word for word in words if word.kind == "WORD" and word.text.lower() == "not"]
    if len(negations) > limits.NEGATIONS:
        raise Mistake(negations[limits.NEGATIONS].span, f"This line is over the limit of {limits.NEGATIONS} `not`s.")
    readings: list[frozenset[int]] = [frozenset()]
    furthest: tuple[int, frozenset[int]] = (-1, frozenset())
    for as_names in readings:
        state, reached, doubtful = _feed(words, as_names, len(words) + 1)
        if reached > len(words):
            try:
                return _with_words(Builder().transform(state), state, words)
            except VisitError as error:
                raise error.orig_exc from None
        if reached > furthest[0]:
            furthest = reached, as_names
        more = [as_names | {index} for index in reversed(doubtful)]
        readings += [reading for reading in more if reading not in readings][: _READINGS_TRIED - len(readings)]
    raise _mistake(words, *furthest)


def _with_words(statement: Any, tree: Any, words: Sequence[Word]) -> Any:
    """Give a search the words of each part of its condition, so that its witness can state them."""
    if not (isinstance(statement, Expectation) and isinstance(statement.claim, Future) and statement.claim.condition):
        return statement
    (condition,) = tree.find_data("condition")
    marks = [part for part in condition.children if isinstance(part, Token)]
    first = next(at for at, word in enumerate(words) if word.text.lower() in ("possible", "never", "force")) + 1
    parts = [""]
    for word in words[first:-2]:
        if any(word.span.column == mark.column for mark in marks):
            parts.append("")
        else:
            spaced = "" if word.kind in ("MARK", "POSSESSIVE") else " "
            parts[-1] += spaced + (quoted(word.text) if word.kind == "STRING" else word.text)
    return replace(statement, claim=replace(statement.claim, words=tuple(part.strip() for part in parts)))


def _feed(words: Sequence[Word], as_names: frozenset[int], stop: int) -> tuple[Any, int, list[int]]:
    """Feed up to `stop` tokens, the end of the line being the last.

    Returns the tree (or the parser, if unfinished), how many were accepted, and the keywords that might be names.
    """
    interactive: Any = parser().parse_interactive("")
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


def _reach(words: Sequence[Word], as_names: frozenset[int] = frozenset()) -> int:
    """How many tokens are accepted, which is more than there are words if the line is whole."""
    return _feed(words, as_names, len(words) + 1)[1]


def _accepted(words: Sequence[Word], as_names: frozenset[int], at: int) -> tuple[set[str], list[str]]:
    """The kinds of token that could stand at some point in a line, and the keywords among them."""
    kinds: set[str] = _feed(words, as_names, at)[0].accepts()
    return kinds, sorted(text for text, name in _terminals().items() if name in kinds)


def _keyword(text: str) -> Word:
    return Word("WORD" if text.isalpha() else "MARK", text, Span(0))


def _mistake(words: Sequence[Word], at: int, as_names: frozenset[int]) -> Mistake:
    if slip := _wrong_word(words, at, as_names):
        return slip
    if at <= 1 and words[0].text.lower() != "expect" and _reach([_keyword("expect"), *words]) > len(words) + 1:
        return Mistake(words[0].span, "An expectation starts with `expect`.")
    if at == 0 and _reach([_keyword("a"), *words]) > len(words) + 1:
        return Mistake(words[0].span, "Start this line with its player (A to D).")
    if at == 0:
        return Mistake(words[0].span, _LINE_STARTS)
    expected = _expected(words, *_accepted(words, as_names, at))
    if at == len(words):
        last = words[-1].span
        return Mistake(Span(last.line, last.column + last.length), f"The line stops short: I expected {expected}.")
    if any(re.fullmatch(r"\d+x|x\d+", word.text, re.IGNORECASE) for word in words[at - 1 : at + 1]):
        return Mistake(words[at].span, "A count goes before the name, with no `x`, as in `2 Gust`.")
    if [word.text.lower() for word in words[at - 1 : at + 1]] == ["can", "not"]:
        return Mistake(words[at].span, "Write `cannot` as one word.")
    if name := _unquoted_name(words, at):
        listed = " If these are separate things, put commas between them." if _is_list(words, at) else ""
        return Mistake(name.span, f'A name with spaces or punctuation goes in double quotes: "{name.text}".{listed}')
    found = f'"{words[at].text}"' if words[at].kind == "STRING" else words[at].text
    hint = " Leave it out." if _is_spare(words, at) else ""
    return Mistake(words[at].span, f"I expected {expected} here, not `{found}`.{hint}")


def _wrong_word(words: Sequence[Word], at: int, as_names: frozenset[int]) -> Mistake | None:
    """A slip for a keyword. It may have passed for a name, so that the line only fails one word later."""
    for index in (at, at - 1):
        if not 0 <= index < len(words) or words[index].kind != "WORD":
            continue
        text = words[index].text
        keywords = _accepted(words, as_names, index)[1]
        meant = [keyword for keyword in keywords if text.lower() in _SAID_FOR.get(keyword, ())]
        if text.lower() not in _terminals():
            meant += slips(text, [keyword for keyword in keywords if len(keyword) > 1])
        for keyword in meant:
            if _reach([*words[:index], _keyword(keyword), *words[index + 1 :]], as_names - {index}) > at:
                return Mistake(words[index].span, f"I don't know `{text}` here. Did you mean `{keyword}`?")
    return None


def _unquoted_name(words: Sequence[Word], at: int) -> Word | None:
    """The shortest run of words around the fault that makes the line whole when it is taken as one name."""
    if words[at - 1].kind != "WORD" or words[at].kind not in ("WORD", "POSSESSIVE"):
        return None
    if (
        "WORD" not in _accepted(words, frozenset(), at - 1)[0]
        or _reach([*words[:at], _keyword("to"), *words[at:]]) > at + 1
    ):
        return None
    for end in range(at + 1, min(len(words), at + _WORDS_IN_A_NAME) + 1):
        if words[end - 1].kind in ("MARK", "STRING"):
            break
        first, *others = words[at - 1 : end]
        text = first.text + "".join(word.text if word.kind == "POSSESSIVE" else f" {word.text}" for word in others)
        length = others[-1].span.column + others[-1].span.length - first.span.column
        name = Word("STRING", text, Span(first.span.line, first.span.column, length))
        mended = [*words[: at - 1], name, *words[end:]]
        if _reach(mended) > at:
            return name
    return None


def _is_list(words: Sequence[Word], at: int) -> bool:
    return _reach([*words[:at], _keyword(","), *words[at:]]) > len(words) + 1


def _is_spare(words: Sequence[Word], at: int) -> bool:
    """Whether the line is whole without this mark or little word, so that nothing that was meant is lost."""
    return words[at].text.lower() in (":", ",", "'s", "the", "ready") and _reach(
        [*words[:at], *words[at + 1 :]]
    ) >= len(words)


def _expected(words: Sequence[Word], kinds: set[str], keywords: Sequence[str]) -> str:
    if "plays" in keywords and "hand" in keywords:
        return _AFTER_A_PLAYER
    if words[0].text.lower() in ("scenario", "case", "source") and "STRING" in kinds:
        return "some text in double quotes"
    hidden = {*"abcd", "rune", "trigger"}
    expected = [f"`{word}`" for word in keywords if word not in hidden and not _is_bare_verb(word, words, keywords)]
    expected += ["a player (A to D)"] if "a" in keywords else []
    expected += sorted({_DESCRIPTIONS[kind] for kind in kinds if kind in _DESCRIPTIONS})
    if expected == ["a number"] and any(word.text.lower() == "unit" for word in words):
        return "a number (a stand-in is written `unit NAME MIGHT`)"
    return either(expected)


def _is_bare_verb(word: str, words: Sequence[Word], keywords: Sequence[str]) -> bool:
    """Both "play" and "plays" are accepted everywhere, but only the one that reads well is offered."""
    if words[0].text.lower() == "expect":
        return word.removesuffix("s") in set(keywords) - {word} or word == "passes"
    return f"{word}s" in keywords or word == "pass"
