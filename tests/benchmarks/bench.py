"""The benchmark behind docs/performance.md. Run it with `make bench`; it exits 1 if a figure misses its bound."""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from itertools import chain
from pathlib import Path

import psutil
import random_games
import searching
import waiting

from riftlogic.base import resources
from riftlogic.checking.plans import Choice, Run, plan
from riftlogic.checking.runner import Purpose
from riftlogic.language import source
from riftlogic.rulebase import loading
from riftlogic.solver import jobs
from riftlogic.solver.reference import ReferenceSolver

HERE = Path(__file__).parent
FAQ = resources.RULINGS / "faq"
CHAIN = resources.ROOT / "examples" / "chain.rift"
RIFTLOGIC = [sys.executable, "-m", "riftlogic"]


class Recording:
    """The fast driver, keeping every question that it is asked and the time that it takes over them."""

    def __init__(self):
        self.solver, self.asked, self.seconds = random_games.solver(), [], 0.0

    def solve(self, queries):
        start = time.process_time()
        replies = self.solver.solve(queries)
        self.seconds += time.process_time() - start
        self.asked += zip(queries, replies, strict=True)
        return replies


def side_by_side(work, sample):
    """CPU seconds for some work on the fast driver and on the reference, and the work's result.

    The reference answers a seeded sample of the very same questions, and must give the same replies.
    """
    fast = Recording()
    start = time.process_time()
    result = work(fast)
    total = time.process_time() - start
    chosen = random.Random(0).sample(fast.asked, min(sample or len(fast.asked), len(fast.asked)))
    start = time.process_time()
    replies = ReferenceSolver().solve([query for query, _ in chosen])
    each = (time.process_time() - start) / len(chosen)
    assert replies == [reply for _, reply in chosen], "the two drivers disagree"
    print(
        f"  {len(fast.asked):,} questions; the reference takes {each * 1000:.0f} ms each over {len(chosen):,} of them"
    )
    return total, total - fast.seconds + each * len(fast.asked), result


def whole_faq(solver):
    plans = [plan(source.read(path), Purpose.CHECK, Choice()) for path in source.find(FAQ)]
    runs = [part for each in plans for part in each.parts if isinstance(part, Run)]
    tests = [test for each in jobs.run(jobs.together(run.job() for run in runs), solver) for test in each.tests]
    assert {test.status for test in tests} == {"passed"}
    return len(tests)


def decisions(solver):
    return sum(random_games.play_all([(HERE / "mid-game.rift").read_text()], 20, solver))


