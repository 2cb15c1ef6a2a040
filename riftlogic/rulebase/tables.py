"""The tables that the rule base keeps for people: cards, editions, citations and wording."""

import copy
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from riftlogic.base import terms
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term, unquote
from riftlogic.rulebase import editions
from riftlogic.rulebase.editions import Edition as Edition
from riftlogic.rulebase.layout import Layout
from riftlogic.rulebase.relevance import Relevance


@dataclass(frozen=True)
class OwnKeyword:
    """A keyword of the user's. `means` is the text of a card of these `types`, with N for its value."""

    name: str
    valued: bool
    means: str
    types: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Card:
    """A card, and whether riftlogic knows all of its abilities.

    A user's own card carries its `facts` and the `block` that defines it, or the `cause` for which it has none. A
    keyword of the user's goes about as a plain card that has it.
    """

    id: str
    name: str
    set: str
    modelled: bool
    other_names: tuple[str, ...] = ()
    facts: tuple[Term, ...] = ()
    cause: str = ""
    block: tuple[str, ...] = field(default=(), compare=False)
    code: str = field(default="", compare=False)  # the collector's, as OGN-169
    keyword: OwnKeyword | None = None
    remarks: tuple[str, ...] = field(default=(), compare=False)  # on how its block was taken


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


class Tables:
    def __init__(self, game: str, facts: Iterable[str]) -> None:
        self.game = game
        rows: dict[str, list[Any]] = defaultdict(list)
        stated = list(map(terms.parse, facts))
        for fact in stated:
            rows[terms.functor(fact)].append(terms.arguments(fact))

        modelled = {card for card, _ in rows["type"]}
        other_names = _grouped((card, unquote(name)) for card, name in rows["also_named"])
        codes, causes = (
            {card: unquote(text) for card, text in rows[name]} for name in ("collector_code", "left_out_for")
        )
        self.cards = {
            card: Card(
                *(card, unquote(name), released.upper(), card in modelled, tuple(other_names.get(card, ()))),
                cause=causes.get(card, ""),
                code=codes.get(card, ""),
            )
            for card, name, released in rows["listed"]
        }
        self.card_named = {
            fold(name): card for card in self.cards.values() for name in (*card.other_names, card.code) if name
        }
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

        self.editions = editions.of_rows(rows)
        self.edition_names = list(self.editions)
        self.accounted = next((unquote(name) for (name,) in rows["book_accounts_for"]), "")
        self.cited_edition = next((unquote(name) for (name,) in rows["numbers_default_to"]), "")
        self.switches = {
            name: Switch(name, rule, unquote(older), unquote(current))
            for name, rule, older, current in rows["switch_about"]
        }
        for name in sorted({name for _, name in rows["switch"]} - self.switches.keys()):
            self.switches[name] = Switch(name, "", "It is on.", "It is off.")

        self.sentences = {rule: unquote(sentence) for rule, sentence in rows["rule"]}
        self.numbered = {rule for _, rule, _ in rows["number"]}
        self.goes_by: dict[str, str] = dict(rows["goes_by"])
        self.wrong_object = {rule for (rule,) in rows["wrong_object"]}
        self.wording = {(name, arity): unquote(template) for name, arity, template in rows["wording"]}
        self.order_of_wordings = {key: at for at, key in enumerate(self.wording)}

        self.assumptions = {rule for (rule,) in rows["assumption"]}
        self.readings: dict[str, list[Term]] = _grouped(sorted(rows["can_be_read"]))
        self.also_called: dict[str, str] = dict(rows["also_called"])

        self.layout, self.relevance = Layout(rows), Relevance(rows)
        self.serials: list[Term] = [pattern for (pattern,) in rows["serial"]]
        self.seats = _grouped((mode, player) for mode, player, _ in sorted(rows["seat"]))
        self.fields = _grouped(sorted(rows["field"]))
        self.further_fields = [place for (place,) in rows["further_field"]]
        self.field_cards = {card for card, kind in rows["type"] if kind == "battlefield"}
        self.phases = [phase for (phase,) in rows["phase"]]
        self.domains = [domain for (domain,) in rows["known_domain"]]
        self.keywords: dict[str, str] = dict(rows["known_keyword"])
        self.valued_keywords = {keyword for (keyword,) in rows["has_value"]}
        self.own_keywords: dict[str, Card] = {}
        self.read = frozenset(rows)  # the names of the facts that were given, or looked for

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
            same = shadowed and fold(shadowed.name) == fold(card.name)
            shared = [name for name, each in tables.card_named.items() if each is shadowed] if same else []
            tables.card_named |= dict.fromkeys((fold(card.name), *shared), card)
        tokens = {card.id for card in own if ("supertype", card.id, "token") in card.facts}
        tables.tokens, tables.created = self.tokens | tokens, self.created | tokens
        return tables.with_keywords(own)

    def with_keywords(self, cards: Iterable[Card]) -> "Tables":
        """These tables with the keywords that some cards stand for."""
        tables = copy.copy(self)
        for card in cards:
            if keyword := card.keyword:
                tables.own_keywords = tables.own_keywords | {keyword.id: card}
                tables.keywords = tables.keywords | {keyword.id: "plain"}
                tables.valued_keywords = (tables.valued_keywords - {keyword.id}) | (
                    {keyword.id} if keyword.valued else set()
                )
        return tables

    def own_cards(self, cards: Iterable[Card]) -> list[Card]:
        """Those of these cards that are the user's, and the user's tokens and keywords that they name."""
        found = [card for card in dict.fromkeys(cards) if card.facts]
        nameable = {token: self.cards[token] for token in sorted(self.tokens)} | self.own_keywords
        for card in found:
            named = {part for fact in card.facts for part in terms.parts(fact)}
            found += [each for name, each in nameable.items() if name in named and each.facts and each not in found]
        return found

    def public_name(self, rule: str) -> str:
        return self.goes_by.get(rule, rule).replace("_", "-")


def _grouped(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    groups: dict[Any, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
