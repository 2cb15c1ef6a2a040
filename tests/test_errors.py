"""A mistake is shown where it is, in the user's words, and keeps nothing else from running."""

import os
import re

import pytest
from support import MISTYPED, PASSING, check, cli, only_problem

import riftlogic

OPENING = 'scenario "t"\nA hand: Cleave, Gust as breeze\nA base: unit Striker 4\nB at Left: unit Guard 3\n'

# The words that the caret must mark are between ⟨ and ⟩.
MISTAKES = [
    ("A hand: ⟨Stupify⟩", 'Did you mean "Stupefy"?'),
    ("A hand: ⟨Zhonya⟩", 'Did you mean "Zhonya\'s Hourglass"?'),
    ('A hand: ⟨"red Darius"⟩', '"Darius, Trifarian"'),
    ("A hand: ⟨Qqqqq⟩", "unit NAME MIGHT"),
    ("A base: unit X 3 with ⟨Tnak⟩", 'Did you mean "Tank"?'),
    ("A runes: 3 ⟨Furry⟩", 'Did you mean "Fury"?'),
    ("A plays ⟨breze⟩", 'Did you mean "breeze"?'),
    ("A plays Cleave targeting ⟨Stirker⟩", 'Did you mean "Striker"?'),
    ("expect A cannot play Gust because ⟨needs-reacton⟩", 'Did you mean "needs-reaction"?'),
    ("A plays ⟨Stupefy⟩", "Add it to the set-up"),
    ("A moves Striker to ⟨Middle⟩", "Left and Right"),
    ("⟨C⟩ hand: Gust", "add a `mode` line"),
    ("rules ⟨1.9⟩", "1.2, 1.3"),
    # The language's own words
    ('⟨senario⟩ "u"', "Did you mean `scenario`?"),
    ("A ⟨hnad⟩: Gust", "Did you mean `hand`?"),
    ("A ⟨pases⟩", "Did you mean `passes`?"),
    ("A plays Cleave ⟨targetting⟩ Striker", "Did you mean `targeting`?"),
    ("expect ⟨priorty⟩ A", "Did you mean `priority`?"),
    ("expect Guard in ⟨graveyard⟩", "Did you mean `trash`?"),
    ("A base: unit X 3 ⟨tapped⟩", "Did you mean `exhausted`?"),
    ("expect B can⟨'⟩t play Gust", "`cannot`"),
    ("expect B can ⟨not⟩ play Gust", "`cannot`"),
    # Quotes
    ("A hand: ⟨Lsat Braeth⟩", '"Lsat Braeth"'),
    ('A hand: ⟨"⟩Last Breath', "never closed"),
    (r'source "C:⟨\n⟩otes"', "for a backslash"),
    # Something missing or spare
    ("A hand ⟨Gust⟩", "I expected `:`"),
    ("A moves Striker ⟨Left⟩", "`to`"),
    ("A ends⟨⟩", "stops short: I expected `turn`"),
    ("A base: unit X⟨⟩", "unit NAME MIGHT"),
    ("B⟨⟩", "an action"),
    ("⟨Guard⟩ in trash", "starts with `expect`"),
    ("⟨pass⟩", "its player"),
    ("⟨Player⟩ A passes", "A line starts with"),
    ("turn⟨:⟩ B", "Leave it out"),
    ("A ends ⟨the⟩ turn", "Leave it out"),
    ("A hand: 2x ⟨Gust⟩", "`2 Gust`"),
    ("A points: ⟨-1⟩", "0 or more"),
    # Habits from elsewhere
    ("A passes⟨.⟩", "full stop"),
    ("A hand: Gust⟨;⟩ Cleave", "commas"),
    ("A base: unit X 3 with ⟨[⟩Tank]", "brackets"),
    ("expect Guard might ⟨=⟩ 3", "number alone"),
    ("rules 1.2-1⟨.⟩3", "`rules 1.2 to 1.3`"),
    ("⟨/⟩/ a note", "`#`"),
    ("⟨•⟩ A passes", "bullet"),
    ("A passes⟨\0⟩", "not text"),
]


@pytest.mark.parametrize(("marked", "advice"), MISTAKES)
def test_a_mistake_is_marked_and_explained(marked, advice):
    before, words, after = re.split("[⟨⟩]", marked)
    problem = only_problem(check(OPENING + before + words + after))
    assert (problem.file, problem.line, problem.source) == ("test.rift", 5, before + words + after)
    assert (problem.column, problem.length) == (len(before) + 1, len(words) or 1)
    assert advice in problem.message
    assert not re.search(r"WORD|STRING|NUMBER|DOTTED|\$END|__|[Tt]oken", problem.message)


