"""The search for loops: its flows, the real loops of the RiftCombo catalogue, and what it must not report."""

import re

import clingo
import pytest
from support import ROOT, check, statuses

import riftlogic
from riftlogic import Source
from riftlogic.base import limits
from riftlogic.design.loops import reviewing

BENCHMARKS = ROOT / "tests" / "benchmarks"
VOCABULARY = ROOT / "rules" / "riftbound" / "tables" / "vocabulary"
ENTRIES = ROOT / "rules" / "riftbound" / "design" / "loops" / "entries.lp"


def loops(card, **options):
    """The loop findings of a printed card, or of the first card of a text. Their witnesses pass."""
    wanted = Source("design", card) if card.startswith(("card", "#")) else card
    found = riftlogic.review(wanted, kinds=["loop"], cache=False, **options)
    assert not found.problems
    findings = found.cards[0].findings
    assert not findings or set(statuses(check("\n".join(each.witness for each in findings[:1])))) == {"passed"}
    return findings


def gear(name, *texts):
    return f'card "{name}"\n type Gear\n cost 2 energy\n' + "".join(f' text "{text}"\n' for text in texts)


def cards_of(name):
    first_line = (BENCHMARKS / "loops" / f"{name}.rift").read_text(encoding="utf-8").partition("\n")[0]
    return first_line.removeprefix("# cards: ").split(" | ")


def test_every_word_that_does_something_says_what_it_uses_yields_and_causes():
    control = clingo.Control()
    for path in VOCABULARY.glob("*.lp"):
        control.load(str(path))
    control.ground([("base", [])])
    words, flows = (
        [atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(n, 3)] for n in ("word", "flow")
    )
    acting = {
        (kind.name, word.name) for kind, word, _ in words if kind.name in ("verb", "cost", "rule", "change", "term")
    }
    assert acting == {(kind.name, word.name) for kind, word, _ in flows}
    explained = set(re.findall(r"\w+", ENTRIES.read_text(encoding="utf-8").partition("\n\n")[0]))
    assert {entry.name for _, _, entry in flows} <= explained
    events = {word.name for kind, word, _ in words if kind.name == "event"}
    assert {entry.arguments[0].name for _, _, entry in flows if entry.name in ("causes", "when")} <= {
        *events,
        "argument",
    }


def test_a_trigger_that_feeds_itself_is_given_a_token_to_start_it():
    (found,) = loops(gear("Echo Drum", "When you play a token unit, play a 1 [Might] Recruit unit token."))
    assert (found.severity, found.others) == ("conflict", ())
    assert "nobody may decline" in found.message


def test_a_loop_that_gains_nothing_is_a_note(monkeypatch):
    monkeypatch.setattr(reviewing, "_PAYOFFS_TRIED", 0)
    (found,) = loops(gear("Idle Top", "[E]: Ready this."))
    assert found.severity == "note" and "gains nothing" in found.message


def test_a_lap_is_followed_past_what_its_cards_count(monkeypatch):
    monkeypatch.setattr(limits, "SETS_PLAYED", ())
    assert not loops(gear("Tired Well", "[E]: Gain 1 XP. If you have 9 or less XP, ready this."))


@pytest.mark.parametrize(
    ("text", "gain"),
    [
        ("[1]: Ready 2 runes.", "Energy"),
        ("When you recycle a rune, channel 1 rune.", "Power"),
        ("[5], [E]: Take a turn after this one.", "turns"),
    ],
)
def test_a_lap_may_use_runes_or_end_the_turn(text, gain):
    (found,) = loops(gear("Engine", text))
    assert (found.severity, found.others) == ("conflict", ())
    assert gain in found.message


def test_turns_that_run_out_are_no_loop(monkeypatch):
    monkeypatch.setattr(limits, "SETS_PLAYED", ())
    assert not loops(gear("Dear Clock", "Spend 6 XP, [E]: Take a turn after this one."))


def test_a_card_that_starts_a_loop_is_named_if_each_lap_uses_it():
    (found,) = loops(gear("Ash Sifter", "When you recycle one or more cards to your Main Deck, [Burn 1]."))
    assert found.others == ("Vi, Destructive",)


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "partner"),
    [
        ("hypnotists-dial", "Eclipse Herald"),
        ("eager-squire", "Quartermaster Hook"),
        ("dawn-drillmaster", "Lee Sin, Ascetic"),
    ],
)
def test_a_lap_may_go_through_an_enemy_a_second_copy_or_endless_buffs(name, partner):
    found = loops((BENCHMARKS / "planted" / f"{name}.rift").read_text(encoding="utf-8"))
    assert any(each.severity == "conflict" and partner in each.others for each in found)


@pytest.mark.long
def test_blank_cards_may_go_round_the_deck_in_a_lap():
    texts = (
        "When you recycle a card, return a card from your trash to your hand.",
        "Discard 1: Recycle a card from your trash.",
    )
    assert not [each for each in loops(gear("Sorting Tray", *texts)) if not each.others]


@pytest.mark.long
def test_a_card_that_only_gains_from_the_loop_of_others_counts_only_beside_them():
    drum = gear("Marching Drum", "When a friendly unit moves, gain 1 XP.")
    assert not [each for each in loops(drum) if "Twilight Reveler" in each.others]
    (found,) = loops(drum, beside=["Twilight Reveler"])
    assert (found.severity, found.others) == ("conflict", ("Twilight Reveler",))


@pytest.mark.long
@pytest.mark.parametrize("name", ["jhin-fiora-war-camp", "pursuer-herald-recruits", "threshold-reveler-energy"])
def test_a_real_loop_is_found_from_its_first_card(name):
    first, *partners = cards_of(name)
    assert any(each.severity == "conflict" and set(partners) <= set(each.others) for each in loops(first))


@pytest.mark.long
@pytest.mark.parametrize(
    "name", ["jhin-fiora-war-camp", "lux-energy", "pursuer-herald-recruits", "threshold-reveler-energy"]
)
def test_a_real_loop_is_confirmed_with_its_cards_named(name):
    first, *partners = cards_of(name)
    assert [(each.severity, list(each.others)) for each in loops(first, beside=partners)] == [("conflict", partners)]


@pytest.mark.long
@pytest.mark.parametrize("path", sorted((BENCHMARKS / "designs").glob("*.rift")), ids=lambda path: path.stem)
def test_a_design_gives_what_its_first_line_says(path):
    expected = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# expect: ")
    found = riftlogic.review(path, cache=False)
    if expected == "clean":
        assert found.exit_status == 0
    else:
        assert expected in {each.kind for each in found.cards[0].findings}
