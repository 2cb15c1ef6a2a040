"""Seeded random play with every modelled card. It exits 1 if a game breaks an invariant or a theorem."""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import random_games

from riftlogic.solver import jobs

GAMES_AT_ONCE = 25


def guarded(seed, hand):
    try:
        return (yield from random_games.play_with(hand, seed, 16))
    except Exception as error:
        print(f"With {', '.join(hand)}:", *traceback.format_exception_only(error), sep="\n", flush=True)
        return "BROKEN"


def play(games):
    return jobs.run(jobs.together(guarded(*game) for game in games), random_games.solver())


def main():
    games = list(enumerate(random_games.hands()))
    batches = [games[at : at + GAMES_AT_ONCE] for at in range(0, len(games), GAMES_AT_ONCE)]
    random_games.theorem_watch()  # compiled once, for all the workers
    with ProcessPoolExecutor() as pool:
        ends = Counter(end for batch in pool.map(play, batches) for end in batch)
    print(f"{len(games)} games with {sum(len(hand) for _, hand in games):,} cards:")
    for end, count in ends.most_common():
        print(f"{count:>6}  {end or 'played to the end'}")
    sys.exit("BROKEN" in ends)


if __name__ == "__main__":
    main()
