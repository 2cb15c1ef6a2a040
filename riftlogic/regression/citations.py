"""Which shipped rulings rest on which rules.

Finding that out takes minutes, so rulings/citations.json keeps it. `make citations` writes that file, and a ruling that
was edited since is run again.
"""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from riftlogic.base import resources
from riftlogic.checking import suite
from riftlogic.checking.runner import Purpose
from riftlogic.checking.suite import Options, Report
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law

INDEX = resources.RULINGS / "citations.json"


@dataclass(frozen=True)
class Ruling:
    """A shipped scenario, by its file under rulings/, and the rules that its tests rest on."""

    file: str
    title: str
    rules: frozenset[str]


@dataclass(frozen=True)
class Unexercised:
    name: str
    rule: str
    text: str


def unexercised(report: Report, game: str = resources.FIRST_GAME) -> list[Unexercised]:
    """The named rules that no passing test of a report rests on."""
    tables = loading.load(Law(game)).tables
    numbers = tables.editions[tables.edition_names[-1]].numbers
    used = {rule for test in report.tests if test.status == "passed" and test.game == game for rule in test.exercised}
    missed = (rule for rule in tables.sentences if rule not in used)
    return [Unexercised(rule.replace("_", "-"), numbers.get(rule, ""), tables.sentences[rule]) for rule in missed]


def rulings(options: Options) -> list[Ruling]:
    kept = json.loads(INDEX.read_text(encoding="utf-8")) if INDEX.exists() else {"rules": [], "files": {}}
    digests = _digests()
    fresh = {file: row for file, row in kept["files"].items() if digests.get(file) == row["digest"]}
    known = [
        Ruling(file, title, frozenset(kept["rules"][int(number)] for number in numbers.split()))
        for file, row in fresh.items()
        for title, numbers in row["scenarios"].items()
    ]
    edited = [resources.RULINGS / file for file in digests if file not in fresh]
    return known + (_of_report(suite.run(edited, Purpose.COVERAGE, options)) if edited else [])


def write(options: Options) -> Report:
    report = suite.run([resources.RULINGS], Purpose.COVERAGE, replace(options, rules=None))
    found = _of_report(report)
    names = sorted({rule for ruling in found for rule in ruling.rules})
    files: dict[str, Any] = {file: {"digest": digest, "scenarios": {}} for file, digest in _digests().items()}
    for ruling in found:
        files[ruling.file]["scenarios"][ruling.title] = " ".join(map(str, sorted(map(names.index, ruling.rules))))
    INDEX.write_text(json.dumps({"rules": names, "files": files}, indent=0) + "\n", encoding="utf-8")
    return report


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
