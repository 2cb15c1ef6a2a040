"""Choosing tests by name, for `-k`."""

import re

from riftlogic.base.spelling import fold


def matches(expression: str, *names: str | None) -> bool:
    """Whether some names fit phrases joined by `and`, `or` and `not`. Case and punctuation are ignored."""
    text = "\n".join(fold(name) for name in names if name)

    def fits(phrase: str) -> bool:
        first, _, rest = phrase.strip().partition(" ")
        return not fits(rest) if first.lower() == "not" and rest else fold(phrase.strip()) in text

    either = re.split(r"\s+or\s+", expression, flags=re.IGNORECASE)
    return any(all(map(fits, re.split(r"\s+and\s+", each, flags=re.IGNORECASE))) for each in either)
