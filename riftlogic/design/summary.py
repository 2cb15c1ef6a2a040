"""A review laid out for reading, whether in a terminal or on a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from riftlogic.base.spelling import either
from riftlogic.design.results import Review, Window
from riftlogic.explain.results import Reason

NAMES_SHOWN = 5
_OF_PAIRS = {"loop", "replacement-race", "cant-beats-can", "order-matters"}


@dataclass(frozen=True)
class Table:
    """The windows: a row for each use and turn, and every rule that a cell cites."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    reasons: tuple[Reason, ...]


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
    if covered.not_modelled and paired:
        said.append(f"Skipped as not modelled: {some(covered.not_modelled, verbose)}.")
    if covered.unprobed:
        said.append(f"No stage brought it together with {some(covered.unprobed, verbose)}.")
    shown = covered.cut_short if verbose else covered.cut_short[:2]
    said += [f"Cut short. {each}" for each in shown]
    return said + ([f"So were {len(covered.cut_short) - len(shown)} more."] if covered.cut_short[len(shown) :] else [])


def some(names: Sequence[str], verbose: bool, most: int = NAMES_SHOWN) -> str:
    shown = names if verbose or len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"]
    return either([f'"{name}"' if "," in name else name for name in shown], "and")
