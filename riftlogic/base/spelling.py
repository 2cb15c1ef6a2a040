"""Comparing names as people type them, and keeping their text harmless."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=1 << 13)
def _words(name: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", name).casefold()
    plain = plain if plain.isascii() else "".join(c for c in plain if not unicodedata.combining(c))
    return tuple(_WORD.findall(plain.replace("'", "").replace("’", "")))


@lru_cache(maxsize=1 << 13)
def fold(name: str) -> str:
    """A name without its case, accents, punctuation and spacing."""
    return "".join(_words(name)) or name


@lru_cache(maxsize=1 << 12)
def runs_of_words(name: str) -> frozenset[str]:
    """Each part of a name that is one or more whole words, folded. "Doran" is such a part of "Doran's Blade"."""
    forms = (_words(each)[:12] for each in (name, re.sub(r"['’]s\b", "", name)))
    runs = {"".join(words[start:end]) for words in forms for end in range(len(words) + 1) for start in range(end)}
    return frozenset(runs - {"the", "of", "a", "to", "and", "ofthe", "in", "or"})


def identifier(name: str) -> str:
    """An ASP constant that recalls a name. Nothing but ASCII letters, digits and `_` gets through."""
    text = "_".join(re.findall("[a-z0-9]+", " ".join(_words(name))))[:40]
    return text if text[:1].isalpha() else f"x{text}"


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a terminal cannot obey them."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def either(choices: Sequence[str], joiner: str = "or") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(choices[:-1]), *choices[-1:]]))


def closest(name: str, known: Iterable[str]) -> list[str]:
    """The known names that `name` may be a slip for: near in spelling, or sharing a telling word."""
    from rapidfuzz import fuzz  # only mistakes pay for this import

    wanted = [word for word in _words(name[:200]) if len(word) > 3] or _words(name[:200])

    def likeness(candidate: str) -> float:
        words = _words(candidate)
        by_word = [max((fuzz.ratio(mine, theirs) for theirs in words), default=0.0) for mine in wanted]
        shared = 0.7 * max(by_word, default=0.0) + 0.15 * sum(by_word) / max(len(by_word), 1)
        return max(fuzz.ratio(fold(name[:200]), fold(candidate)), shared)

    ranked = sorted((-likeness(candidate), candidate) for candidate in set(known))
    return [candidate for score, candidate in ranked[:4] if -score >= 66 and score <= ranked[0][0] + 4]


def slips(word: str, known: Iterable[str]) -> list[str]:
    """The known words that are a keystroke or two from `word`, nearest first. Stricter than `closest`."""
    from rapidfuzz.distance import OSA

    ranked = sorted((OSA.distance(word.lower(), candidate), -len(candidate), candidate) for candidate in known)
    return [candidate for distance, _, candidate in ranked if distance <= (len(word) > 1) + (len(word) > 5)]


def did_you_mean(name: str, known: Iterable[str]) -> str:
    near = closest(name, known)
    return " Did you mean " + either([f'"{candidate}"' for candidate in near]) + "?" if near else ""
