"""Cards as the fields of the page's form: a printed one to be amended, and those of a file or sheet."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import fold
from riftlogic.cardpool import amending, blocks, exports, sheets, texts, workbooks
from riftlogic.cardpool.facts import Printed
from riftlogic.language import parser, source
from riftlogic.language.parser import CardBlock
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Card, Tables

Draft = dict[str, Any]


def of_printed(card: Card, tables: Tables) -> Draft:
    """An erratum states only the fields that differ from its `original`. Its text is empty if none reads as it."""
    written = texts.text_of(card, tables, texts.lexicon(tables))
    frame = amending.frame_of(card, tables, card.set)
    fields = _fields(
        replace(frame, text="\n".join(written.text), effect="\n".join(written.effect)) if written else frame
    )
    return fields | {"kind": "erratum", "original": fields}


def of_file(name: str, data: bytes, tables: Tables) -> tuple[list[Draft], list[str]]:
    """The drafts, and notes on what was passed over. Raises `InputError`."""
    with warnings.catch_warnings(record=True, action="always") as said:
        is_workbook = name.lower().endswith((".xlsx", ".xlsm"))
        texts_of_file = workbooks.of_bytes(name, data) if is_workbook else [source.of_text_file(name, data)]
    notes = [str(each.message) for each in said]
    if not is_workbook and not exports.is_export(texts_of_file[0]):
        return list(_of_blocks(texts_of_file[0], tables, notes)), notes
    headed = [each for each in texts_of_file if sheets.has_header(each)] or texts_of_file[:1]
    notes += [
        f"{each.name} has no Name and Type columns."
        for each in texts_of_file
        if each not in headed and each.text.strip()
    ]
    sifted = [exports.sift(each, tables) for each in headed]
    cards = [card for some, _ in sifted for card in some]
    notes += [note for _, some in sifted for note in some]
    notes += [
        f"{card.name}: {card.fault}. Fill in its cost and Might."
        for card in cards
        if isinstance(card, Printed) and card.fault
    ]
    if printed := [card for card in cards if isinstance(card, Card)]:
        notes.append(f"{len(printed)} printed cards are as riftlogic has them, and were left out.")
    return [_fields(card) for card in cards if isinstance(card, Printed)], notes


def _of_blocks(text: Source, tables: Tables, notes: list[str]) -> Iterator[Draft]:
    """A card with a mistake is a draft too, and keeps the line as it was typed."""
    document = parser.parse(text, tables.card_named)
    if document.problems or not document.cards:
        raise InputError(document.problems or [Problem.of_file(text.name, "No card was found here.")])
    for block in document.cards:
        card, mistakes = blocks.printed(block, tables)
        if mistakes and block.kind == "erratum" and fold(block.name.text) not in tables.card_named:
            raise InputError(
                source.problem(text.name, block.texts[each.span.line], each.span, each.message) for each in mistakes
            )
        notes += [f"{block.name.text}: {each.message}" for each in mistakes]
        typed = (block.texts[each.span.line].strip().partition(" ") for each in mistakes)
        draft = _of_block(block, card, tables)
        yield draft | {name: said for name, _, said in typed if name in draft.keys() - {"card", "kind", "original"}}


def _of_block(block: CardBlock, card: Printed, tables: Tables) -> Draft:
    fields = _fields(card) | {"kind": block.kind, "card": block.name.text}
    if block.kind != "erratum":
        return fields
    printed = of_printed(tables.card_named[fold(block.name.text)], tables)
    return printed | {name: fields[name] for name in {line[0].text for line in block.lines}}


def _fields(card: Printed) -> Draft:
    stated = dict(line.strip().split(" ", 1) for line in blocks.written(replace(card, text="", effect=""))[1:])
    plain = {name: stated.get(name, "") for name in ("type", "cost", "might", "domains", "bonus")}
    return {
        "kind": "card",
        "card": card.name,
        **plain,
        "tags": ", ".join(card.tags),
        "text": card.text,
        "effect": card.effect,
    }
