"""A proposal compiled on top of the shipped rules is the same program as one compiled from scratch."""

import random

import pytest

from riftlogic import Source
from riftlogic.base import terms
from riftlogic.rulebase import foreign, program, statements

INPUTS = {("holds", 1), ("asking", 0)}
OF_CARDS = [("keyword", 2), ("cost", 2)]
SHIPPED = """
reply(refused(Card, Rule)) :- asking, barred(Card, Rule).
reply(fast(Card)) :- asking, has(Card, quick).
has(Card, Word) :- holds(hand(Card)), keyword(Card, Word).
has(Card, Word) :- holds(given(Card, Word)).
has(Card, Word) :- holds(hand(Card)), common(Word).
barred(Card, too_slow) :- holds(closed), holds(hand(Card)), not has(Card, quick).
barred(Card, too_dear) :- holds(hand(Card)), cost(Card, N), N > 2.
barred(Card, too_dear) :- holds(hand(Card)), cost(Card, N), N < 0.
keyword(bolt, quick). keyword(ogre, heavy). keyword(ogre, imp). cost(bolt, 1). cost(ogre, 5).
"""
FACTS = ["closed", "night", "hand(bolt)", "hand(ogre)", "hand(imp)", "given(ogre,quick)", "given(bolt,heavy)"]


def rules_of(text):
    return statements.of_chapter(foreign.parse(Source("rules.lp", text), plain=True), "rules.lp")[0]


def slices(compiled):
    """The rules that are loaded for some seeded positions, and the facts of each that they read."""
    slicer, found = compiled.slicer, []
    for seed in range(60):
        facts = [terms.parse(fact) for fact in random.Random(seed).sample(FACTS, 1 + seed % 4)]
        mask = slicer.mask("asking")
        for fact in facts:
            mask |= slicer.mask(("holds", fact))
            for name in terms.parts(fact) & compiled.packs.keys():
                mask |= compiled.packs[name].mask
        ((rules, inputs),) = slicer.slices([mask])
        found.append((rules, [fact for fact in facts if slicer.mask(("holds", fact)) & inputs]))
    return found


@pytest.mark.parametrize(
    ("added", "dropped"),
    [
        pytest.param("barred(Card, at_night) :- holds(night), holds(hand(Card)).", "", id="reads a new fact"),
        pytest.param("barred(Card, too_heavy) :- has(Card, heavy).", "", id="reads a new word of a card"),
        pytest.param("common(quick) :- holds(night).", "", id="coins a word"),
        pytest.param("keyword(ogre, quick).", "", id="changes a card"),
        pytest.param("keyword(imp, quick).", "", id="brings in a card"),
        pytest.param("", "barred(Card, too_dear) :- holds(hand(Card)), cost(Card, N), N > 2.", id="drops a twin"),
        pytest.param("has(bolt, quick) :- holds(night).", "has(Card, Word) :- holds(given(Card, Word)).", id="swaps"),
        pytest.param("", "keyword(bolt, quick).", id="drops a fact"),
    ],
)
def test_only_the_change_is_compiled_and_the_program_is_the_same(added, dropped):
    shipped, changed = rules_of(SHIPPED), rules_of(SHIPPED.replace(dropped, "") + added)
    earlier = program.Earlier(program.compile_rules(shipped, INPUTS, OF_CARDS), shipped, OF_CARDS)
    amended = program.compile_rules(changed, INPUTS, OF_CARDS, earlier)
    whole = program.compile_rules(changed, INPUTS, OF_CARDS)
    assert (amended.rules, amended.reads) == (whole.rules, whole.reads)
    assert {name: (pack.facts, pack.mentions) for name, pack in amended.packs.items()} == {
        name: (pack.facts, pack.mentions) for name, pack in whole.packs.items()
    }
    assert slices(amended) == slices(whole)
    assert (amended.rules, slices(amended)) != (earlier.program.rules, slices(earlier.program))
