"""`legal` on scripts that leave many ways open: when it looks at a sample, and what it may then say."""

import pytest
from support import ROOT, cli, only_test

import riftlogic
from riftlogic import Source
from riftlogic.base import limits
from riftlogic.explain import listing
from riftlogic.game import pooling
from riftlogic.solver import metering

ANNOUNCEMENT = "Only a sample of the ways"

# Cleave may be on any of six units.
OPEN = """\
scenario "open"
  A base: unit P 1, unit Q 2, unit R 3, unit S 4
  A at Left: unit T 2
  A hand: Cleave, Stupefy
  B at Right: unit Foe 3
  B hand: Gust, Charm
  A plays Cleave
  A passes
"""

# What can be done next depends on which unit died.
DEADLY = """\
scenario "deadly"
  A base: unit P 1, unit Q 2, unit R 3, unit S 4, unit T 5, unit U 6
  A hand: Vengeance, Cleave
  A plays Vengeance
  resolve
"""

# Whether Foe has 1 Might or none is an open question.
UNSETTLED = """\
scenario "unsettled"
  A base: "Mel, Newly Awakened" empowered, unit P 1, unit Q 2, unit R 3, unit S 4
  A hand: Stupefy, Vengeance, Cleave
  B base: unit Foe 2
  A plays Stupefy targeting Foe
  resolve
  A plays Vengeance
  resolve
"""

# Many refused lines are tried on the few positions that the waiting decisions lead to.
WAITING = """\
scenario "waiting"
  A hand: "Cull the Weak", Cleave, Stupefy, Charm
  A base: unit P 1, unit Q 2
  B base: unit Foe 5, unit Other 3
  A plays "Cull the Weak"
  resolve
"""


@pytest.fixture
def thrifty(monkeypatch):
    """Nothing is affordable, so that small scripts are sampled."""
    for budget in ("A_STEP", "OTHER_WAYS", "WAYS_THAT_MEET", "A_LISTING"):
        monkeypatch.setattr(limits, f"WORK_OF_{budget}", 0)
    monkeypatch.setattr(limits, "SAMPLED_WAYS", 3)
    monkeypatch.setattr(metering, "_NARROW", 0)


def legal(text, **options):
    return only_test(riftlogic.legal(Source("test.rift", text), cache=False, **options))


def test_a_wide_script_is_sampled_and_says_so_first():
    test = legal((ROOT / "tests" / "benchmarks" / "wide" / "slow-open-choices.rift").read_text())
    assert test.status == "passed"
    assert test.listing.sample and test.listing.legal
    assert test.listing.notes[0].startswith(ANNOUNCEMENT)


def test_ways_that_can_be_afforded_are_all_listed(monkeypatch):
    monkeypatch.setattr(limits, "SAMPLED_WAYS", 3)
    test = legal(DEADLY, why=True)
    assert not test.listing.sample
    assert test == legal(DEADLY, why=True, every_way=True)


def test_the_command_announces_a_sample(thrifty):
    def command(*options):
        return cli("legal", "-", "--why", "--no-cache", *options, stdin=OPEN)

    shown = command().out.splitlines()
    assert shown[1].startswith(f"# {ANNOUNCEMENT}")
    assert {line.partition(":")[0] for line in shown if line.startswith("# Refused")} == {"# Refused in the sample"}
    (some,) = command("--json").json()["positions"]
    assert some["sample"] and some["notes"][0].startswith(ANNOUNCEMENT)
    (every,) = command("--json", "--every-way").json()["positions"]
    assert "sample" not in every
    assert set(some["legal"]) == set(every["legal"])


@pytest.mark.parametrize("text", [OPEN, DEADLY, UNSETTLED], ids=["open", "deadly", "unsettled"])
def test_every_line_of_a_sample_is_legal(thrifty, text):
    some, every = legal(text).listing, legal(text, every_way=True).listing
    assert some.sample and not every.sample
    assert some.legal and set(some.legal) <= set(every.legal)


def test_past_the_limit_on_open_ways_only_legal_goes_on(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAYS", 5)
    monkeypatch.setattr(limits, "SAMPLED_WAYS", 3)
    assert legal(DEADLY).listing.sample
    assert legal(DEADLY, every_way=True).status == "undecided"
    for other in (riftlogic.check, riftlogic.trace, riftlogic.facts):
        assert only_test(other(Source("test.rift", DEADLY), cache=False)).status == "undecided"


@pytest.mark.parametrize(
    "ending",
    ["B plays Charm", "B passes\n  expect P might 2", "expect chain Gust\n  B plays Gust"],
    ids=["illegal step", "failed expectation", "steps after a failed expectation"],
)
def test_a_failure_is_reported_as_check_reports_it(thrifty, ending):
    text = f"{OPEN}  {ending}\n"
    found, exact = legal(text), only_test(riftlogic.check(Source("test.rift", text), cache=False))
    assert found.status == "failed"
    for part in ("line", "message", "reasons", "proof", "board"):
        assert getattr(found, part) == getattr(exact, part)


@pytest.mark.parametrize("unit", "PQRSTU")
def test_a_step_that_needs_a_way_outside_the_sample_is_legal(thrifty, unit):
    others = ", ".join(each for each in "PQRSTU" if each != unit)
    assert legal(f"{DEADLY}  A moves {others} to Left\n").status == "passed"


def test_pooled_questions_give_the_same_listing(monkeypatch):
    def listings():
        return legal(WAITING, why=True).listing

    query, sizes = pooling._Pool.query, []
    monkeypatch.setattr(pooling._Pool, "query", lambda pool: sizes.append(len(pool.members)) or query(pool))
    pooled = listings()
    assert max(sizes) > 1
    monkeypatch.setattr(listing, "pooled", lambda job: job)
    assert pooled == listings()
