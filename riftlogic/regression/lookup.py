"""All that is known of one named rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from riftlogic.base import resources
from riftlogic.base.errors import Problem
from riftlogic.base.spelling import did_you_mean, fold
from riftlogic.checking import suite
from riftlogic.checking.suite import Options
from riftlogic.explain.results import TestResult
from riftlogic.language.source import Source
from riftlogic.regression import citations
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Switch, Tables

_NOT_CHAPTERS = {"cards", "editions", "explain", "tables", "theorems", "design"}


@dataclass(frozen=True)
class Passage:
    file: str
    line: int
    text: str


@dataclass(frozen=True)
class Citation:
    file: str
    scenario: str


@dataclass(frozen=True)
class RuleEntry:
    """`numbers` is by edition. `asp` has each paragraph of the chapters that cites the rule."""

    name: str
    text: str
    numbers: dict[str, str]
    switches: tuple[Switch, ...]
    asp: tuple[Passage, ...]
    rulings: tuple[Citation, ...]


@dataclass(frozen=True)
class RuleReport:
    """`unsettled` has the tests of shipped rulings that got no verdict, and so may be missing from the entries."""

    rules: tuple[RuleEntry, ...]
    problems: tuple[Problem, ...] = ()
    unsettled: tuple[TestResult, ...] = ()

    @property
    def exit_status(self) -> int:
        return 2 if self.problems else 3 if self.unsettled else 0


def look_up(wanted: str, game: str, options: Options) -> RuleReport:
    """A number is read in the edition of the options or, with none, in the newest that has it."""
    law = loading.law_of(game, suite.chosen(options).changes)
    changes, tables = law.changes, loading.load(law).tables
    names = _names(wanted.strip().rstrip("."), tables, options.rules)
    if not names:
        hint = did_you_mean(wanted, (rule.replace("_", "-") for rule in [*tables.sentences, *tables.switches]))
        known = "riftlogic cites no rule of this number." if wanted[:1].isdigit() else f"No rule has this name.{hint}"
        return RuleReport((), (Problem.of_file(wanted, known),))
    other_games = tuple(f"{each}/" for each in resources.games() if each != resources.FIRST_GAME)
    shipped, unsettled = citations.surveyed(Options(jobs=options.jobs, cache=options.cache, timeout=options.timeout))
    rulings = [
        each
        for each in shipped
        if each.file.startswith(f"{game}/") or (game == resources.FIRST_GAME and not each.file.startswith(other_games))
    ]
    rulings.sort(key=lambda each: (each.file.startswith("cards/"), not each.file.startswith("faq/"), each.file))
    entries = (
        RuleEntry(
            name.replace("_", "-"),
            tables.sentences[name],
            {each: tables.editions[each].numbers.get(name, "") for each in tables.edition_names},
            tuple(switch for switch in tables.switches.values() if switch.rule == name),
            tuple(_passages(name, game, changes)),
            tuple(Citation(each.file, each.title) for each in rulings if name in each.rules),
        )
        for name in names
    )
    return RuleReport(tuple(entries), unsettled=tuple(test for test in unsettled if test.game == game))


def _names(wanted: str, tables: Tables, edition: str | None) -> list[str]:
    if not wanted[:1].isdigit():
        named = [rule for rule in tables.sentences if fold(wanted) in (fold(rule), fold(tables.public_name(rule)))]
        changed = [switch.rule for switch in tables.switches.values() if fold(switch.name) == fold(wanted)]
        return named or [rule for rule in changed if rule in tables.sentences]
    editions = [edition] if edition in tables.editions else tables.edition_names[::-1]
    found = next(filter(None, (tables.editions[str(each)].rules_under(wanted.lower()) for each in editions)), ())
    return [rule for rule in tables.sentences if rule in found]


def _passages(name: str, game: str, changes: tuple[Source, ...]) -> Iterator[Passage]:
    cited = re.compile(rf"^[^%\n]*(?:, |\(|; ){name.replace('_', '[-_]')}[);,]", re.MULTILINE)
    files = [
        (path.relative_to(resources.ROOT).as_posix(), path.read_text(encoding="utf-8"))
        for folder in ("core", game)
        for path in sorted((resources.RULES / folder).rglob("*.lp"))
        if not _NOT_CHAPTERS & set(path.relative_to(resources.RULES).parts)
    ]
    for file, text in [*files, *((change.name, "\n".join(change.lines())) for change in changes)]:
        for paragraph in re.finditer(r"(?:.+\n?)+", text):
            if cited.search(paragraph[0]):
                yield Passage(file, text.count("\n", 0, paragraph.start()) + 1, paragraph[0].rstrip())
