"""`diff`: how the rulings fare under two editions."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import Comparison, TestResult
from riftlogic.base import resources
from riftlogic.cli import data
from riftlogic.cli.shared import edition_named, finish, match_option, run, work_options
from riftlogic.cli.terminal import Line


@click.command()
@click.argument("first", metavar="V1", callback=edition_named)
@click.argument("second", metavar="V2", callback=edition_named)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@match_option
@work_options
def diff(first: str, second: str, paths: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Show the rulings whose outcome differs between two editions, and the rule change responsible.

    Every scenario is run under both, whatever its `rules` line says. --with changes V2 only, so `diff 1.5 1.5 --with
    FILE.lp` shows what a proposal would overturn. --cards goes to both sides. The exit status is 1 if a ruling changes.
    """
    found = run(riftlogic.diff, [first, second, *paths], **options)
    labels = first, second + ("+" if options["changes"] else "")
    finish(found, _diff_json(found, first, second) if as_json else _diff_text(found, labels))


def _diff_json(found: Comparison, first: str, second: str) -> list[str]:
    changes = [
        {name: getattr(each.after, name) for name in ("file", "scenario", "case")}
        | {
            "before": data.test(each.before),
            "after": data.test(each.after),
            "parting": each.parting,
            "causes": each.causes,
            "cut_short": each.cut_short,
        }
        for each in found.differences
    ]
    document = {
        "format": data.FORMAT,
        "editions": [first, second],
        "changes": changes,
        "same": found.same,
        "footings": [asdict(each) | {"test": data.test(each.test)} for each in found.footings],
        "uncompared": list(map(data.test, found.uncompared)),
        "failing": list(map(data.test, found.failing)),
        "cut_short": found.cut_short,
        "caveats": found.caveats,
        "complete": found.complete,
        "errors": found.problems,
    }
    return json.dumps(document, indent=1, default=asdict).splitlines()


def _diff_text(found: Comparison, labels: tuple[str, str]) -> Iterator[Line]:
    width = max(map(len, labels))
    tags = [(f"    {label:<{width}}  ", "cyan") for label in labels]
    for each in found.differences:
        yield [("CHANGED", "bold yellow"), f"  {each.after.title}"]
        yield (f"  {each.after.file}", "dim")
        for tag, test in zip(tags, (each.before, each.after), strict=True):
            yield [tag, _outcome(test)]
        if each.parting.line:
            yield f"  The games part at line {each.parting.line}: {each.parting.step}"
        for tag, lines in zip(tags, each.parting.only, strict=True):
            for line in lines:
                yield [tag, line]
        for cause in each.causes:
            yield f"  Because of {cause.switch}" + (f" [{cause.name}]" if cause.name else "")
            for tag, number, text in zip(tags, cause.numbers, cause.texts, strict=True):
                yield [tag, f"{number}  {text}".strip()]
        yield from ((f"  {doubt}", "yellow") for doubt in each.cut_short)
        if not each.causes and not each.cut_short:
            yield "  No single change is responsible: it takes several together, or the test cites a rule by number."
        yield ""
    for restated in found.footings:
        yield [("RESTATED", "cyan"), f"  {restated.test.title}"]
        yield (f"  {restated.test.file}", "dim")
        yield f"  It holds under both, by a rule that only one of them states: {restated.name}"
        for tag, number in zip(tags, restated.numbers, strict=True):
            yield [tag, f"{number}  {restated.text}" if number else "left to rulings"]
        yield ""
    for test in found.uncompared:
        if test.status == "undecided":
            yield [("UNDECIDED", "yellow"), f"  {test.title} (rules {test.rules}): {test.message}"]
    for doubt in found.cut_short:
        yield [("UNDECIDED", "yellow"), f"  {doubt}"]
    for test in found.failing:
        yield [("FAILS BOTH", "yellow"), f"  {test.title}: nothing after line {test.line} was compared: {test.step}"]
    for caveat in found.caveats:
        yield [("Note: ", "yellow"), caveat]
    yield _diff_total(found)


def _diff_total(found: Comparison) -> str:
    """The counts, with all that they do not cover."""
    total = f"{len(found.differences)} changed, {found.same} the same"
    if found.failing:
        total += f" ({len(found.failing)} failing under both)"
    if found.uncompared:
        reasons = ", ".join(f"{count} {why}" for why, count in Counter(map(_left_out, found.uncompared)).items())
        total += f", {len(found.uncompared)} not compared ({reasons})"
    if found.problems:
        total += f", {len(found.problems)} input error{'s' * (len(found.problems) > 1)} (not compared)"
    if unfinished := len(found.cut_short) + sum(bool(each.cut_short) for each in found.differences):
        total += f"; the explanation of {unfinished} was cut short"
    return total if found.same or found.differences else f"{total}. Nothing was compared."


def _left_out(test: TestResult) -> str:
    if test.status == "undecided":
        return "with no verdict"
    return "with newer cards" if test.game == resources.FIRST_GAME else "of another game"


def _outcome(test: TestResult) -> str:
    return "holds" if test.status == "passed" else f"fails at line {test.line}: {test.step}"
