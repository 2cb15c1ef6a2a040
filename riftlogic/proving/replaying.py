"""Finding a scenario in which a counterexample really happens."""

from collections.abc import Sequence
from dataclasses import dataclass

from clingo import Symbol

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict, RuleBaseError, Span
from riftlogic.base.terms import Term
from riftlogic.checking.plans import Choice, Run, plan
from riftlogic.checking.runner import Purpose, State
from riftlogic.checking.witnesses import file_text
from riftlogic.explain.steps import step_text
from riftlogic.game.drafts import Tree
from riftlogic.game.engine import Engine, Impossible
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import walk
from riftlogic.game.ways import Way
from riftlogic.language.source import Source
from riftlogic.language.syntax import Name
from riftlogic.proving import setups, theorems, watching
from riftlogic.proving.theorems import Theorem
from riftlogic.proving.watching import Step, Watch
from riftlogic.proving.worlds import World
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.scenario.cast import Cast
from riftlogic.solver.jobs import Job, OutOfTime, together

# How many pauses of the game are tried before the counterexample is given as a bare position.
PAUSES = 150
_LINES_TO_CONFIRM = 3


def simplest(world: World, *true: Symbol) -> list[Symbol]:
    """Of the models with these atoms, one that a game can easily reach, with the hints of play/staging.lp."""
    if not world.atoms("hard_to_stage", 1):
        hints = "\n".join(clause.text for clause in theorems.part("play/staging.lp"))
        world.add(f"{hints} #show set_up_with/1. #show worth_trying/1. #show hard_to_stage/1.")
    avoided: list[Symbol] = []
    model = world.model(*true) or []
    for hard in sorted(world.atoms("hard_to_stage", 1)):
        if without := world.model(*true, false=[*avoided, hard]) if hard in model else model:
            model = without
            avoided.append(hard)
    return world.smallest(*true, false=avoided)


@dataclass(frozen=True)
class _Line:
    """A line of play, and the steps that the game took for its last action."""

    way: Way
    said: tuple[str, ...]
    steps: list[Step]


@dataclass(frozen=True)
class Replay:
    theorem: Theorem
    law: Law
    edition: str

    def scenario(self, model: Sequence[Symbol], why: Sequence[str]) -> Job[str]:
        """A `.rift` file that has been run, and whose last step refutes the theorem for one of these reasons.

        It is empty if none was found.
        """
        tables = loading.load(self.law).tables
        start = Position(frozenset(str(atom.arguments[0]) for atom in model if atom.name == "set_up_with"))
        if not (PAUSES and setups.can_be_written(start, tables)):
            return ""
        if not (run := self._run(file_text([], self.theorem.name, setups.lines(start, tables, self.edition)))):
            return ""
        cast = run.prepared().setup.cast
        ids = {
            thing: real
            for thing, name in setups.names(start, tables).items()
            for real in cast.objects(cast.start, Name(name, Span(0)))[:1]
        }
        try:
            watch = Watch([self.theorem], self.law, {real: thing for thing, real in ids.items()})
        except RuleBaseError:
            return ""
        hinted = (terms.parse(str(atom.arguments[0])) for atom in model if atom.name == "worth_trying")
        roots = sorted((terms.substitute(root, ids) for root in hinted), key=terms.order)

        steps: list[Step] = []
        begun = yield from watching.recorded(run.runner().begin(), steps)
        level = [_Line(way, (), steps) for way in begun.ways] if isinstance(begun, State) else []
        seen: set[Way] = set()
        while level:
            for line, reason in _refuting(watch, level, why)[:_LINES_TO_CONFIRM]:
                for each in (setups.without_idle_cards(start, tables, line.said), start):
                    script = [
                        *setups.lines(each, tables, self.edition),
                        "",
                        *line.said,
                        f"# {' '.join(reason.split())}",
                    ]
                    text = file_text([], f"Against {self.theorem.name}", script)
                    if (yield from self._confirms(text, watch, reason)):
                        return text
            fresh = list({line.way: line for line in level if line.way not in seen}.values())
            del fresh[PAUSES - len(seen) :]
            seen.update(line.way for line in fresh)
            further = yield from together(_onward(cast, line, roots) for line in fresh)
            level = [line for lines in further for line in lines]
        return ""

    def _run(self, text: str) -> Run | None:
        planned = plan(Source("counterexample.rift", text), Purpose.CHECK, Choice(changes=self.law.changes))
        return next((part for part in planned.parts if isinstance(part, Run) and not planned.problems), None)

    def _confirms(self, text: str, watch: Watch, reason: str) -> Job[bool]:
        """Whether the file passes as `check` would run it, and the theorem falls on the way."""
        run = self._run(text)
        if run is None:
            return False
        steps: list[Step] = []
        results = yield from watching.recorded(run.job(), steps)
        passed = not results.problems and [test.status for test in results.tests] == ["passed"]
        return passed and any(
            each.why == reason for some in watch.breaches(watching.with_pauses(steps)) for each in some
        )


def _refuting(watch: Watch, level: Sequence[_Line], why: Sequence[str]) -> list[tuple[_Line, str]]:
    steps = [(line, step) for line in level for step in watching.with_pauses(line.steps)]
    found = zip(steps, watch.breaches([step for _, step in steps]), strict=True)
    return [(line, each.why) for (line, _), breaches in found for each in breaches if each.why in why]


def _onward(cast: Cast, line: _Line, roots: Sequence[Term]) -> Job[list[_Line]]:
    engine, way = Engine(cast.names), line.way
    try:
        if way.draft is None:
            choices = (yield from walk(Tree(way.position), list(roots), StatedChoices(), engine.labels)).legal
        else:
            choices = yield from engine.answers(way)
    except OutOfTime:
        raise
    except NoVerdict:
        return []
    found = yield from together(_after(engine, cast, line, choice) for choice in choices)
    return [each for lines in found for each in lines]


def _after(engine: Engine, cast: Cast, line: _Line, choice: Term) -> Job[list[_Line]]:
    steps: list[Step] = []
    try:
        ways = yield from watching.recorded(engine.play(line.way, choice), steps)
    except OutOfTime:
        raise
    except (NoVerdict, Impossible):
        return []
    said = step_text(cast, line.way.position, choice, line.way.draft)
    return [_Line(way, (*line.said, said), steps) for way in ways]
