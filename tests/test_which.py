"""`which`: its answers, its reasons for ruling cards out, and what it does with bad input and too little time."""

import pytest
from support import check, cli, statuses
from which_tables import CAST, RAY, SAVED, TABLES, disagreements

import riftlogic
from riftlogic import Source
from riftlogic.research.which import inquiry
from riftlogic.research.which.filters import Filters
from riftlogic.solver import workers

GAME = f'scenario "ray"\n{RAY}{CAST}'
OWN = 'card "Bubble"\n type spell\n cost 1\n text "[Reaction] Give a unit +3 [M] this turn."\n'


ALWAYS_COMPARED = ("few runes", "a discard", "a counted hand", "a draw", "no draw")

_solvers = {}


@pytest.fixture(autouse=True)
def one_solver(monkeypatch):
    """The tests ask much the same of the rules, so they share what the solver remembers."""
    new = workers.BatchSolver

    def shared(program, *more):
        return _solvers.get(id(program)) or _solvers.setdefault(id(program), new(program, *more))

    monkeypatch.setattr(workers, "BatchSolver", shared)


@pytest.fixture
def only(monkeypatch):
    """Narrows the pool to some cards."""
    whole = Filters.pool

    def narrow(*names):
        def pool(filters, tables):
            found = [card for card in whole(filters, tables) if card.name in names]
            assert len(found) == len(names)
            return found

        monkeypatch.setattr(Filters, "pool", pool)

    return narrow


def which(text=GAME, zone="B hand", so=SAVED, **options):
    return riftlogic.which(Source("game.rift", text), zone, so, **{"within": 1, **options})


def one(*arguments, **options):
    found = which(*arguments, **options)
    assert not found.problems
    (test,) = found.tests
    return test


def answers(found):
    return [each.card for each in found.answers]


def rules(groups):
    return {name: [reason.name for reason in group.reasons] for group in groups for name in group.cards}


@pytest.mark.parametrize(
    "name", [name if name in ALWAYS_COMPARED else pytest.param(name, marks=pytest.mark.long) for name in TABLES]
)
def test_it_agrees_with_a_plain_search_for_each_card(name, only):
    only(*TABLES[name].sample)
    found = TABLES[name].which()
    assert not found.already and not found.undecided
    assert disagreements(TABLES[name], found) == []


@pytest.mark.long
def test_every_card_of_the_pool_is_accounted_for_once():
    found = one()
    grouped = [name for group in (*found.searched, *found.ruled_out) for name in group.cards]
    named = [*answers(found), *grouped, *found.unmodelled]
    assert len(named) == len(set(named)) == found.considered > 1_000
    assert len(rules(found.searched)) < 100
    assert set(statuses(check("".join(each.witness for each in found.answers)))) == {"passed"}


def test_an_answer_has_its_line_and_a_witness_and_the_others_their_reasons(only):
    only("Defy", "Wind Wall", "Cleave", "Gust", "Stupefy", "Zaun Warrens", "Gemhand Hunter")
    found = one(f'scenario "ray"\n{RAY}B runes: 2 Calm\n{CAST}')
    (defy,) = found.answers
    assert defy.line == ("A passes", 'B plays Defy targeting "Hextech Ray"', "B passes", "A passes")
    assert statuses(check(defy.witness)) == ["passed"] and "expect Guard at Left" in defy.witness
    assert rules(found.ruled_out) == {
        "Cleave": ["needs-reaction"],
        "Wind Wall": ["needs-payment"],
        "Zaun Warrens": ["wrong-zone"],
    }
    assert rules(found.searched).keys() == {"Gust", "Stupefy"}
    assert found.unmodelled == ("Gemhand Hunter",) and "1 more is not modelled" in found.headline


def test_none_is_no_verdict_while_a_card_is_not_modelled(only):
    only("Cleave", "Gemhand Hunter")
    assert which().exit_status == 3
    only("Cleave")
    assert which().exit_status == 0


def test_a_condition_that_needs_no_card_is_said_first():
    found = one(so="Guard in trash")
    assert found.already.line == ("A passes", "B passes") and not found.answers
    assert "no card added" in found.headline


@pytest.mark.long
def test_a_forced_answer_is_a_strategy(only):
    only("Defy", "Long Sword")
    found = TABLES["a forced save"].which()
    assert answers(found) == ["Long Sword"]
    assert statuses(check(found.answers[0].witness))[0] == "passed"


def test_a_card_must_work_in_every_way_that_is_left_open(only):
    only("Defy", "Discipline")
    found = TABLES["an open target"].which()
    assert answers(found) == ["Defy"] and "only some of the ways" in found.searched[0].why


def test_expectations_are_left_out_and_cases_are_chosen(only):
    only("Defy")
    text = f'{GAME}case "now"\nA passes\nexpect B can only pass\ncase "too late"\nresolve\n'
    assert [(each.test.case, answers(each)) for each in which(text).tests] == [("now", ["Defy"]), ("too late", [])]
    assert one(text, match="late").test.case == "too late"


def test_a_script_that_is_illegal_with_the_card_or_without_it(only):
    only("Pit Rookie", "Ruin Runner")
    found = one(f'scenario "s"\n{RAY}A runes: 2 Fury\nA base: unit Raider 1\nA moves Raider to Right\n', "B at Right")
    assert found.already
    only("Vilemaw's Lair")
    text = 'scenario "s"\nA at Left: unit Raider 1\nA moves Raider to base\n'
    assert "the script fails at line 3" in one(text, "battlefield Left", "A points 5").searched[0].why
    assert which(f"{GAME}B passes\n").exit_status == 1


