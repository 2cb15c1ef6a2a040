"""An all-clear says what it covers, and nothing that was cut short is stated as a fact or remembered."""

import contextlib
from dataclasses import replace
from itertools import count
from unittest import mock

import pytest
from support import PASSING, cli, statuses

import riftlogic
from riftlogic import NoVerdict, Source
from riftlogic.base import limits, resources
from riftlogic.checking.plans import Choice
from riftlogic.checking.suite import Options
from riftlogic.cli import reviews, terminal
from riftlogic.regression import caveats, citations
from riftlogic.solver.jobs import Deadline
from riftlogic.workbench.handlers import Handlers
from riftlogic.workbench.scenes import Scenes, Shot

pytestmark = pytest.mark.usefixtures("own_cache")

FROZEN = """\
scenario "frozen"
  A hand: "Frigid Touch"
  B base: unit Guard 1
  A plays "Frigid Touch" targeting Guard
  resolve
  expect Guard might -1
"""
FAILS_EARLY = Source("early", PASSING.replace("  A plays", "  expect turn B\n  A plays"))
TOO_SLOW = 'card "Too Slow"\n type Spell\n cost 1 energy\n text "Counter a spell."\n'
UNHIDDEN = """\
card "Back Off"
  type Spell
  cost 3 energy
  text "[Action]"
  text "Stun a unit. If you played this from your hand, draw 1."
"""


@contextlib.contextmanager
def time_for(looks):
    """Time runs out once the clock has been looked at so often. Gives the count of looks."""
    counter = count()
    with mock.patch.object(Deadline, "left", lambda _: 1.0 if next(counter) < looks else 0.0):
        yield counter


def in_full(call):
    """The result with time to spare, and how often the clock was looked at."""
    with time_for(float("inf")) as counter:
        return call(), next(counter)


def test_a_diff_that_is_cut_short_says_so_and_is_run_again(write):
    file = write(FROZEN)
    full, looks = in_full(lambda: riftlogic.diff("1.2", "1.5", file, cache=False))
    _, of_verdicts = in_full(lambda: riftlogic.diff("1.5", "1.5", file, cache=False))
    for allowed, has_cause in ((of_verdicts + 3, False), (looks - 1, True)):
        with time_for(allowed):
            found = riftlogic.diff("1.2", "1.5", file)
        (cut,) = found.differences
        assert (bool(cut.causes), cut.parting.line, found.complete) == (has_cause, 0, False)
        with mock.patch.object(riftlogic, "diff", return_value=found):
            shown = cli("diff", "1.2", "1.5", file).out
        assert "It is not known" in shown and "No single change" not in shown and "part at" not in shown
    assert riftlogic.diff("1.2", "1.5", file) == full


def test_0_changed_says_what_was_not_compared(write):
    other_game = 'scenario "other"\n game ucg\n expect turn A\n'
    file = write(FAILS_EARLY.text + other_game * 2)
    *notes, total = cli("diff", "1.5", "1.5", file, "--cards", write(TOO_SLOW, "cards.rift")).out.splitlines()
    assert total == "0 changed, 1 the same (1 failing under both), 2 not compared (2 of another game)"
    assert any("--cards goes to both sides" in note for note in notes)
    assert riftlogic.diff("1.4", "1.5", file, match="nothing-like-it").exit_status == 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("% Nothing.", "holds no rule"),
        ("game(ucg).", "for the game ucg"),
        ("repeal(invalid-destination).", "hiding-place"),
    ],
)
def test_a_proposal_that_reaches_less_than_it_seems_to_is_pointed_out(text, said):
    assert said in " ".join(caveats.of_choices(Choice("1.5"), Choice("1.5", changes=(Source("change.lp", text),)), ()))


@pytest.mark.parametrize("command", [riftlogic.trace, riftlogic.legal])
def test_a_failed_test_whose_details_are_cut_short_is_run_again(command):
    full, looks = in_full(lambda: command(FAILS_EARLY, cache=False))
    with time_for(looks - 1):
        assert statuses(command(FAILS_EARLY)) == ["undecided"]
    assert command(FAILS_EARLY) == full


