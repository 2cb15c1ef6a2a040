"""Each kind of finding, on invented cards that show it and on near misses."""

import re

import pytest
from support import ROOT, check, cli, statuses

import riftlogic
from riftlogic import Source
from riftlogic.design.results import SEVERITIES, Coverage, Finding, Review, Reviews


@pytest.mark.parametrize("kind", SEVERITIES)
@pytest.mark.long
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


@pytest.mark.long
def test_the_time_limit_holds_when_every_worker_has_left():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as local:

        def dismiss(done, _):
            if done == 1:
                local.scale(0)

        cards = Source("set", "".join(f'card "Imp {n}"\n type Unit\n cost {n}\n might 1\n' for n in range(40)))
        found = riftlogic.review(cards, cluster=local.scheduler_address, cache=False, timeout=3, progress=dismiss)
    assert len(found.cards) == 40
    assert any("no worker of the cluster" in each.undecided for each in found.cards)
    assert found.exit_status == 3


def test_a_set_starts_with_a_line_for_each_card_and_the_worst_first(tmp_path):
    cards = {"Fine": "Draw 1.", "<b>Garbled": "Frobnicate a unit.", "Late": "Counter a spell."}
    file, page = tmp_path / "set.rift", tmp_path / "set.html"
    file.write_text("".join(f'card "{name}"\n type Spell\n cost 1\n text "{text}"\n' for name, text in cards.items()))
    arguments = "card", str(file), "--only", "never-playable"
    late, garbled, fine = (re.split(r"  +", line) for line in cli(*arguments, "--html", str(page)).out.splitlines()[:3])
    assert (late, fine) == (["conflict", "Late", "never-playable"], ["partial", "Fine"])
    assert garbled[:2] == ["not read", "<b>Garbled"]
    assert "Frobnicate" in garbled[2]
    assert re.findall(r"<tr><td>.*?</td><td>(.*?)</td>", page.read_text())[:3] == ["Late", "&lt;b&gt;Garbled", "Fine"]
    assert [each["name"] for each in cli(*arguments, "--json").json()["unread"]] == ["<b>Garbled"]


def test_a_limit_gives_no_verdict_but_what_lies_beyond_the_bounds_is_only_counted():
    def review(*findings, **covered):
        coverage = Coverage(kinds=tuple(SEVERITIES), edition="1.5", **covered)
        return Review(riftlogic.card("Gust").cards[0], findings=findings, coverage=coverage)

    beyond = review(Finding("loop", "", "", harmless=True), unprobed=("Cleave",), untried=("X, Y", "X, Z"))
    assert beyond.headline.startswith("No conflict was found.")
    assert beyond.headline.endswith("Not tried: 1 card that could interact and 2 sets of cards that might loop.")
    limited, both = review(limited=True), review(Finding("loop", "", ""), limited=True)
    assert limited.headline.startswith("No verdict")
    assert [Reviews((each,)).exit_status for each in (beyond, limited, both)] == [0, 3, 1]


def test_a_card_to_try_beside_it_must_be_known_and_modelled():
    found = riftlogic.review("Gust", beside=["Stalwart Por", "Gemhand Hunter"])
    unknown, unmodelled = (each.message for each in found.problems)
    assert 'Did you mean "Stalwart Poro"?' in unknown
    assert "not modelled" in unmodelled
    assert found.exit_status == 2


def test_an_open_question_that_takes_an_unusual_printed_card_is_a_note_unless_that_card_is_named():
    def severities(name, **more):
        (card,) = riftlogic.review(name, kinds=["rules-silent"], cache=False, **more).cards
        return [each.severity for each in card.findings]

    assert severities("Stupefy") == ["note"]
    assert severities("Stupefy", beside="Mel, Newly Awakened") == severities("Mel, Newly Awakened") == ["conflict"]


def test_a_card_that_is_named_is_tried_for_order_even_where_nothing_suggests_it():
    cards = {"Well": "At the end of your turn, draw 1.", "Sieve": "At the end of your turn, predict 1."}
    text = "".join(f'card "{name}"\n type Gear\n cost 1\n text "{text}"\n' for name, text in cards.items())
    plain, named = (
        riftlogic.review("Well", cards=Source("set", text), kinds=["order-matters"], beside=beside, cache=False).cards[
            0
        ]
        for beside in ([], ["Sieve"])
    )
    assert named.coverage.beside == ("Sieve",)
    assert named.coverage.candidates == plain.coverage.candidates + 1
    assert "Sieve" not in named.coverage.unprobed
