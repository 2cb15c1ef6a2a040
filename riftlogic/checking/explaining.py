"""Runs that say why: of a claim that is asked about, and of the line at which a test failed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from riftlogic.base.errors import NoVerdict
from riftlogic.checking.claims import Asked
from riftlogic.checking.plans import Run
from riftlogic.checking.reasoning import Reasoner, played
from riftlogic.checking.runner import Purpose, Results, Runner, State
from riftlogic.explain.accounts import Accounts
from riftlogic.explain.results import Explanation, TestResult
from riftlogic.language import syntax
from riftlogic.language.syntax import Action, Expectation, Line
from riftlogic.rulebase.loading import Law
from riftlogic.scenario.setup import recordings
from riftlogic.solver.jobs import Job, together


def scripts(run: Run) -> list[list[Line]]:
    """The whole script of each test."""
    scenario = run.scenario
    return [[*scenario.script, *case.script] for case in scenario.cases] or [scenario.script]


def reasoning(run: Run, *more: Line) -> Runner:
    facts = recordings(more, run.prepared().setup.cast.tables)
    return replace(run, purpose=Purpose.REASONS, facts=(*run.facts, *facts)).runner().knowing(more)


@dataclass(frozen=True)
class Questioned:
    """A claim, at the end of each test or after the line `at`. A test passes if the claim holds, or is a bare topic."""

    run: Run
    asked: Asked
    at: int | None = None

    @property
    def law(self) -> Law:
        return self.run.law

    def abandoned(self, why: str) -> Results:
        return self.run.abandoned(why)

    def job(self) -> Job[Results]:
        runner = reasoning(self.run, self.asked.line)
        start = yield from runner.begin()
        if isinstance(start, Results):
            return start
        tests = zip(self.abandoned("").tests, scripts(self.run), strict=True)
        found = yield from together(runner.assuming(self._test(runner, start, *each)) for each in tests)
        return Results([replace(test, assumptions=assumed) for test, assumed in found])

    def _test(self, runner: Runner, start: State, blank: TestResult, script: Sequence[Line]) -> Job[TestResult]:
        blank = replace(blank, status="passed", line=None, message="")
        state = yield from played(runner, start, [line for line in script if self.at is None or line.number <= self.at])
        if not state.ways:
            return replace(blank, **(state.verdict or runner.undecided(NoVerdict("the game has stopped"), state.line)))
        try:
            after, why = yield from Reasoner(runner).explanations(state, self.asked)
        except NoVerdict as cause:
            return replace(blank, **runner.undecided(cause, state.line or self.run.scenario.line))
        if not after.ways:
            return replace(replace(blank, **(after.verdict or {})), line=state.line or self.run.scenario.line)
        failed = after.verdict and not self.asked.is_open
        return replace(blank, status="failed" if failed else "passed", why=why, searches=after.searches)


def with_reasons(run: Run, results: Results) -> Job[Results]:
    """The same results, with the reasons for each failed expectation, and for each answer to no question."""
    if all(test.status != "failed" for test in results.tests) or run.purpose is not Purpose.CHECK:
        return results
    runner = reasoning(run)
    start = yield from runner.begin()

    def explained(test: TestResult, script: Sequence[Line]) -> Job[TestResult]:
        line = next((each for each in script if each.number == test.line), None)
        if test.status != "failed" or not line or isinstance(start, Results) or not _has_reasons(line, test):
            return test
        try:
            state = yield from played(runner, start, [each for each in script if each.number < line.number])
            return replace(test, why=(yield from _reasons(Reasoner(runner), state, line))) if state.ways else test
        except NoVerdict:  # the verdict stands without them
            return test

    tests = yield from together(map(explained, results.tests, scripts(run)))
    return replace(results, tests=tests)


def _has_reasons(line: Line, test: TestResult) -> bool:
    """A proof says all that there is to say of an illegal action."""
    if isinstance(line.statement, Expectation):
        claim = line.statement.claim
        is_answer = isinstance(claim, syntax.Can | syntax.Cannot) and claim.action.is_answer
        return not isinstance(claim, syntax.InvalidSetup | syntax.Unsettled) and (is_answer or not test.proof)
    return isinstance(line.statement, Action) and line.statement.is_answer


def _reasons(reasoner: Reasoner, state: State, line: Line) -> Job[tuple[Explanation, ...]]:
    statement = line.statement
    if isinstance(statement, Expectation) and isinstance(statement.claim, syntax.Future):
        # The search has said what it found, and is not made again.
        acting = yield from reasoner.who_acts(Accounts(reasoner.runner.voice, state.ways[0]))
        start = tuple(replace(each, text=f"The search starts where {each.text}") for each in acting[:1])
        return (Explanation(line.code.partition(" ")[2], False, "", start),)
    if isinstance(statement, Expectation):
        _, why = yield from reasoner.explanations(state, Asked(line.code.partition(" ")[2], line))
        return why
    assert isinstance(statement, Action)
    reasons = reasoner.unasked(statement, Accounts(reasoner.runner.voice, state.ways[0]))
    return (Explanation(line.code, False, "", tuple(reasons)),) if reasons else ()
