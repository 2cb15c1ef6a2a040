"""One moment of one test, from the text of its file: the board, what may be done, and where a new line would go.

The state after each line is kept, so a line added to a long scenario costs no more than the first.
"""

import contextlib
import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from riftlogic.base import limits, terms
from riftlogic.base.errors import InputError, Mistake, NoVerdict, Problem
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
from riftlogic.workbench import clicking, laying
from riftlogic.workbench.clicking import Step, Thing
from riftlogic.workbench.laying import Layout, Table

_STATES_KEPT = 2_000
_MORE_ZONES = ("runes", "rune_deck", "pool", "played", "scored")
_NO_SCENARIO = "There is no scenario yet. Add a card to the set-up, or type one."
_CHANGES: dict[str, Callable[..., None]] = {
    change.__name__: change
    for change in (Table.add, Table.remove, Table.move, Table.change, Table.attach, Table.name, Table.say)
}

_Test: TypeAlias = tuple[Run | Results, Case | None, TestResult]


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
    layout: Layout | None = None
    things: dict[str, Thing] = field(default_factory=dict)
    actions: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """How a whole test ends. `heading` is the line of its `case` or `scenario`."""

    heading: int
    status: str
    line: int | None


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
        tests, problems = self._tests(shot)
        if problems or not tests:
            return Scene(tuple(problems) or (Problem.of_file(shot.source.name, _NO_SCENARIO),))
        at = max(0, min(shot.test, len(tests) - 1))
        part, case, result = tests[at]
        scene = Scene(tests=tuple(each.title for _, _, each in tests), test=at, result=result)
        if isinstance(part, Results):
            return scene
        return jobs.run(self._shown(scene, shot, part, case), solver(part.law), Deadline(self._timeout))

    def verdicts(self, shot: Shot) -> list[Verdict]:
        """Of every test of the file."""
        found = []
        for part, case, result in self._tests(shot)[0]:
            if isinstance(part, Run):
                result = jobs.run(self._verdict(part, case, result), solver(part.law), Deadline(self._timeout))
            heading = case.line if case else part.scenario.line if isinstance(part, Run) else 0
            found.append(Verdict(heading, result.status, result.line))
        return found

    def edited(self, shot: Shot, change: dict[str, Any]) -> str:
        """The text with one change to a test's set-up. Raises `InputError` if that would bring a mistake into it."""
        if self._tests(shot) == ([], []):
            shot = replace(
                shot, source=replace(shot.source, text=f'{shot.source.text}\nscenario "A new scenario"\n'.lstrip())
            )
        run = self._run(shot, alone=False)
        table, arguments = Table(shot.source, run.prepared()), dict(change)
        try:
            _CHANGES[arguments.pop("do")](table, **arguments)
            after = replace(shot, source=replace(shot.source, text=table.text()))
        except Mistake as mistake:
            raise InputError([Problem.of_file("change", mistake.message)]) from None
        except (KeyError, IndexError, TypeError, AttributeError):
            raise InputError([Problem.of_file("change", "This is no change to a set-up.")]) from None
        tests, problems = self._tests(after)
        if problems:
            raise InputError(problems)
        changed = tests[min(shot.test, len(tests) - 1)]
        if not isinstance(changed[0], Run):
            raise InputError([Problem.of_file("change", changed[2].message)])
        start = jobs.run(self._begun(changed[0], changed[0].runner()), solver(run.law), Deadline(self._timeout))
        if isinstance(start, Results) and start.problems:
            raise InputError(start.problems)
        return after.source.text

    def why(self, shot: Shot, claim: str, thing: str = "") -> Report:
        """The reasons for a claim at that moment, about one `thing` if that is given."""
        try:
            run = _until(self._run(shot), shot.steps)
            asked = claims.read(claim, run.prepared())
        except InputError as error:
            return Report((), error.problems)
        is_plain = re.fullmatch(r"[a-z][a-z0-9_(),]{0,200}", thing)
        return self._report(Questioned(run, claims.about(asked, terms.parse(thing)) if is_plain else asked))

    def answer(self, shot: Shot) -> Report:
        try:
            return self._report(Answered(self._run(shot)))
        except InputError as error:
            return Report((), error.problems)

    def tables(self, shot: Shot) -> Tables | None:
        """With the cards that a test defines."""
        with contextlib.suppress(InputError):
            return self._run(shot).prepared().setup.cast.tables
        return None

    def _report(self, task: Task[Results]) -> Report:
        results = jobs.run(task.job(), solver(task.law), Deadline(self._timeout))
        return Report(tuple(results.tests), tuple(results.problems))

    def _tests(self, shot: Shot) -> tuple[list[_Test], list[Problem]]:
        planned = plan(shot.source, Purpose.SCENE, replace(self._choice, rules=shot.edition, regardless=True))
        return [test for part in planned.parts for test in _tests(part)], planned.problems

    def _run(self, shot: Shot, alone: bool = True) -> Run:
        """That of a test, with or without its scenario's other cases. Raises `InputError` if it cannot be run."""
        tests, problems = self._tests(shot)
        if problems or not tests:
            raise InputError(problems or [Problem.of_file(shot.source.name, _NO_SCENARIO)])
        run, case, result = tests[max(0, min(shot.test, len(tests) - 1))]
        if not isinstance(run, Run):
            raise InputError([Problem.of_file(shot.source.name, result.message)])
        return replace(run, scenario=replace(run.scenario, cases=[case])) if case and alone else run

    def _verdict(self, run: Run, case: Case | None, blank: TestResult) -> Job[TestResult]:
        runner = run.runner()
        start = yield from self._begun(run, runner)
        if isinstance(start, Results):
            return next(iter(start.tests), replace(blank, status="failed"))
        parts = [run.scenario.script, case.script if case else []]
        known = yield from self._played(runner, start, parts, max(run.scenario.texts) + 1)
        return replace(blank, **(known.state.verdict or {}))

    def _shown(self, scene: Scene, shot: Shot, run: Run, case: Case | None) -> Job[Scene]:
        runner, scenario = run.runner(), run.scenario
        parts = [scenario.script, case.script if case else []]
        steps = [line for part in parts for line in part if not isinstance(line.statement, Expectation)]
        tables = runner.voice.cast.tables
        first = min([*(line.number for line in scenario.lines()), *(each.line for each in scenario.cases)], default=0)
        prepared = run.prepared()
        scene = replace(
            scene,
            editions=tuple(tables.edition_names),
            timeline=tuple((line.number, line.code) for line in steps),
            setup_end=max((line for line in scenario.texts if not first or line < first), default=0),
            zones=_zones(tables, runner.voice.cast.battlefields),
            layout=laying.layout(prepared) if tables.cards else None,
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
            return (yield from _pictured(scene, runner, known.state, shot.why, Table(shot.source, prepared)))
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


def _pictured(scene: Scene, runner: Runner, state: State, why: bool, table: Table) -> Job[Scene]:
    assert scene.result
    engine, voice = replace(runner.engine, line=state.line), runner.voice
    ways = yield from engine.settle(state.ways, only_tacit=True)

    def picture() -> Job[Picture]:
        return Board(voice, ways[0].position, (yield from engine.look(ways[0].position))).picture()

    work: list[Job[object]] = [picture(), runner.assuming(runner.listing(state, why))]
    found: list[Any] = yield from together(work)
    board, (listed, assumed) = found
    things = clicking.things(table, voice, ways[0])
    actions = yield from clicking.steps(table, engine, voice, ways[0], things, listed.legal)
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
        things=things,
        actions=tuple(actions),
    )


