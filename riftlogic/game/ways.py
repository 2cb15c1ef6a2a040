"""A way is one line of play that a script still stands for."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from riftlogic.base import limits
from riftlogic.base.errors import TooWide
from riftlogic.base.terms import Term
from riftlogic.game.position import Position


@dataclass(frozen=True, eq=False, slots=True)
class Moment:
    """One step of the past: the script line that led to it, what it made true, and what the rules said of it."""

    before: "Moment | None" = field(repr=False)
    line: int
    adds: frozenset[str]
    told: tuple[tuple[Term, str], ...] = ()
    scene: tuple[Position, ...] = ()  # the positions before and after, kept only when narrating
    asides: tuple[tuple[Term, str], ...] = ()  # what did not happen, kept only when reasoning
    behind: tuple[tuple[Term, Term], ...] = ()  # facts of the position behind an event or an aside

    def backwards(self) -> Iterator["Moment"]:
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.before


@dataclass(frozen=True)
class Question:
    """A decision, and how far it had been answered."""

    position: Position
    draft: Term


@dataclass(frozen=True, eq=False, slots=True)
class Fork:
    """A choice that the script left open, and how this way made it: the picks of `action` after `since`.

    `choice` is what was chosen apart from how to pay, if there was such a choice.
    """

    before: "Fork | None" = field(repr=False)
    line: int
    position: Position
    since: Term | None
    action: Term
    choice: Hashable = None

    def path(self) -> list["Fork"]:
        forks: list[Fork] = []
        fork: Fork | None = self
        while fork:
            forks.append(fork)
            fork = fork.before
        return forks[::-1]


@dataclass(frozen=True)
class Way:
    """Ways are equal if they will go on alike, however they came about."""

    position: Position
    draft: Term | None = None  # the answer so far, when a decision is waiting
    shortcut: str | None = None
    forced: tuple[Question, ...] = field(default=(), compare=False)  # answered by the game since the last step
    past: Moment | None = field(default=None, compare=False)
    forks: Fork | None = field(default=None, compare=False)
    departures: int = field(default=0, compare=False)  # from the usual ways of paying

    @property
    def decider(self) -> str | None:
        decision = self.position.decision
        return str(decision[1]) if isinstance(decision, tuple) else None

    def line_of(self, fact: str) -> int | None:
        """The line that last made a fact true."""
        return (
            next((moment.line for moment in self.past.backwards() if fact in moment.adds), None) if self.past else None
        )


def merged(ways: Iterable[Way]) -> list[Way]:
    kept = list(ways)
    if len(kept) > 1:
        kept = list(dict.fromkeys(sorted(kept, key=attrgetter("departures"))))
    if len(kept) > limits.OPEN_WAYS:
        raise TooWide(f"more ways are left open than the limit of {limits.OPEN_WAYS:,}; answer more of the choices")
    return kept
