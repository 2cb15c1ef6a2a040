"""Write the parts of the docs that come from the rules: `make docs`."""

import re
from collections import Counter
from pathlib import Path

import riftlogic
from riftlogic.base import resources
from riftlogic.language import parser, source
from riftlogic.regression import book
from riftlogic.rulebase import loading

DOCS = resources.ROOT / "docs"
PROBES = Path(__file__).with_name("comparison.rift")
_NOTHING_WAITS = {"riftbound": "chain empty", "ucg": "sequence empty", "mtg": "stack empty"}
_MAIN_PHASES = {"riftbound": "main", "ucg": "primary", "mtg": "main"}
_MOVING_ON = "A moves on from the main phase"


def comparison() -> str:
    """Who may play their Answer after A's action, and before it has resolved."""
    cells: dict[str, dict[str, str]] = {}
    scenarios = parser.parse(source.read(PROBES)).scenarios
    probes = [(scenario, case) for scenario in scenarios for case in scenario.cases]
    for (scenario, case), position, test in zip(
        probes, riftlogic.positions(PROBES), riftlogic.check(PROBES).tests, strict=True
    ):
        if case.title == _MOVING_ON:
            still_there = position.holds("turn A") and position.holds(f"phase {_MAIN_PHASES[test.game]}")
            cell = " or ".join(_answering(position)) if still_there else "nobody"
        else:
            cell = _in_turn(position, _NOTHING_WAITS[test.game])
        cells.setdefault(case.title, {})[scenario.title] = cell + " (assumed)" * bool(test.assumptions)
    games = list(dict.fromkeys(scenario.title for scenario in scenarios))
    rows = [[title, *(found.get(game, "no such action") for game in games)] for title, found in cells.items()]
    return _table(["Who can answer when", *games], rows)


def _answering(position: riftlogic.Position) -> list[str]:
    return sorted({line[0] for line in position.legal() if "Answer" in line})


def _in_turn(position: riftlogic.Position, nothing_waits: str) -> str:
    turns: list[str] = []
    while not position.holds(nothing_waits) and (new := [p for p in _answering(position) if p not in "".join(turns)]):
        turns.append(" or ".join(new))
        position = position.apply(*(f"{player} passes" for player in new))
    return ", then ".join(turns) or "nobody"


def switches() -> str:
    tables = loading.load().tables
    newest = tables.editions[tables.edition_names[-1]]
    rows = []
    for name, switch in tables.switches.items():
        on = [each for each in tables.edition_names if name in tables.editions[each].switches]
        rule = f"{newest.numbers[switch.rule]} `{tables.public_name(switch.rule)}`"
        rows.append([f"`{name.replace('_', '-')}`", rule, f"**{', '.join(on)}:** {switch.older}", switch.current])
    return _table(
        ["Switch", f"Rule in {newest.name}", "While it is on", "Otherwise"],
        sorted(rows, key=lambda row: row[2].partition(":")[0]),
    )


def accounts() -> str:
    tables = loading.load().tables
    rows = book.of(tables.accounted, tables).values()
    counts = Counter(row.account for row in rows)
    testable = counts[book.MODELLED] + counts[book.NOT_MODELLED] + counts[book.OUTSIDE]
    gaps: dict[str, list[str]] = {}
    for row in rows:
        if row.account == book.NOT_MODELLED:
            gaps.setdefault(row.note, []).append(row.number)
    return "\n\n".join(
        [
            _table(["Numbers", *book.ACCOUNTS], [[f"{len(rows):,}", *(f"{counts[each]:,}" for each in book.ACCOUNTS)]]),
            f"So {counts[book.MODELLED] / testable:.0%} of those that are no heading or definition lead to ASP and a "
            f"scenario, through {len(tables.sentences)} names.",
            _table(["Not modelled", "Rules"], [[note, ", ".join(numbers)] for note, numbers in gaps.items()]),
        ]
    )


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in [header, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(header), *lines[1:]])


PAGES = {"games.md": comparison, "editions.md": switches, "regression.md": accounts}


def current(name: str) -> str:
    """A page as it should be."""
    table = PAGES[name]()
    text = (DOCS / name).read_text(encoding="utf-8")
    return re.sub(r"(?s)(<!-- make docs -->\n).*?(<!-- end -->)", lambda found: f"{found[1]}{table}\n{found[2]}", text)


if __name__ == "__main__":
    for page in PAGES:
        (DOCS / page).write_text(current(page), encoding="utf-8")
