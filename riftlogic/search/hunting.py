"""A search with a goal. It goes breadth first while the graph is small, and then where the goal looks nearest.

Both ways grow one graph, so neither repeats the other's work, and a "never" still means that every node was looked at.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import islice, takewhile

from riftlogic.base import limits
from riftlogic.search import questions
from riftlogic.search.depth_first import DepthFirst
from riftlogic.search.graph import Graph, Node
from riftlogic.search.moves import too_far
from riftlogic.search.proof_numbers import Weighing
from riftlogic.search.prospects import Scout
from riftlogic.search.questions import Branch, Force
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job, together

# So many positions are met breadth first before any hint is heeded, and so many in all to show a line to be shortest.
HEAD_START = 250
FOR_SHORTEST = 6_000

_LAYER_AT_ONCE = 1_500
# A round expands some nodes that look as good as the best, or nearly, to fill the solver's batches.
# The longer the hints have failed, the more.
_FEWEST, _MOST, _ROUNDS_FOR_ONE_MORE = 4, 20, 3
_PAUSES_FOLLOWED = 30

# What following hints may cost, in positions: at first, and for each that is met breadth first. A round costs extra.
_FOR_HINTS = {True: (4_000, 3.0), False: (0, 0.02)}
_POSITIONS_A_ROUND = 30

# Depth-first positions for each guided one: where an opponent has as wide a choice; and the fewest in one go.
_FOR_OPPONENTS = 12
DEPTH_FIRST_AT_ONCE = 500


@dataclass
class Hunt:
    """With a `player`, everybody else is against them. Without, all work together."""

    graph: Graph
    scout: Scout
    player: str | None = None
    shortest: bool = False  # whether the line that was found is known to be so
    pruned: bool = False  # whether some position was left because the goal was out of reach from it
    _hinted: bool = False
    _rounds: int = 0
    _distances: dict[Node, int] = field(default_factory=dict)
    _passed: set[Node] = field(default_factory=set)

    def line(self, expected: bool = True) -> Job[Branch | None]:
        """A line to the goal, or None if there is none. Unless one is `expected`, little is spent on hints."""
        yield from self._begin()
        at_first, share = _FOR_HINTS[expected]
        guided = 0
        while True:
            path, nearest, depth = self._layers()
            wide = len(self.graph.nodes) - guided
            if not nearest or (path and guided and wide + self._growth(nearest) > FOR_SHORTEST):
                break
            heeding = self._hinted and not path
            if heeding and wide > HEAD_START and guided + self._rounds * _POSITIONS_A_ROUND < at_first + share * wide:
                yield from self._deepen(self._weighed())
                guided = len(self.graph.nodes) - wide
            else:
                yield from self._widen(nearest, depth, hurried=heeding and expected)
        if not path:
            questions.raise_doubt(self.graph.nodes.values())
            return None
        self.shortest = not nearest
        return (yield from questions.line_through(self.graph, path))

    def strategy(self) -> Job[list[Branch] | None]:
        """The player's way to force the goal, or None if there is none."""
        assert self.player
        yield from self._begin()
        graph, depth_first = self.graph, DepthFirst(self.graph, self._chooses, self._bound)
        force = Force(graph, self.player)
        unguided = 0
        while any((weighing := self._weighed()).open_nodes()):
            size = len(graph.nodes)
            if size < HEAD_START // 10:
                _, nearest, depth = self._layers({node for _, node in weighing.open_nodes()})
                yield from self._widen(nearest, depth, hurried=True)
            elif (owed := self._owed_to_depth_first(size - unguided) - unguided) >= DEPTH_FIRST_AT_ONCE:
                yield from depth_first.run(force.settled(), size + max(owed, unguided), self._progress)
                unguided += max(len(graph.nodes) - size, DEPTH_FIRST_AT_ONCE)
            else:
                yield from self._deepen(weighing)
        return (yield from force.strategy()) if force.verdict() else None

    def ruled_out(self) -> int | None:
        """The largest bound within which the goal is already known not to be reached, if there is one."""
        unsettled = (node for node in self.graph.nodes.values() if node.is_open or node.is_goal or node.doubt)
        bound = min((max(node.used) for node in unsettled), default=0) - 1
        return bound if bound >= 0 else None

    # ---- Where to go on

    def _chooses(self, node: Node) -> bool:
        return self.player is None or (node.pause.player == self.player and not node.pause.chance)

    def _owed_to_depth_first(self, guided: int) -> int:
        """Hints know nothing of what opponents can do. The more that is, the more of the search goes without them."""
        if not self._hinted:
            return limits.SEARCH_POSITIONS
        widest = {True: 1, False: 0}
        for node in self.graph.nodes.values():
            if node.edges and node.edges[1:]:
                ours = self._chooses(node)
                widest[ours] = max(widest[ours], sum(move.counted for move, _ in node.edges))
        return int(guided * _FOR_OPPONENTS * min(widest[False] / widest[True], 1) ** 2)

    def _weighed(self) -> Weighing:
        return Weighing(self.graph.root, self._chooses, self._distance)

    def _layers(self, wanted: set[Node] | None = None) -> tuple[list[Node], list[Node], int]:
        """The shortest known line to the goal; the first open nodes that could give a shorter one; and their depth."""
        root = self.graph.root
        depths, parents = {root: 0}, {}
        queue, done = deque([root]), set()
        nearest: list[Node] = []
        path: list[Node] = []
        while queue and not path:
            if (node := queue.popleft()) in done:
                continue
            done.add(node)
            if node.is_goal and wanted is None:
                path = [node]
            elif node.is_open and (wanted is None or node in wanted):
                nearest += [node] if not nearest or depths[node] == depths[nearest[0]] else []
            for move, child in node.edges or ():
                step = int(node.pause.writes(move))
                if child and depths[node] + step < depths.get(child, depths[node] + 2):
                    depths[child], parents[child] = depths[node] + step, node
                    (queue.append if step else queue.appendleft)(child)
        while path and path[-1] is not root:
            path.append(parents[path[-1]])
        if path:
            nearest = [node for node in nearest if depths[node] + node.pause.written < depths[path[0]]]
        return path[::-1], nearest, depths[nearest[0]] if nearest else 0

    def _growth(self, nodes: list[Node]) -> int:
        """About how many positions it would add to expand these."""
        sizes = [len(node.edges) for node in self.graph.nodes.values() if node.edges and not node.partial]
        return len(nodes) * sum(sizes) // max(len(sizes), 1)

    # ---- Going on

    def _begin(self) -> Job[None]:
        yield from self.graph.examine(self.graph.root)
        yield from self._estimate(self.graph.root)
        self._hinted = self.graph.root in self._distances

    def _widen(self, nodes: list[Node], depth: int, hurried: bool) -> Job[None]:
        """Expand nodes of one layer. In a hurry, only about as many as would double the graph."""
        if depth >= limits.SEARCH_DEPTH:
            raise too_far("steps in one line", limits.SEARCH_DEPTH)

        def expanded(node: Node) -> Job[None]:
            yield from self.graph.follow(node)
            yield from together(self.graph.examine(child) for _, child in node.edges or () if child)

        most = max(HEAD_START, len(self.graph.nodes)) // 8 if hurried else _LAYER_AT_ONCE
        yield from together(map(expanded, nodes[: min(most, _LAYER_AT_ONCE)]))
        self._progress()

    def _deepen(self, weighing: Weighing) -> Job[None]:
        best = list(islice(weighing.open_nodes(), _MOST))
        fewest, self._rounds = _FEWEST + self._rounds // _ROUNDS_FOR_ONE_MORE, self._rounds + 1
        chosen = [*best[:fewest], *takewhile(lambda each: each[0] <= best[0][0], best[fewest:])]
        yield from together(self._expand(node) for _, node in chosen)
        self._progress()

    def _distance(self, node: Node) -> int:
        """Its own, or that of the last node on the way here that has one."""
        while node not in self._distances and node.parent:
            node = node.parent
        return self._distances.get(node, 0)

    def _expand(self, node: Node) -> Job[None]:
        """A node is weighed first. Where it is possible to pass, that is tried before anything else."""
        if len(node.path()) > 3 * limits.SEARCH_DEPTH:
            raise too_far("steps in one line", limits.SEARCH_DEPTH)
        if node not in self._distances:
            return (yield from self._settle(node, self._distance(node), _PAUSES_FOLLOWED, False))
        if node.edges is None:
            yield from self.graph.follow(node, only_passing=True)
        if fighting := node.partial and node not in self._passed:
            self._passed.add(node)
        elif node.is_open:
            yield from self.graph.follow(node)
        yield from self._settle_after(node, _PAUSES_FOLLOWED, fighting)

    def _settle_after(self, node: Node, pauses: int, fighting: bool) -> Job[None]:
        children = dict.fromkeys(child for _, child in node.edges or () if child)
        yield from together(self._settle(child, self._distances[node], pauses, fighting) for child in children)

    def _settle(self, node: Node, distance: int, pauses: int, fighting: bool) -> Job[None]:
        """Have everyone pass until the chain is empty, where a hint means something, or until the fight is over."""
        if node in self._distances:
            return
        self._distances[node] = distance
        yield from self.graph.examine(node)
        if node.is_goal or node.edges is not None or not pauses:
            return
        way = node.way()
        if fighting or way.draft or way.position.items:
            yield from self.graph.follow(node, only_passing=True)
            self._passed.add(node)
        yield from self._estimate(node) if node.edges is None else self._settle_after(node, pauses - 1, fighting)

    def _estimate(self, node: Node) -> Job[None]:
        if not (self.scout.wanted and node.is_open):
            return
        graph = self.graph
        left = {player: graph.bound - used for player, used in zip(graph.mover.cast.players, node.used, strict=True)}
        prospect = yield from self.scout.prospect(node.way().position, left)
        if prospect.distance is not None:
            self._distances[node] = prospect.distance + (self._spent(node) if self.player else sum(node.used))
        if prospect.hopeless:
            node.edges, self.pruned = [], True

    def _bound(self, node: Node) -> Job[None]:
        way = node.way()
        if self.scout.trusted and not (way.draft or way.position.items):
            yield from self._estimate(node)

    def _spent(self, node: Node) -> int:
        return node.used[self.graph.mover.cast.players.index(self.player or "")]

    def _progress(self) -> None:
        bound = self.ruled_out()
        jobs.report(f"Searching: {self.graph.positions:,} positions" + (f"; not within {bound}" if bound else ""))
        if len(self.graph.nodes) > limits.SEARCH_POSITIONS:
            raise too_far("positions")
