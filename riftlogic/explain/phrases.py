"""Terms in English, by the templates of the game's tables/wording.lp."""

import re
from dataclasses import dataclass

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain.results import Reason
from riftlogic.game.position import Position
from riftlogic.rulebase.tables import Edition
from riftlogic.scenario.cast import Cast

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]


_DENIALS = (
    (r"^it is not so that the player who did it is yours$", "its controller did not do it"),
    (r"^it is not so that the player who did it is an enemy's$", "no opponent did it"),
    (r"^it is not so that the part before it was done$", "the part before it was not done"),
    (r"^it is not so that (it is|I am) not ((?:(?! and | or ).)*)$", r"\1 \2"),
    (r"^it is not so that there is an? ", "there is no "),
    (r"^it is not so that (it was) ", r"\1 not "),
    (r"^it is not so that (it is|its target is|I am) ((?:(?! and | or ).)*)$", r"\1 not \2"),
    (r"^I am ", "it is itself "),
)


@dataclass(frozen=True)
class Voice:
    """Speaks of one scenario under one edition. `lines` is the script's text, by line number."""

    cast: Cast
    edition: Edition
    lines: dict[int, str]

    def say(self, term: Term, *positions: Position) -> str:
        """`positions` are where to look up the objects and items that the term mentions."""
        for position in positions:
            if term in position.objects:
                return self.cast.display(position, term)
            if term in position.items:
                kind, source, _ = position.items[term]
                return self.card_of(source, *positions) + {"card": "", "triggered": "'s trigger"}.get(
                    kind, "'s ability"
                )
        name, parts = terms.functor(term), terms.arguments(term)
        if name == "in_words":
            from riftlogic.cardpool import english  # only an explanation pays for this import

            return english.part_of(parts[0], parts[1], parts[2], self.cast.tables)
        if template := self.cast.tables.wording.get((name, len(parts))):
            said = template.format(*(_Part(self, part, positions) for part in parts))
            return _denied(said) if name == "not_so" else said
        if name == "text" and any(parts[-1] in each.objects for each in positions):
            return self.card_of(parts[-1], *positions)
        if name in ("text", "delayed"):
            return self.card_of(parts[0 if name == "text" else 1], *positions)
        if term in self.cast.players:
            return name.upper()
        return (None if parts else self.cast.card_name(name)) or name.replace("_", " ")

    def card_of(self, source: Term, *positions: Position) -> str:
        """The source of an ability. A battlefield goes by its card here, and not by its place."""
        cards = (each.objects[source][0] for each in positions if source in self.cast.places and source in each.objects)
        return self.cast.card_name(next(cards, "")) or self.say(source, *positions)

    def place(self, where: Term, *positions: Position) -> str:
        zone = f"{terms.functor(where)}_zone"
        text = self.say(zone if (zone, 0) in self.cast.tables.wording else where, *positions)
        if where == "gone" or isinstance(where, tuple):
            return text
        return (
            f"at {text}"
            if where in self.cast.places
            else f"{'on' if where in self.cast.tables.layout.on else 'in'} the {text}"
        )

    def number(self, rule: str) -> str:
        return self.edition.numbers.get(rule, "" if rule in self.cast.tables.numbered else "proposed")

    def reason(self, rule: str, facts: tuple[str, ...] = ()) -> Reason:
        tables = self.cast.tables
        return Reason(tables.public_name(rule), self.number(rule), tables.sentences.get(rule, ""), facts)


def _denied(said: str) -> str:
    for stiff, plain in _DENIALS:
        said = re.sub(stiff, plain, said)
    return said


@dataclass(frozen=True)
class _Part:
    voice: Voice
    term: Term
    positions: tuple[Position, ...]

    def __format__(self, style: str) -> str:
        if isinstance(self.term, int) and style == "ordinal":
            return _ORDINALS[self.term - 1] if 0 < self.term <= len(_ORDINALS) else f"number {self.term}"
        if isinstance(self.term, int) and style == "value":
            return f" {self.term}" if self.term != 1 else ""
        if style == "card":
            return self.voice.card_of(self.term, *self.positions)
        if isinstance(self.term, int):
            return format(self.term, style)
        text = self.voice.say(self.term, *self.positions)
        if style == "title":
            return " ".join(word if word in ("or", "any-domain") else word.title() for word in text.split())
        return self.voice.place(self.term, *self.positions) if style == "zone" else text
