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
from riftlogic.cardpool import blocks, exports, keywords, reading, sheets
from riftlogic.cardpool.facts import ITSELF, Printed, renamed
from riftlogic.cardpool.reading import NotModelled
from riftlogic.cardpool.report import OwnCards
from riftlogic.cardtext.reader import Unread
from riftlogic.language import parser
from riftlogic.language.parser import CardBlock
from riftlogic.language.source import Source, problem
from riftlogic.rulebase.tables import Card, OwnKeyword, Tables

_FAULTY = "its block has a mistake"


def from_source(source: Source, tables: Tables) -> OwnCards:
    """The cards of a `.rift` file or of an export."""
    if exports.is_export(source):
        return _from_exports([source], tables)
    document = parser.parse(source, tables.card_named)
    found = from_blocks(source.name, document.cards, tables)
    found.problems = sorted(document.problems + found.problems, key=lambda each: (each.line, each.column))
    begun = (each.source.lower().split()[:1] in (["card"], ["erratum"], ["keyword"]) for each in document.problems)
    if not document.cards and not any(begun):
        message = "No card was found here. I read `card` blocks, and JSON or CSV with a name, a type and a text."
        found.problems = [Problem.of_file(source.name, message)]
    return found


def from_blocks(file: str, found: Sequence[CardBlock], tables: Tables) -> OwnCards:
    stated = [_stated(block, found[:at], tables) for at, block in enumerate(found)]
    defined = [_keyword(block, *each, tables) for block, each in zip(found, stated, strict=True)]
    # The texts may name any keyword of the file, before the card that stands for it has been read.
    names = (Card(each.id, "", blocks.OWN_SET, False, keyword=each) for each in filter(None, defined))
    cards = [
        replace(
            keywords.plain_card(keyword, keywords.USUAL_VALUE) if keyword else card,
            fault=_FAULTY * bool(faults or block.broken),
        )
        for block, (card, faults), keyword in zip(found, stated, defined, strict=True)
    ]
    results = _read(cards, tables.with_keywords(names))
    result = OwnCards()
    for block, card, (_, faults), keyword, (read, error) in zip(found, cards, stated, defined, results, strict=True):
        if isinstance(error, Unread):
            faults.append(Mistake(block.name.span if keyword else blocks.locate(block, error), error.message))
        elif error and not card.fault:
            faults.append(Mistake(block.name.span, f"This {block.kind} cannot be modelled: {error}."))
        known = tables.card_named.get(fold(card.name))
        read = replace(read, code=known.code if known else "")
        read = replace(read, keyword=keyword if read.modelled else None, remarks=blocks.remarks(block, card, tables))
        result.cards.append(read if block.kind == "card" else replace(read, block=blocks.as_given(block)))
        result.problems += [problem(file, block.texts[each.span.line], each.span, each.message) for each in faults]
    return result


def with_value(card: Card, value: int, tables: Tables) -> Card:
    """The card that stands for a keyword, for another value of it."""
    assert card.keyword
    ((read, _),) = _read([keywords.plain_card(card.keyword, value)], tables)
    return replace(read, keyword=card.keyword, block=card.block)


def _stated(block: CardBlock, earlier: Sequence[CardBlock], tables: Tables) -> tuple[Printed, list[Mistake]]:
    card, faults = blocks.printed(block, tables)
    if _identity(block, tables) in (_identity(each, tables) for each in earlier):
        what = "keyword" if block.kind == "keyword" else "card"
        faults.append(Mistake(block.name.span, f"This file already has a {what} of this name."))
    return card, faults


def _identity(block: CardBlock, tables: Tables) -> str:
    if block.kind == "keyword":
        return f"keyword {fold(block.name.text.strip('[] ').removesuffix(' N'))}"
    known = tables.card_named.get(fold(block.name.text))
    return fold(known.name if known else block.name.text)


def _keyword(block: CardBlock, card: Printed, faults: list[Mistake], tables: Tables) -> OwnKeyword | None:
    try:
        return (
            keywords.defined(block, card, tables) if block.kind == "keyword" and not (faults or block.broken) else None
        )
    except Mistake as mistake:
        faults.append(mistake)
        return None


def from_worksheets(sources: Sequence[Source], tables: Tables) -> OwnCards:
    """The cards of a workbook. Where some worksheet has a header, those that have none are passed over."""
    headed = [each for each in sources if sheets.has_header(each)] or sources[:1]
    found = _from_exports(headed, tables)
    passed = (each for each in sources if each not in headed and each.text.strip())
    found.notes += [f"{each.name}: This worksheet was not used, as it has no Name and Type columns." for each in passed]
    return found


def _from_exports(sources: Sequence[Source], tables: Tables) -> OwnCards:
    try:
        sifted = [exports.sift(source, tables) for source in sources]
    except InputError as error:
        return OwnCards([], list(error.problems))
    # The game makes runes and printed tokens by itself, so theirs is the only definition that could be used.
    made = {fold(card.name): card for card in tables.cards.values() if card.id in tables.created | tables.tokens}
    given = [made.get(fold(each.name), each) for some, _ in sifted for each in some]
    results = _read([each for each in given if isinstance(each, Printed)], tables)
    cards: dict[str, Card] = {}
    for each in given:
        card = each if isinstance(each, Card) else next(results)[0]
        first = cards.setdefault(fold(card.name), card)
        if first.modelled and first.id != card.id:
            two = Printed(card.name, card.set, other_names=card.other_names)
            cards[fold(card.name)] = _unmodelled(two, "the export has two different cards of this name")
    return OwnCards(list(cards.values()), notes=[note for _, notes in sifted for note in notes])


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
            facts = reading.read(ITSELF, printed, words)
            reading.check(ITSELF, facts, tables, modelled)
        except (Unread, NotModelled) as error:
            results[at] = _unmodelled(printed, reading.cause(error, printed)), error
        else:
            card = _id(printed, sorted(map(terms.show, facts)))
            named = tuple(renamed(fact, ITSELF, card) for fact in facts)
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
