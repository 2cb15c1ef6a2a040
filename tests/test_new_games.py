"""From decklists to a game: reading them, refusing illegal ones, each player's view, and whole games."""

import pytest
import random_games
import whole_games
from support import check, cli, statuses

import riftlogic
from riftlogic import InputError, Source
from riftlogic.base.errors import UnusedInput
from riftlogic.solver import jobs

TEEMO = """\
Legend:
1 Teemo, Swift Scout

Champion:
1 Teemo, Strategist

MainDeck:
1 Guerilla Warfare
3 Stargazer
3 World Atlas
3 Shipyard Skulker
3 High Note
3 Energy Conduit
3 Cursed Sarcophagus
3 Temporal Breach
3 Eager Apprentice
3 Switcheroo
3 Shadowblade Lurker
3 Gust
3 Stupefy
2 Loyal Pup

Battlefields:
1 Ravenbloom Conservatory
1 Bandle Tree
1 Threshold of the Gray

Runes:
6 Chaos Rune
6 Mind Rune
"""


def new(text=TEEMO, **options):
    return riftlogic.new(Source("A.txt", text), Source("B.txt", TEEMO), **{"seed": 1, "first": "A", **options})


def test_a_seed_gives_one_game_and_it_waits_for_the_first_mulligan():
    position = new()
    assert position.text() == new().text() != new(seed=2).text()
    assert position.holds("A decides") and "A chooses nothing" in position.legal()
    begun = position.apply("A chooses nothing", "B chooses nothing")
    assert all(map(begun.holds, ["turn A", "phase main", "A hand 5", "B hand 4", "B deck 35", "A runes 2"]))


def test_the_command_prints_a_scenario_that_runs(write):
    shown = cli("new", write(TEEMO, "A.txt"), write(TEEMO, "B.txt"), "--seed", "7", "--first", "B")
    assert shown.status == 0
    assert statuses(check(shown.out + "B chooses nothing\nA chooses nothing\nexpect B hand 5\n")) == ["passed"]


@pytest.mark.parametrize(
    "changes",
    [
        {"3 Gust": "Gust x3", "3 Stupefy": "3x Stupefy (OGN-095)", "3 Switcheroo": "Switcheroo\n2 switcheroo"},
        {"Teemo, ": "Teemo - ", "\n": "\r\n", "MainDeck:": "~~Main Deck (39)~~"},
        {"Legend:\n": "", "Champion:\n": "", "MainDeck:\n": "", "Battlefields:\n": "", "Runes:\n": ""},
        {"3 Gust": "OGN-169-1 OGN-169-1 OGN-169-1", "6 Mind Rune": "6 Mind"},
    ],
)
def test_the_forms_of_a_list_give_the_same_game(changes):
    text = TEEMO
    for old, changed in changes.items():
        text = text.replace(old, changed)
    assert new(text).text() == new().text()


@pytest.mark.parametrize(
    ("old", "changed", "number", "line"),
    [
        ("3 Gust", "3 Cleave", "103.2.b", 19),
        ("3 Gust", "4 Gust", "103.3.b", 19),
        ("3 Gust", "2 Gust", "103.3", 0),
        ("2 Loyal Pup", "3 Teemo, Strategist", "103.3.b", 21),
        ("1 Teemo, Strategist", "1 Kha'Zix, Mutating Horror", "103.3.a", 5),
        ("1 Bandle Tree", "1 Threshold of the Gray", "103.5.c", 26),
        ("1 Bandle Tree", "", "103.5", 0),
        ("6 Mind Rune", "6 Fury Rune", "103.2.b", 30),
    ],
)
def test_an_illegal_deck_is_refused_at_its_line_with_its_rule(old, changed, number, line):
    with pytest.raises(InputError) as refusal:
        new(TEEMO.replace(old, changed))
    (problem,) = refusal.value.problems
    assert (problem.file, problem.line or 0) == ("A.txt", line) and number in problem.message


def test_no_line_is_dropped_in_silence():
    with pytest.raises(InputError, match="Stupefy") as refusal:
        new(TEEMO.replace("Stupefy", "Stupify"))
    assert refusal.value.problems[0].line == 20
    with pytest.warns(UnusedInput, match="sideboard"):
        assert new(TEEMO + "Sideboard:\n2 Rebuke\n").text() == new().text()


def test_a_view_has_only_what_its_player_can_see():
    position = riftlogic.position(
        Source("s", 'scenario "s"\nA hand: Gust\nB hand: Cleave\nB at Left: unit Guard 1\nB hidden at Left: Block\n')
    )
    mine, theirs = position.view("A"), position.view("B")
    assert mine.zones == {"A hand": ("Gust",), "B hand": (None,), "B hidden at Left": (None,)}
    assert theirs.zones == {"A hand": (None,), "B hand": ("Cleave",), "B hidden at Left": ("Block",)}
    assert "Guard" in str(mine) and "Cleave" not in str(mine) and "Block" not in str(mine)


class Doubled:
    """Answers each question with the decks left out, and again with all their cards."""

    def __init__(self):
        self.solver, self.asked = random_games.solver(), 0

    def solve(self, queries):
        replies = self.solver.solve(queries)
        assert replies == self.solver.solve_whole(queries)
        self.asked += len(queries)
        return replies


@pytest.mark.long
def test_leaving_the_decks_out_changes_no_reply():
    games = [whole_games.Game(whole_games.decklists(seed), seed) for seed in range(2)]
    jobs.run(jobs.together(game.play(most=40) for game in games), solver := Doubled())
    assert solver.asked > 400 and {game.end for game in games} == {"cut off"}
