"""Which cards are considered: by set, domain and cost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from riftlogic.base import terms
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import did_you_mean, either, fold
from riftlogic.rulebase.tables import Card, Tables

_COST = re.compile(r"\s*([0-9]{1,4})\s*(?:(?:-|to)\s*([0-9]{1,4})\s*)?")


@dataclass(frozen=True)
class Filters:
    """A card must be of one of the `sets` and of one of the `domains`. `cost` is in Energy, as `2` or `0-3`."""

    sets: Sequence[str] = ()
    domains: Sequence[str] = ()
    cost: str | None = None

    def pool(self, tables: Tables) -> list[Card]:
        """The cards that pass, by name, without the tokens. Raises `InputError`."""
        named = dict.fromkeys(tables.card_named[fold(card.name)] for card in tables.cards.values())
        cards = [card for card in named if card.set != "TOKEN" and card.id not in tables.tokens]
        if not cards:
            raise InputError([Problem.of_file("which", f"The game {tables.game} has no printed cards.")])
        problems = [
            *_unknown("set", self.sets, sorted({card.set for card in cards if card.set})),
            *_unknown("domain", self.domains, [domain.title() for domain in tables.domains]),
        ]
        if (costs := self._costs()) is not None and not costs:
            advice = "Write an Energy cost such as 2, or a range such as 0-3."
            problems.append(Problem.of_file("--cost", f'"{self.cost}" is not a cost. {advice}'))
        if problems:
            raise InputError(problems)
        if not (found := [card for card in cards if self._passes(card, tables, costs)]):
            raise InputError([Problem.of_file("which", "No card passes all of these filters.")])
        return sorted(found, key=lambda card: fold(card.name))

    def _costs(self) -> range | None:
        if self.cost is None:
            return None
        found = _COST.fullmatch(self.cost)
        return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)

    def _passes(self, card: Card, tables: Tables, costs: range | None) -> bool:
        def printed(kind: str) -> list[object]:
            return [terms.arguments(fact)[1] for fact in tables.facts(card.id) if terms.functor(fact) == kind]

        return (
            (not self.sets or fold(card.set) in map(fold, self.sets))
            and (not self.domains or any(fold(each) in printed("domain") for each in self.domains))
            and (costs is None or any(each in costs for each in printed("cost")))
        )


def _unknown(kind: str, given: Sequence[str], known: Sequence[str]) -> list[Problem]:
    choices = f" The {kind}s are {either(known, 'and')}."
    return [
        Problem.of_file(f"--{kind}", f'There is no {kind} "{each}".{did_you_mean(each, known)}{choices}')
        for each in given
        if fold(each) not in map(fold, known)
    ]
