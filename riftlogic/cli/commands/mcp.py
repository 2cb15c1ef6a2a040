"""`mcp`: verdicts for a chat assistant or a rules bot."""

from typing import Any

import click

from riftlogic.cli.commands.workbench import opened, timeout_option
from riftlogic.cli.shared import cards_option, with_option


@click.command()
@cards_option
@with_option
@timeout_option
def mcp(timeout: float, **options: Any) -> None:
    """Serve the Model Context Protocol on standard input and output. A call opens no file, and has a time limit."""
    try:
        from riftlogic.assistant import server
    except ModuleNotFoundError:
        raise click.ClickException("This needs the MCP SDK: install riftlogic[mcp], or pip install 'mcp>=2'") from None
    _, choice, cards = opened(None, **options)
    server.serve(choice, cards, timeout)
