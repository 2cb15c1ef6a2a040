"""`rule`: from a place in the rule book to our sentence, the ASP and the rulings."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import RuleEntry, RuleReport
from riftlogic.base import resources
from riftlogic.cli import data
from riftlogic.cli.shared import finish, run, run_options
from riftlogic.cli.terminal import Line
from riftlogic.regression import book

_RULINGS_SHOWN, _RULES_IN_FULL = 12, 4
_GAPS = book.NOT_MODELLED, book.UNACCOUNTED
_SAID = {
    book.MODELLED: "is modelled",
    "heading": "is a heading",
    "definition": "is a definition, and says nothing that a scenario could test",
    book.OUTSIDE: "is outside what riftlogic models",
    book.NOT_MODELLED: "is not modelled",
    book.UNACCOUNTED: "has no counterpart in the edition that riftlogic accounts for, so nothing is known of it",
}


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="NUMBER-OR-WORDS")
@click.option("--game", type=click.Choice(resources.games(), case_sensitive=False), default=resources.FIRST_GAME)
@click.option("-v", "--verbose", is_flag=True, help="Show every rule in full, and every ruling that rests on it.")
@run_options
def rule(words: tuple[str, ...], game: str, verbose: bool, as_json: bool, **options: Any) -> None:
    """Show a rule: our sentence, its number in each edition, its ASP, and the rulings that rest on it.

    Give its number, its name, a keyword, or some of its words. It is looked for in the newest edition, or in that of
    --rules. The name of a switch stands for the rule that it changes.
    """
    found = run(riftlogic.rule, [" ".join(words)], game=game, **options)
    document = {
        "format": data.FORMAT,
        "rules": found.rules,
        "unsettled": found.unsettled,
        "errors": found.problems,
        "edition": found.edition,
        "accounts": found.accounts,
    }
    finish(found, json.dumps(document, indent=1, default=asdict).splitlines() if as_json else entries(found, verbose))


def entries(found: RuleReport, verbose: bool) -> Iterator[Line]:
    gaps = [each for each in found.accounts[1:] if each.account in _GAPS or each.note == book.TO_REVIEW]
    for each in (*found.accounts[:1], *gaps):
        note = f"{',' if each.note == book.TO_REVIEW else ':'} {each.note}" if each.note else ""
        yield [(each.number, "cyan"), f" of edition {found.edition} {_SAID[each.account]}{note}."]
    yield from [""] * bool(found.accounts and found.rules)
    in_full = len(found.rules) if verbose else _RULES_IN_FULL
    for entry in found.rules[:in_full]:
        yield from _entry(entry, verbose)
    if others := found.rules[in_full:]:
        yield "Also (give a name, or -v, for the whole of it):"
        for entry in others:
            yield [(f"  {entry.numbers.get(found.edition, ''):<13}", "cyan"), (entry.name, "bold"), f"  {entry.text}"]
    if found.unsettled:
        yield (f"Rulings that got no verdict, and so may be missing above: {len(found.unsettled)}", "yellow")
        yield from (f"  {test.title}: {test.message}" for test in found.unsettled[: None if verbose else 1])


def _entry(entry: RuleEntry, verbose: bool) -> Iterator[Line]:
    yield [(entry.name, "bold"), f"  {entry.text}"]
    yield from ((f"  Repealed by {file}.", "yellow") for file in entry.repealed_by)
    for edition, number in entry.numbers.items():
        yield [f"  {edition}  ", (number or "not in this edition", "cyan")]
    for switch in entry.switches:
        yield f"  Changed by {switch.name.replace('_', '-')}. While on: {switch.older} Otherwise: {switch.current}"
    for passage in entry.asp:
        yield from ("", (f"  {passage.file}:{passage.line}", "dim"))
        yield from (f"    {line}" for line in passage.text.splitlines())
    shown = entry.rulings if verbose else entry.rulings[:_RULINGS_SHOWN]
    yield from ("", f"  Rulings that rest on it: {len(entry.rulings)}")
    for ruling in shown:
        yield [f"    {ruling.scenario}  ", (f"rulings/{ruling.file}", "dim")]
    if len(shown) < len(entry.rulings):
        yield f"    ... and {len(entry.rulings) - len(shown)} more (-v lists them)"
    yield ""