def test_a_search_whose_witness_is_cut_short_gives_no_verdict():
    _, looks = in_full(lambda: riftlogic.position(PASSING).search("Guard in hand", 0))
    with time_for(looks - 1), pytest.raises(NoVerdict):
        riftlogic.position(PASSING).search("Guard in hand", 0)


def test_the_workbench_keeps_no_state_that_was_cut_short():
    full, looks = in_full(lambda: Scenes().show(Shot(FAILS_EARLY)))
    for allowed in range(looks):
        scenes = Scenes()
        with time_for(allowed):
            assert scenes.show(Shot(FAILS_EARLY)).result.status == "undecided"
        assert scenes.show(Shot(FAILS_EARLY)) == full


def test_rulings_that_are_cut_short_are_named_by_rule_and_not_indexed(write, tmp_path, monkeypatch):
    write(PASSING, "rulings/edited.rift")
    monkeypatch.setattr(resources, "RULINGS", tmp_path / "rulings")
    monkeypatch.setattr(citations, "INDEX", tmp_path / "citations.json")
    with time_for(0):
        found = riftlogic.rule("playing-a-card")
        assert citations.write(Options()).exit_status == 3
    assert (found.exit_status, [test.title for test in found.unsettled]) == (3, ["passing"])
    assert not citations.INDEX.exists()


def test_a_narrowed_review_names_what_it_checked_everywhere(write, tmp_path):
    page = tmp_path / "card.html"
    command = "card", write(TOO_SLOW), "--only", "loop", "--rules", "1.4"
    (card,) = cli(*command, "--json", "--html", str(page)).json()["cards"]
    assert "edition 1.4: only loop. Not checked: never-playable," in card["headline"]
    assert (card["coverage"]["edition"], card["coverage"]["unchecked"][0]) == ("1.4", "never-playable")
    for shown in (page.read_text(), " ".join(cli(*command).out.split())):
        assert card["headline"] in shown and "No conflict" not in shown
    (cut,) = Handlers(Choice(), (), 1e-9).review(TOO_SLOW, False, "1.4", [])["cards"]
    assert cut["headline"].startswith("No verdict. Checked under edition 1.4") and "Cut short" in cut["headline"]


def test_a_review_that_a_limit_cuts_short_says_so_and_is_run_again():
    card = Source("card", 'card "Sentry"\n type Unit\n might 2\n text "When you play me, draw 1."\n')
    with mock.patch.object(limits, "PAIR_PAUSES", 0):
        (cut,) = riftlogic.review(card, kinds=["edition-sensitive"]).cards
    (full,) = riftlogic.review(card, kinds=["edition-sensitive"]).cards
    assert "Cut short: edition-sensitive." in cut.headline and "Cut short" not in full.headline


def test_every_ruling_that_an_erratum_keeps_from_running_is_a_finding():
    erratum = Source("erratum", UNHIDDEN)
    with time_for(0):
        assert riftlogic.review(erratum, kinds=["breaks-ruling"]).exit_status == 3
    found = riftlogic.review(erratum, kinds=["breaks-ruling"])
    (review,) = found.cards
    files = resources.RULINGS.rglob("*.rift")
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    hidden = sum(" hidden at " in line and ': "Back Off"' in line for line in lines)
    assert found.exit_status == 1 and sum("no longer runs" in each.message for each in review.findings) == hidden > 1
    assert set(statuses(riftlogic.check(*(Source("witness", each.witness) for each in review.findings)))) == {"passed"}
    many = replace(found, cards=(replace(review, findings=review.findings[:1] * 9),))
    assert terminal.plain(reviews.report(many, False, False)).count("conflict breaks-ruling") == 9


def test_an_ability_that_works_from_the_trash_is_not_called_dead(write):
    card = 'card "Bone Charm"\n  type Gear\n  cost 3 energy\n  text "[1]: Return this from your trash to your hand."\n'
    done = cli("card", write(card), "--only", "dead-ability")
    assert (done.status, "never be activated" in done.out) == (0, False)
