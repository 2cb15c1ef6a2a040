"""Whole games of random play from legal random decks, holding the invariants: `make games`.

The games of one batch share their decks and differ in their shuffles, so that their questions load the same rules.
"""

import argparse
import multiprocessing
import sys
import time
from collections import Counter

import random_games
import whole_games

from riftlogic.solver import jobs

MODES = [("duel", 2)] * 13 + [("ffa3", 3), ("ffa4", 4), ("2v2", 4)]


def batch(seed, size):
    mode, players = MODES[seed % len(MODES)]
    lists = whole_games.decklists(seed, players)
    games = [whole_games.Game(lists, seed * size + number, mode) for number in range(size)]
    jobs.run(jobs.together(game.play() for game in games), random_games.solver())
    return [(game.decisions, "won" if game.won else game.cause or "cut off") for game in games]


def play(task):
    return batch(*task)


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--decisions", type=int, default=100_000, help="stop after the batch that reaches this")
    arguments.add_argument("--seed", type=int, default=0, help="of the first batch")
    arguments.add_argument("--batch", type=int, default=24, help="games at once")
    arguments.add_argument("--jobs", type=int)
    given, started = arguments.parse_args(), time.monotonic()
    decisions, ends = 0, Counter()
    tasks = [(seed, given.batch) for seed in range(given.seed, given.seed + given.decisions // given.batch + 1)]
    with multiprocessing.get_context("fork").Pool(given.jobs, maxtasksperchild=1) as pool:
        for games in pool.imap(play, tasks):
            decisions += sum(count for count, _ in games)
            ends.update(end for _, end in games)
            print(f"{decisions:,} decisions after {time.monotonic() - started:.0f} s: {dict(ends)}", file=sys.stderr)
            if decisions >= given.decisions:
                break
    print(f"{decisions:,} decisions in {ends.total():,} games held the invariants.")
    print(*(f"{count:6} {end}" for end, count in ends.most_common()), sep="\n")


if __name__ == "__main__":
    main()
