"""What the page can ask for. It runs in a worker process, takes and gives plain data, and opens no file by name."""

from dataclasses import asdict
from typing import Any

import riftlogic
from riftlogic.base.errors import Problem
from riftlogic.base.spelling import did_you_mean, fold
from riftlogic.checking.plans import Choice
from riftlogic.design import summary
from riftlogic.design.results import Reviews
from riftlogic.language.source import Source
from riftlogic.rulebase import loading
from riftlogic.workbench import library
from riftlogic.workbench.scenes import Scenes, Shot


class Handlers:
    def __init__(self, choice: Choice, cards: tuple[Source, ...], timeout: float) -> None:
        self._choice, self._cards, self._timeout = choice, cards, timeout
        self._scenes = Scenes(choice, timeout)

    def scene(self, text: str, test: int, steps: int | None, edition: str | None, why: bool) -> dict[str, Any]:
        return asdict(self._scenes.show(Shot(Source("scenario", text), test, steps, edition, why)))

    def review(self, text: str, printed: bool, edition: str | None) -> dict[str, Any]:
        """Of the card blocks in a text, or of the printed card that it names."""
        named = loading.load().tables.card_named
        wanted = named.get(fold(text)) if printed else Source("card", text)
        if wanted is None:
            hint = did_you_mean(text, (card.name for card in named.values()))
            found = Reviews((), (Problem.of_file("card", f'There is no card "{text}".{hint}'),))
        else:
            changes = self._choice.changes
            found = riftlogic.review(wanted, rules=edition, timeout=self._timeout, cards=self._cards, changes=changes)
        cards = [
            {
                "reading": asdict(each.reading),
                "headline": each.headline,
                "windows": asdict(summary.windows(each.windows)),
                "findings": [asdict(finding) | {"severity": finding.severity} for finding in each.findings],
                "coverage": summary.coverage(each, verbose=False),
                "undecided": each.undecided,
            }
            for each in found.cards
        ]
        return {"cards": cards, "problems": list(map(asdict, found.problems))}

    def rulings(self) -> dict[str, Any]:
        return {"rulings": list(map(vars, library.entries()))}
