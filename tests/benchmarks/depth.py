"""The benchmark of the search and of the card checker. `make bench` runs it after bench.py."""

import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

import riftlogic


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def main():
    unit = min(timed(lambda: subprocess.run([sys.executable, "-c", "import clingo, lark"]))[1] for _ in range(5))
    riftlogic.editions()
    report, seconds = timed(lambda: riftlogic.check(Path(__file__).with_name("showdown.rift"), cache=False, jobs=2))
    positions = report.tests[0].searches[0].positions
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
    rate = f"{positions:,} positions, {positions / seconds:.0f} a second"
    print(f"the showdown: {seconds / unit:.0f} U (at most 300); {rate}, {memory:.0f} MB, U = {unit:.2f} s", flush=True)

    times = []
    for card in random.Random(0).sample([each for each in riftlogic.cards() if each.modelled], 30):
        found, took = timed(lambda card=card: riftlogic.review(card, cache=False))
        times.append(took)
        for finding in found.cards[0].findings if "-v" in sys.argv else ():
            print(f"  {card.name}: {finding.kind}: {finding.message} {finding.others[:3]}", flush=True)
    median = statistics.median(times)
    print(
        f"a card: {median / unit:.0f} U at the median (at most 300),",
        f"and {max(times) / unit:.0f} U at worst (at most 1,200)",
    )
    sys.exit(seconds / unit > 300 or memory > 1000 or median / unit > 300 or max(times) / unit > 1200)


if __name__ == "__main__":
    main()
