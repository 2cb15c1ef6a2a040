"""Cutting card text into lines, sentences and words."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, TypeAlias

from riftlogic.base.terms import Term, functor
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import OwnKeyword

Part: TypeAlias = Literal["text", "effect"]

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("second", "third", "fourth", "fifth")
_FORMS = {
    **{"an": "a", "am": "is", "are": "is", "has": "have", "doesn't": "don't", "cannot": "can't", "were": "was"},
    **{"i'm": "i is", "it's": "it is", "that's": "that is", "there's": "there is", "you've": "you have"},
    **{
        "they're": "they is",
        "couldn't": "can't",
        "hasn't": "haven't",
        "aren't": "is not",
        "weren't": "was not",
        "i've": "i have",
        "they've": "they have",
        "isn't": "is not",
        "wasn't": "was not",
        "you're": "you is",
        "abilities": "ability",
        "copies": "copy",
        "allies": "ally",
    },
    **{"trashes": "trash", "readies": "ready", "banishes": "banish", "–": "—", "--": "—", "[t]": "[e]", "[m]": "might"},
}


@cache
def printed_keywords() -> tuple[str, ...]:
    """Those that the rules declare, as they are spelt. The ones that come with a text are words of the grammar."""
    return tuple(name.replace("_", "-") for name, kind in loading.load().tables.keywords.items() if kind == "plain")


def has_value(printed_keyword: str) -> bool:
    return printed_keyword in loading.load().tables.valued_keywords


def triggers(printed_keyword: str) -> bool:
    return any(functor(fact) == "trigger" for fact in loading.load().tables.facts(printed_keyword))


def domains() -> list[str]:
    return loading.load().tables.domains


@cache
def _word() -> re.Pattern[str]:
    hyphenated = "|".join([*(each for each in printed_keywords() if "-" in each), "non-"])
    return re.compile(
        rf"\[(?:\d+|>>?|\w|(?i:{'|'.join(domains())}))\]|and/or|(?i:{hyphenated})|--|[+-]?\d+|"
        r"[^\W\d]+(?:'(?:t|m|ve|re)\b|(?i:(?<=\bit)|(?<=\bthat)|(?<=\bthere))'s\b)?|'s\b|[^\s\[\]]"
    )


@dataclass(frozen=True)
class Lexicon:
    """The names that a text may use: tags as printed, tokens by name with their ids, and each token's facts by id.

    `keywords` are the user's own, by id.
    """

    tags: frozenset[str]
    tokens: Mapping[str, str]
    token_facts: Mapping[str, Sequence[Term]] = field(default_factory=dict)
    keywords: Mapping[str, OwnKeyword] = field(default_factory=dict)

    def is_valued(self, keyword: str) -> bool:
        return has_value(keyword) or (keyword in self.keywords and self.keywords[keyword].valued)


class Unread(Exception):
    """Some words have no meaning, or more than one. `start` and `end` are offsets into the text or the effect."""

    def __init__(self, message: str, part: Part, start: int, end: int) -> None:
        super().__init__(message)
        self.message, self.part, self.start, self.end = message, part, start, end


@dataclass(frozen=True)
class Word:
    """`kind` is a terminal of the grammar in capitals, or else the word itself in the grammar's form."""

    kind: str
    value: str
    printed: str
    part: Part
    start: int
    end: int


@cache
def _leading_keywords() -> re.Pattern[str]:
    """As in "[Reaction] Draw 1." on one line. With a colon after it, the keyword might belong to the ability."""
    keyword = "|".join(each + r"(?: \d+)?" * has_value(each) for each in printed_keywords())
    return re.compile(rf"(?m)^((?: *\[(?i:{keyword})\],?)+) (?= *[A-Z][a-z]* [^:\n]*$)")


