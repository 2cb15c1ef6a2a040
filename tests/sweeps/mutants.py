"""Drop a rule or a body literal of the chapters, and see whether a ruling fails: `make mutants`.

The rulings run once, and their questions are recorded. A mutant answers a sample of those whose slice holds its rule,
and the rulings whose replies changed are run again in full. Slices stay those of the unchanged rule, and not every
question is tried, so a mutant that is reported as unnoticed may yet be noticed; the reverse cannot happen.
"""

import argparse
import multiprocessing
import os
import random
from dataclasses import replace
from functools import partial

import clingo
from clingo import ast

from riftlogic.base import resources
from riftlogic.checking import suite
from riftlogic.checking.plans import Run
from riftlogic.rulebase import loading
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver

NOT_CHAPTERS = ("/explain/", "/cards/", "/editions/")
PROGRAM = loading.load().program
RUNS, ASKED = [], []


def mutants():
    """The number of a rule, what is dropped from it, and the text that is left."""
    for number, (text, place) in enumerate(zip(PROGRAM.rules, PROGRAM.places, strict=True)):
        if ":-" not in text or any(folder in place for folder in NOT_CHAPTERS):
            continue
        yield number, "the rule", ""
        parsed = []
        ast.parse_string(text, parsed.append)
        body = list(parsed[-1].body)
        for at, literal in enumerate(body):
            rest = body[:at] + body[at + 1 :]
            yield number, str(literal), str(parsed[-1].update(body=rest))


def is_safe(text):
    try:
        control = clingo.Control(logger=lambda *_: None)
        control.add(text)
        control.ground([("base", [])])
    except RuntimeError:
        return False
    return True


def recorded(share):
    """For some of the runs: each question, its reply, the run that asked it, and the rules in its slice."""
    solver, asked = BatchSolver(PROGRAM), {}

    def listening(at):
        job, replies = RUNS[at].job(), None
        try:
            while True:
                queries = job.send(replies)
                replies = yield queries
                asked.update({query: (reply, at) for query, reply in zip(queries, replies, strict=True)})
        except StopIteration:
            return

    jobs.run(jobs.together(map(listening, share)), solver)
    return [(query, *asked[query], need.rules) for query, need in zip(asked, solver.needs(list(asked)), strict=True)]


def is_noticed(mutant, questions, reruns):
    number, _, text = mutant
    solver = BatchSolver(replace(PROGRAM, rules=[*PROGRAM.rules[:number], text, *PROGRAM.rules[number + 1 :]]))
    reached = [row for row in ASKED if row[3] >> number & 1]
    rows = random.Random(number).sample(reached, min(questions, len(reached)))
    try:
        changed = [
            row[2] for row, reply in zip(rows, solver.solve([row[0] for row in rows]), strict=True) if reply != row[1]
        ]
        again = jobs.together(RUNS[at].job() for at in list(dict.fromkeys(changed))[:reruns])
        results = jobs.run(again, solver, jobs.Deadline(10))
    except Exception:  # the game fell apart, which a ruling would not survive
        return True
    return any(each.problems or any(test.status != "passed" for test in each.tests) for each in results)


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--sample", type=int, default=300)
    arguments.add_argument("--questions", type=int, default=120, help="how many are put to each mutant")
    arguments.add_argument("--reruns", type=int, default=4, help="how many scenarios are run again for each")
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("paths", nargs="*", default=[resources.RULINGS])
    given, cores = arguments.parse_args(), os.cpu_count()
    parts, _ = suite.planned(given.paths, suite.Options())
    RUNS.extend(part for part in parts if isinstance(part, Run) and part.law == loading.PLAIN)
    every = list(mutants())
    random.Random(given.seed).shuffle(every)
    sample = [each for _, each in zip(range(given.sample), (one for one in every if is_safe(one[2])), strict=False)]
    fork = multiprocessing.get_context("fork")
    with fork.Pool(cores) as pool:
        ASKED.extend(
            row for rows in pool.map(recorded, [range(at, len(RUNS), cores) for at in range(cores)]) for row in rows
        )
    with fork.Pool(cores) as pool:
        noticed = pool.map(partial(is_noticed, questions=given.questions, reruns=given.reruns), sample, 1)
    for (number, dropped, _), seen in zip(sample, noticed, strict=True):
        if not seen:
            print(f"unnoticed: {os.path.relpath(PROGRAM.places[number])} without {dropped}")
    print(f"{sum(noticed)} of {len(sample)} mutants were noticed by {len(RUNS)} scenarios.")


if __name__ == "__main__":
    main()
