"""The `.lp` files themselves: their shape, their tables, and what stock clingo makes of them."""

import re
import subprocess
import sys

import clingo
import pytest
import random_games

import riftlogic
from riftlogic.base import terms
from riftlogic.base.errors import RuleBaseError
from riftlogic.base.resources import ROOT, RULES_LP
from riftlogic.game.engine import Engine, end_of_question
from riftlogic.rulebase import loading, program, statements, strata
from riftlogic.solver import jobs

BOOKS = ROOT.parent / "shared" / "reference" / "core-rules"


@pytest.fixture(scope="module")
def rules():
    return statements.read(program.entries())[0]


def read(tmp_path, text):
    (tmp_path / "chapter.lp").write_text(text)
    return statements.read([tmp_path / "chapter.lp"])[0]


def test_the_step_rules_are_stratified(rules):
    assert len(rules) > 1000
    assert strata.unstratified(rules) == []


@pytest.mark.parametrize(
    "cycle",
    [
        "might(U, M) :- unit(U), M = #sum { 1 : has(U, shield) }. has(U, shield) :- might(U, M), M >= 5.",
        "true(non(C)) :- asked(non(C)), not true(C).",
        "all_done :- done(X) : task(X). done(X) :- task(X), all_done.",
    ],
)
def test_a_cycle_through_negation_or_an_aggregate_is_found(tmp_path, cycle):
    assert "not stratified" in strata.unstratified(read(tmp_path, cycle))[0]


@pytest.mark.parametrize("statement", ["{ a }.", ":- a.", "#show a/0."])
def test_a_chapter_may_hold_only_plain_rules(tmp_path, statement):
    with pytest.raises(RuleBaseError, match="chapter.lp:1"):
        read(tmp_path, statement)


def constants(rules, predicate, place):
    """What the heads of a predicate's rules spell out in one place."""
    found = [rule.head.shapes[place] for rule in rules if rule.head.predicate == predicate]
    return {shape for shape in found if shape is not None and shape[0] != "?"}


def test_every_cited_rule_has_a_sentence_and_a_current_number(rules):
    tables = loading.load().tables
    places = [(("barred", 2), 1), (("refused", 2), 1), (("objection", 4), 3), (("fault", 3), 2)]
    places += [(("aside", 2), 1), (("in_full", 3), 2), (("account", 3), 2)]
    cited = set().union(*(constants(rules, *each) for each in [*places, (("told", 2), 1), (("impossible", 2), 0)]))
    assert len(cited) > 80
    assert cited - tables.sentences.keys() == set()
    assert tables.sentences.keys() - tables.editions["1.5"].numbers.keys() == set()


def test_everything_that_the_rules_say_has_a_wording(rules):
    places = [(("told", 2), 0), (("because", 3), 2), (("impossible", 2), 1), (("unsure", 1), 0), (("doubtful", 2), 1)]
    places += [(("aside", 2), 0), (("in_full", 3), 1), (("account", 3), 1)]
    said = set().union(*(constants(rules, *each) for each in places))
    keys = {(terms.functor(shape), len(terms.arguments(shape))) for shape in said}
    assert len(keys) > 100
    assert keys - loading.load().tables.wording.keys() == {("in_full", 2)}


def test_every_switch_is_tested_turned_on_and_described(rules):
    tested = {atom.arguments[0] for rule in rules for atom in rule.atoms if atom.name == "in_force"}
    turned = constants(rules, ("introduces", 2), 1) | constants(rules, ("retires", 2), 1)
    assert tested == turned == loading.load().tables.switches.keys()


@pytest.mark.skipif(not BOOKS.exists(), reason="the rule books are not part of the project")
def test_every_cited_number_is_in_its_edition():
    for name, edition in loading.load().tables.editions.items():
        book = {line.split("\t")[0] for line in (BOOKS / f"{name}.txt").read_text(encoding="utf-8").splitlines()}
        cited = {*edition.numbers.values(), *(number for more in edition.restated.values() for number in more)}
        assert cited - book == set(), name


def stock_legal(facts):
    messages = []
    control = clingo.Control(["0"], logger=lambda _, message: messages.append(message))
    control.load(str(RULES_LP))
    control.add(facts)
    control.ground([("base", [])])
    with control.solve(yield_=True) as handle:
        (model,) = [model.symbols(shown=True) for model in handle]
    assert messages == []
    return {terms.parse(str(atom.arguments[0])) for atom in model if atom.name == "legal"}


def test_stock_clingo_finds_the_same_legal_actions_throughout_random_games():
    pauses = []

    def note(_engine, way, _choices):
        pauses.append(way)
        yield from ()

    random_games.play_all([random_games.position(seed, units=3, hand=2) for seed in range(2)], 10, watch=note)
    sample = pauses[::4] + [way for way in pauses if way.draft is not None][:3]
    assert len(sample) > 4
    unmerged = Engine(lambda _, thing: thing)
    for way in sample:
        answered = f"answered({terms.show(way.draft)})." if way.draft else ""
        stock = stock_legal("".join(f"holds({fact})." for fact in way.position.facts) + answered)
        stock = {end_of_question(way.draft, action) for action in stock} if way.draft else stock
        assert stock == set(jobs.run(unmerged.choices(way), random_games.solver()))


def test_the_facts_command_feeds_stock_clingo(tmp_path):
    scenario = (ROOT / "examples" / "chain.rift").read_text().partition("  case")[0]
    (tmp_path / "game.rift").write_text(scenario)

    def run(*command):
        return subprocess.run([sys.executable, "-m", *command], cwd=ROOT, capture_output=True, text=True).stdout

    (tmp_path / "facts.lp").write_text(run("riftlogic", "facts", str(tmp_path / "game.rift")))
    shown = re.findall(r"legal\(\S+", run("clingo", str(RULES_LP), str(tmp_path / "facts.lp")))
    assert sorted(shown) == ["legal(pass(b))", "legal(with(play(b,gust_1),target(1,1),guard_1))"]
    assert set(riftlogic.legal(tmp_path / "game.rift").tests[0].listing.legal) == {
        "B passes",
        "B plays Gust targeting Guard",
    }
