"""Walking the tree of an action's choices down to its legal and refused ends."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict, TooWide
from riftlogic.base.terms import Term
from riftlogic.game.drafts import Tree, extended, root_of
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices
from riftlogic.solver.jobs import Job

# What a script can call an object. Objects that it can tell apart are never taken for one another.
Labels: TypeAlias = Callable[[Position, Term], Hashable]

_ASKED_AT_ONCE = 100
_ASKED_IN_BRIEF = 16  # drafts of a root that is refused anyway


class Unsure(NoVerdict):
    """The rules themselves gave no verdict. `why` is their term for the reason."""

    def __init__(self, why: Term, position: Position) -> None:
        super().__init__(terms.show(why))
        self.why = why
        self.position = position


@dataclass
class Ends:
    """`cut_short` has the roots with more legal ends than were wanted. `unfinished` is set if the budget ran out."""

    legal: list[Term] = field(default_factory=list)
    refused: list[Term] = field(default_factory=list)
    cut_short: set[Term] = field(default_factory=set)
    unfinished: bool = False


def walk(
    tree: Tree,
    starts: Iterable[Term],
    stated: StatedChoices,
    labels: Labels,
    enough: int = 0,
    budget: int = 0,
    briefly: bool = False,
    at_first: int = _ASKED_AT_ONCE,
) -> Job[Ends]:
    """Every way of finishing these drafts as stated.

    A root is left alone once it has `enough` legal ends. With a `budget`, the walk stops after so many drafts.
    With `briefly`, nothing more is asked about a refused root once one of its ends breaks no further rule. If no
    such end is near, the root is itself given as refused. The first question is about `at_first` drafts at most, and
    each later one about more.
    """
    ends = Ends()
    found: Counter[Term] = Counter()
    doubts: dict[Term, Term] = {}
    stack = [(root_of(start), start, stated) for start in reversed(list(starts))]
    explained: set[Term] = set()
    asked: Counter[Term] = Counter()
    seen, at_once = 0, at_first
    while stack and not 0 < budget < seen:
        if seen > limits.DRAFTS:
            raise TooWide(
                f"there are more ways to make the choices than the limit of {limits.DRAFTS:,}; name more of them"
            )
        unknown: list[tuple[Term, Term, StatedChoices]] = []
        while stack and len(unknown) < at_once and seen <= limits.DRAFTS:
            root, action, unused = entry = stack.pop()
            if 0 < enough <= found[root]:
                ends.cut_short.add(root)
                continue
            node = tree.nodes.get(action)
            dead = node is not None and bool(node.refusals) and not tree.explaining
            if node is None or (node.slot is not None and node.options is None and not dead):
                unknown.append(entry)
                continue
            seen += 1
            further = [] if dead else following(tree, action, unused, labels)
            stack += [(root, *each) for each in reversed(further)]
            if further:
                continue
            if node.refusals and (tree.explaining or not node.doubt):
                ends.refused.append(action)
                if briefly and root in tree.nodes and node.refusals == tree.nodes[root].refusals:
                    explained.add(root)
            elif node.doubt:
                doubts[root] = node.doubt
            elif node.slot is None:
                ends.legal.append(action)
                found[root] += 1
        if briefly:
            asked.update(root for root, _, _ in unknown if tree.refuses(root))
            too_wide = [root for root in asked if asked[root] > _ASKED_IN_BRIEF and root not in explained]
            ends.refused += too_wide
            explained.update(too_wide)
            unknown = [entry for entry in unknown if entry[0] not in explained]
        if wanted := [action for root, action, _ in unknown if not 0 < enough <= found[root]]:
            yield from tree.judge(wanted)
        stack += reversed(unknown)
        if len(unknown) == at_once:
            at_once = min(3 * at_once, _ASKED_AT_ONCE)
    ends.unfinished = bool(stack)
    for root, doubt in doubts.items():
        if not tree.explaining and not 0 < enough <= found[root]:
            raise Unsure(doubt, tree.position)
    return ends


def following(tree: Tree, action: Term, stated: StatedChoices, labels: Labels) -> list[tuple[Term, StatedChoices]]:
    """The drafts that come next after one that has been explored, each with the stated choices that are left."""
    node = tree.nodes[action]
    if node.slot is None:
        return [
            (draft, StatedChoices()) for draft in _remarked(action, stated, tree.position, labels) if draft != action
        ]
    steered = list(
        stated.steer(node.slot, sorted(node.options or (), key=terms.order), tree.slots.get(root_of(action), ()))
    )
    kept = set(distinct([pick for pick, _ in steered], tree.position, labels, action))
    return [(extended(action, node.slot, pick), rest) for pick, rest in steered if pick in kept]


def _remarked(action: Term, stated: StatedChoices, position: Position, labels: Labels) -> list[Term]:
    found = [action]
    for slot, meaning in stated.remarks():
        found = [
            extended(draft, slot, pick)
            for draft in found
            for pick in distinct(
                [m for m in meaning if m not in terms.parts(draft)] or meaning[:1], position, labels, draft
            )
        ]
        if len(found) > limits.OPEN_WAYS:
            raise NoVerdict(f"its names can be read in more ways than the limit of {limits.OPEN_WAYS:,}; use aliases")
    return found


def distinct(picks: Sequence[Term], position: Position, labels: Labels, after: Term = "") -> list[Term]:
    """The picks, less those that differ from an earlier one only by an interchangeable object."""
    if len(picks) < 2:
        return list(picks)
    things = ({part for pick in picks for part in terms.parts(pick)} & position.objects.keys()) - terms.parts(after)
    namesakes: dict[Hashable, list[Term]] = {}
    for thing in things:
        namesakes.setdefault(labels(position, thing), []).append(thing)
    classes = {
        thing: (label, position.signature(thing)) for label, group in namesakes.items() if group[1:] for thing in group
    }
    first: dict[Hashable, Term] = {}
    for pick in sorted(picks, key=terms.order) if classes else ():
        alone = len(terms.parts(pick) & classes.keys()) == 1
        first.setdefault(terms.substitute(pick, classes) if alone else pick, pick)
    return list(first.values()) if classes else list(picks)
