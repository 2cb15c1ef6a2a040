"""The account of every numbered rule. tables/book.csv has it for one edition, and the others follow by renumbering."""

import csv
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from riftlogic.base import resources
from riftlogic.rulebase.renumbering import in_order
from riftlogic.rulebase.tables import Tables

MODELLED, NOT_MODELLED, OUTSIDE, UNACCOUNTED = "modelled", "not modelled", "outside", "unaccounted"
ACCOUNTS = (MODELLED, "heading", "definition", OUTSIDE, NOT_MODELLED)
TO_REVIEW = "but it is new, reworded or matched in doubt, and the edition's file still has it to review"


@dataclass(frozen=True)
class Account:
    """What riftlogic makes of one number. `rules` are the names that model it or, of a definition, that use it.

    `account` is `modelled`, `heading`, `definition`, `outside` or `not modelled`. A rule that the accounted edition
    does not have is `unaccounted`.
    """

    number: str
    account: str
    rules: tuple[str, ...] = ()
    note: str = ""


Book = dict[str, Account]


def of(edition: str, tables: Tables) -> Book:
    """Every number of an edition, in order. It is empty for a game that keeps no account."""
    if not tables.accounted:
        return {}
    book, here = _table(tables.game), tables.accounted
    ancestors = tables.editions[edition].lineage
    while here not in ancestors and (older := tables.editions[here]).follows:
        gone = [old for old, new in older.renumbering.moves if not new]
        book, here = _renumbered(book, older.renumbering.backward, gone), older.follows
    for name in reversed(ancestors[: ancestors.index(here)] if here in ancestors else ()):
        renumbering = tables.editions[name].renumbering
        book = _renumbered(book, renumbering.forward, [new for old, new in renumbering.moves if not old])
    book = dict(book) if here in ancestors else {}
    for rule, number in tables.editions[edition].numbers.items():
        name, row = rule.replace("_", "-"), book.get(number, Account(number, UNACCOUNTED))
        if name not in row.rules and rule not in tables.editions[edition].unstated:
            book[number] = Account(number, MODELLED, (name, *row.rules))
    stated = {rule.replace("_", "-") for rule in tables.editions[edition].numbers}
    book |= {
        number: replace(row, rules=kept)
        for number, row in book.items()
        if (kept := tuple(filter(stated.__contains__, row.rules)))
    }
    for number in tables.editions[edition].to_review & book.keys():
        book[number] = replace(book[number], note=TO_REVIEW)
    return dict(sorted(book.items(), key=lambda item: in_order(item[0])))


@cache
def _table(game: str) -> Book:
    with open(resources.RULES / game / "tables" / "book.csv", encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file)
        return {
            row["number"]: Account(row["number"], row["account"], tuple(row["rules"].split()), row["note"])
            for row in rows
        }


def _renumbered(book: Mapping[str, Account], moved: Callable[[str], str], others: list[str]) -> Book:
    kept = {number: replace(row, number=number) for old, row in book.items() if (number := moved(old))}
    return {number: Account(number, UNACCOUNTED) for number in others} | kept
