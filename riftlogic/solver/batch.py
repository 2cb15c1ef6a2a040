"""The fast driver: many positions in one `Control`, which holds only the rules and facts that they need."""

from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from hashlib import blake2b
from itertools import chain, compress
from operator import itemgetter, or_
from typing import NamedTuple

import clingo

from riftlogic.base import terms
from riftlogic.base.errors import RuleBaseError
from riftlogic.rulebase.program import Program, make_pack
from riftlogic.rulebase.slicing import Slice, bits
from riftlogic.solver import decks, definitions
from riftlogic.solver.query import Query, Reply
from riftlogic.solver.recent import Recent

_LARGEST_BATCH = 400
_REMEMBERED = 20_000

# A rule costs about as much to load as to try on this many positions where it does nothing.
_POSITIONS_PER_LOAD = 30


class _Fact(NamedTuple):
    symbol: clingo.Symbol
    kind: int  # the number of its `_Kind`
    digest: int


class _Kind(NamedTuple):
    """All that slicing sees of a fact."""

    goals: int  # the input goals that it satisfies itself
    mask: int  # those, and the ones that its packs satisfy
    packs: int


class _Cut(NamedTuple):
    """What a question needs, given which kinds of fact there are. `read` has the kinds that its rules read."""

    rules: int
    read: frozenset[int]
    packs: int


class Need(NamedTuple):
    """A query cut down to what its reply depends on. Queries with one `key` have one reply."""

    question: tuple[str, ...]
    rules: int
    facts: list[_Fact]
    packs: int

    @property
    def key(self) -> Hashable:
        return self.question, self.rules, sum(map(_DIGEST, self.facts))


_KIND, _DIGEST = itemgetter(1), itemgetter(2)


@dataclass
class _Batch:
    rules: int
    members: list[Hashable] = field(default_factory=list)

    def cost(self) -> int:
        return self.rules.bit_count() * (_POSITIONS_PER_LOAD + len(self.members))


