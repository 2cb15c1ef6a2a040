"""Running rulings under two editions, and finding where and why their outcomes differ.

A change is responsible if undoing it alone under the one edition, or making it alone under the other, moves the
outcome.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from riftlogic.base import cache
from riftlogic.base.errors import InputError, Problem
from riftlogic.checking import suite
from riftlogic.checking.plans import Choice, Run, plan
from riftlogic.checking.runner import Purpose, Results
from riftlogic.checking.suite import Input, Options, Timed
from riftlogic.explain.results import TestResult, TracedStep
from riftlogic.language.source import Source
from riftlogic.language.syntax import Cannot, Expectation, InvalidSetup
from riftlogic.regression import causes, caveats
from riftlogic.regression.causes import Cause as Cause
from riftlogic.rulebase import loading, own_editions
from riftlogic.solver.workers import WorkerPool


@dataclass(frozen=True)
class Divergence:
    """The first line after which the two games differ, and what is so in only the first or only the second.

    `line` is 0 if the search for it was cut short.
    """

    line: int
    step: str
    only: tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True)
class Difference:
    """`cut_short` says where the search for the parting or the causes got no verdict, so that they may be missing.

    `ruling` is the question that its scenario answers or, failing that, its source or its title.
    """

    before: TestResult
    after: TestResult
    parting: Divergence
    causes: tuple[Cause, ...]
    cut_short: tuple[str, ...] = ()
    ruling: str = ""


@dataclass(frozen=True)
class RestatedRule:
    """A test that holds under both editions, by a rule that one of them leaves to rulings and gives no number."""

    test: TestResult
    name: str
    numbers: tuple[str, str]
    text: str


@dataclass(frozen=True)
class Comparison:
    """`same` counts the tests with one outcome. `uncompared` has those that one edition skips or leaves undecided.

    `failing` has those of the `same` that fail at one line under both, so that nothing after it was compared.
    `cut_short` says what else got no verdict, and `caveats` what the options kept the comparison from showing.
    The second side is `amended` if a proposal or errata were laid over it.
    """

    differences: tuple[Difference, ...] = ()
    same: int = 0
    uncompared: tuple[TestResult, ...] = ()
    problems: tuple[Problem, ...] = ()
    footings: tuple[RestatedRule, ...] = ()
    failing: tuple[TestResult, ...] = ()
    cut_short: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    amended: bool = False
    cards: frozenset[str] = frozenset()  # the ids of the user's cards that the second side used

    @property
    def complete(self) -> bool:
        """Whether everything that was run got a verdict."""
        undecided = any(test.status == "undecided" for test in self.uncompared)
        return not (undecided or self.cut_short or any(each.cut_short for each in self.differences))

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 1 if a ruling changes, else 3 if something got no verdict, else 0."""
        return 2 if self.problems else 1 if self.differences else 0 if self.complete else 3

    def __add__(self, other: "Comparison") -> "Comparison":
        return Comparison(
            self.differences + other.differences,
            self.same + other.same,
            self.uncompared + other.uncompared,
            self.problems + other.problems,
            self.footings + other.footings,
            self.failing + other.failing,
            self.cut_short + other.cut_short,
            self.caveats + other.caveats,
            self.amended or other.amended,
            self.cards | other.cards,
        )


@dataclass
class _Pair:
    """One scenario under both editions."""

    file: int
    runs: tuple[Run, Run]
    tests: list[tuple[TestResult, TestResult]] = field(default_factory=list)
    causes: dict[int, list[Cause]] = field(default_factory=dict)  # for each test that differs
    untried: dict[int, dict[str, str]] = field(default_factory=dict)  # the changes that got no verdict there, and why


def compare(
    first: str, second: str, inputs: Iterable[Input], options: Options, errata: Input | Sequence[Input] = ()
) -> Comparison:
    """Proposed changes and errata are laid over the second edition only."""
    pool = options.pool()
    try:
        both = replace(suite.chosen(replace(options, rules=second)), regardless=True)
        choice = suite.with_cards(both, errata, options.cache)
        plain = replace(both, rules=first, changes=tuple(filter(own_editions.defined_by, both.changes)))
        loading.load(loading.law_of(loading.PLAIN.game, plain.changes))
    except InputError as error:
        return Comparison(problems=error.problems)
    kind = f"diff {first} {len(both.cards)}"
    found: list[Comparison] = []
    keys: dict[int, str] = {}
    pairs: list[_Pair] = []
    for given in inputs:
        texts, before = list(suite.sources(given)), len(found)
        for text in texts:
            if isinstance(text, InputError):
                found.append(Comparison(problems=text.problems))
            elif options.cache and (known := cache.load("results", suite.key(kind, text, choice))):
                found.append(known)
            else:
                keys[len(found)] = suite.key(kind, text, choice)
                found.append(_planned(text, plain, choice, len(found), pairs))
        if not (choice.match or any(pair.file >= before for pair in pairs) or set(found[before:]) - {Comparison()}):
            found.append(Comparison(problems=(suite.no_scenario(given),)))
    for file, comparison in _solved(pairs, pool):
        found[file] += comparison
    for file, name in keys.items():
        if options.cache and found[file].complete:
            cache.store("results", name, found[file])
    total = sum(found, Comparison())
    if choice.match and total == Comparison():
        return Comparison(problems=(suite.no_match(choice.match),))
    amended = (plain.changes, plain.cards) != (choice.changes, choice.cards)
    return replace(total, caveats=tuple(caveats.of_choices(plain, choice, total.cards)), amended=amended)


