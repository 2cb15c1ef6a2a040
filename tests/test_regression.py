"""Editions, proposed rule changes, and running in CI."""

import sys
from xml.etree import ElementTree

import pytest
from support import FAILING, PASSING, check, cli, environment, needs_terminal, only_problem, statuses

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import RULINGS
from riftlogic.rulebase import loading

TOO_SLOW = 'scenario "slow"\n A hand: Gust, Cleave\n B at Left: unit Guard 3\n A plays Gust\n A plays Cleave\n'


def test_every_switch_has_a_scenario_on_both_sides():
    text = "".join(file.read_text(encoding="utf-8") for file in (RULINGS / "editions").glob("*.rift"))
    for name in (name.replace("_", "-") for name in loading.load().tables.switches):
        assert f'scenario "{name}:' in text and f'scenario "{name}, off:' in text


def test_diff_blames_each_switch_that_differs():
    editions = loading.load().tables.editions
    found = riftlogic.diff("1.4", "1.5", RULINGS / "editions")
    blamed = {cause.switch.replace("-", "_") for change in found.differences for cause in change.causes}
    assert blamed == editions["1.4"].switches


def test_diff_says_when_a_ruling_rests_on_a_rule_that_one_edition_does_not_state():
    (ruling,) = (RULINGS / "faq").glob("19-*.rift")
    found = riftlogic.diff("1.2", "1.5", ruling)
    assert (found.differences, found.exit_status) == ((), 0)
    assert {(each.name, each.numbers) for each in found.footings} == {("joins-teammate", ("", "449.2.b"))}
    assert not riftlogic.diff("1.3", "1.5", ruling).footings


def test_diff_names_the_step_and_the_rule_of_a_proposal(write):
    change = write("repeal(needs_reaction).", "change.lp")
    found = riftlogic.diff("1.5", "1.5", Source("slow", TOO_SLOW), Source("same", PASSING), changes=change)
    (difference,) = found.differences
    assert (found.same, difference.parting.line, difference.causes[0].switch) == (1, 5, "proposal")
    assert statuses(check(TOO_SLOW, changes=change)) == ["passed"]


@pytest.mark.parametrize(
    "text", ["#script (python)\nopen('ran', 'w')\n#end.", '#include "other.lp".', "barred(@f(1), x).", "repeal(nope)."]
)
def test_a_proposal_is_only_rules(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert only_problem(check(PASSING, changes=Source("change.lp", text))).line == 1
    assert not (tmp_path / "ran").exists()


def test_junit_and_html_keep_a_title_as_text(write, tmp_path):
    file = write(PASSING + FAILING.replace("failing", "<script>&\x01"))
    junit, page = tmp_path / "out.xml", tmp_path / "out.html"
    assert cli("check", file, "--junit", str(junit), "--html", str(page)).status == 1
    cases = list(ElementTree.parse(junit).iter("testcase"))
    assert [case.find("failure") is not None for case in cases] == [False, True]
    assert "<script" not in page.read_text() and "&lt;script&gt;" in page.read_text()
    assert "312.1.a" in page.read_text()
    assert cli("check", file, "--html", file).status == 2


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ("expect B can play Vengeance\nexpect no verdict because unknown-rune", "passed"),
        ("expect B can play Vengeance\nexpect no verdict because which-legend", "failed"),
        ("expect B can play Vengeance\nexpect not no verdict", "failed"),
        ("expect B can play Vengeance\nexpect no verdict\nexpect turn B", "failed"),
        ("expect B can play Vengeance\nexpect turn B\nexpect no verdict", "undecided"),
        ("expect turn B\nexpect no verdict", "failed"),
    ],
)
def test_no_verdict_can_be_expected_of_the_line_before(lines, status):
    start = 'scenario "s"\nB hand: Vengeance\nB runes: 4 Fury\nA base: unit Guard 1\nA ends turn\n'
    assert statuses(check(start + lines)) == [status]


def test_k_chooses_and_coverage_lists_what_is_left(write):
    file = write(PASSING + FAILING)
    assert cli("check", file, "-k", "nothing-like-it").status == 2
    data = cli("check", file, "-k", "passing", "--coverage", "--json").json()
    assert [test["scenario"] for test in data["tests"]] == ["passing"]
    missed = {each["name"] for each in data["unexercised"]}
    assert "tank-first" in missed and "playing-a-card" not in missed


def test_rule_gives_the_asp_the_numbers_and_the_rulings():
    (entry,) = riftlogic.rule("309.1.a").rules
    assert (entry.name, list(entry.numbers)) == ("needs-reaction", riftlogic.editions())
    assert any("has_timing(" in passage.text for passage in entry.asp)
    assert any(each.file.startswith("faq/25") for each in entry.rulings)
    assert cli("rule", "needs-reacton").status == 2


@needs_terminal
def test_watch_runs_again_when_a_file_changes(write):
    import pexpect

    child = pexpect.spawn(sys.executable, ["-m", "riftlogic", "check", "--watch", write(PASSING)], env=environment())
    try:
        child.expect("Watching", timeout=120)
        write(FAILING)
        child.expect("FAILED", timeout=120)
    finally:
        child.close(force=True)