@pytest.mark.parametrize("line", ["expect Guard is dead", "A juggles Cleave", "Guard in trash"])
def test_no_wild_guesses(line):
    assert "Did you mean" not in only_problem(check(OPENING + line)).message


def test_how_an_error_looks():
    outcome = cli("check", "-", stdin=MISTYPED)
    assert outcome.err.splitlines() == [
        '<stdin>:2:11: error: There is no card "Stupify". Did you mean "Stupefy"?',
        "    2 |   A hand: Stupify",
        "      |           ^^^^^^^",
    ]
    assert outcome.out == "0 passed, 0 failed, 1 input error\n"


@pytest.mark.parametrize(("name", "columns"), [("\tX", 2), ("守卫", 4), ("E\u0301", 1), ('"\x1b"', 6)])
def test_the_caret_allows_for_the_width_of_characters(name, columns):
    shown = cli("check", "-", stdin=f"scenario t\nA base: unit {name} 1, Stupify").err.splitlines()
    assert shown[2].index("^") == len("    2 | A base: unit ") + columns + len(" 1, ")


def test_a_long_line_is_shown_around_the_caret():
    _, line, caret = cli("check", "-", stdin=f"scenario t\nA hand: {'Gust, ' * 200}Stupify").err.splitlines()
    assert len(line) < 250
    assert line[caret.index("^") :] == "Stupify"


def test_all_errors_come_at_once_in_order_and_sound_scenarios_run():
    report = check(
        "scenario one\nA hand: Stupify, Zhonya\nA palys Gust\nexpect Gust in\n"
        + "scenario two\nA hand: Gust\nA plays Gsut\nexpect phase mian\n"
        + PASSING
    )
    assert [problem.line for problem in report.problems] == [2, 2, 3, 4, 7, 8]
    assert [(test.scenario, test.status) for test in report.tests] == [("passing", "passed")]


def test_a_misspelt_card_is_reported_once():
    assert only_problem(check(MISTYPED + "A plays Stupify\nexpect Stupify in trash")).line == 2


@pytest.mark.parametrize("opening", ['senario "u"', 'scenario "u'])
def test_a_faulty_first_line_spoils_only_its_own_scenario(opening):
    report = check(f"{PASSING}{opening}\nA hand: Cleave\nA plays Cleave")
    assert only_problem(report).line == 6
    assert [test.status for test in report.tests] == ["passed"]


def test_lines_out_of_place():
    assert "before the first step" in only_problem(check(PASSING + "A hand: Gust")).message


def test_an_impossible_position_names_its_rule():
    problem = only_problem(check("scenario t\nA base: Gust"))
    assert problem.line == 2
    assert re.search(r"Rule \d+", problem.message)


def test_other_files_go_on(write, tmp_path):
    report = riftlogic.check(write(MISTYPED, "bad.rift"), tmp_path / "absent.rift", write(PASSING, "good.rift"))
    assert [os.path.basename(problem.file) for problem in report.problems] == ["bad.rift", "absent.rift"]
    assert [test.status for test in report.tests] == ["passed"]


@pytest.mark.parametrize("typed", ["combta.rift", "combat"])
def test_a_mistyped_file_name(typed, write, tmp_path):
    meant = write(PASSING, "combat.rift")
    message = only_problem(riftlogic.check(tmp_path / typed)).message
    assert message == f'There is no such file or folder. Did you mean "{meant}"?'


def test_folders_are_searched_recursively_in_order(write, tmp_path):
    wanted = [write("scenario t", name) for name in ("a.rift", "b.RIFT", "c.rift.txt", "sub/deep/d.rift")]
    for name in ("notes.txt", "._a.rift", "~$a.rift", ".git/e.rift"):
        write("not a scenario", name)
    (tmp_path / "sub" / "round").symlink_to(tmp_path)
    report = riftlogic.check(tmp_path)
    assert ([test.file for test in report.tests], report.problems) == (wanted, ())


@pytest.mark.parametrize("content", ["", "\n \n", "# only a comment\n", "\ufeff"])
def test_a_file_with_no_scenario_is_an_error(content, write):
    assert "No scenario" in only_problem(riftlogic.check(write(content))).message


def test_a_folder_with_no_scenario_is_an_error(write, tmp_path):
    write(PASSING, "notes.txt")
    assert "No scenario" in only_problem(riftlogic.check(tmp_path)).message


@pytest.mark.parametrize(
    "content", [b"{\\rtf1\\ansi\nscenario\\par\n}", b"PK\x03\x04\x14\0\n\xff", b"%PDF-1.7\n1 0 obj"]
)
def test_a_document_that_is_not_plain_text_gets_one_error(content, write):
    assert "Save it as plain text" in only_problem(riftlogic.check(write(content))).message
