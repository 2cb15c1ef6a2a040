"""`play` on a pseudo-terminal."""

import sys

import pexpect
from support import PASSING, PATIENCE_SECONDS, environment, needs_terminal

import riftlogic


@needs_terminal
def test_play(write, tmp_path):
    kept = write("mine", "notes.rift")
    command = ["-m", "riftlogic", "play", write(PASSING)]
    child = pexpect.spawn(sys.executable, command, env=environment(), cwd=tmp_path, timeout=PATIENCE_SECONDS)
    child.expect("A passes")
    for typed, shown in (
        ("why not B passes", "needs-priority"),
        ("1", "B has priority"),
        ("undo", "Took back"),
        ("resolve", "hand: Guard"),
        (f"save {kept}", "will not overwrite"),
        ("save out.rift", "Saved"),
    ):
        child.expect(">")
        child.sendline(typed)
        child.expect(shown)
    child.close()
    assert riftlogic.position(tmp_path / "out.rift").holds("Guard in hand")
