"""Reports as people read them."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from riftlogic import Problem, Reason, Report, TestResult
from riftlogic.base.spelling import printable
from riftlogic.cli.terminal import Line
from riftlogic.explain import answers
from riftlogic.explain.results import Explanation

if TYPE_CHECKING:
    from riftlogic import Unexercised

_STYLES = {"passed": "green", "failed": "bold red", "undecided": "yellow", "skipped": "dim"}
_SHOWN_AROUND_CARET = 100
_WITNESS_LINES = 80


def problems(found: Iterable[Problem]) -> Iterator[Line]:
    for problem in found:
        where = f"{problem.file}:{problem.line}:{problem.column}" if problem.line else problem.file
        yield [(f"{where}: ", "bold"), ("error: ", "bold red"), problem.message]
        if problem.line:
            line, at = problem.source.replace("\t", " "), problem.column - 1
            before = line[max(0, at - _SHOWN_AROUND_CARET) : at]
            shown = line[at : at + _SHOWN_AROUND_CARET]
            yield f"{problem.line:>5} | {before}{shown}"
            yield [f"      | {' ' * _width(before)}", ("^" * max(1, _width(shown[: problem.length])), "bold red")]


def check(report: Report, verbose: bool, named: Container[str] = ()) -> Iterator[Line]:
    """What searches found is shown for the files that were `named`, and not for whole folders."""
    for test in report.tests:
        if test.status == "passed" and (verbose or test.file in named):
            for search in test.searches:
                yield from ((f"{test.file}:{search.line}  {search.step}", "bold"), search.message)
                yield from witness(search.witness, verbose)
        if test.status in ("failed", "undecided"):
            yield from verdict(test)
        elif verbose:
            yield [(f"{test.status:<8}", _STYLES[test.status]), f"{test.file}  {_title(test)}  {test.message}".rstrip()]
    yield from _assumed(report)
    counts: Counter[str] = Counter(test.status for test in report.tests)
    shown = [status for status in _STYLES if counts[status] or status in ("passed", "failed")]
    pieces = [(f"{counts[status]} {status}", _STYLES[status] if counts[status] else "") for status in shown]
    if report.problems:
        pieces.append((f"{len(report.problems)} input error{'s' if report.problems[1:] else ''}", "bold red"))
    yield [part for piece in pieces for part in (", ", piece)][1:]


def _assumed(report: Report) -> Iterator[Line]:
    """Each assumption, with the passing tests that rest on it. A failure states its own."""
    resting: dict[Reason, list[TestResult]] = {}
    for test in report.tests:
        for assumption in test.assumptions if test.status == "passed" else ():
            resting.setdefault(assumption, []).append(test)
    for assumption, tests in resting.items():
        yield from assumptions([assumption])
        yield from (f"  {test.title}" for test in tests)


def assumptions(made: Sequence[Reason], indent: str = "") -> Iterator[Line]:
    return ([(f"{indent}Assumed: ", "yellow"), each.text, (f" [{each.name}]", "dim")] for each in made)


def coverage(missed: Sequence[Unexercised], undecided: int = 0) -> Iterator[Line]:
    if not missed:
        yield "Every named rule was exercised."
        return
    doubt = f" (not counting what the {undecided} undecided would exercise)" if undecided else ""
    yield (f"Named rules that no passing test exercised: {len(missed)}{doubt}", "bold")
    yield from reasons([Reason(each.name, each.rule, each.text) for each in missed], "  ")


def legal(report: Report) -> Iterator[Line]:
    """Everything but the legal steps is a comment, so the whole block for one test reads like a script."""
    for test in report.tests:
        yield (f"# {_title(test)}", "bold")
        yield from verdict(test)
        if test.listing:
            warnings, scope = (1, " in the sample") if test.listing.sample else (0, "")
            yield from ((f"# {note}", "yellow") for note in test.listing.notes[:warnings])
            yield from test.listing.legal
            if not test.listing.legal:
                yield f"# Nobody can act{scope}."
            yield from ((f"# {note}", "dim") for note in test.listing.notes[warnings:])
            for refusal in test.listing.refused:
                yield [(f"# Refused{scope}: ", "red"), refusal.action]
                yield from reasons(refusal.reasons, "#   ")
        yield ""


def trace(report: Report) -> Iterator[Line]:
    for test in report.tests:
        yield (_title(test), "bold")
        for step in test.trace:
            yield ""
            yield (f"line {step.line}  {step.step}" if step.line else step.step, "bold")
            for event in step.events:
                yield [(f"  {event.rule:<11} ", "cyan"), event.text]
            yield from board(step.board)
        yield ""
        yield from verdict(test)


def facts(report: Report) -> Iterator[Line]:
    """clingo grounds only the first position. The others follow as subprograms, which it leaves alone."""
    number = 0
    for test in report.tests:
        for way, position in enumerate(test.positions, 1):
            number += 1
            ways = f", way {way} of {len(test.positions)}" if test.positions[1:] else ""
            yield (f"% Position {number}: {_title(test)}{ways}", "dim")
            if number > 1:
                yield f"#program position_{number}."
            yield from position
            yield ""


def verdicts(report: Report) -> Iterator[Line]:
    for test in report.tests:
        yield from verdict(test)


def _title(test: TestResult) -> str:
    return f"{test.title} (rules {test.rules})"


def verdict(test: TestResult) -> Iterator[Line]:
    yield from assumptions(test.assumptions, "# ")
    if test.status == "passed":
        return
    if test.status == "skipped":
        yield (f"# Skipped. {test.message}", "dim")
        return
    yield [(test.status.upper(), _STYLES[test.status]), f"  {_title(test)}"]
    yield (f"{test.file}:{test.line}  {test.step}".rstrip(), "bold")
    yield from explanation(test)
    found = [search.witness for search in test.searches if search.line == test.line and search.witness]
    yield from witness(found[0], False) if found else (*board(test.board), "")


def explanation(test: TestResult) -> Iterator[Line]:
    if not (test.proof and test.message.startswith(test.proof.summary)):
        yield test.message
    if test.proof:
        yield test.proof.summary
        for ground in test.proof.grounds:
            yield from (f"  {way}" for way in ground.ways)
            yield from reasons(ground.reasons, "    " if ground.ways else "  ")
        for at, line in enumerate(test.proof.legal_instead):
            yield [("  Legal instead: " if at == 0 else " " * 17, "green"), line]
    else:
        yield from reasons(test.reasons, "  ")
    yield from answers.explanations([_beyond_the_proof(each, test) for each in test.why], verdicts=False)


def _beyond_the_proof(why: Explanation, test: TestResult) -> Explanation:
    proved = {reason.name for reason in test.reasons}
    return replace(why, reasons=tuple(each for each in why.reasons if each.name not in proved))


def witness(file: str, whole: bool) -> Iterator[Line]:
    lines = file.splitlines()
    shown = lines if whole or len(lines) <= _WITNESS_LINES else lines[:_WITNESS_LINES]
    yield from ("", *shown) if shown else ()
    if len(shown) < len(lines):
        yield (f"  # ... and {len(lines) - len(shown):,} more lines (-v shows them, and --save writes the file)", "dim")
    yield ""


def reasons(given: Sequence[Reason], indent: str) -> Iterator[Line]:
    width = max((len(reason.rule) for reason in given), default=0) + 2
    for reason in given:
        yield [indent, (reason.rule.ljust(width), "cyan"), reason.text, (f" [{reason.name}]", "dim")]
        yield from (indent + " " * width + fact for fact in reason.facts)


def board(lines: Sequence[str]) -> Iterator[Line]:
    return ((f"  | {line}", "dim") for line in lines)


def _width(text: str) -> int:
    seen = (c for c in printable(text) if unicodedata.category(c) not in ("Mn", "Me", "Cf") or c == "\u00ad")
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in seen)