def between(runs: Sequence[tuple[Run, Run]], pool: WorkerPool) -> list[Comparison]:
    """The comparison of each pair of runs."""
    found = [Comparison() for _ in runs]
    for at, comparison in _solved([_Pair(at, pair) for at, pair in enumerate(runs)], pool):
        found[at] += comparison
    return found


def _planned(text: Source, first: Choice, choice: Choice, file: int, pairs: list[_Pair]) -> Comparison:
    """What is known of a file before anything is run. What must be run is added to `pairs`."""
    new = plan(text, Purpose.CHECK, choice)
    old = plan(text, Purpose.CHECK, first)
    known = Comparison(problems=tuple(dict.fromkeys(new.problems + old.problems)))
    unmatched = {_line(part): part for part in old.parts if isinstance(part, Run)}
    unrun = [*_unrun(old.parts).items(), *_unrun(new.parts).items()]
    skipped = dict(sorted(unrun, key=lambda each: each[1].status == "undecided"))
    pairs += [
        _Pair(file, (unmatched[_line(run)], run))
        for run in new.parts
        if isinstance(run, Run) and _line(run) in unmatched
    ]
    used = (
        card.id for pair in pairs if pair.file == file for card in pair.runs[1].prepared().setup.cards if card.facts
    )
    return known + Comparison(uncompared=tuple(skipped.values()), cards=frozenset(used if choice.cards else ()))


def _line(run: Run) -> int:
    return run.scenario.line


def _unrun(parts: Sequence[Run | Results]) -> dict[tuple[str, int], TestResult]:
    """The tests that need no run, each by its title and by how many before it have that title."""
    seen: Counter[str] = Counter()
    found = {}
    for part in parts:
        for test in (part if isinstance(part, Results) else part.abandoned("")).tests:
            seen[test.title] += 1
            if isinstance(part, Results):
                found[test.title, seen[test.title]] = test
    return found


def _results(runs: Iterable[Run], pool: WorkerPool) -> list[Results]:
    return pool.results(list(map(Timed, runs)))


def _undecided(tests: Iterable[TestResult]) -> TestResult | None:
    return next((test for test in tests if test.status == "undecided"), None)


def _solved(pairs: Sequence[_Pair], pool: WorkerPool) -> Iterable[tuple[int, Comparison]]:
    results = iter(_results((run for pair in pairs for run in pair.runs), pool))
    for pair in pairs:
        old, new = next(results), next(results)
        pair.tests = list(zip(old.tests, new.tests, strict=False))
        undecided = list(map(_undecided, pair.tests))
        outcomes = {at: set(map(_outcome, both)) for at, both in enumerate(pair.tests) if not undecided[at]}
        pair.causes = {at: [] for at, each in outcomes.items() if len(each) > 1}
        same = [pair.tests[at][1] for at in outcomes if at not in pair.causes]
        problems = tuple(dict.fromkeys(old.problems + new.problems))
        failing = tuple(test for test in same if test.status == "failed")
        yield pair.file, Comparison((), len(same), tuple(filter(None, undecided)), problems, failing=failing)
    yield from _restated_rules(pairs, pool)
    changed = [pair for pair in pairs if pair.causes]
    _blame(changed, causes.single, 1, pool)
    for trials, side in ((causes.single, 0), (causes.whole_files, 1), (causes.whole_files, 0)):
        _blame(changed, trials, side, pool, only_unexplained=True)
    traces = iter(_results((replace(run, purpose=Purpose.TRACE) for pair in changed for run in pair.runs), pool))
    for pair in changed:
        traced = next(traces).tests, next(traces).tests
        yield pair.file, Comparison(tuple(_difference(pair, at, traced) for at in pair.causes))


