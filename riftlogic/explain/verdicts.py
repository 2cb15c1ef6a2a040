"""An expectation as a sentence that a player can read."""

import re

_SENTENCES = (
    (r"chain empty", "the chain is empty"),
    (r"chain (.+)", r"the chain is \1"),
    (r"(priority|focus) ([A-D]|nobody)", r"\2 has \1"),
    (r"(state|phase) (.+)", r"the \1 is \2"),
    (r"turn ([A-D])", r"it is \1's turn"),
    (r"([A-D]) (hand|deck|trash) (\d+)", r"\1 has \3 in \2"),
    (r"(.+) might (-?\d+)", r"\1 has \2 Might"),
    (r"(.+?) (damage|points|energy|power|xp|units|ready runes|runes) (\d+)", r"\1 has \3 \2"),
    (r"((?:(?! can | cannot | is ).)+) (hidden at .+|attached to .+|gone)", r"\1 is \2"),
    (r"((?!showdown|combat|\d)(?:(?! can | cannot | is | has |hidden| within ).)+?) (in|at) (.+)", r"\1 is \2 \3"),
)
_DENIALS = (
    (r"([A-D]) can (.+)", r"\1 cannot \2"),
    (r"(.+?) is (.+)", r"\1 is not \2"),
    (r"(.+?) has (.+)", r"\1 does not have \2"),
    (r"(.+) dies", r"\1 does not die"),
    (r"(.+) triggered", r"\1 does not trigger"),
    (r"([A-D]) decides", r"\1 has nothing to decide"),
    (r"([A-D]) controls (.+)", r"\1 does not control \2"),
    (r"(showdown|combat) (.+)", r"no \1 \2"),
    (r"(.+)", r"it is not so that \1"),
)


def in_words(code: str) -> str:
    words = re.sub(r"(?i)^expect ", "", code).partition(" because ")[0].replace('"', "")
    plain = _first(_SENTENCES, words.removeprefix("not "))
    return _first(_DENIALS, plain) if words.startswith("not ") else plain


def _first(rewordings: tuple[tuple[str, str], ...], words: str) -> str:
    found = (match.expand(said) for pattern, said in rewordings if (match := re.fullmatch(pattern, words)))
    return next(found, words)
