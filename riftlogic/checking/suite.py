"""Running whole files: reading them, recalling what is already known, and running the rest."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

import clingo
import lark

from riftlogic.base import cache, limits, resources
from riftlogic.base.errors import InputError, Problem, RuleBaseError, UnusedInput
from riftlogic.base.spelling import fold
from riftlogic.cardpool.report import OwnCards
from riftlogic.checking.plans import Choice, Plan, Run, plan
from riftlogic.checking.runner import Purpose, Results
from riftlogic.explain.results import TestResult
from riftlogic.language import source
from riftlogic.language.source import Source
from riftlogic.rulebase import loading, own_editions, proposals
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Deadline, Job, watched
from riftlogic.solver.workers import WorkerPool

Input = str | os.PathLike[str] | Source


@dataclass(frozen=True)
class Options:
    """How to run.

    `rules` is an edition, `"all"`, or None for the newest that each scenario allows. `jobs` is the number of worker
    processes; with 0, everything runs in this one. `progress` is told how many runs are done, and of how many.
    `cards` is one or more files of `card` blocks, or JSON or CSV exports, whose cards every scenario may use.
    `changes` is one or more `.lp` files that propose a rule change. `match` chooses tests by name, as `-k` does.
    `activity` is told how a long search is getting on.
    """

    rules: str | None = None
    jobs: int = 0
    cache: bool = True
    timeout: float = limits.TIMEOUT_SECONDS
    progress: Callable[[int, int], None] | None = None
    cards: Input | Sequence[Input] = ()
    changes: Input | Sequence[Input] = ()
    match: str = ""
    activity: Callable[[str], None] | None = None

    def pool(self) -> WorkerPool:
        return WorkerPool(self.jobs, Deadline(self.timeout), self.progress, self.activity)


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


@dataclass(frozen=True)
class Timed:
    """A run whose results always show that time ran out, if it did.

    A test that has its verdict may be cut short later, in its trace, its listing or its witness.
    """

    run: Run
    explained: bool = False  # whether a failure comes with its reasons

    @property
    def law(self) -> Law:
        return self.run.law

    def abandoned(self, why: str) -> Results:
        return self.run.abandoned(why)

    def job(self) -> Job[Results]:
        results, cut = yield from watched(self.run.job())
        if cut and not any(test.status == "undecided" and str(cut) in test.message for test in results.tests):
            return self.abandoned(str(cut))
        if self.explained and any(test.status == "failed" for test in results.tests):
            from riftlogic.checking.explaining import with_reasons  # only a failure pays for this import

            return (yield from with_reasons(self.run, results))
        return results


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
    pool = options.pool()
    try:
        choice = chosen(options)
    except InputError as error:
        return Report((), error.problems)
    files = [file for each in inputs for file in _open(each, purpose, choice, options.cache)]
    places = [(file, at) for file in files for at, part in enumerate(file.plan.parts) if isinstance(part, Run)]
    runs = [Timed(part, explained=True) for file in files for part in file.plan.parts if isinstance(part, Run)]
    with closing(pool.as_finished(runs)) as finished:
        for index, results in finished:
            file, at = places[index]
            file.plan.parts[at] = results
            file.remember_if_done()
    found = [file.results() for file in files]
    tests, problems = (test for each in found for test in each.tests), (p for each in found for p in each.problems)
    report = Report(tuple(tests), tuple(problems))
    if options.match and not report.tests and not report.problems:
        return Report((), (no_match(options.match),))
    return report


def planned(
    inputs: Iterable[Input], options: Options, purpose: Purpose = Purpose.CHECK
) -> tuple[list[Run | Results], list[Problem]]:
    """What some files call for, with nothing run and nothing recalled."""
    try:
        choice = chosen(options)
    except InputError as error:
        return [], list(error.problems)
    plans = [file.plan for each in inputs for file in _open(each, purpose, choice, remember=False)]
    parts, problems = [part for each in plans for part in each.parts], [p for each in plans for p in each.problems]
    return parts, problems or ([] if parts or not options.match else [no_match(options.match)])


def no_match(expression: str) -> Problem:
    return Problem.of_file("-k", f'No test matches "{expression}".')


def chosen(options: Options) -> Choice:
    """Read the cards and rule changes that the options name. Raises `InputError` for a mistake in them."""
    changes = tuple(each if isinstance(each, Source) else source.read(each) for each in several(options.changes))
    try:
        for game in {proposals.game_of(change) for change in changes} or {resources.FIRST_GAME}:
            loading.load(loading.law_of(game, changes))
    except RuleBaseError as error:
        if not changes:
            raise
        raise InputError([Problem.of_file(changes[-1].name, str(error))]) from None
    choice = Choice(options.rules, (), changes, options.match, of_editions=_cards_of_editions(changes, options.cache))
    return with_cards(choice, options.cards, options.cache)


def with_cards(choice: Choice, inputs: Input | Sequence[Input], remember: bool) -> Choice:
    """Raises `InputError` for a mistake in them."""
    given = load_cards(inputs, remember, choice.cards_in(choice.rules))
    if given.problems:
        raise InputError(given.problems)
    return replace(choice, cards=[*choice.cards, *given.cards])


def _cards_of_editions(changes: Sequence[Source], remember: bool) -> dict[str, tuple[Card, ...]]:
    """An erratum is only in the editions that build on its own. A new card is in all, but of a set that dates it."""
    tables = loading.load(loading.law_of(resources.FIRST_GAME, changes)).tables
    brought: list[tuple[str, Card]] = []
    for change in changes:
        if not (blocks := own_editions.card_blocks(change)):
            continue
        if not (edition := own_editions.defined_by(change)):
            warnings.warn(f"{change.name} defines no edition, so its cards are only a comment.", UnusedInput, 1)
            continue
        earlier = [card for _, card in brought]
        read, known = load_cards(blocks, remember, earlier), tables.with_cards(earlier).card_named
        if read.problems:
            raise InputError(read.problems)
        for card in read.cards:
            old = known.get(fold(card.name))
            brought.append((edition, replace(card, set=old.set if old else edition)))
    return {
        name: tuple(card for since, card in brought if since in edition.lineage or card.set == since)
        for name, edition in tables.editions.items()
        if brought
    }


def several(inputs: Input | Sequence[Input]) -> Sequence[Input]:
    return [inputs] if isinstance(inputs, str | os.PathLike | Source) else inputs


def sources(given: Input) -> Iterator[Source | InputError]:
    """The text of each file that an input stands for, or why it could not be read."""
    for each in [given] if isinstance(given, Source) else source.find(given):
        try:
            yield each if isinstance(each, Source) else source.read(each)
        except InputError as error:
            yield error


def no_scenario(given: Input) -> Problem:
    return Problem.of_file(given.name if isinstance(given, Source) else os.fspath(given), "No scenario was found here.")


def key(kind: str, text: Source, choice: Choice) -> str:
    """The name in the cache of a result. A card's id holds a hash of its facts."""
    cards = [(card.id, card.name, card.set, card.other_names) for card in choice.cards]
    return cache.key(kind, text, replace(choice, cards=()), cards, fingerprint())


