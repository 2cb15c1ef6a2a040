"""One scenario under one edition, from its set-up to the results of its tests."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import groupby
from typing import TYPE_CHECKING, Any, TypeVar

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict, Problem, TooWide
from riftlogic.base.spelling import either, fold
from riftlogic.checking import readings, samples, verdicts
from riftlogic.checking.expectations import Judge
from riftlogic.checking.referee import Referee
from riftlogic.checking.states import State as State
from riftlogic.explain import tracing
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Listing, Reason, TestResult
from riftlogic.game.engine import Engine, Impossible
from riftlogic.game.sampling import SamplingEngine
from riftlogic.game.walking import Unsure
from riftlogic.game.ways import Moment, Way
from riftlogic.language import parser, syntax
from riftlogic.language.source import Source
from riftlogic.language.syntax import Action, Expectation, Line, Scenario
from riftlogic.scenario.vetting import Prepared, prepare
from riftlogic.solver import definitions
from riftlogic.solver.jobs import Job, overheard, together

if TYPE_CHECKING:
    from riftlogic.checking.futures import Seer

T = TypeVar("T")

# Answers in a row are matched to their questions together, up to this many.
_ANSWERS_AT_ONCE = 12


class Purpose(Enum):
    """What is wanted at the end of each test, besides its verdict."""

    CHECK = "check"
    LEGAL = "legal"
    WHY = "why"
    LEGAL_OR_SAMPLE = "legal or sample"
    WHY_OR_SAMPLE = "why or sample"
    TRACE = "trace"
    FACTS = "facts"
    COVERAGE = "coverage"
    SCENE = "scene"
    REASONS = "reasons"

    @property
    def may_sample(self) -> bool:
        return self in (Purpose.LEGAL_OR_SAMPLE, Purpose.WHY_OR_SAMPLE)


@dataclass
class Results:
    tests: list[TestResult] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def unrun(scenario: Scenario, edition: str, **verdict: Any) -> Results:
    """The same result for each of a scenario's tests."""
    cases: list[str | None] = [case.title for case in scenario.cases] or [None]
    return Results(
        [TestResult(scenario.file, scenario.title, case, edition, game=scenario.game_name, **verdict) for case in cases]
    )


