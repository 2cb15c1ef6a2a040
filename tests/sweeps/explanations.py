"""`legal --why`, `trace` and `facts` at every step of the shipped rulings and of random games.

It exits 1 if any of them fails. With a number N, it takes every Nth file and game.
"""

import sys
from multiprocessing import Pool

import explaining

from riftlogic.base.resources import RULINGS

GAMES, GAMES_AT_ONCE = 100, 10


def of_file(file):
    return explaining.rulings(str(file), file.read_text(encoding="utf-8"))


def main():
    stride = int(sys.argv[1]) if sys.argv[1:] else 1
    files = sorted(sorted(RULINGS.rglob("*.rift"))[::stride], key=lambda file: -file.stat().st_size)
    seeds = range(0, GAMES, stride)
    steps, failed = 0, 0
    with Pool(maxtasksperchild=8) as pool:
        games = pool.imap_unordered(
            explaining.games, [seeds[at : at + GAMES_AT_ONCE] for at in range(0, len(seeds), GAMES_AT_ONCE)]
        )
        for results in (games, pool.imap_unordered(of_file, files)):
            for count, faults in results:
                steps, failed = steps + count, failed + len(faults)
                for fault in faults:
                    print(fault, flush=True)
    print(f"{steps:,} steps of {len(files)} files and {len(seeds)} games; {failed} failed.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
