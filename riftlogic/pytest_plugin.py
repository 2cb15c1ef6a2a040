"""Collecting `.rift` files as pytest tests. Every run loads this, so it imports nothing until it meets one."""

from collections.abc import Generator
from itertools import takewhile
from pathlib import Path

import pytest

# As in language/source.py, which is too much to import here.
_ENDINGS, _HIDDEN = (".rift", ".rift.txt"), (".", "~$")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("riftlogic")
    group.addoption("--rift-rules", metavar="EDITION", help="run .rift files under this edition, or `all`")
    group.addoption("--rift-cards", metavar="FILE", action="append", default=[], help="more cards for .rift files")
    group.addoption("--rift-with", metavar="FILE", action="append", default=[], help="a proposal, or an edition")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("rift_rules"):
        from riftlogic import pytest_items

        pytest_items.check_options(config)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """The files that `riftlogic check` finds in the same folders, and any scenario file that is named."""
    if not file_path.name.lower().endswith(_ENDINGS) or _is_hidden(file_path, parent.session):
        return None
    from riftlogic.pytest_items import RiftFile

    return RiftFile.from_parent(parent, path=file_path)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """By default pytest keeps out of `build` and its like. `check` does not, so their scenarios are added."""
    report = yield
    if isinstance(collector, pytest.Directory) and report.passed and not _has_own_exclusions(collector.config):
        patterns, seen = collector.config.getini("norecursedirs"), {node.path for node in report.result}
        for folder in sorted(set(collector.path.iterdir()) - seen):
            if folder.is_dir() and any(map(folder.match, patterns)) and not _is_hidden(folder, collector.session):
                found = (pytest_collect_file(path, collector) for path in sorted(folder.rglob("*.[rR][iI][fF][tT]*")))
                report.result += filter(None, () if (folder / "pyvenv.cfg").exists() else found)
    return report


def _has_own_exclusions(config: pytest.Config) -> bool:
    return "CVS" not in config.getini("norecursedirs") or bool(
        config.getoption("ignore") or config.getoption("ignore_glob")
    )


def _is_hidden(path: Path, session: pytest.Session) -> bool:
    below = takewhile(lambda each: not session.isinitpath(each), (path, *path.parents))
    return any(each.name.startswith(_HIDDEN) for each in below)
