"""Reports as JSON. docs/commands.md describes the fields, which are a contract."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from riftlogic.explain.results import Listing

if TYPE_CHECKING:
    from riftlogic import Card, Finding, Problem, Report, Reviews, TestResult, Unexercised

FORMAT = 1

_OF_EVERY_TEST = (
    "file",
    "scenario",
    "case",
    "rules",
    "status",
    "line",
    "step",
    "message",
    "reasons",
    "proof",
    "board",
    "searches",
    "game",
    "assumptions",
    "why",
)


def test(result: TestResult) -> dict[str, Any]:
    more = {"judgement": result.judgement} if result.judgement else {}
    return {name: getattr(result, name) for name in _OF_EVERY_TEST} | more


def check(report: Report, missed: Sequence[Unexercised] | None = None) -> str:
    if missed is None:
        return _document(report, "tests", lambda _: {})
    return _document(
        report,
        "tests",
        lambda each: {"exercised": [rule.replace("_", "-") for rule in each.exercised]},
        unexercised=missed,
    )


def legal(report: Report) -> str:
    def listed(test: TestResult) -> dict[str, Any]:
        fields = asdict(test.listing or Listing((), (), ()))
        return {key: value for key, value in fields.items() if value or key != "sample"}

    return _document(report, "positions", listed)


def trace(report: Report) -> str:
    return _document(report, "tests", lambda test: {"steps": [asdict(step) for step in test.trace]})


def facts(report: Report) -> str:
    return _document(
        report, "positions", lambda test: {"facts": next(iter(test.positions), ()), "other_ways": test.positions[1:]}
    )


def card(found: Reviews) -> str:
    def finding(each: Finding) -> dict[str, Any]:
        return {
            "kind": each.kind,
            "severity": each.severity,
            "with": each.others,
            "message": each.message,
            "witness": each.witness,
        }

    rows = [
        asdict(each.reading)
        | {"windows": each.windows, "findings": list(map(finding, each.findings))}
        | {"coverage": asdict(each.coverage) | {"unchecked": each.coverage.unchecked}}
        | {"undecided": each.undecided, "headline": each.headline}
        for each in found.cards
    ]
    unread = [{"name": each.name, "cause": each.cause} for each in found.unread]
    document = {"format": FORMAT, "cards": rows, "unread": unread, "errors": found.problems}
    return json.dumps(document, indent=1, default=asdict)


def cards(found: Iterable[Card], problems: Iterable[Problem] = ()) -> str:
    rows = [
        {"name": card.name, "set": card.set, "modelled": card.modelled, "cause": card.cause, "code": card.code}
        for card in found
    ]
    return json.dumps({"format": FORMAT, "cards": rows, "errors": list(problems)}, indent=1, default=asdict)


def _document(report: Report, key: str, more: Callable[[TestResult], dict[str, Any]], **rest: object) -> str:
    rows = [test(each) | more(each) for each in report.tests]
    return json.dumps({"format": FORMAT, key: rows, **rest, "errors": report.problems}, indent=1, default=asdict)