def load_cards(inputs: Input | Sequence[Input], remember: bool = True, earlier: Sequence[Card] = ()) -> OwnCards:
    """The cards of some files, in order. A file may use the tokens of those before it."""
    found = OwnCards()
    for each in several(inputs):
        try:
            read = _cards_of(each, [*earlier, *found.cards], remember)
        except InputError as error:
            read = OwnCards(problems=list(error.problems))
        found.cards += read.cards
        found.problems += read.problems
        for note in read.notes:
            warnings.warn(note, UnusedInput, stacklevel=1)
    return found


def _cards_of(given: Input, before: Sequence[Card], remember: bool) -> OwnCards:
    """Only a run with new cards pays for loading the reader."""
    is_workbook = not isinstance(given, Source) and os.fspath(given).lower().endswith((".xlsx", ".xlsm"))
    if isinstance(given, Source):
        texts = [given]
    elif is_workbook:
        from riftlogic.cardpool import workbooks

        texts = workbooks.read(given)
    else:
        texts = [source.read(given)]
    name = cache.key("cards", texts, before, fingerprint())
    read: OwnCards | None = cache.load("results", name) if remember else None
    if read is None:
        from riftlogic.cardpool import own

        tables = loading.load().tables.with_cards(before)
        read = own.from_worksheets(texts, tables) if is_workbook else own.from_source(texts[0], tables)
        if remember:
            cache.store("results", name, read)
    return read


def _open(given: Input, purpose: Purpose, choice: Choice, remember: bool) -> list[_File]:
    files = [
        _file(each, purpose, choice, remember) if isinstance(each, Source) else _File(plan=Plan(list(each.problems)))
        for each in sources(given)
    ]
    if not any(file.plan.found or file.plan.problems for file in files):
        files.append(_File(plan=Plan([no_scenario(given)])))
    return files


def _file(text: Source, purpose: Purpose, choice: Choice, remember: bool) -> _File:
    name = key(purpose.value, text, choice) if remember else None
    if name and (known := cache.load("results", name)) is not None:
        return _File(None, Plan([], [known]))
    return _File(name, plan(text, purpose, choice))


def fingerprint() -> tuple[str, ...]:
    """Everything besides the file itself that a result depends on."""
    shipped = [(resources.RULES, "*.lp"), (resources.GRAMMAR, "*.lark"), (resources.PACKAGE, "*.py")]
    return (*(resources.digest(*each) for each in shipped), clingo.__version__, lark.__version__)
