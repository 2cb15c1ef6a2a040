"""`card` and `cards`: what is known of the cards."""

import sys
from pathlib import Path
from typing import Any

import click

import riftlogic
from riftlogic import CardReport, InputError
from riftlogic.cli import data, reviews, saving, terminal
from riftlogic.cli.shared import (
    cards_option,
    finish,
    html_option,
    json_option,
    no_cache_option,
    run,
    run_options,
    unused_jobs_option,
)
from riftlogic.design.results import SEVERITIES


@click.command()
@click.argument("wanted", metavar="[NAME-OR-FILE]", required=False)
@click.option("--all", "everything", is_flag=True, help="Sweep the printed pool. Run it again to resume.")
@click.option(
    "--only",
    "kinds",
    multiple=True,
    type=click.Choice(list(SEVERITIES)),
    metavar="KIND",
    help="Look only for findings of this kind. May repeat.",
)
@click.option("--beside", multiple=True, metavar="NAME", help="Try it together with this card. May repeat.")
@click.option("--facts", "with_facts", is_flag=True, help="Add the ASP facts.")
@click.option("-v", "--verbose", is_flag=True, help="Show every finding, every name, and each witness.")
@html_option
@click.option("--save", metavar="DIR", help="Write each witness to this folder, as a .rift file.")
@click.option("--cluster", metavar="ADDRESS", help="Run on the Dask scheduler at this address.")
@run_options
def card(
    wanted: str | None,
    everything: bool,
    with_facts: bool,
    verbose: bool,
    html: Path | None,
    save: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Show how a card was read, when it can be used, and its timing conflicts.

    A file's cards are checked against the pool and against one another. --timeout is for each card.
    """
    if everything == (wanted is not None):
        raise click.UsageError("Give a card's name or a file, or else --all.")
    found = run(riftlogic.review, [wanted] if wanted is not None else [], **options)
    if html:
        from riftlogic.cli import pages

        saving.write(html, pages.card(found))
    if save:
        named = [(f"{each.reading.name}: {one.kind}", one.witness) for each in found.cards for one in each.findings]
        terminal.write([f"Saved {path}" for path in saving.scenarios(save, named)], sys.stderr)
    finish(found, data.card(found).splitlines() if as_json else reviews.report(found, with_facts, verbose, everything))


@click.command()
@click.option(
    "--blocks", "as_blocks", is_flag=True, help="Print each as a `card` block, with a text made from its facts."
)
@json_option
@cards_option
@no_cache_option
@unused_jobs_option
def cards(as_blocks: bool, as_json: bool, cards: tuple[str, ...], no_cache: bool) -> None:
    """List every card, and whether it is modelled or why not."""
    if as_blocks and as_json:
        raise click.UsageError("Give --blocks or --json, not both.")
    try:
        if as_blocks:
            terminal.write(riftlogic.blocks(cards=cards, cache=not no_cache))
            return
        found = riftlogic.cards(cards=cards, cache=not no_cache)
    except InputError as error:
        finish(CardReport((), error.problems), data.cards([], error.problems).splitlines() if as_json else [])
    if as_json:
        terminal.write(data.cards(found).splitlines())
        return
    terminal.write_table(
        ("Card", "Set", "Modelled"), [(card.name, card.set, "yes" if card.modelled else "no") for card in found]
    )
    terminal.write([f"{card.name} is not modelled: {card.cause}." for card in found if card.cause])
    terminal.write([f"{sum(card.modelled for card in found):,} of {len(found):,} cards are modelled."])
