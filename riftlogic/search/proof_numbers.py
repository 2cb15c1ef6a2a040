"""Which open nodes of a graph are most worth expanding, by proof numbers that start from the rules' hints."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from riftlogic.search.graph import Node

_NEVER = 10**9

# How much less promising it is to act while a chain or showdown is on, than to let it finish.
_INTERRUPTING = 8
# However badly passing turns out, acting instead is taken to be at most so much worse than things looked before.
_RESCUE = 40
# What it is taken to cost to find that an opponent who has only been seen to pass has something better.
_OTHER_REPLIES = 12


class Effort(NamedTuple):
    """How far the goal looks from a node, and how much it would take to show that it can't be forced. 0 is settled."""

    proof: int
    disproof: int


_WON, _LOST, _UNKNOWABLE = Effort(0, _NEVER), Effort(_NEVER, 0), Effort(_NEVER, _NEVER)


class Weighing:
    """`chooses` says whether the searching side picks the move at a node."""

    def __init__(self, root: Node, chooses: Callable[[Node], bool], distance: Callable[[Node], int]) -> None:
        self._root, self._chooses, self._distance = root, chooses, distance
        self._efforts: dict[Node, Effort] = {}
        stack = [(root, False)]
        while stack:
            node, seen_below = stack.pop()
            if seen_below:
                self._efforts[node] = self._effort(node)
            elif node not in self._efforts:
                self._efforts[node] = _UNKNOWABLE  # which is what a line that comes round to it again is worth
                stack += [(node, True), *((child, False) for _, child in node.edges or () if child)]

    def settled(self, node: Node) -> bool:
        return 0 in self._efforts[node]

    def open_nodes(self) -> Iterator[tuple[int, Node]]:
        """Each that could still matter, the best first, with how much worse than the best it looks."""
        order = count()
        heap = [(0, next(order), self._root, False)]
        seen: set[Node] = set()
        while heap:
            regret, _, node, itself = heappop(heap)
            if itself:
                yield regret, node
            elif node not in seen and not self.settled(node):
                seen.add(node)
                side = 0 if self._chooses(node) else 1
                options = [(effort[side], child) for effort, child in self._options(node) if 0 not in effort]
                best = min((cost for cost, _ in options), default=0)
                for rank, (cost, child) in enumerate(sorted(options, key=lambda option: option[0])):
                    # One reply is enough to refute a move, so an opponent's others wait even if they look as good.
                    worse = cost - best + (2 * rank if side else 0)
                    heappush(heap, (regret + worse, -next(order), child or node, child is None))

    def _options(self, node: Node) -> list[tuple[Effort, Node | None]]:
        """The effort after each move. The moves that have not been played count as one, with no node."""
        found: list[tuple[Effort, Node | None]] = [
            (self._efforts[child] if child else _LOST, child) for _, child in node.edges or ()
        ]
        distance = 1 + self._distance(node) if node.is_open else 0
        if node.edges is None:
            found.append((Effort(distance, 1), None))
        elif node.partial and self._chooses(node):
            passing = min((effort.proof for effort, _ in found), default=distance)
            found.append((Effort(min(max(distance, passing), distance + _RESCUE) + _INTERRUPTING, 1), None))
        elif node.partial:
            found.append((Effort(1, _OTHER_REPLIES), None))
        return found

    def _effort(self, node: Node) -> Effort:
        if node.is_goal:
            return _WON
        efforts = [effort for effort, _ in self._options(node)] + [_UNKNOWABLE] * bool(node.doubt)
        proofs, disproofs = [each.proof for each in efforts], [each.disproof for each in efforts]
        if not efforts:
            return _LOST
        if self._chooses(node):
            return Effort(min(proofs), min(sum(disproofs), _NEVER))
        unproved = [each for each in proofs if each]
        return Effort(min(max(proofs) + max(len(unproved) - 1, 0), _NEVER), min(disproofs))
