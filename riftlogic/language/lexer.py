"""Splitting a line into words, as people type them and as word processors change them."""

import re
import unicodedata
from typing import NamedTuple

from riftlogic.base import limits
from riftlogic.base.errors import Mistake, Span


class Word(NamedTuple):
    kind: str  # WORD, STRING, NUMBER, DOTTED, POSSESSIVE or MARK
    text: str
    span: Span


# Every replacement is one character for one, so that columns stay true.
_PLAIN = str.maketrans(
    dict.fromkeys("“”„‟«»＂", '"')
    | dict.fromkeys("‘’‚ʼ", "'")
    | dict.fromkeys("\t\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", " ")
)
_DASH = "[-\u2010-\u2014\u2212]"
_LETTERS = r"[\w\u0300-\u036f]+"
_TOKEN = re.compile(
    rf"""(?P<SPACE>\s+)
    |(?P<COMMENT>\#.*|```.*)
    |(?P<STRING>"(?:[^"\\]|\\.)*")
    |(?P<DOTTED>[0-9]+(?:\.[0-9A-Za-z]+)+)
    |(?P<NUMBER>{_DASH}?[0-9]+(?!\w|{_DASH}\w))
    |(?P<POSSESSIVE>'[sS](?!\w))
    |(?P<WORD>{_LETTERS}(?:{_DASH}{_LETTERS})*)
    |(?P<MARK>[:,])""",
    re.VERBOSE | re.DOTALL,
)


def split(line: str, number: int) -> list[Word]:
    if len(line) > limits.LINE_CHARACTERS:
        raise Mistake(Span(number), f"This line is over the limit of {limits.LINE_CHARACTERS:,} characters.")
    line = line.translate(_PLAIN)
    words = []
    at = 0
    while at < len(line):
        found = _TOKEN.match(line, at)
        if not found:
            raise _stray(line, Span(number, at + 1))
        kind, text, span = found.lastgroup or "", found[0], Span(number, at + 1, len(found[0]))
        at = found.end()
        if kind == "STRING":
            words.append(Word(kind, _unescaped(text, span), span))
        elif kind not in ("SPACE", "COMMENT"):
            text = text if text.isascii() else unicodedata.normalize("NFC", re.sub(_DASH, "-", text))
            if kind == "NUMBER" and (len(text) > 20 or abs(int(text)) > limits.NUMBER):
                raise Mistake(span, f"This number is over the limit of {limits.NUMBER:,}.")
            words.append(Word(kind, text, span))
    return words


def is_bare_word(name: str) -> bool:
    found = _TOKEN.fullmatch(name)
    return found is not None and found.lastgroup == "WORD" and name.isascii()


def _unescaped(string: str, span: Span) -> str:
    for escape in re.finditer(r"\\(.)", string, re.DOTALL):
        if escape[1] not in '"\\':
            where = Span(span.line, span.column + escape.start(), 2)
            raise Mistake(where, r"Inside quotes, the only escapes are \" and \\. Write \\ for a backslash.")
    return unicodedata.normalize("NFC", re.sub(r"\\(.)", r"\1", string[1:-1]))


def _stray(line: str, span: Span) -> Mistake:
    character = line[span.column - 1]
    if character == '"':
        return Mistake(span, "This quote is never closed.")
    if character == "'":
        return Mistake(span, 'A name with spaces or punctuation goes in double quotes, as in "Doran\'s Blade".')
    return Mistake(span, f"`{character}` cannot stand here. A name with spaces or punctuation goes in double quotes.")
