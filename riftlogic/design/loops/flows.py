"""Having clingo search the cards' flows for sets that close on themselves (rules/riftbound/design/loops/)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import combinations
from typing import Any

import clingo

from riftlogic.base import limits, terms
from riftlogic.base.terms import Term
from riftlogic.design.atoms import Atoms, facts_text
from riftlogic.design.survey import FOLDER
from riftlogic.rulebase.program import Program
from riftlogic.rulebase.tables import Card, Tables

_FOLDER = FOLDER / "loops"
_WITH_TABLE = ("loops", "table", "payoffs")

# What an amount that depends on the game is taken to be.
_SOME = 3
_SHARE_OF_A_SWAP = 10


class Plan(Atoms):
    """How to try a set of cards: the atoms of table.lp. `closes` if it is for a lap whose flows close."""

    def __init__(self, atoms: Iterable[Term], closes: bool) -> None:
        super().__init__(atoms)
        self.closes = closes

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


@dataclass(frozen=True)
class Flows:
    """The flows of the `card` under review, and of any others."""

    card: Card
    tables: Tables
    program: Program

    def search(self, eligible: Sequence[Card]) -> "Search":
        return Search(self._ground(["loops"], {"eligible": eligible}))

    def plans(self, named: Sequence[Card], riders: Sequence[Card] = ()) -> list[Plan]:
        """For a lap that needs all the cards, or else some; and then for no lap in particular.

        A plan names those of the `riders` that would gain from its lap.
        """
        return _plans(self._ground(_WITH_TABLE, {"named": named, "rider": riders}), bool(named))

    def needing_the_card(self, named: Sequence[Card]) -> Plan | None:
        """The first of those plans, unless these cards need no help from the one under review."""
        control = self._ground(_WITH_TABLE, {"named": named})
        first = _plans(control, together=True)[0]
        return None if _solve(control, "closing", "without") else first

    def _ground(self, files: Sequence[str], roles: Mapping[str, Sequence[Card]]) -> clingo.Control:
        control = clingo.Control(["--warn=none", "--heuristic=Domain"])
        for name in files:
            control.load(str(_FOLDER / f"{name}.lp"))
        roles = {**roles, "under_review": [self.card], "tagged": self._tagged([self.card, *roles.get("named", ())])}
        roles = {**roles, "cheapest": self._cheapest}
        given = [(role, card.id) for role, cards in roles.items() for card in cards]
        ids = {card for _, card in given} | (self.tables.tokens & self.tables.cards.keys())
        facts = (facts_text(self.tables.cards[card], self.program) for card in sorted(ids))
        control.add("".join([*facts, *(f"{role}({card})." for role, card in given)]))
        control.ground([("base", [])], _Terms())
        return control

    @cached_property
    def _printed(self) -> dict[Card, list[Any]]:
        """The facts of the printed cards, those with the fewest first."""
        cards = {
            each: self.tables.facts(each.id) for each in self.tables.cards.values() if each.modelled and not each.facts
        }
        return dict(sorted(cards.items(), key=lambda each: len(each[1])))

    @cached_property
    def _cheapest(self) -> list[Card]:
        """One of each type."""
        costs = {
            card: fact[2] + fact[3] for card, facts in self._printed.items() for fact in facts if fact[0] == "cost"
        }
        by_cost = sorted(costs, key=costs.__getitem__)
        return list(
            {fact[2]: card for card in by_cost[::-1] for fact in self._printed[card] if fact[0] == "type"}.values()
        )

    def _tagged(self, cards: Sequence[Card]) -> list[Card]:
        """For each tag that these cards ask for and none of them has, the unit of the fewest facts that has it."""
        stated = [fact for card in cards for fact in self.tables.facts(card.id)]
        tags = [terms.arguments(part) for fact in stated for part in terms.walk(fact) if terms.functor(part) == "tag"]
        lacking = {each[0] for each in tags if len(each) == 1} - {each[1] for each in tags if len(each) == 2}
        units = {each: facts for each, facts in self._printed.items() if lacking and ("type", each.id, "unit") in facts}
        having = ([each for each in units if ("tag", each.id, tag) in units[each]] for tag in sorted(lacking))
        return [some[0] for some in having if some]


@dataclass(frozen=True)
class Search:
    control: clingo.Control

    def sets(self, partners: int, most: int) -> tuple[list[list[str]], bool]:
        """Some sets of so many partners, and whether those are all. None holds all the cards of an earlier one.

        Once a set is known, those that differ from it by one card are far easier to find, so they come next.
        """
        control: Any = self.control
        found: list[list[str]] = []
        kept: list[tuple[str, ...]] = []
        met: set[tuple[str, ...]] = {()}
        allowed = left = limits.FLOW_CONFLICTS[partners - 1]
        while len(found) < most and (kept or left > 0):
            control.configuration.solve.solve_limit = str(allowed // _SHARE_OF_A_SWAP if kept else left)
            atoms = _solve(control, "closing", partners=partners, given=kept[0] if kept else ())
            left -= 0 if kept else int(control.statistics["solving"]["solvers"]["conflicts"])
            if not atoms and not kept:
                return found, left > 0
            if not atoms:
                kept.pop(0)
                continue
            found.append(sorted(terms.arguments(atom)[0] for atom in atoms))
            kept += [some for some in combinations(found[-1], len(found[-1]) - 1) if some not in met]
            met.update(kept)
            with control.backend() as backend:
                backend.add_rule([], [backend.add_atom(_added(card)) for card in found[-1]])
        return found, False


def _plans(control: clingo.Control, together: bool) -> list[Plan]:
    closed = (together and _solve(control, "closing", "together")) or _solve(control, "closing")
    return [Plan(atoms, atoms is closed) for atoms in (closed, _solve(control)) if atoms]


def _added(card: str) -> clingo.Symbol:
    return clingo.Function("added", [clingo.Function(card)])


def _solve(control: clingo.Control, *switches: str, partners: int = 0, given: Sequence[str] = ()) -> frozenset[Term]:
    """The atoms of an answer; none if there is no answer."""
    for switch in ("closing", "together", "without"):
        control.assign_external(clingo.Function(switch), switch in switches)
    for count in range(len(limits.FLOW_CONFLICTS) + 1):
        control.assign_external(clingo.Function("partners", [clingo.Number(count)]), count == partners)
    found: list[str] = []
    assumed = [(_added(card), True) for card in given]
    control.solve(assumed, on_model=lambda model: found.extend(map(str, model.symbols(shown=True))))
    return frozenset(map(terms.parse, found))
