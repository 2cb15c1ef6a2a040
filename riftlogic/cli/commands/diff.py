"""`diff`: how the rulings fare under two editions."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import Cause, Comparison, Difference, RestatedRule, TestResult
from riftlogic.base import resources
from riftlogic.base.spelling import either
from riftlogic.cli import data
from riftlogic.cli.shared import edition_named, finish, match_option, run, work_options
from riftlogic.cli.terminal import Line

_NO_CAUSE = "No single change is responsible: it takes several together, or the test cites a rule by number."


@click.command()
@click.argument("first", metavar="V1", callback=edition_named)
@click.argument("second", metavar="V2", callback=edition_named)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--errata", multiple=True, metavar="FILE", help="Changed cards, for V2 alone. May repeat.")
@click.option("-v", "--verbose", is_flag=True, help="Show each test that changes, and where its two games part.")
@match_option
@work_options
def diff(first: str, second: str, paths: tuple[str, ...], verbose: bool, as_json: bool, **options: Any) -> None:
    """Show the rulings whose outcome differs between two editions, grouped by the change responsible.

    Every scenario is run under both, whatever its `rules` line says. A proposal (--with) and --errata change V2 only,
    so `diff 1.5 1.5 --with FILE.lp` shows what it would overturn. --cards goes to both sides. The exit status is 1 if a
    ruling changes.
    """
    found = run(riftlogic.diff, [first, second, *paths], **options)
    labels = first, second + "+" * (found.amended or first == second)
    finish(found, _json(found, first, second) if as_json else _text(found, labels, verbose))


def _json(found: Comparison, first: str, second: str) -> list[str]:
    changes = [
        {name: getattr(each.after, name) for name in ("file", "scenario", "case")}
        | {
            "ruling": each.ruling,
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


def _text(found: Comparison, labels: tuple[str, str], verbose: bool) -> Iterator[Line]:
    width = max(map(len, labels))
    tags = [(f"  {label:<{width}}  ", "cyan") for label in labels]
    by_cause: dict[Cause | None, dict[tuple[str, str], list[Difference]]] = {}
    for each in found.differences:
        for cause in each.causes or [None]:
            by_cause.setdefault(cause, {}).setdefault((each.after.file, each.ruling), []).append(each)
    for cause, rulings in sorted(by_cause.items(), key=lambda group: (group[0] is None, -len(group[1]))):
        if cause:
            yield [("CHANGED", "bold yellow"), " by ", (cause.title, "bold")]
            for tag, number, text in zip(tags, cause.numbers, cause.texts, strict=True):
                yield [tag, f"{number}  {text}".strip()]
        else:
            doubted = any(each.cut_short for tests in rulings.values() for each in tests)
            yield [("CHANGED", "bold yellow"), " for a cause that was not found" if doubted else f"  {_NO_CAUSE}"]
        for tests in rulings.values():
            yield from _ruling(tests, labels, verbose)
        yield ""
    yield from _restated(found.footings, labels)
    for test in found.uncompared:
        if test.status == "undecided":
            yield [("UNDECIDED", "yellow"), f"  {test.title} (rules {test.rules}): {test.message}"]
    for doubt in found.cut_short:
        yield [("UNDECIDED", "yellow"), f"  {doubt}"]
    for test in found.failing:
        yield [("FAILS BOTH", "yellow"), f"  {test.title}: nothing after line {test.line} was compared: {test.step}"]
    for caveat in found.caveats:
        yield [("Note: ", "yellow"), caveat]
    yield _total(found)


def _ruling(tests: Sequence[Difference], labels: tuple[str, str], verbose: bool) -> Iterator[Line]:
    """A ruling that has a version for each edition is one entry, with the first line that fails of each version."""
    yield ["  * ", tests[0].ruling]
    stale = next((each.after for each in tests if each.before.status == "passed"), None)
    fresh = next((each.before for each in tests if each.after.status == "passed"), None)
    if stale and fresh:
        said = f"{stale.line}  its old version fails under {labels[1]} at `{stale.step}`; its new one holds"
    elif stale:
        said = f"{stale.line}  holds under {labels[0]}, fails under {labels[1]}: {stale.step}"
    elif fresh:
        said = f"{fresh.line}  holds under {labels[1]}, fails under {labels[0]}: {fresh.step}"
    else:
        said = f"{tests[0].after.line}  fails under both, but under {labels[0]} at line {tests[0].before.line}"
    yield (f"    {tests[0].after.file}:{said}", "dim")
    for each in tests if verbose else ():
        yield from _test(each, labels)
    yield from ((f"    {doubt}", "yellow") for doubt in dict.fromkeys(d for each in tests for d in each.cut_short))


def _test(each: Difference, labels: tuple[str, str]) -> Iterator[Line]:
    tags = [(f"      {label:<{max(map(len, labels))}}  ", "cyan") for label in labels]
    yield f"    {each.after.title}"
    for tag, test in zip(tags, (each.before, each.after), strict=True):
        yield [tag, "holds" if test.status == "passed" else f"fails at line {test.line}: {test.step}"]
    if each.parting.line:
        yield f"      The games part at line {each.parting.line}: {each.parting.step}"
    for tag, lines in zip(tags, each.parting.only, strict=True):
        for line in lines:
            yield [tag, line]


def _restated(restated: Sequence[RestatedRule], labels: tuple[str, str]) -> Iterator[Line]:
    for name in dict.fromkeys(each.name for each in restated):
        resting = [each for each in restated if each.name == name]
        stated = (
            f"{number or 'left to rulings'} in {label}"
            for label, number in zip(labels, resting[0].numbers, strict=True)
        )
        files = either(list(dict.fromkeys(each.test.file for each in resting)), "and")
        yield [("RESTATED", "cyan"), f"  {name} is {' and '.join(stated)}. Holding under both by it: {files}"]


def _total(found: Comparison) -> str:
    """The counts of tests, with all that they do not cover."""
    total = f"{len(found.differences)} changed"
    if (rulings := len({(each.after.file, each.ruling) for each in found.differences})) < len(found.differences):
        total += f" (in {rulings} ruling{'s' * (rulings > 1)})"
    total += f", {found.same} the same"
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
