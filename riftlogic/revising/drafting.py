"""A new edition from two rule books: its numbers, and the list of what needs a person."""

from collections.abc import Iterator
from dataclasses import dataclass

from riftlogic.base import resources
from riftlogic.base.errors import InputError, Problem
from riftlogic.checking import suite
from riftlogic.checking.suite import Input, Options
from riftlogic.language import source
from riftlogic.language.source import Source
from riftlogic.regression import book, citations, lookup
from riftlogic.regression.lookup import RuleEntry
from riftlogic.revising import books, writing
from riftlogic.revising.aligning import align
from riftlogic.revising.citing import Fitting
from riftlogic.revising.results import EditionDraft, Renamed, Revision
from riftlogic.rulebase import groups, loading, own_editions
from riftlogic.rulebase.renumbering import Renumbering, in_order, lineage
from riftlogic.rulebase.tables import Tables

_MOST_MISSING = 0.1  # of the numbers that we cite, from the old book


def draft(name: str, follows: str, old: Input, new: Input, options: Options) -> EditionDraft:
    if not own_editions.NAME.fullmatch(name) or in_order(name) <= in_order(follows):
        raise ValueError(f"an edition's name is a number with dots, such as 2.0, that comes after {follows}")
    try:
        law = loading.law_of(resources.FIRST_GAME, suite.chosen(options).changes)
        tables = loading.load(law).tables
        before, after = (books.read(each if isinstance(each, Source) else source.read(each)) for each in (old, new))
        _check_edition(before, follows, tables)
    except InputError as error:
        return EditionDraft(name, follows, problems=error.problems)
    drafter = _Drafter(tables, follows, before, after)
    revisions, renamed = tuple(drafter.revisions()), tuple(drafter.renamed())
    renumbering = drafter.renumbering()
    inherited = {rule: renumbering.forward(number) for rule, number in tables.editions[follows].numbers.items()}
    numbers = {rule.replace("_", "-"): number for rule, number in inherited.items()}
    numbers |= {each.name: each.new for each in renamed}
    chapters, rulings = groups.of_law(law), lookup.of_game(resources.FIRST_GAME, citations.recorded())
    named = {rule for each in revisions for rule in each.rules} | {each.name for each in renamed}
    entries: dict[str, RuleEntry] = {
        rule: lookup.entry(rule.replace("-", "_"), tables, chapters, rulings) for rule in sorted(named)
    }
    taken = [f"There is an edition {name} already, so --with will refuse this file."] * (name in tables.editions)
    return EditionDraft(
        name,
        follows,
        writing.file_text(name, follows, renumbering, revisions, renamed),
        {rule: number for rule, number in numbers.items() if number},
        len(before.rules) - sum(bool(each.old) for each in revisions),
        revisions,
        renamed,
        entries,
        (*before.notes, *after.notes, *taken),
    )


def _check_edition(old: books.Book, follows: str, tables: Tables) -> None:
    def missing(edition: str) -> float:
        cited = {*tables.editions[edition].numbers.values()}
        return len(cited - old.rules.keys()) / max(len(cited), 1)

    likeliest = min([follows, *tables.edition_names], key=missing)
    if missing(follows) > _MOST_MISSING or missing(likeliest) < missing(follows) / 4:
        hint = f" It looks like edition {likeliest}." if missing(likeliest) <= _MOST_MISSING else ""
        message = (
            f"This is not the book of edition {follows}: it lacks {missing(follows):.0%} of the numbers that we cite."
        )
        raise InputError([Problem.of_file(old.name, f"{message}{hint} Give the old book first.")])


@dataclass
class _Drafter:
    tables: Tables
    follows: str
    old: books.Book
    new: books.Book

    def __post_init__(self) -> None:
        self._matches = align(self.old.rules, self.new.rules)
        matched = {match.new for match in self._matches.values()}
        self._fresh = [number for number in self.new.rules if number not in matched]
        self._accounts = book.of(self.follows, self.tables)
        self._fitting = Fitting(self.new.rules)

    def renumbering(self) -> Renumbering:
        """A number that we cite and the old book lacks is gone too, so that it cannot fall on another rule."""
        olds = dict.fromkeys([*self.old.rules, *self.tables.editions[self.follows].numbers.values()])
        pairs = [(old, self._matches[old].new if old in self._matches else "") for old in olds]
        return Renumbering.of([*pairs, *(("", new) for new in self._fresh)])

    def revisions(self) -> Iterator[Revision]:
        for old, text in self.old.rules.items():
            account = self._accounts.get(old, book.Account(old, book.UNACCOUNTED))
            rules = account.rules if account.account == book.MODELLED else ()
            if not (match := self._matches.get(old)):
                yield Revision("gone", old, "", (text, ""), rules, account.account)
            elif match.doubt or match.other_examples:
                kind = "in doubt" if match.doubt else "reworded" if match.reworded else "examples"
                yield Revision(
                    kind, old, match.new, (text, self.new.rules[match.new]), rules, account.account, match.doubt
                )
        for new in self._fresh:
            yield Revision("new", "", new, ("", self.new.rules[new]))

    def renamed(self) -> Iterator[Renamed]:
        numbers = self.tables.editions[self.follows].numbers
        for rule, sentence in self.tables.sentences.items():
            old, name, words = numbers.get(rule, ""), rule.replace("_", "-"), f"{rule} {sentence}"
            if old not in self._matches:
                new = self._fitting.best(f"{words} {self.old.rules.get(old, '')}", self._fresh)
                had = f"its rule {old} is gone" if old else f"it has no number in {self.follows}"
                yield Renamed(name, old, new, f"{had}, and {'this' if new else 'no'} new rule fits our sentence")
                continue
            here = self._matches[old].new
            if "." not in here and any(lineage(each)[-1] == here for each in self._fresh):
                yield Renamed(name, old, here, "it cites a whole section, which has new rules that may fit it better")
