"""Where the rules, grammar and rulings are: inside the package when installed, beside it in a checkout."""

import fnmatch
import hashlib
import os
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ROOT = PACKAGE / "data" if (PACKAGE / "data" / "rules.lp").exists() else PACKAGE.parent

RULES_LP = ROOT / "rules.lp"
RULES = ROOT / "rules"
GRAMMAR = ROOT / "grammar"
RULINGS = ROOT / "rulings"
COMPILED = PACKAGE / "data" / "compiled"  # only a wheel has it

# The game of a scenario with no `game` line.
FIRST_GAME = "riftbound"


@cache
def games() -> list[str]:
    return sorted(path.parent.name for path in RULES.glob("*/game.lp"))


def way_in(game: str) -> Path:
    """The file to give to stock clingo."""
    return RULES_LP if game == FIRST_GAME else RULES / game / "rules.lp"


@cache
def digest(folder: Path, pattern: str, without: tuple[str, ...] = ()) -> str:
    """A fingerprint of the names and contents of some shipped files, `without` those in folders of these names."""
    total = hashlib.sha256()
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in (*without, "__pycache__"))
        inside = parent.removeprefix(str(folder)).replace(os.sep, "/")
        for name in sorted(fnmatch.filter(files, pattern)):
            total.update(f"{inside}/{name}\0".encode())
            with open(os.path.join(parent, name), "rb") as file:
                total.update(file.read())
    return total.hexdigest()
