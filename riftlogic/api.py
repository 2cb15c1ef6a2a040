"""riftlogic from Python. The commands are built on these functions.

An input is the path of a file or folder, `"-"` for standard input, or a `Source` with the text itself.
Mistakes in it are not raised: they are in the report's `problems`, beside the tests that could still be run.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypedDict, Unpack

from riftlogic.base import limits, resources
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import did_you_mean, either, fold
from riftlogic.cardpool.report import CardReport, reading
from riftlogic.checking import suite
from riftlogic.checking.plans import ALL_EDITIONS
from riftlogic.checking.runner import Purpose
from riftlogic.checking.suite import Input, Options, Report
from riftlogic.language.source import STANDARD_INPUT, Source
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import PLAIN, Law
from riftlogic.rulebase.tables import Card, Tables

# Each function imports the packages that only it needs, so that a command starts quickly.
if TYPE_CHECKING:
    from riftlogic.design.results import Reviews
    from riftlogic.proving.prover import Proofs
    from riftlogic.regression.differences import Comparison
    from riftlogic.regression.lookup import RuleReport
    from riftlogic.regression.publishing import Faq
    from riftlogic.research.notebook import Position
    from riftlogic.research.outcomes import Explorations
    from riftlogic.research.which.results import Shortlists
    from riftlogic.revising.results import EditionDraft


class RunOptions(TypedDict, total=False):
    """The keyword arguments that every function takes. `Options` says what they mean."""

    rules: str | None
    jobs: int
    cache: bool
    timeout: float
    progress: Callable[[int, int], None] | None
    cards: Input | Sequence[Input]
    changes: Input | Sequence[Input]
    match: str
    activity: Callable[[str], None] | None


def check(*inputs: Input, coverage: bool = False, **options: Unpack[RunOptions]) -> Report:
    """Run scenarios. With no input, run the rulings that ship with riftlogic.

    With `coverage`, each test names the rules that it `exercised`, and `unexercised(report)` gives the others.
    """
    return _run(inputs or (resources.RULINGS,), Purpose.COVERAGE if coverage else Purpose.CHECK, options)


def diff(
    first: str, second: str, *inputs: Input, errata: Input | Sequence[Input] = (), **options: Unpack[RunOptions]
) -> Comparison:
    """Run scenarios under two editions, whatever their `rules` lines say.

    The cards of `errata`, and the `changes` that define no edition, are laid over the second alone.
    """
    from riftlogic.regression import differences

    for edition in (first, second):
        _check_edition(edition, options.get("changes", ()))
    return differences.compare(first, second, inputs or (resources.RULINGS,), _checked(options), errata)


def new_edition(name: str, follows: str, old: Input, new: Input, **options: Unpack[RunOptions]) -> EditionDraft:
    """The file of a new edition, from its rule book and that of the one that it `follows`, and what needs a person."""
    from riftlogic.revising import drafting

    _check_edition(follows, options.get("changes", ()))
    return drafting.draft(name, follows, old, new, _checked(options))


def faq(*inputs: Input, **options: Unpack[RunOptions]) -> Faq:
    """Each ruling with its question and answer, its standing in every edition, and why it went stale where it did."""
    from riftlogic.regression import publishing

    return publishing.compiled(inputs or (resources.RULINGS,), _checked(options))


def rule(wanted: str, *, game: str = resources.FIRST_GAME, **options: Unpack[RunOptions]) -> RuleReport:
    """The rules with or under this number, or of this name, keyword or word, in the edition that `rules` names."""
    from riftlogic.regression import lookup

    try:
        return lookup.look_up(wanted, game, _checked(options))
    except InputError as error:
        return lookup.RuleReport((), error.problems)


def legal(*inputs: Input, why: bool = False, every_way: bool = False, **options: Unpack[RunOptions]) -> Report:
    """Give each test a `listing` of the legal actions at its end and, with `why`, of the refused ones.

    Where a script leaves very many ways open, only a `listing.sample` of them is looked at, unless `every_way` is set.
    """
    if every_way:
        return _run(inputs, Purpose.WHY if why else Purpose.LEGAL, options)
    return _run(inputs, Purpose.WHY_OR_SAMPLE if why else Purpose.LEGAL_OR_SAMPLE, options)


def why(given: Input, claim: str, *, at: int | None = None, **options: Unpack[RunOptions]) -> Report:
    """Give each test the `why` of a claim, at its end or after the line `at`. The test fails if the claim is false.

    A claim is what follows `expect`, a step, or a topic such as "Poro might".
    """
    from riftlogic.checking import asking

    return asking.why(given, claim, at, _checked(options))


def answer(*inputs: Input, **options: Unpack[RunOptions]) -> Report:
    """Give each test a `judgement`: the verdict, and only the events and rules that decide it."""
    from riftlogic.checking import asking

    return asking.answer(inputs, _checked(options))


def trace(*inputs: Input, **options: Unpack[RunOptions]) -> Report:
    """Give each test a `trace`: what happened at each line, by which rule, and the board after it."""
    return _run(inputs, Purpose.TRACE, options)


def facts(*inputs: Input, **options: Unpack[RunOptions]) -> Report:
    """Give each test its final `positions` as ASP facts, one for each way that it leaves open."""
    return _run(inputs, Purpose.FACTS, options)


def explore(*inputs: Input, within: int = 1, draw: bool = False, **options: Unpack[RunOptions]) -> Explorations:
    """Every distinct outcome of the chain or showdown at the end of each test and, with `draw`, the game graph."""
    from riftlogic.research import outcomes

    return outcomes.explore(inputs, within, draw, _checked(options))


def which(
    given: Input,
    zone: str,
    so: str,
    *,
    within: int | None = None,
    force: str | None = None,
    sets: str | Sequence[str] = (),
    domains: str | Sequence[str] = (),
    cost: int | str | None = None,
    **options: Unpack[RunOptions],
) -> Shortlists:
    """The cards that, added to a `zone` such as "B hand", make the condition `so` possible at the end of each test.

    With `force`, that player must be able to bring it about. `cost` is printed Energy, as `2` or `"0-3"`.
    """
    from riftlogic.research.which import asking, filters, inquiry

    if within is not None and not 0 <= within <= limits.NUMBER:
        raise ValueError(f"within must be from 0 to {limits.NUMBER:,}")
    of_sets, of_domains = ([each] if isinstance(each, str) else list(each) for each in (sets, domains))
    wanted = filters.Filters(of_sets, of_domains, None if cost is None else str(cost))
    return inquiry.which(given, asking.Question(zone, so, within, force), wanted, _checked(options))


def prove(*files: Input, **options: Unpack[RunOptions]) -> Proofs:
    """Prove the theorems of some `.lp` files or, with none, those that ship with riftlogic."""
    from riftlogic.proving import prover

    return prover.prove(files, _checked(options))


def positions(given: Input, **options: Unpack[RunOptions]) -> list[Position]:
    """The position at the end of each test. A string of several lines is the text itself.

    Having no report, this raises `InputError`, `IllegalStep` or `NoVerdict`.
    """
    from riftlogic.research import notebook

    return notebook.positions(given, _checked(options))


def position(given: Input, **options: Unpack[RunOptions]) -> Position:
    """The same, for a scenario with one test, or one that `match` picks out."""
    first, *others = positions(given, **options)
    if others:
        raise ValueError(f"there are {len(others) + 1} tests here; pick one with match=, or use positions()")
    return first


def new(
    *decklists: Input, seed: int = 0, first: str | None = None, mode: str | None = None, **options: Unpack[RunOptions]
) -> Position:
    """The start of a game, shuffled by the `seed` and waiting for the first mulligan. Its `text()` is the scenario.

    A string of several lines is a decklist itself. Raises `InputError` for an illegal deck, with the rule.
    """
    from riftlogic.starting import dealing

    lists = [Source("<text>", each) if isinstance(each, str) and "\n" in each else each for each in decklists]
    return dealing.new_game(lists, seed, first, mode, _checked(options))


def card(wanted: Input, *, cards: Input | Sequence[Input] = (), cache: bool = True) -> CardReport:
    """How the card of this name was read, or each card of this file. `review` goes on to check them."""
    found, tables, problems = _wanted(wanted, cards, cache)
    return CardReport(tuple(reading(each, tables) for each in found if each.modelled or not problems), problems)


def review(
    wanted: Input | Card | None = None,
    *,
    kinds: Sequence[str] = (),
    cluster: str | None = None,
    beside: str | Sequence[str] = (),
    **options: Unpack[RunOptions],
) -> Reviews:
    """The reading, windows and findings of a card, of each card of a file or, with none, of every printed card.

    `kinds` narrows what is looked for. `cluster` is the address of a Dask scheduler. `beside` names cards to try
    it with, all together: printed ones, or those of the file or of `cards`.
    """
    from riftlogic.design import reviewing
    from riftlogic.design.results import SEVERITIES, Reviews

    checked = _checked(options)
    if unknown := set(kinds) - SEVERITIES.keys():
        raise ValueError(f"there is no kind of finding {min(unknown)!r}; use {either(list(SEVERITIES))}")
    try:
        choice = suite.chosen(replace(checked, cards=()))
    except InputError as error:
        return Reviews((), error.problems)
    law = loading.law_of(resources.FIRST_GAME, choice.changes)
    known = loading.load(law).tables.edition_names
    edition = checked.rules if checked.rules in known else known[-1]
    found, tables, problems = _wanted(wanted, checked.cards, checked.cache, choice.cards_in(edition), law)
    unread = tuple(reading(each, tables) for each in found if problems and not each.modelled)
    found = [each for each in found if each.modelled or not problems]
    own = tuple(each for each in tables.cards.values() if each.id not in loading.load(law).tables.cards)
    try:
        others = _beside([beside] if isinstance(beside, str) else beside, tables, str(edition)) if found else ()
        tasks = [reviewing.Task(each, own, law, str(edition), tuple(kinds or SEVERITIES), others) for each in found]
        return Reviews(tuple(reviewing.review(tasks, checked, cluster)), problems, unread)
    except InputError as error:
        return Reviews((), tuple(dict.fromkeys([*problems, *error.problems])), unread)


def _beside(names: Sequence[str], tables: Tables, edition: str) -> tuple[Card, ...]:
    """A name that is given twice stands for two copies."""
    found, problems = [], []
    for name in names:
        named = tables.card_named.get(fold(name))
        if named is None:
            why = f"There is no card of this name.{did_you_mean(name, (each.name for each in tables.cards.values()))}"
        elif not named.modelled:
            why = f"It is not modelled{f': {named.cause}' if named.cause else ' yet'}, so it cannot be tried."
        elif not named.facts and named.set not in tables.editions[edition].sets:
            why = f"It is newer than edition {edition}, so it cannot be tried."
        else:
            found.append(named)
            continue
        problems.append(Problem.of_file(f"--beside {name}", why))
    if problems:
        raise InputError(problems)
    return tuple(found)


def _wanted(
    wanted: Input | Card | None,
    cards: Input | Sequence[Input],
    cache: bool,
    earlier: Sequence[Card] = (),
    law: Law = PLAIN,
) -> tuple[list[Card], Tables, tuple[Problem, ...]]:
    given = suite.load_cards(cards, cache, earlier)
    given.cards[:0] = earlier
    tables = loading.load(law).tables.with_cards(given.cards)
    if given.problems:
        return [], tables, tuple(given.problems)
    if isinstance(wanted, Card):
        return [wanted], tables.with_cards([wanted]), ()
    if wanted is None:
        return [each for each in loading.load().tables.cards.values() if each.modelled], tables, ()
    if isinstance(wanted, str) and wanted != STANDARD_INPUT and not os.path.isfile(wanted):
        if named := tables.card_named.get(fold(wanted)):
            return [named], tables, ()
        hint = did_you_mean(wanted, (each.name for each in tables.cards.values()))
        return [], tables, (Problem.of_file(wanted, f"There is no card or file of this name.{hint}"),)
    found = suite.load_cards(wanted, cache, given.cards)
    return found.cards, tables.with_cards(found.cards), tuple(found.problems)


def cards(*, cards: Input | Sequence[Input] = (), cache: bool = True) -> list[Card]:
    """Every printed card and token, and those of `cards`. Having no report, this raises `InputError` for bad input."""
    return _listed(_with_own(cards, cache))


def blocks(*, cards: Input | Sequence[Input] = (), cache: bool = True) -> Iterator[str]:
    """The lines of a `.rift` file with a `card` block for each of `riftlogic.cards`, its text made from its facts."""
    from riftlogic.cardpool import texts

    tables = _with_own(cards, cache)
    return texts.as_blocks(_listed(tables), tables)


def _with_own(cards: Input | Sequence[Input], cache: bool) -> Tables:
    given = suite.load_cards(cards, cache)
    if given.problems:
        raise InputError(given.problems)
    return loading.load().tables.with_cards(given.cards)


def _listed(tables: Tables) -> list[Card]:
    return list(dict.fromkeys(tables.card_named[fold(each.name)] for each in tables.cards.values()))


def editions(*, changes: Input | Sequence[Input] = ()) -> list[str]:
    """The editions of the Core Rules that a scenario may name, oldest first, with those that `changes` define.

    Having no report, this raises `InputError` for a mistake in those.
    """
    read = suite.chosen(Options(changes=changes)).changes if changes else ()
    return list(loading.load(loading.law_of(resources.FIRST_GAME, read)).tables.edition_names)


def _check_edition(name: str, changes: Input | Sequence[Input], *others: str) -> None:
    """A mistake in the changes is left for the report."""
    with contextlib.suppress(InputError):
        if name not in (*editions(), *others) and name not in (known := editions(changes=changes)):
            raise ValueError(f"there is no edition {name!r}; use {either([*known, *others])}")


def _run(inputs: tuple[Input, ...], purpose: Purpose, given: RunOptions) -> Report:
    return suite.run(inputs, purpose, _checked(given))


def _checked(given: RunOptions) -> Options:
    options = Options(**given)
    if options.rules is not None:
        _check_edition(options.rules, options.changes, ALL_EDITIONS)
    if options.jobs < 0:
        raise ValueError("jobs cannot be negative")
    return options
