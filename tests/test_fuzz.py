"""Any bytes give a verdict or an input error. RIFTLOGIC_FUZZ=50 tries fifty times as many, and new ones each time."""

import os
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import FAILING, PASSING

import riftlogic
from riftlogic import Source
from riftlogic.base import resources
from riftlogic.cli import data, text
from riftlogic.language import source

EFFORT = int(os.environ.get("RIFTLOGIC_FUZZ", "1"))

EVERY_FORM = """\
scenario "every form"
  source "nowhere"
  rules 1.4 and later
  mode ffa3
  turn A
  battlefield Left: "Reaver's Row"
  A legend: "Lee Sin, Blind Monk"
  A hand: Cleave as first, 2 Gust
  A base: "Pit Rookie" as rookie buffed, "Doran's Blade" attached to rookie
  B at Left: unit Guard 3 with Tank with Shield 2 damage 1 owned by C
  B hidden at Left: "Hidden Blade"
  A deck: Gust
  A runes: 3 Fury, 2 Calm exhausted
  A rune deck: 2 Fury
  A pool: 2 energy, 1 Fury
  A points: 6
  A played: Cleave
  expect A can activate "Lee Sin" ability 1 targeting rookie
  expect B cannot play "Hidden Blade" from hidden because needs-priority
  A moves rookie to Left
  case "one"
    B chooses Guard
    expect chain "Reaver's Row"
    expect 2 A's Gust in hand
  case "two"
    B declines
    expect not Guard has Shield 3
    expect A hand 3
"""

SAMPLES = [PASSING + "  resolve all\n  expect Guard in hand\n", FAILING, EVERY_FORM]
TOKEN = re.compile(r'"[^"\n]*"|[\w.-]+|\S')
KEYWORDS = re.findall(r'"([a-z]+)"', (resources.GRAMMAR / "scenario.lark").read_text(encoding="utf-8"))
LINES = sorted({line for sample in SAMPLES for line in sample.splitlines()})
WORDS = sorted({*KEYWORDS, *TOKEN.findall("".join(SAMPLES)), "0", "-1", "9999", "Recruit", '""', "\\"})
KINDS = [
    ["A", "B", "C", "D"],
    ["0", "1", "2", "3", "6", "-1", "13"],
    ["hand", "base", "trash", "deck", "legend", "champion", "banishment", "runes", "pool", "played", "scored"],
    ["Gust", "Cleave", "Guard", "rookie", "first", "Left", "Right", "Recruit", "Gold", "Fury", "filler", "nothing"]
    + [word for word in WORDS if word[0] == '"'],
    ["plays", "activates", "moves", "hides", "chooses", "orders", "play", "activate"],
    ["targeting", "paying", "to", "mode"],
    ["buffed", "exhausted", "stunned", "empowered"],
]


def tries(count: int) -> settings:
    return settings(
        max_examples=count * EFFORT,
        derandomize=EFFORT == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mutated(draw: st.DrawFn) -> str:
    """A valid file with a few edits, most of which keep it grammatical so that they reach the compiler and the game."""
    lines = draw(st.sampled_from(SAMPLES)).splitlines()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(1, len(lines) - 1))
        edit = draw(st.sampled_from(["like word", "like word", "like word", "any word", "new line", "no line"]))
        if edit.endswith("line"):
            lines[at : at + (edit == "no line")] = [draw(st.sampled_from(LINES)) if edit == "new line" else "#"]
            continue
        words = list(TOKEN.finditer(lines[at]))
        choices = [(word, kind) for word in words for kind in KINDS if word[0] in kind and edit == "like word"]
        word, kind = draw(st.sampled_from(choices or [(word, WORDS) for word in words]))
        lines[at] = lines[at][: word.start()] + draw(st.sampled_from(kind)) + lines[at][word.end() :]
    return "\n".join(lines)


def assert_answered(content: str, call=riftlogic.check) -> None:
    given = Source("fuzz.rift", content)
    report = call(given, cache=False)
    assert report.tests or report.problems
    for problem in report.problems:
        if problem.line:
            assert problem.source == given.lines()[problem.line - 1]
            assert 1 <= problem.column <= len(problem.source) + 1
    assert [*text.problems(report.problems), *text.check(report, True), *text.legal(report), *text.trace(report)]
    assert data.check(report).isascii()


def assert_bytes_answered(content: bytes) -> None:
    try:
        decoded = source.of_bytes("fuzz.rift", content)
    except riftlogic.InputError as error:
        assert "Save it as" in str(error)
    else:
        assert_answered(decoded.text)


def test_the_samples_are_sound():
    assert [riftlogic.check(Source("sample", sample)).exit_status for sample in SAMPLES] == [0, 1, 0]


@tries(100)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b"scenario t\nA hand: "]), st.binary())
def test_any_bytes(opening, rest):
    assert_bytes_answered(opening + rest)


@tries(50)
@given(
    st.sampled_from(["{}", 'A base: unit "{}" 1', "A hand: Gust as {}", "expect A cannot pass because {}"]), st.text()
)
def test_any_text(line, words):
    assert_answered("scenario t\n" + line.format(words))


@tries(100)
@given(
    st.sampled_from(["", "A", "A plays", "A base:", "expect", "expect A"]), st.lists(st.sampled_from(WORDS), max_size=6)
)
def test_any_words(opening, words):
    assert_answered(f"scenario t\nA hand: Gust\n{opening} {' '.join(words)}")


@tries(30)
@given(st.integers(0, len(EVERY_FORM)), st.integers(0, 20), st.binary(max_size=3))
def test_a_damaged_file(at, lost, noise):
    whole = EVERY_FORM.encode()
    assert_bytes_answered(whole[:at] + noise + whole[at + lost :])


@tries(60)
@given(mutated(), st.sampled_from([riftlogic.check, riftlogic.legal, riftlogic.trace, riftlogic.facts]))
def test_a_mistyped_file(content, call):
    assert_answered(content, call)
