"""The wheel carries the rules, grammar and rulings, ready compiled, and works away from the checkout."""

import os
import subprocess
import sys
import zipfile

from riftlogic.base.resources import ROOT, RULINGS


def test_an_unpacked_wheel_runs_a_shipped_ruling_from_another_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    data = tmp_path / "site" / "riftlogic" / "data"
    assert (data / "rules.lp").exists()
    assert len(list((data / "rulings").rglob("*.rift"))) == len(list(RULINGS.rglob("*.rift")))

    script = (
        "import riftlogic; from riftlogic.base.resources import RULINGS; print(RULINGS);"
        "report = riftlogic.check(*RULINGS.glob('faq/25-*')); print(bool(report.tests), report.exit_status)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "RIFTLOGIC_CACHE": str(tmp_path / "cache")}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout.splitlines() == [str(data / "rulings"), "True 0"], done.stderr
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["results"], "something had to be compiled"
    assert not any(os.fsencode(ROOT / "rules") in path.read_bytes() for path in (data / "compiled").iterdir())
