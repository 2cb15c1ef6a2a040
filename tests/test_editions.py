"""Adding an edition: lining up two books, a file of one's own, and the FAQ that comes of it."""

import random
import re
import textwrap

import pytest
from support import check, cli, only_problem, statuses

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import ROOT, RULINGS
from riftlogic.regression import book
from riftlogic.revising import books
from riftlogic.rulebase import loading

BOOKS = ROOT.parent / "shared" / "reference" / "core-rules"
with_books = pytest.mark.skipif(not BOOKS.exists(), reason="the rule books are not part of the project")

EDITION = """\
follows_edition("2.0", "1.5").
moved("2.0", "309", "901").

% Anything may join a chain.
repeal(needs-reaction).

%* cards
erratum "Gust"
  text "[Reaction]"
  text "Return a unit at a battlefield with 2 [Might] or less to its owner's hand."
card "Zap"
  type Spell
  text "Deal 1 to a unit."
*%
"""
OWN = Source("2.0.lp", EDITION)

RULING = """\
scenario "Cleave cannot answer"
  question "Can I <b>respond</b> with an Action?"
  answer "No, only with a Reaction."
  source "Our league, https://example.org/faq#1"
  rules 1.5 and later
  A hand: Discipline, Cleave
  A base: unit Guard 3
  A plays Discipline
  expect A cannot play Cleave because 309.1.a
"""
GUST = 'scenario "Gust"\n A hand: Gust\n B at Left: unit Guy 3\n A plays Gust targeting Guy\n'


def by_edition(report):
    return {test.rules: status for test, status in zip(report.tests, statuses(report), strict=True)}


def test_what_an_edition_changes_holds_from_it_on_and_not_before():
    assert by_edition(check(RULING, changes=OWN, rules="all")) == {"1.5": "passed", "2.0": "failed"}
    assert list(by_edition(check(GUST, changes=OWN, rules="all")).values()) == ["passed"] * 4 + ["failed"]
    zap = 'scenario "z"\nrules 1.5 and later\nA hand: Zap\nA base: unit Guy 1\nA plays Zap\n'
    assert by_edition(check(zap, changes=OWN, rules="all")) == {"1.5": "skipped", "2.0": "passed"}


def test_a_later_edition_builds_on_the_users_own():
    later = Source("2.1.lp", 'follows_edition("2.1", "2.0"). introduces("2.1", negative-might-is-zero).')
    assert riftlogic.editions(changes=[OWN, later])[-3:] == ["1.5", "2.0", "2.1"]
    assert statuses(check(RULING + GUST, changes=[OWN, later], rules="2.1")) == ["failed", "failed"]
    found = riftlogic.diff("2.0", "2.1", RULINGS / "editions", changes=[OWN, later], match="negative-might")
    assert {cause.switch for each in found.differences for cause in each.causes} == {"negative-might-is-zero"}


def test_diff_blames_the_line_of_the_file_and_the_card():
    for first, second in (("1.5", "2.0"), ("2.0", "1.5")):
        found = riftlogic.diff(first, second, Source("faq.rift", RULING + GUST), changes=OWN)
        causes = [[cause.title for cause in each.causes] for each in found.differences]
        assert causes == [["2.0.lp:5 [needs-reaction]"], ["the erratum to Gust"]]


def test_rule_knows_the_new_numbers():
    assert riftlogic.rule("901.1.a", changes=OWN).rules[0].name == "needs-reaction"
    assert riftlogic.rule("901.1.a", changes=OWN, rules="1.5").problems
    (entry,) = riftlogic.rule("tank-first", changes=Source("no-tanks.lp", "repeal(tank-first).")).rules
    assert entry.repealed_by == ("no-tanks.lp",)


@pytest.mark.long
def test_prove_refutes_a_theorem_under_the_new_edition_alone():
    (theorem,) = riftlogic.prove(changes=OWN, match="only-reactions-join").theorems
    assert [each.status for each in theorem.editions] == ["proved"] * 4 + ["refuted"]


