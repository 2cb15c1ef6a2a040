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
from riftlogic.proving import theorems
from riftlogic.proving.theorems import Theorem
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.scenario.cast import Cast
from riftlogic.solver.jobs import Job

Standing: TypeAlias = Literal["proved", "refuted", "vacuous", "undecided"]

# The heuristic leaves out whatever a counterexample can do without.
_QUESTION = """
refuted_here :- counterexample(_).
#heuristic holds(Fact) : could(Fact). [1, false]
#show. #show holds/1. #show does/2. #show counterexample/1.
"""


@dataclass(frozen=True)
class Counterexample:
    """A position, in words and as facts, and the step taken there, if any."""

    why: tuple[str, ...]
    board: tuple[str, ...]
    step: str
    facts: tuple[str, ...]


@dataclass(frozen=True)
class Verdict:
    rules: str
    status: Standing
    message: str = ""
    counterexample: Counterexample | None = None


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
    crew = options.crew()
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
        tasks += [_Task(theorem, law, editions)] if matches(options.match, theorem.name, theorem.statement) else []
    if not tasks and not problems:
        problems.append(Problem.of_file("prove", "No theorem was found."))
    known = {task: cache.load("results", task.key()) if options.cache else None for task in tasks}
    fresh = [task for task in known if known[task] is None]
    for task, result in zip(fresh, crew.results(fresh, at_once=1), strict=True):
        known[task] = result
        if options.cache and result.status != "undecided":
            cache.store("results", task.key(), result)
    return Proofs(tuple(filter(None, known.values())), tuple(problems))


def _files(given: Input) -> Iterable[Input]:
    return sorted(Path(given).glob("*.lp")) if not isinstance(given, Source) and os.path.isdir(given) else [given]


@dataclass(frozen=True)
class _Task:
    theorem: Theorem
    law: Law
    editions: tuple[str, ...]

    def key(self) -> str:
        theorem = replace(self.theorem, reads=frozenset())
        return cache.key(loading.key("theorem", self.law), theorem, self.editions, suite.fingerprint())

    def abandoned(self, why: str) -> TheoremResult:
        return self._result([Verdict(each, "undecided", f"No verdict: {why}.") for each in self.editions], ())

    def job(self) -> Job[TheoremResult]:
        control = clingo.Control(["--warn=none", "--heuristic=Domain"])
        control.add(theorems.program(self.theorem, self.law) + _QUESTION)
        control.ground([("base", [])])
        scope = sorted(atom.symbol.arguments for atom in control.symbolic_atoms.by_signature("in_scope", 2))
        verdicts = []
        for edition in self.editions:
            verdicts.append((yield from self._verdict(control, edition)))
        return self._result(verdicts, [text.string for _, text in scope])

    def _result(self, verdicts: Sequence[Verdict], scope: Sequence[str]) -> TheoremResult:
        theorem = self.theorem
        said = theorem.statement, theorem.assumptions, (*scope, *theorem.scope), theorem.examples
        return TheoremResult(theorem.name, theorem.file, *said, tuple(verdicts))

    def _verdict(self, control: clingo.Control, edition: str) -> Job[Verdict]:
        under = clingo.parse_term(f'holds(edition("{edition}"))')
        if model := _model(control, under, clingo.Function("refuted_here")):
            found = yield from self._counterexample(model, edition)
            return Verdict(edition, "refuted", " ".join(found.why), found)
        for example in self.theorem.examples:
            if not _model(control, under, clingo.Function("example", [clingo.String(example)])):
                return Verdict(edition, "vacuous", f"No position in scope is an example of this: {example}")
        return Verdict(edition, "proved")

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
        reasons = (atom.arguments[0] for atom in model if atom.name == "counterexample")
        why = tuple(each.string if each.type == clingo.SymbolType.String else str(each) for each in reasons)
        return Counterexample(why, board, step, tuple(f"holds({fact})." for fact in sorted(position.facts)))


def _model(control: clingo.Control, *true: clingo.Symbol) -> list[clingo.Symbol]:
    """An answer set in which these atoms are true, or nothing. An atom that grounding left out can never be."""
    atoms = [control.symbolic_atoms[symbol] for symbol in true]
    literals = [atom.literal for atom in atoms if atom is not None and atom.literal]
    if len(literals) < len(true):
        return []
    with control.solve(literals, yield_=True) as handle:
        model = handle.model()
        return list(model.symbols(shown=True)) if model else []
