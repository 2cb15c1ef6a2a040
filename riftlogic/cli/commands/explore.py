"""`explore`: every way in which the current chain or showdown can end."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import Exploration, Explorations
from riftlogic.base import limits
from riftlogic.cli import data, graphs, saving, terminal, text
from riftlogic.cli.shared import finish, match_option, run, run_options


@click.command()
@click.argument("file")
@click.option(
    "--within",
    type=click.IntRange(0, limits.NUMBER),
    default=1,
    show_default=True,
    metavar="N",
    help="How many plays, activations, moves and hides each player may make.",
)
@click.option("--dot", "drawing", flag_value="dot", help="Print the game graph for Graphviz instead.")
@click.option("--mermaid", "drawing", flag_value="mermaid", help="Print the game graph for Mermaid instead.")
@click.option("--save", metavar="DIR", help="Write the line to each outcome to this folder, as a .rift file.")
@match_option
@run_options
def explore(file: str, drawing: str | None, save: str | None, as_json: bool, **options: Any) -> None:
    """List every distinct outcome of the chain or showdown at the end of each test, with a line to each."""
    found = run(riftlogic.explore, [file], draw=bool(drawing), **options)
    if save:
        named = [
            (f"{each.test.title}: {at}", one.witness) for each in found.tests for at, one in enumerate(each.outcomes, 1)
        ]
        terminal.write([f"Saved {path}" for path in saving.scenarios(save, named)], sys.stderr)
    if as_json:
        finish(found, _json(found))
    if not drawing:
        finish(found, (line for each in found.tests for line in _text(each)))
    terminal.write((line for each in found.tests for line in text.verdict(each.test)), sys.stderr)
    draw = graphs.dot if drawing == "dot" else graphs.mermaid
    finish(found, (line for each in found.tests if each.drawing for line in draw(each.test.title, each.drawing)))


def _json(found: Explorations) -> list[str]:
    rows = [
        data.test(each.test) | {name: getattr(each, name) for name in ("bound", "positions", "outcomes", "drawing")}
        for each in found.tests
    ]
    document = {"format": data.FORMAT, "tests": rows, "errors": found.problems}
    return json.dumps(document, indent=1, default=asdict).splitlines()


def _text(found: Exploration) -> Iterator[terminal.Line]:
    yield (f"{found.test.title} (rules {found.test.rules})", "bold")
    yield from text.verdict(found.test)
    if found.test.status != "passed":
        return
    if [outcome.line for outcome in found.outcomes] == [()]:
        yield "No chain or showdown is on, so there is nothing to explore."
    else:
        counts = f"{len(found.outcomes):,} outcome{'s' * (len(found.outcomes) != 1)}"
        bound = f"{found.bound} action{'s' * (found.bound != 1)}"
        yield f"{counts} within {bound} a player; {found.positions:,} positions covered."
    for number, outcome in enumerate(found.outcomes, 1):
        yield from ("", (f"Outcome {number}", "bold"))
        yield from (f"  {step}" for step in outcome.line)
        yield from text.board(outcome.board)
    yield ""
