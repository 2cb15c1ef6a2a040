"""The tools as the protocol offers them. Each call goes to a worker, which is killed if its time runs out."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from riftlogic import NoVerdict, Source, __version__
from riftlogic.assistant.tools import Reply, Tools
from riftlogic.base import limits
from riftlogic.checking.plans import Choice
from riftlogic.workbench.worker import Worker

Scenario = Annotated[str, Field(description="The text of a scenario; see `guide`.", max_length=limits.FILE_BYTES)]
Words = Annotated[str, Field(max_length=limits.LINE_CHARACTERS)]
Edition = Annotated[str | None, Field(description="An edition of the Core Rules, such as 1.4. By default the newest.")]


def serve(choice: Choice, cards: tuple[Source, ...], timeout: float) -> None:
    worker = Worker(partial(Tools, choice, cards, timeout), timeout)
    try:
        worker.start()
        _server(worker).run("stdio")
    finally:
        worker.stop()


def _server(worker: Worker) -> MCPServer:
    language = Path(__file__).with_name("guide.md").read_text(encoding="utf-8")
    server: MCPServer = MCPServer("riftlogic", instructions=language, version=__version__, log_level="ERROR")
    tool = partial(
        server.tool, annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False), structured_output=False
    )

    def call(name: str, /, **arguments: Any) -> str:
        try:
            reply: Reply = worker.ask("call", tool=name, **arguments)
        except NoVerdict as cause:
            scenario = f"\n\nNot judged:\n{arguments['scenario']}" if "scenario" in arguments else ""
            return f"No verdict: {cause}.{scenario}"
        if reply.is_error:
            raise ToolError(reply.text)
        return reply.text

    @tool()
    def guide() -> str:
        """How to write a scenario and a claim. Read this first."""
        return language

    @tool()
    def lookup_card(name: Words) -> str:
        """A card's type, cost and text, by its name or a part of it."""
        return call("lookup_card", name=name)

    @tool()
    def lookup_rule(rule: Words, edition: Edition = None) -> str:
        """A rule of the Core Rules, by number, keyword or words: what it says in brief, and rulings that rest on it."""
        return call("lookup_rule", rule_or_words=rule, edition=edition)

    @tool()
    def search_rulings(words: Words) -> str:
        """Known rulings, by words, cards or a rule's number. Each comes as a scenario that can be adapted."""
        return call("search_rulings", words=words)

    @tool()
    def answer(scenario: Scenario, edition: Edition = None) -> str:
        """The verdict on a scenario's steps and claims, or what happens if it has none, with the deciding rules."""
        return call("answer", scenario=scenario, edition=edition)

    @tool()
    def why(scenario: Scenario, claim: Words, at_line: int | None = None, edition: Edition = None) -> str:
        """Why a claim is true or false at the end of a scenario, such as "Poro might" or "Darius triggered"."""
        return call("why", scenario=scenario, claim=claim, at_line=at_line, edition=edition)

    @tool()
    def legal(scenario: Scenario, why_not: bool = False, edition: Edition = None) -> str:
        """The legal next steps at the end of a scenario and, with why_not, the refused ones with their rules."""
        return call("legal", scenario=scenario, why_not=why_not, edition=edition)

    @tool()
    def which(
        scenario: Scenario,
        zone: Words,
        condition: Words,
        within: int = 1,
        domains: tuple[str, ...] = (),
        cost: str | None = None,
        edition: Edition = None,
    ) -> str:
        """The cards that, added to a zone such as "B hand", make a claim possible within so many plays each.

        It is slow over the whole pool: narrow it by domains, or by an Energy cost such as "0-2".
        """
        asked = {"scenario": scenario, "zone": zone, "condition": condition, "within": within}
        return call("which", **asked, domains=domains, cost=cost, edition=edition)

    @tool()
    def card(card: Scenario, edition: Edition = None) -> str:
        """Review a printed card by name, or a new one for loops, dead abilities and timing conflicts.

        A new card is a block of lines: card "Name" / type Spell / cost 2 energy, 1 Fury / text "Deal 2 to a unit."
        """
        return call("card", card=card, edition=edition)

    return server
