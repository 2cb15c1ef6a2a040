"""Workers that are spawned and not forked, as on Windows and macOS."""

import subprocess
import sys

import pexpect
import pytest
from support import FAILING, PASSING, PATIENCE_SECONDS, environment

SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
# Each fork says so, with the number of threads that ran.
TELLING = (
    "import os, sys\n"
    "os.register_at_fork(before=lambda: print('forked with', len(os.listdir('/proc/self/task')), flush=True))\n"
)
MAIN = "from riftlogic.cli.main import main; main()\n"


def run(*arguments):
    options = {"env": environment(), "timeout": PATIENCE_SECONDS * 2, "encoding": "utf-8"}
    return subprocess.run([sys.executable, *arguments], capture_output=True, check=False, **options)


def test_a_plain_script_needs_no_main_guard(write):
    call = f"riftlogic.check({write(PASSING + FAILING)!r}, jobs=1, cache=False)"
    script = write(f"{SPAWN}import riftlogic\nprint('once')\nprint(*(t.status for t in {call}.tests))\n", "mine.py")
    done = run(script)
    assert (done.stdout, done.stderr) == ("once\npassed failed\n", "")


def test_spawned_workers_know_the_users_rules_and_cards(write):
    proposal = write("gains_points(a, 3) :- does(end_turn(a)).\n", "points.lp")
    cards = write('card "Tide Scout"\n  type Unit\n  cost 1 energy\n  might 4\n', "cards.rift")
    scenario = 'scenario s\nA base: "Tide Scout"\nA ends turn\nexpect A points 3\nexpect "Tide Scout" might 4\n'
    done = run("-c", SPAWN + MAIN, "check", write(scenario * 2), "--with", proposal, "--cards", cards, "--jobs", "2")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "2 passed" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_watch_never_forks_beside_another_thread(write):
    command = ["-c", TELLING + MAIN, "check", "--watch", "--no-cache", write(PASSING)]
    with pexpect.spawn(sys.executable, command, env=environment(), timeout=PATIENCE_SECONDS) as child:
        crowded = r"forked with (?!1\r)\d+\r"
        assert child.expect(["Watching", crowded]) == 0
        write(FAILING)
        assert child.expect(["FAILED", crowded]) == 0
