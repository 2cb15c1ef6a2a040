"""In other people's CI: the pytest plugin, JUnit XML, and reports that are written again."""

import os
import stat
import subprocess
import sys

import pytest
import xmlschema
from support import FAILING, MISTYPED, PASSING, cli, environment

from riftlogic.language import source


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "riftlogic.pytest_plugin", *arguments]
    changed = environment(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    return subprocess.run(command, cwd=folder, env=changed, capture_output=True, text=True).stdout


def test_pytest_collects_rift_files(write, tmp_path):
    write(PASSING + FAILING)
    out = run_pytest(tmp_path)
    assert "1 failed, 1 passed" in out and "needs-priority" in out


def test_the_plugin_imports_nothing_where_there_is_no_scenario(write, tmp_path):
    loaded = "sorted(name for name in sys.modules if name.startswith(('riftlogic', 'clingo', 'lark', 'click')))"
    expected = ["riftlogic", "riftlogic.pytest_plugin", "riftlogic.version"]
    write(f"import sys\ndef test_it():\n    assert {loaded} == {expected}\n", "test_it.py")
    assert "1 passed" in run_pytest(tmp_path)


def test_the_plugin_collects_the_files_that_check_does(write, tmp_path):
    names = (
        "a.rift B.RIFT c.rift.txt .d.rift ~$e.rift .git/f.rift g.txt sub/h.rift build/i.rift dist/x/j.rift ~$k/l.rift"
    )
    for name in names.split():
        write(PASSING, name)
    write("raise SystemExit('pytest was told to leave this alone')", "build/test_never.py")
    collected = {line.partition("::")[0] for line in run_pytest(tmp_path, "--co", "-q").splitlines() if "::" in line}
    assert collected == {os.path.relpath(path, tmp_path) for path in source.find(tmp_path)}


def test_the_plugin_knows_an_edition_of_the_users(write, tmp_path):
    write(PASSING)
    write('follows_edition("2.0", "1.5").', "2.0.lp")
    assert "passing [2.0] PASSED" in run_pytest(tmp_path, "-v", "--rift-with", "2.0.lp", "--rift-rules", "2.0")


@pytest.mark.skipif(not os.environ.get("JUNIT_XSD"), reason="JUNIT_XSD names junit-10.xsd of Jenkins' xUnit plugin")
def test_junit_keeps_to_the_schema_of_jenkins(write, tmp_path):
    skipped = 'scenario "old"\nrules 1.2\nexpect turn A\n'
    report = tmp_path / "out.xml"
    cli("check", write(PASSING + FAILING + MISTYPED + skipped), "--rules", "1.5", "--junit", str(report))
    assert all(tag in report.read_text() for tag in ("<failure", "<error", "<skipped"))
    xmlschema.validate(str(report), os.environ["JUNIT_XSD"])


def test_a_report_that_is_overwritten_keeps_its_permissions(write):
    report = write("", "out.xml")
    os.chmod(report, 0o640)
    cli("check", write(PASSING), "--junit", report)
    assert os.path.getsize(report) and stat.S_IMODE(os.stat(report).st_mode) == 0o640
