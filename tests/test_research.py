"""Search, theorems and positions."""

import pytest
from support import check, only_test, statuses

import riftlogic
from riftlogic import Source
from riftlogic.base import limits
from riftlogic.checking.runner import Runner
from riftlogic.proving import replaying, theorems

TWINS = """scenario "twins"
  A hand: "Hextech Ray"
  B hand: 2 Gust
  B at Left: 2 unit Guard 3
  A plays "Hextech Ray" targeting Guard
"""
QUESTIONS = [
    "possible 2 Guard in hand within 2",
    "possible 2 Guard in hand within 1",
    "A can force Guard in trash within 1",
]


def searched():
    report = check(TWINS + "".join(f"case q{at}\nexpect {each}\n" for at, each in enumerate(QUESTIONS)))
    return [test.searches[0] for test in report.tests]


def test_the_reductions_lose_nothing_and_a_witness_passes(monkeypatch):
    reduced = searched()
    assert [each.found for each in reduced] == [True, False, False]
    assert statuses(check(reduced[0].witness)) == ["passed"]
    seer = Runner.seer
    monkeypatch.setattr(Runner, "seer", lambda self, state: seer(self, state, reduced=False))
    plain = searched()
    assert [each.found for each in plain] == [True, False, False]
    assert sum(each.positions for each in plain) > sum(each.positions for each in reduced)


def test_a_search_that_is_cut_short_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_POSITIONS", 2)
    assert only_test(check(TWINS + "expect never A xp 1 within 1")).status == "undecided"


def test_explore_finds_each_outcome_with_a_line_that_passes():
    (found,) = riftlogic.explore(Source("twins", TWINS), draw=True).tests
    assert {"Guard" in outcome.board[-1].partition("trash")[2] for outcome in found.outcomes} == {True, False}
    assert set(statuses(check("".join(outcome.witness for outcome in found.outcomes)))) == {"passed"}
    assert len(found.drawing.outcomes) == len(found.outcomes)


def test_positions_are_values():
    start = riftlogic.position(TWINS)
    assert {start.apply("resolve")} == {start.apply("A passes", "B passes")} != {start}
    assert [reason.name for reason in start.why_not("B passes")] == ["needs-priority"]
    with pytest.raises(riftlogic.IllegalStep):
        start.apply("B passes")


@pytest.mark.parametrize("name", [each.name.rpartition("/")[2].removesuffix(".lp") for each in theorems.shipped()])
def test_the_theorem_is_proved(name):
    """In every edition, except that the two slowest are proved only in the newest."""
    rules = "1.5" if name in ("teammates-stay-apart", "well-formed") else None
    (found,) = [each for each in riftlogic.prove(match=name, rules=rules).theorems if each.name == name]
    assert [each.status for each in found.editions] == ["proved"] * (1 if rules else len(riftlogic.editions()))


# For each theorem: the chapters' rules to take out, by a word of theirs, and a wrong one to put in.
BREAKS = {
    "can-always-pass": ("", "barred(pass(P), wrong) :- candidate(pass(P))."),
    "newest-resolves-first": ("", "queued(60, resolve(I)) :- resolves_next, holds(rank(I, 1))."),
    "no-focus-when-neutral": ("", "adds(focus(P)) :- adds(priority(P))."),
    "one-priority": ("", "adds(priority(b)) :- adds(priority(a))."),
    "only-actions-in-a-showdown": ("needs_action", ""),
    "only-reactions-join-a-chain": ("needs_reaction", ""),
    "permanents-give-no-window": ("", "adds(priority(b)) :- adds(priority(a))."),
    "phases-give-no-window": ("", "adds(priority(P)) :- holds(turn(P)), adds(phase(_))."),
    "teammates-stay-apart": ("joins_teammate", ""),
    "well-formed": ("", "adds(turn(b)) :- holds(turn(a))."),
}


@pytest.mark.parametrize("name", BREAKS)
def test_breaking_a_rule_gives_the_theorem_a_counterexample(name, monkeypatch):
    (word, wrong), program = BREAKS[name], theorems.program

    def broken(*arguments):
        return "\n".join([*(line for line in program(*arguments).splitlines() if not (word and word in line)), wrong])

    monkeypatch.setattr(theorems, "program", broken)
    monkeypatch.setattr(replaying, "PAUSES", 0)  # the rules that play the game are not broken
    (found,) = [each for each in riftlogic.prove(match=name, rules="1.5", cache=False).theorems if each.name == name]
    assert found.editions[0].status == "refuted"
