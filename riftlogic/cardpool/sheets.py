"""The records of a sheet: CSV as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from riftlogic.base.spelling import either, fold
from riftlogic.cardpool.records import HEADINGS, Export, Record, fields, refuse
from riftlogic.language.source import Source

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30


def has_header(source: Source) -> bool:
    return _header(source) is not None


def read(source: Source) -> Export:
    """A record has the `line` of its row, and in `texts` each cell of card text, from left to right.

    A further header starts a further table.
    """
    header = _header(source)
    if header is None:
        refuse(source, "I found no header row. A sheet needs the columns Name, Type and Text (or Ability).")
    export, rows = Export([]), list(_rows(source, header[0]))[header[1] :]
    starts = [at for at, (_, cells) in enumerate(rows) if _is_header(cells)]
    for start, end in pairwise([*starts, len(rows)]):
        (line, titles), *table = rows[start:end]
        headings = _headings(source, titles, line)
        export.records += [record for line, cells in table for record in _row(source, headings, cells, line)]
        if unused := _unused(titles, headings, [cells for _, cells in table]):
            were = "These columns were" if unused[1:] else "This column was"
            export.notes.append(f"{source.name}: {were} not used: {either(unused, 'and')}.")
    return export


def _is_header(cells: list[str]) -> bool:
    return {"name", "type"} <= fields(dict.fromkeys(map(_heading, cells))).keys()


def _unused(titles: list[str], headings: list[str], rows: list[list[str]]) -> list[str]:
    used = {*fields({heading: heading for heading in headings}).values(), *filter(_is_text, headings)}
    return [
        f'"{title}"' if title else f"number {at + 1}"
        for at, (title, heading) in enumerate(zip(titles, headings, strict=True))
        if heading not in used and (title or any(any(cells[at : at + 1]) for cells in rows))
    ]


def _reader(source: Source, delimiter: str, strict: bool) -> Any:
    return csv.reader(io.StringIO(source.text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _header(source: Source) -> tuple[str, int] | None:
    """The delimiter, and how many rows stand above the header."""
    for delimiter in _DELIMITERS:
        try:
            for above, row in zip(range(_ROWS_ABOVE_HEADER), _reader(source, delimiter, strict=False), strict=False):
                if _is_header(row):
                    return delimiter, above
        except csv.Error:
            continue
    return None


def _rows(source: Source, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the line on which it starts."""
    reader, line = _reader(source, delimiter, strict=bool(source.text.count('"') % 2)), 1
    try:
        for row in reader:
            yield line, [cell.strip() for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        refuse(source, f"This row cannot be read as CSV ({error}). Is a quote left open?", line)


def _heading(title: str) -> str:
    return fold(title.replace("<br>", " "))


def _is_text(heading: str) -> bool:
    """A text may be spread over several columns, such as "Ability 1" and "Ability 2"."""
    return re.sub(r"\d+$", "", heading) in HEADINGS["text"]


def _headings(source: Source, titles: list[str], line: int) -> list[str]:
    headings = list(map(_heading, titles))
    if "text" not in fields(dict.fromkeys(headings)) and not any(map(_is_text, headings)):
        refuse(source, "This header has no column for the card's text. Call it Text or Ability.", line)
    for title, heading in zip(titles, headings, strict=True):
        if headings.count(heading) > 1 and fields({heading: ""}):
            refuse(source, f'This header has the column "{title}" twice.', line)
    return headings


def _row(source: Source, headings: list[str], cells: list[str], line: int) -> Iterator[Record]:
    row = list(zip(headings, cells + [""] * len(headings), strict=False))
    texts = [cell for heading, cell in row if _is_text(heading)]
    record = fields({**dict(row), **({"text": "".join(texts)} if texts else {})})
    # A row with neither a type nor a text is a note, a subheading or a total.
    if not record["type"] and not record["text"] and (sum(map(bool, cells)) == 1 or not _is_named(record)):
        return
    if not record["name"]:
        refuse(source, "This row has no card name.", line)
    if any(cells[len(headings) :]):
        record["fault"] = f"line {line} has more cells than the header; put a text with commas in quotes"
    for (heading, cell), (other, beside) in pairwise(row):
        if _is_text(heading) and not fields({other: ""}) and cell[-1:].isalnum() and beside[:1].islower():
            record["fault"] = f"on line {line}, its text seems to run on into the next column"
    yield record | {"line": line, "texts": texts or [record["text"]]}


def _is_named(record: Record) -> bool:
    return fold(record["name"]) not in ("", "total", "sum")
