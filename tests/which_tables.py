"""Small tables on which `which` is compared with plain `expect possible`, card by card."""

from dataclasses import dataclass

from support import check

import riftlogic
from riftlogic import Source
from riftlogic.language.lines import quoted

RAY = 'A hand: "Hextech Ray"\nB at Left: unit Guard 3\n'
CAST = 'A plays "Hextech Ray" targeting Guard\n'
SAVED = "chain empty and Guard at Left"


@dataclass(frozen=True)
class Table:
    """`sample` names the cards that are most likely to be ruled out wrongly here."""

    setup: str
    script: str
    zone: str
    so: str
    sample: tuple[str, ...]
    within: int = 1
    force: str | None = None

    def which(self, **options):
        source = Source("table.rift", f'scenario "table"\n{self.setup}{self.script}')
        found = riftlogic.which(source, self.zone, self.so, within=self.within, force=self.force, **options)
        assert not found.problems, found.problems
        return found.tests[0]

    def plainly(self, name):
        claim = f"{f'{self.force} can force' if self.force else 'possible'} {self.so} within {self.within}"
        return f"scenario {quoted(name)}\n{self.setup}{self.zone}: {quoted(name)}\n{self.script}expect {claim}\n"


TABLES = {
    "a chain": Table(RAY, CAST, "B hand", SAVED, ("Defy", "Cleave", "Long Sword", "Block", "Grim Apothecary")),
    "few runes": Table(
        RAY + "B runes: 2 Calm\n", CAST, "B hand", SAVED, ("Defy", "Wind Wall", "Call to Glory", "Battle Preparations")
    ),
    "a showdown": Table(
        "A base: unit Raider 4\nB at Left: unit Guard 3\nB runes: 2 Fury, 1 Calm\n",
        "A moves Raider to Left\n",
        "B hand",
        "Raider in trash",
        ("Hextech Ray", "Discipline", "Pit Rookie", "Falling Star"),
    ),
    "one's own turn": Table(
        "A pool: 2 energy, 1 Fury\nB base: unit Guard 3\n",
        "",
        "A hand",
        "Guard in trash",
        ("Hextech Ray", "Falling Star", "Vengeance", "Cleave"),
    ),
    "a discard": Table(
        'A hand: "Get Excited!"\nA pool: 2 energy, 1 Fury\nB at Left: unit Guard 7\n',
        "",
        "A hand",
        "Guard in trash",
        ("Mindsplitter", "Cleave"),
    ),
    "a counted hand": Table(RAY, CAST, "B hand", "B hand 1 and Guard in trash", ("Cleave", "Pit Rookie")),
    "the other player's discard": Table(
        "A hand: Mindsplitter\nA pool: 7 energy, 2 Chaos\n", "", "B hand", "B trash 1", ("Cleave", "Defy")
    ),
    "an effect that plays from hand": Table(
        'A hand: "Here to Help"\nA at Left: unit Scout 1\n',
        "",
        "A hand",
        "A units 2",
        ("Pit Rookie", "Cleave"),
    ),
    "the trash": Table(
        "A at Left: unit Scout 1\nB at Right: unit Guard 1\n",
        "",
        "A trash",
        "not A units 1 and Scout at Left",
        ("Undying Legion", "Immortal Phoenix", "Cleave"),
        within=2,
    ),
    "a draw": Table(
        'A hand: "Hextech Ray"\nB at Left: unit Guard 1\nB hand: Discipline\n',
        CAST,
        "B deck",
        SAVED,
        ("Defy", "Cleave"),
        within=2,
    ),
    "no draw": Table(RAY, CAST, "B deck", SAVED, ("Defy",)),
    "points out of reach": Table(
        "A points: 3\nA base: unit Scout 1\nA scored: Left, Right\nA pool: 4 energy, 2 any\n",
        "",
        "A hand",
        "A points 4",
        ("Cleave", "Time Warp"),
    ),
    "a forced save": Table(
        RAY + "A hand: Defy\nB pool: 2 energy, 1 any\n", CAST, "B hand", SAVED, ("Defy", "Long Sword"), 1, "B"
    ),
    "a champion": Table(RAY, CAST, "B champion", "B units 2", ("Shen, Kinkou", "Vi, Destructive", "Cleave")),
    "an open target": Table(
        RAY + "B at Left: unit Squire 1\nB runes: 2 Calm\n",
        'A plays "Hextech Ray"\n',
        "B hand",
        "chain empty and B units 2",
        ("Defy", "Discipline", "Cleave"),
    ),
    "a passive that gives Reaction": Table(
        'A base: unit Raider 20\nB at Left: "Kai\'Sa, Rebel"\nB pool: 4 energy, 2 Order\n',
        "A moves Raider to Left\n",
        "B hand",
        "Raider in trash",
        ("Vengeance", "Pit Rookie"),
    ),
    "a turn later": Table(
        "A at Left: unit Guard 2\nB runes: 1 Fury\nB rune deck: 2 Fury\n",
        "A ends turn\n",
        "B hand",
        "Guard in trash",
        ("Hextech Ray", "Vengeance"),
    ),
}


def disagreements(table, found):
    """The cards on which the two differ. Where plain search has no verdict, `which` may rule a card out."""
    answers = {each.card for each in found.answers}
    others = {name for group in (*found.searched, *found.ruled_out) for name in group.cards}
    names = sorted(answers | others)
    passed = set()
    for start in range(0, len(names), 50):  # an impossible set-up is an error, and a file may have only so many
        tests = check("".join(map(table.plainly, names[start : start + 50]))).tests
        passed |= {test.scenario for test in tests if test.status == "passed"}
    return sorted(answers ^ passed)
