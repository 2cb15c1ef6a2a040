"""Drop a rule or a body literal of the chapters, and see whether a ruling fails: `make mutants`.

The rulings run once, and their questions are recorded. A mutant answers again those in which its rule derives something
else, and the rulings whose replies changed are run in full. It is caught only if one of them then stops passing.
"""

import argparse
import gc
import multiprocessing
import os
import random
import re
import resource
import signal
import sys
from collections import Counter, defaultdict
from itertools import chain, islice, zip_longest
from typing import NamedTuple

import mutating

from riftlogic.base import resources
from riftlogic.checking import suite
from riftlogic.checking.plans import Run
from riftlogic.rulebase import loading
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver
from riftlogic.solver.query import Query

# Most mutants are caught by a few scenarios, so only the rest meet the others.
SHARES = (0, 0.1, 1)
RUNAWAY_SECONDS, RUNAWAY_BYTES = 10, 6 << 30

NEVER_DIFFERS, SAME_REPLIES, STILL_PASS, RUNS_AWAY, FAILS = range(5)
FINDINGS = {
    NEVER_DIFFERS: "no scenario reaches a position where it matters",
    SAME_REPLIES: "it changes no reply",
    STILL_PASS: "it changes replies, but every scenario still passes",
}


class Asked(NamedTuple):
    """A question of the unchanged rules' runs."""

    query: Query
    reply: tuple
    runs: set
    mutants: set  # those whose rule derives something else in it


class Mutated:
    """A solver with one mutant turned on. The process dies if grounding runs away."""

    def __init__(self, program, number, record):
        self._solver, self._number, self._record = BatchSolver(program), number, record

    def solve(self, queries):
        signal.setitimer(signal.ITIMER_VIRTUAL, RUNAWAY_SECONDS)
        recorded = filter(None, map(self._record.get, queries))
        known = {each.query: each.reply for each in recorded if self._number not in each.mutants}
        fresh = [query for query in queries if query not in known]
        known.update(zip(fresh, self._solver.solve(extended(fresh, f"mutant({self._number})")), strict=True))
        return [known[query] for query in queries]


def extended(queries, atom):
    return [Query(query.facts, (*query.question, atom)) for query in queries]


def spread(function, items):
    """`map` on all cores. The function is inherited by the workers, and need not be picklable."""
    spread.function = function
    gc.freeze()
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(call_spread, items, 1)


def call_spread(item):
    return spread.function(item)


def passes(results):
    return not results.problems and all(test.status == "passed" for test in results.tests)


def recorded(runs, share, program):
    """Each question of some runs with its reply, the runs that asked it, and the mutants that could differ in it."""
    replies, askers = {}, defaultdict(set)

    def listening(at):
        job, answers = runs[at].job(), None
        try:
            while True:
                queries = job.send(answers)
                answers = yield queries
                replies.update(zip(queries, answers, strict=True))
                for query in queries:
                    askers[query].add(at)
        except StopIteration as finished:
            if not passes(finished.value):
                raise RuntimeError(f"“{runs[at].scenario.title}” does not pass as the rules are") from None

    jobs.run(jobs.together(map(listening, share)), BatchSolver(loading.load().program))
    probed = BatchSolver(program).solve(extended(replies, "probing"))
    differing = ({int(atom[8:-1]) for atom in reply if atom.startswith("differs(")} for reply in probed)
    return [Asked(query, replies[query], askers[query], some) for query, some in zip(replies, differing, strict=True)]


def varied(items, kind):
    """The items in a seeded order that takes one of each kind in turn."""
    groups = defaultdict(list)
    for item in random.Random(0).sample(items, len(items)):
        groups[kind(item)].append(item)
    return [item for row in zip_longest(*groups.values()) for item in row if item]


def outline(atoms):
    return frozenset(re.match(r"\w+\(?\w*", atom)[0] for atom in atoms)


def doubling(items, size):
    items = iter(items)
    while some := list(islice(items, size)):
        yield some
        size = min(size * 2, 512)


