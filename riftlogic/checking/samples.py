"""When `legal` makes do with a sample of the ways that a script leaves open, because all would take too long."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from riftlogic.base import limits
from riftlogic.checking.states import State
from riftlogic.explain.listing import Ways
from riftlogic.explain.results import Listing
from riftlogic.game.engine import Engine
from riftlogic.game.sampling import SamplingEngine, sample_size, some_ways
from riftlogic.game.ways import Way
from riftlogic.language.syntax import Line
from riftlogic.solver.jobs import Job
from riftlogic.solver.metering import Meter, Overspent

Play = Callable[[State, Sequence[Line]], Job[State]]


def played(state: State, stretches: Sequence[Sequence[Line]], in_all: Play, in_some: Play) -> Job[State]:
    """The state after some steps. From the first that is too wide, only a sample of the ways is followed.

    A sample can show that the steps are legal, but not that one is illegal. That is left to all the ways.
    """
    for at, lines in enumerate(stretches):
        after = yield from _within(limits.WORK_OF_A_STEP, in_all(state, lines))
        if after and not (after.too_wide and state.ways):
            state = after
            continue
        rest = [line for each in stretches[at:] for line in each]
        sample = yield from in_some(state, rest)
        if not sample.ways:
            return (yield from in_all(state, rest))
        if len(sample.ways) <= max(1, sample_size(state.ways) // 4) and not after:
            # The ways met again, so there may be few in the end.
            after = yield from _within(limits.WORK_OF_WAYS_THAT_MEET, in_all(state, rest))
            if after and not after.too_wide:
                return after
        return replace(sample, sampled=True)
    return state


@dataclass
class Sampler:
    """Gathers and lists the ways at the end of a test. If it is `allowed` to, it takes only some of very many."""

    engine: Engine
    start: Sequence[Way]
    allowed: bool
    sampled: bool

    def ways(self, job: Callable[[Engine], Job[list[Way]]], *also_past: type[Exception]) -> Job[list[Way]]:
        """What a job finds in all the ways or, past its budget or one of these limits, in a sample."""
        if not self.allowed:
            return (yield from job(self.engine))
        if not self.sampled:
            with suppress(Overspent, *also_past):
                return (yield from Meter(limits.WORK_OF_OTHER_WAYS).run(job(self.engine)))
        self.sampled = True
        return (yield from job(SamplingEngine.like(self.engine, self.start)))

    def listed(self, ways: Ways, listing: Callable[[Ways], Job[Listing]]) -> Job[Listing]:
        """The listing of a sample or, if the work that this took shows that it can be afforded, of all the ways."""
        most = sample_size(ways.usual)
        groups = ways.usual, ways.stops, ways.others
        if not self.allowed or max(map(len, groups)) <= most:
            return (yield from listing(ways))
        usual, stops, others = (some_ways(group, most) for group in groups)
        some, meter = Ways(usual, stops, others, sampled=True), Meter()
        found = yield from meter.run(listing(some))
        if self.sampled or meter.spent * len(ways) > limits.WORK_OF_A_LISTING * len(some):
            return found
        return (yield from listing(ways))


def in_common(listings: Sequence[Listing]) -> Listing:
    """One listing for several readings, of which some were sampled. Their samples differ, and so may their lines."""
    shown = next(each for each in listings if each.sample)
    left_out = {line for each in listings for line in shown.legal if line not in each.legal}
    openings = tuple(f"`{line}`" for line in left_out)
    return replace(
        shown,
        legal=tuple(line for line in shown.legal if line not in left_out),
        notes=tuple(note for note in shown.notes if not note.startswith(openings)),
    )


def _within(budget: int, job: Job[State]) -> Job[State | None]:
    try:
        return (yield from Meter(budget).run(job))
    except Overspent:
        return None
