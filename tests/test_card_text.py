"""The card-text reader, on invented cards."""

import pytest

from riftlogic.base.terms import show
from riftlogic.cardtext.reader import Lexicon, Unread, read_text

WORDS = Lexicon(
    frozenset({"Otter", "Equipment"}),
    {"Squire": "squire"},
    {"squire": [("type", "squire", "unit"), ("printed_might", "squire", 2)]},
)


def facts(text: str, kind: str = "spell", effect: str = "") -> set[str]:
    return {show(fact).replace("c(", "(") for fact in read_text("c", "Invented", [kind], text, effect, WORDS)}


def test_a_whole_spell() -> None:
    assert facts("[Reaction] (A reminder.)\nStun a damaged enemy Otter unit. Its controller draws 3.") == {
        "keyword(c,reaction)",
        "spell(c,(1))",
        "target((1),1,unit)",
        "such_that((1),target(1),has_at_least(damage,1))",
        "such_that((1),target(1),enemy)",
        "such_that((1),target(1),tag(otter))",
        "effect((1),1,stun,target(1))",
        "effect((1),2,draw(3),controller_of(subject(1)))",
    }


@pytest.mark.parametrize(
    ("kind", "text", "wanted"),
    [
        ("unit", "When I hold, you may pay [6] to heal me.", ["optional((1))", "price((1),energy(6))"]),
        ("unit", "When I defend, if I'm buffed, gain 7 XP.", ["requires((1),is(me,status(buffed)))"]),
        ("unit", "When I defend, gain 7 XP if I'm buffed.", ["only_if((1),1,is(me,status(buffed)))"]),
        ("unit", "I cost [3] less for each stunned unit.", ["passive((1),me,costs_less(times(3,count(group(1))),0))"]),
        ("gear", "Kill a friendly Otter: Draw 5.", ["price((1),do(kill,paid(1)))", "activated((1))"]),
        ("gear", "When you play this or when you hold here, gain 4 XP.", ["trigger((2),hold,you)"]),
        ("spell", "Stun all units at a battlefield.", ["target((1),1,battlefield)", "group((1),1,unit)"]),
        ("spell", "You must kill one of your Otters.", ["effect((1),1,pick(group(1)),you)"]),
        ("spell", "Each opponent discards 3.", ["effect((1),1,each((2)),opponents)"]),
        (
            "spell",
            "Discard 9. Ready a unit. If it was exhausted, draw 9.",
            ["check_before((1),3,is(target(1),status(exhausted)))"],
        ),
        ("spell", "Each opponent draws 3, then draws 4.", ["effect((1),2,draw(4),opponents)"]),
        ("spell", "Each opponent draws 3, then draw 4.", ["effect((1),2,draw(4),you)"]),
        ("spell", "Each opponent discards 3 and you draw 4.", ["effect((1),2,draw(4),you)"]),
        ("spell", "Each opponent discards 3, then each player draws 4.", ["effect((1),2,draw(4),players)"]),
        ("spell", "Choose an opponent. They draw 3, then draw 4.", ["effect((1),2,draw(4),target(1))"]),
        ("spell", "Choose one —\n- Gain 9 XP.\n- Heal a unit.", ["modes((1),2)", "in_mode((1),target(1),2)"]),
        ("spell", "Play five 2 [Might] Squire unit tokens.", ["effect((1),1,play_token(squire,5),you)"]),
        ("spell", "Heal a unit. When it moves this turn, draw 6.", ["effect((1),2,delay((2),this_turn),subject(1))"]),
        ("spell", "Choose a gear. If it's ready, exhaust it. Otherwise, kill it.", ["only_if((1),2,non(did(1)))"]),
    ],
)
def test_templates_combine(kind: str, text: str, wanted: list[str]) -> None:
    assert set(wanted) <= facts(text, kind)


def test_in_an_effect_text_this_is_the_equipment() -> None:
    assert "effect((2),1,kill,this_gear)" in facts("[Equip] [9]", "gear", "When I hold, kill this.")


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        ("spell", "Draw 9. Serenade a unit.", "Serenade a unit"),
        ("spell", "Stun it.", "it"),
        ("spell", "Choose a unit and an enemy unit. Heal it.", "it"),
        ("spell", "Play a 7 [Might] Squire unit token.", "a 7 [Might] Squire unit token"),
        ("spell", "Gain 9 XP and draw 9 if you control an Otter.", "draw 9 if you control an Otter"),
        ("spell", "Look at the top 9 cards of your Main Deck. Draw 1.", "Draw 1"),
        ("spell", "Kill all gear and units with 1 [Might] or less.", "all gear and units with 1 [Might] or less"),
        ("spell", "Kill a stunned unit or gear.", "a stunned unit or gear"),
        ("spell", "Kill all enemy units and gear you control.", "all enemy units and gear you control"),
        ("spell", "Draw 9 and gain 9 XP for each Otter.", "gain 9 XP for each Otter"),
        ("spell", "Give a unit +9 [Might] and give a unit -9 [Might] this turn.", "Give a unit +9 [Might"),
        ("spell", "Choose an Otter. Deal damage to a unit equal to its Might.", "its Might"),
        ("spell", "Ready a unit that died this turn.", "a unit that died this turn"),
        ("spell", "Kill a unit. If it is buffed, draw 9.", "it is buffed"),
        ("spell", "Each opponent may discard 9, then each player draws 9.", "each player"),
        ("unit", "When you stun a unit, if it's already stunned, kill it.", "it's already stunned"),
        ("unit", "When I move, if I was in a base, draw 9.", "I was in a base"),
        ("unit", "When I hold, you may kill a gear. If you don't, stun me.", "If you don't, stun me"),
        ("unit", "When I attack, move an enemy unit here.", "move an enemy unit here"),
        (
            "unit",
            "When a unit moves for the second time each turn, draw 9.",
            "When a unit moves for the second time each turn",
        ),
        ("spell", "Give a unit [Temporary] and +9 [Might] this turn.", "a unit [Temporary] and +9 [Might] this turn"),
        ("spell", "Swap the locations of two units. Stun them.", "them"),
        ("unit", "When I hold, kill a gear. If you can't, stun me.", "If you can't, stun me"),
        ("unit", "Draw 9.", "Draw 9"),
        ("unit", "[Tank] (never closed", "("),
    ],
)
def test_what_is_unknown_or_unclear_is_refused_and_pointed_at(kind: str, text: str, words: str) -> None:
    with pytest.raises(Unread) as caught:
        facts(text, kind)
    assert text[caught.value.start : caught.value.end].rstrip("]") == words


def test_a_slip_gets_a_suggestion() -> None:
    with pytest.raises(Unread, match='Did you mean ".* a friendly unit'):
        facts("Heal a freindly unit.")
