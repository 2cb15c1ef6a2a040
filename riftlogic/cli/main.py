"""The commands and their options."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import click

import riftlogic
from riftlogic import CardReport, InputError, Report
from riftlogic.base import limits, resources
from riftlogic.base.errors import RuleBaseError
from riftlogic.cli import data, terminal, text

_BAD_INPUT, _NO_VERDICT, _INTERRUPTED = 2, 3, 130

_json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
_cards_option = click.option(
    "--cards", multiple=True, metavar="FILE", help="More cards: `card` blocks, or a JSON or CSV export. May repeat."
)
_no_cache_option = click.option("--no-cache", is_flag=True, help="Ignore remembered results.")
_unused_jobs_option = click.option("--jobs", type=int, hidden=True, expose_value=False)


def _edition(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    if value is not None and value.lower() not in (known := [*riftlogic.editions(), "all"]):
        raise click.BadParameter(f"use one of {', '.join(known)}.")
    return value and value.lower()


def _run_options(command: Callable[..., None]) -> Callable[..., None]:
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
        _no_cache_option,
        click.option(
            "--jobs",
            type=click.IntRange(1, 256),
            metavar="N",
            help="Worker processes.  [default: one for each core, up to 8]",
        ),
        click.option(
            "--rules",
            callback=_edition,
            metavar="EDITION",
            help="An edition such as 1.2, or `all`.  [default: the newest that each scenario allows]",
        ),
        _cards_option,
        _json_option,
    ):
        command = option(command)
    return command


def _run(call: Callable[..., Report], paths: Iterable[str], jobs: int | None, no_cache: bool, **options: Any) -> Report:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with terminal.progress_bar() as progress:
        return call(*paths, jobs=jobs or min(cores, 8), cache=not no_cache, progress=progress, **options)


def _finish(report: Report | CardReport, lines: Iterable[terminal.Line]) -> NoReturn:
    terminal.write(text.problems(report.problems), sys.stderr)
    terminal.write(lines)
    sys.exit(report.exit_status)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(riftlogic.__version__, prog_name="riftlogic")
def cli() -> None:
    """The rules of Riftbound, executable and citable. Unofficial, and not endorsed by Riot Games.

    Exit status: 0 all holds; 1 a test failed or a step is illegal; 2 bad input; 3 no verdict.
    """


@cli.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("-v", "--verbose", is_flag=True, help="List the tests that pass, too.")
@_run_options
def check(paths: tuple[str, ...], verbose: bool, as_json: bool, **options: Any) -> None:
    """Run scenarios, or with no path the rulings that ship with riftlogic.

    A path is a .rift file, a folder to search, or - for standard input.
    """
    report = _run(riftlogic.check, paths, **options)
    _finish(report, data.check(report).splitlines() if as_json else text.check(report, verbose))


@cli.command()
@click.argument("file")
@click.option("--why", is_flag=True, help="Add the refused actions, with reasons.")
@_run_options
def legal(file: str, as_json: bool, **options: Any) -> None:
    """List the legal next actions at the end of each test."""
    report = _run(riftlogic.legal, [file], **options)
    _finish(report, data.legal(report).splitlines() if as_json else text.legal(report))


@cli.command()
@click.argument("file")
@_run_options
def trace(file: str, as_json: bool, **options: Any) -> None:
    """Show what happens at each line, by which rule, and the board."""
    report = _run(riftlogic.trace, [file], **options)
    _finish(report, data.trace(report).splitlines() if as_json else text.trace(report))


@cli.command()
@click.argument("file")
@_run_options
def facts(file: str, as_json: bool, **options: Any) -> None:
    """Print the position at the end of each test as ASP facts.

    With rules.lp, clingo then shows the legal actions of the first position.
    """
    report = _run(riftlogic.facts, [file], **options)
    if as_json:
        _finish(report, data.facts(report).splitlines())
    terminal.write(text.verdicts(report), sys.stderr)
    _finish(report, [(f"% Run with: clingo {resources.RULES_LP} THIS_FILE", "dim"), *text.facts(report)])


@cli.command()
@click.argument("wanted", metavar="NAME-OR-FILE")
@click.option("--facts", "with_facts", is_flag=True, help="Add the ASP facts.")
@_json_option
@_cards_option
@_no_cache_option
@_unused_jobs_option
def card(wanted: str, with_facts: bool, as_json: bool, cards: tuple[str, ...], no_cache: bool) -> None:
    """Show how a card was read, or each card of a file. Timing conflicts are not checked."""
    report = riftlogic.card(wanted, cards=cards, cache=not no_cache)
    _finish(report, data.card(report).splitlines() if as_json else text.card(report, with_facts))


@cli.command()
@_json_option
@_cards_option
@_no_cache_option
@_unused_jobs_option
def cards(as_json: bool, cards: tuple[str, ...], no_cache: bool) -> None:
    """List every card, and whether it is modelled."""
    try:
        found = riftlogic.cards(cards=cards, cache=not no_cache)
    except InputError as error:
        _finish(CardReport((), error.problems), data.cards([], error.problems).splitlines() if as_json else [])
    if as_json:
        terminal.write(data.cards(found).splitlines())
        return
    terminal.write_table(
        ("Card", "Set", "Modelled"), [(card.name, card.set, "yes" if card.modelled else "no") for card in found]
    )
    terminal.write([f"{sum(card.modelled for card in found):,} of {len(found):,} cards are modelled."])


def main() -> None:
    terminal.prepare()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        cli.main(prog_name="riftlogic", standalone_mode=False)
    except click.ClickException as error:
        error.show(shown := io.StringIO())
        terminal.write(shown.getvalue().splitlines(), sys.stderr)
        sys.exit(_BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        terminal.write(["Interrupted."], sys.stderr)
        sys.exit(_INTERRUPTED)
    except Exception as error:
        # Python would exit with 1, which means "illegal". A fault of ours must never read as a verdict.
        if os.environ.get("RIFTLOGIC_DEBUG"):
            raise
        what = "the rule base is faulty" if isinstance(error, RuleBaseError) else "riftlogic failed"
        terminal.write(
            [f"No verdict: {what} (set RIFTLOGIC_DEBUG=1 for details).", *str(error).splitlines()], sys.stderr
        )
        sys.exit(_NO_VERDICT)
