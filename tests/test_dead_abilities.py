"""How sure a review is that an ability does nothing. tests/designs/dead-ability.rift has the cases themselves."""

import re

import pytest
from support import ROOT

import riftlogic
from riftlogic import Source
from riftlogic.cardpool import own
from riftlogic.rulebase import loading


def reviewed(text):
    card = f'card "Probe"\n  type Unit\n  might 3\n  text "{text}"\n'
    return riftlogic.review(Source("probe", card), kinds=["dead-ability"], cache=False).cards[0]


@pytest.mark.parametrize(
    "text",
    [
        "When I attack, give me [Shield 2] this turn.",
        "When you play me, if you have 12 or more points, draw 1.",
        "At the start of your Beginning Phase, ready a friendly unit.",
    ],
)
def test_what_another_card_or_a_teammate_could_bring_to_life_is_a_note(text):
    (finding,) = reviewed(text).findings
    assert finding.severity == "note"


def test_a_dead_instruction_is_named_by_its_number():
    (finding,) = reviewed("When you play me, draw 1. If it's not your turn, gain 2 XP.").findings
    assert finding.severity == "conflict"
    assert finding.message.startswith("Instruction 2 of its trigger")


@pytest.mark.parametrize("after", ["then buff it", "then do this: Buff it"])
def test_what_was_just_played_cannot_be_acted_on_until_it_has_entered(after):
    found = reviewed(f"When you play me, play a Recruit unit token, {after}.").findings
    assert ["has not entered yet" in each.message for each in found] == [True] * ("do this" not in after)


def test_a_table_that_cannot_be_built_is_put_on_record_and_is_no_finding():
    review = reviewed("When you play me, if an enemy unit has attacked this turn, draw 1.")
    assert not review.findings
    assert "no table could be built" in review.coverage.cut_short[0]


@pytest.mark.parametrize(
    "name",
    [
        "Solari Shrine",
        "Zhonya's Hourglass",
        "Void Gate",
        "Imperial Decree",
        "The Ball",
        "King's Edict",
        "Drag Under",
        "Improvised Projectile",
        "Morgana, Vindictive",
    ],
)
def test_the_abilities_of_a_printed_card_are_seen_at_work(name):
    (review,) = riftlogic.review(name, kinds=["dead-ability"], cache=False).cards
    assert not review.findings
    assert not review.coverage.cut_short


def test_the_levers_of_a_script_can_be_read():
    script = (ROOT / "rules" / "riftbound" / "design" / "attempt" / "script.lp").read_text(encoding="utf-8")
    texts = re.findall(r'lever_for\(.*, "([^"]*)"\)\.$', script, re.MULTILINE)
    blocks = "".join(f'card "Lever {at}"\n  type Spell\n  text "{text}"\n' for at, text in enumerate(texts))
    assert texts
    assert not own.from_source(Source("levers.rift", blocks), loading.load().tables).problems
