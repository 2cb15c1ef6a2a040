"""One moment of one test, from the text of its file: the board, what may be done, and where a new line would go.

The state after each line is kept, so a line added to a long scenario costs no more than the first.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from riftlogic.base import limits
from riftlogic.base.errors import InputError, NoVerdict, Problem
from riftlogic.checking import claims
from riftlogic.checking.answering import Answered
from riftlogic.checking.explaining import Questioned
from riftlogic.checking.plans import Choice, Run, plan
from riftlogic.checking.runner import Purpose, Results, Runner, State, stretches, unrun
from riftlogic.checking.suite import Report
from riftlogic.explain import tracing
from riftlogic.explain.board import Board, Picture
from riftlogic.explain.results import Event, Listing, Reason, TestResult
from riftlogic.language.source import Source
from riftlogic.language.syntax import Case, Expectation, Line
from riftlogic.research.notebook import solver
from riftlogic.rulebase.tables import Tables
from riftlogic.scenario.setup import recordings
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Deadline, Job, together
from riftlogic.solver.recent import Recent
from riftlogic.solver.workers import Task

_STATES_KEPT = 2_000


@dataclass(frozen=True)
class Shot:
    """Which moment: a test of the file, by its place there, after so many of its steps or else at its end."""

    source: Source
    test: int = 0
    steps: int | None = None
    edition: str | None = None
    why: bool = False


@dataclass(frozen=True)
class Scene:
    """`timeline` has the line and text of each step, and the board is that after `steps` of them.

    A new step replaces the lines `cut`, from the first to the last; at the end of a test there are none, and the last
    is the one before the first. It is None where a step would change other cases too.
    """

    problems: tuple[Problem, ...] = ()
    tests: tuple[str, ...] = ()
    test: int = 0
    result: TestResult | None = None
    editions: tuple[str, ...] = ()
    timeline: tuple[tuple[int, str], ...] = ()
    steps: int = 0
    picture: Picture | None = None
    events: tuple[Event, ...] = ()
    listing: Listing | None = None
    shortcuts: tuple[str, ...] = ()
    ways: int = 0
    cut: tuple[int, int] | None = None
    setup_end: int = 0
    zones: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Known:
    """`number` stands for the set-up and all the lines that led here."""

    number: int
    state: State
    assumed: tuple[Reason, ...] = ()


class Scenes:
    def __init__(self, choice: Choice | None = None, timeout: float = limits.TIMEOUT_SECONDS) -> None:
        self._choice, self._timeout = choice or Choice(), timeout
        self._known: Recent[Hashable, _Known] = Recent(_STATES_KEPT)
        self._made = 0

    def show(self, shot: Shot) -> Scene:
        planned = plan(shot.source, Purpose.SCENE, replace(self._choice, rules=shot.edition, regardless=True))
        tests = [test for part in planned.parts for test in _tests(part)]
        if planned.problems or not tests:
            nothing = Problem.of_file(
                shot.source.name, 'There is no scenario yet. Start one with: scenario "Its title"'
            )
            return Scene(tuple(planned.problems) or (nothing,))
        at = max(0, min(shot.test, len(tests) - 1))
        part, case, result = tests[at]
        scene = Scene(tests=tuple(each.title for _, _, each in tests), test=at, result=result)
        if isinstance(part, Results):
            return scene
        return jobs.run(self._shown(scene, shot, part, case), solver(part.law), Deadline(self._timeout))

    def why(self, shot: Shot, claim: str) -> Report:
        """The reasons for a claim at that moment."""
        run = self._run_until(shot)
        try:
            return self._report(Questioned(run, claims.read(claim, run.prepared()))) if run else Report((), ())
        except InputError as error:
            return Report((), error.problems)

    def answer(self, shot: Shot) -> Report:
        run = self._run_until(replace(shot, steps=None))
        return self._report(Answered(run)) if run else Report((), ())

    def _report(self, task: Task[Results]) -> Report:
        results = jobs.run(task.job(), solver(task.law), Deadline(self._timeout))
        return Report(tuple(results.tests), tuple(results.problems))

    def _run_until(self, shot: Shot) -> Run | None:
        """One test alone, cut off after so many steps."""
        planned = plan(shot.source, Purpose.CHECK, replace(self._choice, rules=shot.edition, regardless=True))
        tests = [test for part in planned.parts for test in _tests(part)]
        run, case, _ = tests[max(0, min(shot.test, len(tests) - 1))] if tests else (None, None, None)
        if not isinstance(run, Run):
            return None
        scenario = replace(run.scenario, cases=[case] if case else [])
        steps = [line.number for line in scenario.lines() if not isinstance(line.statement, Expectation)]
        if shot.steps is not None and shot.steps < len(steps):
            script = [line for line in scenario.lines() if line.number < steps[max(shot.steps, 0)]]
            scenario = replace(scenario, script=script, cases=[])
        return replace(run, scenario=scenario)

    def _shown(self, scene: Scene, shot: Shot, run: Run, case: Case | None) -> Job[Scene]:
        runner, scenario = run.runner(), run.scenario
        parts = [scenario.script, case.script if case else []]
        steps = [line for part in parts for line in part if not isinstance(line.statement, Expectation)]
        tables = runner.voice.cast.tables
        headers = [name.span.line for name in (scenario.game, scenario.mode, scenario.oldest_rules) if name]
        scene = replace(
            scene,
            editions=tuple(tables.edition_names),
            timeline=tuple((line.number, line.code) for line in steps),
            setup_end=max([scenario.line, *headers, *(line.number for line in scenario.setup)]),
            zones=_zones(tables, runner.voice.cast.battlefields),
        )
        start = yield from self._begun(run, runner)
        if isinstance(start, Results):
            return replace(scene, problems=tuple(start.problems), result=next(iter(start.tests), None))

        wanted = len(steps) if shot.steps is None else max(0, min(shot.steps, len(steps)))
        end = max([scene.setup_end, case.line if case else 0, *(line.number for part in parts for line in part)])
        stop = steps[wanted].number if wanted < len(steps) else end + 1
        known = yield from self._played(runner, start, parts, stop)
        verdict = known.state.verdict or {}
        while not known.state.ways:  # a line could not be played, so the board is the one before it
            stop = known.state.done[-1].number
            known = yield from self._played(runner, start, parts, stop)
        assert scene.result
        scene = replace(
            scene,
            result=replace(scene.result, **verdict, assumptions=known.assumed, searches=known.state.searches),
            steps=sum(line.number < stop for line in steps),
            cut=(stop, end) if not case or stop > case.line else None,
        )
        try:
            return (yield from _pictured(scene, runner, known.state, shot.why))
        except NoVerdict as cause:
            assert scene.result
            return replace(
                scene, result=replace(scene.result, **runner.undecided(cause, known.state.line or scenario.line))
            )

    def _begun(self, run: Run, runner: Runner) -> Job[_Known | Results]:
        scenario = run.scenario
        recording = recordings(scenario.lines(), runner.voice.cast.tables)
        key = (
            run.law,
            run.edition,
            run.cards,
            scenario.mode,
            recording,
            *((line.number, line.code) for line in scenario.setup),
        )
        if found := self._known.of([key]):
            return found[key]
        state = yield from runner.begin()
        if isinstance(state, State) and not state.ways:  # there is no board to show, since the set-up got no verdict
            return unrun(scenario, run.edition, **(state.verdict or {}))
        return state if isinstance(state, Results) else self._keep(key, state, ())

    def _played(self, runner: Runner, known: _Known, parts: Sequence[Sequence[Line]], stop: int) -> Job[_Known]:
        """The state before the line `stop`."""
        for lines in (each for part in parts for each in stretches([line for line in part if line.number < stop])):
            if not known.state.ways:
                break
            key = known.number, *((line.number, line.code) for line in lines)
            if found := self._known.of([key]):
                known = found[key]
                continue
            (state, assumed), cut = yield from jobs.watched(runner.assuming(runner.script(known.state, lines)))
            if cut:  # whatever the state says, such as that an earlier line failed
                state = replace(state, ways=[], verdict=runner.undecided(cut, lines[0].number))
            known = self._keep(key, state, tuple(dict.fromkeys((*known.assumed, *assumed))))
        return known

    def _keep(self, key: Hashable, state: State, assumed: tuple[Reason, ...]) -> _Known:
        self._made += 1
        known = _Known(self._made, state, assumed)
        if not (state.verdict and state.verdict["status"] == "undecided"):  # more time might decide it
            self._known.keep({key: known})
        return known


def _pictured(scene: Scene, runner: Runner, state: State, why: bool) -> Job[Scene]:
    assert scene.result
    engine, voice = replace(runner.engine, line=state.line), runner.voice
    ways = yield from engine.settle(state.ways, only_tacit=True)

    def picture() -> Job[Picture]:
        return Board(voice, ways[0].position, (yield from engine.look(ways[0].position))).picture()

    work: list[Job[object]] = [picture(), runner.assuming(runner.listing(state, why))]
    found: list[Any] = yield from together(work)
    board, (listed, assumed) = found
    waiting = any(way.draft for way in ways)
    shortcuts = {
        "resolve": board.chain,
        "resolve all": board.chain[1:],
        "finish showdown": any("Showdown" in part for part in board.stage),
    }
    return replace(
        scene,
        result=replace(scene.result, assumptions=tuple(dict.fromkeys((*scene.result.assumptions, *assumed)))),
        picture=board,
        events=tracing.latest(voice, ways[0], state.line) if state.line else (),
        listing=listed,
        shortcuts=tuple(name for name, fits in shortcuts.items() if fits and listed.legal and not waiting),
        ways=len(ways),
    )


def _tests(part: Run | Results) -> list[tuple[Run | Results, Case | None, TestResult]]:
    if isinstance(part, Results):
        return [(part, None, test) for test in part.tests]
    scenario = part.scenario
    cases: list[Case | None] = [*scenario.cases] or [None]
    blank = TestResult(scenario.file, scenario.title, None, part.edition, "passed", game=scenario.game_name)
    return [(part, case, replace(blank, case=case.title if case else None)) for case in cases]


def _zones(tables: Tables, fields: Sequence[str]) -> tuple[str, ...]:
    """Where a card can be put by its name alone. In a game of stand-ins, none can."""
    places = (f"{word} {field.title()}" for word in ("at", "hidden at") for field in fields)
    return (*tables.layout.zones, *places, "deck") if tables.cards else ()
