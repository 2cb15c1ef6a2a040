"""The checker, and the English that is made from a card's facts."""

import pytest

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.cardpool import checker, english, pool
from riftlogic.cardpool.facts import values, written
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Tables

SPARK = """type(c,spell) cost(c,2,0) keyword(c,action) spell(c,c(1)) target(c(1),1,unit) such_that(c(1),target(1),enemy)
quantity(c(1),target(1),0,2) effect(c(1),1,deal(3),target(1)) effect(c(1),2,draw(1),you) only_if(c(1),2,did(1))"""


def facts(text: str) -> list[Term]:
    return [terms.parse(fact) for fact in text.split()]


@pytest.fixture(scope="module")
def tables() -> Tables:
    return loading.load().tables


@pytest.fixture(scope="module")
def shipped() -> dict[str, list[Term]]:
    folder = pool.FOLDER / "cards"
    return pool.facts_in(path for path in folder.rglob("*.lp") if path.name not in ("cards.lp", "sets.lp"))


def test_every_shipped_card_passes_the_checker(tables: Tables, shipped: dict[str, list[Term]]) -> None:
    tokens = {token for token in tables.tokens if tables.cards[token].modelled}
    found = {card: checker.faults(card, shipped[card], tables, tokens) for card in shipped.keys() & tables.cards}
    assert {card: faults for card, faults in found.items() if faults} == {}


def test_every_shipped_card_is_listed_and_defined_once(tables: Tables, shipped: dict[str, list[Term]]) -> None:
    cards = {card: values(stated, "type") for card, stated in shipped.items() if values(stated, "type")}
    assert cards.keys() == {card.id for card in tables.cards.values() if card.modelled}
    assert [card for card, types in cards.items() if len(types) != len(set(types))] == []


def test_no_fact_of_a_shipped_card_is_missing_from_its_english(tables: Tables) -> None:
    for card in (card.id for card in tables.cards.values() if card.modelled):
        stated = tables.facts(card)
        whole = english.describe(card, stated, tables)
        assert not any("{" in line for line in whole), card
        for fact in stated:
            assert english.describe(card, [other for other in stated if other != fact], tables) != whole, fact


def test_a_card_reads_as_english(tables: Tables) -> None:
    assert checker.faults("c", facts(SPARK), tables, ()) == []
    lines = english.describe("c", facts(SPARK), tables)
    assert lines[:3] == ["Spell; costs 2 Energy and 0 Power.", "Keywords: Action.", "As it resolves:"]
    assert "0 to 2 of them" in lines[3]
    assert lines[4] == "  1. Deal 3 to target 1."
    assert lines[5].endswith(": you draw 1.")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("deal(3)", "tickle(3)", "no verb tickle(3)"),
        ("deal(3)", "deal(3,3)", "no verb deal(3, 3)"),
        ("deal(3)", "deal(enemy)", "no expression enemy"),
        ("deal(3)", "deal(99999)", "not a number up to"),
        ("deal(3),target(1)", "deal(3),target(2)", "target 2 is not defined"),
        ("deal(3)", "delay(c(2),this_turn)", "ability c(2) is not defined"),
        ("deal(3)", "play_token(gremlin,1)", "token gremlin is not modelled"),
        ("effect(c(1),1", "effect(c(1),3", "not numbered"),
        ("did(1)", "did(7)", "no instruction 7"),
        ("did(1)", "mode(1)", "no mode 1"),
        ("enemy", "status(sleepy)", "name `sleepy`"),
        ("action", "flying", "keyword flying"),
        ("spell(c,c(1))", "", "nothing uses the ability c(1)"),
        ("cost(c,", "cost(d,", "about another card"),
        ("type(c,spell)", "type(c,sorcery)", "name `sorcery`"),
    ],
)
def test_the_checker_finds(tables: Tables, old: str, new: str, fault: str) -> None:
    assert fault in " ".join(checker.faults("c", facts(SPARK.replace(old, new)), tables, ()))


def test_repeated_facts_are_pooled() -> None:
    stated = facts("type(c,unit) tag(c,a) tag(c,b) optional(c(1)) price(c(1),energy(1)) price(c(1),power(calm,1))")
    assert list(written(stated)) == [
        "type(c, unit). tag(c, (a; b)).",
        "optional(c(1)).",
        "price(c(1), (energy(1); power(calm, 1))).",
    ]
