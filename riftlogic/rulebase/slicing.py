"""Finding the few rules that matter to one question about one position.

clingo pays for every rule that it is given, so the driver gives it only those that can fire and are needed.
A *goal* is an atom with wildcards, such as `holds(doing(settle))` or `has(_, tank)`. Starting from the replies,
each goal is unfolded once, at compile time, into *uses*: the rules that could derive it, with the goals of their
bodies narrowed to match. At run time a use is alive if its positive goals are, given the facts at hand; the slice is
the rules of the live uses that a reply depends on. Negations and aggregates are assumed to succeed, so the slice
errs only on the large side, and so does the union of several slices.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from riftlogic.base.terms import Term, arguments, functor, walk
from riftlogic.rulebase.statements import Atom, Predicate, Rule, Shape

Goal: TypeAlias = tuple[Any, ...]

# The goal that it derives, its rule, the other goals that it requires, and all the goals that it reads.
_Use: TypeAlias = tuple[int, int, tuple[int, ...], tuple[int, ...]]

# A goal that any fact satisfies if it has a certain word anywhere in it.
_MENTIONED = "#mentioned"


class Slice(NamedTuple):
    rules: int
    inputs: int  # the input goals that those rules read


@dataclass(frozen=True)
class Slicer:
    """Goals and uses are numbers. A set of input goals, or of rules, is the bits of an integer."""

    input_goals: dict[tuple[str, int, str | None], list[tuple[int, Goal]]]
    goal_of_bit: list[int]
    watchers: list[tuple[_Use, ...]]  # for each goal, the uses that require it and no rarer one

    def mask(self, atom: Term) -> int:
        """The input goals that an atom satisfies."""
        found = arguments(atom)
        name, first = functor(atom), functor(found[0]) if found else None
        goals = [goal for key in {first, None} for goal in self.input_goals.get((name, len(found), key), ())]
        words = {functor(part) for argument in found for part in walk(argument)}
        mentioned = sum(1 << bit for word in words for bit, _ in self.input_goals.get((_MENTIONED, 1, word), ()))
        return mentioned | sum(1 << bit for bit, goal in goals if all(map(_fits, goal[1:], found)))

    def slice(self, mask: int) -> Slice:
        given = list(bits(mask | 1))
        queue = [self.goal_of_bit[bit] for bit in given]
        live: dict[int, list[_Use]] = {goal: [] for goal in queue}
        # A use is looked at only when its rarest goal comes alive. If another is still dead, it waits for that one.
        waiting: dict[int, list[_Use]] = defaultdict(list)
        for goal in queue:
            for use in (*self.watchers[goal], *waiting[goal]) if goal in waiting else self.watchers[goal]:
                for other in use[2]:
                    if other not in live:
                        waiting[other].append(use)
                        break
                else:
                    if use[0] in live:
                        live[use[0]].append(use)
                    else:
                        live[use[0]] = [use]
                        queue.append(use[0])
        needed = set()
        queue = [_REPLY]
        for goal in queue:
            for _, rule, _, reads in live.pop(goal, ()):
                needed.add(rule)
                queue += reads
        inputs = sum(1 << bit for bit in given if self.goal_of_bit[bit] not in live)
        return Slice(sum(1 << rule for rule in needed), inputs)


def bits(number: int) -> Iterator[int]:
    digits = bin(number)[:1:-1]
    at = digits.find("1")
    while at >= 0:
        yield at
        at = digits.find("1", at + 1)


_ALWAYS, _REPLY = 0, 1


def build(rules: Sequence[Rule], inputs: Collection[Predicate]) -> Slicer:
    by_head: dict[Predicate, list[tuple[int, Atom, list[Atom]]]] = defaultdict(list)
    for number, rule in enumerate(rules):
        by_head[rule.head.predicate].append((number, rule.head, rule.atoms))

    goals: list[Goal] = [("",), ("reply", None)]
    numbers = {goal: number for number, goal in enumerate(goals)}

    coined = _coined(rules)

    def numbered(goal: Goal) -> int:
        if goal not in numbers:
            numbers[goal] = len(goals)
            goals.append(goal)
        return numbers[goal]

    uses: list[tuple[int, int, set[int], set[int]]] = []
    for derived, goal in enumerate(goals):
        for number, head, body in by_head.get((goal[0], len(goal) - 1), ()):
            bound: dict[str, Shape] = {}
            if all(_bind(shape, wanted, bound) for shape, wanted in zip(head.shapes, goal[1:], strict=True)):
                found = [(numbered(_goal(atom, bound, atom.predicate in inputs)), atom.required) for atom in body]
                words = {functor(term) for term in bound.values() if not isinstance(term, int)} - coined
                required = {each for each, is_required in found if is_required}
                required |= {numbered((_MENTIONED, word)) for word in words}
                uses.append((derived, number, required or {_ALWAYS}, {each for each, _ in found}))

    input_goals: dict[tuple[str, int, str | None], list[tuple[int, Goal]]] = defaultdict(list)
    goal_of_bit = [_ALWAYS]
    for number, goal in enumerate(goals):
        if (goal[0], len(goal) - 1) in inputs or goal[0] == _MENTIONED:
            first = functor(goal[1]) if len(goal) > 1 and goal[1] is not None else None
            input_goals[goal[0], len(goal) - 1, first].append((len(goal_of_bit), goal))
            goal_of_bit.append(number)

    demand = Counter(goal for _, _, required, _ in uses for goal in required)
    watchers: list[list[_Use]] = [[] for _ in goals]
    for derived, number, required, reads in uses:
        rarest, *others = sorted(required, key=lambda goal: (goals[goal][0] != _MENTIONED, demand[goal]))
        watchers[rarest].append((derived, number, tuple(others), tuple(reads)))
    return Slicer(dict(input_goals), goal_of_bit, [tuple(each) for each in watchers])


def _fits(pattern: Shape, term: Term) -> bool:
    if isinstance(pattern, tuple) and isinstance(term, tuple):
        return len(pattern) == len(term) and all(map(_fits, pattern, term))
    return pattern is None or bool(pattern == term)


def _bind(shape: Shape, wanted: Shape, bound: dict[str, Shape]) -> bool:
    """Whether a head's argument could be what a goal wants; if so, what that says about the head's variables."""
    if shape is None or wanted is None:
        return True
    if isinstance(shape, tuple) and shape[0] == "?":
        bound.setdefault(shape[1], wanted)
        return True
    if isinstance(shape, tuple) and isinstance(wanted, tuple):
        return len(shape) == len(wanted) and all(_bind(*pair, bound) for pair in zip(shape, wanted, strict=True))
    return bool(shape == wanted)


def _goal(atom: Atom, bound: dict[str, Shape], is_input: bool) -> Goal:
    """A literal's goal, given what is wanted of its variables.

    In a derived atom only whole arguments are narrowed. Going deeper would multiply the goals of every rule that
    takes a term apart, such as `needs(C, X) :- needs(C, might_of(X))`, by all the words that X could be.
    """

    def narrowed(shape: Shape, whole: bool) -> Shape:
        if not isinstance(shape, tuple):
            return shape
        if shape[0] == "?":
            return bound.get(shape[1]) if whole or is_input else None
        return (shape[0], *(narrowed(part, False) for part in shape[1:]))

    return (atom.name, *(narrowed(shape, True) for shape in atom.shapes))


def _words(shape: Shape) -> set[str]:
    if isinstance(shape, tuple):
        return set() if shape[0] == "?" else {shape[0]}.union(*map(_words, shape[1:]))
    return {shape} if isinstance(shape, str) else set()


def _coined(rules: Sequence[Rule]) -> set[str]:
    """The words that a rule can put into an atom without having found them in one. Any other must be in the input."""
    coined = {""}
    for rule in rules:
        found = {word for atom in rule.atoms if atom.required for shape in atom.shapes for word in _words(shape)}
        coined |= _words(("", *rule.head.shapes)) - found
        coined.update(re.findall(r'"[^"]*"|\w+', " ".join(piece for piece in rule.body if isinstance(piece, str))))
    return coined