def _without_reminders(text: str, part: Part) -> str:
    kept, opened = [], []
    for index, letter in enumerate(text):
        if letter == "(":
            opened.append(index)
        kept.append(" " if opened else letter)
        if letter == ")" and opened:
            opened.pop()
    if opened:
        raise Unread("This parenthesis is never closed.", part, opened[0], opened[0] + 1)
    return "".join(kept).replace("’", "'")


def _classify(printed: str, known: Collection[str], keywords: Collection[str]) -> list[tuple[str, str]]:
    word = printed.lower()
    inner = word[1:-1] if word.startswith("[") else ""
    if len(word) < 6 and word.isascii() and word.lstrip("+-").isdigit():
        return [("NUMBER" if word.isdigit() else "SIGNED", word)]
    if len(inner) < 5 and inner.isascii() and inner.isdigit():
        return [("ENERGY", inner)]
    if inner in (*domains(), "a"):
        return [("POWER", "any" if inner == "a" else inner)]
    if word in domains():
        return [("DOMAIN", word)]
    if word in keywords and printed != word:
        return [("KEYWORD", word.replace("-", "_"))]
    if word in _NUMBERS:
        return [("NUMBER", str(_NUMBERS.index(word) + 2))]
    if word in _ORDINALS:
        return [("ORDINAL", str(_ORDINALS.index(word) + 2))]
    word = "non" if word == "non-" else "'s" if word == "'" else _FORMS.get(word, word)
    if word not in known and word.endswith("s") and word[:-1] in known:
        word = word[:-1]
    return [(piece, piece) for piece in word.split()]


def is_word(printed: str, known: Collection[str]) -> bool:
    """Whether the grammar has it in some form. A single letter may be a symbol."""
    kinds = (kind for kind, _ in _classify(printed, known, printed_keywords()))
    return len(printed) < 2 or all(kind.isupper() or kind in known for kind in kinds)


def _name_at(text: str, at: int, names: Sequence[str]) -> tuple[str, int] | None:
    for name in names:
        if text.startswith(name, at):
            end = at + len(name) + text.startswith("s", at + len(name))
            if not text[end : end + 1].isalnum():
                return name, end
    return None


def lines(text: str, part: Part, own_name: str, lexicon: Lexicon, known: Collection[str]) -> Iterator[list[Word]]:
    """The words of each line that has any."""
    text = _leading_keywords().sub(r"\1\n", _without_reminders(text, part))
    shared = {*lexicon.tags, *lexicon.tokens, "Equipment"}
    names = [name for name in {*shared, own_name} if name and name in text and name.lower() not in known]
    keywords = {*printed_keywords(), *lexicon.keywords}
    names = sorted((name for name in names if name.lower() not in keywords), key=len, reverse=True)
    for line in re.finditer(r"[^\n]+", text):
        words: list[Word] = []
        at, quoting = line.start(), False
        while found := _word().search(text, at, line.end()):
            start, at = found.span()
            if named := _name_at(text, start, names):
                meanings, at = [("NAME" if named[0] in shared else "OWN_NAME", named[0])], named[1]
            elif found[0] in '"“”':
                quoting = not quoting
                meanings = [("“", "“") if quoting else ("”", "”")]
            else:
                meanings = _classify(found[0], known, keywords)
            words += [Word(kind, value, text[start:at], part, start, at) for kind, value in meanings]
        if words:
            yield words


def sentences(line: Sequence[Word]) -> Iterator[list[Word]]:
    """The line cut at its full stops. One inside quotation marks ends the sentence only if it ends the quotation."""
    sentence: list[Word] = []
    quoting = False
    for word in line:
        quoting = word.kind == "“" or (quoting and word.kind != "”")
        stop = word.kind == "." and not quoting
        if not stop:
            sentence.append(word)
        closes = word.kind == "”" and len(sentence) > 1 and sentence[-2].kind == "." and word is line[-1]
        if sentence and (stop or closes):
            yield sentence
            sentence = []
    if sentence:
        yield sentence
