"""From a `card` block to a printed card, and from a place in its text back to the file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import did_you_mean, either, fold, identifier
from riftlogic.cardpool import amending
from riftlogic.cardpool.facts import SUPERTYPES, TYPES, Printed, values
from riftlogic.cardtext.reader import Unread
from riftlogic.language.lexer import Word
from riftlogic.language.lines import quoted
from riftlogic.language.lines import written as as_name
from riftlogic.language.parser import CardBlock
from riftlogic.rulebase.tables import Tables

OWN_SET = "CUSTOM"

_TYPES = [name for name in TYPES if name != "rune"]


def printed(block: CardBlock, tables: Tables) -> tuple[Printed, list[Mistake]]:
    """A `card` that shadows a printed one keeps only its tags and supertypes, and an `erratum` all that it can."""
    reader = _Reader(block, tables)
    mistakes = []
    for heading, *words in block.lines:
        try:
            reader.line(heading, words)
        except Mistake as mistake:
            mistakes.append(mistake)
    if not mistakes and not block.broken:
        try:
            reader.finish()
        except Mistake as mistake:
            mistakes.append(mistake)
    return reader.card, mistakes


def remarks(block: CardBlock, card: Printed, tables: Tables) -> tuple[str, ...]:
    known = tables.card_named.get(fold(card.name))
    given = {heading.text for heading, *_ in block.lines}
    return amending.losses(card, known, tables, given) if block.kind == "card" and known and not known.facts else ()


def as_given(block: CardBlock) -> tuple[str, ...]:
    heading, *lines = (text.strip() for text in block.texts.values())
    return heading, *(f"  {line}" for line in lines)


def written(card: Printed) -> tuple[str, ...]:
    """The lines of a block that defines this card."""
    power = [f"{count} {domain.title()}" for domain, count in card.power_in]
    own = card.domains[0].title() if len(card.domains) == 1 else "power"
    cost = [f"{card.energy or 0} energy", *(power or [f"{card.power} {own}"] * bool(card.power))]
    fields = {
        "type": " ".join(name.title() for name in (*card.supertypes, *card.types) if name != "basic"),
        "cost": ", ".join(cost) if {"unit", "gear", "spell"} & {*card.types} and (card.energy or card.power) else "",
        "domains": ", ".join(domain.title() for domain in card.domains),
        "tags": ", ".join(map(as_name, dict.fromkeys(card.tags))),
        "might": "" if card.might is None or "unit" not in card.types else card.might,
        "bonus": "" if card.bonus is None or "gear" not in card.types else card.bonus,
    }
    texts = [
        (name, line) for name, text in (("text", card.text), ("effect", card.effect)) for line in text.splitlines()
    ]
    return (
        f"card {quoted(card.name)}",
        *(f"  {name} {value}" for name, value in fields.items() if value != ""),
        *(f"  {name} {quoted(line)}" for name, line in texts if line.strip()),
    )


def locate(block: CardBlock, unread: Unread) -> Span:
    """Where the unread words stand in the file."""
    start, end = unread.start, unread.end
    strings = [word for heading, *words in block.lines if heading.text in (unread.part, "means") for word in words]
    for string in strings:
        if start <= len(string.text):
            first, last = (_column(string, at) for at in (start, min(end, len(string.text))))
            return Span(string.span.line, first, max(1, last - first))
        start, end = start - len(string.text) - 1, end - len(string.text) - 1
    return strings[-1].span if strings else block.name.span


def _column(string: Word, offset: int) -> int:
    before = string.text[:offset]
    return string.span.column + 1 + len(before) + before.count('"') + before.count("\\")


def _items(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The runs of words between commas."""
    item: list[Word] = []
    for word in words:
        if word.kind != "MARK":
            item.append(word)
        elif word.text == "," and item:
            yield item
            item = []
        else:
            raise Mistake(word.span, f"`{word.text}` cannot stand here.")
    if item:
        yield item


def _number(word: Word, least: int | None = 0) -> int:
    if word.kind != "NUMBER" or (least is not None and int(word.text) < least):
        raise Mistake(word.span, f"I expected a number{'' if least is None else ' of 0 or more'}, not `{word.text}`.")
    return int(word.text)


def _one_of(word: Word, what: str, known: Sequence[str]) -> str:
    if fold(word.text) not in known:
        titles = [each.title() for each in known]
        hint = did_you_mean(word.text, titles) or f" Use {either(titles)}."
        raise Mistake(word.span, f'"{word.text}" is not {what}.{hint}')
    return fold(word.text)


