"""The user's own cards, from `card` blocks and exports.

Such a card's id is made of its name and a hash of its facts, so no text of the user's reaches clingo,
and two files that give one name to different cards never clash.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from riftlogic.base import terms
from riftlogic.base.errors import InputError, Mistake, Problem
from riftlogic.base.spelling import fold, identifier
from riftlogic.cardpool import blocks, exports, reading, records
from riftlogic.cardpool.facts import Printed, renamed
from riftlogic.cardpool.reading import NotModelled
from riftlogic.cardpool.report import OwnCards
from riftlogic.cardtext.reader import Unread
from riftlogic.language import parser
from riftlogic.language.parser import CardBlock
from riftlogic.language.source import Source, problem
from riftlogic.rulebase.tables import Card, Tables

_UNNAMED = "own_card"


def from_source(source: Source, tables: Tables) -> OwnCards:
    """The cards of a `.rift` file or of an export."""
    name = source.name.lower()
    if not name.endswith(".rift") and (
        name.endswith((".csv", ".tsv")) or records.is_json(source) or records.has_header(source)
    ):
        try:
            return _from_export(exports.read(source, tables), tables)
        except InputError as error:
            return OwnCards([], list(error.problems))
    document = parser.parse(source)
    found = from_blocks(source.name, document.cards, tables)
    found.problems = sorted(document.problems + found.problems, key=lambda each: (each.line, each.column))
    if not document.cards:
        message = "No card was found here. I read `card` blocks, and JSON or CSV with a name, a type and a text."
        found.problems = [Problem.of_file(source.name, message)]
    return found


def from_blocks(file: str, found: Sequence[CardBlock], tables: Tables) -> OwnCards:
    cards: list[Printed] = []
    mistakes = []
    for block in found:
        card, faults = blocks.printed(block, tables)
        if fold(card.name) in (fold(earlier.name) for earlier in cards):
            faults.append(Mistake(block.name.span, "This file already has a card of this name."))
        mistakes.append(faults)
        cards.append(replace(card, fault="its block has a mistake") if faults or block.broken else card)
    result = OwnCards()
    for block, card, faults, (read, error) in zip(found, cards, mistakes, _read(cards, tables), strict=True):
        if isinstance(error, Unread):
            faults.append(Mistake(blocks.locate(block, error), error.message))
        elif error and not card.fault:
            faults.append(Mistake(block.name.span, f"This card cannot be modelled: {error}."))
        result.cards.append(read)
        result.problems += [problem(file, block.texts[each.span.line], each.span, each.message) for each in faults]
    return result


def _from_export(printed: list[Printed], tables: Tables) -> OwnCards:
    cards: dict[str, Card] = {}
    made = {fold(card.name): card for card in tables.cards.values() if card.id in tables.created | tables.tokens}
    # The game makes runes and printed tokens by itself, so theirs is the only definition that could be used.
    results = _read([card for card in printed if fold(card.name) not in made], tables)
    for each in printed:
        card = made.get(fold(each.name)) or next(results)[0]
        first = cards.setdefault(fold(card.name), card)
        if first.modelled and first.id != card.id:
            cards[fold(card.name)] = _unmodelled(each, "the export has two different cards of this name")
    return OwnCards(list(cards.values()))


def _read(cards: Sequence[Printed], tables: Tables) -> Iterator[tuple[Card, Unread | NotModelled | None]]:
    """Tokens are read first, since the cards that make them need their ids."""
    results: dict[int, tuple[Card, Unread | NotModelled | None]] = {}
    tokens: list[Card] = []
    modelled = {token for token in tables.tokens if tables.cards[token].modelled}
    words = reading.lexicon(tables, cards, tokens)
    for at, printed in sorted(enumerate(cards), key=lambda row: "token" not in row[1].supertypes):
        try:
            if "rune" in printed.types:
                raise NotModelled("only the basic runes are modelled")
            facts = reading.read(_UNNAMED, printed, words)
            reading.check(_UNNAMED, facts, tables, modelled)
        except (Unread, NotModelled) as error:
            results[at] = _unmodelled(printed, reading.cause(error, printed)), error
        else:
            card = _id(printed, sorted(map(terms.show, facts)))
            named = tuple(renamed(fact, _UNNAMED, card) for fact in facts)
            results[at] = (
                Card(
                    card,
                    printed.name,
                    printed.set or blocks.OWN_SET,
                    True,
                    printed.other_names,
                    named,
                    "",
                    blocks.written(printed),
                ),
                None,
            )
        if "token" in printed.supertypes:
            token = results[at][0]
            tokens.append(token)
            modelled |= {token.id} if token.modelled else set()
            words = reading.lexicon(tables, cards, tokens)
    return (results[at] for at in range(len(cards)))


def _unmodelled(printed: Printed, cause: str) -> Card:
    return Card(_id(printed, []), printed.name, printed.set or blocks.OWN_SET, False, printed.other_names, cause=cause)


def _id(printed: Printed, facts: list[str]) -> str:
    digest = hashlib.sha256(ascii((fold(printed.name), facts)).encode()).hexdigest()
    return f"{identifier(printed.name)}_h{digest[:10]}"
