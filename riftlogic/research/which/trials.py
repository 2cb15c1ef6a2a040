"""The work that goes to the workers: the question with no card added, and with each card."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from riftlogic.base.errors import NoVerdict, Problem
from riftlogic.checking.futures import Seer
from riftlogic.checking.plans import Run
from riftlogic.checking.runner import Results, Runner, State
from riftlogic.explain.results import Reason, TestResult
from riftlogic.game.engine import Impossible
from riftlogic.research.which import sifting
from riftlogic.research.which.asking import Asked
from riftlogic.research.which.results import Answer
from riftlogic.research.which.sifting import Sieve, Standing, Watch
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.tables import Card
from riftlogic.scenario.vetting import Prepared, prepare
from riftlogic.solver.jobs import Job, OutOfTime, through, watched
from riftlogic.solver.query import Query, Reply

Kind: TypeAlias = Literal["answer", "searched", "ruled_out", "undecided", "put_off"]


@dataclass(frozen=True)
class Fate:
    """What became of one card. One that is `put_off` needs more effort than it was given."""

    kind: Kind
    why: str = ""
    reasons: tuple[Reason, ...] = ()
    answer: Answer | None = None


def misplaced(reasons: tuple[Reason, ...]) -> Fate:
    return Fate("ruled_out", "The set-up is impossible with the card there.", reasons)


def unusable(asked: Asked, sieve: Sieve, reasons: tuple[Reason, ...]) -> Fate:
    owner = asked.place.player.id.upper() if asked.place.player else "Its owner"
    lines = "any line that matters" if asked.claim.player or sieve.lines_were_left else "any line"
    return Fate("ruled_out", f"{owner} cannot play it at any point of {lines}, and it does nothing unplayed.", reasons)


@dataclass(frozen=True)
class Groundwork:
    """The question with no card added. It is `reached` unless the script stops it, and `effort` counts its queries.

    There is a `sieve` only if nothing looked into the zone.
    """

    test: TestResult
    problems: tuple[Problem, ...] = ()
    reached: bool = False
    answer: Answer | None = None
    in_some_ways: bool = False
    effort: int = 0
    sieve: Sieve | None = None
    standings: dict[str, Standing] = field(default_factory=dict)


@dataclass(frozen=True)
class Baseline:
    """`cards` are those to sort out, and `own` the user's cards that they need."""

    asked: Asked
    cards: Sequence[Card]
    own: Sequence[Card]

    @property
    def law(self) -> Law:
        return self.asked.run.law

    def abandoned(self, why: str) -> Groundwork:
        return Groundwork(self.asked.run.abandoned(why).tests[0], reached=True)

    def job(self) -> Job[Groundwork]:
        found, cut = yield from watched(self._job())
        return self.abandoned(str(cut)) if cut and not found.reached else found

    def _job(self) -> Job[Groundwork]:
        run, place = self.asked.run, self.asked.place
        runner = _Player(run, run.prepared())
        zone = runner.voice.cast.tables.layout.same.get(place.zone, place.zone)
        watch = Watch(place.player.id if place.player else "nobody", zone, self.asked.counted())
        watch.looked_into = bool(run.law.changes or not self.cards)
        start = yield from watch.over(runner.begin())
        if isinstance(start, Results):
            return Groundwork((start.tests or run.abandoned("its set-up is impossible").tests)[0], (*start.problems,))
        effort = _Effort()
        test, answer = yield from through(watch.over(runner.played(start)), effort.asking)
        reached = test.status == "passed" or test.line == self.asked.line.number
        found = Groundwork(test, (), reached, answer, bool(runner.bodies), effort.used)
        if not reached or test.status != "failed" or watch.looked_into or start.ways[1:]:
            return found
        first = start.ways[0].position
        try:
            standings = yield from sifting.standings(watch, first, self.cards, self.own)
        except OutOfTime:
            return found
        return replace(found, sieve=sifting.sieve(watch, first), standings=standings)


