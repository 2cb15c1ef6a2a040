"""riftlogic from Python. The commands are built on these functions.

An input is the path of a file or folder, `"-"` for standard input, or a `Source` with the text itself.
Mistakes in it are not raised: they are in the report's `problems`, beside the tests that could still be run.
"""

from collections.abc import Callable
from typing import TypedDict, Unpack

from riftlogic.base import resources
from riftlogic.base.spelling import either
from riftlogic.checking import suite
from riftlogic.checking.plans import ALL_EDITIONS
from riftlogic.checking.runner import Purpose
from riftlogic.checking.suite import Input, Options, Report
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card


class RunOptions(TypedDict, total=False):
    """The keyword arguments that every function takes. `Options` says what they mean."""

    rules: str | None
    jobs: int
    cache: bool
    timeout: float
    progress: Callable[[int, int], None] | None


def check(*inputs: Input, **options: Unpack[RunOptions]) -> Report:
    """Run scenarios. With no input, run the rulings that ship with riftlogic."""
    return _run(inputs or (resources.RULINGS,), Purpose.CHECK, options)


def legal(*inputs: Input, why: bool = False, **options: Unpack[RunOptions]) -> Report:
    """Give each test a `listing` of the legal actions at its end and, with `why`, of the refused ones."""
    return _run(inputs, Purpose.WHY if why else Purpose.LEGAL, options)


def trace(*inputs: Input, **options: Unpack[RunOptions]) -> Report:
    """Give each test a `trace`: what happened at each line, by which rule, and the board after it."""
    return _run(inputs, Purpose.TRACE, options)


def facts(*inputs: Input, **options: Unpack[RunOptions]) -> Report:
    """Give each test its final `positions` as ASP facts, one for each way that it leaves open."""
    return _run(inputs, Purpose.FACTS, options)


def cards() -> list[Card]:
    """Every printed card and token."""
    return list(loading.load().tables.cards.values())


def editions() -> list[str]:
    """The editions of the Core Rules that a scenario may name, oldest first."""
    return list(loading.load().tables.edition_names)


def _run(inputs: tuple[Input, ...], purpose: Purpose, given: RunOptions) -> Report:
    options = Options(**given)
    if options.rules not in (None, ALL_EDITIONS) and options.rules not in editions():
        raise ValueError(f"there is no edition {options.rules!r}; use {either([*editions(), ALL_EDITIONS])}")
    if options.jobs < 0:
        raise ValueError("jobs cannot be negative")
    return suite.run(inputs, purpose, options)
