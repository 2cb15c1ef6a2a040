"""`why` and `answer` for whole files."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from riftlogic.base.errors import InputError, Problem
from riftlogic.checking import claims, suite
from riftlogic.checking.answering import Answered
from riftlogic.checking.explaining import Questioned
from riftlogic.checking.plans import Run
from riftlogic.checking.runner import Results
from riftlogic.checking.suite import Input, Options, Report
from riftlogic.solver.workers import Task


def answer(inputs: Iterable[Input], options: Options) -> Report:
    return _run(*suite.planned(inputs, options), Answered, options)


def why(given: Input, claim: str, at: int | None, options: Options) -> Report:
    """Of several scenarios, those are passed over that lack what the claim names."""
    parts, problems = suite.planned([given], options)
    if at is not None and not problems:
        parts = [
            replace(part, scenario=cut)
            for part in parts
            if isinstance(part, Run) and (cut := part.scenario.through(at))
        ]
        problems = [] if parts else [Problem.of_file("--at", f"Line {at} is in no test that could be run.")]
    asked: dict[int, claims.Asked] = {}
    refusals: list[Problem] = []
    for run in (part for part in parts if isinstance(part, Run)):
        try:
            asked[id(run)] = claims.read(claim, run.prepared())
        except InputError as error:
            refusals += error.problems
    kept = [part for part in parts if isinstance(part, Results) or id(part) in asked]
    problems += [] if asked else refusals[:1]
    return _run(kept, problems, lambda run: Questioned(run, asked[id(run)], at), options)


def _run(
    parts: list[Run | Results], problems: list[Problem], task: Callable[[Run], Task[Results]], options: Options
) -> Report:
    solved = iter(options.pool().results([task(part) for part in parts if isinstance(part, Run)]))
    found = [next(solved) if isinstance(part, Run) else part for part in parts]
    problems = [*problems, *(problem for each in found for problem in each.problems)]
    return Report(tuple(test for each in found for test in each.tests), tuple(dict.fromkeys(problems)))