def trial(solver, runs, asked, given):
    tried, kinds = set(), Counter()
    for some in doubling(varied(asked, lambda each: outline(each.reply))[: given.questions], 16):
        chosen = []
        for each, reply in zip(some, solver.solve([each.query for each in some]), strict=True):
            kind = outline(set(reply) ^ set(each.reply))
            if kind and not tried >= each.runs and kinds[kind] < given.reruns // 2 and len(tried) < given.reruns:
                kinds[kind] += 1
                chosen.append(min(each.runs - tried))
                tried.add(chosen[-1])
        for again in doubling(chosen, 1):
            deadline = jobs.Deadline(RUNAWAY_SECONDS + 2 * len(again))
            if not all(map(passes, jobs.run(jobs.together(runs[at].job() for at in again), solver, deadline))):
                return FAILS if deadline.left() > 0 else RUNS_AWAY
    return STILL_PASS if tried else SAME_REPLIES


def apart(function):
    """What a trial finds, in a process of its own. A game that falls apart or never ends fails its ruling too."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return status if status >= 0 else RUNS_AWAY
    status = FAILS
    try:
        resource.setrlimit(resource.RLIMIT_AS, (RUNAWAY_BYTES, RUNAWAY_BYTES))
        status = function()
    finally:
        os._exit(status)


def findings(mutants, runs, rules, given):
    program = mutating.compiled(mutants, *rules)
    shares = [range(at, min(at + 50, len(runs))) for at in range(0, len(runs), 50)]
    record, asked = {}, defaultdict(list)
    for each in chain(*spread(lambda share: recorded(runs, share, program), shares)):
        record[each.query] = each
        for number in each.mutants:
            asked[number].append(each)

    def finding(number):
        own = mutating.alone(mutants[number], *rules) if mutating.needs_its_own(mutants[number]) else program
        return apart(lambda: trial(Mutated(own, number, record), runs, asked[number], given))

    return {mutants[number]: found for number, found in zip(asked, spread(finding, [*asked]), strict=True)}


def judged(sample, runs, given):
    found, rules = dict.fromkeys(sample, NEVER_DIFFERS), loading.read()
    runs = random.Random(0).sample(runs, len(runs))
    ends = [round(share * len(runs)) for share in SHARES] if len(runs) > 200 else [0, len(runs)]
    for start, end in zip(ends, ends[1:], strict=False):
        left = [mutant for mutant in sample if found[mutant] in FINDINGS]
        print(f"{len(left)} mutants meet {end - start} scenarios.", file=sys.stderr, flush=True)
        for mutant, finding in findings(left, runs[start:end], rules, given).items():
            found[mutant] = max(found[mutant], finding)
    return found


def options():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--sample", type=int, default=300)
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument(
        "--of", default="", metavar="TEXT", help="only mutants with this in their line of the report"
    )
    arguments.add_argument("--questions", type=int, default=1500, help="the most that a mutant answers in a round")
    arguments.add_argument("--reruns", type=int, default=80, help="the most scenarios that it runs in a round")
    arguments.add_argument("paths", nargs="*", default=[resources.RULINGS])
    return arguments.parse_args()


def runs_of(paths):
    parts, _ = suite.planned(paths, suite.Options())
    return [part for part in parts if isinstance(part, Run) and part.law == loading.PLAIN]


def main():
    given = options()
    runs = runs_of(given.paths)
    drawn = sorted((each for each in mutating.every() if given.of in str(each)), key=lambda each: each.lot(given.seed))
    sample, harmless = list(islice(filter(mutating.Mutant.is_safe, drawn), given.sample)), mutating.equivalent()
    found = judged([mutant for mutant in sample if mutant.name not in harmless], runs, given)
    for finding, why in FINDINGS.items():
        if unnoticed := sorted(str(mutant) for mutant in found if found[mutant] == finding):
            print(f"Unnoticed, since {why}:", *unnoticed, sep="\n  ")
    counts = Counter(found.values())
    caught = counts[FAILS] + counts[RUNS_AWAY]
    print(f"{caught} of {len(sample)} mutants were caught by {len(runs):,} scenarios", end=" ")
    print(f"({counts[RUNS_AWAY]} by running out of time or memory).")
    print(f"Leaving out the {len(sample) - len(found)} that equivalent.txt lists, that is {caught} of {len(found)}.")


if __name__ == "__main__":
    main()
