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
    dict.fromkeys("„‟«»＂", '"')
    | dict.fromkeys("‘’‚ʼ", "'")
    | dict.fromkeys("\t\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u202a\u202c\u2066\u2068\u2069\ufeff\x1a", " ")
)
_STRAIGHT = str.maketrans("“”", '""')
_NARROW = str.maketrans("：，", ":,")
_UNSEEN = "\u00ad\u200c\u200d\u2060"  # soft hyphens and joiners, which may fall inside a word
_DASH = "[-\u2010-\u2014\u2212]"
_LETTERS = rf"\w[\w\u0300-\u036f{_UNSEEN}]*"
_TOKEN = re.compile(
    rf"""(?P<SPACE>[\s{_UNSEEN}]+)
    |(?P<COMMENT>\#.*|```.*)
    |(?P<STRING>["“”](?:[^"“”\\]|\\.|“[^"“”\\]*”)*["“”])  # a curly pair may stand inside a string
    |(?P<DOTTED>[0-9]+(?:\.[0-9A-Za-z]+)+)
    |(?P<NUMBER>{_DASH}?[0-9]+(?!\w|{_DASH}\w))
    |(?P<POSSESSIVE>'[sS](?!\w))
    |(?P<WORD>{_LETTERS}(?:{_DASH}{_LETTERS})*)
    |(?P<MARK>[:,：，])""",
    re.VERBOSE | re.DOTALL,
)

# What a character that cannot be read was probably meant for: what comes before it, what starts at it, and advice.
_ADVICE = [
    ("", '["“”]', "This quote is never closed."),
    (r"^\s*rules\b.*", "", "Write the editions as in `rules 1.2`, `rules 1.2 to 1.3` or `rules 1.4 and later`."),
    (r"\bcan", r"'t\b", "Write `cannot` in full."),
    ("", "'", 'A name with spaces or punctuation goes in double quotes, as in "Old Guard".'),
    ("", r"//|/\*|--|%", "A comment starts with `#`."),
    (r"^\s*\d*", rf"[>*•·.)]|{_DASH}", "A line cannot start with a bullet, a list number or `>`."),
    ("", r"\.\s*(#|$)", "A line ends without a full stop."),
    ("", ";", "Put commas between the items of a list, and each statement on a line of its own."),
    ("", r"\[", "Write a keyword without its brackets, as in `with Shield 2`."),
    ("", r"[+=]\s*-?\d", "Write the number alone, without `{}`."),
    ("", "[\x00-\x1f\x7f-\x9f\ufffd]", "`{}` is not text. Delete it, or save the file again as plain text in UTF-8."),
    ("", "", "`{}` cannot stand here. A name with spaces or punctuation goes in double quotes."),
]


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
            words.append(Word(kind, _unescaped(text.translate(_STRAIGHT), span), span))
        elif kind not in ("SPACE", "COMMENT"):
            text = text if text.isascii() else _plain_word(text)
            if kind == "NUMBER" and (len(text) > 20 or abs(int(text)) > limits.NUMBER):
                raise Mistake(span, f"This number is over the limit of {limits.NUMBER:,}.")
            words.append(Word(kind, text, span))
    return words


def comment_of(line: str) -> str:
    found = (each for each in _TOKEN.finditer(line.translate(_PLAIN)) if each.lastgroup == "COMMENT")
    return next((line[each.start() :] for each in found), "")


def is_bare_word(name: str) -> bool:
    found = _TOKEN.fullmatch(name)
    return found is not None and found.lastgroup == "WORD" and name.isascii()


def _plain_word(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(f"[{_UNSEEN}]", "", re.sub(_DASH, "-", text))).translate(_NARROW)


def _unescaped(string: str, span: Span) -> str:
    for escape in re.finditer(r"\\(.)", string, re.DOTALL):
        if escape[1] not in '"\\':
            where = Span(span.line, span.column + escape.start(), 2)
            raise Mistake(where, r"Inside quotes, the only escapes are \" and \\. Write \\ for a backslash.")
    return unicodedata.normalize("NFC", re.sub(r"\\(.)", r"\1", string[1:-1]))


def _stray(line: str, span: Span) -> Mistake:
    before, rest = line[: span.column - 1], line[span.column - 1 :]
    advice = next(text for ending, start, text in _ADVICE if re.match(start, rest) and re.search(f"{ending}$", before))
    return Mistake(span, advice.format(rest[0]))
