"""The commands: their output, their JSON and their exit status."""

import re
import sys

import clingo
import pytest
from support import FAILING, MISTYPED, PASSING, check, cli, on_terminal, spawned, statuses

import riftlogic
from riftlogic.base import resources

RUNNING = ["check", "legal", "trace", "facts"]
REASON = {"name", "rule", "text"}

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


# ---- Exit status


@pytest.mark.parametrize("command", RUNNING)
@pytest.mark.parametrize(("text", "status"), [(PASSING, 0), (FAILING, 1), (MISTYPED, 2)], ids=["0", "1", "2"])
def test_exit_status(command, text, status):
    assert cli(command, "-", stdin=text).status == status
    outcome = cli(command, "-", "--json", stdin=text)
    assert (outcome.status, outcome.json()["format"]) == (status, 1)


@pytest.mark.parametrize("command", RUNNING)
def test_an_unmodelled_card_gives_no_verdict(command, unmodelled):
    outcome = cli(command, "-", stdin=unmodelled)
    assert outcome.status == 3
    assert "not modelled" in outcome.out + outcome.err


def test_bad_input_wins_over_failure_and_failure_over_no_verdict(unmodelled, write):
    paths = [write(text, f"{at}.rift") for at, text in enumerate([PASSING, unmodelled, FAILING, MISTYPED])]
    assert [cli("check", *paths[:count]).status for count in (1, 2, 3, 4)] == [0, 3, 1, 2]
    assert cli("check", *reversed(paths)).status == 2


@pytest.mark.parametrize(
    "line",
    ["", "chekc", "legal", "check --jsno", "check --jobs 0", "check --timeout 0", "check --rules 0.9", "trace a b"],
)
def test_bad_usage(line):
    outcome = cli(*line.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert "Usage: riftlogic" in outcome.err


def test_a_fault_of_ours_is_no_verdict(monkeypatch):
    monkeypatch.setattr(riftlogic, "check", lambda *_, **__: 1 / 0)
    outcome = cli("check", "-")
    assert (outcome.status, outcome.out) == (3, "")
    assert "No verdict" in outcome.err
    assert "Traceback" not in outcome.err


def test_help_and_version():
    assert riftlogic.__version__ in cli("--version").out
    for command in [*RUNNING, "cards"]:
        assert command in cli("--help").out
        outcome = cli(command, "-h")
        assert (outcome.status, outcome.err) == (0, "")


# ---- check


def test_check_proves_a_step_illegal():
    outcome = cli("check", "-", stdin=PASSING + FAILING)
    assert "<stdin>:9  B plays Cleave targeting Guard" in outcome.out
    assert "[needs-priority]" in outcome.out
    assert outcome.out.endswith("1 passed, 1 failed\n")
    assert outcome.err == ""


def test_check_lists_passes_only_when_asked():
    assert cli("check", "-", stdin=PASSING).out == "1 passed, 0 failed\n"
    assert "passing" in cli("check", "-v", "-", stdin=PASSING).out


def test_check_with_no_path_runs_the_shipped_rulings(monkeypatch, write, tmp_path):
    assert any(resources.RULINGS.rglob("*.rift"))
    write(PASSING)
    monkeypatch.setattr(resources, "RULINGS", tmp_path)
    assert cli("check").out == "1 passed, 0 failed\n"


def test_check_json(write):
    path = write(PASSING + 'case "first"\n' + FAILING + MISTYPED)
    outcome = cli("check", path, "--json")
    passed, failed = outcome.json()["tests"]
    assert passed.keys() == failed.keys() >= {"file", "scenario", "case", "rules", "status", "line", "message"}
    assert [passed[key] for key in ("file", "scenario", "case", "status")] == [path, "passing", "first", "passed"]
    assert [failed[key] for key in ("case", "rules", "status", "line")] == [
        None,
        riftlogic.editions()[-1],
        "failed",
        10,
    ]
    assert all(reason.keys() >= REASON for reason in failed["reasons"])
    assert "needs-priority" in [reason["name"] for reason in failed["reasons"]]
    assert [error["line"] for error in outcome.json()["errors"]] == [12]
    assert "Stupify" in outcome.err


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], [("1.2", "passed"), ("1.5", "passed")]),
        (["--rules", "1.2"], [("1.2", "passed"), ("1.2", "passed")]),
        (["--rules", "1.5"], [("1.5", "skipped"), ("1.5", "passed")]),
    ],
)
def test_rules(options, expected):
    outcome = cli("check", "-", "--json", *options, stdin="scenario old\nrules 1.2\nscenario any")
    assert [(test["rules"], test["status"]) for test in outcome.json()["tests"]] == expected
    assert outcome.status == 0


