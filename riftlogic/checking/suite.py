"""Running whole files: reading them, recalling what is already known, and running the rest."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import clingo
import lark

from riftlogic.base import cache, limits, resources
from riftlogic.base.errors import InputError, Problem
from riftlogic.cardpool.report import OwnCards
from riftlogic.checking import workers
from riftlogic.checking.plans import Plan, Run, plan
from riftlogic.checking.runner import Purpose, Results
from riftlogic.explain.results import TestResult
from riftlogic.language import source
from riftlogic.language.source import Source
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Deadline

Input = str | os.PathLike[str] | Source


@dataclass(frozen=True)
class Options:
    """How to run.

    `rules` is an edition, `"all"`, or None for the newest that each scenario allows. `jobs` is the number of worker
    processes; with 0, everything runs in this one. `progress` is told how many runs are done, and of how many.
    `cards` is one or more files of `card` blocks, or JSON or CSV exports, whose cards every scenario may use.
    """

    rules: str | None = None
    jobs: int = 0
    cache: bool = True
    timeout: float = limits.TIMEOUT_SECONDS
    progress: Callable[[int, int], None] | None = None
    cards: Input | Sequence[Input] = ()


@dataclass(frozen=True)
class Report:
    """The tests that were run, in file order, and the mistakes that kept others from running."""

    tests: tuple[TestResult, ...]
    problems: tuple[Problem, ...]

    @property
    def exit_status(self) -> int:
        """0 if all holds, 2 for bad input, else 1 for a failure, else 3 for no verdict."""
        statuses = {test.status for test in self.tests}
        return 2 if self.problems else 1 if "failed" in statuses else 3 if "undecided" in statuses else 0


@dataclass
class _File:
    key: str | None = None
    plan: Plan = field(default_factory=lambda: Plan([]))

    def results(self) -> Results:
        parts = [part for part in self.plan.parts if isinstance(part, Results)]
        problems = dict.fromkeys([*self.plan.problems, *(problem for part in parts for problem in part.problems)])
        ordered = sorted(problems, key=lambda problem: (problem.line, problem.column))
        if len(ordered) > (most := limits.PROBLEMS_PER_FILE):
            ordered[most:] = [Problem.of_file(ordered[0].file, f"I stopped reading at the limit of {most} errors.")]
        return Results([test for part in parts for test in part.tests], ordered)

    def remember_if_done(self) -> None:
        # A test left undecided might be decided with more time, so a file that has one is run again.
        if self.key and not any(isinstance(part, Run) for part in self.plan.parts):
            results = self.results()
            if all(test.status != "undecided" for test in results.tests):
                cache.store("results", self.key, results)


def run(inputs: Iterable[Input], purpose: Purpose, options: Options) -> Report:
    deadline = Deadline(options.timeout)
    given = load_cards(options.cards, options.cache)
    if given.problems:
        return Report((), tuple(given.problems))
    files = [file for each in inputs for file in _open(each, purpose, options, given.cards)]
    places = [(file, at) for file in files for at, part in enumerate(file.plan.parts) if isinstance(part, Run)]
    runs = [part for file in files for part in file.plan.parts if isinstance(part, Run)]
    finished = workers.in_workers(runs, deadline, options.jobs) if options.jobs else workers.in_process(runs, deadline)
    try:
        for done, (index, results) in enumerate(finished, 1):
            file, at = places[index]
            file.plan.parts[at] = results
            file.remember_if_done()
            if options.progress:
                options.progress(done, len(runs))
    finally:
        finished.close()
    found = [file.results() for file in files]
    return Report(
        tuple(test for each in found for test in each.tests), tuple(p for each in found for p in each.problems)
    )


def load_cards(inputs: Input | Sequence[Input], remember: bool = True, earlier: Sequence[Card] = ()) -> OwnCards:
    """The cards of some files, in order. A file may use the tokens of those before it."""
    found = OwnCards()
    for each in [inputs] if isinstance(inputs, str | os.PathLike | Source) else inputs:
        try:
            text = each if isinstance(each, Source) else source.read(each)
        except InputError as error:
            found.problems += error.problems
            continue
        before = [*earlier, *found.cards]
        key = cache.key("cards", text.name, text.text, before, _fingerprint())
        read: OwnCards | None = cache.load("results", key) if remember else None
        if read is None:
            from riftlogic.cardpool import own  # only a run with new cards pays for loading the reader

            read = own.from_source(text, loading.load().tables.with_cards(before))
            if remember:
                cache.store("results", key, read)
        found.cards += read.cards
        found.problems += read.problems
    return found


def _open(given: Input, purpose: Purpose, options: Options, cards: Sequence[Card]) -> list[_File]:
    files = []
    for each in [given] if isinstance(given, Source) else source.find(given):
        try:
            files.append(_file(each if isinstance(each, Source) else source.read(each), purpose, options, cards))
        except InputError as error:
            files.append(_File(plan=Plan(list(error.problems))))
    if not any(file.plan.parts or file.plan.problems for file in files):
        name = given.name if isinstance(given, Source) else os.fspath(given)
        files.append(_File(plan=Plan([Problem.of_file(name, "No scenario was found here.")])))
    return files


def _file(text: Source, purpose: Purpose, options: Options, cards: Sequence[Card]) -> _File:
    if not options.cache:
        return _File(None, plan(text, options.rules, purpose, cards))
    # A card's id holds a hash of its facts.
    named = [(card.id, card.name, card.set, card.other_names) for card in cards]
    key = cache.key(text.name, text.text, options.rules, purpose.value, named, _fingerprint())
    if (known := cache.load("results", key)) is not None:
        return _File(None, Plan([], [known]))
    return _File(key, plan(text, options.rules, purpose, cards))


def _fingerprint() -> tuple[str, ...]:
    """Everything besides the file itself that a result depends on."""
    shipped = [(resources.RULES, "*.lp"), (resources.GRAMMAR, "*.lark"), (resources.PACKAGE, "*.py")]
    return (*(resources.digest(*each) for each in shipped), clingo.__version__, lark.__version__)
