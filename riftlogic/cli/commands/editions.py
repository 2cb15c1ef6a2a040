"""`diff` and `rule`: how the rules differ between editions, and what rests on each."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import Comparison, RuleReport, TestResult
from riftlogic.base import resources
from riftlogic.cli import data
from riftlogic.cli.shared import edition_named, finish, match_option, run, run_options, work_options
from riftlogic.cli.terminal import Line

_RULINGS_SHOWN = 12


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


@click.command()
@click.argument("wanted", metavar="NUMBER-OR-NAME")
@click.option("--game", type=click.Choice(resources.games(), case_sensitive=False), default=resources.FIRST_GAME)
@click.option("-v", "--verbose", is_flag=True, help="List every ruling that rests on it.")
@run_options
def rule(wanted: str, game: str, verbose: bool, as_json: bool, **options: Any) -> None:
    """Show a rule: our sentence, its number in each edition, its ASP, and the rulings that rest on it.

    The name of a switch stands for the rule that it changes.
    """
    found = run(riftlogic.rule, [wanted], game=game, **options)
    document = {"format": data.FORMAT, "rules": found.rules, "unsettled": found.unsettled, "errors": found.problems}
    finish(
        found, json.dumps(document, indent=1, default=asdict).splitlines() if as_json else _rule_text(found, verbose)
    )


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
    for footing in found.footings:
        yield [("RESTATED", "cyan"), f"  {footing.test.title}"]
        yield (f"  {footing.test.file}", "dim")
        yield f"  It holds under both, by a rule that only one of them states: {footing.name}"
        for tag, number in zip(tags, footing.numbers, strict=True):
            yield [tag, f"{number}  {footing.text}" if number else "left to rulings"]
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


def _rule_text(found: RuleReport, verbose: bool) -> Iterator[Line]:
    for each in found.rules:
        yield [(each.name, "bold"), f"  {each.text}"]
        for edition, number in each.numbers.items():
            yield [f"  {edition}  ", (number or "not in this edition", "cyan")]
        for switch in each.switches:
            yield f"  Changed by {switch.name.replace('_', '-')}. Before: {switch.older} Now: {switch.current}"
        for passage in each.asp:
            yield from ("", (f"  {passage.file}:{passage.line}", "dim"))
            yield from (f"    {line}" for line in passage.text.splitlines())
        shown = each.rulings if verbose else each.rulings[:_RULINGS_SHOWN]
        yield from ("", f"  Rulings that rest on it: {len(each.rulings)}")
        for ruling in shown:
            yield [f"    {ruling.scenario}  ", (f"rulings/{ruling.file}", "dim")]
        if len(shown) < len(each.rulings):
            yield f"    ... and {len(each.rulings) - len(shown)} more (-v lists them)"
        yield ""
    if found.unsettled:
        yield (f"Rulings that got no verdict, and so may be missing above: {len(found.unsettled)}", "yellow")
        yield from (f"  {test.title}: {test.message}" for test in found.unsettled[: None if verbose else 1])
