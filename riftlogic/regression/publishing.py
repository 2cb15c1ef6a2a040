"""A FAQ from scenarios: each ruling with its answer, its standing in every edition, and why it went stale."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from riftlogic.base import cache
from riftlogic.base.errors import InputError, Problem
from riftlogic.checking import suite
from riftlogic.checking.answering import Answered
from riftlogic.checking.plans import ALL_EDITIONS, Choice, Run, editions_of, plan
from riftlogic.checking.runner import Purpose, Results
from riftlogic.checking.suite import Input, Options, Report, Timed
from riftlogic.explain.results import Because, Reason, TestResult
from riftlogic.language.source import Source
from riftlogic.language.syntax import Question, Scenario
from riftlogic.regression import differences
from riftlogic.regression.causes import Cause
from riftlogic.rulebase import loading
from riftlogic.solver.workers import WorkerPool

# From the worst to the best. A scenario `fails` in an edition that it claims, and `differs` in one that it does not.
STANDINGS = ("fails", "undecided", "differs", "holds", "not applicable")
OTHER_ANSWER = "another answer"


@dataclass(frozen=True)
class Turning:
    """Between two editions, a scenario starts or stops holding at this `line`. With no `causes`, none was found."""

    editions: tuple[str, str]
    holds_after: bool
    line: int
    causes: tuple[Cause, ...]


@dataclass(frozen=True)
class Script:
    """One scenario. `deciding` has the events and refusals that decide it in `edition`, by line."""

    file: str
    title: str
    lines: dict[int, str]
    standing: dict[str, str]
    claimed: tuple[str, ...]
    turnings: tuple[Turning, ...] = ()
    troubles: tuple[TestResult, ...] = ()
    edition: str = ""
    deciding: dict[int, tuple[Because, ...]] = field(default_factory=dict)
    rules: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class Version:
    """One answer to a question, and the scenarios that bear it out."""

    answer: str
    standing: dict[str, str]
    scripts: tuple[Script, ...]


@dataclass(frozen=True)
class Entry:
    """`question` is the scenario's title where it states none. The newest version comes first."""

    question: str
    sources: tuple[str, ...]
    versions: tuple[Version, ...]


@dataclass(frozen=True)
class Faq:
    """`report` is that of `check` under every edition that each scenario claims."""

    editions: tuple[str, ...]
    entries: tuple[Entry, ...]
    report: Report

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.report.problems

    @property
    def exit_status(self) -> int:
        return self.report.exit_status


@dataclass
class _Tried:
    """One scenario under every edition of its game."""

    scenario: Scenario
    claimed: list[str]
    parts: dict[str, Run | Results]
    results: dict[str, Results] = field(default_factory=dict)
    script: Script = field(init=False)

    def standing(self, edition: str) -> str:
        statuses = {test.status for test in self.results[edition].tests}
        if "failed" in statuses or not statuses:
            return "fails" if edition in self.claimed else "differs"
        return "undecided" if "undecided" in statuses else "holds" if "passed" in statuses else "not applicable"


def compiled(inputs: Iterable[Input], options: Options) -> Faq:
    pool = options.pool()
    try:
        choice = replace(suite.chosen(options), rules=ALL_EDITIONS, regardless=True)
    except InputError as error:
        return Faq((), (), Report((), error.problems))
    files: list[Faq] = []
    fresh: dict[int, tuple[str, list[_Tried]]] = {}
    for given in inputs:
        texts = list(suite.sources(given))
        for text in texts or [InputError([suite.no_scenario(given)])]:
            if isinstance(text, InputError):
                files.append(Faq((), (), Report((), text.problems)))
            elif options.cache and (known := cache.load("results", suite.key("faq", text, choice))):
                files.append(known)
            else:
                tried, mistakes = _planned(text, choice, alone=len(texts) == 1)
                fresh[len(files)] = suite.key("faq", text, choice), tried
                files.append(Faq((), (), Report((), mistakes)))
    _run([each for _, tried in fresh.values() for each in tried], pool)
    for at, (key, tried) in fresh.items():
        files[at] = _of_file(tried, files[at].problems)
        if (
            options.cache
            and pool.deadline.left() > 0
            and all("undecided" not in t.script.standing.values() for t in tried)
        ):
            cache.store("results", key, files[at])
    editions = loading.load(loading.law_of(loading.PLAIN.game, choice.changes)).tables.edition_names
    tests, problems = (
        (test for each in files for test in each.report.tests),
        [p for each in files for p in each.problems],
    )
    entries = tuple(entry for each in files for entry in each.entries)
    problems += [suite.no_match(choice.match)] if choice.match and not entries and not problems else []
    return Faq(tuple(editions), entries, Report(tuple(tests), tuple(problems)))


def _planned(text: Source, choice: Choice, alone: bool) -> tuple[list[_Tried], tuple[Problem, ...]]:
    planned = plan(text, Purpose.CHECK, choice)
    parts, tried = iter(planned.parts), []
    for prepared in planned.scenarios:
        tried.append(
            _Tried(prepared.scenario, prepared.editions, {name: next(parts) for name in editions_of(prepared, choice)})
        )
    return tried, tuple(planned.problems or [suite.no_scenario(text)] * (alone and not planned.found))


