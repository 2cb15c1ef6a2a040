"""Can a goal be reached, and can one player bring it about whatever the others do?"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from riftlogic.base import limits
from riftlogic.game.ways import Way
from riftlogic.search.graph import Graph, Node
from riftlogic.search.moves import Move
from riftlogic.solver.jobs import Job, together


@dataclass(frozen=True)
class Played:
    """A move, and the pause at which it is made. `written` is false if a script cannot say it."""

    way: Way
    move: Move
    written: bool


@dataclass(frozen=True)
class Branch:
    """One line of a strategy. Unless it `arrives`, it ends where an earlier branch has been, or is cut short."""

    line: tuple[Played, ...]
    arrives: bool = True


def reach(graph: Graph) -> Job[Node | None]:
    """The nearest goal. None means that there is none; if the rules left part of the graph in doubt, that is raised."""
    while layer := (yield from graph.judge()):
        if goal := next((node for node in layer if node.is_goal), None):
            return goal
        yield from graph.expand(layer)
    raise_doubt(graph.nodes.values())
    return None


def line_to(graph: Graph, node: Node) -> Job[Branch]:
    line, way = [], graph.start
    for move in node.path():
        line.append(Played(way, move, (yield from graph.mover.pause(way)).writes(move)))
        after = yield from graph.mover.after(way, move)
        assert after
        way = after
    return Branch(tuple(line))


def line_through(graph: Graph, nodes: Sequence[Node]) -> Job[Branch]:
    """The moves from the start through these nodes. Each holds one of several equivalent positions, not always ours."""
    line, way = [], graph.start
    for node, child in pairwise(nodes):
        pause = yield from graph.mover.pause(way)
        moves = yield from graph.moves(way, pause, node.used)
        known = [move for move, end in node.edges or () if end is child and move in moves]
        for move in [*known, *moves]:
            after = yield from graph.attempt(way, move)
            if after and graph.find(after, graph.spent(node.used, pause.player, move)) is child:
                break
        else:
            raise AssertionError("a line of the search cannot be played again")
        line.append(Played(way, move, pause.writes(move)))
        way = after
    return Branch(tuple(line))


@dataclass
class Force:
    """Everybody but `player` is against them, and so is chance."""

    graph: Graph
    player: str
    _won: dict[Node, int] = field(default_factory=dict)  # with the most moves that it can take from there

    def decide(self) -> Job[bool]:
        graph = self.graph
        while layer := (yield from graph.judge()):
            self._won = self._forced(hopeful=False)
            if graph.root in self._won:
                return True
            hoped = self._forced(hopeful=True)
            if graph.root not in hoped:
                return False
            open_nodes = self._undecided(hoped)
            yield from graph.expand([node for node in layer if node in open_nodes])
        self._won = self._forced(hopeful=False)
        if graph.root not in self._won and graph.root in (hoped := self._forced(hopeful=True)):
            # A node that was passed over can be met again later, from a line that is still open.
            if skipped := [node for node in self._undecided(hoped) if node.edges is None and not node.is_goal]:
                yield from graph.expand(skipped)
                return (yield from self.decide())
            raise_doubt(self._undecided(hoped))
        return graph.root in self._won

    def verdict(self) -> bool:
        """What a graph shows once no open node can change it. If the rules left that in doubt, the doubt is raised."""
        self._won = self._forced(hopeful=False)
        if self.graph.root not in self._won and self.graph.root in (hoped := self._forced(hopeful=True)):
            raise_doubt(self._undecided(hoped))
        return self.graph.root in self._won

    def settled(self) -> dict[Node, bool]:
        """The nodes whose outcome no open node can change, and whether the goal can be forced from each."""
        hoped = self._forced(hopeful=True)
        lost = {node: False for node in self.graph.nodes.values() if node not in hoped}
        return lost | dict.fromkeys(self._forced(hopeful=False), True)

    def strategy(self) -> Job[list[Branch]]:
        """The player's quickest move at each of their pauses, against every move of the others."""
        done: list[Branch] = []
        seen: set[Node] = {self.graph.root}
        open_lines: list[tuple[Branch, Way, Node]] = [(Branch(()), self.graph.start, self.graph.root)]
        while open_lines:
            done += [branch for branch, _, node in open_lines if node.is_goal]
            onward = yield from together(self._onward(*each) for each in open_lines if not each[2].is_goal)
            open_lines = []
            for branch, way, node in (each for found in onward for each in found):
                if not node.is_goal and (node in seen or len(done) + len(open_lines) > limits.STRATEGY_LINES):
                    done.append(replace(branch, arrives=False))
                else:
                    seen.add(node)
                    open_lines.append((branch, way, node))
        return done

    def _onward(self, branch: Branch, way: Way, node: Node) -> Job[list[tuple[Branch, Way, Node]]]:
        """The graph holds one of several equivalent positions, so the moves are listed anew for the real one."""
        graph = self.graph
        pause = yield from graph.mover.pause(way)
        moves = yield from graph.moves(way, pause, node.used)

        def follow(move: Move) -> Job[tuple[Branch, Way, Node] | None]:
            after = yield from graph.attempt(way, move)
            child = after and graph.find(after, graph.spent(node.used, pause.player, move))
            longer = Branch((*branch.line, Played(way, move, pause.writes(move))))
            return (longer, after, child) if after and child in self._won and child else None

        found = list(filter(None, (yield from together(map(follow, moves)))))
        return sorted(found, key=lambda each: self._won[each[2]])[:1] if self._chooses(node) else found

    def _chooses(self, node: Node) -> bool:
        return node.pause.player == self.player and not node.pause.chance

    def _forced(self, hopeful: bool) -> dict[Node, int]:
        """The nodes from which the goal can be forced. With `hopeful`, all that is not yet known is taken to help."""
        parents: dict[Node, list[Node]] = defaultdict(list)
        lacking: dict[Node, int] = {}
        won: dict[Node, int] = {}
        for node in self.graph.nodes.values():
            edges = node.edges or ()
            more = bool(node.doubt or node.partial)
            unknown = hopeful and (node.edges is None or (more and (self._chooses(node) or not edges)))
            if node.is_goal or unknown:
                won[node] = 0
            lacking[node] = 1 if self._chooses(node) else len(edges) + (more and not hopeful)
            for _, child in edges:
                if child:
                    parents[child].append(node)
        queue = list(won)
        for node in queue:
            for parent in parents.get(node, ()):
                lacking[parent] -= 1
                if not lacking[parent] and parent not in won:
                    won[parent] = won[node] + 1
                    queue.append(parent)
        return won

    def _undecided(self, hoped: dict[Node, int]) -> set[Node]:
        """The nodes on which the outcome at the root still depends."""
        found = {self.graph.root}
        queue = [self.graph.root]
        for node in queue:
            for _, child in node.edges or ():
                if child in hoped and child not in self._won and child not in found and child:
                    found.add(child)
                    queue.append(child)
        return found


def raise_doubt(nodes: Iterable[Node]) -> None:
    if doubt := next((node.doubt for node in nodes if node.doubt), None):
        raise doubt
