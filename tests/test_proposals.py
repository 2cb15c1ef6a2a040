"""The names in a proposed rule change, and its file as people save it."""

from functools import cache

import pytest
from support import PASSING, check, only_problem

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import ROOT
from riftlogic.rulebase import foreign, loading, naming, proposals, statements

# Each line, and the name that is suggested for it if it is refused.
LINES = {
    "in_force(negative-might-is-zero).": None,
    "in_force(negative-might-is-zro).": "negative-might-is-zero",
    'in_force("negative-might-is-zero").': "negative-might-is-zero",
    "in_force(negative - might - is - zero).": "negative-might-is-zero",
    'switch("1.5", played_means_resolve).': "played-means-resolved",
    'switch("1.9", played_means_resolved).': "1.5",
    'in_force(Old) :- switch("1.2", Old), Old != contests_never_laps.': "contests-never-lapse",
    "wanted(split_drops_any_target). in_force(Switch) :- wanted(Switch).": "split-drops-any-targets",
    "barred(Action, quiet-please) :- candidate(Action), not in_force(add_trigers_wait).": "add-triggers-wait",
    "barred(Action, needs-reacton) :- candidate(Action).": "needs-reaction",
    "unsure(hasty) :- barred(_, needs_own_trun).": "needs-own-turn",
    'rule(needs_priorty, "A sentence for nothing.").': "needs-priority",
    "in_force(house-rule). barred(Action, no-plays) :- candidate(Action), in_force(house-rule).": None,
    "barred(Action, too-far-ahead) :- timed(Action, _), holds(points(a, 7)), holds(in(_, trash)), has(_, tank).": None,
    'rule(needs-actions, "Ours."). barred(Action, needs-actions) :- candidate(Action).': None,
    'switch_about(dormant, no-plays, "On.", "Off."). unsure(dozing) :- in_force(dormant).': None,
}


def of_ucg(text):
    """A proposal for the smallest game, whose rules compile at once."""
    return Source("change.lp", f"game(ucg).\n{text}")


def test_unknown_names_are_refused_with_the_nearest_and_new_ones_are_not():
    problems = check(PASSING, changes=Source("change.lp", "\n".join(LINES))).problems
    wanted = {number: near for number, near in enumerate(LINES.values(), 1) if near}
    assert [(each.file, each.line) for each in problems] == [("change.lp", number) for number in wanted]
    assert [each for each in problems if f'"{wanted[each.line]}"' not in each.message] == []


def test_hyphens_join_names_and_nothing_else():
    text = 'p(needs-reaction, non\u2011breaking, N-1, Might-f(x), 3-1, "a-b"). % c-d'
    assert foreign.code(Source("", text)) == 'p(needs_reaction, non_breaking, N-1, Might-f(x), 3-1, "a-b"). % c-d'


def test_a_rule_that_one_file_brings_in_is_known_to_another_under_either_spelling():
    changes = [
        of_ucg("barred(Action, also-barred) :- barred(Action, house_rule)."),
        of_ucg(
            'repeal(has-passed).\nrule(house-rule, "Not\there.").\nbarred(Action, house-rule) :- candidate(Action).'
        ),
    ]
    (entry,) = riftlogic.rule("house-rule", game="ucg", changes=changes).rules
    assert (entry.text, len(entry.asp)) == ("Not here.", 2)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("repeal(has-pased).", 'Did you mean "has-passed"?'),
        ("game(ugc).", "There is no game ugc."),
        ("game(mtg).", "for one game"),
        ("rule(ours, unquoted).", "between the quotes"),
        ("word(ours). barred(Action, ours) :- candidate(Action), word(ours).", "table"),
        ("% A comment.\0", "NUL"),
        ("\x1b[1mrepeal(has_passed).", "colour codes"),
        ("repeal(has\u200b_passed).", "zero width space"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, said):
    problem = only_problem(check(PASSING, changes=of_ucg(text)))
    assert problem.line == 2 and said in problem.message


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("% Old Mac line ends.\rgame(ucg).\r", "ucg"),
        ("repeal(has_passed). game( ucg ) .", "ucg"),
        ("%*\ngame(ucg).\n*%", "riftbound"),
    ],
)
def test_the_game_is_found_however_it_is_written(text, game):
    assert proposals.game_of(Source("change.lp", text)) == game


def test_rule_takes_the_name_of_a_switch():
    (entry,) = riftlogic.rule("negative-might-is-zero").rules
    assert "negative_might_is_zero" in [switch.name for switch in entry.switches]


@pytest.mark.parametrize(
    ("text", "meant"), [("keyword(hextec_ray, reaction).", "hextech_ray"), ("keyword(cleave, reacton).", "reaction")]
)
def test_a_misspelt_card_or_keyword_is_refused(text, meant):
    shipped = [*loading._tables("riftbound"), *riftbound_rules()]
    own = statements.of_chapter(foreign.parse(Source("slip.lp", text + " keyword(my_own_card, tank)."), plain=True))[0]
    assert [f'Did you mean "{meant}"?' in fault for _, fault in naming.faults(own, shipped)] == [True]


@cache
def riftbound_rules():
    return loading.read()[0]


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "edition", "words", "line"),
    [
        ("how-it-was-played", "1.4", "Back Off", 3),
        ("empower-once", "1.5", "Kayle", 2),
        ("attaching-units", "1.5", "Orianna", 3),
        ("wounded-stay-home", "1.5", "damaged", 4),
    ],
)
def test_each_example_of_the_manual_overturns_its_scenario_at_its_line(name, edition, words, line):
    file = ROOT / "examples" / "proposals" / f"{name}.lp"
    (changed,) = riftlogic.diff(edition, edition, file.with_name("tests.rift"), changes=file, match=words).differences
    assert (changed.before.status, [(cause.file, cause.line) for cause in changed.causes]) == (
        "passed",
        [(str(file), line)],
    )
    assert file.read_text(encoding="utf-8") in (ROOT / "docs" / "proposals.md").read_text(encoding="utf-8")
