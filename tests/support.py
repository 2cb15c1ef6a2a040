"""Helpers and small scenarios that the tests share."""

import contextlib
import io
import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

import pytest

import riftlogic
from riftlogic import Problem, Report, Source, TestResult
from riftlogic.cli.main import main

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-m", "riftlogic"]

# How long to wait for something before calling it a hang. Nothing is expected to come near it.
PATIENCE_SECONDS = 120
needs_terminal = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")

PASSING = """\
scenario "passing"
  A hand: Gust
  B at Left: unit Guard 3
  A plays Gust targeting Guard
  expect chain Gust
"""

FAILING = """\
scenario "failing"
  A base: unit Guard 3
  B hand: Cleave
  B plays Cleave targeting Guard
"""

MISTYPED = """\
scenario "mistyped"
  A hand: Stupify
"""

# One proposal for several tests, since each new one must be compiled. Energy Conduit sets every unit's base Might, as
# no printed card does, and ending the turn gives points.
HOUSE_RULES = Source(
    "house.lp",
    "ability(energy_conduit, energy_conduit(9)). group(energy_conduit(9), 1, unit).\n"
    "grants(energy_conduit(9), all(group(1)), base_might(2)).\n"
    "gains_points(a, 3) :- does(end_turn(a)).\n",
)


def check(text: str, **options: Any) -> Report:
    """Check some text in this process, with no remembered results."""
    return riftlogic.check(Source("test.rift", text), **{"cache": False, **options})


def statuses(report: Report) -> list[str]:
    assert not report.problems, "\n".join(map(str, report.problems))
    return [test.status for test in report.tests]


def only_test(report: Report) -> TestResult:
    assert len(statuses(report)) == 1
    return report.tests[0]


def only_problem(report: Report) -> Problem:
    assert len(report.problems) == 1, report
    return report.problems[0]


@dataclass(frozen=True)
class Outcome:
    status: int
    out: str
    err: str

    def json(self) -> Any:
        return json.loads(self.out)


def cli(*arguments: str, stdin: str | bytes = b"") -> Outcome:
    """Run the command in this process, which spares the time that starting one takes."""
    given, out, err = (
        io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")
        for data in (stdin if isinstance(stdin, bytes) else stdin.encode(), b"", b"")
    )
    handler = signal.getsignal(signal.SIGTERM)
    status = 0
    with mock.patch.multiple(sys, argv=["riftlogic", *arguments], stdin=given, stdout=out, stderr=err):
        try:
            main()
        except SystemExit as ending:
            status = int(ending.code or 0)
        finally:
            signal.signal(signal.SIGTERM, handler)
    out.seek(0)
    err.seek(0)
    return Outcome(status, out.read(), err.read())


def environment(**changes: str) -> dict[str, str]:
    """The environment in which a new process finds this checkout, on a plain colour terminal."""
    kept = {name: value for name, value in os.environ.items() if "COLOR" not in name and "TTY_" not in name}
    return kept | {"PYTHONPATH": str(ROOT), "TERM": "xterm"} | changes


def spawned(*arguments: str, stdin: bytes = b"", **changes: str) -> Outcome:
    """Run the command as a process of its own, with its output piped."""
    done = subprocess.run(
        [*COMMAND, *arguments], input=stdin, capture_output=True, env=environment(**changes), timeout=PATIENCE_SECONDS
    )
    return Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())


def on_terminal(*arguments: str, **changes: str) -> Outcome:
    """Run the command on a pseudo-terminal. Both of its streams are in `out`."""
    if not hasattr(os, "openpty"):
        pytest.skip("needs a pseudo-terminal")
    ours, theirs = os.openpty()
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=environment(**changes)) as process:
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 1 << 16):
                shown += chunk
        os.close(ours)
    return Outcome(process.returncode, shown.decode().replace("\r\n", "\n"), "")
