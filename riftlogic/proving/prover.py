"""Asking clingo for a counterexample to each theorem, under each edition."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeAlias

import clingo

from riftlogic.base import cache, resources, terms
from riftlogic.base.errors import InputError, Problem
from riftlogic.checking import suite
from riftlogic.checking.matching import matches
from riftlogic.checking.suite import Input, Options
from riftlogic.explain.board import Board
from riftlogic.explain.phrases import Voice
from riftlogic.explain.steps import step_text
from riftlogic.game.engine import Engine
from riftlogic.game.position import Position
from riftlogic.language import source
from riftlogic.language.source import Source
from riftlogic.proving import replaying, theorems, watching
from riftlogic.proving.gaps import Gap
from riftlogic.proving.inquiry import Inquiry
from riftlogic.proving.replaying import Replay
from riftlogic.proving.theorems import Theorem
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.scenario.cast import Cast
from riftlogic.solver.jobs import Deadline, Job, OutOfTime

Standing: TypeAlias = Literal["proved", "refuted", "vacuous", "undecided"]


@dataclass(frozen=True)
class Counterexample:
    """A position, in words and as facts, and the step taken there, if any.

    `scenario` is a `.rift` file whose last step refutes the theorem in the same way. It is empty if none was found.
    """

    why: tuple[str, ...]
    board: tuple[str, ...]
    step: str
    facts: tuple[str, ...]
    scenario: str = ""


@dataclass(frozen=True)
class Verdict:
    """`gaps` are the rules of the theorem or of a proposal that cannot arise in the theorem's world."""

    rules: str
    status: Standing
    message: str = ""
    counterexample: Counterexample | None = None
    gaps: tuple[Gap, ...] = ()


@dataclass(frozen=True)
class TheoremResult:
    name: str
    file: str
    statement: str
    assumptions: tuple[str, ...]
    scope: tuple[str, ...]
    examples: tuple[str, ...]
    editions: tuple[Verdict, ...]

    @property
    def status(self) -> Standing:
        worst_first: tuple[Standing, ...] = ("refuted", "vacuous", "undecided", "proved")
        return min((each.status for each in self.editions), key=worst_first.index)


