"""The search with a goal. Whatever it prunes or reorders, it must agree with plain enumeration."""

import random

import pytest
from support import HOUSE_RULES, check, only_test, statuses

from riftlogic.base import limits
from riftlogic.checking.runner import Runner
from riftlogic.search import hunting, moves

FAR = """\
scenario "five points is too far"
  A points: 5
  A base: unit One 1, unit Two 2
  B pool: 0 energy
"""


def small_table(seed):
    rng = random.Random(seed)
    lines = [
        f"A points: {rng.choice([6, 7])}",
        f"A base: unit One {rng.randint(1, 4)}",
        "A hand: " + rng.choice(["Cleave", "Incinerate", '"Hextech Ray"']),
        "A runes: 1 Fury, 1 Mind",
        f"B at Left: unit Guard {rng.randint(2, 4)}",
        rng.choice(["B pool: 0 energy", "B hand: Gust"]),
        *rng.choice([[], ["A at Right: unit Holder 1 exhausted", "A scored: Right"]]),
    ]
    questions = ["possible A wins within 2", "A can force A wins within 2", "A can force Guard in trash within 1"]
    questions += ["possible Guard in trash within 2", "A can force One at Right within 1"]
    return 'scenario "s"\n' + "\n".join([*lines, *(f"case q{at}\nexpect {each}" for at, each in enumerate(questions))])


def found(text):
    return [test.searches[0] for test in check(text).tests]


def agree(text, monkeypatch):
    """Hints are heeded from the first position on, so that the guided search is what is tried.

    Then it takes short turns with the depth-first search, so that each must go on from what the other left.
    """
    with monkeypatch.context() as patch:
        patch.setattr(hunting, "HEAD_START", 0)
        guided = found(text)
        patch.setattr(hunting, "DEPTH_FIRST_AT_ONCE", 5)
        patch.setattr(hunting.Hunt, "_owed_to_depth_first", lambda hunt, guided: 5 + 2 * guided)
        by_turns = found(text)
        seer = Runner.seer
        patch.setattr(Runner, "seer", lambda self, state: seer(self, state, reduced=False))
        plain = found(text)
    for ours in (guided, by_turns):
        assert [each.found for each in ours] == [each.found for each in plain], text
        assert set(statuses(check("".join(each.witness for each in ours) or FAR))) == {"passed"}
    for ours, theirs in zip(guided, plain, strict=True):
        assert not ours.shortest or ours.message.split(",")[0] == theirs.message.split(",")[0]
    return [each.found for each in guided]


def test_the_guided_search_agrees_with_plain_enumeration(monkeypatch):
    """`make pruning` tries more tables."""
    text = 'scenario "s"\nA points: 6\nA base: unit One 2\nA hand: Cleave\nB at Left: unit Guard 3\n'
    questions = ["possible A wins within 1", "A can force A points 7 within 1", "possible Guard in trash within 2"]
    text += "".join(f"case q{at}\nexpect {each}\n" for at, each in enumerate(questions))
    assert agree(text, monkeypatch) == [False, True, True]


def duel(seed):
    """A showdown in which both sides hold a spell."""
    rng = random.Random(seed)
    lines = [
        f"A base: unit One {rng.randint(2, 4)}",
        f"B at Left: unit Guard {rng.randint(2, 4)}" + rng.choice(["", ", unit Second 1"]),
        "A hand: " + rng.choice(["Cleave", "Stupefy", '"Hextech Ray"', '"Smoke Screen"']),
        "B hand: " + rng.choice(["Discipline", "Gust", '"Rune Prison"', "Defy"]),
        "A moves One to Left",
    ]
    claims = ["A can force A points 1", "B can force One in trash", "A can force Guard in trash"]
    claims += ["B can force Guard in trash", "A can force One is ready", "B can force Guard in hand"]
    cases = (f"case q{at}\nexpect {each} within 1" for at, each in enumerate(claims))
    return 'scenario "s"\n' + "\n".join([*lines, *cases])


def test_depth_first_search_agrees_with_plain_enumeration(monkeypatch):
    assert set(agree(duel(1), monkeypatch)) == {True, False}


def test_depth_first_search_gives_no_verdict_where_a_limit_hides_a_move(monkeypatch):
    """Only both together kill the Guard, so "cannot force" would be wrong."""
    monkeypatch.setattr(hunting, "HEAD_START", 0)
    monkeypatch.setattr(moves, "_LARGEST_GROUP", 1)
    text = 'scenario "s"\nA base: unit One 2, unit Two 2\nB at Left: unit Guard 3\n'
    assert only_test(check(text + "expect A can force not Guard at Left within 1")).status == "undecided"


def test_a_goal_that_needs_too_many_points_is_ruled_out_at_once():
    (search,) = only_test(check(FAR + "expect never A wins")).searches
    assert (search.found, search.bound, search.positions) == (False, None, 1)
    assert "too few points" in search.message


@pytest.mark.parametrize(
    "more",
    [
        'A at Left: "Renata Glasc, Mastermind"\nA points: 7\nA at Right: unit R 1\nA scored: Left, Right',
        "A points: 7\nA at Left: unit L 1\nA at Right: unit R 1\nA scored: Left, Right\nB deck only: Gust\n"
        'B hand: "Consult the Past"\nB trash: Cleave',
    ],
    ids=["a card that scores", "burning out"],
)
def test_points_from_elsewhere_are_not_ruled_out(more):
    assert (
        only_test(
            check(f'scenario "s"\n{more}\nA hand: Cleave\nA base: unit Pal 1\nexpect possible A wins within 1')
        ).status
        == "passed"
    )


def test_the_count_of_points_is_not_trusted_under_a_proposal():
    assert only_test(check(FAR + "expect possible A wins within 0", changes=[HOUSE_RULES])).status == "passed"


def test_a_witness_says_whether_it_is_known_to_be_shortest(monkeypatch):
    text = FAR + "expect possible A points 7"
    (search,) = only_test(check(text)).searches
    assert search.shortest and "in 6 steps" in search.message and "No line is shorter" in search.message
    monkeypatch.setattr(hunting, "HEAD_START", 0)
    monkeypatch.setattr(hunting, "FOR_SHORTEST", 0)
    (search,) = only_test(check(text.replace("B pool: 0 energy", "A hand: Discipline"))).searches
    assert not search.shortest and "may be a shorter line" in search.message


def test_a_search_that_is_cut_short_says_what_it_has_established(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_POSITIONS", 22)
    test = only_test(check(FAR + "expect never One in trash"))
    assert test.status == "undecided"
    assert "The search had seen" in test.message and "it does not happen within 1 action" in test.message
