"""Which new rule one of our names should cite, where following its old number does not settle that."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from riftlogic.base.stems import stems
from riftlogic.rulebase.renumbering import lineage

_LEAST_FIT, _BY_HEADING = 0.2, 0.5


class Fitting:
    """How well the rules of a book fit some words: the cosine of their stems, the rare ones weighing most."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._stems = {number: set(stems(text.partition("Example")[0])) for number, text in rules.items()}
        counts = Counter(stem for each in self._stems.values() for stem in each)
        self._weights = {stem: math.log(1 + len(rules) / count) ** 2 for stem, count in counts.items()}
        self._rarest = max(self._weights.values(), default=0) / 2

    def fit(self, words: str, number: str) -> float:
        ours, theirs = set(stems(words)), self._stems[number]
        above = {stem for each in lineage(number)[1:] for stem in self._stems.get(each, ())} - theirs
        shared = self._weight(ours & theirs) + _BY_HEADING * self._weight(ours & above)
        return shared / (math.sqrt(self._weight(ours) * self._weight(theirs)) or 1)

    def best(self, words: str, numbers: Iterable[str]) -> str:
        """The rule among these that fits best, or "" if none does at all."""
        fit, number = max(((self.fit(words, number), number) for number in numbers), default=(0, ""))
        return number if fit >= _LEAST_FIT else ""

    def _weight(self, some: set[str]) -> float:
        return sum(self._weights.get(stem, self._rarest) for stem in some)
