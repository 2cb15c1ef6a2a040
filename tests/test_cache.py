"""Remembered results are never stale, and a cache in any state does no harm."""

import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clingo
import lark
import pytest
from support import FAILING, MISTYPED, PASSING, cli, environment, statuses

import riftlogic
from riftlogic import Source
from riftlogic.base import cache, resources

pytestmark = pytest.mark.usefixtures("own_cache")

FILE = Source("test.rift", PASSING)


def runs(*inputs, call=riftlogic.check, **options) -> int:
    """How many scenarios had to be run, and were not remembered."""
    done = []
    call(*inputs, progress=lambda *_: done.append(1), **options)
    return len(done)


def test_a_remembered_report_is_the_same_report():
    mixed = Source("test.rift", PASSING + FAILING + MISTYPED)
    first = riftlogic.check(mixed)
    assert runs(mixed) == 0
    assert riftlogic.check(mixed) == first


def test_only_an_edited_file_is_run_again(write, tmp_path):
    write(PASSING, "one.rift")
    edited = write(PASSING, "two.rift")
    assert runs(tmp_path) == 2
    before = os.stat(edited)
    write(PASSING.replace("Guard 3", "Guard 4"), "two.rift")
    os.utime(edited, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert runs(tmp_path) == 1
    assert statuses(riftlogic.check(tmp_path)) == ["passed", "failed"]


def test_the_key_has_the_name_the_edition_and_the_command():
    assert [runs(FILE), runs(FILE), runs(FILE, timeout=99, jobs=1)] == [1, 0, 0]
    assert runs(Source("other.rift", PASSING)) == 1
    assert runs(FILE, rules="1.2") == 1
    assert runs(FILE, call=riftlogic.legal) == 1
    assert runs(FILE, call=riftlogic.legal, why=True) == 1


@pytest.mark.parametrize("module", [cache, clingo, lark], ids=["riftlogic", "clingo", "lark"])
def test_the_key_has_the_versions(module, monkeypatch):
    runs(FILE)
    monkeypatch.setattr(module, "__version__", "99")
    assert runs(FILE) == 1


@pytest.mark.parametrize(
    ("folder", "pattern"),
    [("RULES", "core/*.lp"), ("RULES", "**/cards/**/*.lp"), ("GRAMMAR", "*.lark"), ("PACKAGE", "game/*.py")],
)
def test_the_key_has_the_rules_the_cards_the_grammar_and_the_code(folder, pattern, monkeypatch, tmp_path):
    runs(FILE)
    for copy in ("same", "edited"):
        shutil.copytree(getattr(resources, folder), tmp_path / copy, ignore=shutil.ignore_patterns("__pycache__"))
    with next((tmp_path / "edited").glob(pattern)).open("a") as file:
        file.write("\n")
    monkeypatch.setattr(resources, folder, tmp_path / "same")
    assert runs(FILE) == 0
    monkeypatch.setattr(resources, folder, tmp_path / "edited")
    assert runs(FILE) == 1


def test_running_out_of_time_is_not_remembered():
    assert statuses(riftlogic.check(FILE, timeout=1e-9)) == ["undecided"]
    assert statuses(riftlogic.check(FILE)) == ["passed"]


def test_no_cache_neither_reads_nor_writes_results(own_cache, monkeypatch):
    assert cli("check", "-", "--no-cache", stdin=PASSING).status == 0
    assert not list(own_cache.glob("results/*"))
    cli("check", "-", stdin=PASSING)
    (entry,) = own_cache.glob("results/*")
    forged = cache.load("results", entry.name)
    forged.tests *= 2
    cache.store("results", entry.name, forged)
    assert cli("check", "-", stdin=PASSING).out == "2 passed, 0 failed\n"
    assert cli("check", "-", "--no-cache", stdin=PASSING).out == "1 passed, 0 failed\n"


def test_an_interrupted_run_keeps_the_files_that_it_finished():
    def interrupt(_done, _total):
        raise KeyboardInterrupt

    files = [FILE, Source("second.rift", PASSING)]
    with pytest.raises(KeyboardInterrupt):
        riftlogic.check(*files, progress=interrupt)
    assert runs(*files) == 1


def test_a_kill_while_writing_leaves_the_old_entry():
    cache.store("results", "entry", "old")
    program = """
import os, pathlib
from riftlogic.base import cache
def half(path, data):
    with open(path, "wb", buffering=0) as file:
        file.write(data[: len(data) // 2])
        os._exit(9)
pathlib.Path.write_bytes = half
cache.store("results", "entry", "new")
"""
    assert subprocess.run([sys.executable, "-c", program], env=environment()).returncode == 9
    assert cache.load("results", "entry") == "old"


def test_writers_at_once_never_show_half_an_entry(own_cache):
    values = [bytes([number]) * 200_000 for number in range(4)]

    def write_and_read(value):
        cache.store("results", "entry", value)
        return cache.load("results", "entry")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, values * 25)) <= set(values)
    assert os.listdir(own_cache / "results") == ["entry"]


def test_two_runs_at_once(write):
    path = write(PASSING + FAILING)
    command = [sys.executable, "-m", "riftlogic", "check", path]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(), text=True) for _ in range(2)]
    assert {process.communicate()[0] for process in both} == {cli("check", path).out}
    assert [process.returncode for process in both] == [1, 1]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-9], lambda data: bytes(len(data)), lambda data: data.replace(b"ssed", b"sted")],
    ids=["emptied", "cut short", "zeroed", "one letter"],
)
def test_a_damaged_entry_is_run_again_and_mended(damage, own_cache):
    first = riftlogic.check(FILE)
    (entry,) = own_cache.glob("results/*")
    entry.write_bytes(damage(entry.read_bytes()))
    assert [runs(FILE), runs(FILE)] == [1, 0]
    assert riftlogic.check(FILE) == first


def test_an_entry_that_no_longer_unpickles_is_a_miss(monkeypatch):
    monkeypatch.setattr(pickle, "dumps", lambda *_: b"cno_such_module\nThing\n.")
    cache.store("results", "entry", None)
    assert cache.load("results", "entry") is None


def test_damaged_compiled_rules_are_built_again(own_cache):
    assert cache.compiled("thing", lambda: "first") == cache.compiled("thing", lambda: "second") == "first"
    (own_cache / "compiled" / "thing").write_bytes(b"damaged")
    assert cache.compiled("thing", lambda: "third") == "third"


def test_a_folder_that_cannot_be_made(monkeypatch, write):
    monkeypatch.setenv("RIFTLOGIC_CACHE", os.path.join(write("a file"), "cache"))
    assert statuses(riftlogic.check(FILE)) == ["passed"]
    assert cache.compiled("thing", lambda: "built") == "built"


def test_a_disk_that_refuses_leaves_no_litter(own_cache, monkeypatch):
    def refuse(*_):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(Path, "replace", refuse)
    assert statuses(riftlogic.check(FILE)) == ["passed"]
    assert not list(own_cache.glob("results/*"))


def test_old_entries_are_cleared_and_nothing_else(own_cache):
    runs(FILE)
    (entry,) = own_cache.glob("results/*")
    (stranger := entry.with_name("notes.txt")).touch()
    for path in (entry, stranger):
        os.utime(path, (0, 0))
    cache.compiled("thing", lambda: "built")
    assert list(own_cache.glob("results/*")) == [stranger]


@pytest.mark.skipif(sys.platform != "linux", reason="each platform has its own convention")
def test_the_default_folder_is_the_platforms(monkeypatch, tmp_path):
    monkeypatch.delenv("RIFTLOGIC_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache.folder() == tmp_path / "riftlogic"
