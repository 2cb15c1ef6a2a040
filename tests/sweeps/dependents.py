"""Write rulings/dependents.json: `make dependents`.

A rule that no trace cites is taken out of the chapters, and the scenarios that look most like it are run. Those that
then stop passing rest on it. It lists the rules for which none was found, and fails if there is one.
"""

import argparse
import json
import math
import re
import signal
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import mutants

from riftlogic.base import resources, terms
from riftlogic.base.stems import stems
from riftlogic.regression import book, citations
from riftlogic.rulebase import groups, loading
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver

WANTED = 2


def without(name):
    """The program, less the rules and facts that are tagged with this name."""
    program = loading.load().program
    places = {
        f"{group.file}:{group.line + offset}"
        for group in groups.of_game(resources.FIRST_GAME)
        if name in group.tags
        for offset in range(group.text.count("\n") + 1)
    }
    packs = dict(program.packs)
    for rule in loading.read()[0]:
        is_its_fact = not rule.body and rule.head.arguments and rule.place.removeprefix(f"{resources.ROOT}/") in places
        if is_its_fact and (pack := packs.get(owner := terms.functor(terms.parse(rule.head.arguments[0])))):
            facts = {predicate: text.replace(f"{rule.head}.", "") for predicate, text in pack.facts.items()}
            packs[owner] = replace(pack, facts=facts)
    rules = ["" if place in places else rule for rule, place in zip(program.rules, program.places, strict=True)]
    return replace(program, rules=rules, packs=packs)


def key(run):
    return [Path(run.scenario.file).relative_to(resources.RULINGS).as_posix(), run.scenario.title]


class Likeness:
    """Ranks scenarios for a rule: those that name it as their source, then by the rare words that they share."""

    def __init__(self, runs):
        self._runs, self._tables = runs, loading.load().tables
        self._book = book.of(self._tables.accounted, self._tables)
        self._words = [self._words_of(run) for run in runs]
        counts = Counter(word for words in self._words for word in words)
        self._weights = {word: math.log(len(runs) / count) ** 2 for word, count in counts.items()}

    def _words_of(self, run):
        facts = (terms.show(fact) for card in run.prepared().setup.cards for fact in self._tables.facts(card.id))
        return set(stems(" ".join([*run.scenario.texts.values(), *facts])))

    def _sourced(self, run):
        numbers = re.findall(r"\b\d{3}(?:\.\w+)*", " ".join(run.scenario.sources))
        return {name for number in numbers if number in self._book for name in self._book[number].rules}

    def ranked(self, name, known):
        asp = " ".join(group.text for group in groups.of_game(resources.FIRST_GAME) if name in group.tags)
        said, implied = set(stems(f"{name} {self._tables.sentences[name]}")), set(stems(asp))

        def rank(at):
            run, words = self._runs[at], self._words[at]
            shared = sum(self._weights[word] * (3 if word in said else 1) for word in words & (said | implied))
            return key(run) not in known, name.replace("_", "-") not in self._sourced(run), -shared / len(words) ** 0.3

        return [self._runs[at] for at in sorted(range(len(self._runs)), key=rank)]


def failing(runs, program):
    """Those of the runs that stop passing. One that crashes or never ends stops passing too."""

    def trial(some):
        signal.setitimer(signal.ITIMER_VIRTUAL, mutants.RUNAWAY_SECONDS + len(some))
        results = jobs.run(jobs.together(run.job() for run in some), BatchSolver(program), jobs.Deadline(4 + len(some)))
        return mutants.STILL_PASS if all(map(mutants.passes, results)) else mutants.FAILS

    if mutants.apart(lambda: trial(runs)) == mutants.STILL_PASS:
        return
    if len(runs) == 1:
        yield runs[0]
    else:
        yield from failing(runs[: len(runs) // 2], program)
        yield from failing(runs[len(runs) // 2 :], program)


def dependents(name, ranked):
    program = without(name)
    for some in mutants.doubling(ranked, WANTED):
        if found := [key(run) for run, _ in zip(failing(some, program), range(WANTED), strict=False)]:
            return found
    return []


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--tries", type=int, default=30, help="the most scenarios that are run for one rule")
    arguments.add_argument("--missing", action="store_true", help="only the rules that the file has nothing for")
    given = arguments.parse_args()
    traced = {
        rule for ruling in citations.recorded() if ruling.file[:4] not in ("ucg/", "mtg/") for rule in ruling.rules
    }
    known = {name: sorted(map(list, each)) for name, each in citations.dependents().items()}
    found = {name: known.get(name, []) for name in loading.load().tables.sentences if name not in traced}
    names = [name for name in found if not (given.missing and found[name])]
    likeness = Likeness(
        [run for run in mutants.runs_of([resources.RULINGS]) if "within" not in str(run.scenario.texts)]
    )
    searched = mutants.spread(lambda name: dependents(name, likeness.ranked(name, found[name])[: given.tries]), names)
    found.update(zip(names, searched, strict=True))
    rows = (f" {json.dumps(name)}: {json.dumps(each)}" for name, each in sorted(found.items()) if each)
    citations.DEPENDENTS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    if missing := [name for name in found if not found[name]]:
        sys.exit(f"No scenario was found that rests on: {' '.join(missing)}")


if __name__ == "__main__":
    main()
