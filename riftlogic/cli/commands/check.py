"""`check`: running scenarios as tests."""

from typing import Any

import click

import riftlogic
from riftlogic.cli import data, text
from riftlogic.cli.shared import finish, run, run_options


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("-v", "--verbose", is_flag=True, help="List the tests that pass, too.")
@run_options
def check(paths: tuple[str, ...], verbose: bool, as_json: bool, **options: Any) -> None:
    """Run scenarios, or with no path the rulings that ship with riftlogic.

    A path is a .rift file, a folder to search, or - for standard input.
    """
    report = run(riftlogic.check, paths, **options)
    finish(report, data.check(report).splitlines() if as_json else text.check(report, verbose))
