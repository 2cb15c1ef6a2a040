"""`which` against plain `expect possible`, for every card on each small table or on those that are named."""

import sys

from which_tables import TABLES, disagreements


def main():
    wrong = 0
    for name in sys.argv[1:] or TABLES:
        found = TABLES[name].which()
        differing = disagreements(TABLES[name], found)
        ruled_out = sum(len(group.cards) for group in found.ruled_out)
        print(f"{name}: {found.headline} {ruled_out:,} ruled out unplayed. They differ on {differing}.", flush=True)
        wrong += len(differing) + bool(found.already)
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
