"""The plain driver: a new `Control` on the whole rule base for every question. Faster ones are tested against it."""

from collections.abc import Sequence

import clingo

from riftlogic.base import resources
from riftlogic.base.errors import RuleBaseError
from riftlogic.rulebase import program, succession
from riftlogic.solver import definitions
from riftlogic.solver.query import Query, Reply


class ReferenceSolver:
    def __init__(self, game: str = resources.FIRST_GAME) -> None:
        self._entries = *program.entries(game), succession.RULES

    def solve(self, queries: Sequence[Query]) -> list[Reply]:
        return [self._solve(query) for query in queries]

    def _solve(self, query: Query) -> Reply:
        control = clingo.Control(["--warn=none"])
        for entry in self._entries:
            control.load(str(entry))
        control.add("".join([*(f"holds({fact})." for fact in query.facts), *(f"{atom}." for atom in query.question)]))
        control.add("".join(f"{each}." for fact in query.facts for each in definitions.stated(fact)))
        control.ground([("base", [])])
        replies = []
        for atom in control.symbolic_atoms.by_signature("reply", 1):
            if not atom.is_fact:
                raise RuleBaseError(f"grounding left {atom.symbol} undecided")
            replies.append(str(atom.symbol.arguments[0]))
        return tuple(sorted(replies))
