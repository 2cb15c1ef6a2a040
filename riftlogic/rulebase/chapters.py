"""The shipped `.lp` files of a game, parsed once and kept, so that a proposed change need not read them again."""

import os
from typing import NamedTuple, TypeAlias

from riftlogic.base import cache, resources
from riftlogic.rulebase import program, statements, succession
from riftlogic.rulebase.naming import Names
from riftlogic.rulebase.statements import Atom, Predicate, Rule

# A rule as it is kept: its place does not say where the rules are installed.
_Kept: TypeAlias = tuple[Atom, tuple[str | Atom, ...], str]


class Chapters(NamedTuple):
    rules: list[Rule]
    tables: list[Rule]
    inputs: set[Predicate]
    names: Names


def of(game: str, key: str) -> Chapters:
    """`key` is their name in the cache."""
    root = f"{resources.RULES}{os.sep}"

    def kept(rules: list[Rule]) -> list[_Kept]:
        return [(rule.head, rule.body, rule.place.removeprefix(root)) for rule in rules]

    def placed(rules: list[_Kept]) -> list[Rule]:
        return [Rule(head, body, root + place) for head, body, place in rules]

    def parsed() -> tuple[list[_Kept], list[_Kept], set[Predicate], Names]:
        rules, inputs = statements.read(program.entries(game))
        rules += succession.derived(rules)
        tables = statements.read(sorted((resources.RULES / game / "tables").rglob("*.lp")))[0]
        return kept(rules), kept(tables), inputs, Names([*rules, *tables])

    rules, tables, inputs, names = cache.compiled(key, parsed)
    return Chapters(placed(rules), placed(tables), inputs, names)
