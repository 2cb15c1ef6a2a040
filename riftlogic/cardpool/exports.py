"""From the records of an export to printed cards.

No export has every field. One that it lacks is taken from the printed card of that name, if there is one.
"""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.spelling import fold, identifier
from riftlogic.base.terms import Term
from riftlogic.cardpool import records, symbols
from riftlogic.cardpool.facts import SUPERTYPES, TYPES, Printed, values
from riftlogic.cardpool.records import Record
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Tables

_PRINTING = re.compile(
    r"(?: - Starter| ?\((?:Starter|Alternate Art|Overnumbered|Signature|Metal|Promo|DE|NX|ZN|\d{3})\)| // Buff)+$"
)
_EMPTY = ("", "-", "–", "—", "n/a", "na", "none", "null")


class _Malformed(Exception):
    pass


def read(source: Source, tables: Tables) -> list[Printed]:
    """Each card once. A card whose row is malformed has a `fault`."""
    return list(dict.fromkeys(_card(record, tables) for record in records.read(source)))


def _card(record: Record, tables: Tables) -> Printed:
    name = " ".join(str(record["name"]).split())
    card = Printed(_PRINTING.sub("", name) or name, _set(record), fault=record.get("fault", ""))
    try:
        card = _named(_kinds(card, record, tables), record, tables)
        numbers: dict[str, Any] = {field: _number(record, field) for field in ("energy", "power", "might", "bonus")}
        texts: dict[str, Any] = {field: _text(record, field, tables) for field in ("text", "effect")}
        return _completed(replace(card, **numbers, **texts), record, tables)
    except _Malformed as error:
        return replace(card, fault=card.fault or str(error))


def _set(record: Record) -> str:
    given = str(record.get("set") or "").strip()
    code = re.match(r"([A-Za-z][A-Za-z0-9]{1,4})-[A-Za-z]?\d", str(record.get("number") or "").strip())
    return (code[1] if code else given).upper()


def _list(record: Record, field: str, separators: str = r"[,;/|\n]") -> list[str]:
    value = record.get(field) or []
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise _Malformed(f"its {field} is not text")
    parts = (" ".join(part.split()) for item in items for part in re.split(separators, item))
    return [part for part in parts if part.lower() not in _EMPTY]


def _number(record: Record, field: str) -> int | None:
    text = unicodedata.normalize("NFKC", str(record.get(field))).strip().removeprefix("'")
    if text.lower() in _EMPTY:
        return None
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:[.,]00?)?", text)
    if not found or abs(int(found[1])) > limits.NUMBER or (int(found[1]) < 0 and field != "bonus"):
        raise _Malformed(f'its {field} is "{text[:40]}", which is not a whole number from 0 to {limits.NUMBER:,}')
    return int(found[1])


def _text(record: Record, field: str, tables: Tables) -> str:
    value = record.get(field) or ""
    if not isinstance(value, str) or len(value) > limits.LINE_CHARACTERS:
        raise _Malformed(f"its {field} is not a text of up to {limits.LINE_CHARACTERS:,} characters")
    return "" if value.strip().lower() in _EMPTY else symbols.respell(value, tables.keywords, tables.domains)


def _kinds(card: Printed, record: Record, tables: Tables) -> Printed:
    words = [fold(word) for field in ("supertype", "type", "more_types") for word in _list(record, field, r"\W+")]
    words += ["signature"] if record.get("signature") is True else []
    words += ["unit"] if words == ["champion"] else ["gear"] if "equipment" in words else []
    if strange := [word for word in words if word not in (*TYPES, *SUPERTYPES, "equipment")]:
        raise _Malformed(f'"{strange[0]}" is not a card type')
    types = tuple(dict.fromkeys(word for word in words if word in TYPES))
    if not types:
        raise _Malformed("it has no type")
    supertypes = tuple(word for word in SUPERTYPES if word in words and (word != "champion" or "unit" in types))
    domains = [fold(word) for word in _list(record, "domains", r"\W+")]
    domains = [domain for domain in domains if domain not in ("colorless", "colourless", "and")]
    if strange := [domain for domain in domains if domain not in tables.domains]:
        raise _Malformed(f'"{strange[0]}" is not a domain')
    tags = _list(record, "tags") + (["Equipment"] if "equipment" in words else [])
    known = tuple(dict.fromkeys(tables.tags.get(identifier(tag), tag) for tag in tags))
    return replace(card, types=types, supertypes=supertypes, domains=tuple(domains), tags=known)


