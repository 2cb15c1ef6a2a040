"""Ranked search of the rulings, by whole words and their stems. SQLite's full-text index does the work."""

import re
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from riftlogic.rulebase.renumbering import NUMBER, lineage
from riftlogic.workbench.library import Entry

# Each field, and how much a word in it counts.
_FIELDS = {"question": 10, "cards": 8, "answer": 4, "title": 4, "rules": 2, "sources": 1, "script": 0.5}
_SMALL_WORD = re.compile("an?|and|are|be|can|do|does|for|how|if?|in|is|it|my|of|on|or|rules?|the|to|what|when|with")
_FOR_A_QUESTION = 1.5


@dataclass(frozen=True)
class Hit:
    """`at` is the entry's place in the library, and `fields` those that matched, the weightiest first."""

    at: int
    fields: tuple[str, ...]


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries, self._store = entries, sqlite3.connect(":memory:", check_same_thread=False)
        self._store.execute(
            f"create virtual table rulings using fts5({', '.join(_FIELDS)}, tokenize='porter unicode61')"
        )
        self._store.executemany(
            f"insert into rulings(rowid, {', '.join(_FIELDS)}) values (?{', ?' * len(_FIELDS)})",
            ((at, *map(_plain, _fields(entry))) for at, entry in enumerate(entries)),
        )

    def search(self, wanted: str) -> list[Hit]:
        """The entries with every word or, failing that, with any. A ruling that has a question is preferred."""
        words = re.findall(rf"{NUMBER.pattern}\b|[^\W_]+", _plain(wanted).lower())[:30]
        phrases = [
            f'"{_number(word)}"' for word in [word for word in words if not _SMALL_WORD.fullmatch(word)] or words
        ]
        if not phrases:
            return [Hit(at, ()) for at in range(len(self._entries))]
        scores = self._scores(" AND ".join(phrases)) or self._scores(" OR ".join(phrases))
        matching = {field: self._scores(f"{field}: ({' OR '.join(phrases)})") for field in _FIELDS}
        ranked = sorted(scores, key=lambda at: scores[at] * (_FOR_A_QUESTION if self._entries[at].questions else 1))
        return [Hit(at, tuple(field for field in _FIELDS if at in matching[field])) for at in ranked]

    def _scores(self, query: str) -> dict[int, float]:
        weights = ", ".join(map(str, _FIELDS.values()))
        return dict(self._store.execute(f"select rowid, bm25(rulings, {weights}) from rulings(?)", [query]))


def _fields(entry: Entry) -> tuple[str, ...]:
    numbers = {_number(each) for number in entry.numbers for each in lineage(number)}
    names = (rule.partition(" ")[2] for rule in entry.rules)
    script = (line for line in entry.text.splitlines() if not re.match(r"\s*(question|answer|source|scenario) ", line))
    return (
        " ".join(question for question, _ in entry.questions),
        " ".join(entry.cards),
        " ".join(answer for _, answer in entry.questions),
        entry.title,
        " ".join([*names, *numbers]),
        " ".join(entry.sources),
        " ".join(script),
    )


def _number(word: str) -> str:
    """A rule's number as one word."""
    return "rule" + word.replace(".", "x") if re.match(r"\d{3}\b", word) else word


def _plain(text: str) -> str:
    return re.sub(r"['’]s\b|['’]", "", text)