def test_rules_all_runs_each_scenario_under_the_editions_that_it_allows():
    tests = cli("check", "-", "--json", "--rules", "all", stdin="scenario old\nrules 1.2\nscenario any").json()["tests"]
    assert [test["rules"] for test in tests if test["scenario"] == "old"] == ["1.2"]
    assert {test["rules"] for test in tests if test["scenario"] == "any"} >= {"1.2", "1.5"}


def test_rules_skips_a_scenario_with_newer_cards():
    newer = next(card for card in riftlogic.cards() if card.set == "UNL")
    assert statuses(check(f'scenario t\nA trash: "{newer.name}"', rules="1.2")) == ["skipped"]


def test_the_number_of_jobs_changes_nothing():
    one, three = (cli("check", "-", "-v", "--no-cache", "--jobs", n, stdin=(PASSING + FAILING) * 2) for n in "13")
    assert one == three


# ---- The other commands


def test_legal_prints_steps_that_can_be_pasted_back():
    steps = [line for line in cli("legal", "-", "--why", stdin=PASSING).out.splitlines() if line[:1] not in "#"]
    assert steps == ["A passes"]
    assert statuses(check(PASSING + steps[0])) == ["passed"]


def test_legal_json():
    (plain,) = cli("legal", "-", "--json", stdin=PASSING).json()["positions"]
    (why,) = cli("legal", "-", "--json", "--why", stdin=PASSING).json()["positions"]
    assert [plain[key] for key in ("scenario", "case", "legal", "refused")] == ["passing", None, ["A passes"], []]
    refused = {refusal["action"]: refusal["reasons"] for refusal in why["refused"]}
    assert "needs-neutral-open" in [reason["name"] for reason in refused["A ends turn"]]
    assert all(reason.keys() >= REASON for reasons in refused.values() for reason in reasons)


def test_trace_shows_each_step_with_its_rules_and_the_board():
    shown = cli("trace", "-", stdin=PASSING + "resolve").out
    assert re.search(r"line 4  A plays Gust.*line 6  resolve\n  \d{3}.*\| B .*hand: Guard", shown, re.DOTALL)
    (test,) = cli("trace", "-", "--json", stdin=PASSING + "resolve").json()["tests"]
    assert test["steps"][-1].keys() >= {"line", "step", "events", "board"}


def test_facts_run_under_plain_clingo():
    control = clingo.Control(["--warn=none"])
    control.load(str(resources.RULES_LP))
    control.add("base", [], cli("facts", "-", stdin=PASSING).out)
    control.ground([("base", [])])
    shown = []
    assert control.solve(on_model=lambda model: shown.extend(map(str, model.symbols(shown=True)))).satisfiable
    assert any("pass" in atom for atom in shown)


def test_facts_keeps_a_failure_out_of_the_program():
    outcome = cli("facts", "-", stdin=FAILING)
    assert "FAILED" in outcome.err
    assert "FAILED" not in outcome.out


def test_cards():
    data = cli("cards", "--json").json()
    assert (data["format"], len(data["cards"])) == (1, len(riftlogic.cards()))
    gust = next(card for card in data["cards"] if card["name"] == "Gust")
    assert (gust["set"], gust["modelled"]) == ("OGN", True)
    assert re.search(r"^Gust +OGN +yes$", cli("cards").out, re.MULTILINE)


# ---- As a process


def test_piped_output_is_plain_utf8_in_any_locale():
    text = (FAILING.replace("failing", "Zoë 判定") + MISTYPED).encode("utf-16")
    outcome = spawned("check", "-", stdin=text, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert outcome.status == 2
    assert "FAILED  Zoë 判定" in outcome.out
    assert "Stupify" in outcome.err
    assert "Stupify" not in outcome.out
    assert "\x1b" not in outcome.out + outcome.err


@posix
def test_a_terminal_gets_colour_unless_it_declines(write):
    path = write(FAILING)
    assert "\x1b[1;31mFAILED" in on_terminal("check", path).out
    assert not re.search(r"\x1b\[(\d;)?3\dm", on_terminal("check", path, NO_COLOR="1").out)
