"""Finding the few rules that matter to one question about one position.

clingo pays for every rule that it is given, so the driver gives it only those that can fire and are needed.
A *goal* is an atom with wildcards, such as `holds(doing(settle))` or `has(_, tank)`, and a *use* is a rule that could
derive one (unfolding.py). A use is alive if its positive goals are, given the facts at hand; the slice is the rules of
the live uses that a reply depends on. Negations and aggregates are assumed to succeed, so the slice errs only on the
large side, and so does the union of several slices.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from riftlogic.base.packed import Packed, PackedRows
from riftlogic.base.terms import Term, arguments, functor, walk
from riftlogic.rulebase.statements import Shape

Goal: TypeAlias = tuple[Any, ...]

# Its stage, the goal that it derives, its rule, the goals that it requires, and all the goals that it reads.
# A use reads only goals of its own stage or an earlier one. The stages that read their own goals are odd.
Use: TypeAlias = tuple[int, int, int, tuple[int, ...], tuple[int, ...]]

ALWAYS, REPLY = 0, 1

# A goal that any fact satisfies if it has a certain word anywhere in it.
MENTIONED = "#mentioned"


class Slice(NamedTuple):
    rules: int
    inputs: int  # the input goals that those rules read


@dataclass(frozen=True)
class Slicer:
    """Goals are numbers. A set of input goals, of rules, or of the masks being sliced is the bits of an integer."""

    input_goals: dict[tuple[str, int, str | None], list[tuple[int, Goal]]]
    goal_of_bit: list[int]
    watchers: PackedRows[Use]  # for each goal, the uses that require it and no rarer one
    goals: Packed[list[Goal]]  # by number, for unfolding further
    stages: int

    def mask(self, atom: Term) -> int:
        """The input goals that an atom satisfies."""
        found = arguments(atom)
        name, first = functor(atom), functor(found[0]) if found else None
        goals = [goal for key in {first, None} for goal in self.input_goals.get((name, len(found), key), ())]
        words = {functor(part) for argument in found for part in walk(argument)}
        mentioned = sum(1 << bit for word in words for bit, _ in self.input_goals.get((MENTIONED, 1, word), ()))
        return mentioned | sum(1 << bit for bit, goal in goals if all(map(_fits, goal[1:], found)))

    def slices(self, masks: Sequence[int]) -> list[Slice]:
        """The slice for each mask. All are found in one pass, since they have most of their goals in common."""
        given = _transposed({1 << at: mask | 1 for at, mask in enumerate(masks)})
        needed = [0] * len(self.watchers)
        needed[REPLY] = (1 << len(masks)) - 1
        rules: dict[int, int] = defaultdict(int)
        for stage, uses in reversed(self._alive(given)):
            growing = True
            while growing:
                growing = False
                for (_, goal, rule, _, reads), alive in reversed(uses):
                    if wanted := needed[goal] & alive:
                        rules[rule] |= wanted
                        for other in reads:
                            if wanted & ~needed[other]:
                                needed[other] |= wanted
                                growing = bool(stage & 1)
        inputs = {bit: alive & needed[self.goal_of_bit[bit]] for bit, alive in given.items()}
        of_mask = [_transposed({1 << bit: some for bit, some in found.items()}) for found in (rules, inputs)]
        return [Slice(of_mask[0][at], of_mask[1][at]) for at in range(len(masks))]

    def _alive(self, given: dict[int, int]) -> list[tuple[int, list[tuple[Use, int]]]]:
        """Stage by stage, each live use with the masks for which it is alive."""
        live = [0] * len(self.watchers)
        waiting: list[list[Use]] = [[] for _ in range(self.stages)]

        def wake(goal: int) -> None:
            for use in self.watchers[goal]:
                waiting[use[0]].append(use)

        for bit, alive in given.items():
            live[self.goal_of_bit[bit]] = alive
            wake(self.goal_of_bit[bit])
        found = []
        for stage, woken in enumerate(waiting):
            growing = True
            while growing:
                growing, uses = False, []
                for use in woken:
                    alive = -1
                    for other in use[3]:
                        if not (alive := alive & live[other]):
                            break
                    else:
                        uses.append((use, alive))
                        before = live[use[1]]
                        if alive & ~before:
                            live[use[1]] = before | alive
                            growing = bool(stage & 1)
                            if not before:
                                wake(use[1])
            if uses:
                found.append((stage, uses))
        return found


def bits(number: int) -> Iterator[int]:
    digits = bin(number)[:1:-1]
    at = digits.find("1")
    while at >= 0:
        yield at
        at = digits.find("1", at + 1)


def _transposed(rows: dict[int, int]) -> dict[int, int]:
    """For each bit of the values, the keys of the rows that have it, joined into one number."""
    alike: dict[int, int] = defaultdict(int)
    for key, value in rows.items():
        alike[value] |= key
    columns: dict[int, int] = defaultdict(int)
    for value, keys in alike.items():
        for bit in bits(value):
            columns[bit] |= keys
    return columns


def _fits(pattern: Shape, term: Term) -> bool:
    if isinstance(pattern, tuple) and isinstance(term, tuple):
        return len(pattern) == len(term) and all(map(_fits, pattern, term))
    return pattern is None or bool(pattern == term)
