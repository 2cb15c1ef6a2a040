"""Exports of invented cards in each format, and the pool tool."""

import json
from pathlib import Path

import pytest

import riftlogic
from riftlogic import Source
from riftlogic.cardpool import exports, pool, symbols
from riftlogic.cardpool.facts import values
from riftlogic.rulebase import loading

PLAIN = "[Tank] (Hit me first.)\n[1][Calm], [E]: Give me +2 [Might] this turn."
HTML = "<p>[Tank] (Hit me first.)<br />:rb_energy_1::rb_rune_calm:, :rb_exhaust:: Give me +2 :rb_might: this turn.</p>"
CAPITALS = "TANK (Hit me first.) [1] [calm], [tap]: Give me +2 [might] this turn."
WORDS = "[Tank] (Hit me first.)1 EnergyCalm, Exhaust: Give me +2 Might this turn."

CRAB = {"name": "Reef Crab", "set": "ZZZ", "type": "Unit", "domains": ["Calm"], "tags": ["Crab", "Ionia"]}
CRAB_ROW = {**CRAB, "supertype": None, "energy": 3, "power": 0, "might": 4, "text": PLAIN}
CSV = f'Card Name,Energy,Might,Domain,Card Type,Tags,Ability\nReef Crab,3,4,Calm,Unit,"Crab, Ionia","{WORDS}"\n'
NESTED = {
    "name": "Reef Crab (Alternate Art)",
    "attributes": {"energy": 3, "might": 4, "power": None},
    "classification": {"type": "Unit", "supertype": None, "domain": ["Calm"]},
    "text": {"rich": HTML, "plain": "run together"},
    "tags": ["Crab", "Ionia"],
}
EXPORTS = {
    "nested.json": json.dumps([NESTED]),
    "gallery.json": json.dumps(
        {"cards": [{**CRAB, "energy": "3", "might": "4", "power": None, "rulesText": "Alt text.", "abilityHtml": HTML}]}
    ),
    "indexed.json": json.dumps(
        {
            "names": ["name", "effect", "color", "cost", "type", "might", "tags"],
            "data": [["Reef Crab", CAPITALS, ["Calm"], "3", "Unit", "4", ["Crab", "Ionia"]]],
        }
    ),
    "plain.csv": CSV,
    "titled.csv": "My set,,\n\n" + CSV.replace("\n", "\n,,,\n\n").replace("\n", "\r\n") + "Total,3,4\n",
    "semicolons.csv": f"sep=;\nNAME;energy;MIGHT;domain;type;tags;TEXT\nReef Crab;3,0;4;CALM;unit;Crab, Ionia;{WORDS}",
    "tabs.txt": f'Name\tCost\tMight\tDomain\tType\tTags\tText\nReef Crab\t3\t4\tCalm\tUnit\tCrab, Ionia\t"{PLAIN}"',
}


def export(*rows: dict[str, object]) -> Source:
    return Source("cards.json", json.dumps([CRAB_ROW | row for row in rows]))


@pytest.mark.parametrize("name", EXPORTS)
def test_every_format_gives_the_same_card(name: str) -> None:
    (expected,) = riftlogic.card(export({}), cache=False).cards
    report = riftlogic.card(Source(name, EXPORTS[name]), cache=False)
    assert expected.modelled
    assert (report.problems, [card.facts for card in report.cards]) == ((), [expected.facts])


@pytest.mark.parametrize(
    "text", ["<p>Pick one —</p><ul><li>Draw 3.</li><li>Gain 9 XP.</li></ul>", "Pick one —Draw 3.Gain 9 XP."]
)
def test_modes_become_a_list(text: str) -> None:
    assert symbols.respell(text, [], ["calm"]) == "Pick one —\n- Draw 3.\n- Gain 9 XP."


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": "When I wobble, draw 1."}, "wobble"),
        ({"might": "lots"}, 'its might is "lots"'),
        ({"might": None}, "no Might"),
        ({"energy": ""}, "no Energy cost"),
        ({"type": "Sorcery"}, "not a card type"),
        ({"type": "Gear", "tags": ["Equipment"], "text": ""}, "leaves out the effect text"),
    ],
)
def test_a_bad_card_alone_is_not_modelled(row: dict[str, object], cause: str) -> None:
    scenarios = 'scenario "a"\n  A hand: "Reef Crab"\n  expect turn A\nscenario "b"\n  A hand: Odd\n  expect turn A\n'
    report = riftlogic.check(Source("a.rift", scenarios), cards=export({}, {"name": "Odd", **row}), cache=False)
    assert [test.status for test in report.tests] == ["passed", "undecided"]
    assert cause in report.tests[1].message


