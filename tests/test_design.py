"""Each kind of finding, on invented cards that show it and on near misses."""

import re

import pytest
from support import ROOT, check, cli, statuses

import riftlogic
from riftlogic import Source
from riftlogic.design.results import SEVERITIES


@pytest.mark.parametrize("kind", SEVERITIES)
def test_the_cards_that_show_it_are_found_with_witnesses_and_near_misses_are_not(kind):
    text = (ROOT / "tests" / "designs" / f"{kind}.rift").read_text(encoding="utf-8")
    showing = set(re.findall(r'^card "(.*)"', text.partition("# ---- Near misses")[0], re.MULTILINE))
    found = riftlogic.review(Source(kind, text), kinds=[kind], cache=False)
    assert not found.problems
    assert {each.reading.name for each in found.cards if each.findings} == showing
    witnesses = [Source(each.reading.name, each.findings[0].witness) for each in found.cards if each.findings]
    assert set(statuses(riftlogic.check(*witnesses, cache=False))) == {"passed"}


def test_the_windows_of_an_action_and_its_page(tmp_path):
    page = tmp_path / "card.html"
    (card,) = cli("card", "Cleave", "--only", "never-playable", "--json", "--html", str(page)).json()["cards"]
    allowed = {(each["state"], each["turn"]) for each in card["windows"] if each["allowed"]}
    assert allowed == {("neutral open", "own"), ("showdown open", "own"), ("showdown open", "opponent")}
    assert "no 309.1.a" in page.read_text()


def test_a_keyword_may_share_a_line_with_the_text():
    card = 'card "Quick"\n type spell\n cost 0\n text "[Reaction] Draw 1."\n'
    assert statuses(check(card + "scenario s\n A hand: 2 Quick\n A plays Quick\n A plays Quick")) == ["passed"]


@pytest.mark.long
def test_a_cluster_gives_the_same_review():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as local:
        there = riftlogic.review("Gust", kinds=["never-playable"], cluster=local.scheduler_address, cache=False)
    assert there.cards[0].windows
    assert there == riftlogic.review("Gust", kinds=["never-playable"], cache=False)