def _named(card: Printed, record: Record, tables: Tables) -> Printed:
    """A legend goes by champion and title, and answers to its title alone."""
    name = card.name
    for tag in card.tags:
        name = re.sub(rf"^({re.escape(tag)}) - ", r"\1, ", name, flags=re.IGNORECASE)
    others: tuple[str, ...] = ()
    champion = record.get("champion") or (card.tags[0] if len(card.tags) == 1 else None)
    if "legend" in card.types and isinstance(champion, str):
        title = name.removeprefix(f"{champion}, ")
        name, others = (f"{champion}, {title}", (title,)) if ", " not in title else (name, ())
    if known := tables.card_named.get(fold(name)) or tables.card_named.get(fold(card.name)):
        name, others = known.name, known.other_names
    return replace(card, name=name, other_names=others)


def _completed(card: Printed, record: Record, tables: Tables) -> Printed:
    known = tables.card_named.get(fold(card.name))
    printed = tables.facts(known.id) if known else []

    def numbers(name: str) -> list[int]:
        return [value for value in values(printed, name) if isinstance(value, int)]

    def names(name: str) -> tuple[str, ...]:
        return tuple(map(str, values(printed, name)))

    if "supertype" not in record and not card.supertypes:
        card = replace(card, supertypes=names("supertype") if known else _evident_supertypes(card))
    if "tags" not in record:
        card = replace(card, tags=(*card.tags, *(tables.tags.get(tag, tag) for tag in names("tag"))))
    if "power" not in record:
        # The exports that leave out Power also leave out a second domain.
        domains = names("domain") if set(card.domains) < set(names("domain")) else card.domains
        card = replace(card, power=next(iter(numbers("cost")), None), domains=domains)
    if card.energy is None and {"unit", "gear", "spell"} & set(card.types) and "token" not in card.supertypes:
        energy = next((terms.arguments(fact)[1] for fact in printed if terms.functor(fact) == "cost"), None)
        # An empty cell is not taken for 0, unless the printed card bears that out.
        if "energy" in record and energy != 0:
            raise _Malformed("it has no Energy cost; write 0 if it is free")
        card = replace(card, energy=energy)
    if "unit" not in card.types:
        card = replace(
            card, might=None, bonus=card.might if card.bonus is None and "gear" in card.types else card.bonus
        )
    elif card.might is None:
        raise _Malformed("it is a unit with no Might")
    if "Equipment" in card.tags:
        card = replace(card, bonus=next(iter(numbers("might_bonus")), None) if card.bonus is None else card.bonus)
        _check_equipment(card, record, printed if known and known.modelled else None)
    elif not card.bonus:
        card = replace(card, bonus=None)
    return card if card.set or "token" not in card.supertypes else replace(card, set="TOKEN")


def _evident_supertypes(card: Printed) -> tuple[str, ...]:
    if card.energy is None and not card.domains and card.tags == (card.name,):
        return ("token",)
    champion, comma, _ = card.name.partition(",")
    return ("champion",) if comma and "unit" in card.types and champion in card.tags else ()


def _check_equipment(card: Printed, record: Record, printed: list[Term] | None) -> None:
    if "effect" not in record and "bonus" not in record and (printed is None or values(printed, "effect_text")):
        raise _Malformed("this export leaves out the effect text of Equipment")
    if card.bonus is None:
        raise _Malformed("it is an Equipment with no Might bonus")
