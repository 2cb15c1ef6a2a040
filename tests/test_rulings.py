"""The rulings that ship with riftlogic, and the examples."""

import re

import pytest

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import ROOT, RULINGS

FAQ = sorted((RULINGS / "faq").glob("*.rift"))
FILES = sorted(RULINGS.rglob("*.rift"))
SHARES = 6


def not_passing(report):
    return [*map(str, report.problems)] + [
        f"{test.file}:{test.line} {test.title} ({test.rules}): {test.message}"
        for test in report.tests
        if test.status != "passed"
    ]


@pytest.mark.parametrize("share", range(SHARES))
def test_every_ruling_holds_in_every_edition_that_it_claims(share):
    report = riftlogic.check(*FILES[share::SHARES], rules="all", cache=False)
    assert report.tests
    assert not_passing(report) == []


def test_the_faq_has_all_fifty_rulings_each_with_a_contrast():
    assert [int(file.name[:2]) for file in FAQ] == list(range(1, 51))
    for number, file in enumerate(FAQ, 1):
        text = file.read_text(encoding="utf-8")
        assert f'source "Riftbound FAQ, ruling {number}"' in text, file
        assert '"contrast:' in text, file


@pytest.mark.parametrize("share", range(SHARES))
def test_negating_any_expectation_of_the_faq_fails_its_scenario_at_that_line(share):
    negated = {}
    for file in FAQ[share::SHARES]:
        for block in re.split(r"^(?=scenario )", file.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            lines = [line.strip() for line in block.splitlines()]
            cases = [at for at, line in enumerate(lines) if line.startswith("case ")]
            for at, line in enumerate(lines):
                if line.startswith("expect "):
                    # Only the common part and this line's own case are kept, and nothing after it.
                    own = [start for start in cases if start < at]
                    kept = lines[: cases[0]] + lines[own[-1] : at] if own else lines[:at]
                    text = "\n".join([*kept, line.replace("expect", "expect not", 1)])
                    negated[f"{file.name}: {lines[0]}: {at}"] = (text, len(kept) + 1)
    report = riftlogic.check(*(Source(name, text) for name, (text, _) in negated.items()), cache=False)
    assert not report.problems
    assert {test.file: (test.status, test.line) for test in report.tests} == {
        name: ("failed", line) for name, (_, line) in negated.items()
    }


@pytest.mark.parametrize("name", ["chain", "combat", "editions"])
def test_the_example_passes(name):
    report = riftlogic.check(ROOT / "examples" / f"{name}.rift")
    assert report.tests
    assert not_passing(report) == []
