"""What a refusal says, and what it means to leave a choice open."""

import pytest

import riftlogic
from riftlogic import Source
from riftlogic.base import limits
from riftlogic.base.resources import ROOT
from riftlogic.checking.plans import Choice, plan
from riftlogic.checking.runner import Purpose
from riftlogic.rulebase import loading, program, statements
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver


def run(*lines, call=riftlogic.check, **options):
    report = call(Source("game.rift", "\n".join(['scenario "A game"', *lines])), cache=False, **options)
    assert not report.problems
    (test,) = report.tests
    return test


def test_the_proof_cites_the_rule_traces_its_facts_and_says_what_is_legal():
    report = riftlogic.check(ROOT / "examples" / "illegal.rift")
    (test,) = report.tests
    assert (report.exit_status, test.line, test.step) == (1, 9, "A plays Charm")
    assert test.proof.summary == "Illegal for every target and destination."
    (reason,) = test.reasons
    assert (reason.name, reason.rule) == ("needs-action", "308.1.a")
    assert reason.facts == (
        "Charm has neither keyword.",
        "A showdown is on at Left, since line 7 (A moves Duelist to Left).",
    )
    assert test.proof.legal_instead == ("A passes",)
    assert "Showdown Open" in test.board[0]


def test_deleting_a_rule_changes_the_verdict():
    rules, inputs = statements.read(program.entries())
    kept = [rule for rule in rules if (rule.head.name, rule.head.arguments[-1:]) != ("too_slow", ("needs_action",))]
    assert len(kept) == len(rules) - 1
    text = (ROOT / "examples" / "illegal.rift").read_text()
    (part,) = plan(Source("illegal.rift", text), Purpose.CHECK, Choice()).parts
    assert jobs.run(part.job(), BatchSolver(program.compile_rules(kept, inputs))).tests[0].status == "passed"
    assert jobs.run(part.job(), BatchSolver(loading.load().program)).tests[0].status == "failed"


def test_ways_that_fail_for_different_reasons_are_grouped():
    test = run(
        "A hand: Gust",
        "A pool: 1 energy",
        "A base: Gold",
        "B at Left: unit Slick 2 with Deflect, unit Giant 9",
        "A plays Gust",
    )
    grounds = {ground.reasons[0].name: ground for ground in test.proof.grounds}
    assert grounds["needs-payment"].ways == ("A plays Gust targeting Slick",)
    deflect = grounds["needs-payment"].reasons[1]
    assert deflect.rule == "809.1.c" and "Slick has Deflect 1." in deflect.facts
    assert any(fact.startswith("Gold could add") for fact in grounds["needs-payment"].reasons[0].facts)
    assert grounds["needs-target"].ways == ("A plays Gust targeting Giant",)
    assert any("Giant has 9 Might, since line 5" in fact for fact in grounds["needs-target"].reasons[0].facts)


def test_all_the_rules_that_apply_are_reported():
    test = run(
        "A base: unit Duelist 4", "B hand: Charm", "B pool: 0 energy", "A moves Duelist to Left", "B plays Charm"
    )
    assert {reason.name for reason in test.reasons} == {"needs-action", "needs-payment", "needs-priority"}


@pytest.mark.parametrize(
    ("header", "reason", "status"),
    [
        ("", "needs-action", "passed"),
        ("", "308.1.a", "passed"),
        ("", "308", "passed"),
        ("", "30", "failed"),
        ("", "needs-reaction", "failed"),
        ("", "invalid-destination", "failed"),
        ("rules 1.2 and later", "339.1.a", "passed"),
        ("", "339.1.a", "failed"),
        ("rules 1.4 and later", "308.1.a", "passed"),
        ("rules 1.4 and later", "999", "failed"),
    ],
)
def test_because_must_name_a_rule_that_really_refuses(header, reason, status):
    lines = ["A base: unit Duelist 4", "A hand: Charm", "B base: unit Guard 3", "A moves Duelist to Left"]
    assert run(header, *lines, f"expect A cannot play Charm because {reason}").status == status


