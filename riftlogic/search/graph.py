"""The graph of the pauses that a position can reach within a bound, built breadth first.

A whole layer advances together, so its questions reach the solver in large batches. Only the newest layer keeps its
positions; a line is found again by playing its moves.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.game.position import Position
from riftlogic.game.ways import Way
from riftlogic.search.canonical import Canon
from riftlogic.search.moves import Move, Mover, Pause, too_far
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job, OutOfTime, together

# Whether the search has arrived. It goes no further from there.
Goal: TypeAlias = Callable[[Way], Job[bool]]

Edge: TypeAlias = tuple[Move, "Node | None"]

_AT_ONCE = 1_500


@dataclass(eq=False, slots=True)
class Node:
    """`used` is how much of the bound each player has spent. An edge to None leaves the turn.

    `doubt` is why the rules could not say what happens here, or after some move from here.
    A node is `partial` while only some of its moves have an edge.
    """

    used: tuple[int, ...]
    parent: "Node | None" = None
    move: Move | None = None
    kept: tuple[tuple[str, ...], Term | None, str | None] | None = None
    pause: Pause = Pause(None)
    is_goal: bool = False
    edges: list[Edge] | None = None
    doubt: NoVerdict | None = None
    partial: bool = False

    @property
    def is_open(self) -> bool:
        """Whether it has moves that have not been played yet."""
        return not self.is_goal and (self.edges is None or self.partial)

    def path(self) -> list[Move]:
        moves, node = [], self
        while node.parent and node.move:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]

    def way(self) -> Way:
        assert self.kept
        return Way(Position(frozenset(self.kept[0])), self.kept[1], self.kept[2])


@dataclass
class Graph:
    mover: Mover
    canon: Canon
    goal: Goal
    bound: int
    start: Way
    keep: bool = False  # whether every node keeps its position
    nodes: dict[tuple[bytes, tuple[int, ...]], Node] = field(default_factory=dict)
    positions: int = 0  # those judged so far
    _frontier: list[Node] = field(default_factory=list)
    _depth: int = 0

    def __post_init__(self) -> None:
        self.root = self._reached(self.start, (0,) * len(self.mover.cast.players), None, None)

    def judge(self) -> Job[list[Node]]:
        """The next layer, with its goals marked; empty when nothing is left. Pauses that take no line add none."""
        layer: list[Node] = []
        while fresh := [node for node in self._frontier if node.pause is _UNSEEN]:
            for some in _chunks(fresh):
                yield from together(map(self._judge, some))
                self.positions += len(some)
                jobs.report(f"Searching: {self.positions:,} positions")
            self._frontier, layer = [], layer + fresh
            yield from self._expand([node for node in fresh if not node.pause.written])
        return layer

    def expand(self, layer: Sequence[Node]) -> Job[None]:
        self._depth += 1
        if self._depth > limits.SEARCH_DEPTH:
            raise too_far("steps in one line", limits.SEARCH_DEPTH)
        yield from self._expand([node for node in layer if node.edges is None])

    def examine(self, node: Node) -> Job[bool]:
        """Judge one node, out of the order of the layers. False if that was done before."""
        if node.pause is not _UNSEEN:
            return False
        self._frontier.clear()
        self.positions += 1
        yield from self._judge(node)
        return True

    def follow(self, node: Node, only_passing: bool = False) -> Job[None]:
        """Play a node's moves. With `only_passing`, a player who could do more just passes, if they may."""
        way = node.way()
        edges = list(node.edges or ())
        played = {move for move, _ in edges}

        def play(move: Move) -> Job[None]:
            if edge := (yield from self.edge(node, way, move)):
                edges.append(edge)

        partial = only_passing and way.draft is None and node.pause.player is not None
        moves = yield from self.listed(node, partial)
        if partial and not (moves or node.doubt):
            return
        yield from together(play(move) for move in moves if move not in played)
        node.edges, node.partial = edges, partial
        if not (self.keep or partial):
            node.kept = None

    def edge(self, node: Node, way: Way, move: Move) -> Job[Edge | None]:
        """Play one move from a node, whose way this is. None if the rules cannot say where it leads."""
        try:
            after = yield from self.mover.after(way, move)
        except NoVerdict as cause:
            node.doubt = _unless_out_of_time(cause)
            return None
        return move, self._reached(after, self.spent(node.used, node.pause.player, move), node, move) if after else None

    def listed(self, node: Node, only_passing: bool = False) -> Job[list[Move]]:
        """A node's moves, or just its pass if it has one; none if the rules cannot say what they are."""
        way = node.way()
        try:
            if not only_passing:
                return (yield from self.moves(way, node.pause, node.used))
            free = [] if way.draft else (yield from self.mover.moves(way, node.pause, may_act=False))
            return [move for move in free if terms.functor(move.action) == "pass"]
        except NoVerdict as cause:
            node.doubt = _unless_out_of_time(cause)
            return []

    def find(self, way: Way, used: tuple[int, ...]) -> Node | None:
        return self.nodes.get((self.canon.key(way), used))

    def spent(self, used: tuple[int, ...], player: str | None, move: Move) -> tuple[int, ...]:
        return tuple(
            n + (move.counted and each == player) for n, each in zip(used, self.mover.cast.players, strict=True)
        )

    def moves(self, way: Way, pause: Pause, used: tuple[int, ...]) -> Job[list[Move]]:
        may_act = pause.player is not None and used[self.mover.cast.players.index(pause.player)] < self.bound
        return self.mover.moves(way, pause, may_act)

    def attempt(self, way: Way, move: Move) -> Job[Way | None]:
        """Where a move leads, or None if that is out of the turn or in doubt."""
        try:
            return (yield from self.mover.after(way, move))
        except NoVerdict as cause:
            _unless_out_of_time(cause)
            return None

    def _reached(self, way: Way, used: tuple[int, ...], parent: Node | None, move: Move | None) -> Node:
        key = self.canon.key(way), used
        if key not in self.nodes:
            self.nodes[key] = Node(used, parent, move, (tuple(way.position.facts), way.draft, way.shortcut), _UNSEEN)
            self._frontier.append(self.nodes[key])
        return self.nodes[key]

    def _judge(self, node: Node) -> Job[None]:
        way, node.pause = node.way(), Pause(None)
        try:
            node.pause = yield from self.mover.pause(way)
            node.is_goal = node.pause.shown and (yield from self.goal(way))
        except NoVerdict as cause:
            node.doubt, node.edges = _unless_out_of_time(cause), []

    def _expand(self, nodes: Sequence[Node]) -> Job[None]:
        for some in _chunks([node for node in nodes if not node.is_goal and node.edges is None]):
            yield from together(map(self.follow, some))
            jobs.report(f"Searching: {len(self.nodes):,} positions")
            if len(self.nodes) > limits.SEARCH_POSITIONS:
                raise too_far("positions")


_UNSEEN = Pause(None, shown=False)


def _unless_out_of_time(cause: NoVerdict) -> NoVerdict:
    if isinstance(cause, OutOfTime):
        raise cause
    return cause.with_traceback(None)


def _chunks(nodes: Sequence[Node]) -> Iterator[Sequence[Node]]:
    return (nodes[start : start + _AT_ONCE] for start in range(0, len(nodes), _AT_ONCE))
