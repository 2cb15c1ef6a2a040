"""Which shipped rulings rest on which rules, and how they fare in the editions that they do not claim.

Finding that out takes minutes, so rulings/citations.json keeps it. `make citations` writes that file, and a ruling that
was edited since is run again.
"""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from riftlogic.base import resources
from riftlogic.checking import suite
from riftlogic.checking.plans import ALL_EDITIONS, Choice, Run, plan
from riftlogic.checking.runner import Purpose
from riftlogic.checking.suite import Options, Report, Timed
from riftlogic.explain.results import TestResult
from riftlogic.language import source
from riftlogic.language.source import Source
from riftlogic.regression import differences
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law

INDEX = resources.RULINGS / "citations.json"
DEPENDENTS = resources.RULINGS / "dependents.json"


@dataclass(frozen=True)
class Ruling:
    """A shipped scenario, by its file under rulings/, the rules that it rests on, and the editions where it fails.

    In the editions that are `undecided`, it got no verdict. `causes` are the switches that make it stale.
    """

    file: str
    title: str
    rules: frozenset[str]
    stale: frozenset[str] = frozenset()
    undecided: frozenset[str] = frozenset()
    causes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unexercised:
    name: str
    rule: str
    text: str


def unexercised(report: Report, game: str = resources.FIRST_GAME) -> list[Unexercised]:
    """Of the named rules that a trace or a refusal can cite, those that no passing test of a report does."""
    tables = loading.load(Law(game)).tables
    numbers = tables.editions[tables.edition_names[-1]].numbers
    used = {rule for test in report.tests if test.status == "passed" and test.game == game for rule in test.exercised}
    citable = loading.citable(game)
    missed = (rule for rule in tables.sentences if rule not in used and rule in citable)
    return [Unexercised(rule.replace("_", "-"), numbers.get(rule, ""), tables.sentences[rule]) for rule in missed]


@cache
def dependents() -> dict[str, set[tuple[str, str]]]:
    """For a rule that few traces cite, the file and title of some scenarios that fail without its ASP."""
    kept = json.loads(DEPENDENTS.read_text(encoding="utf-8")) if DEPENDENTS.exists() else {}
    return {rule: {(file, title) for file, title in scenarios} for rule, scenarios in kept.items()}


def recorded() -> list[Ruling]:
    """What the index says of the files that have not been edited since."""
    kept = json.loads(INDEX.read_text(encoding="utf-8")) if INDEX.exists() else {"rules": [], "files": {}}
    digests = _digests()
    return [
        Ruling(
            file,
            title,
            frozenset(kept["rules"][int(number)] for number in numbers.split()),
            frozenset(row.get("stale", {}).get(title, "").split()),
            frozenset(row.get("undecided", {}).get(title, "").split()),
            tuple(row.get("causes", {}).get(title, "").split()),
        )
        for file, row in kept["files"].items()
        if digests.get(file) == row["digest"]
        for title, numbers in row["scenarios"].items()
    ]


def rulings(options: Options) -> list[Ruling]:
    return surveyed(options)[0]


def surveyed(options: Options) -> tuple[list[Ruling], list[TestResult]]:
    """The rulings, and the tests of edited ones that got no verdict, so that it is not known what they rest on."""
    known = recorded()
    edited = [resources.RULINGS / file for file in sorted(_digests().keys() - {ruling.file for ruling in known})]
    report = suite.run(edited, Purpose.COVERAGE, options)
    return known + _of_report(report), [test for test in report.tests if test.status == "undecided"]


def write(options: Options) -> Report:
    """If any ruling gets no verdict in its own edition, the index is left as it was."""
    report = suite.run([resources.RULINGS], Purpose.COVERAGE, replace(options, rules=None))
    if any(test.status == "undecided" for test in report.tests):
        return report
    found = _of_report(report)
    names = sorted({rule for ruling in found for rule in ruling.rules})
    files: dict[str, Any] = {file: {"digest": digest, "scenarios": {}} for file, digest in _digests().items()}
    for ruling in found:
        files[ruling.file]["scenarios"][ruling.title] = " ".join(map(str, sorted(map(names.index, ruling.rules))))
    unclaimed, causes = _unclaimed(options)
    for (file, title), switches in causes.items():
        files[file].setdefault("causes", {})[title] = " ".join(sorted(switches))
    for test in unclaimed:
        if test.status != "passed":
            row = files[_name(Path(test.file))].setdefault("undecided" if test.status == "undecided" else "stale", {})
            row[test.scenario] = " ".join(sorted({*row.get(test.scenario, "").split(), test.rules}))
    INDEX.write_text(json.dumps({"rules": names, "files": files}, indent=0) + "\n", encoding="utf-8")
    return report


def _unclaimed(options: Options) -> tuple[list[TestResult], dict[tuple[str, str], set[str]]]:
    """Each ruling under the editions that its `rules` line leaves out, and the switches that make it fail there."""
    pairs = []
    for path in source.find(resources.RULINGS):
        runs = _runs(source.read(path), Choice(ALL_EDITIONS, regardless=True))
        for _, same in groupby(runs, lambda run: run.scenario.line):
            own = {run.edition: run for run in same}
            claimed = [name for name in next(iter(own.values())).prepared().editions if name in own]
            pairs += [
                (own[claimed[0 if name < claimed[0] else -1]], run) for name, run in own.items() if name not in claimed
            ]
    pool = options.pool()
    results = pool.results([Timed(run) for _, run in pairs])
    stale = [pair for pair, each in zip(pairs, results, strict=True) if any(t.status == "failed" for t in each.tests)]
    causes: dict[tuple[str, str], set[str]] = {}
    for (run, _), found in zip(stale, differences.between(stale, pool), strict=True):
        switches = (cause.switch.replace("-", "_") for each in found.differences for cause in each.causes)
        causes.setdefault((_name(Path(run.scenario.file)), run.scenario.title), set()).update(switches)
    return [test for each in results for test in each.tests], causes


def _runs(text: Source, choice: Choice) -> list[Run]:
    return [part for part in plan(text, Purpose.CHECK, choice).parts if isinstance(part, Run)]


def _of_report(report: Report) -> list[Ruling]:
    found: dict[tuple[str, str], set[str]] = {}
    for test in report.tests:
        if test.status == "passed":
            found.setdefault((_name(Path(test.file)), test.scenario), set()).update(test.exercised)
    return [Ruling(file, title, frozenset(rules)) for (file, title), rules in found.items()]


def _name(path: Path) -> str:
    return path.relative_to(resources.RULINGS).as_posix()


def _digests() -> dict[str, str]:
    paths = sorted(resources.RULINGS.rglob("*.rift"))
    return {_name(path): hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()[:12] for path in paths}
