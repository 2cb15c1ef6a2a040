"""`prove` says "proved" only of what it tried, and its counterexamples can be played."""

import json

import pytest
from support import cli

import riftlogic
from riftlogic import Source
from riftlogic.proving import theorems, worlds
from riftlogic.solver.jobs import OutOfTime

HEAD = 'theorem("A claim.").\nexample("It is A\'s turn.") :- holds(turn(a)).\n'
ONE_FOCUS = 'counterexample("Two get focus.") :- adds(focus(One)), adds(focus(Other)), One < Other.'


def verdict(*rules):
    (found,) = riftlogic.prove(Source("claim.lp", HEAD + "\n".join(rules)), rules="1.5", cache=False).theorems
    return found.editions[0]


def test_each_rule_that_cannot_arise_is_named_with_what_it_needs(write):
    needs = {
        "counterexample(gear) :- adds(attached(_, _)).": "`adds(attached(_,_))`",
        "counterexample(crowd) :- #count { Unit : unit(Unit) } > 2.": "#count",
        "counterexample(pool) :- closed, holds(mode((duel; solo))), legal(end_turn(_)).": "`holds(mode(solo))`",
        "counterexample(apart) :- legal(pass(_)), unit(squire), holds(in(squire, hand)).": "all at once",
        "wrong :- adds(xp(_, _)).": "`adds(xp(_,_))`",
        "counterexample(gained) :- xp(Player, N), not xp(Player, 0).": "xp(Player,",
    }
    harmless = [
        "wrong :- flaw(next, focus, _).",
        "excused :- adds(xp(_, _)).",
        "counterexample(x) :- wrong, not excused.",
    ]
    path = write(HEAD + "\n".join([*needs, *harmless, ONE_FOCUS]), "claim.lp")
    ran = cli("prove", path, "--rules", "1.5", "--jobs", "1")
    named = [line.strip() for line in ran.out.splitlines() if line.strip().startswith(f"{path}:")]
    assert (ran.status, ran.out.splitlines()[-1]) == (3, "0 proved, 1 undecided")
    for number, (line, needed) in enumerate(zip(named, needs.values(), strict=True), 3):
        assert line.startswith(f"{path}:{number}: ") and needed in line


def test_what_the_theorem_itself_sets_aside_is_not_missing_from_its_world():
    assert verdict(":- not holds(mode(duel)).", "counterexample(invited) :- does(invite(_, _), _).").status == "proved"


def test_a_counterexample_from_the_wider_world_is_a_scenario_that_runs(write, tmp_path):
    rules = "counterexample(stunned) :- adds(status(knight, stunned)).\ncounterexample(gear) :- adds(attached(_, _))."
    path = write(HEAD + rules, "claim.lp")
    ran = cli("prove", path, "--rules", "1.5", "--jobs", "1", "--json", "--save", str(tmp_path / "found"))
    (saved,) = (tmp_path / "found").iterdir()
    assert ran.status == 1
    assert json.loads(ran.out)["theorems"][0]["editions"][0]["counterexample"]["scenario"] == saved.read_text()
    assert riftlogic.check(Source("saved", saved.read_text() + "expect Knight is stunned\n")).exit_status == 0


def test_a_counterexample_that_no_scenario_states_is_given_as_a_position():
    found = verdict("{ picked(a; b) } = 1.", "counterexample(turn) :- picked(Player), adds(turn(Player)).")
    assert (found.status, found.counterexample.scenario) == ("refuted", "")
    assert "holds(doing(step(expired)))." in found.counterexample.facts


PROPOSAL = """\
moves_at(Action, reaction) :- announced(Action, Card), has(Card, tank).
barred(Root, forbidden_by_card) :- announced(Root, _), holds(status(_, stunned)).
adds(priority(Player)) :- holds(attached(_, _)), player(Player).
keyword(gust, hidden).
repeal(empower_once).
repeal(needs_action).
"""


@pytest.mark.long
def test_a_proposal_is_refuted_where_it_is_seen_and_gets_no_verdict_where_it_is_not():
    change = Source("change.lp", PROPOSAL)
    files = [theorems.FOLDER / f"{name}.lp" for name in ("only-reactions-join-a-chain", "can-always-pass")]
    broken, untried = (each.editions[0] for each in riftlogic.prove(*files, changes=change, rules="1.5").theorems)
    (repealed,) = riftlogic.prove(match="only-actions", changes=change, rules="1.5").theorems
    assert repealed.status == "refuted" and repealed.editions[0].counterexample.board
    played = Source("found.rift", broken.counterexample.scenario)
    assert "with Tank" in played.text
    assert [riftlogic.check(played, changes=each).exit_status for each in (change, ())] == [0, 1]
    assert untried.status == "undecided"
    assert [(gap.file, gap.line) for gap in untried.gaps] == [("change.lp", line) for line in (3, 4, 5)]


@pytest.mark.parametrize("jobs", [0, 1])
def test_a_proof_with_no_time_gives_no_verdict(jobs):
    (found,) = riftlogic.prove(Source("claim.lp", HEAD + ONE_FOCUS), timeout=1e-9, jobs=jobs).theorems
    assert {(each.status, "time limit" in each.message) for each in found.editions} == {("undecided", True)}


def test_a_proof_that_is_cut_short_keeps_what_it_finished_and_is_not_remembered(own_cache, monkeypatch):
    model = worlds.World.model

    def until_the_second_edition(self, *true, **more):
        if 'holds(edition("1.3"))' in map(str, true):
            raise OutOfTime("time is up")
        return model(self, *true, **more)

    monkeypatch.setattr(worlds.World, "model", until_the_second_edition)
    (found,) = riftlogic.prove(Source("claim.lp", HEAD + "counterexample(turn) :- adds(turn(_)).")).theorems
    assert [each.status for each in found.editions[:2]] == ["refuted", "undecided"]
    assert not list(own_cache.glob("results/*"))


def test_a_misspelt_switch_is_refused():
    text = HEAD + "counterexample(slip) :- in_force(add_trigers_wait), adds(priority(_))."
    (problem,) = riftlogic.prove(Source("claim.lp", text), rules="1.5").problems
    assert (problem.line, 'Did you mean "add-triggers-wait"' in problem.message) == (3, True)
