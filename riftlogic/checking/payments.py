"""The other ways in which a script's costs could have been paid.

A script follows the usual ways of paying, and those are what its expectations count. But a step is illegal only if no
way of paying earlier allows it, so the others are played when that is in question.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from riftlogic.game.drafts import root_of
from riftlogic.game.engine import Engine
from riftlogic.game.sampling import SamplingEngine
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.syntax import Expectation, Line
from riftlogic.scenario import steps
from riftlogic.scenario.cast import Cast
from riftlogic.solver.jobs import Job


@dataclass(eq=False)
class Leeway:
    """All the ways after some `lines`, which follow those of `before`. They are worked out when first wanted.

    `since` is the line of the last step before these.
    """

    before: "Leeway | None" = None
    lines: Sequence[Line] = ()
    since: int = 0
    outcome: steps.Outcome | None = None

    @staticmethod
    def starting(ways: Sequence[Way]) -> "Leeway":
        return Leeway(outcome=steps.Outcome(list(ways)))

    def chain(self) -> list["Leeway"]:
        """From the last that is worked out, up to this one."""
        found = [self]
        while found[-1].outcome is None and (before := found[-1].before):
            found.append(before)
        return found[::-1]

    def played(self, engine: Engine, cast: Cast) -> Job[steps.Outcome]:
        first, *later = self.chain()
        assert first.outcome
        outcome = first.outcome
        for each in later:
            if outcome.ways:
                wide = replace(engine, every_payment=True, line=each.since)
                outcome = yield from steps.follow(wide, cast, outcome.ways, each.lines)
            if not isinstance(engine, SamplingEngine):  # a sample must not be taken for all the ways later
                each.outcome, each.before = outcome, None
        return outcome


def by_choices(ways: Iterable[Way], payer: str | None = None) -> list[list[Way]]:
    """The ways in groups that differ only in how costs were paid: by this player, or by anybody."""
    groups: dict[Hashable, list[Way]] = {}
    for way in ways:
        forks = way.forks.path() if way.forks else []
        made = ((fork, payer in (None, root_of(fork.action)[1])) for fork in forks if isinstance(fork.action, tuple))
        choices = ((fork.line, fork.choice if free else fork.action) for fork, free in made)
        groups.setdefault(tuple(each for each in choices if each[1] is not None), []).append(way)
    return list(groups.values())


def most_usual(ways: Iterable[Way]) -> list[Way]:
    """For each filling of the open choices, the ways that depart least from paying as usual."""
    least = ((group, min(way.departures for way in group)) for group in by_choices(ways))
    return [way for group, fewest in least for way in group if way.departures == fewest]


def allows(expectation: Expectation) -> bool | None:
    """Whether an expectation says that something can be done, or that it cannot. None if it is about something else."""
    claim = expectation.claim
    if isinstance(claim, syntax.Can):
        return not expectation.negated
    if isinstance(claim, syntax.Cannot):
        return None if expectation.negated and claim.reason else expectation.negated
    if isinstance(claim, syntax.Acts):
        return (None if expectation.negated else True) if claim.how == "decides" else expectation.negated
    if isinstance(claim, syntax.Future) and claim.kind != "loop":
        return (claim.kind == "never") == expectation.negated
    return None