def test_a_card_goes_on_top_of_the_deck(only):
    only("Defy")
    text = f'scenario "s"\nA hand: "Hextech Ray"\nB at Left: unit Guard 1\nB hand: Discipline\nB deck: Cleave\n{CAST}'
    assert answers(one(text, "B deck", within=2)) == ["Defy"]


def test_a_namesake_gets_an_alias_and_a_warning(only):
    only("Defy")
    (answer,) = one(f'scenario "s"\n{RAY}B trash: Defy\n{CAST}').answers
    assert 'Defy as "added Defy"' in answer.witness and "shares a name" in answer.note
    assert statuses(check(answer.witness)) == ["passed"]


def test_cards_of_the_file_are_candidates(only):
    only("Bubble", "Cleave")
    (answer,) = one(OWN + GAME).answers
    assert answer.card == "Bubble" and statuses(check(answer.witness)) == ["passed"]


def test_a_card_that_gives_points_is_searched_where_the_others_are_out_of_reach(only):
    only("Windfall", "Cleave")
    card = 'card Windfall\n type spell\n cost 1\n text "You score 1 point."\n'
    found = one(f'{card}scenario "s"\nA points: 2\nA scored: Left, Right\n', "A hand", "A points 3")
    assert answers(found) == ["Windfall"] and rules(found.ruled_out) == {"Cleave": ["scoring-once"]}


def test_an_older_edition_lacks_newer_cards(only):
    only("Defy", "Abandon")
    found = one(rules="1.2")
    assert answers(found) == ["Defy"] and "newer than edition 1.2" in found.ruled_out[0].why


@pytest.mark.long
def test_a_proposal_is_not_judged_by_the_shipped_reasons(only):
    only("Cleave", "Pit Rookie")
    change = Source("change.lp", "gains_points(b, 1) :- taken(pass(b)), holds(in(Card, hand)), is_a(Card, unit).\n")
    assert answers(one(so="B points 1", changes=change)) == ["Pit Rookie"]


def test_the_filters():
    tables = riftlogic.rulebase.loading.load().tables
    names = {card.name for card in Filters(["ogn"], ["CALM"], "0-1").pool(tables)}
    assert "Defy" in names and names.isdisjoint({"Wind Wall", "Cleave", "Abandon"})


def test_a_card_that_needs_more_effort_is_tried_again(only, monkeypatch):
    only("Defy", "Gust")
    monkeypatch.setattr(inquiry, "_FIRST_EFFORT", 5)
    monkeypatch.setattr(inquiry, "_PER_BASELINE_QUERY", 0)
    found = one()
    assert answers(found) == ["Defy"] and rules(found.searched).keys() == {"Gust"}


def test_out_of_time_nothing_is_ruled_out(only):
    only("Defy", "Cleave")
    found = which(timeout=1e-6)
    (test,) = found.tests
    assert found.exit_status == 3 and test.headline.startswith("Incomplete")
    assert rules(test.undecided).keys() == {"Defy", "Cleave"} and not test.ruled_out


@pytest.mark.parametrize(
    ("given", "where", "said"),
    [
        ({"zone": "B hnad"}, "--in", 'Did you mean "B hand"'),
        ({"zone": ""}, "--in", "not a zone"),
        ({"zone": "B hand: Gust"}, "--in", "not a zone"),
        ({"zone": "C hand"}, "--in", "Only A and B"),
        ({"zone": "B at Middle"}, "--in", "not a battlefield"),
        ({"zone": "B pool"}, "--in", "holds no cards"),
        ({"so": "Gaurd at Left"}, "--so", 'Did you mean "Guard"'),
        ({"so": "chain emtpy"}, "--so", "Did you mean `empty`"),
        ({"so": "chain empty and"}, "--so", "stops short"),
        ({"so": "# nothing"}, "--so", "Give a condition"),
        ({"so": "chain empty within 2"}, "--so", "--within"),
        ({"so": 'chain empty\nscenario "x"). #script'}, "--so", ""),
        ({"force": "Z"}, "--force", "A or B"),
        ({"sets": "OGM"}, "--set", '"OGN"'),
        ({"domains": "clam"}, "--domain", '"Calm"'),
        ({"cost": "3-1"}, "--cost", "range"),
        ({"cost": 99}, "which", "No card passes"),
    ],
)
def test_bad_input_is_explained(given, where, said):
    found = which(**given)
    (problem,) = found.problems
    assert found.exit_status == 2 and problem.file == where and said in problem.message


def test_the_command_prints_saves_and_gives_json(tmp_path, only):
    only("Defy", "Meditation", "Charm")
    (file := tmp_path / "ray.rift").write_text(GAME)
    asked = ["which", str(file), "--in", "B hand", "--so", SAVED, "--set", "OGN", "--domain", "calm", "--cost", "1-2"]
    done = cli(*asked, "--jobs", "1", "--save", str(tmp_path / "saved"))
    assert done.status == 0 and 'B plays Defy targeting "Hextech Ray"' in done.out and "[needs-reaction]" in done.out
    assert set(statuses(riftlogic.check(tmp_path / "saved", cache=False))) == {"passed"}
    (test,) = cli(*asked, "--jobs", "1", "--json").json()["tests"]
    assert "Defy" in [each["card"] for each in test["answers"]] and test["already"] is None