class Runner:
    def __init__(
        self, prepared: Prepared, edition: str, purpose: Purpose, facts: Sequence[str] = (), shipped_rules: bool = False
    ) -> None:
        self._shipped_rules = shipped_rules
        self._facts = [f'edition("{edition}")', *facts]
        self._prepared, self._scenario, self._purpose = prepared, prepared.scenario, purpose
        self._cast = cast = prepared.setup.cast
        scenario = self._scenario
        lines = [*scenario.setup, *scenario.script, *(line for case in scenario.cases for line in case.script)]
        self.voice = Voice(cast, cast.tables.editions[edition], {line.number: line.code for line in lines})
        narrating = purpose in (Purpose.TRACE, Purpose.COVERAGE, Purpose.SCENE, Purpose.REASONS)
        self._engine = Engine(cast.names, narrating=narrating, reasoning=purpose is Purpose.REASONS)
        self._judge = Judge(self._engine, self.voice, prepared)

    def run(self) -> Job[Results]:
        start = yield from self.begin()
        if isinstance(start, Results):
            return start

        def completed(state: State, test: TestResult) -> Job[TestResult]:
            try:
                return replace(test, **(yield from self.extras(state)))
            except NoVerdict as cause:
                undecided = self.undecided(cause, state.line or self._scenario.line)
                return test if state.verdict else replace(test, **undecided)

        found = yield from self.each_test(start, completed)
        return Results([replace(test, assumptions=assumed) for test, assumed in found])

    def each_test(
        self, start: State, finish: Callable[[State, TestResult], Job[T]]
    ) -> Job[list[tuple[T, tuple[Reason, ...]]]]:
        """Run the common part once and then each case. Gives what `finish` makes of each, and what was assumed."""
        scenario = self._scenario
        play = self.script if scenario.cases else self._to_the_end
        common, assumed = yield from self.assuming(play(start, scenario.script))

        def finished(title: str | None, script: Sequence[Line]) -> Job[T]:
            state = yield from self._to_the_end(common, script)
            names = scenario.file, scenario.title, title, self.voice.edition.name
            test = TestResult(*names, "passed", searches=state.searches, game=scenario.game_name)
            return (yield from finish(state, replace(test, **(state.verdict or {}))))

        tests = [finished(case.title, case.script) for case in scenario.cases] or [finished(None, [])]
        found = yield from together(map(self.assuming, tests))
        return [(result, tuple(dict.fromkeys((*assumed, *more)))) for result, more in found]

    def begin(self) -> Job[State | Results]:
        """The state after the set-up or, if there can be none, the results."""

        def set_up(one: State) -> Job[State]:
            return State((yield from self._engine.run_on(one.ways)))

        try:
            first = State([self._first_way()])
            return readings.agreed(first, *(yield from readings.under_each(self._cast.tables.readings, first, set_up)))
        except Impossible as impossible:
            return self._impossible(impossible)
        except NoVerdict as cause:
            verdict = self.undecided(cause, self._scenario.line)
            if any(map(_unsettled, self._scenario.script[:1])):
                return State([], verdict=verdict, question=_question(cause))
            return unrun(self._scenario, self.voice.edition.name, **verdict)

    def assuming(self, job: Job[T]) -> Job[tuple[T, tuple[Reason, ...]]]:
        """A job's result, and every assumption that the rules made on the way to it."""
        if not self._cast.tables.assumptions:
            return (yield from job), ()
        result, atoms = yield from overheard(job, "assumes(")
        return result, tuple(self.voice.reason(terms.arguments(terms.parse(atom))[0]) for atom in sorted(atoms))

    @property
    def engine(self) -> Engine:
        return self._engine

    @property
    def judge(self) -> Judge:
        return self._judge

    def knowing(self, lines: Sequence[Line]) -> "Runner":
        """The same, able to quote some lines that are not in its scenario."""
        other = copy.copy(self)
        other.voice = replace(self.voice, lines=self.voice.lines | {line.number: line.code for line in lines})
        other._judge = replace(self._judge, voice=other.voice)
        return other

    def seer(self, state: State, reduced: bool = True) -> "Seer":
        # Only a script that searches pays for these imports.
        from riftlogic.checking.futures import Seer
        from riftlogic.checking.witnesses import Script

        return Seer(
            self._judge,
            Script(self._prepared, self.voice.edition.name, state.done),
            self._passes,
            reduced,
            self._shipped_rules,
        )

    def _passes(self, text: str) -> Job[bool]:
        """Whether a witness passes. Its card blocks are those of cards that this scenario already has."""
        scenarios = parser.parse(Source("witness", text), self._cast.tables.card_named).scenarios
        prepared, mistakes = prepare(scenarios[0], self._cast.tables) if scenarios else (None, [])
        if mistakes or not prepared:
            return False
        results = yield from Runner(prepared, self.voice.edition.name, Purpose.CHECK, self._facts[1:]).run()
        return not results.problems and all(test.status == "passed" for test in results.tests)

    def _first_way(self) -> Way:
        past = None
        facts = self._prepared.setup.facts
        for line, given in groupby(sorted(facts, key=facts.__getitem__), facts.__getitem__):
            past = Moment(past, line, frozenset(given))
        return Way(self._cast.start.changed(self._facts, []), past=past)

    def _impossible(self, impossible: Impossible) -> Results:
        scenario, voice = self._scenario, self.voice
        reasons = tuple(
            voice.reason(rule, (f"{voice.say(why, impossible.position)}.",)) for rule, why in impossible.faults
        )
        last = scenario.script[-1] if scenario.script else None
        if last and isinstance(last.statement, Expectation) and isinstance(last.statement.claim, syntax.InvalidSetup):
            rules = frozenset(rule for rule, _ in impossible.faults)
            if self._judge.names_one_of(last.statement.claim.reason, rules) != last.statement.negated:
                return unrun(
                    scenario, voice.edition.name, status="passed", reasons=reasons, exercised=tuple(sorted(rules))
                )
            message = f"The set-up is invalid because of {either(sorted({reason.name for reason in reasons}), 'and')}."
            return unrun(scenario, voice.edition.name, **verdicts.failed(last, message), reasons=reasons)
        return Results([], verdicts.faults_of_setup(impossible, reasons, self._prepared, voice))

    # ---- The script

    def script(self, state: State, script: Sequence[Line]) -> Job[State]:
        for lines in stretches(script):
            if state.just_met and state.doubt and _unsettled(lines[0]) and not _is_negated(lines[0]):
                state = replace(state, ways=[], readings=(), **self._stopped(state.doubt, lines[0]))
            if state.question:
                state = self._past_the_question(state, lines[0])
                continue
            if not state.ways or (state.verdict and self._purpose is Purpose.CHECK):
                break
            try:
                after = yield from self._lines(state, lines)
            except NoVerdict as cause:
                after = State([], state.line, **self._stopped(cause, lines[0]))
                after = replace(after, question="") if state.verdict else after
                after = self._past_the_question(after, lines[0]) if after.question and _unsettled(lines[0]) else after
            verdict, searches = state.verdict or after.verdict, state.searches + after.searches
            cited, done, just_met = (
                state.cited | after.cited,
                (*state.done, *lines),
                after.just_met and not state.verdict,
            )
            state = replace(after, verdict=verdict, cited=cited, searches=searches, done=done, just_met=just_met)
        return state

    def _to_the_end(self, state: State, script: Sequence[Line]) -> Job[State]:
        """The last lines of a test. Only the steps after its last expectation may be played in a sample of the ways."""
        if not self._purpose.may_sample:
            return (yield from self.script(state, script))
        last = max((at for at, line in enumerate(script, 1) if isinstance(line.statement, Expectation)), default=0)
        state = yield from self.script(state, script[:last])
        return (yield from samples.played(state, stretches(script[last:]), self.script, self._in_a_sample))

    def _in_a_sample(self, state: State, script: Sequence[Line]) -> Job[State]:
        other = copy.copy(self)
        other._judge = replace(self._judge, engine=SamplingEngine.like(self._engine, state.ways))
        return other.script(state, script)

    def _stopped(self, cause: NoVerdict, line: Line) -> dict[str, Any]:
        verdict, too_wide = self.undecided(cause, line.number), isinstance(cause, TooWide)
        return {"verdict": verdict, "question": _question(cause), "just_met": False, "too_wide": too_wide}

    def _past_the_question(self, state: State, line: Line) -> State:
        """Only `expect no verdict` can follow an open question, and nothing can follow that."""
        if not state.verdict:
            return replace(state, verdict=verdicts.failed(line, "Nothing can follow `expect no verdict`."), question="")
        if not (claim := _unsettled(line)):
            return replace(state, question="")
        names = state.question, self._cast.tables.also_called.get(state.question, "")
        named = not claim.reason or fold(claim.reason.text) in map(fold, names)
        if named != _is_negated(line):
            return replace(state, verdict=None)
        message = f"This does not hold. There is no verdict because of {state.question.replace('_', '-')}."
        return replace(state, verdict=verdicts.failed(line, message), question="")

    def _lines(self, state: State, lines: Sequence[Line]) -> Job[State]:
        known = {} if _unsettled(lines[0]) and not _is_negated(lines[0]) else self._cast.tables.readings
        after, met = yield from readings.under_each(known, state, lambda one: self._referee.lines(one, lines))
        return readings.agreed(state, after, met)

    @property
    def _referee(self) -> Referee:
        def traced(way: Way) -> Job[dict[str, Any]]:
            return self.extras(State([way] if self._purpose is Purpose.TRACE else []))

        return Referee(self._judge, self.seer, traced, citing=self._purpose is Purpose.COVERAGE)

    # ---- Results

    def undecided(self, cause: NoVerdict, line: int) -> dict[str, Any]:
        return verdicts.undecided(cause, line, self.voice)

    def board(self, way: Way) -> Job[tuple[str, ...]]:
        return self._referee.board(way)

    def listing(self, state: State, why: bool = False) -> Job[Listing]:
        """The legal next lines. There is no verdict if they hang on how the rules are read."""

        def of_one(one: State) -> Job[Listing]:
            return self._referee.listing(replace(one, sampled=state.sampled), why, self._purpose.may_sample)

        found, met = yield from readings.under_each(self._cast.tables.readings, state, of_one)
        if not (doubt := met or state.doubt):
            return found[0]
        sampled = any(each.sample for each in found)
        if not sampled and len({frozenset(each.legal) for each in found}) > 1:
            raise doubt
        shown = samples.in_common(found) if sampled else found[0]
        note = f"These are legal under every reading, but {self.voice.say(doubt.why, doubt.position)}."
        return replace(shown, notes=(*shown.notes, note))

    def extras(self, state: State) -> Job[dict[str, Any]]:
        if self._purpose in (Purpose.CHECK, Purpose.SCENE, Purpose.REASONS) or not state.ways:
            return {}
        if self._purpose is Purpose.COVERAGE:
            moments = (moment for way in state.ways if way.past for moment in way.past.backwards())
            return {"exercised": tuple(sorted(state.cited | {rule for each in moments for _, rule in each.told}))}
        if self._purpose in (Purpose.LEGAL, Purpose.WHY) or self._purpose.may_sample:
            return {"listing": (yield from self.listing(state, self._purpose in (Purpose.WHY, Purpose.WHY_OR_SAMPLE)))}
        engine = replace(self._engine, line=state.line)
        ways = yield from engine.settle(state.ways, only_tacit=True)
        if self._purpose is Purpose.TRACE:
            return {"trace": (yield from tracing.trace(engine, self.voice, ways[0], state.doubt))}
        return {"positions": tuple(map(as_facts, ways))}


