"""Building the slicer, at compile time.

Starting from the replies, each goal is unfolded once into its uses: the rules that could derive it, with the goals of
their bodies narrowed to match. For a proposed change, the slicer of the shipped rules is unfolded further.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from riftlogic.base.packed import Packed, PackedRows
from riftlogic.base.terms import functor
from riftlogic.rulebase import strata
from riftlogic.rulebase.slicing import ALWAYS, MENTIONED, Goal, Slicer, Use
from riftlogic.rulebase.statements import Atom, Predicate, Rule, Shape

# A use that has no stage yet.
_Unstaged: TypeAlias = tuple[int, int, Collection[int], Collection[int]]
_ByHead: TypeAlias = dict[Predicate, list[tuple[int, Atom, list[Atom]]]]

# These hand on the task or the action as the driver gave it, and every chapter looks inside them for its own verbs.
_HANDED_ON = {"doing", "candidate", "does", "taken", "deciding", "decided"}
_DEEPEST = 4  # or a rule that wraps what it was asked for would unfold for ever


def build(rules: Sequence[Rule], inputs: Collection[Predicate]) -> Slicer:
    return _unfolded(rules, inputs, _coined(rules), [("",), ("reply", None)], [], 0, ())


def amended(slicer: Slicer, before: Sequence[Rule], rules: Sequence[Rule], inputs: Collection[Predicate]) -> Slicer:
    """The slicer for `rules`, from that of the rules `before` and the same inputs. Input goals keep their bits."""
    goals, coined = slicer.goals.unpacked(), _coined(rules)
    renumbered = dict(_matched(before, rules))
    # A word that a new rule can coin no longer has to be in the input.
    waived = {number for number, goal in enumerate(goals) if goal[0] == MENTIONED and goal[1] in coined}
    uses: list[_Unstaged] = [
        (derived, renumbered[rule], required if waived.isdisjoint(required) else {*required} - waived or {ALWAYS}, read)
        for watching in slicer.watchers
        for _, derived, rule, required, read in watching
        if rule in renumbered
    ]
    return _unfolded(rules, inputs, coined, goals, uses, len(goals), set(renumbered.values()))


def _matched(before: Sequence[Rule], rules: Sequence[Rule]) -> Iterator[tuple[int, int]]:
    """The old and new numbers of the rules that have kept their atoms, which is all that a use depends on."""
    old: dict[tuple[Atom, ...], list[int]] = defaultdict(list)
    for number, rule in enumerate(before):
        old[rule.head, *rule.atoms].append(number)
    for number, rule in enumerate(rules):
        if alike := old.get((rule.head, *rule.atoms)):
            yield alike.pop(0), number


def _unfolded(
    rules: Sequence[Rule],
    inputs: Collection[Predicate],
    coined: set[str],
    goals: list[Goal],
    uses: list[_Unstaged],
    old_goals: int,
    old_rules: Collection[int],
) -> Slicer:
    """`uses` are those that the `old_rules` have for the first `old_goals`. The others are found here."""
    by_head: _ByHead = defaultdict(list)
    new_by_head: _ByHead = defaultdict(list)
    for number, rule in enumerate(rules):
        for index in (by_head,) if number in old_rules else (by_head, new_by_head):
            index[rule.head.predicate].append((number, rule.head, rule.atoms))

    numbers = {goal: number for number, goal in enumerate(goals)}

    def numbered(goal: Goal) -> int:
        if goal not in numbers:
            numbers[goal] = len(goals)
            goals.append(goal)
        return numbers[goal]

    for derived, goal in enumerate(goals):
        for number, head, body in (new_by_head if derived < old_goals else by_head).get((goal[0], len(goal) - 1), ()):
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
    stage = _stages(goals, uses)
    watchers = PackedRows(_watchers(goals, uses, stage))
    return Slicer(dict(input_goals), goal_of_bit, watchers, Packed(goals), max(stage) + 1)


def _stages(goals: Sequence[Goal], uses: Sequence[_Unstaged]) -> list[int]:
    reads: list[set[int]] = [set() for _ in goals]
    for derived, _, _, read in uses:
        reads[derived].update(read)
    # Each goal is put as early as it can be, since slicing pays for every stage.
    stage = [-2] * len(goals)
    for group in strata.components(reads):
        latest = max([stage[other] for goal in group for other in reads[goal]], default=-2)
        for goal in group:
            stage[goal] = (latest | 1) + 1 + (len(group) > 1 or goal in reads[goal])
    return stage


def _watchers(goals: Sequence[Goal], uses: Sequence[_Unstaged], stage: Sequence[int]) -> list[tuple[Use, ...]]:
    demand = Counter(goal for _, _, required, _ in uses for goal in required)
    rarity = [demand[number] + len(uses) * (goal[0] != MENTIONED) for number, goal in enumerate(goals)]
    watchers: list[list[Use]] = [[] for _ in goals]
    for derived, number, required, read in uses:
        rarest, *others = sorted(required, key=rarity.__getitem__)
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

    In most derived atoms only whole arguments are narrowed. Going deeper would multiply the goals of every rule that
    takes a term apart, such as `needs(C, X) :- needs(C, might_of(X))`, by all the words that X could be.
    """
    deeply = is_input or (atom.name in _HANDED_ON and all(_depth(each) < _DEEPEST for each in bound.values()))

    def narrowed(shape: Shape, whole: bool) -> Shape:
        if not isinstance(shape, tuple):
            return shape
        if shape[0] == "?":
            return bound.get(shape[1]) if whole or deeply else None
        return (shape[0], *(narrowed(part, False) for part in shape[1:]))

    return (atom.name, *(narrowed(shape, True) for shape in atom.shapes))


def _depth(shape: Shape) -> int:
    return 1 + max(map(_depth, shape[1:]), default=0) if isinstance(shape, tuple) else 0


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