def _run(tried: Sequence[_Tried], pool: WorkerPool) -> None:
    parts = [(each, edition, part) for each in tried for edition, part in each.parts.items()]
    runs = [Timed(part, edition in each.claimed) for each, edition, part in parts if isinstance(part, Run)]
    solved = iter(pool.results(runs))
    for each, edition, part in parts:
        each.results[edition] = next(solved) if isinstance(part, Run) else part
    for each in tried:
        scenario, claimed = each.scenario, [test for name in each.claimed for test in each.results[name].tests]
        troubles = tuple(test for test in claimed if test.status in ("failed", "undecided"))
        standing = {edition: each.standing(edition) for edition in each.parts}
        each.script = Script(scenario.file, scenario.title, scenario.texts, standing, tuple(each.claimed), (), troubles)
    _find_turnings(tried, pool)
    _find_deciding(tried, pool)


def _find_turnings(tried: Sequence[_Tried], pool: WorkerPool) -> None:
    turning = [
        (each, (old, new))
        for each in tried
        for old, new in pairwise(part for part in each.parts.values() if isinstance(part, Run))
        if {each.standing(old.edition), each.standing(new.edition)} in ({"holds", "differs"}, {"holds", "fails"})
    ]
    for (each, (old, new)), found in zip(
        turning, differences.between([runs for _, runs in turning], pool), strict=True
    ):
        causes = tuple(dict.fromkeys(cause for difference in found.differences for cause in difference.causes))
        holds_after = each.standing(new.edition) == "holds"
        line = min(
            (test.line or 0 for test in each.results[(new, old)[holds_after].edition].tests if test.line), default=0
        )
        turn = Turning((old.edition, new.edition), holds_after, line, causes)
        each.script = replace(each.script, turnings=(*each.script.turnings, turn))


def _find_deciding(tried: Sequence[_Tried], pool: WorkerPool) -> None:
    """Under the newest edition in which a scenario holds."""
    holding = [
        (each, runs[-1])
        for each in tried
        if (
            runs := [
                run for run in each.parts.values() if isinstance(run, Run) and each.standing(run.edition) == "holds"
            ]
        )
    ]
    for (each, run), results in zip(
        holding, pool.results([Answered(run, quoting=False) for _, run in holding]), strict=True
    ):
        judgements = [test.judgement for test in results.tests if test.judgement]
        deciding: dict[int, tuple[Because, ...]] = {}
        for stage in (stage for judgement in judgements for course in judgement.courses[:1] for stage in course.stages):
            deciding[stage.line] = tuple(dict.fromkeys((*deciding.get(stage.line, ()), *stage.events)))
        rules = tuple(dict.fromkeys(rule for judgement in judgements for rule in judgement.rules))
        each.script = replace(each.script, edition=run.edition, deciding=deciding, rules=rules)


def _of_file(tried: Sequence[_Tried], problems: Sequence[Problem]) -> Faq:
    asked: dict[tuple[str, int], list[tuple[Question, _Tried]]] = {}
    for each in tried:
        scenario = each.scenario
        for question in scenario.questions or [Question(scenario.title, "", scenario.sources)]:
            asked.setdefault((question.text, 0 if scenario.questions else scenario.line), []).append((question, each))
    entries = (
        Entry(text, tuple(dict.fromkeys(s for question, _ in rows for s in question.sources)), tuple(_versions(rows)))
        for (text, _), rows in asked.items()
    )
    claimed = [each.results[edition] for each in tried for edition in each.claimed]
    problems = list(dict.fromkeys([*problems, *(problem for results in claimed for problem in results.problems)]))
    return Faq((), tuple(entries), Report(tuple(test for each in claimed for test in each.tests), tuple(problems)))


def _versions(rows: Sequence[tuple[Question, _Tried]]) -> Iterator[Version]:
    """A scenario that states no answer goes with each one whose editions it shares."""
    answers = dict.fromkeys(question.answer for question, _ in rows if question.answer) or {"": None}
    editions = list(rows[0][1].parts)
    stating = {answer: [each.script for question, each in rows if question.answer == answer] for answer in answers}
    others = [each.script for question, each in rows if question.answer not in answers]
    claimed = {answer: {name for script in own for name in script.claimed} for answer, own in stating.items()}
    # An answer that is given for fewer editions takes them from one that is given for more.
    claimed = {
        answer: own.difference(*(fewer for fewer in claimed.values() if fewer < own)) or own
        for answer, own in claimed.items()
    }
    homeless = [each for each in others if all(names.isdisjoint(each.claimed) for names in claimed.values())]
    for answer in sorted(answers, key=lambda each: [name not in claimed[each] for name in reversed(editions)]):
        own, elsewhere = claimed[answer], set().union(*claimed.values()) - claimed[answer]
        scripts = [*stating[answer], *(each for each in others if each in homeless or own & {*each.claimed})]
        standing = {}
        for edition in editions:
            witnesses = [each for each in scripts if edition in elsewhere or edition in own & {*each.claimed}]
            worst = min((each.standing[edition] for each in witnesses or stating[answer]), key=STANDINGS.index)
            standing[edition] = OTHER_ANSWER if worst == "holds" and edition in elsewhere else worst
        yield Version(answer, standing, tuple(scripts))
