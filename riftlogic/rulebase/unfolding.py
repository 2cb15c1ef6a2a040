"""Building the slicer, at compile time.

Starting from the replies, each goal is unfolded once into its uses: the rules that could derive it, with the goals of
their bodies narrowed to match.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from riftlogic.base.terms import functor
from riftlogic.rulebase import strata
from riftlogic.rulebase.slicing import ALWAYS, MENTIONED, Goal, Slicer, Use
from riftlogic.rulebase.statements import Atom, Predicate, Rule, Shape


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
                required |= {numbered((MENTIONED, word)) for word in words}
                uses.append((derived, number, required or {ALWAYS}, {each for each, _ in found}))

    input_goals: dict[tuple[str, int, str | None], list[tuple[int, Goal]]] = defaultdict(list)
    goal_of_bit = [ALWAYS]
    for number, goal in enumerate(goals):
        if (goal[0], len(goal) - 1) in inputs or goal[0] == MENTIONED:
            first = functor(goal[1]) if len(goal) > 1 and goal[1] is not None else None
            input_goals[goal[0], len(goal) - 1, first].append((len(goal_of_bit), goal))
            goal_of_bit.append(number)
    return Slicer(dict(input_goals), goal_of_bit, _watchers(goals, uses))


def _watchers(goals: Sequence[Goal], uses: Sequence[tuple[int, int, set[int], set[int]]]) -> list[tuple[Use, ...]]:
    reads: list[set[int]] = [set() for _ in goals]
    for derived, _, _, read in uses:
        reads[derived] |= read
    stage = {
        goal: 2 * at + (len(group) > 1 or goal in reads[goal])
        for at, group in enumerate(strata.components(reads))
        for goal in group
    }
    demand = Counter(goal for _, _, required, _ in uses for goal in required)
    watchers: list[list[Use]] = [[] for _ in goals]
    for derived, number, required, read in uses:
        rarest, *others = sorted(required, key=lambda goal: (goals[goal][0] != MENTIONED, demand[goal]))
        watchers[rarest].append((stage[derived], derived, number, (*others, rarest), tuple(read)))
    return [tuple(each) for each in watchers]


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
