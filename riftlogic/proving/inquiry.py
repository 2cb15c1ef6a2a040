"""Which positions a theorem is tried on: those of its own world and, where a rule needs more room, of the widest."""

from functools import cached_property
from typing import NamedTuple

import clingo
from clingo import Function, Symbol

from riftlogic.proving import theorems
from riftlogic.proving.amendments import Amendments
from riftlogic.proving.claims import Claims, Findings
from riftlogic.proving.gaps import Gap
from riftlogic.proving.theorems import Theorem
from riftlogic.proving.worlds import World
from riftlogic.rulebase.loading import PLAIN, Law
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
        self._theorem, self._deadline = theorem, deadline
        self._claims, self._amendments = Claims(theorem, law), Amendments(theorem, law)
        hints = {each for clause in theorems.part("play/staging.lp") for each in clause.reads}
        rules = theorems.program(theorem, law, self._amendments.reads | hints)
        self._program = "\n".join([rules, self._claims.probes, self._amendments.probes])
        self._own = World(self._program, deadline)
        self._more_scope: list[str] = []
        self._options: list[str] | None = None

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
        if not (wider := self._wider) or (model := wider.world.model(*atoms, *wider.only)) is None:
            return None
        for_the_proposal = self._amendments.applying and not self._findings.gaps
        if for_the_proposal and self._options is None and self._falls_anyway(model):
            self._options = self._tolerated()
            del self._wider
            return self.refutation(edition)
        self._add_scope(wider.world, "Also:")
        return Refutation(wider.world, (*atoms, *wider.only))

    def has_example(self, edition: str, example: str) -> bool:
        atoms = _under(edition), Function("example", [clingo.String(example)])
        wider = self._wider
        return self._own.allows(*atoms) or bool(wider and wider.world.allows(*atoms, *wider.only))

    @cached_property
    def _findings(self) -> Findings:
        return self._claims.findings(self._own)

    @cached_property
    def _wider(self) -> _Wider | None:
        in_full = bool(self._findings.gaps)
        suspects = [*self._findings.unsettled, *self._amendments.applying]
        if not (in_full or suspects):
            return None
        rules = "".join(f"{_SUSPECT} :- {atom}." for atom in suspects)
        world = World(f"{self._program} {_varying(self._options)} {rules}", self._deadline)
        self._more_scope = []
        gaps = [*(self._claims.findings(world).gaps if in_full else []), *self._amendments.gaps(world)]
        if in_full or self._amendments.applying:
            self._add_scope(world, "Also:" if in_full else "Also, wherever the proposal makes a difference:")
        return _Wider(world, () if in_full else (_SUSPECT,), list(dict.fromkeys(gaps)))

    def _falls_anyway(self, model: list[Symbol]) -> bool:
        """Whether the same step refutes the theorem with no proposal, so it is not meant for so wide a world."""
        plain = self._plain(None)
        same = [atom for atom in model if atom.name in ("holds", "does")]
        others = {*plain.atoms("holds", 1), *plain.atoms("does", 2)}.difference(same)
        return plain.allows(_REFUTED, *same, false=others)

    def _tolerated(self) -> list[str]:
        """The ways of widening the world under which the theorem holds as the rules stand."""
        options: list[str] = []
        for atom in self._own.atoms("world_option", 1):
            option = str(atom.arguments[0])
            options += [] if self._plain([*options, option]).allows(_REFUTED) else [option]
        return options

    def _plain(self, options: list[str] | None) -> World:
        return World(f"{theorems.program(self._theorem, PLAIN)} {_varying(options)}", self._deadline)

    def _add_scope(self, world: World, label: str) -> None:
        if not self._more_scope:
            self._more_scope = [f"{label} {' '.join(line for line in world.scope() if line not in self._own.scope())}"]


def _varying(options: list[str] | None) -> str:
    return " ".join(f"vary({option})." for option in (["everything"] if options is None else options))


def _under(edition: str) -> Symbol:
    return clingo.parse_term(f'holds(edition("{edition}"))')
