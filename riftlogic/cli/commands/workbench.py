"""`serve` and `play`: playing a scenario by hand, on a page or in the terminal."""

import sys
import webbrowser
from typing import Any

import click

from riftlogic import CardReport, InputError, Source
from riftlogic.base import limits, resources
from riftlogic.checking import suite
from riftlogic.checking.plans import Choice
from riftlogic.cli import terminal
from riftlogic.cli.shared import cards_option, edition_named, finish, match_option, with_option
from riftlogic.language import source

_FIRST = resources.PACKAGE / "workbench" / "first.rift"

timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(min=0, max=1e6, min_open=True),
    default=limits.WORKBENCH_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="Give no verdict on a request that takes longer.",
)


@click.command()
@click.argument("file", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@cards_option
@with_option
@timeout_option
def serve(file: str | None, port: int, no_browser: bool, timeout: float, **options: Any) -> None:
    """Open the workbench: a page on this computer for boards, cards and rulings."""
    try:
        from riftlogic.workbench import server
    except ModuleNotFoundError:
        raise click.ClickException(
            "The workbench needs Flask: install riftlogic[serve], or pip install flask"
        ) from None
    first, choice, cards = opened(file, **options)
    try:
        with server.serving(server.Settings(first, bool(file), choice, cards, timeout), port) as running:
            address = f"http://{server.LOOPBACK}:{running.port}/"
            terminal.write([f"The workbench is at {address}  (Ctrl-C stops it.)"])
            if not no_browser and sys.stdout.isatty():
                webbrowser.open(address)
            running.serve_forever()
    except OSError as error:
        raise click.ClickException(f"Port {port} cannot be used: {error.strerror}. Give another with --port.") from None


@click.command()
@click.argument("file", required=False)
@click.option("--rules", "edition", callback=edition_named, metavar="EDITION", help="An edition such as 1.2.")
@match_option
@cards_option
@with_option
@timeout_option
def play(file: str | None, edition: str | None, timeout: float, **options: Any) -> None:
    """Play on from the end of a scenario, a step at a time. With several tests, -k picks one."""
    from riftlogic.cli.playing import Session

    if file == source.STANDARD_INPUT:
        raise click.UsageError("play reads its steps from standard input, so the scenario must be in a file.")
    first, choice, _ = opened(file, **options)
    sys.exit(Session(first, file, choice, edition, timeout).run())


def opened(file: str | None, cards: tuple[str, ...], **options: Any) -> tuple[Source, Choice, tuple[Source, ...]]:
    try:
        first = source.read(file) if file else Source("scenario.rift", source.read(_FIRST).text)
        texts = tuple(map(source.read, cards))
        return Source(first.name, "\n".join(first.lines())), suite.chosen(suite.Options(cards=texts, **options)), texts
    except InputError as error:
        finish(CardReport((), error.problems), [])
