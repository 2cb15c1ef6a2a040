"""UCG and Magic, on the same engine."""

import re
import runpy

import clingo
import pytest
from support import ROOT, check, cli, only_problem, only_test

import riftlogic
from riftlogic import Source
from riftlogic.base import resources

UCG = "scenario u\n game ucg\n A hand: immediate Spark\n B hand: immediate Flare\n A ignites Spark\n"
MTG = "scenario m\n game mtg\n A hand: instant Bolt\n B hand: instant Trick\n A casts Bolt\n"


@pytest.mark.parametrize(("text", "source"), [(UCG, "When Can You Ignition?"), (MTG, "117")])
def test_legal_trace_and_facts(text, source):
    listing = only_test(riftlogic.legal(Source("game", text), why=True)).listing
    assert source in {reason.rule for refusal in listing.refused for reason in refusal.reasons}
    assert only_test(riftlogic.trace(Source("game", text))).trace[-1].events
    facts = cli("facts", "-", stdin=text).out
    control = clingo.Control(["--warn=none"])
    control.load(re.search(r"clingo (.*) THIS_FILE", facts)[1])
    control.add(facts)
    control.ground([("base", [])])
    assert len(list(control.symbolic_atoms.by_signature("legal", 1))) == len(listing.legal)


def test_the_order_of_a_sequence_is_reported_only_where_it_is_used():
    assert only_test(check(UCG + "resolve")).assumptions == ()
    for rest in ("B sequences Flare\nresolve", "expect possible Flare in void within 1"):
        assert [each.name for each in only_test(check(UCG + rest)).assumptions] == ["newest-resolves-first"]
    assert "newest-resolves-first" in cli("check", "-", stdin=UCG + "B sequences Flare\nresolve").out


def test_a_game_has_only_its_own_words_and_editions():
    assert only_problem(check(MTG + "A moves Bolt to Left")).line == 6
    assert only_test(check(UCG, rules="1.2")).status == "skipped"


def test_no_python_names_another_game():
    assert not [path for path in resources.PACKAGE.rglob("*.py") if re.search(r"(?i)ucg|mtg", path.read_text("utf-8"))]


@pytest.mark.parametrize("page", ["games.md", "editions.md", "regression.md"])
def test_a_generated_table_is_current(page):
    current = runpy.run_path(str(ROOT / "tools" / "documents.py"))["current"]
    assert current(page) == (ROOT / "docs" / page).read_text(encoding="utf-8")
