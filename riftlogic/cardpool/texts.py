"""A card's text and its `card` block, written from its facts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from riftlogic.base.spelling import printable
from riftlogic.base.terms import functor
from riftlogic.cardpool import amending, blocks, reading
from riftlogic.cardpool.facts import FRAME, values
from riftlogic.cardtext.reader import Lexicon
from riftlogic.cardwriter.cards import CardText, write
from riftlogic.rulebase.tables import Card, Tables


def lexicon(tables: Tables) -> Lexicon:
    own = [card for card in tables.cards.values() if card.facts]
    tokens = [card for card in own if "token" in values(card.facts, "supertype")]
    words = reading.lexicon(tables, (), tokens)
    tags = {
        str(tag).replace("_", " ").title()
        for card in own
        for tag in values(card.facts, "tag")
        if tag not in tables.tags
    }
    return replace(words, tags=words.tags | tags)


def text_of(card: Card, tables: Tables, words: Lexicon) -> CardText | None:
    """None if no text is found that reads back as the card's facts, or if it is more than its facts."""
    facts = tables.facts(card.id)
    if not card.modelled or amending.has_own_rules(card):
        return None
    abilities = [fact for fact in facts if functor(fact) not in (*FRAME, "stands_for_keyword")]
    return write(card.id, card.name, [str(each) for each in values(facts, "type")], abilities, words)


def as_blocks(cards: Iterable[Card], tables: Tables) -> Iterator[str]:
    """The lines of a `.rift` file that defines these cards. A comment stands for each that it cannot."""
    words = lexicon(tables)
    for card in cards:
        is_built_in = card.id in tables.created and not card.facts
        written = None if is_built_in else text_of(card, tables, words)
        if card.keyword or (card.modelled and card.block and not written):
            yield from card.block
        elif written:
            frame = amending.frame_of(card, tables, card.set)
            yield from blocks.written(replace(frame, text="\n".join(written.text), effect="\n".join(written.effect)))
        else:
            why = "no text reads as all that it does" if card.modelled else "it is not modelled"
            yield f"# {printable(card.name)} is left out: {'it is built in' if is_built_in else why}."
        yield ""
