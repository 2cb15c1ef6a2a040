"""The review of a card, as a designer reads it."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from riftlogic import Finding, Review, Reviews, Window
from riftlogic.cli import text
from riftlogic.cli.terminal import Line
from riftlogic.design import summary

_WIDTH = 118
_NAME_WIDTH = 32
_NOTES_SHOWN = 4  # of one kind; every conflict is shown
_STYLES = {"conflict": "bold red", "note": "yellow", "not read": "red", "no verdict": "yellow", "no conflict": "green"}


def report(found: Reviews, with_facts: bool, verbose: bool, brief: bool = False) -> Iterator[Line]:
    """With `brief`, as for a sweep, only conflicts are shown, and the notes are counted."""
    yield from _overview(summary.overview(found)) if not brief else ()
    for each in found.cards:
        if not brief:
            yield from _review(each, with_facts, verbose)
        elif each.conflicts or not each.has_verdict or (verbose and (each.findings or each.coverage.unfinished)):
            yield (each.reading.name, "bold")
            yield from (f"  Cut short. {why}" for why in each.coverage.cut_short if verbose or each.coverage.limited)
            yield from _findings(each.findings if verbose else each.conflicts, False)
            yield from [(f"  {each.undecided}", "yellow")] if each.undecided else []
    if len(found.cards) > 1:
        kinds = Counter(finding.kind for each in found.cards for finding in each.findings)
        troubled = sum(bool(each.conflicts) for each in found.cards)
        undecided = sum(bool(each.undecided) or not each.has_verdict for each in found.cards)
        partly = sum(bool(each.coverage.unfinished) and not each.undecided and each.has_verdict for each in found.cards)
        counts = ", ".join(f"{count} {kind}" for kind, count in kinds.items()) or "none"
        total = f"{len(found.cards):,} cards"
        cut = f", {partly} checked only in part" if partly else ""
        yield f"{total}: {troubled} with a conflict, {undecided} with no verdict{cut}. Findings: {counts}."
        if covered := next((each.coverage for each in found.cards if each.coverage.kinds), None):
            left = summary.some(covered.not_modelled, verbose) if brief else ""
            yield from _wrapped(covered.scope + (f" Not reviewed, as not modelled: {left}." if left else ""), "")


def _overview(standings: Sequence[summary.Standing]) -> Iterator[Line]:
    results = max((len(each.result) for each in standings), default=0)
    names = min(_NAME_WIDTH, max((len(each.name) for each in standings), default=0))
    for each in standings:
        result = (each.result.ljust(results), _STYLES.get(each.result, ""))
        yield [result, f"  {each.name.ljust(names)}  {each.detail}".rstrip()]
    yield from [""] if standings else []


def _review(review: Review, with_facts: bool, verbose: bool) -> Iterator[Line]:
    reading = review.reading
    yield [(reading.name, "bold"), (f" ({reading.set})", "dim")]
    yield from ((line, "bold") for line in _wrapped(review.headline, "  "))
    yield ""
    yield from (f"  {line}" for line in reading.as_printed)
    yield from [""] * bool(reading.as_printed)
    yield from (f"  {line}" for line in reading.english)
    yield from ((f"  | {line}", "dim") for line in reading.facts if with_facts)
    if review.windows:
        yield ""
        yield from _windows(review.windows)
    if review.findings:
        yield ""
        yield from _findings(review.findings, verbose)
    if details := list(_coverage(review, verbose)):
        yield from ("", *details)
    if review.undecided:
        yield (f"  {review.undecided}", "yellow")
    yield ""


def _windows(windows: Sequence[Window]) -> Iterator[Line]:
    found = summary.windows(windows)
    table = [found.header, *found.rows]
    widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    for at, row in enumerate(table):
        styles = ["bold" if not at else "green" if each == "yes" else "" for each in row]
        yield ["  ", *zip(map(str.ljust, row, [*widths[:-1], 0]), styles, strict=True)]
    yield from text.reasons(found.reasons, "    ")


def _findings(findings: Sequence[Finding], verbose: bool) -> Iterator[Line]:
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.kind] += finding.severity == "note"
        if finding.severity == "note" and seen[finding.kind] > _NOTES_SHOWN and not verbose:
            continue
        yield ["  ", (finding.severity, _STYLES[finding.severity]), " ", (finding.kind, "bold")]
        yield from _wrapped(finding.message, "    ")
        if finding.others and finding.kind != "never-playable":
            yield from _wrapped(f"With {summary.some(finding.others, verbose, 3 * summary.NAMES_SHOWN)}.", "    ")
        if verbose:
            yield from ((f"    | {line}".rstrip(), "dim") for line in finding.witness.splitlines())
    for kind, count in seen.items():
        if count > _NOTES_SHOWN and not verbose:
            yield f"  ... and {count - _NOTES_SHOWN} more of the kind {kind} (-v lists them)"


def _coverage(review: Review, verbose: bool) -> Iterator[Line]:
    hint = ["-v shows each witness, and --save DIR writes them."] if review.findings and not verbose else []
    return ((line, "dim") for line in _wrapped(" ".join([*summary.coverage(review, verbose), *hint]), "  "))


def _wrapped(sentence: str, indent: str) -> list[str]:
    return textwrap.wrap(sentence, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
