"""Looking a rule up by its number, name or words, and all that is known of it."""

import re
from dataclasses import dataclass, replace

from riftlogic.base import resources
from riftlogic.base.errors import Problem
from riftlogic.base.spelling import did_you_mean, either, fold
from riftlogic.base.stems import stems
from riftlogic.checking import suite
from riftlogic.checking.suite import Options
from riftlogic.explain.results import TestResult
from riftlogic.regression import book, citations
from riftlogic.regression.book import Account, Book
from riftlogic.rulebase import groups, loading, proposals
from riftlogic.rulebase.renumbering import is_under, lineage
from riftlogic.rulebase.tables import Switch, Tables

_NUMBER = re.compile(r"(?:(?:core )?rules?|cr|§)? *(\d+(?:\.\w+)*)\.?")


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
    """`numbers` is by edition. `asp` has each paragraph of the chapters that implements the rule."""

    name: str
    text: str
    numbers: dict[str, str]
    switches: tuple[Switch, ...]
    asp: tuple[Passage, ...]
    rulings: tuple[Citation, ...]
    repealed_by: tuple[str, ...] = ()  # files of the user's


@dataclass(frozen=True)
class RuleReport:
    """`unsettled` has the tests of shipped rulings that got no verdict, and so may be missing from the entries.

    For a number, `accounts` has it and each number under it, in the `edition` that was looked in.
    """

    rules: tuple[RuleEntry, ...]
    problems: tuple[Problem, ...] = ()
    unsettled: tuple[TestResult, ...] = ()
    edition: str = ""
    accounts: tuple[Account, ...] = ()

    @property
    def exit_status(self) -> int:
        return 2 if self.problems else 3 if self.unsettled else 0


def look_up(wanted: str, game: str, options: Options) -> RuleReport:
    """It is looked for in the edition of the options or, with none, in the newest."""
    law = loading.law_of(game, suite.chosen(options).changes)
    tables = loading.load(law).tables
    edition = str(options.rules) if options.rules in tables.editions else tables.edition_names[-1]
    names, accounts = _found(wanted, edition, tables)
    if not names and not accounts:
        return RuleReport((), (Problem.of_file(wanted, _not_found(wanted, edition, tables)),), edition=edition)
    shipped, unsettled = citations.surveyed(Options(jobs=options.jobs, cache=options.cache, timeout=options.timeout))
    chapters, rulings = groups.of_law(law), of_game(game, shipped)
    repeals = [(change.name, proposals.repealed(change)) for change in law.changes]
    entries = (
        replace(
            entry(name, tables, chapters, rulings), repealed_by=tuple(file for file, gone in repeals if name in gone)
        )
        for name in names
    )
    return RuleReport(tuple(entries), (), tuple(test for test in unsettled if test.game == game), edition, accounts)


def of_game(game: str, rulings: list[citations.Ruling]) -> list[citations.Ruling]:
    """Those of one game, the FAQ first and the cards last."""
    others = tuple(f"{each}/" for each in resources.games() if each != resources.FIRST_GAME)
    own = (
        each
        for each in rulings
        if each.file.startswith(f"{game}/") or (game == resources.FIRST_GAME and not each.file.startswith(others))
    )
    return sorted(own, key=lambda each: (each.file.startswith("cards/"), not each.file.startswith("faq/"), each.file))


def entry(name: str, tables: Tables, chapters: list[groups.Group], rulings: list[citations.Ruling]) -> RuleEntry:
    needing = citations.dependents().get(name, ())
    return RuleEntry(
        name.replace("_", "-"),
        tables.sentences[name],
        {each: tables.editions[each].numbers.get(name, "") for each in tables.edition_names},
        tuple(switch for switch in tables.switches.values() if switch.rule == name),
        tuple(Passage(group.file, group.line, group.text) for group in chapters if group.implements(name)),
        tuple(
            Citation(each.file, each.title)
            for each in rulings
            if name in each.rules or (each.file, each.title) in needing
        ),
    )


def _found(wanted: str, edition: str, tables: Tables) -> tuple[list[str], tuple[Account, ...]]:
    if not (written := _NUMBER.fullmatch(re.sub(r"(?<=\d)(?=[a-z])|(?<=\.[a-z])(?=\d)", ".", wanted.strip().lower()))):
        numbers = tables.editions[edition].numbers
        return [rule for rule in _named(wanted, tables) if rule in numbers or rule not in tables.numbered], ()
    accounts = _accounts(written[1], book.of(edition, tables))
    listed = [name.replace("-", "_") for each in accounts for name in each.rules]
    cited = tables.editions[edition].rules_under(written[1])
    return list(dict.fromkeys([*listed, *(rule for rule in tables.sentences if rule in cited)])), accounts


def _accounts(number: str, numbers: Book) -> tuple[Account, ...]:
    """Of a rule that the accounted edition lacks, the sub-rules are not known one by one."""
    if found := tuple(row for row in numbers.values() if is_under(row.number, number)):
        return found
    above = next((numbers[each] for each in lineage(number) if each in numbers), None)
    return (Account(number, above.account),) if above and above.account == book.UNACCOUNTED else ()


def _named(wanted: str, tables: Tables) -> list[str]:
    """The rule or switch of this name. Failing that, the rules with these words, those that are named so first."""
    named = [rule for rule in tables.sentences if fold(wanted) in (fold(rule), fold(tables.public_name(rule)))]
    changed = [switch.rule for switch in tables.switches.values() if fold(switch.name) == fold(wanted)]
    if exact := named or [rule for rule in changed if rule in tables.sentences]:
        return exact
    words = set(stems(wanted))
    said = {rule: {*stems(f"{rule} {sentence}")} for rule, sentence in tables.sentences.items()}
    found = [rule for rule in said if words and (words <= said[rule] or {*stems(fold(wanted))} <= said[rule])]
    return sorted(found, key=lambda rule: (not words <= {*stems(rule)}, words != {*stems(rule)}))


def _not_found(wanted: str, edition: str, tables: Tables) -> str:
    others = [each for each in tables.edition_names if any(_found(wanted, each, tables))]
    if others:
        lacks = "such rule" if _NUMBER.fullmatch(wanted.strip().lower()) else "number for this rule"
        return f"Edition {edition} has no {lacks}. For that of another edition, add --rules {either(others)}."
    if _NUMBER.fullmatch(wanted.strip().lower()):
        return "No edition has a rule of this number."
    hint = did_you_mean(wanted, (rule.replace("_", "-") for rule in [*tables.sentences, *tables.switches]))
    return f"No rule has this name or these words.{hint}"
