"""What the commands share: their common options, how they run scenarios, and how they end."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn, Protocol, TypeVar

import click

import riftlogic
from riftlogic import InputError, Problem
from riftlogic.base import limits
from riftlogic.cli import saving, terminal, text

T = TypeVar("T")


class Outcome(Protocol):
    """Any report that a command can end with."""

    @property
    def problems(self) -> Sequence[Problem]: ...

    @property
    def exit_status(self) -> int: ...


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
cards_option = click.option(
    "--cards", multiple=True, metavar="FILE", help="More cards: `card` blocks, or a JSON or CSV export. May repeat."
)
html_option = click.option(
    "--html", metavar="FILE", callback=saving.report_path, help="Also write one self-contained page, to share."
)
no_cache_option = click.option("--no-cache", is_flag=True, help="Ignore remembered results.")
unused_jobs_option = click.option("--jobs", type=int, hidden=True, expose_value=False)
with_option = click.option(
    "--with",
    "changes",
    multiple=True,
    is_eager=True,  # it may define the edition that another option names
    metavar="FILE.lp",
    help="Lay a proposed rule change, or an edition of your own, over the rules. May repeat.",
)
match_option = click.option(
    "-k",
    "match",
    default="",
    metavar="WORDS",
    help="Run only the tests whose file, title, case or source has these words.",
)


def edition_named(context: click.Context, option: click.Parameter, value: str | None) -> str | None:
    """A mistake in the files of --with is left for the command to report."""
    others = ["all"] * (option.name == "rules")
    if value is not None and value.lower() not in [*riftlogic.editions(), *others]:
        with contextlib.suppress(InputError):
            if value.lower() not in (known := riftlogic.editions(changes=context.params.get("changes", ()))):
                raise click.BadParameter(f"use one of {', '.join([*known, *others])}, or give its file with --with.")
    return value and value.lower()


def work_options(command: Callable[..., None]) -> Callable[..., None]:
    seconds = click.FloatRange(min=0, max=1e9, min_open=True)
    for option in (
        click.option(
            "--timeout",
            type=seconds,
            default=limits.TIMEOUT_SECONDS,
            show_default=True,
            metavar="SECONDS",
            help="Give no verdict on whatever is unfinished after this long.",
        ),
        no_cache_option,
        click.option(
            "--jobs",
            type=click.IntRange(1, 256),
            metavar="N",
            help="Worker processes.  [default: one for each core, up to 8]",
        ),
        with_option,
        cards_option,
        json_option,
    ):
        command = option(command)
    return command


rules_option = click.option(
    "--rules",
    callback=edition_named,
    metavar="EDITION",
    help="An edition such as 1.2, or `all`.  [default: the newest that each scenario allows]",
)


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    return rules_option(work_options(command))


def run(call: Callable[..., T], paths: Iterable[object], jobs: int | None, no_cache: bool, **options: Any) -> T:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with terminal.progress_bar() as callbacks:
        return call(*paths, jobs=jobs or min(cores, 8), cache=not no_cache, **callbacks, **options)


def finish(report: Outcome, lines: Iterable[terminal.Line]) -> NoReturn:
    terminal.write(text.problems(report.problems), sys.stderr)
    terminal.write(lines)
    sys.exit(report.exit_status)
