"""Words without their endings, for searching English text."""

import re
from functools import lru_cache

import snowballstemmer

_ENGLISH = snowballstemmer.stemmer("english")


def stems(text: str) -> list[str]:
    return list(map(_stem, re.findall(r"[^\W_]+", re.sub("['’]s?", "", text.casefold()))))


@lru_cache(maxsize=1 << 14)
def _stem(word: str) -> str:
    return str(_ENGLISH.stemWord(word))
