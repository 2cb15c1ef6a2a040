"""A row of an export, as a mapping from our names for its fields to their values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

from riftlogic.base.errors import InputError, Problem, Span
from riftlogic.language.source import Source, problem

# The headings under which exports have each field, the best first.
HEADINGS = {
    "name": ("cardname", "name", "card", "title"),
    "champion": ("champion",),
    "set": ("setid", "setcode", "set", "setname"),
    "number": ("riftboundid", "publiccode", "cardnumber", "code", "id"),
    "type": ("cardtype", "type", "types", "typeline"),
    "more_types": ("additionaltypes",),
    "supertype": ("supertype", "supertypes"),
    "signature": ("signature",),
    "domains": ("domains", "domain", "color", "colors", "colour", "colours"),
    "tags": ("tags", "tag", "subtypes", "subtype", "traits"),
    "energy": ("energy", "energycost", "costenergy", "costinenergy", "ecost", "cost", "cardcost"),
    "power": ("power", "powercost", "costpower", "costinpower", "pcost"),
    "might": ("might", "basemight"),
    "bonus": ("mightbonus", "bonus", "bonusmight"),
    "keywords": ("keywords", "keyword"),
    "text": (
        *("abilityhtml", "rich", "ability", "abilities", "abilitytext", "text", "cardtext", "rulestext", "plain"),
        *("rules", "ruletext", "oracletext", "cardability", "cardeffect"),
    ),
    "effect": ("effecthtml", "effecttext", "effect", "effects"),
    "before_errata": ("printedtext",),
}

# A field that the export lacks is not in the record. A row that is malformed has a `fault`.
Record = dict[str, Any]


@dataclass
class Export:
    """`notes` say what was passed over."""

    records: list[Record]
    notes: list[str] = field(default_factory=list)


def fields(row: Mapping[str, Any]) -> Record:
    """Of a row whose keys are folded headings."""
    record = {}
    for name, headings in HEADINGS.items():
        if found := [heading for heading in headings if heading in row]:
            record[name] = row[found[0]]
    if "text" not in record and "effect" in record:
        record["text"] = record.pop("effect")
    return record


def refuse(source: Source, message: str, line: int = 0, column: int = 1) -> NoReturn:
    if not line:
        raise InputError([Problem.of_file(source.name, message)])
    text = "".join(source.text.split("\n")[line - 1 : line]).rstrip("\r")
    raise InputError([problem(source.name, text, Span(line, column), message)])
