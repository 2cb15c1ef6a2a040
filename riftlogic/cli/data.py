"""Reports as JSON. docs/commands.md describes the fields, which are a contract."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

from riftlogic import Card, CardReport, Listing, Problem, Report, TestResult

FORMAT = 1

_OF_EVERY_TEST = ("file", "scenario", "case", "rules", "status", "line", "step", "message", "reasons", "proof", "board")


def check(report: Report) -> str:
    return _document(report, "tests", lambda _: {})


def legal(report: Report) -> str:
    return _document(report, "positions", lambda test: asdict(test.listing or Listing((), (), ())))


def trace(report: Report) -> str:
    return _document(report, "tests", lambda test: {"steps": [asdict(step) for step in test.trace]})


def facts(report: Report) -> str:
    return _document(
        report, "positions", lambda test: {"facts": next(iter(test.positions), ()), "other_ways": test.positions[1:]}
    )


def card(report: CardReport) -> str:
    document = {"format": FORMAT, "cards": report.cards, "timing_checked": False, "errors": report.problems}
    return json.dumps(document, indent=1, default=asdict)


def cards(found: Iterable[Card], problems: Iterable[Problem] = ()) -> str:
    rows = [{"name": card.name, "set": card.set, "modelled": card.modelled} for card in found]
    return json.dumps({"format": FORMAT, "cards": rows, "errors": list(problems)}, indent=1, default=asdict)


def _document(report: Report, key: str, more: Callable[[TestResult], dict[str, Any]]) -> str:
    rows = [{name: getattr(test, name) for name in _OF_EVERY_TEST} | more(test) for test in report.tests]
    return json.dumps({"format": FORMAT, key: rows, "errors": report.problems}, indent=1, default=asdict)
