"""`diff` and `rule`: how the rules differ between editions, and what rests on each."""

import json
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
    FILE.lp` shows what a proposal would overturn. The exit status is 1 if a ruling changes.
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
    """Show a rule: our sentence, its number in each edition, its ASP, and the rulings that rest on it."""
    found = run(riftlogic.rule, [wanted], game=game, **options)
    document = {"format": data.FORMAT, "rules": found.rules, "errors": found.problems}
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
        yield f"  The games part at line {each.parting.line}: {each.parting.step}"
        for tag, lines in zip(tags, each.parting.only, strict=True):
            for line in lines:
                yield [tag, line]
        for cause in each.causes:
            yield f"  Because of {cause.switch}" + (f" [{cause.name}]" if cause.name else "")
            for tag, number, text in zip(tags, cause.numbers, cause.texts, strict=True):
                yield [tag, f"{number}  {text}".strip()]
        if not each.causes:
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
    skipped = f", {len(found.uncompared)} not compared (newer cards, or no verdict)" if found.uncompared else ""
    yield f"{len(found.differences)} changed, {found.same} the same{skipped}"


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
