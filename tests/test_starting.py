"""What a new process has to do before it answers, and how far a listing looks into a wide choice."""

import io
import subprocess
import sys

import pytest

import riftlogic
from riftlogic import Source
from riftlogic.rulebase import loading
from riftlogic.solver.batch import BatchSolver


def test_every_public_name_can_be_imported():
    assert all(getattr(riftlogic, name) for name in riftlogic.__all__)
    assert set(riftlogic.__all__) <= set(dir(riftlogic))
    assert not hasattr(riftlogic, "no_such_name")


def test_legal_imports_nothing_of_the_other_commands():
    script = "import sys, riftlogic.cli.main, riftlogic.cli.commands.positions; riftlogic.legal; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout.split()
    assert "riftlogic.checking" in modules
    assert not {f"riftlogic.{name}" for name in ("design", "proving", "regression", "research")} & set(modules)


@pytest.mark.parametrize("terminal", [True, False])
def test_compiling_is_announced_once_and_only_to_a_terminal(terminal, tmp_path, monkeypatch):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setenv("RIFTLOGIC_CACHE", str(tmp_path))
    for _ in range(2):
        loading._load.__wrapped__(loading.Law("ucg"))
    assert stream.getvalue().count("Compiling the rules") == terminal


def test_the_choices_of_an_action_that_is_refused_at_its_root_are_not_gone_through(monkeypatch):
    units = ", ".join(f"unit U{n}x {n}" for n in range(1, 21))
    text = f'scenario "wide"\nB hand: "Acceleration Gate"\nB runes: 4 Mind\nB base: {units}\n'
    solve, said = BatchSolver.solve, []

    def overheard(solver, queries):
        replies = solve(solver, queries)
        said.extend(atom for reply in replies for atom in reply)
        return replies

    monkeypatch.setattr(BatchSolver, "solve", overheard)
    (test,) = riftlogic.legal(Source("wide.rift", text), why=True, cache=False).tests
    assert any("Acceleration Gate" in refusal.action and refusal.reasons for refusal in test.listing.refused)
    assert any("with(play(b,acceleration_gate" in atom for atom in said)
    assert not any("with(with(play(b,acceleration_gate" in atom for atom in said)
