"""The records of a JSON export: a list of cards, pages of such lists, or a web page's data with one inside."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from riftlogic.base.spelling import fold
from riftlogic.cardpool.records import Export, Record, fields, refuse
from riftlogic.language.source import Source

_NEEDED = ("name", "type", "text")
_LISTS = ("cards", "data", "items")
_WRAPPED = ("value", "values", "type", "tags", "richText", "body")  # as Riot's gallery has a field, beside its label


def is_json(source: Source) -> bool:
    return source.name.lower().endswith(".json") or source.text.lstrip()[:1] in ("[", "{")


def read(source: Source) -> Export:
    try:
        data = json.loads(source.text)
        rows = list(_rows(_gallery(data) or data))
        for number, row in enumerate(rows, 1):
            if not isinstance(row, dict):
                refuse(source, f"Entry {number} is not a card: I expected an object with a name, a type and a text.")
        return Export(list(_records(source, list(map(_flattened, rows)))))
    except json.JSONDecodeError as error:
        refuse(source, f"This is not valid JSON: {error.msg.removesuffix(' at')}.", error.lineno, error.colno)
    except (RecursionError, ValueError):
        refuse(source, "This JSON is nested too deeply, or has too long a number.")


def _gallery(data: Any) -> list[Any]:
    """The lists of cards in the blades of a page of Riot's site."""
    if not isinstance(data, dict):
        return []
    if isinstance(data.get("blades"), list):
        return [blade["cards"] for blade in data["blades"] if isinstance(blade, dict) and "cards" in blade]
    return [found for key in ("props", "pageProps", "page") for found in _gallery(data.get(key))]


def _rows(data: Any) -> Iterator[Any]:
    for entry in data if isinstance(data, list) else [data]:
        outer = {fold(key): value for key, value in entry.items()} if isinstance(entry, dict) else {}
        names = outer.get("names")
        listed = next((outer[key] for key in _LISTS if isinstance(outer.get(key), list)), None)
        if listed is None or (entry is not data and "name" in outer and "type" in outer):
            yield entry
            continue
        for row in listed:
            indexed = isinstance(row, list) and isinstance(names, list) and len(row) == len(names)
            yield dict(zip(map(str, names or ()), row, strict=True)) if indexed else row


def _flattened(row: Mapping[str, Any]) -> dict[str, Any]:
    plain = {fold(key): _unwrapped(value) for key, value in row.items()}
    # Riftcodex's metadata are of the printing: there, `signature` means signed by its artist.
    inner = (each for key, part in row.items() if isinstance(part, dict) and key != "metadata" for each in part.items())
    nested = {fold(key): _unwrapped(value) for key, value in inner}
    return nested | {key: value for key, value in plain.items() if not isinstance(value, dict)}


def _unwrapped(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unwrapped, value))
    if not isinstance(value, dict) or not {"label", "body"} & value.keys():
        return value
    inside = next((key for key in reversed(_WRAPPED) if key in value), None)
    return _unwrapped(value[inside]) if inside else value.get("id", value)


def _records(source: Source, rows: list[dict[str, Any]]) -> Iterator[Record]:
    # Some writers leave out a field that is empty, so a field that any row has is one that the export has.
    blank = fields(dict.fromkeys(key for row in rows for key in row))
    if rows and (missing := [name for name in _NEEDED if name not in blank]):
        refuse(source, f"This is not a card export that I know: its entries have no `{missing[0]}`.")
    for number, row in enumerate(rows, 1):
        record = blank | fields(row)
        if not isinstance(record["name"], str | int) or not str(record["name"]).strip():
            refuse(source, f"Entry {number} has no name.")
        yield record
