"""Card text that is written from facts reads back as those facts."""

from itertools import product

import pytest
from support import cli

import riftlogic
from riftlogic import Source
from riftlogic.base.terms import functor
from riftlogic.cardpool import texts
from riftlogic.cardpool.facts import FRAME, values
from riftlogic.cardtext.reader import read_text
from riftlogic.cardwriter.cards import write
from riftlogic.rulebase import loading

OPENINGS = [
    "When you play me,",
    "When another friendly unit dies,",
    "When you discard a gear, you may pay [1] to",
    "At the end of your turn, if you have 3 or more XP,",
    "[2][Fury], [E]:",
    "[Legion] — When I attack,",
]
VERBS = ["kill {}", "give {} -2 [Might] this turn", "deal damage equal to your points to {}", "move {} to its base"]
OBJECTS = [
    "an enemy unit at a battlefield",
    "up to two stunned units",
    "all enemy units with 2 [Might] or less",
    "a unit with [Tank]",
]


@pytest.fixture(scope="module")
def tables():
    return loading.load().tables


@pytest.fixture(scope="module")
def words(tables):
    return texts.lexicon(tables)


def written(kind, text, words):
    facts = read_text("c", "Probe", [kind], text, "", words)
    again = write("c", "Probe", [kind], facts, words)
    assert again, text
    assert {*read_text("c", "Probe", [kind], "\n".join(again.text), "", words)} == {*facts}
    return " ".join(again.text)


def test_any_opening_goes_with_any_verb_and_any_object_and_back(words):
    made = {
        written("unit", f"{opening} {verb.format(what)}.", words)
        for opening, verb, what in product(OPENINGS, VERBS, OBJECTS)
    }
    assert len(made) == len(OPENINGS) * len(VERBS) * len(OBJECTS)


@pytest.mark.parametrize(
    "text",
    [
        "When I attack, you may pay [Fury] to ready me, then give me [Ganking] this turn.",
        "When I hold, play a 3 [Might] Sprite unit token with [Temporary].",
        "When I move, choose a friendly unit. Buff it. If it was already buffed, draw 1.",
        "When I hold, if you have 3 or more XP, ready me, then draw 1.",
        "Spells that choose a unit here cost [1] more.",
        "Units that are alone have [Assault].",
    ],
)
def test_what_a_person_needs_to_read_it_rightly_is_kept(text, words):
    assert written("unit", text, words) == text


def test_a_reading_starts_with_the_text():
    card = 'card "Probe"\n type Unit\n might 2\n text "Each time I defend, an enemy unit gets -1 [Might] this turn."\n'
    (reading,) = riftlogic.card(Source("a.rift", card), cache=False).cards
    assert reading.text == ("When I defend, give an enemy unit -1 [Might] this turn.",)


@pytest.mark.long
def test_the_blocks_of_the_pool_read_back_as_its_facts(tables, words, write):
    printed = cli("cards", "--blocks")
    assert printed.status == 0
    loaded = riftlogic.card(write(printed.out), cache=False)
    assert not loaded.problems
    assert len(loaded.cards) >= 0.92 * sum(card.set != "CUSTOM" for card in riftlogic.cards())

    for card in tables.cards.values():
        if text := texts.text_of(card, tables, words):
            facts = tables.facts(card.id)
            again = read_text(
                card.id, card.name, values(facts, "type"), "\n".join(text.text), "\n".join(text.effect), words
            )
            assert {*again} == {fact for fact in facts if functor(fact) not in FRAME}, card.name
