"""`prove`: the timing theorems."""

import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import Proofs, TheoremResult, Verdict
from riftlogic.cli import data, saving, terminal, text
from riftlogic.cli.shared import finish, run, run_options
from riftlogic.cli.terminal import Line

_STYLES = {"proved": "green", "refuted": "bold red", "vacuous": "bold red", "undecided": "yellow"}


@click.command()
@click.argument("paths", nargs=-1, metavar="[FILE.lp]...")
@click.option(
    "-k", "match", default="", metavar="WORDS", help="Only the theorems whose name or statement has these words."
)
@click.option(
    "-v", "--verbose", is_flag=True, help="Show each theorem's whole scope, and the cases shown to be possible."
)
@click.option(
    "--save", metavar="DIR", help="Write each counterexample that has a scenario to this folder, as a .rift file."
)
@run_options
def prove(paths: tuple[str, ...], verbose: bool, save: str | None, as_json: bool, **options: Any) -> None:
    """Prove the timing theorems, or those in the files given, under every edition.

    With --with, this shows which theorems a proposed rule change would break.
    """
    found = run(riftlogic.prove, paths, **options)
    if save:
        terminal.write([f"Saved {path}" for path in saving.scenarios(save, _scenarios(found))], sys.stderr)
    rows = [asdict(each) | {"status": each.status} for each in found.theorems]
    document = {"format": data.FORMAT, "theorems": rows, "errors": found.problems}
    finish(found, json.dumps(document, indent=1, default=asdict).splitlines() if as_json else _text(found, verbose))


def _scenarios(found: Proofs) -> Iterator[tuple[str, str]]:
    for theorem in found.theorems:
        for verdict in theorem.editions:
            if verdict.counterexample and verdict.counterexample.scenario:
                yield f"{theorem.name}: {verdict.rules}", verdict.counterexample.scenario


def _text(found: Proofs, verbose: bool) -> Iterator[Line]:
    """What is in the scope of every theorem is said once."""
    scopes = [each.scope for each in found.theorems if each.scope]
    shared = (
        [line for line in scopes[0] if all(line in scope for scope in scopes)] if scopes[1:] and not verbose else []
    )
    for each in found.theorems:
        yield from _theorem(each, shared, verbose)
    yield from _labelled("Scope of all:", shared)
    counts: Counter[str] = Counter(each.status for each in found.theorems)
    yield ", ".join(f"{counts[status]} {status}" for status in _STYLES if counts[status] or status == "proved")


def _theorem(theorem: TheoremResult, shared: list[str], verbose: bool) -> Iterator[Line]:
    editions = ", ".join(each.rules for each in theorem.editions if each.status == theorem.status)
    label = theorem.status if theorem.status == "proved" else theorem.status.upper()
    yield [(label, _STYLES[theorem.status]), "  ", (theorem.name, "bold"), f" (rules {editions})"]
    yield from textwrap.wrap(theorem.statement, 118, initial_indent="  ", subsequent_indent="  ")
    yield from _labelled("  Assumes:", list(theorem.assumptions))
    yield from _labelled("  Scope:", [line for line in theorem.scope if line not in shared])
    yield from _labelled("  Possible:", list(theorem.examples) if verbose and theorem.status == "proved" else [])
    yield from _verdict(next(each for each in theorem.editions if each.status == theorem.status))
    for status in _STYLES:
        others = [each for each in theorem.editions if each.status == status != theorem.status]
        if others:
            yield f"  Under {', '.join(each.rules for each in others)}: {status}."
            yield from _verdict(others[0])
    yield ""


def _verdict(verdict: Verdict) -> Iterator[Line]:
    if found := verdict.counterexample:
        yield f"  Counterexample under {verdict.rules}: {verdict.message}"
        if found.scenario:
            yield from (f"    {line}".rstrip() for line in found.scenario.splitlines())
            return
        yield "  It cannot be stated as a scenario: no line of play to it was found. This is the position:"
        yield from text.board(found.board)
        yield from [f"  Step: {found.step}"] if found.step else []
        yield from _labelled("  Facts:", [" ".join(found.facts)])
    elif verdict.message:
        yield f"  {verdict.message.removesuffix(' '.join(map(str, verdict.gaps))).rstrip()}"
        yield from (f"    {gap}" for gap in verdict.gaps)


def _labelled(label: str, sentences: list[str]) -> Iterator[Line]:
    wrapped = textwrap.wrap(" ".join([label, *sentences]), 118, subsequent_indent="    ") if sentences else []
    return ((line, "dim") for line in wrapped)
