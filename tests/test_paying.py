"""What `legal` and the search make of payments. The rules themselves are tried in rulings/rulebook/edges/."""

import pytest
from support import check, only_test, statuses

import riftlogic
from riftlogic import Source
from riftlogic.checking.runner import Runner

TRIGGER = """\
scenario "a trigger's cost"
  A base: unit Raider 5
  B at Left: "Draven, Vanquisher"
  B base: Gold
  B pool: 0 energy
  A moves Raider to Left
"""

FLOATING = """\
scenario "floating"
  A hand: "Punch First", Cleave
  A base: unit Pal 1
  A runes: 2 Body
  A plays "Punch First" targeting Pal
  resolve
"""

PLAYED_BY_EFFECT = """\
scenario "played by an effect"
  A hand: "Fizz, Trickster"
  A trash: "Hextech Ray"
  A base: Gold
  A pool: 3 energy, 1 Chaos
  {runes}
  B at Left: unit Guard 3
  A plays Fizz
  A accepts
  resolve
"""


def listing(text):
    return only_test(riftlogic.legal(Source("paying", text), cache=False)).listing


def test_a_waiting_payment_lists_what_can_be_added():
    assert set(listing(TRIGGER).legal) == {"B declines", "B activates Gold"}
    assert set(listing(TRIGGER + "B activates Gold").legal) == {"B declines", "B accepts"}


def test_a_card_that_an_effect_plays_lists_the_gold_whether_or_not_it_is_needed():
    assert set(listing(PLAYED_BY_EFFECT.format(runes="")).legal) == {"A declines", "A activates Gold"}
    spare = listing(PLAYED_BY_EFFECT.format(runes="A runes: 1 Fury"))
    assert set(spare.legal) == {"A passes", "A activates Gold"}
    assert any("add to the payment" in note for note in spare.notes)


def test_what_needs_floating_energy_is_listed_with_a_note():
    found = listing(FLOATING)
    assert "A plays Cleave targeting Pal" in found.legal
    assert "`A plays Cleave targeting Pal` is legal if an earlier cost was paid another way." in found.notes


@pytest.mark.parametrize("claim", ["A cannot play Cleave", "never Pal has Assault within 1"])
def test_nothing_is_ruled_out_that_another_way_of_paying_allows(claim):
    test = only_test(check(f"{FLOATING}expect {claim}"))
    assert test.status == "failed"
    assert "paid another way" in test.message


def test_each_of_two_flows_is_listed():
    text = 'scenario "s"\nA base: "Kennen, Storm of Shuriken"\nA trash: "Dredge Up"\n'
    text += "A moves Kennen to Left\nfinish showdown\n"
    assert [line for line in listing(text).legal if "Dredge" in line] == [
        'A plays "Dredge Up" from trash with alternate Flow',
        'A plays "Dredge Up" from trash with Flow',
    ]


TABLES = {
    'A hand: "Punch First", Cleave\nA base: unit Pal 1\nA runes: 2 Body': {
        "possible Pal has Assault and Pal might 6 within 2": True,
        "possible Pal has Assault and Pal might 6 within 1": False,
    },
    'A hand: "Hextech Ray"\nA base: "Seal of Rage", Gold\nA runes: 1 Calm\nB at Left: unit Guard 3': {
        "possible Guard in trash and Gold in base within 2": True,
        "possible Guard in trash within 1": False,
    },
    'turn B\nA at Left: "Draven, Vanquisher"\nA hand: Cleave\nA runes: 1 Calm\nA base: Gold\nB base: unit Raider 5\n'
    "B moves Raider to Left": {
        "possible Draven has Assault and Draven might 6 within 1": True,
        "possible Draven might 6 and Gold is ready within 1": False,
    },
}


@pytest.mark.parametrize(
    "table",
    [pytest.param(table, marks=[] if "Seal" in table else [pytest.mark.long]) for table in TABLES],
    ids=["runes", "a Seal and Gold", "a trigger's cost"],
)
def test_the_search_finds_what_plain_enumeration_finds(table, monkeypatch):
    text = f'scenario "s"\n{table}\n' + "".join(f"case q{at}\nexpect {each}\n" for at, each in enumerate(TABLES[table]))
    reduced = [test.searches[0] for test in check(text).tests]
    assert [each.found for each in reduced] == list(TABLES[table].values())
    assert statuses(check(reduced[0].witness)) == ["passed"]
    assert "# This holds in one of the ways" not in reduced[0].witness
    seer = Runner.seer
    monkeypatch.setattr(Runner, "seer", lambda self, state: seer(self, state, reduced=False))
    assert [test.searches[0].found for test in check(text).tests] == list(TABLES[table].values())


def test_explore_adds_only_the_outcomes_that_another_way_of_paying_opens():
    def boards(text):
        (found,) = riftlogic.explore(Source("paying", text), within=2).tests
        assert set(statuses(check("".join(outcome.witness for outcome in found.outcomes)))) == {"passed"}
        return ["\n".join(outcome.board) for outcome in found.outcomes]

    text = FLOATING.replace("Cleave", '"En Garde"').removesuffix("  resolve\n")
    assert ["En Garde" in board.partition("trash")[2] for board in boards(text)] == [False, True]
    assert len(boards(text.replace(', "En Garde"', ""))) == 1


def refusals(text):
    listed = only_test(riftlogic.legal(Source("paying", text), why=True, cache=False)).listing
    return {each.action: each.reasons for each in listed.refused}


def test_what_another_way_of_paying_allows_is_not_listed_as_refused():
    assert not [line for line in refusals(FLOATING) if "Cleave" in line]


def test_a_waiting_payment_is_the_reason_and_only_what_can_add_now_is_hinted_at():
    found = refusals(TRIGGER.replace("B base: Gold", 'B base: Gold, "Malzahar, Fanatic"\n  B hand: Discipline'))
    assert "needs-priority" in [reason.name for reason in found["B plays Discipline"]]
    hints = [fact for reason in found["B accepts"] for fact in reason.facts if "could add" in fact]
    assert [hint.split()[0] for hint in hints] == ["Gold"]
