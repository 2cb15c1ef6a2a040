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
        self.results, self.routine, self.last_resorts, self.leading = (
            {str(name) for (name,) in rows[table]} for table in ("result", "routine", "last_resort", "leads")
        )
        self.setbacks, self.notable, self.opening, self.outcome, self.everyday = (
            {str(name) for (name,) in rows[table]} for table in ("setback", "notable", "opens", "outcome", "everyday")
        )
