"""Exports of invented cards in each format, and the pool tool."""

import json
from pathlib import Path

import openpyxl
import pytest
from support import cli

import riftlogic
from riftlogic import Source
from riftlogic.cardpool import exports, pool, printings, symbols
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
RAW = {
    "name": "Reef Crab",
    "publicCode": "ZZZ-001/100",
    "set": {"label": "Card Set", "value": {"id": "ZZZ", "label": "Reefs"}},
    "cardType": {"label": "Card Type", "type": [{"id": "unit", "label": "Unit"}]},
    "domain": {"label": "Domain", "values": [{"id": "calm", "label": "Calm"}]},
    "energy": {"label": "Energy", "value": {"id": 3, "label": "3"}},
    "might": {"label": "Might", "value": {"id": 4, "label": "4"}},
    "tags": {"label": "Tags", "tags": ["Crab", "Ionia"]},
    "text": {"label": "Ability", "richText": {"type": "html", "body": HTML}},
}
SECOND_LINE = PLAIN.splitlines()[1]


def row(fourth: object, text: str) -> str:
    return f'Reef Crab,Unit,3,{fourth},4,Calm,"Crab, Ionia","{text}"\n'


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
    "pages.json": json.dumps([{"items": [], "page": 1}, {"items": [NESTED], "page": 2}]),
    "raw.json": json.dumps({"pageProps": {"page": {"blades": [{"type": "header"}, {"cards": {"items": [RAW]}}]}}}),
    "headers.csv": "Name,Type,Cost (Energy),Cost (Power),Might,Domain(s),Tag(s),Rules Text\n" + row(0, PLAIN),
    "keywords.csv": "Name,Type,Energy,Keywords,Might,Domain,Tags,Text\n" + row("Tank", SECOND_LINE),
    "index.csv": "Name,Type,Energy,Keywords,Might,Domain,Tags,Text\n" + row("Tank", PLAIN),
    "two-texts.csv": "Name,Type,Energy,Ability 1,Might,Domain,Tags,Card Text\n" + row("[Tank]", SECOND_LINE),
    "effect.csv": "Name,Type,Energy,Ability,Might,Domain,Tags,Effect\n" + row("[Tank]", SECOND_LINE),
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
        ("a.csv", "Name,Type,Mana,Text\nA,Spell,3,Draw 1.", "no column for this card's cost"),
        ("a.txt", "Dear reader", "No card was found"),
    ],
)
def test_a_file_that_is_no_export_is_bad_input(name: str, text: str, message: str) -> None:
    report = riftlogic.check(Source("a.rift", 'scenario "a"\n  expect turn A'), cards=Source(name, text), cache=False)
    assert (report.exit_status, report.tests) == (2, ())
    assert message in report.problems[0].message


def test_every_column_that_is_not_used_is_named(write) -> None:
    sheet = write("Name,Type,Energy,Pips,Text,,Notes\nSpark,Spell,1,2,Draw 1.,stray,\n", "set.csv")
    with pytest.warns(UserWarning, match='not used: "Pips", number 6 and "Notes"'):
        assert riftlogic.card(sheet, cache=False).exit_status == 0
    for _ in range(2):  # the second time, the cards are remembered
        assert '"Pips"' in cli("cards", "--cards", sheet).err


@pytest.mark.parametrize(
    ("keywords", "text"), [("Tank", "Other friendly units have [Tank]."), ("Assault 2", "[Assault]")]
)
def test_keywords_that_the_text_leaves_in_doubt_are_not_guessed_at(keywords: str, text: str) -> None:
    sheet = Source("a.csv", "Name,Type,Energy,Keywords,Might,Domain,Tags,Text\n" + row(keywords, text))
    assert "Keywords" in riftlogic.card(sheet, cache=False).cards[0].cause


