"""From a printed card to checked facts."""

from collections.abc import Collection, Iterable, Sequence

from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term
from riftlogic.cardpool import checker
from riftlogic.cardpool.facts import ITSELF, Printed, renamed
from riftlogic.cardtext.reader import Lexicon, Unread, read_text
from riftlogic.rulebase.tables import Card, Tables

_WORDS_QUOTED = 60


class NotModelled(Exception):
    """A card's text was read, or did not need to be, and still the card cannot be used."""


def lexicon(tables: Tables, cards: Iterable[Printed], tokens: Sequence[Card]) -> Lexicon:
    """The tags and tokens that a text may name: the printed ones, and those of the cards at hand."""
    tags = frozenset([*tables.tags.values(), *(tag for card in cards for tag in card.tags)])
    named = {tables.cards[token].name: token for token in sorted(tables.tokens)}
    facts = {token: tuple(tables.facts(token)) for token in tables.tokens}
    keywords = {name: card.keyword for name, card in tables.own_keywords.items() if card.keyword}
    named |= {token.name: token.id for token in tokens}
    return Lexicon(tags, named, facts | {token.id: token.facts for token in tokens}, keywords)


def read(card: str, printed: Printed, words: Lexicon) -> list[Term]:
    """The card's facts, unchecked. Raises `Unread` or `NotModelled`."""
    if printed.fault:
        raise NotModelled(printed.fault)
    for tag in printed.tags:
        if identifier(tag) in ("x", "not"):
            raise NotModelled(f'"{tag}" cannot be a tag; use a word in Latin letters')
    abilities = read_text(card, printed.name, printed.types, printed.text, printed.effect, words)
    return list(
        dict.fromkeys([*printed.frame(card), *abilities, *(renamed(fact, ITSELF, card) for fact in printed.more)])
    )


def check(card: str, facts: list[Term], tables: Tables, tokens: Collection[str]) -> None:
    if faults := checker.faults(card, facts, tables, tokens):
        raise NotModelled(faults[0])


def cause(error: Unread | NotModelled, printed: Printed) -> str:
    """Why a card is not modelled, with the words at fault."""
    if isinstance(error, NotModelled):
        return str(error)
    words = " ".join((printed.text if error.part == "text" else printed.effect)[error.start : error.end].split())
    quoted = words if len(words) <= _WORDS_QUOTED else f"{words[:_WORDS_QUOTED]}..."
    return f'its {error.part} is unread at "{quoted}" ({error.message.removesuffix(".")})'
