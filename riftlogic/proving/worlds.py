"""A theorem's world, grounded once and then asked many questions."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import clingo
from clingo import Function, Symbol

from riftlogic.solver.jobs import Deadline, OutOfTime

# The heuristic leaves out whatever a counterexample can do without.
_QUESTION = """
refuted_here :- counterexample(_).
#external world_lifted((hypotheses; invariant; actions)).
#heuristic holds(Fact) : could(Fact). [1, false]
#show. #show holds/1. #show does/2. #show counterexample/1.
"""


class World:
    """Each method raises `OutOfTime` rather than give an answer that the solver did not finish."""

    def __init__(self, program: str, deadline: Deadline) -> None:
        self._deadline = deadline
        self._control = clingo.Control(["--warn=none", "--heuristic=Vsids"])
        self._parts = 0
        self.add(program + _QUESTION)

    def add(self, rules: str) -> None:
        """More rules, which derive only new atoms."""
        self._check_clock()
        self._parts += 1
        self._control.add(f"part{self._parts}", [], rules)
        self._control.ground([(f"part{self._parts}", [])])

    def atoms(self, name: str, arity: int) -> list[Symbol]:
        """Those that grounding could not rule out."""
        return [atom.symbol for atom in self._control.symbolic_atoms.by_signature(name, arity)]

    def scope(self) -> list[str]:
        return [text.string for _, text in sorted(atom.arguments for atom in self.atoms("in_scope", 2))]

    @contextmanager
    def lifting(self, *what: str) -> Iterator[None]:
        """Ask without some of the theorem's own restrictions; see world_lifted/1 in the world's files."""
        for each in what:
            self._control.assign_external(_lift(each), True)
        yield
        for each in what:
            self._control.assign_external(_lift(each), False)

    def allows(self, *true: Symbol, false: Iterable[Symbol] = ()) -> bool:
        return self.model(*true, false=false) is not None

    def smallest(self, *true: Symbol, false: Iterable[Symbol] = ()) -> list[Symbol]:
        """A model with no more facts than it needs. Showing that there is none is far quicker with `allows`."""
        solver: Any = self._control.configuration.solver
        solver.heuristic = "Domain"
        found = self.model(*true, false=false)
        solver.heuristic = "Vsids"
        return found or []

    def model(self, *true: Symbol, false: Iterable[Symbol] = ()) -> list[Symbol] | None:
        """An answer set with and without these atoms. An atom that grounding left out can never be true."""
        literals = self._literals(true)
        if len(literals) < len(true):
            return None
        self._check_clock()
        with self._control.solve(literals + [-each for each in self._literals(false)], yield_=True, async_=True) as run:
            run.resume()
            while not run.wait(0.1):
                self._check_clock()
            model = run.model()
            return None if model is None else list(model.symbols(shown=True))

    def _literals(self, symbols: Iterable[Symbol]) -> list[int]:
        atoms = (self._control.symbolic_atoms[symbol] for symbol in symbols)
        return [atom.literal for atom in atoms if atom is not None and atom.literal]

    def _check_clock(self) -> None:
        if self._deadline.left() <= 0:
            raise OutOfTime(self._deadline.message)


def _lift(what: str) -> Symbol:
    return Function("world_lifted", [Function(what)])
