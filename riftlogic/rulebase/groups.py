"""The groups of rules in the `.lp` files, and what their comments say: which rule of the book each implements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from riftlogic.base import resources
from riftlogic.rulebase.loading import Law

NO_RULE = "none"  # the tag of a group that serves only the model

_NOT_CHAPTERS = {"cards", "editions", "explain", "tables", "theorems", "design", "search"}
_TAG = re.compile(r"^\s*% @rule (.+)", re.MULTILINE)


@dataclass(frozen=True)
class Group:
    """A paragraph of a file, from its first `line`."""

    file: str
    line: int
    text: str

    @property
    def tags(self) -> list[str]:
        return [name.replace("-", "_") for line in _TAG.findall(self.text) for name in re.findall(r"[\w-]+", line)]

    def implements(self, rule: str) -> bool:
        """A group with no tag, as in a proposal, implements the rules that it refuses or tells something by."""
        if self.tags:
            return rule in self.tags
        return bool(re.search(rf"^[^%\n]*(?:, |\(|; ){rule.replace('_', '[-_]')}[);,]", self.text, re.MULTILINE))


def of_text(file: str, text: str) -> Iterator[Group]:
    for paragraph in re.finditer(r"(?:.+\n?)+", text):
        yield Group(file, text.count("\n", 0, paragraph.start()) + 1, paragraph[0].rstrip())


@cache
def of_game(game: str) -> list[Group]:
    return [
        group
        for folder in ("core", game)
        for path in sorted((resources.RULES / folder).rglob("*.lp"))
        if not _NOT_CHAPTERS & set(path.relative_to(resources.RULES).parts)
        for group in of_text(path.relative_to(resources.ROOT).as_posix(), path.read_text(encoding="utf-8"))
    ]


def of_law(law: Law) -> list[Group]:
    proposed = (group for change in law.changes for group in of_text(change.name, "\n".join(change.lines())))
    return [*of_game(law.game), *proposed]
