"""The card vocabulary and the grammar stay general, and the words of release 1 are still understood."""

from collections import defaultdict

import pytest
from support import check, statuses

from riftlogic import Source
from riftlogic.base.terms import arguments, functor
from riftlogic.cardtext import parsing
from riftlogic.cardtext.reader import read_text
from riftlogic.cardtext.words import Lexicon
from riftlogic.rulebase import former, loading

# No printed card's facts have these. The first is what Weaponmaster does, and a user's card can reach the others.
WITHOUT_A_CARD = {("pay_equip_cost", 0), ("burn", 0), ("power_in", 3), ("stands_for_keyword", 3)}


@pytest.fixture(scope="module")
def tables():
    return loading.load().tables


def cards_by_word(tables):
    served = {(name, arity): set() for _, name, arity in tables.words}

    def note(term, kind, card):
        if word := tables.words.get((kind, functor(term), len(arguments(term)))):
            served[functor(term), len(arguments(term))].add(card)
            for part, part_kind in zip(arguments(term), word.kinds, strict=True):
                note(part, part_kind, card)

    for card in tables.cards:
        for fact in tables.facts(card):
            note(fact, "fact", card)
    return served


def test_few_words_serve_a_single_card(tables):
    by_count = defaultdict(set)
    for word, cards in cards_by_word(tables).items():
        by_count[len(cards)].add(word)
    assert by_count[0] == WITHOUT_A_CARD
    assert len(by_count[1]) <= 69


def test_no_former_word_is_still_in_use(tables):
    assert not {(name, arity) for _, name, arity in tables.words} & {*former.words()}


def test_a_proposal_in_the_words_of_release_1_still_works():
    proposal = Source(
        "old.lp",
        "ability(pouty_poro, pouty_poro(9)). passive(pouty_poro(9), me, cannot(be_chosen_by_enemies)).\n"
        "such_that(hextech_ray(1), target(1), might_at_most(3)).\n",
    )
    scenario = (
        'scenario "a"\n A hand: "Hextech Ray" as Ray\n B at Left: "Pouty Poro" as Poro, unit Large 4, unit Small 3\n'
        " expect A can play Ray targeting Small\n"
        " expect A cannot play Ray targeting Large\n"
        " expect A cannot play Ray targeting Poro\n"
    )
    assert statuses(check(scenario, changes=[proposal])) == ["passed"]
    assert statuses(check(scenario)) == ["failed"]


@pytest.mark.parametrize(
    "text",
    [
        "When I attack, you may pay [1] to move up to two enemy units with 2 [Might] or less to their base.",
        "While you have 3 or more XP, other friendly units here have +1 [Might] and [Tank].",
        "[1], Kill a friendly gear: Look at the top 3 cards of your Main Deck. Draw one of them and recycle the rest.",
    ],
)
def test_the_narrowed_parser_reads_as_the_whole_one_does(text, monkeypatch):
    def read():
        parsing._forest.cache_clear()
        return read_text("c", "Probe", ["unit"], text, "", Lexicon(frozenset(), {}, {}))

    narrowed = read()
    monkeypatch.setattr(parsing, "_narrowed", lambda kinds: parsing._parser().parser.parser)
    assert read() == narrowed
