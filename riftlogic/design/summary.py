"""A review laid out for reading, whether in a terminal or on a page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from riftlogic.base.spelling import either
from riftlogic.design.results import Finding, Review, Reviews, Window
from riftlogic.explain.results import Reason

NAMES_SHOWN = 5
_OF_PAIRS = {"loop", "rules-silent", "replacement-race", "cant-beats-can", "order-matters"}


@dataclass(frozen=True)
class Table:
    """The windows: a row for each use and turn, and every rule that a cell cites."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Standing:
    """One card's line in the overview of a set."""

    name: str
    result: str
    detail: str


def overview(found: Reviews) -> list[Standing]:
    """A line for each card of a set, the worst first. One card alone has none."""
    unread = [(1, 0, Standing(each.name, "not read", each.cause)) for each in found.unread]
    ranked = sorted([*map(_standing, found.cards), *unread], key=lambda row: row[:2])
    return [standing for _, _, standing in ranked] if ranked[1:] else []


def _standing(review: Review) -> tuple[int, int, Standing]:
    """With its rank, and its place within that."""
    name, covered = review.reading.name, review.coverage
    if not review.reading.modelled:
        return 1, 0, Standing(name, "not read", review.reading.cause or "it is not modelled yet")
    notes = [each for each in review.findings if each.severity == "note"]
    details = [
        _counted(review.conflicts),
        review.undecided.removesuffix(".") or ("a limit was reached" if covered.limited else ""),
        f"notes: {_counted(notes)}" if notes else "",
        f"cut short: {', '.join(covered.unfinished)}" if covered.unfinished and review.has_verdict else "",
        f"not tried: {covered.left_out}" if covered.left_out else "",
    ]
    detail = "; ".join(filter(None, details))
    if review.conflicts:
        return 0, -len(review.conflicts), Standing(name, "conflict", detail)
    if not review.has_verdict:
        return 2, 0, Standing(name, "no verdict", detail)
    if review.is_partial:
        return 3, -len(notes), Standing(name, "partial", detail)
    return 4, -len(notes), Standing(name, "no conflict", detail)


def _counted(findings: Sequence[Finding]) -> str:
    counts = Counter(each.kind for each in findings)
    return ", ".join(f"{kind} ({count})" if count > 1 else kind for kind, count in counts.items())


def windows(found: Sequence[Window]) -> Table:
    rows = []
    for use, turn in dict.fromkeys((each.use, each.turn) for each in found):
        row = [each for each in found if (each.use, each.turn) == (use, turn)]
        answers = ("yes" if each.answerable else f"no {each.answer_rule.rule}" for each in row if each.answer_rule)
        whose = (use, "your turn") if turn == "own" else ("", "an opponent's")
        rows.append((*whose, *map(_cell, row), next(answers, "")))
    states = (state.title() for state in dict.fromkeys(each.state for each in found))
    cited = [reason for each in found for reason in each.reasons]
    cited += [each.answer_rule for each in found if each.answer_rule and not each.answerable]
    return Table(("Windows", "", *states, "Can be answered"), tuple(rows), tuple(dict.fromkeys(cited)))


def _cell(window: Window) -> str:
    return "yes" if window.allowed else f"no {window.reasons[0].rule}{'+' if window.reasons[1:] else ''}"


def coverage(review: Review, verbose: bool) -> list[str]:
    """The details behind the headline, in sentences."""
    covered = review.coverage
    if not covered.cards:
        return []
    compared = f"Compared with {covered.cards:,} cards, of which {covered.candidates} could interact"
    paired = not _OF_PAIRS.isdisjoint(covered.kinds)
    said = ["; ".join([compared, *covered.bounds]) + "."] if paired else []
    if covered.beside and paired:
        said.append(f"Tried beside {some(covered.beside, verbose)}.")
    if covered.not_modelled and paired:
        said.append(f"Skipped as not modelled: {some(covered.not_modelled, verbose)}.")
    if covered.unprobed:
        said.append(f"No stage brought it together with {some(covered.unprobed, verbose)}.")
    if covered.untried:
        sets = covered.untried if verbose else covered.untried[:2]
        more = f"; and {len(covered.untried) - len(sets):,} more" if covered.untried[len(sets) :] else ""
        said.append(f"Not played out, though they might loop: {'; '.join(sets)}{more}.")
    shown = covered.cut_short if verbose else covered.cut_short[:2]
    said += [f"Cut short. {each}" for each in shown]
    return said + ([f"So were {len(covered.cut_short) - len(shown)} more."] if covered.cut_short[len(shown) :] else [])


def some(names: Sequence[str], verbose: bool, most: int = NAMES_SHOWN) -> str:
    shown = names if verbose or len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"]
    return either([f'"{name}"' if "," in name else name for name in shown], "and")