class BatchSolver:
    def __init__(self, program: Program, threads: int = 1) -> None:
        """clingo lets go of the interpreter while it grounds, so several `threads` can use several cores."""
        self._program, self._threads = program, threads
        self._packs = list(program.packs.values())
        self._pack_numbers = {name: number for number, name in enumerate(program.packs)}
        self._fact = lru_cache(maxsize=1 << 16)(self._read_fact)
        self._atom_mask = lru_cache(maxsize=1 << 14)(lambda atom: program.slicer.mask(terms.parse(atom)))
        self._asked = lru_cache(maxsize=1 << 12)(self._read_question)
        self._kinds: list[_Kind] = []
        self._kind_numbers: dict[_Kind, int] = {}
        self._cuts: Recent[tuple[frozenset[int], int], _Cut] = Recent(_REMEMBERED // 10)
        self._slices: Recent[int, Slice] = Recent(_REMEMBERED // 4)
        self._replies: Recent[Hashable, Reply] = Recent(_REMEMBERED)

    def solve(self, queries: Sequence[Query]) -> list[Reply]:
        return decks.answered(queries, self.solve_whole) if self._program.as_shipped else self.solve_whole(queries)

    def solve_whole(self, queries: Sequence[Query]) -> list[Reply]:
        needs = self.needs(queries)
        keys = [need.key for need in needs]
        known = self._replies.of(keys)
        fresh = {key: need for key, need in zip(keys, needs, strict=True) if key not in known}
        parts = [
            batch.members[start : start + _LARGEST_BATCH]
            for batch in _batches(fresh)
            for start in range(0, len(batch.members), _LARGEST_BATCH)
        ]
        members = [[fresh[key] for key in part] for part in parts]
        if self._threads > 1 and len(parts) > 1:
            with ThreadPoolExecutor(self._threads) as pool:
                replies = list(pool.map(self._ground, members))
        else:
            replies = list(map(self._ground, members))
        known.update(zip(chain(*parts), chain(*replies), strict=True))
        self._replies.keep(known)
        return [known[key] for key in keys]

    def needs(self, queries: Sequence[Query]) -> list[Need]:
        facts = [list(map(self._fact, query.facts)) for query in queries]
        kinds = [list(map(_KIND, each)) for each in facts]
        keys = [(frozenset(each), self._asked(query.question)) for query, each in zip(queries, kinds, strict=True)]
        cuts = self._cuts.of(keys)
        if fresh := list(set(keys) - cuts.keys()):
            cuts.update(zip(fresh, self._cut(fresh), strict=True))
        self._cuts.keep(cuts)
        return [
            Need(query.question, cut.rules, list(compress(each, map(cut.read.__contains__, its_kinds))), cut.packs)
            for query, each, its_kinds, cut in zip(queries, facts, kinds, map(cuts.__getitem__, keys), strict=True)
        ]

    def _cut(self, keys: Sequence[tuple[frozenset[int], int]]) -> Iterator[_Cut]:
        kinds = self._kinds
        masks = [reduce(or_, (kinds[kind].mask for kind in present), asked) for present, asked in keys]
        slices = self._slices.of(masks)
        if fresh := list(set(masks) - slices.keys()):
            slices.update(zip(fresh, self._program.slicer.slices(fresh), strict=True))
        self._slices.keep(slices)
        for (present, _), needed in zip(keys, map(slices.__getitem__, masks), strict=True):
            read = frozenset(kind for kind in present if kinds[kind].goals & needed.inputs)
            yield _Cut(needed.rules, read, reduce(or_, (kinds[kind].packs for kind in present), 0))

    def _read_question(self, question: tuple[str, ...]) -> int:
        return reduce(or_, map(self._atom_mask, question), 0)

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
        kind = _Kind(goals, mask, sum(1 << number for number in numbers))
        if self._kind_numbers.setdefault(kind, len(self._kinds)) == len(self._kinds):
            self._kinds.append(kind)
        digest = int.from_bytes(blake2b(fact.encode(), digest_size=20).digest())
        return _Fact(clingo.parse_term(fact), self._kind_numbers[kind], digest)

    def _ground(self, members: Sequence[Need]) -> list[Reply]:
        class Positions:
            @staticmethod
            def holds(number: clingo.Symbol) -> list[clingo.Symbol]:
                return [fact.symbol for fact in members[number.number].facts]

        control = clingo.Control(["--warn=none", "--single-shot"])
        control.add("".join(self._text(members)))
        control.ground([("base", [])], Positions())
        replies: list[list[str]] = [[] for _ in members]
        with control.solve(yield_=True) as handle:
            model = handle.model()
            if model is None:
                raise RuleBaseError("a step has no answer set")
            for text in _arguments_of_replies(model.symbols(shown=True)):
                number, _, reply = text.partition(",")
                replies[int(number)].append(reply)
        return [tuple(sorted(reply)) for reply in replies]

    def _text(self, members: Sequence[Need]) -> Iterator[str]:
        program = self._program
        rules = packs = 0
        for number, need in enumerate(members):
            rules |= need.rules
            packs |= need.packs
            for atom in need.question:
                yield atom.replace("(", f"({number},", 1) + "." if "(" in atom else f"{atom}({number})."
        yield f"pos(0..{len(members) - 1}). holds(Pos,@holds(Pos)) :- pos(Pos). #show reply/2."
        numbers = list(bits(rules))
        yield from (program.rules[number] for number in numbers)
        read = frozenset().union(*(program.reads[number] for number in numbers))
        for pack in bits(packs):
            yield from (facts for predicate, facts in self._packs[pack].facts.items() if predicate in read)


def _arguments_of_replies(symbols: Sequence[clingo.Symbol]) -> list[str]:
    """clingo prints one long term far sooner than many short ones. A name could hold the text that it is cut at."""
    found = str(clingo.Function("all", symbols))[len("all(reply(") : -len("))")].split("),reply(")
    if symbols and len(found) == len(symbols):
        return found
    return [str(symbol)[len("reply(") : -1] for symbol in symbols]


def _batches(needs: dict[Hashable, Need]) -> list[_Batch]:
    """Group queries by slice, then join groups wherever one `Control` would be cheaper than two."""
    groups: dict[int, _Batch] = {}
    for key, need in needs.items():
        groups.setdefault(need.rules, _Batch(need.rules)).members.append(key)
    batches: list[_Batch] = []
    for group in sorted(groups.values(), key=lambda group: -group.rules.bit_count()):
        best = max(batches, key=lambda batch: _saving(batch, group), default=None)
        if best and _saving(best, group) > 0:
            best.rules |= group.rules
            best.members += group.members
        else:
            batches.append(group)
    return batches


def _saving(one: _Batch, other: _Batch) -> int:
    together = (one.rules | other.rules).bit_count() * (_POSITIONS_PER_LOAD + len(one.members) + len(other.members))
    return one.cost() + other.cost() - together
