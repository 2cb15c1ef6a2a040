"""Whole games of random play from legal random decks, holding the invariants: `make games`.

Loading rules costs more than using them, so the games of a batch share their decks and differ in their shuffles.
"""

import argparse
import multiprocessing
import sys
import time
from collections import Counter
from functools import partial
from itertools import count

import random_games
import whole_games

from riftlogic.search.depth_first import kind_of
from riftlogic.solver import jobs

MODES = [("duel", 2), ("2v2", 4), ("duel", 2), ("ffa3", 3), ("duel", 2), ("ffa4", 4)]
ROUNDS_BETWEEN_REPORTS = 500


def batch(given, seed):
    mode, players = MODES[seed % len(MODES)]
    lists = whole_games.decklists(seed, players)
    games = [whole_games.Game(lists, seed * given.batch + number, mode) for number in range(given.batch)]
    unstarted, rounds = iter(games), count(1)

    def more(_running):
        if next(rounds) % ROUNDS_BETWEEN_REPORTS == 0:
            made = sum(game.decisions for game in games)
            ends = dict(Counter(game.end for game in games))
            print(f"  batch {seed}: {made:,} decisions, {time.process_time():.0f} s: {ends}", file=sys.stderr)
        return [game.play(given.cut_off) for game in unstarted]

    jobs.run(jobs.replenished(more, kind_of), random_games.solver())
    return [(game.decisions, game.end) for game in games]


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--decisions", type=int, default=100_000, help="stop after the batch that reaches this")
    arguments.add_argument("--seed", type=int, default=0, help="of the first batch")
    arguments.add_argument("--batch", type=int, default=48, help="games at once")
    arguments.add_argument("--cut-off", type=int, default=whole_games.MOST_DECISIONS, help="decisions in one game")
    arguments.add_argument("--jobs", type=int)
    given, started = arguments.parse_args(), time.monotonic()
    decisions, ends = 0, Counter()
    seeds = range(given.seed, given.seed + given.decisions // given.batch + 1)
    with multiprocessing.get_context("fork").Pool(given.jobs, maxtasksperchild=1) as pool:
        for games in pool.imap(partial(batch, given), seeds):
            decisions += sum(made for made, _ in games)
            ends.update(end for _, end in games)
            print(f"{decisions:,} decisions after {time.monotonic() - started:.0f} s: {dict(ends)}", file=sys.stderr)
            if decisions >= given.decisions:
                break
    print(f"{decisions:,} decisions in {ends.total():,} games:")
    print(*(f"{games:6} {end}" for end, games in ends.most_common()), sep="\n")
    sys.exit(whole_games.BROKEN in ends)


if __name__ == "__main__":
    main()