@dataclass(frozen=True)
class Trial:
    """One card. With a `sieve`, it is searched only if it gets through. The search may put `effort` queries."""

    asked: Asked
    card: Card
    own: Sequence[Card]
    alias: str
    effort: int
    sieve: Sieve | None = None
    standing: Standing | None = None

    @property
    def law(self) -> Law:
        return self.asked.run.law

    def abandoned(self, why: str) -> Fate:
        return Fate("undecided", f"No verdict: {why}.")

    def job(self) -> Job[Fate]:
        run = self.asked.with_card(self.card, self.own, self.alias)
        tables = loading.load(run.law).tables.with_cards(run.cards)
        prepared, mistakes = prepare(run.scenario, tables, check_script=False)
        if mistakes:
            return Fate("ruled_out", f"The set-up cannot take the card. {mistakes[0].message}")
        runner = _Player(run, prepared)
        start = yield from runner.begin()
        if isinstance(start, Results):
            return misplaced(runner.faults) if runner.faults else Fate("undecided", start.tests[0].message)
        if self.sieve and self.standing and len(start.ways) == 1:
            try:
                rules = yield from self.sieve.refusals(self.standing, start.ways[0].position, runner.engine.labels)
            except NoVerdict as cause:
                return self.abandoned(str(cause))
            if rules:
                return unusable(self.asked, self.sieve, tuple(map(runner.voice.reason, sorted(rules))))
        effort = _Effort(self.effort)
        test, answer = yield from through(runner.played(start), effort.asking)
        if answer:
            return Fate("answer", answer=replace(answer, card=self.card.name))
        return Fate("put_off") if effort.used > self.effort else self._without_answer(test, bool(runner.bodies))

    def _without_answer(self, test: TestResult, in_some_ways: bool) -> Fate:
        if test.status == "undecided":
            return Fate("undecided", test.message.partition(". The search had seen")[0].removesuffix(".") + ".")
        if test.line != self.asked.line.number:
            why = f"With the card, the script fails at line {test.line}: {test.step}"
            return Fate("searched", why, tuple(replace(each, facts=()) for each in test.reasons))
        if in_some_ways:
            return Fate("searched", "It works in only some of the ways that the script leaves open.")
        player = self.asked.claim.player
        why = f"{player.id.upper()} cannot force it." if player else "No line reaches the condition."
        return Fate("searched", why, test.assumptions)


class _Player(Runner):
    """A runner that keeps the steps of each witness, and the rules against an impossible set-up."""

    def __init__(self, run: Run, prepared: Prepared) -> None:
        super().__init__(prepared, run.edition, run.purpose, run.facts, shipped_rules=not run.law.changes)
        self.bodies: dict[str, tuple[str, ...]] = {}
        self.faults: tuple[Reason, ...] = ()

    def seer(self, state: State, reduced: bool = True) -> Seer:
        return replace(super().seer(state, reduced), on_witness=self.bodies.__setitem__, any_line=True)

    def _impossible(self, impossible: Impossible) -> Results:
        self.faults = tuple(map(self.voice.reason, sorted({rule for rule, _ in impossible.faults})))
        return super()._impossible(impossible)

    def played(self, start: State) -> Job[tuple[TestResult, Answer | None]]:
        def as_it_is(_: State, test: TestResult) -> Job[TestResult]:
            yield from ()
            return test

        ((test, assumed),) = yield from self.each_test(start, as_it_is)
        test = replace(test, assumptions=assumed)
        if test.status != "passed":
            return test, None
        search = test.searches[-1]
        return test, Answer(
            "", self.bodies[search.witness], search.witness, search.message, search.shortest, "", assumed
        )


@dataclass
class _Effort:
    """Counts a job's queries, and interrupts it once they are more than `most`."""

    most: float = float("inf")
    used: int = 0

    def asking(self, queries: list[Query]) -> Job[list[Reply]]:
        self.used += len(queries)
        if self.used > self.most:
            raise OutOfTime("the card was put off")
        return (yield queries)
