"""`riftlogic mcp`, through the SDK's own client."""

import asyncio
import re
import sys

import pytest
from mcp import Client, StdioServerParameters
from support import check, environment, statuses

QUESTION = "A hand: Hextech Ray\nB at Left: Stalwart Poro\nA casts Ray on Poro\n"


def called(calls, *arguments):
    """Each call's text and whether it is an error, from one server."""

    async def converse():
        command = ["-m", "riftlogic", "mcp", *arguments]
        async with Client(StdioServerParameters(command=sys.executable, args=command, env=environment())) as client:
            offered = [tool.name for tool in (await client.list_tools()).tools]
            results = {key: await client.call_tool(*call) for key, call in calls.items()}
        return offered, {key: (each.content[0].text, each.is_error) for key, each in results.items()}

    return asyncio.run(converse())


@pytest.mark.long
def test_each_tool_answers_and_shows_what_it_judged(write):
    secret = write('card "Secret"\n type Spell\n text "Draw 1."\n')
    offered, replies = called(
        {
            "guide": ("guide", {}),
            "Deal 3": ("lookup_card", {"name": "hextech ray"}),
            "809.1.c": ("lookup_rule", {"rule": "deflect"}),
            "question": ("search_rulings", {"words": "respond to a trigger"}),
            "A passes": ("legal", {"scenario": QUESTION}),
            "in the trash": ("answer", {"scenario": QUESTION}),
            "2 = 2 printed": ("why", {"scenario": QUESTION, "claim": "Poro might"}),
            "Gust": ("which", {"scenario": QUESTION, "zone": "B hand", "condition": "Poro in hand", "cost": "1"}),
            "Zap": ("card", {"card": 'card "Zap"\n type Spell\n text "Draw 1."'}),
            "mistake": ("answer", {"scenario": "A hand: Stupify"}),
            "edition": ("answer", {"scenario": QUESTION, "edition": "9"}),
            "file": ("card", {"card": secret}),
            "path": ("answer", {"scenario": secret}),
        }
    )
    assert set(offered) == {
        "guide",
        "lookup_card",
        "lookup_rule",
        "search_rulings",
        "legal",
        "answer",
        "why",
        "which",
        "card",
    }
    errors = {key: replies.pop(key) for key in ("mistake", "edition", "file", "path")}
    assert all(is_error and "Secret" not in text for text, is_error in errors.values())
    assert "Stupefy" in errors["mistake"][0] and "1.5" in errors["edition"][0]
    assert statuses(check(re.search(r"(?s)```rift\n(.*?)```", replies.pop("guide")[0])[1])) == ["passed"]
    assert [words for words, (text, is_error) in replies.items() if is_error or words not in text] == []
    assert all("3  A casts Ray on Poro" in replies[key][0] for key in ("A passes", "in the trash", "Gust"))


def test_a_call_that_takes_too_long_has_no_verdict_and_the_server_goes_on():
    slow = ("which", {"scenario": QUESTION, "zone": "B hand", "condition": "Poro in hand", "within": 3})
    _, replies = called({"slow": slow, "next": ("lookup_card", {"name": "no such card"})}, "--timeout", "0.5")
    assert "time limit" in replies["slow"][0] and "There is no card" in replies["next"][0]
