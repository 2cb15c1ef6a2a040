"""What newcomers type is read where it has one meaning, and both are shown where it has two."""

import pytest
from support import check, only_problem, only_test, statuses


@pytest.mark.parametrize(
    "text",
    [
        "A hand: Hextech Ray\nB at Left: Stalwart Poro\nA casts Ray on Poro\nresolve\nPoro dies",
        "scenario My first question\nA hand: Darius, Trifarian, Kha'Zix, Mutating Horror\nexpect A hand 2",
        "A hand: Call to Glory, Get Excited!\nA base: unit Big Guy 2\nA plays Call to Glory targeting Big Guy",
        "A base: Iron Ballista, Doran's Blade attached to G, unit G 1\nexpect Ballista is ready\nexpect Doran in base",
        "A hand: Gust as my best trick\nexpect my best trick in hand",
        "A base: unit X 1, unit Y 1\nA attacks Left with X, Y\nexpect X at Left\nexpect Y at Left",
        "A hand: Cleave\nA base: unit X 1\nB hand: Stupefy\nA plays Cleave\nB responds with Stupefy",
        "mode ffa3\nA hand: Gust\nA at Left: Recruit\nC hand: Flash\nA plays Gust\nexpect C can respond with Flash",
        "A base: unit X 1\nB hand: Cleave\nA moves X to Left\nB responds with Cleave\nexpect chain Cleave",
        'card "Frost Giant"\n type Unit\n might 4\nA hand: Frost Giant\nA plays Giant\nexpect Frost Giant in base',
        "A base: Pouty Poro\nB base: Stalwart Poro\nexpect B's Poro has Shield",
    ],
)
def test_it_is_read(text):
    assert statuses(check(text)) == ["passed"]


def test_a_file_with_no_scenario_line_is_named_for_the_file():
    assert only_test(check("expect turn A\n")).scenario == "test"


def test_responding_never_resolves_anything():
    text = "A hand: Cleave, Stupefy\nA base: unit X 1\nA plays Cleave\nA passes\nA responds with Stupefy"
    assert only_test(check(text)).reasons[0].name == "needs-priority"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("A base: Pouty Poro, Stalwart Poro\nexpect Poro in base", 2, ['"Pouty Poro"', '"Stalwart Poro"']),
        ("A hand: Cull the Weak\nA plays Cull", 2, ['"Cull" is not in this scenario', '"Cull the Weak"']),
        ("A hand: Pouty Poro\nA plays Poro on Left", 2, ["`to Left`", "`targeting Left`"]),
        ("A hand: Gust\nB at Left: Pouty Poro as b\nA plays Gust targeting b", 2, ["player B"]),
        ("A hand: Gust as a", 1, ["player A"]),
        ("A hand: Hextech Ray\nA plays Hextech Ray targetting Guy", 2, ["`targeting`"]),
    ],
)
def test_what_has_two_meanings_or_none_is_refused(text, line, words):
    problem = only_problem(check(text))
    assert problem.line == line and all(word in problem.message for word in words)


@pytest.mark.parametrize(
    "text",
    [
        "A base: unit Jinx 1, unit Rebel 1\nA moves Jinx, Rebel to Left\nexpect Rebel at Left",
        "A base: unit Poro 1, Pouty Poro\nexpect 1 Poro in base",
        "A base: unit on 1, unit dies 2, unit casts 3\nA moves on, dies, casts to Left\nexpect dies might 2",
        "A hand: Gust as b\nB at Left: unit X 1\nA plays b",
    ],
)
def test_a_line_that_had_a_meaning_keeps_it(text):
    assert statuses(check(text)) == ["passed"]