def test_a_workbook_is_read_with_all_its_worksheets(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    book.active.append(["To do: name the set"])
    for title, rows in {
        "Cards": [
            ["Reef Crab", "Unit", 3, 4.0, "Calm", "Crab\nIonia", PLAIN],
            ["Spawn", "Spell", 1, None, None, None, "Play a 1 [Might] Fry unit token."],
        ],
        "Tokens": [["Fry", "Token Unit", None, 1, None, None, None]],
    }.items():
        sheet = book.create_sheet(title)
        for each in [["Name", "Type", "Cost\n(Energy)", "Might", "Domain", "Tags", "Text"], *rows]:
            sheet.append(each)
    book.save(path := tmp_path / "set.xlsx")
    with pytest.warns(UserWarning, match=r"set.xlsx\[Sheet\]: This worksheet was not used"):
        report = riftlogic.card(path, cache=False)
    assert [(card.name, card.modelled) for card in report.cards] == [
        ("Reef Crab", True),
        ("Spawn", True),
        ("Fry", True),
    ]
    assert report.cards[0].facts == riftlogic.card(export({})).cards[0].facts


def test_nothing_of_a_worksheet_is_lost_in_silence(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    sheet = book.active
    for each in [
        ["Name", "Type", "Energy", "Might", "Text"],
        ["Aa", "Unit", 1, 2, "[Tank]"],
        ["Bb", "Unit", 1, 2],
        ["Cc", "Unit", 1, 2, '="[Tank]"'],
        ["Name", "Type", "Might", "Energy", "Text"],
        ["Dd", "Unit", 5, 1, "[Ganking]"],
    ]:
        sheet.append(each)
    sheet.merge_cells("E2:E3")
    sheet["E6"].font = openpyxl.styles.Font(strike=True)
    book.save(path := tmp_path / "set.xlsx")
    with pytest.warns(UserWarning, match="Struck-through text was read like the rest, in E6"):
        _, merged, formula, swapped = riftlogic.card(path, cache=False).cards
    assert "Keywords: Tank." in merged.english
    assert not formula.modelled
    assert "costs 1 Energy and 0 Power; 5 Might" in swapped.english[0]


def test_a_text_that_spills_into_an_unused_column_is_not_cut_short() -> None:
    sheet = Source("a.csv", "Name,Type,Energy,Text,Notes\nSift,Spell,1,Draw 1, then discard 1.")
    with pytest.warns(UserWarning, match="Notes"):
        assert "run on into the next column" in riftlogic.card(sheet, cache=False).cards[0].cause


def test_what_is_no_workbook_is_bad_input(write) -> None:
    (problem,) = riftlogic.card(write(CSV, "set.xlsx")).problems
    assert "cannot be read as an .xlsx workbook" in problem.message


@pytest.mark.parametrize(
    ("change", "kept"),
    [({}, True), ({"name": "Facebreaker (Ultimate)"}, True), ({"energy": 1}, False), ({"text": "Draw 9."}, False)],
)
def test_a_printing_keeps_the_shipped_facts_and_a_changed_card_does_not(monkeypatch, change, kept) -> None:
    wording = "Wobble two units. (A reminder.)"
    monkeypatch.setattr(printings, "_shipped_marks", lambda: {"facebreaker": {printings.mark("wobble two units")}})
    record = {"name": "Facebreaker", "type": "Spell", "energy": 2, "domains": ["Order"], "text": wording} | change
    cards = riftlogic.cards(cards=Source("a.json", json.dumps([record])), cache=False)
    assert len(cards) == len(riftlogic.cards())
    assert any(card.id == "facebreaker" for card in cards) == kept


def test_every_printed_card_has_a_mark() -> None:
    assert {card.id for card in riftlogic.cards()} == printings._shipped_marks().keys()


def test_a_collector_code_is_a_name_and_follows_an_erratum() -> None:
    assert riftlogic.card("OGN-169").cards[0].name == "Gust"
    text = 'card "Gust"\n type Spell\n text "Draw 2."\nscenario "a"\n A hand: OGN-169\n A plays OGN-169\n resolve\n'
    assert riftlogic.check(Source("a.rift", text + " expect A hand 2\n"), cache=False).exit_status == 0


def test_the_list_of_cards_says_why_one_is_not_modelled() -> None:
    causes = {card["name"]: card["cause"] for card in cli("cards", "--json").json()["cards"] if not card["modelled"]}
    assert list(causes) == ["Gemhand Hunter"] and "stray word" in causes["Gemhand Hunter"]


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