def _difference(pair: _Pair, at: int, traced: tuple[list[TestResult], list[TestResult]]) -> Difference:
    blamed, untried = tuple(dict.fromkeys(pair.causes[at])), pair.untried.get(at, {})
    by_reason: dict[str, list[str]] = {}
    for switch, why in untried.items():
        if switch not in map(_label, blamed):
            by_reason.setdefault(why, []).append(switch)
    cut_short = [
        f"It is not known whether {each[0] if len(each) == 1 else f'any of {len(each)} changes'} "
        f"is responsible{' too' * bool(blamed)}. {why}"
        for why, each in by_reason.items()
    ]
    # A test that has failed keeps that verdict if its trace is cut short, and then another of its scenario shows why.
    if lost := _undecided(test for tests in traced if not tests[at].trace for test in [tests[at], *tests]):
        parting = Divergence(0, "", ((), ()))
        cut_short.append(f"It is not known where the games part. {lost.message}")
    else:
        parting = _parting(pair.tests[at], (traced[0][at], traced[1][at]))
    return Difference(*pair.tests[at], parting, blamed, tuple(cut_short), pair.runs[1].scenario.ruling)


def _restated_rules(pairs: Sequence[_Pair], pool: WorkerPool) -> Iterable[tuple[int, Comparison]]:
    """Such a rule only ever refuses something, so only scenarios that expect a refusal are run again."""
    tables = loading.load(next((pair.runs[1].law for pair in pairs if pair.runs[1].law.changes), loading.PLAIN)).tables
    sides = [
        (pair, [tables.editions.get(run.edition) for run in pair.runs]) for pair in pairs if _refuses(pair.runs[1])
    ]
    uneven = [(pair, old, new) for pair, (old, new) in sides if old and new and old.unstated != new.unstated]
    covered = _results((replace(pair.runs[1], purpose=Purpose.COVERAGE) for pair, _, _ in uneven), pool)
    for (pair, old, new), results in zip(uneven, covered, strict=True):
        for both, test in zip(pair.tests, results.tests, strict=False):
            holds = all(each.status == "passed" for each in both)
            if holds and test.status == "undecided":
                doubt = f'It is not known whether "{test.title}" rests on a restated rule. {test.message}'
                yield pair.file, Comparison(cut_short=(doubt,))
            for rule in sorted((old.unstated ^ new.unstated).intersection(test.exercised)) if holds else ():
                first, second = ("" if rule in side.unstated else side.numbers[rule] for side in (old, new))
                restated = RestatedRule(both[1], rule.replace("_", "-"), (first, second), tables.sentences[rule])
                yield pair.file, Comparison(footings=(restated,))


def _refuses(run: Run) -> bool:
    lines = [*run.scenario.script, *(line for case in run.scenario.cases for line in case.script)]
    claims = (line.statement.claim for line in lines if isinstance(line.statement, Expectation))
    return any(isinstance(claim, Cannot | InvalidSetup) for claim in claims)


def _outcome(test: TestResult) -> tuple[str, int | None]:
    return test.status, test.line


def _blame(
    pairs: Sequence[_Pair],
    trials: Callable[[tuple[Run, Run], int], Iterable[causes.Trial]],
    side: int,
    pool: WorkerPool,
    only_unexplained: bool = False,
) -> None:
    wanted = [(pair, [at for at, found in pair.causes.items() if not (only_unexplained and found)]) for pair in pairs]
    tried = [(pair, tests, *trial) for pair, tests in wanted if tests for trial in trials(pair.runs, side)]
    tried.sort(key=lambda each: each[3].law.left_out or (0, 0))
    for (pair, tests, cause, _), results in zip(tried, _results((each[3] for each in tried), pool), strict=True):
        for at in tests:
            test = results.tests[at] if results.tests else None
            if test is None or test.status == "undecided":
                why = test.message if test else "No verdict: the set-up is impossible with that change alone."
                pair.untried.setdefault(at, {})[_label(cause)] = why
            elif _outcome(test) != _outcome(pair.tests[at][side]):
                pair.causes[at].append(cause)


def _label(cause: Cause) -> str:
    return cause.title if cause.file or cause.switch == causes.ERRATUM else cause.switch


def _parting(tests: tuple[TestResult, TestResult], traced: tuple[TestResult, TestResult]) -> Divergence:
    """Where the boards first differ or, if they do not before it, the first line that fails."""
    failed = min((test for test in tests if test.line), key=lambda test: test.line or 0)
    nothing = TracedStep(0, "", (), ())
    for old, new in zip_longest(traced[0].trace, traced[1].trace, fillvalue=nothing):
        step = min(old, new, key=lambda each: (each is nothing, each.line))
        if step.line >= (failed.line or 0):
            break
        if old.line == new.line and old.board != new.board:
            only = [
                tuple(line for line in one.board if line not in other.board) for one, other in ((old, new), (new, old))
            ]
            return Divergence(step.line, step.step, (only[0], only[1]))
    return Divergence(failed.line or 0, failed.step, ((), ()))


# The names under which these were released.
Footing, Parting = RestatedRule, Divergence
