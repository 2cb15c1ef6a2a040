"""The rulings that ship with riftlogic, and the examples."""

import csv
import re

import pytest

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import ROOT, RULINGS

FAQ = sorted((RULINGS / "faq").glob("*.rift"))


def not_passing(report):
    return [*map(str, report.problems)] + [
        f"{test.file}:{test.line} {test.title} ({test.rules}): {test.message}"
        for test in report.tests
        if test.status not in ("passed", "skipped")
    ]


@pytest.mark.parametrize(("folder", "rules"), [("faq", "1.2"), ("editions", "all")])
def test_the_faq_and_the_switches_hold_in_their_editions(folder, rules):
    """The test that negates each expectation covers the FAQ under the newest edition."""
    report = riftlogic.check(RULINGS / folder, rules=rules, cache=False)
    assert len(report.tests) > 40
    assert not_passing(report) == []


@pytest.mark.parametrize(
    ("folder", "stride"), [("official", 6), ("community", 8), ("rulebook", 8), ("cards", 24), ("ucg", 1), ("mtg", 1)]
)
def test_the_rulings_hold_in_their_newest_edition(folder, stride):
    """`make rulings` runs every file, in every edition."""
    report = riftlogic.check(*sorted((RULINGS / folder).rglob("*.rift"))[::stride], cache=False)
    assert sum(test.status == "passed" for test in report.tests) >= 20
    assert not_passing(report) == []


def test_the_index_accounts_for_every_public_ruling():
    with (RULINGS / "index.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len({row["id"] for row in rows}) == len(rows) == 368
    for row in rows:
        assert row["files"] if row["status"] == "encoded" else row["note"], row
        assert all(row["id"] in (RULINGS / name).read_text(encoding="utf-8") for name in row["files"].split()), row


def test_the_faq_has_all_fifty_rulings_each_with_a_contrast():
    assert [int(file.name[:2]) for file in FAQ] == list(range(1, 51))
    for number, file in enumerate(FAQ, 1):
        text = file.read_text(encoding="utf-8")
        assert f'source "Riftbound FAQ, ruling {number}"' in text, file
        assert '"contrast:' in text, file


@pytest.mark.long
def test_negating_any_expectation_of_the_faq_fails_its_scenario_at_that_line():
    negated = {}
    for file in FAQ:
        blocks = re.split(r"^(?=scenario |card )", file.read_text(encoding="utf-8"), flags=re.MULTILINE)
        cards = "".join(block for block in blocks if block.startswith("card "))
        for block in (block for block in blocks if block.startswith("scenario ")):
            lines = [line.strip() for line in block.splitlines()]
            cases = [at for at, line in enumerate(lines) if line.startswith("case ")]
            for at, line in enumerate(lines):
                if line.startswith("expect "):
                    # Only the common part and this line's own case are kept, and nothing after it.
                    own = [start for start in cases if start < at]
                    kept = lines[: cases[0]] + lines[own[-1] : at] if own else lines[:at]
                    kept = [*cards.splitlines(), *kept]
                    text = "\n".join([*kept, line.replace("expect", "expect not", 1)])
                    negated[f"{file.name}: {lines[0]}: {at}"] = (text, len(kept) + 1)
    report = riftlogic.check(*(Source(name, text) for name, (text, _) in negated.items()), cache=False)
    assert not report.problems
    assert {test.file: (test.status, test.line) for test in report.tests} == {
        name: ("failed", line) for name, (_, line) in negated.items()
    }
    assert [test.file for test in report.tests if not names_a_rule_or_a_line(test)] == []


def names_a_rule_or_a_line(test):
    because = (reason for each in test.why for reason in each.reasons)
    return any(reason.rule for reason in test.reasons) or any(each.rule or each.lines for each in because)


@pytest.mark.parametrize("name", ["chain", "combat", "editions", "loops", "open-questions", "search"])
def test_the_example_passes(name):
    report = riftlogic.check(ROOT / "examples" / f"{name}.rift")
    assert report.tests
    assert not_passing(report) == []
