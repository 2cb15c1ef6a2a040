"""What people write in names, titles and file names is never code to clingo, nor to a terminal."""

import re
import sys

import clingo
import pytest
from support import cli, on_terminal, only_test, statuses

import riftlogic
from riftlogic import Source
from riftlogic.base import resources
from riftlogic.language.lines import written

AWKWARD = [
    'x"). holds(points(a,7)). %',
    "back\\slash\\",
    "100% %* open",
    "*% shut. :- a.",
    "#script (python) raise SystemExit #end.",
    '#include "absent.lp".',
    "@f(X) {0} %s {name} $1",
    "[bold red]markup[/] :smile:",
    "red\x1b[31m\x1b]0;title\x07\x9b2J\x08\x7f\0",
    "turned\u202eround",
]
EVERYTHING = " ".join(AWKWARD)
CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]")

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal, or any character in a file name")


def scenario(text: str) -> str:
    name, alias = written(text), written(f"the {text}")
    return f"""
        scenario {name}
          source {name}
          A base: unit {name} 2
          A hand: Cleave as {alias}
          A plays {alias} targeting {name}
          case {name}
            resolve
            expect {name} has Assault 3
            expect A points 0
    """


def troubled(text: str) -> str:
    """A file in which the text turns up in a pass, a proof and an input error."""
    name = written(text)
    return f"{scenario(text)}case illegal\nA moves {name} to Left\nscenario {name}\nA hand: {name}\n"


@pytest.mark.parametrize("text", AWKWARD)
def test_text_comes_back_as_it_was_and_changes_no_verdict(text):
    test = only_test(riftlogic.legal(Source("test.rift", scenario(text))))
    assert (test.status, test.scenario, test.case) == ("passed", text, text)
    assert f"A moves {written(text)} to Left" in test.listing.legal


def test_a_listed_step_can_be_pasted_back():
    text = scenario(" ".join(AWKWARD[:-2]))
    (step,) = [line for line in cli("legal", "-", stdin=text).out.splitlines() if line.endswith("to Left")]
    assert statuses(riftlogic.check(Source("test.rift", text + step))) == ["passed"]


@pytest.mark.parametrize("name", ["a", "left", "not", "nobody", "_", "X", "#inf", "1", "guard_1", "?"])
def test_a_name_is_never_taken_for_a_term_of_the_rules(name):
    text = f'scenario t\nA base: unit Guard 1, unit "{name}" 2 as it\nexpect it might 2\nexpect A units 2'
    assert statuses(riftlogic.check(Source("test.rift", text))) == ["passed"]


def test_clingo_reads_only_facts_in_the_output_of_facts():
    printed = cli("facts", "-", stdin=scenario(EVERYTHING)).out
    control = clingo.Control()
    control.add("base", [], printed)
    control.ground([("base", [])])
    (position,) = only_test(riftlogic.facts(Source("test.rift", scenario(EVERYTHING)))).positions
    assert {f"{atom.symbol}." for atom in control.symbolic_atoms} == set(position)
    assert str(resources.RULES_LP) in printed


@posix
@pytest.mark.parametrize("command", [["check", "-v"], ["legal", "--why"], ["trace"], ["facts"]], ids=lambda c: c[0])
def test_no_command_prints_a_control_code(command, write):
    path = write(troubled(EVERYTHING), 'a"b\\ %\n\x1b[2J #include.rift')
    text, data = cli(*command, path), cli(*command, path, "--json")
    assert text.status == data.status == 2
    assert not CONTROL.search(text.out + text.err + data.out + data.err)
    assert r"red\x1b[31m" in text.out
    assert r"%\n\x1b[2J" in text.err
    first = data.json()["tests" if command[0] in ("check", "trace") else "positions"][0]
    assert (first["file"], first["scenario"]) == (path, EVERYTHING)


@pytest.mark.skipif(sys.platform != "linux", reason="needs any bytes in a file name")
def test_a_file_name_that_is_not_utf8(write, tmp_path):
    write("scenario t", "caf\udce9.rift")
    assert r"caf\udce9.rift" in cli("check", "-v", str(tmp_path)).out


@posix
def test_a_terminal_gets_only_our_own_colours(write):
    shown = on_terminal("check", "-v", write(troubled(" ".join(AWKWARD[-3:])), "\x1b[2J.rift")).out
    assert "[bold red]markup[/] :smile:" in shown
    assert r"red\x1b[31m" in shown
    assert not CONTROL.search(re.sub(r"\x1b\[([\d;]*m|\?25[hl]|2K|1A)|\r", "", shown))


@pytest.mark.parametrize("arguments", [["check", "--\x1b]0;x\x07"], ["legal", "a", "\x1b]0;x\x07"], ["check", "\x07"]])
def test_arguments_are_not_echoed_as_control_codes(arguments):
    outcome = cli(*arguments)
    assert outcome.status == 2
    assert not CONTROL.search(outcome.out + outcome.err)
