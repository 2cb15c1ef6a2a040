"""What the rules leave open: its readings, what is assumed, and the list in the docs."""

import re

from support import HOUSE_RULES, check, only_test

import riftlogic
from riftlogic import Source
from riftlogic.base import terms
from riftlogic.base.resources import ROOT
from riftlogic.rulebase import loading, program, statements

MEL = """\
scenario "at the minimum"
  A base: "Mel, Newly Awakened" empowered
  A hand: Stupefy
  B at Left: unit Foe 2
  A plays Stupefy targeting Foe
  resolve
"""


def test_what_is_false_under_every_reading_fails_and_what_differs_has_no_verdict():
    assert only_test(check(MEL + "expect Foe might 2")).status == "failed"
    differing = only_test(check(MEL + "expect Foe might 0"))
    assert (differing.status, differing.line) == ("undecided", 7)
    assert "minimum" in differing.message


def test_a_listing_a_trace_and_an_exploration_own_up_to_the_open_question():
    source = Source("mel", MEL)
    assert any("minimum" in note for note in only_test(riftlogic.legal(source, cache=False)).listing.notes)
    assert "follows one reading" in only_test(riftlogic.trace(source, cache=False)).trace[-1].events[-1].text
    assert riftlogic.explore(source).tests[0].test.status == "undecided"


def test_a_ruling_that_fills_a_gap_is_reported_only_where_it_is_used():
    text = 'scenario "s"\nA base: "Irelia, Fervent", unit Pal 1\nA hand: "Feral Strength"\n'
    twice, once = (
        only_test(check(f'{text}A plays "Feral Strength" with Repeat targeting Irelia, {second}')).assumptions
        for second in ("Irelia", "Pal")
    )
    assert ([each.name for each in twice], once) == (["each-targeting-counts"], ())


def test_the_later_of_a_passive_and_a_given_base_might_wins():
    gear, spell = 'A plays "Energy Conduit"\n', 'A plays "Dragon Form" targeting Pal\nresolve\n'
    text = 'scenario "s"\nA hand: "Energy Conduit", "Dragon Form"\nA base: unit Pal 3\n'
    text += f"case first\n{gear}{spell}expect Pal might 5\ncase last\n{spell}{gear}expect Pal might 2\n"
    assert [test.status for test in check(text, changes=[HOUSE_RULES]).tests] == ["passed", "passed"]


def test_the_docs_list_every_cause_of_no_verdict_and_every_reading_is_read():
    rules = statements.read(program.entries())[0]
    places = {("unsure", 1): 0, ("doubtful", 2): 1, ("unreadable", 1): 0}
    heads = [rule.head.shapes[places[rule.head.predicate]] for rule in rules if rule.head.predicate in places]
    causes = {terms.functor(shape) for shape in heads if shape is not None and shape[0] != "?"}
    readings = loading.load().tables.readings.keys()
    page = (ROOT / "docs" / "questions.md").read_text(encoding="utf-8")
    listed = {
        name.replace("-", "_")
        for row in re.findall(r"^\| (`.*?) \|", page, re.M)
        for name in re.findall("`(.*?)`", row)
    }
    assert listed == causes | readings
    read = {found[1] for rule in rules for atom in rule.atoms if (found := re.search(r"reading\(([a-z_]+)", str(atom)))}
    assert read == readings