def test_the_faq_is_published_with_the_new_edition(write, tmp_path):
    page = tmp_path / "faq.html"
    shown = cli("check", write(RULING), "--with", write(EDITION, "2.0.lp"), "--rules", "all", "--html", str(page))
    text = page.read_text(encoding="utf-8")
    assert shown.status == 1
    assert "Can I &lt;b&gt;respond&lt;/b&gt; with an Action?" in text and 'href="https://example.org/faq#1"' in text
    assert all(part in text for part in ("1.5 holds", "2.0 fails", "went stale in 2.0", "2.0.lp:5", "309.1.a"))
    assert not re.search(r"<(link|img)|src=", text)


def test_a_ruling_with_two_versions_is_one_entry():
    (file,) = (RULINGS / "faq").glob("41-*")
    (entry,) = riftlogic.faq(file).entries
    current, older = entry.versions
    assert (current.standing["1.5"], current.standing["1.2"]) == ("holds", "differs")
    assert (older.standing["1.5"], older.standing["1.2"]) == ("differs", "holds")
    assert older.scripts[0].turnings[0].causes[0].switch == "empty-battlefield-lost-at-once"
    assert cli("diff", "1.2", "1.5", str(file)).out.count(entry.question) == 1


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('follows_edition("1.5", "1.4").', 1, "already"),
        ('follows_edition("2.0", "1.9").', 1, "1.5"),
        ('follows_edition("1.0", "1.5").', 1, "comes after"),
        ('follows_edition("2.0", "1.5").\nnumber("1.4", deflect, "1").', 2, '"2.0"'),
        ('follows_edition("2.0", "1.5").\nmoved("2.0", 309, "310").', 2, "quotes"),
        ('follows_edition("2.0", "1.5").\nkeyword(gust, hidden).', 2, "erratum"),
        ('follows_edition("2.0", "1.5").\nintroduces("2.0", no-such-switch).', 2, "No switch"),
        ('follows_edition("2.0", "1.5").\n%* cards\nerratum "Gusty"\n*%\n', 3, "Gust"),
    ],
)
def test_a_mistake_in_an_editions_file_is_refused_at_its_line(text, line, words):
    problem = check(GUST, changes=Source("2.0.lp", text)).problems[0]
    assert (problem.file, problem.line) == ("2.0.lp", line) and words in problem.message


def test_errata_go_to_the_second_side_and_cards_say_that_they_do_not():
    errata = Source("errata.rift", EDITION.partition("%* cards")[2].partition('card "Zap"')[0])
    (changed,) = riftlogic.diff("1.5", "1.5", Source("g", GUST), errata=errata).differences
    assert [(cause.switch, cause.name) for cause in changed.causes] == [("erratum", "Gust")]
    both = riftlogic.diff("1.5", "1.5", Source("g", GUST), cards=errata)
    assert not both.differences and "--errata" in both.caveats[0]
    assert "Gust" in riftlogic.diff("1.5", "1.5", Source("r", RULING), errata=errata).caveats[0]


def test_no_shipped_scenario_is_pinned_to_the_newest_edition():
    text = "".join(file.read_text(encoding="utf-8") for file in RULINGS.rglob("*.rift"))
    assert not re.search(rf"(?m)^\s*rules (\S+ to )?{riftlogic.editions()[-1]}$", text)
    assert len(set(re.findall(r"(?m)^  question (.*)\n  answer ", text))) >= 414


def test_an_answer_needs_its_question():
    assert only_problem(check('scenario "s"\nanswer "Yes."\n')).line == 2


# ---- Two books


def made_up_book():
    """A rule for each number of 1.5, in words that are nobody's."""
    rng, tables = random.Random(0), loading.load().tables
    words = ["".join(rng.choices("abcdefghijklmnop", k=6)) for _ in range(900)]
    return {number: " ".join(rng.sample(words, 14)).capitalize() + "." for number in book.of("1.5", tables)}


def as_lines(rules):
    return "".join(f"{number}\t{text}\n" for number, text in rules.items())


