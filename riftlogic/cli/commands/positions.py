"""`legal`, `trace` and `facts`: looking into the games of one file."""

import sys
from typing import Any

import click

import riftlogic
from riftlogic.base import resources
from riftlogic.cli import data, terminal, text
from riftlogic.cli.shared import finish, run, run_options


@click.command()
@click.argument("file")
@click.option("--why", is_flag=True, help="Add the refused actions, with reasons.")
@click.option("--every-way", is_flag=True, help="Never make do with a sample of the ways that a script leaves open.")
@run_options
def legal(file: str, as_json: bool, **options: Any) -> None:
    """List the legal next actions at the end of each test."""
    report = run(riftlogic.legal, [file], **options)
    finish(report, data.legal(report).splitlines() if as_json else text.legal(report))


@click.command()
@click.argument("file")
@run_options
def trace(file: str, as_json: bool, **options: Any) -> None:
    """Show what happens at each line, by which rule, and the board."""
    report = run(riftlogic.trace, [file], **options)
    finish(report, data.trace(report).splitlines() if as_json else text.trace(report))


@click.command()
@click.argument("file")
@run_options
def facts(file: str, as_json: bool, **options: Any) -> None:
    """Print the position at the end of each test as ASP facts.

    With rules.lp, clingo then shows the legal actions of the first position.
    """
    report = run(riftlogic.facts, [file], **options)
    if as_json:
        finish(report, data.facts(report).splitlines())
    terminal.write(text.verdicts(report), sys.stderr)
    game = next((test.game for test in report.tests if test.positions), resources.FIRST_GAME)
    finish(report, [(f"% Run with: clingo {resources.way_in(game)} THIS_FILE", "dim"), *text.facts(report)])
