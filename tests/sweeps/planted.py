"""The card checker on model-written designs, each of whose first line says what to find. Run it with `make planted`."""

import sys
from pathlib import Path

import riftlogic

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def is_right(path):
    expected = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# expect: ")
    first, *_ = riftlogic.review(path).cards
    if expected == "clean":
        return not first.conflicts
    return any(each.kind == expected and not each.harmless for each in first.findings)


def main():
    paths = [path for name in ("designs", "planted") for path in sorted((BENCHMARKS / name).glob("*.rift"))]
    missed = [path.stem for path in paths if not is_right(path)]
    print(f"{len(paths) - len(missed)} of {len(paths)} are right.", *missed, sep="\n")
    sys.exit(len(missed) > len(paths) // 10)


if __name__ == "__main__":
    main()
