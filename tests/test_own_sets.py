"""A designer's own keywords and errata, and the reader's suggestions."""

import re

import pytest
from support import ROOT, check, statuses

import riftlogic
from riftlogic import Source

SPITE = 'keyword "Spite N"\n means "When I defend, deal N to an enemy unit here."\n'


def read(text):
    return riftlogic.card(Source("set.rift", text), cache=False)


def typed(kind, text):
    return f'card "Probe"\n type {kind}\n' + " might 3\n" * (kind == "Unit") + f' text "{text}"\n'


def test_the_example_set_passes():
    assert statuses(riftlogic.check(ROOT / "examples" / "new-set.rift", cache=False)) == ["passed"] * 5


def test_a_keyword_is_reviewed_and_its_witness_defines_it():
    text = 'keyword "Lofty"\n means "When I attack, if I\'m in your base, draw 1."\n' + typed("Unit", "[Lofty]")
    found = riftlogic.review(Source("set.rift", text), kinds=["dead-ability"], cache=False)
    assert [each.reading.name for each in found.cards if each.conflicts] == ["Unit with Lofty", "Probe"]
    assert statuses(check(found.cards[1].findings[0].witness)) == ["passed"]


def test_a_keyword_may_mean_a_printed_one_and_serves_a_sheet_that_comes_after_it():
    keyword = Source("keywords.rift", 'keyword "Stout N"\n means "[Tank]"\n means "I have +N [Might]."\n')
    sheet = Source("set.csv", "Name,Type,Energy,Might,Keywords,Text\nOx,Unit,2,1,Stout 3,\n")
    scenario = 'scenario "a"\n A base: Ox, unit Cow 1 with Stout 1\n'
    scenario += " expect Ox might 4\n expect Cow might 2\n expect Cow has Tank\n"
    assert statuses(riftlogic.check(Source("a.rift", scenario), cards=[keyword, sheet], cache=False)) == ["passed"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('keyword "Tank"\n means "I have +1 [Might]."', "already"),
        ('keyword "Spite N"\n means "When I defend, draw 1."', "N must be in both"),
        ('keyword "Poro"\n means "[Tank]"', "is a tag"),
        ('keyword "Spite"', "needs a line"),
        ('keyword "Spite"\n means "[Spite]"', "can't read"),
        ('keyword "Two Words"\n means "[Tank]"', "one word"),
        (SPITE + SPITE, "already has a keyword"),
        ('keyword "Calmly"\n means "[Tank]"\n' + typed("Unit", "[Calmly 2]"), "takes no number"),
        ('erratum "Gsut"\n cost 2 energy', 'Did you mean "Gust"'),
        ('erratum "Gust"\n type Gear', "cannot change a card's type"),
        ('erratum "Gemhand Hunter"\n might 4', "needs `text` lines"),
        ("erratum Gust Again", "name in quotes"),
    ],
)
def test_a_mistake_in_a_block_is_an_error_with_its_line(text, message):
    (problem,) = read(text).problems
    assert message in problem.message and problem.line


def test_an_erratum_keeps_the_abilities_that_it_does_not_restate():
    def lines(report):
        return [re.sub(r"[Pp]art \d+", "part", each) for each in report.cards[0].english]

    printed = lines(riftlogic.card("Trinity Force"))
    assert lines(read('erratum "Trinity Force"\n cost 9 energy'))[1:] == printed[1:]
    reworded = lines(read('erratum "Trinity Force"\n text "[Equip] [7]"'))
    assert reworded[0] == printed[0] and reworded[-3:] == printed[-3:] and "7 Energy" in " ".join(reworded)


def test_a_card_that_shadows_a_printed_one_says_what_it_lost():
    assert (
        "without its domain (Chaos) or its cost"
        in read('card "Gust"\n type Spell\n text "Draw 1."').cards[0].english[-1]
    )


@pytest.mark.parametrize(
    ("kind", "text", "suggested"),
    [
        ("Spell", "Draw 1. Destroy an enemy unit.", "Kill an enemy unit."),
        ("Spell", "Exile target creature.", "Banish a unit."),
        ("Spell", "Target creature gets +2 [Might] until end of turn.", "Give a unit +2 [Might] this turn."),
        ("Gear", "Tap: Untap an artifact.", "[E]: Ready a gear."),
        ("Unit", "When I enter the battlefield, draw a card.", "When you play me, draw 1."),
        ("Unit", "[Ganknig]", "[Ganking]"),
        ("Unit", "Your Yordels have +1 [Might].", "Your Yordles have +1 [Might]."),
        ("Spell", "Retrun a unit to its owner's hand.", "Return a unit to its owner's hand."),
        ("Spell", "Serenade a unit.", None),
        ("Spell", "Destroy it.", None),
        ("Spell", "Kill an unmoved unit.", None),
        ("Spell", "Seal a unit.", None),
    ],
)
def test_a_suggestion_is_a_sentence_that_is_read_or_there_is_none(kind, text, suggested):
    (problem,) = read(typed(kind, text)).problems
    assert re.findall(r'Did you mean "(.*)"\?', problem.message) == [suggested] * bool(suggested)
    assert not suggested or not read(typed(kind, suggested)).problems
