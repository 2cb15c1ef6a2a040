"""Where the rules can be read in several ways, each is followed. What comes out the same under all is a verdict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.checking.payments import Leeway
from riftlogic.checking.states import State
from riftlogic.game.engine import Impossible
from riftlogic.game.walking import Unsure
from riftlogic.game.ways import Way
from riftlogic.solver.jobs import Job, OutOfTime, together

T = TypeVar("T")


def under_each(
    known: Mapping[str, Sequence[Term]], state: State, job: Callable[[State], Job[T]]
) -> Job[tuple[list[T], Unsure | None]]:
    """What a job gives under each reading, and the open question that it newly met, if any."""
    met: list[Unsure] = []

    def results(one: State) -> Job[list[T]]:
        try:
            return [(yield from job(one))]
        except Unsure as cause:
            question = terms.functor(cause.why)
            facts = [terms.show(("reading", question, reading)) for reading in known.get(question, ())]
            if not facts or not cause.position.facts.isdisjoint(facts):
                raise
            met.append(cause)
            try:
                found = yield from together(results(_reading(one, fact)) for fact in facts)
            except OutOfTime:
                raise
            except (NoVerdict, Impossible):
                raise cause from None
            return [result for each in found for result in each]

    found = yield from together(results(replace(one, done=state.done)) for one in state.readings or [state])
    return [result for each in found for result in each], met[0] if met else None


def agreed(before: State, after: Sequence[State], met: Unsure | None) -> State:
    """One state for what a line gave under each reading. Raises the open question if the verdicts differ."""
    doubt = met or before.doubt
    if not doubt:
        return after[0]
    if len({(bool(each.ways), each.verdict and each.verdict["line"]) for each in after}) > 1:
        raise doubt
    ways = [way for each in after for way in each.ways]
    return replace(after[0], ways=ways, leeway=None, readings=tuple(after), doubt=doubt, just_met=bool(met))


def _reading(state: State, fact: str) -> State:
    def told(ways: Sequence[Way]) -> list[Way]:
        return [replace(way, position=way.position.changed([fact], [])) for way in ways]

    leeway = None
    for each in state.leeway.chain() if state.leeway else ():
        leeway = Leeway.starting(told(each.outcome.ways)) if each.outcome else Leeway(leeway, each.lines, each.since)
    return replace(state, ways=told(state.ways), leeway=leeway)
