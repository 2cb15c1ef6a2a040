"""The tables that the rule base keeps for people: cards, editions, citations and wording."""

import copy
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from riftlogic.base import terms
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term, unquote
from riftlogic.rulebase.layout import Layout


@dataclass(frozen=True)
class Card:
    """A card, and whether riftlogic knows all of its abilities.

    A user's own card carries its `facts` and the `block` that defines it, or the `cause` for which it has none.
    """

    id: str
    name: str
    set: str
    modelled: bool
    other_names: tuple[str, ...] = ()
    facts: tuple[Term, ...] = ()
    cause: str = ""
    block: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Word:
    """A word of the card vocabulary: the kinds of its arguments, and its English."""

    kinds: tuple[str, ...]
    template: str


@dataclass(frozen=True)
class Switch:
    """A difference between editions: the rule that it changes, and what holds while it is on and while it is off."""

    name: str
    rule: str
    older: str
    current: str


@dataclass(frozen=True)
class Edition:
    """An edition of the rule book. `switches` names those that it turns on."""

    name: str
    sets: frozenset[str]
    numbers: dict[str, str]
    restated: dict[str, list[str]]
    switches: frozenset[str]
    unstated: frozenset[str] = frozenset()  # the rules that it leaves to rulings

    def rules_under(self, number: str) -> set[str]:
        """The rules with this number, or with one beneath it."""
        cited = [*self.numbers.items(), *((rule, each) for rule, more in self.restated.items() for each in more)]
        return {rule for rule, each in cited if f"{each}.".lstrip("0").startswith(f"{number}.".lstrip("0"))}


class Tables:
    def __init__(self, game: str, facts: Iterable[str]) -> None:
        self.game = game
        rows: dict[str, list[Any]] = defaultdict(list)
        stated = list(map(terms.parse, facts))
        for fact in stated:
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

        self.tokens: set[str] = {card for card, kind in rows["supertype"] if kind == "token"}
        self.tokens |= {card for card, fact in rows["frame"] if fact == ("supertype", "token")}
        self.tags: dict[str, str] = {tag: unquote(name) for tag, name in rows["tag_named"]}

        self.words = {
            (kind, terms.functor(word), len(terms.arguments(word))): Word(terms.arguments(word), unquote(template))
            for kind, word, template in rows["word"]
        }
        # Facts are kept as text, since few runs ask for them and text loads fastest.
        stated += [(fact[0], card, *fact[1:]) for card, fact in rows["frame"] if card not in modelled]
        about = _grouped(
            (terms.functor(fact[1]), terms.show(fact))
            for fact in stated
            if isinstance(fact, tuple) and ("fact", fact[0], len(fact) - 1) in self.words
        )
        self._facts = {card: " ".join(dict.fromkeys(texts)) for card, texts in about.items()}

        self.editions = {
            unquote(name): Edition(
                unquote(name),
                frozenset(released.upper() for released in sets) | {"TOKEN"},
                {rule: unquote(number) for edition, rule, number in rows["number"] if edition == name},
                _grouped((rule, unquote(number)) for edition, rule, number in rows["restated"] if edition == name),
                frozenset(switch for edition, switch in rows["switch"] if edition == name),
                frozenset(rule for edition, rule in rows["unstated"] if edition == name),
            )
            for name, sets in _grouped(rows["edition"]).items()
        }
        self.edition_names = sorted(self.editions, key=lambda name: [part.zfill(9) for part in name.split(".")])
        self.switches = {
            name: Switch(name, rule, unquote(older), unquote(current))
            for name, rule, older, current in rows["switch_about"]
        }

        self.sentences = {rule: unquote(sentence) for rule, sentence in rows["rule"]}
        self.numbered = {rule for _, rule, _ in rows["number"]}
        self.goes_by: dict[str, str] = dict(rows["goes_by"])
        self.wrong_object = {rule for (rule,) in rows["wrong_object"]}
        self.wording = {(name, arity): unquote(template) for name, arity, template in rows["wording"]}

        self.assumptions = {rule for (rule,) in rows["assumption"]}
        self.readings: dict[str, list[Term]] = _grouped(sorted(rows["can_be_read"]))
        self.also_called: dict[str, str] = dict(rows["also_called"])

        self.layout = Layout(rows)
        self.serials: list[Term] = [pattern for (pattern,) in rows["serial"]]
        self.seats = _grouped((mode, player) for mode, player, _ in sorted(rows["seat"]))
        self.fields = _grouped(sorted(rows["field"]))
        self.further_fields = [place for (place,) in rows["further_field"]]
        self.field_cards = {card for card, kind in rows["type"] if kind == "battlefield"}
        self.phases = [phase for (phase,) in rows["phase"]]
        self.domains = [domain for (domain,) in rows["known_domain"]]
        self.keywords: dict[str, str] = dict(rows["known_keyword"])
        self.valued_keywords = {keyword for (keyword,) in rows["has_value"]}

    def facts(self, card: str) -> list[Term]:
        """The facts of a card or a shared ability. Of a printed card that is not modelled, those of its frame."""
        own = self.cards[card].facts if card in self.cards else ()
        return list(own or map(terms.parse, self._facts.get(card, "").split()))

    def with_cards(self, cards: Iterable[Card]) -> "Tables":
        """These tables with some more cards, each of which shadows any earlier one of its name."""
        own = [card for card in cards if self.cards.get(card.id) != card]
        if not own:
            return self
        tables = copy.copy(self)
        tables.cards = self.cards | {card.id: card for card in own}
        tables.card_named = {fold(name): card for card in own for name in card.other_names} | self.card_named
        for card in own:
            shadowed = tables.card_named.get(fold(card.name))
            shared = shadowed.other_names if shadowed and fold(shadowed.name) == fold(card.name) else ()
            tables.card_named |= dict.fromkeys(map(fold, (card.name, *shared)), card)
        tokens = {card.id for card in own if ("supertype", card.id, "token") in card.facts}
        tables.tokens, tables.created = self.tokens | tokens, self.created | tokens
        return tables

    def own_cards(self, cards: Iterable[Card]) -> list[Card]:
        """Those of these cards that are the user's, and the user's tokens that they can make."""
        found = [card for card in dict.fromkeys(cards) if card.facts]
        for card in found:
            made = sorted(token for token in self.tokens if any(token in terms.parts(fact) for fact in card.facts))
            found += [self.cards[token] for token in made if self.cards[token].facts and self.cards[token] not in found]
        return found

    def public_name(self, rule: str) -> str:
        return self.goes_by.get(rule, rule).replace("_", "-")


def _grouped(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    groups: dict[Any, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
