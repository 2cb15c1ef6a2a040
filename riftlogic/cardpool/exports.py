"""From the records of an export to printed cards.

No export has every field. One that it lacks is taken from the printed card of that name, if there is one.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.spelling import fold, identifier
from riftlogic.base.terms import Term
from riftlogic.cardpool import galleries, printings, sheets, symbols
from riftlogic.cardpool.facts import SUPERTYPES, TYPES, Printed, values
from riftlogic.cardpool.records import Export, Record, refuse
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Card, Tables

_PRINTING = re.compile(
    r"(?: - Starter| ?\((?:Starter|Alternate Art|Overnumbered|Signature|Metal|Promo|DE|NX|ZN|\d{3})\)| // Buff)+$"
)
_ANY_SUFFIX = re.compile(r"(?: ?\([^()]*\))+$")
_EMPTY = ("", "-", "–", "—", "n/a", "na", "none", "null", "[no text]")
_BETWEEN_WORDS = r"<br>|\W"
_NO_COST = "this export leaves out its Energy cost"


class _Malformed(Exception):
    pass


def read(source: Source, tables: Tables) -> list[Printed]:
    """Each card once. A card whose row is malformed has a `fault`."""
    return list(
        dict.fromkeys(_completed(_stated(record, tables), record, tables) for record in _export(source).records)
    )


def sift(source: Source, tables: Tables) -> tuple[list[Printed | Card], list[str]]:
    """The same, but with the shipped card for each printing of one; and notes on what was passed over."""
    export = _export(source)
    cards: list[Printed | Card] = []
    for record in export.records:
        stated = _stated(record, tables)
        plain = _named(replace(stated, name=_ANY_SUFFIX.sub("", stated.name)), record, tables)
        card = (
            printings.shipped(stated, tables) or printings.shipped(plain, tables) or _completed(stated, record, tables)
        )
        if isinstance(card, Printed) and card.fault == _NO_COST and "line" in record:
            refuse(source, "This sheet has no column for this card's cost. Call it Energy or Cost.", record["line"])
        cards.append(card)
    return list(dict.fromkeys(cards)), export.notes


def is_export(source: Source) -> bool:
    name = source.name.lower()
    if name.endswith(".rift"):
        return False
    return name.endswith((".csv", ".tsv", ".xlsx")) or galleries.is_json(source) or sheets.has_header(source)


def _export(source: Source) -> Export:
    is_json = galleries.is_json(source) and (source.name.lower().endswith(".json") or not sheets.has_header(source))
    export = galleries.read(source) if is_json else sheets.read(source)
    if not export.records:
        refuse(source, "No card was found here.")
    return export


def _stated(record: Record, tables: Tables) -> Printed:
    """What the record itself says."""
    name = " ".join(str(record["name"]).replace("<br>", " ").split())
    code = re.match(r"([A-Za-z][A-Za-z0-9]{1,4})-[A-Za-z]?\d+\w?", str(record.get("number") or "").strip())
    released = (code[1] if code else str(record.get("set") or "").strip()).upper()
    card = Printed(
        _PRINTING.sub("", name) or name, released, fault=record.get("fault", ""), code=code[0].upper() if code else ""
    )
    try:
        card = _named(_kinds(card, record, tables), record, tables)
        numbers: dict[str, Any] = {field: _number(record, field) for field in ("energy", "power", "might", "bonus")}
        return _worded(_with_might(replace(card, **numbers)), record, tables)
    except _Malformed as error:
        text = record.get("text")
        return replace(card, text=text if isinstance(text, str) else "", fault=card.fault or str(error))


def _with_might(card: Printed) -> Printed:
    """Only a unit has Might. An Equipment's bonus may stand in that field."""
    if "unit" in card.types:
        return card
    bonus = card.might if card.bonus is None and "gear" in card.types else card.bonus
    return replace(card, might=None, bonus=bonus if "Equipment" in card.tags else bonus or None)


