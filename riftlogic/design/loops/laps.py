"""Best-first search of a table for a lap: steps after which the player is at a like choice, and has lost nothing."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.design.loops.solitaire import AT_REST, Choice, Solitaire
from riftlogic.game.drafts import picks_of, root_of
from riftlogic.solver.jobs import Job, OutOfTime, together

T = TypeVar("T")

_AT_ONCE = 2
_WAYS_TRIED = 6  # of one action or decision

# How a line is weighed: for each step, each that sets no card of the set to work, each pick that the flows did not
# have, each card at work, and each loss.
_STEP, _IDLE, _ASTRAY, _AT_WORK, _LOSS = 2, 12, 15, -12, 3
_CHEAP = {"energy": 0.3, "power": 0.25, "xp": 0.5, "chain": 0, "health": 0.3, "hand": 0, "units": 0, "gear": 0}


@dataclass(frozen=True)
class Step:
    """An action, and the choice at which it is taken."""

    choice: Choice
    action: Term


@dataclass(frozen=True)
class Lap:
    lead: tuple[Step, ...]
    steps: tuple[Step, ...]
    end: Choice

    @property
    def gains(self) -> list[str]:
        return self.end.has.gains(self.steps[0].choice.has)


@dataclass(frozen=True)
class _Line:
    steps: tuple[Step, ...]
    end: Choice
    at_work: frozenset[Term] = frozenset()
    idle: int = 0
    astray: int = 0

    def laps(self, slack: int) -> Iterator[Lap]:
        for at, step in reversed(list(enumerate(self.steps))):
            allowed = Counter[Term]({"energy": slack if not at and self.steps[1:] else 0})
            if step.choice.kind == self.end.kind and not self.end.has.losses(step.choice.has) - allowed:
                yield Lap(self.steps[:at], self.steps[at:], self.end)

    def weight(self) -> float:
        earlier = (self.end.has.losses(step.choice.has) for step in self.steps if step.choice.kind == AT_REST)
        lost = min(
            (sum(_CHEAP.get(terms.functor(what), 1) * n for what, n in each.items()) for each in earlier), default=0
        )
        return (
            _STEP * len(self.steps)
            + _IDLE * self.idle
            + _ASTRAY * self.astray
            + _AT_WORK * len(self.at_work)
            + _LOSS * lost
        )


@dataclass
class LapSearch:
    """`cards` are the ids of the set, and `picks` the pairs of a card and one that the flows would have it pick.

    It stops after so many `tries`. A lap may lose `slack` Energy, if the first one is likely to differ from the rest.
    """

    game: Solitaire
    start: Choice
    cards: Collection[str]
    picks: Collection[tuple[str, str]]
    tries: int
    slack: int = 0
    in_doubt: bool = False  # whether some line was left because the rules gave no verdict on it
    _heap: list[tuple[float, int, _Line]] = field(default_factory=list)
    _seen: set[Hashable] = field(default_factory=set)
    _order: Iterator[int] = field(default_factory=count)

    def __post_init__(self) -> None:
        self._keep(_Line((), self.start))

    def more(self) -> Job[list[Lap]]:
        """The next laps, those that gain first; none when the search is over. Raises `Runaway`."""
        while self._heap and self.tries > 0:
            lines = [heappop(self._heap)[2] for _ in range(min(_AT_ONCE, len(self._heap)))]
            longer = [line for found in (yield from together(map(self._longer, lines))) for line in found]
            for line in longer:
                self._keep(line)
            if laps := [
                lap for line in longer for lap in list(line.laps(self.slack))[:1] if self._is_about_the_set(lap)
            ]:
                return sorted(laps, key=lambda lap: (not lap.gains, len(lap.steps)))
        return []

    def _keep(self, line: _Line) -> None:
        key = line.end.kind, frozenset(line.end.has.counts.items()), len(line.end.answers)
        if key not in self._seen and len(line.steps) < limits.LAP_STEPS and not line.end.has.won:
            self._seen.add(key)
            heappush(self._heap, (line.weight(), next(self._order), line))

    def _longer(self, line: _Line) -> Job[list[_Line]]:
        choice = line.end
        by_root: dict[Term, dict[Term, Term]] = {}
        for action in sorted(
            (yield from self._decided(self.game.options(choice))) or (),
            key=lambda each: (self._astray(choice, each), -self._interest(choice, each)),
        ):
            by_root.setdefault(choice.outline(root_of(action)), {}).setdefault(choice.outline(action), action)
        actions = [action for ways in by_root.values() for action in list(ways.values())[:_WAYS_TRIED]]
        self.tries -= len(actions)
        found = []
        for action, end in zip(
            actions,
            (yield from together(self._decided(self.game.after(choice, each)) for each in actions)),
            strict=True,
        ):
            if end:
                at_work = self.at_work(Step(choice, action), end)
                idle = line.idle + (not at_work and not choice.answers and terms.functor(action) != "pass")
                astray = line.astray + self._astray(choice, action)
                found.append(_Line((*line.steps, Step(choice, action)), end, line.at_work | at_work, idle, astray))
        return found

    def _decided(self, job: Job[T]) -> Job[T | None]:
        try:
            return (yield from job)
        except OutOfTime:
            raise
        except NoVerdict:
            self.in_doubt = True
            return None

    def _astray(self, choice: Choice, action: Term) -> int:
        """By how many cards the picks of a play or an activation differ from those of the flows."""
        looks = choice.has.looks
        sources = [looks[each][0] for each in root_of(action)[2:3] if each in looks]
        planned = {other for card, other in self.picks if card in sources}
        picked = {looks[pick][0] for _, pick in picks_of(action) if pick in looks}
        aims = any(terms.functor(slot) in ("target", "paid", "paying") for slot, _ in picks_of(action))
        return len(planned ^ picked) if planned and aims else 0

    def _interest(self, choice: Choice, action: Term) -> int:
        """The ways of an action that involve the most different cards of the set, or tokens, are tried first."""
        looks, tokens = choice.has.looks, choice.here.voice.cast.tables.tokens
        cards = [looks[part][0] for part in terms.parts(action) if part in looks]
        return sum(2 * (card in self.cards) + (card in tokens) for card in set(cards)) - len(cards) + len(set(cards))

    def _is_about_the_set(self, lap: Lap) -> bool:
        ends = [*(step.choice for step in lap.steps[1:]), lap.end]
        return any(map(self.at_work, lap.steps, ends))

    def at_work(self, step: Step, end: Choice) -> frozenset[Term]:
        """The cards of the set and the tokens that a step uses, and the abilities of theirs that it triggers."""
        cards = {*self.cards, *end.here.voice.cast.tables.tokens}
        root, looks = root_of(step.action), step.choice.has.looks
        sources = (looks[source][0] for source in root[2:3] if source in looks and root[0] != "move")
        used = {(root[0], card) for card in sources if card in cards}
        return frozenset(used | {each for each in triggered(step.choice, end) if terms.functor(each) in cards})


def triggered(start: Choice, end: Choice) -> set[Term]:
    """The abilities that were put on the chain between two choices."""
    found, moment = set(), end.here.way.past
    while moment and moment is not start.here.way.past:
        found |= {terms.arguments(terms.parse(fact))[3] for fact in moment.adds if fact.startswith("item(")}
        moment = moment.before
    return found
