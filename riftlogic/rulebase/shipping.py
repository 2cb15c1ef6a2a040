"""Writing what a wheel carries ready compiled: each game's rules, chapters and parser. hatch_build.py runs this."""

import sys
from pathlib import Path

from riftlogic.base import cache, resources
from riftlogic.language import grammar
from riftlogic.rulebase import loading


def write(folder: Path) -> None:
    with cache.copying(folder):
        for game in resources.games():
            law = loading.Law(game)
            loading.load(law)
            loading.read(law)
            grammar.of(game)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
