"""Lining up the rules of two books by their wording, wherever they stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from riftlogic.rulebase.renumbering import lineage

_POINTER = re.compile(r"\bSee (?:rule|section|\d).*?(?:more information[^.]*|$)\.?", re.IGNORECASE)
_EXAMPLES = re.compile(r"\b(?:Examples?:|e\.g\.)")
_STEP = re.compile(r"^\d+[a-z]?\.\s")
_NUMBER = re.compile(r"\b\d{3}(?:\.(?:\d+|[a-z])\b)*")

# Likeness of wording is from 0 to 100, and each sign that two rules stand in the same place adds to it.
_CANDIDATES, _LEAST_LIKENESS = 12, 40
_FOR_PARENT, _FOR_NEIGHBOUR, _FOR_CHILD, _FOR_SECTION = 14, 10, 12, 8
_LEAST_SCORE, _CLEAR_LEAD = 78, 6
_SURE_LIKENESS, _SURE_SCORE = 60, 92
_FEW_WORDS = 6


@dataclass(frozen=True)
class Match:
    """`reworded` leaves out examples and pointers to other rules. `doubt` says why a person should look, if so."""

    old: str
    new: str
    likeness: int
    reworded: bool
    other_examples: bool
    doubt: str = ""


class _Book:
    def __init__(self, rules: Mapping[str, str]) -> None:
        self.numbers = list(rules)
        self.whole = {number: _words(text) for number, text in rules.items()}
        self.text = {number: _words(_EXAMPLES.split(text)[0]) or self.whole[number] for number, text in rules.items()}
        self.parent = {number: next((up for up in lineage(number)[1:] if up in rules), "") for number in rules}
        self.children: dict[str, list[str]] = defaultdict(list)
        for number, parent in self.parent.items():
            self.children[parent].append(number)
        self.before = dict(zip(self.numbers[1:], self.numbers, strict=False))
        self.after = dict(zip(self.numbers, self.numbers[1:], strict=False))

    def unique(self, texts: Mapping[str, str]) -> dict[str, str]:
        counts = Counter(texts.values())
        return {text: number for number, text in texts.items() if counts[text] == 1 and text.count(" ") >= _FEW_WORDS}


def _words(text: str) -> str:
    plain = _NUMBER.sub(" ", _POINTER.sub(" ", _STEP.sub("", text)))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’-]", "", plain).casefold()))


def align(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, Match]:
    """The match of each old rule that has one. No new rule is matched twice."""
    return _Aligner(_Book(old), _Book(new)).matches()


class _Aligner:
    def __init__(self, old: _Book, new: _Book) -> None:
        self._old, self._new = old, new
        self._matched: dict[str, str] = {}
        self._taken: set[str] = set()
        self._doubts: dict[str, str] = {}
        self._sections: set[tuple[str, str]] = set()
        self._alike: dict[str, set[str]] = {}

    def matches(self) -> dict[str, Match]:
        old, new = self._old, self._new
        for ours, theirs in ((old.whole, new.whole), (old.text, new.text)):
            found = new.unique(theirs)
            for text, number in old.unique(ours).items():
                if text in found and number not in self._matched and found[text] not in self._taken:
                    self._take(number, found[text])
        # The best matches come first, since each one is a sign for those around it.
        for least in (120, 108, 100, _SURE_SCORE, 85, _LEAST_SCORE):
            while self._round(least, _CLEAR_LEAD):
                pass
        while self._round(_LEAST_SCORE, 0):
            pass
        self._mend_splits()
        return {number: self._match(number) for number in old.numbers if number in self._matched}

    def _mend_splits(self) -> None:
        """A rule whose last part became a sub-rule may be more like that, but it stands where the parent does."""
        for old, new in self._matched.items():
            parent = self._new.parent[new]
            in_its_place = parent and parent not in self._taken and self._support(old, parent) > self._support(old, new)
            if in_its_place and self._old.text[old] != self._new.text[new] and self._score(old, parent):
                self._matched[old], self._doubts[old] = parent, f"it seems split between {parent} and {new}"
                self._taken = self._taken - {new} | {parent}

    def _take(self, old: str, new: str) -> None:
        self._matched[old] = new
        self._taken.add(new)
        self._sections.add((lineage(old)[-1], lineage(new)[-1]))

    def _round(self, least: int, lead: int) -> bool:
        """Match the pairs that score this much, and this much more than any rival for either side."""
        pairs = sorted(
            (-self._score(old, new), at, old, new)
            for at, old in enumerate(self._old.numbers)
            if old not in self._matched
            for new in set(self._candidates(old)) - self._taken
        )
        of_old: dict[str, list[tuple[float, str]]] = defaultdict(list)
        of_new: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for score, _, old, new in pairs:
            of_old[old].append((-score, new))
            of_new[new].append((-score, old))
        before = len(self._matched)
        for score, _, old, new in pairs:
            if -score < least or old in self._matched or new in self._taken:
                continue
            rivals = [
                (each, f"new {other}") for each, other in of_old[old] if other != new and other not in self._taken
            ]
            rivals += [
                (each, f"old {other}") for each, other in of_new[new] if other != old and other not in self._matched
            ]
            close, rival = max(rivals, default=(0, ""))
            if -score - close >= lead:
                self._take(old, new)
                if -score - close < _CLEAR_LEAD:
                    self._doubts[old] = f"{rival} fits about as well"
        return len(self._matched) > before

    def _candidates(self, number: str) -> Iterator[str]:
        old, new, matched = self._old, self._new, self._matched
        if number not in self._alike:
            free = {each: text for each, text in new.text.items() if each not in self._taken}
            near = process.extract(old.text[number], free, scorer=fuzz.ratio, limit=_CANDIDATES)
            self._alike[number] = {each for _, _, each in near}
        yield from self._alike[number]
        if old.parent[number] in matched:
            yield from new.children[matched[old.parent[number]]]
        for ours, theirs in ((old.before, new.after), (old.after, new.before)):
            if beside := theirs.get(matched.get(ours.get(number, ""), "")):
                yield beside
        yield from filter(None, (new.parent[matched[child]] for child in old.children[number] if child in matched))

    def _likeness(self, old: str, new: str) -> float:
        ours, theirs = self._old.text[old], self._new.text[new]
        likeness = fuzz.ratio(ours, theirs)
        if min(ours.count(" "), theirs.count(" ")) < _FEW_WORDS:
            return likeness
        # A rule that has gained or lost a sentence is still that rule.
        return max(likeness, (likeness + 2 * fuzz.token_set_ratio(ours, theirs)) / 3)

    def _score(self, old: str, new: str) -> float:
        likeness = self._likeness(old, new)
        return likeness + self._support(old, new) if likeness >= _LEAST_LIKENESS else 0

    def _support(self, old: str, new: str) -> int:
        ours, theirs, matched = self._old, self._new, self._matched

        def agree(relation: Mapping[str, str], other: Mapping[str, str]) -> bool:
            return bool(other.get(new)) and matched.get(relation.get(old, "")) == other[new]

        children = any(theirs.parent[matched[child]] == new for child in ours.children[old] if child in matched)
        return (
            _FOR_PARENT * agree(ours.parent, theirs.parent)
            + _FOR_NEIGHBOUR * (agree(ours.before, theirs.before) + agree(ours.after, theirs.after))
            + _FOR_CHILD * children
            + _FOR_SECTION * ((lineage(old)[-1], lineage(new)[-1]) in self._sections)
        )

    def _match(self, old: str) -> Match:
        new = self._matched[old]
        reworded = self._old.text[old] != self._new.text[new]
        likeness, doubt = self._likeness(old, new), self._doubts.get(old, "")
        if reworded and not doubt and (likeness < _SURE_LIKENESS or self._score(old, new) < _SURE_SCORE):
            doubt = f"the wording is only {likeness:.0f}% alike"
        return Match(old, new, round(likeness), reworded, self._old.whole[old] != self._new.whole[new], doubt)
