"""Following a route through a small game, trying each choice on the way, until something that is wanted is seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.design.playthroughs import Playthrough
from riftlogic.game.engine import Endless
from riftlogic.game.walking import Unsure
from riftlogic.game.ways import Way
from riftlogic.solver.jobs import Job

T = TypeVar("T")

# A step of a script, which waits until it is legal, or a test of the pause to which everybody passes.
Leg: TypeAlias = str | Callable[[Playthrough], bool]
Route: TypeAlias = tuple[Leg, ...]

_COMPLETIONS = 40


def chain_is_over(here: Playthrough) -> bool:
    return not here.on_chain()


def all_is_over(here: Playthrough) -> bool:
    return not here.on_chain() and not here.way.position.rows("showdown")


def route_of(script: Sequence[str]) -> Route:
    shortcuts = {"resolve all": chain_is_over, "finish showdown": all_is_over}
    return tuple(shortcuts.get(line, line) for line in script)


@dataclass(frozen=True)
class Turning:
    """An action that is about to be taken, and what is left of the route after it."""

    here: Playthrough
    action: Term
    written: bool
    rest: Route

    def taken(self) -> Job[Playthrough | None]:
        return self.here.after(self.action, self.written)


@dataclass
class Course(Generic[T]):
    """`arrived` says what is seen at the end of the route, and `doubted` where an action meets an open question.

    Either gives None to have the other choices tried. At most `left` positions are looked at.
    """

    arrived: Callable[[Playthrough], Job[T | None]]
    left: int
    doubted: Callable[[Turning, Unsure], Job[T | None]] | None = None
    _seen: set[tuple[Way, int]] = field(default_factory=set)

    def follow(self, here: Playthrough, route: Route) -> Job[T | None]:
        while here.way.draft is None and route and callable(route[0]) and route[0](here):
            route = route[1:]
        if (here.way, len(route)) in self._seen:
            return None
        self._seen.add((here.way, len(route)))
        if not route:
            return (yield from self.arrived(here))
        try:
            turnings = yield from _turnings(here, route)
        except Unsure:
            return None
        for turning in turnings:
            if self.left > 0 and (found := (yield from self.take(turning))) is not None:
                return found
        return None

    def take(self, turning: Turning) -> Job[T | None]:
        self.left -= 1
        try:
            there = yield from turning.taken()
        except Unsure as doubt:
            return (yield from self.doubted(turning, doubt)) if self.doubted else None
        except Endless:
            return None
        return (yield from self.follow(there, turning.rest)) if there else None


def reached(here: Playthrough) -> Job[Playthrough]:
    """For a course that wants nothing but to get to its end."""
    yield from ()
    return here


def _turnings(here: Playthrough, route: Route) -> Job[list[Turning]]:
    if here.way.draft is None and isinstance(step := route[0], str):
        attempt = yield from here.attempt(step)
        if legal := (yield from attempt.legal(here.engine, _COMPLETIONS)) if attempt else []:
            return [Turning(here, action, True, route[1:]) for action in _boldest_first(here, legal)]
    if here.way.draft is None and not (yield from here.busy()):
        return []
    pause = yield from here.pause()
    actions = _boldest_first(here, pause.answers) if pause.written else pause.answers[:1]
    return [Turning(here, action, pause.written, route) for action in actions or [("pass", pause.player)]]


def _boldest_first(here: Playthrough, actions: Sequence[Term]) -> list[Term]:
    """Those that go ahead come first, and of them those that involve the most objects."""

    def caution(action: Term) -> tuple[bool, int]:
        parts = terms.parts(action)
        return "no" in parts and "yes" not in parts, -len(parts & here.way.position.objects.keys())

    return sorted(actions, key=caution)