def _worded(card: Printed, record: Record, tables: Tables) -> Printed:
    """Its text is all of its keywords and texts, each once. Only a gear has an effect text apart from that."""
    texts = [_text(each, "text", tables) for each in record.get("texts", [record["text"]])]
    effect = _text(record.get("effect"), "effect", tables)
    is_worn = "Equipment" in card.tags or card.bonus is not None or any("[equip]" in each.lower() for each in texts)
    if "gear" not in card.types or ("line" in record and not is_worn):
        texts, effect = [*texts, effect], ""
    elif "line" in record and "Equipment" not in card.tags:
        card = replace(card, tags=(*card.tags, "Equipment"))
    text = "\n".join({printings.mark(each): each for each in texts if each}.values())
    text = "\n".join([*_keywords(card, record, text, effect), *filter(None, [text])])
    return replace(card, text=text, effect=effect, before_errata=_text(record.get("before_errata"), "text", tables))


def _keywords(card: Printed, record: Record, text: str, effect: str) -> Iterator[str]:
    """Those of a sheet's column that the text does not have. The column may also be an index to what the text says."""
    for entry in _list(record, "keywords") if "line" in record else ():
        word = re.match(r"\[?([^\W\d_]+(?:-[^\W\d_]+)?)( \d+)?\]?(.*)", entry)
        if word is None:
            raise _Malformed(f'"{entry[:40]}" is not a keyword')
        named = rf"\[?\b{re.escape(word[1])}\b"
        if not re.search(named, f"{text}\n{effect}", re.IGNORECASE):
            yield f"[{word[1]}{word[2] or ''}]{word[3]}"
        elif not all(fold(each) in fold(text + effect) for each in re.split(r"(?<=\])\s+", entry)):
            raise _Malformed(f'its Keywords have "{entry[:40]}", and its text has something else')
        elif "unit" in card.types and not re.search(rf"(?im)^(?:\[[^\]]*\],? ?|\([^()]*\) ?)*{named}", text):
            raise _Malformed(
                f"it isn't clear whether it has {word[1]} itself; put that in its text, or not in Keywords"
            )


def _list(record: Record, field: str, separators: str = r"[,;/|\n]|<br>") -> list[str]:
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


def _text(given: object, field: str, tables: Tables) -> str:
    value = given or ""
    if not isinstance(value, str) or len(value) > limits.LINE_CHARACTERS:
        raise _Malformed(f"its {field} is not a text of up to {limits.LINE_CHARACTERS:,} characters")
    text = symbols.respell(value, tables.keywords, tables.domains)
    return "" if text.lower() in _EMPTY else text


def _kinds(card: Printed, record: Record, tables: Tables) -> Printed:
    words = [
        fold(word) for field in ("supertype", "type", "more_types") for word in _list(record, field, _BETWEEN_WORDS)
    ]
    words += ["signature"] if record.get("signature") is True else []
    words += ["unit"] if words == ["champion"] else ["gear"] if "equipment" in words else []
    if strange := [word for word in words if word not in (*TYPES, *SUPERTYPES, "equipment")]:
        raise _Malformed(f'"{strange[0]}" is not a card type')
    types = tuple(dict.fromkeys(word for word in words if word in TYPES))
    if not types:
        raise _Malformed("it has no type")
    supertypes = tuple(word for word in SUPERTYPES if word in words and (word != "champion" or "unit" in types))
    domains = [fold(word) for word in _list(record, "domains", _BETWEEN_WORDS)]
    domains = [domain for domain in domains if domain not in ("colorless", "colourless", "and")]
    if strange := [domain for domain in domains if domain not in tables.domains]:
        raise _Malformed(f'"{strange[0]}" is not a domain')
    tags = _list(record, "tags") + (["Equipment"] if "equipment" in words else [])
    known = tuple(dict.fromkeys(tables.tags.get(identifier(tag), tag) for tag in tags))
    return replace(card, types=types, supertypes=supertypes, domains=tuple(domains), tags=known)


def _named(card: Printed, record: Record, tables: Tables) -> Printed:
    """A legend goes by champion and title, and answers to its title alone."""
    name = card.name
    before, dash, title = name.partition(" - ")
    if dash and before == ", ".join(card.tags):
        name = f"{card.tags[-1]}, {title}"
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
    try:
        return card if card.fault else _filled_in(card, record, tables)
    except _Malformed as error:
        return replace(card, fault=str(error))


def _filled_in(card: Printed, record: Record, tables: Tables) -> Printed:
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
        if energy is None:
            raise _Malformed(_NO_COST)
        card = replace(card, energy=energy)
    if "unit" in card.types and card.might is None:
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
