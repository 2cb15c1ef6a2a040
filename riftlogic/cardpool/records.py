"""The rows of a JSON or CSV export, each as a mapping from our names for its fields to their values."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from riftlogic.base.errors import InputError, Problem, Span
from riftlogic.base.spelling import fold
from riftlogic.language.source import Source, problem

# The headings under which exports have each field, the best first.
_HEADINGS = {
    "name": ("cardname", "name", "card", "title"),
    "champion": ("champion",),
    "set": ("setid", "setcode", "set", "setname"),
    "number": ("riftboundid", "cardnumber", "code", "id"),
    "type": ("cardtype", "type", "types"),
    "more_types": ("additionaltypes",),
    "supertype": ("supertype", "supertypes"),
    "signature": ("signature",),
    "domains": ("domains", "domain", "color", "colors", "colour", "colours"),
    "tags": ("tags", "tag"),
    "energy": ("energy", "energycost", "cost"),
    "power": ("power", "powercost"),
    "might": ("might",),
    "bonus": ("mightbonus", "bonus"),
    "text": ("abilityhtml", "rich", "ability", "abilities", "abilitytext", "text", "cardtext", "rulestext", "plain"),
    "effect": ("effecthtml", "effecttext", "effect"),
}
_NEEDED = ("name", "type", "text")
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30

Record = dict[str, Any]


def is_json(source: Source) -> bool:
    return source.name.lower().endswith(".json") or source.text.lstrip()[:1] in ("[", "{")


def has_header(source: Source) -> bool:
    return _header(source) is not None


def read(source: Source) -> list[Record]:
    """A field that the export lacks is not in the record. A row that is malformed has a `fault`."""
    records = list(_json(source) if is_json(source) else _csv(source))
    if not records:
        _refuse(source, "No card was found here.")
    return records


def _refuse(source: Source, message: str, line: int = 0, column: int = 1) -> NoReturn:
    if not line:
        raise InputError([Problem.of_file(source.name, message)])
    text = "".join(source.text.split("\n")[line - 1 : line]).rstrip("\r")
    raise InputError([problem(source.name, text, Span(line, column), message)])


def _fields(row: Mapping[str, Any]) -> Record:
    record = {}
    for field, headings in _HEADINGS.items():
        if found := [heading for heading in headings if heading in row]:
            record[field] = row[found[0]]
    if "text" not in record and "effect" in record:
        record["text"] = record.pop("effect")
    return record


def _flattened(row: Mapping[str, Any]) -> dict[str, Any]:
    inner = {fold(key): value for part in row.values() if isinstance(part, dict) for key, value in part.items()}
    return inner | {fold(key): value for key, value in row.items() if not isinstance(value, dict)}


def _json(source: Source) -> Iterator[Record]:
    try:
        data = json.loads(source.text)
    except json.JSONDecodeError as error:
        _refuse(source, f"This is not valid JSON: {error.msg.removesuffix(' at')}.", error.lineno, error.colno)
    except (RecursionError, ValueError):
        _refuse(source, "This JSON is nested too deeply, or has too long a number.")
    names = None
    if isinstance(data, dict):
        outer = {fold(key): value for key, value in data.items()}
        names = outer.get("names")
        data = next((outer[key] for key in ("cards", "data", "items") if isinstance(outer.get(key), list)), [data])
    rows = []
    for number, row in enumerate(data if isinstance(data, list) else [data], 1):
        if isinstance(row, list) and isinstance(names, list) and len(row) == len(names):
            row = dict(zip(map(str, names), row, strict=True))
        if not isinstance(row, dict):
            _refuse(source, f"Entry {number} is not a card: I expected an object with a name, a type and a text.")
        rows.append(_flattened(row))
    # Some writers leave out a field that is empty, so a field that any row has is one that the export has.
    blank = dict.fromkeys(key for row in rows for key in row)
    if rows and (missing := [field for field in _NEEDED if field not in _fields(blank)]):
        _refuse(source, f"This is not a card export that I know: its entries have no `{missing[0]}`.")
    for number, row in enumerate(rows, 1):
        record = _fields(blank) | _fields(row)
        if not isinstance(record["name"], str | int) or not str(record["name"]).strip():
            _refuse(source, f"Entry {number} has no name.")
        yield record


def _rows(source: Source, delimiter: str, strict: bool) -> Any:
    return csv.reader(io.StringIO(source.text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _header(source: Source) -> tuple[str, int] | None:
    """The delimiter, and how many rows stand above the header."""
    for delimiter in _DELIMITERS:
        try:
            for above, row in zip(range(_ROWS_ABOVE_HEADER), _rows(source, delimiter, strict=False), strict=False):
                if {"name", "type"} <= _fields(dict.fromkeys(map(fold, row))).keys():
                    return delimiter, above
        except csv.Error:
            continue
    return None


def _csv(source: Source) -> Iterator[Record]:
    header = _header(source)
    if header is None:
        _refuse(source, "I found no header row. A CSV export needs the columns Name, Type and Text (or Ability).")
    reader = _rows(source, header[0], strict=False)
    if source.text.count('"') % 2:
        reader = _rows(source, header[0], strict=True)
    headings: list[str] = []
    line = 1
    try:
        for at, row in enumerate(reader):
            cells = [cell.strip() for cell in row]
            if at == header[1]:
                headings = _headings(source, cells, line)
            elif headings and any(cells) and list(map(fold, cells)) != headings:
                yield from _row(source, headings, cells, line)
            line = reader.line_num + 1
    except csv.Error as error:
        _refuse(source, f"This row cannot be read as CSV ({error}). Is a quote left open?", line)


def _headings(source: Source, cells: list[str], line: int) -> list[str]:
    headings = list(map(fold, cells))
    if "text" not in _fields(dict.fromkeys(headings)):
        _refuse(source, "This header has no column for the card's text. Call it Text or Ability.", line)
    for cell, heading in zip(cells, headings, strict=True):
        if headings.count(heading) > 1 and _fields({heading: ""}):
            _refuse(source, f'This header has the column "{cell}" twice.', line)
    return headings


def _row(source: Source, headings: list[str], cells: list[str], line: int) -> Iterator[Record]:
    record = _fields(dict(zip(headings, cells + [""] * len(headings), strict=False)))
    # A row with neither a type nor a text is a note, a subheading or a total.
    if not record["type"] and not record["text"] and (sum(map(bool, cells)) == 1 or not _is_named(record)):
        return
    if not record["name"]:
        _refuse(source, "This row has no card name.", line)
    if any(cells[len(headings) :]):
        record["fault"] = f"line {line} has more cells than the header; put a text with commas in quotes"
    yield record


def _is_named(record: Record) -> bool:
    return fold(record["name"]) not in ("", "total", "sum")
