"""`why` and `answer`: the reasons for one claim, and a whole question as a judge would answer it."""

from collections.abc import Iterator
from typing import Any

import click

import riftlogic
from riftlogic import Report
from riftlogic.cli import data, text
from riftlogic.cli.shared import finish, match_option, run, run_options
from riftlogic.cli.terminal import Line
from riftlogic.explain import answers


@click.command()
@click.argument("file")
@click.argument("claim", nargs=-1, required=True, metavar='"CLAIM"')
@click.option("--at", type=click.IntRange(min=1), metavar="LINE", help="After this line, and not at the end.")
@match_option
@run_options
def why(file: str, claim: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Explain a claim, true or false, at the end of each test.

    A claim is what follows `expect`, a step, or a topic: "Poro might", "Poro keywords", "where is Poro", "Gust cost",
    "Darius triggered", "A points", "priority". The exit status is 1 if it does not hold.
    """
    report = run(riftlogic.why, [file, " ".join(claim)], **options)
    finish(report, data.check(report).splitlines() if as_json else explained(report))


@click.command()
@click.argument("file")
@click.option("--markdown", is_flag=True, help="Format it for a chat.")
@match_option
@run_options
def answer(file: str, markdown: bool, as_json: bool, **options: Any) -> None:
    """Give the verdict on each test, and only the events and rules that decide it.

    With no expectation, the question is what happens if nobody responds.
    """
    report = run(riftlogic.answer, [file], **options)
    lines = [line for test in report.tests for line in ("", *answers.answer(test, markdown))][1:]
    finish(report, data.check(report).splitlines() if as_json else lines)


def explained(report: Report) -> Iterator[Line]:
    for at, test in enumerate(report.tests):
        if report.tests[1:] and test.why:
            yield from [""] * bool(at)
            yield (f"# {test.title} (rules {test.rules})", "dim")
        yield from answers.explanations(test.why) if test.why else text.verdict(test)
        yield from text.assumptions(test.assumptions if test.why else ())
