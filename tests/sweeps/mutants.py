"""Drop a rule or a body literal of the chapters, and see whether a ruling fails: `make mutants`.

The rulings run once, and their questions are recorded. A mutant answers again those in which its rule derives something
else, and the rulings whose replies changed are run in full. It is caught only if one of them then stops passing.
"""

import argparse
import gc
import multiprocessing
import os
import random
import resource
import signal
import sys
from collections import Counter, defaultdict
from itertools import islice, zip_longest

import mutating

from riftlogic.base import resources
from riftlogic.checking import suite
from riftlogic.checking.plans import Run
from riftlogic.rulebase import loading
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver
from riftlogic.solver.query import Query

# Most mutants are caught by a few scenarios, so only the rest meet the others.
SHARES = (0, 0.03, 0.2, 1)
RUNAWAY_SECONDS, RUNAWAY_BYTES = 15, 6 << 30

NEVER_DIFFERS, SAME_REPLIES, STILL_PASS, RUNS_AWAY, FAILS = range(5)
FINDINGS = {
    NEVER_DIFFERS: "no scenario reaches a position where it matters",
    SAME_REPLIES: "it changes no reply",
    STILL_PASS: "it changes replies, but every scenario still passes",
}


class Mutated:
    """A solver with one mutant turned on. The process dies if grounding runs away."""

    def __init__(self, program, number):
        self._solver, self._switch = BatchSolver(program), f"mutant({number})"

    def solve(self, queries):
        signal.setitimer(signal.ITIMER_VIRTUAL, RUNAWAY_SECONDS)
        return self._solver.solve([Query(query.facts, (*query.question, self._switch)) for query in queries])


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
    probed = BatchSolver(program).solve([Query(query.facts, (*query.question, "probing")) for query in replies])
    differing = ([int(atom[8:-1]) for atom in reply if atom.startswith("differs(")] for reply in probed)
    return [
        (query, replies[query], askers[query], some) for query, some in zip(replies, differing, strict=True) if some
    ]


def doubling(items, size):
    items = iter(items)
    while some := list(islice(items, size)):
        yield some
        size = min(size * 2, 512)


def trial(solver, runs, asked, given):
    by_run = defaultdict(list)
    for row in random.Random(0).sample(asked, len(asked)):
        by_run[min(row[2])].append(row)
    evenly = (row for rows in zip_longest(*by_run.values()) for row in rows if row)
    tried = set()
    for rows in doubling(islice(evenly, given.questions), 16):
        replies = solver.solve([row[0] for row in rows])
        changed = {at for row, reply in zip(rows, replies, strict=True) if reply != row[1] for at in row[2]}
        for some in doubling(sorted(changed - tried)[: given.reruns - len(tried)], 2):
            tried.update(some)
            deadline = jobs.Deadline(RUNAWAY_SECONDS + 2 * len(some))
            if not all(map(passes, jobs.run(jobs.together(runs[at].job() for at in some), solver, deadline))):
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
    asked = defaultdict(list)
    for rows in spread(lambda share: recorded(runs, share, program), shares):
        for row in rows:
            for number in row[3]:
                asked[number].append(row)
    found = spread(lambda number: apart(lambda: trial(Mutated(program, number), runs, asked[number], given)), [*asked])
    return {mutants[number]: finding for number, finding in zip(asked, found, strict=True)}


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
    arguments.add_argument("--reruns", type=int, default=60, help="the most scenarios that it runs in a round")
    arguments.add_argument("paths", nargs="*", default=[resources.RULINGS])
    return arguments.parse_args()


def runs_of(paths):
    parts, _ = suite.planned(paths, suite.Options())
    return [part for part in parts if isinstance(part, Run) and part.law == loading.PLAIN]


def main():
    given = options()
    runs = runs_of(given.paths)
    drawn = sorted((each for each in mutating.every() if given.of in str(each)), key=lambda each: each.lot(given.seed))
    found = judged(list(islice(filter(mutating.Mutant.is_safe, drawn), given.sample)), runs, given)
    for finding, why in FINDINGS.items():
        if unnoticed := sorted(str(mutant) for mutant in found if found[mutant] == finding):
            print(f"Unnoticed, since {why}:", *unnoticed, sep="\n  ")
    counts = Counter(found.values())
    print(f"{counts[FAILS] + counts[RUNS_AWAY]} of {len(found)} mutants were caught by {len(runs):,} scenarios", end="")
    print(f" ({counts[RUNS_AWAY]} by running out of time or memory).")


if __name__ == "__main__":
    main()
