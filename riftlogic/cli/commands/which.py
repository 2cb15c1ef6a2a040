"""`which`: the cards that, added to a zone, make a condition possible."""

import json
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from typing import Any

import click

import riftlogic
from riftlogic import Answer, CardGroup, Shortlist, Shortlists
from riftlogic.base import limits
from riftlogic.cli import data, saving, terminal, text
from riftlogic.cli.shared import finish, match_option, run, run_options

_NAMES_SHOWN, _STEPS_SHOWN, _WIDTH = 12, 30, 110


@click.command()
@click.argument("file")
@click.option("--in", "zone", required=True, metavar="ZONE", help='Where the card is added, as in "B hand".')
@click.option("--so", required=True, metavar="CONDITION", help="What must be possible, as after `expect possible`.")
@click.option(
    "--within",
    type=click.IntRange(0, limits.NUMBER),
    metavar="N",
    help="How many plays, activations, moves and hides each player may make.  [default: any number]",
)
@click.option("--force", metavar="PLAYER", help="This player must bring it about, whatever the others do.")
@click.option("--set", "sets", multiple=True, metavar="CODE", help="Only cards of this set, such as OGN. May repeat.")
@click.option("--domain", "domains", multiple=True, metavar="NAME", help="Only cards of this domain. May repeat.")
@click.option("--cost", metavar="N|N-M", help="Only cards of this printed Energy cost.")
@click.option("--save", metavar="DIR", help="Write each answer's witness to this folder, as a .rift file.")
@click.option("-v", "--verbose", is_flag=True, help="Name every card, and show every step.")
@match_option
@run_options
def which(file: str, save: str | None, verbose: bool, as_json: bool, **options: Any) -> None:
    """List the cards that, added to a zone, make a condition possible at the end of each test, each with its line."""
    found = run(riftlogic.which, [file], **options)
    if save:
        named = [
            (f"{each.test.title}: {answer.card or 'no card'}", answer.witness)
            for each in found.tests
            for answer in ([each.already] if each.already else each.answers)
        ]
        terminal.write([f"Saved {path}" for path in saving.scenarios(save, named)], sys.stderr)
    finish(found, _json(found) if as_json else (line for each in found.tests for line in shortlist(each, verbose)))


def _json(found: Shortlists) -> list[str]:
    names = [each.name for each in fields(Shortlist) if each.name != "test"]
    rows = [data.test(each.test) | {name: getattr(each, name) for name in names} for each in found.tests]
    document = {"format": data.FORMAT, "tests": rows, "errors": found.problems}
    return json.dumps(document, indent=1, default=asdict).splitlines()


def shortlist(found: Shortlist, verbose: bool) -> Iterator[terminal.Line]:
    yield (f"{found.test.title} (rules {found.test.rules})", "bold")
    if not found.headline:
        yield from text.verdict(found.test)
        return
    yield (found.headline, "" if found.is_settled else "yellow")
    yield from ((note, "dim") for note in found.notes)
    yield from text.assumptions(found.test.assumptions)
    for answer in [found.already] if found.already else found.answers:
        yield from _answer(answer, verbose)
    unmodelled = [CardGroup("No verdict: it is not modelled.", (), found.unmodelled)] if found.unmodelled else []
    yield from _groups("Not decided", [*found.undecided, *unmodelled], True)
    yield from _groups("Searched, and no answer", found.searched, verbose)
    yield from _groups("Ruled out without playing", found.ruled_out, verbose)
    yield ""


def _answer(answer: Answer, verbose: bool) -> Iterator[terminal.Line]:
    yield from ("", (answer.card or "With no card", "bold green"))
    shown = answer.line if verbose else answer.line[:_STEPS_SHOWN]
    yield from (f"  {step}" for step in shown or ["# It holds at once."])
    if more := len(answer.line) - len(shown):
        yield (f"  # ... and {more:,} more lines (-v shows them, and --save writes the file)", "dim")
    if answer.note:
        yield (f"  # {answer.note}", "yellow")
    yield from text.assumptions(answer.assumptions, "  # ")


def _groups(heading: str, groups: Sequence[CardGroup], whole: bool) -> Iterator[terminal.Line]:
    if groups:
        yield from ("", (f"{heading}: {sum(len(group.cards) for group in groups):,}", "bold"))
    for group in groups:
        yield f"{len(group.cards):>6,}  {group.why}"
        yield from text.reasons(group.reasons, " " * 8)
        shown = group.cards if whole else group.cards[:_NAMES_SHOWN]
        more = len(group.cards) - len(shown)
        names = "; ".join(shown) + (f"; and {more:,} more (-v names them)" if more else "")
        yield from ((" " * 8 + row, "dim") for row in textwrap.wrap(names, _WIDTH - 8, break_on_hyphens=False))
