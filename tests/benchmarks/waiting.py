"""How long a user waits for a new process: after installing, with a new proposal, and where choices are wide.

bench.py calls this. Times are CPU times, with one job and no remembered results.
"""

import os
import statistics
import subprocess
import sys
import zipfile
from pathlib import Path

from riftlogic.base import resources

WIDE = Path(__file__).parent / "wide"
CHAIN = resources.ROOT / "examples" / "chain.rift"
LEGAL = ["-m", "riftlogic", "legal", "--no-cache", "--jobs", "1"]
ATTEMPTS = 11
PROPOSAL = "barred(Action, too_far_ahead) :- timed(Action, _), closed, holds(points(a, {})).\n"


def spent(arguments, folder, **environment):
    """The CPU seconds of a Python process and its workers, the megabytes of the largest, and its exit status."""
    command, variables = [sys.executable, *arguments], os.environ | environment
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return usage.ru_utime + usage.ru_stime, megabytes, os.waitstatus_to_exitcode(status)


def unit(folder):
    return spent(["-c", "import clingo, lark"], folder)[0]


def median_in_u(folder, run):
    """`run` is given the number of the attempt. It is timed in turn with U, so that both meet the same load."""
    units, runs = zip(*((unit(folder), run(attempt)) for attempt in range(ATTEMPTS)), strict=True)
    assert not any(status for _, _, status in runs)
    seconds = statistics.median(seconds for seconds, _, _ in runs)
    return f"{seconds:.2f} s", seconds / statistics.median(units), "U"


def installed(folder):
    """A folder with the wheel unpacked in it and its bytecode compiled, as pip leaves it."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=resources.ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        archive.extractall(folder / "site")
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "site"], check=True)
    return str(folder / "site")


def rows(folder):
    """For each: the work, what was measured, the figure, its unit, and the most that it may be."""
    site = installed(folder)

    def legal(*arguments, cache="used"):
        return spent([*LEGAL, *arguments], folder, PYTHONPATH=site, RIFTLOGIC_CACHE=str(folder / cache))

    def proposed(attempt):
        (folder / "proposal.lp").write_text(PROPOSAL.format(attempt))
        return legal(CHAIN, "--with", "proposal.lp")

    yield "the first run of an installed wheel", *median_in_u(folder, lambda n: legal(CHAIN, cache=f"empty{n}")), 20
    yield "a new `legal` process", *median_in_u(folder, lambda _: legal(CHAIN)), 7.5
    yield "a new one-rule proposal", *median_in_u(folder, proposed), 30
    for file in sorted(WIDE.glob("*.rift")):
        one = statistics.median(unit(folder) for _ in range(3))
        seconds, megabytes, status = legal(file, "--why", "--timeout", f"{200 * one:.0f}")
        work = f"`legal --why` on {file.name}"
        yield (
            work,
            f"{seconds:.1f} s" + ", unfinished" * bool(status),
            float("inf") if status else seconds / one,
            "U",
            100,
        )
        yield work, "the largest process", megabytes, "MB", 500