def test_a_reprint_is_one_card_and_a_contradiction_is_none() -> None:
    assert [card.modelled for card in riftlogic.card(export({}, {"set": "YYY"})).cards] == [True]
    assert [card.modelled for card in riftlogic.card(export({}, {"might": 5})).cards] == [False]


def test_a_legend_goes_by_champion_and_title() -> None:
    legend = export({"name": "Tide Caller", "type": "Legend", "tags": ["Marla"], "might": None, "text": ""})
    assert riftlogic.card("Tide Caller", cards=legend).cards[0].name == "Marla, Tide Caller"


def test_a_field_that_the_export_lacks_comes_from_the_printed_card() -> None:
    (card,) = riftlogic.card(Source("a.csv", "Name,Type,Energy,Text\nDefy,Spell,7,Draw 1.")).cards
    assert "costs 7 Energy and 1 Power; domains: Calm" in card.english[0]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '[{"name": "A",\n}]', "not valid JSON"),
        ("a.json", "[]", "No card was found"),
        ("a.json", "[3]", "Entry 1 is not a card"),
        ("a.json", '[{"name": "A", "type": "Spell"}]', "no `text`"),
        ("a.csv", "", "no header row"),
        ("a.csv", "Name,Type,Wording\nA,Spell,Draw 1.", "no column for the card's text"),
        ("a.csv", 'Name,Type,Text\nA,Spell,"Draw 1.\nB,Spell,Draw 2.', "quote left open"),
        ("a.csv", "Name,Type,Text\n,Spell,Draw 1.", "no card name"),
        ("a.txt", "Dear reader", "No card was found"),
    ],
)
def test_a_file_that_is_no_export_is_bad_input(name: str, text: str, message: str) -> None:
    report = riftlogic.check(Source("a.rift", 'scenario "a"\n  expect turn A'), cards=Source(name, text), cache=False)
    assert (report.exit_status, report.tests) == (2, ())
    assert message in report.problems[0].message


def test_the_pool_tool_writes_only_the_cards_that_it_should(tmp_path: Path) -> None:
    (tmp_path / "cards" / "written").mkdir(parents=True)
    (tmp_path / "tables").mkdir()
    (tmp_path / "cards" / "written" / "some.lp").write_text("type(by_hand, unit).")
    (tmp_path / "cards" / "not-modelled.txt").write_text("# A comment.\nMisread: it counts the wrong thing\n")
    (tmp_path / "cards" / "ogn.lp").write_text("% Kept.")
    tables = loading.load().tables
    rows = export({}, {"name": "By Hand"}, {"name": "Misread"}, {"name": "Unread", "text": "Wobble."})
    entries = pool.build(exports.read(rows, tables), tables, tmp_path)
    pool.write(entries, tables, tmp_path)

    generated = pool.facts_in([tmp_path / "cards" / "sets.lp"])
    assert list(generated) == ["reef_crab"]
    assert values(generated["reef_crab"], "tag") == ["crab", "ionia"]
    assert "Hit me first" not in (tmp_path / "cards" / "zzz.lp").read_text()
    assert (tmp_path / "cards" / "ogn.lp").read_text() == "% Kept."
    catalog = pool.facts_in([tmp_path / "tables" / "catalog.lp"])
    assert {"cleave", "reef_crab", "by_hand", "misread", "unread"} <= catalog.keys()
    assert [entry.card.name for entry in entries if entry.printed and entry.is_modelled] == ["Reef Crab", "By Hand"]