def _until(run: Run, steps: int | None) -> Run:
    """A test, cut off after so many steps."""
    lines = run.scenario.lines()
    numbers = [line.number for line in lines if not isinstance(line.statement, Expectation)]
    if steps is None or steps >= len(numbers):
        return run
    script = [line for line in lines if line.number < numbers[max(steps, 0)]]
    return replace(run, scenario=replace(run.scenario, script=script, cases=[]))


def _tests(part: Run | Results) -> list[_Test]:
    if isinstance(part, Results):
        return [(part, None, test) for test in part.tests]
    scenario = part.scenario
    cases: list[Case | None] = [*scenario.cases] or [None]
    blank = TestResult(scenario.file, scenario.title, None, part.edition, "passed", game=scenario.game_name)
    return [(part, case, replace(blank, case=case.title if case else None)) for case in cases]


def _zones(tables: Tables, fields: Sequence[str]) -> tuple[str, ...]:
    """Where a card can be put by its name alone. In a game of stand-ins, none can."""
    places = (f"{word} {field.title()}" for word in ("at", "hidden at") for field in fields)
    others = (zone.replace("_", " ") for zone in [*_MORE_ZONES, *tables.layout.same, *tables.layout.set_aside])
    return (
        (*tables.layout.zones, *places, "deck", *others, *(f"battlefield {each.title()}" for each in fields))
        if tables.cards
        else ()
    )
