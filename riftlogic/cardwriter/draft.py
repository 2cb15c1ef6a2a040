"""One attempt at the text of one ability: its facts, what has been named so far, and the choices of wording."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from riftlogic.base.terms import Term, arguments, functor, parts
from riftlogic.cardtext.words import Lexicon

_Option = TypeVar("_Option")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("", "first", "second", "third", "fourth", "fifth")


class Unwritable(Exception):
    """There is no wording for some facts."""


@dataclass
class Wording:
    """Of several wordings the first is taken, except at the places of `others`. `met` counts the options."""

    others: Mapping[int, int]
    met: list[int] = field(default_factory=list)

    def one_of(self, *options: _Option) -> _Option:
        if len(options) == 1:
            return options[0]
        self.met.append(len(options))
        return options[self.others.get(len(self.met) - 1, 0) % len(options)]


@dataclass
class Text:
    """What all the abilities of a card share. `quoted` writes a whole ability, and `amount` one within a phrase."""

    card: str
    types: Sequence[str]
    facts: Sequence[Any]
    names: Mapping[Term, str]  # of tags and tokens, as printed
    lexicon: Lexicon
    wording: Wording
    quoted: "Callable[[Draft], str]"
    amount: "Callable[[Draft, Any], str]"
    payments: "list[Thing]" = field(default_factory=list)


@dataclass
class Thing:
    """Something that has been named, and may now be "it" or "that unit"."""

    noun: str
    plural: bool = False
    side: str = ""
    fate: str = ""


class Draft:
    def __init__(self, text: Text, ability: Term, maker: "Draft | None" = None) -> None:
        self.text, self.id, self.maker = text, ability, maker
        self.things: dict[Term, Thing] = {}
        self.unsaid: dict[Term, tuple[str, Thing]] = {}  # what has been picked, with the words that will first name it
        self.latest: Thing | None = None
        self.types: Sequence[str] = maker.types if maker else text.types
        self.worn: bool = bool(maker and maker.worn)
        self.for_another: bool = bool(maker and maker.for_another)  # "you" in the facts is "they" in the text
        self.picking = False  # what is chosen is no target, without saying so
        self.one_of = text.wording.one_of
        self.steps: dict[int, tuple[Any, Any]] = {
            step: (verb, whom) for step, verb, whom in sorted(self.rows("effect"))
        }

    def rows(self, name: str, *start: Term) -> list[Any]:
        """The further arguments of this ability's facts of one kind that start so."""
        whole = (name, self.id, *start)
        return [fact[len(whole) :] for fact in self.text.facts if fact[: len(whole)] == whole]

    def values(self, name: str, *start: Term) -> list[Any]:
        return [row[-1] for row in self.rows(name, *start)]

    @property
    def words(self) -> set[Term]:
        """Every term in its facts."""
        return {part for fact in self.text.facts if fact[1] == self.id for part in parts(fact)}

    def inner(self, ability: Term, whom: Term = "", *, inherits: bool = False) -> "Draft":
        """A further ability, which knows `whom` as `watched`, and its maker's subjects as `earlier(N)`."""
        draft = Draft(self.text, ability, self)
        draft.things = {
            term: thing for term, thing in self.things.items() if inherits and term in ("it", "by", "there")
        }
        for step, (_, subject) in self.steps.items():
            if thing := self.known(("subject", step)) or self.known(subject):
                draft.things["earlier", step] = thing
        if thing := self.known(whom):
            draft.things["watched"] = draft.latest = thing
        return draft

    def known(self, term: Term) -> Thing | None:
        if term in self.things:
            return self.things[term]
        if functor(term) in ("subject", "affected") and arguments(term)[0] in self.steps:
            return self.known(self.steps[arguments(term)[0]][1])
        return self.text.payments[0] if functor(term) == "paid" and self.text.payments else None

    def name(self, term: Term, thing: Thing) -> None:
        self.things[term] = thing
        if thing.noun not in ("player", "battlefield", "location") and not thing.fate:
            self.latest = thing

    @property
    def me(self) -> str:
        """What the card calls itself, as an object."""
        return "me" if self.worn or {"unit", "legend"} & {*self.types} else "this"

    @property
    def your(self) -> str:
        return "their" if self.for_another else "your"

    @property
    def you(self) -> str:
        return "they" if self.for_another else "you"


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(words) if len(words) < 3 else f"{', '.join(words[:-1])}, {last} {words[-1]}"


def spaced(*words: str) -> str:
    return " ".join(word for word in words if word).replace(" ,", ",")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def keyword(name: Term, value: int = 1) -> str:
    return f"[{str(name).replace('_', '-').title()}{f' {value}' * (value != 1)}]"


def power(domain: Term, count: int = 1) -> str:
    return ("[A]" if domain == "any" else f"[{str(domain).title()}]") * count


def flattened(term: Any, joiner: str) -> list[Any]:
    """The parts of a nest of `either` or of `both`."""
    return [each for part in term[1:] for each in flattened(part, joiner)] if functor(term) == joiner else [term]
