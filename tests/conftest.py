"""Fixtures that every test module may use."""

import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

import pytest

import riftlogic
from riftlogic.language import grammar, lines
from riftlogic.solver import workers


def pytest_configure(config: pytest.Config) -> None:
    """Give the session one cache folder, with the rules compiled. Workers of xdist and subprocesses inherit it."""
    if hasattr(config, "workerinput"):
        # xdist's own thread would have every worker spawned, which is slow and leaves a test's patches behind.
        workers._can_fork = lambda: sys.platform == "linux" and threading.active_count() == 1
        return
    folder = tempfile.mkdtemp(prefix="riftlogic-tests-")
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    os.environ["RIFTLOGIC_CACHE"] = folder
    os.environ.pop("RIFTLOGIC_DEBUG", None)
    riftlogic.editions()
    grammar.of("riftbound")


@pytest.fixture
def own_cache(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A cache folder for this test alone, with the compiled rules in it but no results."""
    riftlogic.editions()
    grammar.of("riftbound")
    folder = tmp_path_factory.mktemp("cache")
    shutil.copytree(Path(os.environ["RIFTLOGIC_CACHE"], "compiled"), folder / "compiled")
    monkeypatch.setenv("RIFTLOGIC_CACHE", str(folder))
    return folder


@pytest.fixture
def write(tmp_path: Path) -> Callable[..., str]:
    """Save some text or bytes in the test's own folder, and give the path."""

    def save(content: str | bytes, name: str = "test.rift") -> str:
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


@pytest.fixture
def unmodelled() -> str:
    """A scenario with a card that is not modelled."""
    names = [card.name for card in riftlogic.cards() if not card.modelled and card.set != "TOKEN"]
    if not names:
        pytest.skip("every card is modelled")
    return f'scenario "unmodelled"\n  A hand: {lines.written(names[0])}\n  expect turn A\n'