class _Reader:
    def __init__(self, block: CardBlock, tables: Tables) -> None:
        self.card = Printed(block.name.text, OWN_SET)
        self._block, self._tables = block, tables
        self._given: dict[str, Span] = {}
        self._power: Counter[str] = Counter()
        self._is_equipment = False
        self._known = tables.card_named.get(fold(block.name.text))
        if block.kind == "erratum" and self._known:
            self.card = amending.frame_of(self._known, tables, OWN_SET)

    def line(self, heading: Word, words: list[Word]) -> None:
        field = "text" if heading.text == "means" else heading.text
        if field in self._given and field not in ("text", "effect"):
            raise Mistake(heading.span, f"This card already has a `{field}` line.")
        self._given.setdefault(field, heading.span)
        if not words:
            raise Mistake(heading.span, f"The line stops short: `{heading.text}` needs a value.")
        card = self.card
        if field in ("text", "effect", "might", "bonus") and (words[1:] or words[0].kind == "WORD"):
            what = "one number" if field in ("might", "bonus") else 'one text in quotes (write \\" for a quote in it)'
            raise Mistake(words[-1 if words[0].kind == "WORD" else 1].span, f"`{heading.text}` takes {what}.")
        if field == "text":
            self.card = replace(card, text=self._joined(field, heading, card.text, words[0]))
        elif field == "effect":
            self.card = replace(card, effect=self._joined(field, heading, card.effect, words[0]))
        elif field == "might":
            self.card = replace(card, might=_number(words[0]))
        elif field == "bonus":
            self.card = replace(card, bonus=_number(words[0], least=None))
        elif field == "type":
            self._type([word for item in _items(words) for word in item])
        elif field == "cost":
            self._cost([word for item in _items(words) for word in item])
        elif field == "domains":
            domains = (_one_of(word, "a domain", self._tables.domains) for item in _items(words) for word in item)
            self.card = replace(card, domains=tuple(domains))
        else:
            tags = (" ".join(word.text for word in item).replace(" 's", "'s") for item in _items(words))
            self.card = replace(card, tags=tuple(self._tables.tags.get(identifier(tag), tag) for tag in tags))

    def _joined(self, field: str, heading: Word, before: str, string: Word) -> str:
        return string.text if self._given[field] == heading.span else f"{before}\n{string.text}"

    def _type(self, words: list[Word]) -> None:
        known = [*_TYPES, "equipment", *(name for name in SUPERTYPES if name != "basic")]
        names = [_one_of(word, "a card type", known) for word in words]
        self._is_equipment = "equipment" in names
        types = tuple(dict.fromkeys(name for name in [*names, *["gear"] * self._is_equipment] if name in _TYPES))
        if not types or (types[1:] and set(types) != {"unit", "gear"}):
            raise Mistake(words[-1].span, f"A card is one of {either([name.title() for name in _TYPES])}.")
        self.card = replace(self.card, types=types, supertypes=tuple(name for name in SUPERTYPES if name in names))

    def _cost(self, words: list[Word]) -> None:
        energy = power = 0
        for at in range(0, len(words), 2):
            amount, known = _number(words[at]), ["energy", "power", *self._tables.domains]
            if at and not words[at + 1 :]:
                raise Mistake(words[at].span, "Say what this counts, as in: cost 2 energy, 1 Calm")
            resource = _one_of(words[at + 1], "Energy, Power or a domain", known) if words[1:] else "energy"
            energy, power = (energy + amount, power) if resource == "energy" else (energy, power + amount)
            if amount and resource != "energy":
                self._power["own" if resource == "power" else resource] += amount
        self.card = replace(self.card, energy=energy, power=power, power_in=())

    def _as_erratum(self) -> Printed:
        known, name, given = self._known, self._block.name, self._given
        if known is None:
            hint = did_you_mean(name.text, (card.name for card in self._tables.cards.values()))
            raise Mistake(name.span, f'There is no card "{name.text}".{hint or " For a new one, use `card`."}')
        if known.facts or known.set == OWN_SET:
            raise Mistake(
                name.span, "An erratum is for a printed card, and this name is one of yours. Change that card."
            )
        old = amending.frame_of(known, self._tables, OWN_SET)
        card = self.card
        if set(card.types) != set(old.types):
            raise Mistake(given["type"], "An erratum cannot change a card's type. Use a `card` block.")
        if "text" not in given and not known.modelled:
            raise Mistake(name.span, "This card is not modelled, so its erratum needs `text` lines.")
        card = amending.with_kept(card, known, self._tables, given)
        if card.more and amending.has_own_rules(known):
            raise Mistake(name.span, "This card has rules of its own, so its erratum must restate all of its text.")
        return card

    def finish(self) -> None:
        if self._block.kind == "keyword":
            return
        card, given, name, known = self.card, self._given, self._block.name, self._known
        if not card.name.strip():
            raise Mistake(name.span, "A card needs a name.")
        if known and known.id in self._tables.created | self._tables.tokens:
            advice = "Rename this card." if self._block.kind == "card" else "Define a token of another name."
            raise Mistake(name.span, f"The game itself makes {known.name}, so a block cannot shadow it. {advice}")
        if self._block.kind == "erratum":
            card = self._as_erratum()
        if not card.types:
            raise Mistake(name.span, "This card needs a `type` line, such as: type Unit")
        if "unit" in card.types and card.might is None:
            raise Mistake(given["type"], "A unit needs a `might` line.")
        allowed = {"might": {"unit"}, "bonus": {"gear"}, "effect": {"gear"}, "cost": {"unit", "gear", "spell"}}
        for field, types in allowed.items():
            if field in given and not types & set(card.types):
                raise Mistake(given[field], f"A {card.types[0]} has no `{field}`.")
        if known:
            facts = self._tables.facts(known.id)
            tags = tuple(self._tables.tags.get(str(tag), str(tag)) for tag in values(facts, "tag"))
            card = replace(card, name=known.name, other_names=known.other_names)
            if set(values(facts, "type")) == set(card.types):
                supertypes = card.supertypes or tuple(map(str, values(facts, "supertype")))
                card = replace(card, tags=card.tags or tags, supertypes=supertypes)
        if self._is_equipment or "bonus" in given or "effect" in given or "Equipment" in card.tags:
            card = replace(card, tags=(*card.tags, "Equipment"), bonus=card.bonus or 0)
        self.card = card = replace(card, domains=card.domains or tuple(name for name in self._power if name != "own"))
        # A plain Power cost is paid in any of the card's domains, so it can stand for a domain only if that is all.
        if self._power.keys() - {"own", *(() if card.domains[1:] else card.domains)}:
            if "own" in self._power:
                raise Mistake(given["cost"], "Give all of the Power by domain, or all of it as `power`.")
            self.card = replace(card, power_in=tuple(self._power.items()))
