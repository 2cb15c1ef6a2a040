"""Having clingo search the cards' flows for sets that close on themselves (rules/riftbound/design/loops/)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import clingo

from riftlogic.base import limits, terms
from riftlogic.base.terms import Term
from riftlogic.design.survey import FOLDER
from riftlogic.rulebase.program import Program
from riftlogic.rulebase.tables import Card, Tables

# What an amount that depends on the game is taken to be.
_SOME = 3


@dataclass(frozen=True)
class Candidate:
    """The atoms of one answer: the cards that are `added`, their roles, and the table. `closes` if their flows do."""

    atoms: frozenset[Term]
    closes: bool

    def rows(self, name: str) -> list[Any]:
        return [terms.arguments(atom) for atom in sorted(self.atoms, key=terms.order) if terms.functor(atom) == name]

    def values(self, name: str) -> list[Any]:
        return [row[0] for row in self.rows(name)]

    @property
    def engine(self) -> frozenset[frozenset[Term]]:
        """What its partners do, whichever cards they are."""
        roles = defaultdict(set)
        for card, role in self.rows("role"):
            roles[card].add(role)
        return frozenset(map(frozenset, roles.values()))


class _Terms:
    """The functions that the rules call."""

    @staticmethod
    def name(term: clingo.Symbol) -> clingo.Symbol:
        return clingo.Function(term.name) if term.type == clingo.SymbolType.Function else term

    @staticmethod
    def argument(term: clingo.Symbol, number: clingo.Symbol) -> list[clingo.Symbol]:
        return term.arguments[number.number - 1 : number.number]

    @staticmethod
    def amount(term: clingo.Symbol) -> clingo.Symbol:
        return term if term.type == clingo.SymbolType.Number else clingo.Number(_SOME)

    @staticmethod
    def digest(term: clingo.Symbol) -> clingo.Symbol:
        """A number so small that clingo can add thirty of them."""
        return clingo.Number(int.from_bytes(blake2b(str(term).encode(), digest_size=4).digest()) >> 6)

    @staticmethod
    def filled(entry: clingo.Symbol, word: clingo.Symbol) -> list[clingo.Symbol]:
        parts = [
            _Terms.argument(word, each.arguments[0]) if each.match("argument", 1) else [each]
            for each in entry.arguments
        ]
        return [clingo.Function(entry.name, [each for (each,) in parts])] if all(parts) else []


class Flows:
    """`named` cards are in every set, and up to three `eligible` ones may be added."""

    def __init__(
        self, card: Card, named: Iterable[Card], eligible: Iterable[Card], tables: Tables, program: Program
    ) -> None:
        roles = {each: "eligible" for each in eligible} | {each: "named" for each in named} | {card: "under_review"}
        self._control = control = clingo.Control(["--warn=none", *__import__("os").environ.get("O","--heuristic=Domain").split()])
        control.load(str(FOLDER / "loops" / "loops.lp"))
        control.add("".join(_facts(tables, program)) + "".join(f"{role}({each.id})." for each, role in roles.items()))
        control.ground([("base", [])], _Terms())
        self.exhausted = True  # until a search is given up

    def table(self) -> Candidate:
        """The table for the cards that must be there, whether or not their flows close."""
        found = self._solve(0, closing=False)
        assert found
        return found

    def closed(self, partners: int) -> Iterator[Candidate]:
        """Each set with so many partners, once. No later one holds all the partners of an earlier one."""
        while found := self._solve(partners, closing=True):
            yield found
            if not partners:
                return
            with self._control.backend() as backend:
                added = (clingo.Function("added", [clingo.Function(card)]) for card in found.values("added"))
                backend.add_rule([], [backend.add_atom(atom) for atom in added])

    def _solve(self, partners: int, closing: bool) -> Candidate | None:
        control: Any = self._control
        control.configuration.solve.solve_limit = str(limits.FLOW_CONFLICTS)
        control.assign_external(clingo.Function("closing"), closing)
        for count in range(limits.LOOP_PARTNERS + 1):
            control.assign_external(clingo.Function("partners", [clingo.Number(count)]), count == partners)
        found: list[Sequence[clingo.Symbol]] = []
        result = control.solve(on_model=lambda model: found.append(model.symbols(shown=True)))
        self.exhausted &= not result.unknown
        return Candidate(frozenset(terms.parse(str(atom)) for atom in found[0]), closing) if found else None


def _facts(tables: Tables, program: Program) -> Iterator[str]:
    for card in tables.cards.values():
        if card.facts:
            yield from (f"{terms.show(fact)}." for fact in card.facts)
        elif card.modelled:
            yield from program.packs[card.id].facts.values()
