"""Which events explain which claim, from a game's tables/reasons.lp."""

from collections.abc import Mapping
from typing import Any


class Relevance:
    def __init__(self, rows: Mapping[str, list[Any]]) -> None:
        self.bears_on: set[tuple[str, str]] = set(rows["bears_on"])
        self.latest: dict[str, int] = dict(rows["latest"])
        self.supports: set[tuple[str, str]] = set(rows["supports"])
        self.refusals: set[tuple[str, str]] = set(rows["explains_refusal"])
        self.cost_steps: dict[str, int] = dict(rows["cost_step"])

        def names(table: str) -> set[str]:
            return {str(name) for (name,) in rows[table]}

        self.setbacks, self.notable, self.opening = names("setback"), names("notable"), names("opens")
        self.results, self.routine, self.leading = names("result"), names("routine"), names("leads")
        self.outcome, self.everyday = names("outcome"), names("everyday")
        self.last_resorts, self.giving_priority = names("last_resort"), names("gives_priority")
