"""Past a limit, the refusal names it, and comes before the work that the limit is there to prevent."""

from itertools import count

import pytest
from support import PASSING, check, cli, only_problem, only_test, statuses

import riftlogic
from riftlogic.base import limits
from riftlogic.language import lines
from riftlogic.scenario import cast, setup
from riftlogic.solver.batch import BatchSolver

CHOICES = """scenario t
  A base: unit P 1, unit Q 2, unit R 3, unit S 4
  A hand: Cleave
  A plays Cleave
"""


def no_verdict(text: str, **options) -> str:
    test = only_test(check(text, **options))
    assert test.status == "undecided", test
    return test.message


def counted(monkeypatch, owner, name) -> list[object]:
    """A list that grows with each call of a function."""
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or original(*arguments))
    return calls


def stub_rules(monkeypatch, step) -> None:
    """Put a rule base in place of the real one, in which each step adds the next of these facts and nothing rests."""

    def solve(_solver, queries):
        return [
            (f"adds({next(step)})", *(f"drops({fact})" for fact in query.facts if fact.startswith("points(")))
            for query in queries
        ]

    monkeypatch.setattr(BatchSolver, "solve", solve)


# ---- Input


def test_file_size(write):
    data = PASSING.encode() + b"#" * 999 + b"\n"
    data = (data + (b"#" * 999 + b"\n") * (limits.FILE_BYTES // 1000))[: limits.FILE_BYTES]
    assert statuses(riftlogic.check(write(data))) == ["passed"]
    assert f"limit of {limits.FILE_BYTES:,} bytes" in only_problem(riftlogic.check(write(data + b"\n"))).message
    assert f"limit of {limits.FILE_BYTES:,} bytes" in cli("check", "-", stdin=data + b"\n").err


def test_line_length():
    line = 'source "'.ljust(limits.LINE_CHARACTERS - 1, "x") + '"'
    assert statuses(check(f"scenario t\n{line}")) == ["passed"]
    assert f"limit of {limits.LINE_CHARACTERS:,} characters" in only_problem(check(f"scenario t\n {line}")).message


@pytest.mark.parametrize(
    "line", ["A palys Gust\n", "A hand: Stupify\n", "A plays Gsut\n", "scenario u\nA hand: Gsut\n"]
)
def test_errors_in_a_file(line, monkeypatch):
    searches = [counted(monkeypatch, module, "did_you_mean") for module in (setup, cast)]
    monkeypatch.setattr(limits, "PROBLEMS_PER_FILE", 5)
    problems = check("scenario t\n" + line * 100).problems
    assert len(problems) == 6
    assert "limit of 5 errors" in problems[-1].message
    assert sum(map(len, searches)) < 20


def test_negations():
    assert statuses(check(f"scenario t\nexpect {'not ' * limits.NEGATIONS} turn A")) == ["passed"]
    assert f"limit of {limits.NEGATIONS}" in only_problem(check(f"scenario t\nexpect {'not ' * 1200} turn A")).message


def test_objects():
    assert statuses(check(f"scenario t\nA trash: {limits.OBJECTS} Gust")) == ["passed"]
    for entries in (f"{limits.OBJECTS} Gust, Cleave", ", ".join([f"{limits.NUMBER} Gust"] * 50)):
        assert f"limit of {limits.OBJECTS} objects" in only_problem(check(f"scenario t\nA trash: {entries}")).message


def test_steps(monkeypatch):
    parsed = counted(monkeypatch, lines, "parse")
    monkeypatch.setattr(limits, "STEPS", 20)
    report = check("scenario t\n" + "expect turn A\n" * 1000 + "scenario u\n" + "expect turn A\n" * 20)
    assert "limit of 20 steps" in only_problem(report).message
    assert [(test.scenario, test.status) for test in report.tests] == [("u", "passed")]
    assert len(parsed) < 50


@pytest.mark.parametrize(
    "number", [limits.NUMBER + 1, -limits.NUMBER - 1, 2**31, 2**32 + 3, pytest.param("9" * 4_900, id="long")]
)
def test_a_number_is_refused_before_it_can_wrap(number):
    problem = only_problem(check(f"scenario t\nA base: unit X 3\nexpect X might {number}"))
    assert f"limit of {limits.NUMBER:,}" in problem.message


def test_the_largest_numbers_add_up_without_wrapping():
    many = f" with Assault {limits.NUMBER}" * 200
    text = f"""scenario t
      A base: unit X {limits.NUMBER}{many}
      B at Left: unit Y {limits.NUMBER}
      A moves X to Left
      expect not X might {limits.NUMBER}
      expect Y might {limits.NUMBER}
    """
    assert statuses(check(text)) == ["passed"]
    assert limits.NUMBER_IN_PLAY * limits.OBJECTS < 2**31


# ---- Effort


def test_a_number_that_grows_in_play_is_stopped_before_it_wraps(monkeypatch):
    stub_rules(monkeypatch, (f"points(a,{2**power})" for power in range(31)))
    assert f"limit of {limits.NUMBER_IN_PLAY:,}" in no_verdict("scenario t")


def test_a_game_that_comes_round_again(monkeypatch):
    stub_rules(monkeypatch, (f"points(a,{step % 3})" for step in count()))
    assert "loops by itself on the turn: the same position comes round again" in no_verdict("scenario t")


def test_a_game_that_never_rests_or_repeats(monkeypatch):
    stub_rules(monkeypatch, (f"points(a,{step})" for step in count()))
    assert f"limit of {limits.STEPS_WITHOUT_PAUSE:,} steps without a pause" in no_verdict("scenario t")


def test_a_loop_is_named_by_its_card(monkeypatch):
    def solve(solver, queries, original=BatchSolver.solve):
        stuck = [any(fact.startswith("doing(resolve(") for fact in query.facts) for query in queries]
        return [() if still else reply for still, reply in zip(stuck, original(solver, queries), strict=True)]

    monkeypatch.setattr(BatchSolver, "solve", solve)
    assert "loops by itself on Gust" in no_verdict(PASSING + "resolve all")


def test_open_ways(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAYS", 4)
    assert statuses(check(CHOICES)) == ["passed"]
    monkeypatch.setattr(limits, "OPEN_WAYS", 3)
    assert "left open than the limit of 3" in no_verdict(CHOICES)


def test_ways_to_make_the_choices_of_one_step(monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS", 2)
    assert "choices than the limit of 2" in no_verdict(CHOICES.replace("Cleave", "Singularity"))


def test_a_limit_costs_only_its_own_test(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAYS", 3)
    assert statuses(check(CHOICES + PASSING)) == ["undecided", "passed"]


@pytest.mark.parametrize("jobs", [0, 1])
def test_timeout(jobs):
    assert "time limit of 1e-09 seconds was reached (--timeout)" in no_verdict(PASSING, timeout=1e-9, jobs=jobs)


def test_timeout_on_the_command_line():
    outcome = cli("check", "-", "--no-cache", "--timeout", "0.000001", stdin=PASSING)
    assert outcome.status == 3
    assert "--timeout" in outcome.out
