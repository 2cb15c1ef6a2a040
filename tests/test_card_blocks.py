"""`card` blocks, in a scenario's own file and given with `--cards`."""

import json
import subprocess
import sys
from pathlib import Path

import clingo
import pytest

import riftlogic
from riftlogic import Report, Source
from riftlogic.base import resources


def dart(damage: int, name: str = "Paper Dart") -> str:
    return f'card "{name}"\n  type Spell\n  cost 1 energy\n  text "Deal {damage} to a unit."\n'


def thrown(name: str = "Paper Dart") -> str:
    return (
        f'scenario "thrown"\n  A hand: "{name}"\n  B base: unit Guard 5\n'
        f'  A plays "{name}" targeting Guard\n  resolve\n  expect Guard damage 2\n'
    )


def statuses(report: Report) -> list[str]:
    assert report.problems == ()
    return [test.status for test in report.tests]


def check(text: str) -> Report:
    return riftlogic.check(Source("test.rift", text), cache=False)


@pytest.mark.parametrize("name", ["Paper Dart", "Cleave", "紙のダーツ", "not", "a). b :- c. %"])
def test_a_block_is_usable_whatever_its_name(name: str) -> None:
    assert statuses(check(dart(2, name) + thrown(name))) == ["passed"]


def test_a_block_may_follow_the_scenario_that_uses_it() -> None:
    assert statuses(check(thrown() + dart(2))) == ["passed"]


@pytest.mark.parametrize("jobs", [0, 1])
def test_two_files_may_give_one_name_to_different_cards(jobs: int) -> None:
    files = [Source(f"{damage}.rift", dart(damage) + thrown()) for damage in (2, 3)]
    assert statuses(riftlogic.check(*files, cache=False, jobs=jobs)) == ["passed", "failed"]


def test_remembered_results_depend_on_the_cards(tmp_path: Path) -> None:
    cards = tmp_path / "cards.rift"
    for damage, status in [(2, "passed"), (3, "failed"), (2, "passed")]:
        cards.write_text(dart(damage))
        assert statuses(riftlogic.check(Source("test.rift", thrown()), cards=cards)) == [status]


def test_a_block_shadows_a_card_given_beside_it() -> None:
    report = riftlogic.check(Source("test.rift", dart(2) + thrown()), cards=Source("cards.rift", dart(3)), cache=False)
    assert statuses(report) == ["passed"]


def test_a_shadow_keeps_the_printed_tags_unless_it_gives_its_own() -> None:
    block = 'card "Pouty Poro"\n  type Unit\n  might 9\n'
    assert "tags: Poro" in riftlogic.card(Source("a.rift", block)).cards[0].english[0]
    assert "tags: Sea Dog." in riftlogic.card(Source("a.rift", f"{block}  tags Sea Dog")).cards[0].english[0]


def test_a_card_may_make_a_token_of_the_same_file() -> None:
    text = """
        card "Call the Moths"
          type Spell
          text "Play a 2 [Might] Moth unit token."
        card Moth
          type Token Unit
          might 2
          tags Moth
        scenario "called"
          A hand: "Call the Moths"
          A plays "Call the Moths"
          resolve
          expect Moth might 2
    """
    assert statuses(check(text)) == ["passed"]


@pytest.mark.parametrize(
    ("cost", "pool", "verdict"),
    [("1 Calm", "1 Calm", "can"), ("1 Calm", "1 Mind", "cannot"), ("1 power", "1 Mind", "can")],
)
def test_power_is_paid_in_the_domain_that_the_cost_names(cost: str, pool: str, verdict: str) -> None:
    block = f"card Monk\n  type Unit\n  might 1\n  domains Calm, Mind\n  cost {cost}\n"
    scenario = f'scenario "paid"\n  A hand: Monk\n  A pool: {pool}\n  expect A {verdict} play Monk\n'
    assert statuses(check(block + scenario)) == ["passed"]


@pytest.mark.parametrize(
    ("lines", "line", "words", "message"),
    [
        ('type Spell\ntext "Draw 1."\ntext "Deal 2 to a wombat."', 4, "wombat", ""),
        ('type Spell\ntext "(A \\"note\\".) Deal 2 to a wombat."', 3, "wombat", ""),
        ('type Gear\nbonus 1\neffect "When I wobble, draw 1."', 4, "wobble", ""),
        ("type Spel", 2, "Spel", 'Did you mean "Spell"?'),
        ("type Unit", 2, "type", "needs a `might` line"),
        ("type Unit\nmigth 2", 3, "migth", "Did you mean `might`?"),
        ("type Spell\nmight 2", 3, "might", "has no `might`"),
        ("type Spell\ncost 1 Calmm", 3, "Calmm", 'Did you mean "Calm"?'),
        ("type Spell\ntype Gear", 3, "type", "already has"),
        ('type Spell\ntext "Draw 1.', 3, '"', "never closed"),
        ("cost 1 energy", 1, '"Odd"', "needs a `type` line"),
    ],
)
def test_a_mistake_points_at_its_words(lines: str, line: int, words: str, message: str) -> None:
    report = check(f'card "Odd"\n{lines}\nscenario "s"\n  A hand: Odd\n  expect turn A\n')
    (problem,) = report.problems
    assert (problem.line, problem.source[problem.column - 1 :][: len(words)]) == (line, words)
    assert message in problem.message
    assert (report.tests, report.exit_status) == ((), 2)


def test_stock_clingo_knows_a_block_from_the_printed_facts() -> None:
    text = dart(2) + 'scenario "s"\n  A hand: "Paper Dart"\n  B base: unit Guard 5\n'
    control = clingo.Control(["--warn=none"])
    control.load(str(resources.RULES_LP))
    control.add("\n".join(riftlogic.facts(Source("test.rift", text), cache=False).tests[0].positions[0]))
    control.ground([("base", [])])
    legal = [str(atom.symbol) for atom in control.symbolic_atoms.by_signature("legal", 1)]
    assert any("paper_dart" in action and "guard_1" in action for action in legal)


def test_the_card_command(tmp_path: Path) -> None:
    def run(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, "-m", "riftlogic", *arguments], capture_output=True, text=True)

    path = tmp_path / "cards.rift"
    path.write_text(dart(2))
    shown = run("card", str(path), "--only", "never-playable")
    assert shown.returncode == 0
    assert "Deal 2 to target 1." in shown.stdout
    assert "A partial check found nothing." in shown.stdout
    document = json.loads(run("card", "paper dart", "--cards", str(path), "--json", "--only", "loop").stdout)
    assert (document["format"], document["cards"][0]["name"], document["cards"][0]["findings"]) == (1, "Paper Dart", [])
    missing = run("card", "Clevae")
    assert (missing.returncode, 'Did you mean "Cleave"?' in missing.stderr) == (2, True)
