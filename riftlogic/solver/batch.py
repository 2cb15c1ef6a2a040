"""The fast driver: many positions in one `Control`, which holds only the rules and facts that they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import clingo

from riftlogic.base import terms
from riftlogic.base.errors import RuleBaseError
from riftlogic.rulebase.program import Program, make_pack
from riftlogic.rulebase.slicing import Slice, bits
from riftlogic.solver import definitions
from riftlogic.solver.query import Query, Reply

_LARGEST_BATCH = 200

# A rule costs about as much to load as to try on this many positions where it does nothing.
_POSITIONS_PER_LOAD = 25


class _Fact(NamedTuple):
    symbol: clingo.Symbol
    goals: int  # the input goals that it satisfies itself
    mask: int  # those, and the ones that its packs satisfy
    packs: int


@dataclass
class _Batch:
    rules: int
    members: list[tuple[int, Slice, int]] = field(default_factory=list)  # index, slice and packs of each query

    def cost(self) -> int:
        return self.rules.bit_count() * (_POSITIONS_PER_LOAD + len(self.members))


class BatchSolver:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._packs = list(program.packs.values())
        self._pack_numbers = {name: number for number, name in enumerate(program.packs)}
        self._fact = lru_cache(maxsize=1 << 16)(self._read_fact)
        self._atom_mask = lru_cache(maxsize=1 << 14)(lambda atom: program.slicer.mask(terms.parse(atom)))
        self._slice = lru_cache(maxsize=1 << 14)(program.slicer.slice)

    def solve(self, queries: Sequence[Query]) -> list[Reply]:
        replies: list[Reply] = [()] * len(queries)
        for batch in self._batches(queries):
            for start in range(0, len(batch.members), _LARGEST_BATCH):
                members = batch.members[start : start + _LARGEST_BATCH]
                for (index, _, _), reply in zip(members, self._ground(queries, members), strict=True):
                    replies[index] = reply
        return replies

    def _batches(self, queries: Sequence[Query]) -> list[_Batch]:
        """Group queries by slice, then join groups wherever one `Control` would be cheaper than two."""
        groups: dict[int, _Batch] = {}
        for index, query in enumerate(queries):
            mask = packs = 0
            for fact in map(self._fact, query.facts):
                mask |= fact.mask
                packs |= fact.packs
            for atom in query.question:
                mask |= self._atom_mask(atom)
            needed = self._slice(mask)
            groups.setdefault(needed.rules, _Batch(needed.rules)).members.append((index, needed, packs))
        batches: list[_Batch] = []
        for group in sorted(groups.values(), key=lambda group: -group.rules.bit_count()):
            best = max(batches, key=lambda batch: _saving(batch, group), default=None)
            if best and _saving(best, group) > 0:
                best.rules |= group.rules
                best.members += group.members
            else:
                batches.append(group)
        return batches

    def _read_fact(self, fact: str) -> _Fact:
        term = terms.parse(fact)
        mask = goals = self._program.slicer.mask(("holds", term))
        mentioned = {terms.functor(part) for argument in terms.arguments(term) for part in terms.walk(argument)}
        numbers = [self._pack_numbers[name] for name in mentioned if name in self._pack_numbers]
        if stated := definitions.stated(fact):
            numbers.append(len(self._packs))
            self._packs.append(make_pack(stated, self._program.slicer, ()))
        for number in numbers:
            numbers += {self._pack_numbers[name] for name in self._packs[number].mentions}.difference(numbers)
            mask |= self._packs[number].mask
        return _Fact(clingo.parse_term(fact), goals, mask, sum(1 << number for number in numbers))

    def _ground(self, queries: Sequence[Query], members: list[tuple[int, Slice, int]]) -> list[Reply]:
        fact = self._fact

        class Positions:
            @staticmethod
            def holds(number: clingo.Symbol) -> list[clingo.Symbol]:
                index, needed, _ = members[number.number]
                return [each.symbol for each in map(fact, queries[index].facts) if each.goals & needed.inputs]

        control = clingo.Control(["--warn=none"])
        control.add("".join(self._text(queries, members)))
        control.ground([("base", [])], Positions())
        replies: list[list[str]] = [[] for _ in members]
        with control.solve(yield_=True) as handle:
            model = handle.model()
            if model is None:
                raise RuleBaseError("a step has no answer set")
            for symbol in model.symbols(shown=True):
                number, _, reply = str(symbol)[len("reply(") : -1].partition(",")
                replies[int(number)].append(reply)
        return [tuple(sorted(reply)) for reply in replies]

    def _text(self, queries: Sequence[Query], members: list[tuple[int, Slice, int]]) -> Iterator[str]:
        program = self._program
        rules = packs = 0
        for number, (index, needed, more_packs) in enumerate(members):
            rules |= needed.rules
            packs |= more_packs
            for atom in queries[index].question:
                yield atom.replace("(", f"({number},", 1) + "." if "(" in atom else f"{atom}({number})."
        yield f"pos(0..{len(members) - 1}). holds(Pos,@holds(Pos)) :- pos(Pos). #show reply/2."
        numbers = list(bits(rules))
        yield from (program.rules[number] for number in numbers)
        read = frozenset().union(*(program.reads[number] for number in numbers))
        for pack in bits(packs):
            yield from (facts for predicate, facts in self._packs[pack].facts.items() if predicate in read)


def _saving(one: _Batch, other: _Batch) -> int:
    together = (one.rules | other.rules).bit_count() * (_POSITIONS_PER_LOAD + len(one.members) + len(other.members))
    return one.cost() + other.cost() - together
