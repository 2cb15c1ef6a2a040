"""Which positions a theorem is tried on: those of its own world and, where a rule needs more room, of the widest."""

from functools import cached_property
from typing import NamedTuple

import clingo
from clingo import Function, Symbol

from riftlogic.proving import theorems
from riftlogic.proving.amendments import Amendments
from riftlogic.proving.claims import Claims
from riftlogic.proving.gaps import Gap
from riftlogic.proving.theorems import Theorem
from riftlogic.proving.worlds import World
from riftlogic.rulebase.loading import Law
from riftlogic.solver.jobs import Deadline

_REFUTED, _SUSPECT = Function("refuted_here"), Function("_suspect")


class Refutation(NamedTuple):
    """The world has a model with these atoms."""

    world: World
    atoms: tuple[Symbol, ...]


class _Wider(NamedTuple):
    """Only those of its positions count in which the atoms of `only` are true."""

    world: World
    only: tuple[Symbol, ...]
    gaps: list[Gap]


class Inquiry:
    """The widest world is tried in full if a rule of the theorem cannot arise in its own.

    Otherwise it is tried where a proposal makes a difference, and for the claims that its own may just have assumed.
    """

    def __init__(self, theorem: Theorem, law: Law, deadline: Deadline) -> None:
        self._deadline = deadline
        self._claims, self._amendments = Claims(theorem, law), Amendments(theorem, law)
        hints = {each for clause in theorems.part("play/staging.lp") for each in clause.reads}
        rules = theorems.program(theorem, law, self._amendments.reads | hints)
        self._program = "\n".join([rules, self._claims.probes, self._amendments.probes])
        self._own = World(self._program, deadline)
        self._findings = self._claims.findings(self._own)
        self._own.lift_no_more()
        self._more_scope: list[str] = []

    @property
    def gaps(self) -> list[Gap]:
        """The rules that cannot arise even in the widest world."""
        return self._wider.gaps if self._wider else []

    def scope(self) -> list[str]:
        """What has been looked at."""
        *looked_at, left_out = self._own.scope()
        return [*looked_at, *self._more_scope, left_out]

    def refutation(self, edition: str) -> Refutation | None:
        atoms = _under(edition), _REFUTED
        if self._own.allows(*atoms):
            return Refutation(self._own, atoms)
        if (wider := self._wider) and wider.world.allows(*atoms, *wider.only):
            self._add_scope(wider.world, "Also, for the counterexample:")
            return Refutation(wider.world, (*atoms, *wider.only))
        return None

    def has_example(self, edition: str, example: str) -> bool:
        atoms = _under(edition), Function("example", [clingo.String(example)])
        wider = self._wider
        return self._own.allows(*atoms) or bool(wider and wider.world.allows(*atoms, *wider.only))

    @cached_property
    def _wider(self) -> _Wider | None:
        in_full = bool(self._findings.gaps)
        suspects = [*self._findings.unsettled, *self._amendments.applying]
        if not (in_full or suspects):
            return None
        rules = "".join(f"{_SUSPECT} :- {atom}." for atom in suspects)
        world = World(f"{self._program} vary(everything). {rules}", self._deadline)
        gaps = [*(self._claims.findings(world).gaps if in_full else []), *self._amendments.gaps(world)]
        world.lift_no_more()
        if in_full or self._amendments.applying:
            self._add_scope(world, "Also:" if in_full else "Also, wherever the proposal makes a difference:")
        return _Wider(world, () if in_full else (_SUSPECT,), list(dict.fromkeys(gaps)))

    def _add_scope(self, world: World, label: str) -> None:
        if not self._more_scope:
            self._more_scope = [f"{label} {' '.join(line for line in world.scope() if line not in self._own.scope())}"]


def _under(edition: str) -> Symbol:
    return clingo.parse_term(f'holds(edition("{edition}"))')