@dataclass(frozen=True)
class Proofs:
    theorems: tuple[TheoremResult, ...]
    problems: tuple[Problem, ...]

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 1 if a theorem is refuted or vacuous, else 3 if one is undecided, else 0."""
        statuses = {each.status for each in self.theorems}
        return 2 if self.problems else 1 if statuses & {"refuted", "vacuous"} else 3 if "undecided" in statuses else 0


def prove(inputs: Sequence[Input], options: Options) -> Proofs:
    pool = options.pool()
    try:
        law = loading.law_of(resources.FIRST_GAME, suite.chosen(options).changes)
    except InputError as error:
        return Proofs((), error.problems)
    tables = loading.load(law).tables
    editions = (options.rules,) if options.rules in tables.editions and options.rules else tuple(tables.edition_names)
    tasks = []
    problems: list[Problem] = []
    for file in [each for given in inputs for each in _files(given)] if inputs else theorems.shipped():
        try:
            theorem = theorems.read(file if isinstance(file, Source) else source.read(file), law)
        except InputError as error:
            problems += error.problems
            continue
        tasks += (
            [_Task(theorem, law, editions, pool.deadline)]
            if matches(options.match, theorem.name, theorem.statement)
            else []
        )
    if not tasks and not problems:
        problems.append(Problem.of_file("prove", "No theorem was found."))
    known = {task: cache.load("results", task.key()) if options.cache else None for task in tasks}
    fresh = [task for task in known if known[task] is None]
    for task, (result, finished) in zip(fresh, pool.results(fresh, at_once=1), strict=True):
        known[task] = result
        if options.cache and finished:
            cache.store("results", task.key(), result)
    return Proofs(tuple(filter(None, known.values())), tuple(problems))


def _files(given: Input) -> Iterable[Input]:
    return sorted(Path(given).glob("*.lp")) if not isinstance(given, Source) and os.path.isdir(given) else [given]


@dataclass(frozen=True)
class _Task:
    """Its result comes with whether it was finished, as only then may it be remembered."""

    theorem: Theorem
    law: Law
    editions: tuple[str, ...]
    deadline: Deadline

    def key(self) -> str:
        theorem = replace(self.theorem, reads=frozenset(), clauses=())
        places = [clause.line for clause in self.theorem.clauses], [change.name for change in self.law.changes]
        return cache.key(loading.key("theorem", self.law), theorem, places, self.editions, suite.fingerprint())

    def abandoned(self, why: str) -> tuple[TheoremResult, bool]:
        return self._result({}, (), why), False

    def job(self) -> Job[tuple[TheoremResult, bool]]:
        """The verdicts come first, so that looking for scenarios cannot use up their time."""
        verdicts: dict[str, Verdict] = {}
        models: dict[str, list[clingo.Symbol]] = {}
        inquiry = None
        try:
            inquiry = Inquiry(self.theorem, self.law, self.deadline)
            for edition in self.editions:
                if refuted := inquiry.refutation(edition):
                    models[edition] = replaying.simplest(refuted.world, *refuted.atoms)
                    found = yield from self._counterexample(models[edition], edition)
                    verdicts[edition] = Verdict(edition, "refuted", " ".join(found.why), found)
                else:
                    verdicts[edition] = self._unrefuted(inquiry, edition)
            for edition, model in models.items():
                verdicts[edition] = yield from self._replayed(verdicts[edition], model)
        except OutOfTime as cause:
            return self._result(verdicts, inquiry.scope() if inquiry else (), str(cause)), False
        return self._result(verdicts, inquiry.scope()), True

    def _result(self, verdicts: dict[str, Verdict], scope: Sequence[str], why_not_all: str = "") -> TheoremResult:
        theorem = self.theorem
        said = theorem.statement, theorem.assumptions, (*scope, *theorem.scope), theorem.examples
        every = [
            verdicts.get(each, Verdict(each, "undecided", f"No verdict: {why_not_all}.")) for each in self.editions
        ]
        return TheoremResult(theorem.name, theorem.file, *said, tuple(every))

    def _unrefuted(self, inquiry: Inquiry, edition: str) -> Verdict:
        gaps = tuple(inquiry.gaps)
        for example in self.theorem.examples:
            if not inquiry.has_example(edition, example):
                return Verdict(edition, "vacuous", f"No position in scope is an example of this: {example}", gaps=gaps)
        if gaps:
            message = "No verdict: no counterexample is in scope, but some rules could not be tried there."
            return Verdict(edition, "undecided", " ".join([message, *map(str, gaps)]), gaps=gaps)
        return Verdict(edition, "proved")

    def _replayed(self, verdict: Verdict, model: Sequence[clingo.Symbol]) -> Job[Verdict]:
        assert verdict.counterexample
        scenario = yield from Replay(self.theorem, self.law, verdict.rules).scenario(model, verdict.counterexample.why)
        return replace(verdict, counterexample=replace(verdict.counterexample, scenario=scenario))

    def _counterexample(self, model: Sequence[clingo.Symbol], edition: str) -> Job[Counterexample]:
        position = Position(frozenset(str(atom.arguments[0]) for atom in model if atom.name == "holds"))
        tables = loading.load(self.law).tables
        cast = Cast(tables, position.rows("mode")[0][0])
        cast.given = {place: place.title() for place in cast.battlefields}
        cast.stand_ins = {
            thing: str(thing).title() for thing, (card, _) in position.objects.items() if card == "stand_in"
        }
        voice = Voice(cast, tables.editions[edition], {})
        board = Board(voice, position, (yield from Engine(cast.names).look(position))).lines()
        actions = [terms.parse(str(atom.arguments[1])) for atom in model if atom.name == "does"]
        steps = [step_text(cast, position, action) for action in actions if terms.arguments(action)]
        step = (
            steps[0]
            if steps
            else ""
            if position.task == "await"
            else f"The game carries out {terms.show(position.task)}"
        )
        why = tuple(watching.in_words(str(atom.arguments[0])) for atom in model if atom.name == "counterexample")
        return Counterexample(why, board, step, tuple(f"holds({fact})." for fact in sorted(position.facts)))
