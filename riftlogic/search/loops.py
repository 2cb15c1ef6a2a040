"""If everyone passes from here, does the chain ever empty?

It does not if the positions come round again. Nor does it if they grow while the same items resolve, in the same order
and with the chain no shorter, for more rounds than any number in the game could count.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.game.engine import Endless, Engine
from riftlogic.game.ways import Way
from riftlogic.search.canonical import Canon
from riftlogic.search.moves import too_far
from riftlogic.solver.jobs import Job, together

_LONGEST_PERIOD = 8
_ANY_NUMBER = 1000  # as a card says it


@dataclass(frozen=True)
class Loop:
    """`rounds` is how many items were resolved. `period` is 0 if the chain emptied."""

    rounds: int
    positions: int
    period: int = 0
    grows: bool = False
    last: Way | None = None


def find(engine: Engine, canon: Canon, start: Way, numbers: Iterable[int]) -> Job[Loop]:
    """`numbers` are those that the game could be counting towards: on its cards, and the sizes of its zones."""
    patience = max([limits.LOOP_REPEATS, *(abs(number) + 2 for number in numbers if number != _ANY_NUMBER)])
    ways, seen = [start], {canon.key(start)}
    history: list[tuple[frozenset[Term], int]] = []
    for rounds in range(limits.LOOP_ROUNDS):
        views = yield from together(engine.look(way.position, "chain") for way in ways)
        winners = yield from together(engine.look(way.position, "wins") for way in ways)
        if over := [way for way, view, won in zip(ways, views, winners, strict=True) if won or not view]:
            return Loop(rounds, len(seen), last=over[0])
        newest = frozenset(_ability(way, max(view)[2]) for way, view in zip(ways, views, strict=True))
        history.append((newest, min(map(len, views))))
        if period := _period(history, patience):
            return Loop(rounds, len(seen), period, grows=True, last=ways[0])
        found = yield from together(_resolved(engine, way) for way in ways)
        fresh = {key: way for each in found for way in each if (key := canon.key(way)) not in seen}
        if not fresh:
            return Loop(rounds + 1, len(seen), _period(history, 1) or rounds + 1, last=ways[0])
        seen.update(fresh)
        ways = list(fresh.values())
        if len(ways) > limits.OPEN_WAYS // 4:
            raise too_far("ways in which the chain can go on", limits.OPEN_WAYS // 4)
    raise NoVerdict(f"the chain neither emptied nor repeated within the limit of {limits.LOOP_ROUNDS:,} resolutions")


def _resolved(engine: Engine, way: Way) -> Job[list[Way]]:
    try:
        return (yield from engine.settle((yield from engine.run_on([replace(way, shortcut="resolve", forced=())]))))
    except Endless as endless:
        if endless.repeats:
            return []
        raise


def _ability(way: Way, item: Term) -> Term:
    return next(terms.show(row[3]) for row in way.position.rows("item") if row[0] == item)


def _period(history: list[tuple[frozenset[Term], int]], repeats: int) -> int:
    for period in range(1, min(_LONGEST_PERIOD, len(history) // (repeats + 1)) + 1):
        recent = history[-period * (repeats + 1) :]
        if all(now[0] == then[0] and now[1] >= then[1] for then, now in zip(recent, recent[period:], strict=False)):
            return period
    return 0
