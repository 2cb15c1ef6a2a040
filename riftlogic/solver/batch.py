"""The fast driver: many positions in one `Control`, which holds only the rules that they need."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import clingo

from riftlogic.base import terms
from riftlogic.rulebase.program import Program
from riftlogic.rulebase.slicing import bits
from riftlogic.solver.query import Query, Reply

_BATCH = 200


class BatchSolver:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._pack_names = list(program.packs)
        self._pack_bits = {name: 1 << bit for bit, name in enumerate(self._pack_names)}
        self._fact = lru_cache(maxsize=1 << 16)(self._read_fact)
        self._atom_mask = lru_cache(maxsize=1 << 14)(lambda atom: program.slicer.mask(terms.parse(atom)))
        self._slice = lru_cache(maxsize=1 << 14)(program.slicer.rules)

    def solve(self, queries: Sequence[Query]) -> list[Reply]:
        groups: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
        for index, query in enumerate(queries):
            mask = packs = 0
            for fact in query.facts:
                _, fact_mask, fact_packs = self._fact(fact)
                mask |= fact_mask
                packs |= fact_packs
            for atom in query.question:
                mask |= self._atom_mask(atom)
            groups[0].append((index, self._slice(mask), packs))
        replies: list[Reply] = [()] * len(queries)
        for group in groups.values():
            for start in range(0, len(group), _BATCH):
                batch = group[start : start + _BATCH]
                rules = packs = 0
                for _, more_rules, more_packs in batch:
                    rules |= more_rules
                    packs |= more_packs
                found = self._ground([queries[index] for index, _, _ in batch], rules, packs)
                for (index, _, _), reply in zip(batch, found, strict=True):
                    replies[index] = reply
        return replies

    def _read_fact(self, fact: str) -> tuple[clingo.Symbol, int, int]:
        term = terms.parse(fact)
        mask = self._program.slicer.mask(("holds", term))
        packs = self._program.packs
        names = list({terms.functor(part) for part in terms.walk(term) if part is not term} & packs.keys())
        for name in names:
            names += packs[name].mentions.difference(names)
            mask |= packs[name].mask
        return clingo.parse_term(fact), mask, sum(self._pack_bits[name] for name in names)

    def _ground(self, queries: Sequence[Query], rules: int, packs: int) -> list[Reply]:
        program = self._program
        numbers = list(bits(rules))
        read = frozenset().union(*(program.reads[number] for number in numbers))
        text = [program.rules[number] for number in numbers]
        for bit in bits(packs):
            text += [
                facts for predicate, facts in program.packs[self._pack_names[bit]].facts.items() if predicate in read
            ]
        text.append(f"pos(0..{len(queries) - 1}). holds(Pos,@holds(Pos)) :- pos(Pos). #show reply/2.")
        for number, query in enumerate(queries):
            text += [
                atom.replace("(", f"({number},", 1) + "." if "(" in atom else f"{atom}({number})."
                for atom in query.question
            ]
        fact = self._fact

        class Context:
            @staticmethod
            def holds(number: clingo.Symbol) -> list[clingo.Symbol]:
                return [fact(each)[0] for each in queries[number.number].facts]

        control = clingo.Control(["--warn=none"])
        control.add("\n".join(text))
        control.ground([("base", [])], Context())
        replies: list[list[str]] = [[] for _ in queries]
        with control.solve(yield_=True) as handle:
            for symbol in next(iter(handle)).symbols(shown=True):
                tag, _, rest = str(symbol).partition(",")
                replies[int(tag[6:])].append(rest[:-1])
        return [tuple(sorted(reply)) for reply in replies]
