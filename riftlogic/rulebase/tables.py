"""The tables that the rule base keeps for people: cards, editions, citations and wording."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from riftlogic.base import terms
from riftlogic.base.spelling import fold
from riftlogic.base.terms import unquote


@dataclass(frozen=True)
class Card:
    """A printed card, and whether riftlogic knows all of its abilities."""

    id: str
    name: str
    set: str
    modelled: bool
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Edition:
    name: str
    sets: frozenset[str]
    numbers: dict[str, str]
    restated: dict[str, list[str]]

    def rules_under(self, number: str) -> set[str]:
        """The rules with this number, or with one beneath it."""
        cited = [*self.numbers.items(), *((rule, each) for rule, more in self.restated.items() for each in more)]
        return {rule for rule, each in cited if f"{each}.".lstrip("0").startswith(f"{number}.".lstrip("0"))}


class Tables:
    def __init__(self, facts: Iterable[str]) -> None:
        rows: dict[str, list[Any]] = defaultdict(list)
        for fact in map(terms.parse, facts):
            rows[terms.functor(fact)].append(terms.arguments(fact))

        modelled = {card for card, _ in rows["type"]}
        other_names = _grouped((card, unquote(name)) for card, name in rows["also_named"])
        self.cards = {
            card: Card(card, unquote(name), released.upper(), card in modelled, tuple(other_names.get(card, ())))
            for card, name, released in rows["listed"]
        }
        self.card_named = {fold(name): card for card in self.cards.values() for name in card.other_names}
        self.card_named |= {fold(card.name): card for card in self.cards.values()}

        # The cards that can turn up in a game without being in its set-up.
        self.created = {card for card, kind in rows["supertype"] + rows["type"] if kind in ("token", "rune")}
        self.created |= {card.id for card in self.cards.values() if card.set == "TOKEN"}

        self.editions = {
            unquote(name): Edition(
                unquote(name),
                frozenset(released.upper() for released in sets) | {"TOKEN"},
                {rule: unquote(number) for edition, rule, number in rows["number"] if edition == name},
                _grouped((rule, unquote(number)) for edition, rule, number in rows["restated"] if edition == name),
            )
            for name, sets in _grouped(rows["edition"]).items()
        }
        names = [*self.editions, *(unquote(name) for (name,) in rows["edition_not_modelled"])]
        self.edition_names = sorted(names, key=lambda name: [int(part) for part in name.split(".")])

        self.sentences = {rule: unquote(sentence) for rule, sentence in rows["rule"]}
        self.goes_by: dict[str, str] = dict(rows["goes_by"])
        self.wrong_object = {rule for (rule,) in rows["wrong_object"]}
        self.wording = {(name, arity): unquote(template) for name, arity, template in rows["wording"]}

        self.seats = _grouped((mode, player) for mode, player, _ in sorted(rows["seat"]))
        self.fields = _grouped(sorted(rows["field"]))
        self.further_fields = [place for (place,) in rows["further_field"]]
        self.field_cards = {card for card, kind in rows["type"] if kind == "battlefield"}
        self.phases = [phase for (phase,) in rows["phase"]]
        self.domains = [domain for (domain,) in rows["known_domain"]]
        self.keywords: dict[str, str] = dict(rows["known_keyword"])
        self.valued_keywords = {keyword for (keyword,) in rows["has_value"]}

    def public_name(self, rule: str) -> str:
        return self.goes_by.get(rule, rule).replace("_", "-")


def _grouped(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    groups: dict[Any, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
