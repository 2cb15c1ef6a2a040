"""What a scenario says, before any name in it is looked up."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from riftlogic.base import resources
from riftlogic.base.errors import Span
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term


@dataclass(frozen=True)
class Name:
    text: str
    span: Span
    owner: "Player | None" = None  # B's Gust
    nth: int | None = None  # Gust trigger 2


@dataclass(frozen=True)
class Player:
    id: str
    span: Span


@dataclass(frozen=True)
class Share:
    amount: int
    unit: Name


# Anything that a step can pick. A plain term is a word or number of the language itself, such as `base`.
Pick: TypeAlias = Name | Player | Share | Term


# ---- Set-up


@dataclass
class Entry:
    name: Name
    count: int = 1
    might: int | None = None  # of a stand-in
    alias: Name | None = None
    keywords: list[tuple[Name, int | None]] = field(default_factory=list)
    statuses: list[str] = field(default_factory=list)
    damage: int = 0
    attached_to: Name | None = None
    owner: Player | None = None
    kind: Term | None = None  # of a stand-in, in a game that has several
    traits: list[Term] = field(default_factory=list)

    @property
    def is_stand_in(self) -> bool:
        return self.might is not None or self.kind is not None

    @property
    def is_plain(self) -> bool:
        return self == Entry(self.name, self.count)


@dataclass(frozen=True)
class ZoneLine:
    """`zone` is the word before the colon; with `at`, `hidden` and `battlefield`, `place` is the battlefield."""

    player: Player | None
    zone: str
    entries: list[Entry]
    place: Name | None = None


@dataclass(frozen=True)
class Tally:
    player: Player
    what: str
    amount: int


@dataclass(frozen=True)
class Turn:
    player: Player


@dataclass(frozen=True)
class Phase:
    name: Name


@dataclass(frozen=True)
class Text:
    """One ability of every stand-in of this name, as the terms that its phrases stand for."""

    of: Name
    parts: tuple[Term, ...]


Setup: TypeAlias = ZoneLine | Tally | Turn | Phase | Text


# ---- Steps

# The optional costs that `with` can name. Any other is paid by naming its objects.
EXTRAS = ("accelerate", "repeat", "flow", "extra")


@dataclass(frozen=True)
class Action:
    """`clauses` holds what the line says about each kind of slot: target, place, paying, mode, extra, and so on.

    Before an action that is `responding`, whoever must passes. `said_on` has the targets that were given with `on`.
    """

    player: Player
    verb: str
    subject: Pick | None = None
    clauses: dict[str, tuple[Pick, ...]] = field(default_factory=dict)
    ability: int | None = None
    giver: Name | None = None
    responding: bool = False
    said_on: tuple[Pick, ...] = ()

    @property
    def is_answer(self) -> bool:
        return self.verb in ("choose", "accept", "decline", "assign", "rechoose", "order")


@dataclass(frozen=True)
class Shortcut:
    goal: str


# ---- Expectations


@dataclass(frozen=True)
class Seen:
    """A fact of the view (`seen/1` in the rules), with names where it has objects.

    With `count`, exactly that many objects called `parts[0]` must make it true; with `every`, all of them.
    """

    kind: str
    parts: tuple[Pick, ...]
    count: int | None = None
    every: bool = False

    @property
    def is_of_sight(self) -> bool:
        """Whether it is about who can see a card, which may last only as long as a decision waits."""
        return self.kind == "sees" or (self.kind, *self.parts[1:]) == ("status", "revealed")


@dataclass(frozen=True)
class Chain:
    items: tuple[Name, ...]


@dataclass(frozen=True)
class Can:
    action: Action


@dataclass(frozen=True)
class Cannot:
    action: Action
    reason: Name | None


@dataclass(frozen=True)
class Acts:
    """What a player can do at all: `decides`, `only_pass` or `nothing`."""

    player: Player
    how: str


@dataclass(frozen=True)
class InvalidSetup:
    reason: Name | None


@dataclass(frozen=True)
class Unsettled:
    """`no verdict`: the line before meets a question that the rules leave open."""

    reason: Name | None


@dataclass(frozen=True)
class Future:
    """`kind` is `possible`, `never`, `force` or `loop`. `words` has each part of the condition as it was written."""

    kind: str
    condition: tuple["Expectation", ...] = ()
    bound: int | None = 0
    player: Player | None = None
    words: tuple[str, ...] = ()


Claim: TypeAlias = Seen | Chain | Can | Cannot | Acts | InvalidSetup | Unsettled | Future


@dataclass(frozen=True)
class Expectation:
    claim: Claim
    negated: bool = False


Statement: TypeAlias = Action | Shortcut | Expectation


# ---- Scenarios


@dataclass(frozen=True)
class Line:
    number: int
    text: str  # as written
    code: str  # without its comment and indentation
    statement: Statement | Setup


@dataclass
class Case:
    title: str
    line: int
    script: list[Line] = field(default_factory=list)


@dataclass
class Question:
    """What a ruling asks, with its answer and sources. One that comes by a shared source has no answer."""

    text: str
    answer: str = ""
    sources: list[str] = field(default_factory=list)


@dataclass
class Scenario:
    file: str
    title: str
    line: int
    sources: list[str] = field(default_factory=list)
    oldest_rules: Name | None = None
    newest_rules: Name | None = None
    mode: Name | None = None
    game: Name | None = None
    setup: list[Line] = field(default_factory=list)
    script: list[Line] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    texts: dict[int, str] = field(default_factory=dict)  # its lines, by number
    questions: list[Question] = field(default_factory=list)

    def lines(self) -> list[Line]:
        """Every step and expectation, of every case."""
        return [*self.script, *(line for case in self.cases for line in case.script)]

    def through(self, line: int) -> "Scenario | None":
        """The test that has this line, with no other case."""
        if not min(self.texts, default=0) <= line <= max(self.texts, default=0):
            return None
        return replace(self, cases=[case for case in self.cases if case.line <= line][-1:])

    @property
    def ruling(self) -> str:
        """What its versions for other editions have in common with it."""
        return self.questions[0].text if self.questions else self.sources[0] if self.sources else self.title

    @property
    def game_name(self) -> str:
        return fold(self.game.text) if self.game else resources.FIRST_GAME