def stretches(script: Sequence[Line]) -> list[list[Line]]:
    """The script in the pieces that are run together: a row of answers, or any other line alone."""
    found: list[list[Line]] = []
    for line in script:
        if found and _is_answer(line) and _is_answer(found[-1][0]) and len(found[-1]) < _ANSWERS_AT_ONCE:
            found[-1].append(line)
        else:
            found.append([line])
    return found


def _unsettled(line: Line) -> syntax.Unsettled | None:
    claim = line.statement.claim if isinstance(line.statement, Expectation) else None
    return claim if isinstance(claim, syntax.Unsettled) else None


def _is_negated(line: Line) -> bool:
    return isinstance(line.statement, Expectation) and line.statement.negated


def _question(cause: NoVerdict) -> str:
    """The name of what the rules leave open. A limit that was reached has none."""
    return terms.functor(cause.why) if isinstance(cause, Unsure) else ""


def _is_answer(line: Line) -> bool:
    return isinstance(line.statement, Action) and line.statement.is_answer


def as_facts(way: Way) -> tuple[str, ...]:
    answered = [f"answered({terms.show(way.draft)})."] if way.draft else []
    facts = sorted(way.position.facts)
    of_cards = [f"{each}." for fact in facts for each in definitions.stated(fact)]
    return (*(f"holds({fact})." for fact in facts if not definitions.stated(fact)), *answered, *of_cards)
