"""`check`: running scenarios as tests."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import riftlogic
from riftlogic import InputError, Report
from riftlogic.base import resources
from riftlogic.checking import suite
from riftlogic.checking.plans import ALL_EDITIONS, Run
from riftlogic.cli import data, saving, terminal, text
from riftlogic.cli.shared import finish, html_option, match_option, run, run_options
from riftlogic.language import source
from riftlogic.language.syntax import Scenario


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("-v", "--verbose", is_flag=True, help="List the tests that pass too, and every line that a search finds.")
@match_option
@click.option("--coverage", is_flag=True, help="List the named rules that no test exercised.")
@click.option("--junit", metavar="FILE", callback=saving.report_path, help="Also write the results as JUnit XML.")
@html_option
@click.option("--save", metavar="DIR", help="Write what each search finds to this folder, as a .rift file.")
@click.option("--watch", is_flag=True, help="Run again whenever a file changes, until Ctrl-C.")
@run_options
def check(
    paths: tuple[str, ...],
    verbose: bool,
    coverage: bool,
    junit: Path | None,
    html: Path | None,
    save: str | None,
    watch: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Run scenarios, or with no path the rulings that ship with riftlogic.

    A path is a .rift file, a folder to search, or - for standard input. With `--rules all`, --html writes a FAQ.
    """
    inputs = [_kept(path) if html else path for path in paths]

    def once() -> tuple[Report, list[terminal.Line]]:
        faq = run(riftlogic.faq, inputs, **options) if html and options["rules"] == ALL_EDITIONS else None
        report = faq.report if faq and not coverage else run(riftlogic.check, inputs, coverage=coverage, **options)
        missed = riftlogic.unexercised(report) if coverage else None
        if junit:
            from riftlogic.cli.junit import document

            saving.write(junit, document(report))
        if html:
            from riftlogic.cli import pages

            saving.write(html, pages.faq(faq) if faq else pages.check(report, _scenarios(inputs, options)))
        if save:
            found = [(test.title, each.witness) for test in report.tests for each in test.searches if each.witness]
            terminal.write([f"Saved {path}" for path in saving.scenarios(save, found)], sys.stderr)
        if as_json:
            return report, [*data.check(report, missed).splitlines()]
        undecided = sum(test.status == "undecided" for test in report.tests)
        return report, [
            *text.check(report, verbose, ["<stdin>", *paths]),
            *(text.coverage(missed, undecided) if missed is not None else ()),
        ]

    if not watch:
        finish(*once())
    for _ in _changes([*(paths or [str(resources.RULINGS)]), *options["cards"], *options["changes"]]):
        report, lines = once()
        terminal.write(text.problems(report.problems), sys.stderr)
        terminal.write([*lines, ""])
        terminal.write([("Watching for changes. Ctrl-C stops.", "dim")], sys.stderr)


def _kept(path: str) -> suite.Input:
    """Standard input can be read only once."""
    try:
        return source.read(path) if path == source.STANDARD_INPUT else path
    except InputError as error:
        finish(Report((), error.problems), [])


def _scenarios(inputs: list[suite.Input], options: dict[str, Any]) -> list[Scenario]:
    wanted = suite.Options(cards=options["cards"], changes=options["changes"], match=options["match"])
    return [part.scenario for part in suite.planned(inputs or [resources.RULINGS], wanted)[0] if isinstance(part, Run)]


def _changes(paths: list[str]) -> Iterator[None]:
    """Once at the start, and then whenever one of these files, or a scenario in one of these folders, changes."""
    import watchfiles

    if missing := [path for path in paths if not os.path.exists(path)]:
        raise click.UsageError(f"--watch needs files or folders that exist, and {missing[0]} is not one.")
    wanted = [Path(path).resolve() for path in paths]

    def matters(_: object, name: str) -> bool:
        in_folder = name.lower().endswith((".rift", ".rift.txt")) and not set(wanted).isdisjoint(Path(name).parents)
        return in_folder or Path(name) in wanted

    # Editors save by replacing a file, so it is its folder that must be watched.
    folders = {path if path.is_dir() else path.parent for path in wanted}
    events = watchfiles.watch(
        *folders,
        watch_filter=matters,
        recursive=any(path.is_dir() for path in wanted),
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for turn, changed in enumerate(events):
        if changed or not turn:
            yield None