def elapsed(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def in_u(command, before=lambda _: None):
    """The median time of a command, in seconds and in U. The two are timed in turn, so that both meet the same load."""
    pairs = []
    for attempt in range(7):
        before(attempt)
        pairs.append((elapsed([sys.executable, "-c", "import clingo, lark"]), elapsed(command)))
    unit, seconds = (statistics.median(column) for column in zip(*pairs, strict=True))
    return seconds, seconds / unit


def after_an_edit(folder):
    copy = shutil.copytree(FAQ, folder / "faq")
    files = sorted(copy.glob("*.rift"))
    elapsed([*RIFTLOGIC, "check", copy])

    def edit(attempt):
        file = files[attempt * len(files) // 7]
        file.write_text(file.read_text() + "# edited\n")

    return in_u([*RIFTLOGIC, "check", copy], edit)


def time_and_memory(path):
    """Seconds for `check` with one worker, and the most megabytes that any of its processes held."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([*RIFTLOGIC, "check", "--no-cache", "--jobs", "1", path], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(peak, *(each.memory_info().rss for each in [process, *process.children()]))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.02)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1e6


def more_tests(folder, times):
    """Copies of the FAQ. Each has its own extra card in a trash, so that no question is ever asked twice."""
    for copy in range(times):
        (folder / f"{times}" / f"{copy}").mkdir(parents=True)
        for file in FAQ.glob("*.rift"):
            lines = file.read_text().splitlines()
            extra = f"\n  A banishment: unit Copy{copy} 1"
            text = "\n".join(line + extra * line.startswith("scenario") for line in lines)
            (folder / f"{times}" / f"{copy}" / file.name).write_text(text)
    return time_and_memory(folder / f"{times}")


def longer_script(folder, times):
    """Whole turns. The game never repeats a position, since the hands keep growing."""
    turn = ["{0} activates Monk targeting {0}'s Guard", "resolve", "expect {0}'s Guard is buffed", "{0} ends turn"]
    setup = [
        f"{player} {zone}"
        for player in "AB"
        for zone in ('legend: "Lee Sin, Blind Monk" as Monk', "base: unit Guard 3")
    ]
    lines = [line.format(player) for _ in range(4 * times) for player in "AB" for line in turn]
    path = folder / f"long{times}.rift"
    path.write_text("\n".join(['scenario "Long"', *setup, *lines]))
    return time_and_memory(path)


def clicks(rounds):
    """The median time from a click's request to its answer, at the end of a scenario of so many lines."""
    text = 'scenario "long"\nA hand: 9 Stupefy\nB base: unit Guard 3\n'
    text += "A ends turn\nB ends turn\n" * min(rounds, 3) + "expect turn A\n" * rounds
    times = []
    with subprocess.Popen([*RIFTLOGIC, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().split()[4]
        for line in ["", *["A plays Stupefy targeting Guard", "A passes", "B passes"] * 5]:
            text += f"{line}\n"
            body, start = json.dumps({"text": text}).encode(), time.perf_counter()
            request = urllib.request.Request(f"{address}api/scene", body, {"Content-Type": "application/json"})
            assert json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request))["listing"]
            times.append(time.perf_counter() - start)
        server.terminate()
    return statistics.median(times[1:])


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--sample", type=int, default=100, help="questions put to the reference; 0 for all of them")
    sample = arguments.parse_args().sample
    met = []

    def report(work, measured, figure, unit, bound, at_most=False):
        met.append(figure <= bound if at_most else figure >= bound)
        limit = f"{'at most' if at_most else 'at least'} {bound}"
        print(f"{'ok  ' if met[-1] else 'MISS'} {work}: {figure:.4g} {unit} ({limit}); {measured}", flush=True)

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["RIFTLOGIC_CACHE"] = str(folder / "cache")
        # The commands are timed with their bytecode compiled, as after any installation.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        loading.load()
        elapsed([*RIFTLOGIC, "legal", "--no-cache", CHAIN])

        for row in chain(waiting.rows(folder), searching.rows(folder)):
            report(*row, at_most=True)
        for row in searching.against_the_release(folder):
            report(*row)
        unit = statistics.median(elapsed([sys.executable, "-c", "import clingo, lark"]) for _ in range(7))
        for work, rounds in (("a click", 0), ("a click after 300 lines", 300)):
            click = clicks(rounds)
            report(work, f"{click:.2f} s", click / unit, "U", 2, at_most=True)
        seconds, units = after_an_edit(folder)
        report("`check` after an edit", f"{seconds:.2f} s", units, "U", 12, at_most=True)
        for work, measure in (("ten times the tests", more_tests), ("a script ten times as long", longer_script)):
            (short, _), (long, memory) = measure(folder, 1), measure(folder, 10)
            report(work, f"{long:.1f} s against {short:.1f} s", long / short, "times the time", 12, at_most=True)
            report(work, "the largest process", memory, "MB", 500, at_most=True)

        # These come last, since they make this process large, and a child's peak of memory starts at its parent's.
        fast, slow, tests = side_by_side(whole_faq, sample)
        report("the whole FAQ", f"{tests} tests in {fast:.1f} s against {slow:.0f} s", slow / fast, "times", 20)
        fast, slow, made = side_by_side(decisions, sample)
        each = f"{fast / made * 1000:.1f} ms a decision against {slow / made * 1000:.0f} ms, over {made:,}"
        report("decisions", each, slow / fast, "times", 40)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
