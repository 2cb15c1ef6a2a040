"""`new`: the start of a game, from decklists."""

import json
import secrets
import sys
from dataclasses import asdict
from typing import Any

import click

import riftlogic
from riftlogic import InputError, NoVerdict, Report
from riftlogic.cli import data, terminal
from riftlogic.cli.shared import cards_option, finish, json_option, rules_option, with_option

_NO_VERDICT = 3


@click.command()
@click.argument("decklists", nargs=-1, required=True, metavar="A.txt B.txt [C.txt [D.txt]]")
@click.option("--seed", type=click.IntRange(min=0), help="The same seed gives the same game.  [default: a random one]")
@click.option("--first", metavar="PLAYER", help="Who goes first.  [default: drawn by the seed]")
@click.option("--mode", metavar="MODE", help="For four players, ffa4 or 2v2.  [default: ffa4]")
@rules_option
@cards_option
@with_option
@json_option
def new(decklists: tuple[str, ...], seed: int | None, as_json: bool, **options: Any) -> None:
    """Check each deck, shuffle, and print a scenario that waits for the first mulligan.

    A decklist is text with one card a line, as deck builders export it. An illegal deck is refused with its rule.
    """
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    document: dict[str, Any] = {"format": data.FORMAT, "seed": seed, "scenario": None, "errors": ()}
    lines = []
    try:
        position = riftlogic.new(*decklists, seed=seed, **options)
    except InputError as error:
        document["errors"] = error.problems
    except NoVerdict as cause:
        terminal.write([f"No verdict: {cause}."], sys.stderr)
        sys.exit(_NO_VERDICT)
    except ValueError as error:
        raise click.UsageError(f"{error}.") from None
    else:
        players = "ABCD"[: len(decklists)]
        hands = {each: position.view(each).zones[f"{each} hand"] for each in players}
        lines = [*position.text().rstrip().splitlines(), ""]
        lines += [f"  # {player} draws {'; '.join(map(str, hand))}" for player, hand in hands.items()]
        lines += ["  # In turn order, each player now sets aside up to two: `A chooses X, Y`, or `A chooses nothing`."]
        document |= {"scenario": "\n".join(lines) + "\n", "hands": hands}
    finish(
        Report((), document["errors"]),
        json.dumps(document, indent=1, default=asdict).splitlines() if as_json else lines,
    )
