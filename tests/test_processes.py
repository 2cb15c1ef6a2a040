"""However a run is ended, it ends cleanly and leaves no process behind."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest
from support import COMMAND, FAILING, PASSING, PATIENCE_SECONDS, environment

import riftlogic
from riftlogic import Source

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and workers that inherit a patch")

# The command, except that the scenario called "victim" does ACTION in its worker.
PATCHED = """
import os, signal, sys, clingo
from riftlogic.checking.plans import Run
from riftlogic.cli.main import main

def ground_for_ever():
    control = clingo.Control()
    control.add("n(1..999). :- n(A), n(B), n(C), n(D), A + B + C + D < 0.")
    os.write(2, b"grounding\\n")
    control.ground()

def job(run, original=Run.job):
    if run.scenario.title == "victim":
        ACTION
    return original(run)

Run.job = job
main()
"""


def is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_all_end(processes: list[psutil.Process]) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    while any(map(is_alive, processes)) and time.monotonic() < end:
        time.sleep(0.02)
    assert not any(map(is_alive, processes))


@pytest.fixture
def start(write):
    """Start a patched `check` in a process group of its own, which is swept up afterwards."""
    with contextlib.ExitStack() as stack:

        def sweep(group):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)

        def started(action, text, *options, **changes):
            process = subprocess.Popen(
                [sys.executable, "-c", PATCHED.replace("ACTION", action), "check", "--no-cache", write(text), *options],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                env=environment(**changes),
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
            )
            stack.enter_context(process)
            stack.callback(sweep, process.pid)
            return process

        yield started


@pytest.fixture
def grounding(start):
    """A run, and its two workers, both deep in clingo where nothing can interrupt them."""
    process = start("ground_for_ever()", "scenario victim\n" * 2, "--jobs", "2")
    assert [process.stderr.readline() for _ in range(2)] == ["grounding\n"] * 2
    workers = psutil.Process(process.pid).children(recursive=True)
    assert len(workers) == 2
    return process, workers


def test_ctrl_c(grounding):
    process, workers = grounding
    os.killpg(process.pid, signal.SIGINT)  # as a terminal sends it
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert (process.returncode, out, err.strip()) == (130, "", "Interrupted.")
    assert not any(map(is_alive, workers))


def test_sigterm(grounding):
    process, workers = grounding
    process.terminate()
    assert process.communicate(timeout=PATIENCE_SECONDS) == ("", "")
    assert process.returncode == 143
    assert not any(map(is_alive, workers))


def test_workers_do_not_outlive_a_killed_parent(grounding):
    process, workers = grounding
    process.kill()
    assert_all_end(workers)


def test_workers_can_be_ended_while_they_ground(grounding):
    process, workers = grounding
    for worker in workers:
        worker.terminate()
    out, _ = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 3
    assert out.count("the worker process that ran it died") == 2


def test_the_time_limit_stops_clingo_while_it_grounds(start):
    process = start("ground_for_ever()", "scenario victim", "--timeout", "0.5")
    out, _ = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 3
    assert "time limit of 0.5 seconds" in out
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pytest.mark.parametrize(
    ("action", "said"),
    [("os.kill(os.getpid(), signal.SIGKILL)", "died"), ("raise KeyError('oops')", "failed with KeyError: 'oops'")],
)
def test_a_worker_that_dies_or_fails_costs_only_the_scenario_at_fault(action, said, start):
    process = start(action, f"{PASSING}scenario victim\n{PASSING * 2}", "--jobs", "1")
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert (process.returncode, err) == (3, "")
    assert said in out
    assert out.endswith("3 passed, 0 failed, 1 undecided\n")


def test_debugging_shows_where_a_worker_failed(start):
    _, err = start("raise KeyError", "scenario victim", RIFTLOGIC_DEBUG="1").communicate(timeout=PATIENCE_SECONDS)
    assert "in job" in err


@pytest.mark.parametrize(("arguments", "status"), [(["cards"], 0), (["check", "-"], 1)])
def test_a_closed_pipe_changes_no_verdict(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, *arguments], input=FAILING.encode(), stdout=writer, stderr=subprocess.PIPE, env=environment()
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, b"")


def test_closed_standard_streams():
    done = subprocess.run(
        ["sh", "-c", '"$@" <&- >&-', "sh", *COMMAND, "check", "-"], stderr=subprocess.PIPE, env=environment()
    )
    assert (done.returncode, done.stderr) == (2, b"-: error: No scenario was found here.\n")


def test_a_full_disk_is_not_a_verdict():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*COMMAND, "cards"], stdout=full, stderr=subprocess.PIPE, env=environment())
    assert done.returncode == 3
    assert b"No space left" in done.stderr
    assert b"Traceback" not in done.stderr


def test_an_exception_in_the_callers_callback_stops_the_workers():
    with pytest.raises(ZeroDivisionError):
        riftlogic.check(Source("test.rift", PASSING * 2), jobs=2, cache=False, progress=lambda *_: 1 / 0)
    assert not multiprocessing.active_children()


def test_workers_can_be_started_from_a_thread():
    """They are then spawned and not forked, as on macOS and Windows."""
    reports = []
    thread = threading.Thread(
        target=lambda: reports.append(riftlogic.check(Source("test.rift", PASSING + FAILING), jobs=1, cache=False))
    )
    thread.start()
    thread.join()
    assert [test.status for test in reports[0].tests] == ["passed", "failed"]
