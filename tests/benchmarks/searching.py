"""The search on puzzles and on a showdown, `which`, and the speed of the engine against the first release.

bench.py calls this. Times are CPU times of new processes, with one job and no remembered results.
"""

import io
import json
import os
import re
import statistics
import subprocess
import sys
import tarfile
from pathlib import Path

from waiting import spent, unit

from riftlogic.base import resources

HERE = Path(__file__).parent
RELEASE = "5815ba1"
ALONE = ["--no-cache", "--jobs", "1"]
CHECK = ["-m", "riftlogic", "check", *ALONE]


def in_u(folder, arguments, most, statuses=(0,)):
    """What was measured, the figure, its unit and its bound. A run is cut short at twice that."""
    one = statistics.median(unit(folder) for _ in range(3))
    seconds, _, status = spent([*arguments, "--timeout", f"{2 * most * one:.0f}"], folder)
    if status not in statuses or seconds > 1.9 * most * one:
        return f"exit {status} after {seconds:.1f} s", float("inf"), "U", most
    return f"{seconds:.1f} s", seconds / one, "U", most


def searches(folder, file, most):
    """Each scenario alone. The witnesses that it finds must pass `check` in their turn."""
    for number, title in enumerate(re.findall(r'^scenario "(.*)"', file.read_text(encoding="utf-8"), re.MULTILINE)):
        saved = folder / f"{file.stem}-{number}"
        yield title, *in_u(folder, [*CHECK, file, "-k", title, "--save", saved], most)
        if any(saved.glob("*.rift")):
            assert spent([*CHECK, saved], folder)[2] == 0, f"the witness of {title} does not pass"


def rows(folder):
    """For each: the work, what was measured, the figure, its unit, and the most that it may be."""
    for file in sorted((HERE / "puzzles").glob("*.rift")):
        yield from searches(folder, file, 600)
    yield from searches(folder, HERE / "force.rift", 1500)
    question = [HERE / "ray.rift", "--in", "B hand", "--so", "chain empty and Guard at Left"]
    yield "`which` stops Hextech Ray", *in_u(folder, ["-m", "riftlogic", "which", *question, *ALONE], 200, (0, 3))


def released(folder):
    """A folder with the first release in it."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=resources.ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / RELEASE, filter="data")
    return folder / RELEASE


def against_the_release(folder):
    """The same, with the least that the figure may be. Both sides are given the release's files, in turn."""
    old = released(folder)
    sides = [{"PYTHONPATH": str(root)} for root in (old, resources.ROOT)]

    def seconds(path):
        rounds = [[spent([*CHECK, path], folder, **side) for side in sides] for _ in range(3)]
        assert not any(status for runs in rounds for _, _, status in runs)
        return [statistics.median(run[0] for run in runs) for runs in zip(*rounds, strict=True)]

    def positions(path, side):
        command = [sys.executable, *CHECK, path, "--json"]
        output = subprocess.run(command, cwd=folder, env=os.environ | side, check=True, capture_output=True).stdout
        return json.loads(output)["tests"][0]["searches"][0]["positions"]

    showdown = old / "tests" / "benchmarks" / "showdown.rift"
    counts = [positions(showdown, side) for side in sides]  # which also compiles each side's rules
    then, now = seconds(old / "rulings" / "faq")
    yield f"the FAQ against {RELEASE}", f"{now:.1f} s against {then:.1f} s", then / now, "times", 1.25
    then, now = (count / taken for count, taken in zip(counts, seconds(showdown), strict=True))
    yield f"positions a second against {RELEASE}", f"{now:.0f} against {then:.0f}", now / then, "times", 1.25