def as_copied(rules):
    lines = [line for number, text in rules.items() for line in textwrap.wrap(f"{number}. {text}", 70)]
    pages = [[*lines[at : at + 45], f"{at // 45 + 1}", "Core Rules 2027"] for at in range(0, len(lines), 45)]
    return "\r\n".join(line for page in pages for line in page)


def shuffled(rules, seed=0):
    """The sections in a new order and under new numbers, and the number that each rule then has."""
    tops = [number for number in rules if "." not in number]
    sections = [tops[at : at + 12] for at in range(0, len(tops), 12)]
    order = [top for section in random.Random(seed).sample(sections, len(sections)) for top in section]
    new = {top: f"{100 + at}" for at, top in enumerate(order)}
    moved = {number: new[number[:3]] + number[3:] for top in order for number in rules if number[:3] == top}
    return {moved[number]: rules[number] for number in moved}, moved


def test_edition_new_writes_a_file_that_works_and_lists_what_needs_a_person(write, tmp_path):
    old = made_up_book()
    changed = {number: text for number, text in old.items() if number != "815.1.b"}
    changed["309.1.a"] += " Unless something else is the case."
    new, moved = shuffled(changed | {"832.9": "A rule that nobody has seen before, in any book at all."})
    out = str(tmp_path / "2.0.lp")
    files = write(as_lines(old), "old.txt"), write(as_copied(new), "new.txt")
    shown = cli("edition", "new", "2.0", "--from", "1.5", "--books", *files, "--out", out)
    assert shown.status == 0
    assert f"309.1.a -> {moved['309.1.a']}" in shown.out and "timing.lp" in shown.out and "faq/" in shown.out
    assert "Gone: 1\n  815.1.b" in shown.out and f"nothing yet: 1\n  {moved['832.9']}" in shown.out
    assert 'to_review("2.0", "was 815.1.b").' in (tmp_path / "2.0.lp").read_text()
    assert old["309.1.a"][:20] not in (tmp_path / "2.0.lp").read_text()
    (entry,) = riftlogic.rule(moved["309.1.a"], changes=out).rules
    assert (entry.name, entry.numbers["1.5"]) == ("needs-reaction", "309.1.a")
    assert "to review" in riftlogic.diff("1.5", "2.0", Source("g", GUST), changes=out).caveats[0]
    write("% mine\n", "2.0.lp")
    assert cli("edition", "new", "2.0", "--from", "1.5", "--books", *files, "--out", out).status == 2


def test_the_wrong_old_book_is_refused():
    draft = riftlogic.new_edition("2.0", "1.2", *[Source("book", as_lines(made_up_book()))] * 2)
    assert "looks like edition 1.5" in draft.problems[0].message


def real(edition):
    return books.read(Source(edition, (BOOKS / f"{edition}.txt").read_text(encoding="utf-8"))).rules


@with_books
def test_a_real_book_reads_the_same_when_it_is_copied_from_a_pdf():
    rules = real("1.5")
    assert books.read(Source("pdf", as_copied(rules))).rules.keys() == rules.keys()


@with_books
@pytest.mark.long
@pytest.mark.parametrize("is_shuffled", [False, True])
def test_the_rehearsal_from_1_4_gives_the_numbers_of_1_5(is_shuffled):
    new, moved = shuffled(real("1.5")) if is_shuffled else (real("1.5"), {})
    draft = riftlogic.new_edition("2.0", "1.4", BOOKS / "1.4.txt", Source("new", as_lines(new)))
    shipped = loading.load().tables.editions["1.5"].numbers
    wanted = {rule.replace("_", "-"): moved.get(number, number) for rule, number in shipped.items()}
    missed = {name for name, number in wanted.items() if draft.numbers.get(name) != number}
    assert len(missed) <= 0.03 * len(wanted)
    assert missed <= {each.name for each in draft.renamed}
    of_the_notes = "830 831 832 479.1 446 103.1 143.5 718.6 478.1 355.17 135.2.b.7 753.3 827.1.c.5 359.3.e.14.a"
    assert {moved.get(each, each) for each in of_the_notes.split()} <= {each.new for each in draft.revisions}
