"""Does each word of the card vocabulary, and each directly written card, have a scenario that fails without it?

A word is taken away by renaming it in the facts of a scenario's cards, and a card by dropping its abilities.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache

from riftlogic.base import resources, terms
from riftlogic.checking.plans import Choice, Run, plan
from riftlogic.checking.runner import Purpose
from riftlogic.language import source
from riftlogic.rulebase import loading, program, statements
from riftlogic.scenario.vetting import prepare
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver

SCENARIOS_TRIED = 150
SECONDS = 5  # without a word, a choice may become too wide to finish, which does not count as failing
ABILITIES = ("ability", "spell", "effect_text", "keyword")


@cache
def scenarios():
    """Each shipped scenario with the cards in its set-up, those with the fewest cards first."""
    tables = loading.load().tables
    plans = [plan(source.read(path), Purpose.CHECK, Choice()) for path in source.find(resources.RULINGS)]
    runs = [part for each in plans for part in each.parts if isinstance(part, Run)]
    setups = (prepare(run.scenario, tables.with_cards(run.cards), False)[0].setup for run in runs)
    found = [
        (run, {card.id for card in setup.cards if not card.facts}) for run, setup in zip(runs, setups, strict=True)
    ]
    return sorted(found, key=lambda pair: len(pair[1]))


def is_word(term, word):
    return (terms.functor(term), len(terms.arguments(term))) == word


def without(term, word):
    if isinstance(term, tuple):
        term = (term[0], *(without(argument, word) for argument in term[1:]))
    if not is_word(term, word):
        return term
    if term == "for_good":  # any unknown duration never ends
        return "this_turn"
    return (f"no_{term[0]}", *term[1:]) if isinstance(term, tuple) else f"no_{term}"


@cache
def words_of(card):
    facts = loading.load().tables.facts(card)
    return {(terms.functor(part), len(terms.arguments(part))) for fact in facts for part in terms.walk(fact)}


def affected(subject, cards):
    """The cards of a scenario that change when a word, or a card's text, is taken away."""
    packs = loading.load().program.packs
    reach = {name for card in cards for name in packs[card].mentions}
    return {card for card in reach if (card == subject if isinstance(subject, str) else subject in words_of(card))}


def with_own_cards_changed(run, subject):
    """A word that no printed card uses is tried on a card that a scenario defines."""
    if isinstance(subject, str):
        return run
    cards = (replace(card, facts=tuple(without(fact, subject) for fact in card.facts)) for card in run.cards)
    return replace(run, cards=tuple(cards))


def uses(subject):
    changed = ((run, with_own_cards_changed(run, subject), affected(subject, cards)) for run, cards in scenarios())
    return [(other, cards) for run, other, cards in changed if cards or other.cards != run.cards]


def is_noticed(subject):
    base = loading.load()
    candidates = uses(subject)
    packs = dict(base.program.packs)
    for card in {card for _, changed in candidates[:SCENARIOS_TRIED] for card in changed}:
        facts = base.tables.facts(card)
        if isinstance(subject, str):
            facts = [fact for fact in facts if terms.functor(fact) not in ABILITIES]
        else:
            facts = [without(fact, subject) for fact in facts]
        packs[card] = program.make_pack(map(terms.show, facts), base.program.slicer, packs)
    solver = BatchSolver(replace(base.program, packs=packs))
    for run, _ in candidates[:SCENARIOS_TRIED]:
        deadline = jobs.Deadline(SECONDS)
        results = jobs.run(run.job(), solver, deadline)
        if deadline.left() > 0 and (results.problems or any(test.status != "passed" for test in results.tests)):
            return True
    return False


def is_used(subject):
    return bool(uses(subject))


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--quick", action="store_true", help="only look for a scenario that uses each")
    judge = is_used if arguments.parse_args().quick else is_noticed
    tables = loading.load().tables
    written = statements.read(sorted((resources.RULES / "riftbound" / "cards" / "written").glob("*.lp")))[0]
    cards = {rule.head.arguments[0] for rule in written if rule.head.name in ABILITIES and not rule.body}
    subjects = {
        "words": sorted({key[1:] for key in tables.words}),
        "written cards": sorted(cards & tables.cards.keys()),
    }
    scenarios()
    missed = []
    with ProcessPoolExecutor() as pool:
        for kind, each in subjects.items():
            idle = [
                subject for subject, bites in zip(each, pool.map(judge, each, chunksize=5), strict=True) if not bites
            ]
            names = [subject if isinstance(subject, str) else f"{subject[0]}/{subject[1]}" for subject in idle]
            print(f"{len(each) - len(idle)} of {len(each)} {kind} have one.", *names, flush=True)
            missed += idle
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
