"""The rule book is the map of the code: tags, meanings, the account of every number, and `rule`."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from support import cli

import riftlogic
from riftlogic.base.resources import ROOT, RULES
from riftlogic.regression import book, citations
from riftlogic.rulebase import former, groups, loading

BOOKS = ROOT.parent / "shared" / "reference" / "core-rules"
CHAPTERS = [path for folder in ("core", "riftbound") for path in (RULES / folder).rglob("*.lp")]


@pytest.fixture(scope="module")
def tables():
    return loading.load().tables


@pytest.fixture(scope="module")
def accounts(tables):
    return book.of(tables.accounted, tables)


def has_rules(group):
    return any(not line.lstrip().startswith(("%", "#")) for line in group.text.splitlines())


def test_every_name_tags_a_group_and_every_tag_is_a_name(tables):
    tags = {tag for group in groups.of_game("riftbound") if has_rules(group) for tag in group.tags}
    assert tags - {groups.NO_RULE} == tables.sentences.keys()


def test_every_group_of_a_chapter_is_tagged():
    chapters = (group for group in groups.of_game("riftbound") if "/riftbound/" in group.file)
    untagged = [group for group in chapters if has_rules(group) and not group.tags and "census" not in group.file]
    assert [f"{group.file}:{group.line}" for group in untagged] == []


def test_no_comment_has_a_rule_number():
    written = (path for path in CHAPTERS if not {"cards", "editions"} & set(path.parts))
    comments = [(path.name, line) for path in written for line in re.findall(r"(?m)^ *%.*", path.read_text("utf-8"))]
    assert [each for each in comments if re.search(r"\b[1-8]\d\d\.\d|\([1-8]\d\d\)|rule [1-8]\d\d", each[1])] == []


def test_every_predicate_that_crosses_files_is_explained_once(tables):
    files = defaultdict(set)
    for rule in loading.read()[0]:
        if "cards" not in (file := Path(rule.place.rpartition(":")[0])).parts:
            for atom in (rule.head, *rule.atoms):
                files[atom.predicate].add(file)
    vocabulary = {(name, arity) for kind, name, arity in tables.words if kind == "fact"}
    meanings = Counter(
        (name, len(arguments.split(",")) if arguments else 0)
        for path in CHAPTERS
        for name, arguments in re.findall(r"(?m)^% ([a-z]\w*)(?:\(([^()]*)\))?: ", path.read_text("utf-8"))
    )
    crossing = {predicate for predicate, each in files.items() if len(each) > 1} - vocabulary
    assert len(crossing) > 300
    assert {predicate: meanings[predicate] for predicate in crossing if meanings[predicate] != 1} == {}


def test_a_task_is_queued_at_a_named_stage():
    stages = [rule.head.arguments[0] for rule in loading.read()[0] if rule.head.predicate == ("queued", 2)]
    assert len(stages) > 100
    assert [stage for stage in stages if stage[0].isdigit()] == []


def test_each_predicate_of_release_1_is_still_there_or_has_a_successor():
    known = set(former.words())
    for rules, inputs in (loading.read(loading.law_of(game, ())) for game in ("riftbound", "ucg", "mtg")):
        known |= {atom.predicate for rule in rules for atom in (rule.head, *rule.atoms)} | inputs
    released = Path(__file__).with_name("released_predicates.txt").read_text(encoding="utf-8").split()
    assert [each for each in released if (each.partition("/")[0], int(each.partition("/")[2])) not in known] == []


@pytest.mark.skipif(not BOOKS.exists(), reason="the rule books are not part of the project")
def test_every_number_of_the_book_is_accounted_for(tables, accounts):
    lines = (BOOKS / f"{tables.accounted}.txt").read_text(encoding="utf-8").splitlines()
    assert accounts.keys() == {line.partition("\t")[0] for line in lines if line[:1].isdigit()}


def test_an_account_names_its_rules_or_says_why_not(tables, accounts):
    names = {name.replace("_", "-") for name in tables.sentences}
    assert {row.account for row in accounts.values()} == set(book.ACCOUNTS)
    assert {name for row in accounts.values() for name in row.rules} == names
    assert all(row.rules for row in accounts.values() if row.account == book.MODELLED)
    assert all(row.note for row in accounts.values() if row.account in (book.NOT_MODELLED, book.OUTSIDE))


def test_every_modelled_rule_has_a_scenario_that_rests_on_it(tables):
    rulings = [ruling for ruling in citations.recorded() if not ruling.file.startswith(("ucg/", "mtg/"))]
    titles = {(ruling.file, ruling.title) for ruling in rulings}
    needed = {name for name, scenarios in citations.dependents().items() if scenarios & titles}
    assert tables.sentences.keys() - needed.union(*(ruling.rules for ruling in rulings)) == set()


def test_nine_in_ten_testable_rules_are_modelled(accounts):
    counts = Counter(row.account for row in accounts.values())
    assert counts[book.MODELLED] >= 0.9 * (counts[book.MODELLED] + counts[book.NOT_MODELLED] + counts[book.OUTSIDE])


@pytest.mark.parametrize("asked", ["809", "809.1.c", "rule 809.1.c.", "deflect", "Deflect"])
def test_a_keyword_is_found_by_number_and_by_name(asked):
    entry = riftlogic.rule(asked).rules[0]
    assert entry.name == "deflect"
    assert entry.rulings and any(passage.file.endswith("costs.lp") for passage in entry.asp)


def test_a_word_finds_the_rules_that_have_its_stem():
    assert "mulligan" in [entry.name for entry in riftlogic.rule("mulligans").rules]
    assert [entry.name for entry in riftlogic.rule("burn out").rules][0] == "burning-out"


def test_a_number_is_looked_for_in_one_edition_alone(tables):
    for edition in ("1.3", "1.4", "1.5"):
        found = riftlogic.rule(tables.editions[edition].numbers["killing"], rules=edition)
        assert (found.edition, found.rules[0].name) == (edition, "killing")
    assert "killing" not in [entry.name for entry in riftlogic.rule(tables.editions["1.4"].numbers["killing"]).rules]


def test_a_number_that_is_not_modelled_says_so(accounts):
    row = next(row for row in accounts.values() if row.account == book.NOT_MODELLED)
    shown = cli("rule", row.number)
    assert (shown.status, shown.out.splitlines()[0]) == (0, f"{row.number} of edition 1.5 is not modelled: {row.note}.")
    assert cli("rule", "999").status == 2
