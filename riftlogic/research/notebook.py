"""Positions as immutable values, for notebooks and programs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Mistake, NoVerdict, Problem
from riftlogic.checking import claims, suite
from riftlogic.checking.explaining import Questioned
from riftlogic.checking.plans import Run
from riftlogic.checking.runner import Purpose, Results, Runner, State, as_facts
from riftlogic.checking.suite import Input, Options
from riftlogic.explain.results import Explanation, Listing, Proof, Reason, Search
from riftlogic.explain.views import View, view_of
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.loose import Names
from riftlogic.language.source import Source, problem
from riftlogic.language.syntax import Line
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.scenario import vetting
from riftlogic.scenario.setup import recordings
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver
from riftlogic.solver.jobs import Deadline, Job

T = TypeVar("T")


class IllegalStep(ValueError):
    """A step is illegal, or an expectation does not hold. `proof` is there if a rule forbids it."""

    def __init__(self, step: str, message: str, reasons: tuple[Reason, ...] = (), proof: Proof | None = None) -> None:
        super().__init__(f"{step}: {message}")
        self.step, self.message, self.reasons, self.proof = step, message, reasons, proof


class Position:
    """A game at a pause. If steps left choices open, it stands for every way of making them.

    Two positions are equal if their games will go on alike, however they came about. Methods raise `InputError` for
    text that cannot be read, and `NoVerdict` where riftlogic cannot say.
    """

    __slots__ = ("_run", "_runner", "_state", "_timeout")

    def __init__(self, run: Run, runner: Runner, state: State, timeout: float = limits.TIMEOUT_SECONDS) -> None:
        """Use `riftlogic.position` to make one."""
        self._run, self._runner, self._state, self._timeout = run, runner, state, timeout

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Position of {self._run.scenario.title!r} after {len(self.steps())} steps>"

    def __str__(self) -> str:
        return "\n".join(self.board())

    @property
    def edition(self) -> str:
        return self._run.edition

    def steps(self) -> tuple[str, ...]:
        """The steps that led here from the set-up."""
        return tuple(line.code for line in self._state.done if not isinstance(line.statement, syntax.Expectation))

    def board(self) -> tuple[str, ...]:
        """The table in words, for the first of its ways."""
        return self._solve(self._runner.board(self._ways()[0]))

    def view(self, player: str) -> View:
        """The table as one player sees it, for the first of its ways."""
        voice, engine, ways = self._runner.voice, self._runner.engine, self._ways()
        position = ways[0].position
        if player.lower() not in voice.cast.players:
            raise ValueError(f"there is no player {player!r} in this game")
        facts = self._solve(engine.look(position)) | self._solve(engine.look(position, "sees"))
        return replace(view_of(player.lower(), voice, position, facts), ways=len(ways))

    def facts(self, way: int = 0) -> tuple[str, ...]:
        """One of its ways as ASP facts, for stock clingo."""
        return as_facts(self._ways()[way])

    def legal(self) -> tuple[str, ...]:
        """The next steps, as `riftlogic legal` lists them."""
        return self.listing().legal

    def listing(self, why: bool = False) -> Listing:
        return self._solve(self._runner.listing(self._state, why))

    def apply(self, *steps: str) -> "Position":
        """The position after these steps or shortcuts. Raises `IllegalStep`."""
        return self.after([self._line(step, at) for at, step in enumerate(steps)])

    def why_not(self, step: str) -> tuple[Reason, ...]:
        """Each rule that forbids a step, with the facts that make it apply. It is empty if the step is legal."""
        try:
            self.apply(step)
        except IllegalStep as illegal:
            return illegal.reasons or (Reason("", "", illegal.message),)
        return ()

    def why(self, claim: str) -> tuple[Explanation, ...]:
        """The reasons for a claim or a topic, as `riftlogic why` gives them: one explanation, or one for each side."""
        scenario = replace(self._run.scenario, script=list(self._state.done), cases=[])
        run = replace(
            self._run,
            scenario=replace(scenario, texts=scenario.texts | {each.number: each.text for each in scenario.script}),
        )
        (test,) = self._solve(Questioned(run, claims.read(claim, run.prepared())).job()).tests
        if not test.why:
            raise _no_verdict(test.message)
        return test.why

    def holds(self, expectation: str) -> bool:
        """Whether an expectation, without its `expect`, holds in every way."""
        return self._judged(expectation).verdict is None

    def search(self, condition: str, within: int = 1, force: str | None = None) -> Search:
        """Whether a condition is possible or, with `force`, whether that player can bring it about.

        It is `found` if that is so in every way. Its `witness` is the line or strategy, as a `.rift` file.
        """
        return self._judged(f"{f'{force} can force' if force else 'possible'} {condition} within {within}").searches[-1]

    def text(self) -> str:
        """A `.rift` file that ends in this position."""
        return self._runner.seer(self._state).script.text(self._run.scenario.title, None, [])

    def _ways(self) -> list[Way]:
        return self._solve(self._runner.engine.settle(self._state.ways, only_tacit=True))

    def after(self, script: Sequence[Line]) -> "Position":
        runner, state = self._played(script)
        if verdict := state.verdict:
            raise IllegalStep(verdict["step"], verdict["message"], verdict.get("reasons", ()), verdict.get("proof"))
        return Position(self._run, runner, state, self._timeout)

    def _solve(self, job: Job[T]) -> T:
        try:
            return jobs.run(jobs.whole(job), solver(self._run.law), Deadline(self._timeout))
        except NoVerdict as cause:
            raise _no_verdict(self._runner.undecided(cause, 0)["message"]) from None

    def _key(self) -> tuple[Any, ...]:
        return self._run.law, frozenset(self._state.ways)

    def _line(self, text: str, offset: int = 0) -> Line:
        number = max([*self._run.scenario.texts, *(line.number for line in self._state.done[-1:])]) + 1 + offset
        try:
            statement, _ = Names.of(self._run.scenario, self._runner.voice.cast.tables.card_named).read(
                text, number, self._run.law.game
            )
            if not isinstance(statement, syntax.Statement):
                raise InputError([Problem.of_file("<step>", "This is not a step, a shortcut or an expectation.")])
            line = Line(number, text, text.strip(), statement)
            mistakes = list(vetting.vet(line, self._runner.voice.cast, alone=False))
        except Mistake as mistake:
            mistakes = [mistake]
        if mistakes:
            raise InputError(problem("<step>", text, replace(each.span, line=1), each.message) for each in mistakes)
        return line

    def _judged(self, expectation: str) -> State:
        return self._played([self._line(f"expect {expectation}")])[1]

    def _played(self, script: Sequence[Line]) -> tuple[Runner, State]:
        if more := set(recordings(script, self._runner.voice.cast.tables)) - self._state.ways[0].position.facts:
            recording = begun(replace(self._run, facts=(*self._run.facts, *more)), self._timeout)
            return recording._played([*self._state.done, *script])
        runner = self._runner.knowing(script)
        state = self._solve(runner.script(self._state, script))
        if state.verdict and state.verdict["status"] == "undecided":
            raise _no_verdict(state.verdict["message"])
        return runner, state


@lru_cache(maxsize=4)
def solver(law: Law) -> BatchSolver:
    return BatchSolver(loading.load(law).program)


def begun(run: Run, timeout: float = limits.TIMEOUT_SECONDS) -> Position:
    """The position after a scenario's set-up."""
    runner = run.runner()
    state = jobs.run(runner.begin(), solver(run.law), Deadline(timeout))
    if isinstance(state, State):
        return Position(run, runner, state, timeout)
    raise failure(state)


def failure(results: Results) -> Exception:
    """Why a scenario has no position."""
    if results.problems:
        return InputError(results.problems)
    return _no_verdict(results.tests[0].message or "its set-up is impossible, as it expects")


def positions(given: Input, options: Options) -> list[Position]:
    is_text = isinstance(given, str) and "\n" in given
    parts, problems = suite.planned([Source("<text>", str(given)) if is_text else given], options, Purpose.CHECK)
    if problems:
        raise InputError(problems)
    found = []
    for part in parts:
        if isinstance(part, Results):
            raise failure(part)
        common = begun(part, options.timeout).after(part.scenario.script)
        found += [common.after(case.script) for case in part.scenario.cases] or [common]
    return found


def _no_verdict(message: str) -> NoVerdict:
    return NoVerdict(message.removeprefix("No verdict: ").removesuffix("."))
