"""`card` and `cards`: what is known of the cards."""

import click

import riftlogic
from riftlogic import CardReport, InputError
from riftlogic.cli import data, terminal, text
from riftlogic.cli.shared import cards_option, finish, json_option, no_cache_option, unused_jobs_option


@click.command()
@click.argument("wanted", metavar="NAME-OR-FILE")
@click.option("--facts", "with_facts", is_flag=True, help="Add the ASP facts.")
@json_option
@cards_option
@no_cache_option
@unused_jobs_option
def card(wanted: str, with_facts: bool, as_json: bool, cards: tuple[str, ...], no_cache: bool) -> None:
    """Show how a card was read, or each card of a file. Timing conflicts are not checked."""
    report = riftlogic.card(wanted, cards=cards, cache=not no_cache)
    finish(report, data.card(report).splitlines() if as_json else text.card(report, with_facts))


@click.command()
@json_option
@cards_option
@no_cache_option
@unused_jobs_option
def cards(as_json: bool, cards: tuple[str, ...], no_cache: bool) -> None:
    """List every card, and whether it is modelled."""
    try:
        found = riftlogic.cards(cards=cards, cache=not no_cache)
    except InputError as error:
        finish(CardReport((), error.problems), data.cards([], error.problems).splitlines() if as_json else [])
    if as_json:
        terminal.write(data.cards(found).splitlines())
        return
    terminal.write_table(
        ("Card", "Set", "Modelled"), [(card.name, card.set, "yes" if card.modelled else "no") for card in found]
    )
    terminal.write([f"{sum(card.modelled for card in found):,} of {len(found):,} cards are modelled."])