def test_a_citation_has_the_number_of_the_edition_in_force():
    lines = ["A at Left: unit Scout 1", "A moves Scout to Right"]
    assert [run(*lines, rules=edition).reasons[0].rule for edition in ("1.2", "1.5")] == ["143.4.c", "144.4.c"]


OPEN_RAY = [
    'A hand: "Hextech Ray"',
    "B at Left: unit Guard 3, unit Wall 5",
    "B hand: Defy",
    'A plays "Hextech Ray"',
    "resolve",
]


@pytest.mark.parametrize("negation", ["", "not "])
def test_an_expectation_that_holds_in_some_ways_fails_and_names_the_choice(negation):
    test = run(*OPEN_RAY, f"expect {negation}Guard in trash")
    assert test.status == "failed"
    assert all(part in test.message for part in ("1 of the 2 ways", "line 5", "targeting Guard", "targeting Wall"))


def test_a_later_step_discards_the_ways_in_which_it_is_illegal():
    lines = ["A hand: Vengeance, Cleave", "B base: unit Guard 3, unit Wall 5", "A plays Vengeance", "resolve"]
    assert run(*lines, "A plays Cleave targeting Wall", "expect Guard in trash").status == "passed"


def test_open_choices_that_reach_the_same_position_merge(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAYS", 40)  # ten choices of three would be 59,049 ways
    lines = ["A hand: 10 Stupefy", "B base: unit First 1, unit Second 1, unit Third 1"]
    assert run(*lines, *["A plays Stupefy", "resolve"] * 10, "expect A trash 10").status == "passed"


def test_interchangeable_objects_are_one_choice_but_still_a_decision():
    lines = ["A base: 2 Recruit", 'A hand: "Pit Rookie"', 'A plays "Pit Rookie" to base', "expect A decides"]
    assert run(*lines, call=riftlogic.legal).listing.legal == ("A chooses Recruit",)
    assert run(*lines, "resolve", "expect 1 Recruit is buffed").status == "passed"


def test_an_answer_may_confirm_the_only_option_but_not_contradict_it():
    lines = ["A base: unit Squire 1", "B base: unit Guard 3", 'A hand: "Pit Rookie"', 'A plays "Pit Rookie" to base']
    assert run(*lines, "expect not A decides", "A chooses Squire").status == "passed"
    assert [reason.name for reason in run(*lines, "A chooses Guard").reasons] == ["needs-target"]
    assert [reason.name for reason in run(*lines, "B accepts").reasons] == ["not-asked"]


def test_resolve_needs_a_chain_and_resolve_all_does_not():
    assert run("resolve").status == "failed"
    assert run("resolve all").status == "passed"


def test_a_rune_of_unknown_domain_gives_no_verdict_only_where_its_domain_matters():
    lines = ["turn B", "A pool: 0 energy", 'A hand: Cleave, "Hextech Ray"', "B at Left: unit Guard 3", "B ends turn"]
    assert run(*lines, "expect A can play Cleave").status == "passed"
    test = run(*lines, 'expect A can play "Hextech Ray"')
    assert test.status == "undecided"
    assert "rune deck" in test.message


def test_a_trace_tells_each_event_with_its_rule():
    steps = run(
        'A hand: "Hextech Ray"', "B at Left: unit Guard 3", 'A plays "Hextech Ray"', "resolve", call=riftlogic.trace
    ).trace
    assert [step.line for step in steps] == [0, 4, 5]
    events = [(event.rule, event.text) for event in steps[-1].events]
    assert events.index(("418.1", "Guard takes 3 damage")) < events.index(("429.1", "Guard is killed"))
    assert "trash: Guard" in steps[-1].board[-1]


def test_a_card_with_nowhere_to_hide_is_refused_for_each_battlefield_in_turn():
    test = run("A hand: Fox-Fire", "A at Right: unit Guard 2", "A hidden at Right: Block", "A hides Fox-Fire")
    (reason,) = test.reasons
    assert reason.facts[0] == "A does not control Left."
    assert reason.facts[1].startswith("Block was hidden at Right, since line 4")
