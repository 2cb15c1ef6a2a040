"""The guided search against plain enumeration, on seeded small tables. It fails at the first that they differ on."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import pytest
import test_search


def tried(seed):
    tables = test_search.small_table(seed), test_search.duel(seed)
    return [found for table in tables for found in test_search.agree(table, pytest.MonkeyPatch())]


def main():
    with ProcessPoolExecutor() as pool:
        verdicts = Counter(each for found in pool.map(tried, range(1, 1 + int(sys.argv[1]))) for each in found)
    print(f"They agree on {verdicts[True]} goals that are reached and {verdicts[False]} that are not.")


if __name__ == "__main__":
    main()
